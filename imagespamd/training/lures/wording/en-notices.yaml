# English: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    {$brand fraud alert.|$brand:|Fraud protection.} {Did you|Was it you who tried to|Did you just} {make a purchase of|spend|pay} <amount> at <shop> {on <date>|with your card ending <nnnn>}?
    {If you do not recognize|If you did not authorize|If you didn't make} this {transaction|purchase|charge}, {call the number on the back of your card|lock your card in the app|reply NO and we will block your card}. ~ ? We will never ask for your PIN, password or one-time code.
  security/brief_card_statement@bank: |
    {Questions about a charge?|Lost or stolen card?|To report unauthorized use,} {call us at|phone} <tollfree> or the number on {the back of your card|your statement}.
    ? You have 60 days from the statement date to dispute a transaction. Member FDIC.
  security/brief_new_sign_in@online: |
    # {New sign-in to your account|Unusual sign-in activity|Security alert|Was this you?}
    {We noticed|We detected|There was} {a new|an unusual|a recent} sign-in to your $brand account {on|from} <device>{ near <city>|}.
    {If this was you, you can safely ignore this.|Let us know whether or not this was you on your recent activity page.|If this was you, there is nothing to do. If not, we'll help you secure it.}
    ? > {Review recent activity|Check activity|See devices}
  security/brief_authenticator@online: |
    # {Set up your authenticator app|Scan the QR code|Link a device}
    {Open the app, choose Add account and scan this code.|Point your phone at this screen to capture the code.} {Then choose Next.|Can't scan it? Enter the key instead.}
    @ <otp_code>
  payment/brief_sent@pay: |
    You {sent a payment of|paid|authorized a payment of} <amount> to <firm>. {Transaction ID|Receipt number} <ref>
    ? It may take a few moments for this transaction to appear in your account.
    {Issues with this transaction? You have 180 days from the date of the transaction to open a dispute in the Resolution Center.|The charge will appear on your card statement under the seller's name.|Paid with <card>. Contact the seller about delivery or a refund.}
  billing/brief_renewed@security: |
    {Your subscription has been renewed.|Thanks for renewing.|Your automatic renewal is complete.} $brand <plan>, order <ref>, <price> charged to <card>.
    {You can cancel|Turn off automatic renewal|Manage your subscription} {at any time in My Account|at <web>|by signing in to your account}. ~ ? {Annual renewals are eligible for a refund within 60 days.|See our cancellation and refund policy.}
  payment/brief_receive_coin@exchange: |
    # {Receive|Deposit} <coin>
    {Send only <coin> to this address.|Your deposit address|Copy or share your address} <wallet>
    {Funds are available after <d> network confirmations.|Sending any other asset may result in permanent loss.|Network: Bitcoin. Minimum deposit 0.0001.}
    ? @ <wallet>
  parcel/brief_card@carrier: |
    # {Sorry we missed you|Something for you|We called today}
    We {tried to deliver|could not deliver|called with} your {parcel|item|package} {today|at <time>}{, but nobody was in|, but it needs a signature|}.
    {Scan the QR code to book a free redelivery|Collect it from your local delivery office with this card and some ID|It is with your neighbour at number <nn>}. ~ We {will keep|hold} it for {7|10|18} days before returning it to the sender.
    ? @ <link>
  parcel/brief_duty@carrier: |
    # {Import duty and tax|Duty payment required|Customs charges for your shipment}
    {Shipment|Waybill} <code> from <company> has {arrived|cleared customs}. {Duties and taxes of|Import VAT of} <price> {must be paid|are due} before delivery.
    {Pay online or to the courier.|Your customs declaration and invoice are attached.|Unpaid shipments go back to the sender after <d> days.}
  official/brief_parking: |
    # {Penalty Charge Notice|Parking violation|Notice to owner}
    {<city> Council|City of <city>}. Vehicle <ref> was {parked in a restricted street during prescribed hours|parked without a valid ticket|seen in a bus lane} on <date>.
    {Pay|The charge is reduced to} <price> within 14 days{, or it rises to <price>|}. {Scan the QR code to pay or to challenge it.|You may appeal in writing within 28 days.}
    ? @ <link>
  official/brief_estate: |
    Dear {Mr|Mrs|Ms} <last>, ~ {We act for the executors of|We are administering} the estate of your late {uncle|aunt|mother|father}, who died on <date>. You are named as a beneficiary in the will{, a copy of which is enclosed|}.
    {Once probate is granted we will send the estate accounts.|Please bring your passport and a utility bill to our office, so that we can confirm your identity and bank details.} ~ <last> Solicitors
  personal/brief_raffle: |
    {Congratulations!|Well done!|Good news!} You {have won|won} {first|second|third} prize in the {school|village|club|staff|church} {summer|Christmas|charity} {raffle|quiz|photo contest}: {a <price> gift card|a hamper|dinner for two|a book token}.
    {Collect your prize from the office|Pick it up at reception|We will hand it over at the next meeting}{ by Friday|}. ~ ? Thank you for your support.
  ticket/brief_scan_for: |
    {Scan the QR code|Scan here|Scan me|Scan with your phone's camera} {to view our menu|to see the programme|to leave a review|to join the Wi-Fi|to download the app|to register for the event|to save my contact details|to order at your table|for the audio guide|to read the manual|to view the slides|to give feedback}
    @ <link>
  market/brief_rating: |
    <company> ({NASDAQ|NYSE|LSE}: $ticker) ~ {Rating|Recommendation}: {Buy|Hold|Outperform|Overweight|Neutral|Sell}
    {Current price|Price|Last close} $<nn>.<nn>{,|} {target price|price target|12-month target} $<nnn>
    {Strong quarter, with revenue up <percent>.|We raise our EPS estimates on better margins.|Guidance was in line with consensus.|Shares trade at <nn>x earnings.} ~ ? {This report contains forward-looking statements.|See the analyst certification and important disclosures.}
  work/brief_envelope@docs: |
    <name> sent you {a document|an envelope} to review and sign. ~ {Please sign|Complete}: {Lease agreement|Offer letter|Statement of work|Mutual NDA|Board minutes|Contract renewal} <year>
    {Hi <first>, as we discussed, here is the final version.|All parties will get a copy once it is complete.|Do not share this email. Questions about the document? Ask the sender directly.}
    > {Review document|Review and sign}
