player-numbered = Spieler { $number }
player-computer = Bot Stufe { $level }
player-computer-lettered = Bot { $letter }, Stufe { $level }
level-and-tenths = { $level },{ $tenths }
matching-start = Der Computer passt sich dir an: Seine Stufe steigt, wenn du ohne Tipp und Zugrücknahme gewinnst, und sinkt, wenn du verlierst.
matching-up = Der Computer steigt auf Stufe { $level }.
matching-same = Der Computer bleibt auf Stufe { $level }.
matching-down = Der Computer geht auf Stufe { $level } zurück.
matching-helped = Nach einem Sieg mit Tipp, Analyse oder Zugrücknahme steigt die Stufe des Computers nicht.
result-helped = Ein Sieg mit Tipp, Analyse oder Zugrücknahme zählt in /profile nicht als geschlagene Stufe.
button-level = Stufe { $level }
player-anonymous = Anonym
player-crowd = Der Server
versus = gegen
game-numbered = Partie { $number }

challenge-direct = ⚔️ { $name } fordert { $invited } zu einer Partie Quoridor heraus!
challenge-open = ⚔️ { $name } möchte Quoridor spielen. Wer spielt mit?
challenge-lobby = ⚔️ { $name } möchte Quoridor zu viert spielen. Spiel mit!
challenge-rematch = ⚔️ { $name } bietet { $invited } eine Revanche an!
challenge-footer = Läuft { $when } ab. Noch nie gespielt? Mit /rules lernst du es in einer Minute.
challenge-footer-plain = Läuft { $when } ab.
challenge-declined = { $name } hat die Herausforderung von { $challenger } abgelehnt.
challenge-cancelled = { $name } hat die Herausforderung abgebrochen.
challenge-member-left = { $name } hat diesen Server verlassen, deshalb ist die Herausforderung geschlossen.
challenge-member-barred = Die Herausforderung ist geschlossen, da { $name } auf diesem Server keine gewerteten Partien spielen darf.
challenge-expired = Die Herausforderung von { $name } ist abgelaufen. Starte eine neue mit /challenge.
challenge-closed = Diese Herausforderung ist nicht mehr offen.
challenge-you-joined = Du hast einen Platz in der Partie von { $name }. Zum Start { $missing ->
        [one] fehlt noch 1 Spieler
       *[other] fehlen noch { $missing } Spieler
    }.
challenge-you-left = Du hast deinen Platz freigegeben.
challenge-you-cancelled = Deine Herausforderung wurde abgebrochen.
challenge-played-in = Gespielt wird in { $channel }.
challenge-rating = Wertung von { $name }: { $rating }
challenge-lookouts = 🔔 { $who }: hier der gewünschte Hinweis. Abstellen geht in /preferences.
challenge-turned-private = Diese Herausforderung ist geschlossen, da ihr Kanal nicht mehr allen Beigetretenen offensteht.
seat-accepted = { $name } ✅
seat-kept = { $name } (eingeladen)
seat-open = *freier Platz*
order-random = wer anfängt, wird ausgelost
order-first = { $name } fängt an
order-last = { $name } zieht zuletzt
game-here = { $players }: Die Partie hat begonnen.
game-in-thread = { $players }: Die Partie läuft in { $thread }.
game-was-in-thread = { $players }, in { $thread }: { $result }
game-made-way = { $who }, deine Partie gegen den Computer geht in { $thread } weiter, damit hier Mitglieder spielen können.
button-accept = Annehmen
button-decline = Ablehnen
button-cancel = Abbrechen
button-join = Mitspielen
button-leave = Verlassen
button-fill = Mit Computern auffüllen
button-cancel-challenge = Herausforderung abbrechen
rivals-title = { "**" }Sie warten auf eine Partie.** Tippe zum Spielen auf einen Namen.
rivals-nobody = Sonst wartet gerade niemand.
rivals-yours-everywhere = ⏳ Deine Herausforderung in { $channel } gilt für den ganzen Server.
rivals-yours-there = ⏳ Deine Herausforderung gilt nur in { $channel }.
rivals-seats = fehlende Spieler: { $missing }
lookout-off = Ich kann dich pingen, wenn auf diesem Server jemand eine Partie sucht, höchstens alle sechs Stunden.
lookout-on = 🔔 Ich pinge dich, wenn auf diesem Server jemand eine Partie sucht, höchstens alle sechs Stunden.
button-tell-me = Ping mich
button-stop-telling = Nicht pingen
button-post-challenge = Selbst herausfordern
button-rivals = Gegner-Pings…
handicap-offered = { $name } beginnt mit { $walls ->
        [one] 1 Mauer
       *[other] { $walls } Mauern
    } weniger.
