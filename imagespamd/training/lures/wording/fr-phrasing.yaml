# French: more sentences for both sides, one a line.
pools:
  ph_why: |
    Votre dossier client est incomplet et ne répond plus aux exigences réglementaires.
    Un nouveau bénéficiaire a été ajouté depuis un appareil inconnu.
    Une lettre recommandée électronique vous attend et sera détruite sans retrait de votre part.
    Votre acheteur a payé, les fonds sont bloqués jusqu'à la validation de votre carte.
    Votre nom de domaine n'a pas pu être renouvelé et va être remis en vente.
    Votre badge de télépéage a été désactivé.
    Un trop-perçu en votre faveur n'a toujours pas été réclamé.
  ph_threat: |
    Ceci est notre ultime avertissement avant transmission à un huissier.
    Toutes vos données seront effacées de façon irréversible.
    Toute erreur de saisie entraînera le blocage de votre accès.
  af_safe: |
    Je vous prie d'accepter ce don sans rien demander en retour que vos prières.
    Mon défunt père, négociant en cacao, a été empoisonné par ses associés.
    Votre part vous sera remise dès la sortie des fonds du pays.
    Les frais de déblocage et de timbre restent à la charge du bénéficiaire.
    N'en parlez à personne, mon entourage en veut à mon héritage.
  hard_sell: |
    Cette astuce interdite divise votre facture de chauffage par trois.
    Le mini climatiseur qui fait fureur en France est à moitié prix.
    Montres et sacs de luxe, répliques parfaites, livraison discrète.
    Toutes les chaînes et tous les matchs avec notre abonnement IPTV.
    Effacez vos impôts pendant douze ans, simulation gratuite.
    Grand médium, retour de l'être aimé en 48 heures, paiement après résultat.
    Obtenez un permis enregistré sans passer l'examen.
    Fichier de deux millions d'adresses e-mail qualifiées.
    Rachat de crédits : mensualités réduites de 60 %, réponse immédiate.
  paper_note: |
    Votre contrat est reconduit tacitement à l'échéance, sauf résiliation deux mois avant.
    Nous accusons réception de votre déclaration de sinistre et mandatons un expert.
    Votre nouvelle carte est disponible en agence, le code vous parviendra séparément.
    Le remboursement de votre commande a été effectué sur le moyen de paiement d'origine.
    Votre colis est disponible au point relais pendant huit jours, sur présentation d'une pièce d'identité.
    L'état des lieux de sortie ne révèle aucune dégradation et le dépôt de garantie vous sera restitué.
    Je vous adresse le projet d'acte de notoriété et le décompte de la succession.
    Vos droits à l'allocation ont été recalculés d'après vos ressources.
    Vous êtes convoqué aux épreuves écrites, muni de la présente convocation.
    La cotisation annuelle comprend la licence et l'assurance.
    Le contrôle technique est favorable, avec deux défaillances mineures.
    Votre rendez-vous est confirmé. En cas d'empêchement, prévenez le secrétariat.
    Les inscriptions à la cantine se font sur le portail famille.
    Le conseil municipal, après en avoir délibéré, autorise le maire à signer.
    La protection des mineurs sur internet sera le thème de la réunion de parents.
    Les performances passées ne préjugent pas des performances futures.
    Le CAC 40 termine en hausse, porté par le luxe et les banques.
    Le document a été signé électroniquement par toutes les parties.
    La garantie légale de conformité s'applique pendant deux ans.
    Vous avez cumulé <nnn> points de fidélité ce mois-ci.
    L'eau sera coupée mardi matin pour travaux dans l'immeuble.
    Taxe de séjour et petit-déjeuner inclus, arrivée à partir de 15 h.
spam:
  goods/hard_sell: |
    # <hard_sell>
    {Offre valable aujourd'hui seulement.|Déjà des milliers de Français conquis.|Ne le dites à personne.}
    {> J'en profite vite|WhatsApp <phone>|<web>}
    ? _ Pour ne plus recevoir nos offres partenaires, cliquez ici.
  phish/sentences@online: |
    <hello>
    <ph_why*2> <ph_do> <ph_threat*2>
    <ph_button>
  advance_fee/orphan: |
    Bonjour, je suis {Mlle <woman> <last>, orpheline de 22 ans|directeur des opérations d'une banque au Burkina Faso}. Je sollicite votre aide pour le transfert de <millions> dans votre pays. <af_safe*4>
    <af_details>
  summons/final_reminder@police: |
    # {Dernier avertissement avant arrestation|Rapport d'enquête n° <nnnn>}
    <summons_officer>. Les faits qui vous sont reprochés (<summons_charges>) sont punis de 5 ans d'emprisonnement et de 75 000 euros d'amende selon l'article 227-23 du Code pénal. <summons_threat*3>
    Écrivez-nous : <freemail>
ham:
  official/noted@company: |
    Objet : {votre dossier|votre courrier du <date>|information} ~ Réf. <ref>
    <hello>
    <paper_note*3>
    <bye>
  work/noted@firm: |
    <paper_note*4>
    ? <foot>
  billing/noted@vendor: |
    <bill_head>
    <rows>
    <paper_note> <terms*2>
  payment/card_slip@shop: |
    CARTE BANCAIRE {SANS CONTACT|} ~ Le <date> à <time> ~ MONTANT <price> ~ DÉBIT ~ TICKET CLIENT À CONSERVER
    ? {Merci de votre visite, à bientôt.|Échange sous 30 jours avec ce ticket.}
  official/company_extract: |
    # {Extrait Kbis|Attestation de vigilance|Attestation d'assurance habitation|Attestation sur l'honneur}
    {Dénomination <company>, société à responsabilité limitée, siège <address>, gérant <name>.|L'entreprise est à jour de ses obligations de déclaration et de paiement.|$name est garanti en responsabilité civile, incendie et dégâts des eaux.|Je soussigné(e) $name certifie héberger à mon domicile <name>.} Fait à <city>, le <date>.
