### Southern U.S. in English.

option-map-southern-us = Southern U.S.
option-map-southern-us-help = Cotton goes from the towns to four ports for a bonus, and war doubles the income reduction in round 4. By John Bohrer; second-hand layout.
colour-white = cotton
legend-cotton = Cotton: to a port with an anchor, for +1 income
legend-extra-cube = { $to } gains a cube from the bag in each round up to round { $round }.
war-comes = War comes in round { $round }
war-now = War: double income reduction

event-cotton-bonus = { $seat } earns 1 more for shipping cotton.
    .detail = yes
event-extra-cube = { $to } gains a { $colour } cube from the bag.
event-war = War has come. This round’s income reduction is doubled.

rule-AS-1 = Cities and towns are stops. A city has a colour, holds cubes and joins any track that reaches one of its six sides. A town has no colour and takes no goods, but starts with a cube of cotton.
rule-AS-9 = Eight new cities, A to H, wait beside the map: one each of red, blue, yellow and purple, and four black. Black cubes have nowhere to go until a black one is placed.
rule-AS-10 = Atlanta starts with four cubes, each port with three, and the other cities with one.
rule-AS-42 =
    A new city is free, is not a build, and starts with no cubes but any cotton that the town had. Put any that is left on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before your first build
    }.
rule-AS-46 = Take any cube from any city, or cotton from a town. It travels over anyone’s links, no more of them than your engine level, and never visits a stop twice. The route need not be the shortest.
rule-AS-47 = A cube must end in another city of its colour, or in a port if it is cotton, and stops at the first one that it enters. It is never left part-way. Then it goes back in the bag, unless it is cotton.
rule-AS-52 = Then high incomes fall: by 2 from 11, by 4 from 21, by 6 from 31, by 8 from 41 and by 10 from 50. In round 4 they fall twice as far.

heading-southern-us = Southern U.S. only
rule-SU-1 = Southern U.S., by John Bohrer (2013), is for 3 to 6 players. Its rules are from the Deluxe edition’s rulebook. The layout is second-hand: it follows the site choochoo.games, and has not been checked against the printed map. The base rules hold except where these differ.
rule-SU-2 = Charleston, Savannah, Mobile and New Orleans are the ports. They start with three cubes each, and Atlanta with four.
rule-SU-3 = Every town starts with one white cube, which is cotton. No more ever comes.
rule-SU-4 = Ship cotton like any other cube, from the town where it lies. A link must reach that town first.
rule-SU-5 = Only a port takes cotton, and cotton stops at the first port that it enters. A port takes its own colour too. A new city is never a port.
rule-SU-6 = Whoever ships cotton gains 1 more income, even over rivals’ links alone. The rulebook does not say who gains it, so this follows choochoo.games.
rule-SU-7 = Cotton that is delivered is out of the game, and does not go in the bag.
rule-SU-8 = If a town is urbanized, its cotton stays on the new city.
rule-SU-9 = In each of the first four rounds, Atlanta gains a cube from the bag. It is drawn after Production and before the dice.
rule-SU-10 = In round 4, war doubles the income reduction: 4 from 11, 8 from 21, 12 from 31, 16 from 41 and 20 from 50.
