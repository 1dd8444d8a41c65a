button-previous = ◀ Précédent
button-next = Suivant ▶
rivals =
    { $more ->
        [0] { $first }
        [one] { $first } et { $more } autre
       *[other] { $first } et { $more } autres
    }
and-more =
    { $more ->
        [one] et { $more } autre
       *[other] et { $more } autres
    }
games-title =
    { $count ->
        [0] Tu n'as aucune partie en cours ici. Lances-en une avec /challenge ou /computer.
        [one] ### Ta partie en cours
       *[other] ### Tes { $count } parties en cours
    }
games-your-move = 🔔 { $link } contre { $rivals } : **à toi de jouer**, ton temps expire { $deadline }
games-their-move = ⏳ { $link } contre { $rivals } : en attente
games-paused = ⏸️ { $link } contre { $rivals } : **en pause**, annulée { $when } si elle ne reprend pas
games-elsewhere = Tu en as { $count } de plus ailleurs. Envoie-moi /games en message privé pour toutes les voir.
games-in-conversation = { $link } (dans une conversation)
games-next = Parties où c'est à toi : { $count }. La suivante :
games-challenges = ### Tes défis ouverts
games-challenge = { $terms } · { $channel } · expire { $when }
games-cancel-challenge = Annuler un défi…
history-title = ### Parties jouées par { $name }
history-empty = Aucune partie terminée à afficher ici. Lances-en une avec /challenge ou /computer.
history-empty-of = { $name } n'a terminé aucune partie ici.
history-won = ✅ Victoire contre { $rivals }
history-lost = ❌ Défaite contre { $rivals }
history-placed = 🏁 { $place } sur 4, victoire pour { $winner }
history-placed-in-draw = 🏁 { $place } sur 4, nulle pour { $drawers }
history-place = { $place }e
history-place-shared = { $place }e ex æquo
history-drew = 🤝 Nulle contre { $rivals }
history-aborted = ➖ Partie annulée contre { $rivals }
history-voided = 🚫 { $rivals } : annulée par un modérateur
history-forfeit-theirs = ➖ Non jouée : forfait de { $rivals }
history-forfeit-own = ➖ Non jouée : forfait face à { $rivals }
history-private = Partie { $number } · jouée dans un salon privé
history-pick = Revoir une partie…
button-whole-server = Tout le serveur
button-mine = Les miennes
server-games-title = ### Parties en cours sur ce serveur
server-games-empty = Personne ne joue pour le moment. Lance une partie avec /challenge.
server-game = { $channel } { $players } · coup { $round }
server-history-title = ### Dernières parties du serveur
server-history-won = { $winner } a battu { $losers }
server-history-forfeit = non jouée : forfait de { $losers } face à { $winner }
server-history-drawn = { $players } : partie nulle

leaderboard-title = ### Palmarès · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · { $games ->
        [one] { $games } partie classée
       *[other] { $games } parties classées
    }
leaderboard-empty = Personne n'a encore de classement dans cette variante. Ouvre le bal avec /challenge.
leaderboard-provisional = Pas encore au palmarès :
leaderboard-remove = Retirer un membre du palmarès…
leaderboard-put-back = Réintégrer un membre…
button-share = Partager
shared-by = Partagé par { $name }
provisional = Un classement suivi d'un `?` est provisoire. Il se stabilise après une douzaine de parties classées, et redevient provisoire après des mois sans en jouer.
profile-empty = Aucune partie terminée contre des membres ici pour l'instant.
profile-unrated = pas encore de classement
profile-record =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }, { $draws ->
        [one] { $draws } nulle
       *[other] { $draws } nulles
    }
profile-your-score = ⚔️ Toi contre { $name } : { $record }
profile-streak-wins =
    { $count ->
        [one] série : { $count } victoire
       *[other] série : { $count } victoires 🔥
    }
