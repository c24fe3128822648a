### What New England adds to the script and rewords, in English.

script-rounds = 8
passage-story-new-england = You and I run rival railway companies in New England. The cities are close together, the hills are in the way, and we will soon be after the same goods.
    .title = New England
    .note = The map is by John Bohrer. Its rules and layout are as choochoo.games plays them, and have not been checked against the printed map. Any printed rule that the site leaves out, such as a tie-break, is missing here too.
passage-tour-new-england =
    On the coast are Portland, Boston, Providence, New Haven and New York. Inland are Manchester, Concord, Schenectady (skuh-neck-tuh-dee) and Burlington. All nine start with three cubes.

    Portland is the only yellow city, and Burlington the only purple. There is no black city until one of us founds one.
    .title = Round the map
    .point = Point at each city as you name it.
passage-company =
    Three tracks describe your company. Shares are your debt, and you start with two. Income is what you collect every round, and starts at zero. Your engine is how many links you can carry a cube, and starts at one.

    You also have $10, kept where we can both see it.
passage-discs =
    The tiles are the same for both of us, so you mark your track with these ownership discs, which are little trains in some editions. Put one on each link.

    A link is yours for the rest of the game, and you never run out of discs.
passage-outline =
    Every round goes the same way, and we both finish one step before the next.

    First we prepare: issue shares and pick an action. Then we work: build track and move goods. Then we do the accounts, and new goods arrive.
passage-fixed-order =
    Who goes first is fixed for the whole game. We roll now, and the winner is first in rounds 1, 3, 6 and 8. The other is first in rounds 2, 4, 5 and 7.

    That order holds from the very start of the round.
    .title = Who goes first
    .point = Put a disc of the first player’s colour beside each round on the round track.
passage-actions =
    In player order, each of us takes one action. It is free, and the other cannot have it this round.

    First Move lets you ship goods first, and First Build lets you lay track first.
passage-six-actions =
    Urbanization turns a town into a new city, of a colour that you choose. Production refills two gaps in the display of coming goods, so it does nothing in round 1.

    The covered space is not in this game, so there are six actions.
    .title = Urbanization and Production
    .point = Hold up a new city tile.
    .note = The covered action is Turn Order.
passage-build =
    Now we build. On your turn, lay up to three tiles, paying cash for each as you go. Whatever you begin, you must finish in that turn.

    A tile with one track on it is a simple tile. Straight or curved, it costs $2 on a plain and $4 in the mountains. You can cross my track later, by swapping a tile.
    .point = Point at a plain and a mountain hex.
passage-complex =
    A complex tile has two separate tracks, which never join and may have different owners.

    On an empty hex, two side by side cost $3 on a plain and $5 in the mountains. A crossing costs $4 or $6. Both tracks must be ones that you could legally build.
passage-whole-links =
    When your turn ends, all your track must be part of a finished link. That goes for every exit of a town tile too, so build no spare ones.

    Count your tiles and your cash before you start. No loose end is ever left on the map, to turn, lose or take over.
    .title = Whole links only
    .point = Count the hexes between two cities aloud.
    .note = { reconstructed-NE-5 }
passage-urbanize =
    If you took Urbanization, put any new city on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before you lay your first tile
    }. It costs no money and none of your builds, and starts with no goods.

    Any town tile comes off. All track that points at the city now joins it and keeps its owner.
    .note = { "" }
passage-three-turns =
    Now we move goods. We get three turns each, taking it in turns. Use a turn to deliver one cube, raise your engine one level, or do nothing.

    The engine goes up to six and never comes down, and each level costs $1 a round. You may raise it on only one of your three turns.
    .title = Three turns each
    .point = Move a marker one step along the Engine track.
passage-earn =
    Each link that the cube uses raises its owner’s income by one. If I ship over one of my links and one of yours, we each go up one.

    No cash moves yet. Income stays from round to round, so an early delivery pays you again and again. You get only three deliveries a round, so make them long, over your own links.
passage-budget =
    Say you issue two shares in round 1. You have $20. With four shares and an engine of two, expenses will be $6. So $14 is safe to spend on track.

    Do that sum every time you issue shares. Do not count on a cube that I could take first.
passage-bankrupt-track = If one of us goes bankrupt, the game ends there and the other wins. If we both do in the same round, nobody wins.
    .note = The early end follows choochoo.games.
passage-growth-new-england = Boston, Schenectady and New York each have two numbers, and gain goods on both.
    .title = Cities with two numbers
    .point = Point at the numbers on the three cities.
    .later = After the accounts of round 1
passage-production =
    .later = Before the actions in round 2
passage-score-new-england =
    That is one round. After the accounts of round 8, we score. Each step of income is 3 points, and each share is minus 3. Each full $20 of cash is 1 point.

    Each piece of track in your links is 1 point too. A piece is one track across a tile, or one town exit. Engines are worth nothing.
    .title = The final score
    .point = Count the pieces of your example link aloud.
