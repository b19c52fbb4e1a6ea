# Spanish: lures as they arrive in attachments, and the genuine papers nearest to them.
pools:
  only_windows: |
    Para una mejor visualización, abra en un ordenador (Windows).|Clave de acceso al archivo: <nnnn>.|El documento no se puede abrir desde el celular.|Descomprima y ejecute el archivo adjunto.|Este enlace caduca en 24 horas.|CONTRASEÑA DEL DOCUMENTO: <year>
spam:
  phish/fiscal_receipt@company: |
    # {Comprobante Fiscal Digital (CFDI)|Factura electrónica pendiente|Su factura está vencida|Recibo CFE disponible}
    {Estimado contribuyente, se ha generado un comprobante a su nombre por <sum>.|Le hacemos llegar su factura en formato PDF y XML, misma que presenta adeudo.|Buen día, anexo el pago realizado, favor de confirmar de recibido.} {Descárguelo a continuación.|Evite recargos y el corte del servicio.} <only_windows*2>
    > {Descargar PDF y XML|Ver factura|Descargar archivo adjunto (<nnn> kb)}
  phish/tax_mailbox@tax_office: |
    # {Aviso de notificación electrónica|Buzón Tributario: último aviso|Embargo de cuentas bancarias|Reembolso de impuestos aprobado}
    {Hemos detectado anomalías graves en su situación fiscal y sus sellos digitales serán cancelados.|Se ordenó el embargo preventivo de sus productos por mora en sus obligaciones.|Tras el último cálculo le corresponde una devolución de $amount. Indique la tarjeta en la que desea recibirla.} {Dispone de 48 horas.|Consulte el expediente en el enlace para evitar multas.} ~ ? <only_windows>
    > {Acceder a la notificación|Solicitar reembolso|Ver detalle de la deuda}
  phish/traffic_fine: |
    # {DGT: multa no pagada|Notificación de fotomulta|Comparendo electrónico|Peaje TAG impago}
    {Se ha identificado en nuestro sistema una multa de tráfico no pagada dirigida a usted o a su vehículo.|Su placa fue captada por exceso de velocidad.} {El importe se duplicará en 24 horas y perderá puntos.|Su licencia será suspendida si no paga hoy.} ~ ? <only_windows>
    > {Ver evidencia fotográfica|Pagar multa|Acceso a Sede}
  summons/lawsuit: |
    # {Citación judicial|Notificación de demanda en su contra|Juzgado <nn> Penal del Circuito|Boleta de citación Fiscalía|Burofax online}
    {Por medio de la presente se le notifica que cursa un proceso en su contra, radicado <ref>.|Este es el segundo y último llamado a rendir indagatoria.|Se admitió demanda laboral y acción de tutela contra usted.} {De no presentarse se librará orden de captura.|Su asistencia es obligatoria.} Descargue el auto con la fecha y el lugar. <only_windows*2>
    > {DESCARGAR CITACIÓN|Ver demanda|Consultar proceso aquí}
  summons/infiltration@police: |
    # {Convocatoria judicial|Orden de arresto}
    Soy <name>, {director general|jefa de la brigada de protección de menores}. Me pongo en contacto con usted poco después de una incautación informática de ciberinfiltración para informarle de que es objeto de varios procedimientos: pornografía infantil, pedofilia, exhibicionismo, ciberpornografía.
    Se le ruega hacerse oír por correo escribiendo sus justificaciones en un plazo estricto de 72 horas. {Pasado este plazo será detenido e inscrito como delincuente sexual.|Su expediente se enviará a los medios para que su familia vea lo que hace.} <freemail>
  phish/dynamic_key@bank: |
    # {Su cuenta ha sido inhabilitada|Sincronice su token|Clave dinámica suspendida|Transferencia retenida}
    {A partir del <date> no podrá utilizar su tarjeta si no activa el nuevo sistema de seguridad.|Un dispositivo no autorizado se ha conectado a su banca en línea.|Tiene un SPEI por <sum> que no pudo ser abonado.|Sus puntos están por vencer, canjéelos por efectivo.} Ingrese su usuario, NIP y el código que recibirá por SMS. De lo contrario deberá acudir a sucursal y pagar una penalización.
    > {Reactivar ahora|Liberar transferencia|Validar mis datos}
  phish/held_parcel@carrier: |
    # {Su paquete está retenido|Entrega fallida|Tiene (1) envío pendiente}
    {Falta el número de la calle y no pudimos entregarlo.|No se han pagado las tasas de aduana (<fee>).} Confirme el pago en las próximas 12 horas o será devuelto al remitente.
    > {Programar entrega|Recibir mi paquete}
  phish/blurred_quote@docs: |
    {Documento protegido. Inicie sesión con su correo para verlo.|Favor de cotizar los productos de la orden de compra en el enlace seguro.|No se pudo cargar la vista previa. Actualice Adobe Reader.|Adjunto soporte de la consignación, haga clic en la imagen para ampliarlo.|Tiene un mensaje de voz sin escuchar.} ~ ? <only_windows>
    > {VER DOCUMENTO|Abrir orden de compra|Descargar comprobante}
  phish/lapsed@stream: |
    # {Tu suscripción ha caducado|Cuenta en pausa|Tus fotos se eliminarán hoy|Buzón lleno}
    {No pudimos cobrar tu último pago.|Has superado el límite de almacenamiento y tus mensajes están bloqueados.|Bloqueamos tu cuenta y tus pedidos porque los datos no coinciden con los del emisor.} {Actualiza tu tarjeta en 24 horas o lo perderás todo.|Por fidelidad puedes ampliar 90 días gratis validando tu tarjeta.}
    <ph_button>
  qr/pay_rise@company: |
    # {Ajuste salarial|Bono anual|Firma pendiente|Su autenticación vence hoy}
    Recursos Humanos compartió un archivo confidencial con $email. Escanee el código con la cámara del móvil e introduzca su contraseña antes de finalizar el día. No lo reenvíe.
    @ <link>
  callback/unknown_charge@vendor: |
    # {Cargo autorizado|Renovación completada}
    Se cargarán $amount a su cuenta por {su plan de protección de 3 años|la compra de Bitcoin|un <gadget>}. Si usted no reconoce esta operación comuníquese de inmediato con el área de cancelaciones al <phone>. Después de 24 horas no habrá reembolso.
  advance_fee/beloved: |
    {Querido amigo|Amado en el Señor|Atención beneficiario},
    {Soy abogado de un difunto que lleva su mismo apellido y dejó <millions> sin herederos.|Padezco una enfermedad incurable y deseo donar mi fortuna a una persona temerosa de Dios.|Su correo resultó ganador de <big> en nuestro sorteo de direcciones.|Ofrezco préstamos entre particulares al 2%, sin aval, aun con ASNEF o buró.|Gane <round> diarios dando me gusta a videos desde casa.} {Solo deberá cubrir los gastos de trámite.|<af_safe>}
    <af_details>
  prize/chosen@shop: |
    # {¡Enhorabuena!|¡Has sido seleccionado!|¡Felicidades, eres el ganador de hoy!}
    {Contesta una breve encuesta y llévate|Tenemos reservado para ti} {<reward>|una freidora de aire|un juego de herramientas|una baliza de emergencia}. Solo pagas el envío. ¡Quedan <n> unidades!
    > {Reclamar premio|Lo quiero}
  crypto/live_slip: |
    # {El Banco de España demanda a un presentador|Invierte en Pemex y vive de las ganancias|Saldo de minería: <sum>}
    {Olvidó que el micrófono seguía abierto y reveló la plataforma que convierte 250 € en miles cada semana.|Ingresos garantizados con inteligencia artificial, sin experiencia.|Retire sus bitcoins antes de que eliminemos su cuenta inactiva.}
    > {Registrarme|Retirar fondos}
  pharmacy/home_remedy: |
    # {Los médicos no lo pueden creer|Baja 15 kilos sin dieta|Potencia a cualquier edad}
    {Este remedio casero limpia las arterias y acaba con la hipertensión.|Quema grasa mientras duermes, sin efecto rebote.|<pill> sin receta, erecciones firmes, envío discreto.|Adiós a la prostatitis y al dolor de articulaciones en 7 días.} Solo hoy 50% de descuento, pago contra entrega.
    > Pedir ahora
  extortion/pending_payment: |
    {Tienes una deuda pendiente.|Hola, pervertido.} Hace meses infecté tus dispositivos con un troyano y te grabé masturbándote. Con un clic puedo enviar el vídeo a tus familiares y compañeros. Transfiere <round> en bitcoin a mi monedero en 48 horas y lo borraré: <wallet>
    No intentes responder ni acudir a la policía.
  adult/nearby: |
    # {$woman está a <n> km y quiere verte|Chicas calientes en <city>}
    {Maduras y casadas buscan encuentros sin compromiso.|Te envié mis fotos íntimas, ¿te atreves?|Acompañantes VIP, salidas a hotel las 24 horas.}
    > Ver fotos
