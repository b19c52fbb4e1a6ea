# Italian: lures as they arrive in attachments, and the genuine papers nearest to them.
spam:
  summons/infiltration@police: |
    # {Convocazione giudiziaria|Mandato di comparizione|Citazione in tribunale}
    Sono <name>, {Capo della Polizia|Comandante generale, responsabile della brigata per la protezione dei minori}. La contatto poco dopo un sequestro informatico di cyber-infiltrazione per informarla che è oggetto di diversi procedimenti legali in vigore: pedopornografia, pedofilia, esibizionismo, cyberpornografia, traffico sessuale.
    Siete pregati di farvi sentire via e-mail scrivendo le vostre giustificazioni entro un termine rigoroso di 72 ore. {Trascorso tale termine emetteremo un mandato d'arresto e sarete registrato come molestatore sessuale.|Il fascicolo sarà trasmesso ai media, dove la vostra famiglia vedrà cosa fate davanti al computer.} {Ora siete avvisati.|} <freemail>
  phish/health_refund: |
    # {Hai diritto a un rimborso|Tessera sanitaria in scadenza|Rinnova il tuo SPID|INPS: erogazione non riuscita}
    {Da una verifica risulta un pagamento in eccesso di $amount.|Non abbiamo potuto effettuare il bonifico perché i suoi dati non sono aggiornati.|La tua identità digitale sarà sospesa.} {Compili il modulo con gli estremi della carta.|Carica fronte e retro del documento, le ultime buste paga e un selfie.} La richiesta scade tra <hours> ore.
    > {Richiedi il rimborso|Aggiorna i dati}
  phish/unpaid_toll: |
    # {pagoPA: sanzione non pagata|Pedaggio non saldato|Ultimo sollecito}
    Risulta a suo carico {una multa per eccesso di velocità di <amount>|un pedaggio di <fee>}. Se non paga entro oggi l'importo sarà raddoppiato e verranno decurtati punti dalla patente.
    > Paga ora
  phish/web_security@bank: |
    Gentile cliente,
    {la sua utenza è stata limitata per mancato adeguamento alla normativa PSD2.|un dispositivo anomalo risulta collegato da Lugano.|non potrà più utilizzare la carta se non attiva il nuovo sistema di sicurezza web.} {La invitiamo a convalidare le credenziali e il numero di cellulare, un operatore la ricontatterà.|L'operazione è obbligatoria e va completata entro 24 ore, pena il blocco definitivo.}
    > {Sblocca l'utenza|Attiva adesso}
  phish/domain_renewal@mail: |
    # {Il tuo dominio è in scadenza|Casella piena|Le tue foto saranno eliminate|Abbonamento sospeso}
    {Il rinnovo automatico è fallito nonostante i nostri solleciti.|<nn> messaggi in arrivo sono bloccati sul server.} Senza un intervento immediato tutti i servizi e i dati verranno cancellati per sempre.
    > {Rinnova con un clic|Mantieni la password|Recupera i messaggi}
  phish/blurred_order@docs: |
    {Documento protetto. Accedi con la tua email per visualizzarlo.|Si prega di quotare il miglior prezzo per l'ordine nel link.|In allegato copia del bonifico, clicca per ingrandire.|Sono emerse incoerenze nelle liquidazioni IVA. Scarichi l'archivio, password <nnnn>.|Anteprima non disponibile, aggiorna Adobe Reader.}
    > {VISUALIZZA DOCUMENTO|Scarica fattura|Apri}
  phish/held_parcel@carrier: |
    # {Il tuo pacco è in giacenza|Consegna sospesa}
    {L'indirizzo è incompleto.|La spedizione è trattenuta nel nostro centro di smistamento.} Versa <fee> entro 48 ore per svincolarla, altrimenti tornerà al mittente.
    > Riprogramma la consegna
  callback/payment_request@finance: |
    È stata richiesta un'autorizzazione di pagamento di <sum> {verso l'estero|per l'acquisto di criptovalute}. Se non sei stato tu chiama subito l'ufficio antifrode al <phone> per bloccarla. Non rispondere a questo messaggio.
  prize/chosen@shop: |
    # {Congratulazioni!|Sei stato selezionato!|I tuoi punti scadono oggi}
    Rispondi a un breve sondaggio e ricevi {<reward>|un kit di emergenza per auto|un set di attrezzi|una friggitrice ad aria}. Paghi solo la spedizione. Affrettati, ne restano <n>!
    > Riscatta il premio
  advance_fee/dear_one: |
    {Carissimo|Buongiorno amico mio},
    {sono una vedova malata di cancro e vorrei donare <millions> a una persona onesta.|sono il legale di un defunto che porta il suo stesso cognome.|offro prestiti tra privati al 2%, seri e veloci, anche a protestati e cattivi pagatori.|il suo indirizzo è stato estratto e ha vinto <big>.} <af_safe>
    <af_details>
  crypto/live_slip: |
    # {La Banca d'Italia fa causa al conduttore|Investi 250 € in Eni e ottieni una rendita}
    Lo scandalo è scoppiato in diretta, quando ha svelato la piattaforma che fa guadagnare <round> al giorno in automatico. Migliaia di italiani hanno già lasciato il lavoro.
    > Registrati gratis
  pharmacy/remedy: |
    # {I medici sono senza parole|Meno 12 kg in un mese}
    {Questo rimedio naturale scioglie il grasso addominale mentre dormi.|Addio a prostatite e dolori articolari.|<pill> senza ricetta, pacco anonimo, erezioni durature.} Solo oggi 4 confezioni al prezzo di una, paghi alla consegna.
    > Ordina ora
  extortion/bad_news: |
    Purtroppo ho una brutta notizia. Ho installato un trojan sui tuoi dispositivi e ti ho filmato mentre ti masturbavi. Mi basta un clic per mandare il video ad amici e parenti. Versa <round> in bitcoin entro 48 ore e sparirò: <wallet>
ham:
  billing/courtesy_copy@company: |
    # {Fattura elettronica, copia di cortesia|Preventivo|Documento di trasporto|Parcella}
    Cedente/prestatore $brand P.IVA <code><nnn><nn> ~ Cessionario/committente <company> ~ Codice destinatario <ticker><nnn>
    <rows>
    {Documento privo di valenza fiscale, l'originale è stato trasmesso al Sistema di Interscambio.|Operazione in regime forfettario, bollo assolto in modo virtuale.|Causale vendita, porto franco, colli <n>.|Pagamento Ri.Ba. 60 giorni fine mese.}
  billing/light@telecom: |
    # {Bolletta luce e gas|Il tuo conto telefonico|Sollecito di pagamento}
    = Spesa per la materia energia;<price> ~ = Trasporto e gestione del contatore;<price> ~ = Oneri di sistema;<fee> ~ = Totale da pagare;$amount
    {Le bollette precedenti risultano pagate.|Se ha già provveduto consideri nullo il presente avviso.|Addebito diretto alla scadenza, salvo buon fine.} Segnalazione guasti, numero verde <phone>.
  payment/public_notice: |
    # {Avviso di pagamento pagoPA|Modello F24|Verbale di accertamento}
    Ente creditore Comune di <city> ~ Oggetto: {TARI|mensa scolastica|bollo auto|sosta vietata, art. 158 C.d.S.} ~ $amount entro il <date>
    {Puoi pagare in banca, in ricevitoria, dal tabaccaio o con l'app IO, in unica soluzione o a rate.|È ammesso ricorso al Prefetto entro 60 giorni o al Giudice di Pace entro 30.} Codice avviso <nnnn> <nnnn> <nnnn>
    <ticket_code>
  bank/transfer_slip@bank: |
    # {Contabile di bonifico|Operazione eseguita|Lista movimenti}
    = Ordinante;<name> ~ = Beneficiario;<company> ~ = Causale;{Affitto|Saldo fattura <nnn>|Quota associativa} ~ = Importo;$amount ~ = TRN;<code><code>
    {Revocabile entro le 17:30.|Saldo contabile e disponibile <sum>.|Commissioni <fee>.}
  official/hearing: |
    # {Tribunale ordinario di <city>|Verbale di denuncia|Dichiarazione sostitutiva}
    {Il Giudice, letto il ricorso, fissa l'udienza del <date> e manda alla cancelleria per le comunicazioni.|Avanti al sottoscritto ufficiale di polizia giudiziaria è presente $name, che denuncia lo smarrimento della patente.|Il sottoscritto, consapevole delle sanzioni penali per dichiarazioni mendaci, dichiara di essere residente a <city>.} Letto, confermato e sottoscritto.
  health/leaflet: |
    # {Foglio illustrativo|Promemoria per l'assistito|Referto}
    <medicine> <dose> compresse rivestite. {Una al giorno dopo i pasti.|Può causare effetti indesiderati, sebbene non tutte le persone li manifestino.|Tessera sanitaria <ref>, esenzione, ticket <fee>.} Si rivolga al medico o al farmacista.
  work/pay_slip@company: |
    # {Cedolino|Certificazione Unica|Curriculum vitae|Verbale di assemblea}
    $name, <job>
    {Retribuzione lorda, contributi INPS, ritenute IRPEF, TFR maturato, ferie residue. Netto in busta <sum>.|Esperienza professionale, istruzione e formazione. Autorizzo il trattamento dei dati personali.|L'assemblea approva il bilancio consuntivo all'unanimità.}
  screen/error_box@online: |
    {Credenziali non valide. Riprova.|Inserisci il codice OTP generato dall'app.|Sessione scaduta, effettua nuovamente l'accesso.|Impossibile aprire il file.|Entra con SPID Entra con CIE}
    {Annulla Conferma|Password dimenticata?|Chiudi}
  newsletter/leaflet@shop: |
    # {Sottocosto|Saldi di fine stagione|Solo per i titolari di carta}
    {Sconti fino al <percent>|<gadget> a tasso zero in 20 rate|Spedizione gratuita sopra <price>}
    > {Sfoglia il volantino|Acquista ora}
    ? _ Offerte valide fino al <date> nei punti vendita aderenti, salvo esaurimento scorte.
  personal/feast: |
    # {Buongiornissimo!|Tanti auguri|Sagra paesana|Dona il tuo 5x1000}
    {Caffè? Buona giornata a tutti.|Un abbraccio e cento di questi giorni.|Stand gastronomici, musica dal vivo e lotteria. Ingresso libero.|Una firma non costa nulla e sostiene la ricerca.}
