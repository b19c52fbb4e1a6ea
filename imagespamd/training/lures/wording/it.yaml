share: 7
locales: [[it_IT, EUR]]
pools:
  bank: Intesa Sanpaolo|UniCredit|Poste Italiane|BPER|Banco BPM|Nexi|Fineco|BNL|Postepay
  carrier: Poste Italiane|BRT|SDA|GLS|DHL|InPost
  shop: Amazon|Esselunga|Conad|Coop|Unieuro|MediaWorld|Decathlon|Lidl|<company>
  telecom: TIM|Vodafone|WindTre|Enel|Iliad|Fastweb|Eni Plenitude
  mail: Aruba|Libero Mail|Virgilio|Outlook|Microsoft 365|Webmail|Register.it
  tax_office: Agenzia delle Entrate|INPS|Ministero della Salute|pagoPA
  police: Polizia di Stato|Polizia Postale|Arma dei Carabinieri|Guardia di Finanza|Europol|Interpol
  hello: Gentile {cliente|utente|$name},|Ciao <first>,|Buongiorno,|Egregio Sig. <last>,|Caro cliente,|Spett.le <company>,
  bye: "{Cordiali saluti,|Distinti saluti,|Grazie,} ~ {Il team $brand|Servizio Clienti|<name>}"
  foot: <imprint>|_ Note legali · Privacy · {Disiscriviti|Contatti}|_ © <year> $brand. Tutti i diritti riservati.|_ Messaggio generato automaticamente, si prega di non rispondere.|_ P. IVA <code><nnnn><d> · Cap. soc. <big> i.v.
  item: Sedia da ufficio|Manodopera|Manutenzione caldaia|Consulenza|Hosting|Trasporto|Scarpe|Cancelleria|<gadget>
  bill_head: "# {Fattura|Conferma d'ordine|Ricevuta di pagamento|Grazie per il tuo acquisto}{| n. $ref}"
  bill_meta: "{Documento n.|Ordine n.} $ref del <date> ~ ? Codice cliente <code> ~ ? $name, <address>"
  rows: |
    = Descrizione;Q.tà;Importo ~ = <item>;<n>;<amount> ~ ? = <item>;1;<price> ~ = Imponibile;<amount> ~ = IVA 22%;<price> ~ = Totale;$amount
    = Articolo;<gadget> ~ = Importo;$amount ~ = Pagamento;{Carta di credito|Addebito diretto|<card>}
  plan_rows: = Prodotto;$brand <plan> ~ = Durata;{12|24|36} mesi ~ = Totale;$amount
  renewed: Il tuo abbonamento {è stato|sarà} rinnovato automaticamente{| per un anno| oggi}.|Grazie per aver scelto $brand. Il piano è stato rinnovato.
  cb_charged: L'importo di $amount sarà addebitato sul tuo conto entro 24 ore.|È stata richiesta un'autorizzazione di pagamento di $amount.
  cb_call: |
    {Se non hai {autorizzato|effettuato} questa {operazione|transazione}|Per annullare e ottenere il rimborso|Se non sei stato tu}, {chiama|contatta} {subito|immediatamente|entro 24 ore} {l'ufficio {antifrode|storni} al|il numero} <phone>{.|. Dopo non sarà possibile alcun rimborso.}
  ph_head: "# {Azione richiesta|Il tuo account è stato {sospeso|bloccato|limitato}|Ultimo avviso|Comunicazione urgente|Verifica i tuoi dati}"
  ph_why: |
    Abbiamo rilevato {un accesso anomalo|attività sospette} e l'utenza è stata temporaneamente sospesa.|Dal <date> non potrai più usare la carta se non attivi il nuovo sistema di sicurezza web.|Non è stato possibile {verificare i tuoi dati|elaborare l'ultimo pagamento}.|Il tuo profilo non è conforme alla normativa PSD2.
  ph_do: |
    {Clicca sul {link|pulsante} qui sotto|Accedi dal seguente link} per {confermare la tua identità|riattivare il conto|aggiornare i dati}.|Ti invitiamo a compilare il modulo {entro <hours> ore|immediatamente} cliccando qui.
  ph_threat: In caso contrario l'account sarà {chiuso|eliminato|bloccato} definitivamente.|Il link scade tra <hours> ore.|La procedura è obbligatoria.|Ci scusiamo per il disagio.
  ph_button: "> {Verifica ora|Riattiva l'account|Aggiorna i dati|Clicca qui|Sblocca}"
  doc_says: "<name> ha condiviso con te un documento {protetto|riservato}.|Hai ricevuto {un messaggio vocale|un documento da firmare|un file crittografato}.|Questo file è protetto{| e può essere visualizzato solo online}."
  scan: "{Scansiona|Inquadra} il codice QR con lo smartphone"
  reward: <gadget>|{una friggitrice ad aria|un set di attrezzi|un buono da 500 €|un kit di emergenza per auto}
  af_details: Invii nome completo, indirizzo, telefono, professione e copia del documento a <freemail>|Contatti {il nostro agente|il mio avvocato}, Dott. <last>, a <freemail>|Mi risponda con urgenza all'indirizzo privato <freemail>
  af_safe: L'operazione è priva di rischi al 100%.|Le chiedo la massima riservatezza.|A lei spetterà il {30|40|50}% della somma.|Che Dio la benedica.
  help: Per informazioni chiama il numero verde <phone>{| dal lunedì al venerdì}.|Restiamo a disposizione per chiarimenti.|Trovi le fatture nell'area clienti.
  terms: |
    Bonifico a 30 giorni fine mese, IBAN <iban>.|Copia di cortesia: l'originale è stato trasmesso al Sistema di Interscambio.|Imposta di bollo assolta in modo virtuale.|L'importo sarà addebitato il <date>.|Operazione in regime forfettario.
  cancel: Puoi disdire in qualsiasi momento dal tuo account.|Hai 14 giorni per esercitare il diritto di recesso.|Ti avviseremo prima di ogni rinnovo.
  aware: Non chiediamo mai password o codici via e-mail, SMS o telefono.|I truffatori si fingono operatori della banca.|Non cliccare sui link di messaggi inattesi.|Le forze dell'ordine non inviano convocazioni via e-mail.|Diffida di premi e guadagni garantiti.|Nel dubbio rivolgiti alla tua filiale.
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
    # {La casella è piena|La password scade oggi|Messaggi in sospeso|Dominio in scadenza}
    {<n> messaggi non sono stati recapitati.|Il rinnovo non è andato a buon fine e tutte le caselle saranno disattivate.} <ph_do> <ph_threat>
    > {Mantieni la password|Recupera i messaggi|Rinnova con un clic}
  phish/document@docs: |
    <doc_says>
    ? Accedi con e-mail e password per aprirlo.
    > {Visualizza documento|Apri il file|Scarica PDF}
  phish/parcel@carrier: |
    # {Consegna non riuscita|Il tuo pacco è in giacenza}
    La spedizione $ref {è ferma per indirizzo incompleto|è bloccata in dogana}. {Paga <fee>|Conferma i dati} dal link entro <hours> ore{| o tornerà al mittente}.
    > {Sblocca la spedizione|Riprogramma}
  phish/refund@tax_office: |
    # {Rimborso disponibile|Tessera sanitaria in scadenza|Multa non pagata}
    {Hai diritto a un rimborso di <amount> che non siamo riusciti ad accreditare.|Risulta un importo di <price> che raddoppierà entro 24 ore.} Inserisci i dati della carta e una foto del documento nel modulo.
    <ph_button>
  qr/office@mail: |
    {L'autenticazione a più fattori scade oggi.|Il tuo aumento di stipendio attende la firma.|<doc_says>|<ph_why>}
    <scan> {e accedi con l'account aziendale|per non perdere l'accesso}. {<ph_threat>|}
    @ <link>
  prize/survey@shop: |
    # {Congratulazioni|Sei stato selezionato|Hai vinto}!
    {Rispondi a un breve sondaggio e ricevi gratis|Conferma i tuoi dati per ricevere|Sei il fortunato vincitore di} <reward>.
    ? {Solo <n> pezzi rimasti!|Paghi solo <fee> di spedizione.|L'offerta scade oggi.}
    > {Richiedi il premio|Inizia il sondaggio}
  crypto/invest@exchange: |
    # {Guadagna <round> al giorno|Il segreto che le banche nascondono|Preleva i tuoi bitcoin}
    {Bastano 250 € e il nostro sistema automatico lavora per te. Profitti garantiti, posti limitati.|Il tuo conto di mining contiene <sum> e sarà eliminato tra 24 ore.|Inserisci la frase di recupero per evitare il blocco del portafoglio.|Invia $coin a <wallet> e ricevi il doppio.}
    > {Registrati|Preleva ora}
  advance_fee/inheritance: |
    {Caro amico,|<hello>}
    So che questa lettera la sorprenderà. Sono {avvocato|direttore di banca} a {Londra|Lomé|Madrid}. Un mio cliente defunto, con il suo stesso cognome, ha lasciato <millions> senza eredi. Vorrei presentarla come parente più prossimo. <af_safe*3>
    <af_details>
  advance_fee/donation: |
    {Sono vedova, malata terminale di cancro, e ho deciso di donarle|Il suo indirizzo e-mail ha vinto alla lotteria internazionale|L'ONU ha approvato a suo favore un risarcimento di|Offro prestiti tra privati al 2%, anche a protestati, fino a} <big>. {Dovrà versare solo <amount> di spese di pratica.|<af_safe>}
    <af_details>
  summons/cyber@police: |
    # {Convocazione giudiziaria|Citazione in tribunale|Mandato d'arresto}
    Sono <name>, {capo della Polizia|comandante della brigata protezione minori}. A seguito di un sequestro informatico per infiltrazione, lei è oggetto di diversi procedimenti per pedopornografia, pedofilia, esibizionismo e cyberpornografia.
    Invii le sue giustificazioni via e-mail entro <hours> ore{| a <freemail>}. Trascorso il termine {sarà arrestato|sarà iscritto nel registro dei criminali sessuali} e il fascicolo sarà trasmesso ai media.
  extortion/webcam: |
    {Ho violato il tuo dispositivo.|Ho brutte notizie per te.} Ti ho filmato con la webcam mentre visitavi siti per adulti e ho copiato i tuoi contatti.
    Versa <round> in bitcoin a <wallet> entro 48 ore o invierò il video a parenti e colleghi. {Inutile andare alla polizia.|}
  pharmacy/pills: |
    # {Farmacia online senza ricetta|Ritrova la tua virilità|Perdi <nn> chili senza dieta}
    ? = <pill>;da <fee> ~ = <pill>;da <fee>
    {Pacco anonimo e pillole in omaggio.|Il rimedio miracoloso che i medici nascondono.} Ordina su <web>
  stock/alert: |
    # Il titolo $ticker sta per esplodere!
    Prezzo <penny>, obiettivo <n>,00 in 5 giorni. {Grande notizia in arrivo.|L'ultimo consiglio ha reso il <nnn>%.} Compra prima di lunedì!
  adult/dating: |
    # {$woman, a <n> km, vuole conoscerti|Incontri piccanti a <city>}
    {Stasera sono sola, guarda le mie foto private.|Donne sposate cercano avventure senza impegno.} Gratis e discreto, solo maggiorenni.
    > {Vedi profilo|Chatta ora}
  goods/offers: |
    {Repliche <luxury> identiche all'originale da <price>.|<nnn> giri gratis senza deposito e bonus casinò di <round>!|Laurea o patente senza esami.|<software> già attivato a <price>.}
    {<web>|> Approfitta}
ham:
  billing/invoice@firm: |
    <bill_head>
    <bill_meta>
    <rows>
    <terms*3>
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
    Abbiamo ricevuto il tuo {ordine|pagamento}. {Consegna prevista il <date>.|}
    <rows>
    {<cancel>|<help>}
    ? > Vedi ordine
  billing/reminder@company: |
    # {Sollecito di pagamento|Costituzione in mora}
    <hello>
    da un controllo contabile la fattura $ref di <amount> risulta insoluta. La preghiamo di provvedere entro il <date>{|, altrimenti dovremo adire le vie legali}. Se ha già pagato, non tenga conto della presente. <help>
    <bye>
    ? <button>
  payment/qr_bill@telecom: |
    # {Avviso di pagamento|La tua bolletta}
    Importo <price> entro il <date>. Codice avviso <nnnn> <nnnn> <nnnn>
    {Inquadra il codice con l'app della tua banca, oppure paga in tabaccheria o all'ufficio postale.|Consumo <nnn> kWh. I pagamenti precedenti risultano regolari.}
    <payment_code>
  payment/till@shop: |
    # Documento commerciale di vendita
    = {Pane|Latte|Caffè};<fee> ~ = {Pizza|Gasolio|Detersivo};<price> ~ = TOTALE COMPLESSIVO;<price>
    Pagamento elettronico <date> <time>. Arrivederci e grazie.
  bank/statement@bank: |
    # {Estratto conto|Contabile di bonifico|Lista movimenti}
    Intestato a $name   <iban>
    = Data;Causale;Importo ~ = <date>;Addebito <telecom>;<price> ~ = <date>;Stipendio;<sum> ~ = Saldo finale;<sum>
  bank/letter@bank: |
    <hello>
    {le inviamo la nuova carta. Il PIN resta invariato.|le comunichiamo una proposta di modifica unilaterale del contratto dal <date>. Può recedere senza spese.|il mutuo di <big> è stato deliberato, TAEG <n>,<nn>%.|la sua polizza auto scade il <date>, il premio di rinnovo è <amount>.} <help> {<aware>|}
    <bye>
    ? <foot>
    ? <button>
  security/notice@online: |
    # {Nuovo accesso|Il tuo codice di verifica|Verifica in due passaggi}
    {Accesso effettuato il <date> da <device>. Se eri tu, non devi fare nulla. Altrimenti cambia la password nelle impostazioni.|Il codice è <code>. Non condividerlo con nessuno.|Inquadra il codice con l'app di autenticazione e inserisci le sei cifre. ~ <otp_code>}
    ? <foot>
    <button>
  screen/dialog@online: |
    {# Accedi ~ Nome utente ~ Password ~ Password dimenticata? ~ ? Entra con SPID|# Errore ~ {Impossibile connettersi al server.|Accesso negato. Contattare l'amministratore.|Sessione scaduta.}}
    > {OK|Avanti|Annulla}
  parcel/notice@carrier: |
    # {Avviso di giacenza|Spedizione in consegna|Etichetta di reso}
    Codice <ref>
    {Può ritirare l'invio entro 30 giorni in <address> con un documento.|La consegna è prevista il <date>.|Mittente: <name>, <address>.}
    ? <ticket_code>
    <button>
  ticket/travel@travel: |
    # {Carta d'imbarco|Biglietto|Prenotazione confermata}
    = Nome;$name ~ = Partenza;<city> <date> <time> ~ = Posto;<nn> ~ = PNR;<ticker>
    {Mostra il codice QR al personale.|Cancellazione gratuita fino al <date> chiamando il <phone>.}
    <ticket_code>
  official/court: |
    # {Tribunale di <city>|<police>|Studio notarile <last>}
    {R.G. <nnnn>/<year>. La S.V. è citata a comparire come testimone all'udienza del <date>, ore <time>, aula <n>. In caso di assenza ingiustificata potrà essere condannata a una sanzione pecuniaria.|Verbale di denuncia. Il <date> $name dichiara il furto del portafoglio. Letto, confermato e sottoscritto.|Trasmettiamo la bozza della dichiarazione di successione di suo padre, con un asse ereditario di <big>. Gli eredi sono attesi in studio il <date>.|Verbale di violazione del Codice della strada. Pagando entro 5 giorni la sanzione è ridotta del 30%. È ammesso ricorso al Prefetto.}
  official/tax@tax_office: |
    # {Prospetto di liquidazione|Modello F24|Certificazione unica} <year>
    = Reddito imponibile;<sum> ~ = Ritenute;<amount> ~ = Importo a {credito|debito};<amount>
    Il rimborso sarà erogato in busta paga dal sostituto d'imposta. Protocollo <ref>
  work/papers@company: |
    {# Busta paga ~ = Retribuzione lorda;<sum> ~ = IRPEF;<amount> ~ = Contributi;<price> ~ = Netto;<sum>|# Curriculum vitae ~ <name> ~ Esperienze lavorative, istruzione, lingue. Autorizzo il trattamento dei dati personali.|# Contratto di locazione ~ Le parti convengono un canone mensile di <amount>.|# Ordine del giorno ~ Approvazione del bilancio ~ Varie ed eventuali|<bye> ~ Tel. <phone> ~ Le informazioni in questo messaggio sono riservate al destinatario.}
    ? <foot>
  health/prescription: |
    # {Promemoria ricetta|Farmacia <last>}
    <medicine> <dose>: una compressa {al giorno|ogni 12 ore}. Assistito: $name. Ticket <fee>. Dott. <last>
  market/portfolio@finance: |
    # {Dossier titoli|Commento ai mercati}
    = <share>;<nn>;<sum>;<change> ~ = {<share>|<coin>};Quotazione;<amount>;<change>
    {Piazza Affari chiude in lieve rialzo. |}I rendimenti passati non sono indicativi di quelli futuri.
    ? <button>
  awareness/fraud@bank: |
    # {Attenzione alle truffe|Come riconoscere il phishing}
    <aware*2> ~ <aware*3>
    <button>
  newsletter/sale@shop: |
    # {Saldi|Le offerte della settimana|Grande concorso}
    {Fino al <percent> di sconto su articoli selezionati.|Spedizione gratuita da <price>.|Con la carta fedeltà puoi vincere <reward>. Regolamento in negozio, valido fino al <date>.|Scopri la nuova collezione.}
    > {Acquista ora|Sfoglia il volantino|Scopri di più}
    ? <foot>
  personal/notice: |
    {# Sagra di <city> ~ Il <date> dalle <time>: musica, stand e lotteria. Ingresso libero.|# Dona ora ~ Con <price> sostieni la ricerca. Le donazioni sono detraibili.|<first> <time> ~ Vieni a cena? ~ {Arrivo tra 10 minuti|Ti ho fatto il bonifico|Tanti auguri!}|# Il nostro menù ~ <scan> per ordinare. ~ @ <link>}
