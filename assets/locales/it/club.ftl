button-previous = ◀ Indietro
button-next = Avanti ▶
rivals =
    { $more ->
        [0] { $first }
        [one] { $first } e un altro
       *[other] { $first } e altri { $more }
    }
and-more =
    { $more ->
        [one] e un altro
       *[other] e altri { $more }
    }
games-title =
    { $count ->
        [0] Qui non hai partite in corso. Iniziane una con /challenge o /computer.
        [one] ### La tua partita in corso
       *[other] ### Le tue { $count } partite in corso
    }
games-your-move = 🔔 { $link } contro { $rivals }: **tocca a te**, il tempo scade { $deadline }
games-their-move = ⏳ { $link } contro { $rivals }: in attesa
games-paused = ⏸️ { $link } contro { $rivals }: **in pausa**, annullata { $when } se non riprende
games-elsewhere =
    { $count ->
        [one] Ne hai un'altra altrove.
       *[other] Ne hai altre { $count } altrove.
    } Mandami /games in un messaggio diretto per vederle tutte.
games-in-conversation = { $link } (in una chat)
games-next = Partite in cui tocca a te: { $count }. La prossima:
games-challenges = ### Le tue sfide aperte
games-challenge = { $terms } · { $channel } · scade { $when }
games-cancel-challenge = Annulla una sfida…
history-title = ### Partite di { $name }
history-empty = Qui non ci sono partite concluse da mostrare. Iniziane una con /challenge o /computer.
history-empty-of = { $name } non ha partite concluse qui.
history-won = ✅ Vittoria contro { $rivals }
history-lost = ❌ Sconfitta contro { $rivals }
history-placed = 🏁 { $place } su 4, vittoria di { $winner }
history-placed-in-draw = 🏁 { $place } su 4, patta tra { $drawers }
history-place = { $place }º posto
history-place-shared = { $place }º posto (a pari merito)
history-drew = 🤝 Patta con { $rivals }
history-aborted = ➖ Annullata, con { $rivals }
history-voided = 🚫 { $rivals }: annullata da un moderatore
history-forfeit-theirs = ➖ Non giocata: forfait di { $rivals }
history-forfeit-own = ➖ Non giocata: forfait contro { $rivals }
history-private = Partita { $number } · giocata in un canale privato
history-pick = Riguarda una partita…
button-whole-server = Tutto il server
button-mine = Le mie
server-games-title = ### Partite in corso nel server
server-games-empty = Al momento non gioca nessuno. Inizia una partita con /challenge.
server-game = { $channel } { $players } · mossa { $round }
server-history-title = ### Ultime partite del server
server-history-won = { $winner } ha battuto { $losers }
server-history-forfeit = non giocata: forfait di { $losers } contro { $winner }
server-history-drawn = { $players }: patta

leaderboard-title = ### Classifica · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · { $games ->
        [one] 1 partita classificata
       *[other] { $games } partite classificate
    }
leaderboard-empty = Nessuno ha ancora un punteggio in questa variante. Comincia tu, con /challenge.
leaderboard-provisional = Non ancora in classifica:
leaderboard-remove = Togli un membro dalla classifica…
leaderboard-put-back = Rimetti un membro in classifica…
button-share = Condividi
shared-by = Condiviso da { $name }
provisional = Un punteggio con `?` è provvisorio. Si stabilizza dopo una dozzina di partite classificate e torna provvisorio dopo mesi senza giocarne.
profile-empty = Qui non ha ancora concluso partite contro altri membri.
profile-unrated = ancora senza punteggio
profile-record =
    { $wins ->
        [one] 1 vinta
       *[other] { $wins } vinte
    }, { $losses ->
        [one] 1 persa
       *[other] { $losses } perse
    }, { $draws ->
        [one] 1 patta
       *[other] { $draws } patte
    }
profile-your-score = ⚔️ Tu contro { $name }: { $record }
profile-streak-wins =
    { $count ->
        [one] serie: 1 vittoria
       *[other] serie: { $count } vittorie 🔥
    }
