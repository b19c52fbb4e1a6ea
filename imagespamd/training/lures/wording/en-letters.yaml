# English: advance-fee letters, fake summonses and extortion, and real letters of the same weight.
pools:
  af_hello: |
    {Dear Friend|Dear Beneficiary|Attention: Beneficiary|ATTN: Sir/Madam|Dearest One|Dear Beloved|Good day|Greetings to you|Compliments of the season|Attention Fund Owner|Hello Dear}{,|.|}
  af_open: |
    I know this {message|letter|mail} will come to you as a surprise{| since we have not met before}.|Please pardon me for intruding into your privacy.
    I got your contact {through my private search for a reliable person|from your country's chamber of commerce|after much prayers}.
    I am writing to solicit your {assistance|partnership|cooperation} in a {confidential|mutually beneficial} {transaction|business}.|I have sent you this notice before without any response.
    It is with trust and sincerity that I approach you.|Kindly read this carefully and treat it as urgent.
  af_place: Nigeria|Benin Republic|Burkina Faso|Ghana|Togo|Cote d'Ivoire|South Africa|London|Madrid|Dubai|Hong Kong|Malaysia
  af_money: <millions>|US$<nn>.<n> Million|$<n>,500,000.00 USD|{Ten|Twelve|Fifteen|Twenty Five|Four} Million {Five Hundred Thousand |}{United States Dollars|Euros|British Pounds}
  af_safe: |
    This transaction is 100% risk free{| and legal}.|I will provide all the legal documents to back up your claim.|All I require is your honest cooperation.
    {Please|Kindly} keep this {strictly confidential|top secret|to yourself} until the {funds are|money is} transferred.|If this offends your moral values, please delete it.
    We shall share {it|the fund} {60/40|50% for me and 50% for you|in the ratio of 55% for me, 40% for you and 5% for expenses}.|You will be entitled to {20|30|40}% of the total sum for your {assistance|effort}.
  af_details: |
    {Kindly|Please} {send|reconfirm|forward|furnish us with} {your|the following:} full name, {home |contact |}address, {direct |}{telephone|mobile} number, {age, occupation|nearest airport|bank details} and a copy of your {ID|passport}.
    1. Full Names: ~ 2. Address: ~ 3. {Phone/Fax|Mobile Number}: ~ 4. {Age and Sex|Marital status}: ~ 5. Occupation: ~ ? 6. {Country|Nationality}:
    {If you are interested|Upon your acceptance}, {reply|get back to me} {urgently |}{through|at} my private email <freemail> for more details.
  af_agent: |
    Contact {our|your} {claims agent|fiduciary agent|paying officer|foreign remittance director|attorney} {Mr.|Dr.|Rev.|Barrister|Mrs.} <first> <last> {immediately |}{at|on Email:} <freemail>{| Tel: <phone>}
  af_fee: |
    The only money you {will|have to} {pay|send} is {the|a} {delivery|clearance|security keeping|activation|stamp duty|insurance} fee of <amount>{| and nothing more}.
    Note that no deduction can be made from the fund because it is protected by a hardcover insurance policy.
    You are advised to stop all further communication with any other {person|office} to avoid {impostors|double payment}.
    Send the fee by {Western Union|MoneyGram|gift card} today.
  af_bye: |
    {Yours faithfully|Best regards|Remain blessed|Yours in service|Awaiting your urgent response|Yours in the Lord|Congratulations once again}, ~ {Mr.|Mrs.|Dr.|Barr.|Sir} <first> <last>
  af_body: United Nations|International Monetary Fund|World Bank|Federal Ministry of Finance|Central Bank|U.S. Department of the Treasury|Federal Reserve Bank|ECOWAS|FBI|European Union
  police: Interpol|Europol|Federal Bureau of Investigation|Metropolitan Police|National Crime Agency|Cyber Crime Unit|Central Bureau of Investigation|Department of Justice|<city> Police
  ex_hack: |
    {Some months ago|A while ago} I {gained access to|hacked} your {devices|email account|operating system} and have been {watching|monitoring} you ever since.
    I {installed|placed} {a Trojan|Pegasus spyware|malware} {through an adult site you visited|on all your devices}.|I know that <token> is {your password|one of your passwords}.
    As you can see, I sent this from your own account.|Your antivirus cannot detect my software.|I have {copied|downloaded} all your contacts, chats and browsing history.
  ex_video: |
    I {recorded|made a video of} you through your {webcam|camera} while you were {visiting adult websites|enjoying yourself}.|One half of the screen shows what you watched and the other half shows you.
    With one click I can send {it|the video|everything} to all your {friends, family and colleagues|contacts}.|Imagine what that would do to your reputation.
  ex_pay: |
    {Transfer|Send|Pay} <round> in {Bitcoin|BTC|Litecoin} to {my wallet|this address} and I will {delete everything|forget about you}: ~ <wallet>
    I think <round> is a fair price for our little secret. ~ BTC address{| (case sensitive)}: <wallet>
  ex_rules: |
    You have {48 hours|two days|50 hours} from the moment you open this.|Do not {reply|go to the police}, I cannot be traced.|If you don't know how, search "how to buy bitcoin".|I will know when you have read this.|Resetting your devices will not help.|No hard feelings, this is just my job.
spam:
  advance_fee/next_of_kin: |
    ? # {Confidential|Private and confidential|Business proposal|Inheritance claim}
    <af_hello>
    {<af_open> |}I am {Barrister|Solicitor} <first> <last>, personal attorney to {the late|my deceased client} {Engr.|Mr.|Dr.} <last>, {who bears the same surname as you|a national of your country}, who died {with his entire family in a car accident|in a plane crash|of Covid-19} in <year> {without a will|leaving no heir}. He left {a deposit|an unclaimed life insurance policy} of <af_money> with a bank in <af_place>.
    {All my efforts to locate his relatives proved abortive.|The bank has issued me a final notice to provide the next of kin or have the account confiscated.} I seek your consent to present you as the next of kin. <af_safe*2>
    <af_details>
    <af_bye>
  advance_fee/banker: |
    <af_hello>
    <af_open*2> I am the {bill and exchange manager|chief auditor|head of foreign remittance} of a bank in <af_place>. {During our audit I discovered an abandoned sum of|We have an over-invoiced contract sum of|There is a dormant account holding} <af_money>. {As a civil servant I cannot operate a foreign account.|Nobody will ever come forward for it.} I need a foreign partner to receive it. <af_safe*3>
    <af_details>
    <af_bye>
  advance_fee/widow: |
    <af_hello>
    {Calvary greetings in the name of the Lord.|I write with heavy tears in my eyes from my hospital bed.} I am Mrs. <woman> <last>, a {childless |}widow suffering from {cancer|a long illness}, and my doctor {told me I will not last three months|says my days are numbered}. My late husband deposited <af_money> in <af_place>.
    I want a {God-fearing|honest} person to use this money for {orphanages, widows and the less privileged|charity work}. <af_safe>
    {<af_details>|<af_agent>}
    <af_bye>
  advance_fee/orphan: |
    <af_hello>
    I am Miss <woman> <last>, the only daughter of a late {cocoa merchant|gold dealer|minister} who was {poisoned by his associates|killed by rebels}. Before his death he told me of {a trunk box containing|a fixed deposit of} <af_money>. {I now live in a refugee camp.|My wicked uncle wants to kill me.} Please stand as my guardian and provide an account for the transfer so I can continue my education in your country. <af_safe>
    <af_bye>
  advance_fee/soldier: |
    <af_hello>
    I am {Sgt.|Capt.|General} <first> <last>, serving with the {US Army|UN peacekeeping force} in {Iraq|Syria|Afghanistan|Yemen}. {On patrol we found|My share of the money we recovered is} <af_money> and I need someone trustworthy to receive the boxes through a diplomatic courier. <af_safe*2>
    <af_details>
  advance_fee/lottery@social: |
    # {Winning Notification|Award Notification|Official Prize Notification|International Lottery Promotion|Final Award Notice}
    Ref No: <ref>   Batch No: <ref>
    We {are pleased to inform you|happily announce} that your {email address|mobile number|name}, attached to ticket number <ref>, {drew the lucky numbers <nn>-<nn>-<nn>-<nn> and won|has been approved for a lump sum payout of} {<big>|<af_money>} in the {$brand anniversary|EuroMillions|El Gordo|World Cup} {draw|promo}. {All participants were selected through a computer ballot system.|No tickets were sold.}
    ? Due to a mix-up of some numbers and names, keep this award from public notice until your claim is processed. {This is to avoid double claiming.|Unclaimed funds will be returned after <date>.}
    <af_agent>
    ? <af_details>
    <af_bye>
  advance_fee/donation: |
    ? # {Donation for you|Charity grant|Good news}
    {I am|My name is} <name>, {winner of the $<nnn> million Powerball jackpot|a philanthropist and investor}. {My family and I have|I have} decided to donate {<big>|<millions>} to {you and four other people|randomly selected individuals}. {Your email was picked by Google.|This is not a joke.} {Your donation code is <ref>.|}
    {<af_agent>|Reply to <freemail> to claim.}
  advance_fee/compensation@af_body: |
    # {Scam victims compensation|Payment notification|Release of your overdue fund|Compensation award}
    <af_hello>
    {Following our meeting with the <af_body>, your name was found in the list of {scam victims|unpaid beneficiaries}.|Your long overdue contract/inheritance payment was held up by corrupt officials.|A woman came to our office claiming that you are dead and that she should receive your fund.} The sum of <af_money> has been approved in your favour.
    <af_agent>
    <af_details>
    ? <af_fee*2>
    <af_bye>
  advance_fee/atm_card@bank: |
    ? # {ATM card payment centre|Office of the director of foreign operations}
    <af_hello>
    We have {arranged|been instructed to make} your payment of <af_money> through {an ATM Visa card|our swift card payment centre}, which you can use anywhere in the world {with a daily limit of <sum>|at once}. The card has been registered with <carrier> for delivery. <af_fee*2>
    <af_details>
    <af_bye>
  advance_fee/consignment: |
    <af_hello>
    {I am diplomat <last>, and I have arrived at the international airport with|During our inspection we found an abandoned shipment in your name:} {your consignment box|two metal trunk boxes} worth <af_money>. {The courier does not know the contents.|It was declared as family valuables.} <af_fee>
    <af_details>
  advance_fee/loan@company: |
    # {Loan offer|Do you need a loan?|Project funding available}
    We {offer|give out} {personal and business |}loans from <sum> to <millions> at {2|3}% interest {to anyone in need|worldwide}. {No credit check, no collateral.|Blacklisted? Bad credit? No problem.|Approval within 24 hours.}
    {Interested persons should send name, country, amount needed and duration to <freemail>|<af_details>}
  advance_fee/investor: |
    <af_hello>
    I represent {a politically exposed client|the family of a former minister|a sanctioned businessman|a royal investor in the Gulf} who wishes to {move|invest} <af_money> {discreetly in your country|under your management}. <af_safe*2>
    <af_details>
    ? <af_bye>
  advance_fee/short: |
    <af_hello>
    {I have a business proposal worth|You have an unclaimed fund of|A relative of yours left|I have left you a bank draft for your past efforts, of} <af_money>. {Reply to <freemail> for details.|<af_agent>}
  advance_fee/job@company: |
    # {Part-time job offer|Payment agent wanted|Mystery shopper|Work from home}
    {We need a representative in your country to receive payments from our customers and forward them, keeping 10%.|Earn <round> a day by liking videos and rating products on your phone.|You will receive a check, deduct your pay and buy gift cards with the rest.} No experience or interview needed.
    {<af_details>|Contact our recruiter on WhatsApp <phone>}
  summons/cyber@police: |
    # {Summons|Court order|Judicial summons|Notice of legal proceedings|Arrest warrant}
    {For the purposes of a judicial inquiry.|Case no. <ref>|To your attention,}
    I am <name>, {Commissioner|Director General|head of the child protection brigade}, in collaboration with <police>. {Following a computer seizure by cyber-infiltration|After analysis of your IP address and internet traffic}, you are the subject of legal proceedings for {child pornography, paedophilia, exhibitionism and cyber pornography|visiting prohibited juvenile websites}.
    {You are requested to send your justifications by email|Reply to this notice} within <hours> hours{| to <freemail>}. {After this deadline we will issue an arrest warrant and|Otherwise} {you will be entered in the sex offenders register|your file will be sent to the media so that your family sees what you do}.
    ? Now you are warned.
  summons/identity@police: |
    # {Suspension notice|Final legal notice|Warrant of arrest}
    {Your Social Security number has been used in drug trafficking and money laundering and will be suspended.|A parcel in your name containing narcotics has been seized.|You failed to appear for jury duty.|A lawsuit has been filed against you for an unpaid payday loan.} To {avoid immediate arrest|settle out of court}, {call the officer on $tollfree|pay <amount> by prepaid card} within <hours> hours. {Do not discuss this with anyone.|Your assets will be frozen and your employer informed.}
  summons/download: |
    # {Notice to appear|Subpoena|Court notice}
    You are hereby {summoned|ordered} to appear in court on <date>. <ph_click> to download {the complaint|your case file}{| (password <nnnn>)}. If you do not, the case will be heard in your absence.
    <doc_button>
  extortion/webcam: |
    ? # {Your account was hacked|Read this carefully|I have bad news for you|Last warning}
    <ex_hack*3>
    <ex_video*3>
    <ex_pay>
    <ex_rules*3>
    ? @ bitcoin:<wallet>
  extortion/address: |
    $name,
    I know that calling <phone> or visiting <address> would be an easy way to reach you if you don't act. <ex_hack*2> <ex_video*2>
    <ex_pay>
    ? <ex_rules*2>
    ? @ bitcoin:<wallet>
  extortion/company: |
    # {Your website has been hacked|We have your data|Pay or go offline}
    {We have extracted your databases and will leak them to your customers and the press.|Your network will be hit by a DDoS attack starting on <date>.} The price goes up each day you ignore us.
    <ex_pay>
    <ex_rules*2>
ham:
  official/probate@company: |
    # {Estate of the late|Re: the will of} <name>{| (deceased)}
    <hello>
    {We act for the executors.|Thank you for coming to see us on <date>.|We are sorry for your loss.} {The grant of probate has now been issued.|I enclose the estate accounts for your approval.} {Under clause <n> of the will your {aunt|father|godmother} left you <sum>.|Once the house is sold and inheritance tax is settled, the residue will be divided equally between you and your sister.} {Please bring your passport and a utility bill to our office, as we must verify identity.|Our fees are paid from the estate, as set out in our letter of engagement.}
    <bye>
    _ {Regulated by the Solicitors Regulation Authority, no. <code>.|Attorneys at law.} <address>
  official/court: |
    # {<city> County Court|Superior Court of <city>|District Court}: {Notice of hearing|Jury summons|Witness summons|Summons}
    {Case|Claim} no. <ref>   <last> v. <company>
    {The hearing will take place on <date> at <time> in courtroom <n>, <address>.|You have been selected for jury service starting on <date>. Complete the reply form within 7 days.|A lawsuit has been filed against you. Within 21 days after service of this summons you must serve an answer on the plaintiff's attorney.} {If you do not attend, the court may decide in your absence.|Failure to respond may result in a default judgment or a fine.} {You may wish to seek legal advice.|Contact the court office if you need an interpreter.}
    <name>, Clerk of the Court
  official/police@police: |
    # {Crime report acknowledgement|Notice of intended prosecution|Appeal for witnesses|Police certificate}
    {Thank you for reporting the theft of your bicycle on <date>. Your crime reference is <ref>, which your insurer will need.|Vehicle <ticker> <nnn> was recorded at <nn> mph on <date> at <time>. As registered keeper you must name the driver within 28 days using the form overleaf.|Officers are investigating a collision in <city> on <date>. Anyone with dashcam footage is asked to call <phone>.|A search of our records shows no convictions for $name.}
    ? Officer in the case: <name>
  official/fine: |
    # {Penalty charge notice|Parking citation|Toll invoice}
    = Notice;<ref> ~ = Vehicle;<ticker> <nnn> ~ = Location;<address> ~ = Date;<date> <time> ~ = Charge;<price>
    Pay within 28 days. The charge is halved if paid within 14 days. You may challenge this notice in writing; see overleaf for the grounds of appeal.
    ? <payment_code>
  official/tax@tax_office: |
    # {Tax calculation|Notice of assessment|Balance due|Your tax code} <year>
    $name   Taxpayer reference <ref>
    = {Total|Taxable} income;<sum> ~ = {Allowances|Deductions};<sum> ~ = Tax {paid|withheld};<sum> ~ = {Refund|Amount you owe};<amount>
    {Any refund will be paid to the account shown on your return.|Pay by <date> to avoid interest and penalties.} If you disagree, you can {appeal|object} in writing within {30|60} days. Keep this notice for your records.
  official/insurance@company: |
    # {Policy schedule|Your renewal|Claim settlement|Explanation of benefits}
    Policy <ref>   Insured: $name
    {Your {home|car|travel} insurance renews automatically on <date>. The premium is <amount>; last year it was <amount>. If you don't want to renew, call us on $tollfree before then. You have a 14-day cooling-off period.|We have assessed your claim and will pay <sum>, less the excess of <round>.|This is not a bill. The provider charged <amount> and your plan paid <price>.|The sum assured is <big> and your nominated beneficiary is <name>.}
    ? <real_help>
    <bye>
    ? <button>
  bank/loan@bank: |
    # {Loan agreement|Mortgage offer|Your credit decision}
    = Amount of credit;<sum> ~ = Term;<nn> months ~ = APR;<n>.<d>% ~ = Monthly repayment;<amount>
    {This offer follows your application of <date> and is subject to status and valuation.|You may withdraw within 14 days without giving a reason.} Missing payments could make credit harder to obtain.
  billing/reminder@company: |
    # {Payment reminder|Overdue invoice|Final notice|Second reminder|Statement of account}
    <hello>
    {Our records show that|According to our ledger,} invoice $ref of <date> for $amount {remains unpaid|is now <nn> days overdue}. {Please arrange payment within 7 days.|Unless we receive payment by <date> we may suspend your service and refer the debt to a collection agency.} If you have already paid, please disregard this letter.
    <real_terms*2> <real_help>
    <bye>
    ? <button>
  charity/appeal: |
    # {Winter appeal|Help us reach our goal|Emergency appeal|Thank you for your gift}
    {Dear {friend|supporter},|<hello>}
    {Thousands of families have lost their homes in the floods.|Last year our volunteers served <nn>,000 hot meals.|Our hospice cares for patients with cancer and their families.|The parish supports a school for orphans in <country>.} {A gift of <price> could provide clean water for a month.|Please consider a monthly donation or a gift in your will.|We gratefully acknowledge your donation of <round>. No goods or services were provided in return.}
    ? {> Donate|<payment_code>}
    _ Registered charity no. <code>. <address>
  work/grant@company: |
    # {Notice of award|Scholarship offer|Funding decision}
    <hello>
    {I am pleased to tell you|Congratulations! We can confirm} that your application <ref> was successful. The panel has awarded {<sum>|<big>} over <n> years, payable to your institution {quarterly in arrears|at the start of each term}. Please return the signed acceptance by <date>. A progress report is due annually.
    <bye>
