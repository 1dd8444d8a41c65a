## El mensaje del torneo

tournament-unnamed = Torneo de Quoridor
tournament-starts = Empieza el { $time }, { $when }.
tournament-rounds-at-most =
    { $rounds ->
        [one] 1 ronda
       *[other] hasta { $rounds } rondas
    }
tournament-rounds-open = las rondas dependen de cuántos se unan
tournament-rounds-so-far =
    { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }, si no se une nadie más
tournament-entrants =
    { $count ->
        [0] Aún no se ha unido nadie. ¡Anímate!
        [one] 1 participante: { $names }
       *[other] { $count } participantes: { $names }
    }
tournament-how = Nadie queda eliminado y las partidas puntúan. Te aviso en un hilo cuando empieza cada partida tuya. Tienes { $limit } para tu primera jugada; si no, pierdes y se te retira.
tournament-weekly = 🔁 Se repite cada semana. Hay que unirse cada vez.
tournament-postponed = ⚠️ No pude empezar a la hora prevista, así que se aplaza un poco.
tournament-reminder =
    ⏰ { $who }, { $round ->
        [1] el torneo
       *[other] la ronda { $round }
    } empieza { $when }.
tournament-round = Se está jugando la ronda **{ $round } de { $rounds }**.
tournament-next-round = La ronda **{ $round } de { $rounds }** empieza { $when }.
tournament-game = { $thread } { $first } contra { $second }
tournament-bye = { $name } descansa en esta ronda y suma un punto.
tournament-walkover = En la ronda { $round }, { $name } suma un punto sin jugar, porque { $rival } se ha retirado.
tournament-walkover-unclaimed = En la ronda { $round }, { $name } no juega, porque { $rival } se ha retirado. El punto cuenta cuando se presente a una partida.
tournament-no-threads =
    ⚠️ { $count ->
        [one] 1 partida espera
       *[other] { $count } partidas esperan
    } un hilo. Discord me está frenando, o aquí me falta **Crear hilos públicos**. Sigo intentándolo.
tournament-thread = 🏆 Mesa { $number }
tournament-scoring = Una victoria vale 1 punto y unas tablas, ½. El desempate suma los puntos de los rivales a los que ganaste y la mitad de los de aquellos con quienes hiciste tablas.
tournament-two-games = Cada emparejamiento son dos partidas, y cada uno empieza una. Lo gana quien gane más.
tournament-late-entry = Aún puedes unirte, desde la próxima ronda.
tournament-won =
    { $count ->
        [one] 🥇 ¡{ $names } gana el torneo!
       *[other] 🥇 ¡Primer puesto compartido: { $names }!
    }
tournament-no-pairings = Terminó antes, porque quienes quedaban ya se habían enfrentado.
tournament-others-left = Ha terminado antes, porque quedaban menos de dos jugadores.
tournament-not-allowed = Se suspende, porque en este canal ya no pueden empezar partidas.
tournament-not-allowed-warning = ⚠️ En el canal de este torneo ya no pueden empezar partidas. Si no se vuelve a permitir en /settings, se suspenderá cuando toque la siguiente.
tournament-interrupted = Terminó antes, porque estuve más de una hora sin conexión.
tournament-missed = Se suspende, porque estuve más de una hora sin conexión cuando debía empezar. ¡Lo siento!
tournament-too-few = Se suspende, porque no se unieron al menos dos.
tournament-unplayed = Terminó sin ganador, porque no se jugó ninguna partida y las incomparecencias no bastan para ganar.
tournament-cancelled = El torneo se ha cancelado.
tournament-out-of-reach = Se suspende, porque no conseguí hilos para sus partidas.
tournament-series-ends = Van tres semanas seguidas, así que no se repetirá más.
tournament-your-place = 👤 Tu puesto: **{ $place }** de { $players }. Tus puntos: **{ $points }**.
tournament-your-game = Juegas en { $thread }.
tournament-you-are-out = Estás fuera hasta que vuelvas a unirte.
standings-during = Ronda { $round } de { $rounds }
standings-after = Tras la ronda { $round } de { $rounds }
standings-final =
    { $players } participantes · { $round ->
        [one] 1 ronda
       *[other] { $round } rondas
    }
