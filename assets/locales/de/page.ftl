## The live board, and its link

button-live-board = Live-Brett
button-open-live-board = Live-Brett öffnen
link-plays = Dieser Link öffnet deine Partie im Browser. **Wer ihn hat, kann für dich ziehen**, also behalte ihn für dich. Du kannst auch hier weiterspielen.
link-watches = Dieser Link zeigt die Partie im Browser. Wer ihn hat, kann zuschauen, sonst nichts.
link-life = Er folgt Revanchen und endet { $minutes } Minuten nach der letzten Partie. Forderst du einen neuen an, endet er sofort.
refuse-live-board-off = Das Live-Brett wurde abgeschaltet. Spiel mit den Knöpfen hier weiter.
page-your-move = Du bist am Zug.
page-their-move = { $player } ist am Zug.
page-how = Erreiche zuerst die oberste Reihe. Tippe auf einen Punkt oder zieh eine Mauer aufs Brett.
page-move-or-forfeit = Mach deinen ersten Zug, bevor die Uhr abläuft, sonst verlierst du kampflos.
page-moves = Züge
page-walls = Mauern im Vorrat
page-aim = Tippe aufs Brett, wo die Mauer hin soll, und bestätige.
page-legal = diese Mauer passt
page-illegal = hier geht keine Mauer
page-premove = wird gespielt, sobald du dran bist, falls noch erlaubt
page-type = Zug eingeben, etwa e2 oder e3h
page-play = Ziehen
page-keys = Eine Pfeiltaste wählt einen Schritt, Enter spielt ihn. H oder V nimmt eine Mauer, die Pfeile bewegen sie, Escape legt sie zurück.
page-offline = Offline, neuer Versuch läuft. Du kannst auch im Chat ziehen.
page-link-ended = Dieser Link ist abgelaufen oder unvollständig. Einen neuen gibt es mit Live-Brett unter einer Partie im Chat.
page-too-many = Dieser Link ist schon auf { $limit } Seiten offen, mehr geht nicht. Schließ eine davon.
page-watching = Du schaust dieser Partie zu.
page-rematch-in-chat = Diese Revanche kann ich von hier nicht starten. Drück im Chat unter der Partie auf Revanche.
