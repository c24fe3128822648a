### Questions that tables ask about Age of Steam, and the words that they search by.

## Shares and money

answer-repay = No. A share stays for the whole game, costing $1 every round and 3 points at the end.
    .question = Can I pay back a share?
    .rules = AS-13
answer-late-shares = No. Shares are issued only at the start of the round, and there is no other loan. You cannot issue one to finish building or to pay expenses.
    .question = I am short of cash. Can I issue a share in the middle of the round?
    .rules = AS-13 AS-50
    .case = E-25
answer-most-shares = Up to 15 in the whole game, counting the two that you start with. One round has no limit of its own, and you may issue none.
    .question = How many shares can I issue?
    .rules = AS-14 AS-13
answer-trading = No. The rules have no loans, gifts or trades between players, and nobody can buy a rival’s shares or links.
    .question = Can players lend money, trade, or sell track to each other?
    .rules = AS-13 AS-39
answer-open-cash = No. We rule that everyone’s cash is open, though the rulebook does not settle it.
    .question = May I keep my money hidden?
    .rules = AS-11
answer-cash-limit = No. You may hold any amount and keep it from round to round. Use substitutes if the money runs out.
    .question = Is there a limit on cash, and can the bank run out?
    .rules = AS-34 AS-49
answer-dividend = You pay them: $1 to the bank for each of your shares, every round, as part of your expenses. No player receives it.
    .question = Do shares pay dividends?
    .rules = AS-50
answer-zero-income = No. You are out only when unpaid expenses take your income below 0.
    .question = Am I bankrupt if my income falls to exactly 0?
    .rules = AS-51 AS-50
    .case = E-25
answer-keep-cash = No. You must pay all that you have first. Only the dollars still missing come off your income.
    .question = May I keep my cash and lose income instead of paying expenses?
    .rules = AS-50
    .case = E-25
answer-after-bankruptcy = They are out and cannot win, even in the last round. Their links can still be used, but pay nobody and cannot be claimed. The rounds and the dice stay as at the start, and their Production or Turn Order is lost.
    .question = What changes when someone goes bankrupt?
    .rules = AS-51 AS-54 AS-5
    .case = E-26
answer-reduction-edge = It falls by 10, to 40, while 49 falls by 8, to 41. Only the income marker moves, once a round. No cash is paid.
    .question = How far does an income of exactly 50 fall, and do I pay cash for it?
    .rules = AS-52
    .case = E-27

## The auction and the actions

answer-no-bids = The player order turns back to front. Each player drops out in turn, until the one who was last takes first place for free.
    .question = What if nobody bids?
    .rules = AS-16 AS-15
    .case = E-1
answer-losing-bid = Yes, unless you were the first to drop out. Second place pays its own last bid in full, and the places between second and last pay half, rounded up.
    .question = Do I pay my bid if I lose the auction?
    .rules = AS-19
answer-rejoin = No. Dropping out fixes your place in the new order.
    .question = Can I come back into the auction after dropping out?
    .rules = AS-16 AS-15
answer-after-pass = Yes. You are asked again when the turn comes round, which is at once if your only rival holds the high bid. Then you must bid or drop out. If all the others drop before you have bid, you are first for nothing.
    .question = After I pass with Turn Order, can I still bid?
    .rules = AS-17 AS-18
    .case = E-2
answer-save-pass = No. It lasts for the very next auction only, so nobody has one in round 1. You can use it with no cash.
    .question = Can I save the Turn Order pass for a later round?
    .rules = AS-17 AS-27
    .case = E-3
answer-two-bidders = No. That player is both second and last, and last place pays nothing.
    .question = With only two players left in the game, does the loser of the auction pay?
    .rules = AS-19
    .case = E-4
answer-useless-action = Yes. You may take any action that is still free, such as Production in round 1 or Turn Order in the last round.
    .question = May I take an action that does nothing for me, just to block it?
    .rules = AS-20
    .case = E-5
answer-unused-action = No. You must choose one, but the new city, the two cubes, the pass and the extra tile are all optional. First Move and First Build always apply.
    .question = Must I use the action that I chose?
    .rules = AS-20
    .case = E-6
answer-same-action = You may repeat your own from last round. You may not take one that someone has already taken this round.
    .question = Can I take the same action as last round, or as another player?
    .rules = AS-20

