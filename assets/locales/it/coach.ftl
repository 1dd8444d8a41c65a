hint = 💡 Prova { $best }: { $place }. { $effect }
hint-paths = Le linee mostrano il percorso più breve di ogni pedina dopo questa mossa.
hint-lost = Se l'avversario gioca bene la partita è persa, ma può sempre sbagliare.
hint-uncounted = Dopo un consiglio, una vittoria non conterà in /profile come livello battuto.
hint-played = Hai giocato { $played }.
button-play-it = Giocala
effect-wins = Così vinci la partita.
effect-advances = Segui il percorso più breve: { $steps_left ->
        [one] manca 1 passo
       *[other] mancano { $steps_left } passi
    }.
effect-jumps = Con il salto guadagni terreno: { $steps_left ->
        [one] manca 1 passo
       *[other] mancano { $steps_left } passi
    }.
effect-sidesteps = Per ora non guadagni terreno, ma tieni aperta la strada migliore: { $steps_left ->
        [one] manca 1 passo
       *[other] mancano { $steps_left } passi
    }.
effect-blocks = Aggiunge { $added_to_rival ->
        [one] 1 passo
       *[other] { $added_to_rival } passi
    } al percorso di { $rival } e { $added_to_mover ->
        [0] nessuno
       *[other] { $added_to_mover }
    } al tuo.
effect-prepares = Per ora non rallenta nessuno, ma protegge il tuo percorso o prepara un altro muro.
effect-passes = Non hai altre mosse.

review-progress = Revisione in corso… { $bar } { $percent }%
review-accuracy = Precisione: { $players }
review-turning-points =
    { $count ->
        [0] Nessuna mossa ha deciso da sola questa partita.
        [one] Tocca il numero per vedere il momento chiave:
       *[other] Tocca un numero per vedere un momento chiave:
    }
review-mistake = Mossa { $number }: { $player } ha giocato { $played } e le sue probabilità sono scese da { $before }% a { $after }%.
review-turning-point = **Momento chiave { $number } di { $count }** · { $mistake }
review-reply = Con buon gioco segue: { $moves }
opening-name = Apertura: { $name }
review-better = ✅ Era meglio { $better }: { $place }.
review-walls-unused = { $player } ha perso con { $walls } muri inutilizzati.
review-fault = Errore più frequente di { $player }: { $fault }.
retry-best = ✅ { $tried } è la mossa migliore!
retry-good = ✅ { $tried } è una buona mossa, più o meno come { $best }.
retry-worse = ❌ Probabilità di vittoria con { $tried }: { $chance }%. Con la mossa migliore: { $best }%. Provane un'altra.
button-try-again = Riprova
button-chart = Grafico
chart-chances = Probabilità di vittoria per mossa
alt-chances = Un grafico delle probabilità di vittoria di ogni giocatore dopo ogni mossa.

analysis-move = **Mossa { $number }/{ $total }**
analysis-move-of-line = **Mossa { $number }**, nella tua linea
analysis-chances = Probabilità di vittoria: { $chances }
analysis-best = Le mosse migliori per { $player }:
analysis-then = poi { $moves }
analysis-shared = Una posizione in cui tocca a { $player }
analysis-more = **Gioca da qui** inizia una partita contro il computer da questa posizione. **Condividi** mostra la posizione nel canale.
button-analyse = Analizza
button-best = Migliore: { $best }
button-to-start = All'inizio
button-move-back = Una mossa indietro
button-move-on = Una mossa avanti
button-moves-on = { $moves } mosse avanti
button-to-end = Alla fine
button-to-game = ↩ Partita
button-play-from-here = Gioca da qui

puzzle-daily = ### 🧩 Problema di oggi · { $difficulty }
puzzle-numbered = ### 🧩 Problema { $number } · { $difficulty }
puzzle-task = Giochi con { $mark } e devi raggiungere { $goal }. Trova il modo di vincere.
puzzle-buttons-only = Usa i pulsanti: qui /move vale per la tua partita.
puzzle-wrong = ❌ Con { $played } ti sfugge la vittoria. L'avversario risponde con { $reply }.
puzzle-right = ✅ { $played } è la mossa giusta! L'avversario risponde con { $reply }. Continua così.
puzzle-solved = 🎉 Risolto!
puzzle-goes-on = La scacchiera mostra come prosegue il gioco: { $moves }.
puzzle-walls-follow = Con buon gioco seguono questi muri: { $moves }. La scacchiera mostra dove si arriva.
puzzle-race-won = Arrivi prima tu.
puzzle-race =
    { $rival ->
        [0] Arriva prima l'avversario.
       *[other] Passi al traguardo: tu **{ $own }**, l'avversario **{ $rival }**.
    }
puzzle-by-search = Per questa posizione c'è la valutazione del computer, non una dimostrazione.
puzzle-rating = Punteggio nei problemi: **{ $rating }** ({ $change })
exercise-hint = 💡 Prova { $best }: { $place }.
puzzle-unrated = Con un consiglio, questo problema non cambia il tuo punteggio.
puzzle-solution = **Soluzione, mossa { $number }/{ $total }** · { $event }
puzzle-you-play = Giochi { $played }.
puzzle-give-up-ask =
    Vuoi arrenderti? Il problema di oggi non conterà{ $streak ->
        [0] { " " }e non darà inizio a una serie
        [one] { " " }e **perderai la tua serie di 1 giorno**
       *[other] { " " }e **perderai la tua serie di { $streak } giorni**
    }. Una mossa sbagliata non interrompe la serie, quindi puoi continuare a provare.
puzzle-give-up-ask-plain = Rinunciare a questo problema e vedere la soluzione?
puzzle-solved-with-help = ✅ Esatto. Ti è stata mostrata una mossa, quindi questo problema non conta.
puzzle-next-daily = Il prossimo problema del giorno arriva { $when }.
puzzle-you = Tu
puzzle-rival = Avversario
button-reveal = Mi arrendo
button-keep-trying = Provo ancora
button-solution = Soluzione
button-next-puzzle = Altro problema
puzzle-post-title = ### 🧩 Problema del giorno · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] Nessuno l'ha ancora risolto.
        [one] ✅ Risolto da 1 persona:
       *[other] ✅ Risolto da { $count } persone:
    }
puzzle-post-solver =
    { $name } ({ $tries ->
        [one] 1 tentativo
       *[other] { $tries } tentativi
    })
puzzle-post-footer = Le tue mosse le vedi solo tu. Ogni errore aggiunge un tentativo.
puzzle-post-old = Il problema di quel giorno è scaduto, ma ce n'è uno nuovo.
puzzle-post-solved = ✅ Hai risolto quello di oggi. Il prossimo arriva { $when }.
puzzle-post-given-up = Hai rinunciato a quello di oggi. Il prossimo arriva { $when }.
button-solve = Risolvi
button-todays-puzzle = Problema di oggi
