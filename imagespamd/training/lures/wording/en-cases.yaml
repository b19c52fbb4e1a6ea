# English: short pages, where a few words decide, and legitimate pages closest to the classic adverts.
pools:
  business: |
    You can ring me or write to <freemail>.|We urgently need two more volunteers for Saturday, if at all possible.|The company raised $<nn> million from foreign and domestic investors.|All contractors must comply with the site rules and sign the risk assessment.
    Payment will be released upon delivery.|Our barrister has advised us to settle.|Please reconfirm numbers with the caterer one week before.|For the attention of the person in charge of accounts.|We are trading as usual during the building work.
  prose: |
    Press and hold the button for three seconds to unlock the door.|Validate your ticket before boarding.|Unclaimed items in lost property go to charity after a month.|Visiting hours are from two to eight.|The form asks for age, marital status and any tax deduction claimed.
    Physical activity lowers the risk of heart disease.|More than a million people attended, a real boost for the city.|VIP tickets include a tour and a drink.|Most smartphone owners say they want longer battery life.
  salad: |
    <prose*2>|<personal*2>|<word> <word> <word> <word>
spam:
  pharmacy/padded: |
    <pill> <fee> ~ <pill> <fee> ~ ? <pill> <fee>
    <pill_hook> <web>
    _ <salad>
  pharmacy/slogan: |
    # {Cheapest <pill> online|<pill> without a prescription|Need meds?|Never fail in bed again|Your trusted online drugstore|All the pills you need}
    {Up to 80% off|Lowest price guarantee|Order today, get bonus pills|Fast, cheap and private}{!|}
    <type_it>
  stock/padded: |
    {Symbol|Sym|Ticker|Stock}: $ticker ~ {Price|Last|Currently}: $<penny> ~ {Target|Projected|Long term}: $<n>.00
    <stock_hook*3>
    _ <salad>
  stock/newsletter: |
    # {Small cap report|The penny stock investor|Wall Street insider|OTC pick of the week}
    {We uncover the companies that are about to move before anyone else does.|Did you miss our last winner? Here is your second chance.|Energy and China are the hottest sectors around, and this tiny company has both.} <company> ({OTC|Pink Sheets}: $ticker) closed at $<penny>.
    <stock_hook*5>
    _ We are not registered advisers. We received <code> free trading shares for this mailing and intend to sell them. You could lose all your money.
  goods/replica_short: |
    # {Exquisite replicas|Prestige watches|Look rich for less}
    {Genuine-looking|Top quality|Swiss-made} <luxury> {replicas|copies} from <price>. {Buy two and save 15%.|The perfect gift at a tenth of the cost.}
    <type_it>
  goods/documents: |
    # {Passports, licences and IDs|Certificates without the exam}
    We supply registered {driving licences|language certificates|university degrees} for any country in 5 days, with no test. Discreet delivery. WhatsApp <phone>
  goods/seo: |
    # {First page of Google guaranteed|Attendee list for sale|Leads for your business}
    {We found errors on your website and can bring you thousands of visitors overnight.|Get <nn>,000 verified emails and phone numbers of decision makers.} Reply "yes" for the price list or "remove" to opt out. <freemail>
  adult/message: |
    {Hey sexy|Hi handsome|Hey you}, {remember me?|I just moved to <city>.|are you free tonight?} <date_hook*2>
    {<link>|Add me on {Snapchat|Telegram}: <user>|> Open my page}
  extortion/short: |
    {I know what you did.|Hello pervert.|Your secret is not safe.} <ex_video*2>
    <ex_pay>
  extortion/threat: |
    {Someone close to you has paid me to harm you, and I have followed you for a week.|I have proof that you are cheating and your partner will get it tomorrow.} I am giving you one chance.
    <ex_pay>
    <ex_rules*2>
  summons/copyright@company: |
    # {Notice of copyright infringement|Pre-trial notice}
    Our investigation shows that your page uses our client's work illegally. Download the evidence below and open it on your computer within <hours> hours, or we will sue for <big> without further warning.
    > Download evidence
  prize/wheel@shop: |
    # {Spin the wheel|Pick a box|You are today's lucky visitor}{!|}
    {You have <n> free tries.|Everyone wins.} <win_says> <win_hurry>
    <win_button>
