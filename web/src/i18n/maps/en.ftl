### Choosing a map.

map-players = { $least }–{ $most } players
map-players-listed = { $counts } players
map-unplayable = Script and aid only
map-unplayable-note = This map has a script and an aid, but cannot be played here. The rule reference, the score sheet and the lessons do not include its rules.
map-get-file = Download { $title } to edit
