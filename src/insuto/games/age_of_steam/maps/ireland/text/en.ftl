### Ireland in English.

option-map-ireland = Ireland
option-map-ireland-help = Ten brown cities take no goods, three colours go only overseas, and no new city is ever built. By Martin Wallace; second-hand rules and layout.
option-locomotive = Locomotive in Ireland
option-locomotive-help = The map’s rule is two engine steps in a round. The site choochoo.games also offers the other.
option-locomotive-twice = Improve the engine on both move turns
option-locomotive-temporary = Ship one link further for the round
action-deurbanization = Deurbanization
does-deurbanization = Remove one cube before shipping.
does-locomotive-twice = Improve the engine on both move turns.
special-link-at-sea = Sea link
move-link-at-sea = Sea link { $start }–{ $to }
special-label-at-sea = Sea link { $stops }: { $owner }
event-bought-link-in-full-at-sea = { $seat } buys the sea link { $start }–{ $to } for ${ $cost }.
hint-build-at-sea = Tap a glowing hex for its tiles, two stops for the cheapest track, or a sea link to buy it.
legend-brown = Brown city: takes nothing
step-deurbanize = may remove a cube
    .you = may remove a cube
hint-deurbanize = Tap a cube on any city to put it back in the bag, or leave them all.
move-deurbanize = Remove { $colour } from { $start }
move-deurbanize-nothing = Remove nothing

event-deurbanized = { $seat } takes { $colour } off { $start } and puts it in the bag.
event-deurbanized-nothing = { $seat } removes no cube.

no-urbanization = This map has no Urbanization and no new cities.
one-sea-link = You may buy only one sea link in a build turn.

rule-AS-5 = The game lasts 9 rounds with 3 players, and 7 with 4.
rule-AS-1 = Cities and towns are stops. A city holds cubes and joins any track that reaches one of its open sides. It has a colour unless it is brown. A town has no colour and no cubes: goods only pass through it.
rule-AS-10 = The coloured cities, Rosslare and Waterford start with two cubes, and the other brown cities with three.
rule-AS-8 = Only eight columns of the goods display are used: light 1 to 6, and dark 1 and 2. Each holds three cubes for the city that shows its number.
rule-AS-24 =
    { $locomotive ->
        [temporary] Locomotive lets you ship over one more link in this round. It does not raise your engine.
       *[other] Locomotive lets you improve your engine on both of this round’s move turns. It does not raise the engine by itself.
    }
rule-AS-45 =
    { $locomotive ->
        [temporary] You may improve your engine by 1 on one of the two turns, up to 6.
       *[other] You may improve your engine by 1 on one of the two turns, or with Locomotive on both, up to 6.
    }
rule-AS-55 = Each die sends the top cube of its column to that city, and a dark 3 to 6 does nothing. An empty column gives nothing, and only Production refills it.
rule-AS-9 = { "" }
rule-AS-25 = { "" }
rule-AS-42 = { "" }
rule-AS-43 = { "" }

heading-ireland = Ireland only
rule-IE-1 = Ireland, by Martin Wallace, is for 3 or 4 players, and is a round shorter than usual. Its layout and rules are second-hand: they follow the site choochoo.games and two players’ reports, and have not been checked against the printed map. The base rules hold except where these differ.
rule-IE-2 = The cities start with 48 cubes in all. The two on each overseas city are choochoo.games’s figure, so the printed map may differ.
rule-IE-3 = Only light 1 to 6, dark 1 and dark 2 are filled, and Production may use no other column.
rule-IE-4 = Ten brown cities take no goods and never gain any. Otherwise they are cities: track may start from them, links end at them, and cubes pass through.
rule-IE-5 = Scotland and Wales each take both red and blue, and England’s two cities take yellow. They can be reached only by sea, and no city in Ireland takes those colours.
rule-IE-6 = Each of the five sea links costs $6 and one build, and is bought only once. It needs no tile and no other track of yours. It is then your link, and scores 1 point.
rule-IE-7 = Each player may buy one sea link in a build turn, even with Engineer.
rule-IE-8 = Track may not reach any of the twelve blocked edges, from either side.
rule-IE-9 = There is no Urbanization, and there are no new cities.
rule-IE-10 = With the Deurbanization action, once everyone has built and before anyone ships, you may put one cube from any city back in the bag.
rule-IE-11 =
    { $locomotive ->
        [temporary] With Locomotive, both of this round’s deliveries may use one link more than your engine. Your engine and its expenses do not change, and you may still improve it once.
       *[other] With Locomotive you may improve your engine on both move turns, or on one, or ship as usual. The action gives no step by itself, and 6 is still the limit.
    }
