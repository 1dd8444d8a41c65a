button-previous = ◀ Zurück
button-next = Weiter ▶
rivals =
    { $more ->
        [0] { $first }
        [one] { $first } und noch jemand
       *[other] { $first } und { $more } weitere
    }
and-more = und noch { $more }
games-title =
    { $count ->
        [0] Du hast hier keine laufenden Partien. Starte eine mit /challenge oder /computer.
        [one] ### Deine laufende Partie
       *[other] ### Deine { $count } laufenden Partien
    }
games-your-move = 🔔 { $link } gegen { $rivals }: **du bist am Zug**, die Zeit endet { $deadline }
games-their-move = ⏳ { $link } gegen { $rivals }: du wartest
games-paused = ⏸️ { $link } gegen { $rivals }: **pausiert**, wird { $when } abgebrochen, falls es nicht weitergeht
games-elsewhere = Woanders hast du noch { $count }. Schick mir /games als Direktnachricht, um alle zu sehen.
games-in-conversation = { $link } (in einem Chat)
games-next = Partien, in denen du am Zug bist: { $count }. Die nächste:
games-challenges = ### Deine offenen Herausforderungen
games-challenge = { $terms } · { $channel } · endet { $when }
games-cancel-challenge = Herausforderung abbrechen…
history-title = ### Partien von { $name }
history-empty = Hier gibt es noch keine beendeten Partien. Starte eine mit /challenge oder /computer.
history-empty-of = { $name } hat hier noch keine Partie beendet.
history-won = ✅ Sieg gegen { $rivals }
history-lost = ❌ Niederlage gegen { $rivals }
history-placed = 🏁 { $place } von 4, Sieg für { $winner }
history-placed-in-draw = 🏁 { $place } von 4, Remis für { $drawers }
history-place = Platz { $place }
history-place-shared = Geteilter Platz { $place }
history-drew = 🤝 Remis gegen { $rivals }
history-aborted = ➖ Abgebrochene Partie gegen { $rivals }
history-voided = 🚫 { $rivals }: von der Moderation annulliert
history-forfeit-theirs = ➖ Nicht gespielt: { $rivals } trat nicht an
history-forfeit-own = ➖ Nicht gespielt: kampflos an { $rivals }
history-private = Partie { $number } · in einem privaten Kanal gespielt
history-pick = Partie abspielen…
button-whole-server = Ganzer Server
button-mine = Meine
server-games-title = ### Laufende Partien auf diesem Server
server-games-empty = Gerade spielt niemand. Starte eine Partie mit /challenge.
server-game = { $channel } { $players } · Zug { $round }
server-history-title = ### Die letzten Partien auf diesem Server
server-history-won = { $winner } besiegt { $losers }
server-history-forfeit = nicht gespielt: { $losers } verlor kampflos gegen { $winner }
server-history-drawn = { $players }: Remis

leaderboard-title = ### Rangliste · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · { $games ->
        [one] 1 gewertete Partie
       *[other] { $games } gewertete Partien
    }
leaderboard-empty = In dieser Variante hat noch niemand eine Wertung. Mach den Anfang mit /challenge.
leaderboard-provisional = Noch ohne Rang:
leaderboard-remove = Mitglied aus der Rangliste nehmen…
leaderboard-put-back = Mitglied wieder aufnehmen…
button-share = Teilen
shared-by = Geteilt von { $name }
provisional = Eine Wertung mit `?` ist vorläufig. Nach etwa einem Dutzend gewerteter Partien hat sie sich eingependelt, nach monatelanger Pause ist sie wieder vorläufig.
profile-empty = Hier gibt es noch keine beendeten Partien gegen Mitglieder.
profile-unrated = noch keine Wertung
profile-record = { $wins } gewonnen, { $losses } verloren, { $draws } remis
profile-your-score = ⚔️ Du gegen { $name }: { $record }
profile-streak-wins =
    { $count ->
        [one] Serie: 1 Sieg
       *[other] Serie: { $count } Siege 🔥
    }
profile-streak-losses =
    { $count ->
        [one] Serie: 1 Niederlage
       *[other] Serie: { $count } Niederlagen
    }
