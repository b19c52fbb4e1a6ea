share: 1
locales: [[da_DK, DKK]]
pools:
  online: Danske Bank|MitID|PostNord|Skattestyrelsen|Nets|MobilePay|e-Boks
  hello: Hej{| <first>}|Kære kunde
spam:
  phish/account@online: |
    <hello>
    {Din konto er blevet spærret.|Din pakke tilbageholdes, da der mangler <price> i gebyr.|Du har <sum> til gode.|Dit MitID udløber i dag.} Klik på linket og bekræft dine oplysninger inden <hours> timer{|, ellers lukkes din adgang}.
    > {Bekræft nu|Klik her}
  prize/survey@shop: |
    Tillykke! Du er udvalgt til at modtage en <gadget>. Besvar undersøgelsen, og betal kun fragten.
    > Hent din præmie
  crypto/invest: |
    Kendt dansker afslører hemmeligheden: tjen <sum> om dagen på bitcoin. Garanteret gevinst, få pladser tilbage. <web>
ham:
  billing/invoice@company: |
    # {Faktura|Kvittering|Ordrebekræftelse}
    = Forfaldsdato;<date> ~ = Kundenr.;<code> ~ = Moms 25 %;<amount> ~ = I alt;<sum>
    ? Beløbet trækkes via Betalingsservice. Har du spørgsmål, så ring på <phone>.
  bank/notice@online: |
    <hello>
    {Din pakke kan hentes i pakkeshoppen til <date>.|Din engangskode er <code>. Del den aldrig.|Vi ændrer vores priser den <date>. Du skal ikke gøre noget.|Udsalg: spar op til <percent> i butikken.|Her er din billet. Vis den ved indgangen.}
    ? > {Læs mere|Se detaljer}
  personal/letter: |
    <hello>
    {Jeg sender den underskrevne aftale og beder dig bekræfte datoen.|Her er billederne fra ferien.|Tillykke med fødselsdagen!|Du indkaldes til generalforsamling den <date>, dagsordenen er vedlagt.} {Jeg ringer om et par timer.|Send mig gerne dine nye oplysninger.|Med venlig hilsen <name>}
