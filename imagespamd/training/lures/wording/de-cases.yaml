# Harder cases on both sides.
pools:
  business: Sie können mich jederzeit anrufen oder unter <freemail> kontaktieren.|Die Rechnung ist bereits bezahlt, bitte prüfen Sie dies.|Wäre es möglich, den Namen auf der Buchung zu ändern?|Ich suche für unser Team einen Partner für die Übersetzung.
  help: |
    Rufen Sie uns gern an: <phone>.|Ihre Fragen beantwortet unsere kostenlose Hotline <phone>.
  cb_charged: Die Zahlung über $amount wurde bereits freigegeben und wird automatisch ausgeführt, wenn wir nichts von Ihnen hören.|Da Sie nicht gekündigt haben, ziehen wir $amount noch heute ein.
  cb_call: Sie erkennen diesen Kauf nicht? Sie haben nur 24 Stunden Zeit für die Rückbuchung. Wählen Sie jetzt <phone>.|Antworten Sie nicht auf diese E-Mail. Für Storno und sofortige Erstattung sprechen Sie mit einem Techniker unter <phone>.
  af_safe: Alle rechtlichen Dokumente zur Untermauerung Ihres Anspruchs liegen mir vor.|Meldet sich niemand, wird das Geld vom Staat beschlagnahmt.|Verzeihen Sie mein schlechtes Deutsch, ich habe Ihren Kontakt aus dem Internet.
spam:
  callback/support@mail: |
    # {Ihr Computer wurde gesperrt|Sicherheitswarnung: Trojaner erkannt}
    Ihre Bankdaten und Passwörter werden gestohlen. Schalten Sie den Rechner nicht aus und rufen Sie sofort den technischen Support an: <phone>
  phish/invoice_download@telecom: |
    # {Letzte Mahnung|Ihre Rechnung $ref}
    Die Vorschau ist nicht verfügbar. Laden Sie das Archiv herunter, öffnen Sie es mit dem Kennwort <nnnn> und klicken Sie auf "Inhalt aktivieren".
    > Rechnung herunterladen
  prize/claim: |
    # {Letzter Zustellversuch für Ihren Gewinn|Ihre Treuepunkte verfallen heute}
    = Empfänger;$email ~ = Prämie;<reward> ~ = Status;Nicht abgeholt
    Bestätigen Sie jetzt Ihre Adresse, sonst geht der Preis an den nächsten Teilnehmer.
    > Jetzt bestätigen
  advance_fee/job: |
    # {Nebenjob von zu Hause|Finanzagent gesucht}
    Verdienen Sie <round> pro Woche, indem Sie Zahlungen auf Ihrem Konto empfangen und weiterleiten. Keine Erfahrung nötig. <af_details>
ham:
  billing/debit@telecom: |
    # {Rücklastschrift|Preisanpassung|Kündigungsbestätigung|Vertragszusammenfassung}
    <hello>
    {leider konnten wir <price> nicht von Ihrem Konto abbuchen. Bitte überweisen Sie den Betrag auf die bekannte Bankverbindung, damit Ihr Anschluss nicht gesperrt wird.|wegen gestiegener Netzentgelte ändert sich Ihr Arbeitspreis zum <date>. Sie haben ein Sonderkündigungsrecht.|Ihr Vertrag endet wie gewünscht am <date>. Bitte senden Sie den Router zurück.|Die Mindestlaufzeit beträgt 24 Monate, danach verlängert sich der Vertrag auf unbestimmte Zeit.} <help>
    <bye>
    <foot>
  security/it_notice@company: |
    Liebe Kolleginnen und Kollegen,
    {am Wochenende ziehen die Postfächer auf den neuen Server um. Ihr Passwort bleibt gleich.|ab <date> aktivieren wir die Anmeldung mit zweitem Faktor. Die Anleitung steht im Intranet.|abgelaufene Zertifikate wurden erneuert, die IP-Adressen und Inhalte bleiben unverändert.} Wir bitten, Unannehmlichkeiten zu entschuldigen. Ihre IT, Durchwahl <nnn>
  official/benefit: |
    # {Renteninformation|Bewilligungsbescheid|Beitragsbescheid|Arbeitsunfähigkeitsbescheinigung}
    $name, Versicherungsnummer <ref>
    {Nach den bisher gespeicherten Zeiten ergibt sich eine monatliche Leistung von <amount>.|Auf Ihren Antrag vom <date> ergeht folgende Entscheidung.} Änderungen Ihrer Verhältnisse müssen Sie unverzüglich mitteilen. Widerspruch ist innerhalb eines Monats möglich.
  work/terms@firm: |
    # {Allgemeine Geschäftsbedingungen|Widerrufsbelehrung|Datenschutzhinweise}
    <cancel*3> <terms*3> Gerichtsstand ist <city>. Sie haben das Recht auf Auskunft, Berichtigung und Löschung. Sollte eine Bestimmung unwirksam sein, bleibt der Vertrag im Übrigen gültig.
