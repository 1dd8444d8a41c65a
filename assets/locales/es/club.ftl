## Listas

button-previous = ◀ Anterior
button-next = Siguiente ▶
rivals =
    { $more ->
        [0] { $first }
       *[other] { $first } y { $more } más
    }
and-more = y { $more } más
games-title =
    { $count ->
        [0] Aquí no tienes partidas en curso. Empieza una con /challenge o /computer.
        [one] ### Tu partida en curso
       *[other] ### Tus { $count } partidas en curso
    }
games-your-move = 🔔 { $link } contra { $rivals }: **te toca**, vence { $deadline }
games-their-move = ⏳ { $link } contra { $rivals }: en espera
games-paused = ⏸️ { $link } contra { $rivals }: **en pausa**; se anula { $when } si no sigue
games-elsewhere = Tienes { $count } más en otros sitios. Envíame /games por mensaje directo para verlas todas.
games-in-conversation = { $link } (en un chat)
games-next = Partidas en las que te toca: { $count }. La siguiente:
games-challenges = ### Tus retos abiertos
games-challenge = { $terms } · { $channel } · caduca { $when }
games-cancel-challenge = Cancelar un reto…
history-title = ### Partidas de { $name }
history-empty = Aquí no hay partidas terminadas que mostrar. Empieza una con /challenge o /computer.
history-empty-of = { $name } no tiene partidas terminadas aquí.
history-won = ✅ Victoria contra { $rivals }
history-lost = ❌ Derrota contra { $rivals }
history-placed = 🏁 { $place } de 4, ganó { $winner }
history-placed-in-draw = 🏁 { $place } de 4, hicieron tablas { $drawers }
history-place = Puesto { $place }
history-place-shared = Empate en el puesto { $place }
history-drew = 🤝 Tablas con { $rivals }
history-aborted = ➖ Anulada, con { $rivals }
history-voided = 🚫 { $rivals }: anulada por un moderador
history-forfeit-theirs = ➖ No jugada: incomparecencia de { $rivals }
history-forfeit-own = ➖ No jugada: incomparecencia ante { $rivals }
history-private = Partida { $number } · jugada en un canal privado
history-pick = Ver una partida…
button-whole-server = Todo el servidor
button-mine = Las mías
server-games-title = ### En juego en este servidor
server-games-empty = Ahora mismo no se juega nada. Empieza una partida con /challenge.
server-game = { $channel } { $players } · jugada { $round }
server-history-title = ### Últimas partidas de este servidor
server-history-won = { $winner } ganó a { $losers }
server-history-forfeit = no jugada: incomparecencia de { $losers } ante { $winner }
server-history-drawn = { $players }: tablas

## Puntuaciones

leaderboard-title = ### Clasificación · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · { $games ->
        [one] 1 partida puntuada
       *[other] { $games } partidas puntuadas
    }
leaderboard-empty = Nadie tiene puntuación en esta variante todavía. Estrénala con /challenge.
leaderboard-provisional = Aún sin puesto:
leaderboard-remove = Quitar a un miembro de esta tabla…
leaderboard-put-back = Devolver a un miembro…
button-share = Compartir
shared-by = Compartido por { $name }
provisional = El signo `?` indica una puntuación provisional. Se afianza tras una docena de partidas puntuadas, más o menos, y vuelve a ser provisional tras meses sin jugar.
profile-empty = Aquí aún no hay partidas terminadas contra otros miembros.
profile-unrated = aún sin puntuación
profile-record = victorias: { $wins }, derrotas: { $losses }, tablas: { $draws }
profile-your-score = ⚔️ Tú contra { $name }: { $record }
profile-streak-wins =
    { $count ->
        [one] racha: 1 victoria
       *[other] racha: { $count } victorias 🔥
    }
profile-streak-losses =
    { $count ->
        [one] racha: 1 derrota
       *[other] racha: { $count } derrotas
    }
profile-matching = 🎯 Nivel de la máquina que se adapta: { $levels }
profile-level = 🤖 Nivel más alto vencido: { $levels }
profile-puzzle-rating = puntuación en problemas: **{ $rating }**
profile-tournaments = 🏆 Torneos ganados: **{ $count }**
profile-latest-tournament = el último: { $name }, { $date }
profile-seasons = 👑 Temporadas ganadas: **{ $count }**
profile-barred = 🚫 Sin acceso a las partidas puntuadas ni a los torneos de este servidor.
button-bar-ask = Excluir del juego puntuado…
button-let-back-ask = Readmitir…
button-bar = Excluir
button-let-back = Readmitir
bar-ask = ¿Excluir a { $who } de las partidas puntuadas y los torneos de este servidor? Podrá jugar sin puntuar, y las partidas empezadas siguen. Diré en { $channel } que lo has hecho tú.
let-back-ask = ¿Readmitir a { $who } en las partidas puntuadas y los torneos de este servidor? Diré en { $channel } que lo has hecho tú.
notice-barred = 🛡️ { $by } ha excluido a { $who } de las partidas puntuadas y los torneos de este servidor.
notice-let-back = 🛡️ { $by } ha readmitido a { $who } en las partidas puntuadas y los torneos de este servidor.
profile-puzzles = 🧩 Problemas resueltos: **{ $solved }** · racha diaria: **{ $streak }**
chart-rating = { $variant }: puntuación por partida
alt-rating = Una gráfica de la puntuación, de { $first } a { $last } en { $games ->
        [one] 1 partida
       *[other] { $games } partidas
    }.

## Registros y repeticiones

