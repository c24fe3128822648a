### Hints: the names of moves, the facts about them, and the measures that compare them.

reason-unnamed = { $notation }
reason-see-preview = Select it to see what it does.
reason-auction = Put { $place } up for auction
reason-site = Holds { $tin } tin and { $copper } copper, worth £{ $worth } today, under { $water } water.
reason-top-bid = At a rough estimate, it is worth bidding up to £{ $bid }.
reason-unknown-site = It is empty: the dice give { $ore } ore and { $water } water on average.
reason-no-rival-bidder = No rival can outbid £1.
reason-rivals-money = You have £{ $money }, and the richest rival who may bid has £{ $most }.
reason-bid = Bid £{ $bid } for { $place }
reason-left-to-dig = Winning would leave you £{ $money } to dig with.
reason-drop = Drop out
reason-keeps-money = You keep your £{ $money } and your time; staying in would take £{ $bid } or more.
reason-other-sites = Other areas without a mine: { $count }.
reason-dig = { move-dig }
reason-dig-profit = Costs £{ $cost } and sells for £{ $worth }: a profit of £{ $gap }.
reason-dig-loss = Costs £{ $cost } and sells for only £{ $worth }: a loss of £{ $gap }.
reason-dear = { $ore } is dear this round, at £{ $price }.
reason-cheap = { $ore } is only £{ $price } this round, and may fetch more later.
reason-seepage = Leaves { $left } ore, which will then cost £{ $water } a cube.
reason-worked-out = Takes the last of the mine’s ore.
reason-miner = Place a miner in { $place }
reason-port = Build a port in { $place }
reason-train = Place a train in { $place }
reason-adit = Lay an adit: { $place }
reason-capacity = Your mine in { $place } will raise { $capacity } cubes a dig.
reason-more-ore = Adds ore worth £{ $worth } to your mine in { $place }.
reason-drains = A cube from { $place } will cost £{ $now }, not £{ $was }, with { $ore } ore there.
reason-not-yours = It does nothing for any mine that you have now.
reason-helps-rival = It helps { $seat }, who has the mine in { $place }.
reason-last-piece = It is the last { $piece } on offer this round.
reason-pumps =
    { $count ->
        [one] Take the steam pump
       *[other] Take the stack of { $count } steam pumps
    }
reason-could-drain = Used in { $place }, a cube there would cost £{ $now }, not £{ $was }, with { $ore } ore left.
reason-nothing-to-drain = You have no mine with water in it.
reason-pump = Use a pump in { $place }
reason-stop-pumping = Use no more pumps
reason-pumps-lost = Pumps given up: { $count }.
reason-pasties = Sell pasties
reason-one-pound = Brings you to £{ $money }, and keeps you in the round with { $time } time left.
reason-pass = Pass
reason-new-order = You will be number { $order } in the new turn order.
reason-will-prospect = That makes you one of the two prospectors.
reason-time-unused = Gives up { $time } unspent time.
reason-invest = Invest £{ $cost } for { $points } points
reason-less-later = Next round the same sum buys { $points } points.
reason-left-for-later = Leaves £{ $money } for the next round’s mines and digging.
reason-left-at-the-end = Leaves £{ $money }, which scores nothing unless it is invested now.
reason-stop-investing = Stop investing
reason-prospect = Prospect { $place }
reason-no-claim = Anyone may bid for it next round, when you are number { $order } to act.
