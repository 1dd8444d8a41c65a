tournament-unnamed = Tournoi de Quoridor
tournament-starts = Début le { $time }, { $when }.
tournament-rounds-at-most =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] jusqu'à { $rounds } rondes
    }
tournament-rounds-open = nombre de rondes selon les inscriptions
tournament-rounds-so-far =
    { $rounds ->
        [one] { $rounds } ronde
       *[other] { $rounds } rondes
    } avec les inscrits actuels
tournament-entrants =
    { $count ->
        [0] Personne ne s'est encore inscrit. Ouvre le bal !
        [one] { $count } joueur : { $names }
       *[other] { $count } joueurs : { $names }
    }
tournament-how = Personne n'est éliminé, et les parties sont classées. Je te mentionne dans un fil au début de chacune de tes parties. Tu as { $limit } pour jouer ton premier coup, sinon tu perds par forfait et tu sors du tournoi.
tournament-weekly = 🔁 Il revient chaque semaine. Il faut se réinscrire à chaque fois.
tournament-postponed = ⚠️ Je n'ai pas pu commencer à l'heure prévue : le départ est un peu retardé.
tournament-reminder =
    ⏰ { $who }, { $round ->
        [1] le tournoi
       *[other] la ronde { $round }
    } commence { $when }.
tournament-round = La ronde **{ $round } sur { $rounds }** est en cours.
tournament-next-round = La ronde **{ $round } sur { $rounds }** commence { $when }.
tournament-game = { $thread } { $first } contre { $second }
tournament-bye = { $name } n'a pas d'adversaire pour cette ronde, et marque un point.
tournament-walkover = À la ronde { $round }, { $name } marque un point sans jouer, car { $rival } a quitté le tournoi.
tournament-walkover-unclaimed = À la ronde { $round }, { $name } ne joue pas, car { $rival } a quitté le tournoi. Le point comptera après une partie disputée.
tournament-no-threads =
    ⚠️ { $count ->
        [one] { $count } partie attend son
       *[other] { $count } parties attendent leur
    } fil. Discord me ralentit, ou il me manque **Créer des fils publics** ici. Je continue d'essayer.
tournament-thread = 🏆 Table { $number }
tournament-scoring = Une victoire vaut 1 point, une nulle ½. Le départage additionne les points des adversaires que tu as battus, et la moitié des points de ceux contre qui tu as fait nulle.
tournament-two-games = Chaque appariement se joue en deux parties, et chacun commence une fois. Qui en gagne le plus l'emporte.
tournament-late-entry = Tu peux encore t'inscrire, pour jouer dès la prochaine ronde.
tournament-won =
    { $count ->
        [one] 🥇 { $names } remporte le tournoi !
       *[other] 🥇 { $names } se partagent la première place !
    }
tournament-no-pairings = Il s'est terminé plus tôt que prévu, car les joueurs restants s'étaient déjà tous affrontés.
tournament-others-left = Il s'est terminé plus tôt, car il restait moins de deux joueurs.
tournament-not-allowed = Il est annulé, car les parties ne peuvent plus commencer dans ce salon.
tournament-not-allowed-warning = ⚠️ Les parties ne peuvent plus commencer dans le salon de ce tournoi. Sans changement dans /settings, il sera annulé à l'heure de la prochaine.
tournament-interrupted = Il s'est terminé plus tôt que prévu, car j'ai été hors ligne plus d'une heure.
tournament-missed = Il est annulé, car j'ai été hors ligne plus d'une heure au moment où il devait commencer. Désolé !
tournament-too-few = Il est annulé, car il y avait moins de deux inscrits.
tournament-unplayed = Le tournoi s'est terminé sans vainqueur, car aucune partie n'a été jouée et les forfaits ne suffisent pas.
tournament-cancelled = Le tournoi a été annulé.
tournament-out-of-reach = Il est annulé, car je n'ai pas pu créer de fils pour ses parties.
tournament-series-ends = C'est la troisième semaine de suite : il ne sera donc pas reconduit.
tournament-your-place = 👤 Ta place : **{ $place }** sur { $players }. Tes points : **{ $points }**.
tournament-your-game = Tu joues dans { $thread }.
tournament-you-are-out = Tu es hors du tournoi tant que tu ne te réinscris pas.
standings-during = Ronde { $round } sur { $rounds }
standings-after = Après la ronde { $round } sur { $rounds }
standings-final =
    { $players } joueurs · { $round ->
        [one] { $round } ronde
       *[other] { $round } rondes
    }
