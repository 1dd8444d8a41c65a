player-numbered = 플레이어 { $number }
player-computer = 레벨 { $level } 봇
player-computer-lettered = 레벨 { $level } 봇 { $letter }
level-and-tenths = { $level }.{ $tenths }
matching-start = 컴퓨터가 내 실력에 맞춰 둬요. 힌트나 무르기 없이 이기면 레벨이 오르고, 지면 내려가요.
matching-up = 컴퓨터 레벨이 올라가요: { $level }
matching-same = 컴퓨터 레벨은 그대로예요: { $level }
matching-down = 컴퓨터 레벨이 내려가요: { $level }
matching-helped = 힌트, 분석, 무르기를 쓰고 이기면 컴퓨터 레벨이 오르지 않아요.
result-helped = 힌트, 분석, 무르기를 쓰고 이기면 /profile 의 이긴 레벨에 기록되지 않아요.
button-level = 레벨 { $level }
player-anonymous = 익명
versus = 대
game-numbered = { $number }번 게임

challenge-direct = ⚔️ { $name } 님이 { $invited } 님에게 쿼리도 도전장을 보냈어요!
challenge-open = ⚔️ { $name } 님이 쿼리도 상대를 찾고 있어요. 누구나 참가할 수 있어요!
challenge-lobby = ⚔️ { $name } 님이 쿼리도 4인전 멤버를 모으고 있어요. 함께해요!
challenge-rematch = ⚔️ { $name } 님이 { $invited } 님에게 재대결을 신청했어요!
challenge-footer = { $when }에 만료돼요. 처음이세요? /rules 명령어로 1분이면 배울 수 있어요.
challenge-footer-plain = { $when }에 만료돼요.
challenge-declined = { $name } 님이 { $challenger } 님의 도전을 거절했어요.
challenge-cancelled = { $name } 님이 도전을 취소했어요.
challenge-member-left = { $name } 님이 이 서버를 떠나서 도전이 닫혔어요.
challenge-expired = { $name } 님의 도전이 만료됐어요. /challenge 명령어로 다시 도전해 보세요.
challenge-closed = 마감된 도전이에요.
challenge-you-joined = { $name } 님이 연 게임에 참가했어요. { $missing }명이 더 모이면 시작해요.
challenge-you-left = 자리에서 나왔어요.
challenge-you-cancelled = 도전을 취소했어요.
seat-accepted = { $name } ✅
seat-kept = { $name } (초대됨)
seat-open = *빈자리*
order-random = 선공 무작위
order-first = { $name } 선공
order-last = { $name } 후공
game-here = { $players }: 게임이 시작됐어요.
game-in-thread = { $players }: { $thread }에서 게임이 시작됐어요.
button-accept = 수락
button-decline = 거절
button-cancel = 취소
button-join = 참가
button-leave = 나가기
button-fill = 컴퓨터로 채우기
button-cancel-challenge = 내 도전 취소

