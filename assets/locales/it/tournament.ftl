tournament-unnamed = Torneo di Quoridor
tournament-starts = Inizio: { $time }, { $when }.
tournament-rounds-at-most =
    { $rounds ->
        [one] 1 turno
       *[other] fino a { $rounds } turni
    }
tournament-rounds-open = turni in base al numero di iscritti
tournament-rounds-so-far =
    { $rounds ->
        [one] 1 turno
       *[other] { $rounds } turni
    } con gli iscritti attuali
tournament-entrants =
    { $count ->
        [0] Ancora nessun iscritto. Comincia tu!
        [one] 1 partecipante: { $names }
       *[other] { $count } partecipanti: { $names }
    }
tournament-how = Nessuno viene eliminato e le partite sono classificate. Ti avviso in un thread all'inizio di ogni tua partita. Fai la prima mossa entro { $limit }, o perdi a tavolino ed esci dal torneo.
tournament-weekly = 🔁 Si ripete ogni settimana. Bisogna iscriversi ogni volta.
tournament-postponed = ⚠️ Non ho potuto iniziare all'ora prevista, quindi è rinviato di poco.
tournament-reminder =
    ⏰ { $who }, { $round ->
        [1] il torneo
       *[other] il turno { $round }
    } inizia { $when }.
tournament-round = È in corso il turno **{ $round } di { $rounds }**.
tournament-next-round = Il turno **{ $round } di { $rounds }** inizia { $when }.
tournament-game = { $thread } { $first } contro { $second }
tournament-bye = { $name } riposa in questo turno e riceve un punto.
tournament-walkover = Nel turno { $round }, { $name } ottiene un punto senza giocare, perché { $rival } ha lasciato il torneo.
tournament-walkover-unclaimed = Nel turno { $round }, { $name } non gioca, perché { $rival } ha lasciato il torneo. Il punto conta quando si presenta a una partita.
tournament-no-threads =
    ⚠️ { $count ->
        [one] 1 partita è
       *[other] { $count } partite sono
    } in attesa di un thread. Discord mi sta rallentando, o qui mi manca il permesso **Creare thread pubblici**. Continuo a provare.
tournament-thread = 🏆 Scacchiera { $number }
tournament-scoring = Una vittoria vale 1 punto, una patta ½. Il punteggio di spareggio somma i punti degli avversari che hai battuto e metà dei punti di quelli con cui hai pattato.
tournament-two-games = Ogni abbinamento è di due partite, e ognuno inizia una volta. Lo vince chi ne vince di più.
tournament-late-entry = Puoi ancora partecipare, dal prossimo turno.
tournament-won =
    { $count ->
        [one] 🥇 { $names } vince il torneo!
       *[other] 🥇 Primo posto a pari merito per { $names }!
    }
tournament-no-pairings = È finito in anticipo, perché i giocatori rimasti si erano già affrontati tutti.
tournament-others-left = È finito in anticipo, perché restavano meno di due giocatori.
tournament-not-allowed = È annullato, perché in questo canale non possono più iniziare partite.
tournament-not-allowed-warning = ⚠️ Nel canale di questo torneo non possono più iniziare partite. Se non vengono riammesse in /settings, sarà annullato all'ora della prossima.
tournament-interrupted = È finito in anticipo, perché sono stato offline per più di un'ora.
tournament-missed = È annullato, perché quando doveva iniziare sono stato offline per più di un'ora. Mi dispiace!
tournament-too-few = È annullato, perché c'erano meno di due iscritti.
tournament-unplayed = Il torneo è finito senza vincitori: non si è giocata nessuna partita, e le vittorie a tavolino non bastano.
tournament-cancelled = Il torneo è stato annullato.
tournament-out-of-reach = È annullato, perché non ho potuto aprire i thread per le partite.
tournament-series-ends = È la terza settimana di fila, quindi non si ripeterà più.
tournament-your-place = 👤 La tua posizione: **{ $place }** su { $players }. I tuoi punti: **{ $points }**.
tournament-your-game = Stai giocando in { $thread }.
tournament-you-are-out = Sei fuori dal torneo, finché non rientri.
standings-during = Turno { $round } di { $rounds }
standings-after = Dopo il turno { $round } di { $rounds }
standings-final =
    { $players } partecipanti · { $round ->
        [one] 1 turno
       *[other] { $round } turni
    }
