# Spanish: more sentences for both sides, one a line.
pools:
  ph_why: |
    Su tarjeta sanitaria ha caducado y debe solicitar la nueva.
    Pagó su factura dos veces por un error nuestro y el reintegro está a la espera.
    Ha sido reportado en las centrales de riesgo por una obligación vencida.
    Tiene un bono del gobierno aprobado que aún no ha cobrado.
    Por la nueva normativa es obligatorio volver a registrar su teléfono.
    Su reserva será anulada porque no se pudo comprobar su tarjeta.
  ph_threat: |
    Este es el último aviso antes del cobro jurídico.
    Si hace caso omiso, su usuario será dado de baja definitivamente.
    Sus fondos quedarán congelados hasta nuevo aviso.
  hard_sell: |
    Las eléctricas odian este aparato que reduce tu recibo un 90%.
    Réplicas exactas de relojes y bolsos de lujo.
    Bono de casino sin depósito y <nnn> giros gratis.
    Título universitario o licencia de conducir sin exámenes.
    Bases de datos con millones de correos para envíos masivos.
    Amarres de amor garantizados, recupera a tu pareja en 24 horas.
    Todos los canales y el fútbol sin cuotas.
    Borramos tu historial de buró de crédito.
  paper_note: |
    Su póliza se renovará al vencimiento con las mismas coberturas.
    Hemos tramitado su baja y no se emitirán más recibos.
    El reembolso se abonará en el mismo medio de pago.
    Su envío puede recogerse en la oficina durante quince días.
    La escritura de aceptación de herencia se firmará en esta notaría.
    La cuota de su hipoteca se revisa conforme al euríbor.
    Se convoca a los propietarios a junta general ordinaria.
    Su cita ha quedado confirmada, acuda con su documento de identidad.
    El plazo de matrícula y de solicitud de becas termina el <date>.
    El vehículo ha superado la inspección técnica con defectos leves.
    Rentabilidades pasadas no garantizan rentabilidades futuras.
    El Ibex cerró al alza impulsado por la banca.
    El pago para no generar intereses figura en su estado de cuenta.
    El aguinaldo se depositará junto con la segunda quincena.
    El documento ha sido firmado por todos los intervinientes.
    Se otorga el presente diploma por haber concluido el curso.
    Puede ejercer sus derechos de acceso, rectificación y supresión.
    La puerta de embarque cierra 20 minutos antes de la salida.
    Se extiende la presente a petición del interesado.
spam:
  goods/hard_sell: |
    # <hard_sell>
    {¡Solo por hoy!|Resultados 100% garantizados.|Últimos cupos.}
    {> Haz clic aquí|WhatsApp <phone>|<web>}
  phish/sentences@finance: |
    <hello>
    <ph_why*2> <ph_do> <ph_threat*2>
    <ph_button>
ham:
  official/noted@company: |
    <city>, a <date> ~ Asunto: expediente <ref>
    <hello>
    <paper_note*3>
    <bye>
  work/noted@firm: |
    <paper_note*4>
    ? <foot>
  billing/noted@vendor: |
    <bill_head>
    <rows>
    <paper_note> <terms>