standings-points = pts
standings-tie-break = départage
alt-rank = { $place } : { $name }, points { $points }, départage { $tie_break }.
button-standings = Classement
button-rejoin = Revenir
button-last-results = Derniers résultats
button-other-tournament = L'autre tournoi
button-season = Saison
button-remind = Me prévenir
button-stop-reminding = Ne plus prévenir
series-edition = N° { $number }
series-champion = 🥇 Titre détenu par : { $names }
series-opened = 🔔 { $who }, l'édition { $number } du tournoi hebdomadaire est ouverte et commence { $when }. Inscris-toi ci-dessus.
series-reminding = 🔔 Je te mentionne dans le salon du tournoi à l'ouverture de chaque édition. Cela ne t'inscrit pas : il faut le faire à chaque fois.
series-not-reminding = 🔕 Je ne te préviendrai pas pour ce tournoi.
series-past-winners = ### Palmarès
season = T{ $quarter } { $year }
season-winners = 👑 Saison { $season } : { $names }
season-won = { $count ->
        [one] 👑 { $who } remporte la saison { $season } du tournoi hebdomadaire !
       *[other] 👑 { $who } se partagent la saison { $season } du tournoi hebdomadaire !
    }
season-row = { $place } { $name } · points : **{ $points }** · semaines jouées : { $editions }
season-empty = Aucun tournoi n'a encore été joué cette saison.
season-scoring = Une saison dure un trimestre. Elle additionne tes points de chaque semaine jouée, et les tournois gagnés départagent.

game-of-tournament = 🏆 Ronde { $round } du tournoi dans { $channel }
turn-or-forfeit = Joue ton premier coup d'ici là, sinon tu perds par forfait et tu sors du tournoi.
turn-show-up = { $player }, appuie sur **Me voici**. Sans cela, tu n'auras pas le point si ton adversaire ne vient pas.
result-no-show = { $player } a fait défaut, perd par forfait et sort du tournoi.
result-no-show-way-back = Tant qu'il reste des rondes, un bouton dans « Classement » permet de revenir.
end-game-in-tournament = Dans le tournoi, chaque joueur marque un demi-point.

tournament-created = ✅ { $name } : les inscriptions sont ouvertes. Début le { $time }, { $from_now }.
tournament-created-as-read = ✅ { $name } : les inscriptions sont ouvertes. Pour { $text }, j'ai compris le { $time }, { $from_now }.
tournament-created-weekly = Il reviendra chaque semaine, le même jour et à la même heure locale, jusqu'à ce que tu l'annules.
tournament-no-zone = ⚠️ Ce serveur n'a pas de fuseau horaire, j'ai donc utilisé UTC. Si ce n'est pas le bon, choisis-en un dans /settings, puis redonne le début avec /tournament edit.
tournament-created-footer = La suite est automatique. Utilise /tournament start pour le lancer plus tôt, ou /tournament cancel pour l'annuler.
tournament-starting = { $name } : la ronde { $round } commence.
tournament-start-ask = Lancer maintenant la ronde { $round } de { $name } dans { $channel } ? Elle est prévue { $when }, et les absents risquent le forfait.
button-start-now = Lancer maintenant
tournament-edited = ✅ { $name } a été modifié. Il commence le { $time }, { $from_now }.
tournament-edited-series = Les semaines suivantes suivront celle-ci.
tournament-changed = 📝 { $who }, { $by } a modifié le tournoi : { $changes }
tournament-cancelled-next = Ce tournoi venait de se terminer, son résultat reste donc acquis. J'ai annulé le suivant, et il ne reviendra plus.
tournament-removed = { $name } est hors du tournoi et ne peut se réinscrire que si tu utilises `undo`.
tournament-removed-game = Sa partie dans { $thread } continue et compte. Un modérateur peut l'arrêter avec /end-game.
tournament-let-back = { $name } peut se réinscrire au tournoi.
notice-removed = 🛡️ { $who }, { $by } a retiré ton inscription au tournoi.
notice-cancelled = 📝 { $who }, { $by } a annulé { $name }.
notice-let-rejoin = 🛡️ { $who }, { $by } te permet de te réinscrire au tournoi.
tournament-cancel-ask = Annuler « { $name } » dans { $channel } ? Il n'y aura pas de vainqueur.
tournament-cancel-games = Les parties déjà commencées continuent, et restent classées.
tournament-cancel-series = Il ne sera pas reconduit.
tournament-joined =
    ✅ Inscription confirmée{ $round ->
        [1] { "" }
       *[other] , à partir de la ronde { $round }
    } ! Quand ta partie commencera, je te mentionnerai dans son fil. Tu auras { $limit } pour jouer ton premier coup.
