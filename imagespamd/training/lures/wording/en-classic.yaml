# English: the picture spam of 2005 to 2008, for shares, pills and goods.
pools:
  pump_head: |
    INVESTOR ALERT!|HOT STOCK ALERT|ATTENTION ALL DAY TRADERS AND INVESTORS|THIS ONE IS GOING TO EXPLODE!|WATCH $ticker TRADE ON {MONDAY|TUESDAY|WEDNESDAY|THURSDAY|FRIDAY}!|Breaking news on $ticker|Our pick of the week|BULL REPORT|Small Cap Insider|$ticker IS ON FIRE|Get $ticker first thing tomorrow|The next big mover|Undervalued gem|TRADE ALERT <date>|Urgent buy recommendation|Emerging equity spotlight|HERE WE GO AGAIN!|Microcap momentum play
  pump_symbol: "{Symbol|SYMBOL|Sym|Ticker|Stock|Lookup|Trade as|OTC|Sym8ol}: $ticker{|.PK|.OB| (Pink Sheets)}"
  pump_price: "{Price|Current price|Currently|Last|Friday close|Now|Trading at|Opening}: {$|}<penny>{| (UP <nn>%)}"
  pump_target: "{5-day target|5 Day Expected|Target|Short term target|Long term target|Projected|3-day est|Expected}: {$|}<n>.<nn>"
  pump_rating: "{Rating|Recommendation|Status|Market|Rec}: {STRONG BUY|Aggressive Buy|10/10|Very bullish|MAX|Buy and hold}"
  pump_shout: |
    Add it to your radar now!|Put $ticker on your watch list and watch it like a hawk.|Huge PR campaign starts this weekend.|Get in before the news hits the street.|Don't say we didn't tell you.|Our last pick tripled in four days.|Volume is through the roof!|The shorts are about to get squeezed.|Call your broker now!|This is a real company with real revenues.|Ride this rocket to the top.|You know what happens when the word gets out.|At these levels it's a steal.|Tight float, so any buying sends it flying.|Insiders are loading up.|Big announcement expected after the bell.|Gains of 300-500% are possible.|Don't sit on the sidelines and kick yourself later.|Go read the news and get in early.|It's only just begun to climb.|Smart money is already accumulating.|Double or triple your investment this week.|Wall Street hasn't found this one yet.|Ready for a major breakout!|Do your research, then grab it at the open.|We called it, and it's not done yet.|Another winner for our members.|The sleeping giant has woken.|Timing is everything, act fast and profit.|Is this the next ten bagger? You decide.|Massive promotion underway, expect heavy trading.|Pennies today, dollars tomorrow.
  pump_release: |
    $brand has signed a letter of intent to acquire a {Chinese biodiesel plant|uranium claim|Texas oil lease|gold property}.|Initial drilling suggests reserves worth hundreds of millions.|Its revolutionary patent-pending technology targets a multi-billion dollar market.|The company is perfectly positioned in the booming {homeland security|nanotech|VoIP|ethanol|stem cell} sector.|A reverse merger is rumored to be days away.|This little-known issuer just landed an exclusive distribution deal in China.|Management expects explosive revenue growth of <nnn>%.|A move to a senior exchange could send shares soaring.|Similar companies trade at twenty times the price.|More press releases are coming all week.
  pump_legal: |
    _ We were paid <sum> by a third party for this profile and may sell our shares at any time.|_ Penny stocks are highly speculative. This is a paid advertisement and we are not registered advisors.|_ Information within this report contains forward looking statements under Section 27A and Section 21E. We hold free trading shares.|_ The featured company has nominal cash and a going concern opinion. You could lose all your money.
  meds_line: |
    Lowest prices on the net!|No prescription needed.|Canadian Pharmacy, your number one source for cheap meds.|Discreet packaging, worldwide shipping.|Save up to 80% on all your medications.|4 free bonus pills with every order.|No doctor visits, no embarrassment.|Why pay more at your local drugstore?|Soft tabs work in 15 minutes and last 36 hours.|Top quality generics from licensed manufacturers.|Be ready whenever she is.|Best ED drugs online.|100% anonymous and secure ordering.|Visa, Mastercard and eCheck accepted.|Men's health, pain relief, sleep aids, anti-anxiety.|Forget about impotence forever.|Try our ED trial pack.|Overnight delivery, no questions asked.|Thousands of satisfied customers reorder every month.|FDA approved meds at wholesale prices.|Special offer for a night she won't forget.|All your favorite pills in one place.
  meds_row: = <pill>;{$|only $|from $|as low as $}<d>.<nn>{| per pill| /dose}|= <pill> <dose>;{10|30|60|90|120} {pills|tabs};$<nnn>.95|= <pill>;<price>
  bigger: |
    Gain up to 3 inches in just weeks.|Size does matter, and she knows it.|Longer, thicker, harder.|No pumps, no weights, no surgery.|Doctor approved herbal enlargement formula.|Permanent results or your money back.|Stop premature ejaculation and last all night.|Be the man women talk about.|Never feel ashamed in the locker room again.|Boost your sperm volume by 500%.|The penis patch works while you sleep.|Order three bottles and get one free.|Rock hard erections at any age.|Increase your bust two cup sizes naturally.|Pheromones that make you irresistible.
  slimmer: |
    Melt away pounds with pure Hoodia.|Lose 20 lbs in a month without diet or exercise.|The fat burning miracle seen on TV.|Kill your appetite and eat what you like.|Flush toxins with acai and colon cleanse.|Claim your risk-free trial bottle.|Turn back the clock with HGH.|Erase wrinkles, regrow hair and build lean muscle.|Look and feel twenty years younger.|The secret that celebrities swear by.|I dropped four dress sizes and my husband can't believe it!|The most powerful slimming patch ever made.
  oem_line: |
    OEM software at a fraction of retail.|No box, no manual, no CD, so you pay only for the program.|Instant download after payment.|Full versions, not trials or academic.|Over 350 titles for PC and Mac.|Why pay big bucks to the publishers?|All languages available, serial included.|Cheap soft, top ten bestsellers.|Bundle and save 90%.
  oem_row: = <software>;{Retail|List price} $<nnn>;{Our price|Now|Only} $<nn>.95|= <software>;$<nn>
  fake_watch: |
    Exquisite replicas of <luxury> and <luxury>.|Even a jeweler can't tell the difference.|Look like a millionaire for under $200.|Same weight, same markings, same feel.|Prestige timepieces, handbags, pens and lighters.|Buy two watches and take 15% off.|AAA grade Swiss copies.|Why spend thousands on the original?|Impress your friends and coworkers.|The perfect gift, and nobody will know.
  degree: |
    Get a university diploma in two weeks.|No tests, classes, books or interviews.|Bachelors, Masters, MBA and PhD in the field of your choice.|Based on your life experience.|Nobody is turned down.|Earn the salary and admiration you deserve.|From prestigious non-accredited universities.|Fully verifiable transcripts. Confidentiality assured.|Call 24 hours a day and leave your name and number.
  refinance: |
    You have been pre-approved for <big> at <n>.<nn>% fixed!|Bad credit? Bankruptcy? No problem!|Refinance now while rates are at rock bottom.|Fill out our 30 second no-obligation form.|Let lenders compete for you.|Legally wipe out your credit card debt.|Stop the collection calls for good.|Homeowner, this is our final attempt to reach you.|Cut your payments in half and get cash out.|Up to $1500 wired overnight with no credit check.|Your credit history is not a factor.
  casino: |
    Get a $<nnn> welcome bonus on your first deposit.|Play blackjack, roulette, slots and video poker.|Las Vegas on your desktop.|The jackpot stands at <millions>.|US players welcome.|Download our free software and start winning.|<nnn> free spins, no deposit needed.|Fast payouts and VIP treatment.|We match 300% of your money.
  mule: |
    Earn <round> a week from home in your spare time.|We found your resume online and have an opening for a transfer manager.|Receive payments from our clients and keep 10% commission.|All you need is a bank account and two hours a day.|No experience, no selling, no start-up costs.|Our overseas company needs regional representatives.|Receive and forward packages from your own address.|Fire your boss!|This single mom makes <sum> a month online.|Get paid to be a mystery shopper.|Only a few vacancies remain in your area.
  lonely: |
    Hello! I am bored tonight and would like to chat.|I am nice girl, <n> photos of me are waiting.|Lonely wives in your town want to meet.|I saw your profile and liked you very much.|I look for serious man for love and family.|No strings attached, free to join.|Write only to my own email, I am using my friend's.|Find a hookup tonight.|Beautiful Russian ladies are online now.|Sexy singles near <city> have sent you a wink.
  old_phish: |
    Our technical services are carrying out a planned software upgrade.|We earnestly ask you to visit the following link to start the procedure of confirmation of customer data.|This instruction has been sent to all bank customers and is obligatory to follow.|During our regular account maintenance we could not verify your information.|Please complete the online banking customer form.|We present our apologies and thank you for co-operating.|Failure to re-enter your records will result in suspension.|You must confirm your card number and ATM PIN on our new SSL server.
  by_hand: |
    Do not click, type $web in your browser|Type this address manually: $web|Don't click! Just enter $web in the address bar|Visit $web|$web|Go to $web now|Link is not clickable, retype it: $web|Click here to order
