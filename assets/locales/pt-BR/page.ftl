## The live board, and its link

button-live-board = Tabuleiro ao vivo
button-open-live-board = Abrir o tabuleiro ao vivo
link-plays = Este link abre sua partida no navegador. **Quem o tiver pode jogar no seu lugar**, então não o compartilhe. Você também pode continuar jogando aqui.
link-watches = Este link mostra a partida no navegador. Quem o tiver pode apenas assistir.
link-life = Ele acompanha as revanches e expira { $minutes } minutos após a última partida. Pedir outro o cancela na hora.
refuse-live-board-off = O tabuleiro ao vivo foi desativado. Continue com os botões daqui.
page-your-move = Sua vez.
page-their-move = Vez de { $player }.
page-how = Chegue primeiro à fileira de cima. Toque num ponto ou arraste uma parede para o tabuleiro.
page-move-or-forfeit = Faça o primeiro lance antes de o tempo acabar, ou você perde por W.O.
page-moves = Lances
page-walls = Paredes restantes
page-aim = Toque no tabuleiro onde vai a parede e confirme.
page-legal = esta parede cabe
page-illegal = não cabe parede aqui
page-premove = jogado na sua vez, se ainda for válido
page-type = Digite um lance, como e2 ou e3h
page-play = Jogar
page-keys = Uma seta escolhe um passo, e Enter o joga. H ou V pega uma parede, as setas a movem, e Esc a devolve.
page-offline = Sem conexão, tentando de novo. Você também pode jogar no chat.
page-link-ended = Este link expirou ou está incompleto. Para obter outro, toque em Tabuleiro ao vivo sob uma partida no chat.
page-too-many = Este link já está aberto em { $limit } páginas, que é o limite. Feche uma delas.
page-watching = Você está assistindo a esta partida.
page-rematch-in-chat = Não consigo começar esta revanche daqui. Toque em Revanche sob a partida no chat.
