tournament-unnamed = Torneio de Quoridor
tournament-starts = Início: { $time }, { $when }.
tournament-rounds-at-most =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] até { $rounds } rodadas
    }
tournament-rounds-open = rodadas conforme o número de inscritos
tournament-rounds-so-far =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    } com os inscritos até agora
tournament-entrants =
    { $count ->
        [0] Ninguém entrou ainda. Seja a primeira pessoa!
        [one] { $count } participante: { $names }
       *[other] { $count } participantes: { $names }
    }
tournament-how = Não há eliminação, e as partidas são ranqueadas. Eu menciono você em um tópico quando cada partida sua começar. Faça a primeira jogada em até { $limit }, senão você perde por W.O. e sai do torneio.
tournament-weekly = 🔁 Acontece toda semana. É preciso entrar de novo a cada edição.
tournament-postponed = ⚠️ Não consegui começar na hora marcada, então houve um pequeno adiamento.
tournament-reminder =
    ⏰ { $who }, { $round ->
        [1] o torneio
       *[other] a rodada { $round }
    } começa { $when }.
tournament-round = A rodada **{ $round } de { $rounds }** está em andamento.
tournament-next-round = A rodada **{ $round } de { $rounds }** começa { $when }.
tournament-game = { $thread } { $first } x { $second }
tournament-bye = { $name } folga nesta rodada e ganha um ponto.
tournament-walkover = Na rodada { $round }, { $name } ganha um ponto sem jogar, pois { $rival } saiu.
tournament-walkover-unclaimed = Na rodada { $round }, { $name } não joga, pois { $rival } saiu. O ponto conta quando comparecer a uma partida.
tournament-no-threads =
    ⚠️ { $count ->
        [one] { $count } partida está
       *[other] { $count } partidas estão
    } à espera de um tópico. O Discord está me limitando, ou estou sem a permissão **Criar tópicos públicos** aqui. Vou continuar tentando.
tournament-thread = 🏆 Mesa { $number }
tournament-scoring = Vitória vale 1 ponto e empate vale ½. O desempate soma os pontos dos adversários que você venceu e metade dos pontos daqueles com quem empatou.
tournament-two-games = Cada confronto tem duas partidas, e cada um começa uma. Leva o confronto quem vencer mais.
tournament-late-entry = Ainda dá para entrar, a partir da próxima rodada.
tournament-won =
    { $count ->
        [one] 🥇 { $names } venceu o torneio!
       *[other] 🥇 { $names } dividem o primeiro lugar!
    }
tournament-no-pairings = O torneio terminou mais cedo, porque todos os que restavam já tinham se enfrentado.
tournament-others-left = Terminou mais cedo, pois restavam menos de dois jogadores.
tournament-not-allowed = Foi cancelado, pois partidas não podem mais começar neste canal.
tournament-not-allowed-warning = ⚠️ Partidas não podem mais começar no canal deste torneio. Se isso não for liberado em /settings, ele será cancelado na hora da próxima.
tournament-interrupted = O torneio terminou mais cedo, porque fiquei fora do ar por mais de uma hora.
tournament-missed = O torneio foi cancelado, porque fiquei mais de uma hora fora do ar quando ele ia começar. Desculpe!
tournament-too-few = O torneio foi cancelado, porque não chegou a dois inscritos.
tournament-unplayed = O torneio terminou sem vencedor, porque nenhuma partida foi jogada, e só W.O. não basta para vencer.
tournament-cancelled = O torneio foi cancelado.
tournament-out-of-reach = O torneio foi cancelado, porque não consegui abrir tópicos para as partidas.
tournament-series-ends = Já são três semanas seguidas assim, então ele não vai mais se repetir.
tournament-your-place = 👤 Sua colocação: **{ $place }** de { $players }. Seus pontos: **{ $points }**.
tournament-your-game = Você está jogando em { $thread }.
tournament-you-are-out = Você está fora do torneio até entrar de novo.
standings-during = Rodada { $round } de { $rounds }
standings-after = Após a rodada { $round } de { $rounds }
standings-final =
    { $players } participantes · { $round ->
        [one] { $round } rodada
       *[other] { $round } rodadas
    }
