share: 8
locales: [[pt_BR, BRL], [pt_BR, BRL], [pt_BR, BRL], [pt_PT, EUR]]
pools:
  bank: Banco do Brasil|Bradesco|Itaú|Caixa|Santander|Nubank|Sicoob|Millennium BCP|Caixa Geral de Depósitos|Mercado Pago
  carrier: Correios|Correios|CTT|Jadlog|DHL|Loggi
  shop: Mercado Livre|Magazine Luiza|Americanas|Casas Bahia|Amazon|Shopee|Continente|O Boticário|Worten|<company>
  telecom: Vivo|Claro|TIM|Enel|EDP|MEO|Cemig
  tax_office: Receita Federal|Autoridade Tributária|Secretaria da Fazenda|Detran|INSS|Portal das Finanças
  police: Polícia Federal|Polícia Civil|Polícia Judiciária|Interpol|Europol|Ministério Público
  hello: Prezado(a) {cliente|$name|contribuinte},|Caro cliente,|Olá{|, <first>}!|Bom dia,|Exmo.(a) Senhor(a),|Estimado cliente,
  bye: "{Atenciosamente,|Cordialmente,|Com os melhores cumprimentos,|Obrigado,} ~ {Equipe $brand|Central de Atendimento|<name>}"
  foot: <imprint>|_ Privacidade · Termos de uso · {Descadastrar|Ajuda}|_ © <year> $brand. Todos os direitos reservados.|_ Mensagem automática, favor não responder.|_ CNPJ <nn>.<nnn>.<nnn>/0001-<nn> · SAC <phone>
  item: Cadeira de escritório|Mão de obra|Manutenção|Consultoria|Hospedagem|Frete|Tênis|Material de limpeza|<gadget>
  bill_head: "# {Fatura|Nota fiscal|Confirmação do pedido|Recibo|Comprovante de pagamento|Obrigado pela sua compra}{| nº $ref}"
  bill_meta: "{Número|Pedido|Documento}: $ref ~ {Data de emissão|Vencimento}: <date> ~ ? Cliente: $name, <address>"
  rows: |
    = Descrição;Qtd.;Valor ~ = <item>;<n>;<amount> ~ ? = <item>;1;<price> ~ = {ICMS|ISS|IVA 23%};<price> ~ = Valor total;$amount
    = Produto;<gadget> ~ = Valor;$amount ~ = Forma de pagamento;{Cartão de crédito|Pix|Débito automático}
  plan_rows: = Plano;$brand <plan> ~ = Vigência;{12|24|36} meses ~ = Total;$amount
  renewed: Sua assinatura {foi|será} renovada automaticamente{| por mais um ano| hoje}.|Obrigado por escolher $brand. Seu plano foi renovado.
  cb_charged: O valor de $amount será debitado da sua conta em até 24 horas.|{Compra|Pix agendado} de $amount {em análise|em processamento}.
  cb_call: |
    {Caso não reconheça esta {compra|transação|cobrança}|Para cancelar e receber o estorno|Se não foi você}, ligue {imediatamente|agora|com urgência} para {a central de {segurança|cancelamento}: |}<phone>{.|. Após esse prazo o valor não será devolvido.}
  ph_head: "# {Ação necessária|Sua conta foi {bloqueada|suspensa}|Último aviso|Comunicado importante|Atualização cadastral obrigatória}"
  ph_why: |
    Identificamos {um acesso suspeito|atividade incomum} e sua conta foi bloqueada preventivamente.|{Seu token|Sua chave de segurança|Seu dispositivo} {expirou|está fora de sincronia}.|Seu cadastro está desatualizado.|Não foi possível processar seu último pagamento.
  ph_do: |
    {Clique no {link|botão} abaixo|Acesse o link} para {confirmar seus dados|regularizar|fazer o recadastramento|desbloquear o acesso}.|Atualize seus dados {em até <hours> horas|ainda hoje} clicando aqui.
  ph_threat: Caso contrário, sua conta será {cancelada|bloqueada} definitivamente.|O não cumprimento acarretará multa de <amount>.|O link expira em <hours> horas.|Evite o bloqueio de cartões e Pix.
  ph_button: "> {Regularizar agora|Atualizar cadastro|Confirmar dados|Clique aqui|Desbloquear}"
  doc_says: "<name> compartilhou um documento {seguro|confidencial} com você.|Você recebeu {uma mensagem de voz|um contrato para assinar|um comprovante protegido}.|Este arquivo está protegido{| e só pode ser visto online}."
  scan: "{Escaneie o QR Code com o celular|Aponte a câmera do celular para o QR Code}"
  reward: <gadget>|{uma air fryer|um kit de ferramentas|um vale-compras de R$ 1.000|um Pix de R$ 500|um kit de perfumes}
  af_details: Envie nome completo, endereço, telefone, profissão e cópia do documento para <freemail>|Contate {nosso agente|meu advogado}, Dr. <last>, em <freemail>|Responda com urgência ao meu e-mail particular <freemail>
  af_safe: A transação é 100% livre de riscos.|Peço sigilo absoluto.|Você ficará com {30|40|50}% pela ajuda.|Que Deus o abençoe.
  help: Em caso de dúvidas, ligue para <phone>{|, de segunda a sexta}.|Ficamos à disposição.|A segunda via está disponível no aplicativo.
  terms: |
    Após o vencimento, multa de 2% e juros de 1% ao mês.|Pagável em qualquer banco até o vencimento.|Documento auxiliar da nota fiscal eletrônica. Chave de acesso <nnnn> <nnnn> <nnnn> <nnnn>.|Processado por programa certificado.|Entidade <nnnn><d>, referência <nnn> <nnn> <nnn>.
  cancel: Você pode cancelar quando quiser em Minha conta.|O prazo de arrependimento é de 7 dias após o recebimento.|Avisaremos antes de cada renovação.
  aware: Nunca pedimos senha ou código por e-mail, SMS ou telefone.|Golpistas se passam pela central do banco.|Não clique em links de mensagens inesperadas.|Confira o beneficiário antes de pagar um boleto ou Pix.|Desconfie de prêmios e de lucro garantido.|Na dúvida, procure sua agência.
