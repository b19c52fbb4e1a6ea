# English: prizes, crypto and the classic adverts, and real marketing, markets and medicine.
pools:
  aware: |
    Criminals pose as banks, delivery firms and the police to make you act in a hurry.|Check the sender's address and hover over links before you click.
    Be wary of messages that threaten to close your account or promise a refund.|Fake invoices often list a phone number to "cancel" a purchase you never made. Do not call it.
    No genuine organisation will ask you to pay in gift cards or cryptocurrency.|You cannot win a lottery that you did not enter.
    Scammers now put QR codes in emails to get round filters. Treat them like any other link.|If an investment sounds too good to be true, it probably is.
    Use a different password for each account and turn on two-step verification.|Never give a caller remote access to your computer.
    Emails claiming to have webcam footage of you are a bluff. Don't pay and don't reply.|Confirm any change of bank details by phone, using a number you already know.
    Medicines sold online without a prescription may be counterfeit and dangerous.|The police never send a summons by email.
  reward: <gadget>|{$100|$500|$750|$1000} gift card|{Makita|DeWalt|Milwaukee} {drill|tool set}|{Yeti cooler|Ninja air fryer|Le Creuset set|Oral-B iO toothbrush|car emergency kit|Stanley tumbler|Tupperware set|Medicare kit|mystery box|KitchenAid mixer}
  win_head: |
    # {Congratulations|CONGRATULATIONS|You have been selected|You're our winner|You've been chosen|We have a surprise for you|Your reward is waiting|Answer & Win|Dear $brand shopper|Second attempt}{!|!!|!!!}
  win_says: |
    You {have been|were} {selected|chosen|randomly picked} to {receive|get|claim} a {brand new|FREE|free} $reward{!|.}
    You{'ve| have} won {a|a brand new} $reward{!| in our loyalty program!}|Your {email|name} {came up|was drawn} for a $reward.
    {Take|Complete|Answer} {a|our} {short|30-second|quick} survey about {your experience with |}$brand {and|to} {get|claim|receive} {a|your} $reward{!|.}
    You are one of {10|100} lucky {customers|visitors} who can {test and keep|get} a $reward.|Your unclaimed $reward is ready to ship, we only need your confirmation.
  win_hurry: |
    {Hurry, only|Only} <n> {left in stock|prizes remaining}!|{This offer|Your reward} expires {today|in <n> minutes|at midnight}.
    {Just pay|You only cover} <fee> {for |}shipping.|Confirm your details {now|before we give it to someone else}.|It only takes a minute to receive this fantastic prize.
  win_button: "> {Claim|Get|Confirm} {Reward|your prize|it now|my gift|NOW}|> {Start Survey|GET STARTED|Spin now|Click here to claim}"
  optout: |
    _ If you no longer wish to receive these emails, {unsubscribe here|click here} or write to <address>|<foot>|_ {Unsubscribe|Manage preferences} · View in browser
  coin_hook: |
    No experience {needed|required}.|Withdraw {instantly|any time} to your card or wallet.|{100%|Totally} risk free, profits guaranteed.|Only <nn> places left{| in your country}!
    Start with just {$250|€250|$100}.|The banks don't want you to know this.|Join <nnn>,000 people who already quit their jobs.|Message {our manager|me} on {Telegram|WhatsApp} <phone>.
  pill_hook: |
    No prescription {needed|required}{!|.}|{Discreet|Anonymous} packaging and {fast|free} worldwide {shipping|delivery}.|Save up to {70|80|85|90}%{!| on your meds!}
    {4|10|20} FREE {bonus |}pills with every order!|FDA approved {generics|meds}, lowest prices on the net.|No doctor visits, no embarrassment.|100% satisfaction guaranteed or your money back.
    Be ready in 15 minutes and last up to 36 hours.|We accept Visa, Mastercard and e-check.|Why pay more at your local drugstore?
  type_it: |
    {Do not click, just type|Don't click! Type} <web> in {your browser|the address bar}|{Visit|Order at|Go to} <web>|> {Order now|Click here|Enter here|Visit our store}
  stock_hook: |
    This one is {going to explode|ready to run|set to skyrocket|about to take off}{!|!!!}|{Huge|Big|Massive} {news|PR campaign} {expected|is underway|coming} this week.
    {Get in|Buy} {now|early|before the crowd}{!|, don't miss the boat!}|{Put|Add} $ticker {on|to} your radar {now|today}.|Watch {it|$ticker} trade {on Monday|tomorrow|like crazy}!
    Our last pick {gained|was up} <nnn>% in <n> days.|Insiders are {loading up|accumulating} and volume is through the roof.|Call your broker first thing in the morning!
    This undervalued gem is still unknown to Wall Street.|Trade smart and win big!|At this price it is a steal. You could {double|triple} your money.|The shorts are about to get squeezed.
  date_hook: |
    {I'm|I am} {lonely|bored|home alone} tonight and looking for {some fun|a real man|a discreet friend}.|No strings attached{|, no credit card needed}.|{See|Check out|Unlock} my private {photos|pics|videos}.
    {Hot|Sexy|Lonely|Naughty} {singles|women|wives|girls} in {your area|<city>} {want to meet you|are waiting}{!|.}|Free {sign-up|registration}, 100% discreet. 18+ only.|My husband is away this week.|Join me live on cam.
  sale_says: |
    {Save|Get|Take|Enjoy} {up to |}<percent> off {selected lines|everything|your next order|new season styles|outdoor furniture|all books|laptops and tablets}{| this weekend| until <date>}.
    Free {delivery|shipping} on orders over <price>.|Use code <ticker><nn> at checkout.|{New arrivals|Our autumn collection|This week's offers} {just landed|now in store and online}.
    Members earn double points {this week|on every purchase}.|Buy one, get one {free|half price}.|Hurry, offer ends {Sunday|at midnight}!|$gadget now from <amount>.|Click and collect in as little as an hour.
  sale_terms: |
    _ {Valid until <date> in participating stores.|Cannot be combined with other offers.|Excludes gift cards and sale items.|While stocks last. T&Cs apply.} {Unsubscribe|}|<optout>
spam:
  prize/survey@shop: |
    <win_head>
    <win_says>
    ? <win_hurry*2>
    <win_button>
    ? <optout>
  prize/banner@firm: |
    {<win_head>|# {Win a|Claim your|FREE} $reward}
    <win_says>
    <win_button>
  prize/points@telecom: |
    # {Your points expire today|Loyalty reward|Customer appreciation gift}
    {Your <nnnn> reward points are about to expire.|Thanks for paying your bill, here is a little gift for you.} <win_says> <win_hurry>
    <win_button>
  prize/pending@shop: |
    <win_head>
    = Winner;$email ~ = Prize;$reward ~ = Status;{Awaiting confirmation|Unclaimed} ~ = Price;0.00
    <win_hurry*2>
    <win_button>
    ? <optout>
  prize/payout: |
    # {You received a direct deposit|Payout verification|Your settlement check is waiting|Unclaimed money in your name}{|!}
    {<sum> has been reserved for you.|Balance: <sum>. Status: pending.} {Confirm your info to receive it|Tell us where to send it} before it expires tonight.
    <win_button>
  crypto/giveaway@exchange: |
    # {Biggest|Official|Special} {<nnnn> $coin|crypto} giveaway{|!}
    {To speed up the adoption of cryptocurrency|To celebrate our anniversary|To thank our community}, {we are|Elon Musk is|Tesla is} giving away <nnnn> $coin. Send {from 0.1 to 20|any amount of} $coin to the address below and {get twice as much back|we will send back double} {immediately|within minutes}.
    <wallet>
    ? You can only take part once. Hurry!
    ? @ <link>
  crypto/airdrop@exchange: |
    # {Airdrop is live|Claim your tokens|You are eligible|Exclusive NFT mint}{|!}
    Your wallet {qualifies for|has been allocated} <nnnn> {$ticker tokens|USDT}{| worth <sum>}. Connect your wallet to claim {before the snapshot ends|within <hours> hours}. {Unclaimed tokens will be burned.|First come, first served.}
    > {Claim airdrop|Connect wallet}
  crypto/wallet@exchange: |
    <ph_head>
    {Your wallet has not been verified under the new KYC rules.|A security breach has put your assets at risk.|All wallets must be migrated after the network upgrade.} {Enter your {12|24}-word recovery phrase to secure your funds.|<ph_click> to synchronize your wallet.} {Unverified wallets will be frozen and the assets lost.|<ph_threat>}
    {> {Verify|Update|Restore} wallet|@ <link>}
    ? <foot>
  crypto/mining: |
    # {Your balance will be blocked|Bitcoin mining payout|Withdraw your funds|You have a new transfer}{|!}
    ? {Hello|Welcome back}, user-<code>!
    {You registered on our automatic cloud mining platform 364 days ago by linking your devices by IP address.|While you were away, your device kept collecting bitcoin.|A transfer was made to your account and you have not picked it up.} {Your balance is|You have earned} {<d>.<nnnn> BTC (<sum>)|<sum>}.
    {Your account will be deleted for inactivity in 24 hours.|Order the payout today, or the money returns to the system.|Go to your personal account to withdraw.}
    > {Get money|Withdraw now|Continue|Collect bonus}
  crypto/casino: |
    # {<coined> Casino|Crypto casino launch|Exclusive bonus|Free money for everyone}
    {I am giving away|Every new user gets} <round> {to everyone who registers|as a welcome bonus}! Go to <web>, enter promo code <ticker> and {withdraw the bonus immediately|cash out at once}. {This post will be deleted in an hour.|No deposit needed.}
    ? {Withdrawal success! <round> USDT has been sent to your wallet.|<coin_hook>}
  crypto/invest: |
    # {Earn <round> a day from home|The $coin loophole|AI trading makes ordinary people rich|Passive income on autopilot|Special report}
    {Our automated trading {robot|platform} wins <nn>% of its trades.|A TV star let the secret slip live on air and the bank tried to stop the broadcast.|<name> from <city> turned <price> into <sum> in one week.|Invest <round> and receive <sum> in 7 days.}
    <coin_hook*3>
    ? = Starter;<n>% daily ~ = Gold;<nn>% after 48 hours ~ = VIP;<nnn>% weekly
    > {Start earning|Register now|Reserve my place}
  crypto/recovery: |
    # {Lost money to a crypto scam?|Funds recovery notice|Blockchain refund department}
    {We have traced|Our investigators found} <sum> in a frozen wallet registered in your name. To release it, {pay the liquidity fee of <amount>|contact your recovery agent at <freemail>}. <coin_hook>
  pharmacy/prices: |
    # {Canadian Pharmacy|Online Pharmacy|Cheap meds|ED pills|Best prices on the net|US Drugstore|Pharmacy Express}
    = <pill>;{only |from |}<fee>{| per pill} ~ = <pill>;<fee> ~ = <pill>;<fee> ~ ? = <pill> <dose>;<nn> pills <price> ~ ? = <pill>;<fee>
    ? <pill_hook*3>
    <type_it>
  pharmacy/pitch: |
    # {Generic|Cheapest|Buy} <pill> {and <pill>|online}
    <pill_hook*4>
    <type_it>
  pharmacy/enhance: |
    # {Be a real man|Size does matter|Surprise her tonight|Get your confidence back}{|!}
    {Gain up to 3 inches with our all natural herbal formula.|Stronger erections, more stamina and no side effects.|Doctor approved male enhancement that works at any age.} <pill_hook*2>
    <type_it>
  pharmacy/miracle: |
    # {Lose <nn> pounds in a month|Melt belly fat overnight|Doctors are stunned|Reverse diabetes at home|Silence ringing ears}{|!}
    {This one weird bedtime trick|Our {keto gummies|Hoodia patch|CBD formula}|This ancient ritual} works {without diet or exercise|in just 7 seconds a day}. {Big Pharma wants this video taken down.|As seen on TV.|Claim your free trial bottle while supplies last.}
    {<type_it>|> {Rush my order|Watch the video}}
  stock/alert: |
    # {Hot stock alert|Investor alert|Attention day traders|Breaking news|Strong buy|The next big winner}{!|!!!|}
    = Company;<company> ~ = {Symbol|Ticker};$ticker{|.PK|.OB} ~ = {Current price|Price|Now};$<penny> ~ = {5-day target|Short term target|Expected};$<n>.<nn> ~ ? = Rating;{Strong Buy|10/10|Aggressive buy}
    <stock_hook*4>
    ? _ This report contains forward looking statements. We have been paid <sum> by a third party and may sell our shares at any time. Penny stocks are highly speculative.
  stock/story: |
    # $ticker {is on the move|is about to blow|up <nn>% on Friday}{!|!!!}
    <company> ($ticker), trading at just $<penny>, {has announced|is about to release news of} {a major oil discovery|a merger with a Chinese partner|drilling results at its gold property|a breakthrough cancer treatment|a multi-million dollar contract}.
    <stock_hook*4>
  stock/group: |
    # {Free stock picks every day|Join our VIP trading group}
    Professor <last> shares {three winning stocks|insider signals} daily, with returns of <nnn>% a month. <stock_hook> Add our assistant on WhatsApp and reply "<nnn>" to join for free.
    ? @ <link>
  adult/dating: |
    # {$woman, <n> miles away, sent you a message|You have <n> new matches|Meet someone tonight|Adult dating|Want to hook up?}
    <date_hook*3>
    > {View my profile|See photos|Chat now|I am 18+|Meet her}
    ? <optout>
  adult/escort: |
    # {VIP escorts|Elite companions|Sensual massage|Call girls} {in <city>|24/7}
    {Young, beautiful models|New girls every week|Independent and discreet}, {incall and outcall|hotel and home visits}. {Real photos, full service.|Pay cash on arrival.}
    {WhatsApp|Telegram|Call} <phone>
  adult/bride: |
    {Hello my dear|Hi stranger|Hello, my new friend}!
    My name is $woman, I am {26|29|31|34} years old. {I found your address at a dating agency.|I saw your profile and liked you very much.} I am {a kind and tender girl|single and without children}, and I look for {serious relations|my second half}. Write me at <freemail> and I will send you more my photos.
  goods/replica: |
    # {Replica watches|Luxury for less|Designer outlet 90% off|Perfect Swiss replicas}
    {<luxury>, <luxury>, <luxury> and more.|Why pay thousands for a <luxury>?} {Nobody will tell the difference.|AAA+ quality, 1:1 copies with all the markings.|Impress your friends for a fraction of the price.}
    ? = <luxury>;<price> ~ = <luxury>;<amount>
    <type_it>
  goods/software: |
    # {Cheap OEM software|Download instantly|Software at 90% off}
    = <software>;{retail <amount>|was <amount>};{our price|only} <price> ~ = <software>;<amount>;<price> ~ ? = <software>;<amount>;<price>
    {No box, no CD, no manual: you pay only for the software.|Full versions, pre-activated, lifetime keys.}
    <type_it>
  goods/diploma: |
    # {Get your degree in 2 weeks|University diplomas|A genuine college degree}
    {Bachelors, Masters, MBA and PhD|Diplomas from prestigious non-accredited universities} based on your life experience. No tests, no classes, no books. {No one is turned down.|Confidentiality assured.}
    Call {24 hours a day|now} <phone>
  goods/gambling: |
    # {<nnn> free spins|<nnn>% welcome bonus|Jackpot waiting|VIP casino invitation}{|!}
    {Play slots, poker and roulette and win real money.|Your account has been credited with <round> in free chips.} {No deposit required.|Instant payouts, US players welcome.|No ID checks.}
    {<type_it>|> {Play now|Claim my spins}}
  goods/lists: |
    # {Bulk email service|<nn> million fresh addresses|IPTV with 20,000 channels|Cheap cigarettes, tax free|Buy followers}
    {Lowest price guaranteed, instant delivery.|Anonymous payment, no questions asked.} Contact {Telegram|Skype|WhatsApp} {<user>|<phone>}
    ? <type_it>
ham:
  newsletter/sale@firm: |
    # {Summer sale|Black Friday|Weekend deals|Just for you|Last chance|New in|Mid-season sale|Happy birthday, <first>}{|!}
    <sale_says*3>
    ? = <item>;<price> ~ = <item>;<price>
    > {Shop now|See offers|Discover more|Find a store}
    ? <sale_terms>
  newsletter/banner@firm: |
    {<sale_says>|# {<percent> off|Free shipping|Sale now on|The new <gadget>|Gifts for everyone|Back to school}}
    > {Shop now|Learn more|Explore|Shop the sale|Buy now|Pre-order}
  newsletter/one_line@online: |
    {Work better together.|Your year in review is here.|See what's new this month.|Take us with you wherever you go.|Welcome aboard!|Thanks for subscribing.|New episodes every Friday.|Tips to get the most from your plan.|Join us live on <date>.|Our annual report is out.|Simple, secure, yours.}
    ? > {Learn more|Read the blog|Get the app|Watch now|Get started|Register|Read more|Download the guide}
  newsletter/logo@vendor: |
    {# $brand|www.$site|{Since|Est.} <year>|{Follow us on|Find us on} <social>|Download on the App Store|Certified partner|Powered by <docs>|Secure payments by <pay>}
  newsletter/draw@firm: |
    # {Enter our prize draw|Win a weekend for two|Photo competition|Tell us how we did}
    {Spend <price> in store this month|Share your best holiday photo|Fill in the survey on your receipt} for a chance to win {a <round> voucher|a <gadget>|a hamper}. {Entries close on <date>.|The winner will be drawn on <date> and announced on our website.}
    ? > {Enter now|Give feedback}
    _ No purchase necessary. Open to residents aged 18 or over. Promoter: $brand, <address>. Full rules at www.$site
  newsletter/voucher@shop: |
    # {Gift card|Your voucher|Loyalty statement}
    {<first> sent you a gift. Enjoy!|You have <nnnn> points, worth <price>.|Thanks for your return, here is your store credit.}
    = Value;<price> ~ = Code;<ref> ~ = Valid until;<date>
    Show this at the till or enter the code at checkout.
    ? <ticket_code>
    ? <button>
  newsletter/jeweller@firm: |
    # {The watch collection|Authorised dealer|Auction highlights|Software licensing quote}
    {Discover the new <luxury> models at our <city> showroom. Every piece comes with its papers and a five-year warranty.|Lot <nnn>: <luxury>, steel, circa <year>. Estimate <sum>.|<software>, <nn> seats, volume licence, <amount> each. Quote valid for 30 days.}
    <imprint>
    ? <button>
  market/quote: |
    # <share> {<nnn>.<nn>|stock price} <change>
    ? 1D 5D 1M 6M YTD 1Y 5Y Max
    = Open;<nnn>.<nn>;Mkt cap;<nn>.<d>B ~ = High;<nnn>.<nn>;P/E ratio;<nn>.<d> ~ = Low;<nnn>.<nn>;Div yield;<d>.<nn>% ~ ? = Volume;<nn>M;52-wk high;<nnn>.<nn>
    ? _ Quotes delayed by 15 minutes.
    ? <button>
  market/research@bank: |
    # {Equity research|Morning note|Market outlook|Earnings review}: <share>
    = Rating;{Buy|Hold|Neutral|Overweight|Sell} ~ = Price target;<amount> ~ = EPS estimate;<n>.<nn>
    {Third-quarter revenue rose <n>%, slightly ahead of consensus, while margins narrowed on input costs.|Stocks closed lower as Treasury yields climbed after the inflation report.|Management reiterated full-year guidance and announced a buyback.} {Our target is based on a DCF with a <n>% discount rate.|Key risks are currency moves and weaker demand.}
    _ Past performance is not a guide to future returns. See the analyst certification and important disclosures.
    ? <button>
  market/portfolio@bank: |
    # {Portfolio valuation|Contract note|Dividend advice|Pension statement}
    = Holding;Units;Value;Change ~ = <share>;<nnn>;<sum>;<change> ~ = <share>;<nn>;<sum>;<change> ~ = Cash;-;<amount>;-
    ? The value of investments can fall as well as rise. Settlement date <date>.
    ? <button>
  market/exchange@exchange: |
    # {Monthly statement|Assets|Markets|Transaction history|Receive $coin}
    = <coin>;0.<nnnn>;<amount>;<change> ~ = <coin>;<n>.<nn>;<sum>;<change> ~ ? = Staking rewards;0.00<nn>;<fee>;-
    ? {Deposit   Withdraw   Convert|Only send $coin on this network to your deposit address <wallet>|Never share your recovery phrase. Support will not ask for it.}
    ? <button>
  health/prescription: |
    # {Prescription|<last> Pharmacy|Repeat medication|Dispensing label}
    Patient: $name   DOB <date>
    = <medicine> <dose>;{28|30|56} tablets;<price> ~ ? = <medicine> <dose>;<nn> capsules;<price>
    {Take one tablet {daily|twice a day with food|as needed}.|Do not exceed the stated dose.} {Refills: <d>.|Keep out of the reach of children.|May cause drowsiness.} Prescriber: Dr <last>
    ? {Rx <ref>. Insurance paid <price>, your copay <fee>.|Your prescription is ready to collect. Questions? Ask your pharmacist on <phone>.}
  health/leaflet: |
    # {<medicine> <dose>: information for the patient|Flu jabs now available|Your appointment|Lab results}
    {Read this leaflet carefully before you start taking this medicine. It has been prescribed for you only. Common side effects include headache, nausea and dizziness. Tell your doctor if you take nitrates or blood thinners.|Walk in or book with our pharmacist. Free for over-65s. This month, <percent> off vitamins and hay fever relief.|You are booked with Dr <last> on <date> at <time>. If you cannot attend, please call <phone> at least 24 hours before to cancel.|Haemoglobin 1<n>.<d> g/dL, cholesterol <n>.<d> mmol/L, glucose within the reference range.}
  personal/spa@company: |
    # {Spa day for two|Speed dating evening|Valentine's dinner|New lingerie collection|Sports massage clinic}
    {Treat someone special this February.|Meet new people in a relaxed setting, ages 30 to 45.|Qualified therapists, open Tuesday to Saturday.|Free fitting in all stores.} From <price>. Book on <phone> or at www.$site
    ? <button>
