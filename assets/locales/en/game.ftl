## Players

player-numbered = Player { $number }
player-computer = Level { $level } bot
player-computer-lettered = Bot { $letter }, level { $level }
level-and-tenths = { $level }.{ $tenths }
matching-start = The computer matches you: its level rises when you win with no hint or takeback, and falls when you lose.
matching-up = The computer goes up to level { $level }.
matching-same = The computer stays at level { $level }.
matching-down = The computer goes down to level { $level }.
matching-helped = A win with a hint, analysis or takeback doesn't raise the computer's level.
result-helped = A win with a hint, analysis or takeback doesn't show on /profile as a level beaten.
button-level = Level { $level }
player-anonymous = Anonymous
player-crowd = The server
versus = vs
game-numbered = Game { $number }

## Challenges

challenge-direct = ⚔️ { $name } challenges { $invited } to Quoridor!
challenge-open = ⚔️ { $name } wants to play Quoridor. Anyone can join!
challenge-lobby = ⚔️ { $name } is gathering four players for Quoridor. Join in!
challenge-rematch = ⚔️ { $name } offers { $invited } a rematch!
challenge-footer = Expires { $when }. Never played? /rules takes a minute.
challenge-footer-plain = Expires { $when }.
challenge-declined = { $name } declined the challenge from { $challenger }.
challenge-cancelled = { $name } cancelled their challenge.
challenge-member-left = { $name } has left this server, so the challenge is closed.
challenge-member-barred = The challenge is closed, as { $name } may not play rated games in this server.
challenge-expired = The challenge from { $name } has expired. Start another with /challenge.
challenge-closed = This challenge is closed.
challenge-you-joined = You have a seat in the game that { $name } proposed. It starts with { $missing ->
        [one] 1 more player
       *[other] { $missing } more players
    }.
challenge-you-left = You have given up your seat.
challenge-you-cancelled = Your challenge is cancelled.
challenge-played-in = It will be played in { $channel }.
challenge-rating = Rating of { $name }: { $rating }
challenge-lookouts = 🔔 { $who }: you asked to be told. /preferences can stop that.
challenge-turned-private = This challenge is closed, as its channel is no longer open to all who joined it.
seat-accepted = { $name } ✅
seat-kept = { $name } (invited)
seat-open = *open seat*
order-random = random first player
order-first = { $name } moves first
order-last = { $name } moves last
game-here = { $players }: the game has started.
game-in-thread = { $players }: the game is on in { $thread }.
game-was-in-thread = { $players }, in { $thread }: { $result }
game-made-way = { $who }, your game against the computer goes on in { $thread }, to make room for a game between members.
button-accept = Accept
button-decline = Decline
button-cancel = Cancel
button-join = Join
button-leave = Leave
button-fill = Fill with computers
button-cancel-challenge = Cancel my challenge
rivals-title = { "**" }Waiting for a game.** Tap a name to play.
rivals-nobody = Nobody else is waiting just now.
rivals-yours-everywhere = ⏳ Your challenge in { $channel } is open to the whole server.
rivals-yours-there = ⏳ Your challenge is open in { $channel } only.
rivals-seats = players missing: { $missing }
lookout-off = I can mention you when someone in this server looks for a game, at most once in six hours.
lookout-on = 🔔 I will mention you when someone in this server looks for a game, at most once in six hours.
button-tell-me = Tell me
button-stop-telling = Don't tell me
button-post-challenge = Post my own challenge
button-rivals = Rival alerts…
handicap-offered = { $name } starts with { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } fewer.
handicap-whoever-joins = Whoever joins
handicap-auto = Each win shifts their next game by one wall against the winner.
handicap-begins-level = Both start with all their walls.
handicap-by-pair = Whichever of the two is ahead in their `auto` games starts with fewer walls, and a new pair starts level.

## The board

