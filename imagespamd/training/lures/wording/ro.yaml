share: 1
locales: [[ro_RO, RON]]
pools:
  online: Banca Transilvania|BCR|ING|Poșta Română|FAN Courier|ANAF|eMAG
  hello: Stimate client,|Bună ziua,|Salut, <first>!
spam:
  phish/account@online: |
    <hello>
    {Contul dvs. a fost suspendat din cauza unei activități suspecte.|Coletul nu a putut fi livrat, adresa fiind incompletă.|Aveți de primit o rambursare de <amount>.|Căsuța poștală este plină.} Accesați linkul și confirmați datele cardului în <hours> ore{|, altfel contul va fi închis}.
    > {Verifică acum|Actualizează datele}
  summons/cyber: |
    # Citație judiciară
    În urma unei infiltrări cibernetice sunteți urmărit pentru pornografie infantilă și exhibiționism. Trimiteți justificările prin e-mail în <hours> ore, altfel emitem mandat de arestare și anunțăm presa.
  advance_fee/donation: |
    Dragă prietene, {sunt o văduvă bolnavă și vreau să vă donez|clientul meu decedat, cu același nume, a lăsat fără moștenitori} <millions>. Trimiteți numele, adresa și copia actului la <freemail>
  prize/survey@online: |
    Felicitări! Ați fost selectat să primiți <gadget>. Completați sondajul și plătiți doar transportul.
ham:
  billing/invoice@company: |
    # {Factură fiscală|Bon fiscal|Confirmare comandă}
    = Număr;<ref> ~ = Data scadenței;<date> ~ = TVA;<price> ~ = Total de plată;<amount>
    ? Pentru întrebări sunați la <phone>. Vă mulțumim!
  bank/notice@online: |
    <hello>
    {Coletul dvs. va fi livrat în 24 de ore.|Codul de verificare este <code>. Nu îl comunicați nimănui.|Extras de cont: sold final <sum>.|Nu vă cerem niciodată datele cardului prin e-mail.|Reduceri de până la <percent> în magazine.|Vă trimit contractul semnat și vă rog să confirmați primirea.}
    ? > {Află mai multe|Vezi detalii}
  personal/letter: |
    <hello>
    {Vă trimit copia procesului-verbal prin e-mail.|Dragă prietene, iată pozele din vacanță.|Felicitări pentru absolvire!|Sunteți citat ca martor la judecătorie pe <date>, cu actul de identitate.} {Vă sun în două ore.|Trimiteți-mi noua adresă.|Cu stimă, <name>}
