### Tinners' Trail in English.

title = Tinners’ Trail
tagline = Sink mines in Cornwall, dig tin and copper before the water gets in, and invest the profits while they still buy plenty.
credit = by Martin Wallace (Treefrog, first edition)

## Options

option-data = Board and dice
option-data-help = A data file that you saved from the form, or corrected by hand.
option-data-reconstructed = Our reconstruction
option-data-reconstructed-help = This is not the printed board. The map, the dice faces, most price bands, the later pump stacks and the £20 investment row were made to fit the known facts.
preset-japanese-text-help = The same game: the Japanese text is our main source for these rules.

## The turn line, the dock and the moves

step-act = chooses an action
    .you = choose an action
step-bid = bids for the mine
    .you = bid for the mine
step-pump = uses the pumps
    .you = use the pumps
step-invest = invests or stops
    .you = invest or stop
step-prospect = prospects
    .you = prospect
hint-act = You have spent the least time, so you act. Choose an action, or tap an area.
hint-last = Everyone else has passed: you may take one last action.
hint-auction = Tap an area without a mine to put it up for auction.
hint-dig = Tap one of your mines.
hint-miner = Tap an area for the miner: its mine digs 1 more cube at a time.
hint-port = Tap a coastal area: capacity +1, water −1.
hint-train = Tap an area: capacity +1, water −2, and water −1 in each neighbour.
hint-adit = Tap two neighbouring areas. Each gets tin +1, copper +1 and water −1.
hint-adit-other = Now tap the neighbour at the adit’s other end.
hint-pumps = Tap an area once for each pump. Each removes 1 water.
hint-bid = Raise the bid or drop out.
hint-invest = Buy victory points, but keep enough to dig next round. You have £{ $money }.
hint-invest-last = This is the last round, and money left over scores nothing. You have £{ $money }.
hint-prospect = Tap an empty area. The dice will show everyone what lies there.
action-auction = Mine
action-dig = Dig
action-miner = Miner
action-port = Port
action-train = Train
action-adit = Adit
action-pumps = Pumps
action-pasties = Pasties
action-pass = Pass
move-auction = Auction { $place }
move-dig =
    Dig { $tin ->
        [0] { $copper } copper
       *[other]
            { $copper ->
                [0] { $tin } tin
               *[other] { $tin } tin and { $copper } copper
            }
    } in { $place }
move-miner = Miner in { $place }
move-port = Port in { $place }
move-train = Train in { $place }
move-adit = Adit: { $place }
move-pumps =
    { $count ->
        [one] Take a stack of 1 pump
       *[other] Take a stack of { $count } pumps
    }
move-pump = Pump in { $place }
move-pump-nothing = Use no more pumps
move-pasties = Sell pasties
move-pass = Pass
pass-means = No more actions this round. You will be number { $order } in the new turn order.
move-bid = Bid £{ $bid } for { $place }
move-drop = Drop out of the auction
move-invest = Invest £{ $cost }
move-invest-nothing = Stop investing
move-prospect = Prospect { $place }
opening-bid = Opening bid
your-bid = Your bid
high-bid = High bid: £{ $bid } by { $seat }
drop = Drop out
bid = Bid £{ $bid }
bidders = Still in, holding:
left = { $count } left
unavailable = (not possible now)
stack = Stack of { $count }
pumps-left = Still to place: { $count }
dig-sum = Costs £{ $cost } now · sells for £{ $worth }
pump-back = Take one back
leaves-money = Leaves £{ $money }
leaves-time = Leaves { $time } time
leaves-both = Leaves £{ $money } and { $time } time
if-you-win = If you win:
drop-means = You pay nothing, and cannot bid for { $place } again in this auction.
keeps-money = You keep £{ $money }.
caution-time = You give up { $count } unspent time.
caution-time-and-ore = You give up { $count } unspent time, and a dig that would gain £{ $money }.
caution-money = You cannot invest again this round. A box of { $points } VP is within your £{ $money }.
caution-money-at-end = Your £{ $money } will score nothing. It could still buy a box of { $points } VP.
caution-last-cube = This is your last investment cube of the game.
caution-pumps =
    { $count ->
        [one] The unused pump is lost.
       *[other] The { $count } unused pumps are lost.
    }
