### What Ireland adds to the script and rewords, in English.

script-rounds =
    { $players ->
        [3] 9
       *[other] 7
    }
passage-story-ireland = We each run a railway company in Ireland. There are goods all over the island, but few cities that want them, and many must cross the sea to Britain. Money is tighter here than on most maps.
    .title = Ireland
    .note = The map is by Martin Wallace. Its rules and layout are as choochoo.games plays them, with some rules confirmed by two players’ accounts. They have not been checked against the printed map, so trust your box where it differs.
passage-cities =
    The filled hexes are cities, and the cubes on them are goods. Goods come in five colours, are drawn from this bag, and belong to nobody: whoever gets there first ships them.

    A purple cube wants to go to a purple city, a black cube to a black one. It must always travel, even if it starts on its own colour.
passage-tour-ireland =
    Belfast, Dundalk (dun-dawk), Dublin and Limerick are purple. Londonderry and Cork are black. Each starts with two cubes.

    The ten brown cities take nothing and never get more goods. Otherwise they are cities like any other. They start with three cubes, except Rosslare and Waterford, which have two.
    .title = Round the map
    .point = Point at each city as you name it, then at the brown ones.
passage-overseas =
    Red, blue and yellow cubes must go overseas. Scotland and Wales each take both red and blue. England takes yellow, at two separate cities. All four start with two cubes.

    No track reaches them. You get there by buying one of these five sea links.
    .title = Across the sea
    .point = Point at Scotland, Wales and the two English cities.
    .note = { reconstructed-IE-2 }
passage-display-ireland = This board shows the goods that are coming. We use eight columns: the six on the light half, and the first two on the dark. Each feeds the city with that number, from the top down. England and the brown cities have no number.
    .title = The goods display
    .point = Point at a column of the goods display, then at the city with its number.
    .later = After the accounts of round 1
passage-locomotive-ireland =
    Engineer lets you lay four tiles this round instead of three.

    { $locomotive ->
        [temporary] Locomotive lets you carry cubes one link further than your engine level, for this round only. It serves for both deliveries, and can even make seven links. It adds no expenses.
       *[other] Locomotive gives you nothing straight away. When we move goods, anyone may give up one delivery to raise their engine. With Locomotive you may do that with both.
    }
    .title = Engineer and Locomotive
    .note =
        { $locomotive ->
            [temporary] This is a variant that choochoo.games offers.
           *[other] { "" }
        }
passage-deurbanization =
    This space is Deurbanization: before we move goods, you may take any one cube off any city. Production refills two gaps in the display of coming goods, so it does nothing in round 1.

    Turn Order is for the next round’s auction. Once during that auction, you may say “pass” and stay in without bidding.
    .title = Deurbanization, Production and Turn Order
    .point = Point at the Urbanization space, which stands for Deurbanization.
    .note = There is no Urbanization on this map, and there are no new cities.
passage-blocked-edges = You may not point track off the map, at the sea, or at these heavy black lines, from either side. You may not loop back to the city or town that you left. And you may not join on to someone else’s track: different companies meet only in cities and towns.
    .title = Three things that you may not do
    .point = Point at the black lines by Westport and Valentia.
passage-sea-links =
    In place of one tile, you may buy a sea link for $6, and put your disc on it. You need no track nearby. It is a link like any other, and scores 1 point.

    Each has one buyer, and nobody can use it until it is bought. You may buy only one in a turn.
    .title = Sea links
    .point = Put a disc on the sea link from Dundalk to Wales.
    .note = { reconstructed-IE-7 }
passage-take-a-cube = When everyone has built, whoever took Deurbanization may put one cube from any city back in the bag. The city itself stays. So do not rest your whole round on one cube.
    .title = Deurbanization takes a cube
    .point = Take a cube off a city, and drop it in the bag.
passage-move =
    Now we move goods. Everyone gets two turns, one at a time in player order. Use a turn to deliver one cube, raise your engine one level, or do nothing.

    The engine goes up to six and never comes down, and each level costs $1 a round. You may raise it on only one of your two turns{ $locomotive ->
        [temporary] .
       *[other] , or on both if you took Locomotive.
    }
passage-route =
    Take any cube from any city, and move it along finished links, anyone’s, up to your engine level{ $locomotive ->
        [temporary] , or one more with Locomotive.
       *[other] .
    } It must arrive in one go, and then it goes back in the bag.

    You may go the long way round, but never through the same place twice. And the cube must stop at the first city that takes its colour.
passage-growth =
    Last, we roll { $players } dice for the light half of the display, and { $players } again for the dark half. Each die sends the top cube of its column to that city. On the dark half, a three or more does nothing.

    An empty column gives nothing, so goods grow scarce.
passage-production = Just before the dice, whoever took Production may draw two cubes from the bag, look at them, and put them in any empty boxes of our eight columns. Nothing else ever refills them.
