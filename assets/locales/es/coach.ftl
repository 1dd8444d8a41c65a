## Pistas

hint = 💡 Prueba { $best }: { $place }. { $effect }
hint-paths = Las líneas muestran el camino más corto de cada peón tras esa jugada.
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

review-progress = Analizando la partida… { $bar } { $percent }%
review-accuracy = Precisión: { $players }
review-turning-points =
    { $count ->
        [0] Ninguna jugada decidió por sí sola esta partida.
        [one] A continuación, el momento decisivo, marcado en la gráfica.
       *[other] A continuación, los { $count } momentos decisivos, marcados en la gráfica.
    }
review-mistake = **Momento decisivo { $number }**, ronda { $round }: { $player } jugó { $played } y sus opciones de ganar cayeron del { $before }% al { $after }%.
review-better = Era mejor { $better } ({ $place }).
chart-chances = Opciones de ganar por ronda
alt-chances = Una gráfica de las opciones de ganar de cada jugador tras cada jugada.

## Problemas

puzzle-daily = ### 🧩 Problema del día · { $difficulty }
puzzle-numbered = ### 🧩 Problema { $number } · { $difficulty }
puzzle-task = Eres { $mark } y vas hacia { $goal }. Encuentra la jugada que gana.
puzzle-buttons-only = Usa los botones: aquí, /move juega en tu partida.
puzzle-wrong = ❌ { $played } deja escapar la victoria. Prueba otra jugada.
puzzle-right = ✅ ¡{ $played } es correcta! Tu rival responde { $reply }. Sigue.
puzzle-revealed = 💡 Juega { $best }: { $place }.
puzzle-solved = 🎉 ¡Resuelto! Desde aquí ganas la carrera.
puzzle-solved-with-help = ✅ Eso es. Viste una jugada, así que este no cuenta.
puzzle-next-daily = El próximo problema del día llega { $when }.
puzzle-you = Tú
puzzle-rival = Rival
button-reveal = Rendirse y ver la jugada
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
button-solve = Resolver
button-todays-puzzle = El problema de hoy
