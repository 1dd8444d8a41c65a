## Lessons

learn-title = ### 🎓 Lições
learn-choose = Escolha uma etapa
button-lesson = Lição: { $stage }
lesson-opening = Jogue a abertura **{ $name }**: { $place }.
lesson-other-opening = ❌ { $played } não forma essa abertura. Tente outra jogada.
lesson-stage-done = 🏅 Etapa concluída: **{ $stage }**
lesson-ready = Você já pode jogar uma partida inteira.
stage-name =
    { $stage ->
        [steps] Passos
        [walls] Paredes
        [jumps] Pulos
        [sealing] Sempre um caminho
        [race] Correr ou bloquear
        [behind] Atrás de você
        [own-path] Seu próprio caminho
        [joining] Paredes unidas
        [jump-trap] Frente a frente
        [patience] Paciência
        [way-back] O caminho de volta
        [gaps] Brechas estreitas
        [guard] Proteja o caminho
       *[openings] Aberturas
    }
stage-idea =
    { $stage ->
        [steps] Toque em uma seta para dar um passo. Vence o primeiro peão que chegar ao outro lado.
        [walls] O adversário está na frente. Toque em Parede e depois em um número para forçar um desvio.
        [jumps] Pule um peão vizinho ao seu. Se o caminho atrás dele estiver fechado, vá para um dos lados dele.
        [sealing] Uma parede deve deixar a todos um caminho até a chegada, por isso a vermelha não vale.
        [race] Conte os passos. Ande se você chega antes; se não, coloque uma parede.
        [behind] Uma parede à frente do seu peão também atrasa você. Atrás dele, só atrasa o adversário.
        [own-path] A parede que mais atrasa o adversário pode custar o mesmo a você. Conte os dois caminhos.
        [joining] Uma parede solta é fácil de contornar. Una a sua a outra.
        [jump-trap] Se você encostar no adversário, ele ganha um passo pulando você. Ache outro jeito.
        [patience] Guarde a parede até o adversário escolher um caminho, e então feche-o.
        [way-back] Feche o caminho atrás de você. A última rota não pode ser cortada, então você não terá de voltar.
        [gaps] Nenhuma parede cabe em uma brecha de uma casa. Siga o caminho que não pode ser fechado.
        [guard] O adversário tem uma parede forte para jogar. Coloque a sua de modo que a dele não caiba.
       *[openings] Bons jogadores começam com um plano. Estes são os mais conhecidos.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] sair do caminho mais curto
        [race] seguir andando quando era preciso uma parede
        [own-path] paredes que custam o mesmo a quem as coloca
        [joining] não ver uma parede mais forte
        [jump-trap] dar um pulo de presente
        [patience] gastar paredes cedo demais
        [way-back] deixar aberto o caminho de volta
       *[guard] não prever a próxima parede do adversário
    }
reason-missed-win = { $mark } podia alcançar a chegada na hora.
reason-rival-wins = Agora { $rival } alcança a chegada.
reason-hurts-maker = Esta parede alonga o caminho de quem a coloca: em { $own } para { $mark } e em { $rivals } para o adversário.
reason-gives-jump = Este passo deixa { $rival } pular para { $square }: dois passos em uma jogada.
reason-sent-back = O caminho de volta segue aberto: a parede { $wall } pode mandar { $mark } de volta e alongar seu caminho em { $steps }.
reason-wall-comes = Pode vir a parede { $wall }, que alonga em { $steps } o caminho de { $mark }.
reason-wrong-way = Este passo não aproxima { $mark } da chegada.
reason-race-lost = { $mark } segue andando com parede na mão, mas está atrás na corrida. Passos que faltam: { $own } contra { $rivals }, e o adversário joga antes.
reason-missed-wall = Havia uma parede que alonga em { $steps } o caminho de { $rival }.
reason-weak-wall =
    { $steps ->
        [0] Esta parede custa uma jogada e não atrasa nenhum adversário.
       *[other] Esta parede custa uma jogada, e só um passo ao adversário.
    }
reason-spends-wall = { $mark } gasta uma parede quando bastava um passo. Paredes restantes: { $own } contra { $rivals }.
mistake-title = ### 🩹 Uma jogada para corrigir
mistake-task = Você é { $mark }. **Encontre uma jogada melhor** que { $played }.
mistakes-none = Você não tem erros para corrigir agora. Eles vêm das partidas que você termina aqui.
mistakes-next = O próximo erro volta { $when }.
button-my-mistakes = Meus erros
button-older-games = Partidas anteriores
