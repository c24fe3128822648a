### Teaching Tinners' Trail, in English.

## The lesson

lesson-basics = Your first mine
    .about = Buy a mine, drain it, dig it and invest the profit: one whole round, and then what later rounds add.
basics-story =
    Cornwall, in the early 1800s. We are investors, come to sink mines for tin and copper.

    The trouble is water: the deeper we dig, the more floods in. Steam pumps can lift it, if ships and trains bring them coal. The Tinners’ Trail is the path that the miners walk to work.
    .title = Tin, copper and water
basics-win =
    Dig ore, sell it, and invest the money to buy victory points (VP). Whoever has the most after four rounds wins. Money itself scores nothing.

    Everyone starts with £15, six mines to build and twelve cubes to mark investments. Nothing is secret. Here you are player 1, in red.
    .title = Ore, then money, then points
basics-map =
    The map has 19 areas. Three numbers show what lies in each: tin in white, copper in orange and water in blue. Fowey has 2 tin, 7 copper and 2 water. Plenty of ore and little water make a good site.

    A pickaxe marks an empty area, like Bodmin. Nobody knows yet what is under it.
    .title = What is in the ground
basics-prices =
    At the start of each round the dice set a price for tin and one for copper. This round tin sells for £6 a cube and copper for £8.

    Tin is steady, at £4 to £7. Copper swings from £2 to £10, so it can pay to leave it in the ground for a better round.
    .title = Today’s prices
basics-time =
    Every action takes time, and each player has 10 time to spend in a round. The time track shows how much is spent.

    Turns do not go round the table. Whoever has spent the least time acts next, even several times running.
    .title = Time is the other currency
basics-round =
    A round begins with new prices and a few developments on offer. Then come the actions, until everyone has passed. All the dug ore is sold, everyone may invest, and two empty areas are explored.

    There are nine actions. The hourglass on each gives its time, and each development says how many are left this round.
    .title = A round in outline
basics-auction =
    Nobody can dig without a mine, and mines are sold by auction. Name any area that has no mine, anywhere on the map, and bid at least £1.

    Then, clockwise, each player bids more or drops out for good.
    .title = Auction a mine
    .task = Tap Fowey, the outlined area. Leave the bid at £1 and tap Confirm.
    .done = Your rivals like it too: they bid £2 and £3.
basics-bid =
    The last bidder left pays, spends 2 time and builds the mine. The others spend nothing.

    You cannot bid more than you hold. Nor can you bid once you have passed, or with less than 2 time left.
    .title = Win it
    .task = Bid £4.
    .done = Both drop out. The mine is yours, for £4 and 2 time.
basics-drop =
    Player 2 now puts Camborne up for auction, and everyone may join in. An opener who is outbid has spent no time, and so acts again.

    But digging costs money too, and ore is not sold until the round is over. Whoever spends everything on mines cannot work them.
    .title = Know when to stop
    .task = You need your £11 for digging. Tap Drop out, then Confirm.
    .done = Player 3 wins it for £4, so it is still player 2’s turn.
basics-gamble =
    An empty area can be auctioned too. The winner pays first, and only then do the three dice show its tin, copper and water.

    It is a gamble. On average an empty area holds half the ore of the others, but it often goes for £1.
    .title = Buying blind
    .task = Player 2 bids £1 for empty Newquay. Drop out, and see what they get.
    .done = 2 tin, 3 copper and 2 water: a lucky buy.
basics-tie =
    All three players have now spent 2 time. A disc that arrives in a column goes beneath those already there, and the top one acts first. So the order is now 1, 3, 2.

    No action may take anyone past 10.
    .title = Who is next on a tie?
basics-dig =
    Digging takes 1 time. Take up to 2 cubes of ore from one of your mines. Each cube costs £1 for every water there, paid at once. Fowey has 2 water, so 2 cubes cost £4.

    The ore brings in nothing until the round ends. After every dig, 1 more water seeps in, so the next dig costs more.
    .title = Dig
    .task = Tap your mine in Fowey, check the cost of 2 copper, and confirm.
    .done = You paid £4 for copper that will sell for £16. Fowey now has 3 water.
