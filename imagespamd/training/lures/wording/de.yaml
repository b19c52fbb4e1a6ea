share: 10
locales: [[de_DE, EUR], [de_DE, EUR], [de_AT, EUR], [de_CH, CHF]]
pools:
  bank: Sparkasse|Volksbank|Commerzbank|Postbank|Deutsche Bank|ING|DKB|comdirect|Raiffeisen|Targobank|UBS|PostFinance|N26
  carrier: DHL|Deutsche Post|Hermes|DPD|GLS|UPS|Die Post
  shop: Amazon|Otto|MediaMarkt|Lidl|Aldi|Edeka|Rewe|Rossmann|Zalando|ADAC|Migros|<company>
  telecom: Telekom|Vodafone|O2|1&1|Swisscom|A1|E.ON|Stadtwerke <city>
  mail: GMX|WEB.DE|T-Online|IONOS|STRATO|Outlook|Microsoft 365|Webmail
  tax_office: Finanzamt <city>|ELSTER|Bundeszentralamt für Steuern|FinanzOnline|Bundesministerium der Finanzen
  police: Bundeskriminalamt|Bundespolizei|Europol|Interpol|Polizeipräsidium <city>|fedpol|Staatsanwaltschaft <city>
  hello: Sehr geehrter Kunde,|Sehr geehrte Kundin, sehr geehrter Kunde,|Sehr geehrte Damen und Herren,|Guten Tag{| $name},|Hallo {<first>|$email},|Sehr {geehrte Frau|geehrter Herr} <last>,|Lieber Kunde,
  bye: "{Mit freundlichen Grüßen|Freundliche Grüße|Viele Grüße|Hochachtungsvoll} ~ {Ihr $brand Team|Ihr Kundenservice|<name>}"
  foot: |
    <imprint>|_ Impressum · Datenschutz · {AGB|Abmelden|Kontakt}|_ © <year> $brand. Alle Rechte vorbehalten.|_ Diese Nachricht wurde automatisch erstellt. Bitte antworten Sie nicht darauf.
    _ Sitz: <city> · Amtsgericht <city> HRB <nnnn> · Geschäftsführer: <name> · USt-IdNr. DE<code><nnn>|_ Dieses Schreiben wurde maschinell erstellt und ist ohne Unterschrift gültig.
  item: Bürostuhl|Druckerpapier|Wartung Heizung|Arbeitszeit Monteur|Beratung|Winterreifen|Webhosting|Anfahrt|Laufschuhe|Kaffeebohnen|<gadget>
  bill_head: "# {Rechnung|Auftragsbestätigung|Zahlungsbestätigung|Quittung|Ihre Bestellung|Vielen Dank für Ihren Einkauf}{| Nr. $ref}"
  bill_meta: "{Rechnungsnummer|Bestellnummer|Beleg-Nr.}: $ref ~ {Datum|Rechnungsdatum}: <date> ~ ? Kundennummer: <code> ~ ? $name, <address>"
  rows: |
    = {Bezeichnung|Artikel};Menge;Betrag ~ = <item>;<n>;<amount> ~ ? = <item>;1;<price> ~ = {MwSt. 19 %|USt. 20 %};<price> ~ = {Gesamtbetrag|Summe brutto};$amount
    = Produkt;<gadget> ~ = Betrag;$amount ~ = Zahlungsart;{Lastschrift|Kreditkarte|<card>}
  plan_rows: = Produkt;$brand <plan> ~ = Laufzeit;{12|24|36} Monate ~ = Betrag;$amount ~ ? = Zahlungsart;{Lastschrift|Kreditkarte}
  renewed: Ihr {Abonnement|Vertrag|Schutzpaket} {wurde|wird heute} automatisch {um ein Jahr |}verlängert.|Vielen Dank, dass Sie sich für $brand entschieden haben. Ihre Mitgliedschaft wurde erneuert.
  cb_charged: Der Betrag von $amount wird {innerhalb von 24 Stunden|heute} von Ihrem Konto abgebucht.|Die Belastung erscheint in Kürze auf Ihrem Kontoauszug.|Ihr Konto wurde mit $amount belastet.
  cb_call: |
    {Falls Sie diese {Zahlung|Bestellung|Transaktion} nicht {autorisiert|veranlasst} haben|Wenn Sie stornieren und eine Rückerstattung erhalten möchten|Waren Sie das nicht}, rufen Sie {sofort|umgehend|innerhalb von 24 Stunden} unsere {Stornoabteilung|Hotline|Sicherheitsabteilung} an: <phone>{|. Eine Stornierung ist nur telefonisch möglich.|. Danach ist keine Erstattung mehr möglich.}
  ph_head: "# {Wichtige Mitteilung|Dringender Handlungsbedarf|Ihr Konto wurde {gesperrt|eingeschränkt}|Letzte Erinnerung|Bestätigen Sie Ihre Daten|Sicherheitshinweis}{|!}"
  ph_why: |
    Wir haben {ungewöhnliche|verdächtige} Aktivitäten in Ihrem Konto festgestellt und es vorsorglich {gesperrt|eingeschränkt}.|Aufgrund {einer neuen EU-Richtlinie|der Zahlungsdiensterichtlinie PSD2|des Geldwäschegesetzes} ist ein Abgleich Ihrer Daten erforderlich.
    Leider haben Sie Ihre Angaben trotz mehrfacher Aufforderung noch nicht bestätigt.|Unser System konnte Ihre Identität nicht verifizieren.|Wir stellen auf ein neues Sicherheitssystem um, das jeder Kunde aktivieren muss.
  ph_do: |
    {Klicken Sie auf den {folgenden Link|Button}|Melden Sie sich über den untenstehenden Link an}, um {Ihre Daten zu bestätigen|die Sperre aufzuheben|die Verifizierung abzuschließen}.|Bitte {aktualisieren|bestätigen|verifizieren} Sie Ihre Daten {umgehend|innerhalb von <hours> Stunden} über die Schaltfläche unten.
  ph_threat: |
    Andernfalls wird Ihr {Konto|Zugang} {dauerhaft gesperrt|unwiderruflich gelöscht|deaktiviert}.|Bei Nichtbeachtung berechnen wir eine Bearbeitungsgebühr von <price>.|Der Link ist nur <hours> Stunden gültig.|Wir bitten, die Unannehmlichkeiten zu entschuldigen.
  ph_button: "> {Jetzt bestätigen|Weiter zur Verifizierung|Konto entsperren|Daten aktualisieren|Zum Formular|Jetzt reaktivieren|Hier klicken}"
  doc_says: "{<name>|Die Buchhaltung} hat ein {vertrauliches |geschütztes |}Dokument {mit Ihnen geteilt|zur Unterschrift gesendet}.|Sie haben {eine verschlüsselte Nachricht|ein neues Fax|eine Sprachnachricht} erhalten.|Diese PDF-Datei ist geschützt{| und kann nur online angezeigt werden}."
  scan: Scannen Sie den {folgenden |}QR-Code mit {Ihrem Smartphone|der Handykamera}
  reward: <gadget>|{Auto-Notfallset|Werkzeugset von Parkside|Oral-B Zahnbürste|Tupperware-Set|500-Euro-Gutschein|Thermomix}
  af_details: |
    Senden Sie {mir|uns} Ihren vollständigen Namen, Ihre Anschrift, Telefonnummer und {eine Ausweiskopie|Ihren Beruf} an <freemail>|Bei Interesse antworten Sie bitte {dringend |}an meine private E-Mail: <freemail>|Kontaktieren Sie {unseren Agenten|meinen Anwalt} Dr. <last> unter <freemail>
  af_safe: Die Transaktion ist zu 100 % risikofrei.|Bitte behandeln Sie dies streng vertraulich.|Wir teilen die Summe {50:50|60 zu 40}, 10 % gehen an wohltätige Zwecke.|Ich benötige nur Ihre ehrliche Zusammenarbeit.
  help: |
    Bei Fragen erreichen Sie uns {Mo-Fr von 8 bis 18 Uhr |}unter <phone>.|Für Rückfragen stehen wir Ihnen gerne zur Verfügung.|Ihre Rechnungen finden Sie jederzeit im Kundenportal.|Ihr Ansprechpartner: <name>, Tel. <phone>
  terms: |
    Zahlbar innerhalb von {14|30} Tagen ohne Abzug.|Bitte überweisen Sie den Betrag unter Angabe der Rechnungsnummer auf IBAN <iban>.|Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.|Das Leistungsdatum entspricht dem Rechnungsdatum.
    Der Betrag wird am <date> per SEPA-Lastschrift eingezogen, Mandatsreferenz <ref>.|Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.|2 % Skonto bei Zahlung binnen 10 Tagen.
  cancel: Sie können jederzeit mit einer Frist von einem Monat in Ihrem Kundenkonto kündigen.|Sie haben das Recht, binnen vierzehn Tagen ohne Angabe von Gründen diesen Vertrag zu widerrufen.|Die automatische Verlängerung lässt sich in den Einstellungen abschalten.
  aware: |
    Wir fragen Sie niemals per E-Mail oder Telefon nach PIN, TAN oder Passwort.|Betrüger drohen mit einer Kontosperrung, um Sie unter Druck zu setzen.|Klicken Sie nicht auf Links in unerwarteten Nachrichten.|Die Polizei verschickt keine Vorladungen per E-Mail.|Seien Sie misstrauisch bei Gewinnversprechen und hohen Renditen.|Im Zweifel wenden Sie sich an Ihre Filiale.
