### What Southern U.S. adds to the script and rewords, in English.

passage-story-south = We each run a railway company in the American South, where every town has cotton waiting to go to the coast. It pays well to carry it. But war comes in round 4, and takes a bite out of every high income.
    .title = The American South
    .note = The map is by John Bohrer (2013), published by Eagle-Gryphon Games under licence from Winsome Games. Its rules are from the Deluxe rulebook. The layout comes from two fan projects, and has not been checked against the printed map.
passage-cities =
    The coloured hexes are cities, and the cubes on them are goods. They come out of this bag in five colours, and belong to nobody: whoever gets there first ships them.

    A red cube wants to go to a red city, a blue cube to a blue one. It must always travel, even if it starts on its own colour.
passage-tour-south =
    Atlanta is in the middle, and starts with four cubes. On the coast are the four ports: Charleston, Savannah, Mobile (moh-beel) and New Orleans, with three each. The other cities have one. Jacksonville is by the sea, but is not a port.

    There is no black city until one of us founds one.
    .title = Round the map
    .point = Point at each city as you name it.
passage-links =
    The small circles are towns. Nothing is delivered to them.

    Now the most important word. Track from one city or town to the next is one link, however many tiles long. City, town, city is two links. You earn by the link, so a town on the way earns you more.
passage-cotton = The white cube on each town is cotton. It goes to any of the four ports, and nowhere else, and pays a bonus. A port still takes its own colour too. No more cotton ever comes, so these fourteen are all there is.
    .title = Cotton and the ports
    .point = Pick up a white cube, then point at the four ports.
passage-urbanize-south =
    If you took Urbanization, put any new city on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before you lay your first tile
    }. It costs no money and none of your builds. The town’s cotton stays on it, and it is never a port.

    Any town tile comes off. All track that points at the city now joins it and keeps its owner. Unowned unfinished track that it completes becomes yours.
    .title = Found a new city
    .point = Put a new city on a town, and the cotton back on top.
    .later = When someone first thinks of taking Urbanization
passage-route =
    Take any cube on the map, and move it along finished links, anyone’s, up to your engine level. It must arrive in one go. A coloured cube then goes back in the bag.

    You may go the long way round, but never through the same place twice. And the cube must stop at the first city that takes it.
passage-ship-cotton =
    Cotton travels in the same way, from its town to the first port that it enters. Then it leaves the game.

    The links pay as usual, and whoever moved the cotton gains one more income, even if none of the links was theirs. So one link to a port earns two.
    .title = The cotton bonus
    .point = Slide a white cube to a port, and move a marker up one extra step.
    .note = The rulebook does not say who gets the bonus. Giving it to the mover follows choochoo.games.
passage-reduction =
    After expenses, high incomes fall back. In every round but the fourth, from 11 you lose 2, from 21 you lose 4, from 31 you lose 6, from 41 you lose 8, and from 50 you lose 10. You move the marker, and pay no cash.

    So 21 ends up lower than 20.
passage-war = Round 4 is the war, when high incomes fall twice as far. From 11 you lose 4, from 21 you lose 8, and so on. An income of 10 is safe, while 11 drops to 7, so watch where you end that round.
    .title = The war
    .point = Point at round 4 on the round track.
passage-production = Before the dice, whoever took Production may draw two cubes from the bag, look at them, and put them in any empty boxes of the display. Nothing else ever refills it.
passage-atlanta = In rounds 1 to 4, Atlanta also gets one cube straight from the bag. Draw it after Production and before the dice.
    .title = Atlanta’s extra cube
    .point = Point at Atlanta.
    .later = After the accounts of round 1
    .note = The moment of the draw follows choochoo.games. { reconstructed-SU-9 }
