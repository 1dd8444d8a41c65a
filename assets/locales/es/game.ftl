## Jugadores

player-numbered = Jugador { $number }
player-computer = Bot nivel { $level }
player-computer-lettered = Bot { $letter }, nivel { $level }
level-and-tenths = { $level },{ $tenths }
matching-start = La máquina se adapta a ti: sube de nivel si ganas sin pistas ni deshacer jugadas, y baja si pierdes.
matching-up = La máquina sube al nivel { $level }.
matching-same = La máquina sigue en el nivel { $level }.
matching-down = La máquina baja al nivel { $level }.
matching-helped = Ganar con pistas, análisis o jugadas deshechas no sube el nivel de la máquina.
result-helped = Ganar con pistas, análisis o jugadas deshechas no cuenta en /profile como nivel superado.
button-level = Nivel { $level }
player-anonymous = Anónimo
player-crowd = El servidor
versus = contra
game-numbered = Partida { $number }

## Retos

challenge-direct = ⚔️ ¡{ $name } reta a { $invited } a una partida de Quoridor!
challenge-open = ⚔️ { $name } quiere jugar al Quoridor. ¡Cualquiera puede unirse!
challenge-lobby = ⚔️ { $name } reúne a cuatro jugadores para una partida de Quoridor. ¡Únete!
challenge-rematch = ⚔️ ¡{ $name } ofrece la revancha a { $invited }!
challenge-footer = Caduca { $when }. ¿Nunca has jugado? /rules te lo explica en un minuto.
challenge-footer-plain = Caduca { $when }.
challenge-declined = { $name } rechazó el reto de { $challenger }.
challenge-cancelled = { $name } canceló su reto.
challenge-member-left = { $name } ha dejado este servidor, así que el reto queda cerrado.
challenge-member-barred = El desafío se ha cerrado, porque { $name } no puede jugar partidas puntuadas en este servidor.
challenge-expired = El reto de { $name } ha caducado. Lanza otro con /challenge.
challenge-closed = Este reto está cerrado.
challenge-you-joined = Tienes plaza en la partida que propuso { $name }. Para empezar { $missing ->
        [one] falta 1 jugador
       *[other] faltan { $missing } jugadores
    }.
challenge-you-left = Has dejado tu plaza.
challenge-you-cancelled = Tu reto queda cancelado.
challenge-played-in = Se jugará en { $channel }.
challenge-rating = Puntuación de { $name }: { $rating }
challenge-lookouts = 🔔 { $who }: este es el aviso solicitado. Se desactiva en /preferences.
challenge-turned-private = Este reto se ha cerrado, porque su canal ya no está abierto a todos los que se unieron.
seat-accepted = { $name } ✅
seat-kept = { $name } (con invitación)
seat-open = *plaza libre*
order-random = se sortea quién empieza
order-first = empieza { $name }
order-last = { $name } mueve en último lugar
game-here = { $players }: la partida ha empezado.
game-in-thread = { $players }: la partida se juega en { $thread }.
game-was-in-thread = { $players }, en { $thread }: { $result }
game-made-way = { $who }, tu partida contra la máquina sigue en { $thread }, para dejar sitio a una partida entre miembros.
button-accept = Aceptar
button-decline = Rechazar
button-cancel = Cancelar
button-join = Unirse
button-leave = Salir
button-fill = Completar con máquinas
button-cancel-challenge = Cancelar mi reto
rivals-title = { "**" }Esperan partida.** Toca un nombre para jugar.
rivals-nobody = Ahora mismo no espera nadie más.
rivals-yours-everywhere = ⏳ Tu reto en { $channel } está abierto a todo el servidor.
rivals-yours-there = ⏳ Tu reto está abierto solo en { $channel }.
rivals-seats = jugadores que faltan: { $missing }
lookout-off = Puedo mencionarte cuando alguien busque partida en este servidor, como mucho una vez cada seis horas.
lookout-on = 🔔 Te mencionaré cuando alguien busque partida en este servidor, como mucho una vez cada seis horas.
button-tell-me = Avísame
button-stop-telling = No me avises
button-post-challenge = Publicar mi reto
button-rivals = Avisos de rivales…
handicap-offered = { $name } empieza con { $walls ->
        [one] 1 muro
       *[other] { $walls } muros
    } menos.
