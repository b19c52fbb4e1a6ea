# Pools for every language, and for both classes.
pools:
  security: Norton|Norton LifeLock|NortonLifeLock|McAfee|Geek Squad|Avast|Webroot|Kaspersky|Bitdefender|AVG|Malwarebytes|Windows Defender|<coined> Secure
  pay: PayPal|PayPal|PayPal|Venmo|Zelle|Stripe|Apple Pay|Cash App|Wise|Klarna|Square|QuickBooks
  shop: Amazon|Amazon|eBay|Walmart|Best Buy|Apple|Costco|Target|IKEA|Lidl|Temu|Decathlon|<coined>|<company>
  bank: Chase|Wells Fargo|Bank of America|HSBC|Barclays|Santander|Citibank|Capital One|American Express|NatWest|Standard Bank|Navy Federal|ING|<coined> Bank
  mail: Microsoft|Microsoft 365|Office 365|Outlook|Webmail|Gmail|Yahoo|Zimbra|cPanel|Roundcube|IONOS|AOL
  docs: DocuSign|DocuSign|SharePoint|OneDrive|Adobe|Adobe Acrobat Sign|Dropbox|WeTransfer|Google Drive|Box|ShareFile|Microsoft 365
  carrier: DHL|DHL Express|UPS|FedEx|USPS|Royal Mail|DPD|Evri|GLS|Canada Post|Australia Post
  exchange: Coinbase|Binance|Kraken|MetaMask|Trust Wallet|Ledger|Blockchain|Bitpanda|Gemini|<coined>X
  stream: Netflix|Spotify|Disney+|Amazon Prime|iCloud|Apple|Hulu|YouTube|Paramount+|Audible
  social: Facebook|Meta|Instagram|LinkedIn|WhatsApp|Google|Apple|Microsoft|TikTok
  telecom: AT&T|Verizon|Vodafone|T-Mobile|Orange|Xfinity|BT|O2|<coined> Mobile
  travel: Lufthansa|Air France|KLM|Delta|Ryanair|easyJet|Iberia|Emirates|Eurostar|FlixBus|Booking.com
  online: <mail>|<stream>|<social>|<pay>|<shop>
  finance: <bank>|<bank>|<pay>
  vendor: <security>|<pay>|<shop>|<company>
  firm: <company>|<company>|<coined>|<shop>
  coin: Bitcoin|Bitcoin|BTC|BTC|ETH|Ethereum|USDT|XRP|Solana
  gadget: iPhone {13|14|15|16} Pro{| Max}|MacBook {Air|Pro}|iPad Air|Samsung Galaxy S2<n>|PlayStation 5|Apple Watch|AirPods Pro|Dell XPS 1<n>|Dyson V1<d>|Sony Bravia 55"|Canon EOS R<n>|Nintendo Switch
  plan: Total Protection|360 Deluxe|Premium|Internet Security|Ultimate Plus|Total Tech|Antivirus Plus|Network Shield|Family|Pro|LiveSafe|Firewall Security
  device: Windows|iPhone|Android|Chrome, Windows 11|Safari, macOS|Firefox, Linux|iPad
  ip: 192.0.2.<nn>|198.51.100.<nn>|203.0.113.<nn>
  card: "{Visa|Mastercard|Amex} {****|xxxx-|...}<nnnn>"
  pill: Viagra|Cialis|Levitra|Xanax|Valium|Ambien|Soma|Phentermine|Tramadol|Meridia|Propecia|Kamagra|Ozempic|Viagra Soft|Cialis Soft
  medicine: Amoxicillin|Ibuprofen|Metformin|Ramipril|Atorvastatin|Omeprazol|Paracetamol|Sertralin|Sildenafil|Tramadol|Diazepam|Tadalafil
  dose: "{5|10|20|50|100|500} mg"
  luxury: Rolex|Cartier|Omega|Breitling|Louis Vuitton|Gucci|Patek Philippe|Chanel|Ray-Ban|Prada|TAG Heuer|Bvlgari
  software: Windows {XP Pro|Vista|7 Ultimate|11 Pro}|Office {2003|2007|2021} Pro|Adobe Photoshop CS<n>|Adobe Acrobat Pro|AutoCAD|CorelDRAW|Macromedia Studio|Adobe Creative Suite
  share: Apple|Siemens|Nestlé|Microsoft|ASML|Shell|Toyota|MSCI World ETF|S&P 500|<company>|<ticker>
  percent: "{10|15|20|25|30|40|50|60|70|80}%"
  change: "{+|-}<d>.<nn>%"
  penny: "{0|0|0|1}.<nn>"
  hours: 12|24|24|48|72
  tollfree: <phone>
  email: <user>@<word>.example|<user>@<word>.example|<freemail>
  freemail: <user>{|<nn>}@{gmail|gmail|yahoo|outlook|hotmail|aol|yandex|protonmail}.example
  contact: "{info|support|service|contact|office|billing}@$site"
  web: "{www.|www.|}<word>{|<nn>}.example"
  path: "{account|login|help|pay|track|view|secure|order|portal|docs|t|r}"
  own_url: https://{www.|www.|my.|}$site/<path>{|/<token>|?id=<token>}
  other_url: http{s|s|s|}://{<word>|<word>-<path>|<path>.<word>|<word><nnn>}.example/{<token>|<path>|<path>/<token>|<path>?u=<token>}
  file: "{Invoice|Scan|Document|Contract|Statement|Report|PO|Payment|Proposal|Remittance}{_|-| }<nnnn>.{pdf|pdf|xlsx|docx}"
  payment_code: "@ BCD ~ @ 002 ~ @ 1 ~ @ SCT ~ @ <ticker>XX<nn> ~ @ $brand ~ @ $iban ~ @ EUR<nnn>.<nn>|@ <link>"
  ticket_code: "@ <ref><token>|@ <token>|@ <link>"
  otp_code: "@ otpauth://totp/<user>?secret=<ticker><ticker><ticker><ticker>"
  imprint: _ $brand{,| -| ·} <address>|_ <phone> · <contact> · www.$site|_ © <year> $brand|_ www.$site
