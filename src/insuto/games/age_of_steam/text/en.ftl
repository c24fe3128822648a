### Age of Steam in English.

title = Age of Steam
tagline = Run a railway on borrowed money. Lay track, ship goods over your own links, and stay ahead of the bills.
credit = by Martin Wallace (Eagle-Gryphon Games)

## Options

preset-japanese-text-help = On Southern China, a hex with a printed price may take a complex tile from the start.
option-map = Map
option-map-help = A JSON or TOML map, played under the base rules. Download Rust Belt to see the format.
option-urbanize_timing = When to urbanize
option-urbanize_timing-help = The rulebook puts the new city before your first build. Some tables allow it later.
option-urbanize_timing-before_building = Before building
option-urbanize_timing-any_time = At any point in the build turn
option-special_link_limit = Special links in a round
option-special_link_limit-help = Southern China. The Japanese text allows one in all, and the English summary one each.
option-special_link_limit-table = One for the whole table
option-special_link_limit-player = One for each player
option-printed_cost_first_tile = First tile on a priced hex
option-printed_cost_first_tile-help = Southern China. The English summary demands a simple tile, and the Japanese text does not.
option-printed_cost_first_tile-simple = Simple only
option-printed_cost_first_tile-any = Any tile, at the printed price

## Names

colour-red = red
colour-blue = blue
colour-purple = purple
colour-yellow = yellow
colour-black = black
colour-any = any colour
colour-brown = brown
action-first-move = First Move
action-first-build = First Build
action-engineer = Engineer
action-locomotive = Locomotive
action-urbanization = Urbanization
action-production = Production
action-turn-order = Turn Order
action-support = Support
does-first-move = Ship before everyone else, both times.
does-first-build = Build before everyone else.
does-engineer = Four builds this round.
does-locomotive = Engine +1 now, for good.
does-locomotive-temporary = Ship one link further this round.
does-urbanization = Turn a town into a new city.
does-production = Put two cubes on the display.
does-turn-order = One pass in the next auction.
does-support = Take a support token.
column-light-1 = light 1
column-light-2 = light 2
column-light-3 = light 3
column-light-4 = light 4
column-light-5 = light 5
column-light-6 = light 6
column-dark-1 = dark 1
column-dark-2 = dark 2
column-dark-3 = dark 3
column-dark-4 = dark 4
column-dark-5 = dark 5
column-dark-6 = dark 6
terrain-plain = plain
terrain-river = river
terrain-mountain = mountain
terrain-town = town
terrain-city = city
bearing-e = E
bearing-se = SE
bearing-s = S
bearing-sw = SW
bearing-w = W
bearing-nw = NW
bearing-n = N
bearing-ne = NE
phase-shares = Shares
phase-auction = Auction
phase-actions = Actions
phase-building = Build
phase-moving = Ship
phase-accounts = Pay
phase-growth = Goods
tile-straight = Straight
tile-gentle = Gentle curve
tile-sharp = Sharp curve
tile-cross-straights = Crossing straights
tile-cross-straight-gentle = Straight crossing a curve
tile-cross-gentles = Crossing curves
tile-coexist-gentles = Two gentle curves
tile-coexist-straight-sharp = Straight and sharp curve
tile-coexist-gentle-sharp-left = Gentle and sharp, left
tile-coexist-gentle-sharp-right = Gentle and sharp, right
tile-town-1 = Town, one exit
tile-town-3-left = Town, three exits, left
tile-town-3-right = Town, three exits, right
tile-town-3-fan = Town, three exits, fan
tile-town-3-star = Town, three exits, star
source-income = Income × 3
source-shares = Shares × −3
source-track = Track in links
source-tokens = Support tokens
tie-break = A bankrupt company ranks below every solvent one.

## The turn line, the dock and the moves

step-shares = issues shares
    .you = issue shares
step-bid = bids for player order
    .you = bid for player order
step-action = chooses an action
    .you = choose an action
step-build = builds track
    .you = build track
step-lay = chooses a tile
    .you = choose a tile
step-move = moves goods
    .you = move goods
