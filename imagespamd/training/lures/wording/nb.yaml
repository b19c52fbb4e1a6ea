share: 1
# Babel knows only nb_NO and Faker only no_NO, so the fillers are Danish, which reads much alike.
locales: [[da_DK, NOK]]
pools:
  online: DNB|SpareBank 1|Posten|Skatteetaten|Vipps|BankID|Telenor|Altinn
  hello: Hei{| <first>}!|Kjære kunde,|God dag,
spam:
  phish/account@online: |
    <hello>
    {Kontoen din er sperret på grunn av uvanlig aktivitet.|Pakken din er holdt tilbake fordi et gebyr på <price> mangler.|Du har <sum> til gode på skatten.|Din BankID utløper i dag.|Postkassen din er full.} Klikk på lenken og bekreft opplysningene dine innen <hours> timer{|, ellers blir tilgangen stengt}.
    > {Bekreft nå|Klikk her}
  prize/survey@shop: |
    Gratulerer! Du er valgt ut til å motta en <gadget>. Svar på undersøkelsen og betal bare frakt.
    > Hent premien
  summons/cyber: |
    # Rettslig innkalling
    Etter et databeslag er du siktet for barnepornografi og blotting. Send din begrunnelse på e-post innen <hours> timer, ellers utsteder vi arrestordre og varsler mediene.
  advance_fee/inheritance: |
    Kjære venn, min avdøde klient med samme etternavn som deg etterlot <millions> uten arvinger. Dette er helt uten risiko. Send navn og adresse til <freemail>
ham:
  billing/invoice@company: |
    # {Faktura|Kvittering|Ordrebekreftelse|Purring}
    = Forfallsdato;<date> ~ = KID;<code><nnnn> ~ = MVA 25 %;<amount> ~ = Å betale;<sum>
    ? Ved for sen betaling påløper renter og gebyr. Har du spørsmål, ring oss på <phone>.
  bank/notice@online: |
    <hello>
    {Pakken din kan hentes i butikken innen <date>.|Engangskoden din er <code>. Ikke del den med noen.|Vi endrer renten på kontoen din fra <date>. Du trenger ikke gjøre noe.|Vi ber aldri om opplysningene dine på e-post.|Salg: opptil <percent> på utvalgte varer.}
    ? > {Les mer|Min side}
  personal/letter: |
    <hello>
    {Takk for sist! Her er bildene fra turen.|Vedlagt er innkalling til årsmøtet og signert avtale.|Gratulerer med dagen, kjære venn!} {Jeg ringer deg om et par timer.|Send meg gjerne den nye adressen din.}
