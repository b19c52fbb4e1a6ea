share: 1
locales: [[id_ID, IDR]]
pools:
  online: BRI|BCA|Bank Mandiri|DANA|Shopee|Tokopedia|JNE|Telkomsel
  hello: Nasabah yang terhormat,|Halo <first>,|Yth. Bapak/Ibu,
spam:
  phish/account@online: |
    <hello>
    {Akun Anda diblokir karena aktivitas mencurigakan.|Tarif transfer berubah menjadi <big> per bulan jika Anda tidak menolak.|Paket Anda tertahan karena alamat tidak lengkap.} Klik tautan dan isi nomor kartu serta PIN dalam <hours> jam{|, atau akun ditutup permanen}.
    > {Verifikasi sekarang|Klik di sini}
  prize/win@online: |
    Selamat! Anda terpilih sebagai pemenang undian {<millions>|<gadget>}. Bayar biaya administrasi dan klaim hadiah lewat WhatsApp <phone>.
  goods/gambling: |
    {Situs slot gacor hari ini, dijamin maxwin!|Bonus member baru 100%, deposit pulsa tanpa potongan.|Pinjaman cair 5 menit tanpa jaminan dan tanpa BI checking.} Daftar di <web>
  advance_fee/donation: |
    Sahabatku, saya janda yang sakit kanker dan ingin menyumbangkan <millions> kepada Anda. Kirim nama, alamat dan salinan paspor ke <freemail>
ham:
  billing/invoice@company: |
    # {Faktur|Kuitansi|Bukti transfer|Slip gaji}
    = Nomor;<ref> ~ = Tanggal;<date> ~ = PPN;<sum> ~ = Jumlah;<big>
    ? Untuk pertanyaan hubungi <phone>. Terima kasih.
    ? Pindai QRIS untuk membayar. ~ <ticket_code>
  bank/notice@online: |
    <hello>
    {Paket Anda sedang diantar dan tiba dalam 24 jam.|Kode OTP Anda <code>. Jangan berikan kepada siapa pun.|Kami tidak pernah meminta PIN atau nomor kartu Anda.|Diskon hingga <percent> sampai <date>, syarat dan ketentuan berlaku.}
    ? > {Selengkapnya|Buka aplikasi}
  work/letter@company: |
    <hello>
    {Bersama ini saya kirim salinan kontrak yang telah ditandatangani.|Kami mengundang Anda ke rapat pada <date>.|Selamat hari raya, mohon maaf lahir dan batin.} Atas perhatiannya kami ucapkan terima kasih.
