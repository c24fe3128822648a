### What Japan adds to the script and rewords, in English.

passage-story-japan = We each run a railway company in Japan. The country is long and narrow, with mountains down the middle and straits between its four main islands. So land is scarce, track is dear, and some of it has to cross the sea.
    .title = Japan
    .note = The map is by Richard Irving. Its rules and layout are as choochoo.games plays them, and have not been checked against the printed map, so trust your box where it differs.
passage-tour-japan =
    In the north are Abashiri (ah-bah-shee-ree) and Sapporo. Down the main island come Aomori, Sendai, Tokyo, Toyama and Osaka. In the south-west are Matsuyama, Fukuoka (foo-koo-oh-kah) and Kagoshima.

    Abashiri and Kagoshima, at the two ends, start with three cubes, and the others with two. There is no black city until one of us founds one.
    .title = Round the map
    .point = Point at each city as you name it.
passage-locomotive-japan =
    Engineer lets you lay four tiles this round instead of three.

    Locomotive lets you carry cubes one link further than your engine level, for this round only. It serves for both deliveries, and can even make seven links. Your marker stays where it is, so it adds no expenses.
    .title = Engineer and Locomotive
passage-other-actions =
    Urbanization turns a town into a new city, of a colour that you choose, in place of one tile. Production refills two gaps in the display of coming goods, so it does nothing in round 1.

    Turn Order is for the next round’s auction. Once during that auction, you may say “pass” and stay in without bidding.
passage-water =
    These twelve water hexes take track too, at $6 a tile. The tile must be a straight or a gentle curve, with both ends facing land. So a crossing is just one hex long.

    Each holds only one track, ever. Whoever builds there first has that crossing.
    .title = Crossing the water
    .point = Point at the water hexes between Aomori and Hakodate.
passage-forbidden = You may not point track off the map, which includes the open sea. You may not loop back to the city or town that you left. And you may not join on to someone else’s track: different companies meet only in cities and towns.
passage-half-water =
    Two hexes are half land and half water: one by Hiroshima, and one by Tokyo. The first tile there must be simple.

    Track between two land sides costs $3. Track from a land side to a water side costs $6. It may not be a sharp curve, and must face land across the water. Track never joins two water sides.
    .title = The two half-water hexes
    .point = Point at the coast that runs through each of the two hexes.
    .later = When someone first plans track near Hiroshima or Tokyo
    .note = { reconstructed-JP-5 }
passage-complex =
    A complex tile has two separate tracks, which never join and may have different owners.

    On an empty land hex, two side by side cost $3 on a plain, $4 on a river and $5 in the mountains. Two that cross cost $4, $5 or $6. Both tracks must be ones that you could legally build.
passage-replace =
    One of your builds may replace a tile, anyone’s, as long as the old track stays as it is, with its owner. That is how you cross a rival, or get into their town.

    On land, making a simple tile into a crossing is $3, any change in a town is $3, and anything else is $2, whatever the terrain.
passage-half-water-again = A half-water hex can take a second track, so that it has one on land and one over the water. Replace the tile, and pay for the track that you add: $3 on land or $6 over the water, whether or not the two cross. Track there is never turned.
    .title = A second track on a half-water hex
    .later = When someone first plans track near Hiroshima or Tokyo
passage-redirect =
    You may replace the last tile of your unfinished track, or of unowned track that you could extend, to point it another way. That is one build, and $2 on land or $6 on water. Town exits and half-water hexes cannot be turned.

    Turning it does not count as extending it. To hold the track, you must also finish the link or add a tile.
passage-urbanize-japan =
    If you took Urbanization, put any new city on any town, { $urbanize_timing ->
        [any_time] at any point while you have a build left
       *[other] before you lay your first tile
    }. It costs no money, but counts as one of your three builds. It starts with no goods.

    Any town tile comes off. All track that points at the city now joins it and keeps its owner. Unowned unfinished track that it completes becomes yours.
    .title = Found a new city
    .point = Put a new city on a town.
    .later = When someone first thinks of taking Urbanization
passage-route =
    Take any cube from any city, and move it along finished links, anyone’s, up to your engine level, or one more with Locomotive. It must arrive in one go, and then it goes back in the bag.

    You may go the long way round, but never through the same place twice. And the cube must stop at the first city that takes its colour.
passage-growth-japan = Osaka and Tokyo each have two numbers, and gain goods on both.
    .title = Osaka and Tokyo
    .point = Point at the numbers on Osaka and Tokyo.
    .later = After the accounts of round 1