alert-start = { $who } 님, 게임이 시작됐어요!
alert-turn = { $who } 님 차례예요.
alert-reminder = ⏰ { $who } 님, 시간이 얼마 남지 않았어요.
alert-offer = { $who } 님, 제안에 답해 주세요.
alert-pause = { $who } 님, 게임이 일시 정지됐어요.
alert-end = { $who } 님, 게임이 끝났어요.
event-moved = { $player }: { $square } 칸으로 이동했어요.
event-walled = { $player }: { $wall } 벽을 놓았어요.
event-passed = { $player }: 둘 곳이 없어 차례를 넘겼어요.
event-resigned = { $player }: 기권했어요.
event-out-of-time = { $player }: 시간을 초과했어요.
event-left = { $player }: 게임에서 나갔어요.
event-took-back = { $player }: 한 수 물렀어요.
event-took-back-others = { $player }: 한 수 물렀어요. { $others }의 응수도 함께 취소됐어요.
turn-member = { $player } 님 차례예요. 시간 종료: { $deadline }
paused-until-answered = ⏸️ { $player } 님 차례예요. 제가 입력을 놓쳤을 수 있어서 이번 차례의 시간을 돌려드렸어요. 플레이어 중 누구든 버튼을 누르면 시계가 다시 가요.
paused-until-mover-acts = ⏸️ { $player } 님 차례예요. 게임이 한동안 끊겨서, 수를 두거나 버튼을 누를 때까지 시계를 멈췄어요.
paused-or-aborted = 계속 멈춰 있으면 { $when } 무효가 되고, 레이팅에는 반영되지 않아요.
paused-for-another = { $player } 님 차례라서, 그분이 돌아오면 게임이 이어져요.
here-noted = ✅ 확인했어요.
turn-computer = { $player } 생각 중…
turn-first = { $goal }에 먼저 도착하면 이겨요. 이동하려면 화살표를, 길을 막으려면 ‘벽’을 누르세요.
turn-first-my-side = 내 말을 아래쪽에 두고 보려면 ‘더 보기’에서 ‘내 시점’을 누르세요.
game-footer = { $number }번 게임 · { $terms }
no-reminder = 여기서는 차례가 시작될 때만 멘션할 수 있고, 나중에 다시 알려 드릴 수는 없어요.
commands-need-app = 여기서는 계정에 앱을 추가한 사람만 명령어를 쓸 수 있어요.
game-unrated-leaver = { $player } 님이 한 수도 두지 않고 나가서 이 게임은 레이팅에 반영되지 않아요.
game-unrated-short = 아주 짧은 게임이 오늘 이미 있었기 때문에, 이 게임은 레이팅에 반영되지 않아요.
goal-top = 맨 윗줄
goal-bottom = 맨 아랫줄
goal-left = 맨 왼쪽 줄
goal-right = 맨 오른쪽 줄
board-flipped = { $player } 쪽에서 본 보드예요.
board-follows = 내 시점 보드예요. 사용하지 않으면 { $when }까지만 갱신돼요.
board-follows-no-more = 내 시점 보드예요. 지금은 멈춰 있어서 실제 게임과 다를 수 있어요.
board-wake = { $button } 버튼을 누르면 최신 상태가 돼요.
button-wall-horizontal = 벽 ━
button-wall-vertical = 벽 ┃
button-wall-horizontal-words = 가로 벽
button-wall-vertical-words = 세로 벽
button-no-step = { $way } 이동 불가
button-hint = 힌트
button-rules = 규칙
button-more = 더 보기
button-my-side = 내 시점
button-close-my-side = 내 시점 닫기
button-close = 닫기
button-flip = 보드 뒤집기
button-refresh = 새로고침
button-here = 왔어요
button-walk = 자동 이동
button-stop-walking = 자동 이동 중지
button-takeback = 무르기
button-draw = 무승부 제안
button-withdraw = 철회
more-my-side = **내 시점**을 누르면 내 말이 아래쪽에 오는 나만의 보드가 나와요.
more-walk = **자동 이동**을 누르면 최단 경로를 따라 말을 대신 움직여 드려요.
more-spectator = 이 게임을 관전하고 있어요. /challenge 또는 /computer 명령어로 직접 해 보세요.
more-game-over = 이미 끝난 게임이에요.
button-preferences = 개인 설정
button-my-data = 내 데이터 삭제…
walk-started = 🚶 자동 이동을 시작해요. 차례마다 한 칸씩 움직이고, 다른 사람에게는 알리지 않아요.
walk-until = 벽이 놓이거나, 말끼리 곧 마주치거나, 제안을 받으면 멈춰요. 보드가 내 수를 기다리고 있다면 멈춘 거예요.
walk-ended = ✋ 직접 판단해야 할 상황이라 자동 이동을 멈췄어요. 다음 수는 직접 두세요.
walk-stopped = 자동 이동을 멈췄어요. 다음 수는 직접 두세요.
button-rematch = 재대결
rematch-below = 👇 재대결은 아래에 있어요.
button-review = 리뷰
button-replay = 다시 보기
warn-lacking = ⚠️ 여기서는 제게 { $permissions } 권한이 없어서 보드를 갱신하거나 멘션할 수 없어요. 게임은 저장돼 있고, 시간은 차례가 표시된 뒤부터 흘러요. 운영진에게 권한을 요청해 주세요. 그동안은 /board 명령어로 현재 포지션을 볼 수 있어요.
warn-cannot-post = ⚠️ Discord에서 막혀 여기에 메시지를 보낼 수 없어요. 스레드가 잠겼거나, 제게 { $permissions } 중 없는 권한이 있을 수 있어요. 게임은 저장돼 있고, 시간은 차례가 표시된 뒤부터 흘러요. 운영진에게 문의해 주세요. 그동안은 /board 명령어로 현재 포지션을 볼 수 있어요.

plate-to-move = 차례
plate-winner = 승리
plate-draw = 무승부
plate-out = 탈락
plate-steps = { $steps }칸

