# English: old office paper, magazine adverts, flyers, cards and jokes, as people scan and pass them on.
pools:
  memo_sentence: |
    Attached for your review is the revised draft, which incorporates the comments from legal.|Per our telephone conversation, I am forwarding the figures for the third quarter.|Please initial and return by close of business Friday.|The task force met on Tuesday and agreed to postpone the test market.|Shipments were down <n>% against the same period last year.|I would appreciate your thoughts before we go to the agency.|Samples were submitted to the laboratory for analysis on <date>.|This information is confidential and should not be copied.|The budget has been approved subject to the following changes.|We recommend that the program be extended to the remaining regions.|Field sales should place the displays no later than week <nn>.|The committee will hear testimony on the bill next month.|Enclosed is our check in the amount of <sum>, representing the second installment of the grant.|Thank you for your letter, which has been referred to me for reply.|Focus groups preferred the blue pack and found the copy confusing.|Should you have any questions, please do not hesitate to call me at extension <nnnn>.|The pipeline nomination for tomorrow has been cut by <nn>,000 MMBtu.|Credit has asked for a parent guaranty before we trade with this counterparty.|Kindly arrange for the funds to be transferred to our London account.|I regret that a prior commitment prevents my attending.|The results are summarized in Table <n> and are not statistically significant.|Expense reports must be accompanied by original receipts.|Coupon redemption ran well ahead of forecast.|Let's discuss when I am back in the office.
  one_liner: |
    I'm not arguing, I'm just explaining why I'm right.|Me: I should save money. Also me: add to cart.|When the meeting could have been an email|Nobody: Absolutely nobody: My cat at 3 am:|One does not simply leave on time on a Friday|I told my doctor I broke my arm in two places. He said stop going to those places.|My password is "incorrect", so the computer reminds me.|Diet day 1: I removed all the bad food from the house. It was delicious.|If I won the lottery I wouldn't tell anyone, but there would be signs.|Bought the dip. It kept dipping.|Marriage is just asking each other what's for dinner until you die.|Retirement: twice the husband, half the income.|Teamwork means never having to take all the blame yourself.|I can has cheezburger?|Have you tried turning it off and on again?|Of course I talk to myself, I need expert advice.|Wine improves with age. I improve with wine.|How it started. How it's going.|Unattended children will be given espresso and a free puppy.|You know you're getting old when your back goes out more than you do.|Keep calm and carry on.|Expectation vs reality
