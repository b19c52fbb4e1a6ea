# Harder cases on both sides.
pools:
  business: Se tem alguma dúvida, ligue ou escreva para <freemail>.|Informe nome, sobrenome e profissão na ficha de inscrição.|Vamos liberar a carga no próximo dia útil.|Responda quando puder, mesmo que seja só para confirmar.|A operação segue em cumprimento ao contrato.
  help: Fale com a nossa central pelo <phone>, ligação gratuita.|Perda ou roubo de cartões, <phone>, 24 horas.
  cb_charged: Sem o seu contato, o pagamento de $amount será aprovado automaticamente.|Como não houve cancelamento, cobraremos $amount hoje.
  cb_call: Não reconhece? Você tem só 24 horas para contestar. Ligue já <phone> e fale com um atendente.|Não responda a este e-mail. O cancelamento é feito apenas por telefone, no <phone>.
  af_safe: Tenho todos os documentos legais para apoiar a sua reivindicação.|Se ninguém reclamar, o governo confiscará o dinheiro.|Encontrei seu contato depois de muitas orações.
spam:
  callback/support@mail: |
    # {Seu computador foi bloqueado|Alerta: cavalo de Troia detectado}
    Suas senhas e dados bancários estão sendo roubados. Não desligue o PC e ligue imediatamente para o suporte técnico: <phone>
  phish/antivirus@security: |
    # {Seu antivírus expirou|<n> vírus encontrados}!
    Seu aparelho está desprotegido e hackers podem roubar seus dados. <percent> de desconto só hoje.
    > Ativar proteção
  prize/claim: |
    # {Última tentativa de entrega do seu prêmio|Indenização liberada no seu CPF}
    = Beneficiário;$email ~ = Prêmio;<reward> ~ = Situação;Não resgatado
    Confirme agora ou ele será repassado a outro participante.
    > Confirmar
  advance_fee/job: |
    # {Trabalho de meio período em casa|Você foi selecionado para a vaga}
    Ganhe <round> por dia curtindo vídeos e avaliando produtos. Sem experiência, pagamento na hora. Chame no WhatsApp <phone>.
  summons/download@police: |
    # {Intimação eletrônica|Processo trabalhista em seu nome}
    Você tem <hours> horas para se manifestar ou seus bens serão penhorados. Baixe o anexo protegido, senha <nnnn>. Não abre em celular.
    > Ver processo
ham:
  billing/debit@telecom: |
    # {Débito não efetuado|Reajuste anual|Confirmação de cancelamento|Declaração de quitação}
    <hello>
    {O débito automático de <price> foi recusado pelo banco. A conta pode ser paga em lotéricas ou no aplicativo.|Seu plano terá reajuste de <fee>, conforme o contrato.|Sua linha será desativada em <date>, como solicitado.|Declaramos que as faturas do ano passado estão quitadas.} <help>
    <bye>
    <foot>
  security/it_notice@company: |
    Prezados colegas,
    {Neste fim de semana as caixas de e-mail mudam de servidor. Login e senha continuam iguais.|Em <date> ativaremos o segundo fator. O passo a passo está na intranet.|O certificado da rede expira em breve e será renovado por nós, sem bloqueio de acesso.} TI, ramal <nnn>
  official/certificate: |
    # {Certidão negativa de débitos|Atestado médico|Certidão de antecedentes|Declaração de matrícula}
    Certifica-se que $name, CPF <nnn>.<nnn>.<nnn>-<nn>, {não possui pendências nesta data|necessita de <n> dias de repouso|está regularmente matriculado}. Emitida em <city>, <date>. Código de controle <token>
  work/terms@firm: |
    # {Termos e condições|Política de trocas}
    <cancel*3> <terms*2> Fica eleito o foro de <city>. A garantia cobre defeitos de fabricação por doze meses, mediante apresentação da nota fiscal.
