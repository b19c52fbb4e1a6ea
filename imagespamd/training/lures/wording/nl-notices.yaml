# Dutch: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    Heeft u <amount> betaald bij <shop>? {Herkent u deze betaling niet|Heeft u hier geen toestemming voor gegeven}, {bel dan het nummer op de achterkant van uw pas|blokkeer uw pas dan in de app}. ~ ? Wij vragen nooit om uw pincode.
  security/brief_new_sign_in@online: |
    {Nieuwe aanmelding|Ongebruikelijke aanmeldingsactiviteit} bij je $brand account op <device>. {Was jij dit? Dan hoef je niets te doen.|Je apparaten staan bij de instellingen.}
  parcel/brief_card@carrier: |
    We hebben je gemist: je pakket kon vandaag niet worden bezorgd. {Haal het morgen op bij het afhaalpunt.|Scan de QR-code om gratis een nieuw moment te kiezen.} Na 7 dagen gaat het terug naar de afzender.
  parcel/brief_duty@carrier: |
    Voor zending <code> van <company> betaal je <price> aan {invoerrechten en btw|inklaringskosten}. {Dat kan online of bij de bezorger.|De douaneaangifte zit erbij.}
  official/brief_parking: |
    Gemeente <city>, naheffingsaanslag parkeerbelasting: uw voertuig stond op <date> geparkeerd zonder te betalen. Bedrag: <price>. {Scan de QR-code om te betalen.|U kunt binnen zes weken bezwaar maken.}
  ticket/brief_scan_for: |
    {Scan de QR-code|Scan mij|Scan met je telefoon} {voor de menukaart|om de app te downloaden|om je aan te melden voor de avond|voor een beoordeling|voor de wifi}
  personal/brief_raffle: |
    Gefeliciteerd! Je hebt {een cadeaubon van <price>|een taart} gewonnen bij de loterij {van school|van de club}. Haal je prijs op bij de balie.