profile-streak-losses =
    { $count ->
        [one] serie: 1 sconfitta
       *[other] serie: { $count } sconfitte
    }
profile-matching = 🎯 Livello del computer adattivo: { $levels }
profile-level = 🤖 Livello più alto battuto contro il computer: { $levels }
profile-puzzle-rating = punteggio nei problemi: **{ $rating }**
profile-tournaments = 🏆 Tornei vinti: **{ $count }**
profile-latest-tournament = ultimo: { $name }, { $date }
profile-seasons = 👑 Stagioni vinte: **{ $count }**
profile-barred = 🚫 Senza accesso alle partite classificate e ai tornei di questo server.
button-bar-ask = Escludi dal gioco classificato…
button-let-back-ask = Riammetti…
button-bar = Escludi
button-let-back = Riammetti
bar-ask = Escludere { $who } dalle partite classificate e dai tornei di questo server? Potrà giocare amichevoli, e le partite iniziate continuano. Dirò in { $channel } che l'hai fatto tu.
let-back-ask = Riammettere { $who } alle partite classificate e ai tornei di questo server? Dirò in { $channel } che l'hai fatto tu.
notice-barred = 🛡️ { $by } ha escluso { $who } dalle partite classificate e dai tornei di questo server.
notice-let-back = 🛡️ { $by } ha riammesso { $who } alle partite classificate e ai tornei di questo server.
profile-puzzles = 🧩 Problemi risolti: **{ $solved }** · serie giornaliera: **{ $streak }**
chart-rating = Punteggio per partita · { $variant }
alt-rating = Un grafico del punteggio, da { $first } a { $last } in { $games ->
        [one] 1 partita
       *[other] { $games } partite
    }.

export-title = La trascrizione della partita { $number }. Puoi riaprirla con /replay.
export-title-empty = La trascrizione della partita { $number }, che non ha mosse. Per una partita precedente, indica il numero che trovi in /history.
record-imported = Partita importata
record-won = 🏆 Ha vinto { $winner }.
record-drawn = 🤝 È finita patta.
record-aborted = ➖ È stata annullata.
record-position = Posizione, { $variant }
paste-title = Incolla una partita
paste-label = La trascrizione, o solo le mosse
replay-start = Posizione iniziale.
alt-replay = L'animazione di una partita a Quoridor di { $moves ->
        [one] 1 mossa
       *[other] { $moves } mosse
    }.
button-paste = Incolla partita
button-browse = Scorri le mosse

settings-title = ### Impostazioni del server
    Ogni modifica viene salvata subito.