standings-points = punti
standings-tie-break = spareggio
alt-rank = { $place }: { $name }, punti { $points }, spareggio { $tie_break }.
button-standings = Classifica
button-rejoin = Rientra
button-last-results = Ultimi risultati
button-other-tournament = L'altro torneo
button-season = Stagione
button-remind = Avvisami
button-stop-reminding = Non avvisarmi
series-edition = N. { $number }
series-champion = 🥇 Detiene il titolo: { $names }
series-opened = 🔔 { $who }, è aperta l'edizione { $number } del torneo settimanale, che inizia { $when }. Iscriviti qui sopra.
series-reminding = 🔔 Ti menziono nel canale del torneo quando apre ogni edizione. Non è un'iscrizione: devi iscriverti ogni volta.
series-not-reminding = 🔕 Non ti avviserò per questo torneo.
series-past-winners = ### Albo d'oro
season = T{ $quarter } { $year }
season-winners = 👑 Stagione { $season }: { $names }
season-won = { $count ->
        [one] 👑 { $who } vince la stagione { $season } del torneo settimanale!
       *[other] 👑 { $who } vincono a pari merito la stagione { $season } del torneo settimanale!
    }
season-row = { $place } { $name } · punti: **{ $points }** · settimane giocate: { $editions }
season-empty = In questa stagione non si è ancora giocato nessun torneo.
season-scoring = Una stagione è un trimestre. Somma i tuoi punti di ogni settimana giocata, e a parità contano i tornei vinti.

game-of-tournament = 🏆 Turno { $round } del torneo in { $channel }
turn-or-forfeit = Fai la prima mossa in tempo, o perdi a tavolino ed esci dal torneo.
turn-show-up = { $player }, premi **Ci sono**. Solo così avrai il punto se l'avversario non si presenta.
result-no-show = { $player } non ha risposto all'appello: perde a tavolino ed esce dal torneo.
result-no-show-way-back = Finché restano turni, in Classifica c'è un pulsante per rientrare.
end-game-in-tournament = Nel torneo, ogni giocatore riceve mezzo punto.

tournament-created = ✅ { $name }: iscrizioni aperte. Inizio: { $time }, { $from_now }.
tournament-created-as-read = ✅ { $name }: iscrizioni aperte. Ho interpretato { $text } come { $time }, { $from_now }.
tournament-created-weekly = Si ripete ogni settimana nello stesso giorno e alla stessa ora locale, finché non lo annulli.
tournament-no-zone = ⚠️ Questo server non ha un fuso orario, quindi ho usato UTC. Se non va bene, impostane uno in /settings e indica di nuovo l'inizio con /tournament edit.
tournament-created-footer = Da qui in poi va avanti da solo. Con /tournament start lo anticipi, con /tournament cancel lo annulli.
tournament-starting = { $name }: sta iniziando il turno { $round }.
tournament-start-ask = Iniziare ora il turno { $round } di { $name } in { $channel }? È previsto { $when }, e chi non c'è può perdere a tavolino.
button-start-now = Inizia ora
tournament-edited = ✅ { $name } è stato modificato. Inizio: { $time }, { $from_now }.
tournament-edited-series = Le settimane successive seguiranno questa.
tournament-changed = 📝 { $who }, { $by } ha modificato il torneo: { $changes }
tournament-cancelled-next = Quel torneo era appena finito, quindi il risultato resta. Ho annullato il successivo, e non si ripeterà più.
tournament-removed = { $name } è fuori dal torneo e non può iscriversi di nuovo, a meno che tu non usi `undo`.
tournament-removed-game = La sua partita in { $thread } continua e conta. Un moderatore può terminarla con /end-game.
tournament-let-back = { $name } può iscriversi di nuovo al torneo.
notice-removed = 🛡️ { $who }, { $by } ha ritirato la tua iscrizione al torneo.
notice-cancelled = 📝 { $who }, { $by } ha annullato { $name }.
notice-let-rejoin = 🛡️ { $who }, { $by } ti permette di iscriverti di nuovo al torneo.
tournament-cancel-ask = Annullare { $name } in { $channel }? Non vincerà nessuno.
tournament-cancel-games = Le partite già iniziate continuano e restano classificate.
tournament-cancel-series = Non si ripeterà più.
tournament-joined =
    ✅ Sei in gara{ $round ->
        [1] { "" }
       *[other] , dal turno { $round }
    }! Quando inizia la tua partita, ti avviso nel suo thread. Fai la prima mossa entro { $limit }.