basics-capacity =
    The most that one dig can raise is the area’s capacity, which starts at 2.

    The water rises by just 1 however much is taken. So a few big digs cost far less than many small ones.
    .title = Capacity
    .task = Tap Fowey, then tap + beside the orange copper to ask for a third cube.
    .done = Whatever is not allowed, you are told why. Now let us raise that capacity.
basics-miner =
    Developments improve an area. They cost only time, but each round offers just a few, and the first to take them has them.

    The miner is the simplest: 1 time, for capacity +1. A development may go in any area, even a rival’s. It stays for good, and serves whoever has the mine there.
    .title = Developments: the miner
    .task = Tap Miner, then Fowey, and confirm.
    .done = Fowey’s capacity is 3. Player 3 has taken the round’s other miner.
basics-port =
    A port takes 2 time and needs an area on the coast. It adds 1 to the capacity and removes 1 water.

    An area can have one of each development: one miner, one port and, later, one train.
    .title = The port
    .task = Tap Port, then Fowey, and confirm.
    .done = Capacity 4, and the water is back to 2.
basics-pumps =
    For 1 time, take a stack of steam pumps. Each pump removes 1 water from any area, and is used up there and then.

    Round 1 has a single pump. Later rounds have more stacks and bigger ones, whose pumps can be shared between areas.
    .title = Steam pumps
    .task = Tap Pumps, then Fowey, and confirm.
    .done = Only 1 water is left.
basics-harvest =
    Drain, enlarge, then dig: that is how money is made. Fowey now gives 4 cubes at a time, for £1 each.

    Digging is paid for with money in hand. Ore that has not been sold is no credit.
    .title = The big dig
    .task = Dig 4 copper in Fowey. (− and + would change the mix of tin and copper.)
    .done = £4 for copper worth £32.
basics-pasties =
    With nothing better to do, sell Cornish pasties: 1 time for £1.

    It is a poor wage, but it may be the pound that pays for one more dig.
    .title = Sell pasties
    .task = Tap Pasties, and confirm.
    .done = You have £4, and have spent 9 time.
basics-pass =
    Passing ends your actions for the round. You may pass on any turn, and at 10 time you must. The order of passing is the new turn order: who invests first, and who starts the next round.

    Beware of being last. Once all the others have passed, you get only one more action.
    .title = Pass
    .task = Player 2 has passed already. Tap Pass, and confirm, to take second place.
    .done = Player 3 was left alone, took one last action, and had to pass.
basics-sale =
    When everyone has passed, all the dug ore is sold at this round’s prices. None can be kept for later.

    Your 6 copper fetch £48, which makes £52.
    .title = The sale
basics-invest =
    Now money becomes points. In the new turn order, each player buys one box or stops, round and round until all have stopped.

    Each box that you buy uses one of your twelve cubes, which must last the whole game, so favour the big boxes. A box has room for only two cubes.
    .title = Invest
    .task = Buy the £30 box, while there is room in it.
    .done = 36 victory points. The box is full, so player 3 makes do with £20.
basics-keep =
    Points get dearer. £5 buys 6 points in round 1, then 5, 4 and finally 3. So invest early.

    But there is no other income before the next sale. Keep about £20 for the next round’s mines and digging. Whoever stops investing cannot start again that round.
    .title = How much to keep?
    .task = Keep your £22: tap Stop investing, and confirm.
    .done = Everyone has stopped.
basics-prospect =
    To end the round, the first two in turn order each choose an empty area, and the dice show what it holds.

    This prospecting is free, but gives no claim. Anyone may put the area up for auction later.
    .title = Prospecting
    .task = Tap Bodmin, next to your mine, and confirm.
    .done = Bodmin holds 2 tin, 3 copper and 2 water. That is the end of round 1.
