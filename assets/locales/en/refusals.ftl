## Each says what is wrong, and what to do about it.

refuse-no-game = There is no game in this channel. Start one with /challenge or /computer.
refuse-nothing-to-study = No game has been played in this channel. Give a game's number from /history, attach a record, or paste one.
refuse-unknown-game = There is no game { $number } here. /history lists games with their numbers.
refuse-game-over = That game is over. Start another with /challenge or /computer.
refuse-not-your-game = This is not your game. Start your own with /challenge or /computer.
refuse-out-of-game = You are out of this game. Start another with /challenge or /computer.
refuse-not-your-turn = It's not your turn. Wait for { $player } to move.
refuse-which-side = That is one move on your own board and another on the channel's. Name the square, as in `e2` or `e3h`, or use the buttons.
refuse-stale = That button is out of date: the game has moved on. Use the latest board, or get it with /board.
refuse-illegal = You can't play { $text }. { $why } { $way_out }
way-out-step = Your pawn can go to: { $squares }
way-out-wall = Try another place: the Wall buttons show a wall before you place it.
way-out-wall-range = Walls are named from `a1` to { $last }.
unreadable = I can't read that as a move. Write a square like `e2`, a wall like `e3h` or `e3v`, or `up`, `down`, `left` or `right`.
unreadable-orientation = Which way does the wall lie? Write `{ $square }h` for horizontal or `{ $square }v` for vertical.
illegal-not-reachable = The pawn can't reach that square in one move.
illegal-wall-in-the-way = The wall { $wall } is in the way.
illegal-occupied = That square is occupied.
illegal-off-board = That would be off the board.
illegal-overlaps = It would overlap the wall { $wall }.
illegal-same-wall = There is a wall there already.
illegal-crosses = It would cross the wall { $wall }.
illegal-seals-in = It would seal { $player } in, and everyone must keep a way to their goal.
illegal-seals-you-in = It would seal you in, and everyone must keep a way to their goal.
illegal-no-walls = There are no walls left to place.
illegal-pass = A player who can move may not pass.
illegal-withdrawal = That pawn can't leave the board.
illegal-game-over = The game is already over.

refuse-offer-open = An offer is already waiting for an answer. It is on the board.
refuse-offer-too-soon = You have already asked for that. You can ask again after your next move.
refuse-offer-too-many = Too many of your offers have been declined in this game. Play on, or /resign.
refuse-nothing-to-take-back = You have no move to take back. You can ask after your next one.
refuse-computer-plays-on = The computer plays on. You can use /takeback, /hint or /resign.
refuse-offer-void = That offer is no longer open. Play on, or make a new one with /draw or /takeback.
refuse-own-offer = This is your own offer. Wait for an answer, or press Withdraw.
refuse-not-your-offer = Only the player who made this offer can withdraw it. You can press Decline.
refuse-pawns-have-met = Another pawn is too close to walk past. Make this move yourself, and try again later.
refuse-no-walls = You have no walls left. Tap an arrow to step, or find Walk home under More.

refuse-servers-only = That works only in a server. Here, you can play /computer or /puzzle.
refuse-yourself = You can't challenge yourself. Name another member, leave the opponent out to let anyone join, or use /computer.
refuse-rated-in-private-thread = A game in a private thread can't be rated, as whoever made the thread can remove a player. Leave `rated` out, or use a channel.
refuse-not-a-member = { $name } is not in this server. Invite them first, or leave the opponent out to let anyone join.
refuse-bot = Bots don't take part. Name a member, or use /computer to play me.
refuse-takes-no-challenges = { $name } is not taking challenges. Leave the opponent out to let anyone join.
refuse-challenge-gone = That challenge is no longer open. Start your own with /challenge.
refuse-already-starting = That game is just starting. Give it a moment.
refuse-own-challenge = This is your own challenge. Wait for someone to answer it, or press Cancel.
refuse-already-seated = You already have a seat. The game starts when every seat is taken.
refuse-not-invited = This challenge is for someone else. Start your own with /challenge.
refuse-not-seated = You have no seat in this game. Press Join to take one.
refuse-not-challenger = Only the member who made this challenge can do that. You can start your own with /challenge.
refuse-not-accepted = You have not accepted this rematch. Press Accept to play, or Decline to call it off.
refuse-still-open = Your challenge on these terms is still open in this channel. Wait for an answer, or cancel it.
refuse-rematch-started = That game has had its rematch. /games shows it if it is still running.
refuse-rematch-impossible = A player of that game has deleted their data. Start a new game with /challenge.
refuse-wrong-channel = Games can't start in this channel. Try { $channels }.
refuse-no-bot = This server has my commands, but I am not in it, so I can't keep a game here. Someone with Manage Server can add me: <{ $link }>
refuse-lacking = To keep a game here, I need { $permissions }. Ask a moderator to allow it, or try another channel.
refuse-busy = This channel already has a game, and { $why } Wait for it to end, or use another channel.
refuse-busy-direct = You already have a game here. See it with /board, or end it with /resign.
refuse-busy-conversation = This chat already has a game, and holds one at a time. /board brings it down.
refuse-bot-has-joined = I have joined this server since then. Start a new game with /challenge or /computer.
refuse-rated-in-conversation = Games are rated only in servers that have the bot. Leave `rated` out: this chat keeps its own score.
refuse-forced-private = No game can be played here, because Discord shows my answers to you alone. This server would have to allow **Use External Apps**, or add the bot. A DM or a group chat always works.
refuse-thread-required = This server plays in threads, but { $why } Ask a moderator to look into it.
no-thread-here = I can't open a thread from here.
no-thread-lacking = to open a thread I need { $permissions }.
no-thread-failed = Discord did not let me open a thread just now.

