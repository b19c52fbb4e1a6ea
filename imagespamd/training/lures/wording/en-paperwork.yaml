# English: legitimate pages that use the lures' own words: urgency, refunds, links, large sums and numbers to call.
pools:
  real_help: |
    {Please|Kindly} {contact|reach out to} {us|your account manager} {on|at} $tollfree should you need any {assistance|clarification}.|Call us toll free on $tollfree. Calls may be recorded for training.
    Any discrepancy must be reported within {7|14} days of {delivery|the invoice date}.|{Helpline|Customer Care|Billing enquiries}: $tollfree|For technical support, open a ticket at <link>.
  real_cancel: |
    Your membership continues until you cancel. To do so, go to Your Memberships and choose End Membership.|No refunds are given for partial months.
    You agreed to automatic renewal when you subscribed on <date>. The subscription terms are at www.$site.|If you'd rather not renew, switch it off before <date> and you won't be charged.
  real_terms: |
    {Kindly|Please} remit to <address>.|A late fee of <price> applies after the due date.|This is a computer generated invoice.|E&OE. Subject to our standard terms of sale.|Paid in full, thank you.|PO number <ref>.|Pay online at <link> or by phone on $tollfree.
  memo: |
    Further to our {call|meeting} on <date>, I {enclose|attach} the revised {draft|schedule|figures} for your review.|Kindly confirm receipt and let me have your comments by <date>.|I am writing to inform you that our office will move to <address>.
    We apologize for any inconvenience caused by the delay.|Please treat this as confidential until it is announced.|This is urgent, as the tender closes {today|on Friday}.|I hope this letter finds you and your family well.
    The board has approved a budget of <millions> for the new site.|We would be grateful for your assistance in this matter.|Our colleague in {Lagos|Accra|Dubai|Johannesburg|Hong Kong|Madrid} will contact you about the shipment.
    The samples were tested and meet the specification.|Please return the signed copy at your earliest convenience.|I look forward to hearing from you.|Thank you for your cooperation.|No further action is required on your part.
    We regret that we are unable to offer you a place this year.|The funds were transferred on <date> and should now have reached your account.|My colleague <name> will take over while I am away.
  prose: |
    The council voted on Tuesday to extend the tram line, despite objections over cost.|Heavy rain is expected overnight, clearing by mid-morning.|Preheat the oven to 180°C and beat the butter and sugar until pale.
    The results suggest a weak correlation between the two variables (Figure <n>).|Remove the four screws and lift off the cover.|She had not been back to the village since her father died.|The home side won with a goal in the last minute.
    Police have arrested two men in connection with an investment fraud worth <millions>.|A local couple who won the lottery say they will keep their jobs.|Bitcoin fell <n>% after the regulator's announcement.|Researchers found that the malware spread through hacked routers.
    Students should read chapter <n> before the seminar.|The house has three bedrooms, a south-facing garden and off-street parking.|The trail climbs steadily through woodland to the ridge.|The company was founded in <year> and employs <nnn> people.
    The drug was approved after a trial in <nnnn> patients.|The exhibition brings together photos and videos from private collections.|Interest rates were left unchanged at <n>%.|Webcam and microphone must be switched on during the exam.
  ui: |
    Home   Dashboard   Reports   Settings|File   Edit   View   Insert   Help|Search|Inbox (<nn>)   Drafts   Sent   Junk|Notifications|Account   Billing   Security   Privacy|Last updated <date> <time>
    Status: {Active|Pending|Suspended|Expired|Verified|On hold}|Showing 1-<nn> of <nnn>|Export   Filter   Add new|Change password|Payment method <card>|Two-factor authentication: {On|Off}|Sign out|Upgrade plan|Download PDF|Verify email|<n> pending requests|View details|Protected view
