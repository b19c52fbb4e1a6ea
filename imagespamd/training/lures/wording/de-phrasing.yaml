# German: more sentences for both sides, one a line.
pools:
  ph_why: |
    Sie haben den geänderten Nutzungsbedingungen noch nicht zugestimmt, weshalb Ihr Zugang ruht.
    Bei einer Routineprüfung wurden Unstimmigkeiten in Ihren Stammdaten entdeckt.
    Ihre Rechnung wurde versehentlich doppelt bezahlt, die Rückzahlung wartet auf Ihre Freigabe.
    Der Käufer hat bezahlt. Zum Empfang des Geldes fehlen Ihre Kartendaten.
    Ihre Unternehmensdaten bei der Handelskammer sind nicht mehr gültig.
    Ihre Hotelbuchung wird storniert, da die Karte nicht verifiziert wurde.
  ph_threat: |
    Dies ist unsere letzte Aufforderung.
    Bei Nichtbeachtung wird Ihr Guthaben eingefroren.
    Nicht bestätigte Konten werden ohne weitere Ankündigung gelöscht.
  af_safe: |
    Ich versichere Ihnen, dass dieses Geschäft zu 100% risikofrei ist.
    Alle Versuche, Verwandte ausfindig zu machen, blieben erfolglos.
    Sonst wird die Bank den Fonds als herrenlos beschlagnahmen.
    Bitte entschuldigen Sie mein Deutsch, ich benutze einen Übersetzer.
  hard_sell: |
    Stromanbieter hassen dieses kleine Gerät.
    Dieser Mini-Heizer wärmt jeden Raum in zwei Minuten fast umsonst.
    Sofortkredit ohne Schufa, auch wenn die Bank Nein sagt.
    Privat krankenversichert ab 59 Euro, jetzt gratis vergleichen.
    Wir kaufen Ihre GmbH, auch mit Schulden, in 24 Stunden.
    Fünf Millionen Firmenadressen mit E-Mail zum Sonderpreis.
    Alle Sender und Bundesliga ohne Abo freischalten.
    Markenbrillen und Handtaschen 90% reduziert, Lagerräumung.
    Mit diesem Roulette-Trick gewinnen Sie täglich 300 Euro.
  paper_note: |
    Ihr Vertrag verlängert sich auf unbestimmte Zeit und ist dann monatlich kündbar.
    Wir haben Ihren Schaden geprüft und überweisen die Entschädigung abzüglich Selbstbeteiligung.
    Ihre Retoure ist eingegangen, die Gutschrift erfolgt in den nächsten Tagen.
    Die Sendung liegt sieben Werktage in der Packstation bereit.
    Das Nachlassgericht hat das Testament eröffnet, eine Abschrift liegt bei.
    Ihre Renteninformation zeigt die bisher erworbenen Ansprüche.
    Der Sollzins Ihres Darlehens ist bis <date> gebunden, Sondertilgungen sind möglich.
    Die Hauptuntersuchung wurde ohne Mängel bestanden.
    Bitte teilen Sie uns den Zählerstand bis Monatsende mit.
    Die Eigentümerversammlung hat den Wirtschaftsplan beschlossen.
    Der Mitgliedsbeitrag wird jährlich per Lastschrift eingezogen.
    Ihr Termin im Bürgeramt ist bestätigt, bringen Sie ein Passfoto mit.
    Die neue Gesundheitskarte erhalten Sie automatisch per Post.
    Der Rundfunkbeitrag ist in der Mitte eines Dreimonatszeitraums fällig.
    Das Dokument wurde von allen Beteiligten elektronisch signiert.
    Die Zugbindung ist aufgehoben, die Reservierung gilt für Wagen <n>.
    Der Betriebsrat lädt zur Versammlung in die Kantine ein.
    Der Fonds investiert weltweit in Aktien und Anleihen.
    Die Gewinner unserer Verlosung wurden schriftlich benachrichtigt.
    Vor Inbetriebnahme die Sicherheitshinweise lesen.
    Übernachtung mit Frühstück, zuzüglich Kurtaxe.
spam:
  goods/hard_sell: |
    # <hard_sell>
    {Nur noch heute!|Tausende Deutsche nutzen es bereits.|Bald verboten?}
    {> Hier klicken|> Verfügbarkeit prüfen|<web>}
    ? _ Keine Werbung mehr? Hier austragen.
  phish/sentences@online: |
    <hello>
    <ph_why*2> <ph_do> <ph_threat*2>
    <ph_button>
  advance_fee/trade_register: |
    # {Zentrales Gewerberegister|Branchenbuch Eintragungsofferte}
    Ergänzen Sie fehlende Daten und senden Sie das Formular gebührenfrei per Fax zurück. Zahlen Sie <amount> binnen drei Werktagen, sonst wird Ihr Eintrag nicht veröffentlicht.
    _ Behördenunabhängige Offerte. Mit der Unterschrift entsteht ein Vertrag über zwei Jahre.
  adult/letter_with_photo: |
    Hallo mein lieber Fremder! Ich heiße <woman>, bin <nn> Jahre und suche einen ernsten Mann für Liebe und Familie. Ich habe deine Adresse von der Agentur. Ich schicke dir mein Foto und warte ungeduldig auf Antwort: <freemail>
ham:
  official/noted@company: |
    Ihr Zeichen <ref> ~ <city>, <date>
    <hello>
    <paper_note*3>
    <bye>
  work/noted@firm: |
    <paper_note*4>
    ? <foot>
  billing/noted@vendor: |
    <bill_head>
    <rows>
    <paper_note> <terms*2>
  payment/card_slip@shop: |
    Kundenbeleg ~ Kartenzahlung girocard kontaktlos ~ Betrag <price> ~ Terminal-ID <code><nn> ~ Zahlung erfolgt
    ? {TSE-Signatur <token>|Vielen Dank für Ihren Einkauf. Umtausch nur mit Kassenbon.}
  work/direct_debit_form@company: |
    # {SEPA-Lastschriftmandat|Vollmacht|Aufnahmeantrag}
    Name ______ Anschrift ______ Geburtsdatum ______ IBAN ______
    {Ich ermächtige den Zahlungsempfänger, Zahlungen von meinem Konto einzuziehen. Ich kann innerhalb von acht Wochen die Erstattung verlangen.|Bitte in Druckbuchstaben ausfüllen.} Ort, Datum, Unterschrift
