# English: what both classes share, and billing, real and fake.
share: 40
locales: [[en_US, USD], [en_US, USD], [en_US, USD], [en_GB, GBP], [en_IE, EUR]]
pools:
  tollfree: |
    {+1 |1 |}(8{00|88|77|66|55|44|33|08|05}) 555-01<nn>|{+1-|1-|}8{00|88|77|66|55|44|33|18}-555-01<nn>|+1 8<nn> 555 01<nn>|+1(8<nn>)-(555)-(01<nn>)|<phone>
  hello: |
    Dear {Customer|customer|Valued Customer|User|Member|Client|Subscriber|Sir/Madam|account holder},
    {Dear|Hello|Hi} {$name|<first>|$email},|{Hello|Hi there|Good day|Greetings|Good morning},|Dear {Mr|Ms|Mrs|Dr} <last>,
  regards: Regards|Best regards|Kind regards|Sincerely|Thank you|Thanks|Warm regards|Yours faithfully|Yours sincerely|Thanks & Regards
  bye: |
    <regards>, ~ {The $brand Team|$brand|$brand {Support|Customer Service|Customer Care}|<name>}
  foot: |
    _ {©|Copyright ©|Copyright} <year> $brand. All rights reserved.|<imprint>
    _ This is an {automated|automatically generated} {message|email|notification}. Please do not reply.
    _ {Privacy Policy|Privacy Statement} · {Terms of Use|Legal} · {Contact Us|Help Center|Unsubscribe}
    _ This message was sent to $email. $brand, <address>
    _ This {email|message} and any attachments are confidential and intended solely for the addressee. If you have received it in error, please notify the sender and delete it.
    _ Please consider the environment before printing.|_ You are receiving this because you have an account with $brand.
  item: |
    {Office chair|Printer paper A4|Toner cartridge|USB-C cable|Running shoes|Desk lamp|Coffee beans 1kg|Brake pads|Garden hose|Cotton T-shirt|Paperback|Dog food 12kg}
    {Consulting|Labour|Web hosting|Translation|Cleaning service|Annual maintenance|Design work|Training day|Freight|Installation|Boiler service|Bookkeeping}
    <gadget>
  bill_head: |
    # {Invoice|Receipt|Tax Invoice|Payment Receipt|Order Confirmation|Billing Statement|Payment Confirmation|Purchase Receipt|Order Summary}{| #$ref}
    # Thank you for your {order|purchase|payment}{|!}|# Your {order is confirmed|payment was successful|invoice is here|receipt from $brand}
  renew_head: |
    # {Subscription|Membership|Plan|Auto} {Renewal|renewal confirmation|Renewal Notice}|# Your {subscription|membership|plan} {has been renewed|renews soon|is active}|<bill_head>
  bill_meta: |
    {Invoice|Order|Receipt|Transaction|Reference} {No.|number:|ID:|#} $ref ~ {Date|Invoice date|Order date|Issued}: <date>
    {Bill to|Billed to|Customer|Sold to}: $name ~ ? <address> ~ {Invoice|Order} #$ref   <date>
    Customer ID: <ref> ~ Date: <date>|{Date|Issue date}: <date> ~ ? To: $email
  method: "{Auto debit|Credit card|Checking account|Online|<card>|<card>|Direct debit|Account balance|PayPal}"
  plan_rows: |
    = {Description|Product|Item};{Qty|Quantity};{Amount|Price|Total} ~ = $brand $plan {1 year|2 years|3 years|12 months};1;$amount ~ ? = Subtotal;$amount ~ ? = Tax;0.00 ~ = {Total|Grand Total|Amount paid};$amount
    = {Product|Product name|Plan};$brand $plan ~ = {Tenure|Duration|Term|Validity};{1 Year|2 Years|36 months|5 years} ~ ? = Devices;<n> ~ = {Amount|Renewal amount|Total};$amount ~ = Payment {mode|method};<method> ~ ? = Status;{Paid|Completed|Processing|Active}
    = Renewal date;<date> ~ = {Subscription|Service};$plan ~ ? = Product key;<ticker>-<nnnn>-<ticker> ~ = {Charge|Price};$amount
  order_rows: |
    = {Item|Description};Qty;{Price|Amount} ~ = $gadget;1;$amount ~ ? = Shipping;{Free|<price>} ~ = {Order total|Total};$amount
    = {Merchant|Seller|Paid to};<company> ~ = Item;$gadget ~ = Amount;$amount ~ ? = Payment method;<method> ~ ? = Ship to;<name>, <address>
  coin_rows: |
    = {Asset|Description|Item};$coin ~ = Quantity;0.0<nnnn> ~ ? = Rate;<sum> ~ = {Total|Amount};$amount ~ ? = Payment method;<method> ~ ? = Wallet;<wallet>
  item_rows: |
    = {Description|Item};{Qty|Units|Hours};{Unit price|Rate};Amount ~ = <item>;<n>;<price>;<amount> ~ ? = <item>;1;<price>;<price> ~ ? = <item>;<nn>;<price>;<amount> ~ = Subtotal;<amount> ~ = {VAT 20%|Sales tax|GST 10%|Tax};<price> ~ = {Total|Total due|Balance due};$amount
  thanks: |
    Thank you for {choosing|being with|shopping with|your continued trust in} $brand.
    We {appreciate|value} your {business|loyalty|continued support}.|Thank you for being a {valued|loyal} {customer|member}.
    Please keep this {receipt|invoice|confirmation} for your records.|{Here are|Below are|Please find below} the details of your {order|purchase|transaction}.
    We hope you are enjoying our services.|Your payment {has been received|was processed successfully}.
  renewed: |
    Your {annual |yearly |}{subscription|membership|plan} {with|for} $brand {$plan |}has been {successfully |automatically |}renewed{| today| for another year}.
    Your $brand {subscription|protection} {will renew|is set to renew|will be auto-renewed} {today|on <date>} for $amount.
    We have renewed your $plan {plan|licence} as you have auto-renewal turned on.
  cb_renewed: |
    <renewed>
    Your {subscription|contract|protection plan} {expires|is expiring|has expired} today and {will be|has been} auto renewed {and updated|as per your agreement|successfully}.
    This is to {inform|notify|remind} you that your {free trial is over|annual maintenance contract ends today|computer protection service is due} and we have {upgraded you to the premium plan|charged $amount for the next term}.
    We tried to {contact|reach} you on your registered number but could not get through, so the {plan|service} has been renewed by default.
    As you have opted for auto debit at the time of {purchase|registration|installation}, your {account|saved payment method} is being charged for the renewal.
    We are {glad|pleased|delighted|thrilled} to confirm the {activation|extension|reactivation} of your {device|PC|network} {security|protection} {package|service}.
    Your personal subscription has completed one year with us and a renewal request has been {received|processed} from your side.
  cb_charged: |
    {The amount of |A charge of |}$amount {will be|has been|is going to be} {debited|deducted|auto-debited|charged} from your {account|bank account|card on file}{| within 24 hours| today| in the next few hours}.
    {This|The} {transaction|charge|payment|amount} {will|may take up to 24 hours to|will take 24-48 hours to} {reflect|appear|show up} {in|on} your {bank |account |}statement{| shortly| soon}.
    The payment is {under process|in progress|currently on hold} and will be {completed|released|settled} automatically {unless we hear from you|by the end of the day}.
    No {further |}action is {required|needed} if you {made|approved|recognize} this {purchase|payment}.
    Your account has been {charged|debited} {with|for} $amount{| successfully}.
  cb_if: |
    If you {did not|didn't|have not} {authorize|make|approve|initiate} this {transaction|charge|purchase|payment|order}
    If you {wish|want|would like} to {cancel|stop|discontinue|unsubscribe} {this|the} {subscription|order|service|renewal} {and get|and claim|or ask for} {a|a full|an instant} refund
    If this {was not|wasn't} {you|done by you|placed by you}|If you {do not|don't} recognize this {charge|seller|activity|transaction}
    To {cancel|dispute|stop|reverse} this {charge|payment|order|transaction|auto debit}|For {cancellation and refund|any dispute or refund|refund related queries}
    In case {you are not aware of this purchase|this is an unauthorized transaction|you don't want to continue with us}
    If you {think|believe|feel} this is {a mistake|an error|fraudulent}|Should you {want your money back|wish to void this invoice}
  cb_desk: |
    our {billing|cancellation|refund|fraud|fraud prevention|support|customer care|dispute|resolution|accounts} {department|team|desk}|our {helpline|help desk|toll-free number|hotline|executives}|us
  cb_soon: immediately|right away|within {12|24|48} hours|now|as soon as possible|today|without delay|before it is processed|urgently
  cb_call: |
    <cb_if>, {please |kindly |}{call|contact|reach|reach out to|get in touch with|connect with} <cb_desk> <cb_soon> {at|on} $tollfree{.|}
    <cb_if>, {please |kindly |}{call|ring|dial} $tollfree <cb_soon>{.| to speak with a representative.| for a quick refund.}
    You have {only |}{12|24|48} hours {from the date of the transaction |}to {cancel|raise a dispute|claim a refund}. {Call|Contact} <cb_desk> {at|on} $tollfree.
    {Didn't make this purchase|Not you|Don't recognize this order|Want to cancel|Issue with this transaction}? Call {us |}<cb_soon> $tollfree
  cb_more: |
    {Cancellation|Refund} requests are {accepted|handled} {by phone only|only over the call}.|Do not reply to this email, as this mailbox is not monitored. Call us instead.
    After {24|48} hours {no refund will be possible|the amount is non-refundable|we will not be able to reverse the charge}.
    {Please|Kindly} keep your {invoice number|order ID|customer ID} {handy|ready} when you call.
    Our {executives|agents|experts} are available {24/7|round the clock|Mon-Sat 9 AM to 6 PM EST}.
    {Helpline|Toll Free|Customer Support|Billing Helpdesk|Refund Desk|Call Now}{:| :| -} $tollfree
    If we do not hear from you, we will {assume that you approve|consider the order genuine} and proceed with the payment.
    Note: $brand will not be responsible for any loss if you fail to report in time.
  real_help: |
    {Questions|Need help}? {Visit|Go to} {our Help Center|<link>}{| or call $tollfree}.
    If you have any questions about this {invoice|order|bill}, {please |}{contact|call} {us|<name>|our accounts team} {on|at} $tollfree{| or <contact>}.
    Customer service: $tollfree, Monday to Friday, {8am to 6pm|9:00-17:00}.|For billing enquiries email <contact>.
    You can view your {invoices|order history|billing details} at any time in your account.|Our support team is available 24/7 by chat or on $tollfree.
  real_cancel: |
    You can {cancel|turn off auto-renewal|change your plan} at any time {in|from|under} {your account settings|My Account|Settings, Subscriptions}.
    To avoid being charged for the next term, cancel at least {24 hours|one day|30 days} before the renewal date at <link>.
    Annual plans can be refunded within {14|30|60} days of {purchase|being charged}. See our refund policy for details.
    Your subscription renews {monthly|annually} at the then-current price, plus applicable taxes, until cancelled.
    If you cancel, you will keep access until the end of the current billing period.
    To cancel, sign in to your account or call Member Services on $tollfree. Your statutory rights are not affected.
    We will email you before each renewal and tell you about any change in price.
  real_terms: |
    Payment {is due|terms:} {within 30 days|net 30|on receipt|by <date>}.|Please quote {the invoice number|reference $ref} with your payment.
    Bank: <bank>, account <code><nn>, {sort code <nn>-<nn>-<nn>|routing <code><nnn>|IBAN <iban>}.|Make all checks payable to $brand.
    Overdue accounts are subject to interest at <n>% per {annum|month}.|Goods remain our property until paid for in full.
    {VAT No.|Tax ID|ABN|Company No.} <ref>.|Please send remittance advice to <contact>.|The amount will be collected by direct debit on or after <date>.
  real_returns: |
    {Items|Unused items} can be returned within {14|30|90} days with proof of purchase.|We'll send a confirmation when your item ships.
    Estimated delivery: <date>.|You can change or cancel your order under Your Orders until it has been dispatched.
    Refunds are made to the original payment method within 5-10 business days.|This product carries a <n>-year manufacturer's warranty.
spam:
  callback/renewal@security: |
    <renew_head>
    <bill_meta>
    ? <hello>
    {<thanks> |}<cb_renewed> <cb_charged*2>
    <plan_rows>
    <cb_call>
    ? <cb_more*2>
    ? <bye>
    ? <foot>
  callback/renewal_letter@security: |
    ? <renew_head>
    <hello>
    <cb_renewed*2>
    ? <plan_rows>
    <cb_charged> <cb_call> <cb_more>
    <bye>
  callback/renewal_bare@security: |
    <bill_head>
    <bill_meta>
    <plan_rows>
    <cb_call>
    ? <cb_more>
    ? <foot>
  callback/membership@stream: |
    <renew_head>
    ? <hello>
    <cb_renewed> <cb_charged>
    <plan_rows>
    <cb_call> <cb_more>
    ? <foot>
  callback/order@shop: |
    <bill_head>
    ? <hello>
    {Your order {for|of} $gadget has been {placed|confirmed|approved} {successfully |}and {will be shipped|is ready for dispatch} {today|to the address below}.|<thanks>}
    <order_rows>
    ? {If the shipping address is not yours, your account may have been compromised.|This order was placed from a new device in <city>.|<cb_charged>}
    <cb_call>
    ? <cb_more*2>
    ? <foot>
  callback/payment@pay: |
    # {You sent a payment|Payment authorized|Transaction alert|Your payment is being processed}{| of $amount}
    <hello>
    You {sent|have paid|authorized a payment of} $amount to {<company>|<name>|<shop>}. <cb_charged>
    <bill_meta>
    ? <order_rows>
    <cb_call>
    ? <cb_more*2>
    ? <foot>
  callback/coin@pay: |
    <bill_head>
    ? <hello>
    {Your {purchase|order} of $coin {from|through} <exchange> {is successful|has been approved|is under review}.|You have successfully bought $coin worth $amount using your $brand account.} {The coins will be {transferred|released} to the external wallet within <hours> hours.|Crypto transactions cannot be reversed once completed.|<cb_charged>}
    <coin_rows>
    <cb_call>
    ? <cb_more>
    ? <foot>
  callback/seller_note@pay: |
    # {Invoice from|Money request from|Estimate from} {Billing Department|<company>|<name>}
    {Amount due|Amount requested}: $amount
    {Note from seller|Seller note to customer|Message}: {There is evidence that your $brand account has been accessed unlawfully.|We have detected {suspicious|fraudulent} activity on your account.|$amount has been debited for a <shop> eGift Card purchase.} <cb_charged> <cb_call>
    ? > {View and Pay Invoice|Pay Now}
    ? <foot>
  callback/any@vendor: |
    <bill_head>
    ? <bill_meta>
    ? <thanks*2>
    {<plan_rows>|<order_rows>}
    <cb_charged*2>
    <cb_call>
    <cb_more*3>
ham:
  billing/renewal@security: |
    <renew_head>
    <bill_meta>
    ? <hello>
    {<thanks> |}<renewed>
    <plan_rows>
    <real_cancel*3>
    ? <real_help>
    ? <bye>
    ? <foot>
    <button>
  billing/membership@stream: |
    <renew_head>
    ? <hello>
    <renewed> {We charged <price> to <card>.|Your next billing date is <date>.}
    ? <plan_rows>
    <real_cancel*2> <real_help>
    ? > {Manage subscription|View account}
    ? <foot>
  billing/licence@security: |
    <bill_head>
    <bill_meta>
    <plan_rows>
    {To install, sign in and choose Download.|Your licence is valid until <date>.|Paid with <card>.|The charge will appear on your statement as $brand.}
    ? <real_help>
    ? <foot>
    <button>
  billing/order@shop: |
    <bill_head>
    ? <hello>
    <thanks>
    <bill_meta>
    {<order_rows>|<item_rows>}
    <real_returns*3>
    ? <real_help>
    ? > {View order|Track package|Manage order}
    ? <foot>
  billing/payment@pay: |
    # {You sent a payment|Receipt for your payment|You've got money|Payment received}{| of $amount}
    ? <hello>
    <bill_meta>
    <order_rows>
    {It may take a few moments for this transaction to appear in your account.|This charge will appear on your card statement as $brand *<ticker>.|Funding source: <card>.}
    ? Issues with this transaction? You have 180 days from the date of the transaction to open a dispute in the Resolution Center.
    ? <foot>
    <button>
  billing/invoice@company: |
    <bill_head>
    ? <address>
    <bill_meta>
    <item_rows>
    <real_terms*3>
    ? <real_help>
    ? <foot>
    ? <button>
  billing/invoice_bare@vendor: |
    <bill_head>
    <bill_meta>
    {<item_rows>|<order_rows>|<plan_rows>}
    ? <thanks>
    ? <imprint>
    ? <button>
  billing/invoice_phone@vendor: |
    <bill_head>
    <bill_meta>
    <item_rows>
    <thanks> <real_terms*2>
    <real_help*2>
    ? <button>
  market/coin_receipt@exchange: |
    # {Trade confirmation|Your order was filled|You bought $coin|Withdrawal complete|Recurring buy}
    <bill_meta>
    <coin_rows>
    {Fee: <fee>. Your funds are now available in your portfolio.|Network confirmations: <nn>.|Order type: {limit|market}.}
    ? Crypto assets are volatile and you may lose the money you invest. Gains may be subject to tax.
    ? <foot>
    ? <button>
