### Messages that belong to no one game: errors, and the command line.

separator = { ", " }

## Starting a game

unknown-game = There is no game called “{ $given }”. The games are: { $choices }.
bad-player-count = { $id } cannot be played by { $given }. The number of players must be one of: { $choices }.
unknown-option = { $id } has no option “{ $given }”. Its options are: { $choices }.
unknown-preset = { $id } has no preset “{ $given }”. Its presets are: { $choices }.
bad-option-value = The option { $name } cannot be { $given }. It takes one of: { $choices }.
option-needs-value = The option “{ $given }” needs a value, written as NAME=VALUE.
option-twice = The option { $name } is given twice.
unknown-seat = There is no seat { $given }. Seats count from 0 to { $last }.
unknown-bot = There is no bot called “{ $given }”. The bots are: { $choices }.
not-positive = { $name } must be a number above 0, not { $given }.
no-seat-to-act = A bot can choose only when a seat is to act, not at a chance step or after the end.

## Moves

unknown-move = “{ $given }” is not a move of this game.
not-now = “{ $given }” does not answer the decision that is pending.
cannot-be-drawn = That cannot be drawn now.
game-over = The game is over.

## Files, maps and data files

file-unreadable = The file cannot be read: { $cause }.
file-unwritable = { $path } cannot be written: { $cause }.
file-empty = The file is empty.
file-not-text = This is not a text file.
file-too-large = The file is too large. The limit is { $limit } bytes.
no-data-file = { $id } takes no map or data file.
data-in-file = { $path }: { $cause }
data-not-content = The option { $name } takes a file’s content, or one of: { $choices }. “{ $given }” is neither.
data-unparsed = The file is not valid TOML or JSON: { $cause }
data-too-large = The file holds too much. The limit is { $limit } bytes, not counting comments and spacing.
data-too-deep = The file’s tables and lists are nested too deeply. The limit is { $limit } levels.
data-not-table = { $place }: this must be a table of names and values.
data-not-list = { $place }: this must be a list.
data-missing = { $place }: “{ $name }” is missing.
data-key-twice = { $place }: “{ $given }” is given twice.
data-unknown-key = { $place }: “{ $given }” is not known here. The names are: { $choices }.
data-length = { $place }: the list has { $count } entries, and must have { $least } to { $most }.
data-exact-length = { $place }: the list has { $count } entries, and must have { $least }.
data-not-number = { $place }: { $given } is not a number from { $least } to { $most }.
data-not-whole = { $place }: { $given } is not a whole number from { $least } to { $most }.
data-not-flag = { $place }: { $given } is neither true nor false.
data-not-text = { $place }: { $given } is not a text of 1 to { $most } characters.
data-unknown-word = { $place }: “{ $given }” is not one of: { $choices }.

## Records and snapshots

record-at-line = line { $line }: { $cause }
record-bad-line = “{ $given }” is neither a header (such as “players: 4”) nor a move (such as “1 go 3”).
record-long-move = A move may have { $most } characters at most.
record-seat-zero = Seats count from 1 in a record. Chance is written *.
record-unknown-header = “{ $given }” is not a header. The headers are: { $choices }.
record-header-twice = The header “{ $name }” is given twice.
record-late-header = The header “{ $name }” comes after the first move. Headers go at the top.
record-missing-header = The header “{ $name }” is missing. It must come before the moves.
record-not-a-number = “{ $given }” is not a whole number.
record-bad-json = This header must be one line of JSON: { $cause }
record-bad-names = The header “names” must be a JSON list of { $players } names.
record-format = This record is in format { $given }, and this Insuto reads format { $known }. A newer Insuto may open it.
record-wrong-seat = This line is a move by { $given }, but it is seat { $due } that must decide.
record-needs-chance = A chance line, such as “* { $example }”, must come first.
record-wrong-claim = The header says { $name } are { $given }, but the moves give { $actual }.
record-stops-early = The header says { $name } are { $given }, but the moves stop before the end of the game, at { $actual }.
newer-rules = This was played under rules version { $given }, which is newer than this Insuto knows. Update Insuto to open it.
newer-snapshot = This was saved in snapshot version { $given }, which is newer than this Insuto knows. Update Insuto to open it.
bad-snapshot = The snapshot is damaged: { $cause }
snapshot-mismatch = The snapshot is of another game, player count or set of options.

## Tables

