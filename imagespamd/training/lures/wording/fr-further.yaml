# Ordinary sentences, so that everyday words are not seen in spam alone, and further lures.
correspondence: true
pools:
  button: "> {En savoir plus|Mon espace client|Voir le détail|Découvrir|Ouvrir l'application|Lire la suite|Prendre rendez-vous}"
  slogan: Bienvenue parmi nous.|Votre année en résumé.|Simple, rapide, près de chez vous.|Meilleurs vœux pour la nouvelle année !|Le nouveau catalogue est arrivé.|Commandez maintenant, retirez en magasin.|Ensemble, allons plus loin.
  personal: |
    Je suis bien arrivé, je t'appelle dans deux heures.|Voici la vidéo du mariage pour toute la famille.|Envoie-moi le lien quand tu peux.|Excuse-moi, je n'ai pas vu ton dernier message.|Mon père est hospitalisé mais il va mieux.|J'ai perdu tous mes contacts en changeant de téléphone.
    Cher ami, ta lettre m'a fait très plaisir.|Merci pour les photos, on a passé un super moment ici.|Félicitations, vous avez bien mérité de gagner !|Je peux t'aider ce soir si tu es seule.|Réponds-moi vite, que je réserve avant lundi.|Nous avons décidé d'acheter la même voiture.
  business: |
    Je me permets de vous contacter au sujet de notre devis.|Veuillez trouver ci-joint une copie du document signé.|Nous avons le plaisir de vous informer que votre dossier est accepté.|Merci de me confirmer votre présence afin que je réserve la salle.|Je souhaite résilier mon contrat et obtenir le remboursement du trop-perçu.
    Je suis votre nouvelle interlocutrice, mes coordonnées figurent ci-dessous.|Objet : candidature au poste de <job>.|Le budget de <millions> reste confidentiel jusqu'au conseil.|Je soussigné <name> atteste sur l'honneur l'exactitude de ces informations.|Veuillez nous excuser pour ce retard.
  service: |
    Vos informations sont traitées conformément au RGPD.|Nous répondons sous 48 heures.|Le site sera en maintenance le <date>.|Votre remboursement a été effectué, vous n'avez rien à faire.|À votre demande, votre carte a été mise en opposition.|Votre adresse a bien été mise à jour.
    Vous recevrez le lien du webinaire la veille.|L'inscription est gratuite, nous vous invitons à venir nombreux.|Votre facture mensuelle est disponible comme d'habitude dans l'application.|Cliquez sur Aide dans le menu pour accéder au guide.|Votre colis a été livré.
  prose: |
    Le conseil municipal a voté la rénovation de l'école.|Une enquête judiciaire a été ouverte après l'incendie, selon plusieurs médias.|Des averses sont attendues cet après-midi.|Laissez reposer la pâte deux heures.|Les mineurs doivent être accompagnés d'un adulte.|Le peintre a laissé plus de 300 toiles à ses héritiers.|Appartement de trois pièces avec balcon.|Le logiciel sera installé par le service informatique.|La Bourse et le bitcoin ont reculé lundi.
  ph_why: Un appareil inconnu a tenté d'accéder à votre espace.|Votre carte a été désactivée par mesure de sécurité.|Votre abonnement n'a pas pu être renouvelé et sera résilié aujourd'hui.|Un message important de votre conseiller n'a pas été lu et vos opérations sont suspendues.
  ph_do: |
    Munissez-vous de votre carte et suivez toutes les étapes via le lien sécurisé.|L'adhésion est obligatoire : connectez-vous dès maintenant ci-dessous.
spam:
  phish/antivirus@security: |
    # {Votre antivirus a expiré|<n> virus détectés} !
    Votre appareil n'est plus protégé et des pirates peuvent voler vos données. -<percent> aujourd'hui seulement.
    > Activer ma protection
  phish/classifieds@pay: |
    Votre article a été payé. Pour recevoir <amount>, {suivez le lien et saisissez votre carte bancaire|envoyez le code d'un coupon PCS afin de débloquer les fonds}.
    > Recevoir mon argent
  phish/overpaid@telecom: |
    <hello>
    Votre facture a été prélevée deux fois suite à une erreur. Pour être remboursé de <price>, confirmez votre carte ci-dessous. <ph_threat>
    <ph_button>
  advance_fee/partner: |
    {Bonjour très cher,|Salutations,}
    {Je suis la fille unique d'un négociant en cacao assassiné, qui m'a laissé une mallette de|Auditeur dans une banque, j'ai découvert un compte dormant de|Une carte de retrait vous attend chez notre coursier, créditée de} <millions>. Je cherche un partenaire étranger de confiance pour le transfert. <af_safe*2>
    <af_details>
  summons/fine@police: |
    # {Mandat d'arrêt|Dernier avertissement}
    Vous avez commis l'infraction après avoir été ciblé sur internet : visualisation de vidéos à caractère pédopornographique et échanges dénudés enregistrés par notre cyber-gendarme. Choisissez entre la procédure judiciaire publique et une amende de <sum>. Réponse sous <hours> heures à <freemail>.
