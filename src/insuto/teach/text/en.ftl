### Refusals of lessons and reviews.

no-coach = { $id } has no lessons, hints or reviews.
unknown-lesson = There is no lesson called “{ $given }”. The lessons are: { $choices }.
unknown-step = This lesson has no step called “{ $given }”.
other-move = The rules allow that, but this step asks for something else. Try again, or choose “Show me”.
review-unfinished = Only a game that has ended can be reviewed.
not-a-decision = No player had a choice to make after { $at } moves of this record.

## Faults in a game's script.toml

script-not-toml = The script is not valid TOML: { $cause }
script-bad-key = In the script, { $place } has the unknown key “{ $given }”. The keys are: { $choices }.
script-bad-type =
    In the script, { $place } must be { $wanted ->
        [list] a list in square brackets
        [table] a table
       *[text] text in quotation marks
    }.
script-bad-id = In the script, { $place } is missing, or is not a name of up to 64 letters, digits and hyphens.
script-no-passage = In a map’s script, { $place } names “{ $given }”, which is not a passage of the game’s. They are: { $choices }.
script-id-twice = The script has two passages called “{ $given }”.
script-part-twice = In the script, { $place } goes back to the part “{ $given }”. Keep a part’s passages together.
script-bad-value = In the script, { $place } must list one or more of: { $choices }.
no-score-sheet = { $id } has no score sheet.
no-calculator = { $id } has no calculator called “{ $given }”.
no-such-field = This form has no field called “{ $given }”. Its fields are: { $choices }.
too-many-entries = The field “{ $name }” has too many entries. It takes { $most }.
