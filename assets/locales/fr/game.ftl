player-numbered = Joueur { $number }
player-computer = Bot niveau { $level }
player-computer-lettered = Bot { $letter }, niveau { $level }
level-and-tenths = { $level },{ $tenths }
matching-start = L'ordinateur s'adapte à toi : son niveau monte quand tu gagnes sans indice ni coup annulé, et baisse quand tu perds.
matching-up = L'ordinateur monte au niveau { $level }.
matching-same = L'ordinateur reste au niveau { $level }.
matching-down = L'ordinateur descend au niveau { $level }.
matching-helped = Une victoire avec un indice, une analyse ou un coup annulé ne fait pas monter le niveau de l'ordinateur.
result-helped = Une victoire avec un indice, une analyse ou un coup annulé ne compte pas dans /profile comme un niveau battu.
button-level = Niveau { $level }
player-anonymous = Anonyme
player-crowd = Le serveur
versus = contre
game-numbered = Partie { $number }

challenge-direct = ⚔️ { $name } défie { $invited } au Quoridor !
challenge-open = ⚔️ { $name } veut jouer au Quoridor. Qui relève le défi ?
challenge-lobby = ⚔️ { $name } organise un Quoridor à quatre. Rejoins la partie !
challenge-rematch = ⚔️ { $name } propose une revanche à { $invited } !
challenge-footer = Expire { $when }. Jamais joué ? Apprends en une minute avec /rules.
challenge-footer-plain = Expire { $when }.
challenge-declined = { $name } a refusé le défi lancé par { $challenger }.
challenge-cancelled = { $name } a annulé son défi.
challenge-member-left = { $name } a quitté ce serveur, donc le défi est fermé.
challenge-member-barred = Le défi est clos, car { $name } ne peut pas jouer de parties classées sur ce serveur.
challenge-expired = Le défi lancé par { $name } a expiré. Lances-en un autre avec /challenge.
challenge-closed = Ce défi est clos.
challenge-you-joined = Tu as ta place dans la partie proposée par { $name }. Il manque encore { $missing ->
        [one] { $missing } joueur
       *[other] { $missing } joueurs
    } pour commencer.
challenge-you-left = Tu as libéré ta place.
challenge-you-cancelled = Ton défi est annulé.
challenge-played-in = Elle se jouera dans { $channel }.
challenge-rating = Classement de { $name } : { $rating }
challenge-lookouts = 🔔 { $who } : voici l'alerte demandée. Elle se désactive dans /preferences.
challenge-turned-private = Ce défi est fermé, car son salon n'est plus ouvert à tous ceux qui l'ont rejoint.
seat-accepted = { $name } ✅
seat-kept = { $name } (place réservée)
seat-open = *place libre*
order-random = premier joueur tiré au sort
order-first = { $name } commence
order-last = { $name } joue en dernier
game-here = { $players } : la partie a commencé.
game-in-thread = { $players } : la partie se joue dans { $thread }.
game-was-in-thread = { $players }, dans { $thread } : { $result }
game-made-way = { $who }, ta partie contre l'ordinateur continue dans { $thread }, pour laisser la place à une partie entre membres.
button-accept = Accepter
button-decline = Refuser
button-cancel = Annuler
button-join = Rejoindre
button-leave = Quitter
button-fill = Compléter avec des bots
button-cancel-challenge = Annuler mon défi
rivals-title = { "**" }En attente d'une partie.** Appuie sur un nom pour jouer.
rivals-nobody = Personne d'autre n'attend pour l'instant.
rivals-yours-everywhere = ⏳ Ton défi dans { $channel } est ouvert à tout le serveur.
rivals-yours-there = ⏳ Ton défi n'est ouvert que dans { $channel }.
rivals-seats = joueurs manquants : { $missing }
lookout-off = Je peux te mentionner quand quelqu'un cherche une partie sur ce serveur, au plus une fois toutes les six heures.
lookout-on = 🔔 Je te mentionnerai quand quelqu'un cherchera une partie sur ce serveur, au plus une fois toutes les six heures.
button-tell-me = Préviens-moi
button-stop-telling = Ne plus prévenir
button-post-challenge = Lancer mon défi
button-rivals = Alertes de rivaux…
handicap-offered = { $name } commence avec { $walls ->
        [one] 1 mur
       *[other] { $walls } murs
    } de moins.
