## The tournament's message

tournament-unnamed = Quoridor tournament
tournament-starts = Starts { $time }, { $when }.
tournament-rounds-at-most =
    { $rounds ->
        [one] 1 round
       *[other] up to { $rounds } rounds
    }
tournament-rounds-open = as many rounds as the field needs
tournament-rounds-so-far =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    } with this field
tournament-entrants =
    { $count ->
        [0] Nobody has joined yet. Be the first!
        [one] 1 player: { $names }
       *[other] { $count } players: { $names }
    }
tournament-how = Nobody is knocked out, and games are rated. I ping you in a thread when each of your games starts. Make your first move within { $limit }, or you forfeit and are withdrawn.
tournament-weekly = 🔁 It comes round every week. Join each one anew.
tournament-postponed = ⚠️ I could not start it on time, so it is put off a little.
tournament-reminder =
    ⏰ { $who }, { $round ->
        [1] the tournament
       *[other] round { $round }
    } starts { $when }.
tournament-round = Round **{ $round } of { $rounds }** is being played.
tournament-next-round = Round **{ $round } of { $rounds }** starts { $when }.
tournament-game = { $thread } { $first } vs { $second }
tournament-bye = { $name } has no rival this round, and gets a point.
tournament-walkover = In round { $round }, { $name } gets a point with no game, as { $rival } has left.
tournament-walkover-unclaimed = In round { $round }, { $name } has no game, as { $rival } has left. The point counts once they have come to a game.
tournament-no-threads =
    ⚠️ { $count ->
        [one] 1 game is
       *[other] { $count } games are
    } waiting for a thread. Discord is slowing me down, or I lack **Create Public Threads** here. I keep trying.
tournament-thread = 🏆 Board { $number }
tournament-scoring = A win is 1 point and a draw is ½. The tie-break adds up the points of the rivals you beat, and half those of the rivals you drew with.
tournament-two-games = Each pairing is two games, and each of you moves first once. Whoever wins more of them wins the pairing.
tournament-late-entry = You can still join, from the next round.
tournament-won =
    { $count ->
        [one] 🥇 { $names } wins the tournament!
       *[other] 🥇 First place is shared by { $names }!
    }
tournament-no-pairings = It ended early, as those who were left had all met.
tournament-others-left = It ended early, as fewer than two players were still in it.
tournament-not-allowed = It is called off, as games may no longer start in this channel.
tournament-not-allowed-warning = ⚠️ Games may no longer start in this tournament's channel. Unless /settings allows them again, it is called off when its next game is due.
tournament-interrupted = It ended early, as I was offline for over an hour.
tournament-missed = It is called off, as I was offline for over an hour when it was due. Sorry!
tournament-too-few = It is called off, as fewer than two had joined.
tournament-unplayed = It ended with no winner, as none of its games was played, and forfeits alone win no tournament.
tournament-cancelled = The tournament has been cancelled.
tournament-out-of-reach = It is called off, as I could get no threads for its games.
tournament-series-ends = That makes three weeks in a row, so it won't come round again.
tournament-your-place = 👤 Your place: **{ $place }** of { $players }. Your points: **{ $points }**.
tournament-your-game = You are playing in { $thread }.
tournament-you-are-out = You are withdrawn, until you join again.
standings-during = Round { $round } of { $rounds }
standings-after = After round { $round } of { $rounds }
standings-final =
    { $players } players · { $round ->
        [one] 1 round
       *[other] { $round } rounds
    }
standings-points = pts
standings-tie-break = tie-break
alt-rank = { $place }: { $name }, points { $points }, tie-break { $tie_break }.
button-standings = Standings
button-rejoin = Rejoin
button-last-results = Last results
button-other-tournament = The other tournament
button-season = Season
button-remind = Remind me
button-stop-reminding = Stop reminding
series-edition = No. { $number }
series-champion = 🥇 Reigning champion: { $names }
series-opened = 🔔 { $who }, No. { $number } of the weekly tournament is open, and starts { $when }. Press **Join** above.
series-reminding = 🔔 I mention you in the tournament's channel when each week's edition opens. That does not enter you: press **Join** each time.
series-not-reminding = 🔕 I won't remind you of this tournament.
series-past-winners = ### Past winners
season = Q{ $quarter } { $year }
season-winners = 👑 Season { $season }: { $names }
season-won = { $count ->
        [one] 👑 { $who } wins the weekly tournament's season, { $season }!
       *[other] 👑 { $who } share the weekly tournament's season, { $season }!
    }
season-row = { $place } { $name } · points: **{ $points }** · weeks played: { $editions }
season-empty = No tournament of this season has been played yet.
season-scoring = A season is a quarter of the year. It adds up your points from each week that you play, and tournaments won break a tie.

## Its games

game-of-tournament = 🏆 Round { $round } of the tournament in { $channel }
turn-or-forfeit = Make your first move by then, or you forfeit and are withdrawn.
turn-show-up = { $player }, press **I'm here**. If you don't, and your rival never comes, you both forfeit.
result-no-show = { $player } never came, and so forfeits and is withdrawn.
result-no-show-way-back = Standings has a button to come back while there are rounds left.
end-game-in-tournament = In its tournament, each player gets half a point.

