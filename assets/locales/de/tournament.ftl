tournament-unnamed = Quoridor-Turnier
tournament-starts = Beginn: { $time }, { $when }.
tournament-rounds-at-most =
    { $rounds ->
        [one] 1 Runde
       *[other] bis zu { $rounds } Runden
    }
tournament-rounds-open = Runden je nach Teilnehmerzahl
tournament-rounds-so-far =
    { $rounds ->
        [one] 1 Runde
       *[other] { $rounds } Runden
    } bei dieser Teilnehmerzahl
tournament-entrants =
    { $count ->
        [0] Noch ist niemand dabei. Mach den Anfang!
       *[other] { $count } Spieler: { $names }
    }
tournament-how = Niemand scheidet aus, und die Partien sind gewertet. Zu Beginn jeder deiner Partien pinge ich dich in einem Thread. Mach deinen ersten Zug innerhalb von { $limit }, sonst verlierst du kampflos und wirst abgemeldet.
tournament-weekly = 🔁 Es findet jede Woche statt. Melde dich jedes Mal neu an.
tournament-postponed = ⚠️ Ich konnte nicht pünktlich starten, daher geht es etwas später los.
tournament-reminder =
    ⏰ { $who }, { $round ->
        [1] das Turnier
       *[other] Runde { $round }
    } beginnt { $when }.
tournament-round = Runde **{ $round } von { $rounds }** läuft.
tournament-next-round = Runde **{ $round } von { $rounds }** beginnt { $when }.
tournament-game = { $thread } { $first } gegen { $second }
tournament-bye = { $name } hat diese Runde spielfrei und bekommt einen Punkt.
tournament-no-threads =
    ⚠️ { $count ->
        [one] 1 Partie wartet
       *[other] { $count } Partien warten
    } auf einen Thread. Discord bremst mich, oder mir fehlt hier **Öffentliche Threads erstellen**. Ich versuche es weiter.
tournament-thread = 🏆 Brett { $number }
tournament-scoring = Ein Sieg zählt 1 Punkt, ein Remis ½. Für die Feinwertung zählen die Punkte deiner Gegner: voll, wenn du sie besiegt hast, und halb bei einem Remis.
tournament-two-games = Jede Paarung besteht aus zwei Partien, und beide fangen einmal an. Wer mehr davon gewinnt, gewinnt die Paarung.
tournament-late-entry = Du kannst noch zur nächsten Runde einsteigen.
tournament-won =
    { $count ->
        [one] 🥇 { $names } gewinnt das Turnier!
       *[other] 🥇 Den ersten Platz teilen sich { $names }!
    }
tournament-no-pairings = Das Turnier endete vorzeitig, weil alle Verbliebenen schon gegeneinander gespielt hatten.
tournament-interrupted = Das Turnier endete vorzeitig, weil ich über eine Stunde offline war.
tournament-missed = Das Turnier fällt aus, weil ich zur Startzeit über eine Stunde offline war. Tut mir leid!
tournament-too-few = Das Turnier fällt aus, weil es weniger als zwei Anmeldungen gab.
tournament-unplayed = Das Turnier endete ohne Sieger, weil keine Partie gespielt wurde. Kampflose Punkte allein reichen nicht.
tournament-cancelled = Das Turnier wurde abgesagt.
tournament-out-of-reach = Das Turnier fällt aus, weil ich keine Threads für die Partien erstellen konnte.
tournament-series-ends = Das war die dritte Woche in Folge, daher wird es nicht mehr wiederholt.
tournament-your-place = 👤 Dein Platz: **{ $place }** von { $players }. Deine Punkte: **{ $points }**.
tournament-your-game = Du spielst in { $thread }.
tournament-you-are-out = Du bist abgemeldet, bis du wieder einsteigst.
standings-during = Runde { $round } von { $rounds }
standings-after = Nach Runde { $round } von { $rounds }
standings-final =
    { $players } Spieler · { $round ->
        [one] 1 Runde
       *[other] { $round } Runden
    }
standings-points = Pkt.
standings-tie-break = Feinwert.
alt-rank = { $place }: { $name }, Punkte { $points }, Feinwertung { $tie_break }.
button-standings = Tabelle
button-rejoin = Wieder einsteigen
button-last-results = Letzte Ergebnisse

game-of-tournament = 🏆 Runde { $round } des Turniers in { $channel }
turn-or-forfeit = Mach bis dahin deinen ersten Zug, sonst verlierst du kampflos und wirst abgemeldet.
turn-show-up = { $player }, drück **Bin da**. Nur dann bekommst du den Punkt, falls dein Gegenüber nicht kommt.
result-no-show = { $player } ist nicht erschienen, verliert kampflos und wurde abgemeldet.
result-no-show-way-back = Solange noch Runden ausstehen, gibt es unter „Tabelle“ einen Button zum Wiedereinstieg.
end-game-in-tournament = Im Turnier bekommen beide einen halben Punkt.

