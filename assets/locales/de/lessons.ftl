## Lessons

learn-title = ### 🎓 Lektionen
learn-choose = Wähle ein Kapitel
button-lesson = Lektion: { $stage }
lesson-opening = Spiele die Eröffnung **{ $name }**: { $place }.
lesson-other-opening = ❌ { $played } ergibt nicht diese Eröffnung. Probier einen anderen Zug.
lesson-stage-done = 🏅 Kapitel geschafft: **{ $stage }**
lesson-ready = Du bist bereit für eine ganze Partie.
stage-name =
    { $stage ->
        [steps] Schritte
        [walls] Mauern
        [jumps] Sprünge
        [sealing] Immer ein Weg
        [race] Laufen oder mauern
        [behind] Hinter dir
        [own-path] Dein eigener Weg
        [joining] Mauern verbinden
        [jump-trap] Auge in Auge
        [patience] Geduld
        [way-back] Der Rückweg
        [gaps] Enge Lücken
        [guard] Den Weg sichern
       *[openings] Eröffnungen
    }
stage-idea =
    { $stage ->
        [steps] Tippe für einen Schritt auf einen Pfeil. Wer zuerst die andere Seite erreicht, gewinnt.
        [walls] Dein Gegner liegt vorn. Tippe auf „Mauer“ und dann auf eine Nummer, um ihn auf einen Umweg zu schicken.
        [jumps] Spring über eine Figur neben deiner. Ist der Weg dahinter versperrt, zieh seitlich neben sie.
        [sealing] Eine Mauer muss allen einen Weg ins Ziel lassen, deshalb ist die rote nicht erlaubt.
        [race] Zähl die Schritte. Lauf, wenn du zuerst ankommst, und setz sonst eine Mauer.
        [behind] Eine Mauer vor deiner Figur bremst auch dich. Eine dahinter bremst nur den Gegner.
        [own-path] Die Mauer, die den Gegner am meisten bremst, kann dich genauso viel kosten. Zähl beide Wege.
        [joining] Eine einzelne Mauer ist schnell umgangen. Setz deine an eine andere.
        [jump-trap] Trittst du direkt an den Gegner heran, gewinnt er per Sprung einen Schritt. Finde etwas anderes.
        [patience] Behalte deine Mauer, bis der Gegner einen Weg gewählt hat, und versperr ihn dann.
        [way-back] Schließ den Weg hinter dir. Dein letzter Weg darf nicht versperrt werden, also musst du nicht zurück.
        [gaps] In eine Lücke von einem Feld passt keine Mauer. Nimm den Weg, der sich nicht versperren lässt.
        [guard] Dein Gegner hat eine starke Mauer parat. Setz deine so, dass seine nicht mehr passt.
       *[openings] Gute Spieler beginnen mit einem Plan. Das sind die bekanntesten.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] den kürzesten Weg verlassen
        [race] weiterlaufen, wenn eine Mauer nötig war
        [own-path] Mauern, die einen selbst genauso bremsen
        [joining] eine stärkere Mauer übersehen
        [jump-trap] einen Sprung verschenken
        [patience] Mauern zu früh ausgeben
        [way-back] den Rückweg offen lassen
       *[guard] die nächste Mauer des Gegners übersehen
    }
reason-missed-win = { $mark } hätte sofort ins Ziel ziehen können.
reason-rival-wins = Jetzt zieht { $rival } ins Ziel.
reason-hurts-maker = Diese Mauer verlängert den eigenen Weg: um { $own } für { $mark } und um { $rivals } für den Gegner.
reason-gives-jump = Dieser Schritt lässt { $rival } nach { $square } springen: zwei Schritte in einem Zug.
reason-sent-back = Der Rückweg ist noch offen: Die Mauer { $wall } kann { $mark } zurückschicken und den Weg um { $steps } verlängern.
reason-wall-comes = Es kann die Mauer { $wall } folgen, die den Weg von { $mark } um { $steps } verlängert.
reason-wrong-way = Dieser Schritt bringt { $mark } dem Ziel nicht näher.
reason-race-lost = { $mark } läuft mit einer Mauer in der Hand weiter, liegt im Rennen aber hinten. Schritte bis zum Ziel: { $own } gegen { $rivals }, und der Gegner zieht zuerst.
reason-missed-wall = Es gab eine Mauer, die den Weg von { $rival } um { $steps } verlängert.
reason-weak-wall =
    { $steps ->
        [0] Diese Mauer kostet einen Zug und bremst keinen Gegner.
       *[other] Diese Mauer kostet einen Zug, den Gegner aber nur einen Schritt.
    }
reason-spends-wall = { $mark } gibt eine Mauer aus, wo ein Schritt genügt hätte. Übrige Mauern: { $own } gegen { $rivals }.
mistake-title = ### 🩹 Ein Zug zum Ausbessern
mistake-task = Du bist { $mark }. **Finde einen besseren Zug** als { $played }.
mistakes-none = Du hast gerade keinen Fehler auszubessern. Sie stammen aus den Partien, die du hier beendest.
mistakes-next = Der nächste Fehler kommt { $when } wieder.
button-my-mistakes = Meine Fehler
button-older-games = Ältere Partien
