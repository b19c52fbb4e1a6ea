correspondence: true
pools:
  bye: Z poważaniem, <name>|Pozdrawiam|Zespół $brand
  button: "> {Dowiedz się więcej|Zobacz szczegóły|Umów wizytę|Otwórz aplikację}"
  slogan: Dobrze, że jesteś.|Wesołych Świąt!|Prosto i wygodnie.|Nowy katalog już dostępny.
  personal: Jestem na miejscu, zadzwonię za dwie godziny.|Tu masz film z wesela dla znajomych.|Wyślij mi jeszcze raz ten link.|Gratulacje z okazji obrony!|Drogi przyjacielu, dziękuję za list.|Chcę dziś zostać w domu.
  business: W załączeniu przesyłam podpisaną umowę.|Proszę o potwierdzenie terminu e-mailem.|Wniosek został rozpatrzony pozytywnie.|Prosimy o wyjaśnienia w ciągu 7 dni.|Mój klient akceptuje ofertę.|Przepraszamy za opóźnienie.
  service: Twoja paczka została doręczona.|Odpowiadamy w ciągu 24 godzin.|Zwrot jest już na Twoim koncie.|Twoje dane przetwarzamy zgodnie z RODO.|Subskrypcja została odnowiona, możesz ją wyłączyć w ustawieniach.|Dziękujemy za dokonanie płatności.
  prose: Jutro możliwe są przelotne opady.|Rada miasta przyjęła budżet.|Policja szuka świadków wypadku.|Przed czyszczeniem wyłącz urządzenie.|Zysk spółki wzrósł o <n>%.
