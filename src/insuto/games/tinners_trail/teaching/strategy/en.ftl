### The strategy lesson of Tinners' Trail, and the names of the habits that a study compares.

lesson-strategy = How to win
    .about = The five things that most set winners apart in bots’ games, played through one round.
strategy-study =
    We counted twelve habits in four-player games between bots, on our own map. These five made the widest gaps.

    { strategy-caution }
    .title = What do winners do?
strategy-price = Judge a mine by the ore that you can afford to dig from it. A rich one is no use to an owner with an empty purse.
    .title = 1. Do not overpay for a mine
    .task = Player 3 has bid £11 for Fowey. At £12 you could not pay for one full dig. Drop out.
    .done = Player 3 has £4 left, enough for two cubes. You still have £15, and it is still your turn.
strategy-copper = The richest areas hold mostly copper, and at its best it sells for £10 against tin’s £7. Buy copper, and dig it when it is dear.
    .title = 2. Go for copper
    .task = Both outlined areas hold 9 ore. Auction the one with more copper at £1, then raise to £3.
    .done = Camborne, for £3. With copper at £8, its ore is worth £66, against £62 in wetter St Austell.
strategy-capacity = Every dig takes 1 time and adds 1 water, whether it raises two cubes or four. Miners and ports are few, so take them before you dig.
    .title = 3. Make your digs big
    .task = Put a miner in Camborne, and then a port.
    .done = Camborne now gives 4 cubes a dig, at £1 each.
strategy-opening = Round 1’s prices lean high, and its money buys the most points and the next mines. Get ore out of the ground at once.
    .title = 4. Dig hard in round 1
    .task = Dig 4 copper in Camborne. Then dig again: 2 tin and 2 copper.
    .done = Eight cubes worth £60, for your last £12. Player 3’s dear mine has given two.
strategy-invest = £40 buys 48 points now, and only 24 in round 4. Keep about £20 for the next round’s work, and invest the rest.
    .title = 5. Invest early
    .task = You have £60. Buy the biggest box that leaves you £20.
    .done = 48 points, with one cube, and enough left for round 2.
strategy-play =
    Pay little for mines, go for copper, enlarge before you dig, dig hard in round 1 and invest early.

    How many mines a player owned made almost no difference. Here is a new game to try it in.
    .title = Try it out

habit-mine-price = Auction money paid for each cube dug
habit-opening = Ore dug in round 1
habit-copper = Copper dug
habit-big-digs = Digs of three cubes or more
habit-early = Share of investment made in rounds 1 and 2
habit-water = Cost of digging a cube
habit-mines = Mines built
habit-adits = Adits laid
habit-trains = Trains placed
habit-pumps = Stacks of pumps taken
habit-pasties = Pasties sold
habit-passing = Lateness in passing