handicap-whoever-joins = Wer mitspielt,
handicap-auto = Jeder Sieg verschiebt die nächste Partie um eine Mauer gegen den Sieger.
handicap-begins-level = Beide beginnen mit allen Mauern.
handicap-by-pair = Wer in den gemeinsamen `auto`-Partien vorn liegt, beginnt mit weniger Mauern; ein neues Paar beginnt gleich.

alert-start = { $who }, es geht los!
alert-turn = { $who }, du bist am Zug.
alert-reminder = ⏰ { $who }, deine Zeit wird knapp.
alert-offer = { $who }, ein Angebot wartet auf Antwort.
alert-pause = { $who }, eure Partie ist pausiert.
alert-end = { $who }, die Partie ist vorbei.
event-moved = { $player } hat auf { $square } gezogen.
event-walled = { $player } hat die Mauer { $wall } gesetzt.
event-passed = { $player } kann nicht ziehen und passt.
event-resigned = { $player } hat aufgegeben.
event-out-of-time = { $player } hat die Zeit überschritten.
event-left = { $player } hat die Partie verlassen.
event-took-back = { $player } hat einen Zug zurückgenommen.
event-took-back-others = { $player } hat einen Zug zurückgenommen. Damit entfällt auch die Antwort von { $others }.
turn-member = { $player } ist am Zug. Die Zeit läuft { $deadline } ab.
paused-until-answered = ⏸️ { $player } ist am Zug. Vielleicht ist mir ein Knopfdruck entgangen, daher gibt es die Zeit für diesen Zug zurück. Die Uhr läuft weiter, sobald jemand von euch einen Button drückt.
paused-until-mover-acts = ⏸️ { $player } ist am Zug. Ich war eine Weile nicht erreichbar. Die Uhr steht, bis { $player } zieht oder einen Button drückt.
paused-or-aborted = Bleibt sie pausiert, wird sie { $when } ungewertet abgebrochen.
paused-for-another = { $player } ist am Zug. Es geht erst weiter, wenn { $player } zurück ist.
here-noted = ✅ Alles klar, du bist da.
turn-computer = { $player } denkt nach…
vote-turn = 🗳️ { $player } ist am Zug. Alle können abstimmen, mit den Buttons oder /move.
vote-starts = Die Abstimmung endet { $time } nach der ersten Stimme.
vote-standing = Stimmen: { $votes }. Die Abstimmung endet { $when }.
vote-counted = 🗳️ Du hast für { $played } gestimmt. Eine neue Stimme ersetzt diese. Die Abstimmung endet { $when }.
vote-keenest = 🗳️ Am häufigsten abgestimmt: { $voters }
vote-terms = { $time } je Abstimmung
vote-minute = 1 Minute
vote-hour = 1 Stunde
vote-day = 1 Tag
button-vote = Abstimmen
button-next-game = Nächste Partie
turn-first = Wer zuerst ankommt, gewinnt: Dein Ziel ist { $goal }. Tippe zum Ziehen auf einen Pfeil, zum Blockieren auf „Mauer“.
turn-first-my-side = Um von unten zu spielen, tippe auf „Mehr“ und dann auf „Meine Sicht“.
game-footer = Partie { $number } · { $terms }
no-reminder = Ich kann pingen, sobald jemand am Zug ist, hier aber später keine Erinnerung schicken.
commands-need-app = Befehle kann hier nur nutzen, wer die App zum eigenen Account hinzugefügt hat.
game-unrated-leaver = Diese Partie ist ungewertet, weil { $player } ohne einen Zug ausgestiegen ist.
game-unrated-short = Diese Partie ist ungewertet, weil sie sehr kurz war und heute nicht die erste dieser Art.
goal-top = die oberste Reihe
goal-bottom = die unterste Reihe
goal-left = die linke Seite
goal-right = die rechte Seite
board-flipped = Das Brett aus der Sicht von { $player }.
board-follows = Deine Sicht. Ungenutzt folgt sie der Partie bis { $when }.
board-follows-no-more = Deine Sicht. Sie pausiert und ist vielleicht nicht mehr aktuell.
board-wake = { $button } holt den neuesten Stand.
button-wall-horizontal = Mauer ━
button-wall-vertical = Mauer ┃
button-wall-horizontal-words = Waagerechte Mauer
button-wall-vertical-words = Senkrechte Mauer
button-no-step = Kein Schritt { $way }
button-hint = Tipp
button-rules = Regeln
button-more = Mehr
button-my-side = Meine Sicht
button-close-my-side = Meine Sicht schließen
button-close = Schließen
button-flip = Brett drehen
button-refresh = Neu laden
button-here = Bin da
button-walk = Ins Ziel laufen
button-stop-walking = Anhalten
button-takeback = Zug zurück
button-draw = Remis anbieten
button-withdraw = Zurückziehen
more-my-side = **Meine Sicht** zeigt dir ein eigenes Brett, mit deiner Figur unten.
more-walk = **Ins Ziel laufen** zieht deine Figur automatisch auf dem kürzesten Weg.
more-spectator = Du schaust bei dieser Partie zu. Starte deine eigene mit /challenge oder /computer.
more-follow = Mit **Folgen** pinge ich dich beim Ergebnis.
more-following = 🔔 Ich pinge dich beim Ergebnis.
more-voter = Alle hier spielen gemeinsam eine Seite. Tippe zum Abstimmen auf einen Pfeil oder eine Mauer. Gespielt wird der Zug mit den meisten Stimmen, bei Gleichstand der zuerst vorgeschlagene.
button-follow = Folgen
button-unfollow = Nicht mehr folgen
more-game-over = Diese Partie ist vorbei.
button-preferences = Einstellungen
button-my-data = Meine Daten löschen…
walk-started = 🚶 Deine Figur läuft ins Ziel, einen Schritt pro Zug. Niemand sonst erfährt davon.
walk-until = Sie hält an, wenn eine Mauer gesetzt wird, sich die Figuren gleich begegnen oder du ein Angebot bekommst. Wartet das Brett auf deinen Zug, hat sie angehalten.
walk-ended = ✋ Deine Figur hat angehalten, denn du wirst wieder gebraucht. Den nächsten Zug machst du selbst.
walk-stopped = Du hast deine Figur angehalten. Den nächsten Zug machst du selbst.
button-rematch = Revanche
rematch-below = 👇 Die Revanche steht unten.
button-review = Auswerten
button-replay = Abspielen
warn-lacking = ⚠️ Ohne { $permissions } kann ich hier weder das Brett aktuell halten noch dich pingen. Die Partie ist gespeichert, und die Zeit für einen Zug läuft erst, wenn das Brett zu sehen ist. Bitte einen Moderator, mir das zu erlauben. Bis dahin zeigt /board die aktuelle Stellung.
warn-cannot-post = ⚠️ Discord lässt mich hier nicht posten: Vielleicht ist der Thread gesperrt, oder mir fehlt eine dieser Berechtigungen: { $permissions }. Die Partie ist gespeichert, und die Zeit für einen Zug läuft erst, wenn das Brett zu sehen ist. Frag einen Moderator. Bis dahin zeigt /board die aktuelle Stellung.

