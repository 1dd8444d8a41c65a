hint = 💡 Tente { $best }: { $place }. { $effect }
hint-paths = As linhas mostram o caminho mais curto de cada peão depois dessa jogada.
hint-lost = Se o adversário jogar bem, a partida está perdida, mas ele ainda pode errar.
hint-uncounted = Depois de uma dica, vencer não contará em /profile como nível vencido.
hint-played = Você jogou { $played }.
button-play-it = Jogar
effect-wins = Essa jogada vence a partida.
effect-advances = Você segue pelo caminho mais curto e fica a { $steps_left ->
        [one] { $steps_left } passo
       *[other] { $steps_left } passos
    } da meta.
effect-jumps = Com o pulo, você ganha terreno e fica a { $steps_left ->
        [one] { $steps_left } passo
       *[other] { $steps_left } passos
    } da meta.
effect-sidesteps = Você ainda não ganha terreno, mas mantém a melhor rota aberta e fica a { $steps_left ->
        [one] { $steps_left } passo
       *[other] { $steps_left } passos
    } da meta.
effect-blocks = Isso dá { $added_to_rival ->
        [one] { $added_to_rival } passo
       *[other] { $added_to_rival } passos
    } a mais para { $rival } e { $added_to_mover ->
        [0] nenhum
       *[other] { $added_to_mover }
    } para você.
effect-prepares = Ainda não atrasa ninguém, mas protege seu caminho ou prepara outra parede.
effect-passes = Você não tem outra jogada.

review-progress = Revisando a partida… { $bar } { $percent }%
review-accuracy = Precisão: { $players }
review-turning-points =
    { $count ->
        [0] Nenhuma jogada decidiu esta partida sozinha.
        [one] Toque no número para ver o momento decisivo:
       *[other] Toque em um número para ver um momento decisivo:
    }
review-mistake = Jogada { $number }: { $player } jogou { $played } e viu as chances caírem de { $before }% para { $after }%.
review-turning-point = **Momento decisivo { $number } de { $count }** · { $mistake }
review-reply = Com bom jogo, segue: { $moves }
opening-name = Abertura: { $name }
review-better = ✅ Era melhor { $better }: { $place }.
review-walls-unused = { $player } perdeu com { $walls } paredes sem usar.
review-fault = Erro mais comum de { $player }: { $fault }.
retry-best = ✅ { $tried } é a melhor jogada!
retry-good = ✅ { $tried } é uma boa jogada, praticamente tão boa quanto { $best }.
retry-worse = ❌ { $tried } deixa { $chance }% de chance, e a melhor jogada mantém { $best }%. Tente outra.
button-try-again = Tentar de novo
button-chart = Gráfico
chart-chances = Chances de vitória por jogada
alt-chances = Um gráfico das chances de vitória de cada jogador após cada jogada.

analysis-move = **Jogada { $number }/{ $total }**
analysis-move-of-line = **Jogada { $number }**, na sua própria linha
analysis-chances = Chances de vitória: { $chances }
analysis-best = Melhor para { $player }:
analysis-then = depois { $moves }
analysis-shared = Uma posição em que { $player } joga
analysis-more = **Jogar daqui** começa uma partida contra o computador a partir desta posição. **Compartilhar** mostra a posição no canal.
button-analyse = Analisar
button-best = Melhor: { $best }
button-to-start = Para o início
button-move-back = Voltar uma jogada
button-move-on = Avançar uma jogada
button-moves-on = Avançar { $moves } jogadas
button-to-end = Para o fim
button-to-game = ↩ Partida
button-play-from-here = Jogar daqui

puzzle-daily = ### 🧩 Problema de hoje · { $difficulty }
puzzle-numbered = ### 🧩 Problema { $number } · { $difficulty }
puzzle-task = Você é { $mark } e precisa alcançar { $goal }. Descubra como vencer.
puzzle-buttons-only = Use os botões: aqui, /move faz uma jogada na sua partida.
puzzle-wrong = ❌ { $played } deixa a vitória escapar. O adversário responde com { $reply }.
puzzle-right = ✅ { $played }, isso mesmo! O adversário responde com { $reply }. Continue.
puzzle-solved = 🎉 Resolvido!
puzzle-goes-on = O tabuleiro mostra como o jogo segue: { $moves }.
puzzle-walls-follow = Com bom jogo, vêm estas paredes: { $moves }. O tabuleiro mostra onde isso leva.
puzzle-race-won = Você chega primeiro.
puzzle-race =
    { $rival ->
        [0] O adversário chega primeiro.
       *[other] Passos até a meta: você **{ $own }**, o adversário **{ $rival }**.
    }
puzzle-by-search = Esta posição é avaliada pelo cálculo do computador, sem comprovação.
puzzle-rating = Rating de problemas: **{ $rating }** ({ $change })
exercise-hint = 💡 Tente { $best }: { $place }.
puzzle-unrated = Com dica, este problema não muda seu rating.
puzzle-solution = **Solução, jogada { $number }/{ $total }** · { $event }
puzzle-you-play = Você joga { $played }.
puzzle-give-up-ask =
    Desistir do problema de hoje? Ele não vai contar{ $streak ->
        [0] { " " }nem iniciar uma sequência
       *[other] , e **sua sequência de { $streak } acaba**
    }. Errar não quebra a sequência, então você pode continuar tentando.
puzzle-give-up-ask-plain = Desistir deste problema e ver a solução?
puzzle-solved-with-help = ✅ É isso. Como uma jogada foi revelada, este não conta.
puzzle-next-daily = O próximo problema do dia sai { $when }.
puzzle-you = Você
puzzle-rival = Adversário
button-reveal = Desistir
button-keep-trying = Tentar mais
button-solution = Ver solução
button-next-puzzle = Outro problema
puzzle-post-title = ### 🧩 Problema do dia · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] Ninguém resolveu ainda.
        [one] ✅ { $count } pessoa resolveu:
       *[other] ✅ { $count } pessoas resolveram:
    }
puzzle-post-solver =
    { $name } ({ $tries ->
        [one] { $tries } tentativa
       *[other] { $tries } tentativas
    })
puzzle-post-footer = Só você vê suas jogadas. Cada erro soma uma tentativa.
puzzle-post-old = O problema daquele dia já foi encerrado, mas há um novo.
puzzle-post-solved = ✅ Você já resolveu o de hoje. O próximo sai { $when }.
puzzle-post-given-up = Você desistiu do problema de hoje. O próximo sai { $when }.
button-solve = Resolver
button-todays-puzzle = Problema de hoje
