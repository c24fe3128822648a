### What Southern U.S. adds to the aid and the checklist, in English.

aid-south =
    {"[cotton]"} Cotton: Ship it from its town to the first port. The mover gains 1 extra income, and it leaves the game. It stays on a new city.
    {"[cotton-port]"} Ports: Charleston, Savannah, Mobile and New Orleans. Each takes its own colour too.
    Atlanta: In rounds 1–4, one cube from the bag, after Production and before the dice.
    .title = Southern U.S.
    .after = aid-round
aid-reduction =
    Income | 11–20 | 21–30 | 31–40 | 41–49 | 50+
    Falls by | 2 | 4 | 6 | 8 | 10
    Round 4 | 4 | 8 | 12 | 16 | 20
setup-bag = Fill the bag with 96 cubes: 16 black, and 20 each of red, blue, purple and yellow. The white ones stay out.
setup-cities = Draw 4 cubes for Atlanta, 3 each for Charleston, Savannah, Mobile and New Orleans, and 1 for every other city. 21 stay in the bag.
setup-cotton = Put one white cube of cotton on each of the 14 towns.
    .after = setup-cities