plate-to-move = Am Zug
plate-winner = Gewonnen
plate-draw = Remis
plate-out = Raus
plate-steps =
    { $steps ->
        [one] 1 Feld
       *[other] { $steps } Felder
    }

alt-marks = Plätze für eine Mauer, nach Nummern. { $marks }.
alt-ghost = Die Mauer { $wall } wird als Vorschau gezeigt.
alt-board = Ein Quoridor-Brett, { $size } mal { $size } Felder.
alt-pawn = { $name }, { $shape }, { $person ->
        [second] stehst auf { $square } und hast
       *[third] steht auf { $square } und hat
    } noch { $walls ->
        [one] 1 Mauer
       *[other] { $walls } Mauern
    }. Das Ziel ist { $goal }.
alt-steps =
    { $steps ->
        [one] Noch 1 Schritt.
       *[other] Noch { $steps } Schritte.
    }
alt-walls =
    { $count ->
        [0] Es sind keine Mauern gesetzt.
       *[other] Mauern: { $walls }.
    }
alt-last-move =
    { $count ->
        [one] Der letzte Zug war { $played }.
       *[other] Die letzten Züge waren { $played }.
    }
alt-to-move =
    { $person ->
        [second] Du bist am Zug.
       *[third] { $name } ist am Zug.
    }
alt-winner =
    { $person ->
        [second] Du hast gewonnen.
       *[third] { $name } hat gewonnen.
    }
shape-first = der blaue Kreis
shape-second = die orange Raute
shape-third = das grüne Quadrat
shape-fourth = das rote Dreieck

describe-step = Schritt { $way }
describe-jump = Sprung { $way }
describe-horizontal = Mauer oberhalb von { $first } und { $second }
describe-vertical = Mauer rechts von { $first } und { $second }
describe-pass = passen
way-up = nach oben
way-down = nach unten
way-left = nach links
way-right = nach rechts
way-up-left = nach links oben
way-up-right = nach rechts oben
way-down-left = nach links unten
way-down-right = nach rechts unten

