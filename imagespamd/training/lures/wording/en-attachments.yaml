# English: lures as they arrive in PDF and picture attachments, with their boilerplate and their grammar.
pools:
  desk_number: "{Helpline No|Help-Desk|Customer Care|Toll-Free No.|Consumer Support|Reach us|Assistance Line|Cancellation Dept|Contact No} {:|-|:-|@} $tollfree|{+1|1} {8O8|8I8|8O5|888} 555 O1<nn>|$tollfree"
  lure_notice: |
    _ If you found this message in your spam folder, it is due to your ISP. Move it to inbox to enable the link.|_ Do not share this {email|QR code|link}. It contains a secure access to your document. Please do not share with others.|_ Message from trusted sender. Scanned and found safe by $brand antivirus.|_ This is a mandatory service communication for $email|_ Powered by $brand Secure Cloud. Mail Administrator © <year>|<foot>|<foot>
  list_exit: |
    _ If you no longer wish to receive these emails, you may unsubscribe by clicking here or by writing to <address>|_ This is an advertisement. To be removed from our list click here.|_ The advertiser does not manage your subscription. To opt out go here.|_ This independent survey is not affiliated with or endorsed by $brand. Shipping and handling fees apply.
  free_thing: |
    {Ninja Air Fryer|YETI Tundra Cooler|Stanley Tumbler|DeWalt Power Station|Makita Drill Set|Milwaukee 170 Piece Tool Set|Le Creuset Dutch Oven|Oral-B iO Series 9|Car Emergency Kit|Medicare Kit|Tupperware 36-Piece Set|KitchenAid Stand Mixer|Keurig Coffee Maker|Shark Vacuum|Pittsburgh Tool Set|Steak Sampler Box|Mystery Box|Luxury Pillow 2-Pack|Nespresso Machine|Blackstone Griddle}|<gadget>
  big_store: Costco|Walmart|Lowe's|Home Depot|Harbor Freight|Ace Hardware|Kohl's|CVS|Walgreens|Sam's Club|AAA|Marriott|Dick's Sporting Goods|Tractor Supply|Omaha Steaks|BlueCross|Boots|Tesco|Argos|Southwest
