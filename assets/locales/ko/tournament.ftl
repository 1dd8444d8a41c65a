tournament-unnamed = 쿼리도 대회
tournament-starts = { $time }({ $when })에 시작해요.
tournament-rounds-at-most =
    { $rounds ->
        [1] 총 1라운드
       *[other] 최대 { $rounds }라운드
    }
tournament-rounds-open = 라운드 수는 인원에 따라 결정
tournament-rounds-so-far = 현재 인원 기준 { $rounds }라운드
tournament-entrants =
    { $count ->
        [0] 아직 참가자가 없어요. 가장 먼저 참가해 보세요!
       *[other] 참가자 { $count }명: { $names }
    }
tournament-how = 져도 탈락하지 않고, 게임은 레이팅에 반영돼요. 게임이 시작될 때마다 스레드에서 멘션해 드려요. { $limit } 안에 첫 수를 두지 않으면 몰수패가 되고 대회에서 빠져요.
tournament-weekly = 🔁 매주 열리는 대회예요. 참가 신청은 매번 새로 해 주세요.
tournament-postponed = ⚠️ 예정된 시간에 시작하지 못해서 조금 미뤄졌어요.
tournament-reminder =
    ⏰ { $who } 님, { $round ->
        [1] 대회가
       *[other] { $round }라운드가
    } { $when }에 시작돼요.
tournament-round = **{ $round }라운드**가 진행 중이에요 (총 { $rounds }라운드).
tournament-next-round = **{ $rounds }라운드 중 { $round }라운드**가 { $when }에 시작돼요.
tournament-game = { $thread } { $first } 대 { $second }
tournament-bye = { $name } 님은 이번 라운드에 상대가 없어 부전승으로 1점을 받아요.
tournament-walkover = { $round }라운드: { $rival } 님이 빠져서 { $name } 님이 부전승으로 1점을 얻어요.
tournament-walkover-unclaimed = { $round }라운드: { $rival } 님이 빠져서 { $name } 님은 게임이 없어요. 점수는 게임에 한 번 참석하면 인정돼요.
tournament-no-threads = ⚠️ 게임 { $count }판이 스레드를 기다리고 있어요. Discord의 속도 제한에 걸렸거나, 여기서 제게 **공개 스레드 만들기** 권한이 없는 것 같아요. 계속 시도할게요.
tournament-thread = 🏆 { $number }번 보드
tournament-scoring = 이기면 1점, 비기면 ½점이에요. 동점일 때 쓰는 보조점수는 내가 이긴 상대들의 승점에 비긴 상대들의 승점 절반을 더한 값이에요.
tournament-two-games = 대진마다 한 번씩 먼저 두는 2판을 둬요. 더 많이 이긴 사람이 그 대진의 승자예요.
tournament-late-entry = 지금 참가해도 다음 라운드부터 둘 수 있어요.
tournament-won =
    { $count ->
        [1] 🥇 { $names } 님이 대회에서 우승했어요!
       *[other] 🥇 공동 우승: { $names }!
    }
tournament-no-pairings = 남은 참가자끼리 모두 한 번씩 만나서 대회가 일찍 끝났어요.
tournament-others-left = 남은 참가자가 두 명 미만이라 일찍 끝났어요.
tournament-not-allowed = 이 채널에서는 더 이상 게임을 시작할 수 없어 취소됐어요.
tournament-not-allowed-warning = ⚠️ 이 대회의 채널에서는 더 이상 게임을 시작할 수 없어요. /settings 명령어로 다시 허용하지 않으면 다음 게임 시각에 취소돼요.
tournament-interrupted = 제가 한 시간 넘게 오프라인이어서 대회가 일찍 끝났어요.
tournament-missed = 예정된 시간에 제가 한 시간 넘게 오프라인이어서 대회가 취소됐어요. 죄송해요!
tournament-too-few = 참가자가 두 명이 안 돼서 대회가 취소됐어요.
tournament-unplayed = 치러진 게임이 없어서 우승자 없이 끝났어요. 부전승만으로는 우승할 수 없어요.
tournament-cancelled = 대회가 취소됐어요.
tournament-out-of-reach = 게임을 진행할 스레드를 만들 수 없어서 대회가 취소됐어요.
tournament-series-ends = 3주 연속 이렇게 끝나서 앞으로는 열리지 않아요.
tournament-your-place = 👤 내 순위: { $players }명 중 **{ $place }**위. 내 승점: **{ $points }**점.
tournament-your-game = 내 게임은 { $thread }에서 진행 중이에요.
tournament-you-are-out = 지금은 대회에서 빠져 있어요. 다시 참가하면 돌아올 수 있어요.
standings-during = { $round }/{ $rounds }라운드
standings-after = { $round }/{ $rounds }라운드 종료
standings-final = 참가자 { $players }명 · 총 { $round }라운드
standings-points = 점
standings-tie-break = 보조점수
alt-rank = { $place }위: { $name }, 승점 { $points }, 보조점수 { $tie_break }.
button-standings = 순위표
button-rejoin = 다시 참가
button-last-results = 지난 결과
button-other-tournament = 다른 대회
button-season = 시즌
button-remind = 알림 받기
button-stop-reminding = 알림 끄기
series-edition = 제{ $number }회
series-champion = 🥇 지난 대회 우승: { $names }
series-opened = 🔔 { $who } 주간 대회 제{ $number }회 접수가 시작됐어요. 시작: { $when }. 위 버튼으로 참가하세요.
series-reminding = 🔔 매주 접수가 시작되면 대회 채널에서 멘션할게요. 참가 신청은 매번 직접 해 주세요.
series-not-reminding = 🔕 이 대회의 알림을 보내지 않을게요.
series-past-winners = ### 역대 우승자
season = { $year }년 { $quarter }분기
season-winners = 👑 { $season } 시즌 우승: { $names }
season-won = 👑 { $season } 시즌 우승({ $count }명): { $who }!
season-row = { $place } { $name } · 점수: **{ $points }** · 출전 횟수: { $editions }
season-empty = 이번 시즌에는 아직 치른 대회가 없어요.
season-scoring = 시즌은 한 분기예요. 출전한 주의 점수를 합산하고, 동점이면 우승 횟수로 가려요.