ham:
  health/shop@firm: |
    # {Your local pharmacy|Winter health offers|Repeat prescriptions delivered}
    {Order your repeat prescription in the app and we will ask your GP to approve it.|Three for two on vitamins, cold remedies and pain relief.|Our pharmacists offer blood pressure checks and a weight management service.} Always read the label. A valid prescription is required for prescription-only medicines.
    ? <button>
    <imprint>
  health/study: |
    # {Table <n>. Adverse events|Formulary|Medication list|Clinical guideline}
    = Drug;Dose;Patients ~ = <medicine>;<dose>;<nnn> ~ = <medicine>;<dose>;<nnn> ~ = Placebo;-;<nnn>
    {Erectile dysfunction, insomnia and weight loss were reported in under <n>% of cases.|Generic substitution is preferred where available.|Controlled drugs need a signed prescription and are limited to 30 days.}
  market/chart: |
    $ticker <nnn>.<nn> <change>
    {Daily   MA(50)   MA(200)   RSI(14)   MACD|Bid <nn>.<nn>   Ask <nn>.<nn>   Volume <code>|Support <nnn>   Resistance <nnn>|Top gainers   Top losers   Most active}
    Jan Feb Mar Apr May Jun
    ? > {Buy|Sell|Add to watchlist}
  market/share_plan@company: |
    # {Employee share plan|Notice to shareholders|Fund factsheet}
    {<nnn> restricted stock units vested on <date> at <price>. Shares were sold to cover tax.|The rights issue closes on <date>. If you are in any doubt, consult your broker or an authorised adviser.|The fund invests in small companies and has returned <n>.<d>% a year over five years. Ongoing charge 0.<nn>%.}
    ? <button>
  market/crypto_tax@exchange: |
    # {Capital gains report|Transaction details|Payment request}
    = Hash;<token><token> ~ = To;<wallet> ~ = Amount;0.<nnnn> <coin> ~ = Network fee;<fee> ~ = Status;Confirmed
    ? Cost basis is calculated first in, first out. This report is not tax advice.
  personal/lottery: |
    # {Lotto results|Raffle ticket|Bet receipt|Bingo night}
    {Winning numbers for <date>: <nn> <nn> <nn> <nn> <nn>. No one matched all five, so the jackpot rolls over.|Ticket no. <nnnn>, <fee>. Drawn at the school fair on <date>. First prize a hamper.|Stake <fee>, <city> to win. Keep this slip.} {Players must be 18 or over. Please play responsibly.|}
  personal/classified: |
    # {For sale|To let|Wanted|Free to a good home}
    {Upright piano, recently tuned, buyer collects.|<gadget>, boxed, with receipt.|Double room near the station, bills included.|<luxury> watch, serviced last year, papers available.} {<amount> or near offer.|Viewing welcome.} <first>, {<phone>|<freemail>}
  newsletter/course@company: |
    # {Study with us|Online MBA open evening|Evening classes}
    {Our accredited bachelor's and master's degrees can be taken part time over three to six years.|Gain a diploma in accounting, assessed by coursework and exams.} Applications close on <date>. Scholarships are available.
    <button>
  newsletter/software@security: |
    # {What's new in version <nn>|Your monthly security report|Product datasheet}
    {This month we blocked <nn> risky sites and scanned <code> files. All your devices are protected.|Faster scans, a redesigned dashboard and support for passkeys.|Central management for up to <nnn> endpoints, with ransomware rollback.}
    <button>
    ? <foot>
  security/data_request@social: |
    # {Your post was removed|Your data is ready|Account deleted}
    {We removed a post because it goes against our guidelines. Your account is not restricted. You can see the decision in the app under Support.|The copy of your information that you requested on <date> is in Settings for four days.|As you asked, your account will be permanently deleted on <date>. Signing in before then cancels the request.}
    ? <button>
  security/fraud_letter@bank: |
    # {About your fraud claim|We've sent you a new card}
    <hello>
    Thank you for telling us about the unauthorized transactions on your account. We have cancelled the card ending <nnnn> and refunded <amount>. You will need to give the new card details to any company that bills you regularly. <never_ask*2>
    <bye>