## Track

answer-dead-end = Yes to both, and at a town with no tile too. The track then counts as unfinished. It may not point at water or off the map.
    .question = May my track point at an empty hex or the blank side of a tile?
    .rules = AS-4 AS-30
    .case = E-7
answer-reach-town = No. The town needs a tile with an exit that faces your track.
    .question = Is my link finished when my track points at a town?
    .rules = AS-29 AS-1
    .case = E-8
answer-rival-at-town = No. The rival can add that exit later, by replacing the tile for $3.
    .question = A rival’s track points at the town. May my town tile have an exit on that side?
    .rules = AS-32 AS-38
    .case = E-9
answer-spare-exit = Not while it is theirs. If they do not extend it, it becomes unowned at the end of their next build turn. Then you take it by bringing your own track to it. To build outward from it, you must already own an exit in that town.
    .question = Can I use a spare exit on a rival’s town tile?
    .rules = AS-39 AS-40 AS-41 AS-31
    .case = E-10
answer-town-terrain = No. Towns ignore terrain. A town has at most four exits, and an exit is never moved or removed.
    .question = Does a town on a river cost more, and how many exits can it have?
    .rules = AS-35 AS-36
    .case = E-11
answer-loop = No. Track may not leave a city and come back by another side, nor join two exits of one town.
    .question = May I build a loop back to the same city or town?
    .rules = AS-33
    .case = E-12
answer-parallel = Yes, even if one player owns both.
    .question = Can there be two links between the same two cities?
    .rules = AS-3 AS-33
    .case = E-12
answer-city-loop = Yes. The loop becomes dead track, which nobody owns, uses or scores. Later replacements must still keep it.
    .question = May I urbanize a town whose own track loops round to face it?
    .rules = AS-43 AS-33
    .case = E-13
answer-join-sections = Yes. They become one link, provided that they start from different stops.
    .question = Can one tile join two of my unfinished sections?
    .rules = AS-3 AS-31
    .case = E-14
answer-redirect-only = No, unless it completes the link. Redirecting does not count as extending. An unowned section that you only turn towards another empty hex stays unowned.
    .question = Does redirecting keep my unfinished track?
    .rules = AS-40 AS-37 AS-41
    .case = E-15
answer-redirect-which = Only the last piece of an unfinished section. On a complex tile the other path must stay, unless it too may be redirected. You can turn one path and add another with a single tile, but a complex tile never goes back to a simple one.
    .question = Which track can I redirect?
    .rules = AS-37 AS-36
    .case = E-16
answer-no-build = You lose all of it, and it stays on the map unowned. A rival’s crossing it does not count as extending it. Your finished links are safe.
    .question = What happens to my unfinished track if I build nothing?
    .rules = AS-40 AS-28
    .case = E-17
answer-rival-urbanizes = Yours, from that moment.
    .question = A rival urbanizes the town that my track points at. Whose link is it?
    .rules = AS-43
    .case = E-18
answer-out-of-tiles = You go without: only shapes in the supply can be built, and a double sharp curve does not exist. Once the eight town discs are gone, other towns are limited to one or three exits. A town that has its disc can still grow to four exits, on whichever complex tile fits its edges.
    .question = What if the tile that I need, or the town discs, have run out?
    .rules = AS-34 AS-7
    .case = E-19
answer-start-again = Yes. Start from any city, or take over an unowned section as usual.
    .question = I have lost all my track. Can I start again?
    .rules = AS-31 AS-41
    .case = E-20
answer-network = No. You may start from any city, however far from your other track.
    .question = Must all my track be connected?
    .rules = AS-31
answer-new-complex = Yes, if each of its two paths connects legally. A crossing costs $4 on a plain, $5 on a river and $6 in the mountains. Two paths side by side cost $3, $4 and $5.
    .question = May I lay a crossing straight on an empty hex, and for how much?
    .rules = AS-35 AS-31
answer-remove-track = No. A replacement keeps the old track with its owners, and a finished link never passes to another player.
    .question = Can I remove track, or take over a rival’s link?
    .rules = AS-36 AS-39

## Goods

answer-own-colour = No. It must travel to another city that takes its colour.
    .question = A cube starts on a city of the same colour. Is it delivered?
    .rules = AS-47
    .case = E-21