spam:
  callback/renewal@security: |
    <bill_head>
    <bill_meta>
    <renewed> <cb_charged>
    <plan_rows>
    <cb_call>
    ? <foot>
  callback/order@finance: |
    <bill_head>
    <hello>
    ? <rows>
    <cb_charged> <cb_call>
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
  phish/points@bank: |
    # {Seus pontos expiram hoje|Resgate seus pontos Livelo|Aumento de limite aprovado|Valores a receber}
    Você tem {<nnn>.<nnn> pontos acumulados|<sum> disponíveis} {prestes a expirar|aguardando resgate}. {Troque por milhas ou receba via Pix.|} Informe agência, conta e senha no link para liberar.
    > Resgatar agora
    ? <foot>
  phish/mailbox@mail: |
    # {Sua caixa de correio está cheia|Sua senha expira hoje|Mensagens retidas}
    {Há <n> e-mails pendentes no servidor.|Você excedeu a cota definida pelo administrador.} <ph_do> <ph_threat>
    > {Manter minha senha|Liberar mensagens|Revalidar}
  phish/document@docs: |
    <doc_says>
    ? {Entre com seu e-mail e senha para visualizar.|Abra somente em um computador Windows.}
    > {Visualizar documento|Baixar arquivo|Abrir PDF|Baixar nota fiscal}
  phish/parcel@carrier: |
    # {Sua encomenda foi taxada|Entrega suspensa|Objeto retido na alfândega}
    Sua encomenda $ref {está retida|não foi entregue por endereço incompleto}. Pague a taxa de {<fee>|<price>} pelo link em <hours> horas{| ou ela será devolvida| ou será leiloada}.
    > {Liberar encomenda|Pagar taxa}
  phish/tax@tax_office: |
    # {CPF irregular|Restituição disponível|Sua CNH será suspensa|Reembolso pendente}
    {Consta uma pendência grave em seu nome.|Você tem <amount> a receber.} <ph_do> <ph_threat>
    <ph_button>
  qr/office@mail: |
    {Sua autenticação multifator expira hoje.|Seu reajuste salarial aguarda assinatura.|<doc_says>|<ph_why>}
    <scan> {e entre com a conta corporativa|para não perder o acesso}. {<ph_threat>|}
    @ <link>
  prize/survey@shop: |
    # {Parabéns|Você foi selecionado|Você ganhou}!
    {Responda a uma pesquisa rápida e ganhe|Confirme seus dados para receber|Você foi sorteado e vai levar} <reward>.
    ? {Restam apenas <n> unidades!|Pague só o frete de <fee>.|Só até hoje.}
    > {Resgatar prêmio|Quero o meu}
  crypto/invest@exchange: |
    # {Ganhe <round> por dia|Renda extra garantida|Saque seus bitcoins}
    {Nosso robô opera por você e rende <n>% ao dia, sem risco. Vagas limitadas.|Sua conta de mineração tem <sum> e será excluída em 24 horas.|Digite sua frase de recuperação para evitar o bloqueio da carteira.|Envie $coin para <wallet> e receba em dobro.}
    > {Começar agora|Sacar}
  advance_fee/inheritance: |
    {Querido amigo,|<hello>}
    Sei que esta mensagem será uma surpresa. Sou {advogado|gerente de um banco} em {Londres|Lomé|Dubai}. Meu falecido cliente, com o mesmo sobrenome que o seu, deixou <millions> sem herdeiros. Quero apresentá-lo como parente mais próximo. <af_safe*3>
    <af_details>
  advance_fee/donation: |
    {Sou viúva, tenho câncer terminal e decidi doar a você|Seu e-mail foi premiado na loteria internacional com|A ONU aprovou em seu favor uma indenização de|Ofereço a negativados empréstimo a 2% de até} <big>. {Basta pagar a taxa de liberação de <amount>.|<af_safe>}
    <af_details>
  summons/cyber@police: |
    # {Intimação|Convocatória judicial|Mandado de prisão}
    {Após uma apreensão informática, você é alvo de processos por pornografia infantil, pedofilia e exibicionismo. Envie suas justificativas por e-mail em <hours> horas, ou será preso e o caso divulgado à imprensa.|Consta um inquérito em seu nome. Clique abaixo para baixar a intimação em seu computador, sob pena de condução coercitiva. ~ > Baixar intimação}
  extortion/webcam: |
    {Invadi o seu dispositivo.|Tenho más notícias.} Gravei você pela câmera em sites adultos e copiei seus contatos.
    Transfira <round> em bitcoin para <wallet> em 48 horas ou enviarei o vídeo à sua família. {Não adianta ir à polícia.|}
  pharmacy/pills: |
    # {Remédios sem receita|Acabe com a impotência|Emagreça <nn> kg sem dieta}
    ? = <pill>;<fee> ~ = <pill>;<fee>
    {Entrega discreta e comprimidos de brinde.|A fórmula secreta que os médicos escondem.} Peça em <web>
  stock/alert: |
    # A ação $ticker vai explodir!
    Cotação <penny>, alvo <n>,00 em 5 dias. {Notícia bombástica a caminho.|Nossa última dica subiu <nnn>%.} Compre antes de segunda!
  adult/dating: |
    # {$woman, a <n> km, quer te conhecer|Acompanhantes de luxo em <city>|Casadas carentes}
    {Estou sozinha hoje, veja minhas fotos privadas.|Encontros sigilosos, sem compromisso.} Só para maiores de 18.
    {> Ver perfil|WhatsApp <phone>}
  goods/offers: |
    {Réplicas <luxury> primeira linha por <price>.|Jogo do tigrinho pagando! <nnn> rodadas grátis, saque na hora via Pix.|Diploma ou CNH sem provas.|IPTV com todos os canais liberados por <price>.}
    {<web>|> Quero agora}
