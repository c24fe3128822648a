### New England in English.

option-map-new-england = New England
option-map-new-england-help = There is no auction, every line is finished in its turn, and each player ships three times a round. By John Bohrer; second-hand rules and layout.
does-first-move-thrice = Ship first, all three times.
source-cash = Cash ÷ 20
first-next = First next round: { $seat }
hint-finish-link = Finish your link this turn. Tap the hex that its open end points at.
track-starter = Winner of the roll
track-other = The other player

event-goes-first = { $seat } is first in this round.

no-turn-order = This map has no auction, so Turn Order is not used.
finish-first = On this map you cannot end your build turn with unfinished track.
unfinishable = After that, you could not finish all your track with the builds, cash and tiles that are left. On this map no line may stay unfinished.

rule-AS-57 = You run a railway company. At the end you score 3 points for each step of income, 1 for each piece of track in your links and 1 for each full $20, and lose 3 for each share.
rule-AS-12 = Every round goes: shares, actions, building, moving goods, accounts, and new goods.
rule-AS-5 = The game lasts 8 rounds.
rule-AS-56 = The game ends after the last round, or at once if a company goes bankrupt. A lone survivor wins.
rule-AS-9 = Eight new cities, A to H, wait beside the map: one each of red, blue, yellow and purple, and four black. Black cubes have nowhere to go until a black one is placed.
rule-AS-10 = Every city starts with three cubes.
rule-AS-13 = At the start of a round, issue as many shares as you like for $5 each. You cannot borrow later in the round or ever pay one back, so allow for your track and your expenses.
rule-AS-20 = In player order, each player takes an action that the other has not taken this round. It is free, and you need not use it.
rule-AS-21 = First Move puts you first in all three turns of moving goods.
rule-AS-4 = Track that has not reached a second stop is an unfinished section, and so is a town exit that meets nothing. On this map, one can exist only in the middle of your build turn.
rule-AS-31 = New track grows from any city, from your own open end, or from a town where you have an exit. Your very first tile is a simple one beside a city.
rule-AS-44 = Go through the player order three times. On each turn, deliver one cube, improve your engine or do nothing.
rule-AS-45 = You may improve your engine by 1 on one of the three turns, up to 6.
rule-AS-15 = { "" }
rule-AS-16 = { "" }
rule-AS-17 = { "" }
rule-AS-18 = { "" }
rule-AS-19 = { "" }
rule-AS-27 = { "" }
rule-AS-40 = { "" }
rule-AS-41 = { "" }

heading-new-england = New England only
rule-NE-1 = New England, by John Bohrer, is for exactly 2 players, over 8 rounds. Its layout and rules are second-hand: they follow the site choochoo.games, and have not been checked against the printed map. The base rules hold except where these differ.
rule-NE-2 = All nine cities start with three cubes. Boston, Schenectady and New York each gain goods from two columns.
rule-NE-3 = There is no auction. One player, chosen at random, is first in rounds 1, 3, 6 and 8, and the other in rounds 2, 4, 5 and 7. That order holds for issuing shares too.
rule-NE-4 = There is no Turn Order action.
rule-NE-5 = All your track must be part of a link when your build turn ends, and that includes every exit of a town. A tile is refused as soon as you could no longer manage that, which is our own ruling.
rule-NE-6 = Each player has three turns at moving goods, and may spend only one of them on the engine.
rule-NE-7 = At the end, each full $20 of your cash scores 1 point.
