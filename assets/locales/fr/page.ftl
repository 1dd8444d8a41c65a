## The live board, and its link

button-live-board = Plateau en direct
button-open-live-board = Ouvrir le plateau en direct
link-plays = Ce lien ouvre ta partie dans un navigateur. **Quiconque le possède peut jouer à ta place**, alors garde-le pour toi. Tu peux aussi continuer ici.
link-watches = Ce lien montre la partie dans un navigateur. Quiconque le possède peut regarder, rien de plus.
link-life = Il suit les revanches et expire { $minutes } minutes après la dernière partie. En demander un autre l'annule aussitôt.
refuse-live-board-off = Le plateau en direct a été désactivé. Continue avec les boutons d'ici.
page-your-move = À toi de jouer.
page-their-move = À { $player } de jouer.
page-how = Atteins en premier la rangée du haut. Touche un point, ou glisse un mur sur le plateau.
page-move-or-forfeit = Joue ton premier coup avant la fin du temps, sinon tu perds par forfait.
page-moves = Coups
page-walls = Murs en réserve
page-aim = Touche le plateau là où va le mur, puis confirme.
page-legal = ce mur est permis
page-illegal = aucun mur ne peut aller ici
page-premove = joué à ton tour, s'il est encore permis
page-type = Tape un coup, comme e2 ou e3h
page-play = Jouer
page-keys = Une flèche choisit un pas, et Entrée le joue. H ou V prend un mur, les flèches le déplacent, et Échap le repose.
page-offline = Hors ligne, nouvelle tentative. Tu peux aussi jouer dans le chat.
page-link-ended = Ce lien a expiré ou est incomplet. Pour en avoir un autre, appuie sur Plateau en direct sous une partie du chat.
page-too-many = Ce lien est déjà ouvert sur { $limit } pages, c'est la limite. Fermes-en une.
page-watching = Tu regardes cette partie.
page-rematch-in-chat = Je ne peux pas lancer cette revanche d'ici. Appuie sur Revanche sous la partie dans le chat.
