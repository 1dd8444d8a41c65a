command-challenge = Desafie um membro, ou quem quiser jogar, para uma partida de Quoridor
command-computer = Jogue contra o computador
command-move = Mova seu peão (e2, cima) ou coloque uma parede (e3h)
command-board = Poste o tabuleiro de novo no fim do canal
command-hint = Veja a melhor jogada, em uma partida amistosa
command-takeback = Peça para voltar sua última jogada
command-draw = Proponha empate
command-resign = Desista da partida deste canal
command-games = Veja suas partidas em andamento, ou as do servidor
command-history = Navegue pelas partidas encerradas
command-replay = Assista à reprise animada de uma partida
command-review = Encontre os momentos decisivos de uma partida
command-analyse = Teste jogadas em qualquer posição e veja o que o computador acha
command-export = Baixe o registro de uma partida
command-profile = Veja o rating e os resultados de um membro
command-leaderboard = Veja os melhores jogadores deste servidor
command-puzzle = Resolva o problema do dia, ou outro
command-learn = Aprenda a jogar com lições curtas
command-tournament = Organize um torneio ou acompanhe um
command-tournament-create = Abra um torneio neste canal (para organizadores)
command-tournament-edit = Altere um torneio antes do início ou pule uma semana, para organizadores
command-tournament-remove = Tire um jogador do torneio, para organizadores
command-tournament-start = Comece agora o torneio ou a próxima rodada (para organizadores)
command-tournament-cancel = Cancele o torneio (para organizadores)
command-tournament-standings = Veja a classificação e as partidas do torneio
command-rules = Aprenda Quoridor em um minuto
command-help = Veja o que este bot faz
command-preferences = Ative ou desative menções e desafios
command-forget-me = Exclua tudo o que o bot guardou sobre você
command-settings = Defina idioma, tema, relógio, canais, problema do dia e fuso horário deste servidor
command-end-game = Encerre uma partida travada ou anule uma terminada, para moderadores

option-opponent = Contra quem jogar. Deixe em branco para qualquer pessoa poder entrar
option-variant = O tabuleiro e o número de jogadores
option-first = Quem começa. Padrão: sorteio
option-clock = Quanto tempo cada jogador tem
option-rated = Se a partida é ranqueada, ou seja, vale rating. Padrão: sim
option-handicap = Um jogador começa com menos paredes, para equilibrar a partida. Não ranqueada
option-games = Com 2, é um confronto em que cada um começa uma vez
option-more-opponents = Mais uma pessoa, para uma partida de quatro
option-computer-clock = Quanto tempo você tem. Padrão: 3 dias por jogada
option-vote = Todos aqui jogam juntos de um lado, com este tempo para votar cada jogada
option-level = A força do computador. Por padrão, ele se adapta a você
level-matching = Adaptativo, para eu vencer cerca de metade das partidas
level-fixed = { $level ->
        [1] 1, para a primeira partida
        [8] 8, muito forte
       *[other] { $level }
    }
option-move = Uma casa como e2, uma parede como e3h, ou cima, baixo, esquerda ou direita
option-flip = Mostrar só para você, visto do seu lado
option-member = Qual membro mostrar. Padrão: você
option-game = O número da partida, que aparece abaixo do tabuleiro
option-file = Um arquivo de texto com o registro de uma partida
option-paste = Abrir uma caixa para colar o registro de uma partida
option-position = Jogadas como e2 e8, uma posição ou um registro. Padrão: a última partida deste canal
option-difficulty = Receber um problema extra desta dificuldade
option-server = Mostrar as partidas de todo o servidor
option-tournament-name = O nome do torneio
option-tournament-variant = O tabuleiro. Padrão: Clássico
option-tournament-clock = Com minutos, o torneio dura uma noite; com dias, dura semanas. Padrão: 10+5
option-rounds = O máximo de rodadas. Por padrão, depende do número de jogadores
option-starts = Ex.: "em 2h" ou "sexta 19:00". Padrão: em 30 minutos, ou em um dia se o relógio for de dias
option-new-start = O novo início, como "em 2h" ou "sexta 19:00"
option-new-clock = O novo relógio
option-new-rounds = O máximo de rodadas
option-skip = Adie um torneio semanal em uma semana
option-which = Só é preciso se o canal tiver um torneio semanal e mais um
which-weekly = O semanal
which-other = O outro
option-entrant = Quem tirar
option-undo-removal = Deixe quem foi tirado entrar de novo
option-game-to-end = Uma partida em andamento para encerrar, ou uma terminada para anular
option-repeat = Se o torneio se repete
option-tournament-games = Partidas por confronto. Padrão: 2 em 5×5 e 7×7, e 1 nos demais

variant-choice = { $name }: { $size }×{ $size }
first-me = eu
first-opponent = adversário
first-random = sorteio
handicap-choice-auto = auto: muda a cada resultado, até cada um vencer metade
handicap-choice-mine = Eu começo com { $walls ->
        [one] 1 parede
       *[other] { $walls } paredes
    } a menos
handicap-choice-theirs = Meu rival começa com { $walls ->
        [one] 1 parede
       *[other] { $walls } paredes
    } a menos
repeat-never = nunca
repeat-weekly = toda semana

language-name = Português do Brasil

variant-classic = Clássico
variant-four = Quatro jogadores
variant-pinko-pallino = Pinko Pallino
variant-small = Pequeno
variant-mini = Mini
clock-days =
    { $days ->
        [one] { $days } dia por jogada
       *[other] { $days } dias por jogada
    }
clock-minutes = { $minutes }+{ $seconds }: { $minutes } min para cada um, mais { $seconds } s por jogada
minutes =
    { $minutes ->
        [one] { $minutes } minuto
       *[other] { $minutes } minutos
    }
hours =
    { $hours ->
        [one] { $hours } hora
       *[other] { $hours } horas
    }
decimal-point = ,
rated = ranqueada
casual = amistosa
terms-match = confronto de 2 partidas
theme-night = Noite
theme-wood = Madeira
theme-paper = Papel
theme-contrast = Alto contraste
difficulty-easy = Fácil
difficulty-medium = Médio
difficulty-hard = Difícil
permission-view-channel = Ver canal
permission-send-messages = Enviar mensagens
permission-attach-files = Anexar arquivos
permission-create-threads = Criar tópicos públicos
permission-send-in-threads = Enviar mensagens em tópicos
