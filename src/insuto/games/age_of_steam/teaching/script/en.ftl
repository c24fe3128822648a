### Age of Steam's script for the real box, in English.

## Figures that several passages say

script-rounds =
    { $players ->
        [3] 10
        [4] 8
        [5] 7
       *[6] 6
    }

## The goal

passage-aim =
    You borrow money, lay track and deliver goods. Every delivery over your track raises your income. At the end, income and track are points, debt is minus points, and the most points wins.

    Money is very tight. You can go bankrupt and be out of the game, so I will show you how to avoid that.
    .title = How to win
passage-length = With { $players } players, the game lasts { script-rounds } rounds.
    .title = How long we play
    .point = Point at round { script-rounds } on the round track.

## The board and the pieces

passage-cities =
    The coloured hexes are cities, and the cubes on them are goods. Goods come in five colours, are drawn from this bag, and belong to nobody: whoever gets there first ships them.

    A red cube wants to go to a red city, a blue cube to a blue one. It must always travel, even if it starts on its own colour.
    .title = Cities and goods
    .point = Pick up a cube, then point at a city of the same colour.
passage-links =
    The small circles are towns. They have no goods and take none.

    Now the most important word. Track from one city or town to the next is one link, however many tiles long. City, town, city is two links. You earn by the link, so a town on the way earns you more.
    .title = Towns and links
    .point = Trace a line with your finger from a city, through a town, to another city.
passage-company =
    Three tracks describe your company. Shares are your debt, and you start with two. Income is what you collect every round, and starts at zero. Your engine is how many links you can carry a cube, and starts at one.

    You also have $10, kept where all can see it. We each roll three dice for the first player order, highest first.
    .title = Your company
    .point = Point at the Issued Shares, Income and Engine tracks in turn.
    .note = The rulebook does not say whether cash is open. That it is open is our ruling.
passage-discs =
    The tiles are the same for everyone, so you mark your track with these ownership discs, which are little trains in some editions. Put one on each link, finished or not.

    A finished link is yours for the rest of the game, and you never run out of discs.
    .title = Ownership discs
    .point = Hold up an ownership disc, and put it on a tile.
    .later = When the first tile is laid
    .note = That discs are unlimited is from memory, and not checked against the rulebook.
passage-display =
    This board shows the goods that are coming. It has a light half and a dark half, and each numbered column feeds the city with that number, from the top down.

    The lettered columns feed these eight new cities, which we can found during the game. There is one each of red, blue, yellow and purple, and four black.
    .title = The goods display and the new cities
    .point = Point at a column of the goods display, then at the city with its number.
    .later = After the accounts of round 1

## The round

passage-outline =
    Every round goes the same way, and we all finish one step before the next.

    First we prepare: issue shares, bid for the player order, and pick an action. Then we work: build track and move goods. Then we do the accounts, and new goods arrive. Let us take those in order.
    .title = A round in outline
passage-shares =
    First, in player order, issue as many shares as you like, or none, and take $5 for each. The limit is 15, counting your first two.

    You can never pay one back. Each costs $1 every round, and 3 points at the end. And this is the only moment in the round when you can borrow.
    .title = Issue shares
    .point = Move a marker one step along the Issued Shares track, and take $5.
passage-auction =
    Next we bid for the player order. Going early gives you first pick of the actions, the land and the goods.

    We go round and round. Either raise, with cash that you really have, or drop out. Bids start at $1. The high bidder is skipped. The first to drop goes last, the next goes second to last, and whoever is left goes first.
    .title = The auction
    .note = Skipping the high bidder follows choochoo.games. Some tables make that player raise or drop out.
passage-auction-payment =
    Careful: the winner is not the only one who pays. First and second both pay their own last bids in full.{ $players ->
        [3] { "" }
        [4] { " " }Third pays half, rounded up.
        [5] { " " }Third and fourth pay half, rounded up.
        [6] { " " }Third, fourth and fifth pay half, rounded up.
       *[other] { " " }Anyone between second and last pays half, rounded up.
    } Whoever dropped first pays nothing, even after bidding.

    The new order starts at once.
    .title = Paying for the auction

## Actions

