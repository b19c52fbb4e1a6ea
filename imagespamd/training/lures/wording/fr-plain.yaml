# French: legitimate uses of everyday words that would otherwise occur in lures alone.
pools:
  plain_words: |
    Faites votre choix et envoyez-le via le portail, qui veut peut venir.
    La boutique est ouverte aujourd'hui jusqu'à midi seulement.
    Vous pouvez maintenant envoyer votre dossier par voie électronique.
    Le port du casque est obligatoire sur le chantier, pour la sécurité de tous.
    Le directeur général vous propose quelques dates pour la visite.
    Les places sont limitées, confirmez votre présence au spectacle.
    Le parking le plus proche se trouve devant la grande porte.
    Merci de transmettre ce message à vos proches et de nous envoyer vos vidéos.
    Le lot n° <n> comprend une cave privée, et les travaux sont à la charge du vendeur.
    Nous sommes heureux de vous offrir un petit cadeau pour votre adhésion.
    Le règlement en vigueur s'applique aux adultes ainsi qu'aux enfants.
    Pour éviter l'attente, pensez à commander un peu à l'avance.
    Son examen a lieu à Londres, puis elle part dans un autre pays étranger.
    Le constat amiable a été signé, et le garage a été payé.
    L'arrêt de bus est déplacé, suivez la déviation.
    Les objets perdus sont gardés à l'accueil, uniquement le matin.
    Nous vous adressons nos condoléances et nos prières accompagnent le défunt.
    Le gagnant du concours de dessin a été tiré au sort par les élèves.
    Cours particuliers de maths, étudiant sérieux et honnête, disponible le soir.
    Excusez mon retard, le trafic était bloqué et je n'ai pas pu vous entendre.
    Les prêts de livres et les échanges entre sites sont gratuits.
  plain_screen: |
    Aujourd'hui <time>. Messages. Profil. Paramètres du système.
    Transfert terminé, <n> fichiers enregistrés sur cet ordinateur.
    Ajouter un bénéficiaire. Mes coordonnées bancaires. Gérer mes alertes.
    Redémarrer maintenant ou plus tard ?
    Avertissement : ce format n'est pas valide. Contactez le support.
    Mémoriser mes identifiants. Je ne suis pas un robot.
    Confidentialité et sécurité. Mises à jour. Général.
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