unknown-seat-kind = A seat cannot be “{ $given }”. It takes one of: { $choices }.
names-for-seats = There are { $names } names for { $seats } seats.
name-too-long = The name “{ $given }” is too long. The limit is { $limit } characters.
name-has-controls = The name “{ $given }” holds a control character.
record-for-table = The record is of { $id } for { $players } players, and the table must be the same.
record-has-options = A table that goes on from a record takes its options from the record.
record-has-snapshot = A record that begins at a snapshot can be played on only from the server’s own machine.
record-partial = A table cannot go on from a partial record: “?” hides something at line { $line }.
record-at-range = “at” must be from 0 to { $last }, the number of moves in the record.
record-too-long = A table can go on from a record of at most { $limit } moves.
unknown-table = There is no such table on this server.
unknown-token = That key does not belong to a seat at this table. If the link was reissued, ask the host for the new one.
token-needed = Only a seated player can do that. Send the seat’s token.
not-your-turn = It is not your turn.
host-only = Only the table’s host can do that.
stale-version = The table has moved on since you last saw it.
table-over = The game at this table is over.
id-reused = That id was already used for another move.
nothing-to-undo = You have made no choice that could be taken back.
no-undo-request = Nobody is asking to undo.
not-stored = The database cannot be used just now. Nothing is lost: try again.
table-unreadable = This table is kept, but cannot be opened. { $cause }
unknown-invitation = This invitation is not valid. Ask the host for a new one.
seat-taken = Someone has already taken that seat.
seat-has-no-owner = No person owns that seat.
not-your-seat = That is for the seat’s owner to do.
bot-has-seat = A bot is playing your seat. Take the seat back first.
hints-off = Hints are switched off at this table.
thinking-failed = The server could not finish working that out. Try again.
chat-empty = The message is empty.
chat-too-long = The message is too long. The limit is { $limit } characters.
no-clock = This table has no clock.
time-is-left = A bot may move for a player only when the clock is running and their time is up.
rematch-too-soon = A rematch can begin once this game is over.
webhooks-off = This server sends no turn notices. Its operator can allow them with --webhook-host.
webhook-host = This server sends no notices to { $given }. Its operator allows: { $choices }.
webhook-malformed = That is not a webhook’s address. It should begin with https:// and hold no user name.
notice-seat = Player { $number }
notice-turn = { $who }, it is your turn in { $what }. { $link }
notice-turn-named = { $who }, it is your turn in { $what }, at “{ $called }”. { $link }

## The server

malformed = The request is malformed at { $place }: { $cause }.
http-refusal = The request was refused: { $cause }.
request-too-large = That is too large. The limit is { $limit } bytes.
request-too-slow = The request did not arrive within { $limit } seconds. Try again.
server-stopping = The server is stopping. Try again once it is back.
foreign-host = This server does not answer to “{ $given }”. Its operator can allow that name with --allow-host or --public-url.
foreign-origin = Pages from “{ $given }” may not use this server.
bad-greeting = The first message must be JSON with “token” and “after”.
port-busy = Port { $port } is already in use, perhaps by another Insuto. Stop that program, or choose another port with --port.
cannot-listen = Cannot listen on { $address }: { $cause }.
database-kind = The database must be a SQLite file or a postgresql:// address, not { $given }.
database-unwritable = Cannot write the database { $path }: { $cause }. Choose another file with --db.
database-foreign = The database { $path } belongs to another program and was left as it is. Choose another file with --db.
database-newer = The database { $path } was written by a newer Insuto and was left as it is. Update Insuto to open it.
database-url = The database’s address is malformed. Write postgresql://USER:PASSWORD@HOST/NAME.
database-needs-extra = PostgreSQL needs an extra. In Insuto’s folder, run: pip install ".[postgresql]".
database-in-use = Another Insuto is already serving { $path }. Use that one, or choose another file with --db. Several servers can share only PostgreSQL.
database-missing = There is no Insuto database at { $path }. Name one with --db.
database-unreadable = Cannot read the database { $path }: { $cause }.
database-failed = Cannot use the database { $path }: { $cause }.
database-corrupt = The database { $path } is damaged: { $cause }. Keep its files, and restore a backup into a new database with insuto restore.
database-damaged = The server’s database is damaged. Its operator should restore a backup.
database-refuses-writes = The database is refusing writes, so no move can be made. The server’s log has the cause.
database-foreign-log = { $log } belongs to the database that was at { $path } before, and would damage the file that is there now. Put that database back, or move the -wal file away.
database-encoding = The database { $path } is in { $encoding }, which cannot hold every name and chat line. Create one with ENCODING 'UTF8'. Any tables can be moved to it with insuto backup and insuto restore.
bad-proxy = “{ $given }” is not a proxy’s IP address or network. Write one such as 10.0.0.5 or 10.0.0.0/24.
bad-friends-address = “{ $given }” is not an IP address or a machine’s name. Write one such as 192.168.1.5, with no port.
friends-address-unused = --friends-address is for friends on your own network. It needs --host 0.0.0.0, and cannot go with --public-url.
backup-exists = { $path } already exists and was left as it is. Choose a new name for the backup.
restore-not-empty = { $path } already holds tables and was left as it is. Restore into a new database.
bad-public-url = “{ $given }” is not a public address. Write one such as https://games.example.org/.
password-needed = This server needs its password to create a table.
password-wrong = That is not this server’s password.
password-empty = The password is empty.
unknown-limit = There is no limit called “{ $given }”. The limits are: { $choices }.
bad-limit = The limit { $name } must be a number above 0, and a whole one unless it is in seconds, not “{ $given }”.
past-requests-per-minute = Too many requests: the limit is { $limit } a minute. Try again in { $wait } s.
past-chat-per-minute = Too many messages: the limit is { $limit } a minute. Try again in { $wait } s.
past-passwords-per-minute = Too many wrong passwords. Try again in { $wait } s.
past-bot-seconds-per-minute = Your bots have used their { $limit } seconds a minute. Try again in { $wait } s.
past-tables-per-client = You have reached this server’s limit of { $limit } tables in play or created in the last day. Delete one first.
past-sockets = The server is full: it follows at most { $limit } pages at once.
past-sockets-per-client = Too many pages are open from your address. The limit is { $limit }.
past-work-seconds-per-minute = Your requests have used their { $limit } seconds of work a minute. Try again in { $wait } s.
past-jobs = The server is busy: { $limit } requests are already waiting. Try again shortly.
past-jobs-per-client = { $limit } requests from your address are already waiting. Try again once they are answered.

