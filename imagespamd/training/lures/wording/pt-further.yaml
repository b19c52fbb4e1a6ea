# Ordinary sentences, so that everyday words are not seen in spam alone, and further lures.
correspondence: true
pools:
  button: "> {Saiba mais|Área do cliente|Ver detalhes|Conheça agora|Abrir o app|Continuar lendo|Agendar}"
  slogan: Que bom ter você aqui.|Sua retrospectiva do ano chegou.|Simples, rápido e perto de você.|Boas festas!|Já dá para baixar o novo catálogo.|Compre hoje e retire na loja.|Juntos vamos mais longe.
  personal: |
    Já cheguei, te ligo daqui a duas horas.|Gravei um vídeo do casamento para a família.|Me manda o link quando puder.|Desculpa, só vi agora seu último recado.|Meu pai ainda está no hospital, mas está melhor.|Troquei de celular e perdi meus contatos.
    Querido amigo, sua carta foi uma bela surpresa.|Obrigada pelas fotos, foi ótimo.|Parabéns, vocês mereceram ganhar!|Não sei se vai chover hoje.|Quero comprar um computador novo.|Tenho aula amanhã, depois enviarei o arquivo.|Fica com Deus.
  business: |
    Entro em contato a respeito do nosso orçamento.|Segue em anexo a cópia do documento assinado.|Temos o prazer de informar que seu pedido foi aprovado.|Peço que confirme sua presença.|Solicito o cancelamento do contrato e o estorno da taxa.
    Sou o novo gerente da sua conta, meus dados estão abaixo.|Envie as notas para o novo endereço.|O projeto, de <millions>, segue em sigilo até o anúncio.|Nosso advogado vai analisar o processo com urgência.|Pedimos desculpas pelo transtorno.
  service: |
    Tratamos seus dados de acordo com a LGPD.|Respondemos em até 48 horas.|O site estará em manutenção em <date>.|Seu reembolso já foi feito, não é preciso fazer nada.|Conforme solicitado, seu cartão foi bloqueado e outro está a caminho.|Seu cadastro foi atualizado com sucesso.
    O link da aula será enviado na véspera.|Sua fatura mensal está no aplicativo, como sempre.|Clique em Ajuda no menu para ver o guia.|Sua encomenda foi entregue.|O valor será debitado na data de costume.
  prose: |
    A prefeitura aprovou a reforma da escola.|A polícia investiga um roubo no centro, segundo a imprensa.|Há previsão de chuva à tarde.|Deixe a massa descansar por duas horas.|Menores devem estar acompanhados de adultos.|O pintor, falecido em <year>, deixou mais de 300 obras.|Apartamento de três quartos com varanda.|O bitcoin e a ação da empresa caíram na segunda.
  ph_why: Um aparelho desconhecido tentou acessar seu internet banking.|O módulo de segurança do seu computador precisa ser reinstalado.|Há um Pix retido aguardando validação.|Sua assinatura venceu e suas fotos serão apagadas hoje.
  ph_do: Tenha seu cartão em mãos e conclua todas as etapas no link seguro.|Faça login abaixo para cancelar a operação.
spam:
  phish/debt: |
    # {Limpe seu nome hoje|Aviso de protesto|Pedágio em aberto}
    {Seu CPF será negativado em 24 horas.|Acordo com 98% de desconto liberado só hoje.} <ph_do> <ph_threat>
    <ph_button>
  phish/receipt_download: |
    {Segue o comprovante do depósito feito em sua conta.|Sua NF-e foi emitida, mas não pode ser exibida aqui.|Segue o orçamento e as fotos que você pediu.} Clique para baixar e execute o arquivo no computador.
    > {Visualizar|Imprimir comprovante}
  advance_fee/partner: |
    {Olá meu querido,|Saudações,}
    {Sou filha única de um comerciante de ouro assassinado, que me deixou|Trabalho num banco e descobri uma conta inativa com|Sou militar na Síria e guardo duas caixas com} <millions>. Procuro um parceiro estrangeiro de confiança para transferir o fundo. <af_safe*2>
    <af_details>
