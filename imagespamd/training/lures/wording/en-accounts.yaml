# English: phishing and QR lures, and the real notices and screens that they imitate.
pools:
  ph_head: |
    # {Action Required|Urgent Action Required|Important Notice|Final Notice|Final Warning|Attention Required|Security Alert|Immediate attention needed}{|!}
    # Your account {has been|is|will be} {suspended|locked|limited|on hold|disabled|restricted|closed}{|!}
    # {Verify|Confirm|Update|Validate} your {account|identity|information|details}{| now}|# Account {Verification|Suspension Notice|Update Required}
  ph_why: |
    We {have |}{noticed|detected|observed} {some |}{unusual|suspicious|irregular|unauthorized} {activity|sign-in attempts|login activities} {on|in} your {$brand |}account{| from an unknown device| from <country>}.
    During our {regularly scheduled account maintenance|routine security check|recent system upgrade}, we were unable to {verify|validate} your {information|records|details}.
    {Some|Part} of your {account|billing|personal} information {is missing or incorrect|appears to be outdated|does not match our records}.
    Someone {tried to access|has logged into|attempted to use} your account from {a different IP address|<city>, <country>}.
    Due to {multiple failed login attempts|new security regulations|a recent update of our SSL servers}, all {customers|users} are required to {re-confirm|update|revalidate} their details.
    Our {system|records} {indicates|shows} that you have not yet {accepted our new terms|completed the mandatory verification|responded to our previous notices}.
    Your account {violates our user agreement|has been flagged by our security system|was reported for abnormal use}.
  ph_locked: |
    For your {protection|safety|security}, {we have|our system has} {temporarily |}{suspended|locked|limited|disabled|placed a hold on} your {account|online access}{| and all pending orders}.
    As a result, {your access has been restricted|you can no longer send or receive payments|some features have been deactivated}.
    You will not be able to {use|access} your account until {you complete verification|this is resolved}.
  ph_click: |
    {Please |Kindly |}{click|tap|follow|use} the {button|link|secure link} below
    {Click|CLICK} {here|HERE|below}|{Please |Kindly |}{sign in|log on|login} {below|through the link below|with your email and password}
  ph_do: |
    <ph_click> to {verify|confirm|update|validate|re-activate|unlock} your {account|identity|information|details}{| immediately| now| within <hours> hours}.
    To {restore|regain|continue} {full |uninterrupted |}access, {you must|you are required to|we need you to|kindly} {confirm your details|complete the verification form|verify your ownership} {below|using the button below}.
    <ph_click> and follow the {instructions|steps} to {remove the limitation|secure your account|avoid interruption}.
  ph_threat: |
    Failure to {do so|comply|verify|update} {within <hours> hours |}{will|may} {result in|lead to} {permanent suspension|closure|termination|deactivation} of your account.
    If {you do not respond|we don't receive your information|no action is taken} within <hours> hours, your account will be {permanently |}{deleted|locked|closed|disabled}.
    This link {expires|is only valid} {in <hours> hours|today|until midnight}.|This is {our last reminder|your final notice}.
    {Note|NOTE}: {ignoring this message will cause loss of all your data|we will not be held responsible for any loss|verification is mandatory}.
    We {apologize|are sorry} for {any|the} inconvenience{| caused| this may cause}.
  ph_button: |
    > {Verify|Confirm|Update|Restore|Unlock|Validate|Reactivate|Secure} {Now|Account|My Account|your account|Your Identity|Information}|> {Click Here|CLICK HERE TO VERIFY|Login to continue|Resolve Now|Check Activity|Continue to verification}
  ph_end: |
    <ph_button> ~ ? <foot>|<bye> ~ <ph_button>|<ph_button> ~ <foot>|<link> ~ ? <bye>
  box_why: |
    Your {mailbox|email account|webmail} {$email |}{has exceeded|is almost at|has reached} its {storage limit|quota}{| set by the administrator}, and you {may not|will not} be able to send or receive new {mail|messages}.
    You have {<n>|(<n>)|<nn>} {pending|undelivered|incoming|quarantined} {messages|emails} {that could not be delivered to your inbox|held on the server|waiting for release}{| due to a server error| since <date>}.
    We are closing all {old versions of our mailbox|inactive accounts|outdated email versions} {from|on} <date>.
    We received a request to {terminate|shut down|deactivate} your {email|mailbox} $email and this will be processed shortly.
    Your email {is out of date|has not been validated for this year|failed to sync with the IMAP/POP server}.
    The IT Help Desk is migrating all {staff|employee and student} {mailboxes|accounts} to the new Outlook Web App.
  doc_says: |
    {<name>|<company>|$email|Accounts Payable|Your contact|HR Department} {has |}{shared|sent you} {a|a secure|an encrypted|a confidential|a protected|an important} {document|file|PDF|folder}{| with you| via $brand| for your review}.
    You have {received |}{a new|1 new|(<n>) new|a pending} {secure |encrypted |confidential |}{document|file|message|fax}{| to review and sign| waiting}.
    This {document|file|PDF} is {protected|encrypted|secured|password protected}{| by $brand| for your security}.
    {A document|Payment remittance|Your settlement agreement|An ACH payment advice|A purchase order|A bid invitation|The closing package} is {ready|available} for {your review|viewing|download|signature}.
    {This file|The content|Preview} {cannot be displayed|is not available|could not be loaded} {correctly|in your PDF viewer|offline}.
  doc_do: |
    <ph_click> to {view|access|open|download|unlock} {the document|it|your file|the full content}{| online| securely}.
    {Sign in|Log in|Authenticate} with {your email and password|your work email|the receiving email address|your Office 365 credentials} to {view|continue|download}.
    {This link|The file} {will expire|will be deleted} {in <hours> hours|on <date>}.|{Only|This link only works for} the direct recipient of this message{| can open it}.
    Verify {your identity|that you are the intended recipient} to {decrypt|open} the file.
  doc_button: |
    > {View|Open|Access|Review|Download|Preview|Unlock} {Document|Documents|File|PDF|Secure Document|Shared File|Completed Document|Message}{|| Here| Online}|> {VIEW DOCUMENT|REVIEW AND SIGN|CLICK HERE TO VIEW|Get your files|Click to view full PDF|ACCESS DOCUMENT HERE}
  parcel_why: |
    {We were unable|Our driver tried but failed} to deliver your {parcel|package} {today |}{because the address is incomplete|as nobody was there to sign|due to a missing house number}.
    Your {parcel|package|shipment} {$ref |}is {on hold|suspended|waiting|being held} {at our warehouse|at the distribution center|in customs} {due to unpaid {shipping|customs} fees|due to invalid zip code information|pending your confirmation}.
    You have (1) {package|parcel} {waiting for|pending} delivery.
  scan_do: |
    {Scan|Please scan|Kindly scan} the {QR code|QR|barcode|secure QR code} {below |}with your {phone|smartphone|mobile device|phone's}{| camera}
    {Use|Open} your {smartphone|phone|mobile} camera {and|to} scan the {QR |}code{| below}|Point your camera at the QR code
  scan_steps: |
    1. Open the camera app on your phone. ~ 2. Point it at the QR code. ~ 3. Tap the link and {sign in with your work account|enter your email credentials|verify your identity}.
    You will be asked to {log in|authenticate} with your {company|corporate} email{| and password}.
    {Do not share this email|This QR code is unique to you, do not forward it}. {The code expires in <hours> hours.|It contains a secure link.}
  signin_rows: |
    = {Date|When|Time};<date> <time> ~ = {Device|Platform};<device> ~ = {Location|Near};<city> ~ ? = IP address;<ip>
  parcel_rows: |
    = {Tracking number|Waybill|Parcel no.};$ref ~ ? = Weight;<n>.<d> kg ~ = {Date|Delivery date};<date> ~ ? = Service;{Express|Standard|Ground|Signed for}
  bank_rows: |
    = Date;Description;Amount;Balance ~ = <date>;{Card payment|Direct debit} <shop>;<price>;<sum> ~ = <date>;{Salary|Transfer from} <company>;<sum>;<sum> ~ = <date>;{ATM withdrawal|Standing order rent|Interest};<amount>;<sum> ~ ? = <date>;<telecom>;<price>;<sum>
  never_ask: |
    {We|$brand} will never ask {you |}for your {password|PIN|full card number|one-time code} by {email, text or phone|email}.
    If in doubt, {call the number on the back of your card|type our address into your browser yourself|open the app}.
    Never share this code with anyone, including our staff.|Forward suspicious messages to <contact>.
  tax_office: IRS|Internal Revenue Service|HM Revenue & Customs|HMRC|Canada Revenue Agency|Australian Taxation Office|SARS|Revenue
spam:
  phish/account@online: |
    <ph_head>
    <hello>
    <ph_why> {<ph_locked>|}
    <ph_do>
    ? <ph_threat*2>
    <ph_end>
  phish/account_short@online: |
    <ph_head>
    {<ph_why>|<ph_locked>} <ph_do>
    <ph_button>
  phish/signin@mail: |
    # {Unusual sign-in activity|New sign-in blocked|Suspicious login detected}
    <ph_why>
    <signin_rows>
    <ph_do> <ph_threat>
    <ph_end>
  phish/bank@finance: |
    <ph_head>
    <hello>
    {<ph_why>|Your {debit card|online banking profile|security token} {has been blocked|is due for renewal|is no longer active}.|Your KYC {documents have expired|update is pending}.} <ph_locked>
    <ph_do> {Have your card number, PIN and security answers ready.|All fields must be filled in correctly.|}
    <ph_threat>
    <ph_end>
  phish/incoming_payment@finance: |
    # {Incoming payment on hold|You have a pending transfer|Payment notification|Funds awaiting acceptance}
    {An incoming {payment|wire|deposit} of <sum> could not be credited due to an error in your account records.|<name> sent you <amount>. The money is on hold until you confirm your account.} <ph_click> to {accept the funds|approve the payment|view the proof of payment}.
    ? <ph_threat>
    > {Accept Payment|Receive funds|View Payment|Approve Now}
    ? <foot>
  phish/mailbox@mail: |
    {<ph_head>|# {Mailbox full|Storage almost full|Mail delivery suspended|Pending messages|Email Administrator|Mailbox upgrade}}
    ? <hello>
    <box_why>
    <ph_click> to {upgrade your quota for free|release them to your inbox|re-validate your mailbox|keep your account active|cancel deactivation}. {<ph_threat>|}
    > {Release messages|Increase storage|Upgrade now|Validate mailbox|Cancel request|Retrieve mails|Fix the problem|Update to new version}
    ? _ {Mail Administrator|IT Help Desk|Webmail Support Team|Email Security Server} © <year>
  phish/quarantine@mail: |
    # {Message failure delivery notice|Held messages|Incoming mail delayed}
    <box_why>
    = Status;Subject;Date ~ = Pending;{RE: Invoice|Payment advice|FW: Wire confirmation};<date> ~ = Pending;{New order|Signed contract|RE: SOA};<date>
    {Sign in to deliver all messages|Confirm your password to release them}, or they will be deleted in <hours> hours.
    > {Deliver all messages|Release all}
  phish/password@mail: |
    # {Password expiry notice|Your password expires today|Password Expiration|Action required}
    {The|Your} password for $email {expires|is set to expire|will expire} {today|in <hours> hours|on <date>}.
    {You can {keep|continue using} your current password using the button below.|<ph_click> to {keep|retain} the same password.} {Otherwise you will be locked out.|<ph_threat>|}
    > {Keep My Password|Keep Current Password|Keep same password|Stay with current password}
    ? <foot>
  phish/document@docs: |
    ? # {Secure Document|New document received|Document ready for review|Encrypted message|Please review and sign|Protected file}
    <doc_says>
    ? <file> {(<nnn> KB)|<n> pages|}
    <doc_do*2>
    <doc_button>
    ? <foot>
  phish/one_line@docs: |
    <doc_says>
    <doc_button>
  phish/one_button@docs: |
    {# <file>|# {Secured|Protected|Encrypted} {PDF|document|file}|<doc_do>|# PDF Online}
    <doc_button>
  phish/one_line_account@online: |
    {<ph_head>|<ph_locked>|<ph_do>}
    <ph_button>
  phish/reader_update@docs: |
    {Your version of Adobe Reader is out of date and cannot open this document.|This document was created in an earlier version of Microsoft Office.|Oops, something went wrong while displaying this file.|A plugin is required to view this secured content.}
    {Click "Enable Editing" and then "Enable Content" on the yellow bar to view it.|Download the update below and run it to see the document.|Click Open to download it from the cloud. Archive password: <nnnn>}
    ? > {Open|Download|Update and view}
  phish/purchase_order@docs: |
    # {Purchase Order|Request for Quotation|New Order|Payment Swift Copy|Remittance Advice} {$ref|}
    {Kindly view our attached order and send your best price and proforma invoice.|Find the payment slip as instructed by our customer.|Drawings and specifications are too large and were uploaded to our secure portal.} {Login with your correct email and password to view.|<doc_do>}
    <doc_button>
  phish/voicemail@mail: |
    # {New voicemail|You have a missed call|Voice message received|New eFax message}
    = From;<phone> ~ = Received;<date> <time> ~ = {Duration;00:<nn>|Pages;<n>}
    {<ph_click> to {listen|retrieve it}.|<doc_do>}
    > {Play Voicemail|Listen to message|Preview Fax|Download audio}
  phish/billing@stream: |
    # {Your payment was declined|Update your payment details|Your membership has expired|We couldn't renew your subscription|Your account is on hold}{|!}
    ? <hello>
    {We're having some trouble with your current billing information.|We were unable to validate your card for the next billing cycle.|Your last payment failed.} {<ph_click> to re-enter your card details within <hours> hours.|As part of our loyalty program, you can now extend for 90 days for free. Enter your credit card for validation, we will not withdraw any amount.} <ph_threat>
    > {Update payment now|Restart membership|Extend for free}
    ? <foot>
  phish/cloud: |
    # {Your cloud storage is full|Your photos and videos will be deleted|We've blocked your account|Payment failed for your Cloud storage}{|!}
    {We failed to renew your Cloud subscription.|You have reached your storage limit.|Your payment method has expired.} {All your photos, videos, contacts and documents will be {permanently removed|deleted} {today|on <date>}.|Act now and get an extra 50 GB for just <fee> as a loyalty bonus.} {Don't lose your memories!|<ph_threat>}
    > {Update my payment details|Get this deal|Keep my files|Upgrade now}
  phish/antivirus@security: |
    # {Your subscription has expired|Your device is infected|Your protection ended today|(<n>) viruses detected}{!|!!}
    {Your computer is no longer protected and hackers may steal your banking data.|We have tried to reach you several times. Your device is at risk!|Once expired, your devices become susceptible to many different virus threats.}
    ? = Account ID;<ref> ~ = Status;{Expired|Unprotected|Suspended} ~ = Discount;<percent> today only
    > {Renew now|Remove viruses|Activate protection}
  phish/parcel@carrier: |
    # {Delivery failed|Your package is on hold|Delivery suspended|Confirm your delivery address|Package pending}{|!}
    ? <hello>
    <parcel_why>
    ? <parcel_rows>
    <ph_click> to {pay the <fee> redelivery fee|confirm your address and pay <fee>|update your address|confirm the payment of <fee>}{| within <hours> hours}. {Otherwise it will be returned to the sender.|}
    > {Schedule delivery|Pay and release|Update address|Confirm now|Get my package}
    ? <foot>
  phish/shipping_documents@carrier: |
    # {Shipment arrival notice|Original shipping documents|AWB notification}
    Your {bill of lading, commercial invoice and packing list are|consignment documents are} ready. {Sign in with your email and password to confirm you are the consignee.|Kindly download and confirm your address is correct to avoid wrong delivery.}
    ? <parcel_rows>
    <doc_button>
  phish/tax@tax_office: |
    # {Tax refund notification|You are eligible for a refund|Unclaimed tax rebate|Economic impact payment}
    {After the last annual calculation of your fiscal activity we have determined that you are eligible to receive a tax refund of|We tried to send you automatically, but have no card on file for, a refund of|Our records show that you are owed} <amount>.
    <ph_click> to submit the refund request {and have your credit or debit card ready|within <hours> hours}. {A refund can be delayed for a variety of reasons, for example submitting invalid records or applying after the deadline.|Unclaimed refunds will be forfeited.|}
    > {Claim my refund|Start claim|Access refund form}
  phish/benefit_statement: |
    # {Social Security Administration|Your new statement is ready|Benefits notice}
    {Your updated statement is now available and requires your immediate review.|There is an important change to your benefits.} Download {and run the secure viewer|the file and open it} {on a Windows PC|on your desktop computer} to read it.
    > Download {Statement|now}
  phish/toll: |
    # {Unpaid toll|Final notice: outstanding traffic ticket|Vehicle tax failed|TV licence expired}
    {Our records show an unpaid balance of <fee>.|Your latest direct debit was declined.} To avoid {a late fee of <price>|suspension of your registration and driving privileges|being passed to a debt collector}, {settle it within <hours> hours|update your card today} at <link>
    ? {Reply Y, then exit and reopen this message to activate the link.|<ph_threat>}
  phish/page_violation@social: |
    # {Your page is scheduled for deletion|Copyright infringement notice|Your ad account is restricted}
    {Your page has been reported for violating our community standards.|We have received multiple reports that your content infringes a trademark.} If you think this is a mistake, {submit an appeal|confirm your account} within <hours> hours or it will be permanently disabled.
    > {Request review|Appeal now}
  phish/domain: |
    # {Domain expiration notice|Domain service suspension|Final renewal notice}
    {Your domain $site {expires today|could not be renewed}.|This is your last notice for the search engine registration of $site.} {Your website and all email accounts will be shut down within <hours> hours unless you pay <price> using the link below.|Failure to complete payment by today may make it difficult for customers to find you.}
    > {Renew now|Secure online payment}
  qr/mfa@mail: |
    # {Multi-Factor Authentication|2FA|MFA|Authenticator|Security Authentication} {Update Required|Expiring Today|Re-activation|Setup Required}
    ? <hello>
    {Your {2FA|multi-factor authentication|authenticator session} {expires|will expire|has expired} {today|in <hours> hours|on <date>}.|Your organization requires you to re-authenticate to keep access to your email.|Due to a security update, all users must re-enroll their device.} <scan_do> to {avoid being locked out|re-authenticate|keep your account active}.
    ? <scan_steps>
    ? <ph_threat>
    @ <link>
    ? <foot>
  qr/mailbox@mail: |
    ? <ph_head>
    {<box_why>|Your password for $email expires today.}
    <scan_do> to {release your messages|keep your password|validate your mailbox}.
    @ <link>
    ? <foot>
  qr/payroll@company: |
    # {Salary Increase|Payroll Update|Employee Benefits Plan|Annual Bonus|Revised Employee Handbook|Compensation Adjustment|Performance Review}{| <year>}
    ? {Dear {Employee|Staff|$name},|To: $email}
    {Human Resources has shared {your updated compensation statement|a confidential payroll file|the new benefits package} with you.|We are pleased to announce a revised handbook, which all employees must acknowledge.|Your {bonus|salary adjustment|PTO balance} has been approved and awaits your signature.|Your direct deposit could not be processed.}
    <scan_do> to {review and sign|access the document|confirm your details} {by end of day|before the next pay run|immediately}.
    ? <scan_steps>
    @ <link>
    ? <foot>
  qr/voicemail@mail: |
    # {New voice message|Missed call|Fax received|Scanned document}
    {You have a new voicemail from <phone> (00:<nn>).|A <n>-page document was sent to you from the office scanner.}
    <scan_do> to {listen|retrieve it|view the transcript}.
    @ <link>
  qr/signature@docs: |
    ? # {Signature requested|Review and sign|Complete with $brand|Document completed}
    <doc_says>
    ? <file>
    <scan_do> to {review and sign|access|view|e-sign} the document.
    ? <scan_steps>
    @ <link>
    ? <foot>
  qr/bank@finance: |
    <ph_head>
    <ph_why> <scan_do> to {reactivate your access|confirm your card|verify your identity}. <ph_threat>
    @ <link>
  qr/subsidy: |
    # {Notice of|Application for} {personal labour subsidy|cost of living payment|energy bill rebate|employee allowance}
    {Eligible employees can now claim|You have been approved for} a {subsidy|one-off payment} of <round>. <scan_do> and enter your ID and bank card to receive it. {Claims not made today will be treated as waived.|<ph_threat>}
    @ <link>
  callback/tech_support@mail: |
    # {Security Warning|Your computer has been locked|Virus Alert|Access to this PC has been blocked}
    {Your computer has alerted us that it is infected with {Trojan spyware|a virus}.|Error # 0x<code>. Suspicious connections were found on your IP address.} {Your passwords, card details and photos are being stolen.|Do not restart or shut down your computer.}
    Call {support|our certified technicians} <cb_soon> {at|on} $tollfree {(toll free)|to unlock it}.
  callback/bank_alert@finance: |
    # {Fraud alert|Payment scheduled|New payee added|Transaction in progress}
    A {transfer|payment} of $amount to {<name>|<exchange>} {is pending|has been initiated} from your account. <cb_charged>
    <cb_call>
    <cb_more>
ham:
  security/signin@online: |
    # {New sign-in to your account|Security alert|New device|Your password was changed}
    ? <hello>
    {We noticed a new sign-in to your $brand account.|The password for $email was just changed.|A passkey was added to your account.}
    <signin_rows>
    If this was you, {you don't need to do anything|you can safely ignore this message}. If not, {open the app and review your devices under Settings|go to your security settings and change your password}.
    ? <never_ask>
    ? <foot>
    <button>
  security/code@online: |
    # {Your verification code|One-time passcode|Confirm your email address|Reset your password}
    {Enter this code to finish signing in|Use the following code|Your code is}: <code>
    It expires in {5|10|15} minutes. {If you didn't request it, you can ignore this email.|Someone may have typed your address by mistake.}
    ? <never_ask>
    ? <foot>
    <button>
  security/authenticator@online: |
    # {Set up authenticator app|Enable two-factor authentication|Scan the QR code|Two-step verification}
    {Use an authenticator app such as Google Authenticator, Authy or 1Password to scan this QR code.|In the app, add an account and choose Work or school. After you scan the code, choose Next.}
    {Can't scan it? Enter this key manually: <ticker> <ticker> <ticker>|Then enter the 6-digit code that the app shows.}
    ? Save your recovery codes somewhere safe. Each can be used once.
    <otp_code>
    > {Next|Verify|Done|Continue}
  screen/login@online: |
    # {Sign in|Log in|Welcome back|Enter password|Create your account}
    {Email, phone, or username|Email address|Username}
    ? Password
    ? {Keep me signed in|Remember me|Show password}
    ? {Your account or password is incorrect.|Your session has timed out.|Caps Lock is on.}
    {Forgot password?|No account? Create one!|Can't access your account?|Continue with Google}
    > {Sign in|Next|Log in}
    ? _ Terms of use   Privacy & cookies
  screen/link_device@social: |
    # {Link a device|Log in with QR code|Get the app}
    {1. Open $brand on your phone ~ 2. Tap Settings and select Linked devices ~ 3. Point your phone at this screen|Scan to download our app from the App Store or Google Play.}
    <ticket_code>
  screen/storage@mail: |
    # {Storage|Manage storage|Mailbox usage}
    <n>.<d> GB of {15|50|100} GB used
    = Inbox;<nnn> MB ~ = Sent Items;<nnn> MB ~ = {Deleted Items|Photos|Junk};<nn> MB
    ? {Items in the bin are deleted after 30 days.|Free up space by removing large attachments.}
    ? > {Empty folder|Manage}
  screen/files@docs: |
    # {My files|Shared with me|Recent|Documents}
    = Name;Modified;Size ~ = <file>;<date>;<nnn> KB ~ = <file>;<date>;<n> MB ~ ? = <file>;<date>;<nn> KB
    ? {New   Upload   Share   Copy link   Sync   Download|Anyone with the link can view.|Upload complete.}
  work/signed@docs: |
    # {Certificate of Completion|Final Audit Report|Signature certificate}
    = Envelope ID;<token> ~ = Document;<file> ~ = Status;Completed ~ = Signer;$name ~ = Viewed;<date> <time> ~ = Signed;<date> <time> ~ ? = IP address;<ip>
    ? {Electronic Record and Signature Disclosure: accepted.|Security level: email, account authentication.|Agreement completed. All parties have received a copy.}
  security/it_notice@company: |
    # {Planned maintenance|IT service update|Multi-factor authentication rollout|Password policy}
    {Dear colleagues,|Hi all,}
    {Email and shared drives will be unavailable on <date> from <time> while we upgrade the servers. You don't need to do anything.|From <date> you will be asked for a second factor when signing in from outside the office. Drop-in sessions are in room <nnn>.|To change your password, press Ctrl+Alt+Del on your work computer. It must have at least 12 characters.}
    {The service desk is on extension <nnnn>.|The guide is on the intranet.} {IT will never ask for your password.|}
    ? <name>, IT Services
    <button>
  security/breach@firm: |
    # Notice of data {breach|security incident}
    <hello>
    On <date> we learned that an unauthorized party accessed a system holding names and email addresses. {Payment details and passwords were not affected.|We have notified the regulator and engaged a forensic firm.} We recommend that you {remain vigilant and review your account statements|be cautious of unexpected messages}. We are offering 12 months of credit monitoring at no cost.
    <real_help>
    <bye>
    <button>
  bank/statement@bank: |
    # {Account statement|Your statement|Credit card statement|Recent transactions}
    ? $name, <address>
    Account ending <nnnn>   {Statement period|From} <date> to <date>
    <bank_rows>
    ? {Minimum payment <price> due <date>.|Please check your statement and tell us about any transaction you do not recognise on $tollfree.|In case of errors or questions about your electronic transfers, telephone us at $tollfree. We must hear from you no later than 60 days after we sent the first statement.}
    ? _ {Member FDIC. Equal Housing Lender.|Authorised by the Prudential Regulation Authority. Eligible deposits are protected.}
  bank/letter@bank: |
    ? $name ~ ? <address>
    # {Changes to your account|Your new card|Your interest rate is changing|Confirmation of account closure|Your mortgage}
    <hello>
    {We're making some changes to our terms and conditions from <date>. The enclosed leaflet explains them. If you're happy with them you don't need to do anything.|Your new debit card is enclosed. Sign the back and destroy the old one. Your PIN stays the same.|The rate on your savings account will change to <n>.<nn>% AER on <date>.|We were unable to pay a direct debit of <amount> as there were insufficient funds.|To keep our records up to date, please bring photo ID and proof of address to any branch by <date>.|Your fixed rate ends on <date> and your monthly payment will become <amount>.}
    <real_help> {<never_ask>|}
    <bye>
    ? <button>
  bank/transfer@finance: |
    # {Transfer complete|Payment confirmation|Proof of payment|Remittance advice|Wire transfer receipt}
    = {From|Debit account};****<nnnn> ~ = {To|Beneficiary};{<name>|<company>} ~ ? = IBAN;<iban> ~ = Amount;{<amount>|<sum>} ~ = Reference;<ref> ~ = {Value date|Date};<date>
    ? {Funds usually arrive within 2 hours.|This is a computer generated advice and needs no signature.|The following invoices have been paid by BACS.}
    ? > {Done|Share receipt}
  billing/card_expiring@stream: |
    # {Your card expires soon|We're updating our prices|Your cancellation is confirmed|Your refund is on its way}
    <hello>
    {Your <card> expires next month. You can add a new one under Account whenever it suits you.|From <date> your plan will cost <price> a month.|Your membership ends on <date> and you won't be charged again.|We have refunded <price> to <card>.} <real_cancel>
    <bye>
    <button>
  parcel/notice@carrier: |
    # {Your parcel is on its way|Out for delivery|Delivered|Ready for collection|Sorry we missed you}
    {Your parcel from <shop> will arrive on <date> between <time> and <time>.|We left your parcel {with your neighbour at no. <nn>|in your safe place}.|Your item is at <address> and will be kept for {7|10|18} days. Bring this card and proof of ID.|We'll try again on the next working day. Redelivery is free.}
    <parcel_rows>
    ? {<ticket_code>|> Track parcel}
    ? <foot>
  parcel/label@carrier: |
    {FROM|Sender|Shipper}: <company>, <address>
    {SHIP TO|To|Consignee}: <name>, <address>
    <parcel_rows>
    ? {Return label. Postage paid. Attach to the outside of the parcel.|No printer? Show this QR code at the drop-off point.|Package 1 of <n>. Billing: P/P}
    <ticket_code>
  parcel/customs@carrier: |
    # {Duty and tax invoice|Commercial invoice|Air waybill|Packing list}
    <bill_meta>
    <parcel_rows>
    = HS code;<nnnn>.<nn> ~ = Origin;<country> ~ = Customs value;<amount> ~ = Import VAT;<price> ~ = Disbursement fee;<price>
    {We have paid these charges to customs on your behalf.|Incoterms: {DAP|FOB|EXW}. I declare the above to be true and correct.} <real_terms>
  awareness/phishing@finance: |
    # {Stay safe from scams|How to spot phishing|Think before you click|Fraud awareness|Stop. Challenge. Protect.}
    <aware*3>
    ? <aware*2>
    <never_ask*2>
    ? <foot>
    <button>
  awareness/poster: |
    # {Cyber Security Awareness Month|Don't take the bait|Scam warning|Protect yourself from fraud}
    <aware> ~ <aware> ~ ? <aware>
    {Report it to the security team.|If you have lost money, contact your bank and report it to the police.|Talk to older relatives and neighbours about these scams.}
    <button>
