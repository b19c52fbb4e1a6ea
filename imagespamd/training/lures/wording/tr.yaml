share: 1
locales: [[tr_TR, TRY]]
pools:
  online: Ziraat Bankası|Garanti BBVA|İş Bankası|e-Devlet|PTT|Trendyol|Turkcell
  hello: Sayın müşterimiz,|Merhaba <first>,|Değerli kullanıcımız,
spam:
  phish/account@online: |
    <hello>
    {Hesabınız şüpheli işlem nedeniyle askıya alındı.|Kargonuz eksik adres nedeniyle teslim edilemedi.|<sum> aidat iadeniz bekliyor.|Posta kutunuz doldu.} <hours> saat içinde bağlantıya tıklayıp bilgilerinizi doğrulayın{|, aksi halde hesabınız kapatılacaktır}.
    > {Hemen doğrula|Buraya tıklayın}
  goods/gambling: |
    {<nnn> TL deneme bonusu|Yatırımsız <nnn> freespin}! Canlı casino ve bahis, anında çekim. Güncel giriş <web>
  prize/win@online: |
    Tebrikler! <gadget> kazandınız. Ödülünüzü almak için kart bilgilerinizi hemen girin. <link>
  advance_fee/inheritance: |
    Sevgili dostum, sizinle aynı soyadını taşıyan merhum müvekkilim varissiz <millions> bıraktı. Sizi yakını olarak göstermek istiyorum. Bilgilerinizi gizlice <freemail> adresine gönderin.
ham:
  billing/invoice@company: |
    # {e-Arşiv Fatura|Dekont|Sipariş özeti}
    = Belge no;<ref> ~ = Tarih;<date> ~ = KDV;<price> ~ = Ödenecek tutar;<amount>
    ? Sorularınız için <phone>. Bizi tercih ettiğiniz için teşekkür ederiz.
    ? <ticket_code>
  bank/notice@online: |
    <hello>
    {Doğrulama kodunuz <code>. Kimseyle paylaşmayın.|Kargonuz <date> tarihinde teslim edilecektir.|Hesap özetiniz: dönem borcu <sum>, son ödeme <date>.|Dolandırıcılara dikkat: şifrenizi asla istemeyiz.|Seçili ürünlerde <percent> indirim mağazalarımızda.}
    ? > {Ayrıntılar|Daha fazla bilgi}
  personal/letter: |
    <hello>
    {İmzalı sözleşmeyi ekte gönderiyorum, lütfen tarihi onaylayın.|Sevgili dostum, tatil fotoğrafları burada.|Tebrikler, sınavı kazandınız!|Genel kurul <date> tarihinde yapılacaktır.} {İki saat içinde sizi ararım.|Yeni adres bilgilerinizi iletir misiniz?|Saygılarımla, <name>}