spam:
  callback/renewal@security: |
    <bill_head>
    <bill_meta>
    <renewed> <cb_charged>
    <plan_rows>
    <cb_call>
    ? <foot>
  callback/order@vendor: |
    <bill_head>
    <hello>
    <rows>
    <cb_charged*2> <cb_call>
    ? <bye>
  phish/account@online: |
    <ph_head>
    ? <hello>
    <ph_why> <ph_do>
    ? <ph_threat*2>
    <ph_button>
    ? <foot>
  phish/bank@bank: |
    <ph_head>
    <hello>
    {Ihre {pushTAN|photoTAN|SecureGo plus|TAN-App}-Registrierung läuft am <date> ab.|<ph_why*2>} <ph_do> <ph_threat>
    <bye>
    <ph_button>
  phish/mailbox@mail: |
    # {Ihr Postfach ist voll|Ihr Passwort läuft heute ab|Ausstehende Nachrichten|Ihre Domain wird gesperrt}
    {<n> eingehende E-Mails konnten nicht zugestellt werden.|Ihr Speicherkontingent ist überschritten.|Sie verwenden eine veraltete Version des Postfachs.} <ph_do> <ph_threat>
    > {Nachrichten freigeben|Aktuelles Passwort beibehalten|Postfach aktualisieren}
  phish/document@docs: |
    <doc_says>
    ? Melden Sie sich mit Ihrer E-Mail-Adresse und Ihrem Passwort an, um {es anzusehen|fortzufahren}.
    > {Dokument {ansehen|öffnen|herunterladen}|Hier klicken zum Anzeigen|Rechnung online ansehen}
  phish/parcel@carrier: |
    # {Zustellung fehlgeschlagen|Ihr Paket wartet|Zollgebühren offen}
    Ihre Sendung $ref {konnte wegen einer unvollständigen Adresse nicht zugestellt werden|wird im Verteilzentrum zurückgehalten}. {Zahlen Sie die Gebühr von <fee>|Bestätigen Sie Ihre Adresse} innerhalb von <hours> Stunden über den Link{|, sonst geht das Paket zurück}.
    > {Lieferung bestätigen|Jetzt bezahlen|Neue Zustellung planen}
    ? <foot>
  phish/refund@tax_office: |
    # {Steuererstattung|Rückerstattung verfügbar|Ihr digitaler Bescheid}
    <hello>
    {Nach der letzten Berechnung haben Sie Anspruch auf|Wir konnten Ihnen mangels Bankdaten nicht auszahlen:} <amount>. Geben Sie Ihre Kartendaten über den Link ein, um die Erstattung zu erhalten. {Sonst verfällt Ihr Anspruch.|}
    > Erstattung {anfordern|erhalten}
  phish/subscription@stream: |
    # {Zahlung fehlgeschlagen|Ihr Abo ist abgelaufen|Ihre Fotos werden gelöscht}
    {Wir konnten Ihre Zahlungsmethode nicht belasten.|Ihr Cloud-Speicher ist voll.} <ph_do> <ph_threat>
    <ph_button>
  qr/bank@bank: |
    <ph_head>
    <hello>
    <ph_why> <scan>, um {Ihr TAN-Verfahren zu reaktivieren|sich neu zu legitimieren}. <ph_threat>
    @ <link>
  qr/office@mail: |
    {Ihre Zwei-Faktor-Authentifizierung läuft heute ab.|Ihre Gehaltsanpassung liegt zur Unterschrift bereit.|<doc_says>}
    <scan> und melden Sie sich mit Ihrem Firmenkonto an. {<ph_threat>|}
    @ <link>
  prize/survey@shop: |
    # {Herzlichen Glückwunsch|Sie wurden ausgewählt|Sie haben gewonnen|Wir haben eine Überraschung für Sie}!
    {Beantworten Sie eine kurze Umfrage und erhalten Sie gratis:|Ihr Gewinn wartet auf Ihre Bestätigung:|Sie gehören zu den glücklichen Finalisten für:} <reward>
    ? {Nur noch <n> Stück verfügbar!|Sie zahlen nur <fee> Versand.|Das Angebot läuft heute ab.}
    > {Jetzt Gewinn sichern|Umfrage starten|Belohnung anfordern}
  crypto/invest: |
    # {Geheimes Bitcoin-System|Die Höhle der Löwen: Sendung darf nicht ausgestrahlt werden|Täglich <round> verdienen}
    {Mit nur 250 € Startkapital|Dank künstlicher Intelligenz} werden Deutsche {im Schlaf reich|in wenigen Wochen zu Millionären}. {Die Banken sind entsetzt.|Gewinne garantiert, keine Vorkenntnisse nötig.} Nur noch <nn> Plätze frei.
    > Jetzt {registrieren|Platz sichern}
  crypto/wallet@exchange: |
    {Auf Ihrem Mining-Konto liegen <sum>. Heben Sie das Guthaben binnen 24 Stunden ab, sonst verfällt es.|Ihre Wallet muss verifiziert werden. Geben Sie Ihre Wiederherstellungsphrase ein, um den Verlust Ihrer Coins zu verhindern.|Wir haben Ihr verlorenes Krypto-Guthaben von <sum> gefunden.}
    > {Jetzt auszahlen|Wallet verbinden}
  advance_fee/inheritance: |
    {Lieber Freund,|<hello>}
    {Dieser Brief mag Sie überraschen. |}Ich bin {Rechtsanwalt|Bankdirektor} <name> aus {Madrid|London|Toronto|Lomé}. Mein verstorbener {Mandant|Kunde}, der denselben Nachnamen trug wie Sie, {kam bei einem Unfall ums Leben und |}hinterließ <millions> ohne Erben. Ich möchte Sie der Bank als nächsten Angehörigen präsentieren. <af_safe*3>
    <af_details>
  advance_fee/donation: |
    {Ich bin <name> und habe den Lotto-Jackpot gewonnen.|Ich bin Witwe, unheilbar an Krebs erkrankt und habe keine Kinder.} Ich habe beschlossen, Ihnen <millions> zu spenden. {Ihre E-Mail wurde zufällig ausgewählt.|Gott segne Sie.|Ihr Spendencode: <ref>}
    <af_details>
  advance_fee/lottery: |
    # {Offizielle Gewinnbenachrichtigung|Entschädigungszahlung}
    Wir freuen uns, Ihnen mitzuteilen, dass {Ihr Name in der spanischen Lotterie gezogen wurde|Sie auf der UN-Liste der Betrugsopfer stehen}. Ihnen stehen <big> zu, hinterlegt bei einer Sicherheitsfirma. {Halten Sie dies bis zur Auszahlung geheim.|Vorab ist nur eine Gebühr von <amount> fällig.}
    <af_details>
  advance_fee/loan: |
    # {Kreditangebot|Darlehen ohne Schufa}
    Ich vergebe private Darlehen von <sum> bis <millions> zu 2 % an jede seriöse Person, ohne Bonitätsprüfung. <af_details>
  summons/cyber@police: |
    # {Vorladung|Gerichtliche Vorladung|Strafverfahren gegen Sie|Haftbefehl}
    Ich bin <name>, {Präsident|Leiter der Abteilung Cyberkriminalität}. Nach einer Computerbeschlagnahme durch Cyber-Infiltration wird gegen Sie wegen {Kinderpornografie, Pädophilie, Exhibitionismus und Cyberpornografie|des Besuchs verbotener Seiten} ermittelt.
    Senden Sie Ihre Rechtfertigung innerhalb von <hours> Stunden per E-Mail{| an <freemail>}. Nach Ablauf der Frist {erlassen wir einen Haftbefehl|werden Sie als Sexualstraftäter registriert} und Ihre Akte geht an die Medien.
  extortion/webcam: |
    {Ich habe schlechte Nachrichten für Sie.|Ihr Gerät wurde gehackt.} Mit einem Trojaner habe ich Sie über Ihre Kamera {beim Besuch von Pornoseiten|in intimen Momenten} gefilmt und Ihre Kontakte kopiert.
    Überweisen Sie <round> in Bitcoin an <wallet>, sonst schicke ich das Video an Familie und Kollegen. Sie haben 48 Stunden. {Zur Polizei zu gehen ist zwecklos.|}
  pharmacy/pills: |
    # {Potenzmittel rezeptfrei|Online-Apotheke ohne Rezept|Abnehmen ohne Diät}
    {= <pill>;ab <fee> ~ = <pill>;ab <fee>|<nn> Kilo in 4 Wochen, Ärzte sind sprachlos!}
    {Diskrete Lieferung, kein Arztbesuch.|Gratis-Pillen zu jeder Bestellung.} Jetzt bestellen: <web>
  stock/alert: |
    # {Kursrakete|Aktien-Geheimtipp|Achtung Anleger}!
    <company>, WKN <code>, Kurs <penny> €, Kursziel <n>,00 €
    {Diese Aktie wird explodieren!|<nnn> % Gewinn in 5 Tagen möglich!} Kaufen Sie, bevor {die Nachricht am Montag kommt|es zu spät ist}!
  adult/dating: |
    # {$woman aus deiner Nähe will dich treffen|Heiße Frauen in <city>|Diskrete Seitensprünge}
    {Ich bin heute allein und suche ein Abenteuer.|Einsame Hausfrauen warten auf dich.} {Schau dir meine privaten Fotos an.|Kostenlos und anonym, ab 18.}
    > {Profil ansehen|Jetzt chatten}
  goods/offers: |
    {Replica-Uhren: <luxury> und <luxury>, vom Original nicht zu unterscheiden, ab <price>.|<nnn> Freispiele ohne Einzahlung und <round> Casino-Bonus!|Doktortitel oder Führerschein kaufen, ohne Prüfung.|<software> OEM zum Download, nur <price> statt <amount>.}
    {<web>|> Jetzt zugreifen}
