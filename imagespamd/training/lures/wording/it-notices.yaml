# Italian: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    Hai pagato <amount> presso <shop>? Se non {riconosci|hai autorizzato} questa operazione, {chiama il numero sul retro della carta|blocca la carta dall'app}. ~ ? Non ti chiederemo mai i tuoi codici.
  security/brief_new_sign_in@online: |
    {Nuovo accesso|Attività di accesso insolita} al tuo account $brand da <device>. {Se eri tu, non devi fare nulla.|Eri tu? Trovi i tuoi dispositivi nelle impostazioni.}
  parcel/brief_card@carrier: |
    Avviso di giacenza: oggi non è stato possibile consegnare il pacco. {Puoi ritirarlo in ufficio con un documento.|Inquadra il QR code per scegliere gratis un'altra data.} Dopo 10 giorni tornerà al mittente.
  parcel/brief_duty@carrier: |
    Sulla spedizione <code> di <company> sono dovuti <price> di {dazi e IVA|oneri doganali}. {Puoi pagare online o al corriere.|La bolletta doganale è allegata.}
  official/brief_parking: |
    Comune di <city>, preavviso di accertamento: veicolo in sosta {vietata|senza ticket} il <date>. Sanzione di <price>, ridotta del 30% entro 5 giorni. ~ ? Inquadra il QR code per pagare con pagoPA.
  ticket/brief_scan_for: |
    {Inquadra il QR code|Scansionami|Inquadra con il telefono} per {vedere il menù|scaricare l'app|iscriverti all'evento|lasciare una recensione|collegarti al Wi-Fi}
  personal/brief_raffle: |
    Complimenti! Hai vinto {un buono da <price>|un cesto} alla lotteria {della scuola|del circolo}. Ritira il premio in segreteria.
