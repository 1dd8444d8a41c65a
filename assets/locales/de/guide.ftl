help = ### Quoridor
    Bring deine Figur zuerst auf die andere Seite des Bretts und bremse deinen Gegner mit Mauern. Das lernst du in einer Minute.
    Neu hier? Tippe auf **Lernen**.
help-commands =
    { "**" }Loslegen**
    /challenge: gegen Freunde spielen oder gegen alle, die Lust haben
    /computer: gegen den Computer spielen, der sich dir anpasst
    /learn: kurze Lektionen machen und eigene Fehler ausbessern
    /puzzle: das Tagesrätsel lösen
    /tournament: ein Turnier veranstalten oder den Stand ansehen

    { "**" }Spielen**
    Tippe zum Ziehen auf einen Pfeil unter dem Brett. Für eine Mauer tippe auf „Mauer“ und dann auf eine Nummer. Den Rest findest du unter „Mehr“. Oder nutze /move mit `e2`, `hoch` oder `e3h`.
    /board: das Brett nach unten holen oder aus deiner Sicht zeigen
    /hint: in ungewerteten Partien den besten Zug sehen
    /takeback und /draw: um Zugrücknahme bitten oder Remis anbieten
    /resign: aufgeben
    /games: sehen, welche Partien auf dich warten

    { "**" }Zurückblicken**
    /review: sehen, wo eine Partie entschieden wurde
    /analyse: Züge in jeder Stellung ausprobieren
    /replay und /export: eine Partie abspielen oder ihre Notation holen
    /history: beendete Partien auflisten
    /profile und /leaderboard: Wertungen ansehen

    { "**" }Einstellen**
    /preferences: Pings, Herausforderungen und Mauervorschau
    /forget-me: deine Daten löschen
    /settings und /end-game, für das Serverteam
help-install =
    { "" }
    { "**" }In jedem Chat**
    Füge mich zu deinem Account hinzu, dann klappt /challenge auch in Direktnachrichten und Gruppenchats. Deine Freunde brauchen dafür nichts: <{ $link }>
button-learn = Regeln lernen
button-computer = Gegen Computer
button-find-rival = Gegner finden
button-lessons = Lernen
button-puzzle = Rätsel
button-my-games = Meine Partien
button-all-commands = Alle Befehle

rules-goal = ### Das Ziel
    Bring deine Figur zuerst auf **ein beliebiges Feld der gegenüberliegenden Seite**. Sie ist in deiner Farbe markiert.

    Wenn du am Zug bist, hast du die Wahl:
    - **Zieh** ein Feld nach oben, unten, links oder rechts. Tippe dazu auf einen Pfeil unter dem Brett.
    - **Setz eine Mauer**, um deinen Gegner zu einem Umweg zu zwingen. Tippe auf **Mauer ━** für eine waagerechte oder auf **Mauer ┃** für eine senkrechte und dann auf die Nummer ihres Platzes.

    Durch eine Mauer kommt niemand. Du hast nur wenige Mauern, also setz sie klug ein.
    -# Tippe als Nächstes auf „Sprünge“ und „Mauern“.
rules-jumps = ### Sprünge
    Steht eine andere Figur direkt neben deiner, darfst du **geradeaus über sie springen** (links).

    Ist hinter ihr eine Mauer, eine dritte Figur oder der Brettrand, darfst du stattdessen auf ein freies Feld **seitlich von ihr** ziehen (rechts), wenn keine Mauer im Weg ist.

    Über eine Mauer oder zwei Figuren springst du nie. Die Punkte auf dem Brett zeigen immer, wohin du ziehen kannst.
rules-walls = ### Mauern
    Eine Mauer ist **zwei Felder lang** und wird nie versetzt. Sie darf keine andere überlappen oder kreuzen und muss **allen einen Weg zum Ziel lassen**.

    Eine Mauer berührt vier Felder und heißt nach dem **Feld links unten**, dazu kommt `h` für horizontal (waagerecht) oder `v` für vertikal (senkrecht):
    - `b4h` liegt oberhalb von b4 und c4.
    - `d2v` steht rechts von d2 und d3.

    Die Namen musst du dir nicht merken: Die „Mauer“-Buttons nummerieren die Plätze für dich.
rules-variants = ### Varianten
    - **Klassisch**: 9×9, je 10 Mauern.
    - **Zu viert**: 9×9, je 5 Mauern. Gibt jemand auf oder überschreitet die Zeit, spielen die anderen weiter.
    - **Pinko Pallino**: 11×11, je 21 Mauern. Figuren dürfen auch diagonal ziehen, außer wenn Mauern beide Wege um die Ecke versperren.
    - **Klein**: 7×7, je 6 Mauern.
    - **Mini**: 5×5, je 3 Mauern.
    ### Hausregeln
    - Wer keinen erlaubten Zug hat, passt.
    - Kommt dieselbe Stellung dreimal vor, endet die Partie remis, ebenso nach 1.000 Zügen.
    - Läuft deine Zeit ab, verlierst du. Endet eine Partie, bevor alle gezogen haben, gilt sie als abgebrochen.
    -# Quoridor stammt von Mirko Marchesi und erscheint bei Gigamic.
button-chapter-goal = Ziel
button-chapter-jumps = Sprünge
button-chapter-walls = Mauern
button-chapter-variants = Varianten
alt-lesson-goal = Ein kleines Brett. Von jeder Figur führt eine Linie um die Mauern herum zur anderen Seite.
alt-lesson-jumps = Zwei kleine Bretter. Links springt eine Figur geradeaus über eine andere. Rechts steht hinter der anderen Figur eine Mauer, deshalb springt sie seitlich neben sie.
alt-lesson-walls = Ein kleines Brett mit zwei Mauern. b4h liegt oberhalb von b4 und c4. d2v steht rechts von d2 und d3.
