# Dutch: lures as they arrive in attachments, and the genuine papers nearest to them.
spam:
  phish/replace_card@bank: |
    # {Uw betaalpas verloopt|Vraag uw nieuwe scanner aan|Heridentificatie verplicht|Uw itsme is geblokkeerd}
    Geachte {relatie|klant},
    {Uit onze administratie blijkt dat u ondanks eerdere berichten nog gebruikmaakt van een verouderde pas.|Op grond van de Wwft moet u zich opnieuw identificeren.|Uw rekening is in quarantaine geplaatst.} {Tot <date> is vervangen kosteloos, daarna rekenen wij <price>.|Stuur uw oude pas op ter recycling en bevestig uw pincode.|Voorkom een blokkade en doorloop binnen 24 uur de stappen.}
    > {Nu aanvragen|Start verificatie}
  phish/bailiff@tax_office: |
    # {Openstaande schuld|Laatste aanmaning|Aankondiging beslaglegging}
    Uw schuld van $amount is na meerdere herinneringen niet voldaan. Op <date> zal de gerechtsdeurwaarder overgaan tot conservatoir beslag {op uw inboedel|en wordt uw rijbewijs ingenomen}. U voorkomt dit door direct te betalen via {iDEAL|het betaalverzoek}.
    > Direct betalen
  phish/message_box: |
    # {Er staat een document klaar in uw Berichtenbox|U ontvangt een teruggave|Uw KVK-gegevens zijn verouderd|Energiepremie beschikbaar|Geef uw crypto op}
    {U heeft recht op $amount. Bevestig uw rekeningnummer met uw kaartlezer om het te ontvangen.|Zonder update wordt uw onderneming uitgeschreven en riskeert u een boete.|Vul het verplichte formulier vandaag nog in.}
    > {Lees het bericht|Teruggave aanvragen|Gegevens bijwerken}
  phish/import_fee@carrier: |
    # {Uw pakket wordt vastgehouden|We hebben u gemist}
    Er staan nog <fee> aan {invoerrechten|verzendkosten} open. Betaal binnen 48 uur, anders gaat de zending retour afzender.
    > Nieuwe bezorging plannen
  phish/blurred_invoice@docs: |
    {Dit document is beveiligd. Meld u aan met uw zakelijke e-mail om het te openen.|Voorbeeld niet beschikbaar, klik om de factuur te downloaden.|Graag uw beste prijs voor de bestelling in de gedeelde map.|Uw mailbox is vol en <nn> berichten zijn tegengehouden.|Uw cloudopslag is verlopen, uw foto's worden vandaag gewist.}
    > {DOCUMENT BEKIJKEN|Openen|Nu herstellen}
  summons/infiltration@police: |
    # {Gerechtelijke oproeping|Dagvaarding}
    Ik ben <name>, {commissaris-generaal|korpschef, hoofd van de brigade ter bescherming van minderjarigen}. Kort na een computerinbeslagname door cyberinfiltratie deel ik u mee dat u wordt vervolgd voor kinderpornografie, pedofilie, exhibitionisme en cyberpornografie.
    U wordt verzocht uw rechtvaardigingen binnen een strikte termijn van 72 uur te mailen. Daarna {volgt een aanhoudingsbevel en wordt u geregistreerd als zedendelinquent|gaat uw dossier naar de media}. <freemail>
  callback/foreign_login@finance: |
    Er is een overboeking van <sum> klaargezet vanaf een onbekend toestel in <country>. Was u dit niet? Bel onmiddellijk de fraudedesk op <phone>, zodat wij uw geld op een kluisrekening kunnen veiligstellen.
  prize/chosen@shop: |
    # {Gefeliciteerd!|U bent geselecteerd|Uw cadeau ligt klaar}
    Beantwoord 3 vragen en ontvang {<reward>|een gratis noodpakket|een airfryer|een cadeaukaart van € 500}. U betaalt alleen verzending. Nog <n> beschikbaar!
    > Claim nu
  crypto/talk_show: |
    # {De uitzending die u niet mocht zien|Bekende Nederlander onthult geheim}
    Met een inleg van slechts € 250 verdient dit automatische handelsplatform duizenden euro's per week. De banken zijn woedend. Meld u aan voordat het offline gaat.
    > Begin met verdienen
  advance_fee/dear_friend: |
    Beste {vriend|begunstigde},
    {Ik heb de jackpot gewonnen en schenk <millions> aan vijf willekeurige mensen.|Mijn overleden cliënt draagt dezelfde achternaam als u en liet geen erfgenamen na.|Ik bied leningen tussen particulieren aan 2%, zonder BKR-toetsing.|Uw e-mailadres is getrokken in onze internationale loterij.} <af_safe>
    <af_details>
  extortion/bad_news: |
    Helaas heb ik slecht nieuws. Ik heb je apparaten gehackt en je gefilmd terwijl je masturbeerde. Met één muisklik stuur ik de beelden naar je familie en collega's. Maak binnen 48 uur <round> aan bitcoin over en ik wis alles: <wallet>
  pharmacy/discreet: |
    # {Erectiepillen zonder recept|Artsen staan versteld}
    {<pill> en slaappillen, discreet verpakt en morgen in huis.|Verlies 12 kilo buikvet zonder dieet met deze gummies.} Alleen vandaag de helft goedkoper.
    > Bestel hier
ham:
  billing/annual_energy@company: |
    # {Jaarafrekening|Polisblad|Uw maandfactuur|Aanslag gemeentelijke belastingen}
    = {Levering stroom en gas|Premie basisverzekering|Afvalstoffenheffing};<amount> ~ = {Netbeheerkosten|Eigen risico|Rioolheffing};<price> ~ = Betaalde termijnen;<amount> ~ = {Terug te ontvangen|Te betalen};$amount
    {Wij schrijven het bedrag rond <date> automatisch af.|U hoeft niets te doen.|Uw nieuwe termijnbedrag is <price>.} <help>
  billing/quotation@company: |
    # {Offerte|Pakbon|Betalingsherinnering|Creditnota} <nnnn>
    {Naar aanleiding van ons gesprek doen wij u vrijblijvend dit voorstel.|Wellicht is onze factuur aan uw aandacht ontsnapt. Wilt u binnen veertien dagen betalen? Daarna mogen wij incassokosten rekenen.}
    <rows>
    _ KvK <code><nn> · Op al onze leveringen zijn de algemene voorwaarden van toepassing.
  official/speeding: |
    # {Beschikking|Voorlopige aanslag inkomstenbelasting|Oproep voor de zitting|Proces-verbaal van aangifte}
    {Met kenteken <nn>-<ticker> is op <date> de maximumsnelheid met <n> km/h overschreden. Sanctie <price> en administratiekosten.|Uw verzamelinkomen is vastgesteld op <sum>, de heffingskorting is verrekend.|De kantonrechter behandelt uw zaak op <date>. U mag zich laten bijstaan.|Aangever verklaart dat zijn fiets bij het station is weggenomen.} Bent u het er niet mee eens? Maak dan binnen zes weken bezwaar.
  screen/phone_app@bank: |
    <time> ~ {Betaalrekening|Overzicht|Betaalverzoek|Inloggen}
    {Saldo <sum>. Albert Heijn -<price>. NS Reizigers -<price>.|Gelukt! Je hebt <price> betaald aan <first>.|Er ging iets mis. Probeer het later opnieuw.|Vul de koppelcode in en scan daarna de QR-code met de DigiD app.}
    {Overboeken Sparen Service|Annuleren Volgende|Sluiten}
  health/leaflet: |
    # {Bijsluiter|Medicatieoverzicht|Afspraakbevestiging}
    {<medicine> <dose>, eenmaal daags een tablet met water. Mogelijke bijwerkingen zijn hoofdpijn en duizeligheid.|U wordt op <date> verwacht op de polikliniek. Neem uw identiteitsbewijs mee.} Vragen? Overleg met uw huisarts of apotheker.
  work/pay_slip@company: |
    # {Loonstrook|Jaaropgave|Arbeidsovereenkomst|Notulen}
    $name, <job>
    {Brutoloon <sum>, loonheffing, pensioenpremie, reservering vakantiegeld.|De proeftijd bedraagt een maand en de cao is van toepassing.|De voorzitter opent de vergadering. De kascommissie keurt de jaarrekening goed. Rondvraag.}
  newsletter/leaflet@shop: |
    # {Weekdeals|Solden|1+1 gratis|Op = op}
    {Tot <percent> korting op de hele collectie|Voor 23.59 uur besteld, morgen in huis|Spaar zegels voor gratis pannen}
    > {Bekijk de folder|Shop nu}
  personal/neighbourhood: |
    # {Van harte gefeliciteerd!|Buurtbarbecue|Fijne feestdagen|Collecteweek}
    {Maak er een mooie dag van!|Iedereen is welkom, opgeven bij <first>.|Een gezond en gelukkig nieuwjaar.|Geef voor onderzoek, uw gift is aftrekbaar.|Ik ben niet lui, ik sta op de spaarstand.}