basics-adit =
    In round 2 everyone has 10 time again, with new prices and new developments.

    One of these, in every round, is the adit: a drainage tunnel. It takes 3 time and joins two neighbouring areas. Each gains 1 tin and 1 copper and loses 1 water. An empty area gets that later, when it is rolled for.
    .title = The adit
    .task = Tap Adit, then Fowey and Bodmin, and confirm.
    .done = Both areas are richer and drier. An adit is best between two mines of your own.
basics-third =
    We skip to round 3. Developments that nobody took are gone, and the new offer is bigger.

    Prices are the total of three dice, with a nudge: +1 in round 1 and −1 in round 4. After an ore’s highest price the next roll gets −1, as copper’s did here, and after its lowest +1.
    .title = Later rounds
basics-train =
    Trains appear in round 3. A train takes 2 time, adds 1 to its area’s capacity and removes 2 water there.

    It also removes 1 water from every neighbour, including rivals’ mines. Like a port or an adit, it drains only once, when it is placed.
    .title = The train
    .task = Tap Train, then Fowey. See which areas it drains, and confirm.
    .done = Fowey is dry, so its next dig is free. Player 2, in St Austell, thanks you too.
basics-end =
    The game ends after round 4’s investments, so in that round dig all that pays and invest all that you can.

    Add up the boxes that hold your cubes: the most points win. A tie goes to more money, then to more ore left in one’s mines, then to turn order.
    .title = The end
basics-play =
    That is every rule. Three things to remember: keep money for digging, drain and enlarge before you dig, and invest early.

    Here is the opening position again, for a whole game. About 130 points is a good score. If you forget what something is, press it for a moment; if you are stuck, ask for a hint.
    .title = Now for a real game

## Questions

question-tie = All three players have spent 2 time. You, player 1, now dig. Who acts next?
    .why = Players 2 and 3 are level, and player 3 reached that column first. Seat order does not matter.
question-outbid = Player 2 put Camborne up for auction, and now drops out, so player 3 wins it. Who acts next?
    .why = Only the winner spends time. Player 2 is still at 0, and so acts again.
question-cost = You have £7. Fowey has 2 water, and you dig 3 copper there. How much money do you have straight afterwards?
    .choice = £{ $value }
    .why = Each of the 3 cubes costs £2, for the 2 water: £6 in all. The copper brings in nothing until the sale.
question-credit = You have £7, and dug copper worth £16. Fowey has capacity 4 and 2 water. May you dig 4 copper there?
    .why = It would cost £8, paid at once. Ore that has not been sold is no credit.
question-seepage = Fowey has 1 water, and you dig 4 copper there. How much water does it have afterwards?
    .why = One water seeps in for each dig, however many cubes it takes.
question-rival = May you place a miner in Camborne, where player 3 has the mine?
    .why = A development may go in any area. But it belongs to nobody, so this miner would work for player 3.
question-last = Both rivals have passed, and you have 7 time left. You dig once. What happens next?
    .choice =
        { $value ->
            [act] I choose another action
           *[invest] I must pass, and the ore is sold
        }
    .why = The last player left gets only one more action, however much time remains.
question-adit = You laid an adit from Fowey to Bodmin while Bodmin was empty. Player 3 has now bought Bodmin, and the copper die shows 3. How much copper is put there?
    .why = An empty area gets the adit’s effect when it is rolled for: 1 more tin, 1 more copper and 1 less water. It does not matter who laid the adit.
question-train = Player 2’s mine in St Austell has 4 water. You put a train next door, in Fowey. How much water does St Austell have then?
    .why = A train removes 2 water from its own area and 1 from every neighbour, whoever has the mine.

## Notes on the sources

