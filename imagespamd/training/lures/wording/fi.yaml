share: 1
locales: [[fi_FI, EUR]]
pools:
  online: OP|Nordea|S-Pankki|Posti|OmaVero|Kela|Elisa
  hello: Hyvä asiakas,|Hei{| <first>}!
spam:
  phish/account@online: |
    <hello>
    {Tilisi on lukittu epäilyttävän toiminnan vuoksi.|Pakettisi odottaa <fee> tullimaksua.|Sinulle on <amount> veronpalautusta.|Postilaatikkosi on täynnä.} Napsauta linkkiä ja vahvista tietosi pankkitunnuksilla <hours> tunnin kuluessa{|, muuten tili suljetaan}.
    > {Vahvista nyt|Tunnistaudu tästä}
  prize/survey@shop: |
    Onnittelut! Sinut on valittu saamaan <gadget>. Vastaa kyselyyn ja maksa vain toimituskulut.
    > Lunasta palkinto
  advance_fee/inheritance: |
    Rakas ystävä, edesmennyt asiakkaani, jolla on sama sukunimi, jätti <millions> ilman perillisiä. Lähetä tietosi luottamuksellisesti osoitteeseen <freemail>
ham:
  billing/invoice@company: |
    # {Lasku|Kuitti|Tilausvahvistus}
    = Viitenumero;<code> ~ = Eräpäivä;<date> ~ = ALV;<price> ~ = Yhteensä;<amount>
    ? Maksuehto 14 päivää netto. Asiakaspalvelu <phone>.
  bank/notice@online: |
    <hello>
    {Pakettisi on noudettavissa <date> asti.|Koodisi on <code>. Älä kerro sitä kenellekään.|Tiliote: loppusaldo <sum>.|Emme koskaan kysy pankkitunnuksia sähköpostilla.|Ale jopa <percent> myymälöissä.|Liitteenä on allekirjoitettu sopimus, vastaamme 24 tunnin kuluessa.}
    ? > {Lue lisää|Näytä tiedot}
  personal/letter: |
    <hello>
    {Lähetän allekirjoitetun sopimuksen, vahvista vielä päivämäärä.|Rakas ystävä, tässä ovat lomakuvat.|Onnittelut valmistumisesta!|Vuosikokous pidetään <date>, esityslista on liitteenä.} {Soitan sinulle tunnin kuluttua.|Lähetä minulle uusi osoitteesi.|Ystävällisin terveisin <name>}
