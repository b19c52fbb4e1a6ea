# English: real company reports, markets, loans, awards, estates, health and everyday bills.
pools:
  earnings: |
    Net revenues for the quarter were $<nnn>.<d> million, compared with $<nnn>.<d> million a year earlier.|Diluted earnings per share rose to $<d>.<nn> from $<d>.<nn>.|Gross margin narrowed by <nn> basis points on higher freight costs.|The Board declared a quarterly dividend payable on <date> to shareholders of record.|We repurchased <n> million shares of common stock during the year.|Management will host a conference call at 5:00 p.m. Eastern Time.|Adjusted EBITDA is a non-GAAP measure, reconciled in the tables below.|Operating cash flow of <millions> funded capital expenditure and debt reduction.|The company reaffirmed its full-year guidance.|Comparable store sales declined <n>% at constant currency.|Dear shareholders, this was a year of disciplined growth in a difficult market.|I thank our <nnnn> employees for their dedication.|Order backlog stood at a record $<n>.<d> billion.|Results include a restructuring charge of <millions> before tax.|Oil and gas production averaged <nnn> thousand barrels per day.|Risk factors are described in our Annual Report on Form 10-K.|The acquisition closed in the third quarter and is being integrated.|Return on equity was <nn>.<d> percent.|Our strategy rests on safety, efficiency and long-term value.|Forward-looking statements speak only as of the date made.
  accounting: |
    The consolidated financial statements have been prepared in accordance with IFRS.|Goodwill is tested annually for impairment.|Depreciation is calculated on a straight-line basis over estimated useful lives.|Inventories are stated at the lower of cost and net realisable value.|The accompanying notes are an integral part of these statements.|In our opinion the accounts give a true and fair view of the state of the group's affairs.|The revolving credit facility of <millions> matures in <year>.|Deferred tax assets are recognised for unused losses.|Amounts due to related parties are unsecured and interest free.|Certain prior-year amounts have been reclassified.|The fund held <millions> in trust for beneficiaries of the pension plan.|Foreign currency transactions are translated at the rate on the transaction date.|Stock options vest over four years at a weighted average exercise price of <price>.|The Company is party to legal proceedings arising in the ordinary course of business.|Transfers between funds totalled <millions> and were approved by the trustees.
  ledger_line: Revenue|Cost of sales|Gross profit|Selling, general and administrative|Research and development|Operating income|Interest expense|Income before taxes|Net income|Cash and cash equivalents|Accounts receivable|Property, plant and equipment|Total assets|Accrued liabilities|Long-term debt|Retained earnings|Shareholders' equity|Amortization|Dividends paid|Minority interests
  ledger_row: = <ledger_line>;<n>,<nnn>;<n>,<nnn>|= <ledger_line>;<nnn>.<d>;(<nn>.<d>)|= <ledger_line>;<millions>;<change>
  market_news: |
    Stocks closed lower on Tuesday as Treasury yields climbed.|Shares of <company> fell <n>% after it missed estimates.|The central bank left rates unchanged, citing sticky inflation.|We maintain our Neutral rating and trim our 12-month price target to $<nnn>.|Our valuation uses a discounted cash flow with a WACC of <n>%.|Downside risks include weaker demand and regulatory change.|Crude futures settled higher while gold was little changed.|The deal values the firm at $<n> billion, people familiar with the matter said.|A spokeswoman declined to comment.|The startup raised <millions> in a Series B round.|We upgrade to Overweight on improving margins.|The stock trades at <nn> times consensus earnings, in line with peers.|Investors await Friday's payrolls report.|Regulators must still approve the merger.|See the appendix for analyst certification and disclosures.|The Dow gained <nnn> points and the Nasdaq was flat.|The chief executive will step down at the end of the year.
  quote_row: |
    = Previous close;<nnn>.<nn>;Open;<nnn>.<nn>|= Bid;<nn>.<nn>;Ask;<nn>.<nn>|= 52 week range;<nn>.<nn> - <nnn>.<nn>|= Market cap;<nnn>.<d>B;P/E;<nn>.<d>|= Volume;<nn>.<d>M;Avg volume;<nn>.<d>M|= Dividend yield;<d>.<nn>%;Beta;1.<nn>|= <share>;<nnn>.<nn>;<change>|= <ticker>;<nn>.<nn>;<change>|= Day high;<nn>.<nn>;Day low;<nn>.<nn>|= EPS (TTM);<d>.<nn>;1y target est;<nnn>.00
  lending: |
    Save this Loan Estimate to compare with your Closing Disclosure.|Your escrow account was reviewed and your monthly payment will change on <date>.|The borrower promises to pay the principal of <big> with interest at <n>.<nn>% a year.|Your home may be repossessed if you do not keep up repayments.|This loan has no prepayment penalty or balloon payment.|Approval is subject to appraisal, title search and verification of income.|Your fixed rate ends on <date>, when the standard variable rate will apply.|Closing costs include origination, recording and transfer taxes.|You have the right to cancel this refinance within three business days.|Please bring two pay stubs and last year's tax return to the branch.|The payoff figure is good through <date>.|Equal Housing Lender. NMLS <code>.|Your student loan enters repayment after the grace period.|The amortization schedule is enclosed.
  cover: |
    Your policy renews on <date> and the schedule is enclosed.|The limit of liability is <millions> for each occurrence.|A deductible of <round> applies to every claim.|Our adjuster has assessed the water damage and we have settled at <sum>.|You named your spouse as primary beneficiary and next of kin.|The death benefit of <big> is payable on receipt of a certified certificate.|Your no claims discount is protected.|This is an explanation of benefits, not a bill.|Flood and wear and tear are excluded.|If you disagree with our decision you may refer it to the ombudsman.|Complete the claim form and attach the repair estimate.|This certificate confers no rights upon the holder.
  awarded: |
    We are pleased to inform you that you have been selected for the <last> Scholarship.|The award of <sum> will be credited to your tuition account in two instalments.|Renewal depends on full-time enrolment and a GPA of 3.0.|The review panel was impressed by your proposal.|The foundation has approved a grant of <big> over three years.|Funds may be used only for the purposes in the approved budget.|A narrative and financial report is due at the end of each period.|Please countersign this letter and return it to the Office of Sponsored Programs.|Congratulations on behalf of the faculty and the selection committee.|The medal will be presented at our annual dinner.|Your aid package consists of a bursary, work-study and a subsidized loan.|The fellowship covers a stipend, travel and indirect costs.|We received <nnn> applications this year.
  estate: |
    We act for the executors of your late aunt, who died on <date>.|Under clause <n> of her will you are left a legacy of <sum>.|The grant of probate has now been issued by the registry.|Inheritance tax and funeral expenses have been paid from the estate.|I enclose the estate accounts for approval by the residuary beneficiaries.|Creditors must present claims within four months of this notice.|Please bring identification to our office so that we can make the distribution.|The sale of the house completed last week.|Please accept our condolences on the loss of your father.|Letters of administration were granted to the surviving spouse.|Our costs are met by the estate, as agreed.
  giving: |
    Thank you for your generous donation of <amount>.|No goods or services were provided in exchange for this contribution.|We are a 501(c)(3) organization. Keep this letter for your tax return.|Your gift provides meals, shelter and schooling for children in need.|Gift Aid adds 25p to every pound.|Your monthly pledge will be collected on the first.|Together our supporters raised <big> for cancer research.|This gift was made in memory of <name>.|Your employer may match it.|God bless you for remembering the parish.
  wellbeing: |
    Read all of this leaflet before you start taking this medicine.|Swallow the tablet whole with a glass of water.|Common side effects are headache, nausea and dizziness.|Do not take a double dose to make up for a forgotten one.|Tell your doctor if you take nitrates or blood thinners.|Store below 25°C, out of the sight and reach of children.|Flu shots are available at the pharmacy counter, no appointment needed.|Your prescription is ready for pickup, with <n> refills remaining.|Losing a little weight lowers blood pressure and the risk of diabetes.|Aim for 150 minutes of activity a week.|Generic medicines contain the same active ingredient as the brand.|Erection problems can be an early sign of heart disease, so see your GP.|This drug may cause drowsiness and dependence.|Finish the whole course of antibiotics.|Free screening is offered to men and women over 50.|Return unused pills to your pharmacist.|Talking therapies can help with anxiety, depression and poor sleep.|Sexual health clinics are free and confidential.
  drugstore: Allergy relief 30 tablets|Vitamin D3 softgels|Cough syrup|Whitening toothpaste|Sunscreen SPF 50|Ibuprofen 200 mg caplets|Baby wipes|Fish oil capsules|Shampoo or conditioner|Adhesive bandages|Antacid chewables|Contact lens solution|Multivitamin gummies|Nicotine patches|Razor refills|Hand cream
  till_item: Milk 2L|Bananas|Sourdough loaf|Free range eggs|Cheddar|Laundry liquid|AA batteries|Mineral water|Chicken breast|Carrier bag|Wood screws|Greeting card|Unleaded|Latte|Caesar salad|Fish and chips|House red|Pad thai|Cheesecake|Draft beer
  till_row: = <till_item>;<d>.<nn>|= <n> x <till_item>;<price>
  till_end: |
    Customer copy. Please retain for your records.|Contactless. Approved. Auth code <code>.|You were served by <first>.|Gratuity not included. Suggested tip 18%.|Thank you, please come again!|You saved <fee> today.|Tell us about your visit at $site for a chance to win a gift card.|Cash tendered <price>, change <fee>.|Exchanges within 28 days with receipt.|No signature required.|Call <phone> for reservations.