step-route = chooses the route
    .you = choose the route
step-produce = may produce goods
    .you = may produce goods
step-place = restocks the display
    .you = restock the display
step-keep = keeps one unfinished section
    .you = keep one unfinished section
step-nationalise = gives up a link
    .you = give up a link
hint-shares = A share brings $5 now, but costs $1 a round and 3 points. You cannot borrow later in the round.
hint-bid = Bid for an earlier turn and first pick of the actions, or drop out.
hint-outbid = { $seat } has the high bid, ${ $amount }. Raise it or drop out.
hint-action = Take one action for this round.
hint-build = Tap a glowing hex for its tiles, or tap two stops for the cheapest track between them.
hint-built = You can lay no more tiles for now.
hint-second-stop = From { $start }: tap a ringed stop. Its tag is the price of the cheapest track.
forfeits-city = You have not placed your new city, and would lose the chance.
hint-urbanize = Tap a glowing town and choose a new city, in either order.
hint-new-city = Choose the new city for { $to }.
hint-lay = Choose a tile for the marked hex.
hint-move = Tap a cube to see its route. Your engine reaches { $reach }.
hint-no-cube = No cube can be delivered with an engine of { $reach }.
hint-route = Tap the city or the track by which the cube goes on.
hint-produce = Draw two cubes for the goods display? Once drawn, they must be placed.
hint-place = Choose a cube and an empty box. Cubes leave from the left.
hint-keep = Only one unfinished section may keep your disc. Choose it.
hint-nationalise = You are short of discs. Give up a link from an earlier round.
move-shares =
    { $count ->
        [0] Issue no shares
        [one] Issue 1 share
       *[other] Issue { $count } shares
    }
move-bid = Bid ${ $amount }
move-drop = Drop out
move-pass = Pass and stay in
move-build = Build on { $hex }
move-done = Finish building
move-token-build = Token: 4th build
move-token-engine = Token: engine +1
move-link = Special link { $start }–{ $to }
move-urbanize = New city { $letter } ({ $colour }) on { $to }
move-tile = { $tile } ({ $edges })
town-on = Town: { $layout }
move-wait = Do nothing
move-engine = Improve the engine
move-ship = Ship { $colour } from { $start }
move-to = On to { $to } ({ $owner })
move-produce = Draw two cubes
move-produce-nothing = Produce nothing
move-place = Put { $colour } in column { $column }, box { $box }
move-keep = Keep the section heading { $bearing }
move-nationalise = Give up { $start }–{ $to }
drop-result =
    { $cost ->
        [0] You will be number { $rank } in the order, and pay nothing.
       *[other] You will be number { $rank } in the order, and pay ${ $cost }.
    }
returns = Returns ${ $cash } and a token
returns-points = Score { $points }
forfeit-ends = This ends your build turn.
forfeit-if = If your turn ends like this:
forfeit-AS-40 = You lose your unfinished section from { $start }, which you have not extended.
forfeit-SC-16 = You lose your unfinished section from { $start }, since only the latest keeps a disc.
forfeit-keep-one = You keep only one of { $count } new unfinished sections.
forfeit-links =
    { $count ->
        [one] You are a disc short, and must give a link to the state.
       *[other] You are { $count } discs short, and must give { $count } links to the state.
    }
result-completes = Completes { $links }.
result-points = Score { $points }.
result-cash = Brings ${ $cash }.
result-engine = Deliveries may use { $engine } links.
result-token = Spends a support token.
useless-locomotive = Your engine is already at its limit.
useless-production = The display has no empty box, so you could produce nothing.
useless-turn-order = This is the last round, so there is no auction to pass in.
useless-urbanization = No new city can be placed.
could-ship = You could deliver a cube instead.
could-engine = You could improve your engine instead.
offer = { $stops }: ${ $total }
offer-part = Only { $now } of its { $count } tiles can be laid now, for ${ $cost }.
rotate = Rotate
urbanize = Urbanize
cancel = Cancel
builds-left = Builds left: { $count }
other-bid = Another amount
other-routes = For another route, tap its city or its dotted track.
why-not-build = Why can’t I build here?
deliveries = Cubes to ship
special-link = Special link
taken-by = Taken by { $seat }
earns-nothing = Nobody earns
the-state = the state
forecast = ${ $cash } cash + ${ $income } income − ${ $expenses } expenses
forecast-left = ${ $left } left
forecast-short = ${ $short } short: income would fall by { $short }
forecast-ruin = Bankrupt unless deliveries add { $need } income
forecast-ruin-now = ${ $short } short: this leads to bankruptcy