tournament-pings-off = ⚠️ Tes mentions sont coupées : tu risques de la manquer. Active-les dans /preferences.
tournament-left = Tu as quitté le tournoi.
tournament-left-game = Ta partie dans { $thread } continue et compte toujours. Termine-la, ou abandonne là-bas avec /resign.
button-cancel-tournament = Annuler le tournoi
button-keep-tournament = Le garder
local-time =
    { $weekday ->
        [1] lundi
        [2] mardi
        [3] mercredi
        [4] jeudi
        [5] vendredi
        [6] samedi
       *[7] dimanche
    } { $time }, fuseau { $zone }

refuse-organisers-only = Il faut pour cela la permission « Créer des événements », « Gérer les événements » ou « Gérer le serveur ». Tout le monde peut utiliser /tournament standings.
refuse-no-tournament = Il n'y a pas encore de tournoi ici. Un organisateur peut en ouvrir un avec /tournament create.
refuse-which-tournament = Plusieurs tournois sont ouverts. Redemande dans le salon de celui qui t'intéresse : { $channels }
refuse-tournament-channel = Un tournoi doit se tenir dans un salon textuel ordinaire, où je peux créer un fil par partie.
refuse-tournament-lacking = Pour organiser un tournoi ici, il me faut { $permissions }. Donne-moi cet accès, ou essaie un autre salon.
refuse-tournament-here = Ce salon a déjà un tournoi de ce type. Il peut en avoir un hebdomadaire et un autre. Utilise un autre salon, /tournament edit ou /tournament cancel.
refuse-too-many-tournaments = Ce serveur a { $limit } tournois ouverts, c'est le maximum.
refuse-tournament-gone = Je n'ai plus trace de ce tournoi.
refuse-tournament-over = Ce tournoi est terminé.
refuse-which-kind = Ce salon a un tournoi hebdomadaire et un autre. Précise lequel avec l'option `which`.
refuse-tournament-begun = Cela a déjà commencé. /tournament standings montre où il en est.
refuse-not-weekly = Seul un tournoi hebdomadaire peut sauter une semaine. Donne à celui-ci un nouveau début avec `starts`.
refuse-skip-and-start = Indique `starts` ou `skip`, pas les deux.
refuse-nothing-to-edit = Cela ne change rien. Donne un nouveau `name`, `starts`, `clock` ou `rounds`, ou saute une semaine avec `skip`.
refuse-removed = Un organisateur a retiré ton inscription à ce tournoi, tu ne peux donc pas y participer.
refuse-remove-whom = Indique le joueur avec l'option `member`.
refuse-not-an-entrant = { $name } ne participe pas à ce tournoi.
refuse-not-removed = Personne n'a retiré { $name } de ce tournoi.
refuse-series-over = Ce tournoi hebdomadaire s'est arrêté, il n'y a donc pas de prochaine édition.
refuse-tournament-full = Le tournoi est complet, avec { $limit } joueurs.
refuse-entry-closed = Il est trop tard pour rejoindre ce tournoi.
refuse-already-entered = Tu participes déjà.
refuse-not-entered = Tu ne participes pas à ce tournoi.
refuse-too-few-players = Il faut au moins deux joueurs. On s'inscrit avec le bouton sous le message du tournoi.
refuse-round-under-way = Une ronde est en cours. La suivante pourra commencer quand toutes les parties seront terminées. Si l'une est bloquée, /end-game y met fin.
refuse-when = Je ne peux pas le programmer pour { $text }. { $why }
refuse-draft-gone = Ce choix n'est plus disponible. Renvoie la commande.
when-word = Je ne connais pas { $word }. Essaie `dans 2h`, `vendredi 19:00`, `15 janvier 19:00` ou un horodatage Discord. Pour commencer tout de suite, crée le tournoi puis utilise /tournament start.
when-nonsense = Je ne comprends pas cet horaire. Essaie `dans 2h`, `vendredi 19:00` ou `15 janvier 19:00`.
when-no-hour = Ajoute une heure, comme dans `vendredi 19:00`.
when-which = { $text } peut se lire de plusieurs façons. Appuie sur le début que tu veux.
when-or-a-date = Si tu voulais dire un jour du mois, renvoie la commande avec une heure, comme `15 janvier à 19h`.
when-out-of-range = Cette date est passée, tombe dans plus de { $days } jours ou n'existe pas. Nous sommes le { $now }.
