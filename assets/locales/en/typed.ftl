## The words that members type, with spaces between them. Case and accents don't matter. Join a phrase's words with hyphens.
## Leave out a list that your language doesn't need.
## English and Spanish are understood in every language, and in records. Keep their lists on one line each, in lower case, without accents or phrases.

## Moves. The order of a move's words doesn't matter, and two directions make a diagonal.

typed-up = up upward upwards north
typed-down = down downward downwards south
typed-left = left west
typed-right = right east
typed-forward = forward forwards ahead advance
typed-back = back backward backwards
typed-diagonal = diagonal diagonally diag
typed-pawn = pawn step
typed-jump = jump
typed-pass = pass
typed-wall = wall fence barrier
typed-horizontal = horizontal horizontally horiz hor
typed-vertical = vertical vertically vert ver
# Only for a wall, as in "wall above e3 and f3". A word that also means "up" belongs there.
typed-above = above over
typed-below = below under beneath
# As in "right of e3 and e4".
typed-of = of from
# Phrases whose words would be taken for a move that they don't mean.
typed-no-move = take-back
# Words that change nothing. One that is in another list too changes nothing just before a square.
typed-move-fillers = move moved go play played try place placed put to at on the my and please square

## When a tournament starts. A word in two lists means both, as "tonight" would.

# How to read 4/5: day-first, month-first or either.
typed-date-order = either
# From Monday, with a comma after each day's words.
typed-weekdays = monday, tuesday, wednesday weds, thursday, friday, saturday, sunday
typed-months = january, february, march, april, may, june, july, august, september, october, november, december
typed-numbers = a an one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
typed-today = today
typed-tomorrow = tomorrow tmrw tmr
typed-in-two-days = overmorrow
typed-morning = morning
typed-afternoon = pm
# From the early evening to the small hours.
typed-night = night
typed-noon = noon midday
typed-midnight = midnight
typed-next = next
# Before a day of the month.
typed-on = on
# After a day of the month.
typed-ordinal = st nd rd th
# Before a time of day.
typed-at = at t
# Leads to the end of a span. A word may be in this list and the one before.
typed-until = to until till
# After an hour of the day.
typed-oclock = oclock
# Thirty minutes more, and never less.
typed-half-hour = half-an-hour
# Before a wait or after it, as in "in 2 hours".
typed-in = in
# Words that change nothing.
typed-time-fillers = the this of and coming

## Lengths of time. One that is in a list above too is a length only in a wait.

typed-minutes = m min mins minute minutes
typed-hours = h hr hrs hour hours
typed-days = d day days
typed-weeks = w week weeks

## Only English and Spanish have these lists.

typed-up-left = upleft northwest
typed-up-right = upright northeast
typed-down-left = downleft southwest
typed-down-right = downright southeast
typed-seconds = s sec secs second seconds
typed-am = am
# The Spanish morning, in which twelve is noon.
typed-forenoon = forenoon
typed-after-lunch = afternoon
typed-evening = evening
# Each phrase is replaced by what follows its colon, in this order, and the Spanish ones first.
typed-time-phrases = an-hour-and-a-half:90-min half-an-hour:30-min day-after-tomorrow:overmorrow tonight:today-night in-the: at-until:a from-now:
