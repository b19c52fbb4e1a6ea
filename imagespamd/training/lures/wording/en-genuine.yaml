# English: genuine bills, notices and screens, in the words that lures borrow from them.
ham:
  billing/repair_ticket: |
    # {Geek Squad Service Order|Best Buy|Genius Bar Work Authorization|Repair estimate}
    = Device;<gadget> ~ = Serial;<ref> ~ = Problem;{No power|Cracked display|Battery swelling|Slow start, virus removal|Data transfer} ~ = Parts and labor;<amount>
    {Agent notes: ran diagnostics, replaced the drive and reinstalled the operating system. Unit passed all tests.|Your device is ready for pickup at store <nnn>. Bring a photo ID.|Covered under your membership, no charge today.} {We are not responsible for loss of data. Items left over 30 days may be recycled.|Repairs are warranted for 90 days.} Client signature ________
  billing/cloud_usage@company: |
    # {Invoice|Tax invoice|Usage statement}
    Billing period <date> to <date> ~ Account <code><code>
    = {Compute instances|Elastic Compute Cloud|Droplets|Workspace Business Standard};<nnn> hrs;<amount> ~ = {Object storage|Snapshots|Data transfer out};<nnn> GB;<price> ~ ? = {Domain renewal|SSL certificate|Additional seats, prorated};1;<price> ~ = Credits;-<fee> ~ = Total;$amount
    {You will be automatically charged for any amount due.|Tax to be paid on reverse charge basis.|This is not a bill, your card on file was charged.} {Usage after this date will appear on your next statement.|All prices are in US dollars.}
    ? > {Pay online|View billing console}
  billing/energy@company: |
    # Your {electricity|gas|water and sewer|energy} {bill|statement}
    $name ~ <address> ~ Account number <ref>
    = Previous balance;<amount> ~ = Payment received, thank you;-<amount> ~ = Meter reading {actual|estimated};<nnnn> ~ = {Usage <nnn> kWh|Delivery charge|Standing charge};<price> ~ = Amount due by <date>;$amount
    {A late payment charge of 1.5% applies to past due balances.|Could you pay less? Your personal projection is based on last year's use.|Enrolled in AutoPay, do not pay.} {Smell gas or see a downed line? Call $tollfree immediately, 24 hours a day.|Please detach and return this stub with your check.|If you are struggling to pay, budget plans and assistance programs are available.}
  billing/aged_debt@company: |
    # {Statement of account|Second reminder|Final demand|Overdue notice|Credit note}
    = Date;Invoice;Debit;Balance ~ = <date>;<nnnn>;<amount>;<amount> ~ = <date>;<nnnn>;<amount>;<sum> ~ ? = Current;30 days;60 days;90+ days
    {According to our ledger the items above remain unpaid.|Despite our letter of <date> we have not received settlement.|Credit is given for goods returned damaged.} {Unless payment arrives within seven days your account will be placed on stop and referred for collection.|If there is a query on any item, tell credit control so we can resolve it.|If you have paid in the last few days please accept our thanks and disregard this letter.}
    ? Our bank details have not changed. <real_terms>
    <imprint>
  billing/tradesman@company: |
    # {Invoice|Estimate|Job sheet|Work order} <nnnn>
    {Attended site, traced leak under the sink, supplied and fitted new trap and isolation valve.|Oil and filter change, rotated tires, front pads at 4 mm. Odometer <code>.|Mowed lawns, trimmed hedges and removed green waste.|Annual exam, rabies booster and flea treatment for your dog.|Professional services rendered: review of lease, telephone conference, drafting letter.|Wedding photography, eight hours, deposit deducted.}
    <item_rows>
    {Thank you for your business!|Workmanship guaranteed twelve months.|We accept cash, check, Zelle, Venmo or PayPal.} <real_terms>
  work/purchase_order@company: |
    # {Purchase Order|Request for Quotation|Proforma Invoice|Commercial Invoice|Packing List}
    No. <ref> ~ Vendor: <company> ~ Ship to: <address> ~ Buyer: <name>
    = Line;Part;Description;Qty;Price ~ = 1;<ref>;{Hex bolt M8 zinc|Ball valve 2" 316SS|Bearing 6204-2RS|Corrugated carton|Nitrile gloves L};<nnn>;<price> ~ = 2;<ref>;{Gasket kit|Copper cable 2.5 mm|Pallet wrap|Steel plate 10 mm};<nn>;<amount>
    {Incoterms {FOB|CIF|EXW|DAP} <city>. HS code <nnnn>.<nn>. Gross weight <nnn> kg. Country of origin <country>.|Please quote your best price and lead time by <date>. Bids must remain valid for 60 days.|30% T/T in advance, balance against copy of bill of lading.} {The order number must appear on all invoices, packages and correspondence.|Please acknowledge receipt and confirm the delivery date.|Mill certificates are required with each lot.}
    Authorized by ________
  bank/remittance@company: |
    # {Remittance Advice|Payment advice|ACH notification|Wire confirmation}
    Payee: <company> ~ Supplier no. <code> ~ Value date <date>
    = Your ref;Our ref;Gross;Discount;Paid ~ = <nnnn>;<code>;<amount>;0.00;<amount> ~ = <nnnn>;<code>;<sum>;<price>;<sum>
    {The following invoices have been paid by BACS to your account ending <nnnn>.|Beneficiary bank <bank>. Charges shared. Intermediary banks may deduct fees.|Allow three working days for the funds to clear.} Queries to accounts payable, <contact>.
  bank/card_statement@bank: |
    # {Account summary|Credit card statement}
    = New balance;<sum> ~ = Minimum payment due;<price> ~ = Payment due date;<date> ~ = Available credit;<sum> ~ ? = Rewards points earned;<nnnn>
    {Late Payment Warning: if we do not receive your minimum payment by the date listed above, you may have to pay a late fee of up to $40 and your APR may be increased.|Minimum Payment Warning: if you make only the minimum payment each period, you will pay more in interest and it will take you longer to pay off your balance.}
    {In case of errors or questions about your electronic transfers, telephone us at $tollfree or write to us. We must hear from you no later than 60 days after we sent the first statement on which the problem appeared.|Lost or stolen card? Call $tollfree. You are not liable for unauthorized charges reported promptly.|Your eligible deposits are protected by the Financial Services Compensation Scheme.}
  bank/dispute_outcome@bank: |
    Dear $name,
    {We have finished reviewing the transaction of $amount that you disputed on <date>. The provisional credit is now permanent.|Your replacement card is enclosed. Sign the back and destroy the old one. Your PIN has not changed.|Your fixed-term deposit matures on <date>. Unless you tell us otherwise it will move to an instant access account.|We are changing our terms. The enclosed leaflet shows the new overdraft rate and foreign transaction fee.|Your branch at <address> will close on <date>.} {You don't need to do anything.|Remember to tell merchants that bill you regularly.} If you have questions, use the number on the back of your card or visit a branch.
    <bye>
  screen/banking_app@bank: |
    <time> {LTE|5G|Wi-Fi} <nn>%
    {Good morning, <first>|Accounts|Everyday Checking ...<nnnn>} ~ Available balance <sum>
    = {Starbucks|Shell|Uber Eats|Tesco|Trader Joe's};-<price> ~ = {Payroll direct deposit|Zelle from <first>|Interest paid};+<amount> ~ = {Netflix|PayPal transfer|Amazon Marketplace|ATM withdrawal};{Pending|-<price>}
    {Home Transfer Pay bills Deposit checks More|Freeze card View PIN Spending limits|Payments Cards Savings Insights Profile}
  screen/sent_money@pay: |
    # {Payment sent|Success!|Transfer complete|You paid <first>|Request received}
    $amount ~ {For: rent|Pizza night|Concert tickets|Thanks for the ride|Team gift} ~ {Completed|Today at <time>} ~ Confirmation <ref>
    {The money will be available in minutes.|Paid from <card>.|Instant transfer fee <fee>.} {Done|Share receipt|Send again}
  screen/trading_app@exchange: |
    {BTC/USDT|ETH/USD|SOL-PERP|Portfolio|Watchlist} <sum> <change>
    {1H 1D 1W 1M 1Y All|Order book Trades Depth Funding|24h High 24h Low 24h Vol|MA(7) MA(25) MACD RSI BOLL}
    = <coin>;0.<nnnn>;<change> ~ = <coin>;<n>.<nnn>;<change> ~ ? = Unrealized PnL;<amount>
    {Buy Sell Convert Deposit Withdraw|Limit Market Stop-limit Open orders (0)|Staking rewards <n>.<d>% APY. Next payout in 3 days|Hashrate <nnn> MH/s Accepted shares <nnnn> Unpaid balance 0.00<nnn> Workers online <n>|Send only Bitcoin to this address. Minimum deposit 0.0001 BTC, credited after 2 confirmations.}
  screen/signin_error@mail: |
    {Sign in|Pick an account|Enter password|Approve sign in request|More information required} ~ $email
    {Your account or password is incorrect. If you don't remember your password, reset it now.|Open your Authenticator app and enter the number shown to sign in. <nn>|Your account has been locked. Contact your support person to unlock it, then try again.|You can't get there from here. Your sign-in was successful but does not meet the criteria to access this resource.|Stay signed in? Do this to reduce the number of times you are asked to sign in.|Your session has timed out.}
    ? Request Id: <token> Correlation Id: <token> Timestamp: <date> <time>
    {Back Next|Other ways to sign in|Sign-in options Terms of use Privacy & cookies|Don't show this again No Yes}
  screen/desktop_dialog: |
    {Microsoft Outlook|Adobe Acrobat|Microsoft Excel|Windows Security|Setup|Google Chrome|Remote Desktop Connection|QuickBooks Desktop}
    {There was an error opening this document. The file is damaged and could not be repaired.|PROTECTED VIEW Be careful, files from the Internet can contain viruses. Unless you need to edit, it's safer to stay in Protected View.|Cannot start the application. The set of folders cannot be opened.|The identity of the remote computer cannot be verified. Do you want to connect anyway?|Your connection is not private. NET::ERR_CERT_DATE_INVALID|This workbook contains links to one or more external sources.|At least one signature has problems. Signature Panel|The action can't be completed because the file is open in another program.|An update is ready. Restart now or pick a time.|No current threats. Last scan <date>, <code> files scanned.|The program can't start because MSVCP140.dll is missing from your computer.}
    {OK|OK Cancel Help|Retry Cancel|Yes No View certificate|Close Show details}
  screen/bounce@mail: |
    {Undeliverable|Delivery has failed to these recipients or groups|Message not delivered|Mail Delivery Subsystem}
    $email
    {The recipient's mailbox is full and can't accept messages now. Please try resending later.|550 5.1.1 The address couldn't be found. Check for typos.|Your message exceeds the size limit of 25 MB.|554 5.7.1 Relay access denied}
    Diagnostic information for administrators: generating server <web> [<ip>]
    ? File Home Send/Receive Folder View Reply Reply All Forward Inbox Drafts Sent Items Junk
  screen/phone_storage: |
    {Settings|iCloud|Manage Account Storage|Device care|Google One}
    <nn>.<d> GB of {50|64|128|200} GB used
    = Photos;<nn> GB ~ = Backups;<n>.<d> GB ~ = Messages;<nnn> MB ~ ? = System Data;<n> GB
    {Offload Unused Apps. Review large attachments.|Last successful backup: yesterday at <time>.|Items in Recently Deleted are removed after 30 days.|Share with Family. Change Storage Plan.}
  security/genuine_change@online: |
    # {Your password was changed|A passkey was added|Two-step verification is on|Save your backup codes|Your data export is ready}
    {This is a confirmation for $email on <date> from <device>.|Each code can be used once. Keep them somewhere safe but accessible. <nnnn> <nnnn>, <nnnn> <nnnn>, <nnnn> <nnnn>|You will be asked for a second step when you sign in on a new device.} {If this was you, you can safely ignore this message.|You can review recent activity by opening the app and choosing Security.} <never_ask>
    <foot>
  work/signature_certificate@docs: |
    # {Certificate Of Completion|Final Audit Report|Audit trail}
    Envelope Id: <token> ~ Status: Completed ~ Document pages: <nn> Signatures: <n> Initials: <d>
    = Sent;<date> <time> ~ = Viewed;<name>;<time> ~ = Signed;<name>;IP <ip>
    {Security level: email, account authentication (none). Signature adoption: pre-selected style.|Electronic Record and Signature Disclosure: you may request a paper copy or withdraw your consent at any time.|Agreement completed. Time source: server.}
  work/benefits_guide@company: |
    # {Open enrollment|Employee handbook|Your total rewards|Compensation review} <year>
    {You may choose between the PPO and the high deductible plan with a health savings account.|The company matches 401(k) contributions up to <n>% and you are vested after two years.|Full-time staff accrue <nn> days of paid time off.|Your base salary will rise to <big> in recognition of your work this year.} {Elections are made in Workday and stay in force unless you have a qualifying life event.|Dental, vision and life cover are unchanged.|This handbook is not a contract of employment.|All other terms remain the same.} {Information sessions will be held in the cafeteria.|Talk to your manager or HR partner.}
    ? = Tier;Employee;Family ~ = Deductible;<round>;<round> ~ = Copay;<price>;<price>
  official/assessment@tax_office: |
    # {Notice of assessment|Tax calculation|Notice CP<nn>|Form W-2 Wage and Tax Statement|Form 1099-INT|Property tax bill}
    Tax year <year> ~ $name ~ <address>
    = {Wages, tips, other compensation|Total income|Assessed value};<big> ~ = {Federal income tax withheld|Personal allowance|Homestead exemption};<sum> ~ = {Overpayment|Balance owing|Refund};$amount
    {We changed your return because of a miscalculation. If you agree you need not respond, and should receive a refund check in 4-6 weeks.|This information is being furnished to the Internal Revenue Service. Keep this copy for your records.|You may object in writing within 30 days. Interest runs from the due date.|For Paperwork Reduction Act Notice, see separate instructions.}
  official/pleading: |
    # {IN THE DISTRICT COURT OF <city>|SUPERIOR COURT|Notice of hearing|Jury summons|Subpoena}
    <name>, Plaintiff, v. <company>, Defendant. Case No. <ref>
    {COMES NOW the Defendant, by and through counsel, and moves to dismiss for failure to state a claim.|You are hereby summoned to serve an answer within 21 days after service, or judgment by default may be entered for the relief demanded in the complaint.|Report to the jury assembly room at 8:30 on <date>. Parking is provided and you may ask for one deferral.|Upon consideration of the motion and the record, it is ORDERED that discovery is extended.|A class action settlement may affect your rights. You may submit a claim, exclude yourself or object.}
    I certify that a true copy was served by first class mail on counsel of record. <name>, {Clerk of Court|Attorney for Plaintiff}
  official/parking_ticket@company: |
    # {Penalty Charge Notice|Toll statement|Vehicle registration renewal}
    = Plate;<ticker> <nnn> ~ = Make;{Ford|Toyota|Honda|Volkswagen} ~ = Location;<address> ~ = Observed;<date> <time> ~ = Amount;<price>
    {Contravention: parked after the expiry of paid time. The charge is reduced by half if paid within 14 days. You may make representations to the council and then to the independent adjudicator.|Transponder <code>, plaza <nn>, lane <n>. Your prepaid balance was replenished.|An emissions test and proof of insurance are required. Renew by mail, online or at a county office.}
  parcel/waybill@carrier: |
    {PRIORITY MAIL|EXPRESS WORLDWIDE|GROUND|Tracked 48|Proof of delivery|Return label}
    From: <company>, <address> ~ Ship to: <name>, <address>
    {TRACKING #|WAYBILL} <nnnn> <nnnn> <nnnn> ~ {Weight <n>.<d> kg, piece 1 of 1|Billing: P/P|Delivered, left at front door|Signed for by <last>}
    ? {Fold along this line and place in the pouch.|Drop off at any service point.|Arrived at facility. Departed. Out for delivery.}
    ? <ticket_code>
  ticket/itinerary@travel: |
    # {Electronic ticket receipt|Your itinerary|Rental agreement|Booking confirmation}
    Passenger <name> ~ Record locator <ticker><nn>
    = <city>;<city>;<date>;<time> ~ = Fare;<amount> ~ = Taxes, fees and carrier charges;<price> ~ = Baggage;1 x 23 kg
    {Non-refundable, changes permitted for a fee.|You may cancel within 24 hours of booking for a full refund by calling $tollfree.|Free cancellation until <date>, after which the first night is charged.} {Carriage is subject to the conditions of contract and the Montreal Convention.|Bag drop closes 45 minutes before departure.|Bring your licence and the card used to book.}
  health/dispensing@company: |
    Rx# <code> ~ $name ~ <medicine> <dose> {tablets|capsules} ~ Qty {30|60|90} Refills <d> before <date>
    {Take one tablet by mouth once daily with food.|Take as needed one hour before sexual activity. Do not take with nitrates.|May cause drowsiness. Alcohol may intensify this effect.|Finish all of this medication unless otherwise directed.} Prescriber Dr <last>. {Generic for <pill>.|NDC <nnnn>-<nnn>-<nn>}
    = Retail price;<amount> ~ = Your insurance saved you;<price> ~ = Copay;<fee>
    _ Caution: federal law prohibits transfer of this drug to any person other than the patient for whom it was prescribed.
  health/safety_information: |
    # {<pill>|<medicine>} {Important Safety Information|Highlights of prescribing information|Patient leaflet}
    {Indicated for the treatment of erectile dysfunction in adult men.|Used with diet and exercise to improve blood sugar in adults with type 2 diabetes.|For short-term management of anxiety or insomnia. Risk of dependence.} {In placebo-controlled trials the most common adverse reactions were headache, flushing, nausea and dyspepsia.|Mean weight loss at 68 weeks was <n>.<d> kg against placebo.|Reduce the dose in renal or hepatic impairment.} {Seek medical help for an erection lasting more than four hours or sudden loss of vision.|Tell your doctor if you are pregnant or breastfeeding.} Store below 25°C, out of the reach of children.
  health/results@company: |
    # {Laboratory report|Explanation of benefits|After visit summary}
    Patient $name ~ DOB <date>
    = {Hemoglobin A1c|Glucose, fasting|Cholesterol|Creatinine};<n>.<d>;{Normal|High} ~ = {Office visit|TSH|Platelets};<nnn>;{In range|Allowed}
    {This is not a bill. Your provider may bill you for the deductible and coinsurance. You have 180 days to appeal a denied claim.|Blood pressure is improved. Continue current medication and follow up in three months.|Specimen collected <date>. Reference intervals vary with age.}
  market/initiation@bank: |
    # <company> ($ticker): {Initiating at Outperform|Downgrade to Hold|Q<n> beat, raising estimates|Reiterate Buy}
    = Price;<price> ~ = 12-month target;<price> ~ = Market cap;<millions> ~ = 52-week range;<price> - <price> ~ = EPS estimate;<d>.<nn>
    {We see upside to consensus as gross margin recovers and capex peaks.|Shares trade at <nn>x forward earnings, a discount to peers.|Management guided revenue below the Street on weaker volumes.} {Our target is derived from a DCF with a <n>% WACC.|Risks include commodity prices, regulation and customer concentration.|Near-term catalysts are the analyst day and the rate case.}
    _ $brand does and seeks to do business with companies covered in its research. See the appendix for analyst certification and important disclosures.
  market/price_chart: |
    {<share>|NASDAQ Composite|Dow Jones Industrial Average|Henry Hub Natural Gas|WTI Crude|10-Year Treasury Yield} {Daily|Weekly|Intraday} <date>
    {Open <nn>.<nn> High <nn>.<nn> Low <nn>.<nn> Close <nn>.<nn> Volume <nnn>K|Last <nn>.<nn> Change <change> Bid <nn>.<nn> Ask <nn>.<nn>|Prev close <penny> Day's range <penny> - <penny> Avg vol <code>}
    {Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec|10am 11am 12pm 1pm 2pm 3pm|50-day moving average 200-day moving average|Support Resistance Stochastics}
    ? _ {Quotes delayed at least 15 minutes.|Source: Bloomberg, company reports}
  market/drill_results@company: |
    # $brand {announces drill results|closes private placement|reports quarterly results|declares dividend|to acquire <company>}
    <city>, <date> /PRNewswire/ $brand ({NYSE|NASDAQ|TSXV|ASX}: $ticker) today announced {assays from six holes, including <n>.<d> g/t gold over <nn> metres|net income of <millions>, or <penny> per diluted share|a definitive agreement, subject to shareholder and regulatory approval}. "{We are pleased with the progress our teams made|The transaction strengthens our position in the region}," said <name>, chief executive officer. A conference call will be webcast at <time> Eastern.
    _ This release contains forward-looking statements. Actual results may differ materially, as described under Risk Factors in our Form 10-K. Investor relations: <phone>
  newsletter/weekly_ad@big_store: |
    # {This week's deals|Member savings|Spring Black Friday|Clearance event|Doorbusters|Rollback}
    = <free_thing>;{Now|Sale|Only} <amount>;Save <price> ~ ? = <free_thing>;<percent> off
    {Valid <date> through <date>. Limit 2 per member. Selection varies by store.|Free store pickup in as little as one hour.|Earn double points with your rewards card.|Special financing available. See store for details.|While supplies last. No rain checks.}
    > {Shop deals|View weekly ad|Find a store|Add to cart}
  newsletter/till_survey@big_store: |
    {Tell us about your visit|How did we do?|We value your feedback}
    {Complete our survey within 7 days using the ID on this receipt for a chance to win a $500 gift card.|Rate your recent purchase of <free_thing>. Your review helps other customers.|How likely are you to recommend us to a friend? 0 1 2 3 4 5 6 7 8 9 10}
    _ {No purchase necessary. Must be 18 or older. Void where prohibited. Official rules at www.$site|Store <nnnn> Register <nn> Cashier <first>}
  newsletter/sale_words@firm: |
    # {Flash sale|Cyber Monday|Last chance|Mid-season sale|Hurry, ends at midnight|Just for you|Friends & family|Buy one get one free|New arrivals|Back in stock}
    {Extra <percent> off sale styles|Free shipping on orders over <price>|Up to <percent> off sofas, beds and dining|Your birthday treat is inside|A free gift with any two skincare items|Save on laptops, tablets and software|Swiss watches and fine jewellery from an authorised dealer|Vitamins and supplements, 3 for 2|Flights from <price> one way} {|with code <ticker><nn>|in store and online|this weekend only}
    > {Shop now|Shop women Shop men|Get the offer|Explore the collection|Don't miss out}
  newsletter/licensed_betting@coined: |
    {Saturday's racing card|Lotto results for <date>|Resort and casino weekend|Charity poker night}
    {Winning numbers <nn> <nn> <nn> <nn> <nn>, bonus ball <n>. No one matched all six, so the jackpot rolls over.|Two nights, buffet for two and show tickets from <amount> plus resort fee.|Bet receipt: single, stake <price>, odds <n>/1, settled.|Buy-in includes dinner, and all proceeds go to the youth club.}
    _ {Players must be 18 or over. Please play responsibly.|Licensed by the Gaming Commission.}
  charity/season_appeal@company: |
    # {Will you help this winter?|Your gift, doubled|Emergency appeal|Thank you for a remarkable year}
    Dear {Friend|<first>|Supporter},
    {When the floods came, <woman> and her children lost everything.|Every night our shelter turns families away for lack of beds.|Last year volunteers served <nn>,000 meals.|Research you funded is giving people with cancer more time.} {A donation of <price> buys a blanket and a week of food.|A trustee will match each gift made before December 31.|Leaving a legacy in your will helps widows and orphans for years to come.} {God bless you for your generosity.|With gratitude,} <name>
    _ {Registered charity no. <code>. Gift Aid adds 25p to every pound.|We are a 501(c)(3) organization. Gifts are tax deductible.}
    ? > Donate
  awareness/spot_the_scam@company: |
    # {Cybersecurity Awareness Month|Think before you scan|Scam of the week|Red flags}
    {Criminals send fake renewal invoices hoping that you will phone them.|A QR code hides where it leads.|No government agency asks for gift cards or bitcoin.|Emails that claim to have webcam footage are bluffs sent in bulk.} {Hover over links, check the sender's domain, and be wary of urgency.|Look up the company's number yourself.|Use the Report Phish button and our team will take a look.} {Training is due by <date>.|When in doubt, ask a colleague.}