caution-loss = This dig loses £{ $money }.
caution-capacity = You leave { $count } of the capacity unused, and the water rises all the same.
caution-rival = This improves the mine of { $seat }, not yours.
caution-no-dig = Too little is left to dig here.
after-roll = on its roll:

## The board

map = Map of Cornwall
areas = Areas. The arrow keys move between them.
cornwall = Cornwall
north-sea = Atlantic Ocean
south-sea = The Channel
not-printed = A reconstruction, not the printed board
own-board = An owner’s own board
zoom-in = Zoom in
zoom-out = Whole map
round-of = Round { $round } of 4
printed-ore = Printed ore
ore-tin = Tin
ore-copper = Copper
ore-water = Water
piece-miner = miner
piece-port = port
piece-train = train
piece-adit = adit
time = time
vp = { $points } VP
capacity = capacity
empty = empty area
coastal = coastal
inland = inland
mine-of = mine: { $seat }
no-mine = no mine
neighbours = Borders: { $place }
adit-to = adit to { $place }
players = Players
cubes = { $tin } tin, { $copper } copper, { $water } water
actions = Actions
on-offer = On offer
time-track = Time spent
turn-order = Turn order
prices = Prices
for-round = round
for-last-price = last price
investments = Investments
investments-help = Victory points for each sum, by round. A box holds two cubes.
round-short = Round { $round }
mines-left =
    { $count ->
        [one] 1 mine left
       *[other] { $count } mines left
    }
cubes-left =
    { $count ->
        [one] 1 cube left
       *[other] { $count } cubes left
    }
passed = passed
tie-break = Players level on points are placed by money, then by ore left in their mines, then by turn order.
source-round-1 = Round 1
source-round-2 = Round 2
source-round-3 = Round 3
source-round-4 = Round 4

## The log

event-ordered = { $seat } is number { $order } in the turn order
    .folded = yes
event-stocked = { $place } is stocked
    .folded = yes
event-round = Round { $round } begins
event-price-rolled = { $ore }: the roll for its price
    .folded = yes
event-priced = { $ore } sells for £{ $price }
event-auctioned = { $seat } puts { $place } up for auction
event-bid = { $seat } bids £{ $bid } for { $place }
event-dropped = { $seat } stops bidding for { $place }
event-mine = { $seat } builds a mine in { $place }
event-surveyed = { $place } turns out to hold
event-dug = { $seat } digs in { $place }
event-placed =
    { $piece ->
        [adit] { $seat } lays an adit: { $place }
       *[other] { $seat } places a { $piece } in { $place }
    }
event-pumps =
    { $seat } takes { $count ->
        [one] a steam pump
       *[other] { $count } steam pumps
    }
event-pumped = { $seat } pumps 1 water out of { $place }
event-pumps-unused = { $seat } leaves { $count } of the pumps unused
event-pasties = { $seat } sells pasties
event-passed = { $seat } passes: number { $order } in turn order
event-sold = { $seat } sells ore:
event-invested = { $seat } invests
event-held-back = { $seat } stops investing with £{ $left } left
event-prospected = { $seat } prospects { $place }
event-ended = Round 4 is over, and so is the game
# Older logs do not name the area of a bid.
some-mine = the mine
ore-worth = worth £{ $worth }
now-capacity = capacity { $capacity }
drained = water −{ $drained }

## Refusals

