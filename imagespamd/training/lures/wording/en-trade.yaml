# English: genuine letters, notices and adverts on the subjects that lures favour.
ham:
  official/unclaimed_property: |
    # {Notice of unclaimed property|Dormant account notice}
    Our records show no activity on account <ref> for three years. Under state law the balance of $amount will be reported to the Treasurer's unclaimed property division after <date>. To keep it open, make a transaction or sign and return this letter. There is never a fee to claim your own money.
    <name>, Deposit Operations
  official/agency_award: |
    # {United Nations Development Programme|World Bank|International Monetary Fund|Federal Ministry of Finance|European Commission}
    {Procurement notice|Country report|Press release|Project appraisal document} <ref>
    {The Executive Board approved a disbursement of <millions> to support reforms in <country>.|Beneficiaries include smallholder farmers and women-led firms in Nigeria, Ghana and Benin.|Sealed bids must be delivered by <date> with a bid security.} {Growth is projected to slow and inflation remains elevated.|Funds are released in tranches against audited results.|Remittances and foreign investment have recovered.}
  official/crime_bulletin@police: |
    # {Community bulletin|Crime prevention advice|Background check result}
    {Officers made an arrest after a series of thefts from vehicles. Anyone with doorbell camera footage is asked to come forward.|A talk for parents on keeping children safe online will be held at the school.|No disclosable convictions, cautions or warrants were found for the applicant.|Your report has been recorded under reference <ref> and passed to an investigator.} In an emergency always dial the emergency number.
  work/vendor_details@company: |
    # {Supplier set-up form|Wire instructions|Bank confirmation letter|Form W-9}
    = Beneficiary;$brand ~ = Bank;<bank> ~ = SWIFT;<ticker>US<nn> ~ = Account;<code><nnnn>
    {We confirm that the above customer has held an account in good standing since <year>.|Under penalties of perjury, I certify that the number shown is my correct taxpayer identification number.|Our finance team will telephone your known contact before the first payment.}
  work/datasheet@coined: |
    # {Product catalogue|Technical data|Price list <year>|Company profile}
    {Founded in <year>, we manufacture pumps and valves for customers in <nn> countries.|Stainless steel case, sapphire crystal, automatic movement, water resistant to 100 m.|Endpoint protection with firewall, anti-malware and central reporting.|Academic and volume licences for <software> through our campus agreement.}
    = Model;Size;List price ~ = <ticker>-<nn>;<nn> mm;<amount> ~ = <ticker>-<nn>;<nnn> mm;<amount>
    Minimum order <nn> units. Prices exclude tax and freight. Specifications may change without notice.
  work/conference@company: |
    # {Agenda|Call for papers|Speaker invitation|Sponsorship prospectus}
    = 8:30;Registration and coffee ~ = 9:15;Keynote: {Energy markets after deregulation|Blockchain in settlement|Ransomware, lessons learned|Obesity and diabetes care} ~ = 12:00;Networking lunch ~ = 14:00;Panel and questions
    {A block of rooms is held at the conference hotel until <date>.|Members save <price> on the delegate fee.|Badges can be collected in the foyer.}
  health/weight_clinic@company: |
    # {Healthy living programme|Men's health check|Living with tinnitus|Diabetes education}
    {Losing 5 to 10% of body weight lowers blood sugar and blood pressure.|Prostate and erection problems are common with age, and your GP can help.|There is no quick cure, but sound therapy helps many people.} {Our dietitian runs a twelve week group on meals, exercise and sleep.|Talk to a pharmacist before taking supplements.} Appointments: <phone>
  personal/engagement: |
    {<woman> and <first> are getting married!|Singles supper club|Date night ideas|Happy anniversary, my love}
    {They met online in <year> and have been inseparable since.|Meet new people over dinner, ages 35 and up, at the community hall.|Cook together, see a film, or book a couples massage.|Ten years and you still make me laugh.}
    ? <date>, <city>
  personal/obituary: |
    # In loving memory of <name>
    {Passed away peacefully on <date> after a long battle with cancer.|Beloved widow of the late <first>, devoted mother and grandmother.} The funeral will be held at <time> at St Mary's. In lieu of flowers, donations may be made to {the hospice|the children's home}. The family thanks you for your prayers.
  payment/parking_code@company: |
    {Pay by phone|Scan to pay|Scan to check in|Scan to leave a tip|Scan to join the Wi-Fi|Your pickup code}
    {Location <nnnn>. Maximum stay 2 hours.|Open your camera and point it at the code.|Show this at the counter or locker.|Visitors must sign in at reception.}
    <ticket_code>
  screen/shared_preview@docs: |
    <file> ~ {Modified <date> by <name>|Shared with <n> people|Version <n>, <nnn> KB}
    {Open Download Share Copy link Rename Move to|Anyone with the link can view. Manage access.|You need access. Request access, or switch to an account that has it.|Waiting for others. <n> of 9 signed. Resend Correct Void|Page 1 of <nn> Fit width Comment Fill & Sign}
  work/secure_cover@bank: |
    # {Secure message|Password protected statement|PDF Portfolio}
    {Your statement is protected. The password is the one you chose when you enrolled in e-statements.|For the best experience, open this PDF portfolio in Acrobat or Adobe Reader.|Please wait... If this message is not eventually replaced by the proper contents of the document, your PDF viewer may not be able to display this type of document. You can upgrade to the latest version of Adobe Reader for Windows, Mac, or Linux.}
    _ Windows is either a registered trademark or a trademark of Microsoft Corporation in the United States and other countries.
