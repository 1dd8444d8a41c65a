## Comandos. Discord admite 100 caracteres en cada uno.

command-challenge = Reta a un miembro, o a quien quiera, a una partida de Quoridor
command-computer = Juega contra la máquina
command-move = Mueve tu peón (e2, arriba) o coloca un muro (e3h)
command-board = Vuelve a publicar el tablero al final del canal
command-hint = Mira la mejor jugada, en una partida amistosa
command-takeback = Pide deshacer tu última jugada
command-draw = Ofrece tablas
command-resign = Abandona la partida de este canal
command-games = Muestra tus partidas en curso, o las del servidor
command-history = Recorre las partidas terminadas
command-replay = Mira una partida como animación
command-review = Descubre los momentos decisivos de una partida
command-analyse = Prueba jugadas en cualquier posición y mira qué opina la máquina
command-export = Obtén el registro de una partida
command-profile = Mira la puntuación y los resultados de un miembro
command-leaderboard = Mira quién juega mejor en este servidor
command-puzzle = Resuelve el problema del día, u otro
command-learn = Aprende a jugar con lecciones breves
command-tournament = Organiza un torneo, o mira cómo va
command-tournament-create = Abre un torneo en este canal; para organizadores
command-tournament-edit = Cambia un torneo antes de que empiece o salta una semana, para organizadores
command-tournament-remove = Saca a un jugador del torneo, para organizadores
command-tournament-start = Empieza ya el torneo o su próxima ronda; para organizadores
command-tournament-cancel = Cancela el torneo; para organizadores
command-tournament-standings = Mira las posiciones y las partidas del torneo
command-rules = Aprende Quoridor en un minuto
command-help = Mira lo que puede hacer este bot
command-preferences = Activa o desactiva tus avisos y los retos
command-forget-me = Borra todo lo que el bot guarda sobre ti
command-settings = Elige el idioma, el tema, el reloj, los canales, el problema diario y la zona horaria
command-end-game = Termina una partida atascada o anula una acabada, para moderadores

option-opponent = Contra quién jugar. Omítelo para que se una cualquiera
option-variant = El tablero y el número de jugadores
option-first = Quién empieza. Al azar si no lo indicas
option-clock = Cuánto tiempo tiene cada jugador
option-rated = Si la partida cambia las puntuaciones. Sí, si no lo indicas
option-handicap = Un jugador empieza con menos muros, para igualar la partida. No puntúa
option-games = Con 2 es un encuentro en el que cada uno empieza una vez
option-more-opponents = Otra persona, para una partida de cuatro
option-computer-clock = Cuánto tiempo tienes. 3 días por jugada si no lo indicas
option-vote = Todos juegan juntos un mismo lado, con este tiempo para votar cada jugada
option-level = Lo bien que juega. Se adapta a ti si no lo indicas
level-matching = A mi nivel, para ganar más o menos la mitad de las partidas
level-fixed = { $level ->
        [1] 1, para una primera partida
        [8] 8, muy fuerte
       *[other] { $level }
    }
option-move = Una casilla como e2, un muro como e3h, o arriba, abajo, izquierda o derecha
option-flip = Mostrarlo solo para ti, desde tu lado
option-member = De quién. Tuyo si no lo indicas
option-game = El número de la partida, que aparece junto a su tablero
option-file = Un archivo de texto con el registro de una partida
option-paste = Abrir un cuadro donde pegar el registro de una partida
option-position = Jugadas como e2 e8, una posición o un registro. Si no, la última partida del canal
option-difficulty = Pide un problema extra de esta dificultad
option-server = Mostrar las partidas de todo el servidor
option-tournament-name = Cómo se llama
option-tournament-variant = El tablero. Clásico si no lo indicas
option-tournament-clock = Con minutos dura una tarde; con días, semanas. 10+5 si no lo indicas
option-rounds = El máximo de rondas. Depende de cuántos jueguen si no lo indicas
option-starts = Como "en 2h" o "viernes 19:00". Si no, en 30 minutos, o en un día con reloj de días
option-new-start = El nuevo inicio, como "en 2h" o "viernes 19:00"
option-new-clock = El nuevo reloj
option-new-rounds = El máximo de rondas
option-skip = Aplaza una semana un torneo semanal
option-which = Solo hace falta si el canal tiene un torneo semanal y otro más
which-weekly = El semanal
which-other = El otro
option-entrant = A quién sacar
option-undo-removal = Deja que vuelva a unirse alguien a quien se sacó
option-game-to-end = Una partida en curso para terminarla, o una acabada para anularla
option-repeat = Si se repite
option-tournament-games = Partidas por emparejamiento. Si no lo indicas, 2 en 5×5 y 7×7, y 1 en el resto

variant-choice = { $name }: { $size }×{ $size }
first-me = yo
first-opponent = mi rival
first-random = al azar
handicap-choice-auto = auto: cambia con cada resultado, hasta que ganemos a medias
handicap-choice-mine = Empiezo con { $walls ->
        [one] 1 muro
       *[other] { $walls } muros
    } menos
handicap-choice-theirs = Mi rival empieza con { $walls ->
        [one] 1 muro
       *[other] { $walls } muros
    } menos
repeat-never = nunca
repeat-weekly = cada semana

## Los nombres de las cosas

language-name = Español
variant-classic = Clásico
variant-four = Cuatro jugadores
variant-pinko-pallino = Pinko Pallino
variant-small = Pequeño
variant-mini = Mini
clock-days =
    { $days ->
        [one] 1 día por jugada
       *[other] { $days } días por jugada
    }
clock-minutes = { $minutes }+{ $seconds }: { $minutes } minutos cada uno, más { $seconds } segundos por jugada
minutes = { $minutes } minutos
hours = { $hours } horas
decimal-point = ,
rated = puntuada
casual = amistosa
terms-match = encuentro a 2 partidas
theme-night = Noche
theme-wood = Madera
theme-paper = Papel
theme-contrast = Alto contraste
difficulty-easy = Fácil
difficulty-medium = Medio
difficulty-hard = Difícil
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-attach-files = Adjuntar archivos
permission-create-threads = Crear hilos públicos
permission-send-in-threads = Enviar mensajes en hilos