game-of-tournament = 🏆 { $channel } 대회 { $round }라운드
turn-or-forfeit = 그때까지 첫 수를 두지 않으면 몰수패가 되고 대회에서 빠져요.
turn-show-up = { $player } 님, **왔어요**를 눌러 주세요. 눌러야 상대가 오지 않았을 때 승점을 받아요.
result-no-show = { $player } 님은 오지 않아 기권패하고 대회에서 빠졌어요.
result-no-show-way-back = 라운드가 남아 있다면 ‘순위표’에서 다시 참가할 수 있어요.
end-game-in-tournament = 대회에서는 두 플레이어가 ½점씩 받아요.

tournament-created = ✅ { $name } 참가 신청을 받아요. { $time }({ $from_now })에 시작해요.
tournament-created-as-read = ✅ { $name } 참가 신청을 받아요. 시작 시각: { $text } → { $time } ({ $from_now })
tournament-created-weekly = 취소할 때까지 매주 같은 요일, 같은 현지 시각에 열려요.
tournament-no-zone = ⚠️ 이 서버에 시간대가 설정돼 있지 않아 UTC를 기준으로 했어요. 맞지 않다면 /settings 명령어로 시간대를 설정한 뒤, /tournament edit 명령어로 시작 시각을 다시 입력해 주세요.
tournament-created-footer = 이제 대회는 자동으로 진행돼요. 일찍 시작하려면 /tournament start, 취소하려면 /tournament cancel 명령어를 쓰세요.
tournament-starting = { $name } { $round }라운드를 시작해요.
tournament-start-ask = { $channel }의 대회({ $name }) { $round }라운드를 지금 시작할까요? 예정 시각은 { $when }이고, 자리에 없는 사람은 기권패할 수 있어요.
button-start-now = 지금 시작
tournament-edited = ✅ 대회({ $name })를 수정했어요. 시작: { $time } ({ $from_now })
tournament-edited-series = 이후 주에도 똑같이 적용돼요.
tournament-changed = 📝 { $who } { $by } 님이 대회를 수정했어요: { $changes }
tournament-cancelled-next = 그 대회는 방금 끝나서 결과는 그대로예요. 다음 대회를 취소했고, 더 이상 열리지 않아요.
tournament-removed = { $name } 님을 대회에서 제외했어요. `undo`를 쓰기 전에는 다시 참가할 수 없어요.
tournament-removed-game = { $thread }의 게임은 계속되고 결과도 반영돼요. 관리자가 /end-game 명령어로 종료할 수 있어요.
tournament-let-back = { $name } 님은 대회에 다시 참가할 수 있어요.
notice-removed = 🛡️ { $who } { $by } 님이 회원님을 대회에서 제외했어요.
notice-cancelled = 📝 { $who } { $by } 님이 대회({ $name })를 취소했어요.
notice-let-rejoin = 🛡️ { $who } { $by } 님이 대회 재참가를 허용했어요.
tournament-cancel-ask = { $channel }의 대회({ $name })를 취소할까요? 우승자 없이 끝나요.
tournament-cancel-games = 이미 시작한 게임은 계속되고, 레이팅에도 반영돼요.
tournament-cancel-series = 앞으로는 다시 열리지 않아요.
tournament-joined =
    ✅ { $round ->
        [1] 참가 완료
       *[other] { $round }라운드부터 참가해요
    }! 게임이 시작되면 스레드에서 멘션해 드려요. { $limit } 안에 첫 수를 두세요.