refuse-several-sources = Give only one of `game`, `file` and `paste`.
refuse-record-too-big = That file is over { $kilobytes } KB, too big for a record. Attach a text file with one game in it.
refuse-record-too-long = That record has over { $moves } moves, more than I can show. Shorten it and try again.
refuse-record-encoding = That file is not UTF-8 text. Save it as UTF-8 and attach it again, or paste the moves with the `paste` option.
refuse-record-empty = I found no moves there. A record looks like `1. e2 e8 2. e3 e7`.
refuse-record-variant = The record's variant, { $name }, is not one of `classic`, `four`, `pinko-pallino`, `small` and `mini`. Correct its Variant tag.
refuse-record-move = The record goes wrong at move { $number }, { $text }, in round { $round }. { $why } Correct it and try again.
way-out-variant = Unless it has a tag like `[Variant "small"]`, I read it as `classic`.
refuse-download-failed = I couldn't download that file. Try again, or paste the record with the `paste` option.
refuse-import-gone = I no longer have that record. Attach or paste it again.
refuse-private-game = Game { $number } was played in a private channel. Only its players, and those who ask from that channel, can see it.
refuse-no-moves-yet = That game has no moves to show. /history lists other games.
refuse-hint-rated = There are no hints in a rated game. Use /review when it is over, or play an unrated one.
refuse-review-rated = That is a rated game that is still running. Review it once it is over.
refuse-puzzle-stale = That button is out of date: you have moved on in your puzzle, or opened another. /puzzle brings a fresh one.

refuse-managers-only = Only members with the Manage Server permission can change the settings. Your own are in /preferences.
refuse-moderators-only = Ending a game takes the Manage Messages permission in its channel, or Manage Server from anywhere. Players can /resign.
refuse-too-many-challenges = You have { $limit } open challenges, which is the limit. Cancel one, or wait for one to expire.
refuse-too-many-games = { $name } has { $limit } running games, which is the limit. One must end before another starts.
refuse-too-often = You have reached the limit for hints, replays and reviews for now. Try again { $when }.
refuse-too-many-shares = You have shared a lot just now. Try again { $when }.
refuse-leaderboard-moderators = Changing who is on the leaderboard takes the Manage Messages or Manage Server permission.
refuse-relisting-yourself = Another moderator must put you back.
refuse-time-zone =
    I know no time zone { $text }. { $count ->
        [0] Try a big city that keeps your time, such as `Madrid` or `New York`, or an offset such as `UTC+2`.
       *[other] Did you mean { $near }?
    }
refuse-too-many-threads = You have opened many game threads just now. Try again { $when }, or use a channel that has no game.
refuse-review-under-way = Your last review is still under way. Ask for this one when it is done.
refuse-reviews-queued = Many reviews are waiting already. Try again in a minute.

refuse-unknown = I don't know that command or button. It may be from an older version; /help lists what I can do.
refuse-bad-option = I can't use that value for `{ $name }`. Pick one of those that the command offers.
refuse-not-delivered = Discord didn't let me post that here. Try again, or try another channel.
refuse-disk-full = My disk is full, so I couldn't save that, and nothing has changed. Try again later, and tell the bot's owner.
refuse-store-failed = I couldn't reach my saved games, so nothing has changed. Try again in a moment, and tell the bot's owner if it goes on.
refuse-damaged = That game's saved record is damaged, and I can't go on with it. Other games are fine: start a new one with /challenge or /computer.
refuse-internal = Something went wrong on my side. Check with /board where things stand, and try again.