## The lab

own-bot-name = “{ $given }” does not name a bot. Write the file and its class, as in mybot.py:MyBot.
own-bot-fails =
    The bot { $name } cannot be loaded from { $path }:
    { $cause }
own-bot-pair = “{ $given }” must be written NAME=path.py:Class, with a name of up to 24 letters, digits, - or _.
own-bot-twice = There is already a bot called { $name }.
results-format = The name “{ $given }” must end in .csv or .jsonl.
results-foreign = { $path } holds something other than this match (line { $line }), and was left as it is. To resume, give the same game, bots, options, seed and search. Otherwise choose another file.
results-reshaped = { $path } holds this match, but line { $line } is not as Insuto wrote it: its separators, columns, encoding or line endings have changed. It was left as it is. Restore it, or choose another file.
results-damaged = Line { $line } of { $path } is not this match’s next game. Delete the lines from there on to resume, or choose another file.
workers-died = The worker processes keep dying. They may be short of memory. A script that starts them must do so under if __name__ == "__main__".
extra-missing = This needs { $module }, which is not installed. In Insuto’s folder, run: pip install ".[{ $extra }]"
cluster-lost = The Dask scheduler at { $address } cannot be reached: { $cause }
cluster-empty = The Dask scheduler at { $address } has no workers. Start some with “dask worker”.
study-no-records = { $path } holds no record of a finished game of { $id }.
study-other-game = This is a record of { $id }.
study-unfinished = The game is not finished, or parts of it are hidden.
study-from-snapshot = The record begins in the middle of the game.
cli-study-skipped = Files left out: { $count }.
study-no-games = Every game was forfeited, so there is nothing to study. The records are in { $path }.
study-same-rules = --versus changes nothing: both sides would play by the same rules.
study-same-arm = “{ $given }” changes nothing: it would play by the same rules as the baseline.
study-too-many-arms = A study can have at most { $most } arms beside its baseline. Give fewer values, or a step, as in 0..100:10.
study-bad-range = “{ $given }” is not a range. Write it from low to high, as in 4..8, or with a step, as in 10..30:5.
study-figure-misspelt = { $id } has no option or figure “{ $given }”. Did you mean { $near }? `insuto figures { $id }` lists the figures.
study-figure-unknown = { $id } has no option “{ $given }”, and no figure of that name. Its options are: { $choices }. `insuto figures { $id }` lists the figures.
study-figure-needs-option = The figure { $name } plays a part only with { $needs }. Add --option { $needs }.
study-figure-bad-value = The figure { $name } must be a whole number from { $low } to { $high }, not “{ $given }”. It is usually { $usual }.
study-figure-twice = The figure { $name } is given twice for one arm. To try several values, use --sweep.
study-figure-breaks-file = The map or board cannot be played with { $given }. { $cause }
figures-none = No figure of { $id } has “{ $given }” in its name.
figures-undeclared = { $id } declares no figures for a study to change.
other-figures = This game was played in a study that changed its figures ({ $given }), so it cannot be opened as the usual game.
study-bot-count = There are { $bots } bots for { $players } players. Give one for each seat, or one for all.
study-not-html = The report’s name “{ $given }” must end in .html.
unknown-render-mode = There is no render mode “{ $given }”. The modes are: { $choices }.
unknown-encoding = There is no encoding “{ $given }”. The encodings are: { $choices }.
no-moves-to-describe = Moves have features and ratings only when a seat is to act, not at a chance step or after the end.
bad-batch-size = A batch holds from 1 to { $most } games, not { $given }.
bad-actions = The actions must be { $games } whole numbers, one for each game, not { $given }.
no-ratings-for-level = There are no move ratings for “{ $given }”. There are for: { $choices }.
no-advice = { $id } has no such ratings or forecast.
cli-rating = OpenSkill
cli-stopped = Stopped. A run with --out FILE can be resumed.
cli-stopped-kept = Stopped. The games so far are in { $path }, and the same command goes on from there.
cli-resumed = Games read from { $path } and not played again: { $games }.
cli-forfeits = { $name } forfeited { $count } of { $games } games. The records in { $path } end with the cause.
cli-study-forfeits = Games left out because a bot forfeited: { $count }. The records in { $path } end with the cause.
cli-study-arms = { $id }: { $games } games an arm. Differences from A have 95% intervals that allow for the number of arms ({ $count }).
cli-arm = Arm
cli-baseline = baseline
cli-arm-score = Mean score
cli-arm-margin = Winner’s lead
cli-arm-decisions = Decisions
cli-arm-clear = Clear gaps
cli-figures = Figures of { $id } that a study can change: { $count }
cli-figures-more = There are more with --option and one of these: { $needs }
cli-figure = Figure
cli-usual = Usual
cli-least = Least
cli-most = Most
cli-study-written = The report is in { $path }