out-of-time = You have spent all 10 time, so you must pass.
last-action-taken = Everyone else has passed and you have had your last action, so you must pass.
no-time = That takes { $need } time. You have spent { $spent } of your 10.
no-time-to-bid = A mine takes 2 time, and you do not have that much left.
too-poor = That takes £{ $need }, and you have £{ $have }.
has-a-mine = That area already has a mine.
no-mines-left = You have built all six of your mines.
must-open = You opened this auction, so you must bid at least £1.
bid-too-low = A bid must be more than £{ $bid }.
not-your-mine = You can dig only where you have a mine.
dig-something = A dig takes at least one cube.
not-that-much-ore = That mine holds only { $tin } tin and { $copper } copper.
worked-out = There is no ore left in your mine.
over-capacity = That mine yields at most { $capacity } cubes in one dig: 2, and 1 more for each miner, port or train there.
cannot-pay-to-dig = Each cube costs £1 for every water in the area: £{ $need } in all. You have £{ $have }.
none-on-display = No { $piece } is on offer just now.
no-pumps = No pumps are on offer just now.
no-such-stack = No stack of { $count } is on offer.
not-coastal = A port needs an area on the coast.
one-of-a-kind = That area already has a { $piece }.
not-neighbours = An adit must join two areas that share a border.
border-taken = That border already has an adit.
no-water = There is no water there to pump.
no-more-water = The pumps that you have placed there already take all its water.
no-cubes = You have used all 12 of your investment cubes.
box-full = That box already holds two cubes.
not-empty = Only an area with no mine, ore or water can be prospected.

## A wrong data file

prices-must-rise = { $place }: the price { $price } must be higher than the one before it, { $before }.
band-must-be-open = { $place }: this band must have no “{ $name }”, or some totals would have no price.
band-gap = { $place }: there is a gap before this band. The totals from { $first } to { $last } have no price.
band-overlap = { $place }: the total { $total } is also in the band before.
row-twice = { $place }: there is already a row for £{ $cost }.
area-count = { $place }: there are { $count } areas, and there must be 2 to { $most }.
bad-area-id = { $place }: an area’s id starts with a letter, has at most 30 of a to z, digits and _, and is not “nothing”.
unknown-area = { $place }: there is no area “{ $given }”.
own-neighbour = { $place }: { $id } cannot be its own neighbour.
neighbour-twice = { $place }: { $id } is listed twice.
one-way = { $place }: this border is one-way. { $id } lists { $other }, but { $other } does not list { $id }.
place-swapped = { $place }: the point { $point } is far off the map. Its longitude and latitude seem to be swapped, so it is drawn the other way round.
place-far = { $place }: the point { $point } is far off the map, so it is not drawn there. Check its digits and its minus sign.

## The figures of maps/cornwall/board.toml. An owner's corrected board replaces them.

figure-areas = 19
figure-stocked = 11
figure-empty = 8
figure-least-cost = 5
figure-most-cost = 50
figure-tin-low = 4
figure-tin-high = 7
figure-copper-low = 2
figure-copper-high = 10
figure-stack-1 = 1
figure-stack-2 = 2
figure-stack-3 = 2
figure-stack-4 = 3
figure-points-1 = 6
figure-points-2 = 5
figure-points-3 = 4
figure-points-4 = 3

## The rules

heading-aim = The aim
rule-TT-1 = Dig ore, sell it, and invest the money to buy victory points. Whoever has the most after four rounds wins.
rule-TT-2 = Three or four play, by the same rules.
rule-TT-3 = Nothing is secret: everyone can see all money and all ore.
rule-TT-9 = Money pays for auctions, digging and investments, and for nothing else. There are no loans, gifts or trades. It has no limit: a marker on £100 records a lap of the money track.

heading-setup = The board and setting up
rule-TT-10 = The map is divided into areas. Two areas that share a border are neighbours, and one that touches the sea is coastal. Devon, to the east, is neither an area nor sea.
rule-TT-11 = There are { figure-areas } areas: { figure-stocked } with ore printed in them, and { figure-empty } that start empty.
rule-TT-8 = Besides the map, the board has the price table, the development display, the time track, the turn-order boxes and the investment table. The money track runs round its edge.
rule-TT-4 = Each colour has 6 mines, 12 investment cubes and 3 discs: one for turn order and time, one for money, and one to show whose colour it is.
rule-TT-5 = The miners, ports, trains, adits, steam pumps and the auction pawn are shared by everyone.
rule-TT-6 = White cubes are tin, orange cubes are copper and blue cubes are water. Tin and copper are ore. The supply never runs out.
rule-TT-7 = There are three dice, one for each colour of cube. They are always rolled together.
rule-TT-12 = An area is empty while it has no mine, no ore and no water. Developments do not count.
rule-TT-13 = Each player starts with £15, 6 mines and 12 investment cubes.
rule-TT-14 = The turn order of round 1 is random.
rule-TT-15 = Each area with printed ore gets that ore, plus the tin, copper and water from one roll of the dice. The others stay empty.

