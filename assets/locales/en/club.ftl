## Lists

button-previous = ◀ Previous
button-next = Next ▶
rivals =
    { $more ->
        [0] { $first }
       *[other] { $first } and { $more } more
    }
and-more = and { $more } more
games-title =
    { $count ->
        [0] You have no running games here. Start one with /challenge or /computer.
        [one] ### Your running game
       *[other] ### Your { $count } running games
    }
games-your-move = 🔔 { $link } against { $rivals }: **your move**, due { $deadline }
games-their-move = ⏳ { $link } against { $rivals }: waiting
games-paused = ⏸️ { $link } against { $rivals }: **paused**, and aborted { $when } unless it goes on
games-elsewhere = You have { $count } more elsewhere. Send me /games in a direct message to see them all.
games-in-conversation = { $link } (in a chat)
games-next = { $count ->
        [one] Another game waits for your move:
       *[other] { $count } other games wait for your move. The next:
    }
games-challenges = ### Your open challenges
games-challenge = { $terms } · { $channel } · expires { $when }
games-cancel-challenge = Cancel a challenge…
history-title = ### { $name }'s games
history-empty = There are no finished games to show here. Start one with /challenge or /computer.
history-empty-of = { $name } has no finished games here.
history-won = ✅ Won against { $rivals }
history-lost = ❌ Lost against { $rivals }
history-placed = 🏁 { $place } of 4, won by { $winner }
history-placed-in-draw = 🏁 { $place } of 4, drawn by { $drawers }
history-place =
    { $place ->
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
history-place-shared =
    { $place ->
        [2] Joint 2nd
        [3] Joint 3rd
       *[other] Joint { $place }th
    }
history-drew = 🤝 Drew with { $rivals }
history-aborted = ➖ Aborted, with { $rivals }
history-voided = 🚫 { $rivals }: voided by a moderator
history-forfeit-theirs = ➖ Not played: forfeited by { $rivals }
history-forfeit-own = ➖ Not played: forfeited to { $rivals }
history-private = Game { $number } · played in a private channel
history-pick = Replay a game…
button-whole-server = Whole server
button-mine = Mine
server-games-title = ### Being played in this server
server-games-empty = Nothing is being played right now. Start a game with /challenge.
server-game = { $channel } { $players } · move { $round }
server-history-title = ### This server's latest games
server-history-won = { $winner } beat { $losers }
server-history-forfeit = not played: { $losers } forfeited to { $winner }
server-history-drawn = { $players }: a draw

## Ratings

leaderboard-title = ### Leaderboard · { $variant }
leaderboard-row = { $place } { $name } · **{ $rating }** · { $games ->
        [one] 1 rated game
       *[other] { $games } rated games
    }
leaderboard-empty = Nobody has a rating in this variant yet. Be the first, with /challenge.
leaderboard-provisional = Not ranked yet:
leaderboard-remove = Take a member off this table…
leaderboard-put-back = Put a member back…
button-share = Share
shared-by = Shared by { $name }
provisional = A rating with a `?` is provisional. It settles after a dozen or so rated games, and is provisional again after months without one.
profile-empty = No finished games against members here yet.
profile-unrated = no rating yet
profile-record = { $wins } won, { $losses } lost, { $draws } drawn
profile-your-score = ⚔️ You against { $name }: { $record }
profile-streak-wins =
    { $count ->
        [one] streak: 1 win
       *[other] streak: { $count } wins 🔥
    }
profile-streak-losses =
    { $count ->
        [one] streak: 1 loss
       *[other] streak: { $count } losses
    }
profile-matching = 🎯 Level of the matching computer: { $levels }
profile-level = 🤖 Highest computer level beaten: { $levels }
profile-puzzle-rating = puzzle rating: **{ $rating }**
profile-tournaments = 🏆 Tournaments won: **{ $count }**
profile-latest-tournament = latest: { $name }, { $date }
profile-seasons = 👑 Seasons won: **{ $count }**
profile-barred = 🚫 Barred from this server's rated games and tournaments.
button-bar-ask = Bar from rated play…
button-let-back-ask = Let back…
button-bar = Bar them
button-let-back = Let them back
bar-ask = Bar { $who } from this server's rated games and tournaments? They can still play unrated, and games that have started go on. I say in { $channel } that you did it.
let-back-ask = Let { $who } back into this server's rated games and tournaments? I say in { $channel } that you did it.
notice-barred = 🛡️ { $by } has barred { $who } from this server's rated games and tournaments.
notice-let-back = 🛡️ { $by } has let { $who } back into this server's rated games and tournaments.
profile-puzzles = 🧩 Puzzles solved: **{ $solved }** · daily streak: **{ $streak }**
chart-rating = { $variant } rating by game
alt-rating = A chart of the rating, from { $first } to { $last } over { $games ->
        [one] 1 game
       *[other] { $games } games
    }.

## Records and replays

export-title = The record of game { $number }. /replay reads it back.
export-title-empty = The record of game { $number }, which has no moves. For an earlier game, give its number from /history.
record-imported = Imported game
record-won = 🏆 { $winner } won.
record-drawn = 🤝 It was a draw.
record-aborted = ➖ It was aborted.
record-position = Position, { $variant }
paste-title = Paste a game
paste-label = Its record, or just its moves
replay-start = The start.
alt-replay = An animation of a Quoridor game of { $moves } moves.
button-paste = Paste a record
button-browse = Step through

## Settings and preferences

settings-title = ### Server settings
    Each change is saved at once.
settings-anywhere = Games may start in any channel.
settings-only-in = Games may start only in { $channels }, and in threads there.
settings-choose = Choose…
settings-language-auto = Public messages: in the challenger's language
settings-language = Public messages: { $name }
settings-theme = Board theme: { $name }
settings-clock = Default clock: { $name }
settings-threads-when-busy = Threads: only when the channel has a game
settings-threads-always = Threads: for every game
settings-channels = Channels where games may start: any
settings-puzzle-channel = Channel for the daily puzzle: none
settings-puzzle-off = The daily puzzle is not posted.
settings-puzzle-on = The daily puzzle is posted in { $channel }, at { $time }.
settings-puzzle-failing = ⚠️ I couldn't post the daily puzzle in { $channel }. I need { $permissions } there, and will keep trying.
settings-time-zone = The puzzle and tournaments go by { $zone }, where it is { $time }.
settings-tournament-left-out = ⚠️ That leaves out { $channels }, where an open tournament will be called off when its next game is due.
button-usage = Activity ▶
usage-title = ### Activity in this server
usage-period = Last { $days } days · games: **{ $games }** · players: **{ $players }**
usage-partial = There were too many games to count them all, so these are the latest.
usage-barred = 🚫 Barred from rated play: { $names }
usage-footer = It counts the games that started, those against the computer too. A member's /profile has the button to bar them or let them back.
chart-usage = Games each day
chart-days-ago = { $days } days ago
chart-now = now
alt-usage = A bar chart of the games on each of the last { $days } days. The busiest had { $most }.
button-settings-channels = Channels, puzzle and time zone ▶
button-settings-games = ◀ Back
button-time-zone = Set the time zone
time-zone-title = This server's time zone
time-zone-label = A big city, a zone's name or an offset
time-zone-examples = Madrid, New York, America/Bogota, UTC+2
preferences-title = ### Your preferences, in every server and chat
preferences-pings-on = 🔔 I ping you when you are challenged, when a game starts or ends, and when it waits for you.
preferences-pings-off = 🔕 I never ping you, not even when your time is running out. /games shows what waits for you.
preferences-challenges-on = ⚔️ Members can challenge you.
preferences-challenges-off = 🛡️ Members cannot challenge you. You can still challenge them, and join open games.
preferences-walls-always = 🧱 You always preview a wall before placing it.
preferences-walls-unless-fast = 🧱 You preview a wall before placing it, unless the clock is fast.
preferences-walls-never = 🧱 You place a wall without a preview.
preferences-words-off = 🖼️ Your boards are pictures, and their buttons have signs. With a screen reader, turn words on.
preferences-words-on = 🗣️ Your boards say in words where everything is, and their buttons say what they do.
preferences-private = Words and your theme are for the boards that only you see. In a game, My side opens with your first press.
preferences-theme-auto = the server's
button-words-on = Turn words on
button-words-off = Turn words off
button-confirm-always = Always preview
button-confirm-unless-fast = Not with a fast clock
button-confirm-never = Never
button-pings-off = Turn pings off
button-pings-on = Turn pings on
button-challenges-off = Refuse challenges
button-challenges-on = Allow challenges
forget-ask = ### Delete your data?
    This deletes your ratings, results, tournament entries, puzzle streak, preferences, challenges and imported records, in every server and chat. Your past games stay in your opponents' histories, with your seat shown as Anonymous.
    { $running ->
        [0] It cannot be undone.
        [one] **You resign your running game.** It cannot be undone.
       *[other] **You resign your { $running } running games.** It cannot be undone.
    }
forget-ask-again = ⚠️ Nothing was deleted, as your running games have changed since I asked.
forget-keeps-bar = One thing stays: that you are barred from this server's rated play, with your Discord id.
forget-done = Your data has been deleted. It leaves the bot's daily backups as they are replaced, though its owner may keep older copies. I can't take your name out of earlier messages, such as results, old challenges and replays, or out of files that members have saved. In a server, a moderator can delete those messages.
forget-threads-left = Discord did not let me rename { $count ->
        [one] 1 thread
       *[other] { $count } threads
    } that may have your name. A moderator can: { $threads }
button-forget = Delete my data