ham:
  billing/invoice@firm: |
    <bill_head>
    <bill_meta>
    <rows>
    <terms*2>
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
    {Recebemos seu pedido.|Pagamento aprovado.} {Previsão de entrega: <date>.|}
    <rows>
    {<cancel>|<help>}
    ? > Acompanhar pedido
  billing/reminder@company: |
    # {Lembrete de vencimento|Aviso de débito}
    <hello>
    Até o momento não identificamos o pagamento da fatura $ref, de <amount>. {O fornecimento poderá ser suspenso a partir de <date>.|} Caso já tenha pago, desconsidere este aviso. <help>
    <bye>
    ? <button>
  payment/boleto@telecom: |
    # {Recibo do pagador|Sua conta do mês|Ficha de compensação}
    = Beneficiário;$brand ~ = Pagador;$name ~ = Nosso número;<ref> ~ = Vencimento;<date> ~ = Valor do documento;<amount>
    {Pague com Pix: leia o QR Code no app do seu banco.|Autenticação mecânica.} <terms>
    <payment_code>
  payment/till@shop: |
    # {Cupom fiscal|Fatura simplificada}
    = {Pão|Leite|Café};<fee> ~ = {Refeição|Gasolina|Arroz 5kg};<price> ~ = TOTAL;<price>
    Via do cliente. <date> <time>. Obrigado, volte sempre.
    ? @ <link>
  bank/statement@bank: |
    {# Extrato ~ = Data;Lançamento;Valor ~ = <date>;Débito <telecom>;<price> ~ = <date>;Salário;<sum> ~ = Saldo;<sum>|# Comprovante de {Pix|transferência} ~ = Valor;<amount> ~ = Destinatário;<name> ~ = Instituição;<bank> ~ = ID da transação;<token>}
    ? Ouvidoria <phone>
  bank/letter@bank: |
    <hello>
    {Seu novo cartão chegou. A senha continua a mesma.|A tabela de tarifas muda em <date>.|Seu financiamento de <sum> foi contratado, com CET de <nn>% ao ano.|Sua apólice de seguro será renovada em <date>, com prêmio de <amount>.|Você acumulou <nnnn> pontos nesta fatura.} <help> {<aware>|}
    <bye>
    ? <foot>
    ? <button>
  security/notice@online: |
    # {Novo acesso|Seu código de verificação|Verificação em duas etapas}
    {Sua conta foi acessada em <date> por <device>. Se foi você, não precisa fazer nada. Se não, altere a senha nas configurações.|Seu código é <code>. Não o compartilhe.|Leia o código com o aplicativo autenticador e digite os seis números. ~ <otp_code>}
    ? <foot>
    <button>
  screen/dialog@online: |
    {# Entrar ~ E-mail ou CPF ~ Senha ~ Esqueci minha senha|# Erro ~ {Não foi possível conectar ao servidor.|Acesso negado. Contate o administrador.|Sua sessão expirou.}}
    > {OK|Avançar|Cancelar}
  parcel/notice@carrier: |
    # {Objeto saiu para entrega|Aviso de chegada|Etiqueta de devolução}
    Código de rastreio <ref>
    {Retire em até 7 dias em <address>, com documento com foto.|Objeto entregue ao destinatário em <date>.|Remetente: <name>, <address>.}
    ? <ticket_code>
    <button>
  ticket/travel@travel: |
    # {Cartão de embarque|Ingresso|Bilhete|Reserva confirmada}
    = Nome;$name ~ = Partida;<city> <date> <time> ~ = Assento;<nn> ~ = Localizador;<ticker>
    {Apresente este QR Code na entrada.|Cancelamento grátis até <date> pelo <phone>.}
    <ticket_code>
  official/court: |
    # {Tribunal de Justiça, Comarca de <city>|<police>|Cartório <last>}
    {Processo nº <ref>. Fica V. Sa. intimada a comparecer à audiência de conciliação em <date>, às <time>, no fórum, <address>, acompanhada de advogado. O não comparecimento poderá implicar revelia.|Boletim de ocorrência <ref>. $name comunica o furto de seu celular em <date>.|Escritura de inventário e partilha dos bens deixados por <name>, no valor de <big>, cabendo metade a cada herdeiro. Dou fé.}
  official/tax@tax_office: |
    # {Recibo de entrega da declaração|Nota de liquidação de IRS} <year>
    = Rendimentos tributáveis;<sum> ~ = Imposto retido;<amount> ~ = Imposto a {restituir|pagar};<amount>
    A restituição será creditada na conta informada na declaração. Guarde este recibo por cinco anos.
  work/papers@company: |
    {# Holerite ~ = Salário base;<sum> ~ = INSS;<amount> ~ = IRRF;<price> ~ = Líquido a receber;<sum>|# Currículo ~ <name>, <job> ~ Experiência profissional, formação, idiomas|# Contrato de locação ~ As partes ajustam o aluguel mensal de <amount> e elegem o foro de <city>.|# Pauta da reunião ~ Resultados do trimestre ~ Orçamento ~ Próximos passos|<bye> ~ Tel. <phone> ~ Esta mensagem é confidencial. Se a recebeu por engano, apague-a.}
    ? <foot>
  health/prescription: |
    # {Receituário|Drogaria <last>}
    <medicine> <dose>: tomar um comprimido a cada {8|12|24} horas por <n> dias. Paciente: $name. Dr. <last>, CRM <nnnn>
  market/portfolio@finance: |
    # {Nota de corretagem|Posição da carteira|Fechamento do mercado}
    = <share>;<nn>;<sum>;<change> ~ = {<share>|<coin>};Cotação;<amount>;<change>
    {O Ibovespa fechou em leve alta. |}Rentabilidade passada não é garantia de rentabilidade futura.
    ? <button>
  awareness/fraud@bank: |
    # {Cuidado com golpes|Dicas de segurança}
    <aware*2> ~ <aware*3>
    <button>
  newsletter/sale@shop: |
    # {Liquidação|Ofertas da semana|Promoção de aniversário}
    {Até <percent> de desconto em produtos selecionados.|Frete grátis e 10x sem juros.|Cadastre sua nota e concorra a <reward>. Consulte o regulamento, válido até <date>.|Conheça a nova coleção.}
    > {Comprar|Ver ofertas|Saiba mais}
    ? <foot>
  personal/notice: |
    {# Festa junina ~ Dia <date>, às <time>: música, comidas típicas e bingo. Entrada franca.|# Faça uma doação ~ Com <price> por mês você ajuda a manter nossa creche.|<first> <time> ~ Você vem jantar? ~ {Chego em 10 min|Já fiz o Pix|Parabéns, tudo de bom!}|# Cardápio ~ <scan> e faça seu pedido. ~ @ <link>}