alt-marks = 벽을 놓을 자리의 번호예요. { $marks }.
alt-ghost = { $wall } 벽이 미리 보기로 표시돼 있어요.
alt-board = 가로 { $size }칸, 세로 { $size }칸의 쿼리도 보드예요.
alt-pawn = { $name }({ $shape }): 위치는 { $square }, 목표는 { $goal }, 남은 벽은 { $walls }개예요.
alt-steps = 목표까지 { $steps }칸 남았어요.
alt-walls =
    { $count ->
        [0] 놓인 벽이 없어요.
       *[other] 놓인 벽: { $walls }.
    }
alt-last-move = 마지막 수: { $played }.
alt-to-move =
    { $person ->
        [second] 내 차례예요.
       *[third] { $name } 차례예요.
    }
alt-winner =
    { $person ->
        [second] 내가 이겼어요.
       *[third] { $name }의 승리예요.
    }
shape-first = 파란색 동그라미
shape-second = 주황색 마름모
shape-third = 초록색 네모
shape-fourth = 빨간색 세모

describe-step = { $way } 이동
describe-jump = { $way } 점프
describe-horizontal = { $first }, { $second } 위쪽에 벽 놓기
describe-vertical = { $first }, { $second } 오른쪽에 벽 놓기
describe-pass = 차례 넘기기
way-up = 위로
way-down = 아래로
way-left = 왼쪽으로
way-right = 오른쪽으로
way-up-left = 왼쪽 위로
way-up-right = 오른쪽 위로
way-down-left = 왼쪽 아래로
way-down-right = 오른쪽 아래로

picker-place = 번호를 누르면 벽이 **바로 놓여요**. { $number }/{ $count } 페이지
picker-preview = 번호를 눌러 벽을 미리 보세요. { $number }/{ $count } 페이지
picker-empty = 이 방향으로는 벽을 놓을 곳이 없어요. ‘회전’을 누르세요.
picker-paths = 남은 칸: { $paths }
picker-waiting = 내 차례가 되면 놓을 수 있어요.
picker-illegal = 🚫 { $why }
picker-placed = { $wall } 벽을 놓았어요.
button-place = 놓기
button-more-walls = 다음 ▸
button-more-walls-words = 다른 벽
button-answer = 답하기
button-rotate = 회전
dismissed = 아무것도 바뀌지 않았어요.

offer-draw = 🤝 { $player } 님이 무승부를 제안했어요. { $others } 님, 수락하시겠어요?
offer-takeback = ↩️ { $player } 님이 무르기를 요청했어요({ $moves }). { $others } 님, 수락하시겠어요?
move-of = { $player }의 { $played }
offer-made = 보드를 확인하세요.
offer-draw-declined = { $player }: 무승부를 거절했어요.
offer-takeback-declined = { $player }: 무르기를 거절했어요.
resign-ask = 기권할까요? 패배로 기록돼요.
resign-ask-abort = 기권할까요? 게임은 무효가 되고, 승자도 레이팅 변동도 없어요.
resign-ask-four = 기권할까요? 내 말은 보드에서 빠지고, 남은 플레이어끼리 계속해요.
resign-ask-again = ⚠️ 그사이 게임이 진행돼서 기권 처리하지 않았어요.
resign-done = 기권했어요.
button-resign = 기권
button-keep-playing = 계속하기
end-game-ask = { $channel }의 { $number }번 게임({ $players })을 종료할까요? 승자도 레이팅 변동도 없어요.
end-game-done = 게임을 종료했어요.
button-end-game = 게임 종료
won-goal = 🏆 { $winner } 승리! 반대편 끝에 도착했어요.
won-resignation = 🏆 { $winner } 기권승!
won-time = 🏆 { $winner } 시간승!
drawn-agreement = 🤝 서로 합의해 무승부로 끝났어요.
drawn-repetition = 🤝 같은 포지션이 세 번 나와 무승부로 끝났어요.
drawn-move-limit = 🤝 1,000수에 도달해 무승부로 끝났어요.
aborted-too-early = 모두가 첫 수를 두기 전에 끝나서 게임이 무효가 됐어요. 레이팅에는 반영되지 않아요.
aborted-moderator = 운영진이 게임을 종료했어요. 레이팅에는 반영되지 않아요.
aborted-channel-gone = 게임이 끊긴 뒤 재개되지 않아서 무효가 됐어요. 레이팅에는 반영되지 않아요.
aborted-deserted = 컴퓨터만 남아서 게임이 무효가 됐어요.
result-ratings = 레이팅: { $ratings }
result-score = 이곳 전적: { $wins }{ $draws ->
        [0] { "" }
       *[other] { " " }· 무승부 { $draws }
    }
