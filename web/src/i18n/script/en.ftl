### The script for the real box. Its passages are in each game's `teaching/script` folder.

at-real-table = At the real table
    .about = For a group with the real box. All of it works on a phone and on paper.
on-screen-learning = On screen
script-link = Script
    .about = The whole explanation to read aloud, for your map, players and rules.
script-present = Present
    .about = The script as slides, for a screen that everyone can see.
script-of = Explaining { $title }
script-none = This game has no script.
script-part-goal = The goal
script-part-board = The board and pieces
script-part-setup = Setting up
script-part-round = A round
script-part-end = The end
script-full = Full version
script-short = Short version
script-contents = Contents
script-minutes = { $minutes } min
script-in-all = In all
script-point = ☞ Cue
script-can-wait = Can wait
script-left = Left for later:
script-later = When it comes up
    .help = Start playing, and read each of these when its moment comes.
script-footnotes = Footnotes, not to be read aloud
script-all-hidden = Every passage is hidden.
script-option-off = { $option }: off
script-option-set = { $option }: { $choice }

## Presenting

script-resume = Go on presenting
script-to-text = Script
script-slides = Slides
script-previous = Previous

## The explainer's changes

script-edit = Edit
    .help = Untick a passage to hide it, and move it with the arrows. Your changes are kept on this device as you make them.
script-done = Done
script-yours = With your changes:
script-count-hidden = { $count } hidden
script-count-moved = { $count } moved
script-count-notes =
    { $count ->
        [one] 1 note
       *[other] { $count } notes
    }
script-count-house =
    { $count ->
        [one] 1 house rule
       *[other] { $count } house rules
    }
script-up = Move up: { $title }
script-down = Move down: { $title }
script-moved = It is now number { $number } in “{ $heading }”.
script-note = Note
    .label = Your note
script-house-rule = House rule
    .name = Title
    .text = What to say
script-add-house-rule = Add a house rule
script-change = Edit
script-saved-as-typed = It is saved as you type ({ $used } of { $limit } characters).
script-place = Place in the script
script-first-in = First in “{ $heading }”
script-after = After “{ $title }”
script-delete = Delete
script-deleted = Deleted.
script-undo = Undo
script-orphans = Notes on passages that are no longer in the script
script-versions = Earlier versions
    .help = When you take someone’s script or go back to the original, your changes are kept here.
script-use-version = Use this version
script-delete-version = Delete this version for good?
script-reset = Go back to the original

## Sharing

script-share = Share or open
    .label = A link to this script
    .help = It carries your changes and notes, and the chosen map, players and rules.
script-download = Save as a file
script-open = Open a file…
script-received = This is a shared script.
    .help = To present or edit it, keep it on this device.
    .over-own = Your own changes are untouched. If you use this script, they stay under “Edit”, in “Earlier versions”.
script-take = Use this script
script-decline = Back to mine
script-unknown = This is not a script saved by Insuto, which is JSON in UTF-8.
script-newer = This script was saved by a newer Insuto. Update, and open it again.
script-other-game = This script is for another game ({ $other }). Open it from that game’s script.
script-damaged = This script is damaged: its “{ $key }” cannot be read.
script-too-many = This script was not opened: its “{ $key }” has more than { $limit } items.
script-text-too-long = This script was not opened: its “{ $key }” has a text of more than { $limit } characters.
script-too-large = This holds more than any script needs, so it was not opened.
script-too-long-for-link = Your changes are too long for a link. Save them as a file instead.
