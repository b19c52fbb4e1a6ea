# Harder cases on both sides.
pools:
  business: Si tiene dudas, llámeme o escríbame a <freemail>.|Indique su nombre completo y ocupación en la ficha de inscripción.|Tras la reunión del mes pasado iniciamos el proceso de selección.|Firmaremos el acuerdo de confidencialidad en cuanto lo reciba.|El servicio de prevención evaluará el riesgo de cada puesto.
  help: Llame gratis al <phone> o contacte con su gestor.|Averías y atención 24 horas en el <phone>.
  cb_charged: Si no tenemos noticias suyas, el pago de $amount quedará aprobado.|Al no recibir su baja, hoy le cobramos $amount.
  cb_call: ¿No reconoce este cargo? Solo tiene 24 horas para anularlo. Marque ya el <phone>.|No responda a este correo. La cancelación solo se tramita por teléfono con un técnico en el <phone>.
  af_safe: Tengo todos los documentos legales para respaldar su reclamación.|Si nadie lo reclama, el Estado confiscará el dinero.|Encontré su contacto después de mucho rezar.
spam:
  callback/support@mail: |
    # {Su equipo ha sido bloqueado|Alerta: troyano detectado}
    Están robando sus contraseñas y datos bancarios. No apague el ordenador y llame de inmediato al soporte técnico: <phone>
  phish/transfer@bank: |
    # {Comprobante de transferencia SPEI|Pago recibido}
    Le hemos abonado <sum>. El comprobante está protegido: descárguelo e ingrese la clave de su correo para verlo.
    > Ver comprobante
  prize/claim: |
    # {Último intento de entrega de tu premio|Bono del gobierno disponible}
    = Beneficiario;$email ~ = Regalo;<reward> ~ = Estado;Sin reclamar
    Confirma tu dirección ahora o se lo daremos a otro participante.
    > Confirmar
  advance_fee/job: |
    # {Trabajo a tiempo parcial desde casa|Has sido seleccionado para el puesto}
    Gana <round> al día dando "me gusta" a vídeos o recibiendo pagos en tu cuenta. Sin experiencia ni entrevista. Escribe por WhatsApp al <phone>.
  qr/bank@bank: |
    <ph_head>
    <ph_why> <scan> para reactivar su tarjeta. <ph_threat>
    @ <link>
ham:
  billing/debit@telecom: |
    # {Recibo devuelto|Cambio de tarifa|Confirmación de baja}
    <hello>
    {Su banco ha devuelto el recibo de <price>. Lo presentaremos de nuevo el <date>, o puede pagarlo en cualquier oficina.|Su cuota sube <fee> al mes. Puede resolver el contrato sin penalización.|Su línea quedará desactivada el <date>, como nos pidió. Recuerde devolver el dispositivo.} <help>
    <bye>
    <foot>
  security/it_notice@company: |
    Estimados compañeros:
    {Este fin de semana migraremos los buzones al nuevo servidor. Su clave no cambia.|El <date> activaremos el doble factor. Descargue la guía de la intranet.|El certificado de la red caduca pronto y lo renovaremos nosotros. Inicie sesión como siempre.} Informática, extensión <nnn>
  official/certificate: |
    # {Certificado de empadronamiento|Informe de vida laboral|Certificado de antecedentes penales|Constancia de situación fiscal}
    Se hace constar que $name, con documento <ref>, {figura inscrito en <address>|carece de antecedentes|acredita <nnnn> días cotizados}. Y para que surta los efectos oportunos, se expide en <city> el <date>.
  work/terms@firm: |
    # {Condiciones generales|Protección de datos}
    <cancel*3> <terms*3> Las partes se someten a los juzgados de <city>. La garantía cubre los defectos de fabricación durante tres años. Cada operación queda registrada.
