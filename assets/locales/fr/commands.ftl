command-challenge = Défier un membre au Quoridor, ou lancer un défi ouvert à tous
command-computer = Jouer contre l'ordinateur
command-move = Déplacer ton pion (e2, haut) ou poser un mur (e3h)
command-board = Réafficher le plateau en bas du salon
command-hint = Voir le meilleur coup, en partie amicale
command-takeback = Demander à annuler ton dernier coup
command-draw = Proposer la nulle
command-resign = Abandonner la partie de ce salon
command-games = Voir tes parties en cours, ou celles du serveur
command-history = Parcourir les parties terminées
command-replay = Revoir une partie en animation
command-review = Faire le bilan d'une partie et trouver ses tournants
command-analyse = Tester des coups dans n'importe quelle position, avec l'avis de l'ordinateur
command-export = Obtenir la notation d'une partie
command-profile = Voir le classement et les résultats d'un membre
command-leaderboard = Voir les meilleurs joueurs du serveur
command-puzzle = Résoudre le problème du jour, ou un autre
command-learn = Apprendre le jeu avec de courtes leçons
command-tournament = Organiser un tournoi, ou voir où il en est
command-tournament-create = Ouvrir un tournoi dans ce salon (organisateurs)
command-tournament-edit = Modifier un tournoi avant son début ou sauter une semaine, pour les organisateurs
command-tournament-remove = Retirer un joueur du tournoi, pour les organisateurs
command-tournament-start = Lancer tout de suite le tournoi ou sa prochaine ronde (organisateurs)
command-tournament-cancel = Annuler le tournoi (organisateurs)
command-tournament-standings = Voir le classement et les parties du tournoi
command-rules = Apprendre le Quoridor en une minute
command-help = Découvrir ce que ce bot sait faire
command-preferences = Activer ou désactiver les mentions et les défis
command-forget-me = Supprimer tout ce que le bot a enregistré sur toi
command-settings = Régler la langue, le thème, la cadence, les salons, le problème du jour et le fuseau du serveur
command-end-game = Arrêter une partie bloquée ou annuler une partie finie, pour les modérateurs

option-opponent = Ton adversaire. Laisse vide pour ouvrir le défi à tous
option-variant = Le plateau et le nombre de joueurs
option-first = Qui commence. Par défaut : au hasard
option-clock = Le temps dont dispose chaque joueur
option-rated = Si la partie compte pour le classement. Par défaut : oui
option-handicap = Un joueur commence avec moins de murs, pour équilibrer la partie. Non classée
option-games = 2 donne un match où chacun commence une fois
option-more-opponents = Une autre personne, pour une partie à quatre
option-computer-clock = Ton temps de réflexion. Par défaut : 3 jours par coup
option-vote = Tout le salon joue un même camp, avec ce délai pour voter chaque coup
option-level = La force de l'ordinateur. Par défaut, il s'adapte à toi
level-matching = À mon niveau, pour que je gagne environ une partie sur deux
level-fixed = { $level ->
        [1] 1, pour une première partie
        [8] 8, très fort
       *[other] { $level }
    }
option-move = Une case comme e2, un mur comme e3h, ou haut, bas, gauche, droite
option-flip = L'afficher rien que pour toi, vu de ton côté
option-member = Le membre à afficher. Par défaut : toi
option-game = Le numéro de la partie, indiqué sous son plateau
option-file = Un fichier texte contenant la notation d'une partie
option-paste = Ouvrir un champ où coller la notation d'une partie
option-position = Des coups (e2 e8), une position ou une notation. Par défaut : la dernière partie du salon
option-difficulty = Obtenir un problème supplémentaire de cette difficulté
option-server = Afficher les parties de tout le serveur
option-tournament-name = Le nom du tournoi
option-tournament-variant = Le plateau. Par défaut : Classique
option-tournament-clock = En minutes, il dure une soirée ; en jours, des semaines. Par défaut : 10+5
option-rounds = Le nombre maximal de rondes. Par défaut : selon le nombre de joueurs
option-starts = Ex. : « dans 2h », « vendredi 19:00 ». Par défaut : dans 30 min (1 jour si cadence en jours)
option-new-start = Le nouveau début, par exemple « dans 2h » ou « vendredi 19:00 »
option-new-clock = La nouvelle cadence
option-new-rounds = Le nombre maximal de rondes
option-skip = Reporter d'une semaine un tournoi hebdomadaire
option-which = Utile seulement si le salon a un tournoi hebdomadaire et un autre
which-weekly = L'hebdomadaire
which-other = L'autre
option-entrant = Qui retirer
option-undo-removal = Permettre à un joueur retiré de se réinscrire
option-game-to-end = Une partie en cours à arrêter, ou une partie finie à annuler
option-repeat = Si le tournoi se répète
option-tournament-games = Parties par appariement. Par défaut : 2 en 5×5 et 7×7, sinon 1

variant-choice = { $name } : { $size }×{ $size }
first-me = moi
first-opponent = l'adversaire
first-random = au hasard
handicap-choice-auto = auto : s'ajuste à chaque résultat, jusqu'à gagner autant l'un que l'autre
handicap-choice-mine = Je commence avec { $walls ->
        [one] 1 mur
       *[other] { $walls } murs
    } de moins
handicap-choice-theirs = L'adversaire commence avec { $walls ->
        [one] 1 mur
       *[other] { $walls } murs
    } de moins
repeat-never = jamais
repeat-weekly = chaque semaine

language-name = Français

variant-classic = Classique
variant-four = Quatre joueurs
variant-pinko-pallino = Pinko Pallino
variant-small = Petit
variant-mini = Mini
clock-days =
    { $days ->
        [one] { $days } jour par coup
       *[other] { $days } jours par coup
    }
clock-minutes = { $minutes }+{ $seconds } : { $minutes } min par joueur, plus { $seconds } s par coup
minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
hours =
    { $hours ->
        [one] { $hours } heure
       *[other] { $hours } heures
    }
decimal-point = ,
rated = classée
casual = amicale
terms-match = match en 2 parties
theme-night = Nuit
theme-wood = Bois
theme-paper = Papier
theme-contrast = Contraste élevé
difficulty-easy = Facile
difficulty-medium = Moyen
difficulty-hard = Difficile
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-attach-files = Joindre des fichiers
permission-create-threads = Créer des fils publics
permission-send-in-threads = Envoyer des messages dans les fils
