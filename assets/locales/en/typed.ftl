## The words that members type. Each message lists single words, with spaces between them. Case and accents don't matter.
## English and Spanish are always understood, in more words than their files list.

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
# Words that change nothing.
typed-move-fillers = move place to the and

## When a tournament starts

# From Monday, with a comma after each day's words.
typed-weekdays = monday, tuesday, wednesday, thursday, friday, saturday, sunday
typed-months = january, february, march, april, may, june, july, august, september, october, november, december
typed-today = today
typed-tomorrow = tomorrow
typed-morning = am
typed-evening = pm
typed-night = night
typed-noon = noon
typed-midnight = midnight
typed-next = next
# Before a time of day.
typed-at = at
# After an hour of the day, and never a length of time.
typed-oclock = o'clock
# Before a wait, as in "in 2 hours".
typed-in = in
typed-minutes = minutes
typed-hours = hours
typed-days = days
typed-weeks = weeks
# Words that change nothing.
typed-time-fillers = on the