handicap-whoever-joins = Quien se una
handicap-auto = Cada victoria cambia la siguiente partida un muro en contra de quien gana.
handicap-begins-level = Los dos empiezan con todos sus muros.
handicap-by-pair = Quien vaya ganando en sus partidas `auto` empieza con menos muros, y una pareja nueva parte igualada.

## El tablero

alert-start = { $who }, ¡empieza la partida!
alert-turn = { $who }, te toca.
alert-reminder = ⏰ { $who }, se te acaba el tiempo.
alert-offer = { $who }, hay una oferta pendiente de respuesta.
alert-pause = { $who }, la partida está en pausa.
alert-end = { $who }, la partida ha terminado.
event-moved = { $player } movió su peón a { $square }.
event-walled = { $player } colocó el muro { $wall }.
event-passed = { $player } no tiene jugada y pasa.
event-resigned = { $player } abandonó.
event-out-of-time = { $player } se quedó sin tiempo.
event-left = { $player } dejó la partida.
event-took-back = { $player } deshizo una jugada.
event-took-back-others = { $player } deshizo una jugada, y con ella la respuesta de { $others }.
turn-member = Mueve { $player }. Su tiempo se agota { $deadline }.
paused-until-answered = ⏸️ Mueve { $player }. Puede que no me llegara una pulsación suya, así que recupera el tiempo de este turno. El reloj vuelve a correr cuando cualquier jugador pulse un botón.
paused-until-mover-acts = ⏸️ Mueve { $player }. La partida se interrumpió un rato, así que el reloj está parado hasta que mueva o pulse un botón.
paused-or-aborted = Si sigue en pausa, se anula { $when } y no puntúa.
paused-for-another = La partida sigue cuando vuelva { $player }, porque es su turno.
here-noted = ✅ Anotado: estás aquí.
turn-computer = { $player } está pensando…
vote-turn = 🗳️ Le toca a { $player }. Cualquiera puede votar, con los botones o con /move.
vote-starts = La votación termina { $time } después del primer voto.
vote-standing = Votos: { $votes }. La votación termina { $when }.
vote-counted = 🗳️ Has votado { $played }. Si votas otra vez, cambias tu voto. La votación termina { $when }.
vote-keenest = 🗳️ Votaron en más jugadas: { $voters }
vote-terms = { $time } por votación
vote-minute = 1 minuto
vote-hour = 1 hora
vote-day = 1 día
button-vote = Votar
button-next-game = Otra partida
turn-first = Llega antes que nadie hasta { $goal }. Toca una flecha para avanzar, o Muro para bloquear.
turn-first-my-side = Para jugar desde abajo, toca Más y luego Mi lado.
game-footer = Partida { $number } · { $terms }
no-reminder = Puedo avisar al empezar un turno, pero aquí no puedo enviar un recordatorio más tarde.
commands-need-app = Aquí solo tienen comandos quienes han añadido la aplicación a su cuenta.
game-unrated-leaver = Esta partida no puntúa, porque { $player } se fue sin haber movido.
game-unrated-short = Esta partida no puntúa, porque fue muy corta y no es la primera así de hoy.
goal-top = la fila de arriba
goal-bottom = la fila de abajo
goal-left = el lado izquierdo
goal-right = el lado derecho
board-flipped = El tablero desde el lado de { $player }.
board-follows = Tu lado. Si no lo usas, sigue la partida hasta las { $when }.
board-follows-no-more = Tu lado. Se ha detenido, y puede estar desactualizado.
board-wake = { $button } lo pone al día.
button-wall-horizontal = Muro ━
button-wall-vertical = Muro ┃
button-wall-horizontal-words = Muro horizontal
button-wall-vertical-words = Muro vertical
button-no-step = Sin paso { $way }
button-hint = Pista
button-rules = Reglas
button-more = Más
button-my-side = Mi lado
button-close-my-side = Cerrar Mi lado
button-close = Cerrar
button-flip = Girar el tablero
button-refresh = Actualizar
button-here = Presente
button-walk = Ir a la meta
button-stop-walking = Detenerme
button-takeback = Deshacer
button-draw = Ofrecer tablas
button-withdraw = Retirar
more-my-side = **Mi lado** te da un tablero propio, con tu peón abajo.
more-walk = **Ir a la meta** da los pasos por ti, por tu camino más corto.
more-spectator = Estás mirando esta partida. Empieza la tuya con /challenge o /computer.
more-follow = Con **Seguir**, te menciono en el resultado.
more-following = 🔔 Te mencionaré en el resultado.
more-voter = Aquí todos juegan juntos un mismo lado. Toca una flecha o un botón de muro para votar. Se juega la más votada y, si hay empate, la que se propuso antes.
button-follow = Seguir
button-unfollow = Dejar de seguir
more-game-over = Esta partida ha terminado.
button-preferences = Preferencias
button-my-data = Borrar mis datos…
walk-started = 🚶 Vas hacia la meta, un paso por turno. Nadie más lo sabe.
walk-until = Te detienes si alguien coloca un muro, si los peones van a encontrarse o si te hacen una oferta. Si el tablero espera tu jugada, ya te has detenido.
walk-ended = ✋ Te has detenido, porque la partida vuelve a necesitarte. La próxima jugada la haces tú.
walk-stopped = Te has detenido. La próxima jugada la haces tú.
button-rematch = Revancha
rematch-below = 👇 La revancha está abajo.
button-review = Revisión
button-replay = Repetición
warn-lacking = ⚠️ Aquí me falta { $permissions }, así que no puedo mantener el tablero al día ni avisarte. La partida está guardada, y cada turno cuenta desde que se muestra. Pide a un moderador que lo permita; mientras tanto, /board muestra la posición actual.
warn-cannot-post = ⚠️ Discord no me deja publicar aquí: puede que el hilo esté bloqueado o que me falte alguno de estos permisos: { $permissions }. La partida está guardada, y cada turno cuenta desde que se muestra. Avisa a un moderador; mientras tanto, /board muestra la posición actual.