## Answers

tournament-created = ✅ { $name } is open. It starts on { $time }, { $from_now }.
tournament-created-as-read = ✅ { $name } is open. I read { $text } as { $time }, { $from_now }.
tournament-created-weekly = It comes round on that weekday at that local time, until you cancel it.
tournament-no-zone = ⚠️ This server has no time zone, so I used UTC. If that is wrong, set one in /settings, and give the start again with /tournament edit.
tournament-created-footer = It runs itself from here. /tournament start begins it sooner, and /tournament cancel calls it off.
tournament-starting = Round { $round } of { $name } is starting.
tournament-start-ask = Start round { $round } of { $name } in { $channel } now? It is due { $when }, and whoever is away may forfeit.
button-start-now = Start it now
tournament-edited = ✅ { $name } has been changed. It starts on { $time }, { $from_now }.
tournament-edited-series = The later weeks follow this one.
tournament-changed = 📝 { $who }, { $by } has changed the tournament: { $changes }
tournament-cancelled-next = That tournament had just ended, so its result stands. I have cancelled the next one, and it won't come round again.
tournament-removed = { $name } is out of the tournament, and cannot join it again unless you use `undo`.
tournament-removed-game = Their game in { $thread } goes on and counts. A moderator can end it with /end-game.
tournament-let-back = { $name } may join the tournament again.
notice-removed = 🛡️ { $who }, { $by } has taken you out of the tournament.
notice-cancelled = 📝 { $who }, { $by } has called off { $name }.
notice-let-rejoin = 🛡️ { $who }, { $by } lets you join the tournament again.
tournament-cancel-ask = Cancel { $name } in { $channel }? Nobody wins it.
tournament-cancel-games = Games that have started go on, and are still rated.
tournament-cancel-series = It won't come round again.
tournament-joined =
    ✅ You're in{ $round ->
        [1] { "" }
       *[other] , from round { $round }
    }! When your game starts, I ping you in its thread. Make your first move within { $limit }.
tournament-pings-off = ⚠️ Your pings are off, so you may miss it. /preferences turns them on.
tournament-left = You have left the tournament.
tournament-left-game = Your game in { $thread } goes on and counts. Finish it, or /resign there.
button-cancel-tournament = Cancel the tournament
button-keep-tournament = Keep it
local-time =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { $time } in { $zone }

## Refusals

refuse-organisers-only = That takes the Create Events, Manage Events or Manage Server permission. Anyone can use /tournament standings.
refuse-no-tournament = There is no tournament here yet. An organiser can open one with /tournament create.
refuse-which-tournament = Several tournaments are open. Ask again in the channel of the one you mean: { $channels }
refuse-tournament-channel = A tournament needs an ordinary text channel, where I can open a thread for each game.
refuse-tournament-lacking = To run a tournament here, I need { $permissions }. Allow that, or try another channel.
refuse-tournament-here = This channel has a tournament of that kind already. It can hold a weekly one and one other. Use another channel, /tournament edit or /tournament cancel.
refuse-too-many-tournaments = This server has { $limit } tournaments open, which is the limit.
refuse-tournament-gone = I no longer have that tournament.
refuse-tournament-over = That tournament is over.
refuse-which-kind = That channel has a weekly tournament and another. Say which you mean, with the option `which`.
refuse-tournament-begun = That has begun already. /tournament standings shows how it stands.
refuse-not-weekly = Only a weekly tournament can skip a week. Give this one a new start with `starts`.
refuse-skip-and-start = Give `starts` or `skip`, not both.
refuse-nothing-to-edit = That changes nothing. Give a new `name`, `starts`, `clock` or `rounds`, or `skip` a week.
refuse-removed = An organiser has taken you out of this tournament, so you can't join it.
refuse-remove-whom = Name the player, with the option `member`.
refuse-not-an-entrant = { $name } is not in this tournament.
refuse-not-removed = { $name } has not been taken out of this tournament.
refuse-series-over = That weekly tournament has stopped, so there is no next one to remind you of.
refuse-tournament-full = The tournament is full, with { $limit } players.
refuse-entry-closed = It is too late to join this tournament.
refuse-already-entered = You are in already.
refuse-not-entered = You are not in this tournament.
refuse-too-few-players = It needs at least two players. They join with the button on its message.
refuse-round-under-way = A round is being played. The next can start once its games are over, and /end-game ends one that is stuck.
refuse-when = I can't start it at { $text }. { $why }
refuse-draft-gone = That choice is no longer open. Send the command again.
when-word = I don't know { $word }. Try `in 2h`, `friday 19:00`, `15 jan 7pm` or a Discord timestamp. To start at once, create it and use /tournament start.
when-nonsense = I can't make a time of that. Try `in 2h`, `friday 19:00` or `15 jan 7pm`.
when-no-hour = Add a time of day, as in `friday 19:00`.
when-which = { $text } can be read in more than one way. Press the start that you mean.
when-or-a-date = If you meant a day of the month, send the command again with a time too, as in `15 jan 19:00`.
when-out-of-range = That has passed, is over { $days } days away, or names a day that the calendar lacks. It is now { $now }.
