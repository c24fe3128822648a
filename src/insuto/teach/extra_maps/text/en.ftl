### Mistakes in the files of an extra map.

label-game = Game
label-map = Map
label-players = Players
label-rounds = Rounds
part-script = The base game’s script has no passage headed
part-aid = The base game’s aid has no box headed
part-setup = The base game’s set-up has no item that begins

extra-no-folder = The folder of extra maps, { $path }, cannot be read: { $why }
extra-no-file = { $path } has no en.txt or ja.txt. Give each map a folder, with one or both of those files in it.
extra-file-name = { $path } would not be read. Name it en.txt for English or ja.txt for Japanese, or move it out of the folder.
extra-too-many-maps = { $path } has more than { $most } maps.
extra-language-twice = The folder has another file for this language. Keep one.
extra-files-differ = The game, the players and the rounds must be the same in the English file and the Japanese.
extra-too-long = The file has more than { $most } characters.
extra-too-many = The file has more than { $most } passages, boxes and set-up items.
extra-missing = The top of the file needs a line that begins “{ $label }:”.
extra-nothing = The file has no passage, box or set-up item. Begin one under “# Script”, “# Aid” or “# Set-up”.
extra-unknown-line = Line { $line }: “{ $given }” is not understood. Above the first part, each line begins Game:, Map:, Players:, Rounds:, Changes: or Credit:.
extra-unknown-part = Line { $line }: “{ $given }” is not a part. The parts are “# Script”, “# Aid” and “# Set-up”. The heading of a passage or a box begins with ##.
extra-heading-astray = Line { $line }: the heading “{ $given }” must come under “# Script” or “# Aid”.
extra-no-title = Line { $line }: write a heading after ##.
extra-no-heading = Line { $line }: “{ $given }” needs a heading above it, on a line that begins with ##.
extra-twice = Line { $line }: “{ $given }:” has already been given here.
extra-no-value = Line { $line }: nothing follows “{ $given }:”.
extra-misspelt = Line { $line }: “{ $given }:” is not known. Did you mean “{ $meant }:”? If it is part of your text, use another word or leave out the colon.
extra-empty = Line { $line }: there is no text under “{ $given }”.
extra-section-too-long = Line { $line }: “{ $given }” has more than { $most } characters. Split it in two.
extra-heading-twice = Line { $line }: “{ $given }” is already used in this part.
extra-two-places = Line { $line }: give “{ $given }” only one of Before:, After: and Instead of:.
extra-unknown-name = Line { $line }: { $part } “{ $given }”. The nearest are { $choices }.
extra-ambiguous = Line { $line }: “{ $given }” could be any of { $choices }. Write more of it.
extra-unknown-game = Line { $line }: “{ $given }” is not a game that has maps. Write one of: { $choices }.
extra-bad-players = Line { $line }: “{ $given }” is not a number of players from 1 to { $most }. Write it as 2, as 3-5, or as 3, 4, 6.
extra-bad-rounds = Line { $line }: “{ $given }” must be one number of rounds, up to { $most }, or one for each of these player counts in turn: { $choices }.

## What was read

where-script = Script
where-aid = Aid
where-setup = Set-up
extra-summary = { $name } (players: { $players }; rounds: { $rounds })
extra-adds = { $where }, added: { $heading }
extra-leaves-out = { $where }, left out: { $heading }
