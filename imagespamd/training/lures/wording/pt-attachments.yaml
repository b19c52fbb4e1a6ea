# Portuguese: lures as they arrive in attachments, mostly Brazilian, and the genuine papers nearest to them.
pools:
  tax_number: "{CPF ***.<nnn>.<nnn>-**|CNPJ <nn>.<nnn>.<nnn>/0001-<nn>|CPF <nnn>.<nnn>.<nnn>-<nn>}"
  payment_line: <nnn><nn>.<nnn><nn> <nnn><nn>.<code> <nnn><nn>.<code> <d> <code><nnnn><nnnn>
  only_windows: |
    Para melhor visualização, abra em um computador Windows.|Arquivo indisponível para celular.|Senha do arquivo: <nnnn>.|Após baixar, extraia e execute o documento.|O link ficará disponível por 24 horas.|Caso não abra, desative o bloqueador e tente novamente.
spam:
  phish/electronic_note@company: |
    # {Nota Fiscal Eletrônica emitida|NF-e nº <code>|NFS-e disponível|Segue DANFE e XML}
    {Prezado(a) contribuinte, foi emitida uma nota fiscal em seu CPF/CNPJ no valor de <sum>.|Conforme solicitado, segue a nota e o boleto referente ao pedido faturado.} {Caso não reconheça, clique abaixo para contestar.|Clique para baixar.} <only_windows*2>
    > {Baixar Nota Fiscal|Visualizar NF-e (PDF)|Imprimir DANFE}
  phish/notary_protest: |
    # {Aviso de protesto em cartório|Notificação extrajudicial|Seu nome será negativado|Boleto em atraso}
    Consta em nosso sistema um débito de $amount vinculado ao seu <tax_number>. {Evite a inclusão no SPC/Serasa e o bloqueio judicial de suas contas.|Somente hoje: quite com 9<d>% de desconto via Pix no Feirão Limpa Nome.} ~ ? <only_windows>
    > {Ver débitos|Baixar 2ª via|Negociar agora}
  phish/taxed_parcel@carrier: |
    # {Sua encomenda foi taxada|Objeto retido na alfândega|Tentativa de entrega sem sucesso}
    {Seu pedido está retido na fiscalização aduaneira em Curitiba aguardando o pagamento da taxa de despacho de <price>.|O carteiro não localizou o endereço.} {Pague via Pix até hoje para liberar, ou a mercadoria será leiloada e seu CPF ficará restrito.|Atualize seus dados em 24h para evitar a devolução ao remetente.}
    > {Liberar encomenda|Pagar taxa|Regularizar entrega}
  phish/driving_licence: |
    # {DETRAN: processo de suspensão da CNH|Notificação de multa|Pedágio em aberto|IPVA com 45% de desconto}
    {Sua Carteira Nacional de Habilitação será suspensa por excesso de pontos.|Foi registrada uma infração gravíssima para o seu veículo. Veja a foto do radar.|Identificamos passagem sem pagamento no free flow.} {Último dia para regularizar e evitar a cassação e a apreensão do veículo.|Informe seu CPF e pague pelo Pix agora.}
    > {Regularizar CNH|Ver foto da infração|Consultar placa}
  phish/irregular_number@tax_office: |
    # {CPF irregular|Você caiu na malha fina|Valores a receber|Indenização liberada|Pendência no seu MEI}
    {Detectamos divergências graves em sua declaração. Seu CPF será cancelado, impedindo o uso de Pix, cartões e benefícios.|Você possui <sum> esquecidos disponíveis para saque imediato.} {Prazo final: hoje, às 23h59.|Para receber, basta pagar a tarifa de liberação de <price>.|Baixe o relatório de pendências.}
    > {Regularizar agora|Sacar valores|Consultar pendência}
  phish/expiring_miles@bank: |
    # {Seus pontos Livelo expiram hoje|Resgate seus pontos|Cartão Black pré-aprovado}
    {Você tem <nnn>.<nnn> pontos acumulados prestes a vencer. Troque por milhas, produtos ou cashback direto na conta.|Limite de <sum> sem anuidade e sem consulta, pague apenas o frete.} Informe agência, conta e senha para validar.
    > {Resgatar pontos|Solicitar meu cartão}
  phish/token_sync@bank: |
    # {Atualização do módulo de segurança|Sua chave de segurança expirou|Recadastramento obrigatório|Chave Móvel Digital suspensa}
    Prezado cliente, {seu iToken encontra-se dessincronizado|o seu cartão matriz foi desativado|seu dispositivo não está habilitado}. O procedimento é obrigatório e {evita o bloqueio do Internet Banking e caixas eletrônicos|o não cumprimento gera tarifa de <price>}. Tenha em mãos seu cartão e digite todas as posições solicitadas.
    > {Iniciar sincronização|Atualizar cadastro}
  phish/transfer_slip: |
    {Segue o comprovante do Pix de <sum>, favor conferir.|Bom dia, segue orçamento aprovado e pedido de compra.|Segue meu currículo para avaliação.|Documento protegido. Entre com seu e-mail e senha para visualizar.|Você recebeu um contrato para assinatura digital.|Não foi possível exibir o PDF. Atualize o Adobe Reader.|Olha as fotos que vazaram, é você?} ~ ? <only_windows>
    > {Abrir comprovante|VISUALIZAR DOCUMENTO|Baixar arquivo|Assinar agora}
  phish/replacement_slip@telecom: |
    # {Boleto atualizado com desconto|Aviso de corte|Fatura em aberto}
    {Devido a um erro no cálculo do ICMS, desconsidere o boleto anterior e pague somente este.|Seu serviço será cortado nas próximas horas por falta de pagamento.} {O beneficiário pode aparecer com outro nome, pois trocamos de banco.|Baixe a fatura pelo botão.}
    <payment_line>
    > Baixar fatura
  phish/full_mailbox@mail: |
    {Sua caixa postal excedeu o limite definido pelo administrador e <nn> mensagens estão retidas.|Sua senha expira hoje.|Seu armazenamento na nuvem está cheio e suas fotos serão apagadas.|Não conseguimos renovar sua assinatura.} {Revalide sua conta em 24 horas para não perdê-la.|Confirme os dados do cartão para continuar.}
    > {Revalidar|Manter a mesma senha|Liberar espaço}
  summons/labour_court@police: |
    # {Intimação eletrônica|Mandado de intimação|Processo trabalhista nº <ref>|Boletim de ocorrência em seu nome}
    Fica V. Sa. intimado(a) a comparecer {para prestar depoimento na condição de investigado|à audiência, como réu}. O não comparecimento implicará {condução coercitiva e prisão por desobediência|revelia e penhora de bens}. Data, local e acusação constam no arquivo abaixo. <only_windows>
    > {Visualizar intimação|Baixar processo}
  summons/infiltration@police: |
    # {Convocatória judicial|Mandado de detenção}
    Sou <name>, diretor nacional. Após uma apreensão informática por ciberinfiltração, é alvo de processos por pornografia infantil, pedofilia, exibicionismo e tráfico sexual. Envie as suas justificações por e-mail no prazo estrito de 72 horas, {ou será detido e registado como criminoso sexual|ou o seu dossiê será divulgado à imprensa e à sua família}. <freemail>
  qr/pay_rise@company: |
    # {Reajuste salarial|Holerite e bônus|Autenticação expirada}
    O RH compartilhou um documento confidencial. Aponte a câmera do celular para o código e entre com a senha do seu e-mail até o fim do dia para evitar o bloqueio.
    @ <link>
  callback/approved_purchase@bank: |
    {Compra aprovada|Pix agendado|TED em análise} no valor de <sum> {em <shop>|para <name>}.
    {Caso não reconheça|Para cancelar}, ligue imediatamente para a Central de Segurança 0800 555 01<nn> {e fale com um atendente|em até 30 minutos}.
  prize/anniversary@shop: |
    # {Parabéns, você foi selecionado!|Aniversário $brand|Pix premiado}
    {Responda 4 perguntas e ganhe|Gire a roleta e leve} {<reward>|um kit de perfumes|um jogo de panelas|R$ 500 no Pix}. {Pague somente o frete.|Compartilhe com 5 grupos para liberar.} Restam poucas unidades!
    > Quero meu prêmio
  goods/little_tiger: |
    # {Plataforma nova pagando!|Bônus de <amount> liberado|Jogo do Tigrinho|IPTV sem travar|Diploma reconhecido sem estudar}
    {Deposite R$ 10 e ganhe 100 giros grátis, saque na hora via Pix.|Robô de sinais com 98% de acerto, entre no grupo VIP.|Todos os canais e filmes liberados, peça seu teste.|CNH quente sem provas, sigilo total.|Listas de e-mails e disparo em massa no WhatsApp.}
    {> Cadastre-se|Chame no zap <phone>}
  advance_fee/daily_tasks: |
    # {Vaga de meio período|Empréstimo para negativados|Doação}
    {Sou gerente de contratação e você foi escolhido para curtir vídeos e avaliar produtos em casa, ganhando de R$ 500 a R$ 2.000 por dia.|Crédito liberado sem consulta, basta depositar o seguro fiança antecipado.|Amado em Cristo, sou viúva, tenho câncer terminal e quero confiar-lhe <millions> para obras de caridade.|O seu e-mail foi sorteado pelo fundo de compensação das Nações Unidas com <big>.}
    {Adicione o WhatsApp <phone>|<af_details>}
  pharmacy/homemade: |
    # {Truque caseiro choca médicos|Seque 12 kg em 21 dias|Adeus impotência}
    {Algumas gotas em jejum derretem a gordura da barriga.|Aumente até 7 cm e dure a noite toda com o azulzinho natural.|Essa receita desincha a próstata e controla a diabetes.} Assista antes que a indústria farmacêutica tire do ar. Sem receita, entrega discreta.
    > Assistir ao vídeo
  extortion/pending_payment: |
    {Você tem um pagamento pendente.|Infelizmente tenho más notícias.} Invadi seus dispositivos com um cavalo de Troia e gravei você se masturbando em sites pornôs. Com alguns cliques mando o vídeo para seus amigos, colegas e parentes. Transfira <round> em bitcoins em 48 horas e apago tudo: <wallet>
    Não adianta formatar nem procurar a polícia.
