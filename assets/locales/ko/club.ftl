button-previous = ◀ 이전
button-next = 다음 ▶
rivals =
    { $more ->
        [0] { $first }
       *[other] { $first } 외 { $more }명
    }
and-more = 그 외 { $more }
games-title =
    { $count ->
        [0] 여기서 진행 중인 게임이 없어요. /challenge 또는 /computer 명령어로 시작해 보세요.
       *[other] ### 진행 중인 내 게임 { $count }판
    }
games-your-move = 🔔 { $link } 상대 { $rivals }: **내 차례**, { $deadline } 시간 종료
games-their-move = ⏳ { $link } 상대 { $rivals }: 기다리는 중
games-paused = ⏸️ { $link } 상대 { $rivals }: **일시 정지**, 이어지지 않으면 { $when } 중단
games-elsewhere = 다른 곳에 { $count }판이 더 있어요. 저에게 DM으로 /games 명령어를 보내면 모두 볼 수 있어요.
games-in-conversation = { $link } (채팅)
games-next = 내 차례인 게임이 { $count }개 있어요. 다음 게임:
games-challenges = ### 열려 있는 내 도전
games-challenge = { $terms } · { $channel } · { $when } 만료
games-cancel-challenge = 도전 취소…
history-title = ### { $name } 님의 게임
history-empty = 여기서 끝난 게임이 아직 없어요. /challenge 또는 /computer 명령어로 시작해 보세요.
history-empty-of = { $name } 님은 여기서 끝낸 게임이 없어요.
history-won = ✅ 승리 (상대: { $rivals })
history-lost = ❌ 패배 (상대: { $rivals })
history-placed = 🏁 4명 중 { $place } (승자: { $winner })
history-placed-in-draw = 🏁 4명 중 { $place } (무승부: { $drawers })
history-place = { $place }위
history-place-shared = 공동 { $place }위
history-drew = 🤝 무승부 (상대: { $rivals })
history-aborted = ➖ 무효 (상대: { $rivals })
history-voided = 🚫 { $rivals }: 관리자가 무효 처리
history-forfeit-theirs = ➖ 미진행: { $rivals } 기권
history-forfeit-own = ➖ 미진행: { $rivals } 부전승
history-private = { $number }번 게임 · 비공개 채널에서 진행
history-pick = 다시 볼 게임 선택…
button-whole-server = 서버 전체
button-mine = 내 게임
server-games-title = ### 이 서버에서 진행 중인 게임
server-games-empty = 지금 진행 중인 게임이 없어요. /challenge 명령어로 시작해 보세요.
server-game = { $channel } { $players } · { $round }턴째
server-history-title = ### 이 서버의 최근 게임
server-history-won = { $winner } 승, { $losers } 패
server-history-forfeit = 미진행: { $losers } 기권, { $winner } 부전승
server-history-drawn = { $players }: 무승부

leaderboard-title = ### 랭킹 · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · 레이팅 게임 { $games }판
leaderboard-empty = 이 모드에는 아직 레이팅이 있는 멤버가 없어요. /challenge 명령어로 가장 먼저 이름을 올려 보세요.
leaderboard-provisional = 아직 순위 없음:
leaderboard-remove = 랭킹에서 제외할 멤버 선택…
leaderboard-put-back = 랭킹에 다시 올릴 멤버 선택…
button-share = 공유
shared-by = { $name } 님이 공유함
provisional = `?` 표시는 임시 레이팅이에요. 레이팅 게임을 열두 판쯤 하면 확정되고, 몇 달 동안 하지 않으면 다시 임시로 바뀌어요.
profile-empty = 아직 여기서 멤버와 끝낸 게임이 없어요.
profile-unrated = 아직 레이팅 없음
profile-record = { $wins }승 { $losses }패 { $draws }무
profile-your-score = ⚔️ { $name } 님과의 내 전적: { $record }
profile-streak-wins =
    { $count ->
        [1] 최근 1승
       *[other] { $count }연승 중 🔥
    }
profile-streak-losses =
    { $count ->
        [1] 최근 1패
       *[other] { $count }연패 중
    }
