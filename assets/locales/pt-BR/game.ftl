player-numbered = Jogador { $number }
player-computer = Bot nível { $level }
player-computer-lettered = Bot { $letter }, nível { $level }
level-and-tenths = { $level },{ $tenths }
matching-start = O computador se adapta a você: o nível sobe quando você vence sem dicas e sem voltar jogadas, e cai quando você perde.
matching-up = O computador sobe para o nível { $level }.
matching-same = O computador continua no nível { $level }.
matching-down = O computador cai para o nível { $level }.
matching-helped = Vencer usando dicas ou análise, ou voltando jogadas, não aumenta o nível do computador.
result-helped = Vencer com dicas, análise ou jogadas desfeitas não conta em /profile como nível vencido.
button-level = Nível { $level }
player-anonymous = Anônimo
player-crowd = O servidor
versus = x
game-numbered = Partida { $number }

challenge-direct = ⚔️ { $name } desafia { $invited } para uma partida de Quoridor!
challenge-open = ⚔️ { $name } quer jogar Quoridor. Qualquer pessoa pode entrar!
challenge-lobby = ⚔️ { $name } está juntando quatro jogadores para uma partida de Quoridor. Participe!
challenge-rematch = ⚔️ { $name } chama { $invited } para uma revanche!
challenge-footer = Expira { $when }. Nunca jogou? Aprenda em um minuto com /rules.
challenge-footer-plain = Expira { $when }.
challenge-declined = { $name } recusou o desafio de { $challenger }.
challenge-cancelled = { $name } cancelou o desafio.
challenge-member-left = { $name } saiu deste servidor, então o desafio foi encerrado.
challenge-member-barred = O desafio foi encerrado, pois { $name } não pode jogar partidas ranqueadas neste servidor.
challenge-expired = O desafio de { $name } expirou. Crie outro com /challenge.
challenge-closed = Este desafio foi encerrado.
challenge-you-joined = Você garantiu sua vaga na partida de { $name }. { $missing ->
        [one] Falta { $missing } jogador
       *[other] Faltam { $missing } jogadores
    } para começar.
challenge-you-left = Você liberou sua vaga.
challenge-you-cancelled = Seu desafio foi cancelado.
challenge-played-in = Ela será jogada em { $channel }.
challenge-rating = Rating de { $name }: { $rating }
challenge-lookouts = 🔔 { $who }: este é o aviso pedido. Dá para desativar em /preferences.
challenge-turned-private = Este desafio foi encerrado, porque o canal dele não está mais aberto a todos que entraram.
seat-accepted = { $name } ✅
seat-kept = { $name } (convite enviado)
seat-open = *vaga livre*
order-random = quem começa é sorteado
order-first = { $name } começa
order-last = { $name } joga por último
game-here = { $players }: a partida começou.
game-in-thread = { $players }: a partida começou em { $thread }.
game-was-in-thread = { $players }, em { $thread }: { $result }
game-made-way = { $who }, sua partida contra o computador continua em { $thread }, para dar lugar a uma partida entre membros.
button-accept = Aceitar
button-decline = Recusar
button-cancel = Cancelar
button-join = Entrar
button-leave = Sair
button-fill = Completar com bots
button-cancel-challenge = Cancelar meu desafio
rivals-title = { "**" }Esperando uma partida.** Toque em um nome para jogar.
rivals-nobody = Ninguém mais está esperando agora.
rivals-yours-everywhere = ⏳ Seu desafio em { $channel } está aberto ao servidor inteiro.
rivals-yours-there = ⏳ Seu desafio está aberto só em { $channel }.
rivals-seats = jogadores faltando: { $missing }
lookout-off = Posso mencionar você quando alguém procurar partida neste servidor, no máximo uma vez a cada seis horas.
lookout-on = 🔔 Vou mencionar você quando alguém procurar partida neste servidor, no máximo uma vez a cada seis horas.
button-tell-me = Me avise
button-stop-telling = Não me avise
button-post-challenge = Postar meu desafio
button-rivals = Avisos de rivais…
handicap-offered = { $name } começa com { $walls ->
        [one] 1 parede
       *[other] { $walls } paredes
    } a menos.
