### Tinners’ Trail, as it is explained over the real box.

script-part-actions = The actions
script-part-profits = Selling, investing and prospecting

passage-story =
    Welcome to Cornwall, in the early 1800s. We are investors, here to sink mines and dig for tin and copper.

    Our enemy is water. The more we dig, the more floods in, and the more every load costs. The Tinners’ Trail, by the way, is the path that the miners walked to work.
    .title = Tin, copper and water
    .point = The map of Cornwall.

passage-goal =
    Buy a mine, dig its ore, sell the ore, and invest the money to buy victory points. We play four rounds, and whoever has the most points wins.

    Only investing scores. So the question in every round is how much to turn into points, and how much to keep for digging.
    .title = How to win
    .point = Hold up a mine, an ore cube and an investment cube in turn.
    .note = This is the first edition of 2008, which has the same rules for three and for four. The 2021 edition differs.

passage-map =
    The map has { figure-areas } areas, and each has room for one mine. Areas that share a border are neighbours.

    Notice which ones touch the sea, because only they can have a port. The eastern edge is land, so it does not count.
    .title = The map
    .point = One coastal area and one inland area.
    .note = { reconstructed-TT-11 }

passage-cubes =
    The cubes in an area show what is underground. White is tin and orange is copper: together they are ore. Blue is water. Lots of ore and little water make a good site.

    There is a die of each colour, and we always roll all three together.
    .title = Cubes and dice
    .point = Hold up a cube and the die of each colour.
    .note = { reconstructed-TT-7 } If the cubes run out, use anything in their place.

passage-empty =
    An area with no mine and no cubes at all is called empty. At the start those are the ones with a pickaxe.

    It does not mean that there is nothing there. Nobody has looked yet, and the dice will tell us later.
    .title = Empty areas
    .point = An area with a pickaxe.
    .note = { reconstructed-TT-12 }

passage-tables =
    At the top left is the price table, which shows what tin and copper sell for this round.

    Below it is the development display. Its miners, ports, trains, adits and steam pumps make mines better. We all share them, first come, first served.
    .title = Prices and developments
    .point = The price table, then the display below it.

passage-tracks =
    Next to the prices is the time track. Everything you do takes time, and this shows how much you have spent. Under it are the turn-order boxes.

    The big table at the bottom right is for investments. That is where you buy points.
    .title = Time and turn order
    .point = The time track, the turn-order boxes and the investment table.

passage-money =
    There are no coins. Your money is your disc on the track round the edge, so everyone can see it. If you go right round, leave a marker on £100 and carry on.

    You pay for just three things: auctions, digging and investments. There are no loans, and no deals between players.
    .title = The money track
    .point = Run a finger round the edge of the board.

passage-pieces =
    Each of the { $players } of us takes a colour. You have six mines and twelve investment cubes, and they must last the whole game.

    You also have three discs. Put one on £15 on the money track, and keep one in front of you to show your colour.
    .title = Your pieces
    .point = Hold up one colour’s pieces, then point at £15.

passage-order =
    Give me your third disc. I shall draw them at random for the first round’s turn order, and put them in { $players ->
        [3] the first three boxes. The fourth box is not used
       *[other] the four boxes
    }.
    .title = The first turn order
    .point = The turn-order boxes.

passage-stocking =
    { figure-stocked } areas have ore printed in them. Each gets those cubes. Then the dice, rolled once for each, say how much tin, copper and water to add.

    The { figure-empty } pickaxe areas get nothing for now.
    .title = Stocking the map
    .point = Stock one area as an example, and share out the rest.
    .note = { differs-TT-15 }

passage-round =
    Every round goes the same way. We roll the prices and lay out the developments. Then come the actions, which are most of the game.

    After that we sell our ore, invest, prospect for new ground, and end the round. Let us take those in order.
    .title = A round in outline
    .point = Follow the steps on the player aid.

passage-prices =
    Roll all three dice, add them up, and look up the price of tin. Then roll again for copper. In round 1, add one to each total. The prices hold all round.

    Tin runs from £{ figure-tin-low } to £{ figure-tin-high }, and copper from £{ figure-copper-low } to £{ figure-copper-high }, so when you dig matters.
    .title = Rolling the prices
    .point = Roll now, and mark each price with a cube of its colour.
    .note = { reconstructed-TT-19 }

