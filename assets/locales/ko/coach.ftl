hint = 💡 추천 수는 { $best }: { $place }. { $effect }
hint-paths = 선은 이 수를 둔 뒤 각 말의 최단 경로예요.
hint-lost = 상대가 잘 두면 지는 게임이지만, 아직 실수가 나올 수도 있어요.
hint-uncounted = 힌트를 썼으므로 이겨도 /profile 의 이긴 레벨에 기록되지 않아요.
hint-played = { $played }에 뒀어요.
button-play-it = 이대로 두기
effect-wins = 바로 이기는 수예요.
effect-advances = 최단 경로를 따라가는 수예요. 목표까지 { $steps_left }칸 남아요.
effect-jumps = 점프로 거리를 줄이는 수예요. 목표까지 { $steps_left }칸 남아요.
effect-sidesteps = 당장 가까워지지는 않지만 가장 좋은 길을 열어 두는 수예요. 목표까지 { $steps_left }칸 남아요.
effect-blocks = { $rival }의 경로는 { $added_to_rival }칸 늘어나고, 내 경로는 { $added_to_mover ->
        [0] 그대로예요
       *[other] { $added_to_mover }칸 늘어나요
    }.
effect-prepares = 당장 누구를 막지는 않지만, 내 길을 지키거나 다음 벽을 준비하는 수예요.
effect-passes = 달리 둘 곳이 없어요.

review-progress = 게임 리뷰 중… { $bar } { $percent }%
review-accuracy = 정확도: { $players }
review-turning-points =
    { $count ->
        [0] 한 수로 승부가 뒤집힌 장면은 없었어요.
       *[other] 번호를 눌러 승부처를 확인하세요:
    }
review-mistake = { $number }수째: { $player }의 { $played } 이후 승률이 { $before }%에서 { $after }%로 떨어졌어요.
review-turning-point = **승부처 { $number }/{ $count }** · { $mistake }
review-reply = 그 뒤의 좋은 수순: { $moves }
opening-name = 오프닝: { $name }
review-better = ✅ 더 좋은 수는 { $better }: { $place }.
review-walls-unused = { $player } 쪽은 벽 { $walls }개를 쓰지 않고 졌어요.
review-fault = { $player }의 가장 잦은 실수: { $fault }.
retry-best = ✅ { $tried }, 최선의 수예요!
retry-good = ✅ { $tried }, { $best } 못지않게 좋은 수예요.
retry-worse = ❌ { $tried }의 승률은 { $chance }%, 최선의 수는 { $best }%예요. 다른 수를 찾아보세요.
button-try-again = 다시 둬 보기
button-chart = 그래프
chart-chances = 수순별 승률
alt-chances = 한 수마다 각 플레이어의 승률을 나타낸 그래프예요.

analysis-move = **{ $number }/{ $total }수**
analysis-move-of-line = **{ $number }수째**, 직접 둬 본 수순
analysis-chances = 승률: { $chances }
analysis-best = { $player }의 최선의 수:
analysis-then = 이후 { $moves }
analysis-shared = { $player } 차례인 포지션
analysis-more = **여기부터 두기**: 이 국면에서 컴퓨터와 게임을 시작해요. **공유**: 이 국면을 채널에 보여 줘요.
button-analyse = 분석
button-best = 최선: { $best }
button-to-start = 처음으로
button-move-back = 한 수 전으로
button-move-on = 한 수 다음으로
button-moves-on = { $moves }수 다음으로
button-to-end = 마지막으로
button-to-game = ↩ 실전
button-play-from-here = 여기부터 두기

puzzle-daily = ### 🧩 오늘의 퍼즐 · { $difficulty }
puzzle-numbered = ### 🧩 { $number }번 퍼즐 · { $difficulty }
puzzle-task = 내 말은 { $mark }, 목표는 { $goal }이에요. 이기는 수를 찾아보세요.
puzzle-buttons-only = 버튼으로 풀어 주세요. 여기서 /move 명령어를 쓰면 진행 중인 게임에 수를 두게 돼요.
puzzle-wrong = ❌ { $played }에 두면 승리를 놓쳐요. 상대는 { $reply }에 둬요.
puzzle-right = ✅ { $played }, 정답이에요! 상대는 { $reply }에 뒀어요. 계속해 보세요.
puzzle-solved = 🎉 퍼즐 성공!
puzzle-goes-on = 보드는 그 뒤의 진행을 보여 줘요: { $moves }.
puzzle-walls-follow = 제대로 두면 이런 벽이 이어져요: { $moves }. 보드는 그 결과예요.
puzzle-race-won = 내가 먼저 도착해요.
puzzle-race =
    { $rival ->
        [0] 상대가 먼저 도착해요.
       *[other] 남은 칸: 나 **{ $own }**칸, 상대 **{ $rival }**칸.
    }
puzzle-by-search = 이 포지션은 컴퓨터의 수읽기로 판정했으며, 증명된 것은 아니에요.
puzzle-rating = 퍼즐 레이팅: **{ $rating }** ({ $change })
exercise-hint = 💡 추천 수는 { $best }: { $place }.
puzzle-unrated = 힌트를 썼으므로 이 퍼즐로는 레이팅이 바뀌지 않아요.
puzzle-solution = **풀이 { $number }/{ $total }수** · { $event }
puzzle-you-play = { $played }에 둬요.
puzzle-give-up-ask =
    오늘의 퍼즐을 포기할까요? 푼 것으로 인정되지 않고{ $streak ->
        [0] , 연속 기록도 시작되지 않아요
       *[other] , **{ $streak }일 연속 기록도 끊겨요**
    }. 틀려도 연속 기록에는 영향이 없으니 계속 풀어 봐도 돼요.
puzzle-give-up-ask-plain = 이 퍼즐을 포기하고 정답을 볼까요?
puzzle-solved-with-help = ✅ 맞았어요. 다만 수를 보고 풀었기 때문에 기록에는 들어가지 않아요.
puzzle-next-daily = 오늘의 퍼즐은 { $when }에 새로 나와요.
puzzle-you = 나
puzzle-rival = 상대
button-reveal = 포기
button-keep-trying = 계속 풀기
button-solution = 풀이 보기
button-next-puzzle = 다른 퍼즐
puzzle-post-title = ### 🧩 오늘의 퍼즐 · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] 아직 푼 사람이 없어요.
       *[other] ✅ { $count }명이 풀었어요:
    }
puzzle-post-solver = { $name } ({ $tries }회 시도)
puzzle-post-footer = 내가 둔 수는 나만 볼 수 있어요. 틀릴 때마다 시도 횟수가 늘어나요.
puzzle-post-old = 그날의 퍼즐은 끝났지만, 새 퍼즐이 나와 있어요.
puzzle-post-solved = ✅ 오늘의 퍼즐은 이미 풀었어요. 다음 퍼즐은 { $when }에 나와요.
puzzle-post-given-up = 오늘의 퍼즐은 포기했어요. 다음 퍼즐은 { $when }에 나와요.
button-solve = 풀기
button-todays-puzzle = 오늘의 퍼즐
