### Teaching Age of Steam, in English.

## The first lesson

lesson-basics = Your first railway
    .about = Borrow, bid, build and deliver through two rounds on Rust Belt, and then play on.
basics-story =
    It is the age of steam in the American Midwest. Goods are piling up in the cities, and each of us founds a railway to carry them.

    None of us has any money. Every rail is laid with borrowed cash, and the lenders want paying every round. A company that cannot keep up goes bankrupt.
    .title = Railways on borrowed money
basics-aim =
    Delivering goods raises your income, and at the end each step of income scores 3 points. Each piece of finished track scores 1.

    You borrow by issuing shares, and each share costs 3 points. Cash scores nothing. We all start with $10 and two shares, so on −6 points. The highest score wins.
    .title = Income wins, debt loses
basics-cities =
    The coloured hexes are cities, and the small squares on them are cubes of goods. They belong to nobody. Each colour has its own shape too.

    Each cube wants to go to another city of its own colour. The blue cube in Chicago would be welcome in blue Evansville, if only there were a railway.
    .title = Cities and goods
basics-towns =
    The white dots are towns. They have no goods and want none. Cities and towns together are called stops.

    Track from one stop to the next is a link. A cube earns 1 income for every link that it travels, however long or short. So a line through a town is two links and earns double.
    .title = Towns and links
basics-round =
    Every round goes the same way. First we prepare: issue shares, bid for the player order, and each take one special action.

    Then we work: build track, and move goods. Last come the accounts, and new goods appear. Three players play ten rounds, and more players fewer. We shall go through two.
    .title = A round in outline
basics-shares =
    A round opens with shares. Issue as many as you like for $5 each, up to 15 in the whole game. Each costs $1 every round, and can never be paid back.

    This is your only chance to raise money in the round. It must cover your bid, your track, and the expenses at the end.
    .title = Issue shares
    .task = You are player 1. Tap +2, then Confirm.
    .done = You have $20 and four shares. Your rivals issue one each.
basics-bid =
    Next we auction the player order. Going early means the first pick of the actions, the land and the goods.

    On your turn, beat the high bid with cash that you have, or drop out. The first to drop plays last, and the last one left plays first.
    .title = The auction
    .task = Bid $1.
    .done = Player 2 raises to $2. Player 3 drops out, and will play last.
basics-pay =
    Take care: losing is not always free. First and second both pay their own last bids in full.

    Last place pays nothing. With four or more players, those in between pay half of their bids, rounded up.
    .title = Who pays
    .task = Raise to $3.
    .done = Player 2 drops out. You are first and pay $3, and player 2 is second and still pays $2.
basics-action =
    In the new order, each player takes one of seven actions. It is free, and nobody else can have it this round.

    Engineer lets you lay four tiles instead of three. Locomotive raises your engine by 1 for good, and the engine is how many links you can carry a cube. We shall meet the others next round.
    .title = Take an action
    .task = Take Engineer.
    .done = Player 2 takes Locomotive, and player 3 Turn Order.
basics-tile =
    Now we build, up to three tiles each. A tile costs $2 on a plain, $3 on a river and $4 in the mountains. Your first must leave a city.

    Cities take no tile: track connects on any of their six sides. We shall run a line from Evansville through Terre Haute to Chicago.
    .title = Lay track
    .task = Tap the outlined hex. Choose the gentle curve, rotate it to point at Terre Haute on the left, and confirm.
    .done = One tile for $2. It is red and bears your number, because you own it.
basics-connect =
    Track must grow from something: any city, the end of your own track, or a town where you already have an exit. Your lines need not join each other.

    Track may not point at water or off the map, or loop back to the stop that it left.
    .title = Where you may build
    .task = Tap the outlined hex, which touches none of these.
    .done = You are always told why not. The glowing hexes are those where you can build.
basics-town =
    Pointing at a town is not enough. It needs a tile of its own, with an exit that faces your track.

    A town tile costs $1, plus $1 for each exit, and may have up to four. We need one exit to arrive by and one to leave by.
    .title = Through a town
    .task = Tap Terre Haute. Choose the second $3 tile, a wide V, turn it until its free exit points straight up, and confirm.
    .done = Evansville to Terre Haute is your first link. Its two pieces of track score 2 points.
basics-two-stops =
    A finished link is yours for good. Rivals may build their own between the same stops, but the short ways soon fill up, and the rarer tiles run out.

    Two more tiles reach Chicago. The second of them is the Engineer’s extra build.
    .title = Finish the line
    .task = Here is a quicker way to build: tap Terre Haute, then Chicago, and confirm the cheapest track.
    .done = Two links for $9 in all. With no builds left your turn ends. To stop sooner, tap Finish building.