passage-modifiers =
    Look where each price marker stands before you roll. In the top box, take one off that ore’s total. In the bottom box, add one. In round 4, take one more off for both ores.

    Apart from that it is a fresh roll, so a price can stay put or jump right across the table.
    .title = Prices in later rounds
    .point = The −1 and +1 at the ends of the price table.
    .later = Before rolling the prices of round 2

passage-display =
    Next we lay out this round’s developments. Round 1 has two miners, two ports, one adit and one stack of pumps. Leftovers are cleared away each round.

    Round 3 brings trains and a third miner. Pumps grow too: each round has its own stack, and all the earlier stacks again.
    .title = Laying out developments
    .point = Put the pieces on the development display.
    .note = { reconstructed-TT-23 }

passage-time =
    Now the actions. In each round you have ten points of time. On your turn you take one action, and move your disc along the time track by the time that it takes. You can never go past ten.

    There are nine actions: build a mine, dig, five developments, sell pasties, and pass.
    .title = Ten points of time
    .point = The times on the player aid. They are not on the board.

passage-turns =
    Turns do not go round the table. Whoever has spent the least time goes next, even several times in a row.

    At the start we are all at zero, so we follow the turn order. After that, a disc that lands in an occupied column goes below the others, and the top one acts first.
    .title = Whose turn is it?
    .point = Put two discs in column 2 and one in column 3, and ask who is next.

passage-auction =
    Mines are sold by auction. Put the pawn in any area without a mine, anywhere on the map, and bid at least £1.

    Then, clockwise round the table, each of us either bids any higher sum or drops out of that auction for good. If nobody raises, you have bought it. Building takes the buyer two time.
    .title = Building a mine
    .point = Put the black auction pawn in an area.

passage-winning =
    The last bidder left pays, spends two time and puts a mine there. Nobody else spends anything.

    The winner moves two columns on even if it was not their turn. So if you open an auction and lose, you have spent no time, and it is your turn again.
    .title = Winning an auction
    .point = Place a mine, then move its owner’s money disc and time disc.
    .later = When the first auction is opened

passage-bidders =
    You can bid only money that you have. You also need the two time, so anyone on nine or ten is out, and so is anyone who has passed.

    And you need a mine to place. Once built, a mine is never moved, sold or taken back, even when it is worked out.
    .title = Who may bid
    .point = Columns 9 and 10 of the time track.
    .later = When the first auction is opened

passage-gamble =
    You can auction an empty area too. The winner pays first, and only then rolls the three dice to see its tin, copper and water. It is a gamble.

    If there is even one cube there already, we do not roll: what you see is what you get.
    .title = A mine in an empty area
    .point = A pickaxe area, and the dice.

passage-dig =
    Digging takes one time. Choose one of your mines and take up to two cubes of ore, in any mix, but at least one. Keep them in front of you.

    That limit of two is the area’s capacity. A miner, a port and a train each raise it by one, up to five.
    .title = Digging
    .point = Take two ore cubes from an area.

passage-water =
    Here is the catch. Each cube that you take costs £1 for every water in the area. Three cubes under two water cost £6. With no water it is free.

    Then one more water seeps in: just one, however much you took. So a few big digs beat many small ones.
    .title = Water is the cost
    .point = Count the water, pay on the money track, and add a blue cube.

passage-cash =
    You can dig a mine as soon as it is yours, and as often as you like. But you pay on the spot, and your ore is not sold until all the actions are over.

    So beware: if you spend everything at auction, you will have a fine mine and no money to dig it.
    .title = Keep money for digging

passage-developments =
    Developments cost no money, only time. Take one from the display, while they last.

    A miner, port or train goes in an area, with or without a mine, and an area can hold one of each. It stays there all game, and serves whoever has the mine, even a rival.
    .title = Developments
    .point = The development display.

passage-miner-port =
    A miner takes one time, and raises the area’s capacity by one.

    A port takes two time and must be on the coast. It raises capacity by one too, and removes one water if there is any. Developments drain only once, when they are placed, and not every round.
    .title = Miners and ports
    .point = Hold up a black miner and a white ship.

passage-adit =
    An adit is a drainage tunnel, and there is one in every round. It takes three time. Lay it across any border that has none yet, where it stays.

    Both areas lose one water and gain one tin and one copper, whoever owns them, and even if they were worked out. It does not raise capacity.
    .title = Adits
    .point = Lay the black stick across a border.

passage-pumps =
    For one time, take any one whole stack of pumps. Each pump removes one water from any area, and you can share them between areas.

    Pumps do not stay on the map. Use them straight away, and put them back in the supply. You cannot save any.
    .title = Steam pumps
    .point = The white discs on the display.