ham:
  billing/stamped_invoice@company: |
    # {Factura|Complemento de pago|Recibo de nómina} CFDI 4.0
    RFC emisor <ticker><code> ~ Receptor <company> ~ Folio fiscal <token> ~ Uso: G03 Gastos en general ~ Régimen: General de Ley Personas Morales
    = Clave;Unidad;Descripción;Importe ~ = <nnnn><nnnn>;{H87|E48};<item>;<amount> ~ = IVA trasladado 16%;<price> ~ = Total;$amount
    Método de pago {PUE, una sola exhibición|PPD, parcialidades o diferido}. Sello digital del SAT <token><token>. Cadena original del complemento de certificación.
    _ Este documento es una representación impresa de un CFDI.
  billing/light@telecom: |
    # {Factura de electricidad|Aviso recibo|Tu factura de fibra y móvil}
    Periodo del <date> al <date> ~ Titular $name
    = Potencia contratada;<price> ~ = Energía consumida <nnn> kWh;<price> ~ = Alquiler de equipos;<fee> ~ = Total;$amount
    {El importe se cargará en su cuenta domiciliada.|Lectura real del contador.|Fecha límite de pago <date>.} Averías 24 horas: <phone>. Puede reclamar ante la junta arbitral de consumo.
  billing/quotation@company: |
    # {Presupuesto|Cotización|Albarán|Orden de compra|Recordatorio de pago} <nnnn>
    {En atención a su amable solicitud, presentamos nuestra propuesta.|Según nuestros registros sigue pendiente la factura indicada. Si ya la abonó, ignore este aviso.}
    <rows>
    {Vigencia de 15 días. Precios más IVA. Anticipo del 50% y saldo contra entrega.|Recibí conforme, firma y sello.|Inscrita en el Registro Mercantil de <city>, tomo <nnn>, folio <nn>.}
  bank/transfer_slip@bank: |
    # {Justificante de transferencia|Comprobante de operación|Bizum enviado|¡Listo, transferiste!}
    = Ordenante;<name> ~ = Beneficiario;<name> ~ = Importe;$amount ~ = Concepto;{Alquiler|Colegiatura|Cena|Factura <nnn>} ~ = {Clave de rastreo|Referencia};<ref>
    {Operación realizada correctamente.|Comisión 0,00. Fecha valor <date>.} {Compartir Volver al inicio|Conserve este comprobante para cualquier aclaración.}
  screen/error_box@online: |
    {Iniciar sesión|Verificación en dos pasos|Error|Almacenamiento}
    {El usuario o la contraseña no son correctos.|Introduce el código de 6 dígitos de tu aplicación.|No se puede abrir el archivo porque está dañado.|Tu sesión ha caducado por inactividad.|No se ha encontrado ningún certificado digital válido.|<nn> GB de 128 GB en uso.}
    {Aceptar Cancelar|¿Has olvidado tu contraseña?|Reintentar}
  official/tax_status@tax_office: |
    # {Constancia de situación fiscal|Modelo 303 Autoliquidación|Acuse de recibo|Informe de vida laboral}
    $name ~ <address>
    {Estatus en el padrón: activo. Actividades económicas y obligaciones.|Base imponible <sum>, cuota deducible <amount>, resultado a {ingresar|devolver}.|Su declaración fue presentada el <date>.|Ha figurado en alta un total de <nnnn> días.}
    _ La autenticidad puede comprobarse con el código seguro de verificación <token>.
  official/decree: |
    # {Juzgado de Primera Instancia nº <n> de <city>|Cédula de citación|Diligencia de ordenación}
    Procedimiento <ref>. Demandante <name>, procurador <name>.
    {Se señala la vista para el <date> a las <time>, a la que acudirá con los medios de prueba de que intente valerse.|FALLO: estimo parcialmente la demanda, sin imposición de costas.|Por presentado el escrito, únase a los autos y dese traslado.} Cabe recurso de reposición en cinco días. Lo acuerdo y firmo, doy fe.
  official/traffic_notice: |
    # Notificación de denuncia
    = Matrícula;<nnnn> <ticker> ~ = Lugar;<address> ~ = Precepto;Art. <nn> RGC ~ = Importe;<amount>
    Hecho denunciado: {estacionar en zona de carga y descarga|circular a <nn> km/h, captado por cinemómetro}. Dispone de 20 días naturales para pagar con reducción del 50%, identificar al conductor o formular alegaciones.
  health/leaflet: |
    # {Prospecto: información para el paciente|Receta médica|Informe de alta}
    <medicine> <dose> comprimidos recubiertos. {Tomar uno cada 12 horas con alimentos.|Puede producir efectos adversos, aunque no todas las personas los sufran. Consulte a su farmacéutico.|Paciente con hipertensión, evolución favorable. Control en atención primaria.}
  work/contract@company: |
    # {Contrato de arrendamiento|Currículum vitae|Acta de la junta|Circular interna|Nota de prensa}
    {REUNIDOS de una parte <name> y de otra <name>, mayores de edad, acuerdan las siguientes cláusulas. La fianza será de una mensualidad.|Experiencia laboral: <job>. Formación académica, idiomas, disponibilidad inmediata.|Se aprueban las cuentas y una derrama para el ascensor. Ruegos y preguntas.|El beneficio neto creció un <n>% y el consejo propondrá un dividendo.} <business>
  newsletter/sales@shop: |
    # {Segundas rebajas|El Buen Fin|Días sin IVA|Hot Sale|Vuelta al cole}
    {Hasta <percent> de descuento en moda y hogar|12 meses sin intereses con tarjetas participantes|Segunda unidad a mitad de precio|Envío gratis desde <price>}
    > {Comprar ahora|Ver ofertas|Descúbrelo}
    ? _ Válido hasta el <date> o hasta agotar existencias. Aplican restricciones.
  personal/fiesta: |
    # {¡Feliz cumpleaños!|Buenos días|Fiestas patronales|Nos casamos|Campaña solidaria}
    {Que Dios te bendiga y cumplas muchos más.|Verbena, paella popular y sorteo de una cesta. Entrada libre.|Confirma tu asistencia antes del <date>.|Con tu donativo el banco de alimentos llega a más familias. Hazte socio.|Yo esperando que sea viernes desde el lunes.|Participación de lotería de Navidad, número <nnn><nn>.}
