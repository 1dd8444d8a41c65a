## Hints

hint = 💡 Try { $best }: { $place }. { $effect }
hint-paths = The lines show each pawn's shortest path after that move.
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
        [one] The turning point is marked on the chart, and shown below.
       *[other] The { $count } turning points are marked on the chart, and shown below.
    }
review-mistake = **Turning point { $number }**, round { $round }: { $player } played { $played }, and their winning chance fell from { $before }% to { $after }%.
review-better = { $better } ({ $place }) was better.
chart-chances = Winning chances by round
alt-chances = A chart of each player's winning chance after every move.

## Puzzles

puzzle-daily = ### 🧩 Today's puzzle · { $difficulty }
puzzle-numbered = ### 🧩 Puzzle { $number } · { $difficulty }
puzzle-task = You are { $mark }, heading for { $goal }. Find the move that wins.
puzzle-buttons-only = Use the buttons: here, /move plays in your game.
puzzle-wrong = ❌ { $played } lets the win slip. Try another move.
puzzle-right = ✅ { $played } is right! Your rival answers { $reply }. Keep going.
puzzle-revealed = 💡 Play { $best }: { $place }.
puzzle-solved = 🎉 Solved! You win the race from here.
puzzle-solved-with-help = ✅ That's it. You were shown a move, so this one isn't counted.
puzzle-next-daily = The next daily puzzle comes { $when }.
puzzle-you = You
puzzle-rival = Rival
button-reveal = Give up and show me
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
button-solve = Solve
button-todays-puzzle = Today's puzzle
