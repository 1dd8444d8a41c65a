## Cada una dice qué ocurre y qué hacer.

refuse-no-game = No hay partida en este canal. Empieza una con /challenge o /computer.
refuse-nothing-to-study = En este canal no se ha jugado ninguna partida. Indica el número de una de /history, adjunta un registro o pégalo.
refuse-unknown-game = Aquí no existe la partida { $number }. /history muestra las partidas con sus números.
refuse-game-over = Esa partida ya terminó. Empieza otra con /challenge o /computer.
refuse-not-your-game = Esta partida no es tuya. Empieza la tuya con /challenge o /computer.
refuse-out-of-game = Ya estás fuera de esta partida. Empieza otra con /challenge o /computer.
refuse-not-your-turn = No es tu turno. Espera a que mueva { $player }.
refuse-which-side = Eso es una jugada en tu tablero y otra en el del canal. Nombra la casilla, como `e2` o `e3h`, o usa los botones.
refuse-stale = Ese botón ya no vale: la partida ha avanzado. Usa el último tablero, o pídelo con /board.
refuse-illegal = No puedes jugar { $text }. { $why } { $way_out }
way-out-step = Tu peón puede ir a: { $squares }
way-out-wall = Prueba en otro sitio: los botones de Muro te lo muestran antes de colocarlo.
way-out-wall-range = Los muros van de `a1` a { $last }.
unreadable = No entiendo eso como jugada. Escribe una casilla como `e2`, un muro como `e3h` o `e3v`, o `arriba`, `abajo`, `izquierda` o `derecha`.
unreadable-orientation = ¿En qué sentido va el muro? Escribe `{ $square }h` si es horizontal o `{ $square }v` si es vertical.
illegal-not-reachable = El peón no llega a esa casilla en una jugada.
illegal-wall-in-the-way = El muro { $wall } corta el paso.
illegal-occupied = Esa casilla está ocupada.
illegal-off-board = Eso quedaría fuera del tablero.
illegal-overlaps = Se solaparía con el muro { $wall }.
illegal-same-wall = Ahí ya hay un muro.
illegal-crosses = Se cruzaría con el muro { $wall }.
illegal-seals-in = Encerraría a { $player }, y todos deben conservar un camino hasta su meta.
illegal-seals-you-in = Te encerraría, y todos deben conservar un camino hasta su meta.
illegal-no-walls = No quedan muros que colocar.
illegal-pass = Quien puede mover no puede pasar.
illegal-withdrawal = Ese peón no puede salir del tablero.
illegal-game-over = La partida ya ha terminado.

refuse-offer-open = Ya hay una oferta pendiente de respuesta. Está en el tablero.
refuse-offer-too-soon = Ya lo has pedido. Podrás volver a pedirlo tras tu próxima jugada.
refuse-offer-too-many = Te han rechazado demasiadas ofertas en esta partida. Sigue jugando, o usa /resign.
refuse-nothing-to-take-back = No tienes ninguna jugada que deshacer. Podrás pedirlo tras la próxima.
refuse-computer-plays-on = La máquina sigue jugando. Puedes usar /takeback, /hint o /resign.
refuse-offer-void = Esa oferta ya no está abierta. Sigue jugando, o haz otra con /draw o /takeback.
refuse-own-offer = Esta oferta es tuya. Espera una respuesta, o pulsa Retirar.
refuse-not-your-offer = Solo quien hizo esta oferta puede retirarla. Tú puedes rechazarla.
refuse-pawns-have-met = Hay otro peón demasiado cerca. Haz tú esta jugada, y vuelve a intentarlo más tarde.
refuse-no-walls = No te quedan muros. Toca una flecha para avanzar, o busca Ir a la meta en Más.

