## The live board, and its link

button-live-board = 라이브 보드
button-open-live-board = 라이브 보드 열기
link-plays = 이 링크로 게임을 브라우저에서 열 수 있어요. **링크를 가진 사람은 누구나 대신 둘 수 있으니** 공유하지 마세요. 여기서도 계속 둘 수 있어요.
link-watches = 이 링크로 게임을 브라우저에서 볼 수 있어요. 링크를 가진 사람은 관전만 할 수 있어요.
link-life = 재대결에도 이어지고, 마지막 게임 { $minutes }분 뒤에 만료돼요. 새 링크를 받으면 바로 만료돼요.
refuse-live-board-off = 라이브 보드가 꺼져 있어요. 여기 버튼으로 계속하세요.
page-your-move = 내 차례예요.
page-their-move = { $player } 차례예요.
page-how = 맨 윗줄에 먼저 도착하세요. 점을 눌러 이동하거나 벽을 보드로 끌어 놓으세요.
page-move-or-forfeit = 시간 안에 첫 수를 두지 않으면 기권패예요.
page-moves = 기보
page-walls = 남은 벽
page-aim = 벽을 놓을 곳을 누른 뒤 확정하세요.
page-legal = 놓을 수 있어요
page-illegal = 여기에는 놓을 수 없어요
page-premove = 내 차례에 둘 수 있으면 바로 둬요
page-type = 수 입력 (예: e2, e3h)
page-play = 두기
page-keys = 방향키로 이동할 칸을 고르고 Enter로 둬요. H나 V로 벽을 집고, 방향키로 옮기고, Esc로 취소해요.
page-offline = 오프라인이에요. 다시 연결하는 중이에요. 채팅에서도 둘 수 있어요.
page-link-ended = 이 링크는 만료됐거나 잘렸어요. 채팅의 게임 아래 라이브 보드 버튼으로 새 링크를 받으세요.
page-too-many = 이 링크는 이미 최대 { $limit }개 페이지에서 열려 있어요. 하나를 닫아 주세요.
page-watching = 관전 중이에요.
page-rematch-in-chat = 여기서는 재대결을 시작할 수 없어요. 채팅의 게임 아래 버튼을 눌러 주세요.