profile-streak-losses =
    { $count ->
        [one] série : { $count } défaite
       *[other] série : { $count } défaites
    }
profile-matching = 🎯 Niveau de l'ordinateur adaptatif : { $levels }
profile-level = 🤖 Plus haut niveau d'ordinateur battu : { $levels }
profile-puzzle-rating = classement aux problèmes : **{ $rating }**
profile-tournaments = 🏆 Tournois remportés : **{ $count }**
profile-latest-tournament = le dernier : { $name }, { $date }
profile-seasons = 👑 Saisons gagnées : **{ $count }**
profile-barred = 🚫 Sans accès aux parties classées ni aux tournois de ce serveur.
button-bar-ask = Exclure du jeu classé…
button-let-back-ask = Réadmettre…
button-bar = Exclure
button-let-back = Réadmettre
bar-ask = Exclure { $who } des parties classées et des tournois de ce serveur ? Les parties amicales restent possibles, et celles en cours continuent. Je dirai dans { $channel } que c'est toi.
let-back-ask = Réadmettre { $who } aux parties classées et aux tournois de ce serveur ? Je dirai dans { $channel } que c'est toi.
notice-barred = 🛡️ { $by } a exclu { $who } des parties classées et des tournois de ce serveur.
notice-let-back = 🛡️ { $by } a réadmis { $who } aux parties classées et aux tournois de ce serveur.
profile-puzzles = 🧩 Problèmes résolus : **{ $solved }** · série quotidienne : **{ $streak }**
chart-rating = { $variant } · classement par partie
alt-rating = Courbe du classement, de { $first } à { $last } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }.

export-title = Voici la notation de la partie { $number }. Tu peux la relire avec /replay.
export-title-empty = Voici la notation de la partie { $number }, qui ne contient aucun coup. Pour une partie plus ancienne, indique son numéro, visible dans /history.
record-imported = Partie importée
record-won = 🏆 { $winner } a gagné.
record-drawn = 🤝 Partie nulle.
record-aborted = ➖ Partie annulée.
record-position = Position, { $variant }
paste-title = Coller une partie
paste-label = Sa notation, ou seulement ses coups
replay-start = Position de départ.
alt-replay = Animation d'une partie de Quoridor en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
button-paste = Coller une partie
button-browse = Coup par coup

settings-title = ### Paramètres du serveur
    Chaque changement est enregistré aussitôt.
