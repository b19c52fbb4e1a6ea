share: 2
locales: [[pl_PL, PLN]]
pools:
  online: PKO BP|mBank|ING|Allegro|OLX|Netflix|Poczta WP|Santander|Microsoft
  carrier: InPost|Poczta Polska|DPD|DHL
  hello: Dzień dobry,|Szanowny Kliencie,|Szanowni Państwo,|Witaj <first>,
  foot: <imprint>|_ Wiadomość wygenerowana automatycznie, prosimy na nią nie odpowiadać.|_ NIP <code><nnnn>
spam:
  phish/account@online: |
    <hello>
    {Twoje konto zostało zablokowane z powodu podejrzanej aktywności.|Twoja skrzynka jest pełna.|Nie udało się pobrać płatności.|Czeka na Ciebie zwrot podatku <amount>.} Kliknij poniższy link i potwierdź dane w ciągu <hours> godzin{|, inaczej konto zostanie usunięte}.
    > {Zweryfikuj teraz|Odblokuj konto|Zaktualizuj dane}
    ? <foot>
  phish/parcel@carrier: |
    Twoja paczka została wstrzymana z powodu {niedopłaty <fee>|niepełnego adresu}. Ureguluj to dziś, aby uniknąć zwrotu: <link>
  callback/order@security: |
    Subskrypcja została odnowiona i pobierzemy <amount>. Jeśli nie zlecałeś tej płatności, natychmiast zadzwoń pod <phone>, aby otrzymać zwrot.
  prize/survey@shop: |
    Gratulacje! Zostałeś wybrany. Wypełnij krótką ankietę i odbierz <gadget>. Zostało tylko <n> sztuk!
    > Odbierz nagrodę
  crypto/invest: |
    Zainwestuj <round> w {bitcoin|projekt Baltic Pipe} i zarabiaj <sum> tygodniowo bez wychodzenia z domu. Zysk gwarantowany. <web>
  advance_fee/inheritance: |
    Drogi przyjacielu, {mój zmarły klient o tym samym nazwisku pozostawił bez spadkobierców|jestem chorą wdową i chcę Ci podarować} <millions>. Zachowaj poufność i wyślij swoje dane na <freemail>
  summons/cyber: |
    # Wezwanie sądowe: {Policja|Europol}
    Po cyberinfiltracji wszczęto przeciwko Tobie postępowanie o pornografię dziecięcą i ekshibicjonizm. Prześlij wyjaśnienia e-mailem w ciągu <hours> godzin, inaczej wydamy nakaz aresztowania i powiadomimy media.
  extortion/webcam: |
    Włamałem się na Twoje urządzenie i nagrałem Cię kamerą na stronach dla dorosłych. Wyślij <sum> w bitcoinach na <wallet> w 48 godzin albo film trafi do Twoich znajomych.
ham:
  billing/invoice@company: |
    # {Faktura VAT|Paragon fiskalny|Potwierdzenie zamówienia} <ref>
    = Nazwa;Ilość;Netto ~ = {Usługa serwisowa|Abonament|Papier A4};<n>;<amount> ~ = VAT 23%;<price> ~ = Do zapłaty;<amount>
    Termin płatności <date>, przelew na <iban>. {W razie pytań prosimy o kontakt: <phone>.|Masz 14 dni na odstąpienie od umowy.|}
    <foot>
  bank/notice@online: |
    <hello>
    {Potwierdzenie przelewu <amount> do <name>, data księgowania <date>.|Twój kod to <code>. Nie podawaj go nikomu.|Uważaj na oszustów: nigdy nie prosimy o hasło ani kod BLIK.|Od <date> zmienia się regulamin. Nie musisz nic robić.}
    ? <foot>
  parcel/notice@carrier: |
    Paczka czeka w punkcie <address> do <date>. Kod odbioru <code>.
    <ticket_code>
  official/letter: |
    {Sąd Rejonowy wzywa do stawiennictwa w charakterze świadka dnia <date>, sala <nn>. Sygn. akt <ref>.|Umowa zawarta w dniu <date> pomiędzy <company> a <name>.|Bilet ważny z dokumentem tożsamości. Odjazd <time>, miejsce <nn>.|Wyprzedaż do <percent> w sklepach i online, do <date>.}
