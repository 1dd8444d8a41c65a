command-challenge = Sfida a Quoridor un membro, o chiunque voglia giocare
command-computer = Gioca contro il computer
command-move = Muovi la pedina (e2, su) o piazza un muro (e3h)
command-board = Riporta la scacchiera in fondo al canale
command-hint = Scopri la mossa migliore, in una partita amichevole
command-takeback = Chiedi di ritirare la tua ultima mossa
command-draw = Proponi la patta
command-resign = Abbandona la partita di questo canale
command-games = Elenca le tue partite in corso, o quelle del server
command-history = Sfoglia le partite concluse
command-replay = Riguarda una partita come animazione
command-review = Trova i momenti chiave di una partita
command-analyse = Prova delle mosse in qualsiasi posizione e scopri cosa ne pensa il computer
command-export = Ottieni la trascrizione di una partita
command-profile = Guarda il punteggio e i risultati di un membro
command-leaderboard = Guarda i migliori giocatori del server
command-puzzle = Risolvi il problema del giorno, o un altro
command-learn = Impara a giocare con brevi lezioni
command-tournament = Organizza un torneo, o guarda a che punto è
command-tournament-create = Apri un torneo in questo canale (per organizzatori)
command-tournament-edit = Modifica un torneo prima dell'inizio o salta una settimana, per gli organizzatori
command-tournament-remove = Togli un giocatore dal torneo, per gli organizzatori
command-tournament-start = Avvia subito il torneo o il prossimo turno (per organizzatori)
command-tournament-cancel = Annulla il torneo (per organizzatori)
command-tournament-standings = Guarda la classifica e le partite del torneo
command-rules = Impara Quoridor in un minuto
command-help = Scopri cosa sa fare questo bot
command-preferences = Attiva o disattiva gli avvisi e le sfide
command-forget-me = Elimina tutto ciò che il bot ha salvato su di te
command-settings = Imposta lingua, tema, cadenza, canali, problema del giorno e fuso orario del server
command-end-game = Termina una partita bloccata o annullane una finita, per i moderatori

option-opponent = Chi vuoi sfidare. Se non lo indichi, può partecipare chiunque
option-variant = La scacchiera e il numero di giocatori
option-first = Chi muove per primo. Se non lo indichi, decide la sorte
option-clock = Quanto tempo ha ogni giocatore
option-rated = Se la partita vale per il punteggio. Predefinito: sì
option-handicap = Un giocatore inizia con meno muri, per una partita alla pari. Non classificata
option-games = Con 2 è un match in cui ognuno inizia una volta
option-more-opponents = Un'altra persona, per una partita a quattro
option-computer-clock = Il tuo tempo. Predefinito: 3 giorni a mossa
option-vote = Tutti giocano insieme lo stesso lato, con questo tempo per votare ogni mossa
option-level = Quanto è forte il computer. Se non lo indichi, si adatta a te
level-matching = Adattivo, per vincere circa metà delle partite
level-fixed = { $level ->
        [1] 1, per la prima partita
        [8] 8, fortissimo
       *[other] { $level }
    }
option-move = Una casella come e2, un muro come e3h, oppure su, giù, sinistra o destra
option-flip = Mostrala solo a te, dal tuo lato
option-member = Il membro da mostrare. Predefinito: tu
option-game = Il numero della partita, indicato sotto la scacchiera
option-file = Un file di testo con la trascrizione di una partita
option-paste = Apri un riquadro in cui incollare la trascrizione di una partita
option-position = Mosse come e2 e8, una posizione o una trascrizione. Predefinito: l'ultima partita del canale
option-difficulty = Ricevi un problema in più, di questa difficoltà
option-server = Mostra le partite di tutto il server
option-tournament-name = Il nome del torneo
option-tournament-variant = La scacchiera. Predefinita: Classica
option-tournament-clock = Con i minuti dura una sera, con i giorni dura settimane. Predefinita: 10+5
option-rounds = Il numero massimo di turni. Se non lo indichi, dipende da quanti giocano
option-starts = Es. "tra 2h" o "venerdì 19:00". Predefinito: tra 30 minuti, o un giorno se la cadenza è in giorni
option-new-start = Il nuovo inizio, ad esempio "tra 2h" o "venerdì 19:00"
option-new-clock = La nuova cadenza
option-new-rounds = Il numero massimo di turni
option-skip = Rinvia di una settimana un torneo settimanale
option-which = Serve solo se il canale ha un torneo settimanale e un altro
which-weekly = Quello settimanale
which-other = L'altro
option-entrant = Chi togliere
option-undo-removal = Permetti a chi è stato tolto di iscriversi di nuovo
option-game-to-end = Una partita in corso da terminare, o una finita da annullare
option-repeat = Se il torneo si ripete
option-tournament-games = Partite per abbinamento. Predefinito: 2 su 5×5 e 7×7, altrimenti 1

variant-choice = { $name }: { $size }×{ $size }
first-me = io
first-opponent = avversario
first-random = a sorte
handicap-choice-auto = auto: cambia a ogni risultato, finché vinciamo metà a testa
handicap-choice-mine = Inizio con { $walls ->
        [one] 1 muro
       *[other] { $walls } muri
    } in meno
handicap-choice-theirs = L'avversario inizia con { $walls ->
        [one] 1 muro
       *[other] { $walls } muri
    } in meno
repeat-never = mai
repeat-weekly = ogni settimana

language-name = Italiano

variant-classic = Classica
variant-four = Quattro giocatori
variant-pinko-pallino = Pinko Pallino
variant-small = Piccola
variant-mini = Mini
clock-days =
    { $days ->
        [one] 1 giorno a mossa
       *[other] { $days } giorni a mossa
    }
clock-minutes = { $minutes }+{ $seconds }: { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minuti
    } a testa, più { $seconds ->
        [one] 1 secondo
       *[other] { $seconds } secondi
    } a mossa
minutes =
    { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minuti
    }
hours =
    { $hours ->
        [one] 1 ora
       *[other] { $hours } ore
    }
decimal-point = ,
rated = classificata
casual = amichevole
terms-match = match di 2 partite
theme-night = Notte
theme-wood = Legno
theme-paper = Carta
theme-contrast = Contrasto elevato
difficulty-easy = Facile
difficulty-medium = Medio
difficulty-hard = Difficile
permission-view-channel = Visualizzare il canale
permission-send-messages = Inviare messaggi
permission-attach-files = Allegare file
permission-create-threads = Creare thread pubblici
permission-send-in-threads = Inviare messaggi nei thread
