hint = 💡 Essaie { $best } : { $place }. { $effect }
hint-paths = Les lignes montrent le plus court chemin de chaque pion après ce coup.
hint-lost = La partie est perdue si ton adversaire joue bien, mais une erreur est toujours possible.
hint-uncounted = Après un indice, une victoire ne comptera pas dans /profile comme un niveau battu.
hint-played = Tu as joué { $played }.
button-play-it = Le jouer
effect-wins = Ce coup gagne la partie.
effect-advances = Ce coup suit ton plus court chemin : encore { $steps_left } pas.
effect-jumps = Ce saut te fait gagner du terrain : encore { $steps_left } pas.
effect-sidesteps = Ce coup ne gagne pas de terrain pour l'instant, mais garde le meilleur chemin ouvert : encore { $steps_left } pas.
effect-blocks = Ce coup impose à { $rival } un détour de { $added_to_rival } pas, { $added_to_mover ->
        [0] sans rallonger ton chemin
       *[other] et rallonge ton chemin de { $added_to_mover } pas
    }.
effect-prepares = Ce coup ne ralentit encore personne, mais protège ton chemin ou prépare un autre mur.
effect-passes = Tu n'as pas d'autre coup.

review-progress = Bilan en cours… { $bar } { $percent } %
review-accuracy = Précision : { $players }
review-turning-points =
    { $count ->
        [0] Aucun coup n'a fait basculer cette partie à lui seul.
        [one] Appuie sur son numéro pour voir le tournant de la partie :
       *[other] Appuie sur un numéro pour voir un tournant de la partie :
    }
review-mistake = Coup { $number } : { $player } a joué { $played }, et ses chances sont tombées de { $before } % à { $after } %.
review-turning-point = **Tournant { $number } sur { $count }** · { $mistake }
review-reply = Avec un bon jeu, la suite est : { $moves }
opening-name = Ouverture : { $name }
review-better = ✅ Mieux valait { $better } : { $place }.
review-walls-unused = { $player } a perdu avec { $walls } murs inutilisés.
review-fault = Erreur la plus fréquente de { $player } : { $fault }.
retry-best = ✅ { $tried } est le meilleur coup !
retry-good = ✅ { $tried } est un bon coup, qui vaut à peu près { $best }.
retry-worse = ❌ { $tried } laisse { $chance } % de chances de gagner, contre { $best } % pour le meilleur coup. Essaie autre chose.
button-try-again = Réessayer
button-chart = Courbe
chart-chances = Chances de gagner, coup par coup
alt-chances = Courbe des chances de gagner de chaque joueur après chaque coup.

analysis-move = **Coup { $number }/{ $total }**
analysis-move-of-line = **Coup { $number }**, dans ta propre ligne de jeu
analysis-chances = Chances de gagner : { $chances }
analysis-best = Meilleurs coups pour { $player } :
analysis-then = puis { $moves }
analysis-shared = Une position où { $player } doit jouer
analysis-more = **Jouer à partir d'ici** lance une partie contre l'ordinateur depuis cette position. **Partager** montre la position dans le salon.
button-analyse = Analyser
button-best = Meilleur : { $best }
button-to-start = Au début
button-move-back = Un coup en arrière
button-move-on = Un coup en avant
button-moves-on = { $moves } coups en avant
button-to-end = À la fin
button-to-game = ↩ Partie
button-play-from-here = Jouer à partir d'ici

puzzle-daily = ### 🧩 Problème du jour · { $difficulty }
puzzle-numbered = ### 🧩 Problème { $number } · { $difficulty }
puzzle-task = Tu joues { $mark } et tu dois atteindre { $goal }. Trouve comment gagner.
puzzle-buttons-only = Utilise les boutons : ici, /move joue dans ta partie.
puzzle-wrong = ❌ { $played } laisse filer la victoire. Ton adversaire répond { $reply }.
puzzle-right = ✅ { $played }, c'est le bon coup ! Ton adversaire répond { $reply }. Continue.
puzzle-solved = 🎉 Résolu !
puzzle-goes-on = Le plateau montre la suite : { $moves }.
puzzle-walls-follow = Avec un bon jeu, ces murs suivent : { $moves }. Le plateau montre où cela mène.
puzzle-race-won = Tu arrives en premier.
puzzle-race =
    { $rival ->
        [0] Ton adversaire arrive en premier.
       *[other] Pas restants : **{ $own }** pour toi, **{ $rival }** pour ton adversaire.
    }
puzzle-by-search = Cette position est évaluée par l'ordinateur : le résultat n'est pas démontré.
puzzle-rating = Classement aux problèmes : **{ $rating }** ({ $change })
exercise-hint = 💡 Essaie { $best } : { $place }.
puzzle-unrated = Avec un indice, ce problème ne change pas ton classement.
puzzle-solution = **Solution, coup { $number }/{ $total }** · { $event }
puzzle-you-play = Tu joues { $played }.
puzzle-give-up-ask =
    Abandonner le problème du jour ? Il ne comptera pas{ $streak ->
        [0] , et ne lancera pas de série
        [one] , et **ta série de { $streak } jour prendra fin**
       *[other] , et **ta série de { $streak } jours prendra fin**
    }. Une erreur ne casse pas une série : tu peux continuer à chercher.
puzzle-give-up-ask-plain = Abandonner ce problème et voir la solution ?
puzzle-solved-with-help = ✅ C'est ça ! Comme un coup t'a été montré, ce problème ne compte pas.
puzzle-next-daily = Le prochain problème du jour arrive { $when }.
puzzle-you = Toi
puzzle-rival = Adversaire
button-reveal = Abandonner
button-keep-trying = Continuer
button-solution = La solution
button-next-puzzle = Autre problème
puzzle-post-title = ### 🧩 Problème du jour · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] Personne ne l'a encore résolu.
        [one] ✅ Résolu par { $count } membre :
       *[other] ✅ Résolu par { $count } membres :
    }
puzzle-post-solver =
    { $name } ({ $tries ->
        [one] { $tries } essai
       *[other] { $tries } essais
    })
puzzle-post-footer = Personne d'autre ne voit tes coups. Chaque erreur ajoute un essai.
puzzle-post-old = Ce problème est terminé, mais un nouveau t'attend.
puzzle-post-solved = ✅ Tu as résolu celui d'aujourd'hui. Le prochain arrive { $when }.
puzzle-post-given-up = Tu as abandonné celui d'aujourd'hui. Le prochain arrive { $when }.
button-solve = Résoudre
button-todays-puzzle = Problème du jour