basics-too-far =
    Everyone has built, so we move goods. We go round twice, and on each turn you may deliver one cube, from any city.

    It must go the whole way in one turn, over no more links than your engine level. Everyone starts with an engine of 1.
    .title = Move goods
    .task = Try to ship the blue cube in Chicago to Evansville: tap it.
    .done = That is two links, and your engine manages only one.
basics-engine =
    Instead of a delivery, you may improve your engine by 1, up to 6. You can do so on only one of your two turns in a round.

    A better engine is for good, but each level costs $1 every round, like a share.
    .title = Improve the engine
    .task = Improve your engine.
    .done = Your engine is 2. Your rivals each deliver a cube, and your second turn comes.
basics-deliver =
    Now the blue cube can travel from Chicago through Terre Haute to Evansville. Each link that it uses raises the owner’s income by 1.

    You get no cash yet. Income is a level, paid out in this round and in every later one. The cube goes back in the bag.
    .title = Deliver a cube
    .task = Tap the blue cube in Chicago, look at its route, and confirm.
    .done = Two links, so your income is 2. That is 6 points.
basics-accounts =
    After the second turns come the accounts. Everyone collects their income in cash, then pays expenses: $1 for each share and $1 for each engine level.

    Player 1 had $8, collected $2, and paid $6 for four shares and an engine of 2. That leaves $4. Every company runs at a loss at first.
    .title = Income and expenses
basics-growth =
    The round ends with new goods. We roll one die per player for the light half of the goods display, and again for the dark half. Each die sends the top cube of its column to the city with that number.

    So the display shows what is coming, though not when. A 1 has just brought Chicago another blue cube.
    .title = New goods
basics-budget =
    If you cannot pay your expenses, each missing dollar costs a step of income. If that takes your income below 0, you are bankrupt and out of the game.

    You cannot borrow in mid-round, so add up first. In round 2, player 1 has $4, income 2 and expenses of $6: not a dollar to spare for track.
    .title = Do not go bankrupt
    .task = Tap +2, and see the outlined forecast change to $8 left. Then confirm.
    .done = The forecast follows every choice. Amber means a shortfall, and red means bankruptcy.
basics-drop =
    When money is tight, drop out of the auction at once. You play last, but it is free.

    Whoever took Turn Order last round may pass once in this auction, staying in without bidding. And nobody has to outbid themselves: the high bidder is skipped.
    .title = Dropping and passing
    .task = Drop out.
    .done = Player 2 bids $1. Player 3 passes, is asked again, and drops. They take Locomotive and Production.
basics-other-actions =
    Here are the other actions. First Build and First Move put you ahead of everyone in those phases, whatever the order. That matters when two of you want the same hex or cube.

    Production adds cubes to the goods display. Urbanization turns a town into a city.
    .title = The other actions
    .task = Take Urbanization.
    .done = Your rivals build first this time. Now it is your turn.
basics-new-city =
    With Urbanization, put one of the eight new cities on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before you lay any track
    }. It is free and is not one of your builds.

    This lets you create a destination. There are yellow cubes nearby and no yellow city. Black cubes have nowhere to go at all until someone founds a black one.
    .title = Found a city
    .task = Tap Urbanize, then Indianapolis, then the yellow city E, and confirm.
    .done = Indianapolis is now a yellow city. Its own goods will come from column E of the display, on a dark 1.
basics-replace =
    A build may also replace a tile, if the new one keeps all the old track and adds some.

    That is how a town gains exits. Replacing a town tile always costs $3, whoever laid it.
    .title = Replace a tile
    .task = Tap Terre Haute, then Indianapolis, and confirm.
    .done = $3 for a third exit and $2 for the plain. That took two builds, and you have three links.
basics-cross =
    You may never join a rival’s track, but you may cross it, by replacing their tile with one that has both paths. They keep theirs, and the new path is yours.

    Making a crossing costs $3, and laying a path alongside costs $2. Terrain no longer matters.
    .title = Cross a rival
    .task = Tap the outlined hex. Choose the $3 tile on which your track runs straight across the blue line, and confirm.
    .done = You have begun a line to the east. It reaches no stop yet.
basics-section =
    Track that has not reached a stop is an unfinished section. It carries nothing and scores nothing.

    To keep it, add a tile to it in every build turn. Otherwise it becomes unowned, and whoever builds on to it takes it all. You may redirect its last tile by replacing it for $2, but that does not count as adding.
    .title = Unfinished track
