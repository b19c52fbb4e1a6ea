# English: real newsletters, mail templates, banners and jokes.
pools:
  mail_top: |
    Having trouble reading this email? Click here.|Can't see the images? View it in your browser.|Email not displaying correctly? See the web version.|Add <contact> to your address book so that we reach your inbox.|Forward to a friend · View online|To view this message as a web page, click here.|Women · Men · Kids · Home · Sale|New In · Bestsellers · Gifts · Stores|Shop · Blog · About · My Account|Flights · Hotels · Cars · Deals
  mail_end: |
    _ You're getting this because you signed up at $site. Update your preferences or unsubscribe.|_ Follow us on Instagram, Pinterest and YouTube. Find a store near you.|_ Offer valid through <date> at participating locations. Exclusions apply. Cannot be combined with other offers.|_ Want to change how you receive these emails? Click here. Our mailing address is <address>|_ Standard delivery to the contiguous US only. Not valid on prior purchases, taxes or gift cards.|_ Download on the App Store. Get it on Google Play.|_ Prices correct at time of sending and subject to availability.|<foot>|<optout>
  shop_button: |
    > {Shop now|Shop the sale|Shop new arrivals|Treat yourself|Get the look|Browse gifts|Claim your discount|Redeem now|Get my code|Click here|Order now|Buy now|Start saving|Yes please|Get started|See what's new|Grab yours}
  gifting: |
    Find something for everyone on your list.|Stocking fillers under <price>, wrapped and ready.|Mom deserves the best this Mother's Day.|Order by <date> for delivery in time for Christmas.|Not sure what they'd like? Let them choose with an e-gift card.|Add a handwritten note and a ribbon at checkout.|Roses, truffles and little luxuries for your Valentine.|Dad called. He doesn't want another tie.|Our holiday gift guide has landed.|Personalised mugs, photo books and calendars they'll treasure.|A free gift with every purchase over <price>, while supplies last.|It's your birthday month, and we have a present for you!|Hampers packed with cheese, chutney and fizz.|Celebrate your graduate with a keepsake.
  loyalty: |
    You have <nnnn> points, just <nnn> away from your next reward.|Congratulations, you've reached Gold status!|Earn double stars on every visit this week.|Members get early access, free returns and a birthday treat.|Scan your card at the till to collect.|Your <price> reward certificate is ready to use in store or online.|Your miles stay active as long as you fly once every 18 months.|Thanks for a whole year with us. Here's a little something.|Buy nine coffees and the tenth is on the house.|Activate this quarter's cash back categories in the app.|As one of our VIPs you're invited to shop a day before everyone else.|Joining is free and the perks start right away.|Your tier benefits include lounge access and priority boarding.
  referral: |
    Give $10, get $10.|Good things are better shared.|Invite your friends and you'll both get a month free.|Your credit is added once their first order ships.|Share your personal link by text, email or social.|There's no limit to how many people you can refer.|<first> thought you'd love $brand and sent you <percent> off.|Earn extra storage for each friend who joins.|Nice work! Your friend signed up, so your next ride is on us.|New customers only, minimum spend applies.|Spread the word and unlock a tote, a hoodie and more.
  last_chance: |
    Last chance! Our summer sale ends at midnight.|Final hours: take an extra <percent> off clearance.|Free shipping on everything, no minimum, today only.|Hurry, your favourites are selling fast.|Black Friday starts now, with doorbusters in every department.|Cyber Monday has been extended by one day.|Use code SAVE<nn> at checkout.|You left something in your bag. We saved it for you.|Back in stock, but not for long.|Buy one, get one half price across the range.|We miss you! Come back and enjoy <percent> off your next order.|Further reductions just added.|Don't miss out on our lowest prices of the season.|Flash sale: 48 hours of savings on bedding, towels and rugs.|An item on your wish list just dropped in price.|Order online and collect in store within the hour.|Labor Day deals on grills, patio sets and mattresses.|Save big on laptops, printers, monitors and TVs.|Spend more, save more, sitewide.|Friends and family weekend is here.
  fashion: |
    Meet the linen shirt you'll wear all summer.|Chunky knits, wool coats and boots made for puddles.|The denim edit: straight, wide and everything between.|Five ways to style a slip dress.|Cut from organic cotton and made to last.|Fresh colours just dropped in our bestselling leggings.|Dewy skin starts with a gentle cleanser and SPF.|Choose three deluxe samples with any fragrance.|Our lightest trainer yet, with a cushioned sole.|Tailoring that goes from desk to dinner.|Swimwear and lingerie in sizes for every body.|Handmade leather bags that get better with age.|Sapphire crystal, automatic movement and a five-year warranty from an authorised dealer.|Discover the autumn lookbook.|Bring warmth home with velvet, oak and brass.
  food: |
    Pumpkin spice is back.|Two large pizzas, garlic bread and a drink for <price>.|This week's box: miso salmon, mushroom risotto and chicken tacos.|Hungry? Delivery is free on your first three orders.|Book your table for Sunday brunch.|Freshly roasted beans with notes of cocoa and cherry.|Six easy dinners for busy weeknights.|Our sommelier has picked a mixed case of reds.|Happy hour runs from four till seven.|Strawberries are in season and straight from the farm.|Pick your meals by Tuesday, or skip a week any time.|Try the new smoky barbecue burger for a limited time.|Warm cookies, baked daily.
  getaway: |
    Escape to the sun with fares from <price> one way.|Seven nights all inclusive from <amount> per person.|Where will you go next?|Stay three nights and pay for two.|Cobbled lanes, rooftop bars and hidden beaches await.|Kids sail free on selected Caribbean cruises.|Secure your holiday with a low deposit.|New nonstop routes from <city> this spring.|Fresh powder has arrived and the lifts are open.|Prices to <country> have dropped for your dates.|Cosy cabins for a weekend off the grid.|Taxes and charges included. Blackout dates apply.|Upgrade your room and enjoy late checkout.|Our top ten city breaks, chosen by travellers.
  happening: |
    You're invited! Join us for an evening of music and drinks.|Early bird tickets end Friday.|Save your seat for our live webinar.|Can't make it? Register anyway and we'll send the recording.|The full line-up has been announced.|Three days of keynotes, workshops and networking.|Presale opens tomorrow at 10am for subscribers.|Please RSVP by <date>, as places are limited.|Visit us at booth <nnn> for a demo.|Doors open at seven and the show starts at eight.|Lace up for the annual charity fun run.|Thanks for coming! The slides and photos are now online.|Bring the family for face painting, food trucks and fireworks.
  welcome: |
    Welcome aboard, we're so glad you're here.|You're on the list!|Here are three tips to get the most out of $brand.|Complete your profile, invite your team and create your first project.|As a thank you for subscribing, take <percent> off your first order.|Expect stories, inspiration and the occasional offer.|Just hit reply if you get stuck. A real person will answer.|Your free trial has started, no credit card required.|Take us with you: download the free app.|Track orders, save favourites and check out faster on your phone.|Dark mode, widgets and offline sync are finally here.|Listen ad-free wherever you are.|We started in a garage with one simple idea.|Click the button below to take the tour.|We've redesigned the dashboard based on your feedback.|How did we do? Leave a review and help other shoppers.|Build a beautiful website in minutes with drag and drop.|Your week in numbers: <nn> tasks done and a <n>-day streak.
  web_banner: |
    Free emoticons for your email! Click here!|Add fun smileys, animations and backgrounds to your messages.|Do you Yahoo!? Tired of spam? Our mail has the best protection around.|Express yourself instantly with Messenger. Download today, it's free!|Get your free email account with 2 GB of storage.|No virus found in this message. Checked by <security>.|Sent from my {iPhone|BlackBerry wireless handheld|Galaxy}|Get Outlook for Android|Make PC-to-phone calls at great low rates.|Share your photos with friends and family.|Create your own animated e-card.|Best viewed in Firefox. Get the toolbar.|Breaking news, scores and weather on your homepage.|Search millions of jobs and post your resume.|Find it, bid on it, love it.|Compare broadband packages in your area.|Advertise here|Subscribe today and get 12 issues for <price>.|Proud sponsor of the <city> marathon.|Powered by <coined>. Try it free.|Now playing in theaters everywhere.|Email has finally evolved. Click here!|Test drive the all-new hatchback at your local dealer.|Donate now and help us plant a million trees.
  voucher_terms: |
    <first> sent you a gift card!|Present this voucher at the till or enter the code at checkout.|Treat this card like cash. It has no fees and never expires.|Check your balance online or in any store.|Not redeemable for cash except where required by law.|Valid for twelve months from the date of purchase.|This certificate entitles the bearer to dinner for two.|One coupon per customer per visit.|Any unused value stays on the card.|Happy birthday, enjoy! With love from all of us.
  contest: |
    Enter for a chance to win a weekend for two.|Share your best pet photo and tag us.|No purchase necessary. Open to residents aged 18 or over. Void where prohibited.|Entries close on <date> and a panel of judges will pick the winner.|Congratulations to last month's winner, <first> from <city>!|See the official rules for odds and prize details.|Vote for your favourite design.|Every completed feedback form goes into our quarterly draw.|Raffle tickets are on sale at reception, with proceeds to the hospice.|Tell us in 25 words why you love reading.|Runners-up receive a signed copy.
  joke: |
    Me: I'll go to bed early tonight. Also me at 3am:|Nobody: Absolutely nobody: My cat:|When you finally fix the bug and two more appear|One does not simply leave a meeting on time|I don't always test my code, but when I do, it's in production|That moment when you wave back at someone who wasn't waving at you|My bank account after payday vs two days later|Why did the scarecrow win an award? He was outstanding in his field.|I'm not lazy, I'm on energy saving mode|Keep calm and put the kettle on|If I won the lottery I'd still be late|Expectation vs reality|Brace yourselves, Monday is coming|I told my wife she should embrace her mistakes. She hugged me.|My doctor said to watch my drinking, so I found a bar with a mirror|Money can't buy happiness but it can buy tacos|You had one job|What if I told you the printer can smell fear|I tried to lose weight but it keeps finding me|This is fine|Dear Santa, I can explain|Y U NO answer my text|Password incorrect. Reset password. New password can't be the old password.|Shut up and take my money|Teacher: where is your homework? The dog:|Be yourself, everyone else is already taken|How it started. How it's going.|LOL so true, send this to your best friend|Don't talk to me before my coffee|Buy high, sell low, cry later|Girls night out: home by nine|Good morning! Have a blessed day|Old age is when your back goes out more than you do
  promo: <gifting>|<loyalty>|<last_chance>|<last_chance>|<fashion>|<food>|<getaway>|<welcome>|<referral>
ham:
  newsletter/gifts@firm: |
    ? <mail_top>
    # <gifting>
    <gifting*4>
    ? <last_chance*2>
    ? <shop_button>
    ? <mail_end>
  newsletter/loyalty@shop: |
    ? <mail_top>
    # <loyalty>
    <loyalty*4>
    ? <promo*2>
    ? > {View my rewards|Claim your reward|Join now|Check balance}
    ? <mail_end>
  newsletter/referral@online: |
    ? <mail_top>
    # <referral>
    <referral*4>
    ? <welcome*2>
    ? > {Invite friends|Get your link|Claim credit}
    ? <mail_end>
  newsletter/last_chance@shop: |
    ? <mail_top>
    # <last_chance>
    <last_chance*4>
    ? <sale_terms*2>
    ? <shop_button>
    ? <mail_end>
  newsletter/fashion@firm: |
    ? <mail_top>
    # <fashion>
    <fashion*4>
    ? <last_chance*2>
    ? <shop_button>
    ? <mail_end>
  newsletter/food@firm: |
    ? <mail_top>
    # <food>
    <food*4>
    ? <loyalty*2>
    ? > {Order now|See the menu|Reserve}
    ? <mail_end>
  newsletter/getaway@travel: |
    ? <mail_top>
    # <getaway>
    <getaway*4>
    ? <getaway*2>
    ? > {Book now|Find flights|Explore deals}
    ? <mail_end>
  newsletter/happening@company: |
    ? <mail_top>
    # <happening>
    <happening*4>
    ? <happening*2>
    ? > {Register now|Get tickets|RSVP|Confirm attendance}
    ? <mail_end>
  newsletter/welcome@coined: |
    ? <mail_top>
    # <welcome>
    <welcome*4>
    ? <welcome*2>
    ? > {Get started|Download now|Open the app|Go to my account}
    ? <mail_end>
  newsletter/contest@firm: |
    ? <mail_top>
    # <contest>
    <contest*4>
    ? <promo*2>
    ? > {Enter now|Vote|Take the survey}
    ? <mail_end>
  newsletter/digest@firm: |
    <mail_top>
    <promo*3> ~ <promo*3> ~ <promo*2>
    <shop_button>
    <mail_end>
  newsletter/hero@firm: |
    # <promo>
    ? <last_chance>
    <shop_button>
  newsletter/strip: |
    <promo*2>|<mail_top>
  newsletter/web_banner: |
    <web_banner*2>
    ? > {Click here|Learn more|Try it now|Download}
  newsletter/mail_footer: |
    <web_banner>
    ? <web>
  newsletter/gift_card@shop: |
    # {Gift Card|Gift Voucher|Gift Certificate|Your e-gift has arrived} {$25|$50|$100|<round>}
    <voucher_terms*4>
    ? = Card number;<ref> ~ = PIN;<nnnn>
    ? <mail_end>
  personal/meme: |
    # <joke>
  personal/jokes: |
    <joke*2>
    ? <joke>
  personal/shared_joke@social: |
    <user> · <n>h ~ <joke>
    <nnn> likes · <nn> comments · Share
