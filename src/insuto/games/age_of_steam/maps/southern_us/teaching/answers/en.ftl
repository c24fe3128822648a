### Questions that tables ask about Southern U.S., and the words that they search by.

answer-whose-bonus = You do. It goes to whoever moves the cube, and the links pay their owners as usual.
    .question = Who gets the cotton bonus if I use only other players’ links?
    .rules = SU-6
    .case = SU-E1
answer-cotton-and-tiles = No. It stays until someone ships it, which is possible once a link ends at that town.
    .question = Does building in a town take or move its cotton?
    .rules = SU-4 SU-3
    .case = SU-E2
answer-cotton-through = It passes through towns and through every city but a port, where it must stop. A new city is never a port, whatever its colour.
    .question = Can cotton pass through a city, or be delivered to a new city?
    .rules = SU-5 SU-8
    .case = SU-E3
answer-bonus-engine = No. It is not a link, so an engine of 6 can earn 7.
    .question = Does the cotton bonus count against my engine?
    .rules = SU-6 AS-46
    .case = SU-E4
answer-war-edge = 10 stays 10, and 11 falls to 7. The bands are the usual ones, and only the fall is doubled, in round 4 alone.
    .question = What does the war do to an income of 10 or 11?
    .rules = SU-10 AS-52
    .case = SU-E5
answer-atlanta-empty = No extra cube. That is our ruling. It still gains from the display as usual.
    .question = What does Atlanta get if the bag is empty?
    .rules = SU-9
    .case = SU-E6
answer-two-jacksons = One is the blue city in Mississippi. The other is a town in Tennessee, and has cotton.
    .question = Why are there two places called Jackson?
    .rules = SU-2 SU-3
    .case = SU-E7
answer-more-cotton = No to both. Delivered cotton leaves the game, and white cubes are never in the bag or on the display.
    .question = Does cotton go back in the bag, or grow again?
    .rules = SU-7 SU-3

## The base game’s answers, where they differ or do not apply

answer-reduction-edge = It falls by 10, to 40, while 49 falls by 8, to 41. In round 4 both fall twice as far. Only the income marker moves, and no cash is paid.
answer-no-hand = No. There are no cards, and players never hold cubes: a delivered cube goes back in the bag, and cotton leaves the game.

## Search words

words-SU-1 = Southern U.S., Southern US, American South, cotton map, John Bohrer
words-SU-2 = starting goods in the South, setup for Southern US, Atlanta, Charleston, Savannah, Mobile, New Orleans
words-SU-3 = cotton, white cubes, bale, cube on a town
words-SU-4 = ship cotton, move a white cube, deliver from a town
words-SU-5 = where does cotton go, cotton port, harbour, first port, deliver white cubes
words-SU-6 = cotton bonus, extra income for cotton, +1 income for white
words-SU-7 = delivered cotton, cotton removed from the game, white cube back in the bag
words-SU-8 = urbanize a town with cotton, cotton on a new city
words-SU-9 = Atlanta’s extra cube, Atlanta grows, first four rounds
words-SU-10 = Civil War, the war, round 4, double income reduction