basics-longer =
    With only two deliveries a round, the way to earn more is to make them longer. You choose the route, and detours are welcome.

    There are two limits. A cube never visits a stop twice, and it must stop at the first city of its colour that it enters.
    .title = Longer is better
    .task = The yellow cube in St. Louis is three links from Indianapolis. Improve your engine to 3.
    .done = Luckily nobody took the cube meanwhile. The forecast is amber now, but this delivery will put it right.
basics-toll =
    A cube may travel over anyone’s links, with no need to ask. But each link pays its owner, whoever moved the cube.

    From St. Louis, the first link is player 2’s and the next two are player 1’s. Equally, a rival who ships over your links raises your income.
    .title = Using a rival’s link
    .task = Tap the yellow cube in St. Louis, see who earns what, and confirm.
    .done = You gain 2 income and player 2 gains 1. After the accounts you have $1 left. That was close.
basics-production =
    Just before the dice, the holder of Production may draw two cubes from the bag and put them in any empty boxes of the display.

    Nothing else refills the display, so goods grow scarce late in the game. Player 3 has put a yellow cube on top of Pittsburgh’s column.
    .title = Production
basics-reduction =
    One rule has not bitten yet. Every round, after expenses, a high income falls back: by 2 if it is 11 or more, by 4 from 21, by 6 from 31, by 8 from 41 and by 10 from 50.

    So a big company must keep delivering just to stand still.
    .title = Income reduction
basics-final =
    Here is how this game might end. After the last round’s accounts, count 3 points for each step of income, take off 3 for each share, and add 1 for each piece of track in a finished link.

    Cash and unfinished sections are worth nothing, so spend your last dollars on links. Tied players share the win.
    .title = The final score
basics-china =
    On the Southern China map you may own only four lines. Build a fifth and you give an old link to the state, for a little cash and a support token. State track pays nobody.

    A token buys a fourth build or +1 engine for a round, or scores 3 points. The $8 markers are ready-made links. Hong Kong takes every colour, but not over state track, and closes for the last two rounds. That map has a short lesson of its own.
    .title = The other map
basics-play =
    Those are all the rules. Back in our game, round 3 is beginning.

    Before you issue shares, pick the track that you want, and borrow enough for it and your expenses. Build where two cubes are waiting. Raise your engine about one level a round, as long as you have routes for it.
    .title = Run your railway

## Questions

question-half-price = Four are playing. Player 3 has already dropped out. You bid $5, were outbid, and now drop out too. What do you pay?
    .why = You come third of four. Only first and second pay in full, and last pays nothing. Anyone between pays half, rounded up: ${ $answer }.
    .choice = ${ $value }
question-far-city = All your track is near Evansville. May you lay your next tile beside Detroit, far from any of it?
    .why = New track may start from any city. Your lines need not form one network.
question-river = Player 3’s track runs over this river hex. What does it cost you to replace the tile with a crossing?
    .why = Terrain counts only for the first tile on a hex. Turning a simple tile into a crossing is always ${ $answer }.
    .choice = ${ $value }
question-redirect = You began this section last round. This round you have only redirected its last tile, and now you finish building. What becomes of it?
    .why = Only adding a piece keeps a section. Redirecting does not, unless it completes a link.
    .choice =
        { $value ->
            [0] It stays mine
           *[1] It becomes unowned
        }
question-first-city = Your engine is 3, and you ship the blue cube from Chicago. Links lead through Terre Haute and Evansville to Cincinnati. What is the furthest that it can go?
    .why = A cube stops at the first city of its colour that it enters. Evansville is blue, so the third link cannot be used.
    .choice =
        { $value ->
            [terre-haute] Terre Haute
            [evansville] Evansville
           *[cincinnati] Cincinnati
        }
question-rivals-delivery = Player 2 ships the yellow cube from St. Louis to Indianapolis, over one blue link and two of yours. How much income do you gain?
    .why = Each link pays its owner, whoever moves the cube. You gain { $answer }, and player 2 only 1.
question-short = You have $3, an income of 2, four shares and an engine of 3. You deliver nothing more. What is your income after the accounts?
    .why = You have $3 + $2 against expenses of $7. The two missing dollars take your income to 0. You would be bankrupt only below 0.
    .choice =
        { $value ->
            [2] Still 2
            [0] 0, and I play on
           *[other] Below 0: bankrupt
        }

## What is reconstructed

