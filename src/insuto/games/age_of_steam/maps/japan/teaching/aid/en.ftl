### What Japan adds to the aid and the checklist, in English.

aid-japan =
    {"[water]"} Water, $6: One straight or gentle curve, with both ends facing land. Redirecting it is $6 too.
    {"[half-water]"} Half-water: Land to land $3. Land to water $6, not sharp, and facing land. First a simple tile, then one path of each kind at the same prices. No redirecting.
    .title = Japan
    .after = aid-round
aid-actions =
    First Move: Ship first, on both turns.
    First Build: Build first.
    Engineer: Lay up to four tiles.
    Locomotive: Ship one link further, this round only.
    Urbanization: Put a new city on a town, { $urbanize_timing ->
        [any_time] as one of your three builds
       *[other] as the first of your three builds
    }. No cost.
    Production: Draw two cubes for gaps in the display.
    Turn Order: Pass once in the next auction, and stay in.
aid-costs =
    .title = Track costs on land
aid-building =
    Start from: Any city, your own open end, or a town where you have an exit.
    Never: Join a rival’s track, point at open sea, or loop back to the same stop.
    {"[section]"} Unfinished: Extend it every round or lose it. Extend unowned track to claim it.
setup-cities = Draw 3 cubes each for Abashiri and Kagoshima, and 2 for every other city. 22 stay in the bag.