ham:
  billing/danfe@company: |
    # DANFE Documento Auxiliar da Nota Fiscal Eletrônica
    Nº <code> Série <n> ~ Chave de acesso <nnnn> <nnnn> <nnnn> <nnnn> <nnnn> <nnnn> ~ Natureza da operação: {venda de mercadoria|remessa para conserto|devolução} ~ Destinatário $name <tax_number>
    = Produto;NCM;CFOP;Qtd;Valor ~ = <item>;<nnnn><nnnn>;5102;<n>;<amount> ~ = Base de cálculo do ICMS;<amount> ~ = Valor total da nota;$amount
    {Consulta de autenticidade no portal nacional da NF-e ou no site da Sefaz autorizadora.|Recebemos os produtos constantes da nota indicada ao lado.} {Protocolo de autorização de uso <code><code>.|Frete por conta do emitente.}
  billing/service_note@company: |
    # {Nota Fiscal de Serviços Eletrônica|Fatura-recibo|Orçamento|Ordem de serviço}
    Prefeitura de <city> ~ Prestador $brand <tax_number> ~ Tomador <company>
    Discriminação: {honorários contábeis do mês|manutenção de ar-condicionado|desenvolvimento de software|consulta odontológica}. Alíquota ISS <n>%. Valor líquido $amount.
    {Documento emitido por ME ou EPP optante pelo Simples Nacional.|Processado por programa certificado. IVA incluído.|Proposta válida por 15 dias.} Código de verificação <token>
  payment/bank_slip@bank: |
    <payment_line>
    Recibo do pagador ~ Beneficiário {<company>|Condomínio Edifício <last>|Colégio <last>} ~ Pagador $name
    = Vencimento;<date> ~ = Nosso número;<code><nnn> ~ = Espécie;DM ~ = Valor do documento;$amount
    Pagável em qualquer banco ou lotérica. Após o vencimento cobrar multa de 2% e juros de 1% ao mês. {Sujeito a protesto após 10 dias.|Não receber após 60 dias.} Autenticação mecânica, ficha de compensação.
  bank/pix_receipt@bank: |
    # {Comprovante de transferência|Pix enviado|Comprovante de pagamento|Comprovativo MB WAY}
    = Valor;$amount ~ = Data;<date> <time> ~ = Destino;<name> ~ = Instituição;<bank> ~ = Chave;<email> ~ = ID da transação;E<code><token>
    {Estamos aqui para ajudar se você tiver alguma dúvida.|SAC 24 horas. Ouvidoria em dias úteis: <phone>.|Compartilhar comprovante. Fazer outro Pix.}
  bank/card_bill@bank: |
    # {Sua fatura fechou|Resumo da fatura|Informe de rendimentos}
    = Total;<sum> ~ = Pagamento mínimo;<amount> ~ = Limite disponível;<sum> ~ = {iFood|Uber|Supermercado|Farmácia 02/03};<price> ~ ? = Pontos acumulados;<nnnn>
    {Pagando menos que o total você entra no rotativo, com juros e IOF. Custo efetivo total de <nnn>% ao ano.|Use estes valores na sua declaração de imposto de renda.} Melhor dia de compra: <nn>.
  billing/light@company: |
    # {Conta de energia elétrica|Conta de água e esgoto|Fatura da eletricidade}
    Unidade consumidora <code> ~ Leitura anterior <nnnn>, atual <nnnn> ~ Consumo <nnn> kWh ~ Bandeira {verde|amarela|vermelha}
    = Iluminação pública;<price> ~ = PIS/COFINS;<fee> ~ = Total a pagar;$amount
    {Reaviso: há conta vencida, sujeita a suspensão do fornecimento após 15 dias. Se já pagou, desconsidere.|Cadastre o débito automático.|Entidade <nnn><nn>, referência Multibanco <nnn> <nnn> <nnn>.}
  official/clearance@tax_office: |
    # {Certidão negativa de débitos|Recibo de entrega da declaração|Documento de Arrecadação|Comprovante de situação cadastral}
    $name <tax_number>
    {É certificado que não constam pendências em seu nome relativas a créditos tributários e à Dívida Ativa da União. Válida por 180 dias, emitida gratuitamente.|Imposto a restituir $amount. Guarde o número do recibo para retificar.|Período de apuração <date>, código da receita <nnnn>, principal, multa e juros.|Situação: regular.}
  official/case_file: |
    # {Poder Judiciário|Tribunal de Justiça|Vara do Trabalho de <city>|Procuração}
    Processo <ref>. Requerente: <name>. Advogado: <name>, OAB <code>.
    {Vistos. Designo audiência de conciliação para <date>. Cite-se e intimem-se as partes.|Ante o exposto, julgo parcialmente procedente o pedido. Custas pela ré.|Excelentíssimo Senhor Doutor Juiz, vem respeitosamente requerer a juntada. Nestes termos, pede deferimento.|Outorga poderes para o foro em geral.}
    _ Documento assinado digitalmente conforme a Lei 11.419/2006.
  official/vehicle: |
    # {Notificação de autuação|Certificado de Registro e Licenciamento de Veículo}
    = Placa;<ticker><nnn> ~ = Renavam;<code><nnnn> ~ = Município;<city> ~ = Data;<date>
    {Transitar em velocidade superior à máxima em até 20%, art. 218 do CTB, 4 pontos. Esta notificação não é boleto. A defesa prévia e a indicação do condutor podem ser apresentadas em 30 dias.|Categoria particular, álcool/gasolina, sem reserva de domínio.}
  parcel/tracking@carrier: |
    Rastreamento <ticker><code><nnn>BR
    {Objeto postado|Objeto em transferência, por favor aguarde|Objeto saiu para entrega ao destinatário|Objeto entregue|Fiscalização aduaneira concluída} ~ Unidade de tratamento, <city> <date> <time>
    ? {Declaração de conteúdo. Remetente, destinatário, CEP, peso.|SEDEX. Recebedor, assinatura, documento.}
  health/prescription_pad: |
    # {Receituário|Atestado médico|Bula|Resultado de exame}
    {Uso oral: <medicine> <dose>, tomar 1 comprimido de 8 em 8 horas por <n> dias.|Atesto para os devidos fins que o paciente necessita de <n> dias de repouso.|Venda sob prescrição médica. Informe ao médico o aparecimento de reações indesejáveis.|Glicose em jejum <nn> mg/dL, dentro dos valores de referência.} Dr. <last>, CRM <code>
  work/pay_slip@company: |
    # {Recibo de pagamento de salário|Aviso de férias|Contrato de locação|Currículo}
    $name, <job>
    {Salário base <sum>, INSS, vale-transporte, FGTS do mês. Declaro ter recebido a importância líquida.|O período de gozo terá início em <date>, com um terço constitucional.|O locatário pagará o aluguel até o dia 10, reajustado pelo IGP-M. Fica eleito o foro da comarca.|Ensino superior completo, pacote Office, disponibilidade imediata.}
  newsletter/offers@shop: |
    # {Semana do consumidor|Esquenta Black Friday|Ofertas de Dia das Mães|Saldão}
    {Até <percent> OFF e frete grátis|<gadget> em 10x sem juros ou 5% de desconto no Pix|Leve 3 pague 2|Cupom <ticker><nn> na primeira compra pelo app}
    > {Aproveite|Confira|Eu quero}
    ? _ Ofertas válidas até <date> ou enquanto durarem os estoques. Imagens meramente ilustrativas.
  personal/good_morning: |
    # {Bom dia!|Feliz aniversário!|Festa junina|Rifa solidária|Chá de bebê|Sextou}
    {Que Deus abençoe o seu dia e a sua família.|Parabéns, muita saúde, paz e alegria!|Comidas típicas, quadrilha e bingo no salão da paróquia, entrada franca.|Ajude o abrigo com ração e cobertores. Toda doação faz diferença.|Eu olhando o saldo depois de pagar os boletos kkkk}
