# Harder cases on both sides.
pools:
  business: Può chiamarmi o scrivermi a <freemail>.|Mi invii pure i documenti, non c'è urgenza.|Se lei è d'accordo, partiamo subito con il nuovo partner.|Le valutazioni dei rischi saranno consegnate a maggio.|Dobbiamo annullare la riunione e trasferire il corso online.
  help: Assistenza clienti al <phone>, chiamata gratuita.|Per guasti contatta il <phone>, attivo 24 ore su 24.
  cb_charged: In assenza di un tuo riscontro il pagamento di $amount sarà approvato.|Non avendo ricevuto disdetta, oggi preleveremo $amount.
  cb_call: Non riconosci l'acquisto? Hai solo 24 ore per bloccarlo. Componi subito il <phone>.|Non rispondere a questa e-mail. Lo storno avviene solo per telefono con un operatore al <phone>.
  af_safe: Ho tutti i documenti legali a sostegno della sua richiesta.|Se nessuno li reclama, i fondi saranno confiscati dallo Stato.|Ho trovato il suo contatto dopo molte preghiere.
spam:
  callback/support@mail: |
    # {Il computer è stato bloccato|Allarme: rilevato trojan}
    Le tue password e i dati bancari vengono rubati. Non spegnere il PC e chiama immediatamente il supporto tecnico al <phone>.
  phish/overpaid@telecom: |
    <hello>
    L'ultima bolletta è stata pagata due volte. Per ricevere <price> conferma la tua carta dal link. <ph_threat>
    <ph_button>
  phish/invoice_download@tax_office: |
    Sono emerse incoerenze nelle sue liquidazioni periodiche. Scarichi l'archivio, lo apra con la password <nnnn> e abiliti il contenuto.
    > Scarica il documento
  prize/claim: |
    # {Ultimo tentativo di consegna del premio|I tuoi punti scadono oggi}
    = Destinatario;$email ~ = Regalo;<reward> ~ = Stato;Non ritirato
    Conferma ora l'indirizzo o andrà a un altro partecipante.
    > Conferma
  advance_fee/job: |
    # Lavoro part-time da casa
    Guadagna <round> al giorno mettendo like ai video o ricevendo pagamenti sul tuo conto. Nessuna esperienza richiesta. Scrivi su WhatsApp al <phone>.
ham:
  billing/debit@telecom: |
    # {Addebito respinto|Modifica delle condizioni|Conferma di cessazione}
    <hello>
    {la banca ha respinto l'addebito di <price>. Può pagare con il bollettino allegato per evitare la sospensione.|il canone aumenta di <fee> al mese. Può recedere senza penali.|la linea sarà disattivata il <date>, come richiesto. Ricordi di restituire il dispositivo.} <help>
    <bye>
    <foot>
  security/it_notice@company: |
    Cari colleghi,
    {nel fine settimana le caselle passano al nuovo server. La password non cambia e non si perde nulla.|dal <date> attiveremo il secondo fattore. La guida è sulla intranet.|il certificato dei siti interni si rinnova da solo e il collegamento resta protetto.} Ufficio IT, interno <nnn>
  official/certificate: |
    # {Certificato di residenza|Casellario giudiziale|Attestato di frequenza|Autocertificazione}
    Si attesta che $name, nato/a a <city> il <date>, {risiede in <address>|non ha iscrizioni a carico|ha frequentato il corso con profitto}. Si rilascia per gli usi consentiti dalla legge.
  work/terms@firm: |
    # {Condizioni generali di vendita|Informativa privacy}
    <cancel*3> <terms*3> Per ogni controversia è competente il foro di <city>. La garanzia legale copre i difetti di conformità per due anni.
