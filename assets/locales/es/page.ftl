## The live board, and its link

button-live-board = Tablero en vivo
button-open-live-board = Abrir el tablero en vivo
link-plays = Este enlace abre tu partida en un navegador. **Quien lo tenga puede jugar por ti**, así que no lo compartas. También puedes seguir moviendo aquí.
link-watches = Este enlace muestra la partida en un navegador. Quien lo tenga puede mirar, y nada más.
link-life = Sigue las revanchas y caduca { $minutes } minutos después de la última partida. Si pides otro, caduca al momento.
refuse-live-board-off = El tablero en vivo está desactivado. Sigue jugando con los botones de aquí.
page-your-move = Te toca.
page-their-move = Mueve { $player }.
page-how = Llega antes a la fila de arriba. Toca un punto para avanzar o arrastra un muro al tablero.
page-move-or-forfeit = Haz tu primera jugada antes de que se agote el reloj, o pierdes por incomparecencia.
page-moves = Jugadas
page-walls = Muros disponibles
page-aim = Toca el tablero donde va el muro y confirma.
page-legal = este muro cabe
page-illegal = aquí no puede ir un muro
page-premove = se jugará en tu turno, si sigue siendo legal
page-type = Escribe una jugada, como e2 o e3h
page-play = Jugar
page-keys = Una flecha elige un paso, e Intro lo juega. H o V toma un muro, las flechas lo mueven y Escape lo devuelve.
page-offline = Sin conexión; reintentando. También puedes mover en el chat.
page-link-ended = Este enlace ha caducado o está incompleto. Para tener otro, pulsa Tablero en vivo bajo una partida del chat.
page-too-many = Este enlace ya está abierto en { $limit } páginas, que es el límite. Cierra alguna.
page-watching = Estás mirando esta partida.
page-rematch-in-chat = No puedo empezar esta revancha desde aquí. Pulsa Revancha bajo la partida en el chat.