ham:
  work/letter@company: |
    ? <date> ~ ? <name>, <address>
    ? # {Private and confidential|Re: our reference <ref>|Important notice|To whom it may concern}
    <hello>
    <memo*3>
    ? <memo*3>
    <bye>
    ? <foot>
  work/memo: |
    ? # {Memorandum|Note|Update|Attention all staff}
    ? From: <name> ~ ? To: $email
    <memo*4>
    ? <bye>
  personal/article: |
    ? # {News|Chapter <n>|Local news|In brief|Background|Introduction}
    <prose*4>
    ? <prose*4>
    ? _ Page <nn>
  screen/application@online: |
    <ui> ~ <ui> ~ <ui> ~ ? <ui> ~ ? <error>
    ? > {Save|Continue|Update|Open|Confirm|Submit}
  screen/admin@mail: |
    # {Message trace|Users|Mail queue|Domains|Sign-in logs}
    = User;Status;Time ~ = <email>;{Delivered|Quarantined|Deferred|Blocked};<time> ~ = <email>;{Active|Locked|Password expired};<time>
    <ui> ~ ? <ui>
  screen/antivirus@security: |
    # {You're protected|Scan complete|Subscription}
    = Files scanned;<code> ~ = Threats found;<d> ~ = Last update;<date> ~ = Days remaining;<nnn>
    ? {Firewall on. Web protection on.|Auto-renewal is {on|off}.}
    > {Run quick scan|Done|View report}
  screen/checkout@shop: |
    # {Your basket|Checkout|Review your order|Payment details}
    <order_rows>
    ? Card number   Expiry   CVV   Billing address
    > {Place order|Pay now|Continue to payment}
  screen/code: |
    {$ git status ~ On branch main ~ nothing to commit|Traceback (most recent call last): ~ File "main.py", line <nn> ~ KeyError: '<word>'|Reply from <ip>: bytes=32 time=<nn>ms|SELECT id, email FROM users WHERE active = 1|<time> sshd: Failed password for <user> from <ip>|commit <token> ~ Author: <name>}
    ? <error>
  screen/guide@docs: |
    # How to {share a document|sign a PDF|set up your email on a phone|reset your password|open an encrypted file}
    1. {Open the app and sign in as usual.|Select the file in the list.} ~ 2. Click {Share|Settings|Tools}, then {enter the names of your colleagues|choose Security|pick Fill and Sign}. ~ 3. Click {Send|Save|Apply} (see the screenshot below).
    ? If it doesn't work, raise a ticket with the help desk.
  screen/pdf_portfolio: |
    {For the best experience, open this PDF portfolio in Acrobat or Adobe Reader.|Please wait... If this message is not eventually replaced by the proper contents of the document, your PDF viewer may not be able to display this type of document.|This page intentionally left blank.|Scanned with CamScanner|Fax cover sheet. To: <name>. Pages: <n>. If you do not receive all pages, call <phone>.|CAUTION: This email came from outside the organization. Do not click links or open attachments unless you recognize the sender.}
  screen/meeting@mail: |
    # {Meeting invitation|Webinar|Calendar}
    <name> · <date> <time> · {Weekly sync|Budget review|Interview}
    Meeting ID: <nnn> <nnn> <nnnn>   Passcode: <code> ~ ? Or call in (audio only): $tollfree
    > {Join the meeting|Accept|Add to calendar}
  billing/saas@company: |
    <bill_head>
    <bill_meta>
    $price {due|paid on} <date>
    = Description;Qty;Amount ~ = {Pro plan|Team seats|Domain renewal, 1 year|Cloud storage 200 GB|API usage|SSL certificate} (<date> - <date>);<n>;$price ~ = Total;$price
    {Your card will be charged automatically. No action is required.|<real_cancel>|<real_help>}
    ? > {Pay online|Download invoice|View invoice}
  billing/app_store@stream: |
    # Receipt
    = Account;$email ~ = Order ID;<ref> ~ = {Monthly subscription|In-app purchase|Film rental};<price> ~ = Billed to;<card>
    {Renews <date>.|} Get help with subscriptions and purchases on our support site. <real_cancel>
    <foot>
    <button>
  billing/gym@company: |
    # {Membership renewal|Service contract|Breakdown cover|Magazine subscription}
    <hello>
    Your annual {membership|cover|maintenance contract} is due for renewal on <date>. {As you pay by direct debit, we will collect $amount on or just after that date.|To renew, return the slip below with your payment.} If your details have changed or you do not wish to continue, {let us know on <phone> or at the front desk|write to us} before then. <real_cancel>
    <bye>
    ? <button>
  billing/refund@vendor: |
    # {Refund issued|Order cancelled|Return received|Credit memo}
    <hello>
    {As you asked, we have cancelled order $ref.|We have received your return.} {$amount will be credited to <card> within 5 business days.|You have not been charged.}
    ? <order_rows>
    <real_help>
    <button>
  billing/medical@company: |
    # {Patient statement|Veterinary invoice|Dental treatment plan|Tuition statement}
    <bill_meta>
    = {Office visit|Examination|X-ray|Autumn term};<amount> ~ = {Insurance payment|Discount};<price> ~ = Amount you owe;<amount>
    If you cannot pay in full or believe this is an error, call our billing office at $tollfree to discuss a payment plan. <real_terms>
    ? <button>
  billing/disconnection@telecom: |
    # {Past due notice|Disconnection notice|We couldn't collect your payment}
    $name, <address>   Account <ref>
    Your balance of <amount> is past due. To avoid interruption of service, payment must reach us by <date>. You can pay by mail, at an authorized payment location or in your usual online account. If you are having difficulty paying, help is available: call $tollfree.
    ? <button>
  payment/ride@company: |
    # {Thanks for riding, <first>|Your delivery receipt|Parking receipt|Fuel receipt}
    = {Fare|Subtotal};<price> ~ = {Service fee|Tip};<fee> ~ = Total;<price> ~ = Paid with;<card>
    <date> <time>, <address>
  bank/card_leaflet@bank: |
    # {Your new ATM card|Important information about your account|Billing rights summary}
    {Activate your card at any ATM using your PIN, which is sent separately. Your daily withdrawal limit is <round>.|If you think there is an error on your statement, write to us within 60 days with your name, account number and the amount. You do not have to pay the amount in question while we investigate.|We have looked into the transaction you disputed on <date> and credited <amount> to your account.} {Report a lost or stolen card immediately on the number on your statement.|<never_ask>}
    <foot>
  bank/swift@bank: |
    # {Outward remittance advice|MT103 copy|Letter of credit advice|Bank reference}
    = Ordering customer;<company> ~ = Beneficiary;<company> ~ = Beneficiary bank;<bank>, <af_place> ~ = Amount;{<sum>|<big>|<millions>} ~ = Details;Invoice <ref> ~ = Charges;{SHA|OUR}
    We have debited your account in accordance with your instructions.
  official/pension@company: |
    # {Annual benefit statement|Beneficiary nomination|Life assurance claim}
    <hello>
    {Your fund was worth <big> on <date>. You may take up to 25% as a tax-free lump sum.|Thank you for sending the death certificate of your late {husband|wife}. We are sorry for your loss, and have paid the policy proceeds to the executors.|Tell us who should receive your benefits if you die, using the enclosed form.} <real_help>
    <bye>
  official/visa: |
    # {Visa decision|Appointment confirmation|Passport application|Voter registration|Licence renewal}
    Reference <ref>. Applicant: $name. Nationality: <country>
    {Your application has been approved.|Attend on <date> at <time> at <address>.} Bring your passport, two photographs and the fee receipt.
    ? <ticket_code>
  official/safeguarding: |
    # {Safeguarding policy|Acceptable use policy|Background check result|Online safety for parents}
    {Staff who work with children must hold an enhanced criminal record check, which includes the sex offenders register.|Company systems must not be used to view pornography, to gamble or to download pirated software.|If your child is threatened with the release of private images, do not pay: keep the messages and tell the police.} {Concerns should be reported to <name>.|Breaches may lead to disciplinary action or legal proceedings.}
  official/demand@company: |
    # {Letter before action|Notice of class action settlement|Notice to tenant}
    <hello>
    {We are instructed by <company> in respect of <sum> owed under the contract dated <date>. Unless it is paid or disputed within 30 days, our client may issue proceedings. We suggest that you take independent legal advice.|A court has authorized this notice. You are not being sued. If you bought the product between <year> and <year> you may submit a claim, object or exclude yourself by <date>.|Your rent will increase to <amount> from <date>.}
    <bye>
  work/finance@company: |
    # {Balance sheet|Profit and loss|Budget|Annual report|Cash flow} <year>
    = Revenue;<millions>;<millions> ~ = Cost of sales;<big>;<big> ~ = Operating profit;<big>;<change> ~ ? = Cash at bank;<big>;<big>
    ? <bullet>
  market/press_release@company: |
    # $brand {reports quarterly results|announces dividend|completes acquisition|annual general meeting}
    <city>, <date>: $brand ({NYSE|NASDAQ|LSE}: $ticker) today {reported net income of <millions>, or $<penny> per diluted share|declared a dividend payable to shareholders of record on <date>}. {Shareholders may vote by proxy.|A conference call will be held at <time>.}
    ? _ This release contains forward-looking statements that involve risks and uncertainties. Investor relations: <phone>
    ? <button>
  work/award@company: |
    # {Congratulations|Well done|Employee of the month|And the winner is}{!|}
    {Congratulations to <name>, who won {first prize in our photo contest|the raffle at the staff party|the regional final}.|Congratulations on {your graduation|ten years with us|your new baby|passing your test}!|Your paper has been selected for presentation at the conference.} {Thanks to everyone who took part.|We are so proud of you.|}
  work/survey@firm: |
    # {How did we do?|We value your feedback}
    You recently {contacted our support team|stayed with us|bought a <item>}. Please take two minutes to rate your experience. Your answers are anonymous and help us improve.
    > {Take the survey|Leave a review}
  work/vacancy@company: |
    # {We're hiring|Vacancy}: <job>
    {Full time|Part time|Hybrid, two days from home}, <city>. Salary <sum> plus pension. You will have <n> years' experience. Send your CV and a covering letter to <contact> by <date>.
    ? <button>
  personal/church: |
    # {Parish newsletter|In loving memory|Sunday service|Thank you}
    {Dear friends in Christ,|Dearly beloved,|Dear friend,}
    {Please keep <name> in your prayers while she is in hospital.|<name> passed away peacefully on <date> after a long illness. Family flowers only, donations to cancer research.|Last week's collection raised <amount> for the orphanage.} {God bless you all.|The service begins at <time>.}
  personal/school: |
    # {Letter to parents|School trip|Term dates|Club news}
    Dear {parents and carers|members},
    {Year <n> will visit the museum on <date>. Please return the consent form with <price> by Friday.|Subscriptions for the new season are now due.|Photos from sports day are ready to view.|Adult tickets are <price>, and girls' and boys' teams meet at <time>.} {Places are limited.|Thank you for your support.}
  personal/card: |
    # {Happy birthday|Merry Christmas|Season's greetings|Thank you|Get well soon|Good morning|Happy New Year|Just married}{!|, <first>!}
    ? {Wishing you all the best.|With love from all of us.|Have a wonderful day, my dear friend.|From everyone at <company>.}
  personal/post@social: |
    <name> · <n>h
    {<chat>|<prose>}
    <nnn> likes   <nn> comments   Share
  newsletter/issue@firm: |
    # {Monthly newsletter|This week|Member news}
    <hello>
    <prose*2> {Click here to read more.|Read the full story on our website.}
    <sale_says>
    <optout>
    ? <button>
  newsletter/trade@company: |
    # {Price list|Product catalogue|Visit us at stand <nnn>}
    = <item>;<price> ~ = <item>;<price> ~ = <item>;<amount>
    {Prices exclude VAT.|Minimum order <nn> units.|In stock for next-day delivery.} Order on <phone> or at www.$site