ham:
  billing/invoice@firm: |
    <bill_head>
    <bill_meta>
    ? Wir bedanken uns für Ihren Auftrag und berechnen wie folgt:
    <rows>
    <terms*3>
    ? <help>
    <foot>
    ? <button>
  billing/renewal@security: |
    <bill_head>
    ? <hello>
    <renewed>
    <plan_rows>
    <cancel*2> <help>
    ? <foot>
    <button>
  billing/order@vendor: |
    <bill_head>
    <hello>
    {Ihre Bestellung ist bei uns eingegangen.|Wir haben Ihre Zahlung erhalten.} {Voraussichtliche Lieferung: <date>.|}
    <rows>
    {<cancel>|<help>}
    ? > Bestellung ansehen
  billing/reminder@company: |
    # {Zahlungserinnerung|2. Mahnung|Letzte Mahnung}
    <hello>
    zu unserer Rechnung $ref konnten wir noch keinen Zahlungseingang feststellen. Bitte überweisen Sie <amount> bis zum <date>. {Andernfalls müssen wir ein gerichtliches Mahnverfahren einleiten.|} Sollten Sie bereits gezahlt haben, betrachten Sie dieses Schreiben als gegenstandslos. <help>
    <bye>
    ? <button>
  payment/qr_bill@telecom: |
    <bill_meta>
    {Empfangsschein   Zahlteil ~ Konto / Zahlbar an $iban ~ Zahlbar durch <name> ~ Währung Betrag <amount> ~ Annahmestelle|Bequem zahlen mit GiroCode: Scannen Sie den QR-Code mit Ihrer Banking-App. <terms>|Ihre Jahresabrechnung ergibt {ein Guthaben|eine Nachzahlung} von <amount>. Ihr neuer Abschlag beträgt <price>.}
    <payment_code>
  payment/till@shop: |
    = {Vollmilch|Brötchen|Bananen|Pfand};<fee> ~ = {Wiener Schnitzel|Super E10|Waschmittel};<price> ~ = SUMME;<price>
    Kundenbeleg Kartenzahlung girocard. Zahlung erfolgt <date> <time>. TSE-Signatur <token>
    Vielen Dank für Ihren Einkauf
  bank/statement@bank: |
    # {Kontoauszug|Umsätze|Überweisungsbestätigung}
    IBAN <iban>
    = Buchungstag;Verwendungszweck;Betrag ~ = <date>;Lastschrift <telecom>;-<price> ~ = <date>;{Gehalt|Dauerauftrag Miete};<sum> ~ = Neuer Saldo;<sum>
    ? Einwendungen gegen den Rechnungsabschluss sind binnen sechs Wochen zu erheben.
  bank/letter@bank: |
    <hello>
    {anbei erhalten Sie Ihre neue Debitkarte. Ihre PIN bleibt gleich. Bei Verlust lassen Sie die Karte über den Sperr-Notruf sperren.|zum <date> ändern wir unser Preis- und Leistungsverzeichnis. Dafür benötigen wir Ihre Zustimmung, die Sie in der Filiale oder im Online-Banking erteilen können.|wie beantragt erhalten Sie Ihren Aktivierungsbrief. Öffnen Sie die pushTAN-App und wählen Sie dort Einrichten.|Ihr Darlehen über <sum> wurde bewilligt, effektiver Jahreszins <n>,<nn> %.} <help> {<aware>|}
    <bye>
    ? <foot>
    ? <button>
  security/notice@online: |
    # {Neue Anmeldung|Ihr Bestätigungscode|Passwort geändert}
    {Ihr Konto wurde am <date> auf einem neuen Gerät (<device>) verwendet. Wenn Sie das waren, müssen Sie nichts tun. Andernfalls ändern Sie Ihr Passwort in den Einstellungen.|Ihr Code lautet <code> und gilt 10 Minuten. Geben Sie ihn nicht weiter.}
    ? <foot>
    <button>
  security/authenticator@mail: |
    # Zwei-Faktor-Authentifizierung einrichten
    Scannen Sie den QR-Code mit Ihrer Authenticator-App und geben Sie den sechsstelligen Code ein. Bewahren Sie die Wiederherstellungscodes sicher auf.
    <otp_code>
    <button>
  screen/dialog@online: |
    {# Anmelden ~ E-Mail-Adresse ~ Passwort ~ Passwort vergessen? ~ ? Angemeldet bleiben|# Fehler ~ {Die Verbindung zum Server ist fehlgeschlagen.|Zugriff verweigert. Wenden Sie sich an den Administrator.|Das Dokument konnte nicht gespeichert werden.}|Posteingang Entwürfe Gesendet Papierkorb ~ <n> GB von 15 GB belegt}
    > {OK|Weiter|Abbrechen}
  parcel/notice@carrier: |
    # {Ihr Paket kommt heute|Benachrichtigung|Retourenschein}
    Sendungsnummer <ref>
    {Ihre Sendung liegt 7 Werktage in der Filiale, <address>, bereit. Bitte bringen Sie einen Ausweis mit.|Wir haben Ihr Paket bei Ihrem Nachbarn abgegeben.|Absender: <name>, <address>. Porto zahlt Empfänger.}
    ? <ticket_code>
    <button>
  ticket/travel@travel: |
    # {Online-Ticket|Bordkarte|Eintrittskarte|Buchungsbestätigung}
    = Name;$name ~ = Ort;<city> ~ = Datum;<date> <time> ~ = Platz;<nn>
    {Nur gültig mit amtlichem Lichtbildausweis.|Bitte den QR-Code bei der Kontrolle vorzeigen.|Kostenlose Stornierung bis <date> unter <phone>.}
    <ticket_code>
  official/court: |
    # {Amtsgericht <city>|<police>}: {Ladung|Vorladung als Zeuge|Anhörung im Bußgeldverfahren}
    Aktenzeichen <n> C <nnn>/<nn>
    <hello>
    {in dem Rechtsstreit <last> gegen <last> werden Sie zur mündlichen Verhandlung am <date>, <time> Uhr, Saal <nn> geladen. Bei unentschuldigtem Ausbleiben kann ein Ordnungsgeld festgesetzt werden.|in der Ermittlungssache wegen Diebstahls ist Ihre Vernehmung erforderlich. Bringen Sie dieses Schreiben und Ihren Ausweis zur Dienststelle mit.|Ihnen wird vorgeworfen, die zulässige Höchstgeschwindigkeit um <nn> km/h überschritten zu haben. Es steht Ihnen frei, sich zu äußern.}
    <name>, Justizangestellte
  official/notary: |
    # Notar <name>: Nachlasssache <last>
    <hello>
    anbei erhalten Sie eine beglaubigte Abschrift des eröffneten Testaments Ihrer verstorbenen {Mutter|Tante}. Sie können die Erbschaft binnen sechs Wochen beim Nachlassgericht ausschlagen. Für den Erbscheinsantrag vereinbaren Sie bitte einen Termin. <help>
  official/tax@tax_office: |
    # Bescheid für <year> über Einkommensteuer
    = Zu versteuerndes Einkommen;<sum> ~ = Festgesetzt;<sum> ~ = {Erstattung|Nachzahlung};<amount>
    Ein Guthaben wird auf das bekannte Konto überwiesen. Rechtsbehelfsbelehrung: Gegen diesen Bescheid ist binnen eines Monats der Einspruch zulässig.
  official/insurance@company: |
    # {Beitragsrechnung|Versicherungsschein|Ihr Schaden vom <date>}
    <hello>
    {Ihre Haftpflichtversicherung verlängert sich um ein Jahr. Den Beitrag von <amount> buchen wir wie gewohnt ab.|wir überweisen Ihnen eine Entschädigung von <sum> abzüglich Selbstbeteiligung.} <help>
    <bye>
    ? <button>
  work/payslip@company: |
    # {Entgeltabrechnung|Lohnabrechnung} <date>
    = Bruttogehalt;<sum> ~ = Lohnsteuer;<amount> ~ = Krankenversicherung;<amount> ~ = Rentenversicherung;<amount> ~ = Auszahlungsbetrag;<sum>
  work/papers@company: |
    {# Lebenslauf ~ <name>, <job> ~ Berufserfahrung: seit <year> bei <company> ~ Ausbildung, Sprachen, Kenntnisse|# Mietvertrag ~ § <n> Die Miete beträgt monatlich <amount>. Änderungen bedürfen der Schriftform.|# Tagesordnung ~ 1. Begrüßung ~ 2. Bericht des Vorstands ~ 3. Entlastung ~ 4. Verschiedenes|<bye> ~ <job> ~ Tel. <phone> ~ Diese E-Mail enthält vertrauliche Informationen. Wenn Sie nicht der richtige Adressat sind, informieren Sie bitte den Absender.}
    ? <foot>
  health/prescription: |
    # {Rezept|<last>-Apotheke|Medikationsplan}
    = <medicine> <dose>;{N1|N2|N3} Filmtabletten;Zuzahlung <fee>
    {Morgens eine Tablette einnehmen.|Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage.} Dr. med. <last>, <date>
  market/depot@finance: |
    # {Depotauszug|Wertpapierabrechnung Kauf|Marktbericht}
    = <share>;<nn> Stück;<sum>;<change> ~ = {<share>|<coin>};Kurs;<amount>;<change>
    {Der DAX schloss nach den Quartalszahlen etwas fester. Wir bestätigen Halten, Kursziel <amount>.|Provision <fee>, Valuta <date>.} Frühere Wertentwicklungen sind kein verlässlicher Indikator.
    ? <button>
  awareness/fraud@bank: |
    # {Vorsicht, Phishing|So schützen Sie sich vor Betrug}
    <aware*2> ~ <aware*3>
    <button>
  newsletter/sale@shop: |
    # {Angebote der Woche|Sommerschlussverkauf|Nur für kurze Zeit|Unser Adventsgewinnspiel}
    {Bis zu <percent> Rabatt auf ausgewählte Artikel.|Versandkostenfrei ab <price> mit dem Code <ticker>.|Unter allen Einsendungen verlosen wir: <reward>. Teilnahmeschluss ist der <date>, der Rechtsweg ist ausgeschlossen.|Entdecken Sie unsere neue Kollektion.}
    > {Jetzt shoppen|Mehr erfahren|Zum Prospekt}
    ? <foot>
  personal/notice: |
    {# Einladung zum Sommerfest ~ Am <date> ab <time> Uhr, mit Musik und Tombola. Eintritt frei!|# Ihre Spende hilft ~ Schon <price> versorgen ein Kind einen Monat lang. Spendenkonto <iban>. Spenden sind steuerlich absetzbar.|<first> <time> ~ Kommst du heute Abend? ~ {Bin gleich da|Hab dir das Geld überwiesen|Alles Gute zum Geburtstag!}|# Speisekarte ~ <scan>, um am Tisch zu bestellen. ~ @ <link>}
