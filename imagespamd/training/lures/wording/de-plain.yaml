# German: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    Wer aus dieser Gruppe kommt, kann sofort anfangen, sonst in wenigen Tagen.
    Das Formular können Sie herunterladen, ausfüllen und per Fax schicken.
    Wir gehen am Sonntag durch den Park, der Eintritt ist kostenlos.
    Seit zehn Jahren nutzen wir dieses Verfahren, weitere Angaben stehen im Archiv.
    Jede Person hat Anspruch auf eine Beratung, auf Wunsch auch anonym.
    Ich schicke dir morgen das Geld, zwanzig Euro, und warte auf deine Antwort.
    Mein Mann sucht dringend einen Anwalt für Mietrecht.
    Der Deutschkurs findet täglich statt, Vorkenntnisse sind nicht nötig.
    Um Wartezeiten zu vermeiden, führen wir weiterhin Termine ein.
    Der Saal ist voll, es sind nur noch wenige Plätze verfügbar.
    Die Agentur hat den Entwurf freigegeben, bitte an die Druckerei weiterleiten.
    Zum Schutz der Fußgänger ist die Zufahrt eingeschränkt.
    Verwandte und Freunde empfangen wir ab drei Uhr im Laden.
    Mein Fahrrad wurde gestohlen, der Schlüssel ist beim Nachbarn hinterlegt.
    Mängel behandeln wir umgehend, die Anfahrt ist gratis.
    Die Auszahlung des Urlaubsgelds erfolgt auf die bekannten Konten.
    Danke für Ihre Bewertung, unsere Helfer verdienen das Lob.
  plain_screen: |
    Vorschau. Herunterladen. Weiterleiten. Aktualisieren.
    Ein Update für Ihr System ist verfügbar.
    Klicken Sie auf die Schaltfläche, um den Eintrag zu speichern.
    Pflichtfelder: Vorname, Nachname, Kennwort.
    Gespeicherte Passwörter. Konten. Weitere Funktionen. Support.
    Die Sitzung ist abgelaufen, der Inhalt konnte nicht geladen werden.
    Gerät registriert. Letzte Transaktion heute.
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