## The command line

cli-serving =
    Insuto is at { $address }
    Games are saved in { $path }. Press Ctrl-C to stop.
cli-no-table = This build has no browser table, only the HTTP API. Install it again without INSUTO_SKIP_WEB.
cli-for-friends = Friends can open { $address }
cli-other-addresses = If they cannot, try { $addresses }, and give the address that works as --friends-address.
cli-no-network = This machine seems to be on no network, so friends cannot reach it yet.
cli-no-tables = There are no tables.
cli-playing = in play
cli-over = finished
cli-closed = closed
cli-host-link =
    The host’s old link is void. Open this one, with the server’s own address if that differs:
    { $link }
cli-deleted = Deleted table { $id }.
cli-backed-up = Saved { $path }.
cli-restored = Tables restored into { $path }: { $count }.
cli-opens = opens
cli-opens-from-snapshot = opens from its snapshot; its earlier moves no longer replay
cli-checked = { $sound } of { $count } tables open.
cli-interpreted = The rules are running as plain Python. That is ample for play; for bot matches, `pip install .` with a C compiler is several times faster.
cli-finished = finished; scores { $scores }; places { $places }
cli-unfinished = unfinished; scores so far { $scores }
cli-partial = partial record; checked up to line { $line }, where “?” hides something
cli-arena = { $id }: { $games } games, seats rotated, seed { $seed }
cli-bot = Bot
cli-wins = Wins
cli-interval = 95% interval
cli-score = Mean score
cli-slowest = Slowest move
cli-bench = Four players, driven from Python, per CPU second ({ $engine })
cli-game = Game
cli-moves = Moves/s
cli-games = Games/s
cli-playout-moves = In playout
cli-bot-moves = In bots’ games
cli-clone = Clone
cli-mid-game-playout = From mid-game
cli-state-size = State
cli-peers = Times as fast as Catanatron, and for playouts as OpenSpiel’s hearts (median of nine rounds)
no-judgement = { $id } has no rules of thumb to train.
nothing-to-learn = No seat in { $id } ever had a choice of moves, so there is nothing to learn.
bad-checkpoint = { $path } is not a checkpoint that `insuto train` wrote. It was left as it is.
other-checkpoint = { $path } was made with another game, seed, player count, options or sizes. Give the same ones, or name a new file.
training-stopped = Stopped. A training with --checkpoint FILE can be resumed.
master-only = { $flag } is only for `--level master`.
