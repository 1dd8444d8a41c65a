help = ### Quoridor
    Porta la tua pedina sul lato opposto della scacchiera e piazza muri per rallentare l'avversario. Si impara in un minuto.
    È la prima volta? Tocca **Impara**.
help-commands =
    { "**" }Inizia**
    /challenge: sfida un amico, o chiunque voglia giocare
    /computer: gioca contro il computer, che si adatta al tuo livello
    /learn: segui brevi lezioni e correggi i tuoi errori
    /puzzle: risolvi il problema del giorno
    /tournament: organizza un torneo, o guarda a che punto è

    { "**" }Gioca**
    Tocca una freccia sotto la scacchiera per muovere, o un pulsante Muro e poi un numero per piazzare un muro. Il resto è in Altro. Oppure scrivi /move con `e2`, `su` o `e3h`.
    /board: riporta la scacchiera in fondo, o guardala dal tuo lato
    /hint: scopri la mossa migliore, in un'amichevole
    /takeback e /draw: chiedi di ritirare la mossa, o proponi la patta
    /resign: abbandona
    /games: guarda in quali partite tocca a te

    { "**" }Dopo la partita**
    /review: scopri dove si è decisa
    /analyse: prova delle mosse in qualsiasi posizione
    /replay e /export: riguarda una partita, o ottieni la trascrizione
    /history: sfoglia le partite concluse
    /profile e /leaderboard: guarda i punteggi

    { "**" }Personalizza**
    /preferences: avvisi, sfide e anteprima dei muri
    /forget-me: elimina i tuoi dati
    /settings e /end-game, per chi gestisce il server
help-install =
    { "" }
    { "**" }In ogni chat**
    Aggiungimi al tuo account e /challenge funzionerà nei messaggi diretti e nelle chat di gruppo. Ai tuoi amici non serve nulla: <{ $link }>
button-learn = Impara le regole
button-computer = Sfida il computer
button-find-rival = Cerca avversario
button-lessons = Impara
button-puzzle = Problema
button-my-games = Le mie partite
button-all-commands = Tutti i comandi

rules-goal = ### L'obiettivo
    Vince chi porta per primo la sua pedina su **una casella qualsiasi del lato opposto**, quello del suo colore.

    Al tuo turno, fai una di queste due cose:
    - **Fai un passo** di una casella in su, in giù, a sinistra o a destra. Tocca una freccia sotto la scacchiera.
    - **Piazza un muro** per allungare la strada all'avversario. Tocca **Muro ━** per uno orizzontale o **Muro ┃** per uno verticale, poi il numero del posto in cui metterlo.

    Nessuno può attraversare un muro. Ne hai pochi, quindi usali bene.
    -# Poi premi «Salti» e «Muri».
rules-jumps = ### I salti
    Quando un'altra pedina è proprio accanto alla tua, puoi **saltarla in linea retta** (a sinistra).

    Se dietro di lei c'è un muro, una terza pedina o il bordo della scacchiera, puoi invece andare su una casella libera **a uno dei suoi lati** (a destra), purché non ci sia un muro di mezzo.

    Non si salta mai un muro, né due pedine insieme. I puntini sulla scacchiera mostrano sempre dove puoi andare.
rules-walls = ### I muri
    Un muro è **lungo due caselle** e non si sposta mai. Non può sovrapporsi a un altro né incrociarlo, e deve **lasciare a tutti una strada verso il traguardo**.

    Un muro tocca quattro caselle e prende il nome da **quella in basso a sinistra**, più `h` se è orizzontale o `v` se è verticale:
    - `b4h` sta sopra b4 e c4.
    - `d2v` sta a destra di d2 e d3.

    Non serve imparare i nomi: i pulsanti Muro numerano i posti per te.
rules-variants = ### Le varianti
    - **Classica**: 9×9, 10 muri a testa.
    - **Quattro giocatori**: 9×9, 5 muri a testa. Se qualcuno abbandona o esaurisce il tempo, gli altri continuano.
    - **Pinko Pallino**: 11×11, 21 muri a testa. Le pedine possono muovere anche in diagonale, a meno che i muri non chiudano entrambi i passaggi attorno all'angolo.
    - **Piccola**: 7×7, 6 muri a testa.
    - **Mini**: 5×5, 3 muri a testa.
    ### Regole della casa
    - Chi non ha mosse valide passa il turno.
    - La partita è patta se la stessa posizione si presenta tre volte, o se arriva a 1.000 mosse.
    - Se esaurisci il tempo, perdi. Una partita che finisce prima che tutti abbiano mosso viene annullata.
    -# Quoridor è un gioco di Mirko Marchesi, pubblicato da Gigamic.
button-chapter-goal = Obiettivo
button-chapter-jumps = Salti
button-chapter-walls = Muri
button-chapter-variants = Varianti
alt-lesson-goal = Una piccola scacchiera. Da ogni pedina parte una linea che aggira i muri e arriva al lato opposto.
alt-lesson-jumps = Due piccole scacchiere. A sinistra, una pedina ne salta un'altra in linea retta. A destra, dietro l'altra pedina c'è un muro, quindi salta a uno dei suoi lati.
alt-lesson-walls = Una piccola scacchiera con due muri. b4h sta sopra b4 e c4. d2v sta a destra di d2 e d3.
