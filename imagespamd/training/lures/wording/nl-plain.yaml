# Dutch: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    Vandaag gaat de winkel later open, bestel gerust online met uw eigen gegevens.
    Meld je hieronder aan, zonder kosten, en ontvang het programma.
    Helaas is de zaal niet beschikbaar, dus we zoeken een andere plek.
    Elke deelnemer betaalt dezelfde prijs en moet een geldig paspoort meenemen.
    Het oud papier wordt opgehaald, zet alles voor acht uur buiten.
    We houden het cadeau nog even geheim en willen haar verrassen.
    Bij slecht weer zal de wedstrijd kort worden uitgesteld.
    Vul uw achternaam en telefoonnummer in voordat u begint.
    De technische dienst komt de apparaten herstellen om storing te voorkomen.
    Sleutels gevonden, af te halen bij de balie met rijbewijs.
    Duizenden bezoekers hebben de beelden bezocht, meerdere keren zelfs.
    We plannen de verzending direct en brengen slechts de helft in rekening.
    De artsen openen een nieuwe praktijk, een verwijzing is niet nodig.
    Met de trein is het goedkoper, terwijl het even lang duurt.
    Alle vrijwilligers verdienen een bedankje voor hun helpende hand.
  plain_screen: |
    Openen. Bijwerken. Bevestig. Wis geschiedenis.
    Status: offline. Verbinding mislukt, onbekende fout.
    Automatische updates zijn beschikbaar.
    Wachtwoorden. Apparaten. Alles weergeven.
    Ontvanger. Zending onderweg. Volledige details.
    E-mailadres verifiëren is gelukt.
ham:
  personal/plain_words: |
    <plain_words*4>
    ? <name> · <phone> · <freemail>
  work/plain_words@company: |
    <hello>
    <plain_words*3> <plain_words*2>
    <bye>
  newsletter/plain_words@firm: |
    <plain_words*2>
    ? <button>
  personal/notice_board: |
    <plain_words*2>
    <first> <last>, <freemail>
  screen/plain_words@online: |
    <plain_screen*2>
    ? <plain_screen>
  screen/plain_window: |
    <plain_screen> ~ ? <plain_screen>