answer-black-rust-belt =
    { $map ->
        [rust-belt] Nowhere, until someone places a black new city with Urbanization.
       *[other] { "" }
    }
    .question = Where do black cubes go?
    .rules = AS-9 AS-47
    .case = E-22
answer-rivals-links = Yes, with no permission and no fee, but only their income rises. Where two links join the same stops, you choose which is used.
    .question = Can I ship over other players’ links only?
    .rules = AS-46 AS-48
    .case = E-23
answer-pass-through = No to both. It stops at the first city that takes its colour, and must get there in one turn. It may pass through towns and cities of other colours.
    .question = Can a cube pass through a city of its own colour, or stop half-way?
    .rules = AS-47 AS-46
answer-must-ship = No. You may improve your engine instead, once a round, or do nothing.
    .question = Must I deliver a cube if I can?
    .rules = AS-44
answer-engine-twice = No, on only one of them. If you improve first, you can ship at the new level straight after, and you pay for it in this round’s expenses.
    .question = Can I improve my engine on both move turns?
    .rules = AS-45 AS-44
    .case = E-24
answer-locomotive-and-engine =
    { $map ->
        [southern-china] { "" }
       *[other] Yes. That raises your engine by 2 in one round, up to 6.
    }
    .question = Can I take Locomotive and improve my engine in the same round?
    .rules = AS-24 AS-45
    .case = E-24
answer-engine-down = No. An engine level never goes down.
    .question = Can I lower my engine to save expenses?
    .rules = AS-45 AS-50
answer-production-box = In any empty boxes of the goods display, even with gaps above or below, and both may go in one column. The dice skip gaps and take the highest cube. They never go straight on to a city.
    .question = Where may Production put its cubes?
    .rules = AS-53 AS-55
    .case = E-28
answer-short-bag = Draw what the bag has, up to two. With one box free, choose a cube and put the other back. With none free, draw nothing. An empty bag has no other effect.
    .question = What does Production do if the bag is short or the display is full?
    .rules = AS-53
    .case = E-29
answer-city-limit = No to both. A city holds any number, and only Production puts cubes back on the display.
    .question = Is there a limit to the cubes on a city, and is the display refilled?
    .rules = AS-55

## The end

answer-unfinished-score = No, even if it was laid in the last round. Spare town exits score nothing either.
    .question = Does unfinished track score at the end?
    .rules = AS-57 AS-4
    .case = E-30
answer-cash-score = No. Neither scores anything.
    .question = Is leftover cash or my engine worth points?
    .rules = AS-57
answer-tie = No. Tied players share the win, whatever their cash or place in the order.
    .question = Is there a tiebreaker?
    .rules = AS-58
answer-no-hand = No. There are no cards, and players never hold cubes: a delivered cube goes back in the bag.
    .question = Is there a hand limit, or a limit on the cubes that I hold?
    .rules = AS-20 AS-47

## Southern China

answer-touching =
    { $map ->
        [southern-china] No. To join Shenzhen to either neighbour, buy the special link, or lay a sharp curve on the $5 hex beside them. The two ways can exist together. The black border does not stop the ferry.
       *[other] { "" }
    }
    .question = Are Guangzhou, Shenzhen and Hong Kong linked because they touch?
    .rules = SC-13 SC-14 SC-12
    .case = E-31
answer-hong-kong-links =
    { $map ->
        [southern-china] Three at most: the two ferries, and one by land through the $5 hex.
       *[other] { "" }
    }
    .question = How many links can reach Hong Kong?
    .rules = SC-13 SC-14
    .case = E-32
answer-ferry-first =
    { $map ->
        [southern-china] Yes to both. A special link may even be your first build. From the next round on it can go to the state, which pays $1 and a token. After that nobody scores it or buys it.
       *[other] { "" }
    }
    .question = Can I buy a ferry with no track nearby, and can it be nationalised?
    .rules = SC-14 SC-19
    .case = E-33
answer-late-compensation =
    { $map ->
        [southern-china] No. They come after you have finished building. You can use both in the rest of the round.
       *[other] { "" }
    }
    .question = Can I spend the money and token from nationalising on this turn’s building?
    .rules = SC-19 SC-9
    .case = E-34
