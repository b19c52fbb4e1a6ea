# Ordinary sentences, so that everyday words are not seen in spam alone, and further lures.
correspondence: true
pools:
  button: "> {Mehr erfahren|Zum Kundenportal|Details ansehen|Jetzt entdecken|App öffnen|Weiterlesen|Termin buchen|Zur Übersicht}"
  slogan: Schön, dass Sie da sind.|Ihr Jahresrückblick ist fertig.|Einfach. Sicher. Überall.|Jetzt neu in Ihrer Nähe.|Gemeinsam mehr erreichen.|Frohe Weihnachten und ein gutes neues Jahr!|Unser Magazin ist da.|Heute kaufen, morgen abholen.
  personal: |
    Ich bin gut angekommen und melde mich in ein paar Stunden.|Hier ist das Video von der Feier, schick es gern an die Familie.|Ich habe meine private Telefonnummer geändert.|Mein Vater ist leider im Krankenhaus, es geht ihm aber besser.
    Kannst du mir den Link noch mal senden?|Ich muss heute länger arbeiten, sonst wäre ich gekommen.|Die Fotos habe ich mit der neuen Kamera gemacht.|Lieber Freund, ich habe mich sehr über deinen Brief gefreut.|Wir haben beschlossen, ein Haus zu kaufen.
    Herzlichen Glückwunsch, ihr habt verdient gewonnen!|Ich habe aus Versehen alle Kontakte gelöscht.|Ruf mich bitte an, bevor du losfährst.|Ich möchte dich am Samstag zum Essen treffen.
  business: |
    Mein Name ist <name> und ich bin ab sofort Ihr Ansprechpartner.|Bitte senden Sie mir die Unterlagen bis Freitag.|Wir freuen uns, Ihnen mitzuteilen, dass Ihr Antrag genehmigt wurde.|Anbei das unterschriebene Dokument als PDF.|Bei Interesse erstelle ich Ihnen gern ein Angebot.
    Bitte bestätigen Sie kurz den Termin.|Wir bitten, die Verzögerung zu entschuldigen.|Hiermit kündige ich meinen Vertrag zum nächstmöglichen Zeitpunkt.|Ich bewerbe mich auf die ausgeschriebene Stelle.|Das Projekt hat ein Volumen von <millions>, die Zahlen sind noch vertraulich.|Unsere neue Anschrift finden Sie unten.
  service: |
    Ihre Daten verarbeiten wir gemäß Art. 6 DSGVO.|Wir antworten in der Regel innerhalb von 24 Stunden.|Wegen Wartungsarbeiten ist das Portal am <date> nicht erreichbar.|Den Zählerstand können Sie online oder per Karte melden.|Ihre Rückerstattung haben wir heute veranlasst, eine Gebühr fällt nicht an.
    Wie gewünscht haben wir Ihre Karte gesperrt und eine neue bestellt.|Ihre Adresse wurde erfolgreich aktualisiert.|Den Link zum Webinar erhalten Sie am Vortag.|Ihre Sendung wurde zugestellt.|Ihr Tarif läuft unverändert weiter.|Ihre Monatsrechnung liegt wie gewohnt im Postfach der App.|Klicken Sie im Menü auf Hilfe, um die Anleitung zu lesen.
  prose: |
    Der Gemeinderat hat den Bau einer neuen Schule beschlossen.|Die Polizei ermittelt nach einem Einbruch und bittet um Hinweise.|Am Nachmittag ziehen von Westen Schauer auf.|Den Teig zwei Stunden ruhen lassen.|Laut Medien stieg der Gewinn des Konzerns auf <millions>.|Der verstorbene Maler hinterließ rund 300 Werke.|Die Wohnung hat drei Zimmer und einen Balkon.|Vor der Reinigung den Netzstecker ziehen.|Der Bitcoin gab am Montag nach.
  ph_why: Ein unbekanntes Gerät hat versucht, auf Ihr Konto zuzugreifen.|Ihre Kreditkarte wurde aus Sicherheitsgründen deaktiviert.|Ihre Legitimation ist abgelaufen und muss erneuert werden.|Sie haben den neuen Nutzungsbedingungen noch nicht zugestimmt, deshalb ist Ihr Zugang eingeschränkt.
  ph_do: Führen Sie den Datenabgleich jetzt über den Button durch und halten Sie Ihre Karte bereit.|Um weiterhin alle Funktionen zu nutzen, müssen Sie sich hier einloggen und alle Felder ausfüllen.
spam:
  phish/fee: |
    # {Rundfunkbeitrag: Erstattung|Krankenkasse: Guthaben|Unbezahlte Maut|Neue Gesundheitskarte erforderlich}
    <hello>
    {Sie haben <amount> zu viel bezahlt.|Ihr Vorgang kann nicht abgeschlossen werden.} <ph_do> <ph_threat>
    <ph_button>
  phish/antivirus@security: |
    # {Ihr Virenschutz ist abgelaufen|<n> Viren gefunden}!
    Ihr Gerät ist ungeschützt und Hacker können Ihre Daten stehlen. Nur heute <percent> Rabatt.
    > Schutz jetzt aktivieren
  phish/classifieds@pay: |
    Ihr Artikel wurde bezahlt. Um <amount> zu empfangen, öffnen Sie den Link und geben Sie Ihre Kartennummer und Ihren Kontostand ein.
    > Geld erhalten
  advance_fee/partner: |
    {Guten Tag mein Lieber,|Grüße des Tages,}
    {Ich arbeite in der Prüfungsabteilung einer Bank und habe ein ruhendes Konto mit|Ich bin Soldatin in Syrien und besitze zwei Kisten mit|Ihre Geldautomatenkarte liegt bei unserem Kurier, aufgeladen mit} <millions>. Ich suche einen vertrauenswürdigen ausländischen Partner. <af_safe*2>
    <af_details>
  summons/short@police: |
    # {Mandat zur Strafverfolgung|Aktenzeichen <ref>}
    Über Ihre IP-Adresse wurden pornografische Inhalte mit Minderjährigen aufgerufen. Aus Gründen der Diskretion schreiben wir Ihnen per E-Mail. Antworten Sie binnen <hours> Stunden an <freemail>, sonst werden Sie sofort verhaftet.
