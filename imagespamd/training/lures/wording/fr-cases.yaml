# Harder cases on both sides.
pools:
  business: Vous pouvez m'appeler ou m'écrire à <freemail>.|Dans l'attente de votre réponse, je vous remercie de cette attention.|Indiquez vos nom, prénoms et profession sur la fiche d'inscription.|La somme a été versée ce matin, vous devriez la recevoir demain.
  help: Appelez-nous au <phone> (service gratuit, prix d'un appel).|Votre conseiller <name> vous répond au <phone>.
  cb_charged: Sans nouvelle de votre part, le règlement de $amount sera définitivement accepté.|N'ayant reçu aucune résiliation, nous prélevons $amount aujourd'hui.
  cb_call: Ce n'est pas vous ? Il vous reste 24 heures pour bloquer le débit. Composez vite le <phone>.|Ne répondez pas à ce mail. L'annulation se fait uniquement par téléphone, auprès d'un technicien au <phone>.
  af_safe: Je détiens tous les documents légaux pour appuyer votre demande.|Sans réclamation, ces fonds seront confisqués par l'État.|J'ai trouvé votre adresse après de longues prières.
spam:
  callback/support@mail: |
    # {Votre ordinateur a été bloqué|Alerte : cheval de Troie détecté}
    Vos mots de passe et données bancaires sont en train d'être volés. N'éteignez pas votre PC et appelez immédiatement le support technique au <phone>.
  phish/training: |
    # {Vos droits CPF expirent|Votre chèque énergie vous attend|Indemnité carburant}
    <round> vous sont attribués mais seront perdus ce soir. Saisissez votre numéro de sécurité sociale et votre carte pour les réclamer.
    <ph_button>
  prize/claim: |
    # {Dernière tentative pour votre lot|Vos points de fidélité expirent ce soir}
    = Destinataire;$email ~ = Cadeau;<reward> ~ = Statut;Non réclamé
    Validez votre adresse, sinon il sera remis à un autre participant.
    > Je valide
  advance_fee/friend: |
    J'espère que je ne te dérange pas. Je suis bloqué à l'étranger, on m'a volé mon téléphone et mes papiers. Peux-tu m'acheter discrètement des recharges Transcash pour <round> et m'envoyer les codes à <freemail> ? N'en parle à personne.
ham:
  billing/debit@telecom: |
    # {Rejet de prélèvement|Évolution de votre offre|Confirmation de résiliation|Échéancier}
    <hello>
    {Votre banque a rejeté le prélèvement de <price>. Il sera présenté de nouveau le <date> ; vous pouvez aussi régler par chèque ou en boutique.|Le tarif de votre forfait augmente de <fee> par mois. Vous pouvez résilier sans frais pendant quatre mois.|Votre ligne prendra fin le <date>. Pensez à restituer l'appareil.|Voici le calendrier de vos mensualités pour l'année.} <help>
    <bye>
    <foot>
  security/it_notice@company: |
    Bonjour à tous,
    {La messagerie migre ce week-end vers un nouveau serveur. Votre mot de passe ne change pas.|Nous allons activer la double authentification le <date>. Le mode opératoire est sur l'intranet.|Le certificat du réseau protégé expire bientôt et sera renouvelé par nos soins. Connectez-vous comme d'habitude.} La DSI, poste <nnn>
  official/certificate: |
    # {Quittance de loyer|Attestation de droits|Extrait de casier judiciaire|Certificat de scolarité}
    $name, né(e) le <date> à <city>
    {Reçu la somme de <amount> au titre du loyer et des charges.|Bulletin n° 3 : néant.|Est régulièrement inscrit(e) pour l'année en cours.} Fait pour servir et valoir ce que de droit.
  work/terms@firm: |
    # {Conditions générales de vente|Données personnelles}
    <cancel*3> <terms*3> Tout litige relève du tribunal de <city>. Vous disposez d'un droit d'accès, de rectification et d'opposition sur les données à caractère personnel. Chaque transaction est chiffrée.
