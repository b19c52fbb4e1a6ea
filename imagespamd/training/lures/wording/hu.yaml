share: 1
locales: [[hu_HU, HUF]]
pools:
  online: OTP Bank|MBH Bank|Magyar Posta|Foxpost|NAV|Telekom|MVM
  hello: Tisztelt Ügyfelünk!|Kedves <first>!|Jó napot!
spam:
  phish/account@online: |
    <hello>
    {Fiókját gyanús tevékenység miatt felfüggesztettük.|Csomagját hiányos cím miatt nem tudtuk kézbesíteni.|Ön <sum> adó-visszatérítésre jogosult.|Postafiókja megtelt.} Kattintson a linkre, és erősítse meg adatait <hours> órán belül{|, különben fiókját töröljük}.
    > {Megerősítés most|Kattintson ide}
  summons/cyber: |
    # Bírósági idézés
    Számítógépes lefoglalást követően Ön ellen gyermekpornográfia és exhibicionizmus miatt eljárás indult. Küldje el indoklását e-mailben <hours> órán belül, különben elfogatóparancsot adunk ki.
  advance_fee/donation: |
    Kedves barátom, {beteg özvegy vagyok, és Önnek adományozok|elhunyt ügyfelem örökös nélkül hagyott hátra} <millions> összeget. Küldje el nevét, címét és útlevele másolatát ide: <freemail>
ham:
  billing/invoice@company: |
    # {Számla|Nyugta|Rendelés visszaigazolása}
    = Sorszám;<ref> ~ = Fizetési határidő;<date> ~ = ÁFA 27%;<amount> ~ = Fizetendő;<sum>
    ? Kérdés esetén hívja ügyfélszolgálatunkat: <phone>
  bank/notice@online: |
    <hello>
    {Csomagját 24 órán belül kézbesítjük.|Az Ön kódja <code>. Ne adja meg senkinek.|Számlakivonat: záró egyenleg <sum>.|E-mailben soha nem kérjük el adatait.|Akár <percent> kedvezmény üzleteinkben.|Mellékelten küldöm az aláírt szerződés másolatát.}
    ? > {Tudjon meg többet|Részletek}
  personal/letter: |
    <hello>
    {Küldöm a jegyzőkönyvet, kérem, erősítse meg az időpontot.|Kedves barátom, itt vannak a nyaralás képei.|A bíróság tanúként idézi Önt, hozza magával igazolványát.|A közgyűlés időpontja <date>.} {Két órán belül felhívom.|Küldje el az új címét.|Üdvözlettel: <name>}