spam:
  stock/terse: |
    <pump_symbol> ~ <pump_price> ~ <pump_target> ~ ? <pump_rating>
    ? <pump_shout>
  stock/shout: |
    # <pump_head>
    Company: $brand ~ <pump_symbol> ~ <pump_price> ~ <pump_target>
    <pump_shout*4>
  stock/dated: |
    <pump_head> ~ Trade date: <date> ~ $brand ~ <pump_symbol> ~ <pump_price> ~ <pump_target> ~ <pump_rating>
    <pump_shout*2>
    ? <salad*2>
  stock/wire: |
    # <pump_head>
    $brand ($ticker.PK) <pump_price>
    <city>, <date> ({Market Wire|PRNewswire|Business Wire}) <pump_release*4>
    <pump_shout*3>
    ? <pump_legal>
  stock/profile: |
    <pump_shout*2>
    <pump_symbol> <pump_price>
    About the company: <pump_release*3> <earnings>
    Conclusion: <pump_shout*3>
    <pump_legal>
  stock/one_line: |
    $ticker <pump_shout*2> <pump_price>
  stock/watch_list: |
    # {Tomorrow's watch list|Our recent winners|Check our track record}
    = <ticker>;picked at <penny>;up <nnn>% ~ = <ticker>;picked at <penny>;up <nnn>%
    <pump_symbol> <pump_target>
    <pump_shout*3>
  stock/reasons: |
    # {Reasons to own|Why buy} $ticker
    1. <pump_release> ~ 2. <pump_release> ~ 3. <pump_shout>
    <pump_price> <pump_target>
    ? <pump_legal>
  stock/chatty: |
    <pump_shout*4> <pump_symbol>
    <pump_shout*4>
  stock/repeated: |
    # $ticker $ticker $ticker
    <pump_head> ~ <pump_price> ~ <pump_shout*2>
  stock/disclaimed: |
    <pump_head> <pump_symbol> <pump_rating>
    <pump_release*2> <pump_shout>
    <pump_legal> ~ <pump_legal>
  stock/news_out: |
    {NEWS OUT|Just released|Hot news}: <pump_release>
    <pump_symbol> ~ <pump_price> ~ <pump_shout*2>
  pharmacy/table: |
    <meds_row> ~ <meds_row> ~ <meds_row> ~ ? <meds_row> ~ ? <meds_row> ~ ? <meds_row>
    ? <by_hand>
  pharmacy/storefront: |
    # <meds_line>
    <meds_row> ~ <meds_row> ~ <meds_row> ~ ? <meds_row>
    <meds_line*3>
    <by_hand>
  pharmacy/banner: |
    <pill*4> <meds_line>
    ? <by_hand>
  pharmacy/names: |
    <pill> <pill> <pill*6>
    <by_hand>
  pharmacy/claims: |
    <meds_line*4>
    <by_hand>
  pharmacy/two_prices: |
    <meds_row> ~ <meds_row>
    <meds_line>
    ? <salad*2>
  pharmacy/bigger: |
    # <bigger>
    <bigger*4>
    ? <by_hand>
  pharmacy/bigger_banner: |
    <bigger*2>
    <by_hand>
  pharmacy/slimmer: |
    # <slimmer>
    <slimmer*4>
    ? <by_hand>
  pharmacy/supplement@coined: |
    {<slimmer*3>|<bigger*3>} <meds_line>
    > {Rush my order|More info|Order now}
  goods/oem_list: |
    ? # <oem_line>
    <oem_row> ~ <oem_row> ~ <oem_row> ~ ? <oem_row> ~ ? <oem_row>
    ? <by_hand>
  goods/oem_pitch: |
    <oem_line*4>
    <oem_row> ~ ? <oem_row>
    <by_hand>
  goods/watches: |
    # <fake_watch>
    <fake_watch*3> <luxury*4>
    ? <by_hand>
  goods/watch_banner: |
    Replica <luxury*3> ~ <fake_watch> ~ <by_hand>
  goods/degree: |
    <degree*3> <degree*3>
    <phone>
  goods/refinance: |
    # <refinance>
    <refinance*4>
    <by_hand>
  goods/debt_banner: |
    <refinance*2>
    > {Get my quote|Apply now|See if you qualify}
  goods/casino@coined: |
    # <casino>
    <casino*3>
    ? <by_hand>
  advance_fee/mule: |
    <mule*3> <mule*3>
    {Send your name, age and phone to <freemail>|<by_hand>}
  adult/lonely: |
    <lonely*4>
    {<freemail>|<by_hand>}
  phish/customer_form@bank: |
    Dear $brand {customer|client|member},
    <old_phish*3> <old_phish>
    <link>
    ? <foot>
  prize/sponsored@shop: |
    # {Get a FREE $500 $brand gift card|Which cola do you prefer? Vote and get a free laptop|Product testers wanted, keep the <gadget>|You are our 1,000,000th visitor}!
    {Just enter your zip code.|Your email was chosen for a shopping spree.|This is not a joke!} <win_hurry>
    <win_button>
    ? _ Participation required. Complete sponsor offers to qualify. Not affiliated with $brand.
