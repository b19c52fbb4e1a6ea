# English: the everyday pictures and documents that people attach.
pools:
  chat: |
    {Are you coming tonight?|Running 10 min late, sorry!|Can you pick up milk on the way home|Happy birthday!! Have a great day|Did you see my email?|Call me when you get a sec|ok sounds good|Love you, miss you x}
    {I sent you the money for the tickets|Thanks, got it|What's the wifi password?|The parcel came, it's in the hall|lol that's brilliant|Meeting moved to 3|Here are the photos from Saturday|Is this a scam? I didn't click}
    {Mum's out of hospital, all fine|We won 3-1!|Dinner at ours on Friday?|I'm home alone with the kids all week|Can you send me the invoice again|Congratulations to you both!|Train's cancelled again}
  clause: |
    This Agreement is made on <date> between <company> and <name>.|Either party may terminate on thirty days' written notice.|Each party shall keep the other's Confidential Information strictly confidential.
    The Tenant shall pay rent of <amount> monthly in advance and a deposit of <round>.|Neither party is liable for indirect or consequential loss.|This Agreement renews automatically for successive one-year terms.
    The purchase price of <millions> shall be paid by wire transfer at closing.|This Agreement is governed by the laws of <country>.|The Supplier shall process personal data only on documented instructions.|In witness whereof the parties have signed below.
  bullet: |
    Revenue up <nn>% year on year|Launch planned for Q{1|2|3|4}|Hire two engineers and a designer|Customer churn fell to <n>%|Risks: supply delays, budget|Migrate the remaining services to the cloud|Next steps and owners
    Minutes of the last meeting approved|Action: <first> to circulate the draft|Total addressable market <millions>|Survey results (n = <nnn>)|Health and safety update|Questions and discussion|Method, results, limitations
  error: |
    The application has stopped responding.|Access denied. You don't have permission to open this folder. Contact your administrator.|Your connection is not private. NET::ERR_CERT_DATE_INVALID|404 Not Found|502 Bad Gateway
    Cannot connect to the mail server. Check your account settings.|The file is locked for editing by <name>.|Your account has been locked after too many attempts. Try again in 15 minutes.|Your licence has expired. Some features are disabled.
    Your password has expired and must be changed.|Disk almost full.|Threat quarantined. No further action is needed.|Updates are ready. Restart now?|550 5.1.1 Recipient address rejected: user unknown|552 Mailbox quota exceeded
    Payment declined. Try another card.|Printer offline. Paper jam in tray 2.|TypeError: cannot read properties of undefined at line <nnn>|Sync failed. We'll try again when you are online.|Do you want to save your changes?
  dish: Tomato soup|Caesar salad|Fish and chips|Margherita pizza|Chicken curry|Veggie burger|Ribeye steak|Cheesecake|Flat white|House red 175ml|Pad thai|Milk 2L|Bananas|Sourdough loaf
ham:
  ticket/boarding@travel: |
    # {Boarding pass|E-ticket|Your itinerary|Booking confirmation}
    = Passenger;$name ~ = From;<city> ~ = To;<city> ~ = Departs;<date> <time> ~ = Seat;<nn>{A|C|F} ~ = Booking ref;<ticker><nn>
    ? {Gate closes 30 minutes before departure.|Scan this code at the gate.|Valid only with photo ID on the booked service.|To change or cancel, use Manage Booking or call $tollfree.}
    ? <ticket_code>
  ticket/event@company: |
    # {Your ticket|Admit one|Visitor pass|Registration confirmed}
    {Summer Jazz Night|<city> Half Marathon|Hamlet|Developer Conference <year>|Museum entry|<city> v <city>}
    <date>, doors <time>. {Row <n>, seat <nn>|General admission}. Order <ref>, <price>
    {Show this QR code on your phone at the entrance.|Scan the code at reception to check in.|Do not share this ticket: each code can be scanned once.}
    <ticket_code>
  ticket/hotel@travel: |
    # {Your reservation is confirmed|Guest folio|Rental agreement}
    = Guest;$name ~ = Check-in;<date> ~ = Nights;<n> ~ = Total;$amount
    {Free cancellation until <date>. After that the first night will be charged to your card.|Your card will be charged on arrival.} To change your booking, call {the property|reception} on <phone>.
    ? <button>
  payment/qr_bill@company: |
    <bill_head>
    <bill_meta>
    ? <item_rows>
    {Scan the QR code with your banking app to pay.|Scan to pay.|Payment part. Account / Payable to $iban. Amount $amount.} <real_terms>
    <payment_code>
  payment/utility@telecom: |
    # Your {monthly|mobile|broadband|energy} bill
    Account <ref>   <date>
    = Previous balance;<price> ~ = Payment received, thank you;<price> ~ = {Plan charges|Usage <nnn> kWh};<price> ~ = Total due;$price
    {AutoPay is on: $price will be debited from your account on <date>.|You don't need to do anything, we'll collect this by Direct Debit.} {Think your bill is wrong? Call us on $tollfree.|<real_help>}
    ? <payment_code>
    ? <button>
  payment/till@shop: |
    <address> ~ Tel <phone>
    = <dish>;<fee> ~ = {<dish>|<item>};<price> ~ ? = <dish>;<fee> ~ = TOTAL;$price ~ = <card>;$price
    {APPROVED AUTH <code>|Contactless. Cardholder copy|Cashier: <first>} <date> <time>
    {Thank you, please come again|Please retain your receipt|Tell us about your visit at www.$site for a chance to win a <round> gift card. ID <ref>}
  personal/qr_sign@company: |
    # {Scan for our menu|Guest Wi-Fi|Leave us a review|Save my contact|Sign up here|Join the class group|Product manual|Session feedback}
    {Scan the QR code with your phone camera|Point your camera at the code|Scan me} {to order at your table|to connect|to see the programme|for more information|to watch the assembly video|to RSVP}.
    @ <link>
  work/payslip@company: |
    # {Payslip|Earnings statement|Pay advice}
    $name   Employee no. <nnnn>   Pay date <date>
    = {Basic salary|Regular pay};<sum> ~ ? = {Bonus|Overtime};<amount> ~ = {Income tax|Federal withholding};<amount> ~ = {Pension|401(k)};<price> ~ = Net pay;<sum>
    ? Paid by direct deposit to account ending <nnnn>. Queries to payroll on extension <nnn>.
  work/hr@company: |
    # {Salary review|Offer of employment|Open enrollment|Employee handbook}
    Dear <first>,
    {Following your annual review, your salary will rise by <n>% from <date>. All other terms are unchanged.|We are delighted to offer you the post of <job>, starting on <date>, subject to references.|Benefits enrollment runs until <date>. Your current choices carry over unless you change them in the HR system.|Section <n> on annual leave now lets you carry over five days.} {Please talk to your manager if you have questions.|Please sign and return one copy.}
    <name>, Human Resources
  work/signature@company: |
    ? <regards>,
    <name> ~ <job>
    {T|Tel|Mobile|Direct}: <phone> ~ ? <contact> ~ ? <address>
    ? {We will never change our bank details by email. Call us to verify before sending funds.|Book a meeting with me|My working days are Monday to Thursday.}
    ? <foot>
  work/contract: |
    # {Service Agreement|Non-Disclosure Agreement|Tenancy Agreement|Terms and Conditions|Share Purchase Agreement}
    1. <clause*2> ~ 2. <clause*2> ~ ? 3. <clause*2>
    ? Signed: <name>   Date: <date>
  work/quotation@company: |
    # {Quotation|Purchase Order|Delivery note|Credit note|Proforma invoice|Expense claim} $ref
    <item_rows>
    {Prices are valid for 30 days.|Please confirm receipt and the delivery date.|Received in good condition by <name>.|Approved by <name>.} {Deliver to <address>.|<real_terms>}
  work/cv: |
    # <name>
    <job> · <email> · <phone>
    {Profile|Summary}: {Reliable and motivated professional with <n> years of experience.|I am writing to apply for the position advertised on your website.}
    = <year>;<job>;<company> ~ = <year>;<job>;<company> ~ = <year>;{BSc|MBA|MA|PhD};University of <city>
    ? Skills: Excel, project management, Spanish. References on request.
  work/certificate: |
    # {Certificate of Achievement|Diploma|Academic transcript}
    This is to certify that $name has {completed the course in first aid at work|been awarded the degree of {Bachelor of Science|Master of Arts} by the University of <city>} on <date>.
  work/form@company: |
    # {Application form|Patient registration|Membership form|Supplier details}
    Full name: ~ Address: ~ Date of birth: ~ Telephone: ~ ? Occupation: ~ ? {Next of kin|Emergency contact|Bank account}:
    Please complete in block capitals and hand in at reception. We use your data as set out in our privacy notice.
  work/slide: |
    # {Agenda|Quarterly review|Project status|Roadmap|Key findings|Meeting notes}
    • <bullet> ~ • <bullet> ~ • <bullet> ~ ? • <bullet>
    ? _ $brand · Confidential · <nn>
  personal/chat: |
    # <first>
    <chat> <time> ~ <chat> ~ ? <chat> <time> ~ ? <chat> ~ ? {Delivered|Read <time>|Type a message}
  screen/error: |
    # {Error|Warning|Microsoft Outlook|Something went wrong|Windows Security|System message}
    <error>
    ? {Error code|Request ID}: {0x800<nnnn>|<token>}
    > {OK|Close|Retry|Cancel|Details}
  personal/menu@company: |
    # {Menu|Lunch specials|Today's specials}
    = <dish>;<price> ~ = <dish>;<price> ~ = <dish>;<price> ~ ? = <dish>;<fee>
    ? {Please tell us about any allergies.|Call <phone> to order. Free local delivery.}
  personal/poster: |
    # {Summer fair|Quiz night|Open day|You're invited|Save the date|Charity casino night|Yard sale|Lost cat|Christmas concert}{|!}
    <date> {at|from} <time>, <address>
    {Live music, food stalls and a raffle with great prizes.|Free entry, everyone welcome.|Join us to celebrate <first>'s birthday.|Tickets <price> on the door.} {RSVP to <first> on <phone>.|}
    ? @ <link>
