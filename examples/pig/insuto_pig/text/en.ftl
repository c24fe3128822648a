title = Pig
tagline = Roll as often as you dare.
credit = A folk game
option-rounds = Rounds
option-rounds-help = How many turns each player has.
option-rounds-3 = Three
option-rounds-5 = Five

step-dare = rolls again, or holds
field-pot = Points at stake
field-turns_left = Turns left
move-roll = Roll again
move-hold = Hold
event-rolled = { $seat } rolls a { $face }.
event-lost = { $seat } rolls a 1 and loses { $points }.
event-held = { $seat } holds and scores { $points }.

heading-play = Playing
rule-PG-1 = A turn begins with a roll. A 2 to 6 adds to the points at stake. A 1 loses them and ends the turn.
rule-PG-2 = After any other roll, either roll again or hold. Holding scores the points at stake and ends the turn.
rule-PG-3 = After the last round, the highest score wins.