handicap-whoever-joins = L'adversaire
handicap-auto = Chaque victoire décale la partie suivante d'un mur aux dépens du vainqueur.
handicap-begins-level = Les deux commencent avec tous leurs murs.
handicap-by-pair = Qui mène dans leurs parties `auto` commence avec moins de murs, et une nouvelle paire part à égalité.

alert-start = { $who }, c'est parti !
alert-turn = { $who }, à toi de jouer.
alert-reminder = ⏰ { $who }, ton temps est presque écoulé.
alert-offer = { $who }, une proposition attend une réponse.
alert-pause = { $who }, votre partie est en pause.
alert-end = { $who }, la partie est terminée.
event-moved = { $player } a déplacé son pion en { $square }.
event-walled = { $player } a posé le mur { $wall }.
event-passed = { $player } ne peut pas jouer et passe son tour.
event-resigned = { $player } a abandonné.
event-out-of-time = { $player } n'a plus de temps.
event-left = { $player } a quitté la partie.
event-took-back = { $player } a annulé un coup.
event-took-back-others = { $player } a annulé un coup, ce qui annule aussi la réponse jouée par { $others }.
turn-member = À { $player } de jouer. Son temps expire { $deadline }.
paused-until-answered = ⏸️ À { $player } de jouer. J'ai peut-être manqué une de ses actions, donc le temps de ce tour lui est rendu. La pendule repart dès qu'un joueur appuie sur un bouton.
paused-until-mover-acts = ⏸️ À { $player } de jouer. La partie a été coupée un moment : la pendule est arrêtée jusqu'à son prochain coup ou appui sur un bouton.
paused-or-aborted = Si la pause dure, la partie sera annulée { $when }, sans être classée.
paused-for-another = La partie reprendra au retour de { $player }, car c'est son tour.
here-noted = ✅ C'est noté, tu es là.
turn-computer = { $player } réfléchit…
vote-turn = 🗳️ { $player } doit jouer. Tout le monde peut voter, avec les boutons ou /move.
vote-starts = Le vote se termine { $time } après la première voix.
vote-standing = Voix : { $votes }. Le vote se termine { $when }.
vote-counted = 🗳️ Tu as voté pour { $played }. Un autre vote remplacerait celui-ci. Le vote se termine { $when }.
vote-keenest = 🗳️ Ont voté le plus souvent : { $voters }
vote-terms = { $time } par vote
vote-minute = 1 minute
vote-hour = 1 heure
vote-day = 1 jour
button-vote = Voter
button-next-game = Partie suivante
turn-first = Atteins { $goal } en premier. Appuie sur une flèche pour faire un pas, ou sur « Mur » pour bloquer.
turn-first-my-side = Pour jouer depuis le bas, appuie sur « Plus », puis sur « Mon côté ».
game-footer = Partie { $number } · { $terms }
no-reminder = Ici, je peux te mentionner au début de ton tour, mais pas t'envoyer de rappel ensuite.
commands-need-app = Ici, les commandes ne marchent que pour ceux qui ont ajouté l'application à leur compte.
game-unrated-leaver = Cette partie n'est pas classée, car { $player } l'a quittée sans jouer.
game-unrated-short = Cette partie n'est pas classée, car elle a été très courte, et ce n'est pas la première du genre aujourd'hui.
goal-top = la rangée du haut
goal-bottom = la rangée du bas
goal-left = le côté gauche
goal-right = le côté droit
board-flipped = Le plateau vu par { $player }.
board-follows = Ton côté. Si tu n'y touches pas, ce plateau suit la partie jusqu'à { $when }.
board-follows-no-more = Ton côté. Ce plateau est en pause : il n'est peut-être plus à jour.
board-wake = { $button } le remet à jour.
button-wall-horizontal = Mur ━
button-wall-vertical = Mur ┃
button-wall-horizontal-words = Mur horizontal
button-wall-vertical-words = Mur vertical
button-no-step = Aucun pas { $way }
button-hint = Indice
button-rules = Règles
button-more = Plus
button-my-side = Mon côté
button-close-my-side = Fermer Mon côté
button-close = Fermer
button-flip = Tourner le plateau
button-refresh = Actualiser
button-here = Me voici
button-walk = Marche auto
button-stop-walking = Arrêter la marche
button-takeback = Annuler le coup
button-draw = Proposer la nulle
button-withdraw = Retirer
more-my-side = **Mon côté** affiche un plateau rien que pour toi, avec ton pion en bas.
more-walk = **Marche auto** fait avancer ton pion à ta place, par le plus court chemin.
more-spectator = Tu regardes cette partie. Lance la tienne avec /challenge ou /computer.
more-follow = Avec **Suivre**, je te mentionne dans le résultat.
more-following = 🔔 Je te mentionnerai dans le résultat.
more-voter = Ici, tout le monde joue le même camp. Appuie sur une flèche ou un mur pour voter. Le coup le plus voté est joué et, à égalité, le premier proposé.
button-follow = Suivre
button-unfollow = Ne plus suivre
more-game-over = Cette partie est terminée.
button-preferences = Préférences
button-my-data = Supprimer mes données…
walk-started = 🚶 Ton pion marche vers l'arrivée, d'un pas à chaque tour. Personne d'autre n'est prévenu.
walk-until = Il s'arrête si un mur est posé, si les pions vont se rencontrer ou si on te fait une proposition. Si le plateau attend ton coup, c'est qu'il s'est arrêté.
walk-ended = ✋ La marche auto s'est arrêtée : la partie a de nouveau besoin de toi. À toi de jouer le prochain coup.
walk-stopped = Tu as arrêté la marche auto. À toi de jouer le prochain coup.
button-rematch = Revanche
rematch-below = 👇 La revanche est juste en dessous.
button-review = Bilan
button-replay = Revoir
warn-lacking = ⚠️ Il me manque { $permissions } ici : je ne peux donc ni tenir le plateau à jour ni te mentionner. La partie est enregistrée, et le temps d'un tour ne court qu'une fois celui-ci affiché. Demande à un modérateur de m'y autoriser. En attendant, /board affiche la dernière position.
warn-cannot-post = ⚠️ Discord ne me laisse pas écrire ici : ce fil est peut-être verrouillé, ou il me manque une permission parmi { $permissions }. La partie est enregistrée, et le temps d'un tour ne court qu'une fois celui-ci affiché. Préviens un modérateur. En attendant, /board affiche la dernière position.