picker-place = Tippe auf eine Nummer, um eine Mauer zu **setzen**. Seite { $number } von { $count }.
picker-preview = Tippe auf eine Nummer für eine Vorschau der Mauer. Seite { $number } von { $count }.
picker-empty = So herum passt keine Mauer. Tippe auf „Drehen“.
picker-paths = Schritte bis zum Ziel: { $paths }
picker-waiting = Du kannst sie setzen, wenn du am Zug bist.
picker-illegal = 🚫 { $why }
picker-placed = Du hast { $wall } gesetzt.
button-place = Setzen
button-more-walls = Mehr ▸
button-more-walls-words = Weitere Mauern
button-answer = Antworten
button-rotate = Drehen
dismissed = Alles bleibt, wie es war.

offer-draw = 🤝 { $player } bietet Remis an. { $others }, einverstanden?
offer-takeback = ↩️ { $player } möchte { $moves } zurücknehmen. { $others }, einverstanden?
move-of = { $played } von { $player }
offer-made = Schau aufs Brett.
offer-draw-declined = { $player } hat das Remis abgelehnt.
offer-takeback-declined = { $player } hat die Zugrücknahme abgelehnt.
resign-ask = Diese Partie aufgeben? Das zählt als Niederlage.
resign-ask-abort = Diese Partie aufgeben? Sie wird abgebrochen: Niemand gewinnt, und keine Wertung ändert sich.
resign-ask-four = Diese Partie aufgeben? Deine Figur verlässt das Brett, und die anderen spielen weiter.
resign-ask-again = ⚠️ Du hast nicht aufgegeben, weil die Partie seit meiner Frage weitergegangen ist.
resign-done = Du hast aufgegeben.
button-resign = Aufgeben
button-keep-playing = Weiterspielen
end-game-ask = Partie { $number } ({ $players }) in { $channel } beenden? Niemand gewinnt, und keine Wertung ändert sich.
end-game-done = Die Partie wurde beendet.
end-game-which = { $count ->
        [0] Es läuft keine Partie, die du von hier aus beenden kannst.
       *[other] Welche Partie soll enden?
    } Um eine beendete zu annullieren, gib ihre Nummer als `game` an.
end-game-pick = Partie wählen…
end-game-running = Partie { $number }, läuft: { $players }
end-game-finished = Partie { $number }, beendet: { $players }
void-ask = Partie { $number } ({ $players }) ist vorbei. Annullieren? Ergebnis und Wertungsänderungen werden zurückgenommen, und das ist endgültig.
void-in-tournament = Der Stand in ihrem Match oder Turnier bleibt.
void-done = Partie { $number } wurde annulliert.
button-void = Partie annullieren
notice-ended = 🛡️ { $by } hat Partie { $number } beendet.
notice-voided = 🛡️ { $who }, { $by } hat Partie { $number } annulliert. Sie zählt nicht mehr, und Wertungsänderungen sind zurückgenommen.
notice-not-posted = ⚠️ Ich konnte in { $channel } nichts posten. Bitte sag es den Betroffenen selbst.
button-end-game = Partie beenden
won-goal = 🏆 { $winner } erreicht die andere Seite und gewinnt!
won-resignation = 🏆 { $winner } gewinnt durch Aufgabe!
won-time = 🏆 { $winner } gewinnt auf Zeit!
drawn-agreement = 🤝 Remis durch Einigung.
drawn-repetition = 🤝 Remis: Dieselbe Stellung kam dreimal vor.
drawn-move-limit = 🤝 Remis: Die Partie hat 1.000 Züge erreicht.
aborted-too-early = Die Partie ist abgebrochen und bleibt ungewertet, weil sie endete, bevor alle gezogen hatten.
aborted-moderator = Ein Moderator hat diese Partie beendet. Sie bleibt ungewertet.
aborted-voided = Diese Partie wurde von der Moderation annulliert. Sie zählt nicht.
aborted-channel-gone = Die Partie ist abgebrochen und bleibt ungewertet, weil sie nach einer Unterbrechung nicht weiterging.
aborted-deserted = Die Partie ist abgebrochen, weil nur noch Computer übrig waren.
aborted-no-votes = Die Partie ist beendet, da eine Woche lang niemand abgestimmt hat.
result-ratings = Wertungen: { $ratings }
result-score = Bilanz hier: { $score }
score-draws = { $draws } Remis
match-game = Match, Partie { $number } von 2: { $score }
match-goes-on = Match: { $score }. Die zweite Partie beginnt von selbst, mit getauschten Seiten.
match-called-off = Das Match endet hier, ohne zweite Partie.
match-won = 🏅 { $winner } gewinnt das Match!
match-drawn = 🤝 Das Match endet unentschieden.
button-second-game = Zweite Partie
handicap-given = ⚖️ Vorgabe: { $walls ->
        [one] 1 Mauer
       *[other] { $walls } Mauern
    } weniger für { $name }.
handicap-level = ⚖️ Vorgabe: keine in dieser Partie.
handicap-shifts = Für die nächste verschiebt sie sich um eine Mauer gegen { $name }.