standings-points = pts
standings-tie-break = desempate
alt-rank = { $place }: { $name }, puntos { $points }, desempate { $tie_break }.
button-standings = Posiciones
button-rejoin = Volver
button-last-results = Últimos resultados
button-other-tournament = El otro torneo
button-season = Temporada
button-remind = Avísame
button-stop-reminding = No avisar
series-edition = N.º { $number }
series-champion = 🥇 Defiende el título: { $names }
series-opened = 🔔 { $who }, ya está abierta la edición { $number } del torneo semanal, que empieza { $when }. Apúntate con el botón de arriba.
series-reminding = 🔔 Te menciono en el canal del torneo cuando se abra cada edición. Eso no te apunta: hay que unirse cada vez.
series-not-reminding = 🔕 No te avisaré de este torneo.
series-past-winners = ### Palmarés
season = T{ $quarter } { $year }
season-winners = 👑 Temporada { $season }: { $names }
season-won = { $count ->
        [one] 👑 ¡{ $who } gana la temporada { $season } del torneo semanal!
       *[other] 👑 ¡{ $who } comparten la temporada { $season } del torneo semanal!
    }
season-row = { $place } { $name } · puntos: **{ $points }** · semanas jugadas: { $editions }
season-empty = Aún no se ha jugado ningún torneo de esta temporada.
season-scoring = Una temporada es un trimestre. Suma tus puntos de cada semana que juegas, y los torneos ganados desempatan.

## Sus partidas

game-of-tournament = 🏆 Ronda { $round } del torneo de { $channel }
turn-or-forfeit = Haz tu primera jugada antes, o pierdes y se te retira del torneo.
turn-show-up = { $player }, pulsa **Presente**. Si tu rival no aparece, solo ganas el punto si lo has pulsado.
result-no-show = { $player } no se presentó: pierde por incomparecencia y queda fuera.
result-no-show-way-back = En Posiciones hay un botón para volver mientras queden rondas.
end-game-in-tournament = En su torneo, cada jugador suma medio punto.

## Respuestas

tournament-created = ✅ Ya es posible unirse a { $name }. Empieza el { $time }, { $from_now }.
tournament-created-as-read = ✅ Ya es posible unirse a { $name }. He leído { $text } como el { $time }, { $from_now }.
tournament-created-weekly = Se repite ese día de la semana a esa hora local, hasta que lo canceles.
tournament-no-zone = ⚠️ Este servidor no tiene zona horaria, así que he usado UTC. Si no es la tuya, elígela en /settings y vuelve a indicar el inicio con /tournament edit.
tournament-created-footer = Del resto me encargo yo. Puedes adelantarlo con /tournament start o anularlo con /tournament cancel.
tournament-starting = Empieza la ronda { $round } de { $name }.
tournament-start-ask = ¿Empezar ya la ronda { $round } de { $name } en { $channel }? Está prevista { $when }, y quien no esté puede perder por incomparecencia.
button-start-now = Empezar ya
tournament-edited = ✅ Se ha cambiado { $name }. Empieza el { $time }, { $from_now }.
tournament-edited-series = Las semanas siguientes serán como esta.
tournament-changed = 📝 { $who }, { $by } ha cambiado el torneo: { $changes }
tournament-cancelled-next = Ese torneo acababa de terminar, así que su resultado se mantiene. He cancelado el siguiente, y no se repetirá más.
tournament-removed = { $name } queda fuera del torneo, y no puede volver a unirse salvo que uses `undo`.
tournament-removed-game = Su partida en { $thread } sigue y cuenta. Un moderador puede terminarla con /end-game.
tournament-let-back = { $name } puede volver a unirse al torneo.
notice-removed = 🛡️ { $who }, { $by } te ha sacado del torneo.
notice-cancelled = 📝 { $who }, { $by } ha cancelado { $name }.
notice-let-rejoin = 🛡️ { $who }, { $by } te deja volver a unirte al torneo.
tournament-cancel-ask = ¿Cancelar { $name } en { $channel }? No lo gana nadie.
tournament-cancel-games = Las partidas ya empezadas siguen, y aún puntúan.
tournament-cancel-series = No volverá a repetirse.
tournament-joined =
    ✅ ¡Estás dentro{ $round ->
        [1] { "" }
       *[other] , desde la ronda { $round }
    }! Cuando empiece tu partida, te aviso en su hilo. Tienes { $limit } para tu primera jugada.
