# Spanish: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    Si tiene dudas, mi celular y mi WhatsApp son los mismos de siempre.
    Hoy cerramos a las dos y después del puente abrimos con normalidad.
    Usted puede descargar el formulario o recogerlo en la oficina más cercana.
    Los niños están invitados al taller infantil y pueden traer un regalo.
    El técnico enviará el presupuesto aprobado en las próximas semanas.
    Tengo el ordenador en el taller, mientras tanto quiero usar otro.
    El objeto de estos procedimientos es mejorar el sistema de calidad.
    Debe confirmar su nombre y apellido para recibir el diploma.
    No habrá clase: la excursión queda suspendida en caso de lluvia.
    El dinero de la rifa irá al fondo de la biblioteca. El ganador se anunció ayer.
    Busco piso con patio privado, entrada de inmediato.
    A continuación se detallan los puntos pendientes y las unidades que quedan.
    La cámara de comercio ofrece una encuesta a cada participante.
    El agente de aduana pudo verificar la carga, sin embargo faltan las tasas.
    Me gusta leer las noticias y unas páginas antes de dormir.
    El museo está abierto de forma permanente. Evite venir en auto.
    Recursos Humanos le ha dado el bono de transporte que le corresponde.
  plain_screen: |
    Hoy <time>. Descargar PDF. Descargar XML. Actualizar.
    Introduzca el importe. Transferir. Programar. Anular.
    Activar cámara. Desbloquear con huella.
    Se ha detectado un dispositivo nuevo. Finalizar.
    Buzón de entrada. Elemento seleccionado. Soporte técnico.
    Ingrese su sucursal. Firma electrónica. Acción completada.
    Mis fondos. Mis puntos. Pago autorizado.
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