handicap-whoever-joins = Quem entrar
handicap-auto = Cada vitória muda a próxima partida em uma parede contra quem venceu.
handicap-begins-level = Os dois começam com todas as paredes.
handicap-by-pair = Quem estiver na frente nas partidas `auto` dos dois começa com menos paredes, e uma dupla nova parte igual.

alert-start = { $who }, a partida começou!
alert-turn = { $who }, é a sua vez.
alert-reminder = ⏰ { $who }, seu tempo está acabando.
alert-offer = { $who }, há uma proposta aguardando resposta.
alert-pause = { $who }, a partida está pausada.
alert-end = { $who }, a partida terminou.
event-moved = { $player } foi para { $square }.
event-walled = { $player } colocou a parede { $wall }.
event-passed = { $player } não tem jogada e passa a vez.
event-resigned = { $player } desistiu.
event-out-of-time = { $player } ficou sem tempo.
event-left = { $player } saiu da partida.
event-took-back = { $player } voltou uma jogada.
event-took-back-others = { $player } voltou uma jogada, o que também desfez a resposta de { $others }.
turn-member = Vez de { $player }. O tempo acaba { $deadline }.
paused-until-answered = ⏸️ Vez de { $player }. Posso ter perdido um toque, então o tempo desta jogada foi devolvido. O relógio volta a correr quando qualquer jogador apertar um botão.
paused-until-mover-acts = ⏸️ Vez de { $player }. A partida ficou interrompida por um tempo, então o relógio está parado até essa pessoa jogar ou apertar um botão.
paused-or-aborted = Se continuar pausada, será anulada { $when } e não valerá rating.
paused-for-another = A partida continua quando { $player } voltar, porque é a vez dessa pessoa.
here-noted = ✅ Anotado, você está aqui.
turn-computer = { $player } está pensando…
vote-turn = 🗳️ { $player } joga. Qualquer pessoa pode votar, com os botões ou com /move.
vote-starts = A votação termina { $time } depois do primeiro voto.
vote-standing = Votos: { $votes }. A votação termina { $when }.
vote-counted = 🗳️ Você votou em { $played }. Um novo voto substitui este. A votação termina { $when }.
vote-keenest = 🗳️ Votaram em mais jogadas: { $voters }
vote-terms = { $time } por votação
vote-minute = 1 minuto
vote-hour = 1 hora
vote-day = 1 dia
button-vote = Votar
button-next-game = Próxima partida
turn-first = Para vencer, alcance { $goal } primeiro. Toque em uma seta para andar ou em Parede para bloquear.
turn-first-my-side = Para jogar de baixo para cima, toque em Mais e depois em Meu lado.
game-footer = Partida { $number } · { $terms }
no-reminder = Aqui consigo mencionar você quando sua vez começa, mas não mandar um lembrete depois.
commands-need-app = Aqui os comandos só funcionam para quem adicionou o app à própria conta.
game-unrated-leaver = Esta partida não vale rating, porque { $player } saiu sem jogar.
game-unrated-short = Esta partida não vale rating, porque foi muito curta e não é a primeira assim hoje.
goal-top = a fileira de cima
goal-bottom = a fileira de baixo
goal-left = o lado esquerdo
goal-right = o lado direito
board-flipped = O tabuleiro visto do lado de { $player }.
board-follows = Seu lado. Sem uso, acompanha a partida até as { $when }.
board-follows-no-more = Seu lado. Este tabuleiro está em pausa e pode estar desatualizado.
board-wake = { $button } mostra a posição atual.
button-wall-horizontal = Parede ━
button-wall-vertical = Parede ┃
button-wall-horizontal-words = Parede horizontal
button-wall-vertical-words = Parede vertical
button-no-step = Sem passo { $way }
button-hint = Dica
button-rules = Regras
button-more = Mais
button-my-side = Meu lado
button-close-my-side = Fechar Meu lado
button-close = Fechar
button-flip = Virar tabuleiro
button-refresh = Atualizar
button-here = Presente
button-walk = Ir até a meta
button-stop-walking = Parar de andar
button-takeback = Voltar jogada
button-draw = Propor empate
button-withdraw = Retirar
more-my-side = **Meu lado** mostra um tabuleiro só seu, com seu peão embaixo.
more-walk = **Ir até a meta** dá os passos por você, pelo caminho mais curto.
more-spectator = Você está assistindo a esta partida. Comece a sua com /challenge ou /computer.
more-follow = Com **Seguir**, eu menciono você no resultado.
more-following = 🔔 Vou mencionar você no resultado.
more-voter = Aqui todos jogam juntos de um lado. Toque em uma seta ou em uma parede para votar. Vale a jogada mais votada e, no empate, a proposta primeiro.
button-follow = Seguir
button-unfollow = Parar de seguir
more-game-over = Esta partida terminou.
button-preferences = Preferências
button-my-data = Excluir meus dados…
walk-started = 🚶 Seu peão está indo até a meta, um passo por turno. Ninguém mais fica sabendo.
walk-until = Ele para se alguém colocar uma parede, se os peões forem se encontrar ou se você receber uma proposta. Se o tabuleiro estiver esperando sua jogada, é porque ele parou.
walk-ended = ✋ Seu peão parou, porque a partida precisa de você de novo. A próxima jogada é com você.
walk-stopped = Você parou de andar. A próxima jogada é com você.
button-rematch = Revanche
rematch-below = 👇 A revanche está logo abaixo.
button-review = Revisão
button-replay = Reprise
warn-lacking = ⚠️ Estou sem permissão para { $permissions } aqui, então não consigo atualizar o tabuleiro nem mencionar você. A partida está salva, e o tempo de um turno só corre depois que ele aparece. Peça a um moderador para liberar; enquanto isso, /board mostra a posição atual.
warn-cannot-post = ⚠️ O Discord não me deixa postar aqui: este tópico pode estar trancado, ou pode me faltar uma destas permissões: { $permissions }. A partida está salva, e o tempo de um turno só corre depois que ele aparece. Fale com um moderador; enquanto isso, /board mostra a posição atual.

