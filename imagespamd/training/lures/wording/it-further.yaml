# Ordinary sentences, so that everyday words are not seen in spam alone, and further lures.
correspondence: true
pools:
  button: "> {Scopri di più|Area clienti|Vedi dettagli|Apri l'app|Continua a leggere|Prenota}"
  slogan: Che bello averti qui.|Il tuo anno in breve.|Semplice, veloce, vicino a te.|Buone feste!|È arrivato il nuovo catalogo.|Ordina oggi, ritira gratis in negozio.|Insieme si va più lontano.
  personal: |
    Sono arrivato, ti chiamo tra due ore.|Ecco il video del matrimonio per i parenti.|Mandami il link appena possibile.|Scusa, ho visto solo ora il tuo ultimo messaggio.|Mio padre è ancora in ospedale ma sta meglio.|Ho cambiato telefono e perso i contatti.
    Caro amico, la tua lettera mi ha fatto piacere.|Grazie per le foto, salutami i tuoi.|Congratulazioni, avete vinto meritatamente!|So che stasera piove, vorrei restare a casa.|Domani ti invierò il file.|Ho buone notizie: ho trovato lavoro!
  business: |
    La contatto in merito al nostro preventivo.|In allegato trova copia del documento firmato.|Siamo lieti di comunicarle che la sua richiesta è stata accolta.|Le chiedo di confermare la presenza.|Con questa lettera chiedo la disdetta del contratto e il rimborso della cauzione.
    Sono il suo nuovo referente, può scrivermi a questo indirizzo.|Oggetto: candidatura spontanea.|Il progetto da <millions> resta riservato fino all'annuncio.|Il nostro avvocato esaminerà il fascicolo.|La invitiamo a compilare il modulo e a consegnarlo in segreteria.
  service: |
    Trattiamo i tuoi dati ai sensi del GDPR.|Rispondiamo entro 48 ore.|Il sito sarà in manutenzione il <date>, ci scusiamo per il disagio.|Il rimborso è già stato emesso, non devi fare nulla.|Come da tua richiesta, la carta è stata bloccata e ne riceverai una nuova.|Il tuo profilo è stato aggiornato.
    Riceverai il link del corso il giorno prima.|La bolletta è disponibile nell'app, come sempre.|Clicca su Aiuto nel menu per leggere la guida.|Il tuo pacco è stato consegnato.|La prenotazione è obbligatoria.
  prose: |
    Il consiglio comunale ha approvato i lavori della scuola.|A seguito del furto la polizia ha avviato le indagini, riferiscono diversi media.|Nel pomeriggio sono attese piogge.|Lasciate riposare l'impasto due ore.|I minori devono essere accompagnati da adulti.|Il pittore ha lasciato agli eredi oltre 300 opere.|Trilocale con terrazzo, prezzo trattabile.|Il titolo e il bitcoin hanno perso terreno lunedì.
  ph_why: Un dispositivo sconosciuto si è collegato al tuo conto.|La tua carta è stata disattivata per motivi di sicurezza.|Hai un accredito in sospeso che richiede una verifica.|La tua identità SPID è scaduta.
  ph_do: Tieni a portata di mano la carta e completa tutti i passaggi dal link sicuro.|Effettua l'accesso qui sotto per annullare l'operazione.
spam:
  phish/antivirus@security: |
    # {Il tuo antivirus è scaduto|Rilevati <n> virus|Le tue foto saranno eliminate}!
    Il dispositivo non è più protetto e rischi di perdere tutti i dati. Sconto del <percent> solo oggi.
    > Rinnova subito
  advance_fee/partner: |
    {Ciao carissimo,|Saluti,}
    {Sono l'unica figlia di un mercante d'oro assassinato, che mi ha lasciato|Lavoro in banca e ho scoperto un conto dormiente con|Sono un soldato in Siria e custodisco due casse con} <millions>. Cerco un partner straniero fidato per trasferire il fondo. <af_safe*2>
    <af_details>
  summons/short@police: |
    # Avviso di procedimento penale
    Dal suo indirizzo IP risultano accessi a siti pornografici con minori. Per evitare l'arresto immediato e che la famiglia ne sia informata, risponda entro <hours> ore a <freemail>.
