## Lessons

learn-title = ### 🎓 레슨
learn-choose = 단계 고르기
button-lesson = 레슨: { $stage }
lesson-opening = **{ $name }** 오프닝을 둬 보세요: { $place }.
lesson-other-opening = ❌ { $played }에 두면 그 오프닝이 되지 않아요. 다른 수를 둬 보세요.
lesson-stage-done = 🏅 단계 완료: **{ $stage }**
lesson-ready = 이제 한 판을 끝까지 둘 수 있어요.
stage-name =
    { $stage ->
        [steps] 이동
        [walls] 벽
        [jumps] 점프
        [sealing] 길은 항상 남기기
        [race] 달릴까 막을까
        [behind] 등 뒤의 벽
        [own-path] 내 길
        [joining] 벽 잇기
        [jump-trap] 마주 보기
        [patience] 기다리기
        [way-back] 되돌아가는 길
        [gaps] 좁은 틈
        [guard] 길 지키기
       *[openings] 오프닝
    }
stage-idea =
    { $stage ->
        [steps] 화살표를 누르면 한 칸 움직여요. 반대편에 먼저 닿는 말이 이겨요.
        [walls] 상대가 앞서 있어요. 벽 버튼과 번호를 차례로 눌러 상대가 돌아가게 하세요.
        [jumps] 바로 옆의 말은 뛰어넘을 수 있어요. 그 뒤가 막혀 있으면 양옆으로 가요.
        [sealing] 벽은 모두에게 목표로 가는 길을 남겨야 해서 빨간 벽은 놓을 수 없어요.
        [race] 걸음 수를 세어 보세요. 내가 먼저 닿으면 걷고, 아니면 벽을 놓아요.
        [behind] 내 말 앞의 벽은 나도 늦춰요. 뒤의 벽은 상대만 늦춰요.
        [own-path] 상대를 가장 늦추는 벽이 나도 그만큼 늦출 수 있어요. 두 길을 모두 세어 보세요.
        [joining] 혼자 있는 벽은 금방 돌아가요. 다른 벽에 이어 놓으세요.
        [jump-trap] 상대 바로 앞에 붙으면 상대가 점프로 한 걸음을 벌어요. 다른 수를 찾으세요.
        [patience] 상대가 길을 고를 때까지 벽을 아꼈다가 그 길을 막으세요.
        [way-back] 뒤쪽 길을 닫으세요. 마지막 길은 막을 수 없어서 되돌아가지 않아도 돼요.
        [gaps] 한 칸짜리 틈에는 벽이 들어가지 않아요. 막힐 수 없는 길로 가세요.
        [guard] 상대에게 강력한 벽이 있어요. 그 벽이 들어갈 수 없게 내 벽을 놓으세요.
       *[openings] 잘 두는 사람은 계획을 갖고 시작해요. 가장 유명한 것들이에요.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] 가장 짧은 길에서 벗어나기
        [race] 벽이 필요할 때 그냥 걷기
        [own-path] 나도 그만큼 늦추는 벽
        [joining] 더 강한 벽을 놓치기
        [jump-trap] 점프 내주기
        [patience] 벽을 너무 일찍 쓰기
        [way-back] 되돌아가는 길을 열어 두기
       *[guard] 상대의 다음 벽을 놓치기
    }
reason-missed-win = { $mark } 말은 바로 목표에 닿을 수 있었어요.
reason-rival-wins = 이제 { $rival } 말이 목표에 닿아요.
reason-hurts-maker = 이 벽은 놓은 쪽의 길도 늘려요. { $mark } 말은 { $own }걸음, 상대는 { $rivals }걸음 늘어나요.
reason-gives-jump = 이 수 때문에 { $rival } 말이 { $square } 칸으로 점프해 한 번에 두 걸음을 가요.
reason-sent-back = 뒤쪽 길이 열려 있어서 { $wall } 벽에 { $mark } 말이 되돌아가고, 길이 { $steps }걸음 늘어나요.
reason-wall-comes = 이어서 { $wall } 벽이 놓이면 { $mark } 말의 길이 { $steps }걸음 늘어나요.
reason-wrong-way = 이 수로는 { $mark } 말이 목표에 가까워지지 않아요.
reason-race-lost = { $mark } 말은 벽을 쥔 채 걷지만 경주에서 뒤져 있어요. 남은 걸음은 { $own } 대 { $rivals }이고 상대가 먼저 둬요.
reason-missed-wall = { $rival } 말의 길을 { $steps }걸음 늘리는 벽이 있었어요.
reason-weak-wall =
    { $steps ->
        [0] 이 벽은 한 수를 쓰고도 상대를 늦추지 못해요.
       *[other] 이 벽은 한 수를 쓰고도 상대를 한 걸음만 늦춰요.
    }
reason-spends-wall = 걸으면 될 때 { $mark } 쪽이 벽을 써요. 남은 벽은 { $own } 대 { $rivals }예요.
mistake-title = ### 🩹 실수 복습
mistake-task = 내 말은 { $mark }예요. { $played }보다 **좋은 수를 찾아보세요**.
mistakes-none = 지금은 복습할 실수가 없어요. 여기서 끝낸 게임에서 가져와요.
mistakes-next = 다음 복습은 { $when }에 있어요.
button-my-mistakes = 내 실수
button-older-games = 이전 게임
