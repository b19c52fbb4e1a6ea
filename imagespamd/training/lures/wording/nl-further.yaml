# Ordinary sentences, so that everyday words are not seen in spam alone, and further lures.
correspondence: true
pools:
  button: "> {Meer informatie|Naar mijn omgeving|Bekijk details|Ontdek het nu|Open de app|Lees verder|Maak een afspraak}"
  slogan: Fijn dat je er bent.|Jouw jaaroverzicht staat klaar.|Makkelijk, snel en dichtbij.|Fijne feestdagen!|De nieuwe catalogus is er.|Bestel vandaag, morgen in huis.|Samen kom je verder.
  personal: |
    Ik ben aangekomen en bel je over een uur.|Hier is de video van de bruiloft voor de familie.|Stuur je de link nog even?|Sorry, ik heb je laatste bericht gemist.|Mijn vader ligt nog in het ziekenhuis, maar het gaat beter.|Ik ben al mijn contacten kwijt.
    Beste vriend, wat een verrassing om van je te horen.|Bedankt voor de foto's, het was gezellig.|Gefeliciteerd, jullie hebben verdiend gewonnen!|Ik wil maandag naar de markt, anders ga ik alleen.|Ik heb het geld op je rekening gezet.|Goed nieuws: ik heb ander werk!
  business: |
    Ik neem contact met u op over onze offerte.|Bijgaand een kopie van het getekende document.|Wij kunnen u melden dat uw aanvraag is goedgekeurd.|Wilt u de afspraak bevestigen?|Hierbij zeg ik mijn contract op en verzoek ik om terugbetaling van de borg.
    Ik ben uw nieuwe contactpersoon, zie onderstaande gegevens.|Stuur facturen voortaan naar ons nieuwe adres.|Het project van <millions> is nog vertrouwelijk.|Onze advocaat neemt het dossier in behandeling.|Graag solliciteer ik naar de functie.
  service: |
    Wij verwerken uw gegevens volgens de AVG.|Wij reageren binnen 48 uur.|Op <date> is de site in onderhoud, excuses voor het ongemak.|Uw geld is teruggestort, u hoeft niets te doen.|Op uw verzoek is uw pas geblokkeerd en een nieuwe besteld.|Uw adres is bijgewerkt.
    De link voor het webinar ontvangt u een dag van tevoren.|Uw maandfactuur staat zoals altijd in de app.|Klik in het menu op de knop Help voor de handleiding.|Uw pakket is bezorgd.|Het bedrag wordt op de gebruikelijke dag afgeschreven.
  prose: |
    De gemeenteraad stemde in met de nieuwe school.|De politie onderzoekt een inbraak, melden lokale media.|In de middag worden buien verwacht.|Laat het deeg twee uur rusten.|Kinderen alleen onder begeleiding van volwassenen.|De overleden schilder liet ruim 300 werken na.|Te koop: appartement met drie kamers en balkon.|Het aandeel en de bitcoin daalden maandag.
  ph_why: Een onbekend apparaat probeerde in te loggen op uw rekening.|Uw creditcard is uit voorzorg gedeactiveerd.|Er staat een ongelezen document in uw Berichtenbox dat direct actie vereist.|Uw itsme-account moet opnieuw worden geactiveerd.
  ph_do: Houd uw pas en kaartlezer bij de hand en doorloop alle stappen via de link.|Meld u hieronder aan om de transactie te annuleren.
spam:
  phish/antivirus@security: |
    # {Uw virusscanner is verlopen|<n> virussen gevonden}!
    Uw apparaat is onbeschermd en hackers kunnen uw gegevens stelen. Alleen vandaag <percent> korting.
    > Bescherming activeren
  qr/bank@bank: |
    <hello>
    <ph_why> <scan> om uw nieuwe pas aan te vragen. <ph_threat>
    @ <link>
  advance_fee/partner: |
    {Hallo lieve,|Groeten,}
    {Ik ben de enige dochter van een vermoorde goudhandelaar en erfde|Ik werk bij een bank en ontdekte een slapende rekening met|Ik ben militair in Syrië en bewaar twee kisten met} <millions>. Ik zoek een betrouwbare buitenlandse partner om het fonds over te maken. <af_safe*2>
    <af_details>
