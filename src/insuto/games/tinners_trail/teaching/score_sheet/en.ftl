### The score sheet.

score-intro = For each cube on the investment table, tap the points of its box. Money is asked for only in a tie.
breaker-money = money
breaker-ore = the ore left in their mines
breaker-order = turn order
score-round-1 = Round 1 column
score-round-2 = Round 2 column
score-round-3 = Round 3 column
score-round-4 = Round 4 column
score-cubes = That makes { $count } cubes, but a player has only { $most } for the whole game.
score-box-full = The { $points }-point box has { $count } cubes, but a box holds only { $most }.
score-money = Money left
    .help = It breaks the tie.
score-ore = Ore left in their mines
    .help = Count the tin and copper in every area that has the player's mine.
score-order = Place in the turn order
    .help = This is the order in which players passed in round 4.
    .twice = Two players cannot have the same place in the turn order.
