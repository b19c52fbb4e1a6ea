share: 7
locales: [[nl_NL, EUR], [nl_NL, EUR], [nl_BE, EUR]]
pools:
  bank: ING|Rabobank|ABN AMRO|SNS|bunq|ICS|KBC|Belfius|Argenta|ASN Bank
  carrier: PostNL|PostNL|bpost|DHL|DPD|UPS
  shop: bol|Coolblue|Albert Heijn|Jumbo|Kruidvat|HEMA|Action|Lidl|ANWB|Colruyt|<company>
  telecom: KPN|Ziggo|Odido|Vattenfall|Eneco|Telenet|Proximus
  mail: KPN|Ziggo|Outlook|Microsoft 365|Telenet|TransIP|Webmail
  tax_office: Belastingdienst|MijnOverheid|CJIB|FOD Financiën|KVK|DigiD
  police: Politie|Federale Politie|Europol|Interpol|Openbaar Ministerie|Koninklijke Marechaussee
  hello: Beste {klant|<first>|$name|relatie},|Geachte {heer/mevrouw|klant|heer <last>|mevrouw <last>},|Hallo,|Goedendag,
  bye: "{Met vriendelijke groet,|Hoogachtend,|Hartelijke groeten,} ~ {Team $brand|Klantenservice|<name>}"
  foot: <imprint>|_ Privacy · Voorwaarden · {Afmelden|Contact}|_ © <year> $brand. Alle rechten voorbehouden.|_ Dit bericht is automatisch verzonden, u kunt er niet op reageren.|_ KvK <code><nn> · btw NL<code><nnn>B01
  item: Bureaustoel|Arbeidsloon|Onderhoud cv-ketel|Advies|Webhosting|Voorrijkosten|Fietsband|Printpapier|<gadget>
  bill_head: "# {Factuur|Orderbevestiging|Betalingsbewijs|Bedankt voor je bestelling}{| $ref}"
  bill_meta: "{Factuurnummer|Bestelnummer}: $ref ~ {Factuurdatum|Datum}: <date> ~ ? Klantnummer: <code> ~ ? $name, <address>"
  rows: |
    = Omschrijving;Aantal;Bedrag ~ = <item>;<n>;<amount> ~ ? = <item>;1;<price> ~ = Btw 21%;<price> ~ = Totaal te betalen;$amount
    = Artikel;<gadget> ~ = Bedrag;$amount ~ = Betaalwijze;{iDEAL|Incasso|<card>}
  plan_rows: = Product;$brand <plan> ~ = Looptijd;{12|24|36} maanden ~ = Totaal;$amount
  renewed: Uw abonnement {is|wordt vandaag} automatisch {met een jaar |}verlengd.|Bedankt dat u voor $brand kiest. Uw lidmaatschap is vernieuwd.
  cb_charged: Het bedrag van $amount wordt binnen 24 uur van uw rekening afgeschreven.|Er staat een betaling van $amount in behandeling.
  cb_call: |
    {Heeft u deze {betaling|bestelling} niet {gedaan|goedgekeurd}|Wilt u annuleren en uw geld terug|Was u dit niet}? Bel dan {direct|onmiddellijk|binnen 24 uur} {onze {fraudehelpdesk|annuleringsafdeling} op |}<phone>{.|. Daarna is terugbetaling niet meer mogelijk.}
  ph_head: "# {Actie vereist|Uw account is {geblokkeerd|opgeschort|beperkt}|Laatste herinnering|Belangrijk bericht|Bevestig uw gegevens}"
  ph_why: |
    Wij hebben {verdachte|ongebruikelijke} activiteit vastgesteld en uw toegang tijdelijk geblokkeerd.|Uw {betaalpas|digipas|bankapp} verloopt en voldoet niet meer aan de nieuwe veiligheidseisen.|Volgens de wet moet u zich opnieuw identificeren, en dat heeft u nog niet gedaan.|Uw laatste betaling is mislukt.
  ph_do: |
    {Klik op de onderstaande {link|knop}|Log in via de knop} om {uw gegevens te verifiëren|de blokkade op te heffen|kosteloos een nieuwe aan te vragen}.|Werk uw gegevens {binnen <hours> uur|vandaag nog} bij via de link.
  ph_threat: Doet u dit niet, dan wordt uw {account|rekening} definitief {geblokkeerd|opgeheven}.|Daarna brengen wij <price> in rekening.|De link is <hours> uur geldig.|Onze excuses voor het ongemak.
  ph_button: "> {Nu verifiëren|Gegevens bijwerken|Account herstellen|Klik hier|Start identificatie}"
  doc_says: "<name> heeft een {beveiligd|vertrouwelijk} document met u gedeeld.|U heeft {een nieuw voicemailbericht|een document ter ondertekening|een versleuteld bericht} ontvangen.|Dit bestand is beveiligd{| en alleen online te bekijken}."
  scan: Scan de QR-code met {uw telefoon|de camera van je smartphone}
  reward: <gadget>|{een airfryer|een gereedschapsset|een cadeaukaart van € 500|een noodpakket voor de auto}
  af_details: Stuur uw volledige naam, adres, telefoonnummer, beroep en een kopie van uw paspoort naar <freemail>|Neem contact op met {onze agent|mijn advocaat} Dr. <last> via <freemail>|Antwoord dringend op mijn privéadres <freemail>
  af_safe: Deze transactie is 100% risicovrij.|Houd dit strikt geheim.|U ontvangt {30|40|50}% voor uw hulp.|God zegene u.
  help: Vragen? Bel ons {op werkdagen |}op <phone>.|Wij helpen u graag.|Al uw facturen staan in uw online omgeving.
  terms: |
    Graag binnen {14|30} dagen overmaken op <iban> onder vermelding van het factuurnummer.|Het bedrag wordt rond <date> automatisch geïncasseerd.|Op al onze leveringen zijn de algemene voorwaarden van toepassing.|Reeds voldaan via iDEAL.
  cancel: U kunt maandelijks opzeggen via Mijn account.|U heeft 14 dagen bedenktijd en retourneren is gratis.|Voor elke verlenging krijgt u bericht.
  aware: Wij vragen nooit om uw pincode of wachtwoord.|Oplichters doen zich voor als bankmedewerker.|Klik niet op links in onverwachte berichten.|Stuur nooit uw betaalpas op.|Lijkt het te mooi om waar te zijn? Dan is het dat meestal ook.|Hang op, klik weg en bel uw bank.