## The board

round-of = Round { $round } of { $rounds }
port-closes = Hong Kong closes in round { $round }
port-is-closed = Hong Kong is closed
second-hand = This layout is second-hand and has not been checked against the printed map.
map-label = The map. Arrow keys move between hexes, and Enter taps one.
hex-label =
    { $count ->
        [1] the { $terrain } { $bearing } of { $site }
       *[other] the { $terrain } { $count } hexes { $bearing } of { $site }
    }
city-label = { $site }, city: { $colour }
town-label = { $site }, town
cubes-label = Cubes: { $colour }
link-label = Link { $stops }: { $owner }
section-label = Unfinished track { $edges }: { $owner }
special-label = Special link { $stops }: { $owner }
full-stop = .{ " " }
hex-open = { full-stop }You can choose it
companies = Companies, in player order
company = Company
cash = Cash
income = Income
shares = Shares
engine = Engine
discs = Discs
tokens = Tokens
points = Points
is-bankrupt = bankrupt
has-dropped = dropped
has-bid = bid ${ $amount }
has-pass = may pass
goods-display = Goods display
new-city-of = New, { $colour }
display-order = Each die sends the leftmost cube of its row.
half-light = Light dice
half-dark = Dark dice
supply = Tile supply and bag
town-discs = Town discs
bag = In the bag
legend-plain = Plain $2
legend-river = River $3
legend-mountain = Mountain $4
legend-state = State track
legend-open = Unowned

## Events

event-lined-up = The first player order is { $seat }.
event-round = Round { $round } of { $rounds } begins.
event-issued =
    { $count ->
        [0] { $seat } issues no shares.
        [one] { $seat } issues 1 share for ${ $cash }.
       *[other] { $seat } issues { $count } shares for ${ $cash }.
    }
event-bid = { $seat } bids ${ $amount }.
event-dropped = { $seat } drops out of the auction.
event-passed = { $seat } uses the Turn Order pass and stays in the auction.
event-ranked =
    { $cost ->
        [0] { $seat } is number { $rank } in the order.
       *[other] { $seat } is number { $rank } in the order and pays ${ $cost }.
    }
event-chose = { $seat } takes the { $action } action.
event-improved = { $seat } improves the engine to { $engine }.
event-built = { $seat } lays a tile on { $hex } for ${ $cost }.
event-replaced = { $seat } replaces the tile on { $hex } for ${ $cost }.
event-claimed = { $seat } takes over the unowned track from { $start }.
event-linked = { $seat } links { $start } and { $to }.
event-bought-link = { $seat } buys a special link for ${ $cost }.
event-bought-link-in-full = { $seat } buys the special link { $start }–{ $to } for ${ $cost }.
event-urbanized = { $seat } makes { $to } new city { $letter }.
event-lapsed = { $seat } loses the unfinished section from { $start }.
event-lapsed-AS-40 = { $seat } did not extend the unfinished section from { $start }, and loses it.
event-lapsed-SC-16 = { $seat } may keep only one unfinished section, and loses the one from { $start }.
event-waited = { $seat } ships nothing.
event-delivered = { $seat } ships { $colour } from { $start } to { $to }.
event-delivered-in-full = { $seat } ships { $colour }: { $route }.
event-earned = { $seat } gains { $gain } income, and now has { $income }.
    .detail = yes
