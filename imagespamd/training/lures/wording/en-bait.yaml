# English: one-line lures, loan and award letters, and callback invoices in broken English.
pools:
  bait_line: |
    Your payment receipt is ready.|This document is protected. Sign in with your email to view it.|Preview is not available for this secured file.|Please see the attached remittance slip.|Wire confirmation copy enclosed.|This PDF is encrypted for the recipient only.|Content is blurred for your privacy.|You received a scanned fax of <n> pages.|Kindly check the swift copy and confirm.|Your file is too large to display here.|ACH payment advice has been shared with you.|Revised purchase order awaiting your review.|Your e-statement can only be opened on a Windows computer.
  bait_error: |
    Adobe Reader could not display this document correctly.|Your PDF viewer is out of date. Install the update to continue.|Failed to load secure document. Click Open to view it online.|A missing plugin is required to read this invoice.|This file was created in an earlier version. Enable editing, then enable content.|Oops, something went wrong. Download the file to see its contents.
  bait_button: "> {View payment receipt|VIEW DOCUMENT|Access file|Open secure PDF|Download invoice|Click here to view|Unlock document|View remittance|Download all files|Preview online}"
  easy_loan: |
    Do you need an urgent loan to pay off bills or start a business?|We give out loans from <sum> to <millions> at 2% interest rate.|No collateral and no credit check, blacklisted persons are welcome.|I am a legit and God fearing private lender.|Have you been turned down by your bank? Worry no more.|Funds reach your account within 24 hours after the registration fee.|We offer all kinds of loan to individuals and companies worldwide.|If interested revert with amount needed and duration.
  proposal: |
    I represent a high net worth family seeking to place <millions> abroad.|My principal is a former minister who must remain anonymous.|We are ready to fund any viable project in your country at 3% ROI.|I got your contact from your chamber of commerce.|Brokers receive a 1% finder's fee.|You will manage the funds as our foreign partner for 30% of the total.|Owing to the political situation the capital must be moved quietly.|Indicate your interest so I can furnish you with full details.
  windfall: |
    Your email address attached to ticket number <ref> drew the lucky numbers <nn>-<nn>-<nn>-<nn>.|You are therefore approved for a lump sum payout of <millions>.|No tickets were sold, all participants were picked by computer ballot.|Keep this award from public notice to avoid double claiming.|Contact your fiduciary agent to file your claim.|Unclaimed funds will be returned to the ministry after <date>.|Ten percent belongs to the agent upon remittance.|Your name is on the list of scam victims to be compensated with <big> each.|Your long overdue payment was approved at the last summit.|You are advised to stop all dealings with impostors.|Only the clearance certificate fee stands between you and your fund.
  claim_fields: |
    Full names: ____ ~ Nationality: ____ ~ Occupation: ____ ~ Amount won: ____ ~ Batch number: ____|Beneficiary name ____ ~ Bank name ____ ~ Swift code ____ ~ Next of kin ____ ~ Mode of payment: bank transfer or certified cheque|1. Name 2. Age 3. Sex 4. Marital status 5. Direct mobile 6. Copy of passport
  broken_bill: |
    Thanks for being the part of our family, your plan is auto renew today.|We are happy to inform that your order has been successfully place.|Amount is debit from your account and will be reflect soon.|Your subscription get expired so we have renewal it for 3 year.|This mail is regarding of your recent purchased.|Dear user your payment has been done through auto-pay mode.|The product will be activate within few hours.|We have charge you $amount as per the contract sign by you.|Your e-receipt is been generated against the order id $ref.|Hope you are enjoying with our protection services.|Our system has noticed a unusual purchase from your id.
  broken_call: |
    If you not made this order then call us on $tollfree for the cancellation.|For stop this payment kindly reach our executive $tollfree in 24 hrs.|Don't want to continue? Do contact on $tollfree and get back your money.|Any issue regarding same, feel free to ring refund team $tollfree|In case of wrong deduction talk to billing officer right now $tollfree|To revoke the charges dial our toll free $tollfree otherwise it cannot be refund.
spam:
  phish/blurred_line: |
    <bait_line>
    <bait_button>
  phish/blurred_brand@docs: |
    ? <file>
    <bait_line*2>
    <bait_button>
  phish/viewer_error: |
    <bait_error>
    > {Open|Update now|Download|View online}
  phish/file_list@docs: |
    = <file>;<nnn> KB ~ = <file>;<nnn> KB ~ ? = <file>;<nnn> KB
    {Log in with your work email to get these files.|Files will be deleted in 24 hours.|<bait_line>}
    <bait_button>
  advance_fee/easy_loan: |
    ? # Loan offer
    <easy_loan*3> <easy_loan*2>
    ? <af_details>
    <freemail>
  advance_fee/proposal: |
    <af_hello>
    <proposal*4> <proposal>
    <af_bye>
  advance_fee/windfall@af_body: |
    # {Award Notification|Final Notice of Winning|Compensation Payment Unit|International Promotions Department}
    <windfall*4> <windfall*2>
    ? <claim_fields>
    <name>, <freemail>
  advance_fee/processing_form: |
    # {Payment Processing Form|Lottery Claim Form|Beneficiary Verification Form}
    <claim_fields>
    <windfall*2> Return by fax or to <freemail>
  callback/broken@security: |
    <renew_head>
    <broken_bill*3>
    <plan_rows>
    <broken_call>
  callback/broken_order@vendor: |
    <bill_meta>
    <broken_bill*3>
    ? <order_rows>
    <broken_call> <cb_more>
  callback/broken_letter@pay: |
    <hello>
    <broken_bill*4> <broken_call>
    <bye>
