share: 8
locales: [[es_ES, EUR], [es_ES, EUR], [es_MX, MXN], [es_AR, ARS]]
pools:
  bank: BBVA|Santander|CaixaBank|Sabadell|Bankinter|Banamex|Banorte|Bancolombia|BancoEstado|Mercado Pago
  carrier: Correos|SEUR|MRW|DHL|Estafeta|Correos Express|FedEx
  shop: Amazon|El Corte Inglés|Mercadona|Carrefour|Mercado Libre|Lidl|Zara|Coppel|<company>
  telecom: Movistar|Vodafone|Endesa|Iberdrola|Naturgy|Telcel|CFE|Claro
  tax_office: Agencia Tributaria|SAT|Seguridad Social|DIAN|AFIP|Tesorería General
  police: Policía Nacional|Guardia Civil|Interpol|Europol|Fiscalía General|Policía Federal
  hello: |
    Estimado cliente:|Estimado/a {cliente|usuario|$name}:|Hola{|, <first>}:|Buenos días:|Apreciado {cliente|contribuyente}:|Muy señor mío:
  bye: "{Atentamente,|Un saludo,|Saludos cordiales,|Gracias por su confianza.} ~ {El equipo de $brand|Atención al cliente|<name>}"
  foot: <imprint>|_ Aviso legal · Privacidad · {Darse de baja|Contacto}|_ © <year> $brand. Todos los derechos reservados.|_ Este es un mensaje automático, por favor no responda.|_ Inscrita en el Registro Mercantil de <city>. CIF B<code><nn>
  item: Silla de oficina|Mano de obra|Mantenimiento|Asesoría|Alojamiento web|Transporte|Zapatillas|Material eléctrico|<gadget>
  bill_head: "# {Factura|Confirmación de pedido|Comprobante de pago|Recibo|Gracias por su compra}{| n.º $ref}"
  bill_meta: "{N.º de factura|Pedido|Folio}: $ref ~ Fecha{| de emisión}: <date> ~ ? Cliente: $name, <address>"
  rows: |
    = Concepto;Cantidad;Importe ~ = <item>;<n>;<amount> ~ ? = <item>;1;<price> ~ = Base imponible;<amount> ~ = IVA {21|16} %;<price> ~ = Total;$amount
    = Artículo;<gadget> ~ = Importe;$amount ~ = Forma de pago;{Tarjeta|Domiciliación|<card>}
  plan_rows: = Producto;$brand <plan> ~ = Vigencia;{12|24|36} meses ~ = Total;$amount
  renewed: Su suscripción {se ha renovado|se renovará hoy} automáticamente{| por un año}.|Gracias por elegir $brand. Hemos renovado su plan.
  cb_charged: Se {cargarán|debitarán} $amount {en su cuenta|de su tarjeta} en las próximas 24 horas.|El cargo de $amount está en proceso y pronto aparecerá en su extracto.
  cb_call: |
    {Si usted no {autorizó|realizó|reconoce} esta {compra|operación|transacción}|Para cancelar y recibir un reembolso|Si no ha sido usted}, {llame|comuníquese} {de inmediato|urgentemente|antes de 24 horas} al {departamento de {cancelaciones|fraudes} al |}<phone>{.|. Pasado ese plazo no habrá devolución.}
  ph_head: "# {Acción requerida|Su cuenta ha sido {suspendida|bloqueada|limitada}|Último aviso|Aviso importante|Verifique su identidad}"
  ph_why: |
    Hemos detectado {actividad inusual|un acceso no autorizado} y su cuenta ha sido {bloqueada|suspendida} temporalmente.|A partir del <date> no podrá utilizar su tarjeta si no activa el nuevo sistema de seguridad.|No hemos podido {validar sus datos|procesar su último pago}.|Su {token|clave digital} ha caducado y debe sincronizarse.
  ph_do: |
    {Haga clic en el {siguiente enlace|botón}|Ingrese aquí} para {verificar sus datos|restablecer el acceso|reactivar su cuenta}.|Es necesario que {confirme|actualice} su información {en un plazo de <hours> horas|de inmediato} desde el enlace.
  ph_threat: De lo contrario, su cuenta será {eliminada|cancelada|bloqueada} de forma permanente.|El enlace caduca en <hours> horas.|Evite multas y la suspensión del servicio.|Lamentamos las molestias.
  ph_button: "> {Verificar ahora|Reactivar cuenta|Actualizar datos|Haga clic aquí|Desbloquear}"
  doc_says: "<name> ha compartido un documento {seguro|confidencial} con usted.|Tiene {un mensaje de voz nuevo|un documento pendiente de firma}.|Este archivo está protegido{| y solo puede verse en línea}."
  scan: Escanee el código QR con {su móvil|la cámara de su celular}
  reward: <gadget>|{una freidora de aire|un juego de herramientas|una tarjeta regalo de 500 €|un kit de emergencia}
  af_details: Envíe su nombre completo, dirección, teléfono, ocupación y copia de su documento a <freemail>|Contacte con {nuestro agente|mi abogado}, el Dr. <last>, en <freemail>|Responda cuanto antes a mi correo privado <freemail>
  af_safe: La operación es 100 % libre de riesgo.|Le ruego absoluta confidencialidad.|Usted recibirá el {30|40|50} % por su ayuda.|Que Dios le bendiga.
  help: Para cualquier consulta, llámenos al <phone>{| de lunes a viernes}.|Quedamos a su disposición.|Puede consultar sus facturas en el área de clientes.
  terms: |
    Vencimiento a 30 días. Transferencia a <iban>.|El importe se cargará en su cuenta el <date>.|Este documento es una representación impresa de un CFDI.|Indique el número de factura al pagar.|Puede ejercer sus derechos de acceso, rectificación y supresión escribiendo a <contact>.
  cancel: Puede darse de baja cuando quiera desde Mi cuenta.|Dispone de 14 días naturales para desistir de la compra.|Le avisaremos antes de cada renovación.
  aware: Nunca le pediremos sus claves por correo, SMS o teléfono.|Los estafadores suplantan a bancos y empresas de paquetería.|No pulse enlaces de mensajes inesperados.|La policía no envía citaciones por correo electrónico.|Desconfíe de premios y rentabilidades garantizadas.|Ante la duda, acuda a su oficina.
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
    ? <bye>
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
    # {Su buzón está lleno|Su contraseña caduca hoy|Mensajes retenidos}
    {Tiene <n> correos pendientes de entrega.|Ha superado el límite de almacenamiento fijado por el administrador.} <ph_do> <ph_threat>
    > {Mantener mi contraseña|Liberar mensajes|Validar buzón}
  phish/document@docs: |
    <doc_says>
    ? Inicie sesión con su correo y contraseña para verlo.
    > {Ver documento|Abrir archivo|Descargar PDF}
  phish/invoice_download@telecom: |
    # {Factura vencida|Comprobante fiscal pendiente|Aviso de corte}
    {Tiene un adeudo de <amount>.|Su factura electrónica no se puede mostrar aquí.} Descargue el archivo {y ábralo en un equipo con Windows|comprimido, contraseña <nnnn>}. {<ph_threat>|}
    > Descargar {factura|PDF y XML}
  phish/parcel@carrier: |
    # {Entrega fallida|Su paquete está retenido}
    Su envío $ref {no pudo entregarse por dirección incompleta|tiene tasas de aduana pendientes}. {Abone <fee>|Confirme sus datos} en el enlace antes de <hours> horas{| o será devuelto}.
    > {Programar entrega|Pagar ahora}
  phish/refund@tax_office: |
    # {Reembolso de impuestos|Devolución pendiente|Multa pendiente de pago}
    {Tras el último cálculo, le corresponde una devolución de <amount>.|Tiene una sanción de <price> que se duplicará en 24 horas.} Introduzca los datos de su tarjeta en el formulario.
    <ph_button>
  qr/office@mail: |
    {Su autenticación multifactor caduca hoy.|Su aumento de sueldo está pendiente de firma.|<doc_says>|<ph_why>}
    <scan> {e inicie sesión con su cuenta corporativa|para no perder el acceso}. {<ph_threat>|}
    @ <link>
  prize/survey@shop: |
    # ¡{Felicidades|Enhorabuena|Has sido seleccionado|Has ganado}!
    {Responde a una breve encuesta y llévate gratis|Confirma tus datos para recibir|Eres el afortunado ganador de} <reward>.
    ? {¡Solo quedan <n>!|Solo pagas <fee> de envío.|La oferta termina hoy.}
    > {Reclamar premio|Empezar encuesta}
  crypto/invest@exchange: |
    # {Gana <round> al día desde casa|El secreto que los bancos ocultan|Retira tus bitcoins}
    {Invierte solo 250 € y nuestro robot hará el resto. Ganancias garantizadas, plazas limitadas.|Tu cuenta de minería acumula <sum> y se eliminará en 24 horas.|Introduce tu frase de recuperación para evitar el bloqueo de tu billetera.|Envía $coin a <wallet> y recibe el doble.}
    > {Regístrate|Retirar fondos}
  advance_fee/inheritance: |
    {Querido amigo:|<hello>}
    Sé que esta carta le sorprenderá. Soy {abogado|auditor de un banco} en {Londres|Togo|Dubái}. Mi difunto cliente, con su mismo apellido, dejó <millions> sin herederos. Deseo presentarle como pariente más cercano. <af_safe*3>
    <af_details>
  advance_fee/donation: |
    Soy <name>, {viuda, sin hijos y enferma de cáncer terminal|ganador de la lotería Powerball}. He decidido donarle <millions> {para obras de caridad|porque su correo salió elegido}. <af_safe>
    <af_details>
  advance_fee/lottery: |
    # {Notificación de premio|Fondo de compensación de la ONU|Préstamos entre particulares}
    {Nos complace informarle de que se ha aprobado a su favor el pago de <big> en una tarjeta de cajero.|Ofrecemos hasta <big> al 2 %, sin aval ni buró de crédito.} {Solo debe abonar <amount> de gastos de gestión.|}
    <af_details>
  summons/cyber@police: |
    # {Citación judicial|Orden de detención|Convocatoria}
    Soy <name>, {director general|jefe de la brigada de protección de menores}. Tras una incautación informática por ciberinfiltración, usted es objeto de varios procedimientos por pornografía infantil, pedofilia y exhibicionismo.
    Envíe sus justificaciones por correo en <hours> horas{| a <freemail>}. Pasado el plazo {será detenido|será inscrito como delincuente sexual} y su expediente se enviará a los medios.
  summons/download@police: |
    # {Notificación de demanda|Citación en su contra}
    Se ha abierto un proceso {penal|de embargo} en su contra, radicado <ref>. Descargue aquí el expediente. Clave del archivo: <nnnn>
    > {Ver proceso|Descargar citación}
  extortion/webcam: |
    {He hackeado tu dispositivo.|Tengo malas noticias para ti.} Te grabé con tu cámara mientras visitabas páginas para adultos y copié tus contactos.
    Transfiere <round> en bitcoin a <wallet> en 48 horas o enviaré el vídeo a tu familia y amigos. {No acudas a la policía.|}
  pharmacy/pills: |
    # {Farmacia en línea sin receta|Recupera tu potencia|Pierde <nn> kilos sin dieta}
    ? = <pill>;desde <fee> ~ = <pill>;desde <fee>
    {Envío discreto y pastillas de regalo.|El remedio milagroso que los médicos ocultan.} Pide en <web>
  stock/alert: |
    # ¡La acción $ticker va a dispararse!
    Precio <penny>, objetivo <n>,00 en 5 días. {Se espera una gran noticia.|Nuestra última recomendación subió un <nnn> %.} ¡Compre antes del lunes!
  adult/dating: |
    # {$woman, a <n> km, quiere conocerte|Chicas calientes en <city>|Escorts VIP}
    {Estoy sola esta noche, mira mis fotos privadas.|Encuentros discretos sin compromiso.} Solo mayores de 18.
    {> Ver perfil|WhatsApp <phone>}
  goods/offers: |
    {Réplicas de <luxury> idénticas al original desde <price>.|¡<nnn> giros gratis sin depósito y bono de casino de <round>!|Título universitario sin exámenes.|<software> ya activado por <price>.}
    {<web>|> Lo quiero}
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
    Hemos recibido su {pedido|pago}. {Entrega prevista: <date>.|}
    <rows>
    {<cancel>|<help>}
    ? > Ver pedido
  billing/reminder@company: |
    # {Recordatorio de pago|Requerimiento de pago}
    <hello>
    La factura $ref por <amount> figura como pendiente. Le rogamos que la abone antes del <date>{| para evitar la suspensión del suministro}. Si ya lo ha hecho, ignore este aviso. <help>
    <bye>
    ? <button>
  payment/qr_bill@telecom: |
    <bill_meta>
    Total a pagar <price>. {Consumo del periodo: <nnn> kWh.|} {Escanee el código con la app de su banco.|Pague en cajeros o tiendas con esta referencia.} <terms>
    <payment_code>
  payment/till@shop: |
    # Factura simplificada
    = {Pan|Leche|Café};<fee> ~ = {Menú del día|Gasolina|Detergente};<price> ~ = TOTAL IVA incluido;<price>
    Copia para el cliente. <date> <time>. Gracias por su visita.
  bank/statement@bank: |
    # {Extracto de cuenta|Justificante de transferencia|Estado de cuenta}
    Titular: $name   <iban>
    = Fecha;Concepto;Importe ~ = <date>;Recibo <telecom>;<price> ~ = <date>;{Nómina|Transferencia a <name>};<sum> ~ = Saldo;<sum>
  bank/letter@bank: |
    <hello>
    {Le enviamos su nueva tarjeta. Su PIN no cambia.|El <date> se modifican las comisiones de su cuenta. Si no está de acuerdo, puede cancelarla sin coste.|Su préstamo de <sum> ha sido concedido, TAE <n>,<nn> %.|Su póliza de hogar se renueva el <date> con una prima de <amount>.} <help> {<aware>|}
    <bye>
    ? <foot>
    ? <button>
  security/notice@online: |
    # {Nuevo inicio de sesión|Tu código de verificación|Verificación en dos pasos}
    {Se accedió a tu cuenta el <date> desde <device>. Si fuiste tú, no tienes que hacer nada. Si no, cambia la contraseña en Ajustes.|Tu código es <code>. No lo compartas con nadie.|Escanea el código con tu aplicación de autenticación e introduce los seis dígitos. ~ <otp_code>}
    ? <foot>
    <button>
  screen/dialog@online: |
    {# Iniciar sesión ~ Correo electrónico ~ Contraseña ~ ¿Has olvidado tu contraseña?|# Error ~ {No se puede conectar con el servidor.|Acceso denegado. Consulte al administrador.|La sesión ha caducado.}}
    > {Aceptar|Siguiente|Cancelar}
  parcel/notice@carrier: |
    # {Aviso de llegada|Su envío está en reparto|Etiqueta de devolución}
    N.º de seguimiento <ref>
    {Puede recogerlo durante 15 días en <address> con su DNI.|Se entregará el <date>.|Remitente: <name>. Destinatario: <company>, <address>.}
    ? <ticket_code>
    <button>
  ticket/travel@travel: |
    # {Tarjeta de embarque|Billete|Entrada|Reserva confirmada}
    = Nombre;$name ~ = Salida;<city> <date> <time> ~ = Asiento;<nn> ~ = Localizador;<ticker>
    {Muestre este código QR en el acceso.|Cancelación gratuita hasta el <date> llamando al <phone>.}
    <ticket_code>
  official/court: |
    # {Juzgado de Primera Instancia n.º <n> de <city>|<police>}
    {Cédula de citación. Procedimiento <nnn>/<year>. Deberá comparecer como testigo el <date> a las <time> en la sede de este órgano, provisto de su DNI. De no hacerlo sin justa causa podrá imponérsele una multa.|Atestado <ref>. Comparece $name y denuncia la sustracción de su cartera el <date>. Leída, firma en prueba de conformidad.|Notificación de denuncia por exceso de velocidad. Dispone de 20 días para pagar con reducción del 50 % o formular alegaciones.}
  official/notary: |
    # Notaría de <name>
    <hello>
    Le remitimos el borrador de la escritura de aceptación de herencia de su difunto padre. El caudal asciende a <big>. La firma será el <date> en esta notaría, a la que deben acudir todos los herederos. <help>
  official/tax@tax_office: |
    # {Declaración de la renta <year>|Acuse de recibo|Liquidación provisional}
    = Base liquidable;<sum> ~ = Retenciones;<amount> ~ = Resultado a {devolver|ingresar};<amount>
    Contra este acto cabe recurso de reposición en el plazo de un mes. Código seguro de verificación <token>
  work/papers@company: |
    {# Nómina ~ = Salario base;<sum> ~ = IRPF;<amount> ~ = Seguridad Social;<price> ~ = Líquido a percibir;<sum>|# Currículum ~ <name>, <job> ~ Experiencia laboral, formación, idiomas|# Contrato de arrendamiento ~ Reunidas las partes, acuerdan una renta mensual de <amount> y una fianza de un mes.|# Orden del día ~ Lectura del acta ~ Presupuesto ~ Ruegos y preguntas|<bye> ~ Tel. <phone> ~ Este mensaje es confidencial y se dirige exclusivamente a su destinatario.}
    ? <foot>
  health/prescription: |
    # {Receta médica|Farmacia <last>}
    <medicine> <dose>: un comprimido cada {8|12|24} horas durante <n> días. Paciente: $name. Dr. <last>, colegiado <nnnn>
  market/portfolio@finance: |
    # {Cartera de valores|Informe de mercados}
    = <share>;<nn> títulos;<sum>;<change> ~ = {<share>|<coin>};Cotización;<amount>;<change>
    {El Ibex cierra con ligeras subidas. |}Rentabilidades pasadas no garantizan rentabilidades futuras.
    ? <button>
  awareness/fraud@bank: |
    # {Protéjase del fraude|Cómo reconocer el phishing}
    <aware*2> ~ <aware*3>
    <button>
  newsletter/sale@shop: |
    # {Rebajas|Ofertas de la semana|Sorteo de aniversario}
    {Hasta un <percent> de descuento en artículos seleccionados.|Envío gratis a partir de <price>.|Con tu compra participas en el sorteo de <reward>. Bases ante notario, válido hasta el <date>.|Descubre la nueva colección.}
    > {Comprar ahora|Ver ofertas|Más información}
    ? <foot>
  personal/notice: |
    {# Fiestas de <city> ~ El <date> a las <time>: música, comida y rifa. Entrada libre.|# Colabora ~ Con <price> al mes ayudas a escolarizar a un niño. Tu donativo desgrava.|<first> <time> ~ ¿Vienes a cenar? ~ {Llego en 10 minutos|Ya te hice el Bizum|¡Feliz cumpleaños!}|# Nuestra carta ~ <scan> para ver el menú. ~ @ <link>}