standings-points = pts
standings-tie-break = desempate
alt-rank = { $place }: { $name }, pontos { $points }, desempate { $tie_break }.
button-standings = Classificação
button-rejoin = Entrar de novo
button-last-results = Últimos resultados
button-other-tournament = O outro torneio
button-season = Temporada
button-remind = Me avise
button-stop-reminding = Parar de avisar
series-edition = Nº { $number }
series-champion = 🥇 Defende o título: { $names }
series-opened = 🔔 { $who }, a edição { $number } do torneio semanal está aberta e começa { $when }. Entre pelo botão acima.
series-reminding = 🔔 Eu menciono você no canal do torneio quando cada edição abrir. Isso não é uma inscrição: é preciso entrar a cada vez.
series-not-reminding = 🔕 Não vou avisar você deste torneio.
series-past-winners = ### Campeões anteriores
season = T{ $quarter } { $year }
season-winners = 👑 Temporada { $season }: { $names }
season-won = { $count ->
        [one] 👑 { $who } vence a temporada { $season } do torneio semanal!
       *[other] 👑 { $who } dividem a temporada { $season } do torneio semanal!
    }
season-row = { $place } { $name } · pontos: **{ $points }** · semanas jogadas: { $editions }
season-empty = Nenhum torneio desta temporada foi jogado ainda.
season-scoring = Uma temporada é um trimestre. Ela soma seus pontos de cada semana jogada, e os torneios vencidos desempatam.

game-of-tournament = 🏆 Rodada { $round } do torneio em { $channel }
turn-or-forfeit = Faça sua primeira jogada até lá, senão você perde por W.O. e sai do torneio.
turn-show-up = { $player }, aperte **Presente**. Só assim você ganha o ponto se o adversário não aparecer.
result-no-show = { $player } não apareceu: perde por W.O. e sai do torneio.
result-no-show-way-back = Enquanto houver rodadas, há um botão para voltar em Classificação.
end-game-in-tournament = No torneio, cada jogador fica com meio ponto.

tournament-created = ✅ { $name } está com inscrições abertas. Início: { $time }, { $from_now }.
tournament-created-as-read = ✅ { $name } está com inscrições abertas. Entendi { $text } como { $time }, { $from_now }.
tournament-created-weekly = O torneio se repete toda semana, no mesmo dia e horário local, até você cancelar.
tournament-no-zone = ⚠️ Este servidor não tem fuso horário, então usei UTC. Se não for esse, defina um em /settings e informe o início de novo com /tournament edit.
tournament-created-footer = Daqui em diante é tudo automático. Use /tournament start para começar antes ou /tournament cancel para cancelar.
tournament-starting = { $name }: a rodada { $round } está começando.
tournament-start-ask = Começar agora a rodada { $round } de { $name } em { $channel }? Ela está prevista para { $when }, e quem estiver ausente pode perder por W.O.
button-start-now = Começar agora
tournament-edited = ✅ { $name } foi alterado. Início: { $time }, { $from_now }.
tournament-edited-series = As próximas semanas seguem esta.
tournament-changed = 📝 { $who }, { $by } alterou o torneio: { $changes }
tournament-cancelled-next = Esse torneio tinha acabado de terminar, então o resultado vale. Cancelei o próximo, e ele não se repete mais.
tournament-removed = { $name } está fora do torneio e só pode voltar se você usar `undo`.
tournament-removed-game = A partida em { $thread } continua e vale. Um moderador pode encerrá-la com /end-game.
tournament-let-back = { $name } pode entrar de novo no torneio.
notice-removed = 🛡️ { $who }, { $by } tirou você do torneio.
notice-cancelled = 📝 { $who }, { $by } cancelou { $name }.
notice-let-rejoin = 🛡️ { $who }, { $by } deixou você entrar de novo no torneio.
tournament-cancel-ask = Cancelar { $name } em { $channel }? Não haverá vencedor.
tournament-cancel-games = As partidas já iniciadas continuam e ainda valem rating.
tournament-cancel-series = O torneio não vai mais se repetir.
tournament-joined =
    ✅ Você está no torneio{ $round ->
        [1] { "" }
       *[other] , a partir da rodada { $round }
    }! Quando sua partida começar, eu menciono você no tópico dela. Faça a primeira jogada em até { $limit }.