plate-to-move = Joga
plate-winner = Venceu
plate-draw = Empate
plate-out = Fora
plate-steps =
    { $steps ->
        [0] 0 passos
        [one] { $steps } passo
       *[other] { $steps } passos
    }

alt-marks = Lugares para uma parede, por número. { $marks }.
alt-ghost = A parede { $wall } aparece como prévia.
alt-board = Um tabuleiro de Quoridor, de { $size } por { $size }.
alt-pawn = { $name }, o { $shape }, está em { $square }, precisa alcançar { $goal } e { $walls ->
        [0] não tem mais paredes
        [one] ainda tem { $walls } parede
       *[other] ainda tem { $walls } paredes
    }.
alt-steps =
    { $steps ->
        [0] Chegou à meta.
        [one] Falta { $steps } passo.
       *[other] Faltam { $steps } passos.
    }
alt-walls =
    { $count ->
        [0] Não há paredes no tabuleiro.
       *[other] Paredes: { $walls }.
    }
alt-last-move =
    { $count ->
        [one] A última jogada foi { $played }.
       *[other] As últimas jogadas foram { $played }.
    }
alt-to-move =
    { $person ->
        [second] É a sua vez.
       *[third] É a vez de { $name }.
    }
alt-winner =
    { $person ->
        [second] Você venceu.
       *[third] { $name } venceu.
    }
shape-first = círculo azul
shape-second = losango laranja
shape-third = quadrado verde
shape-fourth = triângulo vermelho

describe-step = passo { $way }
describe-jump = pulo { $way }
describe-horizontal = parede acima de { $first } e { $second }
describe-vertical = parede à direita de { $first } e { $second }
describe-pass = passar a vez
way-up = para cima
way-down = para baixo
way-left = para a esquerda
way-right = para a direita
way-up-left = para cima e à esquerda
way-up-right = para cima e à direita
way-down-left = para baixo e à esquerda
way-down-right = para baixo e à direita

