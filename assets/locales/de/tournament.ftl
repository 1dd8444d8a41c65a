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
tournament-walkover = In Runde { $round } bekommt { $name } kampflos einen Punkt, da { $rival } ausgestiegen ist.
tournament-walkover-unclaimed = In Runde { $round } hat { $name } keine Partie, da { $rival } ausgestiegen ist. Der Punkt zählt nach dem Antreten zu einer Partie.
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
tournament-others-left = Es endete vorzeitig, da weniger als zwei übrig waren.
tournament-not-allowed = Es ist abgesagt, da in diesem Kanal keine Partien mehr beginnen dürfen.
tournament-not-allowed-warning = ⚠️ Im Kanal dieses Turniers dürfen keine Partien mehr beginnen. Wird das unter /settings nicht wieder erlaubt, wird es zur nächsten Partie abgesagt.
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
button-other-tournament = Das andere Turnier
button-season = Saison
button-remind = Erinnere mich
button-stop-reminding = Nicht mehr erinnern
series-edition = Nr. { $number }
series-champion = 🥇 Zuletzt gewonnen von: { $names }
series-opened = 🔔 { $who }, Nr. { $number } des Wochenturniers ist offen und beginnt { $when }. Melde dich oben an.
series-reminding = 🔔 Ich erwähne dich im Turnierkanal, sobald die nächste Ausgabe öffnet. Angemeldet bist du damit nicht: Das machst du jedes Mal selbst.
series-not-reminding = 🔕 Ich erinnere dich nicht an dieses Turnier.
series-past-winners = ### Bisherige Sieger
season = Q{ $quarter } { $year }
season-winners = 👑 Saison { $season }: { $names }
season-won = { $count ->
        [one] 👑 { $who } gewinnt die Saison { $season } des Wochenturniers!
       *[other] 👑 { $who } teilen sich den Sieg in der Saison { $season } des Wochenturniers!
    }
season-row = { $place } { $name } · Punkte: **{ $points }** · gespielte Wochen: { $editions }
season-empty = In dieser Saison wurde noch kein Turnier gespielt.
season-scoring = Eine Saison ist ein Quartal. Deine Punkte aus jeder gespielten Woche werden addiert, bei Gleichstand zählen Turniersiege.

game-of-tournament = 🏆 Runde { $round } des Turniers in { $channel }
turn-or-forfeit = Mach bis dahin deinen ersten Zug, sonst verlierst du kampflos und wirst abgemeldet.
turn-show-up = { $player }, drück **Bin da**. Nur dann bekommst du den Punkt, falls dein Gegenüber nicht kommt.
result-no-show = { $player } ist nicht erschienen, verliert kampflos und wurde abgemeldet.
result-no-show-way-back = Solange noch Runden ausstehen, gibt es unter „Tabelle“ einen Button zum Wiedereinstieg.
end-game-in-tournament = Im Turnier bekommen beide einen halben Punkt.

