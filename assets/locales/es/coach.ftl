## Pistas

hint = 💡 Prueba { $best }: { $place }. { $effect }
hint-paths = Las líneas muestran el camino más corto de cada peón tras esa jugada.
hint-lost = Contra buen juego esta partida está perdida, pero tu rival aún puede fallar.
hint-uncounted = Tras una pista, ganar no contará en /profile como nivel superado.
hint-played = Jugaste { $played }.
button-play-it = Jugarla
effect-wins = Gana la partida.
effect-advances = Sigue tu camino más corto y te deja a { $steps_left ->
        [one] 1 paso
       *[other] { $steps_left } pasos
    } de la meta.
effect-jumps = El salto gana terreno y te deja a { $steps_left ->
        [one] 1 paso
       *[other] { $steps_left } pasos
    } de la meta.
effect-sidesteps = Aún no gana terreno, pero mantiene abierta la mejor ruta, a { $steps_left ->
        [one] 1 paso
       *[other] { $steps_left } pasos
    } de la meta.
effect-blocks = Añade { $added_to_rival ->
        [one] 1 paso
       *[other] { $added_to_rival } pasos
    } al camino de { $rival } y { $added_to_mover ->
        [0] ninguno
       *[other] { $added_to_mover }
    } al tuyo.
effect-prepares = Aún no frena a nadie, pero protege tu camino o prepara otro muro.
effect-passes = No tienes otra jugada.

## Análisis

review-progress = Revisando la partida… { $bar } { $percent }%
review-accuracy = Precisión: { $players }
review-turning-points =
    { $count ->
        [0] Ninguna jugada decidió por sí sola esta partida.
        [one] Toca su número para ver el momento decisivo:
       *[other] Toca un número para ver un momento decisivo:
    }
review-mistake = Jugada { $number }: { $player } jugó { $played } y sus opciones cayeron del { $before }% al { $after }%.
review-turning-point = **Momento decisivo { $number } de { $count }** · { $mistake }
review-reply = Con buen juego sigue: { $moves }
opening-name = Apertura: { $name }
review-better = ✅ Era mejor { $better }: { $place }.
review-walls-unused = { $player } perdió con { $walls } muros sin usar.
review-fault = Fallo más común de { $player }: { $fault }.
retry-best = ✅ ¡{ $tried } es la mejor jugada!
retry-good = ✅ { $tried } es buena, casi tanto como { $best }.
retry-worse = ❌ { $tried } deja un { $chance }% de opciones, y la mejor jugada conserva un { $best }%. Prueba otra.
button-try-again = Reintentar
button-chart = Gráfica
chart-chances = Opciones de ganar por jugada
alt-chances = Una gráfica de las opciones de ganar de cada jugador tras cada jugada.

## El tablero de análisis

analysis-move = **Jugada { $number }/{ $total }**
analysis-move-of-line = **Jugada { $number }**, en tu variante
analysis-chances = Opciones de ganar: { $chances }
analysis-best = Lo mejor para { $player }:
analysis-then = luego { $moves }
analysis-shared = Una posición en la que mueve { $player }
analysis-more = **Jugar desde aquí** empieza una partida contra el ordenador desde esta posición. **Compartir** muestra la posición en el canal.
button-analyse = Analizar
button-best = Mejor: { $best }
button-to-start = Al inicio
button-move-back = Una jugada atrás
button-move-on = Una jugada adelante
button-moves-on = { $moves } jugadas adelante
button-to-end = Al final
button-to-game = ↩ Juego
button-play-from-here = Jugar desde aquí

## Problemas

puzzle-daily = ### 🧩 Problema del día · { $difficulty }
puzzle-numbered = ### 🧩 Problema { $number } · { $difficulty }
puzzle-task = Eres { $mark } y vas hacia { $goal }. Encuentra cómo ganar.
puzzle-buttons-only = Usa los botones: aquí, /move juega en tu partida.
puzzle-wrong = ❌ { $played } deja escapar la victoria. Tu rival responde { $reply }.
puzzle-right = ✅ ¡{ $played } es correcta! Tu rival responde { $reply }. Sigue.
puzzle-solved = 🎉 ¡Resuelto!
puzzle-goes-on = El tablero muestra cómo sigue el juego: { $moves }.
puzzle-walls-follow = Con buen juego siguen estos muros: { $moves }. El tablero muestra adónde lleva.
puzzle-race-won = Llegas primero.
puzzle-race =
    { $rival ->
        [0] Tu rival llega antes.
       *[other] Pasos hasta la meta: tú **{ $own }**, tu rival **{ $rival }**.
    }
puzzle-by-search = Esta posición la juzga la búsqueda de la máquina; no está demostrada.
puzzle-rating = Puntuación en problemas: **{ $rating }** ({ $change })
exercise-hint = 💡 Prueba { $best }: { $place }.
puzzle-unrated = Con una pista, este problema no cambia tu puntuación.
puzzle-solution = **Solución, jugada { $number }/{ $total }** · { $event }
puzzle-you-play = Juegas { $played }.
puzzle-give-up-ask =
    ¿Rendirte en el problema de hoy? No contará{ $streak ->
        [0] , ni empezará una racha
       *[other] , y **tu racha de { $streak } se acaba**
    }. Una jugada errónea no rompe la racha, así que puedes seguir probando.
puzzle-give-up-ask-plain = ¿Rendirte en este problema y ver la solución?
puzzle-solved-with-help = ✅ Eso es. Viste una jugada, así que este no cuenta.
puzzle-next-daily = El próximo problema del día llega { $when }.
puzzle-you = Tú
puzzle-rival = Rival
button-reveal = Rendirse
button-keep-trying = Seguir probando
button-solution = La solución
button-next-puzzle = Otro problema
puzzle-post-title = ### 🧩 Problema del día · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] Aún no lo ha resuelto nadie.
       *[other] ✅ Resuelto por { $count }:
    }
puzzle-post-solver =
    { $name } ({ $tries ->
        [one] 1 intento
       *[other] { $tries } intentos
    })
puzzle-post-footer = Solo tú ves tus jugadas. Cada error suma un intento.
puzzle-post-old = El problema de ese día ya pasó, pero hay uno nuevo.
puzzle-post-solved = ✅ Ya has resuelto el de hoy. El próximo llega { $when }.
puzzle-post-given-up = En el de hoy te rendiste. El próximo llega { $when }.
button-solve = Resolver
button-todays-puzzle = El problema de hoy