differs-TT-15 = The Japanese text can be read as rolling for every area at the start. The published rules leave the pickaxe areas empty, and so do we.
from-your-file = This table takes these figures from its own data file.
from-your-board = Here our figures have been replaced by those of your corrected board.
our-ruling = Our sources do not spell this out. It is our ruling.
reconstructed-TT-2 = We know of no two-player rules for this edition.
reconstructed-TT-7 =
    { $data ->
        [own] { from-your-file }
        [corrected] { from-your-board }
       *[reconstructed] The faces of the dice are ours, and may not be those in the box.
    }
reconstructed-TT-11 =
    { $data ->
        [own] { from-your-file }
        [corrected] { from-your-board }
       *[reconstructed] This is not the printed map. We drew it from the geography of Cornwall, and chose its borders and printed ore.
    }
reconstructed-TT-12 = The Japanese text counts water only when it defines an empty area for prospecting. We use that definition for auctions and adits too.
reconstructed-TT-19 =
    { $data ->
        [own] { from-your-file }
        [corrected] { from-your-board }
       *[reconstructed] The range of each price is known, and that 7 or 8 makes tin £6. Which other totals give which price is our reconstruction.
    }
reconstructed-TT-23 =
    { $data ->
        [own] { from-your-file }
        [corrected] { from-your-board }
       *[reconstructed] The stacks of rounds 3 and 4 are our reconstruction, from the 8 pumps in the box.
    }
reconstructed-TT-58 =
    { $data ->
        [own] { from-your-file }
        [corrected] { from-your-board }
       *[reconstructed] The £20 row, and that there is none for £25, are our reconstruction.
    }
reconstructed-TT-64 = For a new mine the Japanese text mentions only adits. We count ports and trains too, as it does for prospecting.
reconstructed-TT-89 = The Japanese text makes no exception for round 4. We skip that prospecting because it cannot change the result.
reconstructed-TT-68 = { our-ruling }
reconstructed-TT-69 = { our-ruling }
reconstructed-TT-70 = { our-ruling }
reconstructed-TT-71 = { our-ruling }
reconstructed-TT-72 = { our-ruling }
reconstructed-TT-73 = { our-ruling }
reconstructed-TT-74 = { our-ruling }
reconstructed-TT-75 = { our-ruling }
reconstructed-TT-76 = { our-ruling }
reconstructed-TT-77 = { our-ruling }
reconstructed-TT-78 = { our-ruling }
reconstructed-TT-79 = { our-ruling }
reconstructed-TT-80 = { our-ruling }
reconstructed-TT-81 = { our-ruling }
reconstructed-TT-82 = { our-ruling }
reconstructed-TT-83 = { our-ruling }
reconstructed-TT-84 = { our-ruling }
reconstructed-TT-85 = { our-ruling }
reconstructed-TT-86 = { our-ruling }
reconstructed-TT-87 = { our-ruling }
reconstructed-TT-88 = { our-ruling }
reconstructed-TT-90 = { our-ruling }

## The glossary

term-area = Area
    .meaning = One part of the map. It can hold ore, water, one mine and developments.
    .rule = TT-10
term-neighbour = Neighbour
    .meaning = An area that shares a border with another. It matters for adits and trains.
    .rule = TT-10
term-coast = Coastal area
    .meaning = An area that touches the sea. Only these can have a port.
    .rule = TT-47
term-empty-area = Empty area
    .meaning = An area with no mine, ore or water, marked by a pickaxe. The dice fill it when it is bought or prospected.
    .rule = TT-12
term-ore = Ore
    .meaning = Tin (the white square) and copper (the orange hexagon). It is dug, and sold at the end of the round.
    .rule = TT-6
term-tin = Tin
    .meaning = The white ore. Its price is the steadier of the two.
    .rule = TT-19
term-copper = Copper
    .meaning = The orange ore. Its price swings widely.
    .rule = TT-19
term-water = Water
    .meaning = The blue drop. It is what each cube of ore costs to dig, in pounds, and it rises by 1 with every dig.
    .rule = TT-40
term-dice = Dice
    .meaning = White for tin, orange for copper and blue for water. They fill areas, and their total sets prices.
    .rule = TT-7
