# Spanish: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    ¿Ha pagado <amount> en <shop>? Si no {reconoce|ha autorizado} este cargo, {llame al número del reverso de su tarjeta|bloquee la tarjeta en la app}. ~ ? Nunca le pediremos sus claves.
  security/brief_new_sign_in@online: |
    {Nuevo inicio de sesión|Actividad de inicio de sesión inusual} en tu cuenta de $brand desde <device>. {Si has sido tú, no tienes que hacer nada.|¿Has sido tú? Puedes ver tus dispositivos en Ajustes.}
  parcel/brief_card@carrier: |
    Aviso de llegada: hoy no hemos podido entregar su paquete. {Puede recogerlo en la oficina con su DNI.|Escanee el código QR para elegir otra fecha sin coste.} Pasados 15 días se devolverá al remitente.
  parcel/brief_duty@carrier: |
    Su envío <code> de <company> tiene <price> de {aranceles e IVA|gastos de aduana}. {Puede pagar en línea o al repartidor.|Adjuntamos el DUA y la factura.}
  official/brief_parking: |
    Ayuntamiento de <city>, boletín de denuncia: vehículo estacionado {sin tique|en zona de carga} el <date>. Importe de la multa: <price>, con reducción del 50% en 20 días. ~ ? Escanee el código QR para pagar o alegar.
  ticket/brief_scan_for: |
    {Escanea el código QR|Escanéame|Escanea con tu móvil} para {ver la carta|descargar la app|inscribirte en la jornada|dejar tu opinión|conectarte al wifi}
  personal/brief_raffle: |
    ¡Enhorabuena! Has ganado {un vale de <price>|una cesta} en la rifa {del colegio|del club}. Puedes recoger tu premio en secretaría.