tournament-created = ✅ Die Anmeldung für { $name } ist offen. Beginn: { $time }, { $from_now }.
tournament-created-as-read = ✅ Die Anmeldung für { $name } ist offen. Ich verstehe { $text } als { $time }, { $from_now }.
tournament-created-weekly = Das Turnier wiederholt sich an diesem Wochentag zur selben Ortszeit, bis du es absagst.
tournament-no-zone = ⚠️ Dieser Server hat keine Zeitzone, daher habe ich UTC genommen. Falls das nicht stimmt, leg unter /settings eine fest, sag das Turnier ab und erstelle es neu.
tournament-created-footer = Ab jetzt läuft alles von selbst. Mit /tournament start beginnt es früher, mit /tournament cancel sagst du es ab.
tournament-starting = { $name }: Runde { $round } beginnt.
tournament-cancel-ask = { $name } in { $channel } absagen? Dann gewinnt niemand.
tournament-cancel-games = Begonnene Partien laufen weiter und werden trotzdem gewertet.
tournament-cancel-series = Das Turnier wird nicht mehr wiederholt.
tournament-joined =
    ✅ Du bist { $round ->
        [1] dabei
       *[other] ab Runde { $round } dabei
    }! Wenn deine Partie beginnt, pinge ich dich in ihrem Thread. Mach deinen ersten Zug innerhalb von { $limit }.
tournament-pings-off = ⚠️ Deine Pings sind aus, du könntest den Start also verpassen. Unter /preferences schaltest du sie ein.
tournament-left = Du hast das Turnier verlassen.
tournament-left-game = Deine Partie in { $thread } läuft weiter und zählt. Spiel sie zu Ende oder gib dort mit /resign auf.
button-cancel-tournament = Turnier absagen
button-keep-tournament = Doch nicht
local-time =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $time } ({ $zone })

refuse-organisers-only = Dafür brauchst du die Berechtigung „Events erstellen“, „Events verwalten“ oder „Server verwalten“. /tournament standings können alle nutzen.
refuse-no-tournament = Hier gibt es noch kein Turnier. Veranstalter können mit /tournament create eins eröffnen.
refuse-which-tournament = Es sind mehrere Turniere offen. Frag noch mal im Kanal des Turniers, das du meinst: { $channels }
refuse-tournament-channel = Ein Turnier braucht einen normalen Textkanal, in dem ich für jede Partie einen Thread erstellen kann.
refuse-tournament-lacking = Für ein Turnier brauche ich hier { $permissions }. Erlaube mir das oder versuch es in einem anderen Kanal.
refuse-tournament-here = In diesem Kanal gibt es schon ein Turnier. Nutze einen anderen Kanal oder sag es mit /tournament cancel ab.
refuse-too-many-tournaments = Auf diesem Server sind { $limit } Turniere offen, mehr geht nicht.
refuse-tournament-gone = Dieses Turnier habe ich nicht mehr gespeichert.
refuse-tournament-over = Dieses Turnier ist vorbei.
refuse-tournament-full = Das Turnier ist mit { $limit } Spielern voll.
refuse-entry-closed = Es ist zu spät, um bei diesem Turnier einzusteigen.
refuse-already-entered = Du bist schon dabei.
refuse-not-entered = Du bist bei diesem Turnier nicht dabei.
refuse-too-few-players = Es braucht mindestens zwei Spieler. Anmelden kann man sich mit dem Button unter der Turniernachricht.
refuse-round-under-way = Gerade läuft eine Runde. Die nächste kann beginnen, sobald alle Partien vorbei sind. Hängt eine fest, beende sie mit /end-game.
refuse-when = { $text } geht nicht als Startzeit. { $why }
refuse-draft-gone = Diese Auswahl gilt nicht mehr. Nutze /tournament create noch einmal.
when-word = { $word } kenne ich nicht. Versuch es mit `in 2h`, `Freitag 19:00`, `15. Jan. 19:00` oder einem Discord-Zeitstempel. Soll es sofort losgehen, erstelle das Turnier und nutze /tournament start.
when-nonsense = Darin erkenne ich keinen Zeitpunkt. Versuch es mit `in 2h`, `Freitag 19:00` oder `15. Jan. 19:00`.
when-no-hour = Gib auch eine Uhrzeit an, etwa `Freitag 19:00`.
when-which = { $text } lässt sich auf mehr als eine Art lesen. Drück auf den Beginn, den du meinst.
when-or-a-date = Falls du einen Tag des Monats meinst, schick den Befehl noch mal mit Uhrzeit, etwa `15. Januar 19 Uhr`.
when-out-of-range = Das ist schon vorbei, über { $days } Tage entfernt oder ein Datum, das es nicht gibt. Jetzt ist { $now }.
