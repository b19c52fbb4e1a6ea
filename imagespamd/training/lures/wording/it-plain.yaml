# Italian: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    Il parcheggio privato è gratis per chi ordina al ristorante.
    Oggi siamo chiusi, ci trovate qui da domani allo stesso indirizzo.
    Scrivi nome, cognome e professione sul modulo qui sotto.
    Amici e parenti sono pregati di arrivare poco prima.
    Purtroppo il tecnico è bloccato nel traffico e tornerà domani.
    Il termine per le iscrizioni è trascorso, ma basta mandare una mail.
    Cerco lavoro part time, nessuna preferenza di orario.
    Una bella notizia per tutta la famiglia: il corso è al completo.
    Il regolamento aziendale in vigore vale sia per i soci sia per gli ospiti.
    I pacchi vengono consegnati a mano, due volte al giorno.
    Le sue foto verranno esposte mentre l'archivio è in restauro.
    L'obiettivo della procedura è ricevere le vostre risposte al sondaggio.
    La fermata in fondo alla via è sospesa, la quota è già pagata.
    Carissimo, che piacere sentire le tue novità.
    Il capo reparto ricorda di spegnere le luci e usare i dispositivi di protezione.
  plain_screen: |
    Oggi <time>. Rispondi. Inoltra. Scarica. Aggiorna.
    Fai clic sul file condiviso per aprirlo.
    Aggiornamento automatico installato sul computer.
    Sblocca con impronta. Ultimi accessi. Supporto.
    Eliminare definitivamente? Potresti perdere le modifiche.
    Registrati. Ricevi. Compra. Parla con un operatore.
ham:
  personal/plain_words: |
    <plain_words*4>
    ? <name> · <phone> · <freemail>
  work/plain_words@company: |
    <hello>
    <plain_words*3> <plain_words*2>
    <bye>
  newsletter/plain_words@firm: |
    <plain_words*2>
    ? <button>
  personal/notice_board: |
    <plain_words*2>
    <first> <last>, <freemail>
  screen/plain_words@online: |
    <plain_screen*2>
    ? <plain_screen>
  screen/plain_window: |
    <plain_screen> ~ ? <plain_screen>