tournament-pings-off = ⚠️ Suas menções estão desativadas, então você pode perder o início. Ative-as em /preferences.
tournament-left = Você saiu do torneio.
tournament-left-game = Sua partida em { $thread } continua valendo. Jogue até o fim ou use /resign lá.
button-cancel-tournament = Cancelar torneio
button-keep-tournament = Manter
local-time =
    { $weekday ->
        [1] segunda-feira
        [2] terça-feira
        [3] quarta-feira
        [4] quinta-feira
        [5] sexta-feira
        [6] sábado
       *[7] domingo
    }, { $time }, no fuso { $zone }

refuse-organisers-only = Para isso, é preciso ter a permissão Criar eventos, Gerenciar eventos ou Gerenciar servidor. Qualquer pessoa pode usar /tournament standings.
refuse-no-tournament = Ainda não há torneio aqui. Um organizador pode abrir um com /tournament create.
refuse-which-tournament = Há vários torneios abertos. Repita o comando no canal do torneio que você quer: { $channels }
refuse-tournament-channel = Um torneio precisa de um canal de texto comum, onde eu possa abrir um tópico para cada partida.
refuse-tournament-lacking = Para realizar um torneio aqui, preciso de permissão para { $permissions }. Libere isso ou tente outro canal.
refuse-tournament-here = Este canal já tem um torneio desse tipo. Ele comporta um semanal e mais um. Use outro canal, /tournament edit ou /tournament cancel.
refuse-too-many-tournaments = Este servidor tem { $limit } torneios abertos, que é o limite.
refuse-tournament-gone = Não tenho mais esse torneio.
refuse-tournament-over = Esse torneio terminou.
refuse-which-kind = Esse canal tem um torneio semanal e mais um. Diga qual com a opção `which`.
refuse-tournament-begun = Isso já começou. /tournament standings mostra como está.
refuse-not-weekly = Só um torneio semanal pode pular uma semana. Dê a este um novo início com `starts`.
refuse-skip-and-start = Informe `starts` ou `skip`, não os dois.
refuse-nothing-to-edit = Isso não muda nada. Informe um novo `name`, `starts`, `clock` ou `rounds`, ou pule uma semana com `skip`.
refuse-removed = Um organizador tirou você deste torneio, então você não pode entrar.
refuse-remove-whom = Indique o jogador com a opção `member`.
refuse-not-an-entrant = { $name } não está neste torneio.
refuse-not-removed = Ninguém tirou { $name } deste torneio.
refuse-series-over = Esse torneio semanal acabou, então não há próxima edição.
refuse-tournament-full = O torneio está lotado, com { $limit } participantes.
refuse-entry-closed = As inscrições para este torneio já fecharam.
refuse-already-entered = Você já está no torneio.
refuse-not-entered = Você não está neste torneio.
refuse-too-few-players = São necessários pelo menos dois participantes. Para entrar, é só tocar no botão da mensagem do torneio.
refuse-round-under-way = Há uma rodada em andamento. A próxima só pode começar quando as partidas terminarem. Se alguma travou, encerre-a com /end-game.
refuse-when = Não consigo marcar o início para { $text }. { $why }
refuse-draft-gone = Essa escolha não está mais disponível. Envie o comando de novo.
when-word = Não entendi { $word }. Tente `em 2h`, `sexta 19:00`, `15 jan 19:00` ou um código de data e hora do Discord. Para começar já, crie o torneio e use /tournament start.
when-nonsense = Não entendi esse horário. Tente `em 2h`, `sexta 19:00` ou `15 jan 19:00`.
when-no-hour = Informe também a hora, como em `sexta 19:00`.
when-which = { $text } pode ser lido de mais de um jeito. Aperte o início que você quer.
when-or-a-date = Se você quis dizer um dia do mês, envie o comando de novo com o horário, como `15 de janeiro às 19h`.
when-out-of-range = Essa data já passou, está a mais de { $days } dias ou não existe no calendário. Agora é { $now }.