answer-freed-disc =
    { $map ->
        [southern-china] No, if the freed disc is enough. It moves to the new link.
       *[other] { "" }
    }
    .question = I finish a new link and let an old section lapse. Must I nationalise?
    .rules = SC-17 SC-16
    .case = E-35
answer-section-disc =
    { $map ->
        [southern-china] No. It must carry a disc, so you must nationalise a link.
       *[other] { "" }
    }
    .question = I have four links and start a new section. May I leave it without a disc?
    .rules = SC-16 SC-17
    .case = E-36
answer-town-discs =
    { $map ->
        [southern-china] Two, because it is two links. If you must give up several links at once, each earns its own token.
       *[other] { "" }
    }
    .question = How many discs does a line through a town take?
    .rules = SC-2 SC-19
    .case = E-37
answer-mid-turn =
    { $map ->
        [southern-china] Yes. Both limits are applied only when your build turn ends.
       *[other] { "" }
    }
    .question = May I go over four discs or one section in the middle of my turn?
    .rules = SC-17 SC-16
    .case = E-38
answer-cross-state =
    { $map ->
        [southern-china] Yes to both. State track is crossed like any other, and must be kept. A crossing adds nothing to the old link, so that link is not new.
       *[other] { "" }
    }
    .question = Can I cross state track, and can I nationalise a link that was crossed this round?
    .rules = SC-20 SC-18
    .case = E-39
answer-state-exit =
    { $map ->
        [southern-china] Only if you still own another exit there. Links that you already own beyond it are not affected.
       *[other] { "" }
    }
    .question = Can I build out of a town where my link was nationalised?
    .rules = SC-20 AS-31
    .case = E-40
answer-bankrupt-state =
    { $map ->
        [southern-china] No. A cube may use them on the way to Hong Kong.
       *[other] { "" }
    }
    .question = Do a bankrupt player’s links count as state track?
    .rules = SC-22 AS-51
    .case = E-41
answer-through-hong-kong =
    { $map ->
        [southern-china] No, not while Hong Kong is open: it would have to stop there, and may not. A cube that starts in Hong Kong may use state track.
       *[other] { "" }
    }
    .question = Can a cube that came over state track pass through Hong Kong?
    .rules = SC-22 SC-21 SC-23
    .case = E-42
answer-closed-growth =
    { $map ->
        [southern-china] Yes. Those cubes may leave it, and others may pass through.
       *[other] { "" }
    }
    .question = Does Hong Kong still gain goods after it closes?
    .rules = SC-23 SC-5
    .case = E-42
answer-two-tokens =
    { $map ->
        [southern-china] No. Each benefit can be bought once a round. A boost does add to an improvement made on your first move turn. Bought on the second turn, it serves for that turn only.
       *[other] { "" }
    }
    .question = Can two tokens give me engine +2 or a fifth build?
    .rules = SC-8 SC-10 SC-9
    .case = E-43
answer-keep-income =
    { $map ->
        [southern-china] No. You keep what it has earned. It just earns no more, and its track no longer scores.
       *[other] { "" }
    }
    .question = Do I lose income when my link is nationalised?
    .rules = SC-20 SC-19
    .case = E-44
answer-nationalise-freely =
    { $map ->
        [southern-china] No. You nationalise only when you are short of discs, and only as many links as you must.
       *[other] { "" }
    }
    .question = May I nationalise a link just to get a token?
    .rules = SC-17
answer-black-southern-china =
    { $map ->
        [southern-china] To Hong Kong while it is open, or to a black new city placed with Urbanization.
       *[other] { "" }
    }
    .question = Where do black cubes go?
    .rules = SC-21 AS-9

## Search words

