## Lessons

learn-title = ### 🎓 Lezioni
learn-choose = Scegli una tappa
button-lesson = Lezione: { $stage }
lesson-opening = Gioca l'apertura **{ $name }**: { $place }.
lesson-other-opening = ❌ { $played } non porta a quell'apertura. Prova un'altra mossa.
lesson-stage-done = 🏅 Tappa completata: **{ $stage }**
lesson-ready = Ora puoi giocare una partita intera.
stage-name =
    { $stage ->
        [steps] Passi
        [walls] Muri
        [jumps] Salti
        [sealing] Sempre una via
        [race] Correre o bloccare
        [behind] Alle tue spalle
        [own-path] Il tuo percorso
        [joining] Muri uniti
        [jump-trap] Faccia a faccia
        [patience] Pazienza
        [way-back] La via del ritorno
        [gaps] Varchi stretti
        [guard] Proteggi il percorso
       *[openings] Aperture
    }
stage-idea =
    { $stage ->
        [steps] Tocca una freccia per fare un passo. Vince la prima pedina che arriva sul lato opposto.
        [walls] L'avversario è in vantaggio. Tocca Muro e poi un numero per fargli allungare la strada.
        [jumps] Salta una pedina accanto alla tua. Se dietro la via è chiusa, vai a uno dei suoi lati.
        [sealing] Un muro deve lasciare a tutti una via verso la meta, quindi quello rosso non è permesso.
        [race] Conta i passi. Avanza se arrivi prima, altrimenti piazza un muro.
        [behind] Un muro davanti alla tua pedina rallenta anche te. Uno dietro rallenta solo l'avversario.
        [own-path] Il muro che rallenta di più l'avversario può costare altrettanto a te. Conta entrambi i percorsi.
        [joining] Un muro isolato si aggira in fretta. Unisci il tuo a un altro.
        [jump-trap] Se ti accosti all'avversario, guadagna un passo saltandoti. Trova un altro modo.
        [patience] Tieni il muro finché l'avversario non sceglie una via, poi chiudila.
        [way-back] Chiudi la via alle tue spalle. L'ultima via non si può tagliare, così non dovrai tornare indietro.
        [gaps] Nessun muro entra in un varco di una casella. Prendi la via che non si può chiudere.
        [guard] L'avversario ha pronto un muro forte. Piazza il tuo in modo che il suo non entri più.
       *[openings] I bravi giocatori partono con un piano. Questi sono i più noti.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] lasciare il percorso più breve
        [race] avanzare quando serviva un muro
        [own-path] muri che costano altrettanto a chi li piazza
        [joining] non vedere un muro più forte
        [jump-trap] regalare un salto
        [patience] usare i muri troppo presto
        [way-back] lasciare aperta la via del ritorno
       *[guard] non prevedere il prossimo muro avversario
    }
reason-missed-win = { $mark } poteva raggiungere subito la meta.
reason-rival-wins = Ora { $rival } raggiunge la meta.
reason-hurts-maker = Questo muro allunga il percorso di chi lo piazza: di { $own } per { $mark } e di { $rivals } per l'avversario.
reason-gives-jump = Questo passo lascia saltare { $rival } in { $square }: due passi in un turno.
reason-sent-back = La via del ritorno è ancora aperta: il muro { $wall } può rimandare indietro { $mark } e allungarne il percorso di { $steps }.
reason-wall-comes = Può seguire il muro { $wall }, che allunga di { $steps } il percorso di { $mark }.
reason-wrong-way = Questo passo non avvicina { $mark } alla meta.
reason-race-lost = { $mark } avanza con un muro in mano, ma è indietro nella corsa. Passi mancanti: { $own } contro { $rivals }, e muove prima l'avversario.
reason-missed-wall = C'era un muro che allunga di { $steps } il percorso di { $rival }.
reason-weak-wall =
    { $steps ->
        [0] Questo muro costa un turno e non rallenta nessun avversario.
       *[other] Questo muro costa un turno, e all'avversario solo un passo.
    }
reason-spends-wall = { $mark } usa un muro quando bastava un passo. Muri rimasti: { $own } contro { $rivals }.
mistake-title = ### 🩹 Una mossa da correggere
mistake-task = Giochi con { $mark }. **Trova una mossa migliore** di { $played }.
mistakes-none = Ora non hai errori da correggere. Vengono dalle partite che finisci qui.
mistakes-next = Il prossimo errore torna { $when }.
button-my-mistakes = I miei errori
button-older-games = Partite precedenti
