### Tinners' Trail in English.

title = Tinners’ Trail
tagline = Sink mines in Cornwall, dig tin and copper before the water gets in, and invest the profits while they still buy plenty.
credit = by Martin Wallace (Treefrog, first edition)

## Options

option-data = Board and dice
option-data-help = If you own the first edition, download our file, correct it from your box and choose it here.
option-data-reconstructed = Our reconstruction
option-data-reconstructed-help = This is not the printed board. The map, the dice faces, most price bands, the later pump stacks and the £20 investment row were made to fit the known facts.
preset-japanese-text-help = The same game: the Japanese text is our main source for these rules.

## The turn line, the dock and the moves

step-act = chooses an action
step-bid = bids for the mine
step-pump = places steam pumps
step-invest = invests or stops
step-prospect = chooses an area to prospect
hint-act = You have spent the least time, so you act. Choose an action, or tap an area.
hint-last = Everyone else has passed: you may take one last action.
hint-auction = Tap an area without a mine to put it up for auction.
hint-dig = Tap one of your mines.
hint-miner = Tap an area for the miner: its mine digs 1 more cube at a time.
hint-port = Tap a coastal area: capacity +1, water −1.
hint-train = Tap an area: capacity +1, water −2, and water −1 in each neighbour.
hint-adit = Tap two neighbouring areas. Each gets tin +1, copper +1 and water −1.
hint-pumps = Tap an area once for each pump. Each removes 1 water.
hint-bid = Raise the bid or drop out.
hint-pump = Tap an area once for each pump. Each removes 1 water.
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
move-dig = Dig { $tin } tin and { $copper } copper in { $place }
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
move-pass = Pass: no more actions this round, but an earlier place in the turn order
move-bid = Bid £{ $bid } for { $place }
move-drop = Drop out of the auction
move-invest = Invest £{ $cost }
move-invest-nothing = Stop investing
move-prospect = Prospect { $place }
opening-bid = Opening bid
your-bid = Your bid
high-bid = High bid: £{ $bid } by { $seat }
drop = Drop out
bid = Bid
stack = Stack of { $count }
pumps-left = Pumps still to place: { $count }
dig-sum = Costs £{ $cost } now · sells for £{ $worth } at today’s prices
after-roll = when rolled for

## The board

map = Map of Cornwall
cornwall = Cornwall
not-printed = A reconstruction, not the printed board
own-board = From your own file
zoom-in = Zoom in
zoom-out = Whole map
round-of = Round { $round } of 4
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
empty = unexplored
coastal = coastal
inland = inland
mine-of = mine: { $seat }
no-mine = no mine
neighbours = Borders: { $place }
area-label = { $place }: { $tin } tin, { $copper } copper, { $water } water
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
mines-left = Mines left
cubes-left = Investment cubes left
passed = passed
tie-break = Players level on points are placed by money, then by ore left in their mines, then by turn order.
source-round-1 = Round 1
source-round-2 = Round 2
source-round-3 = Round 3
source-round-4 = Round 4

## The log

event-ordered = { $seat } is number { $order } in the turn order
event-stocked = { $place } is stocked
event-round = Round { $round } begins
event-priced = { $ore } sells for £{ $price }
event-auctioned = { $seat } puts { $place } up for auction
event-bid = { $seat } bids £{ $bid }
event-dropped = { $seat } drops out
event-mine = { $seat } builds a mine in { $place }
event-surveyed = The dice are rolled for { $place }
event-dug = { $seat } digs in { $place }
event-placed = { $seat } places the { $piece }: { $place }
event-pumps =
    { $seat } takes { $count ->
        [one] a steam pump
       *[other] { $count } steam pumps
    }
event-pumped = { $seat } pumps 1 water out of { $place }
event-pumps-unused = { $seat } leaves { $count } unused
event-pasties = { $seat } sells pasties
event-passed = { $seat } passes, and is number { $order } in the new turn order
event-sold = { $seat } sells their ore
event-invested = { $seat } invests
event-held-back = { $seat } stops investing with £{ $left } left
event-prospected = { $seat } prospects { $place }
event-ended = Round 4 is over, and so is the game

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
over-capacity = That mine can raise only { $capacity } cubes in one dig. A miner, a port or a train there would raise that.
cannot-pay-to-dig = Each cube costs £1 for every water in the area: £{ $need } in all. You have £{ $have }.
none-on-display = No { $piece } is on offer just now.
no-such-stack = No stack of { $count } is on offer.
not-coastal = A port needs an area on the coast.
one-of-a-kind = That area already has a { $piece }.
not-neighbours = An adit must join two areas that share a border.
border-taken = That border already has an adit.
no-water = There is no water there to pump.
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

