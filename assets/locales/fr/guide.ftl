help = ### Quoridor
    Fais traverser le plateau à ton pion, et pose des murs pour ralentir ton adversaire. Ça s'apprend en une minute.
    Tu débutes ? Touche **Apprendre**.
help-commands =
    { "**" }Commencer**
    /challenge : défier un ami, ou tout le monde
    /computer : affronter l'ordinateur, qui s'adapte à toi
    /learn : suivre de courtes leçons et corriger tes erreurs
    /puzzle : résoudre le problème du jour
    /tournament : organiser ou suivre un tournoi

    { "**" }Jouer**
    Appuie sur une flèche sous le plateau pour te déplacer, ou sur un bouton Mur puis un numéro pour poser un mur. Le reste est dans « Plus ». Ou tape /move avec `e2`, `haut` ou `e3h`.
    /board : réafficher le plateau, ou le voir de ton côté
    /hint : voir le meilleur coup, en partie amicale
    /takeback et /draw : demander à annuler ton coup, ou proposer la nulle
    /resign : abandonner
    /games : voir les parties qui t'attendent

    { "**" }Après la partie**
    /review : voir où la partie s'est jouée
    /analyse : tester des coups dans toute position
    /replay et /export : revoir une partie, ou obtenir sa notation
    /history : voir les parties terminées
    /profile et /leaderboard : voir les classements

    { "**" }Réglages**
    /preferences : mentions, défis et aperçu des murs
    /forget-me : supprimer tes données
    /settings et /end-game, pour l'équipe du serveur
help-install =
    { "" }
    { "**" }Dans toutes tes conversations**
    Ajoute-moi à ton compte pour utiliser /challenge dans tes MP et groupes privés. Tes amis n'ont rien à installer : <{ $link }>
button-learn = Voir les règles
button-computer = Contre l'ordinateur
button-find-rival = Trouver un rival
button-lessons = Apprendre
button-puzzle = Problème
button-my-games = Mes parties
button-all-commands = Commandes

rules-goal = ### Le but
    Amène ton pion avant les autres sur **n'importe quelle case du côté opposé**, celui qui porte ta couleur.

    À ton tour, tu as le choix :
    - **Faire un pas**, soit une case vers le haut, le bas, la gauche ou la droite. Appuie sur une flèche sous le plateau.
    - **Poser un mur** pour obliger ton adversaire à faire un détour. Appuie sur **Mur ━** pour un mur horizontal ou sur **Mur ┃** pour un mur vertical, puis sur le numéro de son emplacement.

    Personne ne peut traverser un mur. Tu n'en as que quelques-uns, alors utilise-les bien.
    -# Pour la suite, appuie sur « Sauts », puis sur « Murs ».
rules-jumps = ### Les sauts
    Quand un autre pion est juste à côté du tien, tu peux **sauter par-dessus, en ligne droite** (à gauche).

    S'il y a derrière lui un mur, un troisième pion ou le bord du plateau, tu peux aller sur une case libre **d'un côté ou de l'autre de ce pion** (à droite), sauf si un mur barre le passage.

    On ne saute jamais un mur, ni deux pions. Les points sur le plateau montrent toujours où tu peux aller.
rules-walls = ### Les murs
    Un mur fait **deux cases de long** et ne bouge plus une fois posé. Il ne peut ni en chevaucher ni en croiser un autre, et doit **laisser à chacun un chemin vers l'arrivée**.

    Un mur touche quatre cases et prend le nom de **celle en bas à gauche**, suivi de `h` pour horizontal ou de `v` pour vertical :
    - `b4h` est au-dessus de b4 et c4.
    - `d2v` est à droite de d2 et d3.

    Pas besoin de retenir ces noms : les boutons Mur numérotent les emplacements pour toi.
rules-variants = ### Les variantes
    - **Classique** : 9×9, 10 murs par joueur.
    - **Quatre joueurs** : 9×9, 5 murs par joueur. Si quelqu'un abandonne ou n'a plus de temps, les autres continuent.
    - **Pinko Pallino** : 11×11, 21 murs par joueur. Les pions peuvent aussi aller en diagonale, sauf si des murs bloquent le passage des deux côtés du coin.
    - **Petit** : 7×7, 6 murs par joueur.
    - **Mini** : 5×5, 3 murs par joueur.
    ### Règles maison
    - Un joueur qui n'a aucun coup possible passe son tour.
    - La partie est nulle si la même position apparaît trois fois, ou au bout de 1 000 coups.
    - Si ton temps est écoulé, tu perds. Une partie qui se termine avant que tout le monde ait joué est annulée.
    -# Quoridor est un jeu de Mirko Marchesi, édité par Gigamic.
button-chapter-goal = But
button-chapter-jumps = Sauts
button-chapter-walls = Murs
button-chapter-variants = Variantes
alt-lesson-goal = Un petit plateau. De chaque pion part une ligne qui contourne les murs jusqu'au côté opposé.
alt-lesson-jumps = Deux petits plateaux. À gauche, un pion saute tout droit par-dessus un autre. À droite, il y a un mur derrière l'autre pion : le saut se fait donc d'un côté ou de l'autre.
alt-lesson-walls = Un petit plateau avec deux murs. b4h est au-dessus de b4 et c4. d2v est à droite de d2 et d3.
