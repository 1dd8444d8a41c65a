player-numbered = Giocatore { $number }
player-computer = Bot livello { $level }
player-computer-lettered = Bot { $letter }, liv. { $level }
level-and-tenths = { $level },{ $tenths }
matching-start = Il computer si adatta a te: sale di livello quando vinci senza consigli né mosse ritirate, e scende quando perdi.
matching-up = Il computer sale al livello { $level }.
matching-same = Il computer resta al livello { $level }.
matching-down = Il computer scende al livello { $level }.
matching-helped = Se vinci con consigli, analisi o mosse ritirate, il computer non sale di livello.
result-helped = Una vittoria con consigli, analisi o mosse ritirate non conta in /profile come livello battuto.
button-level = Livello { $level }
player-anonymous = Anonimo
player-crowd = Il server
versus = contro
game-numbered = Partita { $number }

challenge-direct = ⚔️ { $name } sfida { $invited } a Quoridor!
challenge-open = ⚔️ { $name } vuole giocare a Quoridor. Può partecipare chiunque!
challenge-lobby = ⚔️ { $name } organizza una partita a Quoridor in quattro. Partecipa!
challenge-rematch = ⚔️ { $name } propone la rivincita a { $invited }!
challenge-footer = Scade { $when }. Non hai mai giocato? Con /rules impari in un minuto.
challenge-footer-plain = Scade { $when }.
challenge-declined = { $name } ha rifiutato la sfida di { $challenger }.
challenge-cancelled = { $name } ha annullato la sua sfida.
challenge-member-left = { $name } ha lasciato questo server, quindi la sfida è chiusa.
challenge-member-barred = La sfida è chiusa, perché { $name } non può giocare partite classificate in questo server.
challenge-expired = La sfida di { $name } è scaduta. Lanciane un'altra con /challenge.
challenge-closed = Questa sfida è chiusa.
challenge-you-joined = Hai un posto nella partita proposta da { $name }. Per iniziare { $missing ->
        [one] manca 1 giocatore
       *[other] mancano { $missing } giocatori
    }.
challenge-you-left = Hai lasciato il tuo posto.
challenge-you-cancelled = La tua sfida è annullata.
challenge-played-in = Si giocherà in { $channel }.
challenge-rating = Punteggio di { $name }: { $rating }
challenge-lookouts = 🔔 { $who }: ecco l'avviso richiesto. Si disattiva in /preferences.
challenge-turned-private = Questa sfida è chiusa, perché il suo canale non è più aperto a tutti gli iscritti.
seat-accepted = { $name } ✅
seat-kept = { $name } (su invito)
seat-open = *posto libero*
order-random = prima mossa a sorte
order-first = prima mossa a { $name }
order-last = { $name } muove dopo gli altri
game-here = { $players }: la partita è iniziata.
game-in-thread = { $players }: si gioca in { $thread }.
game-was-in-thread = { $players }, in { $thread }: { $result }
game-made-way = { $who }, la tua partita contro il computer continua in { $thread }, per fare posto a una partita tra membri.
button-accept = Accetta
button-decline = Rifiuta
button-cancel = Annulla
button-join = Partecipa
button-leave = Esci
button-fill = Completa con i bot
button-cancel-challenge = Annulla la mia sfida
rivals-title = { "**" }In attesa di una partita.** Tocca un nome per giocare.
rivals-nobody = Al momento non aspetta nessun altro.
rivals-yours-everywhere = ⏳ La tua sfida in { $channel } è aperta a tutto il server.
rivals-yours-there = ⏳ La tua sfida è aperta solo in { $channel }.
rivals-seats = giocatori mancanti: { $missing }
lookout-off = Posso avvisarti quando qualcuno cerca una partita in questo server, al massimo una volta ogni sei ore.
lookout-on = 🔔 Ti avviserò quando qualcuno cerca una partita in questo server, al massimo una volta ogni sei ore.
button-tell-me = Avvisami
button-stop-telling = Non avvisarmi
button-post-challenge = Lancia la mia sfida
button-rivals = Avvisi di sfide…
handicap-offered = { $name } inizia con { $walls ->
        [one] 1 muro
       *[other] { $walls } muri
    } in meno.
