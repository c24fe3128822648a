### Tinners' Trail in two minutes, for someone who has played before.

lesson-refresher = { refresher-name }
    .about = { refresher-name.about }
refresher-round =
    Dig ore, sell it and buy points, over four rounds. Dice set the prices as each round begins.

    You have 10 time a round. Whoever has spent the least acts next, and on a tie whoever got there first.
    .title = Time decides the turn
refresher-mines =
    Mines are auctioned. Only the winner pays, and spends 2 time.

    A dig takes 1 time and raises up to the capacity, 2 at first. Each cube costs £1 for every water there. Then add 1 water.
    .title = Mines and digging
refresher-developments =
    A miner (1 time) adds 1 capacity. A port (2 time) on the coast also drains 1 water. A stack of pumps (1 time) drains 1 each. Pasties (1 time) earn £1.

    An adit (3 time) gives two neighbours +1 tin, +1 copper and −1 water each. A train (2 time) gives +1 capacity, −2 water, and −1 next door.
    .title = The other actions
refresher-invest =
    The order of passing is the new turn order, and the last one left gets only one more action. Then all ore is sold.

    £5 buys 6 points in round 1, then 5, 4 and 3. A box holds two cubes, and you have twelve. The first two players then prospect.
    .title = Pass, sell, invest
refresher-play =
    Only investments score. Digging is paid for in cash before the sale, so never spend it all on a mine.

    Drain and enlarge before you dig, invest early, and keep about £20 for the next round.
    .title = Ready
