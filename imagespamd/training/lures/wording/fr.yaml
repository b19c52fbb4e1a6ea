share: 10
locales: [[fr_FR, EUR], [fr_FR, EUR], [fr_FR, EUR], [fr_CA, CAD], [fr_CH, CHF]]
pools:
  bank: Crédit Agricole|Société Générale|BNP Paribas|La Banque Postale|Caisse d'Épargne|Crédit Mutuel|LCL|Desjardins|Boursorama|Banque Populaire
  carrier: La Poste|Colissimo|Chronopost|Mondial Relay|DHL|bpost|UPS|Postes Canada
  shop: Amazon|Fnac|Darty|Carrefour|E.Leclerc|Cdiscount|Decathlon|Leroy Merlin|Lidl|Sephora|<company>
  telecom: Orange|SFR|Free|Bouygues Telecom|EDF|Engie|Proximus
  mail: Orange|SFR Mail|Outlook|Microsoft 365|OVHcloud|Zimbra|Webmail
  tax_office: Direction générale des Finances publiques|Assurance Maladie|Ameli|CAF|URSSAF|Revenu Québec|SPF Finances
  police: Gendarmerie nationale|Police nationale|Direction centrale de la police judiciaire|Europol|Interpol|Police fédérale|Ministère de l'Intérieur
  hello: Bonjour{| <first>| $name},|Cher client,|Chère cliente, cher client,|Madame, Monsieur,|Cher(e) {client(e)|abonné(e)},|{Madame|Monsieur} <last>,
  bye: "{Cordialement,|Bien à vous,|Merci de votre confiance,|Veuillez agréer nos salutations distinguées.} ~ {L'équipe $brand|Votre service client|<name>}"
  foot: |
    <imprint>|_ Mentions légales · Confidentialité · {Se désabonner|Contact}|_ © <year> $brand. Tous droits réservés.|_ Ce message est envoyé automatiquement, merci de ne pas y répondre.|_ SAS au capital de <big> · RCS <city> <nnn> <nnn> <nnn>
  item: Fauteuil de bureau|Ramette de papier|Main-d'œuvre|Entretien chaudière|Prestation de conseil|Hébergement web|Déplacement|Chaussures|<gadget>
  bill_head: "# {Facture|Confirmation de commande|Reçu de paiement|Votre facture|Merci pour votre achat}{| n° $ref}"
  bill_meta: "{Facture n°|Commande n°|Référence :} $ref ~ Date : <date> ~ ? N° client : <code> ~ ? $name, <address>"
  rows: |
    = Désignation;Qté;Montant HT ~ = <item>;<n>;<amount> ~ ? = <item>;1;<price> ~ = TVA 20 %;<price> ~ = {Total TTC|Net à payer};$amount
    = Article;<gadget> ~ = Montant;$amount ~ = Mode de paiement;{Carte bancaire|Prélèvement|<card>}
  plan_rows: = Produit;$brand <plan> ~ = Durée;{12|24|36} mois ~ = Montant;$amount
  renewed: Votre abonnement {a été|sera} {renouvelé|reconduit} automatiquement{| pour un an| aujourd'hui}.|Merci d'avoir choisi $brand. Votre protection est prolongée.
  cb_charged: La somme de $amount sera {débitée|prélevée} de votre compte {sous 24 heures|ce jour}.|Un paiement de $amount est en cours de validation.|Le débit apparaîtra prochainement sur votre relevé.
  cb_call: |
    {Si vous n'êtes pas à l'origine de cette {opération|commande|transaction}|Pour annuler et obtenir un remboursement|Si vous ne reconnaissez pas cet achat}, {appelez|contactez} {immédiatement|d'urgence|sous 24 h} {le service {opposition|anti-fraude|annulation}|un conseiller} au <phone>{.| (appel non surtaxé).|. Passé ce délai, le paiement sera validé.}
  ph_head: "# {Action requise|Votre compte est {suspendu|bloqué|restreint}|Dernier rappel|Message important|Mise à jour obligatoire|Alerte de sécurité}{| !}"
  ph_why: |
    Nous avons détecté une activité {inhabituelle|suspecte} et votre accès a été temporairement {suspendu|limité}.|Conformément à la directive DSP2, vous devez {réactiver|renouveler} votre {Sécuripass|Certicode Plus|Pass Sécurité|clé digitale}.
    Malgré nos relances, vos informations n'ont pas été mises à jour.|Votre dernier prélèvement a été refusé par votre banque.|Votre numéro de mobile n'est plus confirmé dans notre système.
  ph_do: |
    {Cliquez sur le {lien|bouton} ci-dessous|Identifiez-vous ci-dessous} {pour|afin de} {confirmer vos informations|rétablir votre accès|régulariser votre situation}.|Nous vous invitons à {vérifier votre identité|mettre à jour vos coordonnées bancaires} {sous <hours> heures|sans délai} en cliquant ici.
  ph_threat: À défaut, votre compte sera {définitivement |}{clôturé|supprimé|bloqué}.|En ignorant cet avis, vous vous exposez à {une interdiction bancaire|des frais de <price>}.|Ce lien expire dans <hours> heures.|Veuillez nous excuser pour la gêne occasionnée.
  ph_button: "> {Confirmer mes informations|Réactiver mon compte|Mettre à jour|Je régularise|Cliquez ici|Activer maintenant}"
  doc_says: "<name> a partagé un document {sécurisé|confidentiel} avec vous.|Vous avez reçu {un nouveau message vocal|un fichier chiffré|un document à signer}.|Ce document est protégé{| et ne peut être affiché qu'en ligne}."
  scan: Scannez le {QR code|code QR} {ci-dessous |}avec votre {téléphone|smartphone}
  reward: <gadget>|{un kit d'urgence auto|un coffret d'outils|une carte cadeau de 500 €|un robot Monsieur Cuisine|une friteuse sans huile}
  af_details: |
    Veuillez {m'envoyer|transmettre} vos nom, prénoms, adresse, profession, téléphone et une copie de votre pièce d'identité à <freemail>|Contactez {mon notaire|l'huissier de justice}, Maître <last> : <freemail>|Répondez-moi au plus vite sur mon adresse privée <freemail>
  af_safe: Cette transaction est sans aucun risque.|Je vous demande la plus grande discrétion.|Vous recevrez {30|40|50} % de la somme pour votre aide.|Que Dieu vous bénisse.
  help: Pour toute question, notre service client est joignable au <phone>{| du lundi au vendredi}.|Nous restons à votre disposition pour tout renseignement.|Retrouvez vos factures dans votre espace client.
  terms: |
    Paiement à {30 jours|réception} par virement, IBAN <iban>.|En cas de retard, pénalités de trois fois le taux légal et indemnité forfaitaire de 40 € pour frais de recouvrement.|Pas d'escompte pour paiement anticipé.|TVA non applicable, art. 293 B du CGI.|Ce montant sera prélevé le <date>.
  cancel: Vous pouvez résilier à tout moment depuis la rubrique Mon compte.|Vous disposez d'un délai de rétractation de 14 jours.|Conformément à l'article L215-1 du Code de la consommation, vous pouvez ne pas reconduire le contrat.
  aware: |
    Nous ne vous demanderons jamais vos codes par e-mail, SMS ou téléphone.|Les fraudeurs se font passer pour un conseiller et créent un sentiment d'urgence.|Ne cliquez pas sur les liens d'un message inattendu.|La gendarmerie n'envoie jamais de convocation par courriel : ne répondez pas.|Méfiez-vous des placements aux rendements garantis.|En cas de doute, contactez votre agence.
spam:
  callback/renewal@security: |
    <bill_head>
    <bill_meta>
    <renewed> <cb_charged>
    <plan_rows>
    <cb_call>
    ? <foot>
  callback/order@vendor: |
    <bill_head>
    <hello>
    <rows>
    <cb_charged*2> <cb_call>
    ? <bye>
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
  phish/mailbox@mail: |
    # {Votre boîte mail est saturée|Votre mot de passe expire aujourd'hui|Messages en attente|Votre stockage cloud est plein}
    {<n> messages n'ont pas pu être remis.|Nous fermons les anciennes versions de la messagerie.|Vos photos et fichiers vont être supprimés.} <ph_do> <ph_threat>
    > {Conserver mon mot de passe|Récupérer mes messages|Valider mon compte}
  phish/document@docs: |
    <doc_says>
    ? Connectez-vous avec votre adresse e-mail et votre mot de passe pour y accéder.
    > {Consulter le document|Ouvrir le fichier|Cliquez ici pour voir|Télécharger le PDF}
  phish/parcel@carrier: |
    # {Échec de livraison|Votre colis est en attente|Frais de douane impayés}
    Votre colis $ref {n'a pas pu être livré, l'adresse étant incomplète|ne rentrait pas dans la boîte aux lettres|est bloqué dans notre centre}. {Réglez <fee>|Confirmez vos coordonnées} sous <hours> heures via le lien{|, faute de quoi il sera renvoyé}.
    > {Reprogrammer la livraison|Payer les frais}
  phish/refund@tax_office: |
    # {Remboursement en attente|Avis de remboursement|Votre nouvelle carte Vitale est disponible}
    <hello>
    {Après les derniers calculs, vous êtes admissible à un remboursement de <amount>.|Votre carte arrive à expiration et vos droits vont être suspendus.} Remplissez le formulaire avec votre carte bancaire sous <hours> heures.
    > {Accéder au formulaire|Recevoir mon remboursement}
  phish/fine: |
    # {ANTAI : amende impayée|Dernier avis avant majoration|Péage impayé|Vignette Crit'Air}
    Vous avez un retard de paiement de <price>. Sans règlement {aujourd'hui|sous <hours> heures} par le lien ci-dessous, le montant passera à <amount>{| et 3 points vous seront retirés}.
    <ph_button>
  qr/office@mail: |
    {Votre authentification multifacteur expire aujourd'hui.|Votre prime annuelle attend votre signature.|<doc_says>|<ph_why>}
    <scan> {et connectez-vous avec votre compte professionnel|pour conserver votre accès}. {<ph_threat>|}
    @ <link>
  prize/survey@shop: |
    # {Félicitations|Vous avez été sélectionné|Vous avez gagné|Répondez et gagnez} !
    {Répondez à un court sondage pour recevoir gratuitement|Vous êtes l'heureux gagnant de notre tirage :|Confirmez vos coordonnées pour recevoir} <reward>.
    ? {Plus que <n> exemplaires !|Seuls <fee> de frais de port restent à votre charge.|L'offre expire ce soir.}
    > {Réclamer mon cadeau|Commencer le sondage|Je le veux}
  crypto/invest@exchange: |
    # {Gagnez <round> par jour|Le secret que les banques vous cachent|Retirez vos bitcoins}
    {Avec seulement 250 €, notre robot de trading vous enrichit automatiquement. Gains garantis, places limitées.|Votre compte de minage affiche <sum> et sera supprimé dans 24 heures.|Saisissez votre phrase de récupération pour éviter le gel de votre portefeuille.|Envoyez des $coin à <wallet> et recevez le double.}
    > {Je m'inscris|Retirer mes gains|Continuer}
  advance_fee/donation: |
    {Bonjour cher(e) ami(e),|Bien-aimé(e),|<hello>}
    Excusez-moi de vous contacter ainsi, nous ne nous connaissons pas. Je me nomme <name>, {veuve et sans enfant|hospitalisée à Londres}, atteinte {d'un cancer de la gorge en phase terminale|d'une tumeur au cerveau}. Je souhaite faire don de <millions> à une personne honnête pour aider {les orphelins|les démunis}. <af_safe>
    <af_details>
  advance_fee/inheritance: |
    <hello>
    Je suis {avocat|directeur de banque} {au Bénin|à Abidjan|à Ouagadougou|à Londres}. Mon défunt client, qui porte le même nom que vous, a laissé <millions> sans héritier. Je vous propose de vous présenter comme son plus proche parent. <af_safe*3>
    <af_details>
  advance_fee/lottery@social: |
    # {Notification de gain|Loterie internationale|Fonds d'indemnisation des victimes}
    Votre adresse électronique a été {tirée au sort|retenue} et vous êtes bénéficiaire de <big>. Lot n° <ref>. {Gardez ce gain confidentiel jusqu'à sa remise.|Seuls les frais de dossier de <amount> sont à régler.}
    <af_details>
  advance_fee/loan: |
    # Offre de prêt entre particuliers
    J'octroie des prêts de <sum> à <millions> au taux de {2|3} % à toute personne sérieuse, même interdite bancaire. Réponse en 48 heures. <af_details>
  summons/cyber@police: |
    # {Convocation judiciaire|Convocation en justice|Mandat de poursuite|Procès-verbal}
    ? Pour les nécessités d'une enquête judiciaire (article 390-1 du Code de procédure pénale)
    Je suis <name>, {commissaire divisionnaire, chef de la brigade de protection des mineurs|directeur général}. Je vous contacte peu après une saisie informatique de cyber-infiltration pour vous informer que vous faites l'objet de plusieurs poursuites judiciaires en vigueur : {pédopornographie, pédophilie, exhibitionnisme, cyberpornographie, trafic sexuel|site pornographique, détournement de mineurs}.
    Vous êtes prié de vous faire entendre par mail en nous écrivant vos justifications {dans un délai strict de <hours> heures|à <freemail>}. Passé ce délai, {nous transmettrons notre rapport au procureur pour établir un mandat d'arrêt|vous serez fiché comme délinquant sexuel} et votre dossier sera transmis aux médias.
    ? Maintenant vous êtes avertis.
  summons/short@police: |
    # {Avis de poursuite|Dossier n° <ref>}
    {Nos services ont relevé depuis votre adresse IP des infractions à caractère pornographique impliquant des mineurs.|Une plainte pour atteinte aux mœurs sur internet vous vise.} {Pour un règlement à l'amiable et éviter votre arrestation|Afin que vos proches n'en soient pas informés}, répondez sous <hours> heures à <freemail>.
  extortion/webcam: |
    {J'ai piraté votre appareil il y a quelques mois.|J'ai de mauvaises nouvelles pour vous.} Mon logiciel espion vous a filmé par la webcam sur des sites pour adultes et j'ai copié vos contacts.
    Envoyez <round> en bitcoins à <wallet> sous 48 heures, sinon toute votre famille recevra la vidéo. {Inutile de porter plainte.|}
  pharmacy/pills: |
    # {Pharmacie en ligne sans ordonnance|Retrouvez votre virilité|Perdez <nn> kilos sans régime}
    ? = <pill>;dès <fee> ~ = <pill>;dès <fee>
    {Livraison discrète, pilules offertes.|Résultat miracle garanti, les médecins sont stupéfaits.} Commandez sur <web>
  stock/alert: |
    # Alerte bourse : $ticker va exploser !
    Cours <penny> €, objectif <n> € sous 5 jours. {Une annonce énorme est imminente.|Notre dernier conseil a pris <nnn> %.} Achetez avant lundi !
  adult/dating: |
    # {$woman, à <n> km, veut te rencontrer|Rencontres coquines à <city>}
    {Je suis seule ce soir, viens voir mes photos privées.|Des femmes mariées cherchent une aventure sans lendemain.} Inscription gratuite et discrète, +18.
    > {Voir son profil|Tchatter}
  goods/offers: |
    {Répliques de montres <luxury>, copies parfaites dès <price>.|<nnn> tours gratuits sans dépôt et <round> de bonus casino !|Obtenez permis ou diplôme sans examen.|<software> à <price> au lieu de <amount>, déjà activé.}
    {<web>|> J'en profite}
ham:
  billing/invoice@firm: |
    <bill_head>
    <bill_meta>
    <rows>
    <terms*3>
    ? <help>
    <foot>
    ? <button>
  billing/renewal@security: |
    <bill_head>
    ? <hello>
    <renewed>
    <plan_rows>
    <cancel*2> <help>
    ? <foot>
    <button>
  billing/order@vendor: |
    <bill_head>
    <hello>
    Nous avons bien reçu votre {commande|paiement}. {Livraison prévue le <date>.|}
    <rows>
    {<cancel>|<help>}
    ? > Suivre ma commande
  billing/reminder@company: |
    # {Relance|Mise en demeure|Rappel de paiement}
    <hello>
    Sauf erreur de notre part, la facture $ref de <amount> reste impayée. Merci de la régler sous huit jours{|, faute de quoi nous engagerons une procédure de recouvrement}. Si votre règlement a été effectué entre-temps, ne tenez pas compte de ce courrier. <help>
    <bye>
    ? <button>
  payment/qr_bill@telecom: |
    <bill_meta>
    {Récépissé   Section paiement ~ Compte / Payable à $iban ~ Montant <amount>|Scannez le code avec votre application bancaire pour payer. <terms>|Votre consommation : <nnn> kWh. Le montant de <price> sera prélevé le <date>. <help>}
    <payment_code>
  payment/till@shop: |
    = {Baguette|Café|Lait demi-écrémé};<fee> ~ = {Plat du jour|Gazole|Lessive};<price> ~ = TOTAL;<price>
    Carte bancaire sans contact, le <date> à <time>. Ticket client à conserver. Merci de votre visite.
  bank/statement@bank: |
    # {Relevé de compte|Avis de virement|Relevé d'identité bancaire}
    Titulaire : $name   IBAN <iban>
    ? = Date;Libellé;Montant ~ = <date>;PRLV SEPA <telecom>;<price> ~ = <date>;VIR SALAIRE;<sum> ~ = Solde créditeur;<sum>
  bank/letter@bank: |
    <hello>
    {Votre nouvelle carte est disponible en agence. Votre code confidentiel reste inchangé.|Nos conditions tarifaires évoluent le <date>. Sans contestation de votre part, elles seront réputées acceptées.|Nous avons le plaisir de vous adresser l'offre de prêt de <big> au TAEG de <n>,<nn> %. Un crédit vous engage et doit être remboursé.|Pour actualiser votre dossier, merci de remettre un justificatif de domicile à votre conseiller.} <help> {<aware>|}
    <bye>
    ? <button>
  security/notice@online: |
    # {Nouvelle connexion|Votre code de vérification|Mot de passe modifié}
    {Une connexion a eu lieu le <date> depuis <device>. Si c'était vous, aucune action n'est nécessaire. Sinon, changez votre mot de passe dans les paramètres.|Votre code est <code>. Il est valable 10 minutes, ne le communiquez à personne.|Scannez ce code avec votre application d'authentification, puis saisissez les six chiffres affichés. ~ <otp_code>}
    ? <foot>
    <button>
  screen/dialog@online: |
    {# Connexion ~ Identifiant ~ Mot de passe ~ Mot de passe oublié ?|# Erreur ~ {Impossible de joindre le serveur.|Accès refusé. Contactez votre administrateur.|Votre session a expiré.}|Boîte de réception Brouillons Envoyés Corbeille ~ <n> Go utilisés sur 15}
    > {OK|Suivant|Annuler}
  parcel/notice@carrier: |
    # {Avis de passage|Votre colis est arrivé|Étiquette de retour}
    N° de suivi <ref>
    {Retirez-le sous 15 jours au point relais, <address>, avec une pièce d'identité.|Il sera livré le <date> entre 8 h et 13 h.|Expéditeur : <name>, <address>. Ne pas affranchir.}
    ? <ticket_code>
    <button>
  ticket/travel@travel: |
    # {E-billet|Carte d'embarquement|Votre réservation}
    = Nom;$name ~ = Départ;<city> <date> <time> ~ = Place;<nn> ~ = Dossier;<ticker>
    {Billet nominatif, à présenter lors du contrôle.|Présentez ce QR code à l'entrée.|Annulation sans frais jusqu'au <date> au <phone>.}
    <ticket_code>
  official/court: |
    # Tribunal judiciaire de <city> : {convocation|avis d'audience}
    N° RG <nn>/<nnnn>
    Dans l'affaire <last> contre <company>, vous êtes convoqué à l'audience du <date> à <time>, salle <n>, <address>. Vous pouvez vous faire assister par un avocat et demander l'aide juridictionnelle. Faute de comparaître, un jugement pourra être rendu sur les seuls éléments fournis par votre adversaire.
    Le greffier
  official/police@police: |
    {# Récépissé de dépôt de plainte ~ Le <date>, $name a déposé plainte pour {vol|escroquerie|dégradation}. Procès-verbal n° <ref>. Vous serez informé des suites par le procureur de la République.|# Convocation ~ Vous êtes invité à vous présenter à la brigade, <address>, le <date> à <time>, pour être entendu comme témoin. Munissez-vous d'une pièce d'identité.|# Avis de contravention ~ Excès de vitesse inférieur à 20 km/h constaté le <date>. Amende forfaitaire <price>. Vous avez 45 jours pour payer ou contester à l'aide du formulaire joint.}
  official/notary: |
    # Maître <name>, notaire : succession <last>
    <hello>
    Suite à notre rendez-vous, je vous adresse le projet d'acte de notoriété et la déclaration de succession de votre {mère|oncle}. L'actif net s'élève à <big>. La signature aura lieu à l'étude le <date>, merci d'apporter le livret de famille. <help>
  official/tax@tax_office: |
    # {Avis d'impôt <year>|Attestation de paiement|Relevé de prestations}
    = {Revenu fiscal de référence|Base};<sum> ~ = {Montant remboursé|Reste à payer};<amount>
    Vous n'avez aucune démarche à faire : l'opération sera effectuée sur le compte connu de nos services. Toute réclamation peut être adressée dans un délai de deux mois.
  official/insurance@company: |
    # {Avis d'échéance|Attestation d'assurance|Votre sinistre}
    <hello>
    {Votre contrat habitation est reconduit le <date>, pour une cotisation de <amount>.|Après expertise, nous vous versons une indemnité de <sum>, franchise déduite.} <help>
    <bye>
    ? <button>
  work/papers@company: |
    {# Bulletin de paie ~ = Salaire brut;<sum> ~ = Cotisations;<amount> ~ = Prélèvement à la source;<price> ~ = Net à payer;<sum>|# <name> ~ Expérience professionnelle : <job> depuis <year> ~ Formation, langues, centres d'intérêt|# Contrat de bail ~ Entre les soussignés, il a été convenu un loyer mensuel de <amount>. Fait à <city>, lu et approuvé.|# Ordre du jour ~ Approbation des comptes ~ Budget prévisionnel ~ Questions diverses|<bye> ~ <job> ~ Tél. <phone> ~ Ce message est confidentiel. Si vous l'avez reçu par erreur, merci de le détruire.}
    ? <foot>
  health/prescription: |
    # {Ordonnance|Pharmacie <last>}
    <medicine> <dose> : un comprimé {matin et soir|par jour} pendant <n> jours. {À renouveler.|Part mutuelle <fee>.} Dr <last>, le <date>
  market/portfolio@finance: |
    # {Relevé de portefeuille|Avis d'opéré|Point marchés}
    = <share>;<nn> titres;<sum>;<change> ~ = {<share>|<coin>};Cours;<amount>;<change>
    {Le CAC 40 termine en légère hausse. |}Les performances passées ne préjugent pas des performances futures.
    ? <button>
  awareness/fraud@finance: |
    # {Attention aux arnaques|Hameçonnage : les bons réflexes}
    <aware*2> ~ <aware*3>
    <button>
  newsletter/sale@shop: |
    # {Soldes|Ventes privées|Les offres de la semaine|Jeu concours}
    {Jusqu'à -<percent> sur une sélection d'articles.|Livraison offerte dès <price> avec le code <ticker>.|Tentez de gagner <reward>. Jeu sans obligation d'achat jusqu'au <date>, règlement en magasin.|Découvrez la nouvelle collection.}
    > {Je découvre|Voir les offres|En savoir plus}
    ? <foot>
  personal/notice: |
    {# Fête du village ~ Le <date> dès <time> : concert, buvette et tombola. Entrée libre !|# Faites un don ~ Avec <price>, vous offrez des repas à une famille. 66 % de votre don est déductible de vos impôts.|<first> <time> ~ Tu viens ce soir ? ~ {J'arrive dans 10 min|Je t'ai fait le virement|Joyeux anniversaire, bisous}|# Notre carte ~ <scan> pour voir le menu. ~ @ <link>}
