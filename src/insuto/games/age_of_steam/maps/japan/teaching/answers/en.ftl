### Questions that tables ask about Japan, and the words that they search by.

answer-face-water = Yes. A crossing may also end facing empty land. Either is an unfinished section, to be extended next round or lost.
    .question = May my track end facing an empty water hex?
    .rules = JP-4 AS-40
    .case = JP-E1
answer-long-bridge = No. Both ends of a water tile must face land, so a crossing is one hex long.
    .question = Can a bridge run over two water hexes in a row?
    .rules = JP-4 JP-3
    .case = JP-E2
answer-wet-side = No. Seen across a water side, that hex is not land. This is our ruling.
    .question = Can a crossing lead into the water side of a half-water hex?
    .rules = JP-5 JP-4
    .case = JP-E3
answer-redirect-water = Yes, for $6, if it stays a straight or a gentle curve that faces land. On a half-water hex you cannot.
    .question = Can I redirect track on a water hex?
    .rules = JP-4 JP-7 AS-37
    .case = JP-E4
answer-tokyo-bay = No. It is an ordinary river hex, where a simple tile costs $3.
    .question = Is the bay south-east of Tokyo a water hex?
    .rules = JP-3 AS-35
    .case = JP-E5
answer-lent-link = Yes, once. From engine 3, improving on the first turn lets you ship over 5 links on the second. You pay expenses for engine 4.
    .question = In Japan, can I improve my engine in the round that I take Locomotive?
    .rules = JP-8 AS-45
    .case = JP-E6
answer-late-city = No, even at a table that allows urbanizing at any time. The new city takes one of your three builds. If you do not urbanize, you keep all three.
    .question = In Japan, can I urbanize after laying three tiles?
    .rules = JP-9 AS-42
    .case = JP-E7
answer-share-water = No. A water hex holds one path. A half-water hex holds two: one on land and one over the water.
    .question = Can two players cross on the same water hex?
    .rules = JP-4 JP-6

## The base game’s answers, where they differ or do not apply

answer-locomotive-and-engine = { "" }
answer-dead-end = Yes to both, and at a town with no tile too. The track then counts as unfinished. It may not point at open sea.
answer-redirect-which = Only the last piece of an unfinished section, and never on a half-water hex. On a complex tile the other path must stay, unless it too may be redirected. A complex tile never goes back to a simple one.

## Search words

words-JP-1 = Japan map, player count on Japan, what is different in Japan, Richard Irving
words-JP-2 = starting goods in Japan, setup for Japan, Abashiri, Kagoshima, Osaka, Tokyo
words-JP-3 = water hex, sea hex, $6, strait, build over the sea, bridge between islands, Hokkaido, Shikoku, Kyushu
words-JP-4 = sea crossing, both ends face land, sharp curve on water, two water hexes, one path on water
words-JP-5 = half-water hex, half land half sea, coast hex, wet edge, dry edge, land path, water path, Hiroshima
words-JP-6 = second path on a half-water hex, complex tile on half-water, replace on the coast
words-JP-7 = redirect on a half-water hex, turn track on the coast
words-JP-8 = Locomotive in Japan, temporary locomotive, one round only, seven links
words-JP-9 = Urbanization in Japan, urbanizing uses a build, only two tiles after urbanizing