## The rules in brief

heading-aim = The aim
rule-TT-1 = Dig ore, sell it, and invest the money for victory points. Whoever has the most after four rounds wins. You start with £15.
rule-TT-16 = In each round prices are rolled, new developments are laid out, players take actions, all ore is sold, money is invested, and two areas are prospected.
rule-TT-11 =
    { $data ->
        [own] This table uses a board from someone’s own data file.
       *[reconstructed] Our board is not the printed one: the map, dice faces, most price bands, the later pump stacks and the £20 investment row are reconstructed.
    }
rule-TT-14 = The turn order of round 1 is random.
rule-TT-15 = Areas with printed ore start with that ore plus a roll of the tin, copper and water dice. The others are unexplored.
rule-TT-17 = Each ore’s price comes from the total of the three dice: +1 in round 1, −1 in round 4, −1 if it was at its highest last round and +1 if at its lowest.
heading-time = Time
rule-TT-25 = Whoever has spent the least time acts next, perhaps several times running. On a tie, whoever got there first goes first.
rule-TT-27 = You have 10 time a round, and no action may take you past that.
rule-TT-54 = Passing ends your actions for the round. The order of passing is the new turn order, which decides who invests, prospects and starts first.
rule-TT-55 = At 10 time you must pass when your turn comes.
rule-TT-56 = Once all the others have passed, you get one more action at most.
rule-TT-53 = Pasties (1 time): gain £1.
heading-mines = Mines
rule-TT-29 = Mine (2 time, for the winner only): put any area without a mine up for auction.
rule-TT-30 = To bid you must not have passed, and must have 2 time left.
rule-TT-31 = The opener bids £1 or more. Then, seat by seat, each player raises or drops out for good.
rule-TT-32 = You cannot bid more than you hold.
rule-TT-33 = The last bidder left pays, spends 2 time and builds the mine. An opener who was outbid has spent nothing and acts again.
rule-TT-34 = A mine in an unexplored area is a gamble: the dice are rolled after you pay.
rule-TT-36 = You have six mines for the whole game.
heading-digging = Digging
rule-TT-37 = Dig (1 time): choose one of your own mines.
rule-TT-39 = Take any mix of its tin and copper.
rule-TT-78 = You must take at least one cube.
rule-TT-38 = One dig raises at most 2 cubes, plus 1 each for a miner, a port and a train in the area.
rule-TT-40 = Each cube costs £1 for every water in the area, paid at once. After the dig, 1 more water seeps in.
heading-developments = Developments
rule-TT-42 = Developments cost only time, and each round offers just a few. They belong to nobody and serve whoever has the mine.
rule-TT-44 = An area holds one miner, one port and one train at most.
rule-TT-46 = Miner (1 time): capacity +1.
rule-TT-47 = Port (2 time, on the coast only): capacity +1 and water −1.
rule-TT-48 = Train (2 time, from round 3): capacity +1, water −2, and water −1 in every neighbour.
rule-TT-49 = Adit (3 time): joins two neighbours. Each gets tin +1, copper +1 and water −1; an unexplored one gets that when it is rolled for.
rule-TT-50 = A border holds one adit.
rule-TT-51 = Steam pumps (1 time): take a whole stack. Each pump removes 1 water from any area.
rule-TT-84 = A pump can go only where there is water.
rule-TT-52 = Pumps that you do not use at once are lost.
heading-end = The end of a round
rule-TT-57 = All the ore that you dug is sold at this round’s prices.
rule-TT-59 = In turn order, and round again, buy one box of this round’s column or stop. Money buys the most in round 1 and half as much in round 4.
rule-TT-60 = Once you stop, you invest no more this round.
rule-TT-61 = A box holds two cubes.
rule-TT-62 = You have 12 investment cubes for the whole game.
rule-TT-63 = After rounds 1 to 3, the first two in turn order each have an unexplored area rolled for. It is free and gives no claim.
rule-TT-64 = When an area is rolled for, the adits, port and trains that already serve it change the dice.
rule-TT-66 = After round 4 the most victory points win. Ties go to more money, then more ore in one’s mines, then the earlier place in turn order.
