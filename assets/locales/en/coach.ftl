## Hints

hint = 💡 Try { $best }: { $place }. { $effect }
hint-paths = The lines show each pawn's shortest path after that move.
hint-lost = Against good play this game is lost, but your rival may still slip.
hint-uncounted = After a hint, a win won't show on /profile as a level beaten.
hint-played = You played { $played }.
button-play-it = Play it
effect-wins = It wins the game.
effect-advances = It follows your shortest path, with { $steps_left ->
        [one] 1 step
       *[other] { $steps_left } steps
    } to go.
effect-jumps = The jump gains ground, with { $steps_left ->
        [one] 1 step
       *[other] { $steps_left } steps
    } to go.
effect-sidesteps = It gains no ground yet, but keeps the best route open, with { $steps_left ->
        [one] 1 step
       *[other] { $steps_left } steps
    } to go.
effect-blocks = It adds { $added_to_rival ->
        [one] 1 step
       *[other] { $added_to_rival } steps
    } to the path of { $rival } and { $added_to_mover ->
        [0] none
       *[other] { $added_to_mover }
    } to yours.
effect-prepares = It slows nobody yet, but guards your path or prepares another wall.
effect-passes = You have no other move.

## Reviews

review-progress = Reviewing the game… { $bar } { $percent }%
review-accuracy = Accuracy: { $players }
review-turning-points =
    { $count ->
        [0] No single move swung this game.
        [one] Tap its number to see the turning point:
       *[other] Tap a number to see a turning point:
    }
review-mistake = Move { $number }: { $player } played { $played }, and their chance fell from { $before }% to { $after }%.
review-turning-point = **Turning point { $number } of { $count }** · { $mistake }
review-reply = Good play after it: { $moves }
opening-name = Opening: { $name }
review-better = ✅ Better was { $better }: { $place }.
review-walls-unused = { $player } lost with { $walls } walls unused.
review-fault = Commonest fault of { $player }: { $fault }.
retry-best = ✅ { $tried } is the best move!
retry-good = ✅ { $tried } is good, about as good as { $best }.
retry-worse = ❌ { $tried } leaves a chance of { $chance }%, and the best move keeps { $best }%. Try another.
button-try-again = Try again
button-chart = Chart
chart-chances = Winning chances by move
alt-chances = A chart of each player's winning chance after every move.

## The analysis board

analysis-move = **Move { $number }/{ $total }**
analysis-move-of-line = **Move { $number }**, in your own line
analysis-chances = Winning chances: { $chances }
analysis-best = Best for { $player }:
analysis-then = then { $moves }
analysis-shared = A position with { $player } to move
analysis-more = **Play from here** starts a game against the computer from this position. **Share** shows the position to the channel.
button-analyse = Analyse
button-best = Best: { $best }
button-to-start = To the start
button-move-back = One move back
button-move-on = One move on
button-moves-on = { $moves } moves on
button-to-end = To the end
button-to-game = ↩ Game
button-play-from-here = Play from here

## Puzzles

puzzle-daily = ### 🧩 Today's puzzle · { $difficulty }
puzzle-numbered = ### 🧩 Puzzle { $number } · { $difficulty }
puzzle-task = You are { $mark }, heading for { $goal }. Find the way to win.
puzzle-buttons-only = Use the buttons: here, /move plays in your game.
puzzle-wrong = ❌ { $played } lets the win slip. Your rival answers { $reply }.
puzzle-right = ✅ { $played } is right! Your rival answers { $reply }. Keep going.
puzzle-solved = 🎉 Solved!
puzzle-goes-on = The board shows where play then leads: { $moves }.
puzzle-walls-follow = With good play these walls follow: { $moves }. The board shows where that leads.
puzzle-race-won = You get there first.
puzzle-race =
    { $rival ->
        [0] Your rival gets there first.
       *[other] Steps to go: you **{ $own }**, your rival **{ $rival }**.
    }
puzzle-by-search = This position is judged by the computer's search, not proved.
puzzle-rating = Puzzle rating: **{ $rating }** ({ $change })
exercise-hint = 💡 Try { $best }: { $place }.
puzzle-unrated = With a hint, this puzzle doesn't change your rating.
puzzle-solution = **Solution, move { $number }/{ $total }** · { $event }
puzzle-you-play = You play { $played }.
puzzle-give-up-ask =
    Give up today's puzzle? It then won't count{ $streak ->
        [0] , and starts no streak
       *[other] , and **your streak of { $streak } ends**
    }. A wrong move costs no streak, so you can keep trying.
puzzle-give-up-ask-plain = Give up this puzzle, and see its solution?
puzzle-solved-with-help = ✅ That's it. You were shown a move, so this one isn't counted.
puzzle-next-daily = The next daily puzzle comes { $when }.
puzzle-you = You
puzzle-rival = Rival
button-reveal = Give up
button-keep-trying = Keep trying
button-solution = The solution
button-next-puzzle = Another puzzle
puzzle-post-title = ### 🧩 Daily puzzle · { $date } · { $difficulty }
puzzle-post-solvers =
    { $count ->
        [0] Nobody has solved it yet.
       *[other] ✅ Solved by { $count }:
    }
puzzle-post-solver =
    { $name } ({ $tries ->
        [one] 1 try
       *[other] { $tries } tries
    })
puzzle-post-footer = Only you see your moves. Each wrong one adds a try.
puzzle-post-old = That day's puzzle is over, but there is a new one.
puzzle-post-solved = ✅ You have solved today's. The next comes { $when }.
puzzle-post-given-up = You have given up today's. The next comes { $when }.
button-solve = Solve
button-todays-puzzle = Today's puzzle
