## Lessons

learn-title = ### 🎓 Lessons
learn-choose = Choose a stage
button-lesson = Lesson: { $stage }
lesson-opening = Play the **{ $name }** opening: { $place }.
lesson-other-opening = ❌ { $played } doesn't make that opening. Try another.
lesson-stage-done = 🏅 Stage complete: **{ $stage }**
lesson-ready = You are ready for a whole game.
stage-name =
    { $stage ->
        [steps] Steps
        [walls] Walls
        [jumps] Jumps
        [sealing] Always a way
        [race] Run or wall
        [behind] Behind you
        [own-path] Your own path
        [joining] Joined walls
        [jump-trap] Face to face
        [patience] Patience
        [way-back] The way back
        [gaps] Narrow gaps
        [guard] Guard your path
       *[openings] Openings
    }
stage-idea =
    { $stage ->
        [steps] Tap an arrow to step. The first pawn to reach the far side wins.
        [walls] Your rival is ahead. Tap Wall and then a number, to send them the long way round.
        [jumps] Jump over a pawn that is next to yours. If the way behind it is shut, go to either side of it.
        [sealing] A wall must leave everyone a way to their goal, so the red one is not allowed.
        [race] Count the steps. Walk if you get there first, and place a wall if you don't.
        [behind] A wall ahead of your pawn slows you too. One behind it slows only your rival.
        [own-path] The wall that slows your rival most may cost you as much. Count both paths.
        [joining] A lone wall is soon walked round. Join yours to another.
        [jump-trap] If you step right up to your rival, they gain a step by jumping you. Find another way.
        [patience] Keep your wall until your rival has chosen a way, and then shut it.
        [way-back] Close the way behind you. Your last route cannot be cut, so you can't be sent back.
        [gaps] No wall fits a gap that is one square wide. Take the way that cannot be shut.
        [guard] Your rival has a strong wall to play. Place yours so that theirs no longer fits.
       *[openings] Good players begin with a plan. These are the best known.
    }

## Mistakes

stage-fault =
    { $stage ->
        [steps] leaving the shortest path
        [race] walking on when a wall was needed
        [own-path] walls that cost their maker as much
        [joining] missing a stronger wall
        [jump-trap] giving a jump away
        [patience] spending walls too soon
        [way-back] leaving the way back open
       *[guard] overlooking the rival's next wall
    }
reason-missed-win = { $mark } could have reached the goal at once.
reason-rival-wins = { $rival } now reaches the goal.
reason-hurts-maker = This wall lengthens its maker's own path: by { $own } for { $mark }, and by { $rivals } for a rival.
reason-gives-jump = This step lets { $rival } jump to { $square }, which is two steps in one turn.
reason-sent-back = The way behind is still open, so the wall { $wall } can send { $mark } back, and lengthen its path by { $steps }.
reason-wall-comes = The wall { $wall } can follow, and lengthen the path of { $mark } by { $steps }.
reason-wrong-way = This step brings { $mark } no nearer to the goal.
reason-race-lost = { $mark } steps with a wall in hand, but is behind in the race. Steps to go: { $own } against { $rivals }, and the rival moves first.
reason-missed-wall = There was a wall that lengthens the path of { $rival } by { $steps }.
reason-weak-wall =
    { $steps ->
        [0] This wall costs a turn, and slows no rival.
       *[other] This wall costs a turn, and a rival only one step.
    }
reason-spends-wall = { $mark } spends a wall when a step would do. Walls left: { $own } against { $rivals }.
mistake-title = ### 🩹 A move to mend
mistake-task = You are { $mark }. **Find a better move** than { $played }.
mistakes-none = You have no mistake to mend now. They come from the games that you finish here.
mistakes-next = The next mistake comes back { $when }.
button-my-mistakes = My mistakes
button-older-games = Older games
