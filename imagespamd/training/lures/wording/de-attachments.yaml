# German: lures as they arrive in attachments, the share tips of 2007, and the genuine papers nearest to them.
pools:
  tip_head: |
    KAUFEMPFEHLUNG|DIESE AKTIE WIRD DURCHSTARTEN!|Achtung Anleger!|DIE RALLYE IST GESTARTET|Unser Tipp des Jahres|AN ALLE FINANZINVESTOREN!|Kursrakete vor dem Start|Eilmeldung für Trader|DONNERSTAG STARTET DIE HAUSSE!|Investor Alert Frankfurt
  tip_facts: |
    {Firma|Gesellschaft|Company}: $brand ~ {WKN|Wertpapier WKN}: A0<ticker> ~ ISIN: {US|CA|CH|DE}<code><nnnn> ~ {Markt|Börsenplatz|Handelsplatz}: Frankfurt ~ {Kurs|Letzter Preis|Schlusskurs}: <penny> ~ {5-Tage-Ziel|Kursziel|Prognose}: <n>.<nn>
    {Symbol|Kürzel}: $ticker.F ~ Preis: <penny> Euro ({+|plus }<nn>%) ~ {Wochenziel|3T Prognose}: <n>,<nn> Euro ~ Bewertung: {STRONG BUY|Unbedingt kaufen}
  tip_shout: |
    Realisierter Kursgewinn von 300% in 5 Tagen!|Verlieren Sie keine Chance!|Legen Sie $ticker noch heute auf Ihre Watchlist.|Große Neuigkeiten werden am Montag erwartet.|Kaufen, kaufen, kaufen, bevor es zu spät ist!|Die Werbekampagne läuft gerade erst an.|Insider decken sich bereits ein.|Unsere letzte Empfehlung hat sich verdreifacht.|Diese Perle ist völlig unterbewertet.|Der Kurs wird explodieren.|Steigen Sie ein, solange das Papier noch billig ist.|Lassen Sie sich diesen Zug nicht entgehen.|Es ist ein unglaubliches Gewinnpotenzial.|Fügen Sie es in Ihren Radar ein!