passage-train =
    Trains arrive in round 3. A train takes two time, raises its area’s capacity by one, and removes two water there.

    It also removes one water from every neighbour, rivals’ mines included. An empty area gets the same relief later, when it is rolled for.
    .title = Trains
    .point = Hold up a black locomotive.
    .later = When the developments of round 3 are laid out

passage-developed-empty =
    An empty area with a development is still empty, and gets no cubes yet. The effect waits until we roll for it.

    Then each adit on its borders adds one tin and one copper and takes off one water, and a port there takes off one water.
    .title = Developing an empty area
    .point = Lay the adit beside a pickaxe area.
    .later = When someone first wants a development in an empty area, or an adit beside one
    .note = { reconstructed-TT-64 }

passage-pasties =
    If you are short of money, sell pasties, the Cornish meat pies. One time brings you £1, as often as you like. It is a poor wage, but it may pay for one more dig.
    .title = Selling pasties
    .point = Pasties on the player aid.
    .later = When someone first runs short of money

passage-pass =
    On any turn of yours you may pass. That ends your actions for this round, and your disc goes to the first free turn-order box.

    Passing early has its rewards. You invest earlier and start the next round earlier, and the first two to pass get to prospect.
    .title = Passing
    .point = Move a disc from the time track to the first box.

passage-last =
    Reaching ten is not yet passing: you pass when your turn next comes.

    And do not get left behind. Once the other { $players ->
        [3] two
       *[other] three
    } have passed, you get just one more action, however much time you have left. When everyone has passed, the actions are over.
    .title = The last player
    .later = When someone first passes or reaches ten

passage-sale =
    Now we cash in. Hand in all your ore, and take this round’s price for each cube.

    You cannot keep any. If you want to wait for a better price, leave the ore in the ground.
    .title = Selling the ore
    .point = The two price markers.

passage-invest =
    Then we invest. Choose a box in this round’s column, pay the sum on the left and put your cube in it. The number in the box is your points.

    £{ figure-least-cost } buys { figure-points-1 } points in round 1, but { figure-points-4 } in round 4. So invest early, but keep enough for next round’s mines and digging.
    .title = Buying points
    .point = The first column of the investment table, and the sums to its left.
    .note = { reconstructed-TT-58 }

passage-invest-turns =
    We invest in the new turn order, one box at a time, round and round until everyone has passed. Once you pass, you cannot invest again this round.

    Here the last player left may go on buying for as long as they like.
    .title = Taking turns to invest
    .point = The turn-order boxes, then the investment table.
    .later = The first time everyone has sold their ore

passage-invest-limits =
    A box holds only two cubes, from one player or two, so the one that you want may fill up before your turn.

    And your twelve cubes never come back. That is three a round, so do not fritter them away on small boxes.
    .title = Boxes and cubes run out
    .point = Put two cubes in one box.
    .later = The first time everyone has sold their ore

passage-prospect =
    The first player in turn order must now choose an empty area, if any is left, and roll the dice to fill it. The second player follows with another. Developments already there count as usual.

    This is free, but the area is not yours. Anyone can put it up for auction.
    .title = Prospecting
    .point = The pickaxes in the first two turn-order boxes.
    .later = After the investments of round 1

passage-empty-again =
    If an area has no mine and is left with no cubes at all, it is empty again. It can be prospected or auctioned with a new roll.
    .title = An area can be empty again
    .point = The area that has no cubes left.
    .later = When an area with no mine turns out to hold no ore
    .note = { our-ruling }

passage-next-round =
    That is a round. Your money, your investments, the turn order and everything on the map stay as they are. Everyone has ten time again, and we roll new prices.
    .title = The next round
    .later = After the investments of round 1

passage-end =
    The game ends after the investments of round 4, with no prospecting. Add up the boxes that hold your cubes, and the most points win.

    Money, mines and ore score nothing, so in the last round invest all that you can.
    .title = The end of the game
    .point = The fourth column of the investment table.
    .later = At the start of round 4
    .note = { reconstructed-TT-89 }

passage-ties =
    A tie goes to whoever has more money left. If that is level, it goes to whoever has more tin and copper left in their mines, and then to whoever passed earlier in round 4’s actions.
    .title = Ties
    .later = At the start of round 4

passage-advice =
    That is all the rules. Three tips: keep money for digging, get rid of water and raise capacity before you dig, and invest early.

    Any questions? Then the first player in turn order begins.
    .title = Three tips