script-part-actions = Actions
passage-actions =
    In the new order, each of us takes one action. It is free, and nobody else can have it this round.

    First Move lets you ship goods before everyone else, and First Build lets you lay track before everyone else. The rest of us keep our order.
    .title = Choose an action
    .point = Point at each action’s space as you name it.
passage-engineer-locomotive =
    Engineer lets you lay four tiles this round instead of three.

    Locomotive raises your engine by one level straight away, and it stays there for the rest of the game. The top level is six.
    .title = Engineer and Locomotive
passage-other-actions =
    Urbanization turns a town into a new city, of a colour that you choose. Production refills two gaps in the display of coming goods, so it does nothing in round 1.

    Turn Order is for the next round’s auction. Once during that auction, you may say “pass” and stay in without bidding.
    .title = Urbanization, Production and Turn Order
    .point = Hold up a new city tile.

## Building track

script-part-building = Building track
passage-build =
    Now we build. On your turn, lay up to three tiles, paying cash for each as you go.

    A tile with one track on it is a simple tile. Straight or curved, it costs $2 on a plain, $3 on a river and $4 in the mountains. You can cross a rival later, by swapping a tile.
    .title = Lay track
    .point = Point at a plain, a river and a mountain hex.
passage-connect =
    Your very first tile is a simple one next to a city. Cities never take a tile: track joins them on any side.

    After that, build from any city at all, from the end of your own track, or from a town that your track has reached. Your lines need not join up.
    .title = Where to start
    .point = Lay tiles from one city to another, and put a disc on them.
passage-forbidden = You may not point track off the map, at water or at a heavy black line. You may not loop back to the city or town that you left. And you may not join on to someone else’s track: different companies meet only in cities and towns.
    .title = Three things that you may not do
passage-towns =
    Pointing at a town is not enough. It needs a tile, with an exit facing your track. That costs $1, plus $1 an exit, whatever the terrain. So straight through is $3. The exits that you build are yours.

    One or three exits have their own tiles. For two or four, put a town disc on an ordinary tile.
    .title = Building in a town
    .point = Hold up a town tile, and an ordinary tile with a town disc on it.
passage-complex =
    A complex tile has two separate tracks, which never join and may have different owners.

    On an empty hex, two side by side cost $3 on a plain, $4 on a river and $5 in the mountains. A crossing costs $4, $5 or $6. Both tracks must be ones that you could legally build.
    .title = Tiles with two tracks
    .point = Hold up a crossing and a tile with two tracks side by side.
    .later = When someone first wants two tracks on one hex, or a way into a rival’s town
passage-replace =
    One of your builds may replace a tile, anyone’s, as long as the old track stays as it is, with its owner. That is how you cross a rival, or get into their town.

    Terrain no longer matters. Making a simple tile into a crossing is $3, any change in a town is $3, and anything else is $2.
    .title = Replace a tile
    .point = Swap a straight tile for a crossing.
    .later = When someone first wants two tracks on one hex, or a way into a rival’s town
passage-unfinished =
    Track that has not reached a city or town is unfinished, and so is a spare town exit. It carries nothing and scores nothing.

    You must extend it on your next build turn, or take your disc off. Then it belongs to nobody, and whoever builds on to it gets all of it for free.
    .title = Unfinished track
    .point = Take the last tile off your example, leaving the track unfinished.
    .later = When someone first plans track that they cannot finish that turn
passage-redirect =
    You may replace the last tile of your unfinished track, or of unowned track that you could extend, to point it another way. That is one build and $2. Town exits cannot be turned.

    Turning it does not count as extending it. To hold the track, you must also finish the link or add a tile.
    .title = Redirecting
    .point = Swap the last tile for one that curves.
    .later = When someone first plans track that they cannot finish that turn
passage-tile-supply = We have only the tiles in the box, and eight town discs. Some shapes have just one copy. You may turn a tile any way, but not make its mirror image. A tile that is lifted from the map can be used again.
    .title = Tiles run out
    .point = Point at the tile supply.
    .later = When someone first reaches for a complex tile or a town disc