heading-round = A round begins
rule-TT-16 = In each round prices are rolled, developments are laid out, players take actions, all dug ore is sold, money is invested, and two areas are prospected.
rule-TT-17 = Roll the three dice and add them up for the price of tin. Roll again for copper. Both prices hold for the whole round.
rule-TT-18 = Add 1 to the total in round 1, and take 1 off in round 4. Also take 1 off if that ore was at its highest price last round, and add 1 if it was at its lowest.
rule-TT-19 = Look the total up in the price table. Tin runs from £{ figure-tin-low } to £{ figure-tin-high }, and copper from £{ figure-copper-low } to £{ figure-copper-high }.
rule-TT-68 = The modifiers add up. A price may stay where it was, or jump any distance.
rule-TT-20 = Developments left over from the last round are removed.
rule-TT-21 = Each round offers 2 ports and 1 adit. There are 2 miners in rounds 1 and 2, and 3 after that. There is 1 train in round 3, and there are 2 in round 4.
rule-TT-22 = Steam pumps come in stacks. Each round offers its own stack, and every earlier round’s stack afresh.
rule-TT-23 = The stacks that rounds 1 to 4 add have { figure-stack-1 }, { figure-stack-2 }, { figure-stack-3 } and { figure-stack-4 } pumps.

heading-time = Time and turns
rule-TT-24 = Everyone begins each round with 10 time to spend. The time track shows how much each has spent.
rule-TT-25 = Of those who have not passed, whoever has spent the least time takes one action. The same player may act several times running.
rule-TT-26 = Players at 0 go in turn order. In any other column whoever got there first goes first, since a disc that arrives goes beneath the others.
rule-TT-27 = No action may take you past 10.
rule-TT-28 = Digging, a miner, steam pumps and pasties take 1 time. A mine, a port and a train take 2, and an adit takes 3. Passing takes none.
rule-TT-53 = Pasties (1 time): gain £1. There is no limit to them.
rule-TT-54 = Pass: you take no more actions this round, and take the first free turn-order box. The new order decides who invests, prospects and starts the next round first.
rule-TT-70 = You may pass on any turn of yours, even the first, but never out of turn.
rule-TT-55 = At 10 time you must pass when your turn comes.
rule-TT-69 = Reaching 10 is not passing. Those at 10 pass after everyone else, in the order in which they got there.
rule-TT-56 = Once all the others have passed, you get one more action at most. When everyone has passed, the actions are over.
rule-TT-71 = That last action must fit in your time. If it is an auction, your opening bid wins.

heading-mines = Mines and auctions
rule-TT-29 = Mine (2 time, for the winner only): put any area without a mine up for auction. It need not touch your other mines.
rule-TT-30 = To open or join an auction you must not have passed, and must have 2 time left.
rule-TT-31 = The opener bids £1 or more. Then, clockwise, each player bids more or drops out.
rule-TT-32 = You cannot bid more than you hold.
rule-TT-33 = The last bidder left pays the bid, spends 2 time and builds a mine there. The others spend nothing.
rule-TT-34 = A mine in an empty area is a gamble: the dice decide its ore and water after you pay.
rule-TT-35 = An opener who is outbid has spent no time, and so acts again.
rule-TT-36 = You have six mines for the whole game. A mine is never moved, removed or sold.
rule-TT-72 = Clockwise means by seat number, whatever the turn order is.
rule-TT-73 = Dropping out is final for that auction, but it is not a pass. A bid may jump by any whole number of pounds.
rule-TT-74 = With all six mines built you can neither open nor join an auction. With £0 you cannot open one.
rule-TT-75 = If nobody raises, the opener must buy at the opening bid.
rule-TT-76 = A winner who was not the opener moves 2 columns on too, and goes beneath any discs there.
rule-TT-77 = A mine in an area that holds any cube gets no roll.