spam:
  callback/geek_tenure: |
    # {GEEK SQUAD|Geek Squad Academy|Geek Total Protection|Best Buy Geek Tech|GeekSquad Care}
    {Dear Prime User|Hi there|Dear Consumer|Respected customer|Dear $email},
    Your Subscription with GEEK SQUAD {will Renew Today|is Successfully Renewed & Updated} and $amount is about to be Debited from your account by Today. {The Debited Amount will be reflected within the next 24 hrs on your A/C statement.|We have your card on file from the previous term.}|This email confirms that you've renewed your {3|4|5} year subscription to Geek Squad for $amount on <date>. This subscription will Auto-Renew every year unless you turn it OFF, no later than 48 hours before the end of subscription period.
    = Account Type;Personal {PC|Home} Subscription ~ = Product;{Geek Secure Premium|Network Security|Total PC Care|Hardcore Protection} ~ = Device;Windows PC (<n> Users) ~ = Tenure;<n> Years ~ = Payment Mode;Auto Debit ~ = Renewal Amount;$amount
    In case of any further clarifications or block the auto-renewal service please reach out Customer Help Center <desk_number>|If you didn't authorize this Charge, You have 24 Hrs. To cancel & get an instant refund of your annual subscription, please contact our customer care: $tollfree
  callback/gratitude@security: |
    <bill_head>
    <bill_meta>
    {We express our sincere gratitude for your unwavering patronage.|It is our privilege to safeguard your digital life for one more term.|We are writing to apprise you of the seamless continuation of your membership.|Greetings from the $brand family! Your trust means the world to us.|Thank you for completing one successful year of association with us.} {Your order has been booked and the activation key is delivered to your registered device.|As per the terms agreed, the dues are settled from the funding source linked to your profile.|The auto-pay mandate you signed has been executed.|Funds have been earmarked and shall be withdrawn within few hours.}
    <plan_rows>
    {Should you harbor any reservations about this debit|If this was initiated without your consent|In the event that you choose to opt out|To put a halt on the deduction|If you are unwilling to go ahead}, {do not hesitate to dial|promptly speak with our reimbursement specialists|our settlement officers await your call|give us a ring within one business day} <desk_number>
  callback/bitcoin_purchase@pay: |
    # {Thank you for buying crypto|Your Bitcoin order is on the way|Transaction under review|Purchase acknowledged}
    {Dear $brand user|Hello, $email}, you sent a payment of $amount USD to {Coinbase Global Inc|Binance US LLC|Paxos Trust|Crypto Holdings LLC|Bitcoin Exchange}. It may take a few moments for this transaction to appear in your account.
    = Merchant;<exchange> ~ = Instructions to merchant;You haven't entered any instructions ~ = Description;Bitcoin (BTC) ~ = Unit price;$amount ~ = Qty;0.0<nnn> ~ = Status;{On Hold|Awaiting release|Approved}
    {We have noticed this payment was attempted from a foreign IP address in {Ohio|Texas|Russia|China}.|Our team detected that your account is being used illegally.|Once the coins leave our custody they can't be recalled.} {If you did not make this transaction call|To decline and secure your wallet contact} $brand {Fraud Protection|Security Team|Resolution Desk} at $tollfree {to cancel and claim a refund. If this is not the case, you will be charged $amount today.|within 12 hours. Otherwise no claims will be entertained.}
  callback/odd_goods@vendor: |
    # {Order Placed|Shipment Confirmation|Sales Receipt|E-Invoice|Paid Invoice}
    {Thanks for shopping! Your order is been packed and will dispatch soon.|Your recent purchase is approved and ready to be shipped to the new address you added.|We've received your order and payment is captured from your linked checking account.}
    = Product;{<gadget>|Glock 19 Gen5 9mm|Rifle scope and ammunition|Apple eGift Card|Target E-Gift Card|Alienware Gaming Laptop|Samsung 75" QLED TV|Antminer S19} ~ = Amount;$amount ~ = Deliver to;<name>, <address> ~ = Delivery;{Overnight|Express|Email}
    {Not your address? Not your order?|Haven't placed this order?|Unrecognised purchase?} {Report it to our Fraud Department straight away|Call before shipment to stop it|Speak to a live agent for cancelation and full reimbursement} <desk_number>
    ? <desk_number>
  callback/new_address@pay: |
    # {You added a new address|Your automatic payment is no longer active|Profile set up successfully|Invoice updated|Reminder: money request}
    {Address updated|Customer service note|Memo|Note from Billing Department of $brand}: {Confirmation: your shipping address for the <gadget> ($amount) has been changed.|A payment of $amount has been successfully processed.|Fraud Alert: Didn't make this order?|Don't recognize the seller? Quickly let us know.} If you did not authorize this update, please reach out to $brand at $tollfree.
    ? If you do not reach out, we will proceed with the transaction.
  callback/helpdesk_trial@company: |
    # {Your free trial is ending|Membership upgrade|Premium plan activated}
    Your {14-day|30-day} demo of {MasterClass lessons|our movie streaming service|the language course|the medical service plan|our meal planner|Business Tax Suite} is {almost over|expired}. As you did not opt out you are moved to the premium tier automatically, and the card you mentioned at sign up will be billed <price> per month. Your unique user number is <ref>.
    {There is no need to do anything to continue.|We hope you liked it!} {Want to withdraw|If you changed your mind}? {Unsubscribing is possible by telephone|An operator will guide you through the cancellation form on your computer}: $tollfree
  callback/defender_popup@mail: |
    # {Windows Defender Security Center|Firewall Warning|Apple Security Alert|Access to this PC has been blocked}
    {Threat detected: Trojan Spyware|Error # 0x8007<nnnn>|App: Ads.financetrack(1).dll}. {Your computer has alerted us that it is infected. The following data is compromised: email credentials, banking passwords, Facebook login, pictures and documents.|Your Apple ID was recently used at an adult website for $amount via Apple Pay pre-authorization. We have placed the request on hold.}
    Do not {restart or use your computer|close this window}. {Call us within the next 5 minutes so our engineers can walk you through the removal process over the phone.|That looks suspicious to us. Not you? Talk to an Apple representative.} $tollfree (Toll Free)
  phish/billing_mismatch@shop: |
    # {Your $brand account has been put on hold|We have locked your account and all pending orders|Account Locked|Your Prime membership is set to renew}
    {We took this action because the billing information you provided did not match with the information on file with the card issuer.|Our service has protected your account from someone who has accessed it from another device and location.|However, we've noticed that the payment method associated with your Prime membership is no longer valid, so your benefits are on hold.}
    To resolve this issue, please verify now with the billing name, address, and telephone number registered to your card. {If you do not complete the verification within 3 days, all open orders will be cancelled.|If we don't hear from you in 24 hours, your account will be locked permanently.|You will not be able to access your account until we verify this informations.}
    {We appreciate your patience with our security measures.|Thank you for your concern.} ~ {Account Specialist|Customer Service Department}
    > {Check Now|Update Payment Information|Sign-in to $brand|Verify My Billing}
  phish/apple_id: |
    # {Your Apple ID has been locked|Apple ID Disabled|Your iCloud account is frozen}
    Dear {Client|Customer|$email},
    Your Apple ID {has been locked for security reason|was used to sign in to a new web browser|is temporary disabled} on <date>. {It looks like your account is outdated and requires to updated account ownership information, so we can protect your account and improve our services to maintenance your privacy.|Someone logged into it from a different IP address.|We detect unauthorized person has accessed your account.}
    ? = IP;<ip> ~ = Location;<country> ~ = Browser;<device>
    To continue using your account again, we advise you to update the information before 24 hours or your account will be permanently {locked|suspended}.
    > {Go to Apple ID|Unlock Account|Verify your identity}
    _ Apple ID · Support · Privacy Policy · Copyright © <year> Apple Distribution International. All rights reserved.
  phish/store_receipt: |
    # {Receipt|Your receipt from Apple|Subscription Confirmation}
    = APPLE ID;$email ~ = ORDER ID;<ref> ~ = {Clash of Clans, Chest of Gems|PUBG Mobile 8100 UC|Mobile Legends 5000 Diamonds|Tinder Gold|Candy Crush Gold Bars};In-App Purchase;<price>
    {This purchase was made from a device that had not previously been associated with you.|Your payment from <country> has been accepted.} If you did not {make|authorize} this purchase, {click the link below to cancel it and get full refund|please cancel within 48 hours, you must login and confirm your card for the refund}.
    > {Cancel and Refund|Cancel this purchase|Report Unauthorized Transaction}
  phish/limited@pay: |
    # {Your account access is temporarily limited|We need your help|Response required|Notice of Policy Violation}
    {What's going on? We're concerned that someone is using your account without your knowledge.|We need your help resolving an issue with your account. To give us time to work together on this, we've limited what you can do.} Case ID PP-<nnn>-<nnn>-<nnn>
    What to do next: {1. Click the button 2. Login 3. Confirm your debit or credit card and upload a selfie with your ID|Download and open the attached form and fill all the required field correctly}. {Once completed your account will be back to normal.|After 180 days your remaining balance will be forfeit.}
    > {Remove Limitation|Secure My Account|Log In and Resolve}
  phish/watching@stream: |
    # {Please update your payment details|Your membership has expired!|Don't lose access|We couldn't validate your subscription}
    Hi Dear, {we're having some trouble with your current billing information|we were unable to authorize the next billing cycle}. {Your membership will be suspended if we do not receive a response within 48 hours.|But, as part of our loyalty program, you can now extend for 90 days for FREE. Insert your credit card details for validation. We will not withdraw any amount.|Obviously we'd love to have you back, simply restart your membership.}
    > {Extend for free|Update account now|Restart Membership|Retry payment}
  phish/card_hold@bank: |
    # {Cardmember Alert|Online Banking Alert|Irregular check card activity|Incoming deposit on hold}
    {We declined a recent charge and placed a temporary flag on your profile.|You have a pending credit that cannot be posted due to an error in your contact records.|A new payee was added from an unrecognized device.|We are migrating all members to our new encrypted server.|Your security questions were answered wrongly three times.} {You are required to re-authenticate your profile|Kindly synchronize your token|Complete the one-time card validation} {to lift the restriction|for the funds to be released|to avoid service disruption}. Ensure all details including your {SSN, PIN and email password|card security code and mother's maiden name} are entered correctly.
    <ph_button>
    ? _ Member FDIC. Equal Housing Lender. Your security is our priority.
  phish/cloud_files@docs: |
    {This document contains protected files, to display them, click the "open" button|This document contains encrypted attachments, to receive them, click "open"|This file is stored in the cloud. Double-click to view|PDF Document is secured using Adobe Cloud Protect|The document cannot be previewed because it was protected by the sender|Online secured PDF. Authenticate with the receiving email to continue|Error loading preview. Please download the file to read offline|Sorry, this version of Acrobat does not support the document|File is password protected. Archive password: <nnnn>}
    > {OPEN|Open|View PDF Online|Download Document|Click to Unlock|Access Document|View on Adobe|Get File|DISPLAY CONTENT|View with OneDrive}
  phish/acrobat_update: |
    # {Adobe Acrobat Reader DC|Adobe PDF Online|Update required|Adobe Flash component missing}
    {Your version of Adobe Reader has expired and can't open this secured statement.|To view this document you need the latest PDF plug-in.|This file is not compatible with mobile devices. Kindly open on a PC or laptop.|A required font pack was not found.} {Download and run the installer, the document will open automatically afterwards.|If your browser shows a warning choose Keep, then Run.|Click update then open the downloaded file to view.}
    > {Update Adobe Reader|Download Update|Install and view|Continue to document}
  phish/paste_command: |
    # {Verify you are human|Fix display error|One more step}
    {To view this document|To prove you are not a robot}: 1. Press Windows key + R 2. Press CTRL + V 3. Press Enter. {You will observe and agree: Verification ID <nnnn>|The word online extension is not installed.}
    > {How to fix|I'm not a robot|Auto-fix}
  phish/quotation_request@company: |
    # {Request for Quotation|RFQ <ref>|New Order|Purchase Order PO-<nnnn>|Urgent Inquiry}
    {Dear Sir/Ma, Good day. We got your contact from one of your customer.|Dear Sales, my colleague is on leave so I am taking over this order.|Greetings of the day! We are interested in your products.} {Kindly quote your best FOB price and earliest delivery time for the items in our drawing and specification.|Please send proforma invoice with your bank details for immediate down payment.|Confirm if you can supply exactly as the sample picture.} {Due to the size the list is uploaded to our secure Excel portal, login with your valid email and password to view.|Only the recipient email can open the order sheet.}
    > {View Purchase Order|Download Specification|VIEW SAMPLES|Open Excel Online|Download PO (<nnn> KB)}
  phish/bid_invitation@company: |
    # {Invitation to Bid|Request for Proposal|Project proposal|Bid package shared}
    <name> {from $brand invites you to submit a proposal for an upcoming project|has sent you a secured proposal for review}. {Click the link below and verify your Office 365 identity to access the RFP.|I can confirm this is legit and safe to open.|For confidentiality, sign in with your email provider.} {Let me know if you have any questions.|The link expires in 24 hours.}
    > {VIEW RFP DOCUMENT|Review Proposal Here|Access Bid Files}
    <lure_notice>
  phish/funds_advice@bank: |
    # {Payment Advice|EFT Remittance|Wire Transfer Notification|TT Copy|ACH Disbursement}
    {The attached payment advice is issued at the request of our customer.|As instructed by your client we have remitted the balance today.|A payment has been processed to you and will be deposited in 1-2 days.} {Kindly download the slip and reconfirm your bank details are correct before we release.|Login with your email credentials to see the amount and invoices paid.|Click on the image to see the MT103 in full size.}
    > {Download Payment Slip|View Remittance Advice|Print Swift Copy}
    ? <lure_notice>
  phish/closing_package@docs: |
    # {Your document has been completed|Signature requested|You have a document to review and sign|Completed: please e-sign}
    {Accounts Payable|Human Resources|Escrow Officer|Legal Dept|Board of Directors|Admin via eDocs} sent you {Settlement Agreement|Closing Disclosure and Wire Instructions|Distribution Approval|Revised Contract Addendum|ACH Authorization Form|Q<n> Financial Statement}.pdf
    $email, {all parties have signed except you|please review and sign within 24 hours to avoid cancellation}. {Sign in with your Microsoft email password to verify you are the intended recipient.|This link will only work for $email|No app needed, just authenticate your mailbox.}
    > {REVIEW DOCUMENT|VIEW COMPLETED DOCUMENT|Review and Sign}
    <lure_notice>
  phish/scanner@mail: |
    # {New fax received|Scanned document from Xerox WorkCentre|You have a new eFax|Missed call with voice note}
    = {Caller ID|Sender};{<phone>|Wireless Caller} ~ = {Pages|Length};<n> ~ = Received;<date> <time> ~ = To;$email
    {Transcription: "Hi, I am calling about the payment..." sign in to hear the rest.|Preview is too long to display. Authenticate to retrieve it.|The message will be erased from the server in 24 hours.}
    > {Listen to Voicemail|Play Audio|Preview Fax Here|Retrieve Document}
  phish/same_password@mail: |
    # {Password Expiry Notification|Server Notice|Mail Delivery Suspended|Webmail Upgrade|De-activation request}
    {The password for $email expires today. You can continue with your current password using the button below.|You have (<nn>) incoming mails stuck on the server due to a sync error.|We are closing all old versions of mailbox from <date>. Switch to the new version to keep sending and receiving.|We received your request to terminate your email and it will be processed shortly. If made by mistake cancel it now.|Your mailbox has used 9<d>% of its quota. Incoming messages are being returned to sender. Add 25GB free.|IMAP/POP3 validation failed on port 993 and your domain will be blacklisted.}
    ? {Note: $site will not be held responsible for any mail loss.|Source: Email Security Team|Action is required before <time>.}
    > {Keep Same Password|Keep My Password|Release Pending Messages|Cancel De-activation|Upgrade Mailbox Quota|Allow Messages|Stay with current password}
    <lure_notice>
  phish/benefit_download: |
    # {Social Security Administration|Your new statement is now available|IRS e-Services|Important tax document}
    {Your Social Security Statement is streamlined and easier to read than ever before.|We found an error in your annual earnings record.|Your 1099 and W-2 forms are ready, and your EFIN must be re-verified.} {Download the statement viewer and run it to see your benefits.|For security reasons it can only be accessed through a Windows desktop or laptop.}
    > {Download Statement|Get my document}
  phish/rebate@tax_office: |
    # {Tax Refund Notification|You have an outstanding refund|Economic Impact Payment|Energy Bill Rebate|Winter heating allowance}
    {After the last annual calculations of your fiscal activity we have determined that you are eligible to receive a tax refund of $amount.|We tried to send it to you automatically but were unable to do so as we don't have your card details on file.|You qualify for a one-off support payment of $amount.} {Please submit the refund request and allow us 6-9 days in order to process it.|Have your credit or debit card ready.|Unclaimed amounts are forfeited after 48 hours.} {A refund can be delayed for a variety of reasons, for example submitting invalid records or applying after the deadline.|Deliberate wrong inputs are criminally pursued.}
    > {Claim your refund|Start claim|Get My Payment}
  phish/motoring: |
    # {E-ZPass Final Reminder|FasTrak Toll Evasion Notice|DMV Final Notice|Your vehicle is no longer taxed|Penalty Charge Notice|Your TV Licence could not be renewed}
    {Our records show that you have an outstanding traffic ticket.|You have an unpaid toll of <fee>.|Your latest direct debit was declined by your bank.} If you do not complete payment by {tomorrow|<date>}, we will {1. Report to the violation database 2. Suspend your vehicle registration 3. Suspend driving privileges for 30 days 4. Charge a 35% service fee. You may be prosecuted and your credit score will be affected.|pass your details to a debt collection agency and you could be fined up to <round>.}
    {Pay now|Settle immediately}: <link>
    ? (Reply Y and reopen this message to activate the link, or copy it to your browser.)
  phish/warehouse@carrier: |
    # {Delivery of the suspended package!|You have (1) package waiting|We missed you|Shipment on hold|Address incomplete}
    {Your package has arrived at the warehouse but cannot be delivered due to incomplete address information.|Our driver was unable to reach you as no one was present to sign.|Your parcel is stuck in our distribution center because of unpaid customs duty.|The label was damaged in transit and the house number is lost.} {Confirm the payment of <fee> within 48 hours or it is returned to sender.|Use your code to track and receive it. Schedule your delivery and subscribe to our push notifications to avoid this from happening again!}
    ? Tracking code: <ref>
    > {Schedule your delivery|Send my package|Update address|Pay shipping fee}
  phish/photos_deleted: |
    # {Your Cloud storage is full|We've blocked your account!|Your photos and videos will be deleted|Payment failed for your Cloud subscription|Last warning: backup stopped}
    {We failed to renew your cloud plan because your payment method has expired.|You have reached your storage limit. Photos, contacts and documents are no longer syncing.} {Without space, all your data and memories will be permanently removed from our servers on <date>.|As part of our loyalty program you can receive an extra 50 GB for only <fee> before the files are wiped.|Act now, this offer expires in 4 minutes 39 seconds.}
    ? = Subscription ID;<code> ~ = Used;{49.9 GB of 50 GB|100%} ~ = Expiration;Today
    > {Get 50 GB free|Keep my files|Update my payment details|Upgrade storage now}
    ? <list_exit>
  phish/unprotected@security: |
    # {Your subscription has expired today!|(<nn>) viruses found|Your device is at risk!|Final notice: protection suspended}
    {Once the expiry date has passed your computer becomes susceptible to many different virus threats.|We have tried to reach you several times. Hackers may be watching you and stealing your identity right now.|Your browser is severely damaged by malware from recently visited sites.} {Available: 8<d>% renewal discount, valid only for the next 5 minutes.|Unprotected PCs are 93% more vulnerable.}
    = Account ID;<code> ~ = User;$user ~ = Secure status;{SUSPENDED|Unsafe|Expired}
    > {Renew Now|Remove viruses|Activate protection}
    <list_exit>
  phish/community_standards@social: |
    # {Your page is scheduled for deletion|Copyright infringement notice|Ad account restricted|You are eligible for the blue badge}
    {We have received multiple reports that your page goes against our Community Standards and trademark policy.|A rights holder has reported music in your video.} If you think this is a mistake, submit an appeal within 24 hours, {otherwise the page will be disabled forever|you will be asked to re-enter your password and two-factor code}.
    > {Request Review|Appeal decision|Objection Form}
  qr/handbook@company: |
    # {Revised Employee Handbook|<year> Compensation Adjustment|Salary Increase and Bonus Plan|Benefits Open Enrollment|Annual Leave Compliance Report|Staff termination list}
    {We are pleased to announce the latest revision of our handbook, with changes to remuneration and remote work.|Your pay raise has been approved by management and the breakdown is confidential to you.|Your 401(k) contribution statement and year-end bonus need your signature.|Names marked in red are affected.} {Scan the QR code below with your smartphone camera to access your copy|Use your phone camera to scan the barcode and log in with your work email} and {acknowledge by end of day|sign Section <n>}. {Failure to sign may delay your next paycheck.|All employees must comply.|Do not forward, this code is personalized for $email.}
    @ <link>
    <lure_notice>
  qr/authenticator_expiry@mail: |
    # {Multi-Factor Authentication Update|2FA Security Re-authentication|Your Authenticator session expires today}
    {Your organization requires you to re-enroll to avoid being locked out of Outlook, Teams and SharePoint.|Our system shows your MFA token is outdated and incoming emails are held.} {1. Open your phone camera 2. Point it at the QR code 3. Tap the link and confirm your password.|Quickly scan below QR Code with your smartphone to re-authenticate your password security.} {This code expires in 72 hours.|Ignoring will lead to account deactivation.}
    @ <link>
    <lure_notice>
  qr/sign_by_phone@docs: |
    {<name> has shared a secured file with you|Finance Department sent you a document to review and sign|A payment agreement is pending your e-signature}
    ? <file>
    {Please use your smartphone camera to scan the QR code below for quick access to your document.|Scan the barcode to view, sign and download.|For security this document opens on mobile only. Scan to proceed.}
    @ <link>
    ? <lure_notice>
  prize/chosen@big_store: |
    # {Congratulations!|You have been chosen!|Answer & Win|You're our winner!|We have a surprise for $brand shoppers|2nd attempt}
    {You've been selected to receive a brand new|Take a 30 second survey about your experience and get a FREE|Your opinion is important! Claim your|Your name came up for a} <free_thing>{!|.}
    ? {It will only take a minute to receive this fantastic prize.|Hurry, the number of prizes is limited! Confirm now!|Just cover the shipping.|Only <n> left in stock. Offer expires today.|You have been chosen to participate in our Loyalty Program for FREE!}
    > {GET IT NOW!|START SURVEY|Claim Reward|CONFIRM HERE|Get started now|Continue for free}
    ? <list_exit>
  prize/short_banner@big_store: |
    {WIN A|Free|Claim your|You won a|Reserved for you:} <free_thing> {|Dear $brand shopper, your reward is waiting|Your unused points expire at midnight|Please confirm receipt}
    > {Click here|Claim now|Yes, I want it|Take the survey}
  prize/deposit_waiting: |
    # {You received a direct deposit|Payout verification|Unclaimed money in your name|Settlement check pending|$750 Cash App reward}
    = Balance;<sum> ~ = Recipient;$user ~ = Status;{Waiting for confirmation|Ready to send}
    {Please confirm your info so that we can release your funds.|This money is yours, just tell us where to send it.|Complete 2 deals to unlock the transfer.}
    > {Accept funds|Confirm my payout}
    ? <list_exit>
  crypto/autominer: |
    # {Bitcoin cloud mining|Your account will be deleted in 24 hours|Balance: {0|1}.<nnnn> BTC|Inactive account notice}
    {364 days ago you registered on our platform for automatic cloud Bitcoin mining by linking your devices by IP address. You were not active in your personal account, but the collection of cryptocurrency occurred automatically.|Hello, user-id<code>! While you were away your devices earned money.|You have an incoming transaction which was not withdrawn.} {Your balance is|Accumulated:} <sum>. {Urgently order a payout, otherwise the balance will be reset to zero.|Go to your personal cabinet, write to the payout manager and pay the conversion commission.|Withdraw funds before the account is blocked.}
    > {Get paid|Continue|Withdraw bitcoins|Go to payout|Collect funds}
  crypto/celebrity_loophole: |
    # {SPECIAL REPORT|Banks are terrified|The interview they tried to delete|Quantum AI is now open to the public}
    {A TV host let slip a wealth loophole live on air that can transform anyone into a millionaire within 3-4 months.|The central bank is suing over what was said on the show.|This automated trading robot buys low and sells high while you sleep.} {Our editor deposited just $250 and withdrew <sum> after seven days.|Ordinary citizens are already quitting their jobs.|No experience needed, 99.4% accuracy.} Registration closes {tonight|on <date>}, only <nn> places left.
    > {Register free|Start earning|Reserve my spot}
  crypto/seed_phrase@exchange: |
    # {Mandatory wallet migration|Firmware vulnerability|KYC deadline|Your wallet will be suspended|Token allocation ready}
    {Following a data breach your assets may be at risk.|Due to the network merge, unverified wallets will lose their tokens.|As a creditor you are eligible to withdraw your claim.} {Connect your wallet and enter your 12 or 24 word recovery phrase to validate ownership.|Import the new seed phrase below and move all your funds into it.} Deadline: <date>
    > {Verify wallet|Claim tokens|Sync device}
  pharmacy/ritual: |
    # {Doctors are speechless|Do this before bed|Top surgeon begs Americans|Throw away your glasses|Big Pharma is furious|Warning for seniors}
    {This 10-second morning ritual|One odd pink salt trick|A spoonful of this ancient Okinawan tonic|This bizarre ice hack|One common vegetable|A forgotten Himalayan root} {melts 57 lbs of stubborn belly fat|reverses type 2 diabetes|silences tinnitus for good|restores 20/20 vision|shrinks an enlarged prostate|destroys toenail fungus overnight|ends nerve pain and neuropathy|rebuilds teeth and gums|empties your bowels every morning|stops memory loss}. {Over <nn>,000 people have already tried it.|It targets the real root cause, and it's not what you think.|No diet, no drugs, no injections.} Watch the {shocking|short free} video before {it's taken down|they ban it}.
    > {Watch now|See the trick|Show me the recipe}
    ? <list_exit>
  pharmacy/gummies: |
    # {Keto ACV Gummies|CBD Gummies|Male Performance Gummies|GLP-1 Drops}
    {Burn fat for energy, not carbs!|The biggest deal in Shark Tank history.|Bigger, harder and longer lasting on demand.|Say goodbye to aches, anxiety and sleepless nights.} {Lose up to 5 lbs in the first week.|100% natural, no prescription required.|Surprise her tonight.} Due to extremely high media demand there is limited supply. {Buy 3 get 2 free.|Claim your free bottle.}
    > {Rush my bottle|Where do we send it?}
  goods/gizmo: |
    # {Power companies hate this|The gadget everyone is talking about|Military technology now legal for civilians}
    {This tiny plug-in device slashes your electric bill by 90%.|Heats any room in 60 seconds for pennies.|Get every TV channel free forever, with no monthly fees.|Cut fuel use by half with this chip.|Night vision glasses, tactical flashlight and a 4K drone.|Over 25,000 IPTV channels and all sports.} {Invented by a fired engineer.|Selling out everywhere.} {50% off|Free shipping} today only.
    > {Check availability|Get mine}
    <list_exit>
  goods/homeowner_leads: |
    # {Attention homeowners|Drivers born before 1975|New program in your ZIP code|Your auto warranty is about to expire}
    {Never pay for covered home repairs again.|You may qualify for solar panels at zero cost.|Get $250,000 life cover for $15 a month, no medical exam.|Never clean your gutters again.|You may be owed significant compensation for Roundup or Camp Lejeune exposure.|Move your IRA into gold before the dollar collapses.|Get out of your timeshare for good.} {Your insurer doesn't want you to know this.|Check eligibility in 60 seconds.}
    > {See if I qualify|Get my free quote}
    <list_exit>
  goods/spins@coined: |
    # {<nnn> FREE SPINS|400% Welcome Bonus|$<nn> free chip|Your VIP bonus is credited}
    {No deposit required! Use code <ticker><nn>.|Keep what you win, no wagering, no max cashout.|Lucky you! Your player account has been loaded.|Crypto casino with instant withdrawals and no KYC.} {Spin the reels and hit the mega jackpot.|Claim within 24 hours.|<casino>}
    > {Play now|Claim my spins|Activate bonus}
  adult/neighbour: |
    # {$woman, <n> miles away|(<n>) new private photos|Someone wants to meet you tonight|Warning: you may see nudes of someone you know}
    {Hey stranger, my husband is away and I'm so bored.|I'm recently divorced and not looking for anything serious.|Mature women on this site make the first move.|Ukrainian and Asian beauties are looking for men over 45.} {No credit card, no games, just discreet fun.|Can you keep a secret? Check my naughty profile.|Add me on WhatsApp or Snap, I'm live on cam now.}
    > {See my pics|Accept invitation|Chat with $woman|I am 18+}
  adult/agency: |
    # {VIP escorts|Independent companion|Sensual massage} in <city>
    {New young girls every week, 100% real photos.|Incall and outcall, hotel visits 24/7.|GFE, body to body, happy ending, full service.} {Cash on arrival.|Discretion guaranteed.} {WhatsApp|Telegram} <phone>
  extortion/street_view: |
    $name,
    I know that {calling <phone> or visiting|showing up at} <address> would be {a convenient|an effective} way to {talk to you|reach you} if you don't act. {Don't try to hide from this. You have no idea what I'm capable of in <city>.|Nice neighborhood, btw.}
    {I suggest you read this message carefully. Take a minute to chill, breathe, and really dig into it.|You've been treading on thin ice with your browsing habits, venturing into the darker corners of cyberspace.} {Your smartphone began working as a RDP (Remote Protocol) which gave me total control.|I've been keeping tabs on your pathetic life for a while now.} <ex_video>
    {First option is to ignore this email. Second option is to pay me, and be confidential about it. We'll call it my privacy fee.|I want to wipe the slate clean and let you get on with your life.} Amount: <round> ~ BTC: <wallet>
    {I've a special pixel in this mail and I've been notified that you have read it.|I don't make mistakes, and I keep my promises.} <ex_rules>
    ? @ bitcoin:<wallet>
  extortion/pervert: |
    {Hello pervert, I've sent this message from your Microsoft account.|Greetings! I have to share bad news with you.|Hi. This is your last chance to prevent unpleasant consequences.}
    {Have you heard of Pegasus? It works well on Android, iOS, macOS and Windows. I guess you already figured out where I'm getting at.|I purchased access to email accounts from hackers. My malware is driver-based and refreshes its signatures every 4 hours.} I've recorded many videos of you {jerking off to highly controversial porn|masturbating and reaching orgasm}. {Every number in your contact list will suddenly receive these videos, on WhatsApp, on Telegram, everywhere.|I doubt you'd want your relatives to know your kinky tastes.}
    Consider it a kind of deal with the devil. <ex_pay>
    <ex_rules*3>
  summons/juvenile_unit@police: |
    # {COURT ORDER|Warrant of Arrest|Judicial Summons|Legal action against you}
    I am {Mr.|Mrs.} <last>, {Director of the Intelligence Bureau|Commissioner of the Brigade for the Protection of Minors|Head of the Cyber Crime Cell}, in partnership with Interpol. I contact you shortly after a computerized seizure of cyber-infiltration {to inform you that you are subject of several legal proceedings in force|of your internet IP traffic}: child pornography, pedophilia, exhibitionism, cyber pornography, sex trafficking.
    {You are requested to make yourself heard by email, writing your justifications so that they are examined to evaluate the sanctions, within a strict period of 72 hours.|It is extremely difficult for any victim to visit juvenile pornographic sites without being digitally captured.} After this time {we will send our report to your nearest police station for immediate arrest|you will be entered in the national sex offender register and your file sent to the media}. {Now you are warned.|Reply to} <freemail>
  advance_fee/jackpot_winner: |
    # {Donation for you|Charity Foundation Grant|Good news}
    {My name is <name>, winner of the $<nnn> million {Powerball|Mega Millions|EuroMillions} jackpot.|I am <name>, a philanthropist and investor, and I have pledged to give away most of my wealth.} {My family and I voluntarily decided to donate <millions> to 5 lucky individuals|I am giving <millions> to randomly selected persons} {in memory of my late wife|to fight poverty in your community}. Your email was {picked after a spin ball|submitted to me by Google management}. {This is not a joke or hoax, you can verify my interview on YouTube.|Do not ask why, see it as a gift from God.}
    Your donation code is <ref>. <af_details>
  advance_fee/diplomat@af_body: |
    # {Office of the Director, Foreign Operations|Release of your consignment|Irrevocable Payment Order}
    <af_hello>
    {Our diplomatic agent is stranded at the airport with your two trunk boxes and does not know the content is money.|A woman came to my office with a letter claiming you are dead and she is your representative. Are you dead or alive?|Your fund has been loaded in an ATM Visa card with daily withdrawal limit of $10,000.|Corrupt officials have been diverting your contract and inheritance payment.} The total is <af_money>. {You need to obtain the anti-terrorist and non-inspection certificate.|Be informed that the demurrage is accumulating daily.} <af_fee>
    <af_agent>
    <af_bye>
  advance_fee/assistant_job@company: |
    # {Part-time Personal Assistant|Remote position for students and staff|Job offer|Online product reviewer}
    {I am often out of the country and need someone to run errands, buy gift cards and mail payments.|Help merchants boost their app ratings for 60 minutes a day, paid daily in USDT.|We need a representative to collect debts from our customers in your region.|Have your car wrapped with our advert and drive as normal.} {Pay is <round> weekly and it will not affect your present job.|You will receive a check, deduct your wage and wire the balance to our vendor.|No interview is needed, you must be over 22 with a bank account.}
    {Apply with your alternative email, not your school email, and cell number to <freemail>|Text the hiring manager on {WhatsApp|Telegram|Signal}: <phone>}
  advance_fee/registry_bill@company: |
    # {Domain Name Expiration Notice|Trademark Publication|World Business Register|Website listing service}
    {Failure to complete your search engine registration by the expiration date may make it difficult for customers to locate you on the web.|Another company has applied for your brand as their internet keyword and .cn domain.|To have your company inserted, print, sign and return this form. Updating is free of charge.}
    = Annual listing;$site;$amount
    _ {This is a solicitation and not a bill. You are under no obligation to pay unless you accept this offer.|Signing binds you for three years at <round> per year.}
  advance_fee/overdue_coaching@company: |
    # {Past due invoice|Forwarded for payment}
    {Executive coaching and leadership membership|Strategic advisory retainer}, <sum>. {As discussed with your CEO, who asked us to send this to accounts payable, kindly process by ACH today.|Our usual bank account is under audit and cannot receive funds, so remit only to our subsidiary account below.} {Do not call as I am in a meeting.|Treat as urgent and confidential and send the transfer slip once done.}
    = Bank;<bank> ~ = Beneficiary;<name> ~ = Account;<code><nnnn>
  stock/frankfurt_english: |
    # <pump_head>
    {This gem is really movable!|It's going to be a wild ride, campaign has just started.|Alert to all members: the word is getting out and brokers are scrambling.|Did you see what it did on Friday? Imagine Monday.|We told you to watch and now it's up again on record volume.}
    $brand ~ <pump_symbol> ~ <pump_price> ~ <pump_target>
    {Check your favorite news source, check your Level 2 market data, and you will see that it is set for an explosion.|A massive fax and email promo runs all week, so get in ahead of the crowd.|When this stock moves, WATCH OUT! Remember this is a STRONG BUY.|Trade smart and win. Set your buy orders before the bell.|Oil, gold and China, this one has it all.} <pump_shout>
    ? <salad*2>
  stock/penny_letter: |
    {Hot Penny Stock Journal|OTC Growth Report|Wall Street Underground|The Momentum Trader|Stock Radar Presents}
    {Many of you like to trade the big news and this could be the one.|Some of these little stocks absolutely fly, and sometimes in days.|Is this an undiscovered gem priced to go higher? Please read the announcement in its entirety.|Opportunity does not knock on the door every day.} <pump_release*2>
    <pump_symbol> <pump_price> <pump_target>
    {Good luck and trade out at the top!|If you think so you may not want to wait until it's too late.|Go $ticker!}
    _ {Statements may be identified by words such as projects, foresee, expects, anticipates. The publisher was compensated <sum> and there is an inherent conflict of interest.|Don't invest unless you can afford to lose your entire investment. Past performance is never indicative of future results.}
  pharmacy/checkout_list: |
    # {Pharmacy Express|US Drugs|My Canadian Pharmacy|ED Pill Store|LegalRX|Today's bestsellers|International RX}
    = {VIAGRA|V1AGRA|Generic Viagra|Viagra ST};{30 x 100mg|60 x 50mg};$<nn>.95 ~ = {CIALIS|C1ALIS|Cialis Soft Tabs};{20 x 20mg|90 x 20mg};$<nnn>.95 ~ <meds_row> ~ ? <meds_row>
    {Economize up to 50% on your medz.|Cheapest Rx, no prior prescription required.|Can be mixed with alcohol, just dissolve half a pill under your tongue.|We ship to all 50 states in plain envelopes.|Anti-depressants, muscle relaxants, sexual health, weight loss.}
    <by_hand>
  pharmacy/testimonial: |
    # {MegaDik|ManSter|VPXL|Xtra Size|ExpressHerbals|Anatrim|Wondercum|Hoodia 920+}
    {"My girlfriend used to laugh at me, now she says it's almost too big."|"After four months I added two inches in length and 20% in girth."|"I hated the mirror, and then 30 pounds just disappeared."|"Ladies always giggled at me, now I laugh at them."} <first>, <city>
    {Finally the real thing, no more rip-offs!|The newest and most exciting fat loss product available, as seen on Oprah.|Don't be left behind, make your lover scream.} {<bigger*2>|<slimmer*2>}
    <by_hand>
  goods/downloadable: |
    # {Downloadable Software|TOP 10 NEW TITLES ON SALE NOW!|Prestige Replicas|Diamond Replicas|Euro VIP Casino}
    {<oem_row> ~ <oem_row> ~ You save 8<d>%! Availability: available for INSTANT download! Sales rank #1. Coupon code <ticker>|Genuine solid stainless steel, sapphire crystal, sweeping second hand, all the right logos. <luxury*4> from $1<nn>. <fake_watch>|Your $<nnn> is waiting at the cashier. <casino*2>}
    <by_hand>
