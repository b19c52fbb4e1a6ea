# English: rarer sub-types of the commonest lures, and further phrasings for their pools.
pools:
  cb_renewed: |
    We are writing to let you know that your order for the $plan package has been {auto-processed|booked|executed} as per the standing instruction.
    Your {membership|subscription} with us is {getting|being} renewed today for {the next|another} {two|three|five} years.
    Thanks for completing one year of {PC care|network security|tech support}. We have extended your {cover|services} so that you stay protected.
    This is a {gentle|courtesy|final} reminder that your {account|plan} is {scheduled|registered} for {auto-pay|automatic billing} and today is the due date.
    Your order is successfully placed and your {software|product key|licence} will be activated {shortly|within 24 hours}.
    We did not receive any cancellation request from your end, hence the {plan|contract} stands renewed.
    Welcome to the $brand family! Your enrolment is complete and your first annual fee has been {raised|billed}.
  cb_charged: |
    You will see {a debit|a deduction} of $amount in your {bank|card} statement {in a few hours|by tomorrow} under the name of $brand.
    The funds will be {withdrawn|taken} {directly |}from the {checking account|card} {linked|registered|associated} with {this email|your profile}.
    We have {received|initiated} {an auto debit|a payment} request of $amount {against|towards} your {account|customer ID}.
    This amount is {already |}{pre-approved|authorized} and {cannot be stopped online|will be captured tonight}.
  cb_if: |
    If you {have not|never} {placed this order|subscribed to this service|signed up for this}|If you {suspect|notice} {fraud|any unauthorized activity|anything wrong with this bill}
    If you no longer {need|require|want} {this service|the protection} and want {the amount|your money} {back|reimbursed}|To {terminate the plan|opt out|put a stop on this payment|raise a complaint} and {get reimbursed|avoid the charge}
    If this {purchase|order} was made {without your {consent|knowledge|permission}|by someone else|by mistake}|Not interested in continuing? To get your refund|If you are not the one who {ordered|paid for} this
  cb_more: |
    A refund form will be provided by our {agent|technician} over the phone.|Please be in front of your computer when you call.|There is no need to contact your bank, we will settle it for you.
    You are eligible for a 100% refund only if you call {today|the same day}.|Our lines are open now: $tollfree|{For help|For assistance|Reach us|Talk to us} {on|:|-} $tollfree
    Ignoring this {mail|notice} will be treated as your consent to the charge.|We are just a call away at $tollfree.
  ph_why: |
    We {could not|were unable to} {authorize|charge} the {card|payment method} {on file|for your recent order}, because the billing address does not match.
    Your {ID|account} was used to {sign in to a new web browser|make a purchase} in <country>, and we believe an unauthorized person has access.
    We are {upgrading|migrating} our {database|online platform|security servers} and all {unverified|unused} accounts are being removed.
    Your {profile|account} has been {randomly selected|flagged} for {review|verification} {under new anti-money-laundering rules|by our risk department}.
    A new {phone number|payee|device} was added to your account, and we need you to confirm that you own it.|You have (1) {important|unread} {security |}message that requires your attention.
    An error was {found|detected} in your {account|profile} {information|settings}.|Your {tax form W-8BEN|identity document|security certificate} on file has expired.
  ph_do: |
    {Kindly|Please} {re-enter|fill in|provide} your {username and password|card number, expiry date and CVV|SSN and date of birth} on the {secure page|form} {below|linked here}.
    Just {log in|sign on} below and {answer a few questions|complete all the steps}, and your access will be restored {instantly|automatically}.
    You are {strongly advised|required|mandated} to {re-validate|authenticate|reconfirm} {now|at once} by clicking the link.
    If this was not you, {click below to cancel the request|verify your password here} {now|immediately}.
  ph_threat: |
    You have {only |}<hours> hours to comply.|Accounts that are not {verified|updated} by <date> will be {removed from our database|terminated without further notice}.
    If you found this message in your spam folder, move it to the inbox {to enable the link|before clicking}.|{Act now|Do it now} to avoid losing {your account|access|important messages}.
  box_why: |
    {Some|<nn>} of your outgoing {messages|mails} are stuck {in the queue|on the server} because your account needs {revalidation|an upgrade}.
    Your mailbox was {blacklisted for sending spam|reported for a terms violation} and is scheduled for {deletion|shutdown}.
    Your {webmail|email} {certificate|session|licence} expired on <date>, which may interrupt your delivery configuration.
    This is to notify all users that we are {validating active accounts|carrying out annual maintenance}. Confirm that yours is still in use.
  doc_says: |
    Please {find|see|review} the {attached|shared|enclosed} {secure |encrypted |}{invoice|proposal|statement|payment copy}, {uploaded|sent} {via|using} $brand{| secure cloud}.
    You {have|got} <n> {files|documents} {waiting|pending} {for download|in your secure folder}.|{A scanned document|A new scan} {was sent to you|is waiting} from {a Xerox multifunction printer|the office scanner}.
    {Your|This} {document|message} {has been completed|was sent with Office 365 Message Encryption|contains sensitive information} and can only be {viewed|opened} online.
    {Adobe PDF|Excel Online|Microsoft Word|PDF Cloud}: {this file is locked|authentication required|session expired}.|{<name>|<company>} {invited you to view|is requesting your signature on|has granted you access to} "<file>".
  doc_do: |
    {Click|Tap|Press} {"View"|"Open"|the icon|the image} {and|then} {log in|sign in} {to read it|with your existing email account}.|Select your email provider to continue: Office 365, Outlook, Gmail, Yahoo, Other.
    If prompted, click "Allow" to load the document.|For best results open this link on a desktop computer.|Kindly review and revert {at your earliest|as soon as possible}.
  af_open: |
    Do not be {embarrassed|sceptical} by this letter, I assure you it is {genuine|not one of those scams}.|How are you and your family? I hope this meets you in good health.
    After due deliberation with my colleagues I decided to forward this proposal to you.|Your profile gave me the confidence to confide in you.|I crave your indulgence to read this with an open mind.
  af_safe: |
    All modalities for a hitch-free transfer have been {worked out|perfected}.|It will be executed under a legitimate arrangement that will protect you from any breach of the law.
    The funds will be in your account within {7|10|14} banking days.|I will come over to your country for the sharing and to invest my part in real estate.|Time is of the essence.|Please do not betray my trust.
  win_says: |
    {We've been trying to reach you|This is our last attempt} about your {free |}$reward.|{Open|Pick} a gift box to {see if you won|reveal} your $reward!
    Due to {overstock|a warehouse clearance}, $brand is giving away {a|the} $reward to {loyal customers|residents of <city>}.|Your opinion is worth a $reward! {Tell us what you think and it's yours.|}
  pill_hook: |
    {Licensed|Trusted|Certified} {Canadian|Indian|European} pharmacy, {millions of|<nnn>,000} happy customers.|Same ingredients as the brand at a fraction of the cost.|{Men's health|Pain relief|Sleep aids|Anti-anxiety|Weight loss}, all in stock, shipped overnight.|Special offer: <pill> + <pill> pack for <price>.
  stock_hook: |
    {Somebody knows something|The word is getting out|The rally has only begun}.|Read the news and get on $ticker {first thing|before the bell}.|{Don't sleep on|You can't afford to miss} this one!|Up <nn>% in two days and climbing.|We expect <nnn>% {profit|returns} by Friday.|Radar it, research it, own it.
  ex_hack: |
    I am a {professional hacker|programmer} and your router had a vulnerability.|I bought access to your mailbox from other hackers.|You may be wondering why you are getting this message.|My program gave me control of your microphone, camera and keyboard.
spam:
  callback/giftcard@shop: |
    # {Your eGift card order|Gift card sent|Digital order confirmation}
    <hello>
    {Your|A} $amount gift card {has been|will be} {emailed|delivered} to {<name>|<freemail>}. <cb_charged>
    ? <bill_meta>
    <cb_call> <cb_more>
  callback/app_store@stream: |
    <bill_head>
    = Account;$email ~ = {In-app purchase|Item};{Chest of gems|Premium yearly|14,000 coins} ~ = Device;<device> ~ = Total;$amount
    This purchase was made on a device not previously associated with you. <cb_call>
    ? <foot>
  callback/accounting@pay: |
    # {Your business software subscription|Payroll service renewal|Annual licence fee}
    <hello>
    {We could not process the annual fee for your accounting software, and your company file will be locked.|Your <n>-user licence has been upgraded at $amount.} <cb_charged>
    <cb_call>
    <bye>
  callback/trial@company: |
    # {Your trial is ending|Welcome to Premium|Course membership}
    <hello>
    Your free {trial|demo} of our {streaming|fitness|language|medical advice} service is {over|ending today} and you are being moved to the paid plan. <cb_charged> Your subscriber number is <ref>.
    <cb_call> <cb_more>
  callback/refund@security: |
    # {Refund notification|You are owed a refund|Service discontinued}
    <hello>
    {We are closing our business and have been ordered to refund what you paid for computer support.|Our records show you were overcharged.} To claim your $amount, call <cb_desk> <cb_soon> on $tollfree. <cb_more>
  callback/exchange@exchange: |
    # {Withdrawal requested|Your transfer is pending|Password reset requested}
    A {withdrawal|transfer} of {0.<nnn> BTC|<sum>} was requested from <city>, <country>{| and will complete in 2 hours}.
    <cb_call> {Quote case <code>.|}
    ? <foot>
  callback/travel@travel: |
    <bill_head>
    Your {flight|booking} to <city> for <name> is confirmed. <cb_charged>
    <cb_call>
    <cb_more>
  callback/calendar@vendor: |
    # {Invitation|Reminder|Event}: {payment of $amount scheduled|order $ref approved}
    <cb_renewed> <cb_charged>
    <cb_call>
  callback/short@vendor: |
    {<cb_charged>|<cb_renewed>|Order $ref: $gadget, $amount.}
    <cb_call>
  callback/long@security: |
    <renew_head>
    <hello>
    <thanks*2> <cb_renewed*2>
    {Your plan includes real-time threat protection, a secure VPN, a password manager and dark web monitoring.|Benefits: 24/7 expert support, unlimited devices, identity theft cover.}
    <plan_rows>
    <cb_charged*2>
    <cb_call>
    <cb_more*3>
    <bye>
    <foot>
  callback/number_twice@vendor: |
    {Help Desk|Customer Care|Support}: $tollfree
    <bill_head>
    <bill_meta>
    {<plan_rows>|<order_rows>|<coin_rows>}
    <cb_charged> <cb_call>
    _ {Questions? Call|Toll free} $tollfree
  phish/general@finance: |
    ? <ph_head>
    <hello>
    <ph_why*2>
    <ph_do*2>
    <ph_threat*2>
    <ph_end>
  phish/helpdesk: |
    # {IT Help Desk|System Administrator|Webmail Team|ICT Service Desk}
    <box_why> <ph_do> <ph_threat>
    {<ph_end>|Username: ~ Password: ~ Confirm password:}
  phish/secure_message@bank: |
    # {You have a secure message|Secure Message Center|Encrypted email}
    <doc_says> <doc_do*2>
    > {Read the message|Open secure message|Click to read}
    ? <foot>
  phish/blurred_invoice@docs: |
    <bill_head>
    ? <bill_meta>
    {<doc_says>|This document is blurred for your protection.} <doc_do>
    <doc_button>
  phish/signature@docs: |
    <name> sent you a document to review and sign.
    {Please sign: <file>|All parties have completed the {wire instructions|EFT remittance|distribution agreement}.} <doc_do>
    > REVIEW DOCUMENT{|S}
    _ Do not share this email. It contains a secure link. Please do not share this link or access code with others.
  phish/captcha: |
    {# Verify you are human|# I'm not a robot|# Security check}
    {Click the box to continue to your document.|Press Allow to start the download.|Press Windows + R, then Ctrl + V and Enter to complete verification.}
    > {Continue|Verify}
  phish/cancel_link@shop: |
    <bill_head>
    <order_rows>
    If you did not {make|authorize} this purchase, your account has been compromised. <ph_click> within <hours> hours to cancel it and {verify your card|get a full refund}.
    > {Cancel this order|Cancel and refund|Report now}
  phish/double_charge@telecom: |
    # {Refund available|You were billed twice|Overpayment notice}
    <hello>
    {Your last bill was paid twice by mistake.|You are due a credit of <price>.} <ph_click> and enter your card details to receive the refund. {You have <hours> hours before it is forfeited.|}
    > {Get my refund|Request refund}
  phish/hr@company: |
    # {Staff termination list|Salary review|Vacation plan approval|Policy violation report}
    {Dear staff,|<hello>}
    {See the list of employees affected by this month's changes.|Your name appears in the attached report.|All staff must confirm their details today to be paid.} <doc_do*2>
    <doc_button>
  phish/guest@travel: |
    # {Your reservation is at risk|Guest complaint|Card verification needed}
    {Your booking will be cancelled within <hours> hours unless you re-verify your card. The amount is only reserved and will be returned at once.|A guest has left a complaint about your property. Sign in now to keep your listing active.}
    <ph_button>
  phish/marketplace@pay: |
    # {Your item has been paid for|Receive your money}
    The buyer has paid <amount>. {To receive the funds, follow the link and enter your card number and current balance.|The money is on hold because you do not have a business account. Send <round> to upgrade, and it will be refunded.}
    > Receive {funds|payment}
  qr/bare@docs: |
    {<doc_says>|# {Secure document|Action required|Confidential}}
    <scan_do> to {view|access|open} {it|the secure file|your document}.
    @ <link>
  qr/account@online: |
    <ph_head>
    <ph_why> <scan_do> to {verify your account|restore access}.
    ? <scan_steps>
    <ph_threat>
    @ <link>
  qr/remittance@company: |
    # {ACH remittance|Payment advice|EFT notification|W-2 available|401(k) statement}
    {A payment of <sum> has been sent to you.|Your confidential statement is ready.} For security reasons it cannot be attached. <scan_do> and sign in with your email to view it.
    @ <link>
    ? <foot>
  qr/parcel@carrier: |
    <parcel_why> <scan_do> to pay <fee> within <hours> hours.
    @ <link>
  advance_fee/fbi@af_body: |
    # {Anti-terrorist and monetary crimes division|Official notice|Fund clearance}
    <af_hello>
    We have {intercepted|completed an investigation into} a transfer of <af_money> in your name and confirmed that it is legitimate. You must obtain {a clearance certificate|an anti-money-laundering certificate} within 72 hours {or it will be confiscated|before it can be credited}. <af_fee*2>
    <af_agent>
  advance_fee/daily_transfer: |
    <af_hello>
    We have sent the first <sum> of your total fund of <af_money> by {Western Union|MoneyGram}, and you will receive the same daily until it is complete. MTCN <code><nnnn>. It is on hold until your file is activated. <af_fee>
    <af_agent>
  advance_fee/gold: |
    <af_hello>
    We are {local miners|a royal family} in <af_place> with <nnn> kg of {gold dust and bars|rough diamonds}, and we seek a trustworthy foreign partner to help us ship it out. <af_safe*2>
    <af_details>
  advance_fee/supply: |
    <af_hello>
    My employer urgently needs a rare {herbal oil|seed extract} that I can get cheaply from a local dealer. I want you to act as the supplier, and we split the profit. <af_safe*2>
    <af_details>
  advance_fee/piano: |
    <hello>
    {A widowed colleague|I am downsizing and} would like to give away {her late husband's|a} {baby grand piano|welding machine and tools|camera kit} free to a loving home. You only pay the movers. Write to <freemail> from your personal email.
  advance_fee/grant@af_body: |
    # {Grant award|Relief fund|Empowerment programme}
    <af_hello>
    You have been {randomly selected|chosen by ballot} to receive a cash grant of {<big>|<af_money>}, which you do not have to pay back. Qualification number <ref>.
    <af_agent>
    <af_details>
  advance_fee/claim_form: |
    # {Payment processing form|Beneficiary claim form|Winner's verification form}
    Amount won: <af_money>   Ref: <ref>
    <af_details>
    Mode of payment: bank transfer / certified cheque. 10% of the winnings belongs to the agent. <af_safe>
  advance_fee/instruments@company: |
    We are direct providers of fresh cut BG, SBLC and MTN for lease, and fund projects up to <millions> with no collateral. Brokers are protected and paid 1%. Reply to <freemail> for our procedure.
  advance_fee/brotherhood: |
    # {Join the Illuminati|Great spell caster}
    {Become rich, famous and powerful. New members receive <millions>, a house and a car.|I bring back lost lovers and reveal winning lottery numbers in 24 hours.} WhatsApp <phone> or write to <freemail>
  prize/voucher@shop: |
    # {<round> $brand voucher|Free $reward}
    <win_says*2> <win_hurry*2>
    <win_button>
    _ This is an advertisement. This survey is independent and not affiliated with $brand.
  crypto/transfer_notice: |
    # {Transaction <ref>|Payment notification|+ <d>.<nnnn> BTC}
    {You have an unconfirmed transfer of <sum>.|Your earnings are ready for withdrawal.|We remind you that you have not collected your compensation.} {Chat with the payout manager and pay the conversion fee to receive it.|<n> hours remain until it is cancelled.}
    {> {Go to payout|Confirm|GET}|<link>}
  crypto/presale: |
    # {$ticker presale ends soon|The next 1000x coin|Turn <price> into <big>}
    {Missed Bitcoin? Don't miss this.|Listing on major exchanges next week.} <coin_hook*3>
    > {Buy now|Join presale}
  goods/mortgage: |
    # {You are pre-approved|Refinance now|Wipe out your debt}{!|!!}
    {<big> for only <amount> a month.|Legally erase your credit card debt.} Bad credit is no problem{!|, you cannot be turned down.} Fill in our 30-second form.
    <type_it>
  adult/cams: |
    # {Live cam girls|XXX videos|Free adult access|Local hookups}
    {Thousands of hot amateurs online now.|Uncensored HD movies, updated daily.} <date_hook*2>
    <type_it>