spam:
  callback/renewal@security: |
    <bill_head>
    <bill_meta>
    <renewed> <cb_charged>
    <plan_rows>
    <cb_call>
    ? <foot>
  callback/order@vendor: |
    <bill_head>
    <hello>
    <rows>
    <cb_charged> <cb_call>
  phish/account@online: |
    <ph_head>
    ? <hello>
    <ph_why> <ph_do>
    ? <ph_threat*2>
    <ph_button>
    ? <foot>
  phish/bank@bank: |
    <ph_head>
    <hello>
    <ph_why*2> <ph_do> <ph_threat>
    <bye>
    <ph_button>
  phish/mailbox@mail: |
    # {Uw mailbox is vol|Uw wachtwoord verloopt vandaag|Berichten tegengehouden|Uw cloudopslag is vol}
    {<n> e-mails konden niet worden afgeleverd.|Uw foto's en bestanden worden verwijderd.} <ph_do> <ph_threat>
    > {Wachtwoord behouden|Berichten vrijgeven|Nu upgraden}
  phish/document@docs: |
    <doc_says>
    ? Meld u aan met uw e-mailadres en wachtwoord om het te openen.
    > {Document bekijken|Bestand openen|PDF downloaden}
  phish/parcel@carrier: |
    # {Bezorging mislukt|Uw pakket wordt vastgehouden}
    Uw pakket $ref {kon door een onvolledig adres niet worden bezorgd|staat bij de douane}. {Betaal <fee>|Bevestig uw gegevens} binnen <hours> uur via de link{|, anders gaat het retour}.
    > {Bezorging plannen|Nu betalen}
  phish/tax@tax_office: |
    # {U krijgt geld terug|Openstaande schuld|Uw inschrijving wordt doorgehaald}
    {Er staat een teruggave van <amount> klaar. Bevestig uw rekening met uw bankpas om deze te ontvangen.|Betaal vandaag nog <price> via de link om beslaglegging door de deurwaarder te voorkomen.|<ph_do> <ph_threat>}
    <ph_button>
  qr/office@mail: |
    {Uw meervoudige verificatie verloopt vandaag.|Uw salarisverhoging wacht op ondertekening.|<doc_says>|<ph_why>}
    <scan> {en meld u aan met uw werkaccount|om toegang te houden}. {<ph_threat>|}
    @ <link>
  prize/survey@shop: |
    # {Gefeliciteerd|U bent geselecteerd|Je hebt gewonnen}!
    {Vul een korte enquête in en ontvang gratis|Bevestig je gegevens en ontvang|Jij bent de gelukkige winnaar van} <reward>.
    ? {Nog maar <n> beschikbaar!|Je betaalt alleen <fee> verzendkosten.|Alleen vandaag.}
    > {Claim je prijs|Start de enquête}
  crypto/invest@exchange: |
    # {Verdien <round> per dag|Bekende Nederlander onthult geheim|Neem uw bitcoins op}
    {Met slechts € 250 maakt ons automatische handelssysteem u rijk. Winst gegarandeerd, de banken zijn woedend.|Op uw miningaccount staat <sum>. Het wordt over 24 uur verwijderd.|Voer uw herstelzin in om bevriezing van uw wallet te voorkomen.|Stuur $coin naar <wallet> en ontvang het dubbele.}
    > {Meld je aan|Nu opnemen}
  advance_fee/inheritance: |
    {Beste vriend,|<hello>}
    Deze brief zal u verrassen. Ik ben {advocaat|bankdirecteur} in {Londen|Lomé|Madrid}. Mijn overleden cliënt, met dezelfde achternaam als u, liet <millions> na zonder erfgenamen. Ik wil u als nabestaande voordragen. <af_safe*3>
    <af_details>
  advance_fee/donation: |
    {Ik ben weduwe, heb terminale kanker en schenk u|Uw e-mailadres won in de internationale loterij|De VN heeft u een schadevergoeding toegekend van|Ik bied leningen aan tegen 2%, zonder BKR-toetsing, tot} <big>. {U betaalt alleen <amount> dossierkosten vooraf.|<af_safe>}
    <af_details>
  summons/cyber@police: |
    # {Dagvaarding|Gerechtelijke oproeping|Arrestatiebevel}
    Ik ben <name>, {korpschef|commissaris-generaal}. Na een computerinbeslagname door cyberinfiltratie wordt u vervolgd voor kinderpornografie, pedofilie, exhibitionisme en cyberpornografie.
    Stuur uw rechtvaardiging binnen <hours> uur per e-mail{| naar <freemail>}. Daarna wordt u {aangehouden|geregistreerd als zedendelinquent} en gaat uw dossier naar de media.
  extortion/webcam: |
    {Ik heb je apparaat gehackt.|Ik heb slecht nieuws.} Ik heb je via je webcam gefilmd op sites voor volwassenen en je contacten gekopieerd.
    Maak binnen 48 uur <round> in bitcoin over naar <wallet>, anders stuur ik de video naar je familie en collega's. {Naar de politie gaan heeft geen zin.|}
  pharmacy/pills: |
    # {Erectiepillen zonder recept|Online apotheek, geen dokter nodig|<nn> kilo afvallen zonder dieet}
    ? = <pill>;vanaf <fee> ~ = <pill>;vanaf <fee>
    {Discreet verpakt, gratis extra pillen.|Het wondermiddel dat artsen verzwijgen.} Bestel op <web>
  stock/alert: |
    # Aandeel $ticker gaat exploderen!
    Koers <penny>, koersdoel <n>,00 binnen 5 dagen. {Groot nieuws op komst.|Onze vorige tip steeg <nnn>%.} Koop vóór maandag!
  adult/dating: |
    # {$woman, op <n> km, wil je ontmoeten|Spannende dates in <city>}
    {Ik ben vanavond alleen, bekijk mijn privéfoto's.|Ondeugende vrouwen zoeken een avontuurtje.} Gratis en discreet, 18+.
    > {Bekijk profiel|Chat nu}
  goods/offers: |
    {Replica <luxury>, niet van echt te onderscheiden, vanaf <price>.|<nnn> gratis spins zonder storting, casino zonder Cruks!|Diploma of rijbewijs zonder examen.|<software> al geactiveerd voor <price>.}
    {<web>|> Profiteer nu}
ham:
  billing/invoice@firm: |
    <bill_head>
    <bill_meta>
    <rows>
    <terms*2>
    ? <help>
    <foot>
    ? <button>
  billing/renewal@security: |
    <bill_head>
    ? <hello>
    <renewed>
    <plan_rows>
    <cancel*2> <help>
    <button>
  billing/order@vendor: |
    <bill_head>
    <hello>
    We hebben je {bestelling|betaling} ontvangen. {Verwachte bezorging: <date>.|}
    <rows>
    {<cancel>|<help>}
    ? > Bekijk bestelling
  billing/reminder@company: |
    # {Betalingsherinnering|Aanmaning}
    <hello>
    Volgens onze administratie staat factuur $ref van <amount> nog open. Wilt u binnen 14 dagen betalen? {Daarna rekenen wij € 40 incassokosten.|} Heeft u al betaald, dan kunt u deze brief als niet verzonden beschouwen. <help>
    <bye>
    ? <button>
  payment/qr_bill@telecom: |
    <bill_meta>
    {Scan de code met uw bankapp om <price> te betalen.|Uw jaarafrekening: u krijgt <amount> terug. Uw nieuwe termijnbedrag is <price>.} <help>
    <payment_code>
  payment/till@shop: |
    = {Melk|Brood|Statiegeld};<fee> ~ = {Dagschotel|Euro 95|Wasmiddel};<price> ~ = TOTAAL;<price>
    Kopie kaarthouder. Betaling akkoord <date> <time>. Bedankt en tot ziens.
  bank/statement@bank: |
    # {Rekeningafschrift|Af- en bijschrijvingen}
    $name   <iban>
    = Datum;Omschrijving;Bedrag ~ = <date>;Incasso <telecom>;<price> ~ = <date>;Salaris;<sum> ~ = Nieuw saldo;<sum>
  bank/letter@bank: |
    <hello>
    {Hierbij ontvangt u uw nieuwe betaalpas. Uw pincode blijft gelijk. Knip de oude pas door.|Op <date> veranderen onze tarieven. U hoeft niets te doen.|De rentevaste periode van uw hypotheek loopt af. Uw nieuwe maandbedrag wordt <amount>.|Uw inboedelverzekering loopt door, de premie wordt <price> per maand.} <help> {<aware>|}
    <bye>
    ? <foot>
    ? <button>
  security/notice@online: |
    # {Nieuwe aanmelding|Je verificatiecode|Tweestapsverificatie}
    {Op <date> is ingelogd vanaf <device>. Was jij dit? Dan hoef je niets te doen. Zo niet, wijzig je wachtwoord bij Instellingen.|Je code is <code>. Deel deze met niemand.|Scan de code met je authenticator-app en vul de zes cijfers in. ~ <otp_code>}
    ? <foot>
    <button>
  screen/dialog@online: |
    {# Inloggen ~ Gebruikersnaam ~ Wachtwoord ~ Wachtwoord vergeten?|# Fout ~ {Kan geen verbinding maken met de server.|Toegang geweigerd. Neem contact op met de beheerder.|Uw sessie is verlopen.}}
    > {OK|Volgende|Annuleren}
  parcel/notice@carrier: |
    # {We hebben je gemist|Je pakket is onderweg|Retourlabel}
    Track & trace <ref>
    {Je pakket ligt 7 dagen klaar bij het afhaalpunt, <address>. Neem je legitimatie mee.|Je pakket is bij de buren bezorgd.|Afzender: <name>, <address>.}
    ? <ticket_code>
    <button>
  ticket/travel@travel: |
    # {Instapkaart|E-ticket|Toegangsbewijs|Reservering bevestigd}
    = Naam;$name ~ = Vertrek;<city> <date> <time> ~ = Stoel;<nn>
    {Laat deze QR-code scannen bij de ingang.|Gratis annuleren tot <date> via <phone>.}
    <ticket_code>
  official/court: |
    # {Rechtbank <city>|<police>|Notariskantoor <last>}
    {Zaaknummer <ref>. U wordt opgeroepen voor de zitting van <date> om <time>, <address>. Neem deze brief en een identiteitsbewijs mee. U mag zich laten bijstaan door een advocaat.|Proces-verbaal van aangifte. $name verklaart dat op <date> een fiets is gestolen.|Hierbij het concept van de verklaring van erfrecht in de nalatenschap van uw moeder. U kunt de erfenis zuiver of beneficiair aanvaarden, of verwerpen. Wij zien u op <date> op kantoor.|Beschikking: <n> km per uur te hard. Betaal <price> vóór <date>. U kunt binnen zes weken in beroep bij de officier van justitie.}
  official/tax@tax_office: |
    # {Definitieve|Voorlopige} aanslag <year>
    = Verzamelinkomen;<sum> ~ = Loonheffing;<amount> ~ = Te {ontvangen|betalen};<amount>
    Een teruggaaf storten wij op het rekeningnummer dat bij ons bekend is. Niet eens? Maak binnen zes weken bezwaar.
  work/papers@company: |
    {# Loonstrook ~ = Brutoloon;<sum> ~ = Loonheffing;<amount> ~ = Vakantiegeld;<price> ~ = Netto;<sum>|# Curriculum vitae ~ <name> ~ Werkervaring, opleiding, talen|# Huurovereenkomst ~ Partijen komen een maandhuur van <amount> overeen.|# Agenda ~ Opening ~ Notulen ~ Begroting ~ Rondvraag|<bye> ~ Tel. <phone> ~ Dit bericht is uitsluitend bestemd voor de geadresseerde.}
    ? <foot>
  health/prescription: |
    # {Recept|Apotheek <last>}
    <medicine> <dose>: {1|2} maal per dag 1 tablet. Patiënt: $name. Lees voor gebruik de bijsluiter. Huisarts <last>
  market/portfolio@finance: |
    # {Portefeuilleoverzicht|Beursupdate}
    = <share>;<nn>;<sum>;<change> ~ = {<share>|<coin>};Koers;<amount>;<change>
    {De AEX sloot iets hoger. |}In het verleden behaalde resultaten bieden geen garantie voor de toekomst.
    ? <button>
  awareness/fraud@bank: |
    # {Pas op voor oplichting|Zo herkent u phishing}
    <aware*2> ~ <aware*3>
    <button>
  newsletter/sale@shop: |
    # {Uitverkoop|Aanbiedingen van de week|Winactie}
    {Tot <percent> korting op geselecteerde artikelen.|1+1 gratis, op is op.|Maak kans op <reward>. Meedoen kan tot <date>, zie de actievoorwaarden.|Ontdek de nieuwe collectie.}
    > {Shop nu|Bekijk de folder|Lees meer}
    ? <foot>
  personal/notice: |
    {# Buurtfeest ~ Op <date> vanaf <time>: muziek, hapjes en een loterij. Toegang gratis.|# Geef om een ander ~ Met <price> helpt u een gezin de winter door. Uw gift is aftrekbaar.|<first> <time> ~ Eet je mee vanavond? ~ {Ben er over 10 min|Tikkie is betaald|Gefeliciteerd!}|# Menukaart ~ <scan> om te bestellen. ~ @ <link>}