heading-digging = Digging
rule-TT-37 = Dig (1 time): choose one area with a mine of yours.
rule-TT-38 = An area’s capacity is 2, plus 1 each for a miner, a port and a train in it.
rule-TT-39 = Take any mix of the area’s tin and copper, up to its capacity in all. You keep it until the sale.
rule-TT-40 = Each cube costs £1 for every water in the area, paid at once.
rule-TT-41 = Afterwards 1 water seeps in, however many cubes you took.
rule-TT-78 = You must take at least one cube. You may take fewer than the capacity, and may dig at a loss.
rule-TT-79 = You pay from money in hand: unsold ore is no credit. With no water, digging is free.
rule-TT-80 = You may dig a mine in the round in which you build it, and as often as you like. There is no limit to its water.

heading-developments = Developments
rule-TT-42 = A development costs only time. You take its piece from those on offer, so when they are gone nobody can build it this round.
rule-TT-43 = A miner, a port or a train may go in an area with your mine, a rival’s or none.
rule-TT-44 = An area holds one miner, one port and one train at most.
rule-TT-45 = Miners, ports, trains and adits stay where they are for the rest of the game.
rule-TT-46 = Miner (1 time): capacity +1.
rule-TT-47 = Port (2 time, on the coast only): capacity +1 and water −1.
rule-TT-48 = Train (2 time, from round 3): capacity +1, water −2, and water −1 in every neighbour.
rule-TT-49 = Adit (3 time): lay it across the border of two neighbours. Each gets tin +1, copper +1 and water −1; an empty one gets that when it is rolled for. Capacity does not change.
rule-TT-50 = A border holds one adit. An area may have adits on several of its borders.
rule-TT-51 = Steam pumps (1 time): take a whole stack. Each pump removes 1 water from any area, and you may share them between areas.
rule-TT-52 = Pumps cannot be saved for later.
rule-TT-81 = A port, train or adit drains once, when it is placed. Water never goes below 0.
rule-TT-82 = Developments belong to nobody. They serve whoever has, or later builds, the mine there, and a train drains rivals’ mines too.
rule-TT-83 = An adit may join any two neighbours, whoever owns them. A worked-out mine gets the adit’s ore at once.
rule-TT-84 = A pump can go only where there is water. Any that you do not use in that action are lost.

heading-investment = Selling and investing
rule-TT-57 = When everyone has passed, all dug ore is sold at this round’s prices. None can be kept.
rule-TT-58 = Only this round’s column of the investment table can be used. £{ figure-least-cost } buys { figure-points-1 } points in round 1, then { figure-points-2 }, { figure-points-3 } and { figure-points-4 }.
rule-TT-59 = In the new turn order, each player pays for one box and puts an investment cube in it, or stops. Go round until everyone has stopped.
rule-TT-60 = Once you stop, you invest no more this round.
rule-TT-61 = A box holds two cubes, from one player or two.
rule-TT-62 = You have 12 investment cubes for the whole game.
rule-TT-85 = Cubes stay on the table until the end. You may spend down to £0.
rule-TT-86 = The last player still investing may go on buying, a box at a time.

heading-prospecting = Prospecting
rule-TT-63 = The first player in turn order names an empty area and rolls for it. Then the second does. It is free, and gives no claim to the area.
rule-TT-64 = An empty area gets the tin, copper and water that the dice show. Each adit on its borders adds 1 tin and 1 copper and removes 1 water. A port there removes 1 water, a train there 2, and each neighbour’s train 1.
rule-TT-87 = Prospecting is compulsory while there is an empty area. Two prospect in a game of three, too.
rule-TT-88 = An area with no mine that is left with no cubes is empty again, and can be rolled for again.
rule-TT-65 = Then the next round begins. Money, the map, investments and the turn order carry over.

heading-end = The end
rule-TT-66 = After round 4, add up the boxes that hold your cubes. The most victory points win. Money scores nothing.
rule-TT-67 = A tie goes to more money, then to more ore left in one’s mines, then to the earlier place in turn order.
rule-TT-89 = Round 4 has no prospecting: the game is scored straight after its investments.
rule-TT-90 = The last tie-break uses the order of passing in round 4, so there is always one winner.