profile-matching = 🎯 실력 맞춤 컴퓨터 레벨: { $levels }
profile-level = 🤖 이겨 본 컴퓨터 최고 레벨: { $levels }
profile-puzzle-rating = 퍼즐 레이팅: **{ $rating }**
profile-tournaments = 🏆 대회 우승: **{ $count }**회
profile-latest-tournament = 최근: { $name }, { $date }
profile-seasons = 👑 시즌 우승: **{ $count }**
profile-barred = 🚫 이 서버의 레이팅 게임과 대회에 참가할 수 없어요.
button-bar-ask = 레이팅 게임 제한…
button-let-back-ask = 제한 해제…
button-bar = 제한하기
button-let-back = 해제하기
bar-ask = { $who } 님의 이 서버 레이팅 게임과 대회 참가를 제한할까요? 친선 게임은 할 수 있고, 진행 중인 게임은 계속돼요. 회원님이 한 일이라고 { $channel }에 알릴게요.
let-back-ask = { $who } 님의 레이팅 게임과 대회 제한을 해제할까요? 회원님이 한 일이라고 { $channel }에 알릴게요.
notice-barred = 🛡️ { $by } 님이 { $who } 님의 이 서버 레이팅 게임과 대회 참가를 제한했어요.
notice-let-back = 🛡️ { $by } 님이 { $who } 님의 레이팅 게임과 대회 제한을 해제했어요.
profile-puzzles = 🧩 푼 퍼즐: **{ $solved }**개 · 연속 기록: **{ $streak }**일
chart-rating = 레이팅 변화 ({ $variant })
alt-rating = 게임 { $games }판 동안 { $first }에서 { $last }까지 변한 레이팅 그래프예요.

export-title = { $number }번 게임의 기보예요. /replay 명령어로 다시 볼 수 있어요.
export-title-empty = { $number }번 게임의 기보인데, 둔 수가 없어요. 이전 게임을 찾는다면 /history 목록에 나오는 번호를 입력하세요.
record-imported = 가져온 게임
record-won = 🏆 { $winner } 승리.
record-drawn = 🤝 무승부로 끝났어요.
record-aborted = ➖ 무효가 된 게임이에요.
record-position = 포지션, { $variant }
paste-title = 기보 붙여넣기
paste-label = 기보 전체 또는 수순만 입력하세요
replay-start = 시작 포지션이에요.
alt-replay = 총 { $moves }수를 둔 쿼리도 게임의 애니메이션이에요.
button-paste = 기보 붙여넣기
button-browse = 한 수씩 보기

settings-title = ### 서버 설정
    변경 사항은 바로 저장돼요.