tournament-pings-off = ⚠️ Hai gli avvisi disattivati, quindi potresti non accorgertene. Attivali in /preferences.
tournament-left = Hai lasciato il torneo.
tournament-left-game = La tua partita in { $thread } continua e resta valida. Finiscila, o usa /resign lì.
button-cancel-tournament = Annulla il torneo
button-keep-tournament = Mantienilo
local-time =
    { $weekday ->
        [1] lunedì
        [2] martedì
        [3] mercoledì
        [4] giovedì
        [5] venerdì
        [6] sabato
       *[7] domenica
    } { $time } nel fuso { $zone }

refuse-organisers-only = Serve il permesso Creare eventi, Gestire eventi o Gestire server. Tutti possono usare /tournament standings.
refuse-no-tournament = Qui non c'è ancora un torneo. Un organizzatore può aprirne uno con /tournament create.
refuse-which-tournament = Ci sono più tornei aperti. Riprova nel canale di quello che ti interessa: { $channels }
refuse-tournament-channel = Per un torneo serve un normale canale testuale, dove io possa aprire un thread per ogni partita.
refuse-tournament-lacking = Per gestire un torneo qui mi servono questi permessi: { $permissions }. Concedimeli, o prova in un altro canale.
refuse-tournament-here = Questo canale ha già un torneo di quel tipo. Può averne uno settimanale e un altro. Usa un altro canale, /tournament edit o /tournament cancel.
refuse-too-many-tournaments = Questo server ha { $limit } tornei aperti, che è il massimo.
refuse-tournament-gone = Non ho più quel torneo.
refuse-tournament-over = Quel torneo è finito.
refuse-which-kind = Quel canale ha un torneo settimanale e un altro. Indica quale con l'opzione `which`.
refuse-tournament-begun = È già iniziato. /tournament standings mostra come sta andando.
refuse-not-weekly = Solo un torneo settimanale può saltare una settimana. Dai a questo un nuovo inizio con `starts`.
refuse-skip-and-start = Indica `starts` o `skip`, non entrambi.
refuse-nothing-to-edit = Così non cambia nulla. Indica un nuovo `name`, `starts`, `clock` o `rounds`, o salta una settimana con `skip`.
refuse-removed = Un organizzatore ha ritirato la tua iscrizione a questo torneo, quindi non puoi partecipare.
refuse-remove-whom = Indica il giocatore con l'opzione `member`.
refuse-not-an-entrant = { $name } non è in questo torneo.
refuse-not-removed = Nessuno ha tolto { $name } da questo torneo.
refuse-series-over = Quel torneo settimanale è terminato, quindi non c'è una prossima edizione.
refuse-tournament-full = Il torneo è al completo, con { $limit } partecipanti.
refuse-entry-closed = È troppo tardi per iscriversi a questo torneo.
refuse-already-entered = Sei già in gara.
refuse-not-entered = Non partecipi a questo torneo.
refuse-too-few-players = Servono almeno due partecipanti. Ci si iscrive con il pulsante sul messaggio del torneo.
refuse-round-under-way = C'è un turno in corso. Il prossimo può iniziare quando tutte le partite sono finite; se una è bloccata, terminala con /end-game.
refuse-when = Non posso fissare l'inizio per { $text }. { $why }
refuse-draft-gone = Quella scelta non è più disponibile. Invia di nuovo il comando.
when-word = Non capisco { $word }. Prova con `tra 2h`, `venerdì 19:00`, `15 gen 19:00` o una marca temporale di Discord. Per iniziare subito, crea il torneo e usa /tournament start.
when-nonsense = Non riesco a ricavarne un orario. Prova con `tra 2h`, `venerdì 19:00` o `15 gen 19:00`.
when-no-hour = Aggiungi l'ora, come in `venerdì 19:00`.
when-which = { $text } si può leggere in più modi. Premi l'inizio che intendi.
when-or-a-date = Se intendevi un giorno del mese, ripeti il comando aggiungendo l'ora, come `15 gennaio alle 19`.
when-out-of-range = È una data già passata, lontana più di { $days } giorni o che non esiste. Adesso è { $now }.
