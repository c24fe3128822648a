### What Ireland adds to the aid and the checklist, in English.

aid-ireland =
    {"[brown]"} Brown cities: They take nothing and never gain goods. Build from them and through them.
    {"[overseas]"} Overseas: Scotland and Wales take red and blue, and England yellow.
    Sea link: $6 and a build, for a link that scores 1. Only one in your turn.
    .title = Ireland
    .after = aid-round
aid-actions =
    First Move: Ship first, on both turns.
    First Build: Build first.
    Engineer: Lay up to four tiles.
    Locomotive: { $locomotive ->
        [temporary] Ship one link further, this round only.
       *[other] You may raise your engine on both move turns.
    }
    Deurbanization: After all building, put one cube from any city in the bag.
    Production: Draw two cubes for gaps in the eight columns.
    Turn Order: Pass once in the next auction, and stay in.
aid-building =
    Start from: Any city, your own open end, or a town where you have an exit.
    Never: Join a rival’s track, point at the sea or a black line, or loop back to the same stop.
    {"[section]"} Unfinished: Extend it every round or lose it. Extend unowned track to claim it.
aid-moving =
    Each turn, deliver one cube. Once a round{ $locomotive ->
        [temporary] ,
       *[other] , or twice with Locomotive,
    } you may raise your engine by 1 instead (up to 6).
    {"[link]"} Use anyone’s links, up to your engine level. Each raises its owner’s income by 1.
    No city or town twice. The cube stops at the first city that takes its colour.
setup-board = Lay out the map and the display boards, with the money, the track tiles and the 8 town discs beside them. Leave the new cities in the box.
setup-display = Fill only light columns 1 to 6 and dark columns 1 and 2 of the goods display from the bag: 24 boxes.
setup-cities = Draw 2 cubes for each coloured city, overseas too, and for Rosslare and Waterford. Draw 3 for each of the other eight brown cities. 24 stay in the bag.
setup-deurbanization = Use the Urbanization space for Deurbanization.
    .after = setup-rounds