tournament-pings-off = ⚠️ 멘션이 꺼져 있어서 게임을 놓칠 수 있어요. /preferences 명령어로 켤 수 있어요.
tournament-left = 대회에서 나왔어요.
tournament-left-game = { $thread }의 게임은 계속되고 결과에도 반영돼요. 끝까지 두거나 그곳에서 /resign 명령어로 기권하세요.
button-cancel-tournament = 대회 취소
button-keep-tournament = 그대로 두기
local-time =
    { $zone } 기준 { $weekday ->
        [1] 월요일
        [2] 화요일
        [3] 수요일
        [4] 목요일
        [5] 금요일
        [6] 토요일
       *[7] 일요일
    } { $time }

refuse-organisers-only = 이벤트 만들기, 이벤트 관리하기 또는 서버 관리하기 권한이 필요해요. /tournament standings 명령어는 누구나 쓸 수 있어요.
refuse-no-tournament = 여기에는 아직 대회가 없어요. 주최자가 /tournament create 명령어로 열 수 있어요.
refuse-which-tournament = 열려 있는 대회가 여러 개예요. 원하는 대회의 채널에서 다시 시도하세요: { $channels }
refuse-tournament-channel = 대회는 게임마다 스레드를 만들 수 있는 일반 채팅 채널에서만 열 수 있어요.
refuse-tournament-lacking = 여기서 대회를 진행하려면 제게 { $permissions } 권한이 필요해요. 권한을 허용하거나 다른 채널을 이용하세요.
refuse-tournament-here = 이 채널에는 이미 같은 종류의 대회가 있어요. 주간 대회 하나와 다른 대회 하나까지 열 수 있어요. 다른 채널이나 /tournament edit, /tournament cancel 명령어를 쓰세요.
refuse-too-many-tournaments = 이 서버에는 이미 최대 한도인 { $limit }개의 대회가 열려 있어요.
refuse-tournament-gone = 그 대회는 이제 남아 있지 않아요.
refuse-tournament-over = 이미 끝난 대회예요.
refuse-which-kind = 그 채널에는 주간 대회와 다른 대회가 있어요. `which` 옵션으로 골라 주세요.
refuse-tournament-begun = 이미 시작됐어요. /tournament standings 명령어로 현황을 볼 수 있어요.
refuse-not-weekly = 주간 대회만 한 주 건너뛸 수 있어요. 이 대회는 `starts`로 시작 시각을 바꿔 주세요.
refuse-skip-and-start = `starts`와 `skip`은 함께 쓸 수 없어요.
refuse-nothing-to-edit = 바뀌는 내용이 없어요. `name`, `starts`, `clock`, `rounds`, `skip` 중 하나를 지정해 주세요.
refuse-removed = 주최자가 회원님을 이 대회에서 제외해서 참가할 수 없어요.
refuse-remove-whom = `member` 옵션으로 참가자를 지정해 주세요.
refuse-not-an-entrant = { $name } 님은 이 대회에 참가하지 않았어요.
refuse-not-removed = { $name } 님은 이 대회에서 제외되지 않았어요.
refuse-series-over = 그 주간 대회는 종료돼서 다음 대회가 없어요.
refuse-tournament-full = 대회 정원 { $limit }명이 모두 찼어요.
refuse-entry-closed = 이 대회는 참가 신청이 마감됐어요.
refuse-already-entered = 이미 참가하고 있어요.
refuse-not-entered = 이 대회에 참가하고 있지 않아요.
refuse-too-few-players = 참가자가 두 명 이상 필요해요. 대회 메시지의 버튼으로 참가할 수 있어요.
refuse-round-under-way = 라운드가 진행 중이에요. 게임이 모두 끝나야 다음 라운드를 시작할 수 있어요. 멈춘 게임은 /end-game 명령어로 종료하세요.
refuse-when = 입력한 시간({ $text })에는 시작할 수 없어요. { $why }
refuse-draft-gone = 그 선택지는 만료됐어요. 명령어를 다시 보내 주세요.
when-word = { $word } 부분을 이해하지 못했어요. `2시간 후`, `금요일 19:00`, `1월 15일 오후 7시`처럼 입력하거나 Discord 타임스탬프를 써 보세요. 바로 시작하려면 대회를 연 뒤 /tournament start 명령어를 쓰세요.
when-nonsense = 언제인지 모르겠어요. `2시간 후`, `금요일 19:30`, `1월 15일 오후 7시`처럼 입력해 보세요.
when-no-hour = `금요일 19:00`처럼 시각도 함께 입력하세요.
when-which = { $text }: 여러 가지로 읽을 수 있어요. 원하는 시작 시간을 눌러 주세요.
when-or-a-date = 날짜를 뜻한 거라면 `1월 15일 19:00`처럼 시간도 넣어서 다시 보내 주세요.
when-out-of-range = 이미 지났거나, { $days }일 넘게 남았거나, 달력에 없는 날짜예요. 현재 시각: { $now }