handicap-whoever-joins = Chi partecipa
handicap-auto = Ogni vittoria sposta la partita successiva di un muro a sfavore di chi vince.
handicap-begins-level = Entrambi iniziano con tutti i muri.
handicap-by-pair = Chi è in vantaggio nelle loro partite `auto` inizia con meno muri, e una nuova coppia parte alla pari.

alert-start = { $who }, si comincia!
alert-turn = { $who }, tocca a te.
alert-reminder = ⏰ { $who }, il tuo tempo sta per scadere.
alert-offer = { $who }, c'è una proposta in attesa di risposta.
alert-pause = { $who }, la vostra partita è in pausa.
alert-end = { $who }, la partita è finita.
event-moved = { $player } ha mosso in { $square }.
event-walled = { $player } ha piazzato il muro { $wall }.
event-passed = { $player } non ha mosse e passa.
event-resigned = { $player } ha abbandonato.
event-out-of-time = { $player } ha esaurito il tempo.
event-left = { $player } ha lasciato la partita.
event-took-back = { $player } ha ritirato una mossa.
event-took-back-others = { $player } ha ritirato una mossa, annullando anche la risposta di { $others }.
turn-member = Tocca a { $player }. Il tempo scade { $deadline }.
paused-until-answered = ⏸️ Tocca a { $player }. Potrei aver perso un suo comando, quindi il tempo di questo turno è restituito. L'orologio riparte quando un giocatore preme un pulsante.
paused-until-mover-acts = ⏸️ Tocca a { $player }. La partita è rimasta interrotta per un po': l'orologio è fermo finché non muove o preme un pulsante.
paused-or-aborted = Se resta in pausa, sarà annullata { $when } e non varrà per il punteggio.
paused-for-another = La partita riprende quando torna { $player }, perché è il suo turno.
here-noted = ✅ Bene, ci sei.
turn-computer = { $player } sta pensando…
vote-turn = 🗳️ Muove { $player }. Chiunque può votare, con i pulsanti o con /move.
vote-starts = La votazione finisce { $time } dopo il primo voto.
vote-standing = Voti: { $votes }. La votazione finisce { $when }.
vote-counted = 🗳️ Hai votato { $played }. Un altro voto sostituisce questo. La votazione finisce { $when }.
vote-keenest = 🗳️ Hanno votato più spesso: { $voters }
vote-terms = { $time } per votazione
vote-minute = 1 minuto
vote-hour = 1 ora
vote-day = 1 giorno
button-vote = Vota
button-next-game = Prossima partita
turn-first = Per vincere, raggiungi { $goal }. Tocca una freccia per muovere, o Muro per bloccare.
turn-first-my-side = Per giocare dal basso, tocca Altro e poi Il mio lato.
game-footer = Partita { $number } · { $terms }
no-reminder = Posso avvisare all'inizio del turno, ma qui non posso mandare promemoria più tardi.
commands-need-app = Qui i comandi funzionano solo per chi ha aggiunto l'app al proprio account.
game-unrated-leaver = Questa partita non è classificata, perché { $player } l'ha lasciata senza muovere.
game-unrated-short = Questa partita non è classificata, perché è stata molto breve e non è la prima così di oggi.
goal-top = la riga in alto
goal-bottom = la riga in basso
goal-left = il lato sinistro
goal-right = il lato destro
board-flipped = La scacchiera dal lato di { $player }.
board-follows = Il tuo lato. Se non lo usi, segue la partita fino alle { $when }.
board-follows-no-more = La scacchiera dal tuo lato. È in pausa, quindi potrebbe non essere aggiornata.
board-wake = { $button } mostra la posizione attuale.
button-wall-horizontal = Muro ━
button-wall-vertical = Muro ┃
button-wall-horizontal-words = Muro orizzontale
button-wall-vertical-words = Muro verticale
button-no-step = Nessun passo { $way }
button-hint = Consiglio
button-rules = Regole
button-more = Altro
button-my-side = Il mio lato
button-close-my-side = Chiudi Il mio lato
button-close = Chiudi
button-flip = Gira scacchiera
button-refresh = Aggiorna
button-here = Ci sono
button-walk = Avanza da solo
button-stop-walking = Ferma la corsa
button-takeback = Ritira mossa
button-draw = Proponi patta
button-withdraw = Revoca
more-my-side = **Il mio lato** ti dà una scacchiera tutta tua, con la tua pedina in basso.
more-walk = **Corsa finale** muove la pedina al posto tuo, lungo il percorso più breve.
more-spectator = Stai guardando questa partita. Iniziane una tua con /challenge o /computer.
more-follow = Con **Segui**, ti menziono nel risultato.
more-following = 🔔 Ti menzionerò nel risultato.
more-voter = Qui tutti giocano insieme lo stesso lato. Tocca una freccia o un muro per votare. Si gioca la mossa più votata e, a parità, la prima proposta.
button-follow = Segui
button-unfollow = Non seguire più
more-game-over = Questa partita è finita.
button-preferences = Preferenze
button-my-data = Elimina i miei dati…
walk-started = 🚶 La tua pedina va da sola verso il traguardo, un passo a turno. Lo sai solo tu.
walk-until = Si ferma se viene piazzato un muro, se le pedine stanno per incontrarsi o se ricevi una proposta. Se la scacchiera aspetta la tua mossa, vuol dire che si è fermata.
walk-ended = ✋ La corsa si è fermata: c'è di nuovo bisogno di te. La prossima mossa la fai tu.
walk-stopped = Hai fermato la corsa. La prossima mossa la fai tu.
button-rematch = Rivincita
rematch-below = 👇 La rivincita è qui sotto.
button-review = Revisione
button-replay = Riguarda
warn-lacking = ⚠️ Qui non posso aggiornare la scacchiera né avvisarti, perché mi mancano questi permessi: { $permissions }. La partita è salvata e il tempo di un turno parte solo quando viene mostrato. Chiedi a un moderatore di concedermeli; intanto /board mostra la posizione attuale.
warn-cannot-post = ⚠️ Discord non mi lascia scrivere qui: forse il thread è bloccato, o mi manca uno di questi permessi: { $permissions }. La partita è salvata e il tempo di un turno parte solo quando viene mostrato. Chiedi a un moderatore; intanto /board mostra la posizione attuale.

