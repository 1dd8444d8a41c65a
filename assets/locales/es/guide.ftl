help = ### Quoridor
    Lleva tu peón al otro lado del tablero y levanta muros para frenar a tu rival. Se aprende en un minuto.
    ¿Primera vez? Toca **Aprender**.
help-commands =
    { "**" }Empezar**
    /challenge: reta a un amigo o a quien quiera unirse
    /computer: juega contra la máquina, que se adapta a tu nivel
    /learn: sigue lecciones breves y corrige tus errores
    /puzzle: resuelve el problema del día
    /tournament: organiza un torneo, o mira cómo va

    { "**" }Jugar**
    Toca una flecha bajo el tablero para mover, o un botón de Muro y luego un número para colocar un muro. En Más está el resto. También puedes escribir /move con `e2`, `arriba` o `e3h`.
    /board: vuelve a mostrar el tablero al final del canal, o míralo desde tu lado
    /hint (pista), /takeback (deshacer), /draw (tablas), /resign (abandonar)
    /games: mira qué partidas te esperan

    { "**" }Repasar**
    /review: descubre dónde se decidió una partida
    /analyse: prueba jugadas en cualquier posición
    /replay (repetición), /export (registro), /history (historial), /profile (perfil), /leaderboard (clasificación)

    { "**" }Ajustes**
    /preferences: avisos, retos y confirmación de muros
    /forget-me: borra tus datos
    /settings y /end-game, para quienes llevan el servidor
help-install =
    { "" }
    { "**" }En cualquier chat**
    Añádeme a tu cuenta y /challenge funcionará en tus mensajes directos y grupos. Tus amigos no necesitan nada: <{ $link }>
button-learn = Aprender las reglas
button-computer = Contra la máquina
button-find-rival = Buscar rival
button-lessons = Aprender
button-puzzle = Problema
button-my-games = Mis partidas
button-all-commands = Comandos

rules-goal = ### El objetivo
    Lleva tu peón antes que nadie a **cualquier casilla del lado opuesto**, que tiene tu color.

    En tu turno, haz una de estas dos cosas:
    - **Da un paso** arriba, abajo, a la izquierda o a la derecha. Toca una flecha bajo el tablero.
    - **Coloca un muro** para que tu rival dé un rodeo. Toca **Muro ━** para uno horizontal, o **Muro ┃** para uno vertical, y luego el número de su lugar.

    Nadie puede atravesar un muro. Tienes pocos, así que gástalos bien.
    -# Ahora toca Saltos y Muros.
rules-jumps = ### Saltos
    Cuando otro peón está junto al tuyo, puedes **saltarlo en línea recta** (izquierda).

    Si detrás tiene un muro, un tercer peón o el borde del tablero, puedes ir en su lugar a una casilla libre **a uno u otro lado** (derecha), salvo que un muro lo impida.

    Nunca se salta un muro, ni dos peones. Los puntos del tablero siempre muestran adónde puedes ir.
rules-walls = ### Muros
    Un muro mide **dos casillas** y nunca se mueve. No puede solaparse ni cruzarse con otro, y debe **dejar a todos un camino hasta su meta**.

    Un muro toma el nombre de la casilla **inferior izquierda de las cuatro** que toca, más `h` si es horizontal o `v` si es vertical:
    - `b4h` está encima de b4 y c4.
    - `d2v` está a la derecha de d2 y d3.

    No hace falta aprenderse los nombres: los botones de Muro numeran los lugares.
rules-variants = ### Variantes
    - **Clásico**: 9×9, 10 muros cada uno.
    - **Cuatro jugadores**: 9×9, 5 muros cada uno. Si alguien abandona o se queda sin tiempo, los demás siguen.
    - **Pinko Pallino**: 11×11, 21 muros cada uno. Los peones también avanzan en diagonal, si ningún muro les cierra el paso.
    - **Pequeño**: 7×7, 6 muros cada uno.
    - **Mini**: 5×5, 3 muros cada uno.
    ### Reglas de la casa
    - Quien no tiene jugada legal, pasa.
    - Si una posición se da tres veces, o la partida llega a 1000 jugadas, son tablas.
    - Si se te acaba el tiempo, pierdes. Una partida que termina antes de que todos muevan queda anulada.
    -# Quoridor es obra de Mirko Marchesi y lo publica Gigamic.
button-chapter-goal = Objetivo
button-chapter-jumps = Saltos
button-chapter-walls = Muros
button-chapter-variants = Variantes
alt-lesson-goal = Un tablero pequeño. De cada peón sale una línea que rodea los muros hasta el lado opuesto.
alt-lesson-jumps = Dos tableros pequeños. A la izquierda, un peón salta a otro en línea recta. A la derecha, el otro peón tiene un muro detrás, así que salta a uno u otro lado.
alt-lesson-walls = Un tablero pequeño con dos muros. b4h está encima de b4 y c4. d2v está a la derecha de d2 y d3.