alert-start = { $who }, the game is on!
alert-turn = { $who }, it's your move.
alert-reminder = ⏰ { $who }, your time is running out.
alert-offer = { $who }, an offer awaits your answer.
alert-pause = { $who }, your game is paused.
alert-end = { $who }, the game is over.
event-moved = { $player } moved to { $square }.
event-walled = { $player } placed the wall { $wall }.
event-passed = { $player } has no move, and passes.
event-resigned = { $player } resigned.
event-out-of-time = { $player } ran out of time.
event-left = { $player } left the game.
event-took-back = { $player } took back a move.
event-took-back-others = { $player } took back a move, which also undid the reply of { $others }.
turn-member = { $player } to move. Time runs out { $deadline }.
paused-until-answered = ⏸️ { $player } to move. I may have missed a press of theirs, so their time for this turn is given back. The clock starts again when any player presses a button.
paused-until-mover-acts = ⏸️ { $player } to move. I was cut off for a while, so the clock stands until { $player } moves or presses a button.
paused-or-aborted = If it stays paused, it is aborted { $when }, unrated.
paused-for-another = The game goes on when { $player } is back, as it is their turn.
here-noted = ✅ Got it, you're here.
turn-computer = { $player } is thinking…
vote-turn = 🗳️ { $player } to move. Anyone can vote, with the buttons or /move.
vote-starts = Voting ends { $time } after the first vote.
vote-standing = Votes: { $votes }. Voting ends { $when }.
vote-counted = 🗳️ You voted for { $played }. Another vote would replace it. Voting ends { $when }.
vote-keenest = 🗳️ Voted on the most moves: { $voters }
vote-terms = { $time } for each vote
vote-minute = 1 minute
vote-hour = 1 hour
vote-day = 1 day
button-vote = Vote
button-next-game = Next game
turn-first = Be first to reach { $goal }. Tap an arrow to step, or Wall to block.
turn-first-my-side = To play from the bottom, tap More and then My side.
game-footer = Game { $number } · { $terms }
no-reminder = I can ping as a turn begins, but can't send a reminder here later.
commands-need-app = Commands work here only for those who have added the app to their account.
game-unrated-leaver = This game is unrated, as { $player } left without moving.
game-unrated-short = This game is unrated, as it was very short, and not the first like it today.
goal-top = the top row
goal-bottom = the bottom row
goal-left = the left side
goal-right = the right side
board-flipped = The board from the side of { $player }.
board-follows = Your side. Left alone, it follows the game until { $when }.
board-follows-no-more = Your side. It has paused, so it may be out of date.
board-wake = { $button } brings it up to date.
button-wall-horizontal = Wall ━
button-wall-vertical = Wall ┃
button-wall-horizontal-words = Horizontal wall
button-wall-vertical-words = Vertical wall
button-no-step = No step { $way }
button-hint = Hint
button-rules = Rules
button-more = More
button-my-side = My side
button-close-my-side = Close My side
button-close = Close
button-flip = Flip the board
button-refresh = Refresh
button-here = I'm here
button-walk = Walk home
button-stop-walking = Stop walking
button-takeback = Take back
button-draw = Offer a draw
button-withdraw = Withdraw
more-my-side = **My side** gives you a board of your own, with your pawn at the bottom.
more-walk = **Walk home** takes your steps for you, along your shortest path.
more-spectator = You are watching this game. Start your own with /challenge or /computer.
more-follow = { "**" }Follow** has me mention you in the result.
more-following = 🔔 I will mention you in the result.
more-voter = Everyone here plays one side together. Tap an arrow or a Wall button to vote. The move with most votes is played, and a tie goes to the one that was proposed first.
button-follow = Follow
button-unfollow = Stop following
more-game-over = This game is over.
button-preferences = Preferences
button-my-data = Delete my data…
walk-started = 🚶 You are walking home, a step each turn. Nobody else is told.
walk-until = It stops when a wall is placed, the pawns are about to meet, or you are made an offer. If the board is waiting for your move, it has stopped.
walk-ended = ✋ Your walk has stopped, as the game needs you again. The next move is yours to make.
walk-stopped = You have stopped walking. The next move is yours to make.
button-rematch = Rematch
rematch-below = 👇 The rematch is below.
button-review = Review
button-replay = Replay
warn-lacking = ⚠️ I'm missing { $permissions } here, so I can't keep the board up to date or ping you. The game is saved, and a turn is timed once it has been shown. Ask a moderator to allow it; meanwhile, /board shows the latest position.
warn-cannot-post = ⚠️ Discord won't let me post here: this thread may be locked, or I may be missing one of { $permissions }. The game is saved, and a turn is timed once it has been shown. Ask a moderator; meanwhile, /board shows the latest position.

## Words in the picture. There is room for about 10 letters.

plate-to-move = To move
plate-winner = Winner
plate-draw = Draw
plate-out = Out
plate-steps =
    { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }

## The picture's alt text

alt-marks = Places for a wall, by number. { $marks }.
alt-ghost = The wall { $wall } is shown as a preview.
alt-board = A Quoridor board, { $size } by { $size }.
alt-pawn = { $name }, the { $shape }, { $person ->
        [second] are
       *[third] is
    } on { $square }, heading for { $goal }, with { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } left.
alt-steps =
    { $steps ->
        [one] 1 step to go.
       *[other] { $steps } steps to go.
    }
alt-walls =
    { $count ->
        [0] No walls are placed.
       *[other] Walls: { $walls }.
    }
