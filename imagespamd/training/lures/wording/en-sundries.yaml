# English: the sentences of ordinary attachments, one a line, most with a word that lures also use.
pools:
  bill_note: |
    Your annual membership has been renewed, and your new card will arrive in the post.
    We received your cancellation and you will not be billed again.
    A refund of <price> has been issued to <card>.
    This invoice was paid in full on <date>. No balance remains.
    Sales tax is calculated on the delivery address.
    Your promotional rate ends with this billing cycle.
    Prorated charges reflect the change you made mid-month.
    Report shortages or damage within 48 hours of delivery.
    A 20% restocking fee applies to special orders.
    Returned checks are subject to a $25 fee.
    Gratuity is not included. Thank you for dining with us.
    Tuition for the spring term is due before classes begin.
    Your premium has changed because you added a driver.
    The deposit is non-refundable within 14 days of arrival.
    Licences are assigned in the admin console and co-terminate on <date>.
    Toll-free customer care: $tollfree. TTY users dial 711.
    Sold by <company> and fulfilled from our warehouse.
    Reverse charge: customer to account for VAT.
    Dues cover landscaping, snow removal and the reserve fund.
    Keep this receipt as proof of warranty.
  desk_note: |
    The password policy now requires fourteen characters and no longer forces a change every 90 days.
    Mailboxes will be migrated overnight, and Outlook may ask you to restart.
    Step 3: choose Add account, then Work or school account, and scan the code shown on your own screen.
    Collect your hardware token from the service desk on the second floor.
    Archive old items if your mailbox is near its quota.
    Voicemail can be reached by dialling *86 from your desk phone.
    The VPN will be unavailable on Saturday from 6 to 10.
    Right-click the folder, select Share and enter your colleague's name.
    Ticket <code> was resolved by clearing the cached credentials.
    Figure 2 shows the dialog after the update is installed.
    The quarantine report lists sender, subject and the rule that matched.
    Scan to email is under Address Book on the copier's touch panel.
    Backups completed with <n> warnings and no errors.
    The certificate expires on <date> and renews automatically.
    Guest Wi-Fi: connect to the network and accept the terms.
    Root cause: a full disk on the primary database server.
  fund_note: |
    The fund returned <change> for the quarter, net of fees, against its benchmark.
    Small caps lagged as investors rotated into defensive sectors.
    We trimmed energy and added to health care on weakness.
    The board authorized a repurchase of up to <millions> of common stock.
    Free cash flow covered the dividend <n> times.
    Proved reserves rose after a successful drilling season.
    Bitcoin fell below its 200-day average as ETF inflows slowed.
    Gold rallied while Treasury yields eased.
    Your vested options may be exercised until <date>.
    Your proxy must be received before the annual meeting.
    Short interest stands at <n>% of the float.
    The stock was the day's biggest gainer on twice its usual volume.
    Bought <nnn> shares at <price>, settlement T+1, commission <fee>.
    Required minimum distributions begin at age 73.
    Goodwill was tested for impairment and none was recorded.
    In our opinion the statements present fairly, in all material respects, the financial position.
    Power prices spiked in the West as a heat wave strained the grid.
    Read the prospectus carefully before investing.
  home_note: |
    Your loan estimate shows a 30-year fixed rate of <n>.<nn>% and closing costs of <sum>.
    The escrow analysis found a shortage, so your monthly payment will change.
    The appraisal came in above the purchase price.
    As executor I enclose the estate accounts and a cheque for your share of the residue.
    Probate was granted on <date> and creditors have been paid.
    Please review the beneficiaries named on your pension.
    The adjuster has approved your claim, less the deductible.
    The inspector noted worn shingles and a slow drain in the upstairs bath.
    Your tenancy deposit is held in a government approved scheme.
    The landlord will enter on <date> to service the boiler.
    Planning permission is granted subject to the conditions overleaf.
    Your passport application has been received and your documents will be returned separately.
    The tribunal awarded compensation of <sum> for unpaid wages.
    Recycling is collected on alternate Tuesdays.
  campus_note: |
    We are delighted to offer you a place on the Master of Science programme.
    The degree of Bachelor of Arts is conferred with all its rights and privileges.
    Official transcript: credits attempted <nn>, cumulative GPA 3.<nn>.
    Congratulations, you have been selected for the dean's award of <round>.
    Abstracts are due on <date> and will be peer reviewed.
    Homework counts for 30% and the final exam for 40%.
    Please sign and return the permission slip with <price> for the coach.
    The winners of the science fair will be announced at assembly.
    This certifies completion of eight hours of continuing education.
    Practice moves to the lower field, so bring shin guards and water.
    Interviews will be held next week and the post may be partly remote.
    We are pleased to offer you the position, subject to references.
  shop_line: |
    Our lowest prices of the season
    You left something in your basket
    Members get early access
    Your points balance is <nnnn>
    Thanks for being with us for a year
    Meet the new collection
    Three months free when you switch
    Trade in your old phone and save
    Order by Thursday for Christmas delivery
    Gifts she'll love, under <price>
    Lingerie and sleepwear, new colours in
    Get your flu shot and refill in one trip
    New year, new goals: join with no sign-up fee
    Upgrade to Pro for unlimited projects
    Register now for the free webinar
    Early bird tickets end Friday
    Earn 60,000 bonus miles. Terms apply.
    Download on the App Store. Get it on Google Play.
    Tonight's recipe: one-pan lemon chicken
    Pre-order the new novel, signed by the author
    Winter tyres fitted while you wait
    Subscribe and get twelve issues for <price>
  label_line: |
    Nutrition Facts. Serving size 1 cup. Calories <nnn>. Total fat <n> g.
    WARNING: to reduce the risk of electric shock, do not remove cover.
    Model <ref>. Input 100-240V 50/60Hz. Made in China.
    Emergency exit. Alarm will sound.
    Private property. Violators will be towed at owner's expense.
    Supplement Facts. Vitamin D3 1000 IU. Take one softgel daily.
    Scale 1:100. Ground floor plan. All dimensions in millimetres.
    Revenue by region. North South East West. Q1 Q2 Q3 Q4.
    Mostly sunny, high <nn>. Chance of rain <nn>%. Wind NW <n> mph.
    Final score <n>-<d>. Standings W L PCT GB.
    Turn left in 500 ft. Fastest route, <nn> min.
    Open Monday to Saturday. Closed on public holidays.
    Level complete! You earned <nnn> coins. Play again.
    Steps <nnnn>. Distance <n>.<d> km. Heart rate <nn> bpm.
    Preheat the oven to 350. Cream the butter and sugar.
    Pay to the order of ______ Dollars. Memo ______
    Scan for menu. Table <nn>.
    This page intentionally left blank.
    Scanned with CamScanner
    The linked image cannot be displayed. The file may have been moved, renamed or deleted.