profile-matching = 🎯 Stufe des angepassten Computers: { $levels }
profile-level = 🤖 Höchste besiegte Computerstufe: { $levels }
profile-puzzle-rating = Rätselwertung: **{ $rating }**
profile-tournaments = 🏆 Turniersiege: **{ $count }**
profile-latest-tournament = zuletzt: { $name }, { $date }
profile-seasons = 👑 Gewonnene Saisons: **{ $count }**
profile-barred = 🚫 Von gewerteten Partien und Turnieren dieses Servers ausgeschlossen.
button-bar-ask = Von Wertung ausschließen…
button-let-back-ask = Wieder zulassen…
button-bar = Ausschließen
button-let-back = Wieder zulassen
bar-ask = { $who } von gewerteten Partien und Turnieren dieses Servers ausschließen? Ungewertete bleiben möglich, und laufende gehen weiter. Ich sage in { $channel }, dass du es warst.
let-back-ask = { $who } wieder zu gewerteten Partien und Turnieren zulassen? Ich sage in { $channel }, dass du es warst.
notice-barred = 🛡️ { $by } hat { $who } von gewerteten Partien und Turnieren dieses Servers ausgeschlossen.
notice-let-back = 🛡️ { $by } hat { $who } wieder zu gewerteten Partien und Turnieren zugelassen.
profile-puzzles = 🧩 Gelöste Rätsel: **{ $solved }** · Tagesserie: **{ $streak }**
chart-rating = { $variant }: Wertungsverlauf
alt-rating = Ein Diagramm der Wertung, von { $first } auf { $last } in { $games ->
        [one] 1 Partie
       *[other] { $games } Partien
    }.

export-title = Die Notation von Partie { $number }. Mit /replay kannst du sie abspielen.
export-title-empty = Die Notation von Partie { $number }, in der nicht gezogen wurde. Für eine frühere Partie gib ihre Nummer aus /history an.
record-imported = Importierte Partie
record-won = 🏆 { $winner } hat gewonnen.
record-drawn = 🤝 Die Partie endete remis.
record-aborted = ➖ Die Partie wurde abgebrochen.
record-position = Stellung, { $variant }
paste-title = Partie einfügen
paste-label = Die Notation oder einfach die Züge
replay-start = Die Ausgangsstellung.
alt-replay = Eine Animation einer Quoridor-Partie mit { $moves ->
        [one] 1 Zug
       *[other] { $moves } Zügen
    }.
button-paste = Notation einfügen
button-browse = Zug für Zug

settings-title = ### Servereinstellungen
    Jede Änderung wird sofort gespeichert.
