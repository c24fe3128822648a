### Teaching Japan, in English.

## The lesson

lesson-japan = Japan
    .about = For those who know the base game: crossing the sea, and two actions that work differently.
japan-story =
    Richard Irving’s Japan is for three or four players. It is long, narrow and mountainous, and its islands are joined only by track that you lay over the sea.

    The base rules hold unless we say otherwise. The rules and the layout here are second-hand: they are as choochoo.games plays them.
    .title = Four islands
japan-locomotive =
    Locomotive does not raise your engine here. It lets you ship over one more link than your engine level, on both turns of this round only.

    It adds nothing to your expenses, and you may still improve your engine once as usual.
    .title = A locomotive for one round
    .task = You have won the auction. Take Locomotive.
    .done = Your engine is still 1, but this round it reaches two links.
japan-water =
    The twelve darker hexes with a bridge are water that takes track, at $6 a tile.

    Each holds one straight or gentle curve, and both its ends must face land. So a crossing is one hex long, and nobody can share it.
    .title = Crossing the sea
    .task = Tap the outlined water hex, choose the straight from Aomori towards Hakodate, and confirm.
    .done = That cost $6, and this crossing is yours alone.
japan-half-water =
    Two hexes are half water: one by Hiroshima, and one by Tokyo. A path between two land sides costs $3. A path from a land side to a water side costs $6, may not be a sharp curve, and must face land.

    The first tile is simple. A path of the other kind can be added later, at its own price. Nothing there is ever redirected.
    .title = Half land, half water
japan-urbanize =
    Urbanization is still free, but the new city takes one of your three builds.

    Player 3 has just made Nagoya a city, and so could lay only two tiles. If you take the action and do not use it, you keep all three.
    .title = A city costs a build
japan-deliver = Your other two tiles took the line through Hakodate to Sapporo. That is two links, and your engine is 1. Locomotive makes up the difference.
    .title = One link further
    .task = Ship the purple cube from Aomori to Sapporo.
    .done = Two links, two income, and expenses for an engine of only 1.
japan-play =
    Track is dear here, so borrow with the mountains and the straits in mind. The crossings are few, and whoever holds one earns from every cube that uses it.

    Here is a new game to try it in.
    .title = Take the straits

## Questions

question-water-cost = What does a straight tile cost on the water hex between Aomori and Hakodate?
    .why = Every build on a water hex costs ${ $answer }.
    .choice = ${ $value }
question-lent-engine = Your engine is 1, and you take Locomotive. What engine level do you pay expenses for?
    .why = In Japan, Locomotive adds a link for the round and leaves the engine at { $answer }.
question-city-build = You took Urbanization, and make Hakodate a city. How many tiles may you still lay?
    .why = In Japan the new city takes one of your three builds, which leaves { $answer }.

## What is second-hand or reconstructed

reconstructed-JP-1 = The rules and the layout are as choochoo.games plays them, and have not been checked against the printed map.
reconstructed-JP-5 = A half-water hex is not land when seen across a water side, so a crossing may not face it there.

## The glossary

term-water = Water hex
    .meaning = Sea that takes one straight or gentle curve, from land to land, for $6.
    .rule = JP-4
    .after = term-mountain
term-half-water = Half-water hex
    .meaning = A path between its land sides costs $3, and one from land to water $6.
    .rule = JP-5
    .after = term-water

## The shares calculator

score-plan-lent-engine = Locomotive adds nothing to expenses here, so do not count it as an engine level.