picker-place = Toque em um número para **colocar** uma parede. Página { $number } de { $count }.
picker-preview = Toque em um número para ver a prévia da parede. Página { $number } de { $count }.
picker-empty = Não cabe nenhuma parede nessa direção. Toque em Girar.
picker-paths = Passos até a meta: { $paths }
picker-waiting = Você pode colocá-la na sua vez.
picker-illegal = 🚫 { $why }
picker-placed = Você colocou { $wall }.
button-place = Colocar
button-more-walls = Mais ▸
button-more-walls-words = Mais paredes
button-answer = Responder
button-rotate = Girar
dismissed = Nada mudou.

offer-draw = 🤝 { $player } propõe empate. { $others }, que tal?
offer-takeback = ↩️ { $player } pede para voltar { $moves }. { $others }, pode ser?
move-of = a jogada { $played } de { $player }
offer-made = Veja o tabuleiro.
offer-draw-declined = { $player } recusou o empate.
offer-takeback-declined = { $player } não aceitou voltar a jogada.
resign-ask = Desistir desta partida? Conta como derrota.
resign-ask-abort = Desistir desta partida? Ela será anulada, sem vencedor e sem mudança de rating.
resign-ask-four = Desistir desta partida? Seu peão sai do tabuleiro, e os outros continuam jogando.
resign-ask-again = ⚠️ Sua desistência não valeu, porque a partida avançou desde que perguntei.
resign-done = Você desistiu.
button-resign = Desistir
button-keep-playing = Seguir jogando
end-game-ask = Encerrar a partida { $number } ({ $players }) em { $channel }? Ninguém vence, e nenhum rating muda.
end-game-done = A partida foi encerrada.
end-game-which = { $count ->
        [0] Não há partida em andamento que você possa encerrar daqui.
       *[other] Qual partida deve ser encerrada?
    } Para anular uma terminada, informe o número dela em `game`.
end-game-pick = Escolha uma partida…
end-game-running = Partida { $number }, em andamento: { $players }
end-game-finished = Partida { $number }, terminada: { $players }
void-ask = A partida { $number } ({ $players }) já terminou. Anular? O resultado e as mudanças de rating são desfeitos, e não há volta.
void-in-tournament = O placar do match ou do torneio continua o mesmo.
void-done = A partida { $number } foi anulada.
button-void = Anular a partida
notice-ended = 🛡️ { $by } encerrou a partida { $number }.
notice-voided = 🛡️ { $who }, { $by } anulou a partida { $number }. Ela não conta mais, e qualquer mudança de rating foi desfeita.
notice-not-posted = ⚠️ Não consegui postar em { $channel }, então avise você os jogadores.
button-end-game = Encerrar partida
won-goal = 🏆 { $winner } chegou ao outro lado e venceu!
won-resignation = 🏆 { $winner } venceu por desistência!
won-time = 🏆 { $winner } venceu por tempo!
drawn-agreement = 🤝 Empate de comum acordo.
drawn-repetition = 🤝 Empate: a mesma posição apareceu três vezes.
drawn-move-limit = 🤝 Empate: a partida chegou a 1.000 jogadas.
aborted-too-early = A partida foi anulada e não vale rating, porque terminou antes de todos jogarem.
aborted-moderator = Um moderador encerrou esta partida. Ela não vale rating.
aborted-voided = Um moderador anulou esta partida. Ela não conta.
aborted-channel-gone = A partida foi anulada e não vale rating, porque foi interrompida e não foi retomada.
aborted-deserted = A partida foi anulada, porque só restaram bots.
aborted-no-votes = A partida terminou, porque ninguém votou por uma semana.
result-ratings = Ratings: { $ratings }
result-score = Placar aqui: { $score }
score-draws = 
    { $draws ->
        [one] 1 empate
       *[other] { $draws } empates
    }
match-game = Confronto, partida { $number } de 2: { $score }
match-goes-on = Confronto: { $score }. A segunda partida começa sozinha, com os lados trocados.
match-called-off = O confronto termina aqui, sem segunda partida.
match-won = 🏅 { $winner } vence o confronto!
match-drawn = 🤝 O confronto termina empatado.
button-second-game = Segunda partida
handicap-given = ⚖️ Handicap: { $walls ->
        [one] 1 parede
       *[other] { $walls } paredes
    } a menos para { $name }.
handicap-level = ⚖️ Handicap: nenhum nesta partida.
handicap-shifts = Para a próxima, ele muda uma parede contra { $name }.
