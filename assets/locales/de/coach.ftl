hint = 💡 Probier { $best }: { $place }. { $effect }
hint-paths = Die Linien zeigen den kürzesten Weg jeder Figur nach diesem Zug.
hint-lost = Gegen gutes Spiel ist die Partie verloren, aber dein Gegner kann noch patzen.
hint-uncounted = Nach einem Tipp zählt ein Sieg in /profile nicht als geschlagene Stufe.
hint-played = Du hast { $played } gespielt.
button-play-it = Zug spielen
effect-wins = Damit gewinnst du.
effect-advances = So folgst du deinem kürzesten Weg: noch { $steps_left ->
        [one] 1 Schritt
       *[other] { $steps_left } Schritte
    } bis zum Ziel.
effect-jumps = Der Sprung bringt dich voran: noch { $steps_left ->
        [one] 1 Schritt
       *[other] { $steps_left } Schritte
    } bis zum Ziel.
effect-sidesteps = Das bringt dich zwar nicht voran, hält aber den besten Weg offen: noch { $steps_left ->
        [one] 1 Schritt
       *[other] { $steps_left } Schritte
    } bis zum Ziel.
effect-blocks = Das kostet { $rival } { $added_to_rival ->
        [one] einen Schritt
       *[other] { $added_to_rival } Schritte
    } mehr und dich { $added_to_mover ->
        [0] keinen
        [one] einen
       *[other] { $added_to_mover }
    }.
effect-prepares = Das bremst noch niemanden, sichert aber deinen Weg oder bereitet eine weitere Mauer vor.
effect-passes = Du hast keinen anderen Zug.

review-progress = Die Partie wird ausgewertet… { $bar } { $percent } %
review-accuracy = Genauigkeit: { $players }
review-turning-points =
    { $count ->
        [0] Kein einzelner Zug hat diese Partie gedreht.
        [one] Tippe auf die Nummer, um den Wendepunkt zu sehen:
       *[other] Tippe auf eine Nummer, um einen Wendepunkt zu sehen:
    }
review-mistake = Zug { $number }: { $player } spielte { $played }, und die Gewinnchance fiel von { $before } % auf { $after } %.
review-turning-point = **Wendepunkt { $number } von { $count }** · { $mistake }
review-reply = Bei gutem Spiel folgt: { $moves }
opening-name = Eröffnung: { $name }
review-better = ✅ Besser war { $better }: { $place }.
review-walls-unused = { $player } hat mit { $walls } ungenutzten Mauern verloren.
review-fault = Häufigster Fehler von { $player }: { $fault }.
retry-best = ✅ { $tried } ist der beste Zug!
retry-good = ✅ { $tried } ist gut, etwa so gut wie { $best }.
retry-worse = ❌ Nach { $tried } liegt die Gewinnchance bei { $chance } %, nach dem besten Zug bei { $best } %. Versuch einen anderen.
button-try-again = Noch mal
button-chart = Diagramm
chart-chances = Gewinnchancen Zug für Zug
alt-chances = Ein Diagramm mit den Gewinnchancen aller Spieler nach jedem Zug.

analysis-move = **Zug { $number }/{ $total }**
analysis-move-of-line = **Zug { $number }**, in deiner eigenen Zugfolge
analysis-chances = Gewinnchancen: { $chances }
analysis-best = Am besten für { $player }:
analysis-then = dann { $moves }
analysis-shared = Eine Stellung: { $player } am Zug
analysis-more = **Ab hier spielen** startet aus dieser Stellung eine Partie gegen den Computer. **Teilen** zeigt die Stellung im Kanal.
button-analyse = Analysieren
button-best = Bester: { $best }
button-to-start = Zum Anfang
button-move-back = Einen Zug zurück
button-move-on = Einen Zug vor
button-moves-on = { $moves } Züge vor
button-to-end = Zum Ende
button-to-game = ↩ Partie
button-play-from-here = Ab hier spielen

puzzle-daily = ### 🧩 Heutiges Rätsel · { $difficulty }
puzzle-numbered = ### 🧩 Rätsel { $number } · { $difficulty }
puzzle-task = Du bist { $mark }, dein Ziel ist { $goal }. Finde den Weg zum Sieg.
puzzle-buttons-only = Nutze die Buttons: Mit /move ziehst du hier in deiner Partie.
puzzle-wrong = ❌ { $played } verschenkt den Sieg. Dein Gegner antwortet mit { $reply }.
puzzle-right = ✅ { $played } ist richtig! Dein Gegner antwortet mit { $reply }. Mach weiter.
puzzle-solved = 🎉 Gelöst!
puzzle-goes-on = Das Brett zeigt, wie es weitergeht: { $moves }.
puzzle-walls-follow = Bei gutem Spiel folgen diese Mauern: { $moves }. Das Brett zeigt, wohin das führt.
puzzle-race-won = Du bist zuerst im Ziel.
puzzle-race =
    { $rival ->
        [0] Dein Gegner ist zuerst im Ziel.
       *[other] Schritte bis zum Ziel: du **{ $own }**, dein Gegner **{ $rival }**.
    }
puzzle-by-search = Das Urteil über diese Stellung ist eine Einschätzung des Computers, kein Beweis.
puzzle-rating = Rätselwertung: **{ $rating }** ({ $change })
exercise-hint = 💡 Probier { $best }: { $place }.
puzzle-unrated = Mit Tipp ändert dieses Rätsel deine Wertung nicht.
puzzle-solution = **Lösung, Zug { $number }/{ $total }** · { $event }
puzzle-you-play = Du spielst { $played }.
puzzle-give-up-ask =
    Das heutige Rätsel aufgeben? Es zählt dann nicht{ $streak ->
        [0] { " " }und startet keine Serie
        [one] , und **deine Serie von 1 Tag endet**
       *[other] , und **deine Serie von { $streak } Tagen endet**
    }. Ein falscher Zug beendet keine Serie, du kannst es also ruhig weiter versuchen.
puzzle-give-up-ask-plain = Dieses Rätsel aufgeben und die Lösung sehen?
puzzle-solved-with-help = ✅ Genau so. Weil dir ein Zug gezeigt wurde, zählt dieses Rätsel nicht.
puzzle-next-daily = Das nächste Tagesrätsel kommt { $when }.
puzzle-you = Du
puzzle-rival = Gegner
button-reveal = Aufgeben
button-keep-trying = Weiter knobeln
button-solution = Lösung
button-next-puzzle = Noch ein Rätsel
puzzle-post-title = ### 🧩 Tagesrätsel · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] Noch hat es niemand gelöst.
        [one] ✅ Von 1 Person gelöst:
       *[other] ✅ Von { $count } Personen gelöst:
    }
puzzle-post-solver =
    { $name } ({ $tries ->
        [one] 1 Versuch
       *[other] { $tries } Versuche
    })
puzzle-post-footer = Nur du siehst deine Züge. Jeder falsche zählt als weiterer Versuch.
puzzle-post-old = Dieses Tagesrätsel ist vorbei, aber es gibt ein neues.
puzzle-post-solved = ✅ Du hast das heutige Rätsel gelöst. Das nächste kommt { $when }.
puzzle-post-given-up = Du hast das heutige Rätsel aufgegeben. Das nächste kommt { $when }.
button-solve = Lösen
button-todays-puzzle = Heutiges Rätsel