refuse-servers-only = Eso solo funciona en un servidor. Aquí puedes jugar con /computer o /puzzle.
refuse-yourself = No puedes retarte a ti. Nombra a otro miembro, omite el rival para que se una cualquiera, o usa /computer.
refuse-rated-in-private-thread = Una partida en un hilo privado no puede puntuar, porque quien creó el hilo puede expulsar a un jugador. No indiques `rated`, o usa un canal.
refuse-not-a-member = { $name } no está en este servidor. Envíale una invitación, o no indiques rival para que se una cualquiera.
refuse-bot = Los bots no participan. Nombra a un miembro, o usa /computer para jugar contra mí.
refuse-takes-no-challenges = { $name } no acepta retos. Omite el rival para que se una cualquiera.
refuse-challenge-gone = Ese reto ya no está abierto. Lanza el tuyo con /challenge.
refuse-already-starting = Esa partida está empezando. Espera un momento.
refuse-own-challenge = Este reto es tuyo. Espera a que alguien responda, o pulsa Cancelar.
refuse-already-seated = Ya tienes plaza. La partida empieza cuando se ocupen todas.
refuse-not-invited = Este reto es para otra persona. Lanza el tuyo con /challenge.
refuse-not-seated = No tienes plaza en esta partida. Pulsa Unirse para ocupar una.
refuse-not-challenger = Solo puede hacerlo quien lanzó este reto. Puedes lanzar el tuyo con /challenge.
refuse-not-accepted = No has aceptado esta revancha. Pulsa Aceptar para jugar, o Rechazar para anularla.
refuse-still-open = Tu reto con estas condiciones sigue abierto en este canal. Espera una respuesta, o cancélalo.
refuse-rematch-started = Esa partida ya tuvo su revancha. /games la muestra si sigue en juego.
refuse-rematch-impossible = Alguien de esa partida ha borrado sus datos. Empieza una nueva con /challenge.
refuse-wrong-channel = En este canal no pueden empezar partidas. Prueba en { $channels }.
refuse-no-bot = Este servidor tiene mis comandos, pero yo no estoy en él, así que no puedo llevar una partida aquí. Alguien con el permiso Gestionar servidor puede añadirme: <{ $link }>
refuse-lacking = Para llevar una partida aquí necesito { $permissions }. Pide a un moderador que lo permita, o prueba en otro canal.
refuse-busy = Este canal ya tiene una partida, y { $why } Espera a que termine, o usa otro canal.
refuse-busy-direct = Ya tienes una partida aquí. Mírala con /board, o termínala con /resign.
refuse-busy-conversation = Este chat ya tiene una partida, y solo cabe una a la vez. /board la vuelve a mostrar.
refuse-bot-has-joined = Desde entonces me he unido a este servidor. Empieza una partida nueva con /challenge o /computer.
refuse-rated-in-conversation = Las partidas solo puntúan en los servidores que tienen el bot. Omite `rated`: este chat lleva su propio marcador.
refuse-forced-private = Aquí no se puede jugar, porque Discord solo te muestra mis respuestas a ti. Este servidor tendría que permitir **Usar aplicaciones externas**, o añadir el bot. En un mensaje directo o un grupo siempre funciona.
refuse-thread-required = En este servidor se juega en hilos, pero { $why } Pide a un moderador que lo revise.
no-thread-here = desde aquí no puedo abrir un hilo.
no-thread-lacking = para abrir un hilo necesito { $permissions }.
no-thread-failed = Discord no me ha dejado abrir un hilo ahora mismo.

