# Portuguese: more sentences for both sides, one a line.
pools:
  ph_why: |
    Sua chave Pix será excluída por falta de validação cadastral.
    Sua conta gov.br apresenta irregularidade e foi bloqueada preventivamente.
    Sua prova de vida não foi realizada e o benefício será cortado.
    Seu título de eleitor será cancelado por multa não quitada.
    O seu identificador Via Verde foi desativado por falta de pagamento.
    Tem um reembolso pendente que não conseguimos processar.
    O comprador já pagou, falta você quitar a taxa para liberar a venda.
  ph_threat: |
    Este é o último aviso antes das medidas judiciais.
    O não atendimento acarretará bloqueio definitivo e multa.
    Após o prazo o valor será devolvido aos cofres públicos.
  hard_sell: |
    Limpe seu nome e aumente seu score em 7 dias, sem pagar as dívidas.
    Ganhe dinheiro no automático com este aplicativo secreto.
    Ex-funcionário da lotérica revela como acertar a Lotofácil.
    Réplicas de relógios e tênis primeira linha, direto da fábrica.
    Plano de saúde até 50% mais barato, sem carência, cote já.
    Mais de 5 mil cursos por apenas R$ 29,90, acesso vitalício.
    Descubra com quem seu parceiro conversa no WhatsApp.
    Leilão de veículos apreendidos com lances a partir de R$ 500.
    Amarração amorosa, trago seu amor em três dias.
  paper_note: |
    Declaramos a quitação anual dos débitos, nos termos da Lei 12.007.
    Sua apólice foi renovada e a franquia permanece a mesma.
    O estorno aparecerá em até duas faturas.
    Seu pedido foi faturado e entregue à transportadora.
    Ficam os condôminos convocados para a assembleia geral ordinária.
    A matrícula para o próximo semestre deve ser feita na secretaria.
    O saldo do FGTS pode ser consultado no aplicativo.
    O inventário foi concluído e a partilha homologada entre os herdeiros.
    Sua consulta está agendada, chegue com 15 minutos de antecedência.
    A troca pode ser feita em 30 dias, com etiqueta e cupom fiscal.
    Rentabilidade passada não é garantia de resultados futuros.
    O Ibovespa fechou em alta e o Copom manteve a Selic.
    A companhia comunica aos acionistas o pagamento de juros sobre capital próprio.
    Todas as partes assinaram, e o log de assinaturas consta na última página.
    O pregão eletrônico tem por objeto a aquisição de material de escritório.
    Certificamos a participação no curso, com carga horária de <nn> horas.
    O embarque encerra 20 minutos antes da partida.
    Junto enviamos a nota de liquidação do IRS.
    O financiamento segue a tabela SAC, com <nnn> parcelas.
    Não haverá expediente na sexta-feira devido ao feriado.
spam:
  goods/hard_sell: |
    # <hard_sell>
    {Últimas vagas!|Só até meia-noite.|Método 100% garantido.}
    {> Clique aqui e saiba mais|> Quero agora|WhatsApp <phone>}
  phish/sentences@finance: |
    <hello>
    <ph_why*2> <ph_do> <ph_threat*2>
    <ph_button>
  adult/nearby: |
    # {$woman está a <n> km de você|Casadas carentes em <city>}
    {Oi amor, liberei minhas fotos sem censura só pra você.|Sexo casual sem compromisso, cadastro grátis.|Acompanhantes de luxo com local, sigilo total.}
    > Ver agora
  crypto/tenfold: |
    # {Tabela do Pix|Lucro diário garantido|Seu saldo de mineração: <sum>}
    {Mande 100 e receba 1.000 em dez minutos.|Nosso robô opera por você e rende 3% ao dia.|Saque seus bitcoins antes que a conta seja apagada.} Os bancos não querem que você saiba.
    > Começar a lucrar
ham:
  official/noted@company: |
    <city>, <date> ~ Ofício nº <nnn>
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
  screen/error_box@online: |
    {Usuário ou senha inválidos.|Digite o código de 6 dígitos enviado por SMS.|Ops, algo deu errado. Tente novamente mais tarde.|Rejeição: duplicidade de NF-e.|Certificado digital não encontrado.|Sua sessão expirou.}
    {Entrar Esqueci minha senha|OK Cancelar|Voltar ao início}