alt-last-move =
    { $count ->
        [one] The last move was { $played }.
       *[other] The last moves were { $played }.
    }
alt-to-move =
    { $person ->
        [second] It is your move.
       *[third] { $name } is to move.
    }
alt-winner =
    { $person ->
        [second] You have won.
       *[third] { $name } has won.
    }
shape-first = blue circle
shape-second = orange diamond
shape-third = green square
shape-fourth = red triangle

## Moves in plain words

describe-step = step { $way }
describe-jump = jump { $way }
describe-horizontal = wall above { $first } and { $second }
describe-vertical = wall right of { $first } and { $second }
describe-pass = pass
way-up = up
way-down = down
way-left = left
way-right = right
way-up-left = up and left
way-up-right = up and right
way-down-left = down and left
way-down-right = down and right

## The wall picker

picker-place = Tap a number to **place** a wall. Page { $number } of { $count }.
picker-preview = Tap a number to preview a wall. Page { $number } of { $count }.
picker-empty = No wall fits this way round. Tap Rotate.
picker-paths = { $paths } steps to go
picker-waiting = You can place it on your turn.
picker-illegal = 🚫 { $why }
picker-placed = You placed { $wall }.
button-place = Place
button-more-walls = More ▸
button-more-walls-words = More walls
button-answer = Answer
button-rotate = Rotate
dismissed = Nothing has changed.

## Offers and endings

offer-draw = 🤝 { $player } offers a draw. { $others }, do you accept?
offer-takeback = ↩️ { $player } asks to take back { $moves }. { $others }, do you accept?
move-of = { $player }'s { $played }
offer-made = See the board.
offer-draw-declined = { $player } declined the draw.
offer-takeback-declined = { $player } declined the takeback.
resign-ask = Resign this game? It counts as a loss.
resign-ask-abort = Resign this game? It will be aborted, with no winner and no change of rating.
resign-ask-four = Resign this game? Your pawn leaves the board, and the others play on.
resign-ask-again = ⚠️ You have not resigned, as the game has moved on since I asked.
resign-done = You resigned.
button-resign = Resign
button-keep-playing = Keep playing
end-game-ask = End game { $number } ({ $players }) in { $channel }? Nobody wins, and no rating changes.
end-game-done = The game has been ended.
end-game-which = { $count ->
        [0] No game is running that you can end from here.
       *[other] Which game should end?
    } To void a finished game, give its number as `game`.
end-game-pick = Choose a game…
end-game-running = Game { $number }, running: { $players }
end-game-finished = Game { $number }, finished: { $players }
void-ask = Game { $number } ({ $players }) is over. Void it? That takes back its result and its rating changes, and cannot be undone.
void-in-tournament = Its match or tournament keeps the score that it gave.
void-done = Game { $number } has been voided.
button-void = Void the game
notice-ended = 🛡️ { $by } has ended game { $number }.
notice-voided = 🛡️ { $who }, { $by } has voided game { $number }. It no longer counts, and any rating change is taken back.
notice-not-posted = ⚠️ I couldn't post in { $channel }, so please tell the players yourself.
button-end-game = End the game
won-goal = 🏆 { $winner } wins by reaching the far side!
won-resignation = 🏆 { $winner } wins by resignation!
won-time = 🏆 { $winner } wins on time!
drawn-agreement = 🤝 The game is a draw by agreement.
drawn-repetition = 🤝 The game is a draw: the same position came up three times.
drawn-move-limit = 🤝 The game is a draw: it reached 1,000 moves.
aborted-too-early = The game is aborted and unrated, as it ended before everyone had moved.
aborted-moderator = A moderator ended this game. It is unrated.
aborted-voided = A moderator has voided this game. It does not count.
aborted-channel-gone = The game is aborted and unrated, as it was cut off and did not resume.
aborted-deserted = The game is aborted, as only computers were left.
aborted-no-votes = The game has ended, as nobody voted for a week.
result-ratings = Ratings: { $ratings }
result-score = Score here: { $score }
score-draws = 
    { $draws ->
        [one] 1 draw
       *[other] { $draws } draws
    }
match-game = Match, game { $number } of 2: { $score }
match-goes-on = Match: { $score }. The second game starts by itself, with the seats swapped.
match-called-off = The match ends here, with no second game.
match-won = 🏅 { $winner } wins the match!
match-drawn = 🤝 The match is a draw.
button-second-game = Second game
handicap-given = ⚖️ Handicap: { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } fewer for { $name }.
handicap-level = ⚖️ Handicap: none in this game.
handicap-shifts = For the next, it shifts by one wall against { $name }.
