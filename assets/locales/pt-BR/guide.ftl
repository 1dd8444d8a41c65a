help = ### Quoridor
    Leve seu peão até o outro lado do tabuleiro e coloque paredes para atrasar o adversário. Dá para aprender em um minuto.
    Primeira vez? Toque em **Aprender**.
help-commands =
    { "**" }Começar**
    /challenge: jogue com um amigo, ou com quem entrar
    /computer: enfrente o computador, que se adapta ao seu nível
    /learn: faça lições curtas e corrija seus erros
    /puzzle: resolva o problema do dia
    /tournament: organize ou acompanhe um torneio

    { "**" }Jogar**
    Toque em uma seta abaixo do tabuleiro para andar, ou em Parede e depois em um número para colocar uma parede. O resto fica em Mais. Ou digite /move com `e2`, `cima` ou `e3h`.
    /board: traga o tabuleiro para o fim da conversa, ou veja-o do seu lado
    /hint: veja a melhor jogada, em uma partida amistosa
    /takeback e /draw: peça para voltar sua jogada, ou proponha empate
    /resign: desista
    /games: veja as partidas à sua espera

    { "**" }Rever**
    /review: descubra onde a partida foi decidida
    /analyse: teste jogadas em qualquer posição
    /replay e /export: assista à reprise de uma partida, ou baixe o registro
    /history: veja as partidas encerradas
    /profile e /leaderboard: veja os ratings

    { "**" }Ajustar**
    /preferences: menções, desafios e prévia das paredes
    /forget-me: exclua seus dados
    /settings e /end-game, para quem cuida do servidor
help-install =
    { "" }
    { "**" }Em qualquer conversa**
    Adicione-me à sua conta e use /challenge nas suas mensagens diretas e grupos. Seus amigos não precisam de nada: <{ $link }>
button-learn = Aprender as regras
button-computer = Contra o computador
button-find-rival = Buscar rival
button-lessons = Aprender
button-puzzle = Problema
button-my-games = Minhas partidas
button-all-commands = Comandos

rules-goal = ### O objetivo
    Vence quem levar primeiro o peão até a meta: **qualquer casa do outro lado**, que tem a sua cor.

    Na sua vez, faça uma destas duas coisas:
    - **Dê um passo**: uma casa para cima, para baixo, para a esquerda ou para a direita. Toque em uma seta abaixo do tabuleiro.
    - **Coloque uma parede** para obrigar o adversário a dar a volta. Toque em **Parede ━** para uma horizontal ou em **Parede ┃** para uma vertical, e depois no número do lugar.

    Ninguém atravessa paredes. Você tem poucas, então use-as bem.
    -# Agora toque em Pulos e em Paredes.
rules-jumps = ### Pulos
    Quando outro peão está colado no seu, você pode **pular por cima dele em linha reta** (à esquerda).

    Se atrás dele houver uma parede, um terceiro peão ou a borda do tabuleiro, você pode ir para uma casa livre de **qualquer um dos lados dele** (à direita), desde que não haja uma parede no caminho.

    Não vale pular uma parede, nem dois peões. Os pontos no tabuleiro sempre mostram para onde você pode ir.
rules-walls = ### Paredes
    Uma parede tem **duas casas de comprimento** e nunca sai do lugar. Ela não pode cobrir nem cruzar outra, e precisa **deixar para todos um caminho até a meta**.

    O nome da parede é o da **casa inferior esquerda entre as quatro** que ela toca, mais `h` de horizontal ou `v` de vertical:
    - `b4h` fica acima de b4 e c4.
    - `d2v` fica à direita de d2 e d3.

    Não precisa decorar os nomes: os botões Parede numeram os lugares para você.
rules-variants = ### Variantes
    - **Clássico**: 9×9, 10 paredes para cada um.
    - **Quatro jogadores**: 9×9, 5 paredes para cada um. Se alguém desistir ou ficar sem tempo, os outros continuam.
    - **Pinko Pallino**: 11×11, 21 paredes para cada um. Os peões também andam na diagonal, a menos que paredes bloqueiem os dois lados da quina.
    - **Pequeno**: 7×7, 6 paredes para cada um.
    - **Mini**: 5×5, 3 paredes para cada um.
    ### Regras da casa
    - Quem não tem jogada válida passa a vez.
    - Dá empate se a mesma posição aparecer três vezes ou se a partida chegar a 1.000 jogadas.
    - Se seu tempo acabar, você perde. Uma partida que termina antes de todos jogarem é anulada.
    -# Quoridor foi criado por Mirko Marchesi e é publicado pela Gigamic.
button-chapter-goal = Objetivo
button-chapter-jumps = Pulos
button-chapter-walls = Paredes
button-chapter-variants = Variantes
alt-lesson-goal = Um tabuleiro pequeno. De cada peão sai uma linha que contorna as paredes até o outro lado.
alt-lesson-jumps = Dois tabuleiros pequenos. No da esquerda, um peão pula por cima de outro em linha reta. No da direita, há uma parede atrás do outro peão, então ele pula para um dos lados.
alt-lesson-walls = Um tabuleiro pequeno com duas paredes. b4h fica acima de b4 e c4. d2v fica à direita de d2 e d3.
