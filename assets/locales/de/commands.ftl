command-challenge = Fordere ein Mitglied oder alle zu einer Partie Quoridor heraus
command-computer = Spiel gegen den Computer
command-move = Zieh deine Figur (e2, hoch) oder setz eine Mauer (e3h)
command-board = Hol das Brett im Kanal wieder nach unten
command-hint = Sieh dir in einer ungewerteten Partie den besten Zug an
command-takeback = Frag, ob du deinen letzten Zug zurücknehmen darfst
command-draw = Biete Remis an
command-resign = Gib die Partie in diesem Kanal auf
command-games = Sieh dir deine laufenden Partien an oder die des Servers
command-history = Blättere durch beendete Partien
command-replay = Sieh dir eine Partie als Animation an
command-review = Werte eine Partie aus und finde ihre Wendepunkte
command-analyse = Probier Züge in jeder Stellung aus und sieh, was der Computer davon hält
command-export = Hol dir die Notation einer Partie
command-profile = Sieh dir Wertung und Ergebnisse eines Mitglieds an
command-leaderboard = Sieh dir die Besten dieses Servers an
command-puzzle = Löse das Tagesrätsel oder ein anderes
command-learn = Lerne das Spiel in kurzen Lektionen
command-tournament = Veranstalte ein Turnier oder sieh dir den Stand an
command-tournament-create = Eröffne ein Turnier in diesem Kanal (für Veranstalter)
command-tournament-edit = Ein Turnier vor dem Start ändern oder eine Woche aussetzen, für Veranstalter
command-tournament-remove = Jemanden aus dem Turnier nehmen, für Veranstalter
command-tournament-start = Starte das Turnier oder die nächste Runde sofort (für Veranstalter)
command-tournament-cancel = Sag das Turnier ab (für Veranstalter)
command-tournament-standings = Sieh dir Tabelle und Partien des Turniers an
command-rules = Lerne Quoridor in einer Minute
command-help = Sieh dir an, was dieser Bot kann
command-preferences = Schalte Pings oder Herausforderungen für dich ein oder aus
command-forget-me = Lösche alles, was der Bot über dich gespeichert hat
command-settings = Leg Sprache, Design, Bedenkzeit, Kanäle, Tagesrätsel und Zeitzone des Servers fest
command-end-game = Eine festgefahrene Partie beenden oder eine beendete annullieren, für Moderatoren

option-opponent = Gegen wen du spielst. Ohne Angabe kann jeder mitspielen
option-variant = Das Brett und die Zahl der Spieler
option-first = Wer anfängt. Standard: zufällig
option-clock = Wie viel Bedenkzeit jeder hat
option-rated = Ob die Partie für die Wertung zählt. Standard: ja
option-handicap = Eine Seite beginnt mit weniger Mauern, zum Ausgleich. Ungewertet
option-games = 2 ergibt ein Match, in dem beide einmal anfangen
option-more-opponents = Eine weitere Person, für eine Partie zu viert
option-computer-clock = Deine Bedenkzeit. Standard: 3 Tage pro Zug
option-vote = Alle hier spielen gemeinsam eine Seite und stimmen so lange über jeden Zug ab
option-level = Wie stark der Computer spielt. Ohne Angabe passt er sich dir an
level-matching = An mich anpassen, sodass ich etwa jede zweite Partie gewinne
level-fixed = { $level ->
        [1] 1, für die erste Partie
        [8] 8, sehr stark
       *[other] { $level }
    }
option-move = Ein Feld wie e2, eine Mauer wie e3h oder hoch, runter, links, rechts
option-flip = Nur dir zeigen, aus deiner Sicht
option-member = Um wen es geht. Standard: du
option-game = Die Nummer der Partie, wie sie unter dem Brett steht
option-file = Eine Textdatei mit der Notation einer Partie
option-paste = Öffnet ein Textfeld, in das du die Notation einer Partie einfügen kannst
option-position = Züge wie e2 e8, eine Stellung oder eine Notation. Standard: die letzte Partie in diesem Kanal
option-difficulty = Hol dir ein zusätzliches Rätsel mit dieser Schwierigkeit
option-server = Die Partien des ganzen Servers zeigen
option-tournament-name = Wie das Turnier heißt
option-tournament-variant = Das Brett. Standard: Klassisch
option-tournament-clock = Mit Minuten dauert es einen Abend, mit Tagen Wochen. Standard: 10+5
option-rounds = Wie viele Runden höchstens gespielt werden. Standard: je nach Teilnehmerzahl
option-starts = Etwa „in 2h“ oder „Freitag 19:00“. Standard: in 30 Minuten, bei Tagen pro Zug in einem Tag
option-new-start = Der neue Beginn, etwa „in 2h“ oder „Freitag 19:00“
option-new-clock = Die neue Bedenkzeit
option-new-rounds = Wie viele Runden höchstens gespielt werden
option-skip = Ein wöchentliches Turnier um eine Woche verschieben
option-which = Nur nötig, wenn der Kanal ein wöchentliches und ein weiteres Turnier hat
which-weekly = Das wöchentliche
which-other = Das andere
option-entrant = Wer herausgenommen wird
option-undo-removal = Jemanden, der herausgenommen wurde, wieder zulassen
option-game-to-end = Eine laufende Partie zum Beenden oder eine beendete zum Annullieren
option-repeat = Ob sich das Turnier wiederholt
option-tournament-games = Partien je Paarung. Standard: 2 auf 5×5 und 7×7, sonst 1

variant-choice = { $name }: { $size }×{ $size }
first-me = ich
first-opponent = Gegner
first-random = zufällig
handicap-choice-auto = auto: passt sich nach jedem Ergebnis an, bis beide gleich oft gewinnen
handicap-choice-mine = Ich beginne mit { $walls ->
        [one] 1 Mauer
       *[other] { $walls } Mauern
    } weniger
handicap-choice-theirs = Mein Gegner beginnt mit { $walls ->
        [one] 1 Mauer
       *[other] { $walls } Mauern
    } weniger
repeat-never = nie
repeat-weekly = wöchentlich

language-name = Deutsch

variant-classic = Klassisch
variant-four = Zu viert
variant-pinko-pallino = Pinko Pallino
variant-small = Klein
variant-mini = Mini
clock-days =
    { $days ->
        [one] 1 Tag pro Zug
       *[other] { $days } Tage pro Zug
    }
clock-minutes = { $minutes }+{ $seconds }: je { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }, plus { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    } pro Zug
minutes =
    { $minutes ->
        [one] 1 Minute
       *[other] { $minutes } Minuten
    }
hours =
    { $hours ->
        [one] 1 Stunde
       *[other] { $hours } Stunden
    }
decimal-point = ,
rated = gewertet
casual = ungewertet
terms-match = Match über 2 Partien
theme-night = Nacht
theme-wood = Holz
theme-paper = Papier
theme-contrast = Hoher Kontrast
difficulty-easy = Leicht
difficulty-medium = Mittel
difficulty-hard = Schwer
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-attach-files = Dateien anhängen
permission-create-threads = Öffentliche Threads erstellen
permission-send-in-threads = Nachrichten in Threads senden
