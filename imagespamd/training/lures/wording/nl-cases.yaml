# Harder cases on both sides.
pools:
  business: U kunt mij bellen of mailen op <freemail>.|Geef uw antwoord door aan het secretariaat, het is niet dringend.|De planning is nu definitief en we gaan maandag van start.|Houd er rekening mee dat ik vrijdag zonder mail zit.|Meld u bij aankomst aan de balie.
  help: Onze klantenservice is gratis bereikbaar op <phone>.|Storing? Bel dag en nacht <phone>.
  cb_charged: Zonder tegenbericht wordt de betaling van $amount goedgekeurd.|Omdat u niet heeft opgezegd, incasseren wij vandaag $amount.
  cb_call: Herkent u deze aankoop niet? U heeft maar 24 uur om hem tegen te houden. Bel nu <phone>.|Beantwoord deze mail niet. Annuleren kan alleen telefonisch bij een medewerker op <phone>.
  af_safe: Ik heb alle juridische documenten om uw claim te ondersteunen.|Als niemand zich meldt, neemt de staat het geld in beslag.|Ik vond uw adres na veel bidden.
spam:
  callback/support@mail: |
    # {Uw computer is vergrendeld|Waarschuwing: trojan gevonden}
    Uw wachtwoorden en bankgegevens worden gestolen. Zet de pc niet uit en bel onmiddellijk de technische dienst op <phone>.
  phish/overpaid@telecom: |
    <hello>
    Uw laatste factuur is dubbel betaald. Maak 1 cent over via de link om uw rekening te bevestigen en <price> terug te krijgen. <ph_threat>
    <ph_button>
  prize/claim: |
    # {Laatste bezorgpoging voor je prijs|Je spaarpunten vervallen vandaag}
    = Ontvanger;$email ~ = Cadeau;<reward> ~ = Status;Niet opgehaald
    Bevestig nu je adres, anders gaat het naar een andere deelnemer.
    > Bevestigen
  advance_fee/job: |
    # Parttime thuiswerk
    Verdien <round> per dag door video's te liken of betalingen op je rekening te ontvangen. Geen ervaring nodig. App naar <phone>.
  summons/short@police: |
    # Kennisgeving van vervolging
    Vanaf uw IP-adres zijn pornografische sites met minderjarigen bezocht. Antwoord binnen <hours> uur aan <freemail> om arrestatie te voorkomen en dit buiten uw familie te houden.
ham:
  billing/debit@telecom: |
    # {Incasso niet gelukt|Prijswijziging|Bevestiging van opzegging}
    <hello>
    {Wij konden <price> niet afschrijven. Over een week proberen we het opnieuw, zorg dan voor voldoende saldo.|Uw abonnement wordt <fee> per maand duurder. U mag kosteloos opzeggen.|Uw aansluiting stopt op <date>, zoals gevraagd. Stuur het apparaat terug in de retourdoos.} <help>
    <bye>
    <foot>
  security/it_notice@company: |
    Beste collega's,
    {Dit weekend verhuizen de mailboxen naar een nieuwe server. Je wachtwoord blijft gelijk.|Op <date> activeren we inloggen in twee stappen. De handleiding staat op intranet.|Het certificaat verloopt binnenkort en wij vernieuwen het. Je doet zelf niets.} ICT, toestel <nnn>
  official/certificate: |
    # {Uittreksel basisregistratie|Verklaring omtrent het gedrag|Pensioenoverzicht|Bewijs van inschrijving}
    $name, geboren op <date> te <city>
    {Staat ingeschreven op <address>.|Uit het onderzoek zijn geen bezwaren gebleken.|U heeft <sum> per jaar opgebouwd.} Bewaar dit document goed.
  work/terms@firm: |
    # {Algemene voorwaarden|Bescherming van persoonsgegevens}
    <cancel*3> <terms*3> Op elke transactie is Nederlands recht van toepassing. Klachten kunt u voorleggen aan de geschillencommissie.
