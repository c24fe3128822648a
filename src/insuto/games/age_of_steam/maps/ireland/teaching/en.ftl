### Teaching Ireland, in English.

## The lesson

lesson-ireland = Ireland
    .about = For those who know the base game: brown cities, sea links and Deurbanization.
ireland-story =
    Martin Wallace’s Ireland is a round shorter than usual: nine rounds with three players, and seven with four.

    The base rules hold unless we say otherwise. The rules and the layout here are second-hand: they are as choochoo.games plays them.
    .title = A tight island
ireland-brown =
    The ten brown cities take no cubes and never get more. Otherwise they are cities: you may build from them, and cubes pass through.

    The island’s other cities take only purple or black. The heavy black lines are closed to track from both sides.
    .title = Brown cities
ireland-action =
    There is no Urbanization, and there are no new cities.

    In its place is Deurbanization, which takes one cube off any city after everyone has built.
    .title = Deurbanization
    .task = You have won the auction. Take Deurbanization.
    .done = You will use it once you have seen the others’ track.
ireland-sea-link =
    Red, blue and yellow must go overseas. Scotland and Wales each take red and blue, and the two English cities take yellow.

    Only the five sea links lead there. Each costs $6 and a build, needs no tile and no track nearby, and scores 1 point.
    .title = Sea links
    .task = Tap the outlined $6 marker between Dundalk and Wales, and confirm.
    .done = It is yours for good, and you have two builds left.
ireland-one-a-turn = You may buy only one sea link in a turn, even with Engineer. The others may each buy one in the same round.
    .title = One a turn
    .task = Try to buy the sea link from Dublin to Wales as well.
    .done = That one must wait for another round.
ireland-deurbanize =
    Player 3 has paid $6 for the sea link to Scotland, to ship the red cube in Belfast. Building is over, so it is time for Deurbanization.

    You may put any one cube from any city back in the bag, or take none.
    .title = Take a cube
    .task = Tap the red cube in Belfast, and confirm.
    .done = Player 3 has nothing left to ship this round.
ireland-deliver = A sea link carries goods like any other link, in either direction. Wales is red and blue, so it takes either colour.
    .title = Across the sea
    .task = Ship the blue cube from Dundalk to Wales.
    .done = One link, one income.
ireland-locomotive =
    Locomotive does not raise your engine here. It lets you improve the engine on both move turns, where the others may on only one.

    Player 2 took it, and gave up both deliveries to go from 1 to 3.
    .title = Locomotive
ireland-display = The display has only eight columns. England and the brown cities never gain goods, and a dark die of 3 or more does nothing.
    .title = Few new goods
ireland-play =
    Engines grow slowly and destinations are few, so borrow with care. Do not rest a round on one cube while a rival holds Deurbanization.

    Here is a new game to try it in.
    .title = Have a second cube

## Questions

question-second-sea-link = You have just bought Dundalk–Wales, and have cash and builds to spare. May you buy Belfast–Scotland too?
    .why = A player may buy only one sea link in a build turn.
question-red-in-wales = Wales takes red, and has a red cube on it. Your only link runs from there to Dundalk. May you deliver that cube?
    .why = A cube has to travel to another city that takes it. The only other one for red is Scotland.
question-irish-engine = Your engine is 1, and you take Locomotive. What is your engine now?
    .why = In Ireland it stays at { $answer }. The action only lets you improve it on both move turns.

## What is second-hand or reconstructed

reconstructed-IE-1 = The rules and the layout are as choochoo.games plays them, and have not been checked against the printed map.
reconstructed-IE-2 = The two cubes on each overseas city are choochoo.games’s figure for any city, so the printed map may differ.
reconstructed-IE-6 = After buying a sea link, your first tile must still be a simple one that leaves a city.
reconstructed-IE-7 = It is not confirmed whether the printed limit is one for each player or one for the round.

## The glossary

term-town =
    .meaning = A stop with no colour and no goods. It splits a line into two links.
term-new-city = { "" }
term-brown = Brown city
    .meaning = A city that takes no cubes and never gains any.
    .rule = IE-4
    .after = term-city
term-overseas = Overseas city
    .meaning = Scotland, Wales or England, which only a sea link reaches. The first two take both red and blue.
    .rule = IE-5
    .after = term-brown
term-special = Sea link
    .meaning = A link across the sea, bought whole for $6 and one build.
    .rule = IE-6

## The score sheet

score-track =
    .help = Count 1 for each tile that your link crosses, each of its town exits and each sea link. Unfinished track scores nothing.

## Reasons for a hint

reason-deurbanize = Take { $colour } from { $line }
reason-deurbanize-nothing = { move-deurbanize-nothing }
reason-denies = { $seat } could deliver it, for income +{ $gain }.
reason-own-cube = You could deliver it yourself, for income +{ $gain }.
reason-idle-cube = That cube would earn nobody anything yet.
reason-spare-cube = Another cube of that colour stays there.
reason-nothing-to-deny = As the map stands, no rival has a cube that pays them to deliver.
reason-could-deny = You could take { $colour } from { $line }, which { $seat } can deliver for income +{ $gain }.
reason-leaves-rival = Leaves { $seat } a { $colour } cube in { $line }, worth income +{ $gain }.