refuse-several-sources = Indica solo una opción entre `game`, `file` y `paste`.
refuse-record-too-big = Ese archivo pasa de { $kilobytes } KB, demasiado para un registro. Adjunta un archivo de texto con una sola partida.
refuse-record-too-long = Ese registro pasa de { $moves } jugadas, más de las que puedo mostrar. Acórtalo y vuelve a intentarlo.
refuse-record-encoding = Ese archivo no es texto UTF-8. Guárdalo como UTF-8 y vuelve a adjuntarlo, o pega las jugadas con la opción `paste`.
refuse-record-empty = No he encontrado jugadas. Un registro tiene este aspecto: `1. e2 e8 2. e3 e7`.
refuse-record-variant = La variante del registro, { $name }, no es `classic`, `four`, `pinko-pallino`, `small` ni `mini`. Corrige su etiqueta Variant.
refuse-record-move = El registro falla en la jugada { $number }, { $text }, en la ronda { $round }. { $why } Corrígelo y vuelve a intentarlo.
way-out-variant = Si no lleva una etiqueta como `[Variant "small"]`, lo leo como `classic`.
refuse-download-failed = No he podido descargar ese archivo. Vuelve a intentarlo, o pega el registro con la opción `paste`.
refuse-import-gone = Ya no tengo ese registro. Adjúntalo o pégalo de nuevo.
refuse-private-game = La partida { $number } se jugó en un canal privado. Solo pueden verla sus jugadores y quienes la pidan desde ese canal.
refuse-no-moves-yet = Esa partida no tiene jugadas que mostrar. /history muestra otras.
refuse-hint-rated = En una partida puntuada no hay pistas. Usa /review cuando termine, o juega una amistosa.
refuse-review-rated = Es una partida puntuada que sigue en curso. Analízala cuando termine.
refuse-puzzle-stale = Ese botón ya no vale: has avanzado en tu problema, o has abierto otro. /puzzle trae uno nuevo.

refuse-managers-only = Solo quien tiene el permiso Gestionar servidor puede cambiar los ajustes. Los tuyos están en /preferences.
refuse-moderators-only = Para terminar una partida hace falta el permiso Gestionar mensajes en su canal, o Gestionar servidor desde cualquier otro. Los jugadores pueden usar /resign.
refuse-too-many-challenges = Tienes { $limit } retos abiertos, que es el límite. Cancela uno, o espera a que caduque.
refuse-too-many-games = { $name } tiene { $limit } partidas en curso, que es el límite. Debe terminar una antes de empezar otra.
refuse-too-often = Por ahora has llegado al límite de pistas, repeticiones y análisis. Vuelve a intentarlo { $when }.
refuse-too-many-shares = Acabas de compartir bastante. Vuelve a intentarlo { $when }.
refuse-leaderboard-moderators = Para cambiar quién está en la clasificación hace falta el permiso Gestionar mensajes o Gestionar servidor.
refuse-relisting-yourself = Tiene que devolverte otro moderador.
refuse-time-zone =
    No conozco la zona horaria { $text }. { $count ->
        [0] Prueba con el nombre en inglés de una gran ciudad con tu hora, como `Madrid` o `Mexico City`, o con un desfase como `UTC-3`.
       *[other] ¿Querías decir { $near }?
    }
refuse-too-many-threads = Acabas de abrir muchos hilos de partida. Inténtalo { $when }, o usa un canal sin partida.
refuse-review-under-way = Tu último análisis sigue en curso. Pide este cuando termine.
refuse-reviews-queued = Ya hay muchos análisis en espera. Vuelve a intentarlo en un minuto.

refuse-unknown = No conozco ese comando o botón. Puede ser de una versión anterior; /help muestra lo que sé hacer.
refuse-bad-option = No puedo usar ese valor para `{ $name }`. Elige uno de los que ofrece el comando.
refuse-not-delivered = Discord no me ha dejado publicarlo aquí. Vuelve a intentarlo, o prueba en otro canal.
refuse-disk-full = Mi disco está lleno, así que no he podido guardarlo y no ha cambiado nada. Inténtalo más tarde y avisa a quien administra el bot.
refuse-store-failed = No he podido acceder a mis partidas guardadas, así que no ha cambiado nada. Inténtalo en un momento y, si persiste, avisa a quien administra el bot.
refuse-damaged = El registro guardado de esa partida está dañado y no puedo continuarla. Las demás están bien: empieza una nueva con /challenge o /computer.
refuse-internal = Algo ha fallado por mi parte. Comprueba con /board cómo están las cosas y vuelve a intentarlo.