event-paid = { $seat } collects ${ $income }, owes ${ $expenses } and is left with ${ $cash }.
event-paid-in-full = { $seat }: ${ $had } cash + ${ $income } income − ${ $expenses } expenses ({ $shares } shares, engine { $engine }) = { $left }.
event-short = { $seat } is ${ $loss } short, so income falls to { $income }.
event-bankrupt = { $seat } is bankrupt and leaves the game.
event-bankrupt-in-full = { $seat } is bankrupt in round { $round }: ${ $had } cash + ${ $income } income left ${ $loss } of ${ $expenses } expenses unpaid, which took an income of { $income } below 0.
event-reduced = { $seat } loses { $loss } income in the income reduction, and now has { $income }.
event-drew = { $seat } draws { $colour } for Production.
event-produced-nothing = { $seat } produces no goods.
event-placed = { $seat } puts { $colour } in column { $column } of the goods display.
event-grew = Goods die, { $column }: { $to } gains a { $colour } cube.
    .folded = yes
event-no-growth = Goods die, { $column }: no cube comes.
    .folded = yes
event-ended = The game is over.

## Refusals

share-limit = Nobody may hold more than 15 shares. You can issue { $left } more.
no-pass = Only the player who took Turn Order last round may pass, and only once.
bid-too-low = The lowest bid now is ${ $least }.
too-dear = That takes ${ $cost }, and you have ${ $cash }.
action-taken = Someone has taken that action this round.
action-unavailable = This action is not used on this map.
no-builds-left = You have made all { $count } of your builds.
city-takes-no-tile = A city never takes a tile. Build on a hex beside it.
wrong-kind-of-tile = Town tiles go on towns, and plain track goes elsewhere.
loses-track = The new tile must keep the track that is there. Only the last piece of an unfinished section that you may extend can be turned.
nothing-to-add = A new tile here would add nothing.
closed-edge = Track may not run off the map, into water or up to a blocked border.
unconnected = New track must grow from a city, from your own track, or from an unowned section that you may claim.
meets-rival = New track may not join another player’s track.
loop = A line may not return to the stop that it left.
first-tile = Your first tile must be a simple tile leaving a city.
printed-simple = The first tile on a hex with a printed price must be simple.
out-of-tiles = No such tile is left in the supply.
out-of-town-discs = All eight town discs are in use, so a town cannot have two or four exits.
not-urbanizer = Only the player who took Urbanization may place a new city, and only one.
urbanize-first = The new city must be placed before your first build.
already-a-city = That town is already a city.
new-city-used = That new city is already on the map.
special-link-taken = That special link has already been built.
special-link-limit = No more special links may be built this round.
no-tokens-on-map = This map has no support tokens.
engine-limit = An engine cannot go above 6.
improved-already = You may improve your engine on only one of your two turns.
no-such-cube = There is no { $colour } cube there.
too-far = The nearest city that takes this cube is too far for an engine of { $count }.
no-destination = No links lead from here to another city that takes { $colour }.
no-link = No link runs there from where the cube is.
visited = A cube may not visit a stop twice.
name-the-owner = Name the owner of a link that runs there: a seat number, or “state”.
dead-end = From there the cube could not be delivered with an engine of { $count }.
nothing-to-produce = Production needs an empty box on the display and a cube in the bag.
not-drawn = You have no { $colour } cube to place.
box-full = That box already holds a cube.
column-unused = That column of the goods display is not used on this map.

## A wrong map file

map-misspelt = { $place }: “{ $given }” is not known. Did you mean “{ $meant }”?
map-hex-twice = { $place }: this hex is listed twice.
map-off-the-map = { $place }: this hex is not listed under “hexes”.
map-hex-taken = { $place }: “{ $given }” already stands on this hex.
map-wrong-terrain = { $place }: under “hexes” this hex is “{ $given }”, but it must be “{ $meant }”.
map-stop-missing = { $place }: this hex is marked as a { $terrain }, but none is listed there.
map-cost-on-stop = { $place }: a city or town cannot have a printed cost.
map-bad-id = { $place }: “{ $given }” cannot be an id. Use letters, digits and hyphens.
map-id-twice = { $place }: the id “{ $given }” is already in use.
map-column-twice = { $place }: the goods column “{ $given }” already has a city.
map-too-many-stops = { $place }: a map may have at most { $most } cities and towns.
map-too-many-goods = { $place }: the cities start with { $given } cubes, but only { $most } are left once the display is full.
map-other-edges = { $place }: edges 0 to 5 must lead to (1,0), (0,1), (-1,1), (-1,0), (0,-1) and (1,-1).
map-link-to-itself = { $place }: a special link must join two different cities.
map-unused-key = The map’s key “{ $given }” is not used, and has no effect on play.
map-unused-key-at =
    { $count ->
        [0] { $place }: the key “{ $given }” is not used, and has no effect on play.
       *[other] { $place } and { $count } more: the key “{ $given }” is not used, and has no effect on play.
    }
