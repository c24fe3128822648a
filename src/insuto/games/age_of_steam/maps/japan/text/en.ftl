### Japan in English.

option-map-japan = Japan
option-map-japan-help = Track crosses narrow water for $6, and Locomotive and Urbanization are weaker. By Richard Irving; second-hand rules and layout.
terrain-water = water
terrain-half-water = half-water hex
legend-water = Water $6
legend-half-water = Half-water $3 or $6
does-urbanization-build = Use a build to make a town a city.

water-one-path = A water hex holds just one straight or one gentle curve.
water-faces-land = Track over water must reach land at once. It cannot lead into more water.
half-water-both-wet = A path cannot join two wet edges.
half-water-sharp = A path to a wet edge cannot be a sharp curve.
half-water-simple-first = The first tile on a half-water hex must be simple.
half-water-one-of-each = A half-water hex can hold two paths only if one stays on land and the other crosses the water.
half-water-no-redirecting = Track on a half-water hex cannot be redirected.
urbanize-needs-build = On this map a new city takes one of your builds, and you have none left.

rule-AS-5 = The game lasts 10 rounds with 3 players, and 8 with 4.
rule-AS-9 = Eight new cities, A to H, wait beside the map: one each of red, blue, yellow and purple, and four black. Black cubes have nowhere to go until a black one is placed.
rule-AS-10 = Abashiri and Kagoshima start with three cubes, and the other cities with two.
rule-AS-24 = Locomotive lets you ship over one more link in this round. It does not raise your engine.
rule-AS-25 = Urbanization lets you place one new city in your build turn, in place of one of your builds.
rule-AS-29 = Cities and the open sea take no tile. A town takes only a town tile, and connects only through that tile’s exits.
rule-AS-30 = Track may not point off the map or at the open sea. It may point at a water hex.
rule-AS-38 = On land, replacing costs $3 in a town or to make a simple tile a crossing, and otherwise $2. Water and half-water hexes have prices of their own.
rule-AS-42 =
    A new city is free, counts as one of your builds, and starts with no cubes. Put any that is left on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn while you have a build left
       *[other] before you lay any track
    }.

heading-japan = Japan only
rule-JP-1 = Japan, by Richard Irving, is for 3 or 4 players. Its layout and rules are second-hand: they follow the site choochoo.games, and have not been checked against the printed map. The base rules hold except where these differ.
rule-JP-2 = Abashiri and Kagoshima start with three cubes. Osaka and Tokyo each gain goods from two columns.
rule-JP-3 = Twelve water hexes can take track. Every build on one costs $6, redirecting included.
rule-JP-4 = A water hex holds a single straight or gentle curve, with land beyond both of its ends. So no crossing is longer than one hex.
rule-JP-5 = Two half-water hexes have three dry edges and three wet ones. A path between dry edges costs $3. One from a dry edge to a wet one costs $6, cannot be a sharp curve, and needs land beyond the wet edge. No path joins two wet edges.
rule-JP-6 = A half-water hex takes a simple tile first. A second path may be added for its usual $3 or $6, if that leaves one path on land and one over the water.
rule-JP-7 = Track on a half-water hex is never redirected.
rule-JP-8 = With Locomotive, both of this round’s deliveries may use one link more than your engine, so up to 7. Your engine and its expenses do not change, and you may still improve it once.
rule-JP-9 = Placing a new city costs no money, but uses one of your three builds. If you place none, you keep all three.
