# French: lures as they arrive in attachments, and the genuine papers nearest to them.
pools:
  summons_officer: |
    Je suis {M.|Mme} <first> <last>, {commissaire divisionnaire, chef de la brigade de protection des mineurs (BPM)|directeur général de la gendarmerie nationale|directrice d'Europol|commissaire général de la police fédérale, élu au poste de directeur}
    À la demande de {Madame|Monsieur} <last>, {procureur de la République|inspecteur général de la cellule cybercriminalité}, nous vous adressons cette convocation
  summons_charges: |
    pédopornographie, pédophilie, exhibitionnisme, cyberpornographie, trafic sexuel|- SITE PORNOGRAPHIQUE - CYBER PORNOGRAPHIE - DÉTOURNEMENT DE MINEURS|attentat à la pudeur, diffusion d'images à caractère pornographique de mineurs
  summons_threat: |
    Passé ce délai, nous nous verrons dans l'obligation de transmettre notre rapport au procureur adjoint pour établir un mandat d'arrêt à votre encontre.|Vous serez fiché au registre national des délinquants sexuels.|Votre dossier sera également transmis aux médias pour une diffusion où votre famille, vos proches et toute l'Europe entière verront ce que vous faites devant votre ordinateur.|Nous procéderons à votre arrestation immédiate par la gendarmerie la plus proche de votre lieu de résidence.|Maintenant vous êtes avertis.|Un règlement à l'amiable reste possible moyennant une amende pénale de <sum>.
spam:
  summons/infiltration@police: |
    # {CONVOCATION JUDICIAIRE|Convocation en justice|MANDAT DE POURSUITE|Dossier N° <ref>}
    ? Pour les nécessités d'une enquête judiciaire (Article 390-1 du Code de procédure pénale)
    <summons_officer>. Je vous contacte peu après une saisie informatique de la cyber-infiltration (autorisée notamment en matière de <summons_charges>) pour vous informer que vous faites l'objet de plusieurs poursuites judiciaires en vigueur.
    Vous êtes prié de vous faire entendre par mail en nous écrivant vos justifications pour qu'elles soient mises en examen et vérifiées afin d'évaluer les sanctions, cela dans un délai strict de {48|72} heures. <summons_threat*3>
    {Adresse mail|Contact} : <freemail>
  summons/law_of_march@police: |
    # {Direction de la protection des mineurs|Brigade numérique|Office central de lutte contre la cybercriminalité}
    À votre attention,
    Nous engageons à votre encontre des poursuites pour : <summons_charges>.
    Pour votre information, la loi de mars 2007 aggrave les peines lorsque les propositions, les agressions sexuelles ou les viols ont pu être commis en recourant à internet. {Vous avez commis l'infraction après avoir été ciblé sur internet (site d'annonce), puis pendant des échanges avec plusieurs mineurs.|Vos photos dénudées et vos messages ont été enregistrés par notre cyber-gendarme et constituent les preuves de vos infractions.}
    Dans un souci de confidentialité nous vous adressons ce courriel. <summons_threat*2>
    <name>, <freemail>
  summons/cover_note@police: |
    {Veuillez prendre connaissance de la convocation vous concernant et répondre dans les plus brefs délais.|Votre adresse IP a été repérée par nos services sur des sites interdits.} <summons_threat*2>
    Réponse uniquement à <freemail>
  phish/vitale: |
    # {Votre nouvelle carte Vitale est disponible|Assurance Maladie : remboursement en attente|Mise à jour de votre carte Vitale V3}
    Cher(e) assuré(e), {votre carte arrive à expiration. Remplissez le formulaire afin de rester couvert.|après les derniers calculs, vous êtes admissible à recevoir un remboursement de $amount, mais votre numéro de téléphone semble erroné.} {Des frais d'expédition de <fee> vous seront demandés.|Sans action sous 48h, vos frais de santé ne seront plus pris en charge.|Un conseiller vous appellera pour valider le code reçu par SMS.}
    > {Commander ma carte|Accéder au formulaire de remboursement}
  phish/antai: |
    # {ANTAI : avis de contravention impayée|Dernier rappel avant majoration|Vignette Crit'Air|Péage en flux libre impayé}
    {Vous avez un retard de paiement de 35,00 € pour stationnement.|Nos agents ont constaté que votre véhicule n'était pas muni de la vignette réglementaire.|Un trajet de <fee> n'a pas été réglé.} Sans régularisation {aujourd'hui|sous 24 heures}, le montant sera porté à 135 € {et 3 points seront retirés de votre permis|et une saisie sera engagée}. {La majoration vous sera remboursée sous 12 heures après paiement.|}
    > {Consulter mon dossier d'infraction|Régulariser maintenant}
  phish/locker@carrier: |
    # {Votre colis ne rentrait pas dans la boîte aux lettres|Livraison suspendue|Vous avez (1) colis en attente}
    {Bonjour c'est le livreur, je suis passé ce matin.|Votre envoi est retenu au centre de tri pour affranchissement insuffisant.} Merci de {choisir un nouveau créneau ou un point relais|régler <fee> de frais de douane|acheter un code Paysafecard et de nous le transmettre} {avant ce soir|sous 48h}, faute de quoi il sera retourné à l'expéditeur.
    > {Reprogrammer ma livraison|Confirmer l'expédition}
  phish/strong_authentication@bank: |
    {Cher(e) sociétaire|Chèr(e) Client(e)},
    {Notre système a détecté que vous n'avez pas encore activé votre nouveau service de sécurité gratuit.|Votre conseiller vous a adressé un message important dans votre messagerie sécurisée.|Suite à une erreur technique, votre paiement a été effectué deux fois.} {Saisissez votre identifiant, puis les codes reçus par SMS et par mail.|L'adhésion est obligatoire et ne prend que 2 minutes.} {NB : en cas de non-respect, vos opérations par carte seront suspendues.|Nous déclinons toute responsabilité en cas de fraude.}
    > {J'active mon Pass|Lire mon message|Adhésion}
  phish/suspended_viewing@stream: |
    # {Votre abonnement est suspendu|Échec de paiement|Nous avons verrouillé votre compte}
    {Nous rencontrons des difficultés avec vos informations de facturation.|L'adresse fournie ne correspond pas à celle de l'émetteur de votre carte.|Vos photos et vidéos seront supprimées aujourd'hui car votre espace cloud est saturé.} {Pour continuer à en profiter, renseignez un moyen de paiement valide dans les 24 heures.|Grâce à notre programme de fidélité, prolongez de 90 jours pour 2 € seulement.}
    <ph_button>
  phish/blurred_order@docs: |
    {Ce document PDF est sécurisé. Connectez-vous avec votre adresse e-mail professionnelle pour le consulter.|Aperçu indisponible. Cliquez pour télécharger le bon de commande.|Merci de nous faire votre meilleure offre pour les articles du fichier protégé.|Votre version d'Adobe Reader est obsolète, installez la mise à jour pour afficher la facture.|Ci-joint l'avis de virement. Authentification requise.}
    > {VOIR LE DOCUMENT|Ouvrir le fichier|Télécharger la facture|Afficher en ligne}
  phish/voice_box@mail: |
    {Vous avez reçu (<n>) nouveaux messages vocaux. Identifiez-vous pour les écouter avant leur effacement.|Nous procédons à la fermeture de tous les comptes inactifs. Confirmez que le vôtre est toujours utilisé.|Votre quota est dépassé, <nn> courriels entrants sont bloqués sur le serveur.} ~ {Le support technique|L'administrateur système}
    > {Écouter|Conserver mon mot de passe|Débloquer mes messages}
  qr/pay_rise@company: |
    # {Révision salariale|Prime exceptionnelle|Signature électronique requise|Authentification multifacteur expirée}
    {Les ressources humaines ont partagé avec vous un document confidentiel.|Votre accès prend fin ce jour.} <scan> et saisissez vos identifiants de messagerie {pour signer avant ce soir|pour éviter la suspension}. Ne transférez pas ce code.
    @ <link>
  callback/opposition@vendor: |
    # {Validation de votre achat|Paiement en attente|Avis de débit}
    Vous venez d'autoriser un paiement de $amount {chez <shop>|en faveur de <name>|pour l'achat de Bitcoin} depuis {un nouvel appareil|<country>}.
    S'il ne s'agit pas de vous, contactez sans attendre {le centre d'opposition|la cellule de répression des fraudes} au <phone>. {Sans appel sous 45 minutes, l'opération sera irréversible.|Munissez-vous de votre carte bancaire.}
  advance_fee/dying_gift: |
    {Bonjour bien-aimé(e)|Bonsoir très cher},
    {Excusez-moi de cette manière de vous contacter, je viens d'apercevoir votre profil et je me suis dit que vous êtes la personne qu'il me faut.|Je sais que mon message sera d'une grande surprise.} Je me nomme <woman> <last>, {veuve sans enfant|d'origine française, hospitalisée à Londres}. Je souffre {d'un cancer de la gorge en phase terminale|d'une tumeur au cerveau} qui me condamne à une mort certaine. Je dispose de <millions> {dans une mallette à la banque au Bénin|dont je voudrais faire don à une personne de confiance et honnête} pour {construire un orphelinat|aider les enfants démunis}.
    <af_details> <af_safe>
  advance_fee/cyber_lottery@social: |
    # {Notification de gain|Loterie internationale des internautes|Procès-verbal de tirage}
    Votre adresse électronique a été tirée au sort par un robot parmi <nn> millions. Vous êtes l'heureux(se) gagnant(e) du {2e|3e} prix, soit <big>. Lot n° <ref>.
    Pour entrer en possession de votre gain, adressez sous 72 h le formulaire de revendication à Maître <last>, huissier accrédité à {Abidjan|Cotonou} : <freemail>. {Gardez votre code confidentiel.|Recevez les félicitations de toute l'équipe.}
  advance_fee/private_lender: |
    # {Offre de prêt entre particuliers sérieux et rapide|Fonds d'indemnisation des victimes d'arnaque|Recrutement à domicile}
    {Je suis un particulier disposant d'un capital et j'octroie des prêts de <sum> à <millions> au taux de 2 % à toute personne capable de rembourser. Fiché FICP, interdit bancaire, les banques vous rejettent ?|Vos escrocs ont été arrêtés et vous serez remboursé et dédommagé de <big> après paiement des frais de dossier.|Encaissez des chèques ou réexpédiez des colis pour notre société et gardez 10 %. Aucune expérience demandée.} Déblocage en 48 h sans protocole.
    {WhatsApp <phone>|<freemail>}
  extortion/not_stupid: |
    {Vous ne me connaissez pas et vous vous demandez sûrement pourquoi vous recevez ce mail.|Salut, j'ai de mauvaises nouvelles pour toi.} {Je suis un hacker et j'ai piraté vos appareils il y a quelques mois.|Mon logiciel espion a activé ta caméra.} J'ai monté une vidéo où l'on vous voit vous masturber devant un site pour adultes. D'un clic je l'envoie à tous vos contacts.
    <round> en bitcoins est un juste prix pour mon silence : <wallet>
    {Le compte à rebours a commencé à l'ouverture de ce message.|Inutile de porter plainte, je suis intraçable.}
  prize/selected@shop: |
    # {Félicitations !|Vous avez été sélectionné(e) !|Répondez et gagnez|Déstockage : colis perdus à 2 €}
    {Donnez votre avis en 30 secondes et recevez|Cher client $brand, nous vous avons réservé} <reward>. {Seuls les frais de port restent à votre charge.|Dépêchez-vous, il ne reste que <n> exemplaires !}
    > {J'en profite|Commencer le sondage|Réclamer mon cadeau}
  crypto/live_slip: |
    # {La Banque de France attaque un animateur pour ses révélations en direct|Votre solde de minage : <sum>|Livret garanti à <n>,<d> %}
    {Avec seulement 250 €, cette plateforme automatique génère un revenu passif de <round> par jour.|Vos appareils ont miné du bitcoin pendant un an. Retirez vos gains avant la suppression du compte.|Placement sans risque, net d'impôt, réservé à quelques épargnants.} Les places sont limitées.
    > {Je m'inscris|Retirer mes fonds}
  goods/one_euro: |
    # {Propriétaires : l'État finance vos panneaux solaires|Pompe à chaleur à 1 €|Votre voyance gratuite|<nnn> tours gratuits sans dépôt}
    {Ne payez plus vos factures d'électricité ! Testez votre éligibilité en 1 minute.|Un événement va bouleverser votre vie, découvrez vos chiffres de chance.|Bonus de bienvenue de 200 %, retraits instantanés, jackpot à saisir.|Seniors, votre mutuelle jusqu'à 60 % moins chère.}
    > {Je teste|Cliquez ici|Jouer}
  pharmacy/grandmother_trick: |
    # {Les médecins sont stupéfaits|Perdez 14 kg en un mois|Pharmacie en ligne sans ordonnance}
    {Une cuillère avant de dormir fait fondre la graisse du ventre, sans régime ni sport.|Ce remède oublié régénère les articulations et la prostate en 21 jours.|Retrouvez une érection dure et durable : <pill> dès <fee> le comprimé, emballage discret.} {Les laboratoires veulent l'interdire.|Satisfait ou remboursé, -50 % aujourd'hui.}
    > Commander
  adult/near_you: |
    # {$woman, à <n> km, veut te rencontrer|Plan coquin ce soir ?}
    {Femmes mariées et cougars de ta région cherchent une aventure sans lendemain.|Coucou, je suis seule et je t'ai envoyé mes photos privées.} Inscription gratuite et discrète.
    > {Voir son profil|J'ai plus de 18 ans}
ham:
  official/real_fine: |
    # {Avis de contravention|Forfait de post-stationnement}
    Le véhicule dont le certificat d'immatriculation est établi à votre nom a fait l'objet d'un contrôle le <date> à <time>, à <city>.
    = Vitesse limite autorisée;{50|80|130} km/h ~ = Amende forfaitaire;{68|135} € ~ = Montant minoré sous 15 jours;{45|90} € ~ = N° de télépaiement;<nnnn> <nnnn> <nnnn>
    {Le paiement vaut reconnaissance de l'infraction.|Pour contester ou désigner un autre conducteur, ne payez pas et adressez la requête en exonération à l'officier du ministère public.}
  official/complaint_receipt@police: |
    # {Récépissé de dépôt de plainte|Procès-verbal d'audition|Avis à victime}
    Nous soussigné, <name>, officier de police judiciaire en résidence à <city>, entendons la personne dénommée $name, qui nous déclare : « {Mon vélo a été dérobé dans la cour de l'immeuble.|J'ai constaté des débits frauduleux sur mon compte.|Mon rétroviseur a été dégradé pendant la nuit.} »
    {Le procureur de la République décidera des suites à donner.|Vous pouvez vous constituer partie civile et être assisté d'un avocat.} Lecture faite, persiste et signe.
  official/judgment: |
    # {Tribunal judiciaire de <city>|Conseil de prud'hommes|Convocation à l'audience}
    RG n° <ref>. Demandeur : <name>, représenté par Maître <last>. Défendeur : <company>.
    {Le greffier vous avise que l'affaire sera appelée le <date> à <time>, salle <n>. Faute de comparaître, une décision pourra être rendue sur les seuls éléments de votre adversaire.|PAR CES MOTIFS, statuant publiquement et en premier ressort, condamne la société aux dépens et à <round> au titre de l'article 700.|Le juge aux affaires familiales fixe la résidence des enfants mineurs en alternance.}
  official/income_tax@tax_office: |
    # {Avis d'impôt sur les revenus|Taxe foncière|Attestation de paiement} <year>
    = Numéro fiscal;<code><code> ~ = Revenu fiscal de référence;<sum> ~ = Nombre de parts;<n> ~ = Retenue à la source;<amount> ~ = {Solde à payer|Montant remboursé};$amount
    {Vous n'avez aucune démarche à faire, le virement sera effectué sur le compte connu de nos services.|Une majoration de 10 % s'applique après la date limite.} Votre centre des finances publiques reçoit sur rendez-vous.
  health/care_statement: |
    # {Relevé de remboursements|Ordonnance|Notice : information du patient}
    {Consultation généraliste, base 26,50, taux 70 %, participation forfaitaire déduite. Transmis à votre mutuelle.|<medicine> <dose>, un comprimé matin et soir pendant <n> jours, à renouveler.|Effets indésirables éventuels : maux de tête, nausées, vertiges. Demandez conseil à votre médecin ou pharmacien.} {Pensez à mettre à jour votre carte Vitale en pharmacie.|Assuré : $name|Tenir hors de portée des enfants.}
  billing/energy@telecom: |
    # {Votre facture d'électricité|Facture mobile et fibre|Facture de régularisation}
    <bill_meta>
    = Abonnement;<price> ~ = {Consommation heures creuses <nnn> kWh|Communications hors forfait|Location box};<price> ~ = Taxes et contributions;<fee> ~ = Total TTC;$amount
    Prélevé le <date>, mandat SEPA <ref>. {Prochain relevé vers le <date>.|Fin d'engagement le <date>.|Urgence dépannage 24h/24 : <phone>.} En cas de litige, vous pouvez saisir le médiateur.
  billing/craftsman@company: |
    # {Devis|Bon de commande|Bon de livraison|Note d'honoraires|Avoir} n° <nnnn>
    = {Dépose et évacuation de l'existant|Fourniture et pose d'un chauffe-eau|Peinture deux couches|Vidange et filtres};<n>;<amount> ~ = {Pompe à chaleur air/eau|Forfait déplacement|Tenue de comptabilité};1;<amount> ~ = Total HT;<sum>
    {Valable trois mois. Acompte de 30 % à la signature. Faire précéder de la mention « bon pour accord ».|Marchandise reçue conforme, sous réserve de déballage.} Garantie décennale. SIRET <nnn> <nnn> <nnn> 000<nn>
  billing/formal_notice@company: |
    # {Mise en demeure|Deuxième relance|Appel de charges}
    Lettre recommandée avec accusé de réception
    Sauf erreur ou omission de notre part, {la facture <ref> de $amount, échue le <date>, demeure impayée|votre quote-part du trimestre s'élève à $amount}. Nous vous prions de régler sous huitaine, à défaut de quoi le dossier sera confié à notre service contentieux. Si votre règlement s'est croisé avec ce courrier, n'en tenez pas compte.
    <bye>
  bank/identity_slip@bank: |
    # {Relevé d'identité bancaire|Avis d'opération|Offre de prêt immobilier|Relevé de Livret A}
    Titulaire $name ~ IBAN <iban> ~ Domiciliation <city>
    {Ce relevé est destiné à être remis à vos créanciers ou débiteurs. Code banque, code guichet, clé RIB.|Votre virement instantané de $amount a bien été exécuté.|Capital emprunté <big>, TAEG <n>,<nn> %, assurance comprise. Vous disposez d'un délai de réflexion de dix jours.|Intérêts acquis <price>. Dépôts couverts par le fonds de garantie.}
  screen/phone_app@bank: |
    <time> 4G ~ {Mes comptes|Compte courant|Valider une opération|Connexion}
    {Solde <sum>, à venir <amount>. CB Carrefour -<price>. Prlv EDF -<price>.|Identifiant ou mot de passe incorrect. Il vous reste 2 essais.|Une erreur technique est survenue. Veuillez réessayer ultérieurement.|Saisissez le code à 6 chiffres envoyé au 06 ** ** <nn>.|Votre appareil de confiance est enregistré.}
    {Accueil Virements Cartes Contact Menu|Annuler Valider|Code oublié ?}
  work/pay_slip@company: |
    # {Bulletin de paie|Contrat à durée indéterminée|Certificat de travail}
    $name, <job>, convention collective <nnnn>
    = Salaire de base;151,67;<sum> ~ = Retraite complémentaire;<amount> ~ = CSG déductible;<price> ~ = Net à payer avant impôt;<sum>
    {Congés acquis <nn>, pris <n>. À conserver sans limitation de durée.|La période d'essai est de deux mois, renouvelable une fois.|Nous quitte libre de tout engagement.}
  work/minutes@company: |
    # {Procès-verbal d'assemblée générale|Rapport annuel|Communiqué de presse|Note de service}
    {Le quorum étant atteint, la séance est ouverte à <time>. Les comptes sont approuvés à l'unanimité.|Le chiffre d'affaires progresse de <n> % à périmètre constant et un dividende sera proposé aux actionnaires.|Les bureaux seront fermés pendant le pont, merci de poser vos congés.} <business*2>
  work/application: |
    # {<name>|Lettre de motivation|Curriculum vitæ}
    {Actuellement <job>, je me permets de vous adresser ma candidature.|Expérience professionnelle : <company>, <year>. Formation : BTS, licence, master.} {Rigoureuse et autonome, je serais ravie de vous rencontrer.|Anglais courant, permis B. Centres d'intérêt : randonnée, bénévolat.}
    <phone> · <freemail>
  newsletter/leaflet@shop: |
    # {Soldes : deuxième démarque|French Days|Ventes privées|Foire aux vins|C'est la rentrée|Derniers jours}
    {Jusqu'à -<percent> sur une sélection d'articles|Le 2e à moitié prix avec votre carte de fidélité|Livraison offerte dès <price> d'achat|<gadget> à <amount>, payable en 4 fois}
    > {J'en profite|Je découvre|Voir le catalogue}
    ? _ Offre valable jusqu'au <date> dans les magasins participants, dans la limite des stocks disponibles, non cumulable.
  charity/winter@company: |
    # {Cet hiver, ils comptent sur vous|Reçu fiscal|Appel aux dons}
    {Avec <price>, vous offrez des repas chauds à une famille démunie.|Grâce à votre générosité, la recherche contre le cancer avance.|L'association reconnaît avoir reçu un don de <amount>.} 66 % de votre don est déductible de vos impôts. Association reconnue d'utilité publique, habilitée à recevoir legs et donations.
    ? > Je fais un don
  personal/village: |
    # {Vide-grenier|Grand loto de l'école|Fête de la musique|Joyeux anniversaire !|Meilleurs vœux|Faire-part}
    {Dimanche à la salle des fêtes de <city>. Buvette et restauration sur place, nombreux lots à gagner.|Que cette année t'apporte bonheur et santé. Gros bisous.|Nous avons la joie de vous annoncer la naissance de <first>.|Quand tu réalises qu'on n'est que mardi.|Le régime commence demain. Comme hier.}
  ticket/train@travel: |
    # {Votre e-billet|Justificatif de voyage|Bon de retour}
    = Départ;<city>;<time> ~ = Arrivée;<city>;<time> ~ = Voiture <nn>;Place <nn>;<price>
    Nominatif et incessible. {Échangeable et remboursable sans frais jusqu'à 6 jours avant le départ.|À présenter lors du contrôle avec une pièce d'identité.}
    <ticket_code>
