### Teaching Southern U.S., in English.

## The lesson

lesson-southern-us = Southern U.S.
    .about = For those who know the base game: cotton, the ports, Atlanta and the war.
southern-us-story =
    In John Bohrer’s Southern U.S., every town starts with one white cube of cotton. No more ever comes.

    The map is for three to six players, and the base rules hold unless we say otherwise. Its layout here is second-hand.
    .title = Cotton in every town
southern-us-ports =
    Cotton goes only to the four ports, marked with an anchor: New Orleans, Mobile, Savannah and Charleston. Each takes its own colour too.

    Cotton can leave a town as soon as a link ends there, and anyone may ship it.
    .title = Four ports
    .task = Tap Mobile, then Biloxi, and confirm.
    .done = Biloxi’s cotton is one link from a port.
southern-us-inland =
    Cotton passes through towns and inland cities, and stops at the first port that it enters.

    A new city is never a port. If a town is urbanized, its cotton stays on the new city.
    .title = Only a port will do
    .task = Player 2 has linked Macon to Atlanta. Try to ship Macon’s cotton.
    .done = Atlanta is no port, and no link leads on to one.
southern-us-bonus = The links pay their owners as usual. On top of that, whoever moves the cotton gains 1 income, even over links that all belong to rivals. The cotton then leaves the game.
    .title = The cotton bonus
    .task = Ship the cotton from Biloxi to Mobile.
    .done = One link, two income.
southern-us-atlanta = Atlanta starts with four cubes. In each of rounds 1 to 4 it gains one more from the bag, after Production and before the dice.
    .title = Atlanta grows
southern-us-war =
    Round 4, underlined in red, is the war. That round’s income reduction is doubled: 4 from an income of 11, 8 from 21, and so on.

    So 10 stays 10, while 11 falls to 7.
    .title = The war
southern-us-play =
    Cotton near a port gives a quick start, but a rival who moves first can take it over your link. Later, a long haul to a port earns up to 7.

    Here is a new game to try it in.
    .title = Race for the coast

## Questions

question-rivals-cotton = You ship Columbia’s cotton to Charleston, over one link of player 3’s. How much income do you gain?
    .why = The link pays player 3. The bonus goes to whoever moves the cotton, so you gain { $answer }.
question-inland-cotton = Macon is linked to Atlanta, and to nothing else. May its cotton be delivered there?
    .why = Cotton is delivered only to Charleston, Savannah, Mobile or New Orleans.
question-city-cotton = You make Biloxi a new city. What becomes of its cotton?
    .why = It stays on the new city, and still has to go to a port.
    .choice =
        { $value ->
            [white] It stays there
           *[other] It leaves the game
        }

## What is second-hand or reconstructed

reconstructed-SU-1 = The layout comes from two fan projects, and has not been checked against the printed map. The player counts follow choochoo.games.
reconstructed-SU-6 = The rulebook does not say who gets the bonus. We follow choochoo.games.
reconstructed-SU-9 = With an empty bag, Atlanta gets no extra cube.

## The glossary

term-town =
    .meaning = A stop with no colour, which starts with one cotton. It splits a line into two links, and can become a new city.
term-cotton = Cotton
    .meaning = A white cube. It goes from its town to a port, and earns its mover 1 extra income.
    .rule = SU-6
    .after = term-cube
term-cotton-port = Port
    .meaning = A city with an anchor. It takes cotton as well as its own colour.
    .rule = SU-5
    .after = term-cotton
term-reduction =
    .meaning = The fall, every round, of an income of 11 or more. It is doubled in round 4.

## The shares calculator

score-plan-cotton = Count 1 more income for each cotton that you deliver.