tournament-created = ✅ Die Anmeldung für { $name } ist offen. Beginn: { $time }, { $from_now }.
tournament-created-as-read = ✅ Die Anmeldung für { $name } ist offen. Ich verstehe { $text } als { $time }, { $from_now }.
tournament-created-weekly = Das Turnier wiederholt sich an diesem Wochentag zur selben Ortszeit, bis du es absagst.
tournament-no-zone = ⚠️ Dieser Server hat keine Zeitzone, daher habe ich UTC genommen. Falls das nicht stimmt, leg unter /settings eine fest und gib den Beginn mit /tournament edit neu an.
tournament-created-footer = Ab jetzt läuft alles von selbst. Mit /tournament start beginnt es früher, mit /tournament cancel sagst du es ab.
tournament-starting = { $name }: Runde { $round } beginnt.
tournament-start-ask = Runde { $round } von { $name } in { $channel } jetzt starten? Geplant ist sie { $when }, und wer nicht da ist, kann kampflos verlieren.
button-start-now = Jetzt starten
tournament-edited = ✅ { $name } wurde geändert. Es beginnt am { $time }, { $from_now }.
tournament-edited-series = Die folgenden Wochen richten sich danach.
tournament-changed = 📝 { $who }, { $by } hat das Turnier geändert: { $changes }
tournament-cancelled-next = Das Turnier war gerade zu Ende, sein Ergebnis bleibt also. Das nächste habe ich abgesagt, und es findet nicht wieder statt.
tournament-removed = { $name } ist aus dem Turnier und kann nur wieder mitmachen, wenn du `undo` verwendest.
tournament-removed-game = Die Partie in { $thread } läuft weiter und zählt. Moderatoren können sie mit /end-game beenden.
tournament-let-back = { $name } darf wieder am Turnier teilnehmen.
notice-removed = 🛡️ { $who }, { $by } hat dich aus dem Turnier genommen.
notice-cancelled = 📝 { $who }, { $by } hat { $name } abgesagt.
notice-let-rejoin = 🛡️ { $who }, { $by } lässt dich wieder zum Turnier zu.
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
refuse-tournament-here = Dieser Kanal hat schon ein Turnier dieser Art. Möglich sind ein wöchentliches und ein weiteres. Nimm einen anderen Kanal, /tournament edit oder /tournament cancel.
refuse-too-many-tournaments = Auf diesem Server sind { $limit } Turniere offen, mehr geht nicht.
refuse-tournament-gone = Dieses Turnier habe ich nicht mehr gespeichert.
refuse-tournament-over = Dieses Turnier ist vorbei.
refuse-which-kind = Der Kanal hat ein wöchentliches und ein weiteres Turnier. Gib mit der Option `which` an, welches du meinst.
refuse-tournament-begun = Das hat schon begonnen. /tournament standings zeigt den Stand.
refuse-not-weekly = Nur ein wöchentliches Turnier kann eine Woche aussetzen. Gib diesem mit `starts` einen neuen Beginn.
refuse-skip-and-start = Gib `starts` oder `skip` an, nicht beides.
refuse-nothing-to-edit = Das ändert nichts. Gib `name`, `starts`, `clock` oder `rounds` neu an, oder setz mit `skip` eine Woche aus.
refuse-removed = Du wurdest aus diesem Turnier genommen und kannst daher nicht teilnehmen.
refuse-remove-whom = Gib die Person mit der Option `member` an.
refuse-not-an-entrant = { $name } ist nicht in diesem Turnier.
refuse-not-removed = { $name } wurde nicht aus diesem Turnier genommen.
refuse-series-over = Dieses Wochenturnier findet nicht mehr statt, es gibt also nichts zu erinnern.
refuse-tournament-full = Das Turnier ist mit { $limit } Spielern voll.
refuse-entry-closed = Es ist zu spät, um bei diesem Turnier einzusteigen.
refuse-already-entered = Du bist schon dabei.
refuse-not-entered = Du bist bei diesem Turnier nicht dabei.
refuse-too-few-players = Es braucht mindestens zwei Spieler. Anmelden kann man sich mit dem Button unter der Turniernachricht.
refuse-round-under-way = Gerade läuft eine Runde. Die nächste kann beginnen, sobald alle Partien vorbei sind. Hängt eine fest, beende sie mit /end-game.
refuse-when = { $text } geht nicht als Startzeit. { $why }
refuse-draft-gone = Diese Auswahl ist nicht mehr offen. Schick den Befehl noch einmal.
when-word = { $word } kenne ich nicht. Versuch es mit `in 2h`, `Freitag 19:00`, `15. Jan. 19:00` oder einem Discord-Zeitstempel. Soll es sofort losgehen, erstelle das Turnier und nutze /tournament start.
when-nonsense = Darin erkenne ich keinen Zeitpunkt. Versuch es mit `in 2h`, `Freitag 19:00` oder `15. Jan. 19:00`.
when-no-hour = Gib auch eine Uhrzeit an, etwa `Freitag 19:00`.
when-which = { $text } lässt sich auf mehr als eine Art lesen. Drück auf den Beginn, den du meinst.
when-or-a-date = Falls du einen Tag des Monats meinst, schick den Befehl noch mal mit Uhrzeit, etwa `15. Januar 19 Uhr`.
when-out-of-range = Das ist schon vorbei, über { $days } Tage entfernt oder ein Datum, das es nicht gibt. Jetzt ist { $now }.
