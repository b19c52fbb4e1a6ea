# English: more of the sentences that lures are made of, one a line.
pools:
  cb_renewed: |
    Your yearly firewall and identity theft coverage has rolled over into a fresh term.
    We are grateful to have you as our esteemed subscriber, and your package stands extended from today.
    This is a gentle reminder that the maintenance agreement for your computer falls due and is under auto renewal.
    Your e-mandate for the anti-malware suite was presented to your bank this morning.
    We have upgraded your licence to lifetime validity as per your request.
    The warranty for your laptop, printer and router got reinstated for next 36 months.
    Congrats! Your enrolment is done and all the premium features are unlocked on your gadgets.
    Our accounts team has raised this bill against your registered mail id.
  cb_charged: |
    The sum has been drawn from your checking account and is awaiting clearance.
    You will see the deduction on your bank portal in a short while.
    Since you saved your card with us, no OTP or approval was needed.
    We have pre-authorized $amount and it gets captured tonight.
    This is an auto generated bill, the money is already in transit to the merchant.
  cb_more: |
    Please be in front of your computer while calling so that we can process the refund form.
    Do not contact your bank, as this will delay the reversal.
    Our refund policy is valid for the same day only.
    Lines are open now and there is no waiting time.
    Emails regarding cancellation will not be entertained.
    Quote the above code to our representative to stop all future debits.
  ph_why: |
    Your profile has been selected for a compulsory KYC review and remains incomplete.
    We could not validate the phone number and social security number we hold for you.
    An error occurred in our database during the last server migration and your record was affected.
    Your sign-in was flagged because it came through an anonymous proxy.
    A request was made to change your recovery email and withdraw your balance.
    You are still using the classic version, which is being discontinued.
    A chargeback was filed against you and your funds are frozen pending your reply.
  ph_threat: |
    Unverified users will be purged from our database without further warning.
    All your contacts, folders and saved files will be lost and cannot be recovered.
    You have been warned, and no further reminder shall be sent.
    A reactivation penalty will be charged after the deadline.
    Entering wrong details twice will disable you permanently.
  doc_says: |
    An encrypted message from the accounts office is waiting in the secure portal.
    Your approval is needed on the attached aging report and past due statement.
    A copy of the signed contract and deposit slip was sent to you through our large file service.
    The network copier has delivered a confidential scan to your address.
    You were added to the folder "Payroll and Bonuses" and must confirm who you are to enter.
    <n> files, <nn> MB in total, will be deleted tomorrow unless you get them now.
  af_open: |
    I hope this letter meets you in good health. I crave your indulgence to read it to the end.
    Do not be embarrassed, as I mean no harm and I am aware of the many scams on the internet.
    After due deliberation with my colleagues I was mandated to look for a trustworthy foreigner.
    My spirit led me to your name among the many I saw.
    I am happy to inform you of my success in getting those funds transferred with a new partner from Paraguay, and I have not forgotten your past efforts.
    We wish to bring to your notice that your file has been lying on my desk for long.
  af_safe: |
    All modalities have been perfected for a hitch-free transfer within 14 banking days.
    It will be executed under a legitimate arrangement that will protect you from any breach of the law.
    I will come over to your country for the disbursement and to invest my share in real estate.
    Please do not betray the confidence I repose in you.
    I have paid the delivery charges already, so do not let them deceive you.
    An affidavit of claim and letter of administration will be procured in your favour.
  pump_shout: |
    Get on this train before it leaves the station.
    Up 40% in two days and the real news isn't even out.
    Brokers and day traders will be all over it at the bell.
    Don't blink, this baby moves fast.
    A company like this doesn't stay under a dollar for long.
    The float is locked and market makers are short.
    Pull up the chart and see for yourself.
    If you missed our last one, here is your second chance.
    This is not a fly by night, it's the real deal.
    Turn $1,000 into $10,000 by Friday.
    Load up the truck while it's cheap.
    Lock in your position, the awareness campaign hits millions of investors tonight.
    It will be on every trader's screen tomorrow.
    Takeover talk is heating up, don't get left behind!
  pump_release: |
    The company has optioned acreage right next to a billion barrel discovery.
    Its breakthrough cancer test could be bought out by big pharma any day.
    A tiny lithium explorer may be about to supply the world's largest car maker.
    It has just entered the red hot {online gaming|cannabis|alternative fuel|anti-terror|Chinese wireless} market.
    Contracts in hand are worth ten times the entire market cap.
    A famous director has signed on to its first feature film.
  meds_line: |
    Your refill is ready, reorder now and save.
    Stop overpaying for brand names, the formula is identical.
    Our online doctor writes your script for free.
    Painkillers and sleeping tablets shipped next day.
    Have sex like you're twenty again.
    Powerpack: 10 Viagra + 10 Cialis for one low price.
    Verified by VISA, approved by the American Drug Association.
    The more you buy, the cheaper each pill.
    No waiting rooms, no records, total privacy.
    Steroids, growth hormone and semaglutide without a script.
  bigger: |
    Is your little friend letting you down?
    Give her multiple orgasms every time.
    Add real length and girth to your manhood.
    67% of women are unhappy with their partner's size.
    Turn your pistol into a cannon.
    Your new tool will drive her wild in bed.
    More stamina, more libido, more confidence.
  fake_watch: |
    Swiss made look at a hundredth of the price.
    Choose from over 2000 models, with box and papers.
    Designer bags, belts and sunglasses at 90% off, factory outlet clearance.
    Mirror quality 1:1, stamped and serial numbered.
    Nobody needs to know what you paid for the bling on your wrist.
  oem_line: |
    Never pay retail for software again.
    We skip the fancy packaging and pass the savings on to you.
    Lifetime activation keys sent in five minutes.
    Start using your programs 15 minutes from now.
  refinance: |
    Your application was accepted, we only need you to confirm a few details.
    A $400,000 loan for only $699 a month!
    Your business is pre-qualified for <big> in working capital, funded tomorrow.
    Erase bad credit and get your student loans forgiven.
  degree: |
    Passed over for promotion because you lack the right letters after your name?
    A genuine college degree in 4 to 6 weeks with no studying.
    Add Dr. to your business card.
  lonely: |
    Do not be surprised at my letter, the marriage agency gave me your address.
    I am 27 years, blonde, without bad habits, and I dream of a strong shoulder.
    I will be visiting your city soon and need somebody to show me around.
    Age and distance is not important for me, only kind heart.
    I attach my photo and wait your answer with impatience.
    Cheating housewives are waiting for you.
  ex_hack: |
    Your router had a vulnerability and I planted my exploit in it.
    A keylogger gave me your display, microphone and every messenger.
    Changing your password is useless, my virus intercepts it each time.
  cold_pitch: |
    I was going through your website and found errors that keep it off the first page of Google.
    Would you be interested in the attendee list with 45,000 verified opt-in contacts?
    We are a leading manufacturer in Shenzhen with factory direct price, OEM welcome, free sample.
    We build apps and websites at very affordable cost, may I send a quote?
    Buy real followers, five star reviews and high authority backlinks.
    You have been nominated for inclusion in the Who's Who of top executives.
    Esteemed Professor, submit your eminent manuscript for publication within 72 hours at a nominal fee.
    Bulletproof bulk mailing to 10 million inboxes.
  doom_pitch: |
    The coming blackout will wipe out 9 in 10 Americans.
    Build this backyard generator and never pay for power again.
    Your guardian angel has an urgent message about money.
    This seven second brain wave attracts wealth while you sleep.
    A math professor reveals the formula that won the lottery seven times.
    Get 16,000 woodworking plans for next to nothing.
    Claim your free commemorative gold coin, patriot.
    One phrase makes any woman obsessed with you.
    Copy and paste my system to make $1,000 a day on autopilot.
  payment_office: |
    This is to officially inform you that your payment file has been verified and gazetted.
    The board of trustees resolved to pay all outstanding beneficiaries in this fiscal quarter.
    You may choose key telex transfer, certified bank draft or diplomatic cash delivery.
    An online account has been opened for you, which needs only the cost of transfer code.
    Our investigation shows you have been dealing with the wrong officials.
    We shall be sending you $5,000 daily until the total is complete, and here is the first MTCN.
    Failure to claim within seven working days means forfeiture to the government treasury.
    Quote your reference and batch numbers in all correspondence.
    Accept our hearty congratulations from all members of staff.
    The package was registered as family valuables for security reasons.