map-more-unused = The map has more keys that are not used: { $count } besides these.
map-base-rules = This file is played by the base rules, without those of “{ $given }”. For that map’s rules, give the file a “rules” table whose “hooks” is “{ $given }”.

## The rules

heading-aim = The aim
rule-AS-57 = You run a railway company. At the end you score 3 points for each step of income and 1 for each piece of track in your finished links, and lose 3 for each share. Cash scores nothing.
rule-AS-58 = The highest score wins, and tied players share the win.
rule-AS-12 = Every round goes: shares, auction, actions, building, moving goods, accounts, and new goods.
rule-AS-5 = The game lasts 10 rounds with 3 players, 8 with 4, 7 with 5, and 6 with 6.
rule-AS-56 = The game ends after the last round, or at once if fewer than two companies are solvent. A lone survivor wins.
rule-AS-11 = You begin with $10, two shares, no income and an engine of 1. The first player order is random: with the real box, by the highest roll of three dice.
heading-board = The map and the goods
rule-AS-1 = Cities and towns are stops. A city has a colour, holds cubes and joins any track that reaches one of its six sides. A town has no colour and no cubes: goods only pass through it.
rule-AS-6 = Goods are 96 cubes, drawn from a bag: 20 each of red, blue, purple and yellow, and 16 black. Each colour has its own shape on screen.
rule-AS-10 = Each city starts with as many cubes as the map gives it.
rule-AS-8 = The goods display has a light and a dark half. Each numbered column holds three cubes for the city that shows that number, and each lettered column two cubes for a new city.
rule-AS-9 = Eight new cities, A to H, wait beside the map: one each of red, blue, yellow and purple, and four black. Black cubes need a black one, unless the map has a black city of its own.
heading-shares = Shares and the auction
rule-AS-13 = At the start of a round, issue as many shares as you like for $5 each. You cannot borrow later in the round or ever pay one back, so allow for your bid, your track and your expenses.
rule-AS-14 = Fifteen shares is the limit, the first two included.
rule-AS-15 = Going round in player order, either raise the high bid with cash that you have, or drop out. The lowest bid is $1.
rule-AS-18 = You never bid against yourself: if the turn comes to the high bidder, it moves on.
rule-AS-16 = The sooner you drop, the later you play. The last bidder left goes first.
rule-AS-19 = First and second pay their last bids. Last place pays nothing, and the others pay half, rounded up.
rule-AS-17 = Whoever took Turn Order last round may pass once without dropping out.
heading-actions = Actions
rule-AS-20 = In the new order, each player takes an action that nobody else has this round. It is free, and you need not use it.
rule-AS-21 = First Move puts you first in both turns of moving goods. The others keep their order.
rule-AS-22 = First Build puts you first in building. The others keep their order.
rule-AS-23 = Engineer gives you four builds this round instead of three. You pay for each as usual.
rule-AS-24 = Locomotive raises your engine by 1 at once and for good, up to 6.
rule-AS-25 = Urbanization lets you place one new city in your build turn.
rule-AS-26 = Production lets you put two more cubes on the goods display at the end of the round.
rule-AS-27 = Turn Order gives you one pass in the next round’s auction.
heading-building = Building
rule-AS-3 = Track from one stop to the next is a link. A line from a city through a town to a city is two links. Two stops may be joined by several.
rule-AS-2 = A piece of track is one path across a tile, or one exit of a town. A simple tile has one path. A complex tile has two, which cross or run side by side, never join, and may have different owners.
rule-AS-4 = Track that has not reached a second stop is an unfinished section. It carries no goods and scores nothing. A town exit that meets nothing is a section too.
rule-AS-28 = In player order, each player makes up to three builds. A build lays or replaces one tile, paid for in cash on the spot.
rule-AS-35 = A simple tile costs $2 on a plain, $3 on a river and $4 in the mountains. Two paths side by side cost $1 more, and a crossing $2 more. A town costs $1, plus $1 for each of up to four exits.
rule-AS-29 = Cities and water take no tile. A town takes only a town tile, and connects only through that tile’s exits.
rule-AS-31 = New track grows from any city, from your own open end, or from a town where you have an exit. It may also continue an unowned section that comes from a city or such a town. Your very first tile is a simple one beside a city.
rule-AS-30 = Track may not point off the map, at water or at a blocked border.
rule-AS-32 = You may cross a rival’s track but never join it. Different players’ lines meet only at stops.
rule-AS-33 = A line may not come back to the stop where it began.
rule-AS-39 = You own each piece that you add, and every new exit of a town tile that you lay. A link needs no upkeep.
rule-AS-36 = You may replace any tile, a rival’s too. The new tile keeps all the old track with its owners, and must add a piece or redirect one.
rule-AS-37 = To redirect, replace the last tile of an unfinished section so that it points another way. The section must be yours, or an unowned one that you may extend. Town exits and links are never redirected.
rule-AS-38 = Replacing costs $3 in a town or to make a simple tile a crossing, and otherwise $2, whatever the terrain.
rule-AS-7 = There are 136 tiles of 15 kinds, which may be turned but not flipped. Towns with one or three exits have tiles of their own. For two or four exits, a town disc goes on an ordinary tile.
rule-AS-34 = Tiles and the eight town discs are limited. One that is lifted from the map can be used again.
rule-AS-40 = At the end of your build turn, each unfinished section that you did not extend becomes unowned. Redirecting is not extending.
rule-AS-41 = Build on to an unowned section and all of it is yours, at no extra cost. Redirecting one claims it only if that makes a link or joins it to your own track.
rule-AS-42 =
    A new city is free, is not a build, and starts with no cubes. Put any that is left on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before your first build
    }.
