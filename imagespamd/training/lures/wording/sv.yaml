share: 1
locales: [[sv_SE, SEK]]
pools:
  online: Swedbank|Nordea|PostNord|Skatteverket|Telia|BankID|ICA|Klarna
  hello: Hej{| <first>}!|Bästa kund,|Kära kund,
spam:
  phish/account@online: |
    <hello>
    {Ditt konto har spärrats på grund av ovanlig aktivitet.|Ditt paket väntar på en obetald avgift om <price>.|Du har en återbetalning på <sum> att hämta.|Din brevlåda är full.} Klicka på länken och bekräfta dina uppgifter inom <hours> timmar{|, annars avslutas kontot}.
    > {Verifiera nu|Klicka här}
  callback/order@shop: |
    Tack för din beställning av <gadget>. <sum> dras från ditt konto. Om du inte har gjort köpet, ring omedelbart <phone> för att spärra det.
  prize/survey@online: |
    Grattis! Du har blivit utvald att få en <gadget>. Svara på enkäten och betala bara frakten.
    > Hämta din vinst
  advance_fee/inheritance: |
    Käre vän, min avlidne klient med samma efternamn som du efterlämnade <millions> utan arvingar. Det är helt riskfritt. Skicka dina uppgifter till <freemail>
ham:
  billing/invoice@company: |
    # {Faktura|Kvitto|Orderbekräftelse}
    = Förfallodatum;<date> ~ = OCR-nummer;<code><nn> ~ = Moms 25 %;<amount> ~ = Att betala;<sum>
    ? Betalningsvillkor 30 dagar. Godkänd för F-skatt. Frågor? Ring kundtjänst på <phone>.
    ? <payment_code>
  bank/notice@online: |
    <hello>
    {Ditt paket finns hos ombudet till <date>. Ta med legitimation.|Din kod är <code>. Lämna aldrig ut den.|Vi ändrar våra villkor den <date>. Du behöver inte göra något.|Rea! Upp till <percent> på utvalda varor.|Här är din biljett. Visa den vid ingången.}
    ? > {Läs mer|Mina sidor}
  personal/letter: |
    <hello>
    {Jag skickar det påskrivna avtalet och ber dig bekräfta datumet.|Här är bilderna från semestern, käre vän.|Grattis på födelsedagen!|Du kallas till årsmöte den <date>, dagordningen bifogas.} {Jag ringer om ett par timmar.|Skicka gärna dina nya uppgifter.|Med vänliga hälsningar <name>}