settings-anywhere = On peut lancer une partie dans tous les salons.
settings-only-in = On ne peut lancer une partie que dans { $channels }, fils compris.
settings-choose = Choisir…
settings-language-auto = Messages publics : dans la langue de l'auteur du défi
settings-language = Messages publics : { $name }
settings-theme = Thème du plateau : { $name }
settings-clock = Cadence par défaut : { $name }
settings-threads-when-busy = Fils : seulement si le salon a déjà une partie
settings-threads-always = Fils : pour chaque partie
settings-channels = Salons où lancer des parties : tous
settings-puzzle-channel = Salon du problème du jour : aucun
settings-puzzle-off = Le problème du jour n'est pas publié.
settings-puzzle-on = Le problème du jour est publié dans { $channel }, à { $time }.
settings-puzzle-failing = ⚠️ Je n'ai pas pu publier le problème du jour dans { $channel }. Il m'y faut { $permissions }. Je continue d'essayer.
settings-time-zone = Le problème et les tournois suivent le fuseau { $zone } (heure locale : { $time }).
settings-tournament-left-out = ⚠️ Cela exclut { $channels }, où un tournoi ouvert sera annulé à l'heure de sa prochaine partie.
button-usage = Activité ▶
usage-title = ### Activité sur ce serveur
usage-period = { $days } derniers jours · parties : **{ $games }** · joueurs : **{ $players }**
usage-partial = Il y avait trop de parties pour toutes les compter, voici donc les dernières.
usage-barred = 🚫 Exclus du jeu classé : { $names }
usage-footer = Les parties commencées sont comptées, contre l'ordinateur aussi. Le /profile d'un membre a le bouton pour l'exclure ou le réadmettre.
chart-usage = Parties par jour
chart-days-ago = il y a { $days } jours
chart-now = maintenant
alt-usage = Un graphique en barres des parties des { $days } derniers jours. Le maximum est de { $most }.
button-settings-channels = Salons, problème et fuseau ▶
button-settings-games = ◀ Retour
button-time-zone = Choisir le fuseau
time-zone-title = Fuseau horaire du serveur
time-zone-label = Grande ville, nom de fuseau ou décalage
time-zone-examples = Paris, Montreal, Europe/Brussels, UTC+2
preferences-title = ### Tes préférences, pour tous les serveurs et conversations
preferences-pings-on = 🔔 Je te mentionne quand on te défie, quand une partie commence ou se termine, et quand elle t'attend.
preferences-pings-off = 🔕 Je ne te mentionne jamais, même quand ton temps va expirer. Pour voir ce qui t'attend, utilise /games.
preferences-challenges-on = ⚔️ Les membres peuvent te défier.
preferences-challenges-off = 🛡️ Les membres ne peuvent pas te défier. Tu peux toujours les défier et rejoindre les parties ouvertes.
preferences-walls-always = 🧱 Tu vois toujours un aperçu avant de poser un mur.
preferences-walls-unless-fast = 🧱 Tu vois un aperçu avant de poser un mur, sauf en cadence rapide.
preferences-walls-never = 🧱 Tu poses tes murs sans aperçu.
preferences-words-off = 🖼️ Tes plateaux sont des images, et leurs boutons portent des symboles. Avec un lecteur d'écran, active le texte.
preferences-words-on = 🗣️ Tes plateaux disent en toutes lettres où tout se trouve, et leurs boutons disent ce qu'ils font.
preferences-private = Le texte et ton thème valent pour les plateaux visibles de toi uniquement. En partie, Mon côté s'ouvre à ton premier appui.
preferences-theme-auto = celui du serveur
button-words-on = Activer le texte
button-words-off = Désactiver le texte
button-confirm-always = Toujours un aperçu
button-confirm-unless-fast = Sauf en cadence rapide
button-confirm-never = Jamais
button-pings-off = Couper les mentions
button-pings-on = Activer les mentions
button-challenges-off = Refuser les défis
button-challenges-on = Autoriser les défis
forget-ask = ### Supprimer tes données ?
    Cela supprime tes classements, tes résultats, tes inscriptions aux tournois, ta série de problèmes, tes préférences, tes défis et tes parties importées, dans tous les serveurs et conversations. Tes anciennes parties restent dans l'historique de tes adversaires, où ton nom devient « Anonyme ».
    { $running ->
        [0] C'est irréversible.
        [one] **Tu abandonnes ta partie en cours.** C'est irréversible.
       *[other] **Tu abandonnes tes { $running } parties en cours.** C'est irréversible.
    }
forget-ask-again = ⚠️ Rien n'a été supprimé, car tes parties en cours ont changé depuis ma question.
forget-keeps-bar = Une chose reste : ton exclusion du jeu classé de ce serveur, avec ton identifiant Discord.
forget-done = Tes données ont été supprimées. Elles disparaîtront des sauvegardes quotidiennes du bot à mesure que celles-ci seront remplacées, mais son propriétaire peut garder des copies plus anciennes. Je ne peux pas retirer ton nom des messages déjà envoyés (résultats, anciens défis, animations…), ni des fichiers enregistrés par des membres. Sur un serveur, un modérateur peut supprimer ces messages.
forget-threads-left = Discord ne m'a pas laissé renommer { $count ->
        [one] { $count } fil qui porte
       *[other] { $count } fils qui portent
    } peut-être ton nom. Un modérateur peut s'en charger : { $threads }
button-forget = Supprimer mes données
