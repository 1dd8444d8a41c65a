## Slash commands. Discord allows 100 characters for each.

command-challenge = Challenge a member, or anyone, to a game of Quoridor
command-computer = Play against the computer
command-move = Move your pawn (e2, up) or place a wall (e3h)
command-board = Post the board again at the bottom of the channel
command-hint = See the best move, in an unrated game
command-takeback = Ask to take back your last move
command-draw = Offer a draw
command-resign = Give up the game in this channel
command-games = List your running games, or the server's
command-history = Page through finished games
command-replay = Watch a game as an animation
command-review = Find the turning points of a game
command-analyse = Try moves in any position, and see what the computer thinks
command-export = Get the record of a game
command-profile = See a member's rating and results
command-leaderboard = See this server's best players
command-puzzle = Solve the daily puzzle, or another
command-learn = Learn the game by playing short lessons
command-tournament = Hold a tournament, or see how one stands
command-tournament-create = Open a tournament in this channel, for organisers
command-tournament-edit = Change a tournament before it begins, or skip a week, for organisers
command-tournament-remove = Take a player out of the tournament, for organisers
command-tournament-start = Start the tournament or its next round now, for organisers
command-tournament-cancel = Call the tournament off, for organisers
command-tournament-standings = See the tournament's standings and games
command-rules = Learn Quoridor in a minute
command-help = See what this bot can do
command-preferences = Turn your pings or challenges on or off
command-forget-me = Delete all that the bot has stored about you
command-settings = Set this server's language, theme, clock, channels, daily puzzle and time zone
command-end-game = End a stuck game, or void a finished one, for moderators

option-opponent = Whom to play. Leave it out to let anyone join
option-variant = The board and the number of players
option-first = Who moves first. Random unless you say
option-clock = How much time each player has
option-rated = Whether the game changes ratings. Yes unless you say
option-handicap = One player starts with fewer walls, for an even game. It is unrated
option-games = 2 makes a match, in which each moves first once
option-more-opponents = Another friend, for a game of four
option-computer-clock = How much time you have. 3 days a move unless you say
option-vote = Let everyone here play one side together, with this long to vote on each move
option-level = How well it plays. It matches you unless you say
level-matching = Match me, so that I win about half my games
level-fixed = { $level ->
        [1] 1, for a first game
        [8] 8, very strong
       *[other] { $level }
    }
option-move = A square like e2, a wall like e3h, or up, down, left or right
option-flip = Show it only to you, from your side
option-member = Whose to show. Yours unless you say
option-game = The game's number, as shown under its board
option-file = A text file with a game's record
option-paste = Open a box to paste a game's record into
option-position = Moves like e2 e8, a position, or a record. This channel's last game unless you say
option-difficulty = Get an extra puzzle of this difficulty
option-server = Show the whole server's games
option-tournament-name = What it is called
option-tournament-variant = The board. Classic unless you say
option-tournament-clock = Minutes make one evening, and days make weeks. 10+5 unless you say
option-rounds = The most rounds to play. It follows the number of players unless you say
option-starts = Such as "in 2h" or "friday 19:00". In 30 minutes unless you say, or a day with a daily clock
option-new-start = The new start, such as "in 2h" or "friday 19:00"
option-new-clock = The new clock
option-new-rounds = The most rounds to play
option-skip = Put a weekly tournament off by one week
option-which = Only needed if the channel has both a weekly tournament and another
which-weekly = The weekly one
which-other = The other one
option-entrant = Whom to take out
option-undo-removal = Let someone who was taken out join again
option-game-to-end = A running game to end, or a finished one to void
option-repeat = Whether it comes round again
option-tournament-games = Games for each pairing. 2 in Mini and Small unless you say, and otherwise 1

variant-choice = { $name }: { $size }×{ $size }
first-me = me
first-opponent = opponent
first-random = random
handicap-choice-auto = auto: it shifts with each result, until we win half each
handicap-choice-mine = I start with { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } fewer
handicap-choice-theirs = My rival starts with { $walls ->
        [one] 1 wall
       *[other] { $walls } walls
    } fewer
repeat-never = never
repeat-weekly = weekly

## The names of things

# This language, in itself.
language-name = English

variant-classic = Classic
variant-four = Four players
variant-pinko-pallino = Pinko Pallino
variant-small = Small
variant-mini = Mini
clock-days =
    { $days ->
        [one] 1 day a move
       *[other] { $days } days a move
    }
clock-minutes = { $minutes }+{ $seconds }: { $minutes } minutes each, plus { $seconds } seconds a move
minutes = { $minutes } minutes
hours = { $hours } hours
decimal-point = .
rated = rated
casual = unrated
terms-match = match of 2 games
theme-night = Night
theme-wood = Wood
theme-paper = Paper
theme-contrast = High contrast
difficulty-easy = Easy
difficulty-medium = Medium
difficulty-hard = Hard
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-attach-files = Attach Files
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