export-title = El registro de la partida { $number }. /replay sabe leerlo.
export-title-empty = El registro de la partida { $number }, que no tiene jugadas. Para una anterior, indica su número de /history.
record-imported = Partida importada
record-won = 🏆 Ganó { $winner }.
record-drawn = 🤝 Acabó en tablas.
record-aborted = ➖ Fue anulada.
record-position = Posición, { $variant }
paste-title = Pega una partida
paste-label = Su registro, o solo sus jugadas
replay-start = El inicio.
alt-replay = Una animación de una partida de Quoridor de { $moves } jugadas.
button-paste = Pegar un registro
button-browse = Ver paso a paso

## Ajustes y preferencias

settings-title = ### Ajustes del servidor
    Cada cambio se guarda al instante.
settings-anywhere = Las partidas pueden empezar en cualquier canal.
settings-only-in = Las partidas solo pueden empezar en { $channels } y en sus hilos.
settings-choose = Elige…
settings-language-auto = Mensajes públicos: en el idioma de quien reta
settings-language = Mensajes públicos: { $name }
settings-theme = Tema del tablero: { $name }
settings-clock = Reloj por defecto: { $name }
settings-threads-when-busy = Hilos: solo si el canal ya tiene partida
settings-threads-always = Hilos: para todas las partidas
settings-channels = Canales donde empezar partidas: cualquiera
settings-puzzle-channel = Canal del problema del día: ninguno
settings-puzzle-off = El problema del día no se publica.
settings-puzzle-on = El problema del día se publica en { $channel }, a las { $time }.
settings-puzzle-failing = ⚠️ No he podido publicar el problema del día en { $channel }. Allí necesito { $permissions }, y seguiré intentándolo.
settings-time-zone = El problema y los torneos siguen la hora de { $zone }, donde son las { $time }.
settings-tournament-left-out = ⚠️ Queda fuera { $channels }, donde un torneo abierto se suspenderá cuando toque su siguiente partida.
button-usage = Actividad ▶
usage-title = ### Actividad en este servidor
usage-period = Últimos { $days } días · partidas: **{ $games }** · jugadores: **{ $players }**
usage-partial = Había demasiadas partidas para contarlas todas, así que estas son las últimas.
usage-barred = 🚫 Sin acceso al juego puntuado: { $names }
usage-footer = Cuenta las partidas empezadas, también contra el ordenador. El /profile de cada miembro tiene el botón para excluirlo o readmitirlo.
chart-usage = Partidas por día
chart-days-ago = hace { $days } días
chart-now = ahora
alt-usage = Un gráfico de barras de las partidas de los últimos { $days } días. El máximo fue { $most }.
button-settings-channels = Canales, problema y zona horaria ▶
button-settings-games = ◀ Atrás
button-time-zone = Elegir la zona horaria
time-zone-title = La zona horaria del servidor
time-zone-label = Una gran ciudad, una zona o un desfase
time-zone-examples = Madrid, Nueva York, America/Bogota, UTC+2
preferences-title = ### Tus preferencias, en todos los servidores y chats
preferences-pings-on = 🔔 Te aviso cuando te retan, cuando una partida empieza o termina y cuando te está esperando.
preferences-pings-off = 🔕 Nunca te aviso, ni siquiera cuando se te acaba el tiempo. /games muestra lo que te espera.
preferences-challenges-on = ⚔️ Los miembros pueden retarte.
preferences-challenges-off = 🛡️ Los miembros no pueden retarte. Tú sí puedes retarlos y unirte a partidas abiertas.
preferences-walls-always = 🧱 Siempre ves una vista previa del muro antes de colocarlo.
preferences-walls-unless-fast = 🧱 Ves una vista previa del muro antes de colocarlo, salvo con reloj rápido.
preferences-walls-never = 🧱 Colocas los muros sin vista previa.
preferences-words-off = 🖼️ Tus tableros son imágenes, y sus botones llevan símbolos. Si usas un lector de pantalla, activa el texto.
preferences-words-on = 🗣️ Tus tableros dicen con texto dónde está todo, y sus botones dicen lo que hacen.
preferences-private = El texto y tu tema son para los tableros que solo ves tú. En una partida, Mi lado se abre con tu primera pulsación.
preferences-theme-auto = el del servidor
button-words-on = Activar el texto
button-words-off = Desactivar el texto
button-confirm-always = Vista previa siempre
button-confirm-unless-fast = Salvo con reloj rápido
button-confirm-never = Nunca
button-pings-off = Desactivar avisos
button-pings-on = Activar avisos
button-challenges-off = Rechazar retos
button-challenges-on = Permitir retos
forget-ask = ### ¿Borrar tus datos?
    Se borran tus puntuaciones, resultados, inscripciones en torneos, racha de problemas, preferencias, retos y registros importados, en todos los servidores y chats. Tus partidas pasadas quedan en el historial de tus rivales, donde aparecerás como Anónimo.
    { $running ->
        [0] No se puede deshacer.
        [one] **Abandonas tu partida en curso.** No se puede deshacer.
       *[other] **Abandonas tus { $running } partidas en curso.** No se puede deshacer.
    }
forget-ask-again = ⚠️ No se ha borrado nada, porque tus partidas en curso han cambiado desde que pregunté.
forget-keeps-bar = Se conserva una cosa: tu exclusión del juego puntuado de este servidor, con tu id de Discord.
forget-done = Tus datos se han borrado. Desaparecerán de las copias de seguridad diarias del bot a medida que se renueven, aunque su propietario puede conservar copias más antiguas. No puedo quitar tu nombre de mensajes anteriores, como resultados, retos antiguos y repeticiones, ni de los archivos que otros hayan guardado. En un servidor, un moderador puede borrar esos mensajes.
forget-threads-left = Discord no me dejó renombrar { $count ->
        [one] 1 hilo que puede
       *[other] { $count } hilos que pueden
    } llevar tu nombre. Un moderador puede hacerlo: { $threads }
button-forget = Borrar mis datos
