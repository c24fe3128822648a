### The pages round the boards. Each game's own words are in its folder under src/insuto/games.

separator = { ", " }
colon = :
name = { $seat }
player-name = Player { $number }
bot-name = Bot { $number }
level-random = random
level-easy = easy
level-casual = casual
level-normal = normal
level-seasoned = seasoned
level-expert = expert
level-master = master
bot-at = Bot: { $level }
person = On this device
home = Home
dismiss = Close
try-again = Try again
unreachable = The server cannot be reached. Is Insuto still running?
server-failed = The server could not do that (error { $status }).
pick-a-move = Choose a move.

## Home

welcome = Pull up a chair.
welcome-more = Play against bots, round one screen, or with friends anywhere. Every move is saved as you make it.
    .site = Learn a game, look up a rule, or play against bots or round one screen. It all runs on this device.
player-range = { $least }–{ $most } players
minutes = about { $minutes } minutes
play-game = Play { $title }
in-progress = Waiting for others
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
the-board = The board
zoom-in = Zoom in
zoom-out = Zoom out
zoom-fit = Show the whole map
top-bar = Tools
cannot-show = This page cannot be shown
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
undo-question = Is that all right with { $seat }?
undo-waiting = Waiting for { $seat }…
undo-agree = Yes, take it back
undo-refuse = No, play on
this-table = This table
setting-brisk = Show the others’ moves quickly
download = Download record
download-help = Until the game ends, whatever you have not seen is written as “?”.
private-link = Private link
private-link-help = It opens this table with your seats on another device. Keep it to yourself, and keep a copy: it is your way back if this browser forgets.
close-table = Close the table…
close-warning = Closing ends the game for everyone and cannot be undone. The record is kept.
close-confirm = End the game now

## Friends

invited-friend = Invite a friend
invite-tip = To play with people on their own devices, set their seats to “Invite a friend”.
inviting-help = You get one link to send round. Each friend picks a seat and a name, and needs no account.
only-here = Only this computer can reach the server. To let friends in, start it like this:
at-the-table = At the table
allow-hints = Allow hints
allow-hints-help = Anyone may ask for advice on their turn, and the others are told.
turn-clock = Time for each turn
turn-clock-none = No clock
turn-clock-help = Anyone can pause it. When it runs out, the others may let a bot finish that turn.
server-password = Server password
join-title = You are invited to play { $what }
join-seat = Pick a seat
join-full = No seat is free
join-name = Your name
join = Take the seat
join-back = Back to my seat
join-watch = Just watch
join-learn = Learn the game
invite = Invite
invitation = Invitation link
invitation-help = Send it to everyone, or let them scan the code. Whoever has it can take a free seat.
invitation-renew = Make a new invitation, and void any old one
qr-code = QR code of the link
copy-link = Copy
copied = Copied
never-mind = Never mind
menu-players = Players
menu-links = Devices
menu-settings = Settings
seats-waiting =
    { $count ->
        [one] One seat is still free.
       *[other] { $count } seats are still free.
    }
seat-is-free = Free seat
seat-is-waiting = waiting for a friend
seat-is-here = on this device
seat-with-bot = a bot is standing in
seat-with-friend = handed to a friend
seat-change = Change…
seat-to-bot = Hand to a bot
seat-to-friend = Hand to a friend
seat-take-back = Take it back
seat-give-back = Give it back to its player
seat-reissue = Reissue the link
seat-reissue-warning = The old link for { $seat } will stop working on every other device, and the table is told.
seat-free = Free the seat
seat-free-warning = { $seat } will lose the seat, and anyone with the invitation can take it.
bot-has-yours = A bot is playing for { $seat }.
friend-has-yours = A friend is playing for { $seat }.
key-lost = This device’s link to its seat is no longer valid. The host can give you a new one.
link-friend = Link for your friend
link-friend-help = Whoever opens it plays your seat and sees your secrets, until you take it back.
link-reissued = New link for { $seat }
link-reissued-help = Send it to them alone, now: it is shown only once.
private-link-show = Move my seat to another device…
screen-link = Shared screen and spectators
screen-link-help = It shows only what is public. Put it on a TV, and each player keeps their hand on their phone.
screen-here = Use this device as the shared screen
setting-sound = Chime when it is my turn
setting-warn = Warn me before a move that ends free undo
setting-recap = Sum up what I missed when I come back
delete-table = Delete the table…
delete-warning = This erases the game, its record and its chat for everyone, and cannot be undone.
delete-confirm = Delete it for good
your-turn = Your turn
missing-tables = Tables that cannot be opened here ({ $count })
move-pending = Sending. It is not made yet.
crowded = The server has too many pages open, or too many requests from here. The page is trying again.
warning-title = Go on with this move?
warning-reveal = This reveals something. After it, an undo needs everyone’s consent.
warning-turn = Once the next player acts, an undo needs everyone’s consent.
warning-go-on = Make the move
undo-pending = { $seat } is asking to undo.
undo-answer = Open
clock-pause = Pause the clock
clock-resume = Resume
clock-is-paused = The clock is paused.
time-is-up = Time is up for { $seat }.
let-bot-move = Let a bot move
rematch = Rematch
rematch-go = Go to the rematch
review-mine = Review my game
review-theirs = Review the game
notices = Turn notices
notices-help = Post to a channel when a turn goes unanswered. This server may send to { $origins }.
notices-not-allowed = This server sends none. Its operator can allow Discord or Slack with --webhook-host.
notices-ask-host = The host can have unanswered turns posted to Discord or Slack.
notices-going = A turn that goes unanswered for { $wait } is posted to { $service }.
notices-url = Webhook address
notices-form = Service
notices-wait = When to post
notices-after = after { $wait }
notices-start = Turn on
notices-stop = Turn off