spam:
  stock/frankfurt: |
    # <tip_head>
    <tip_facts>
    <tip_shout*3>
  stock/frankfurt_bare: |
    <tip_shout*2>
    <tip_facts>
  stock/letter_tip: |
    # <tip_head>
    $brand {steht vor einem Milliardenauftrag aus China|hat ein riesiges Goldvorkommen entdeckt|revolutioniert den Solarmarkt|ist Übernahmekandidat}. <tip_shout*4>
    <tip_facts>
    ? _ Der Herausgeber wurde für diese Analyse bezahlt und hält Aktien, die er jederzeit verkaufen kann.
  phish/tan_expiry@bank: |
    # {Ihre pushTAN-Registrierung läuft ab|photoTAN-Aktivierung erforderlich|Umstellung auf das neue Sicherheitsverfahren|SecureGo plus: Datenabgleich}
    Sehr geehrter Kunde,
    {aufgrund der EU-Zahlungsrichtlinie PSD2 sind wir verpflichtet, Ihre Angaben in regelmäßigen Abständen zu überprüfen.|leider haben Sie die Legitimation trotz mehrfacher Aufforderung nicht durchgeführt.|unser System hat festgestellt, dass Ihr Gerät nicht mehr verifiziert ist.} {Bitte halten Sie Ihre Girocard bereit und laden Sie ein Foto Ihres Aktivierungsbriefs hoch.|Führen Sie die Umstellung bis zum <date> über den Button durch.} {Andernfalls wird Ihr Konto vorsorglich gesperrt und eine Bearbeitungsgebühr von <price> fällig.|Danach ist die Freischaltung nur noch kostenpflichtig per Post möglich.}
    > {Zur Aktualisierung|Weiter zum Formular|Jetzt legitimieren}
  phish/locked_orders@online: |
    # {Ihr Konto wurde vorübergehend eingeschränkt|Ihre Mitgliedschaft wurde pausiert|Wir brauchen Ihre Mithilfe}
    {Die Rechnungsadresse stimmt nicht mit den Daten Ihres Kartenausstellers überein.|Wir konnten Ihre letzte Zahlung nicht verarbeiten.|Jemand hat sich aus <country> in Ihr Konto eingeloggt.} Bestätigen Sie sich innerhalb von <hours> Stunden als rechtmäßiger Inhaber, {sonst werden alle offenen Bestellungen storniert|um eine dauerhafte Schließung zu vermeiden}.
    <ph_button>
  phish/customs_fee@carrier: |
    # {Ihr Paket konnte nicht zugestellt werden|Sendung im Verteilzentrum angehalten|(1) Paket wartet auf Sie}
    {Es sind noch Zollgebühren von <fee> offen.|Die Hausnummer fehlt.} {Bestätigen Sie die Zahlung binnen 48 Stunden, sonst geht die Ware an den Absender zurück.|Kaufen Sie einen Paysafecard-PIN und senden Sie ihn an unseren Zolldienst.}
    > {Neue Zustellung planen|Paket freigeben}
  phish/overpayment: |
    # {ELSTER: Ihr Steuerbescheid steht bereit|Rundfunkbeitrag: Erstattung|Ihre Gesundheitskarte muss ersetzt werden|Rückerstattung Ihrer Krankenkasse|Ihre Vignette ist abgelaufen}
    {Nach der letzten Berechnung haben Sie Anspruch auf $amount.|Wir konnten Sie auf dem Postweg nicht erreichen.} Um {den Betrag zu erhalten|Ihren Schutz nicht zu verlieren}, {füllen Sie das Formular aus und hinterlegen Sie Ihre Kreditkarte|identifizieren Sie sich mit Ihrem Online-Banking}. Der Anspruch verfällt in <hours> Stunden.
    > {Erstattung beantragen|Jetzt anfordern}
  phish/collector@company: |
    # {Letzte Mahnung|Vorgerichtliche Zahlungsaufforderung|Abmahnung wegen Urheberrechtsverletzung}
    {Sie haben sich telefonisch beim Gewinnspieldienst angemeldet und die Beiträge nicht bezahlt.|Ihre Lastschrift wurde storniert, die Kostenaufstellung finden Sie im verschlüsselten Archiv.|Über Ihren Anschluss wurden Erotikfilme gestreamt.} Zahlen Sie $amount binnen 48 Stunden {auf das ausländische Konto unseres Treuhänders|über den Link}, sonst folgen Kontopfändung, Gerichtsvollzieher und Schufa-Eintrag.
    > {Akte herunterladen|Forderung einsehen}
  phish/blurred_inquiry@docs: |
    {Dieses Dokument ist geschützt. Melden Sie sich mit Ihrem E-Mail-Passwort an, um es anzuzeigen.|Die Vorschau konnte nicht geladen werden. Klicken Sie auf Öffnen.|Bitte senden Sie uns Ihr bestes Angebot gemäß der Bestellliste im sicheren Ordner.|Ihr Adobe Reader ist veraltet. Installieren Sie das Update, um die Rechnung zu lesen.|Sie haben ein neues Fax (<n> Seiten) erhalten.|Zahlungsbeleg nur für den Empfänger einsehbar.}
    > {DOKUMENT ANZEIGEN|PDF herunterladen|Bestellung ansehen|Öffnen}
  phish/hosting@mail: |
    # {Ihre Domain wird gelöscht|Postfach fast voll|Ihre Fotos werden heute entfernt|Ihr Virenschutz ist abgelaufen}
    {Die automatische Verlängerung ist fehlgeschlagen.|<nn> eingehende Nachrichten werden zurückgehalten.|Ihr Cloud-Speicher ist erschöpft, nichts wird mehr gesichert.} {Handeln Sie sofort, sonst gehen alle Daten unwiderruflich verloren.|Als Treuekunde erhalten Sie 50 GB für nur <fee>.}
    > {Jetzt verlängern|Nachrichten freigeben|Aktuelles Passwort behalten}
  qr/postal_letter@bank: |
    Sehr geehrte Kontoinhaberin, sehr geehrter Kontoinhaber,
    {als Kreditinstitut sind wir nach den EU-Vorschriften zur Geldwäsche (AML, KYC) verpflichtet, Ihre Identität erneut festzustellen.|Ihr TAN-Verfahren muss aus Sicherheitsgründen reaktiviert werden.} Scannen Sie den QR-Code und geben Sie Ihre Zugangsdaten ein. Ohne Ihre Mitwirkung müssen wir Ihr Konto am <date> einschränken.
    @ <link>
  qr/salary@company: |
    # {Gehaltsanpassung|Bonusabrechnung|Neues Mitarbeiterhandbuch|Ihre Zwei-Faktor-Anmeldung läuft heute ab}
    Die Personalabteilung hat ein vertrauliches Dokument für $email freigegeben. Mit der Handykamera scannen, anmelden und bis Tagesende unterschreiben. Nicht weiterleiten.
    @ <link>
  callback/debit_notice@vendor: |
    # {Zahlung autorisiert|Abo-Verlängerung|Kaufbestätigung}
    Sie haben $amount {an <company> gesendet|für Bitcoin bezahlt|für drei Jahre Geräteschutz bezahlt}. Die Abbuchung erfolgt innerhalb der nächsten Stunden.
    {Das waren nicht Sie?|Sie möchten Ihr Geld zurück?} Rufen Sie umgehend unsere {Stornoabteilung|Betrugshotline} an: <phone>. Ein Widerruf per E-Mail ist nicht möglich.
  advance_fee/spanish_lottery: |
    # {OFFIZIELLE GEWINNBENACHRICHTIGUNG|Büro des Vizepräsidenten, Internationale Promotion}
    Wir sind erfreut ihnen mitteilen zu können, das die Gewinnliste {des Loteria Primitiva|der Euro Millones} Programm am <date> erschienen ist. Ihr Name wurde auf dem Los <ref> registriert. Sie sind damit Gewinner von <big>, hinterlegt bei einer Sicherheitsfirma und auf ihren Namen versichert.
    Um Missbrauch zu vermeiden bitten wir sie, diese Mitteilung diskret zu behandeln. Kontaktieren Sie ihren Auslandssachbearbeiter Don <last>: <freemail>. {10% gehen nach Erhalt an die Agentur.|Nicht angeforderte Gewinne gehen an das Ministerium zurück.}
  advance_fee/same_surname: |
    {Lieber Freund|Guten Tag mein Lieber},
    {Zunächst muss ich um Ihr Vertrauen in dieser Transaktion bitten.|Ich weiß, dieser Brief kommt überraschend.} {Ich bin Anwalt eines verstorbenen Mandanten, der denselben Nachnamen trägt wie Sie und <millions> ohne Erben hinterließ.|Ich habe im Lotto gewonnen und spende <millions> an fünf zufällig ausgewählte Menschen. Ihr Spendencode lautet <ref>.|Ich bin eine krebskranke Witwe und suche einen gottesfürchtigen Menschen für mein Vermögen.|Wir bieten Darlehen zu 2% ohne Schufa, schnell und seriös von Privat.} <af_safe*2>
    <af_details>
  advance_fee/finance_agent@company: |
    # {Nebenjob von zu Hause|Finanzagent gesucht|App-Tester (m/w/d)}
    Verdienen Sie <sum> im Monat bei 2 Stunden täglich. {Sie empfangen Überweisungen unserer Kunden und leiten sie abzüglich 10% Provision weiter.|Sie eröffnen testweise Konten per Video-Ident.|Sie nehmen Pakete an und etikettieren sie um.} Keine Vorkenntnisse, nur ein deutsches Bankkonto. <freemail>
  summons/infiltration@police: |
    # {VORLADUNG|Gerichtliche Einberufung|Haftbefehl Nr. <ref>}
    Ich bin <name>, {Präsident des Bundeskriminalamtes|Leiterin der Brigade zum Schutz von Minderjährigen}. Wir leiten kurz nach einer Computerbeschlagnahme durch Cyber-Infiltration rechtliche Schritte gegen Sie ein wegen: Kinderpornografie, Pädophilie, Exhibitionismus, Cyberpornografie.
    Sie werden gebeten, sich per E-Mail Gehör zu verschaffen, indem Sie uns innerhalb einer strengen Frist von 72 Stunden Ihre Rechtfertigungen schreiben. {Danach werden Sie verhaftet und als Sexualstraftäter registriert.|Ihre Akte wird an die Medien weitergeleitet, damit Ihre Familie sieht, was Sie tun.} <freemail>
  extortion/bad_news: |
    {Leider habe ich schlechte Nachrichten für Sie.|Hallo Perversling!} Vor einigen Monaten habe ich mir Zugang zu Ihren Geräten verschafft und einen Trojaner installiert. Ich habe Videos, auf denen Sie zu Pornos masturbieren, und kann sie mit wenigen Mausklicks an Freunde, Kollegen und Verwandte schicken.
    Überweisen Sie <round> in Bitcoin, dann lösche ich das schmutzige Zeug: <wallet>
    Sie haben 48 Stunden. {Der Timer läuft, sobald Sie dies öffnen.|Zur Polizei zu gehen ist zwecklos.}
  prize/chosen@shop: |
    # {Herzlichen Glückwunsch!|Sie wurden ausgewählt!|Wir versuchen Sie zu erreichen|Ihre Punkte verfallen heute}
    {Beantworten Sie 3 kurze Fragen und sichern Sie sich|Für Sie reserviert:} {<reward>|ein Auto-Notfallset|ein Parkside Werkzeugset|einen 500 € Gutschein}. {Sie zahlen nur den Versand.|Nur noch <n> Stück verfügbar!}
    > {Gewinn anfordern|Umfrage starten|Jetzt bestätigen}
  crypto/lions_den: |
    # {Die Sendung durfte nicht ausgestrahlt werden|Bundesbank verklagt Moderator|Ihr Bitcoin-Guthaben: <sum>}
    {Mit nur 250 € Startkapital macht dieses System Deutsche reich, ganz automatisch.|Ihre Geräte haben 364 Tage lang Kryptowährung geschürft. Fordern Sie die Auszahlung an, bevor das Konto gelöscht wird.|Wir haben Ihr verlorenes Geld auf der Blockchain gefunden.} Die Banken wollen nicht, dass Sie das erfahren.
    > {Platz sichern|Auszahlen}
  pharmacy/discreet: |
    # {Potenzmittel rezeptfrei|Ärzte sind sprachlos|14 Kilo in 4 Wochen}
    {<pill> ab <fee> pro Pille, kein peinlicher Arztbesuch, diskrete Verpackung, Versand aus der EU.|Diese Fruchtgummis schmelzen Bauchfett im Schlaf, ohne Diät und Sport.|Ein einfacher Trick beendet Gelenkschmerzen und Nagelpilz über Nacht.|Länger, härter, ausdauernder. Sie wird begeistert sein.} {4 Pillen gratis.|Nur heute 50% Rabatt.}
    {> Hier bestellen|<web>}
  goods/free_spins: |
    # {<nnn> Freispiele ohne Einzahlung|Luxusuhren als Replika|Software zum Spottpreis|Führerschein ohne Prüfung}
    {400% Willkommensbonus, kein Limit, sofortige Auszahlung. Knacken Sie den Jackpot!|<luxury> und <luxury>, vom Original nicht zu unterscheiden.|<software> als OEM-Vollversion sofort herunterladen.|Registrierte Dokumente und Doktortitel, ohne MPU, diskret geliefert.}
    <web>
  adult/housewives: |
    # {$woman (<n> km entfernt) will dich treffen|Du hast <n> neue Nacktbilder}
    {Einsame Hausfrauen aus deiner Nähe suchen einen Seitensprung.|Mein Mann ist verreist, hast du heute Abend Lust?} Kostenlos, anonym und tabulos.
    > Profil ansehen
