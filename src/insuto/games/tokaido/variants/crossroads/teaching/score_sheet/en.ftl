### What Crossroads adds to the score sheet.

score-cherries = Cherry trees
score-bathhouses = Bathhouses
score-stack = { $count } cards are entered, but the box holds { $most }.
score-legends = Legendary objects
    .help = Tap each card’s sort: scroll (Shodo, Emaki), offering (Buppatsu, Ema) or sword (Murasame, Masamune).
    .box = { $sort }: { $count } cards are entered, but the box holds { $most }.
score-calligraphy = Calligraphy
    .help = Tap each card. Its points are worked out for you. Amulets score nothing.
    .twice = The box has only one { $calligraphy }.
score-coins = Coins left
    .help = Foresight scores 2 points for each.
score-arrival = Arrival at the last inn
    .help = This is for Patience. The neutral traveller counts as a pawn.
    .last = Last
    .last-but-one = Last but one
    .earlier = Earlier
score-stops = Umegae’s stops at encounters
    .help = She scored 1 point at each, whatever she took there. Until you enter it, one is counted for each encounter and calligraphy card.

## The base game's messages that Crossroads rewords

score-traveller =
    .help = Only Mitsukuni, Umegae, Kinko, Satsuki and Nampo change the sums.