## Palabras en la imagen. Caben unas 10 letras.

plate-to-move = Mueve
plate-winner = Victoria
plate-draw = Tablas
plate-out = Fuera
plate-steps =
    { $steps ->
        [one] 1 paso
       *[other] { $steps } pasos
    }

## El texto alternativo de la imagen

alt-marks = Lugares para un muro, por número. { $marks }.
alt-ghost = Se muestra una vista previa del muro { $wall }.
alt-board = Un tablero de Quoridor de { $size } por { $size }.
alt-pawn = { $name }, el { $shape }, { $person ->
        [second] estás en { $square }, vas hacia { $goal } y tienes
       *[third] está en { $square }, va hacia { $goal } y tiene
    } { $walls ->
        [one] 1 muro
       *[other] { $walls } muros
    }.
alt-steps =
    { $steps ->
        [one] Le falta 1 paso.
       *[other] Le faltan { $steps } pasos.
    }
alt-walls =
    { $count ->
        [0] No hay muros colocados.
       *[other] Muros: { $walls }.
    }
alt-last-move =
    { $count ->
        [one] La última jugada fue { $played }.
       *[other] Las últimas jugadas fueron { $played }.
    }
alt-to-move =
    { $person ->
        [second] Te toca mover.
       *[third] Mueve { $name }.
    }
alt-winner =
    { $person ->
        [second] Has ganado.
       *[third] Ha ganado { $name }.
    }
shape-first = círculo azul
shape-second = rombo naranja
shape-third = cuadrado verde
shape-fourth = triángulo rojo

## Las jugadas, en palabras

describe-step = un paso { $way }
describe-jump = salto { $way }
describe-horizontal = muro encima de { $first } y { $second }
describe-vertical = muro a la derecha de { $first } y { $second }
describe-pass = pasar
way-up = hacia arriba
way-down = hacia abajo
way-left = a la izquierda
way-right = a la derecha
way-up-left = arriba a la izquierda
way-up-right = arriba a la derecha
way-down-left = abajo a la izquierda
way-down-right = abajo a la derecha

## El selector de muros

picker-place = Toca un número para **colocar** un muro. { $number }/{ $count }
picker-preview = Toca un número para probar un muro. { $number }/{ $count }
picker-empty = No cabe ningún muro en este sentido. Toca Girar.
picker-paths = { $paths } pasos hasta la meta
picker-waiting = Podrás colocarlo en tu turno.
picker-illegal = 🚫 { $why }
picker-placed = Colocaste { $wall }.
button-place = Colocar
button-more-walls = Más ▸
button-more-walls-words = Más muros
button-answer = Responder
button-rotate = Girar
dismissed = No ha cambiado nada.