plate-to-move = Au trait
plate-winner = Victoire
plate-draw = Nulle
plate-out = Éliminé
plate-steps = { $steps } pas

alt-marks = Emplacements de mur, par numéro. { $marks }.
alt-ghost = Le mur { $wall } est affiché en aperçu.
alt-board = Un plateau de Quoridor de { $size } cases sur { $size }.
alt-pawn = { $name }, le { $shape }, { $person ->
        [second] tu es en { $square } et tu dois atteindre { $goal }. Il te reste
       *[third] est en { $square } et doit atteindre { $goal }. Il lui reste
    } { $walls ->
        [one] { $walls } mur
       *[other] { $walls } murs
    }.
alt-steps = Encore { $steps } pas.
alt-walls =
    { $count ->
        [0] Aucun mur n'est posé.
        [one] Mur : { $walls }.
       *[other] Murs : { $walls }.
    }
alt-last-move =
    { $count ->
        [one] Dernier coup : { $played }.
       *[other] Derniers coups : { $played }.
    }
alt-to-move =
    { $person ->
        [second] À toi de jouer.
       *[third] À { $name } de jouer.
    }
alt-winner =
    { $person ->
        [second] Tu as gagné.
       *[third] { $name } a gagné.
    }
shape-first = rond bleu
shape-second = losange orange
shape-third = carré vert
shape-fourth = triangle rouge

describe-step = un pas { $way }
describe-jump = un saut { $way }
describe-horizontal = un mur au-dessus de { $first } et { $second }
describe-vertical = un mur à droite de { $first } et { $second }
describe-pass = passer
way-up = vers le haut
way-down = vers le bas
way-left = vers la gauche
way-right = vers la droite
way-up-left = en haut à gauche
way-up-right = en haut à droite
way-down-left = en bas à gauche
way-down-right = en bas à droite

picker-place = Appuie sur un numéro pour **poser** un mur. Page { $number } sur { $count }.
picker-preview = Appuie sur un numéro pour voir l'aperçu d'un mur. Page { $number } sur { $count }.
picker-empty = Aucun mur ne tient dans ce sens. Appuie sur « Pivoter ».
picker-paths = Pas restants : { $paths }
picker-waiting = Tu pourras le poser à ton tour.
picker-illegal = 🚫 { $why }
picker-placed = Tu as posé le mur { $wall }.
button-place = Poser
button-more-walls = Plus ▸
button-more-walls-words = Autres murs
button-answer = Répondre
button-rotate = Pivoter
dismissed = Rien n'a changé.

