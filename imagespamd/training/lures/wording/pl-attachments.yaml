# Polish: lures, and the genuine papers nearest to them.
spam:
  phish/small_debt: |
    # {Planowane odłączenie prądu|Nieopłacony mandat|Zwrot podatku czeka|Paczka wstrzymana|Zwrot z NFZ}
    {Prosimy o uregulowanie niedopłaty <fee>, inaczej sprawa trafi do komornika.|Przysługuje Ci $amount. Wybierz swój bank i zaloguj się, aby odebrać środki.|Adres jest niekompletny, wymagana dopłata.} Link wygasa za <hours> godzin.
    > {Zapłać teraz|Odbierz zwrot}
  phish/buyer_paid@online: |
    # {Twój przedmiot został opłacony|Konto zostanie zablokowane|Skrzynka jest pełna}
    {Aby otrzymać pieniądze od kupującego, podaj dane karty i kod BLIK.|Nie zaakceptowałeś nowego regulaminu. Potwierdź hasło w ciągu 24 godzin, aby nie utracić wiadomości.}
    > {Odbierz środki|Zweryfikuj konto}
  phish/blurred_order@docs: |
    {Dokument jest zabezpieczony. Zaloguj się adresem e-mail, aby go wyświetlić.|Proszę o pilną wycenę zamówienia z linku.|Podgląd faktury niedostępny, pobierz plik na komputer.}
    > {Pobierz dokument|Otwórz}
  summons/infiltration: |
    # {Wezwanie sądowe|Komenda Główna Policji}
    Jestem <name>, komendant. Po zajęciu komputera w ramach cyberinfiltracji wszczęto przeciwko Tobie postępowanie: pornografia dziecięca, pedofilia, ekshibicjonizm. Prześlij uzasadnienie e-mailem w ciągu 72 godzin, inaczej wydamy nakaz aresztowania i trafisz do rejestru przestępców seksualnych. <freemail>
  crypto/pipeline: |
    # {Zarabiaj na Baltic Pipe|Orlen otwiera platformę dla Polaków}
    Wpłać tylko 1000 zł i otrzymuj <sum> miesięcznie bez wychodzenia z domu. Gwarantowany dochód pasywny, banki to ukrywają. Liczba miejsc ograniczona.
    > Zarejestruj się
  pharmacy/joints: |
    # {Lekarze są w szoku|Schudnij 14 kg w miesiąc}
    {Ten domowy sposób odbudowuje stawy w 28 dni.|Tabletki na potencję bez recepty, dyskretna wysyłka.} Tylko dziś dofinansowanie 70%.
    > Zamów
ham:
  billing/demand@company: |
    # {Faktura VAT|Wezwanie do zapłaty|Rozliczenie energii|Oferta handlowa}
    Sprzedawca $brand NIP <code><nnnn> ~ Nabywca <company>
    = Wartość netto;<amount> ~ = VAT 23%;<price> ~ = Do zapłaty;$amount
    {Termin płatności 14 dni, mechanizm podzielonej płatności.|Jeżeli należność została już uregulowana, prosimy uznać pismo za nieaktualne.|Ceny obowiązują do <date>.}
  bank/confirmation@online: |
    # {Potwierdzenie wykonania przelewu|Historia rachunku}
    = Odbiorca;<name> ~ = Tytuł;{Czynsz|Składka|Zwrot za bilety} ~ = Kwota;$amount ~ = Data księgowania;<date>
    Dokument wygenerowany elektronicznie, nie wymaga podpisu ani stempla.
  official/district_court: |
    # {Sąd Rejonowy w <city>|Urzędowe Poświadczenie Odbioru|Umowa o pracę}
    {Sygn. akt <ref>. Sąd zawiadamia o terminie rozprawy w dniu <date>, sala <nn>. Stawiennictwo nieobowiązkowe.|Zeznanie PIT-37 zostało przyjęte przez urząd skarbowy.|Strony ustalają pełny wymiar czasu pracy i wynagrodzenie <sum> brutto.}
  newsletter/leaflet@company: |
    # {Gazetka promocyjna|Wyprzedaż|Wesołych Świąt|Festyn rodzinny}
    {Drugi produkt <percent> taniej z aplikacją. Najniższa cena z 30 dni przed obniżką <price>.|Zdrowia i spokoju w gronie najbliższych.|Wstęp wolny, konkursy z nagrodami. Przekaż 1,5% podatku.}
  health/leaflet: |
    # {Ulotka dla pacjenta|Informacja o e-recepcie}
    <medicine> <dose>, tabletki powlekane. Dawkowanie: raz dziennie po posiłku. W razie działań niepożądanych należy skonsultować się z lekarzem lub farmaceutą.
