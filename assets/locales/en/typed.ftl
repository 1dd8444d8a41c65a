## The words that members type, with spaces between them. Case and accents don't matter. Join a phrase's words with hyphens.
## English and Spanish are always understood, so this file is only a pattern. Leave out a list that your language doesn't need.

## Moves. The order of a move's words doesn't matter, and two directions make a diagonal.

typed-up = up
typed-down = down
typed-left = left
typed-right = right
typed-forward = forward
typed-back = back
typed-diagonal = diagonal
typed-pawn = pawn step
typed-jump = jump
typed-pass = pass
typed-wall = wall
typed-horizontal = horizontal
typed-vertical = vertical
# Only for a wall, as in "wall above e3 and f3". A word that also means "up" belongs there.
typed-above = above
typed-below = below
# As in "right of e3 and e4".
typed-of = of from
# Phrases whose words would be taken for a move that they don't mean.
typed-no-move = take-back
# Words that change nothing. One that is in another list too changes nothing just before a square.
typed-move-fillers = move place to the and

## When a tournament starts. A word in two lists means both, as "tonight" would.

# How to read 4/5: day-first, month-first or either.
typed-date-order = either
# From Monday, with a comma after each day's words.
typed-weekdays = monday, tuesday, wednesday, thursday, friday, saturday, sunday
typed-months = january, february, march, april, may, june, july, august, september, october, november, december
typed-numbers = one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
typed-today = today
typed-tomorrow = tomorrow
typed-in-two-days = day-after-tomorrow
typed-morning = am
typed-afternoon = pm
# From the early evening to the small hours.
typed-night = night
typed-noon = noon
typed-midnight = midnight
typed-next = next
# Before a day of the month.
typed-on = on
# After a day of the month.
typed-ordinal = th
# Before a time of day.
typed-at = at
# Leads to the end of a span. A word may be in this list and the one before.
typed-until = until
# After an hour of the day.
typed-oclock = o'clock
# Thirty minutes more, and never less.
typed-half-hour = half-an-hour
# Before a wait or after it, as in "in 2 hours".
typed-in = in
# Words that change nothing.
typed-time-fillers = the

## Lengths of time. One that is in a list above too is a length only in a wait.

typed-minutes = minutes
typed-hours = hours
typed-days = days
typed-weeks = weeks