offer-draw = 🤝 { $player } propose la nulle. { $others }, d'accord ?
offer-takeback = ↩️ { $player } demande à annuler { $moves }. { $others }, d'accord ?
move-of = { $played } ({ $player })
offer-made = Regarde le plateau.
offer-draw-declined = { $player } a refusé la nulle.
offer-takeback-declined = { $player } a refusé l'annulation du coup.
resign-ask = Abandonner cette partie ? Elle comptera comme une défaite.
resign-ask-abort = Abandonner cette partie ? Elle sera annulée, sans vainqueur ni effet sur le classement.
resign-ask-four = Abandonner cette partie ? Ton pion quittera le plateau, et les autres continueront.
resign-ask-again = ⚠️ Ton abandon n'a pas été pris en compte, car la partie a avancé depuis ma question.
resign-done = Tu as abandonné.
button-resign = Abandonner
button-keep-playing = Continuer
end-game-ask = Mettre fin à la partie { $number } ({ $players }) dans { $channel } ? Personne ne gagnera, et aucun classement ne changera.
end-game-done = La partie a été arrêtée.
end-game-which = { $count ->
        [0] Aucune partie en cours ne peut être arrêtée d'ici.
       *[other] Quelle partie faut-il arrêter ?
    } Pour annuler une partie finie, donne son numéro dans `game`.
end-game-pick = Choisir une partie…
end-game-running = Partie { $number }, en cours : { $players }
end-game-finished = Partie { $number }, finie : { $players }
void-ask = La partie { $number } ({ $players }) est finie. L'annuler ? Son résultat et ses effets sur le classement seront retirés, sans retour possible.
void-in-tournament = Le score de son match ou de son tournoi reste inchangé.
void-done = La partie { $number } a été annulée.
button-void = Annuler la partie
notice-ended = 🛡️ { $by } a mis fin à la partie { $number }.
notice-voided = 🛡️ { $who }, { $by } a annulé la partie { $number }. Elle ne compte plus, et tout effet sur le classement est retiré.
notice-not-posted = ⚠️ Je n'ai pas pu écrire dans { $channel }, préviens donc les joueurs toi-même.
button-end-game = Arrêter la partie
won-goal = 🏆 { $winner } atteint le côté opposé et gagne !
won-resignation = 🏆 { $winner } gagne par abandon !
won-time = 🏆 { $winner } gagne au temps !
drawn-agreement = 🤝 Partie nulle par accord mutuel.
drawn-repetition = 🤝 Partie nulle : la même position est apparue trois fois.
drawn-move-limit = 🤝 Partie nulle : elle a atteint 1 000 coups.
aborted-too-early = La partie est annulée et n'est pas classée, car elle s'est terminée avant que tout le monde ait joué.
aborted-moderator = Un modérateur a mis fin à cette partie. Elle n'est pas classée.
aborted-voided = Un modérateur a annulé cette partie. Elle ne compte pas.
aborted-channel-gone = La partie est annulée et n'est pas classée, car elle a été coupée et n'a pas repris.
aborted-deserted = La partie est annulée, car il ne restait que des bots.
aborted-no-votes = La partie est terminée, car personne n'a voté pendant une semaine.
result-ratings = Classements : { $ratings }
result-score = Score ici : { $score }
score-draws = 
    { $draws ->
        [one] 1 nulle
       *[other] { $draws } nulles
    }
match-game = Match, partie { $number } sur 2 : { $score }
match-goes-on = Match : { $score }. La seconde partie démarre toute seule, côtés inversés.
match-called-off = Le match s'arrête ici, sans seconde partie.
match-won = 🏅 { $winner } remporte le match !
match-drawn = 🤝 Le match est nul.
button-second-game = Seconde partie
handicap-given = ⚖️ Handicap : { $walls ->
        [one] 1 mur
       *[other] { $walls } murs
    } de moins pour { $name }.
handicap-level = ⚖️ Handicap : aucun dans cette partie.
handicap-shifts = Pour la suivante, il se décale d'un mur aux dépens de { $name }.
