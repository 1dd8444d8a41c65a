## The live board, and its link

button-live-board = Live board
button-open-live-board = Open the live board
link-plays = This link opens your game in a browser. **Whoever has it can play your seat**, so keep it to yourself. You can go on moving here too.
link-watches = This link shows the game in a browser. Whoever has it can watch, and do nothing else.
link-life = It follows rematches, and ends { $minutes } minutes after the last game. Asking for another ends it at once.
refuse-live-board-off = The live board has been turned off. Play on with the buttons here.
page-your-move = Your move.
page-their-move = { $player } to move.
page-how = Reach the top row first. Tap a dot to step, or drag a wall onto the board.
page-move-or-forfeit = Make your first move before your clock runs out, or you forfeit.
page-moves = Moves
page-walls = Walls in hand
page-aim = Tap the board where the wall goes, and then Place.
page-legal = this wall fits
page-illegal = no wall can go here
page-premove = played on your turn, if it is still legal
page-type = Type a move, such as e2 or e3h
page-play = Play
page-keys = An arrow key chooses a step, and Enter plays it. H or V picks up a wall, the arrows move it, and Escape puts it back.
page-offline = Offline, and trying again. You can also move in the chat.
page-link-ended = This link has ended, or is not whole. For a new one, press Live board under a game in the chat.
page-too-many = This link is open on { $limit } pages already, which is the limit. Close one of them.
page-watching = You are watching this game.
page-rematch-in-chat = I can't start this rematch from here. Press Rematch under the game in the chat.