term-round = Round
    .meaning = Prices, developments, actions, the sale, investment and prospecting. A game has four.
    .rule = TT-16
term-price = Price
    .meaning = What one cube of an ore sells for this round. The small numbers are the dice totals that give each price.
    .rule = TT-17
term-money = Money
    .meaning = Pounds, for auctions, digging and investments. It scores nothing by itself.
    .rule = TT-9
term-time = Time
    .meaning = Each player can spend 10 a round on actions. The time track shows how much is spent.
    .rule = TT-24
term-active-player = Active player
    .meaning = Whoever has spent the least time and has not passed. In one column, the top disc.
    .rule = TT-25
term-turn-order = Turn order
    .meaning = The order in which players passed. It rules investing, prospecting and the start of the next round.
    .rule = TT-54
term-mine = Mine
    .meaning = The right to dig in an area, won at auction. It shows its owner’s colour and number.
    .rule = TT-29
term-auction = Auction
    .meaning = Clockwise, each player raises or drops out. The winner pays, spends 2 time and builds the mine.
    .rule = TT-31
term-dig = Dig
    .meaning = 1 time: take ore from your mine, up to its capacity. Pay cubes × water, and then add 1 water.
    .rule = TT-39
term-capacity = Capacity
    .meaning = How many cubes one dig can take: 2, plus 1 each for a miner, a port and a train.
    .rule = TT-38
term-development = Development
    .meaning = A miner, port, train, adit or stack of pumps. Each round offers a few, for time alone.
    .rule = TT-42
term-miner = Miner
    .meaning = 1 time: capacity +1 in one area.
    .rule = TT-46
term-port = Port
    .meaning = 2 time: capacity +1 and water −1 in a coastal area.
    .rule = TT-47
term-train = Train
    .meaning = 2 time, from round 3: capacity +1 and water −2 in one area, and water −1 in each neighbour.
    .rule = TT-48
term-adit = Adit
    .meaning = 3 time: a drainage tunnel, drawn as a bar across a border. Both areas get tin +1, copper +1 and water −1.
    .rule = TT-49
term-pumps = Steam pumps
    .meaning = 1 time: take a whole stack. Each pump removes 1 water from any area, at once.
    .rule = TT-51
term-pasties = Pasties
    .meaning = 1 time: sell Cornish pies, for £1.
    .rule = TT-53
term-pass = Pass
    .meaning = End your actions for the round, and take the first free place in the turn order.
    .rule = TT-54
term-sale = Sale
    .meaning = When everyone has passed, all dug ore becomes money at this round’s prices.
    .rule = TT-57
term-investment = Investment
    .meaning = Paying for a box in this round’s column of the table. It is the only way to score.
    .rule = TT-59
term-investment-cube = Investment cube
    .meaning = Marks a box that you bought. You have 12 for the whole game, and a box holds two.
    .rule = TT-62
term-points = Victory points
    .meaning = The total of the boxes that hold your cubes, VP for short. The most wins.
    .rule = TT-66
term-prospecting = Prospecting
    .meaning = At the end of a round, the first two in turn order each have an empty area rolled for.
    .rule = TT-63

## The reference's pictures and its list of areas

guide-areas =
    { $data ->
        [own] Areas of this table’s board
        [reconstructed] Areas of our map
       *[corrected] Areas of your corrected board
    }
guide-area = { $coast }. { $start } Borders: { $place }.
guide-coastal = Coastal
guide-inland = Inland
guide-printed = Starts with { $tin } tin and { $copper } copper, plus a roll of the dice.
guide-unprinted = Starts empty.
guide-plan = Where things are on the board
guide-map = Map
guide-money = Money track
guide-display = Developments
guide-discs = Discs
guide-points = Points
guide-sale = Sale
guide-prospecting = Prospecting
guide-round = Round
guide-dig = { $cubes } cubes × { $water } water = £{ $cost }