## Ofertas y finales

offer-draw = 🤝 { $player } ofrece tablas. { $others }, ¿de acuerdo?
offer-takeback = ↩️ { $player } pide deshacer { $moves }. { $others }, ¿de acuerdo?
move-of = { $played } de { $player }
offer-made = Mira el tablero.
offer-draw-declined = { $player } rechazó las tablas.
offer-takeback-declined = { $player } rechazó deshacer la jugada.
resign-ask = ¿Abandonas la partida? Cuenta como derrota.
resign-ask-abort = ¿Abandonas la partida? Quedará anulada, sin ganador ni cambios de puntuación.
resign-ask-four = ¿Abandonas la partida? Tu peón sale del tablero y los demás siguen jugando.
resign-ask-again = ⚠️ No has abandonado, porque la partida ha avanzado desde que pregunté.
resign-done = Has abandonado.
button-resign = Abandonar
button-keep-playing = Seguir jugando
end-game-ask = ¿Terminar la partida { $number } ({ $players }) en { $channel }? Nadie gana y no cambia ninguna puntuación.
end-game-done = La partida se ha terminado.
end-game-which = { $count ->
        [0] No hay ninguna partida en curso que puedas terminar desde aquí.
       *[other] ¿Qué partida hay que terminar?
    } Para anular una acabada, indica su número en `game`.
end-game-pick = Elige una partida…
end-game-running = Partida { $number }, en curso: { $players }
end-game-finished = Partida { $number }, acabada: { $players }
void-ask = La partida { $number } ({ $players }) ya ha acabado. ¿Anularla? Se retiran su resultado y sus cambios de puntuación, y no se puede deshacer.
void-in-tournament = El marcador de su duelo o de su torneo se mantiene.
void-done = Se ha anulado la partida { $number }.
button-void = Anular la partida
notice-ended = 🛡️ { $by } ha terminado la partida { $number }.
notice-voided = 🛡️ { $who }, { $by } ha anulado la partida { $number }. Ya no cuenta, y se retira cualquier cambio de puntuación.
notice-not-posted = ⚠️ No he podido publicar en { $channel }, así que avisa tú a los jugadores.
button-end-game = Terminar la partida
won-goal = 🏆 { $winner } llega a la meta y gana.
won-resignation = 🏆 { $winner } gana por abandono.
won-time = 🏆 { $winner } gana por tiempo.
drawn-agreement = 🤝 La partida acaba en tablas de mutuo acuerdo.
drawn-repetition = 🤝 La partida acaba en tablas: la misma posición se ha dado tres veces.
drawn-move-limit = 🤝 La partida acaba en tablas: ha llegado a 1000 jugadas.
aborted-too-early = La partida queda anulada y no puntúa, porque terminó antes de que todos movieran.
aborted-moderator = Un moderador terminó esta partida. No puntúa.
aborted-voided = Un moderador ha anulado esta partida. No cuenta.
aborted-channel-gone = La partida se anula y no puntúa, porque se interrumpió y no se reanudó.
aborted-deserted = La partida queda anulada, porque solo quedaban máquinas.
aborted-no-votes = La partida ha terminado, porque nadie votó en una semana.
result-ratings = Puntuaciones: { $ratings }
result-score = Marcador aquí: { $score }
score-draws = 
    { $draws ->
        [one] 1 empate
       *[other] { $draws } empates
    }
match-game = Encuentro, partida { $number } de 2: { $score }
match-goes-on = Encuentro: { $score }. La segunda partida empieza sola, con los lados cambiados.
match-called-off = El encuentro termina aquí, sin segunda partida.
match-won = 🏅 ¡{ $winner } gana el encuentro!
match-drawn = 🤝 El encuentro acaba en empate.
button-second-game = Segunda partida
handicap-given = ⚖️ Hándicap: { $walls ->
        [one] 1 muro
       *[other] { $walls } muros
    } menos para { $name }.
handicap-level = ⚖️ Hándicap: ninguno en esta partida.
handicap-shifts = Para la siguiente, cambia un muro en contra de { $name }.