plate-to-move = Di turno
plate-winner = Vittoria
plate-draw = Patta
plate-out = Fuori
plate-steps =
    { $steps ->
        [one] 1 passo
       *[other] { $steps } passi
    }

alt-marks = Posti per un muro, numerati. { $marks }.
alt-ghost = Il muro { $wall } è mostrato in anteprima.
alt-board = Una scacchiera di Quoridor, { $size } per { $size }.
alt-pawn = { $name }, il { $shape }, { $person ->
        [second] sei in { $square }, devi raggiungere { $goal } e hai
       *[third] è in { $square }, deve raggiungere { $goal } e ha
    } { $walls ->
        [0] finito i muri
        [one] ancora 1 muro
       *[other] ancora { $walls } muri
    }.
alt-steps =
    { $steps ->
        [one] Manca 1 passo.
       *[other] Mancano { $steps } passi.
    }
alt-walls =
    { $count ->
        [0] Nessun muro piazzato.
       *[other] Muri: { $walls }.
    }
alt-last-move =
    { $count ->
        [one] L'ultima mossa è stata { $played }.
       *[other] Le ultime mosse sono state { $played }.
    }
alt-to-move =
    { $person ->
        [second] Tocca a te.
       *[third] Tocca a { $name }.
    }
alt-winner =
    { $person ->
        [second] Hai vinto.
       *[third] Ha vinto { $name }.
    }
shape-first = cerchio blu
shape-second = rombo arancione
shape-third = quadrato verde
shape-fourth = triangolo rosso

describe-step = passo { $way }
describe-jump = salto { $way }
describe-horizontal = muro sopra { $first } e { $second }
describe-vertical = muro a destra di { $first } e { $second }
describe-pass = passa
way-up = in su
way-down = in giù
way-left = a sinistra
way-right = a destra
way-up-left = in alto a sinistra
way-up-right = in alto a destra
way-down-left = in basso a sinistra
way-down-right = in basso a destra

picker-place = Tocca un numero per **piazzare** un muro. Pagina { $number } di { $count }.
picker-preview = Tocca un numero per vedere l'anteprima di un muro. Pagina { $number } di { $count }.
picker-empty = In questo verso non c'è posto per un muro. Tocca Ruota.
picker-paths = { $paths } passi al traguardo
picker-waiting = Potrai piazzarlo al tuo turno.
picker-illegal = 🚫 { $why }
picker-placed = Hai piazzato { $wall }.
button-place = Piazza
button-more-walls = Altri ▸
button-more-walls-words = Altri muri
button-answer = Rispondi
button-rotate = Ruota
dismissed = Non è cambiato nulla.

