help = ### Quoridor
    Race your pawn to the far side of the board, and build walls to slow your rival. It takes a minute to learn.
    New here? Tap **Learn**.
help-commands =
    { "**" }Start**
    /challenge: play a friend, or anyone who joins
    /computer: play the computer, which matches your level
    /learn: take short lessons, and mend your own mistakes
    /puzzle: solve the daily puzzle
    /tournament: hold one, or see how it stands

    { "**" }Play**
    Tap an arrow under the board to move, or a Wall button and then a number to place a wall. More has the rest. Or type /move with `e2`, `up` or `e3h`.
    /board: bring the board back down, or see it from your side
    /hint: see the best move, in an unrated game
    /takeback and /draw: ask to undo your move, or offer a draw
    /resign: give up
    /games: see which games wait for you

    { "**" }Look back**
    /review: find where a game was won
    /analyse: try moves in any position
    /replay and /export: watch a game again, or get its record
    /history: list finished games
    /profile and /leaderboard: see ratings

    { "**" }Adjust**
    /preferences: pings, challenges, and confirming walls
    /forget-me: delete your data
    /settings and /end-game, for those who run the server
help-install =
    { "" }
    { "**" }In any chat**
    Add me to your account, and /challenge works in your DMs and group chats. Your friends need nothing: <{ $link }>
button-learn = Learn the rules
button-computer = Play the computer
button-find-rival = Find a rival
button-lessons = Learn
button-puzzle = Puzzle
button-my-games = My games
button-all-commands = All commands

rules-goal = ### The goal
    Be the first to get your pawn to **any square of the far side**, which has your colour.

    On your turn, do one of two things:
    - **Step** one square up, down, left or right. Tap an arrow under the board.
    - **Place a wall** to make your rival go the long way round. Tap **Wall ━** for a horizontal one, or **Wall ┃** for a vertical one, and then the number of its place.

    Nobody can step through a wall. You have only a few walls, so spend them well.
    -# Next, tap Jumps and Walls.
rules-jumps = ### Jumps
    When another pawn is right next to yours, you may **jump straight over it** (left).

    If a wall, a third pawn or the board's edge is behind it, you may go to a free square on **either side of it** instead (right), unless a wall is in the way.

    You never jump a wall, or two pawns. The dots on the board always show where you can go.
rules-walls = ### Walls
    A wall is **two squares long**, and never moves. It can't overlap or cross another, and it must **leave everyone a way to their goal**.

    A wall is named after the **bottom-left of the four squares** that it touches, plus `h` for horizontal or `v` for vertical:
    - `b4h` lies above b4 and c4.
    - `d2v` stands to the right of d2 and d3.

    You needn't learn the names: the Wall buttons number the places for you.
rules-variants = ### Variants
    - **Classic**: 9×9, 10 walls each.
    - **Four players**: 9×9, 5 walls each. If someone resigns or runs out of time, the others play on.
    - **Pinko Pallino**: 11×11, 21 walls each. Pawns may also step diagonally, unless walls block both ways round the corner.
    - **Small**: 7×7, 6 walls each.
    - **Mini**: 5×5, 3 walls each.
    ### House rules
    - A player with no legal move passes.
    - The same position three times is a draw, and so is a game of 1,000 moves.
    - If your time runs out, you lose. A game that ends before everyone has moved is aborted.
    -# Quoridor is by Mirko Marchesi, and published by Gigamic.
button-chapter-goal = Goal
button-chapter-jumps = Jumps
button-chapter-walls = Walls
button-chapter-variants = Variants
alt-lesson-goal = A small board. Each pawn has a line that leads round the walls to the far side.
alt-lesson-jumps = Two small boards. On the left, a pawn jumps straight over another. On the right, a wall is behind the other pawn, so it jumps to either side.
alt-lesson-walls = A small board with two walls. b4h lies above b4 and c4. d2v stands to the right of d2 and d3.
