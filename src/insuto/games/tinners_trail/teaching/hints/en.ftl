### Hints: the names of moves, the facts about them, and the measures that compare them.

reason-unnamed = { $notation }
reason-see-preview = Select it to see what it does.
reason-auction = Put { $place } up for auction
reason-site = Holds { $tin } tin and { $copper } copper, worth £{ $worth } today, under { $water } water.
reason-top-bid = At a rough estimate, it is worth bidding up to £{ $bid }.
reason-ceiling-for-other-site = { $place } is also free, and is nearly as good or better.
reason-ceiling-for-digging = More would leave you short of money to dig.
reason-unknown-site = It is empty: the dice give { $ore } ore and { $water } water on average.
reason-no-rival-bidder = No rival can outbid £1.
reason-rivals-money = You have £{ $money }, and the richest rival who may bid has £{ $most }.
reason-bid = Bid £{ $bid } for { $place }
reason-left-to-dig = Winning would leave you £{ $money } to dig with.
reason-drop = Drop out
reason-keeps-money = You keep your £{ $money } and your time; staying in would take £{ $bid } or more.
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
reason-left-for-later = Leaves £{ $money } for the next round’s mines and digging.
reason-left-at-the-end = Leaves £{ $money }, which scores nothing unless it is invested now.
reason-stop-investing = Stop investing
reason-prospect = Prospect { $place }
reason-no-claim = Anyone may bid for it next round, when you are number { $order } to act.
reason-no-bid = At a rough estimate, it is not worth a bid from you now.
reason-clears = Won for £{ $price }, it should clear about £{ $pounds } over the game.
reason-clears-loss = Won for £{ $price }, it would lose you about £{ $pounds }.
reason-other-site = { $place } is still free, and would clear about £{ $pounds } at £{ $price }, but rivals will bid for it too.
reason-other-site-loss = No other free area would pay: the best, { $place }, loses about £{ $pounds } at £{ $price }.
reason-then-invest = Then £{ $cost } more can buy { $points } points, if the boxes stay free (cubes: { $count }).
reason-rates = £{ $cost } buys { $now } points this round and { $then } in the next.
reason-last-round = This is the last round: only money invested at its end scores, and ore left in a mine is lost.
reason-working-money = A round’s bids and digging need about £{ $money } in hand.
reason-helps-rivals = It also helps your rivals’ mines in { $place }.
reason-jumps = £{ $least } would be enough to stay in.

## What two moves are compared by

measure-sale = Money after the sale, if you then dig what pays: £{ $own } against £{ $other }
measure-later = Profit left in your mines for later rounds: £{ $own } against £{ $other }
measure-rivals = Profit in your rivals’ mines: £{ $own } against £{ $other }
measure-passes-now =
    { $own ->
        [0] Lets rivals pass first and take the earlier place
       *[other] Takes the earlier place in the new order
    }
measure-may-be-outbid =
    { $own ->
        [0] No rival can take its gain from you
       *[other] A rival may outbid you and take that gain
    }
measure-takes-piece =
    { $own ->
        [0] Leaves the piece for a rival to take
       *[other] Takes a piece before a rival can
    }
measure-clears = What this mine would clear for you: £{ $own } against £{ $other }
measure-cash = Money to dig with: £{ $own } against £{ $other }
measure-points = Points bought this round: { $own } against { $other }
measure-kept = Money kept: £{ $own } against £{ $other }
measure-short = Short of what the next round needs: £{ $own } against £{ $other }
measure-cubes = Investment cubes left: { $own } against { $other }
measure-site-ore = Ore to expect: { $own } against { $other }
measure-site-water = Water to expect: { $own } against { $other }
measure-points-at-risk = Points that wait on a box staying free: { $own } against { $other }

## What a seat holds, as the trials tell it

holding-points = Points
holding-sale = Money in hand or still to dig this round (£)
holding-later = Profit in the mines for later rounds (£)
holding-time = Time left to spend
holding-mines = Mines
holding-order = Likely place in the new order
holding-cubes = Investment cubes left
