# German: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    Haben Sie <amount> bei <shop> bezahlt? Falls Sie diesen Umsatz nicht {kennen|autorisiert haben}, {rufen Sie die Nummer auf der Rückseite Ihrer Karte an|sperren Sie Ihre Karte in der App}. ~ ? Wir fragen nie nach PIN oder TAN.
  security/brief_new_sign_in@online: |
    {Neue Anmeldung|Ungewöhnliche Anmeldeaktivität} bei Ihrem $brand Konto auf <device>. {Wenn Sie das waren, müssen Sie nichts tun.|Waren Sie das? Sie sehen alle Geräte in den Einstellungen.}
  parcel/brief_card@carrier: |
    {Wir haben Sie leider nicht angetroffen.|Ihr Paket konnte heute nicht zugestellt werden.} {Sie können es ab morgen in der Filiale abholen.|Scannen Sie den QR-Code für eine kostenlose Zweitzustellung.} Nach 7 Werktagen geht es an den Absender zurück.
  parcel/brief_duty@carrier: |
    Für Ihre Sendung <code> von <company> fallen {Einfuhrabgaben|Zoll und Einfuhrumsatzsteuer} von <price> an. {Sie zahlen bei der Zustellung oder online.|Der Abgabenbescheid liegt bei.}
  official/brief_parking: |
    Verwarnung der Stadt <city>: Ihr Fahrzeug parkte am <date> {im Halteverbot|ohne Parkschein}. Bitte zahlen Sie das Verwarnungsgeld von <price> innerhalb einer Woche{ oder scannen Sie den QR-Code|}.
  ticket/brief_scan_for: |
    {QR-Code scannen|Hier scannen|Einfach mit dem Smartphone scannen} und {Speisekarte ansehen|App herunterladen|zur Veranstaltung anmelden|Bewertung abgeben|ins WLAN einloggen}
  personal/brief_raffle: |
    Herzlichen Glückwunsch! Sie haben bei der Tombola {des Schulfests|unseres Vereins} {einen Gutschein über <price>|einen Präsentkorb} gewonnen. Bitte holen Sie Ihren Gewinn im Sekretariat ab.
