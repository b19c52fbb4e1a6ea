# Italian: more sentences for both sides, one a line.
pools:
  ph_why: |
    Il questionario antiriciclaggio non risulta compilato e l'operatività è stata interrotta.
    Ha pagato due volte la stessa bolletta e il rimborso attende la sua conferma.
    Un accredito in suo favore è bloccato per dati incongruenti.
    La sua casella PEC non è conforme e verrà disattivata.
    Il pagamento del suo abbonamento è stato rifiutato per la terza volta.
  hard_sell: |
    Questo piccolo dispositivo taglia la bolletta del 90%.
    Repliche perfette di orologi e borse firmate.
    Bonus casinò senza deposito e <nnn> giri gratis.
    Patente registrata senza esami in sette giorni.
    Guadagna da casa mettendo like ai video.
  paper_note: |
    La polizza si intende tacitamente rinnovata salvo disdetta.
    Abbiamo ricevuto il reso e disposto il rimborso.
    La raccomandata è in giacenza presso l'ufficio postale per trenta giorni.
    La dichiarazione di successione è stata registrata dal notaio.
    La rata del mutuo è calcolata secondo il piano di ammortamento allegato.
    È convocata l'assemblea condominiale con il seguente ordine del giorno.
    La prenotazione è confermata, si presenti in accettazione con l'impegnativa.
    Le iscrizioni all'anno scolastico si chiudono il <date>.
    I rendimenti passati non sono indicativi di quelli futuri.
    Piazza Affari chiude in rialzo, trainata dai bancari.
    Il contratto di locazione ha durata di quattro anni.
    Il cliente può esercitare il diritto di recesso entro quattordici giorni.
    Il biglietto è nominativo e va esibito al personale di bordo.
    Si rilascia per gli usi consentiti dalla legge.
    Gli uffici resteranno chiusi per ferie ad agosto.
spam:
  goods/hard_sell: |
    # <hard_sell>
    {Solo per oggi!|Ultimi pezzi.|Risultato garantito.}
    {> Clicca qui|<web>}
  phish/sentences@online: |
    <hello>
    <ph_why*2> <ph_do> <ph_threat>
    <ph_button>
  qr/pay_rise@company: |
    # {Adeguamento dello stipendio|Firma richiesta|Autenticazione in scadenza}
    Le risorse umane hanno condiviso un documento riservato. Inquadra il codice con lo smartphone e accedi con la password aziendale entro oggi. Non inoltrarlo.
    @ <link>
ham:
  official/noted@company: |
    Prot. n. <nnnn> del <date> ~ Spett.le <company>
    <paper_note*3>
    <bye>
  work/noted@firm: |
    <paper_note*4>
    ? <foot>
  billing/noted@vendor: |
    <bill_head>
    <rows>
    <paper_note> <terms>