tournament-pings-off = ⚠️ Tienes los avisos desactivados y podrías perdértela. Actívalos en /preferences.
tournament-left = Has salido del torneo.
tournament-left-game = Tu partida de { $thread } sigue y cuenta. Termínala, o usa /resign allí.
button-cancel-tournament = Cancelar el torneo
button-keep-tournament = Mantenerlo
local-time =
    { $weekday ->
        [1] lunes
        [2] martes
        [3] miércoles
        [4] jueves
        [5] viernes
        [6] sábado
       *[7] domingo
    } { $time } en { $zone }

## Negativas

refuse-organisers-only = Hace falta el permiso Crear eventos, Gestionar eventos o Gestionar servidor. Cualquiera puede usar /tournament standings.
refuse-no-tournament = Aquí aún no hay ningún torneo. Quien organiza puede abrir uno con /tournament create.
refuse-which-tournament = Hay varios torneos abiertos. Repítelo en el canal del que buscas: { $channels }
refuse-tournament-channel = Un torneo necesita un canal de texto normal, donde yo pueda abrir un hilo para cada partida.
refuse-tournament-lacking = Para llevar un torneo aquí necesito { $permissions }. Permítelo, o prueba en otro canal.
refuse-tournament-here = Este canal ya tiene un torneo de ese tipo. Admite uno semanal y otro más. Usa otro canal, /tournament edit o /tournament cancel.
refuse-too-many-tournaments = Este servidor tiene { $limit } torneos abiertos, que es el límite.
refuse-tournament-gone = Ya no tengo ese torneo.
refuse-tournament-over = Ese torneo ha terminado.
refuse-which-kind = Ese canal tiene un torneo semanal y otro más. Indica cuál con la opción `which`.
refuse-tournament-begun = Eso ya ha empezado. /tournament standings muestra cómo va.
refuse-not-weekly = Solo un torneo semanal puede saltarse una semana. Dale a este un nuevo inicio con `starts`.
refuse-skip-and-start = Indica `starts` o `skip`, no los dos.
refuse-nothing-to-edit = Eso no cambia nada. Indica un nuevo `name`, `starts`, `clock` o `rounds`, o salta una semana con `skip`.
refuse-removed = Un organizador te ha sacado de este torneo, así que no puedes unirte.
refuse-remove-whom = Indica el jugador con la opción `member`.
refuse-not-an-entrant = { $name } no está en este torneo.
refuse-not-removed = Nadie ha sacado a { $name } de este torneo.
refuse-series-over = Ese torneo semanal ha dejado de celebrarse, así que no hay próximo del que avisarte.
refuse-tournament-full = El torneo está completo, con { $limit } participantes.
refuse-entry-closed = Ya es tarde para unirse a este torneo.
refuse-already-entered = Ya estás dentro.
refuse-not-entered = No estás en este torneo.
refuse-too-few-players = Hacen falta al menos dos participantes. Se unen con el botón de su mensaje.
refuse-round-under-way = Se está jugando una ronda. La siguiente puede empezar cuando acaben sus partidas, y /end-game termina una que esté atascada.
refuse-when = No puedo empezarlo en { $text }. { $why }
refuse-draft-gone = Esa opción ya no está disponible. Vuelve a enviar el comando.
when-word = No entiendo { $word }. Prueba `en 2h`, `viernes 19:00`, `15 de enero a las 19:00` o una marca de tiempo de Discord. Para empezar ya, créalo y usa /tournament start.
when-nonsense = No sé leer eso como una hora. Prueba `en 2h`, `viernes 19:00` o `15 de enero a las 19:00`.
when-no-hour = Añade la hora, como en `viernes 19:00`.
when-which = { $text } se puede leer de más de una forma. Pulsa el inicio que quieres.
when-or-a-date = Si querías decir un día del mes, repite el comando y añade la hora, como en `15 de enero a las 19`.
when-out-of-range = Ya ha pasado, faltan más de { $days } días o ese día no existe en el calendario. Ahora es { $now }.