settings-anywhere = Partien dürfen in jedem Kanal starten.
settings-only-in = Partien dürfen nur in { $channels } und den Threads dort starten.
settings-choose = Auswählen…
settings-language-auto = Öffentliche Nachrichten: in der Sprache des Herausforderers
settings-language = Öffentliche Nachrichten: { $name }
settings-theme = Brettdesign: { $name }
settings-clock = Standard-Bedenkzeit: { $name }
settings-threads-when-busy = Threads: nur wenn im Kanal schon eine Partie läuft
settings-threads-always = Threads: für jede Partie
settings-channels = Kanäle für Partien: alle
settings-puzzle-channel = Kanal für das Tagesrätsel: keiner
settings-puzzle-off = Das Tagesrätsel wird nicht gepostet.
settings-puzzle-on = Das Tagesrätsel erscheint um { $time } in { $channel }.
settings-puzzle-failing = ⚠️ Ich konnte das Tagesrätsel nicht in { $channel } posten. Ich brauche dort { $permissions } und versuche es weiter.
settings-time-zone = Für Rätsel und Turniere gilt die Zeitzone { $zone }. Dort ist es jetzt { $time }.
settings-tournament-left-out = ⚠️ Nicht dabei ist { $channels }. Ein offenes Turnier dort wird zur nächsten Partie abgesagt.
button-usage = Aktivität ▶
usage-title = ### Aktivität auf diesem Server
usage-period = Letzte { $days } Tage · Partien: **{ $games }** · Spielende: **{ $players }**
usage-partial = Es waren zu viele Partien, um alle zu zählen. Dies sind die neuesten.
usage-barred = 🚫 Von der Wertung ausgeschlossen: { $names }
usage-footer = Gezählt werden begonnene Partien, auch gegen den Computer. Ausschließen und wieder zulassen kannst du jemanden über /profile.
chart-usage = Partien pro Tag
chart-days-ago = vor { $days } Tagen
chart-now = jetzt
alt-usage = Ein Balkendiagramm der Partien der letzten { $days } Tage. Der Höchstwert war { $most }.
button-settings-channels = Kanäle, Rätsel und Zeitzone ▶
button-settings-games = ◀ Zurück
button-time-zone = Zeitzone festlegen
time-zone-title = Zeitzone dieses Servers
time-zone-label = Großstadt, Zeitzone oder Abstand zu UTC
time-zone-examples = Berlin, Zürich, Europe/Vienna, UTC+2
preferences-title = ### Deine Einstellungen für alle Server und Chats
preferences-pings-on = 🔔 Ich pinge dich, wenn dich jemand herausfordert und wenn eine Partie beginnt, endet oder auf dich wartet.
preferences-pings-off = 🔕 Ich pinge dich nie, auch nicht, wenn deine Zeit knapp wird. /games zeigt, was auf dich wartet.
preferences-challenges-on = ⚔️ Mitglieder können dich herausfordern.
preferences-challenges-off = 🛡️ Mitglieder können dich nicht herausfordern. Du kannst sie aber weiter herausfordern und bei offenen Partien mitspielen.
preferences-walls-always = 🧱 Bevor du eine Mauer setzt, siehst du immer eine Vorschau.
preferences-walls-unless-fast = 🧱 Bevor du eine Mauer setzt, siehst du eine Vorschau, außer bei kurzer Bedenkzeit.
preferences-walls-never = 🧱 Du setzt Mauern ohne Vorschau.
preferences-words-off = 🖼️ Deine Bretter sind Bilder, und ihre Buttons tragen Zeichen. Mit einem Screenreader schalte Text ein.
preferences-words-on = 🗣️ Deine Bretter sagen in Worten, wo alles steht, und ihre Buttons sagen, was sie tun.
preferences-private = Text und dein Design gelten für Bretter, die nur du siehst. In einer Partie öffnet sich Meine Sicht mit deinem ersten Tippen.
preferences-theme-auto = wie auf dem Server
button-words-on = Text einschalten
button-words-off = Text ausschalten
button-confirm-always = Immer Vorschau
button-confirm-unless-fast = Nicht bei kurzer Zeit
button-confirm-never = Nie
button-pings-off = Pings ausschalten
button-pings-on = Pings einschalten
button-challenges-off = Herausforderungen aus
button-challenges-on = Herausforderungen an
forget-ask = ### Deine Daten löschen?
    Das löscht deine Wertungen, Ergebnisse, Turnieranmeldungen, Rätselserie, Einstellungen, Herausforderungen und importierten Partien auf allen Servern und in allen Chats. Deine bisherigen Partien bleiben im Verlauf deiner Gegner, du erscheinst dort als „Anonym“.
    { $running ->
        [0] Das lässt sich nicht rückgängig machen.
        [one] **Du gibst damit deine laufende Partie auf.** Das lässt sich nicht rückgängig machen.
       *[other] **Du gibst damit deine { $running } laufenden Partien auf.** Das lässt sich nicht rückgängig machen.
    }
forget-ask-again = ⚠️ Es wurde nichts gelöscht, weil sich deine laufenden Partien seit meiner Frage geändert haben.
forget-keeps-bar = Eines bleibt: dein Ausschluss von der Wertung dieses Servers, mit deiner Discord-ID.
forget-done = Deine Daten wurden gelöscht. Aus den täglichen Sicherungen des Bots verschwinden sie, sobald diese ersetzt werden; sein Betreiber kann aber ältere Kopien behalten. Aus früheren Nachrichten wie Ergebnissen, alten Herausforderungen und Animationen kann ich deinen Namen nicht entfernen, auch nicht aus Dateien, die Mitglieder gespeichert haben. Auf einem Server kann ein Moderator solche Nachrichten löschen.
forget-threads-left = Discord hat mich { $count ->
        [one] 1 Thread nicht umbenennen lassen, der
       *[other] { $count } Threads nicht umbenennen lassen, die
    } vielleicht nach dir benannt { $count ->
        [one] ist
       *[other] sind
    }. Ein Moderator kann das tun: { $threads }
button-forget = Meine Daten löschen
