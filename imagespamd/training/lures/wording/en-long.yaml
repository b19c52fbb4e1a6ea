# English: full-page documents. Most real PDFs are long, and small print is where both classes sound alike.
pools:
  small_print: |
    By subscribing you authorize us to charge your payment method each term until you cancel.|The introductory price applies to the first term only, after which the standard rate applies.|Not all features are available on all devices.|No one can prevent all cybercrime or identity theft.
    All trademarks are the property of their respective owners.|We process personal data in line with our privacy notice, and you may ask for a copy or for its deletion.|Calls cost no more than a national rate call.|Prices include tax where applicable.
    Delivery dates are estimates and are not guaranteed.|Our liability is limited to the amount paid in the previous twelve months.|If you are unhappy with our final response you may refer your complaint to the ombudsman within six months.
    This communication does not constitute an offer or investment advice.|Although we check for viruses, we accept no responsibility for any damage.|This document is available in large print, braille and audio.|We may amend these terms on 30 days' notice.
    You are responsible for keeping your password confidential and must notify us immediately of any unauthorized use.|We may suspend or terminate an account that breaches these terms.|Please add our address to your contacts to make sure that you receive our messages.
  finding: |
    Sales in the second half were held back by supply problems but recovered in December.|The auditors raised no material concerns.|The inspection found minor damp in the rear wall and recommends repointing.|Attendance rose for the third year running.
    The committee considered three options and recommends the second.|Two high-severity vulnerabilities were found and have since been patched.|In the phishing simulation, <n>% of staff clicked the link, down from <nn>%.|The patient was discharged in good condition and will be reviewed in six weeks.
    Soil samples were taken at <nn> locations.|The World Bank and the United Nations estimate the cost of reconstruction at <millions>.|Participants were randomly selected and gave informed consent.|The vehicle passed, with an advisory on the front tyres.
    Gold production was <nnn> kg, in line with guidance.|The court held that the clause was unenforceable and dismissed the appeal.|Further work is needed to confirm these results.|The beneficiaries of the programme were mostly women in rural districts.
spam:
  callback/small_print@vendor: |
    <renew_head>
    <bill_meta>
    <thanks> <cb_renewed> <cb_charged>
    <plan_rows>
    <cb_call> <cb_more>
    _ <small_print*5>
  phish/small_print@online: |
    <ph_head>
    <hello>
    <ph_why> <ph_do> <ph_threat>
    <ph_button>
    _ <small_print*5>
  qr/small_print@docs: |
    <doc_says>
    <scan_do> to review and sign. <scan_steps>
    @ <link>
    _ <small_print*5>
  advance_fee/long: |
    <af_hello>
    <af_open*3>
    I am <name>, {a director of the contract award committee|the accountant of a late oil magnate|the wife of the former head of state|a fund manager} in <af_place>. {The present government has frozen our accounts, but|Unknown to anyone else,} the sum of <af_money> is lodged with a security company{| in Europe}, and it can only be released to a foreigner.
    <af_safe*4>
    <af_details>
    <af_bye>
ham:
  billing/small_print@vendor: |
    <renew_head>
    <bill_meta>
    <thanks> <renewed>
    <plan_rows>
    <real_cancel*3> <real_help>
    _ <small_print*5>
  billing/long_invoice@firm: |
    <bill_head>
    <address>
    <bill_meta>
    <item_rows>
    <real_terms*4>
    <real_returns*2> <real_help*2>
    _ <small_print*5>
  work/terms@vendor: |
    # {Terms of service|Conditions of sale|Important information|Licence agreement}
    <small_print*5>
    <clause*4>
    <small_print*4> <real_cancel*2>
  work/report@company: |
    # {Executive summary|Report|Abstract|Findings|Annual review}
    <finding*5>
    <finding*4> <prose*2>
    ? _ Page <n> of <nn>
  newsletter/small_print@finance: |
    <hello>
    <service*3>
    ? <button>
    <bye>
    _ <small_print*5>
