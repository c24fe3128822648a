### The pages round the boards. Each game's own words are in its folder under src/insuto/games.

separator = { ", " }
colon = :
name = { $seat }
player-name = Player { $number }
bot-name = Bot { $number }
level-random = random
level-easy = easy
level-normal = normal
bot-at = Bot: { $level }
person = Person
home = Home
dismiss = Close
try-again = Try again
unreachable = The server cannot be reached. Is Insuto still running?
server-failed = The server could not do that (error { $status }).
no-board = This game has no board for the browser.

## Home

welcome = Pull up a chair.
welcome-more = Play against bots, or with friends round one screen. Every move is saved as you make it.
player-range = { $least }–{ $most } players
minutes = about { $minutes } minutes
play-game = Play { $title }
in-progress = Your tables in progress
ended-tables = Ended tables ({ $count })
to-move = { $seat } to move
finished = Finished
closed = Closed early
forget = Remove from list
open-record = Open a record…
open-record-help = Step through a saved game (.insuto).
unofficial = Insuto is unofficial. The games belong to their designers and publishers: if you enjoy one, buy the box.

## A new table

new-table = New table
how-many = Players
seat-name = Name for seat { $number }
seat-kind = Who plays seat { $number }
sharing-help = The people share this screen. It is covered before anything that only one of you may see.
watching-help = With only bots at the table, you watch.
own-file = Your own file
choose-file = Choose a file…
get-file = Download this one to edit
which-rules = Rules
preset-published = Published rules
preset-published-help = The game as its rulebook has it.
preset-japanese-text = The Japanese text’s rules
single-options =
    { $changed ->
        [0] Variants and single options
       *[other] Variants and single options ({ $changed } changed)
    }
start = Start the game

## At the table

rules = Rules
rules-of = { $title }: the rules
see-rule = See rule { $id }
confirm = Confirm
less = Less
raise = More
more = Table
log = Log
log-empty = Nothing has happened yet.
move-list = Moves as a list
no-moves = There is nothing for you to choose just now.
offline = The connection is lost. Nothing you played is gone, and the page is trying again.
chance-next = The record stops here.
closed-line = This table was closed before the end.
winners =
    { $count ->
        [0] Nobody wins.
        [one] { $seat } wins!
       *[other] { $seat } share the win!
    }
cover-title = For { $seat } only
cover-help = Pass the screen over. Everyone else, please look away.
cover-open = That’s me: show it
undo = Undo
undo-title = Take back a move?
undo-asked = { $seat } would like to go back to their last choice. Something has been seen or played since, so the others must agree. Anything drawn will come out the same again.
undo-question = Is that all right with { $seat }?
undo-waiting = Waiting for { $seat }…
undo-agree = Yes, take it back
undo-refuse = No, play on
recap-title = Since you last looked
recap-earlier = { $count } earlier lines are in the log.
recap-done = Back to the game
this-table = This table
brisk = Show the others’ moves quickly
download = Download record
download-help = Until the game ends, whatever you have not seen is written as “?”.
private-link = Private link
private-link-help = It opens this table with your seats in another browser. Keep it to yourself.
close-table = Close the table…
close-warning = Closing ends the game for everyone and cannot be undone. The record is kept.
close-confirm = End the game now

## The end, and stepping through

final-score = Final score
total = Total
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
step-through = Step through
to-start = To the start
step-back = One move back
step-on = One move on
to-end = To the end
run = Play
pause = Pause
move-number = Move number
no-record-open = No record is open. Choose one on the home page.
partial-record = This record is partial: it can be shown only up to line { $line }, where “?” hides something.
