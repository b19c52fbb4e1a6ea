# French: short genuine notices, each the thing that some lure imitates.
ham:
  security/brief_card_check@bank: |
    Avez-vous payé <amount> chez <shop> ? Si vous {ne reconnaissez pas|n'avez pas autorisé} cette opération, {appelez le numéro au dos de votre carte|bloquez votre carte dans l'application}. ~ ? Nous ne demandons jamais votre code.
  security/brief_new_sign_in@online: |
    {Nouvelle connexion|Activité de connexion inhabituelle} à votre compte $brand depuis <device>. {Si c'était vous, vous n'avez rien à faire.|Était-ce vous ? Vos appareils figurent dans les paramètres.}
  parcel/brief_card@carrier: |
    Avis de passage : votre colis n'a pas pu être livré aujourd'hui. {Retirez-le dès demain au bureau de poste avec une pièce d'identité.|Scannez le QR code pour choisir gratuitement une nouvelle date.} Passé 15 jours, il sera retourné à l'expéditeur.
  parcel/brief_duty@carrier: |
    Votre envoi <code> de <company> est soumis à <price> de {droits et taxes|TVA à l'importation}. {Vous pouvez régler en ligne ou auprès du livreur.|La déclaration en douane est jointe.}
  official/brief_parking: |
    Ville de <city>, forfait de post-stationnement : véhicule stationné sans ticket le <date>. Montant à payer : <price>. {Scannez le QR code pour payer ou contester.|Recours possible dans un délai d'un mois.}
  ticket/brief_scan_for: |
    {Scannez le QR code|Flashez-moi|Scannez avec votre téléphone} pour {voir notre carte|télécharger l'application|vous inscrire à la soirée|donner votre avis|accéder au Wi-Fi}
  personal/brief_raffle: |
    Félicitations ! Vous avez gagné {un bon d'achat de <price>|un panier garni} à la tombola {de l'école|du club}. Votre lot vous attend à l'accueil.
