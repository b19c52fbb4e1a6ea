# Portuguese: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    Você fez uma compra de <amount> em <shop>? Se não {reconhece|autorizou} esta transação, {ligue para o número no verso do cartão|bloqueie o cartão no aplicativo}. ~ ? Nunca pedimos a sua senha.
  security/brief_new_sign_in@online: |
    {Novo acesso|Atividade de entrada incomum} na sua conta $brand em <device>. {Se foi você, não é preciso fazer nada.|Foi você? Veja os seus dispositivos nas configurações.}
  parcel/brief_card@carrier: |
    Aviso de chegada: não foi possível entregar a sua encomenda hoje. {Retire na agência com um documento.|Leia o QR Code para agendar outra entrega sem custo.} Após 7 dias ela será devolvida ao remetente.
  parcel/brief_duty@carrier: |
    A remessa <code> de <company> tem <price> de {imposto de importação e ICMS|taxas alfandegárias}. {Pague pelo aplicativo ou na entrega.|O demonstrativo segue em anexo.}
  official/brief_parking: |
    Prefeitura de <city>, notificação de autuação: veículo estacionado {em local proibido|sem cartão} em <date>. Valor da multa: <price>, com desconto até o vencimento. ~ ? A defesa pode ser apresentada em 30 dias.
  ticket/brief_scan_for: |
    {Leia o QR Code|Aponte a câmera|Escaneie aqui} para {ver o cardápio|baixar o aplicativo|se inscrever no evento|avaliar o atendimento|acessar o Wi-Fi}
  personal/brief_raffle: |
    Parabéns! Você ganhou {um vale de <price>|uma cesta} na rifa {da escola|do clube}. Retire o seu prêmio na secretaria.
