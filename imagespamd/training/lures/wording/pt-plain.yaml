# Portuguese: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    Envie suas dúvidas, responda à pesquisa e receba o material de informática.
    Veja abaixo os horários disponíveis e traga seus documentos.
    Sou professora e dou aulas particulares, chame no WhatsApp.
    Para evitar filas, chegue uma hora antes ao local da prova.
    As aulas serão retomadas na segunda, somente no período da manhã.
    A vaga de garagem ficará interditada, restam apenas poucas unidades livres.
    O diretor compartilhou as medidas de proteção adotadas na indústria.
    Vamos assistir à peça infantil, basta levar um quilo de alimento.
    Lave as mãos, evite copos descartáveis e desligue o aparelho ao sair.
    Obrigado pela confiança, é um prazer ter você como parceiro.
    O livro deve ser devolvido na biblioteca, sendo possível renovar.
    Procuro apartamento de fundo, perto de bancos e farmácia.
    O resultado será divulgado hoje e o candidato selecionado vai começar em março.
    Troque suas milhas por passagens e ganhe bagagem extra.
    A coleta foi suspensa por falta de energia e voltará imediatamente após o reparo.
    Os processos internos foram revistos e o acesso ao prédio está liberado.
  plain_screen: |
    Baixar. Visualizar PDF. Compartilhar. Atualizar.
    Aguardando conexão com o dispositivo.
    Permitir acesso à câmera? Ativar. Agora não.
    Transferir. Pagar. Resgatar. Saque. Falar com um atendente.
    Seus vídeos, suas senhas e sites favoritos.
    Toque no botão para validar. Suporte do sistema.
    Deslize para desbloquear. Tela bloqueada.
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
