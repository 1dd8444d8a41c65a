## The live board, and its link

button-live-board = Tavola live
button-open-live-board = Apri la tavola live
link-plays = Questo link apre la tua partita nel browser. **Chi lo ha può giocare al posto tuo**, quindi tienilo per te. Puoi continuare a muovere anche qui.
link-watches = Questo link mostra la partita nel browser. Chi lo ha può solo guardare.
link-life = Segue le rivincite e scade { $minutes } minuti dopo l'ultima partita. Se ne chiedi un altro, scade subito.
refuse-live-board-off = La tavola live è stata disattivata. Continua con i pulsanti qui.
page-your-move = Tocca a te.
page-their-move = Tocca a { $player }.
page-how = Arriva per primo in cima. Tocca un punto per muoverti o trascina un muro sulla tavola.
page-move-or-forfeit = Fai la prima mossa prima che scada il tempo, o perdi a tavolino.
page-moves = Mosse
page-walls = Muri rimasti
page-aim = Tocca la tavola dove va il muro, poi conferma.
page-legal = questo muro va bene
page-illegal = qui non può andare un muro
page-premove = giocata al tuo turno, se è ancora valida
page-type = Scrivi una mossa, come e2 o e3h
page-play = Gioca
page-keys = Una freccia sceglie un passo e Invio lo gioca. H o V prende un muro, le frecce lo spostano ed Esc lo ripone.
page-offline = Offline, sto riprovando. Puoi muovere anche nella chat.
page-link-ended = Questo link è scaduto o incompleto. Per averne un altro, premi Tavola live sotto una partita nella chat.
page-too-many = Questo link è già aperto in { $limit } pagine, che è il limite. Chiudine una.
page-watching = Stai guardando questa partita.
page-rematch-in-chat = Non posso avviare questa rivincita da qui. Premi Rivincita sotto la partita nella chat.
