# Dutch: more sentences for both sides, one a line.
pools:
  ph_why: |
    Uw mobiel bankieren app is verlopen en moet opnieuw gekoppeld worden.
    Uw domeinnaam staat op het punt te worden opgeheven.
    De incasso van uw abonnement is voor de tweede keer mislukt.
    Maak 1 cent over om te bewijzen dat u een betrouwbare verkoper bent.
    Uw creditcard is uit voorzorg beperkt totdat u uw identiteit bevestigt.
  hard_sell: |
    Energiebedrijven haten dit apparaatje.
    Replica horloges en merktassen, niet van echt te onderscheiden.
    Casino zonder Cruks, <nnn> gratis spins zonder storting.
    Rijbewijs kopen zonder examen.
    Alle zenders en sport met onze IPTV voor een paar euro.
  paper_note: |
    Uw verzekering wordt op <date> verlengd en is daarna dagelijks opzegbaar.
    We hebben je retour ontvangen en storten het bedrag terug.
    Je pakket ligt zeven dagen klaar bij het afhaalpunt.
    De notaris stuurt u de verklaring van erfrecht.
    De rentevaste periode van uw hypotheek loopt binnenkort af.
    Uw nieuwe betaalpas werkt met uw huidige pincode. Knip de oude door.
    In het pensioenoverzicht ziet u wat u tot nu toe heeft opgebouwd.
    De huur wordt per 1 juli aangepast.
    Uw toeslag is opnieuw berekend op basis van uw inkomen.
    In het verleden behaalde resultaten bieden geen garantie voor de toekomst.
    De AEX sloot hoger dankzij de chipfondsen.
    De contributie wordt per kwartaal geïnd.
    De auto is goedgekeurd voor de APK.
    Vrijdag is een studiedag en zijn de leerlingen vrij.
    Gelieve te betalen met de gestructureerde mededeling.
spam:
  goods/hard_sell: |
    # <hard_sell>
    {Alleen vandaag!|Bijna uitverkocht.|Duizenden gingen u voor.}
    {> Klik hier|<web>}
  phish/sentences@online: |
    <hello>
    <ph_why*2> <ph_do> <ph_threat>
    <ph_button>
  adult/nearby: |
    # {$woman uit <city> wil afspreken|Je hebt <n> pikante berichten}
    Eenzame huisvrouwen in jouw buurt zoeken een discreet avontuurtje. Gratis aanmelden, vanavond nog een date.
    > Bekijk haar foto's
ham:
  official/noted@company: |
    Kenmerk <ref> ~ Datum <date>
    <hello>
    <paper_note*3>
    <bye>
  work/noted@firm: |
    <paper_note*4>
    ? <foot>
  billing/noted@vendor: |
    <bill_head>
    <rows>
    <paper_note> <terms>