offer-draw = 🤝 { $player } propone la patta. { $others }, va bene?
offer-takeback = ↩️ { $player } chiede di ritirare { $moves }. { $others }, va bene?
move-of = { $played } di { $player }
offer-made = Guarda la scacchiera.
offer-draw-declined = { $player } ha rifiutato la patta.
offer-takeback-declined = { $player } ha rifiutato il ritiro della mossa.
resign-ask = Abbandonare la partita? Conta come una sconfitta.
resign-ask-abort = Abbandonare la partita? Sarà annullata: nessuno vince e i punteggi non cambiano.
resign-ask-four = Abbandonare la partita? La tua pedina esce dalla scacchiera e gli altri continuano.
resign-ask-again = ⚠️ Non hai abbandonato, perché nel frattempo la partita è andata avanti.
resign-done = Hai abbandonato.
button-resign = Abbandona
button-keep-playing = Continua
end-game-ask = Terminare la partita { $number } ({ $players }) in { $channel }? Nessuno vince e i punteggi non cambiano.
end-game-done = La partita è stata terminata.
end-game-which = { $count ->
        [0] Non c'è nessuna partita in corso che tu possa terminare da qui.
       *[other] Quale partita va terminata?
    } Per annullarne una finita, indica il suo numero in `game`.
end-game-pick = Scegli una partita…
end-game-running = Partita { $number }, in corso: { $players }
end-game-finished = Partita { $number }, finita: { $players }
void-ask = La partita { $number } ({ $players }) è finita. Annullarla? Il risultato e le variazioni di punteggio vengono tolti, e non si può tornare indietro.
void-in-tournament = Il punteggio del suo match o del suo torneo resta.
void-done = La partita { $number } è stata annullata.
button-void = Annulla la partita
notice-ended = 🛡️ { $by } ha terminato la partita { $number }.
notice-voided = 🛡️ { $who }, { $by } ha annullato la partita { $number }. Non conta più, e ogni variazione di punteggio è tolta.
notice-not-posted = ⚠️ Non ho potuto scrivere in { $channel }, quindi avvisa tu i giocatori.
button-end-game = Termina partita
won-goal = 🏆 { $winner } raggiunge il lato opposto e vince!
won-resignation = 🏆 { $winner } vince per abbandono!
won-time = 🏆 { $winner } vince per tempo!
drawn-agreement = 🤝 La partita è patta per accordo.
drawn-repetition = 🤝 La partita è patta: la stessa posizione si è presentata tre volte.
drawn-move-limit = 🤝 La partita è patta: è arrivata a 1.000 mosse.
aborted-too-early = La partita è annullata e non vale per il punteggio: è finita prima che tutti avessero mosso.
aborted-moderator = Un moderatore ha terminato questa partita. Non vale per il punteggio.
aborted-voided = Un moderatore ha annullato questa partita. Non conta.
aborted-channel-gone = La partita è annullata e non vale per il punteggio: si è interrotta e non è ripresa.
aborted-deserted = La partita è annullata: erano rimasti solo i bot.
aborted-no-votes = La partita è finita, perché nessuno ha votato per una settimana.
result-ratings = Punteggi: { $ratings }
result-score = Scontri diretti qui: { $score }
score-draws = 
    { $draws ->
        [one] 1 patta
       *[other] { $draws } patte
    }
match-game = Match, partita { $number } di 2: { $score }
match-goes-on = Match: { $score }. La seconda partita inizia da sola, a lati invertiti.
match-called-off = Il match finisce qui, senza seconda partita.
match-won = 🏅 { $winner } vince il match!
match-drawn = 🤝 Il match finisce in parità.
button-second-game = Seconda partita
handicap-given = ⚖️ Handicap: { $walls ->
        [one] 1 muro
       *[other] { $walls } muri
    } in meno per { $name }.
handicap-level = ⚖️ Handicap: nessuno in questa partita.
handicap-shifts = Per la prossima, si sposta di un muro a sfavore di { $name }.
