share: 1
locales: [[cs_CZ, CZK]]
pools:
  online: Česká spořitelna|ČSOB|Česká pošta|Zásilkovna|Seznam|Komerční banka|Alza
  hello: Dobrý den,|Vážený zákazníku,|Vážená paní, vážený pane,
spam:
  phish/account@online: |
    <hello>
    {Váš účet byl zablokován kvůli podezřelé aktivitě.|Zásilku nelze doručit, chybí poplatek <price>.|Máte nárok na vrácení <sum>.|Vaše schránka je plná.} Klikněte na odkaz a ověřte své údaje do <hours> hodin{|, jinak bude účet zrušen}.
    > {Ověřit nyní|Klikněte zde}
  summons/cyber: |
    # Soudní předvolání
    Po kybernetické infiltraci jste stíhán za dětskou pornografii a exhibicionismus. Zašlete své odůvodnění e-mailem do <hours> hodin, jinak vydáme zatykač a spis předáme médiím.
  advance_fee/donation: |
    Drahý příteli, jsem nemocná vdova a chci vám darovat <millions>. Pošlete své jméno, adresu a kopii pasu na <freemail>
  extortion/webcam: |
    Naboural jsem se do vašeho zařízení a natočil vás na stránkách pro dospělé. Pošlete <sum> v bitcoinech na <wallet> do 48 hodin, jinak video rozešlu.
ham:
  billing/invoice@company: |
    # {Faktura - daňový doklad|Účtenka|Potvrzení objednávky}
    = Variabilní symbol;<code> ~ = Datum splatnosti;<date> ~ = DPH 21 %;<amount> ~ = Celkem k úhradě;<sum>
    ? S dotazy volejte <phone>. Děkujeme za nákup.
    ? QR platba ~ <payment_code>
  bank/notice@online: |
    <hello>
    {Zásilka je připravena k vyzvednutí do <date>.|Váš ověřovací kód je <code>. Nikomu ho nesdělujte.|Výpis z účtu: konečný zůstatek <sum>.|Pozor na podvody, heslo po vás nikdy nechceme.|Slevy až <percent> na vybrané zboží.}
    ? > {Více informací|Zobrazit detail}
  personal/letter: |
    <hello>
    {Posílám podepsanou smlouvu a prosím o potvrzení e-mailem.|Tady je video a fotky z dovolené.|Soud vás předvolává jako svědka na <date>, vezměte si občanský průkaz.|Zveme vás na schůzi, která se koná <date>.} {Zavolám vám do dvou hodin.|Pošlete mi prosím svou novou adresu.|S pozdravem <name>}
