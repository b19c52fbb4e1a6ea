# Ordinary sentences, so that everyday words are not seen in spam alone, and further lures.
correspondence: true
pools:
  button: "> {Más información|Área de clientes|Ver detalles|Descúbrelo|Abrir la app|Seguir leyendo|Pedir cita}"
  slogan: Te damos la bienvenida.|Tu resumen del año ya está aquí.|Fácil, rápido y cerca de ti.|¡Felices fiestas!|Ya puedes descargar el nuevo catálogo.|Compre hoy y recoja en tienda.|Juntos llegamos más lejos.
  personal: |
    Ya he llegado, te llamo en dos horas.|Aquí va el vídeo de la boda para la familia y los amigos.|Pásame el enlace cuando puedas.|Perdona, no vi tu último mensaje.|Mi padre sigue en el hospital, pero está mejor.|Soy <first>, este es mi número nuevo del trabajo, guárdalo en tus contactos.
    Querido amigo, me alegró mucho tu carta.|Gracias por tus fotos, lo pasamos genial.|¡Enhorabuena, habéis ganado con razón!|Solo sé que va a llover esta noche.|Hemos decidido vender el coche.|Mañana te enviaré el archivo.
  business: |
    Me pongo en contacto con usted en relación con nuestro presupuesto.|Le adjunto copia del documento firmado en PDF.|Nos complace informarle de que su solicitud ha sido aprobada.|Le ruego que confirme su asistencia.|Deseo dar de baja mi contrato y solicitar el reembolso de la fianza.
    Soy su nuevo gestor en el departamento de compras.|Envíe las facturas a nuestra nueva dirección.|El proyecto, de <millions>, es confidencial hasta su anuncio.|Nuestro abogado revisará el expediente.|Lamentamos las molestias causadas por las obras.
  service: |
    Tratamos sus datos conforme al RGPD.|Respondemos en un plazo de 48 horas.|La web estará en mantenimiento el <date>.|Su reembolso ya se ha emitido, no es necesario que haga nada.|Tal como solicitó, hemos bloqueado su tarjeta y pronto recibirá otra.|Su dirección se ha actualizado correctamente.
    Recibirá el enlace del seminario el día anterior.|Su factura mensual está disponible en la aplicación, como siempre.|Haga clic en Ayuda en el menú para ver la guía.|Su paquete ha sido entregado.|El cargo aparecerá en su próximo extracto.
  prose: |
    El ayuntamiento aprobó la reforma del colegio.|La policía investiga un robo en el centro, según varios medios.|Se esperan lluvias por la tarde.|Deje reposar la masa dos horas.|Los menores deben ir acompañados de adultos.|El pintor dejó más de 300 obras y ganó el premio nacional.|Piso de tres habitaciones con terraza.|El precio del bitcoin bajó el lunes.
  ph_why: Un dispositivo desconocido intentó entrar en su banca en línea.|Su tarjeta fue desactivada por motivos de seguridad.|Tiene una transferencia retenida que requiere validación.|Su suscripción ha caducado y sus fotos se borrarán hoy.
  ph_do: Tenga a mano su tarjeta y complete todos los pasos en el enlace seguro.|Inicie sesión a continuación para anular la operación.
spam:
  phish/antivirus@security: |
    # ¡{Tu antivirus ha caducado|<n> virus detectados}!
    Tu dispositivo está desprotegido y los hackers pueden robar tus datos. <percent> de descuento solo hoy.
    > Activar protección
  phish/points@finance: |
    Tus <nnnn> puntos vencen hoy. Canjéalos por dinero ingresando los datos de tu tarjeta. <ph_threat>
    > Canjear ahora
  advance_fee/partner: |
    {Hola querido:|Saludos del día:}
    {Soy la única hija de un comerciante de oro asesinado, que me dejó|Trabajo en un banco y he descubierto una cuenta inactiva con|Soy militar en Siria y guardo dos cajas con} <millions>. Busco un socio extranjero de confianza para transferir el fondo. <af_safe*2>
    <af_details>