settings-anywhere = Le partite possono iniziare in qualsiasi canale.
settings-only-in = Le partite possono iniziare solo in { $channels } e nei relativi thread.
settings-choose = Scegli…
settings-language-auto = Messaggi pubblici: nella lingua di chi sfida
settings-language = Messaggi pubblici: { $name }
settings-theme = Tema della scacchiera: { $name }
settings-clock = Cadenza predefinita: { $name }
settings-threads-when-busy = Thread: solo se nel canale c'è già una partita
settings-threads-always = Thread: per ogni partita
settings-channels = Canali in cui iniziare partite: tutti
settings-puzzle-channel = Canale del problema del giorno: nessuno
settings-puzzle-off = Il problema del giorno non viene pubblicato.
settings-puzzle-on = Il problema del giorno viene pubblicato in { $channel } alle { $time }.
settings-puzzle-failing = ⚠️ Non ho potuto pubblicare il problema del giorno in { $channel }. Lì mi servono questi permessi: { $permissions }. Continuerò a provare.
settings-time-zone = Il problema e i tornei seguono il fuso { $zone }. Ora locale: { $time }.
settings-tournament-left-out = ⚠️ Resta escluso { $channels }, dove un torneo aperto sarà annullato all'ora della prossima partita.
button-usage = Attività ▶
usage-title = ### Attività in questo server
usage-period = Ultimi { $days } giorni · partite: **{ $games }** · giocatori: **{ $players }**
usage-partial = Le partite erano troppe per contarle tutte, quindi queste sono le ultime.
usage-barred = 🚫 Esclusi dal gioco classificato: { $names }
usage-footer = Conta le partite iniziate, anche contro il computer. Il /profile di un membro ha il pulsante per escluderlo o riammetterlo.
chart-usage = Partite al giorno
chart-days-ago = { $days } giorni fa
chart-now = ora
alt-usage = Un grafico a barre delle partite degli ultimi { $days } giorni. Il massimo è { $most }.
button-settings-channels = Canali, problema e fuso orario ▶
button-settings-games = ◀ Indietro
button-time-zone = Imposta fuso orario
time-zone-title = Fuso orario del server
time-zone-label = Grande città (in inglese), fuso o scarto UTC
time-zone-examples = Roma, Europe/Zurich, UTC+2
preferences-title = ### Le tue preferenze, in ogni server e chat
preferences-pings-on = 🔔 Ti avviso quando ricevi una sfida, quando una partita inizia o finisce e quando tocca a te.
preferences-pings-off = 🔕 Non ti avviso mai, nemmeno se il tuo tempo sta per scadere. Con /games vedi dove tocca a te.
preferences-challenges-on = ⚔️ I membri possono sfidarti.
preferences-challenges-off = 🛡️ I membri non possono sfidarti. Tu puoi comunque sfidarli e partecipare alle sfide aperte.
preferences-walls-always = 🧱 Vedi sempre l'anteprima di un muro prima di piazzarlo.
preferences-walls-unless-fast = 🧱 Vedi l'anteprima di un muro prima di piazzarlo, tranne nelle partite veloci.
preferences-walls-never = 🧱 Piazzi i muri senza anteprima.
preferences-words-off = 🖼️ Le tue scacchiere sono immagini, e i pulsanti hanno simboli. Con un lettore di schermo, attiva il testo.
preferences-words-on = 🗣️ Le tue scacchiere dicono a parole dove si trova ogni cosa, e i pulsanti dicono cosa fanno.
preferences-private = Il testo e il tuo tema valgono per le scacchiere che vedi solo tu. In partita, Il mio lato si apre al primo tocco.
preferences-theme-auto = quello del server
button-words-on = Attiva il testo
button-words-off = Disattiva il testo
button-confirm-always = Anteprima sempre
button-confirm-unless-fast = Non nelle partite veloci
button-confirm-never = Mai
button-pings-off = Disattiva avvisi
button-pings-on = Attiva avvisi
button-challenges-off = Blocca le sfide
button-challenges-on = Consenti le sfide
forget-ask = ### Eliminare i tuoi dati?
    Verranno eliminati punteggi, risultati, iscrizioni ai tornei, serie di problemi, preferenze, sfide e partite importate, in ogni server e chat. Le tue vecchie partite restano nella cronologia dei tuoi avversari, con «Anonimo» al posto del tuo nome.
    { $running ->
        [0] Non si può tornare indietro.
        [one] **Abbandonerai la tua partita in corso.** Non si può tornare indietro.
       *[other] **Abbandonerai le tue { $running } partite in corso.** Non si può tornare indietro.
    }
forget-ask-again = ⚠️ Non ho eliminato nulla, perché nel frattempo le tue partite in corso sono cambiate.
forget-keeps-bar = Una cosa resta: la tua esclusione dal gioco classificato di questo server, con il tuo ID Discord.
forget-done = I tuoi dati sono stati eliminati. Spariranno dalle copie di sicurezza giornaliere man mano che vengono sostituite, ma il proprietario del bot potrebbe conservarne di più vecchie. Non posso togliere il tuo nome dai messaggi passati, come risultati, vecchie sfide e animazioni, né dai file salvati dai membri. In un server, quei messaggi può eliminarli un moderatore.
forget-threads-left = Discord non mi ha permesso di rinominare { $count ->
        [one] 1 thread che potrebbe
       *[other] { $count } thread che potrebbero
    } contenere il tuo nome. Può farlo un moderatore: { $threads }
button-forget = Elimina i miei dati