ham:
  market/earnings@company: |
    # $brand {Reports|Announces} {First|Second|Third|Fourth} Quarter Results
    <city>, <date>. $brand ({NYSE|Nasdaq|LSE}: <ticker>) today reported its results. <earnings*5>
    ? <ledger_row> ~ <ledger_row>
    ? Investor relations: <name>, <phone>
  work/annual_report@company: |
    # {Annual Report <year>|Financial Highlights|Chairman's Statement|Management's Discussion and Analysis}
    <earnings*5>
    <earnings*2> <accounting*2>
  work/accounts@company: |
    # {Consolidated Balance Sheet|Statements of Income|Cash Flow Statement|Five-Year Summary}
    ({In millions of US dollars, except per share data|In thousands|Unaudited})
    <ledger_row> ~ <ledger_row> ~ <ledger_row> ~ <ledger_row> ~ <ledger_row> ~ <ledger_row>
    ? <accounting>
  work/account_notes: |
    ? # Notes to the Financial Statements
    <accounting*5>
    ? <ledger_row> ~ <ledger_row>
    <accounting*2> <earnings>
  market/news: |
    <market_news*5>
    ? <earnings*3>
  market/analyst@bank: |
    # {Equity Research|Morning Note|Sector Update|Weekly Outlook}
    <market_news*4> <earnings*2>
    ? <quote_row> ~ <quote_row>
  market/quote_screen: |
    # <share> <nnn>.<nn> <change>
    {1D 5D 1M 6M YTD 1Y 5Y Max|Summary Chart News Financials Holders|Watchlist Symbol Last Price Change|After hours. Quotes delayed 15 minutes.}
    <quote_row> ~ <quote_row> ~ <quote_row> ~ <quote_row>
    ? > {Buy|Sell|Trade|Add to watchlist}
  bank/mortgage_papers@bank: |
    # {Mortgage Statement|Loan Estimate|Closing Disclosure|Credit Agreement|Mortgage Offer}
    ? = Loan amount;<big> ~ = Interest rate;<n>.<nn>% ~ = Term;{15|25|30} years ~ = Monthly principal and interest;<amount>
    <lending*5>
    ? <bye>
  official/policy_papers@company: |
    # {Policy Schedule|Certificate of Insurance|Claim $ref|Renewal Notice}
    ? <hello>
    <cover*5>
    ? <real_help>
  work/scholarship: |
    # {University of <city>|The <last> Foundation|Notice of Award|Research Council}
    Dear <name>,
    <awarded*4> <awarded*2>
    <regards>, <name>, {Dean|Program Officer|Director of Financial Aid}
  official/estate_letter@company: |
    Re: Estate of {the late |}<name>, deceased. Our ref <ref>
    Dear {Mr|Mrs|Ms} <last>,
    <estate*4> <estate*2>
    <bye>
  charity/gift_receipt@company: |
    # {Donation Receipt|Thank you|Official Tax Receipt}
    ? <hello>
    <giving*5>
    ? <foot>
  health/advice: |
    ? # {<medicine> <dose>|Patient Information|Your Health|Ask Your Pharmacist}
    <wellbeing*5>
    ? <wellbeing*3>
  health/drugstore@firm: |
    # {Weekly Ad|Pharmacy Savings|Health and Beauty|Cold and Flu Essentials}
    = <drugstore>;<price> ~ = <drugstore>;2 for <price> ~ = <drugstore>;<percent> off ~ ? = <drugstore>;<fee> with card
    ? <wellbeing>
    ? <mail_end>
  payment/counter@firm: |
    <address> ~ {Table <nn> Guests <n>|Till <n> Trans <nnnn>|Store <nnn>} <date> <time>
    <till_row> ~ <till_row> ~ <till_row> ~ ? <till_row> ~ = {TOTAL|Total|Amount due};<price> ~ = <card>;Paid
    <till_end*3>
  payment/stay@company: |
    # Guest Folio ~ Room <nnn>, arrival <date> ~ = Accommodation;<amount> ~ = Breakfast;<price> ~ = City tax;<fee> ~ ? = Minibar;<price> ~ = Balance;0.00|# Taxi Receipt ~ Cab <nnnn>, pick-up <time>, <n>.<d> miles ~ = Fare;<price> ~ = Tolls;<fee> ~ = Tip;<fee>|# Your {electricity|gas|water} bill ~ = Meter reading;<code> ~ = Usage;<nnn> units ~ = Standing charge;<price> ~ = Amount due;<amount> ~ For outages and emergencies call <tollfree>.
    {Your card has been charged.|Thank you for your custom.|<real_terms>}
    ? <real_help>