reconstructed-AS-11 = Everyone’s cash is open.
reconstructed-AS-20 = An action may be taken even when it can do nothing, to deny it to others.
reconstructed-AS-7 = A town with four exits may use any complex tile that has those edges.
reconstructed-AS-43 = A line that a new city closes into a loop is dead track, with no owner and no use.
reconstructed-AS-51 = A bankrupt player’s Production or Turn Order is lost.
reconstructed-AS-53 = You may decline before drawing. Cubes once drawn must be placed if there is room.

## The glossary

term-round = Round
    .meaning = Shares, auction, actions, building, moving goods, accounts and new goods, in that order.
    .rule = AS-12
term-points = Victory points
    .meaning = 3 for each step of income, −3 for each share, and 1 for each piece of track in your links.
    .rule = AS-57
term-cash = Cash
    .meaning = Pays for bids, track and expenses. It comes from shares and income, and scores nothing.
    .rule = AS-13
term-share = Share
    .meaning = A loan of $5 that is never repaid. It costs $1 every round and 3 points at the end.
    .rule = AS-13
term-income = Income
    .meaning = The cash that you collect every round. Deliveries over your links raise it.
    .rule = AS-48
term-expenses = Expenses
    .meaning = $1 for each share and each engine level, due every round.
    .rule = AS-50
term-reduction = Income reduction
    .meaning = The fall, every round, of an income of 11 or more.
    .rule = AS-52
term-bankruptcy = Bankruptcy
    .meaning = Leaving the game because unpaid expenses took your income below 0.
    .rule = AS-51
term-engine = Engine level
    .meaning = The most links that you can carry a cube, from 1 to 6.
    .rule = AS-46
term-order = Player order
    .meaning = The order of every phase, settled anew by each round’s auction.
    .rule = AS-16
term-auction = Auction
    .meaning = Bidding for the player order. Raise or drop out.
    .rule = AS-19
term-action = Action
    .meaning = A privilege for one round. Each player takes a different one.
    .rule = AS-20
term-city = City
    .meaning = A coloured hex. It holds cubes, and accepts those of its own colour. Its number is its column on the goods display.
    .rule = AS-1
term-town = Town
    .meaning = A stop with no colour and no goods. It splits a line into two links, and can become a new city.
    .rule = AS-29
term-new-city = New city
    .meaning = A city that Urbanization puts on a town. Its letter is its column on the goods display.
    .rule = AS-42
term-cube = Goods cube
    .meaning = Freight that anyone may deliver to a city of the same colour.
    .rule = AS-47
term-display = Goods display
    .meaning = The cubes that the dice will bring to each city, from the top down.
    .rule = AS-55
term-plain = Plain
    .meaning = A simple tile costs $2 here.
    .rule = AS-35
term-river = River
    .meaning = A simple tile costs $3 here.
    .rule = AS-35
term-mountain = Mountain
    .meaning = A simple tile costs $4 here.
    .rule = AS-35
term-simple = Simple tile
    .meaning = A tile with one path: straight, or a gentle or sharp curve.
    .rule = AS-2
term-complex = Complex tile
    .meaning = A tile with two separate paths, crossing or side by side.
    .rule = AS-2
term-link = Link
    .meaning = Track from one stop to the next. The disc on it shows who earns from it.
    .rule = AS-3
term-section = Unfinished section
    .meaning = Track that has not reached a second stop. Extend it every round or lose it.
    .rule = AS-40
term-unowned = Unowned track
    .meaning = A section that its builder let go. Whoever extends it takes it.
    .rule = AS-41
term-replace = Replacing
    .meaning = Swapping a tile for one that keeps its track and adds more.
    .rule = AS-36
term-redirect = Redirecting
    .meaning = Turning the last tile of an unfinished section another way.
    .rule = AS-37
term-border = Blocked border
    .meaning = A heavy black line that track may not reach.
    .rule = AS-30
term-disc = Ownership disc
    .meaning = Marks a link or section as yours. In some editions it is a little train.
    .rule = AS-39

## The lists of tiles

cards-actions = Actions
cards-tiles = Track tiles
cards-new-cities = New cities
card-simple = { $copies } in the box. $2 on a plain, $3 on a river, $4 in the mountains.
card-coexisting = { $copies } in the box. $3 on a plain, $4 on a river, $5 in the mountains, or $2 as a replacement.
card-crossing = { $copies } in the box. $4 on a plain, $5 on a river, $6 in the mountains, or $3 in place of a simple tile.
card-town = { $copies } in the box. ${ $cost }, or $3 as a replacement.
card-town-disc = { $copies } in the box. On a simple tile it makes a town of two exits for $3, and on a complex tile four exits for $5. As a replacement, $3.
card-new-city = Takes { $colour } cubes. Gains goods on a die of { $column }.
name-new-city = New city { $letter }