words-AS-1 = city, town, stop, village, white dot, coloured hex, difference between town and city, connect to a city, city sides
words-AS-2 = piece, segment, track section, path, simple tile, complex tile, crossing, coexisting, side by side, bridge, junction, branch, switch tracks
words-AS-3 = link, route, connection, completed link, finished line, what counts as a link, parallel links, duplicate route
words-AS-4 = unfinished section, incomplete track, dangling track, stub, dead end, open end, half built
words-AS-5 = how many rounds, number of turns, game length, how long, player count, round track, turn track, three four five six players
words-AS-6 = goods, cubes, bag, cup, colours, how many cubes, freight, cargo, resources, components, what the cubes are, cube colours
words-AS-7 = tile mix, tile count, tile manifest, straight, gentle curve, sharp curve, tight curve, town disc, town marker, flip, rotate
words-AS-8 = goods display, goods chart, production chart, columns, boxes, light and dark, white and black side, city numbers, fill the display
words-AS-9 = new city tiles, letters A to H, black city, grey city, gray, black cubes, new city colours
words-AS-10 = starting goods, initial cubes, set-up, setup, cubes per city, Pittsburgh, Wheeling
words-AS-11 = starting money, starting cash, begin with, start player, who goes first, first player, initial order, setup, hidden money, open money
words-AS-12 = sequence of play, phases, phase order, round structure, turn summary, what comes next, flow, how to play, order of a round
words-AS-13 = issue shares, stock, loan, borrow, debt, bond, raise money, get more cash, repay, buy back, pay off, need more money, when can I borrow
words-AS-14 = share limit, maximum shares, max loans, debt cap, fifteen, 15 shares, run out of shares
words-AS-15 = auction, bid, bidding, raise, outbid, minimum bid, opening bid, match a bid, bid more than I have, determine player order, turn order
words-AS-16 = drop out, fold, withdraw, quit the auction, player order, turn order, who goes first, last place, new order, everyone drops out, nobody bids, first to drop goes last
words-AS-17 = pass, free pass, Turn Order pass, stay in the auction, skip a bid, without dropping
words-AS-18 = high bidder, highest bid, bid against myself, raise my own bid, skipped, comes back to me
words-AS-19 = pay for the auction, pay my bid, half price, full price, round up, second place pays, loser pays, refund, first to drop, who pays what, pay after dropping out
words-AS-20 = select actions, special action, role, power, ability, privilege, choose, pick, already taken
words-AS-21 = First Move, ship first, deliver first, move goods first, jump the queue
words-AS-22 = First Build, build first, lay track first, ahead of the others
words-AS-23 = Engineer, four tiles, extra tile, fourth build, extra build
words-AS-24 = Locomotive, loco, free engine upgrade, bigger train, engine action
words-AS-25 = Urbanization, urbanisation, urbanize action, urb, found a city
words-AS-26 = Production, produce action, add cubes, restock
words-AS-27 = Turn Order action, turn order pass, next auction, what does Turn Order do
words-AS-28 = build track, lay tiles, construction, how many tiles per turn, build limit, three tiles, skip building, same hex twice
words-AS-29 = where can tiles go, town tile, build on a city, build through a town, lake, sea, water, exits, entrances
words-AS-30 = map edge, off the board, rim, coast, into the lake, blocked edge, thick black line, impassable
words-AS-31 = where can I start building, connect, contiguous, network, separate lines, start from a town, first tile, anywhere, disconnected, must connect to my network, start somewhere new
words-AS-32 = join another player’s track, connect to an opponent, rival’s line, merge, extend someone else’s track, cross, block
words-AS-33 = loop, circle, ring, back to the same city, U-turn
words-AS-34 = run out of tiles, tile supply, limited components, no tiles left, out of markers, out of money, out of town discs
words-AS-35 = track cost, tile price, build cost, how much to build, terrain, plain, river, mountain, hills, town cost, complex tile cost
words-AS-36 = replace, upgrade a tile, swap, overbuild, build over, cross a rival, add an exit, remove track, demolish, put a tile on top of an existing tile, hex already has track
words-AS-37 = redirect, reroute, change direction, turn the last tile, rotate laid track, point another way, change where a dead end points, point my track another way
words-AS-38 = replacement cost, upgrade cost, cost to cross, redirect cost, town upgrade price, cost to build over a tile
words-AS-39 = ownership, owner, who owns, ownership disc, marker, train piece, locomotive token, mark my track, steal a link, upkeep
words-AS-40 = lose unfinished track, lapse, abandon, must extend, did not extend, keep my section, expire, remove my disc, did not continue my line, lose my half built track, leave it alone
words-AS-41 = claim, take over, unowned track, abandoned track, ownerless, adopt, neutral track
words-AS-42 = urbanize, urbanise, place a new city, turn a town into a city, upgrade a town, when to urbanize, cost of a new city
words-AS-43 = track around a new city, town tile removed, existing track after urbanizing, completed by a new city
words-AS-44 = move goods phase, how many deliveries, ship twice, two turns, skip shipping, pass on delivering
words-AS-45 = improve engine, upgrade locomotive, level up my train, raise links, engine track, maximum engine, instead of shipping
words-AS-46 = route, ship, deliver, transport, how far, range, distance, use an opponent’s track, detour, longer way, shortest path, same city twice, backtrack, cube from a city I am not connected to, move any cube, use a rival's track, own every link on the route, whose links can I use
words-AS-47 = destination, matching colour, same color city, pass through, must stop, leave a cube part-way, delivered cube, back in the bag, leave a cube in a town, stop half way, finish next turn, pass a city of the same colour
words-AS-48 = earn income, who gets paid, delivery reward, revenue, profit, toll, fee, income per link, income track, reset, who gets paid for a delivery, cash straight away
words-AS-49 = collect income, get paid, payday, receive cash, payout, when do I get money
words-AS-50 = expenses, upkeep, maintenance, interest, dividends, running costs, cannot pay, can’t afford, shortfall, not enough money, short when paying expenses, cannot cover the bills
words-AS-51 = bankrupt, bankruptcy, eliminated, knocked out, go broke, go bust, insolvent, negative income, out of the game
words-AS-52 = income reduction, tax, income drops, goes down, move back, catch-up, brackets, over ten
words-AS-53 = Production, draw two cubes, refill the display, restock, empty boxes, empty bag
words-AS-54 = dice, how many dice, roll, die, growth roll
words-AS-55 = goods growth, new cubes, cubes appear, spawn, replenish cities, empty column, doubles, top cube, city runs out, how cities get more cubes, city is empty
words-AS-56 = game end, when does it end, game over, last round, final turn, everyone bankrupt, last one standing
words-AS-57 = scoring, final score, victory points, VP, how to win, goal, count points, share penalty, track points, leftover money, how to score, cash worth points at the end
words-AS-58 = tie, tiebreaker, tie-break, draw, same score, equal points, winner, shared victory
words-SC-1 = Southern China, South China, expansion map, player count, six players, what is different
words-SC-2 = four discs, ownership discs, train pieces, markers, link limit, how many lines can I own, maximum links
words-SC-3 = token supply, run out of tokens, spare colour, tokens on the round track
words-SC-4 = starting goods in China, initial cubes, setup, Changsha, Hong Kong
words-SC-5 = two numbers on a city, 5 and 6, Changsha growth, Hong Kong goods
words-SC-6 = no Engineer, no Locomotive, missing actions, unavailable actions, raise the engine in China
words-SC-7 = Support action, government support, get a token, new action
words-SC-8 = support token, spend a token, what tokens do, save tokens, both benefits, chips, bonus
words-SC-9 = fourth build, extra tile with a token, four tiles
words-SC-10 = engine boost, token for engine, temporary engine, one more link, range +1, engine 7
words-SC-11 = track cost in China, terrain price, plain, river, mountain
words-SC-12 = printed price, hex with a dollar amount, $5 hex, $4 hex, Haikou, Hainan, island, strait
words-SC-13 = black border, heavy line, Shenzhen to Hong Kong, adjacent cities, touching cities
words-SC-14 = special link, ferry, interurban, intercity, boat, sea route, $8, Guangzhou, Shenzhen
words-SC-15 = one special link a round, two ferries in one round, ferry limit, someone already bought one
words-SC-16 = only one unfinished section, two incomplete lines, disc on unfinished track, second section
words-SC-17 = nationalise, nationalize, nationalization, fifth link, out of discs, give up a link, government takes, confiscate, run out of discs, which link to give up
words-SC-18 = nationalise a new link, just built, same round, which link can I give up
words-SC-19 = compensation, reward for nationalising, payout, refund, what do I get for giving up a link, what do I get when the state takes my link
words-SC-20 = state track, nationalised track, government line, public railway, use a nationalized link, buy it back
words-SC-21 = Hong Kong, any colour, all colors, wild city, rainbow, port, pass through Hong Kong
words-SC-22 = Hong Kong over state track, nationalised link to Hong Kong, cannot deliver to Hong Kong
words-SC-23 = Hong Kong closes, closed, shut, last two rounds, stops accepting
words-SC-24 = token points, leftover tokens, unspent tokens, China scoring
