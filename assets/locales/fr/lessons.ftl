## Lessons

learn-title = ### 🎓 Leçons
learn-choose = Choisis une étape
button-lesson = Leçon : { $stage }
lesson-opening = Joue l'ouverture **{ $name }** : { $place }.
lesson-other-opening = ❌ { $played } ne donne pas cette ouverture. Essaie autre chose.
lesson-stage-done = 🏅 Étape terminée : **{ $stage }**
lesson-ready = Tu peux maintenant jouer une partie entière.
stage-name =
    { $stage ->
        [steps] Pas
        [walls] Murs
        [jumps] Sauts
        [sealing] Toujours un chemin
        [race] Courir ou bloquer
        [behind] Derrière toi
        [own-path] Ton propre chemin
        [joining] Murs reliés
        [jump-trap] Face à face
        [patience] Patience
        [way-back] Le chemin du retour
        [gaps] Passages étroits
        [guard] Protège ton chemin
       *[openings] Ouvertures
    }
stage-idea =
    { $stage ->
        [steps] Touche une flèche pour faire un pas. Le premier pion arrivé de l'autre côté gagne.
        [walls] Ton adversaire est en tête. Touche Mur puis un numéro pour lui imposer un détour.
        [jumps] Saute par-dessus un pion voisin du tien. Si le passage est fermé derrière lui, va à côté de lui.
        [sealing] Un mur doit laisser à chacun un chemin vers son but : le rouge est donc interdit.
        [race] Compte les pas. Avance si tu arrives en premier, sinon pose un mur.
        [behind] Un mur devant ton pion te ralentit aussi. Derrière lui, il ne ralentit que l'adversaire.
        [own-path] Le mur qui ralentit le plus l'adversaire peut te coûter autant. Compte les deux chemins.
        [joining] Un mur isolé est vite contourné. Relie le tien à un autre.
        [jump-trap] Si tu te colles à l'adversaire, il gagne un pas en te sautant. Trouve autre chose.
        [patience] Garde ton mur jusqu'à ce que l'adversaire ait choisi un chemin, puis ferme-le.
        [way-back] Ferme le chemin derrière toi. Ta dernière route ne peut pas être coupée : pas de demi-tour.
        [gaps] Aucun mur ne tient dans un passage d'une case. Prends le chemin qu'on ne peut pas fermer.
        [guard] Ton adversaire a un mur redoutable à poser. Place le tien pour que le sien ne rentre plus.
       *[openings] Les bons joueurs commencent avec un plan. Voici les plus connus.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] quitter le chemin le plus court
        [race] avancer quand il fallait un mur
        [own-path] des murs qui coûtent autant à leur auteur
        [joining] manquer un mur plus fort
        [jump-trap] offrir un saut
        [patience] dépenser ses murs trop tôt
        [way-back] laisser ouvert le chemin du retour
       *[guard] ne pas voir le prochain mur adverse
    }
reason-missed-win = { $mark } pouvait atteindre son but tout de suite.
reason-rival-wins = { $rival } atteint maintenant son but.
reason-hurts-maker = Ce mur allonge le chemin de son auteur : de { $own } pour { $mark }, et de { $rivals } pour l'adversaire.
reason-gives-jump = Ce pas laisse { $rival } sauter en { $square } : deux pas en un tour.
reason-sent-back = Le chemin du retour reste ouvert : le mur { $wall } peut renvoyer { $mark } en arrière et allonger son chemin de { $steps }.
reason-wall-comes = Le mur { $wall } peut suivre, et allonger de { $steps } le chemin de { $mark }.
reason-wrong-way = Ce pas ne rapproche pas { $mark } de son but.
reason-race-lost = { $mark } avance avec un mur en main, mais a du retard dans la course. Pas restants : { $own } contre { $rivals }, et l'adversaire joue d'abord.
reason-missed-wall = Il y avait un mur qui allonge de { $steps } le chemin de { $rival }.
reason-weak-wall =
    { $steps ->
        [0] Ce mur coûte un tour et ne ralentit aucun adversaire.
       *[other] Ce mur coûte un tour, et seulement un pas à l'adversaire.
    }
reason-spends-wall = { $mark } dépense un mur alors qu'un pas suffisait. Murs restants : { $own } contre { $rivals }.
mistake-title = ### 🩹 Un coup à corriger
mistake-task = Tu joues { $mark }. **Trouve un meilleur coup** que { $played }.
mistakes-none = Tu n'as aucune erreur à corriger pour l'instant. Elles viennent des parties que tu termines ici.
mistakes-next = La prochaine erreur revient { $when }.
button-my-mistakes = Mes erreurs
button-older-games = Parties précédentes