passage-urbanize =
    If you took Urbanization, put any new city on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before you lay your first tile
    }. It costs no money and none of your builds, and starts with no goods.

    Any town tile comes off. All track that points at the city now joins it and keeps its owner. Unowned unfinished track that it completes becomes yours.
    .title = Found a new city
    .point = Put a new city on a town.
    .later = When someone first thinks of taking Urbanization
    .note =
        { $urbanize_timing ->
            [any_time] The rulebook has the city placed before building. Placing it later follows choochoo.games, as does gaining the unowned track.
           *[other] Gaining the unowned track follows choochoo.games. The rulebook gives such track only to someone who extends it.
        }

## Moving goods

script-part-moving = Moving goods
passage-move =
    Now we move goods. Everyone gets two turns, one at a time in player order. Use a turn to deliver one cube, raise your engine one level, or do nothing.

    The engine goes up to six and never comes down, and each level costs $1 a round. You may raise it on only one of your two turns.
    .title = Two turns each
    .point = Move a marker one step along the Engine track.
passage-route =
    Take any cube from any city, and move it along finished links, anyone’s, up to your engine level. It must arrive in one go, and then it goes back in the bag.

    You may go the long way round, but never through the same place twice. And the cube must stop at the first city that takes its colour.
    .title = Deliver a cube
    .point = Slide a cube along your example track, counting the links aloud.
passage-earn =
    Each link that the cube uses raises its owner’s income by one. If I ship over one of my links and one of yours, we each go up one.

    No cash moves yet. Income stays from round to round, so an early delivery pays you again and again. You get only two deliveries a round, so make them long, over your own links.
    .title = Who earns
    .point = Move two players’ markers up the Income track.

## Accounts and new goods

script-part-accounts = Accounts and new goods
passage-expenses =
    Now the accounts. Take your income in cash. Then pay $1 for each share and $1 for each engine level.

    If you cannot, pay all that you have, and your income drops by one for each missing dollar. If that takes it below zero, you are bankrupt and out of the game. Exactly zero is safe.
    .title = Income, expenses and bankruptcy
    .point = Point at one player’s shares and engine, and add them up aloud.
passage-budget =
    Say you issue two shares in round 1. You have $20. With four shares and an engine of two, expenses will be $6. So $14 is safe to spend on the auction and track.

    Do that sum every time you issue shares. Do not count on a cube that someone could take first.
    .title = Add up before you borrow
passage-bankrupt-track =
    A bankrupt company’s links stay on the map. Anyone may use them, but they pay nobody and cannot be taken over. Its unfinished track becomes unowned.

    The rounds and the dice stay the same. If only one company is left, it wins at once. If none is, nobody wins.
    .title = After a bankruptcy
    .later = When someone is first in danger of going bankrupt
    .note = The early end follows choochoo.games. The rulebook plays on.
passage-reduction =
    After expenses, high incomes fall back, every round. From 11 you lose 2, from 21 you lose 4, from 31 you lose 6, from 41 you lose 8, and from 50 you lose 10. You move the marker, and pay no cash.

    So 21 ends up lower than 20.
    .title = Income reduction
    .point = Point at 11, 21 and 31 on the Income track.
    .later = Before moving goods, once anyone’s income could reach 11
passage-growth =
    Last, we roll { $players } dice for the light half of the display, and { $players } again for the dark half. Each die sends the top cube of its column to that city. A new city on the map gets one from its own column too.

    An empty column gives nothing, so goods grow scarce.
    .title = New goods
    .point = Roll a die, and point from the top cube of that column to its city.
    .later = After the accounts of round 1
passage-production = Just before the dice, whoever took Production may draw two cubes from the bag, look at them, and put them in any empty boxes of the display. Nothing else ever refills it.
    .title = Production
    .point = Draw two cubes from the bag.
    .later = Before the auction in round 2
    .note = { reconstructed-AS-53 }

## The end

passage-score =
    That is one round. After the accounts of round { script-rounds }, we score. Each step of income is 3 points, and each share is minus 3.

    Each piece of track in the finished links that you own is 1 point. A piece is one track across a tile, or one town exit. Cash, engines and unfinished track are worth nothing.
    .title = The final score
    .point = Count the pieces of your example link aloud.
passage-winner =
    The highest total wins, and tied players share the win.

    For your first round, find two cubes that are a link or two from a city that wants them, and borrow enough for that track and your expenses. Any questions? Then let us issue shares.
    .title = The winner