ham:
  market/contract_note@bank: |
    # {Wertpapierabrechnung Kauf|Dividendengutschrift|Sparplanausführung|Jahressteuerbescheinigung}
    <share> ~ WKN A0<ticker> ISIN DE000<code><d> ~ Depot <code>
    = Stück;<nn> ~ = Ausführungskurs;<price> ~ = Handelsplatz;{Xetra|Frankfurt|Tradegate} ~ = {Provision|Kapitalertragsteuer};<fee> ~ = Ausmachender Betrag;<sum>
    Valuta <date>. Girosammelverwahrung. {Einwendungen erheben Sie bitte unverzüglich.|Maschinell erstellt und ohne Unterschrift gültig.}
  market/ad_hoc@company: |
    # {Ad-hoc-Mitteilung|Quartalsmitteilung|Einladung zur Hauptversammlung|Aktienanalyse: Halten}
    {Der Konzernumsatz stieg um <n> Prozent, das bereinigte EBIT lag bei <millions>. Der Vorstand bestätigt die Prognose.|Vorstand und Aufsichtsrat schlagen eine Dividende von <fee> je Stückaktie vor.|Wir senken das Kursziel auf <price>, da Energiekosten die Marge belasten. Der DAX schloss kaum verändert.}
    _ ISIN DE000<code><d>, Regulierter Markt Frankfurt. {Frühere Wertentwicklungen sind kein verlässlicher Indikator.|Investor Relations <phone>}
  billing/annual_energy@company: |
    # {Jahresabrechnung Strom|Betriebskostenabrechnung|Ihre Mobilfunkrechnung|Beitragsrechnung Kfz-Versicherung}
    <bill_meta>
    = {Arbeitspreis <nnnn> kWh|Heizung und Warmwasser|Haftpflicht SF <nn>};<amount> ~ = {Grundpreis|Grundsteuer, Müllabfuhr|Teilkasko};<price> ~ = Geleistete Abschläge;<amount> ~ = {Guthaben|Nachzahlung};$amount
    Den Betrag {buchen wir am <date> ab|erstatten wir auf das bekannte Konto}. Mandatsreferenz <ref>. {Sie brauchen nichts weiter zu tun.|Bei einer Preiserhöhung haben Sie ein Sonderkündigungsrecht.}
  billing/craftsman@company: |
    # {Angebot|Auftragsbestätigung|Lieferschein|Schlussrechnung|Bestellung} Nr. <nnnn>
    {Wir danken für Ihre Anfrage und bieten freibleibend an:|Für die ausgeführten Arbeiten erlauben wir uns zu berechnen:}
    = Pos. 1;{Monteurstunden|Fliesen verlegen|Inspektion mit Ölwechsel|Sechskantschrauben verzinkt};<nn>;<amount> ~ = Pos. 2;{Anfahrt|Kleinmaterial|Fracht und Verpackung};1;<price>
    {Zahlbar in 14 Tagen mit 2% Skonto, 30 Tage netto.|Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.|Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.}
    _ Geschäftsführer <name> · Amtsgericht <city> HRB <nnnn> · USt-IdNr. DE<code><nnn>
  billing/dunning@company: |
    # {Zahlungserinnerung|2. Mahnung|Letzte Mahnung}
    <hello>
    {sicher ist es Ihrer Aufmerksamkeit entgangen, dass|leider müssen wir feststellen, dass} unsere Rechnung <ref> vom <date> über $amount noch offen ist. Bitte überweisen Sie zuzüglich <fee> Mahngebühr bis zum <date>. {Danach behalten wir uns das gerichtliche Mahnverfahren vor.|Eine Ratenzahlung ist nach Absprache möglich.} Sollten Sie inzwischen gezahlt haben, betrachten Sie dieses Schreiben als gegenstandslos.
  bank/activation_letter@bank: |
    # {Ihr Aktivierungsbrief|Ihre neue Karte ist da|Änderung unserer Bedingungen}
    {Wie von Ihnen beantragt, erhalten Sie die Registrierungsdaten für die TAN-App. Die Start-PIN kommt mit getrennter Post. Geben Sie diesen Brief niemals weiter, auch nicht als Foto.|Bitte unterschreiben Sie auf der Rückseite und vernichten Sie die alte Karte. Ihre Geheimzahl bleibt gleich.|Das neue Preis- und Leistungsverzeichnis liegt in Ihrem elektronischen Postfach.} Guthaben sind nach dem Einlagensicherungsgesetz geschützt.
    <bye>
  screen/phone_app@bank: |
    <time> LTE ~ {Finanzübersicht|Umsätze|Auftrag freigeben|Anmeldung}
    {Girokonto <sum>. Vorgemerkt: REWE -<price>, Dauerauftrag Miete -<amount>.|Echtzeitüberweisung über $amount an <name> wurde ausgeführt.|Anmeldename oder PIN falsch. Nach drei Fehlversuchen wird der Zugang gesperrt.|Es ist ein Fehler aufgetreten. Bitte versuchen Sie es später erneut.|Die Datei kann nicht geöffnet werden, da sie beschädigt ist.}
    {Start Überweisen Postfach Profil|Abbrechen Weiter|OK Hilfe}
  official/notice_of_fine: |
    # {Anhörung im Bußgeldverfahren|Zeugenladung|Schriftliche Verwarnung}
    Aktenzeichen <ref>
    {Ihnen wird vorgeworfen, am <date> um <time> Uhr in <city> die zulässige Höchstgeschwindigkeit um <nn> km/h überschritten zu haben. Beweismittel: Messung und Foto. Es steht Ihnen frei, sich zur Sache zu äußern.|In dem Rechtsstreit <last> gegen <last> werden Sie zum Termin am <date>, Saal <nnn>, geladen. Bringen Sie diese Ladung und Ihren Ausweis mit. Verdienstausfall wird entschädigt.}
    Rechtsbehelfsbelehrung: Einspruch ist binnen zwei Wochen nach Zustellung schriftlich oder zur Niederschrift möglich.
  official/assessment@tax_office: |
    # Bescheid für <year> über Einkommensteuer und Solidaritätszuschlag
    = Bruttoarbeitslohn;<big> ~ = Werbungskosten;<sum> ~ = Festgesetzt;<sum> ~ = {Mithin zu viel entrichtet|Noch zu zahlen};$amount
    Der Bescheid ist nach § 165 AO teilweise vorläufig. {Das Guthaben wird auf Ihr Konto erstattet.|Bei verspäteter Zahlung entstehen Säumniszuschläge.}
  health/package_leaflet: |
    # {Gebrauchsinformation|Arztbrief|Arbeitsunfähigkeitsbescheinigung|Apothekenbeleg}
    <medicine> <dose> Filmtabletten, PZN <code><nn>
    {Nehmen Sie das Arzneimittel genau nach Absprache mit Ihrem Arzt ein. Häufige Nebenwirkungen sind Kopfschmerzen und Übelkeit.|Wir berichten über unseren gemeinsamen Patienten. Diagnose: Gonarthrose. Kontrolle in sechs Wochen.|Verschreibungspflichtig. Zuzahlung <fee>. Gute Besserung!}
  work/reference@company: |
    # {Arbeitszeugnis|Arbeitsvertrag|Lebenslauf|Entgeltabrechnung|Kündigungsbestätigung}
    $name, geboren am <date>, <job>
    {Alle Aufgaben wurden stets zu unserer vollsten Zufriedenheit erledigt.|Die Probezeit beträgt sechs Monate, der Urlaubsanspruch 30 Tage.|Berufserfahrung, Ausbildung, Sprachkenntnisse, Führerschein Klasse B.|Steuerklasse <n>, Rentenversicherung, Pflegeversicherung, Auszahlungsbetrag <sum>.|Ihr Vertrag endet fristgerecht zum <date>.}
  work/withdrawal_form@shop: |
    # {Widerrufsbelehrung|Retourenschein|Datenschutzhinweise}
    {Sie haben das Recht, binnen vierzehn Tagen ohne Angabe von Gründen diesen Vertrag zu widerrufen. Wir zahlen alle Zahlungen unverzüglich mit demselben Zahlungsmittel zurück.|Rücksendegrund: zu groß, zu klein, gefällt nicht, defekt. Etikett aufkleben und im Paketshop abgeben.|Wir verarbeiten personenbezogene Daten nach Art. 6 DSGVO. Sie haben ein Recht auf Auskunft und Löschung.}
    <imprint>
  newsletter/leaflet@shop: |
    # {Angebote der Woche|Nur für kurze Zeit|Sommerschlussverkauf|Black Week|Ihr Geburtstagsgutschein}
    {Bis zu <percent> auf ausgewählte Artikel|Akku-Bohrschrauber nur <price> statt UVP <amount>|10fach Punkte mit der App|Versandkostenfrei ab <price>}
    > {Jetzt shoppen|Zum Prospekt|Jetzt sichern}
    ? _ Gültig bis <date>. Abgabe nur in haushaltsüblichen Mengen, solange der Vorrat reicht.
  charity/donation_receipt@company: |
    # {Ihre Spende hilft|Zuwendungsbestätigung}
    {Schon <price> versorgen ein Kind einen Monat lang mit Schulessen.|Wir bestätigen eine Geldzuwendung von <amount> für mildtätige Zwecke.|Mit einem Vermächtnis wirken Sie über das Leben hinaus.} Der Verein ist als gemeinnützig anerkannt. Spendenkonto <iban>. Herzlichen Dank!
  personal/club: |
    # {Einladung zum Sommerfest|Flohmarkt|Alles Gute zum Geburtstag!|Frohe Weihnachten|Elternbrief|Spruch des Tages}
    {Am <date> ab <time> Uhr im Vereinsheim. Für das leibliche Wohl ist gesorgt, große Tombola, Eintritt frei.|Viel Glück und Gesundheit und einen guten Rutsch!|Bitte geben Sie Ihrem Kind für den Wandertag Regenzeug mit.|Ich bin nicht faul, ich bin im Energiesparmodus.|Montag. Kaffee. Mehr sage ich nicht.}