## Chat, and the table's own log

chat = Chat
chat-title = Chat and table log
chat-none = Nothing has been said yet. Spectators can read this too.
chat-line = Say something
chat-send = Send
the-host = The host
note-joined = { $seat } sat down.
note-invitation-reissued = The host made a new invitation. The old one is void.
note-link-reissued = The host reissued the link for { $seat }. The old one is void.
note-link-renewed = { $seat } made a new link. The old one is void.
note-host-reissued = The server’s operator reissued the host’s link. The old one is void.
note-handed-to-bot = A bot ({ $level }) now plays for { $seat }.
note-handed-to-friend = { $seat } handed the seat to a friend.
note-taken-back = { $seat } has the seat back.
note-seat-freed = The host freed seat { $number }.
note-hint-used = { $seat } asked for a hint.
note-undo-agreed = Everyone agreed to let { $seat } undo.
note-undo-refused = { $seat } chose to play on, with no undo.
note-clock-paused = { $seat } paused the clock.
note-clock-resumed = { $seat } started the clock again.
note-out-of-time = { $seat } ran out of time, and a bot was let in to finish the turn.
note-bot-replaced = The bot for { $seat } failed, so the { $level } bot moved for it.
note-notices-on = The host turned turn notices on.
note-notices-off = The host turned turn notices off.
note-notice-failed =
    { $status ->
        [0] A turn notice could not be sent: nothing answered.
       *[other] A turn notice could not be sent (error { $status }).
    }
note-closed = The host closed the table.
note-rematch = { $seat } laid a rematch.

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

## The static site

python-loading = Loading the rules
python-progress = Loading the rules onto this device: { $percent }%
download-failed = Part of the site could not be downloaded. Check your connection and try again. Your saved games are safe.
worker-failed = The rules stopped running on this device, and are starting again. Every move that you saw is saved.
storage-full = This device’s storage is full, so that could not be saved. Free some space. Every move that you saw is saved.
storage-refused = This browser does not let the site save games. Allow it to store data, or leave private browsing.
not-on-this-device = This game is not saved in this browser. A game on the site stays on the device where it began.
not-on-this-site = This site has no such game or page.
needs-server = Playing together from several devices needs a server.
    .friends = Inviting friends on their own devices needs a server.
    .devices = Opening this table on another device needs a server.
    .notices = Turn notices need a server.
hosting-guide = How to host one
this-device = On this device
offline-state =
    .saving = Saving the site for use with no signal…
    .ready = Ready to use with no signal.
    .failed = The site could not be saved for use with no signal. Check your connection and your free space.
    .unsupported = This browser cannot keep the site for use with no signal. That needs an https address, outside private browsing.
kept-here = Your games are saved on this device alone. A backup is one file with all of them, hidden cards included.
    .not-installed = Your games are saved in this browser alone. Safari may clear a site that you have not used for a week, unless you add it to the home screen (Share, then Add to Home Screen). It starts empty there: a backup carries your games over.
install = Add to home screen
back-up = Download a backup
restore = Restore a backup…
    .busy = Working…
    .added = { $count ->
        [one] 1 game was restored.
       *[other] { $count } games were restored.
    }
    .present = { $count ->
        [one] 1 was here already, and is left as it was.
       *[other] { $count } were here already, and are left as they were.
    }
    .refused = { $count } could not be opened:
backup-unknown = That file is not an Insuto backup, or it is damaged. Nothing was changed.
backup-newer = That backup was made by a newer Insuto. Update the site, and try again.
backup-too-large = That file is over 100 MB, which is too large for a backup.
delete-here = Delete
    .sure = Delete this game from this device? That cannot be undone.
update-waiting = A new version is ready. Your games are kept.
    .accept = Update
    .later = Later
    .long = Update to the new version

## Sharing a game

share = Share
menu-share = Share
record-link = A link that carries the game
    .finished = The whole game is in the link, so it opens for anyone, with no table behind it.
    .at-position = The whole record is in the link, and it opens at this position.
    .live = It opens at this position, as a spectator sees it. No hidden card is in it: to play on from there, they are dealt afresh.
too-long-for-qr = This link is too long for a QR code. Copy it instead.
too-long-to-share = This game is too long for a link. Download its record instead.
link-damaged = This link is damaged or cut short. Ask for it again.
link-too-large = This link holds more than any game needs, so it was not opened.