rule-AS-43 = The new city replaces the town’s tile. All track that points at it is then connected, and keeps its owner. An unowned section that it completes becomes yours.
heading-moving = Moving goods
rule-AS-44 = Go through the player order twice. On each turn, deliver one cube, improve your engine or do nothing.
rule-AS-45 = You may improve your engine by 1 on one of the two turns, up to 6.
rule-AS-46 = Take any cube from any city. It travels over anyone’s links, no more of them than your engine level, and never visits a stop twice. The route need not be the shortest.
rule-AS-47 = A cube must end in another city that takes its colour, normally a city of that colour, and stops at the first one that it enters. It is never left part-way. Then it goes back in the bag.
rule-AS-48 = Each link used raises its owner’s income by 1, whoever moved the cube. No cash changes hands, and the income carries over to later rounds.
heading-accounts = Accounts and new goods
rule-AS-49 = Each player takes as much cash as their income.
rule-AS-50 = Then pay $1 for each share and each engine level. If you cannot, pay all that you have and lose a step of income for each missing dollar.
rule-AS-51 = If that takes your income below 0, you are bankrupt and out. Your links can still be used, but pay nobody. Your unfinished sections become unowned.
rule-AS-52 = Then high incomes fall: by 2 from 11, by 4 from 21, by 6 from 31, by 8 from 41 and by 10 from 50.
rule-AS-53 = Before the dice, the holder of Production may draw two cubes and put each in any empty box of the display.
rule-AS-54 = One die for each starting player is rolled for the light half of the display, and again for the dark half.
rule-AS-55 = Each die sends the top cube of its column to that city, and likewise for a new city that is on the map. An empty column gives nothing, and only Production refills it.
