button-previous = ◀ Anterior
button-next = Próxima ▶
rivals =
    { $more ->
        [0] { $first }
       *[other] { $first } e mais { $more }
    }
and-more = e mais { $more }
games-title =
    { $count ->
        [0] Você não tem partidas em andamento aqui. Comece uma com /challenge ou /computer.
        [one] ### Sua partida em andamento
       *[other] ### Suas { $count } partidas em andamento
    }
games-your-move = 🔔 { $link } contra { $rivals }: **sua vez**, o tempo acaba { $deadline }
games-their-move = ⏳ { $link } contra { $rivals }: aguardando
games-paused = ⏸️ { $link } contra { $rivals }: **pausada**, anulada { $when } se não continuar
games-elsewhere = Você tem mais { $count } fora daqui. Mande /games para mim por mensagem direta para ver todas.
games-in-conversation = { $link } (em uma conversa)
games-next = Partidas em que é sua vez: { $count }. A próxima:
games-challenges = ### Seus desafios abertos
games-challenge = { $terms } · { $channel } · expira { $when }
games-cancel-challenge = Cancelar um desafio…
history-title = ### Partidas de { $name }
history-empty = Não há partidas encerradas para mostrar aqui. Comece uma com /challenge ou /computer.
history-empty-of = { $name } não tem partidas encerradas aqui.
history-won = ✅ Vitória contra { $rivals }
history-lost = ❌ Derrota para { $rivals }
history-placed = 🏁 { $place } de 4, vitória de { $winner }
history-placed-in-draw = 🏁 { $place } de 4, empate entre { $drawers }
history-place = { $place }º
history-place-shared = Empate em { $place }º
history-drew = 🤝 Empate com { $rivals }
history-aborted = ➖ Anulada, contra { $rivals }
history-voided = 🚫 { $rivals }: anulada por um moderador
history-forfeit-theirs = ➖ Não jogada: W.O. de { $rivals }
history-forfeit-own = ➖ Não jogada: W.O. a favor de { $rivals }
history-private = Partida { $number } · jogada em um canal privado
history-pick = Assistir a uma partida…
button-whole-server = Todo o servidor
button-mine = Minhas
server-games-title = ### Em andamento neste servidor
server-games-empty = Ninguém está jogando agora. Comece uma partida com /challenge.
server-game = { $channel } { $players } · jogada { $round }
server-history-title = ### Últimas partidas deste servidor
server-history-won = { $winner } venceu { $losers }
server-history-forfeit = não jogada: W.O. de { $losers } contra { $winner }
server-history-drawn = { $players }: empate

leaderboard-title = ### Ranking · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · { $games ->
        [one] { $games } partida ranqueada
       *[other] { $games } partidas ranqueadas
    }
leaderboard-empty = Ninguém tem rating nesta variante ainda. Inaugure o ranking com /challenge.
leaderboard-provisional = Ainda sem colocação:
leaderboard-remove = Tirar um membro do ranking…
leaderboard-put-back = Devolver um membro ao ranking…
button-share = Compartilhar
shared-by = Compartilhado por { $name }
provisional = Um rating com `?` é provisório. Ele se estabiliza depois de umas doze partidas ranqueadas e volta a ser provisório após meses sem nenhuma.
profile-empty = Ainda não há partidas encerradas contra membros daqui.
profile-unrated = ainda sem rating
profile-record =
    { $wins ->
        [0] 0 vitórias
        [one] { $wins } vitória
       *[other] { $wins } vitórias
    }, { $losses ->
        [0] 0 derrotas
        [one] { $losses } derrota
       *[other] { $losses } derrotas
    }, { $draws ->
        [0] 0 empates
        [one] { $draws } empate
       *[other] { $draws } empates
    }
profile-your-score = ⚔️ Você contra { $name }: { $record }
profile-streak-wins =
    { $count ->
        [one] sequência: { $count } vitória
       *[other] sequência: { $count } vitórias 🔥
    }
profile-streak-losses =
    { $count ->
        [one] sequência: { $count } derrota
       *[other] sequência: { $count } derrotas
    }
profile-matching = 🎯 Nível do computador adaptativo: { $levels }
profile-level = 🤖 Maior nível do computador já derrotado: { $levels }
profile-puzzle-rating = rating de problemas: **{ $rating }**
profile-tournaments = 🏆 Torneios vencidos: **{ $count }**
profile-latest-tournament = último: { $name }, { $date }
profile-seasons = 👑 Temporadas vencidas: **{ $count }**
profile-barred = 🚫 Sem acesso às partidas ranqueadas e aos torneios deste servidor.
button-bar-ask = Barrar do jogo ranqueado…
button-let-back-ask = Readmitir…
button-bar = Barrar
button-let-back = Readmitir
bar-ask = Barrar { $who } das partidas ranqueadas e dos torneios deste servidor? Ainda poderá jogar partidas casuais, e as partidas iniciadas continuam. Direi em { $channel } que foi você.
let-back-ask = Readmitir { $who } nas partidas ranqueadas e nos torneios deste servidor? Direi em { $channel } que foi você.
notice-barred = 🛡️ { $by } barrou { $who } das partidas ranqueadas e dos torneios deste servidor.
notice-let-back = 🛡️ { $by } readmitiu { $who } nas partidas ranqueadas e nos torneios deste servidor.
profile-puzzles = 🧩 Problemas resolvidos: **{ $solved }** · sequência diária: **{ $streak }**
chart-rating = Rating por partida · { $variant }
alt-rating = Um gráfico do rating, de { $first } a { $last } em { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }.