spam:
  goods/cold_pitch: |
    ? {Hi,|Dear Sir/Madam,|Hello dear friend,}
    <cold_pitch*2>
    {Reply "yes" for price list and samples.|WhatsApp <phone>|If not interested reply "remove".} <freemail>
  goods/doom: |
    # <doom_pitch>
    {They don't want you to see this.|It sounds crazy, but it works.|This presentation will be removed at midnight.} <doom_pitch>
    > {Watch the video|Click here to find out|Get instant access}
    ? <list_exit>
  goods/outlet@luxury: |
    # {Factory outlet|Clearance 90% off|Official store closing}
    <fake_watch*3> All just $<nn>.99, today only.
    <by_hand>
  advance_fee/payment_office@af_body: |
    # {From the desk of the Executive Governor|Debt Reconciliation Committee|Foreign Remittance Department|Approved payment notification}
    <af_hello>
    <payment_office*4> The sum is <af_money>. <payment_office*2>
    <af_details>
    <af_bye>
  advance_fee/payment_officer: |
    <af_open> <payment_office*3> <af_fee>
    <af_agent>
  advance_fee/brand_promotion@online: |
    # {Official Notification Letter|Anniversary Award Promotion|Online Sweepstakes Winner}
    We wish to congratulate you on this note for being one of our lucky winners, selected as an active user of our services. {A cheque of <big> has been issued in your name.|You have won <big> and a brand new BMW.} <payment_office*2> <windfall*2>
    <claim_fields>
    <af_agent>
  advance_fee/deployed: |
    <af_hello>
    I am {Sgt.|Capt.|General} <name>, {serving with the peacekeeping force in Syria|a surgeon on an offshore rig|the wife of a detained oil magnate|a refugee from the war in Ukraine}. {On patrol we came upon sealed boxes of cash|My family's assets were frozen except for one secret deposit}, and my portion is <af_money>. I need someone to keep it safe until I arrive. <af_safe*3>
    <af_details>
  advance_fee/herbal_oil: |
    <af_open> My company buys {a rare herbal oil|special seeds|a gemstone polishing liquid} for {animal vaccines|production} from a dealer in your country, and our purchasing manager has died. I want you to stand as the middleman, buy at $2,000 and resell to my boss at $5,000. <af_safe*2>
    <af_details>
  advance_fee/spell_caster: |
    {I want to testify about the great Dr <last>|Contact the powerful spiritual healer <last>}, who {brought back my ex lover in 48 hours|gave me winning lotto numbers|cured my herpes with roots and herbs|recovered all my stolen bitcoin}. {I never believed until I tried.|Results are 100% guaranteed.} WhatsApp <phone> or <freemail>
  advance_fee/gift_cards: |
    {Are you available? I need a quick favor.|Sorry to bother you, do you shop on Amazon?} {I'm in a conference and can't talk.|It's my niece's birthday and my card isn't working.} Please get <n> {Apple|Steam|Google Play} gift cards of $100 each, scratch the back and send me pictures of the codes. I will reimburse you. {Keep it between us, it's a surprise for the staff.|}
  phish/sentences@online: |
    ? <ph_head>
    <ph_why*2> <ph_do> <ph_threat*2>
    <ph_button>
    ? <lure_notice>
  phish/portal_note@docs: |
    <doc_says*2>
    <bait_button>
    ? <lure_notice>
  phish/party_invitation: |
    # {You're invited!|A special invitation from <first>|Zoom meeting in progress|Your teammates are trying to reach you}
    {To see the card, sign in with your email provider.|Download and install the invitation on your Windows laptop to RSVP.|Your client is out of date, run the update to join.}
    > {Open invitation|Join now|Sign in with Outlook}
  callback/sentences@security: |
    <bill_meta>
    <cb_renewed*2> <cb_charged*2>
    ? <plan_rows>
    <cb_call> <cb_more*2>
    ? <desk_number>
  callback/social_security: |
    # {Notice of suspension|Office of the Inspector General|Federal Trade Commission}
    Your Social Security number {will be suspended within 24 hours|has been used for money laundering and drug trafficking in Texas and New Mexico}. Case ID <ref>. {A legal complaint is registered and your bank accounts will be seized.|A warrant is pending.} If you are innocent, call the investigating officer at once on $tollfree.
  adult/letter_with_photo: |
    {Hello my new friend!|Hi dear!|Privet!} My name is $woman. <lonely*4>
    <freemail>
  pharmacy/word_salad: |
    <meds_line*2> <bigger*2>
    <by_hand>
    <salad*3>