settings-anywhere = 어느 채널에서나 게임을 시작할 수 있어요.
settings-only-in = { $channels } 채널과 그 안의 스레드에서만 게임을 시작할 수 있어요.
settings-choose = 선택…
settings-language-auto = 공개 메시지: 도전한 사람의 언어
settings-language = 공개 메시지: { $name }
settings-theme = 보드 테마: { $name }
settings-clock = 기본 제한 시간: { $name }
settings-threads-when-busy = 스레드: 채널에 이미 게임이 있을 때만
settings-threads-always = 스레드: 게임마다 만들기
settings-channels = 게임을 시작할 수 있는 채널: 전체
settings-puzzle-channel = 오늘의 퍼즐을 올릴 채널: 없음
settings-puzzle-off = 오늘의 퍼즐을 올리지 않아요.
settings-puzzle-on = 매일 { $time }에 { $channel } 채널에 오늘의 퍼즐을 올려요.
settings-puzzle-failing = ⚠️ { $channel } 채널에 오늘의 퍼즐을 올리지 못했어요. 그 채널에서 { $permissions } 권한이 필요해요. 계속 시도할게요.
settings-time-zone = 퍼즐과 대회는 { $zone } 기준이에요. 현재 시각: { $time }
settings-tournament-left-out = ⚠️ { $channels } 채널이 빠져 있어요. 그곳의 대회는 다음 게임 시각에 취소돼요.
button-usage = 이용 현황 ▶
usage-title = ### 이 서버의 이용 현황
usage-period = 최근 { $days }일 · 게임: **{ $games }** · 플레이어: **{ $players }**
usage-partial = 게임이 너무 많아 최근 것만 집계했어요.
usage-barred = 🚫 레이팅 게임 제한: { $names }
usage-footer = 컴퓨터 대결을 포함해 시작된 게임을 세요. 제한과 해제 버튼은 각 멤버의 /profile 화면에 있어요.
chart-usage = 일별 게임 수
chart-days-ago = { $days }일 전
chart-now = 현재
alt-usage = 최근 { $days }일의 일별 게임 수 막대그래프. 최대 { $most }판이에요.
button-settings-channels = 채널, 퍼즐, 시간대 ▶
button-settings-games = ◀ 뒤로
button-time-zone = 시간대 설정
time-zone-title = 이 서버의 시간대
time-zone-label = 영문 대도시·시간대 이름 또는 UTC 시차
time-zone-examples = 서울, Asia/Seoul, UTC+9
preferences-title = ### 개인 설정 (모든 서버와 채팅에 적용)
preferences-pings-on = 🔔 도전을 받았을 때, 게임이 시작되거나 끝났을 때, 내 차례가 됐을 때 멘션해 드려요.
preferences-pings-off = 🔕 시간이 얼마 남지 않아도 멘션하지 않아요. 내 차례인 게임은 /games 명령어로 확인하세요.
preferences-challenges-on = ⚔️ 다른 멤버가 나에게 도전할 수 있어요.
preferences-challenges-off = 🛡️ 다른 멤버가 나에게 도전할 수 없어요. 내가 도전하거나 공개 게임에 참가할 수는 있어요.
preferences-walls-always = 🧱 벽을 놓기 전에 항상 미리 봐요.
preferences-walls-unless-fast = 🧱 속기 게임이 아니면 벽을 놓기 전에 미리 봐요.
preferences-walls-never = 🧱 미리 보지 않고 바로 벽을 놓아요.
preferences-words-off = 🖼️ 보드는 그림으로, 버튼은 기호로 나와요. 화면 낭독기를 쓴다면 글로 보기를 켜 주세요.
preferences-words-on = 🗣️ 말과 벽의 위치를 글로 알려 주고, 버튼에도 동작이 글로 나와요.
preferences-private = 글로 보기와 테마는 나만 보는 보드에 적용돼요. 게임에서는 처음 버튼을 누르면 내 시점이 열려요.
preferences-theme-auto = 서버와 같게
button-words-on = 글로 보기 켜기
button-words-off = 글로 보기 끄기
button-confirm-always = 항상 미리 보기
button-confirm-unless-fast = 속기에서는 생략
button-confirm-never = 항상 생략
button-pings-off = 멘션 끄기
button-pings-on = 멘션 켜기
button-challenges-off = 도전 안 받기
button-challenges-on = 도전 받기
forget-ask = ### 데이터를 삭제할까요?
    모든 서버와 채팅에서 내 레이팅, 전적, 대회 참가 내역, 퍼즐 연속 기록, 개인 설정, 도전, 가져온 기보가 삭제돼요. 지난 게임은 상대의 기록에 남지만, 내 이름은 ‘익명’으로 표시돼요.
    { $running ->
        [0] 삭제하면 되돌릴 수 없어요.
       *[other] **진행 중인 게임 { $running }판은 기권 처리돼요.** 삭제하면 되돌릴 수 없어요.
    }
forget-ask-again = ⚠️ 그사이 진행 중인 게임이 달라져서 아무것도 삭제하지 않았어요.
forget-keeps-bar = 이 서버의 레이팅 게임 제한만은 Discord ID와 함께 남아요.
forget-done = 데이터를 삭제했어요. 봇의 일일 백업에서도 백업이 교체되면서 사라지지만, 봇 소유자가 예전 사본을 보관하고 있을 수는 있어요. 게임 결과, 지난 도전, 다시 보기 같은 이전 메시지나 멤버가 저장한 파일에 남은 이름은 제가 지울 수 없어요. 서버에 있는 메시지는 운영진이 삭제할 수 있어요.
forget-threads-left = 내 이름이 들어 있을 수 있는 스레드 { $count }개는 Discord에서 허용하지 않아 이름을 바꾸지 못했어요. 운영진에게 부탁해 보세요: { $threads }
button-forget = 내 데이터 삭제