export-title = O registro da partida { $number }. Para abri-lo, use /replay.
export-title-empty = O registro da partida { $number }, que não tem jogadas. Para uma partida anterior, informe o número dela, que aparece em /history.
record-imported = Partida importada
record-won = 🏆 { $winner } venceu.
record-drawn = 🤝 Terminou empatada.
record-aborted = ➖ Foi anulada.
record-position = Posição, { $variant }
paste-title = Colar uma partida
paste-label = O registro dela, ou só as jogadas
replay-start = Posição inicial.
alt-replay = Uma animação de uma partida de Quoridor com { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
button-paste = Colar registro
button-browse = Passo a passo

settings-title = ### Configurações do servidor
    Cada mudança é salva na hora.
settings-anywhere = As partidas podem começar em qualquer canal.
settings-only-in = As partidas só podem começar em { $channels } e nos tópicos de lá.
settings-choose = Escolha…
settings-language-auto = Mensagens públicas: no idioma de quem desafia
settings-language = Mensagens públicas: { $name }
settings-theme = Tema do tabuleiro: { $name }
settings-clock = Relógio padrão: { $name }
settings-threads-when-busy = Tópicos: só quando o canal já tem uma partida
settings-threads-always = Tópicos: em todas as partidas
settings-channels = Canais para começar partidas: todos
settings-puzzle-channel = Canal do problema do dia: nenhum
settings-puzzle-off = O problema do dia não está sendo postado.
settings-puzzle-on = O problema do dia é postado em { $channel }, às { $time }.
settings-puzzle-failing = ⚠️ Não consegui postar o problema do dia em { $channel }. Preciso de { $permissions } lá e vou continuar tentando.
settings-time-zone = O problema e os torneios seguem o fuso { $zone }, onde agora são { $time }.
settings-tournament-left-out = ⚠️ Fica de fora { $channels }, onde um torneio aberto será cancelado na hora da próxima partida.
button-usage = Atividade ▶
usage-title = ### Atividade neste servidor
usage-period = Últimos { $days } dias · partidas: **{ $games }** · jogadores: **{ $players }**
usage-partial = Havia partidas demais para contar todas, então estas são as últimas.
usage-barred = 🚫 Barrados do jogo ranqueado: { $names }
usage-footer = Conta as partidas iniciadas, inclusive contra o computador. O /profile de cada membro tem o botão para barrar ou readmitir.
chart-usage = Partidas por dia
chart-days-ago = há { $days } dias
chart-now = agora
alt-usage = Um gráfico de barras das partidas dos últimos { $days } dias. O máximo foi { $most }.
button-settings-channels = Canais, problema do dia e fuso ▶
button-settings-games = ◀ Voltar
button-time-zone = Definir fuso horário
time-zone-title = Fuso horário deste servidor
time-zone-label = Cidade grande, nome do fuso ou diferença UTC
time-zone-examples = São Paulo, Manaus, Europe/Lisbon, UTC-3
preferences-title = ### Suas preferências, em todos os servidores e conversas
preferences-pings-on = 🔔 Eu menciono você quando chega um desafio e quando uma partida começa, termina ou está à sua espera.
preferences-pings-off = 🔕 Eu nunca menciono você, nem quando seu tempo está acabando. Veja em /games o que está à sua espera.
preferences-challenges-on = ⚔️ Os membros podem desafiar você.
preferences-challenges-off = 🛡️ Os membros não podem desafiar você. Você ainda pode desafiá-los e entrar em partidas abertas.
preferences-walls-always = 🧱 Você sempre vê uma prévia da parede antes de colocá-la.
preferences-walls-unless-fast = 🧱 Você vê uma prévia da parede antes de colocá-la, menos em partidas rápidas.
preferences-walls-never = 🧱 Você coloca as paredes sem prévia.
preferences-words-off = 🖼️ Seus tabuleiros são imagens, e os botões têm símbolos. Com um leitor de tela, ative o texto.
preferences-words-on = 🗣️ Seus tabuleiros dizem em texto onde está cada coisa, e os botões dizem o que fazem.
preferences-private = O texto e seu tema valem para os tabuleiros que só você vê. Na partida, Meu lado abre no seu primeiro toque.
preferences-theme-auto = o do servidor
button-words-on = Ativar o texto
button-words-off = Desativar o texto
button-confirm-always = Sempre ver prévia
button-confirm-unless-fast = Menos nas rápidas
button-confirm-never = Nunca
button-pings-off = Desativar menções
button-pings-on = Ativar menções
button-challenges-off = Recusar desafios
button-challenges-on = Permitir desafios
forget-ask = ### Excluir seus dados?
    Isso exclui seus ratings, resultados, inscrições em torneios, sequência de problemas, preferências, desafios e registros importados, em todos os servidores e conversas. Suas partidas antigas continuam no histórico dos adversários, com Anônimo no lugar do seu nome.
    { $running ->
        [0] Não dá para desfazer.
        [one] **Você desiste da sua partida em andamento.** Não dá para desfazer.
       *[other] **Você desiste das suas { $running } partidas em andamento.** Não dá para desfazer.
    }
forget-ask-again = ⚠️ Nada foi excluído, porque suas partidas em andamento mudaram desde que perguntei.
forget-keeps-bar = Uma coisa fica: o seu bloqueio no jogo ranqueado deste servidor, com o seu ID do Discord.
forget-done = Seus dados foram excluídos. Eles somem das cópias de segurança diárias do bot conforme elas são substituídas, mas o dono do bot pode guardar cópias mais antigas. Não consigo tirar seu nome de mensagens anteriores, como resultados, desafios antigos e reprises, nem de arquivos que os membros salvaram. Em um servidor, um moderador pode excluir essas mensagens.
forget-threads-left = O Discord não me deixou renomear { $count ->
        [one] { $count } tópico que pode
       *[other] { $count } tópicos que podem
    } ter seu nome. Um moderador pode fazer isso: { $threads }
button-forget = Excluir meus dados