ham:
  work/interoffice@company: |
    # {INTER-OFFICE CORRESPONDENCE|MEMORANDUM|INTEROFFICE MEMO|PRIVILEGED AND CONFIDENTIAL}
    TO: {Mr.|Dr.|Ms.} <last> ~ FROM: <name> ~ DATE: <date> ~ SUBJECT: {Monthly status|Promotion plan|Project <coined>|Budget revision|Trip report|Weekly highlights}
    <memo_sentence*4>
    ? <memo_sentence*3>
    {cc: <last>, <last>|Attachment|Distribution|<ticker>/jm} ~ ? <code><nnnn>
  work/fax_cover@company: |
    # {FACSIMILE TRANSMITTAL|FAX COVER SHEET|TELECOPIER MESSAGE|TELEFAX}
    = To;<name> ~ = Fax no.;<phone> ~ = From;<name> ~ = Pages including cover;<n>
    ? Urgent / For review / Please comment / Please reply
    ? <memo_sentence*2>
    If you do not receive all pages, please call {<first>|the operator} {immediately|as soon as possible} at <phone>.
    ? _ This facsimile is intended only for the individual named above and may be privileged. If you are not the intended recipient, any dissemination is strictly prohibited. Notify us by telephone and return the original by mail.
  work/typed_letter@company: |
    <address> ~ <date>
    Dear {Mr. <last>|Dr. <last>|Senator <last>|Sir|<first>}:
    <memo_sentence*3> <memo_sentence*2>
    {Very truly yours|Sincerely yours|Cordially|Respectfully submitted}, ~ <name>, {Vice President|Director of Research|General Counsel|Treasurer}
    ? Enclosure
  work/office_form@company: |
    # {Check request|Travel authorization|Sample submission form|Media insertion order|Direct deposit authorization|Credit application|Change of beneficiary|Membership application}
    {Full name ______ Address ______ City/State/Zip ______ Telephone ______|Payee ______ Amount ______ Cost center ______ Purpose ______|Date of birth ______ Occupation ______ Marital status ______ Next of kin ______|Bank name ______ Routing no. ______ Account no. ______ Attach a voided check|Publication ______ Issue ______ Space ______ Gross rate ______ Less commission ______}
    {Please type or print clearly.|Check one: new, change, cancel.|Do not write below this line.} Signature ______ Date ______ Approved by ______
    _ {White copy: accounting. Yellow copy: originator.|Form <nnn> Rev. <n>/9<d>|For office use only}
  work/specification@company: |
    # {Product specification|Material Safety Data Sheet|Certificate of analysis|Progress report|Questionnaire}
    {Objective: to determine the effect of humidity on filter efficiency. Methods: triplicate samples were conditioned for 48 hours.|Appearance: clear liquid. Flash point <nn> C. In case of eye contact flush with water for 15 minutes.|Q<n>. Which brand did you buy most often in the past month? (DO NOT READ LIST. RECORD ONE ANSWER.)|Cells were incubated overnight, washed and assayed for enzyme activity as previously described.}
    = {Moisture|Density|Weight|pH};<nn>.<d>;<nn>.<d> ~ = {Mean|Control|Target};<n>.<nn>;<n>.<nn>
    <memo_sentence>
  work/curriculum: |
    # {<name>|Curriculum Vitae|Biographical sketch}
    <address> · <phone> · <freemail>
    {Nationality: <country>. Date of birth: <date>.|Summary: <job> with <nn> years of experience.|Objective: a part-time or remote position.}
    <year> to present: <job>, <company>. {Managed a budget of <millions> and a team of <nn>.|Handled accounts payable, payroll and wire transfers.|Author of <nn> peer-reviewed papers.}
    Education: {Bachelor of Science|MBA|PhD, Biochemistry|Diploma in Nursing}, University of <city>. {References available on request.|Skills: Microsoft Office, Adobe Photoshop, AutoCAD, SQL.}
  work/agreement: |
    # {Mutual Non-Disclosure Agreement|Residential Lease|Promissory Note|Last Will and Testament|Master Services Agreement|Power of Attorney}
    {This Agreement is made as of <date> between <company> and <name>.|KNOW ALL MEN BY THESE PRESENTS that the undersigned, of <city>, declares as follows.}
    {The Receiving Party shall hold the Confidential Information in strict confidence.|Tenant shall pay a security deposit of <round>, refundable within 30 days of vacating.|For value received, Borrower promises to pay the principal sum of <big> with interest at <n>% per annum.|I give the residue of my estate to my spouse, or failing that to my children in equal shares.|This Agreement renews automatically for successive one-year terms unless either party gives 60 days' notice.} {Neither party is liable for indirect or consequential damages.|If any provision is held invalid the remainder continues in force.} IN WITNESS WHEREOF the parties have signed below.
  newsletter/print_advert@coined: |
    # {Come to where the flavor is|Alive with pleasure|The ultimate driving experience|You've earned it|Introducing the all-new <year> model|Smooth. Mild. Satisfying.|Isn't it time you switched?|Now with 25% more}
    {Rich taste at a price you'll like.|Aged twelve years in oak.|Nine out of ten homemakers agree.|Power steering, air conditioning and a five year warranty come standard.|Hand finished in Geneva since 18<nn>.|Fly nonstop in a wider seat.} {Ask for it by name.|See your local dealer.|Send two proofs of purchase for your free cap. Allow 6 to 8 weeks for delivery.|Save $1.00 on your next carton.|Call $tollfree for a free brochure.}
    _ {SURGEON GENERAL'S WARNING: Quitting smoking now greatly reduces serious risks to your health.|Manufacturer's coupon. Cash value 1/20 cent. Limit one per purchase.|<nn> mg tar, 0.<d> mg nicotine av. per cigarette by FTC method.|Enjoy in moderation.}
  newsletter/clipping: |
    {THE <city> TIMES|Daily Herald|Business Week in Review|Associated Press} <date>
    # {Council approves budget|Stocks slide on rate fears|Local couple wins lottery|Police warn of phone fraud|Drug maker settles suit|Storm closes schools}
    {Officials said yesterday that the plan would cost <millions> over five years.|The Dow fell <nnn> points in heavy trading, led by technology shares.|A spokesman for the company declined to comment.|Prosecutors said the defendant, <nn>, would appear in court on Monday.} {Critics called the measure too little, too late.|Analysts had expected a smaller decline.|Neighbors described the scene as chaotic.} Continued on page <nn>
  personal/flyer: |
    # {Yard sale|Spring fair|Trivia night|Blood drive|Live music|Open house|Lost dog|5K fun run|Holiday party|Lunch and learn|Vacation Bible School}
    <date> at <time> ~ <address>
    {Free admission, everyone welcome!|Raffle prizes, face painting and a barbecue.|Tickets <price> at the door, kids go free.|Bring a dish to share.|Three bedrooms, two baths, new roof, offered at <big>.|Brown and white, very friendly. Reward offered.|Win a gift basket! Teams of up to six.} {RSVP to <first> on <phone>.|Scan to register.|Rain or shine.|Sponsored by <company>.}
    ? @ <link>
  personal/greeting: |
    # {Happy Birthday!|Congratulations!|Merry Christmas|Thinking of you|Happy Valentine's Day|Get well soon|Good morning|Eid Mubarak|Happy Diwali|You're invited|It's a girl!|With deepest sympathy}
    {May your day be filled with love and laughter.|You did it, and we are so proud of you.|Wishing you peace, health and prosperity in the new year.|You are my one and only, today and always.|May God bless you and keep you, my dear friend.|Send this to everyone who makes you smile.|Join us as we celebrate fifty years of marriage.|A little gift, treat yourself to something nice.}
    ? {Love|Hugs and kisses|From all of us}, <first>
  personal/caption: |
    <one_liner>
    ? <one_liner>
  personal/forwarded_funny: |
    {<first> <last> @<user>|Posted by u/<user> <n>h ago|Thought for the day|Fw: Fw: too good not to share}
    <one_liner*2>
    ? {<nnn> Retweets <nnnn> Likes|Like Comment Share|Reply Award Share}
  work/mail_banner@company: |
    {<name> · <job>|<name>, {Realtor|Loan Officer, NMLS <code>|Attorney at Law|CPA|Account Executive}}
    {Direct|Mobile|T} <phone> · www.$site
    {Visit us at booth <nnn>|Voted best place to work <year>|ISO 9001 certified|Click here to book a meeting|Click here to send me files securely|We've moved! Note our new address|The finest compliment is a referral|Wire fraud is real. Always call to verify instructions before sending money.|Apply online for a purchase or refinance. Equal Housing Lender.|Follow us on LinkedIn|Leave us a review|Download our app}