ham:
  billing/noted@vendor: |
    <bill_head>
    <bill_meta>
    {<item_rows>|<order_rows>|<plan_rows>}
    <bill_note*3>
    ? <real_help>
    ? <foot>
  billing/noted_letter@firm: |
    <hello>
    <bill_note*4> <real_help>
    <bye>
  billing/noted_slip@company: |
    Receipt <ref> <date> ~ Total $amount ~ <method>
    <bill_note*2>
  screen/how_to@mail: |
    # {Quick start guide|How to set up your account|Knowledge base|Service status}
    <desk_note*4>
    ? <desk_note*2>
  security/desk_bulletin@company: |
    {All staff,|Hi team,|IT bulletin}
    <desk_note*3> {Call extension <nnnn> if you get stuck.|Details are on the intranet.}
    ? <name>, IT Services
  market/commentary@bank: |
    # {Quarterly commentary|Morning note|Fund factsheet|Market wrap|Letter to shareholders}
    <fund_note*4>
    ? <fund_note*4>
    ? = <share>;<price>;<change> ~ ? = <share>;<price>;<change>
  market/headlines: |
    <fund_note*2>
    ? $ticker <price> <change>
  market/year_in_review@company: |
    # Annual Report <year>
    <fund_note*3> <earnings*2>
    ? <imprint>
  official/household@company: |
    <date> ~ Our ref: <ref>
    Dear $name,
    <home_note*3> {Please get in touch if anything is unclear.|Kindly sign both copies and return one.}
    <bye>
  official/household_summary@bank: |
    # {Important information|Your annual review|Summary|Next steps}
    <home_note*4>
    ? <foot>
  work/campus: |
    # {University of <city>|<last> High School|<city> Community College}
    <campus_note*3>
    ? <name>, {Registrar|Principal|Head of Department}
  work/campus_letter@company: |
    Dear <first>,
    <campus_note*3>
    <bye>
  newsletter/tile@firm: |
    # <shop_line>
    ? <shop_line>
    <shop_button>
  newsletter/tiles@shop: |
    <shop_line> ~ <shop_line> ~ ? <shop_line>
    ? <shop_button>
    ? <foot>
  newsletter/tile_bare: |
    <shop_line>
  personal/label: |
    <label_line>
  personal/labels: |
    <label_line*2>
    ? <date> <time>
  billing/antivirus_receipt@security: |
    # {Thank you for your order|Your subscription details}
    = Product;$brand <plan> ~ = First year price;<price> ~ = Tax;<fee> ~ = Billed to;<card> ~ = Next renewal;<date>
    Get started: sign in at www.$site, choose Download and follow the installer. <real_cancel*2>
    _ Sold by our authorised reseller, <company>, <address>. See the License and Services Agreement.
  billing/marketplace_invoice@shop: |
    # {Final Details for Order|Tax invoice|Packing slip|Gift receipt} <nnn>-<code><d>-<code><d>
    Order placed <date> ~ Shipped on <date> ~ 1 of: <item> ~ Sold by: <company> ~ Condition: New
    = Item(s) subtotal;<amount> ~ = Shipping & handling;<fee> ~ = Total before tax;<amount> ~ = Estimated tax to be collected;<price> ~ = Grand total;$amount
    Credit card transactions: <card>. {To view the status of your order, return to Order Summary.|Returns are easy, visit our online return center.}
    _ Conditions of Use · Privacy Notice
  bank/wallet_statement@pay: |
    # {Transaction history|Monthly statement|Transaction details}
    = Date;Description;Gross;Fee;Net ~ = <date>;{Express Checkout Payment|Website Payment|Preapproved Payment};<price>;<fee>;<price> ~ = <date>;{General Withdrawal|Currency Conversion|Payment Refund};<amount>;0.00;<amount>
    {Seller protection: eligible. Shipping address confirmed.|Beginning balance <amount>, ending balance <amount>.} {To report an unauthorized transaction or other error, use the Resolution Center or write to Error Resolution, <address>.|}
  security/recall@firm: |
    # {Important safety recall|Notice of data incident|Boil water notice}
    {A defect may cause the battery to overheat. Stop using the product immediately and contact us for a free repair or full refund.|An unauthorized party accessed a vendor's system. We have no evidence of misuse, and are offering 24 months of credit monitoring. You may place a freeze with the three bureaus.|Following a main break, boil tap water for one minute until further notice.} Call $tollfree, Monday to Friday, excluding holidays.
  screen/text_thread: |
    <time> {Messages|WhatsApp} <first>
    {Did you get the money I sent?|Can you send me the code for the door?|Is this email real or a scam?|Your parcel came, it's in the porch|We won!!! 3-2 in extra time|Miss you babe, call me tonight|Can you grab my prescription on the way home?} ~ {Yes thanks, just saw it|lol no idea|On my way|Ok will do x|Haha amazing} ~ {Delivered|Read <time>|Type a message}
