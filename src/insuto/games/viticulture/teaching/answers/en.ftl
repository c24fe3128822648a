### Questions about Viticulture and the words that find its rules, in English.

## What the rules lack

answer-trading =
    No. Lira, cards, grapes and wines change hands only when a visitor says so.
    .question = Can I trade with other players, or give them something?
    .rules = VT-4
answer-loans =
    No. There are no loans, so you can pay only with lira that you have.
    .question = Can I borrow money or go into debt?
    .rules = VT-4
answer-supply =
    Use anything in their place. The supply has no limit, and nor has your purse.
    .question = What if the coins or glass tokens run out?
    .rules = VT-4
answer-wages =
    No. Workers and structures have no upkeep.
    .question = Do I have to pay or feed my workers?
    .rules = VT-73 VT-74
answer-leftovers =
    No. There is no final scoring. Lira, wines and grapes only break ties.
    .question = Do leftover lira, wines or structures score at the end?
    .rules = VT-1 VT-2
answer-unfilled-orders =
    No. An order has no deadline, and costs nothing if it stays in your hand.
    .question = Is there a penalty for an order that I never fill?
    .rules = VT-59 VT-1
answer-sell-wine =
    No. Only grapes and empty fields can be sold. Wine is for orders and some visitors.
    .question = Can I sell wine for money?
    .rules = VT-46 VT-59
answer-spoiling =
    No. They stop at 9, or where they are held back, and stay as long as you like.
    .question = Do grapes or wines ever go bad?
    .rules = VT-71
answer-sell-structure =
    No. A structure stays for the whole game.
    .question = Can I sell or pull down a structure?
    .rules = VT-43 VT-46
answer-more-fields =
    No. You can only buy back a field that you sold.
    .question = Can I buy a fourth field, or someone else’s?
    .rules = VT-12 VT-47
answer-free-discard =
    No. You discard only at the year end, down to seven cards, or when a visitor says so.
    .question = Can I throw away cards or tokens that I do not want?
    .rules = VT-75 VT-4
answer-bumping =
    No. A placed worker stays until the year ends. Use your grande to take a full action.
    .question = Can I push another worker off a space?
    .rules = VT-33 VT-37

## The questions that tables ask most

answer-list-of-actions =
    In summer you may play a summer visitor, draw a vine, give a tour, build, plant, or sell grapes or trade a field. In winter you may draw an order, harvest, train a worker, play a winter visitor, make wine or fill an order. Each of the twelve has a bonus on its middle space.
    .question = Which actions are there in summer and in winter?
    .rules = VT-32 VT-35
    .case = VT-39
answer-game-end =
    { $players ->
        [1] { rule-VT-301 }
       *[other] It ends with the year in which someone reaches 20 VP. Whoever then has the most VP wins.
    }
    .question = When does the game end, and who wins?
    .rules = VT-1 VT-77 VT-301
answer-tie =
    { $players ->
        [1] The Automa does. You need more VP than it has.
       *[other] Most lira wins, then the highest total of wines, then of grapes. Compare after the last ageing and residual payments.
    }
    .question = Who wins a tie?
    .rules = VT-2
answer-past-25 =
    Yes. There is no highest score, so keep counting.
    .question = Can I score more than the 25 on the track?
    .rules = VT-3
answer-negative =
    Yes, down to −5. A cost that would take you lower cannot be paid.
    .question = Can I pay VP when I have none?
    .rules = VT-3
answer-drop-below =
    { $players ->
        [1] { rule-VT-301 }
       *[other] That year is still the last.
    }
    .question = What if the leader drops back under 20?
    .rules = VT-1 VT-427
answer-hand-limit =
    Any number during the year. At the year end, discard down to seven, counting all four colours together.
    .question = How many cards may I hold?
    .rules = VT-75 VT-9
answer-starting =
    Two workers and cards from your mama, the grande and lira from your papa, and then either his gift or his extra lira.
    .question = What do I start with?
    .rules = VT-15 VT-16 VT-11
answer-same-row =
    No. A row holds one rooster.
    .question = Can two players choose the same wake-up row?
    .rules = VT-22
answer-who-first =
    Whoever took the lowest wake-up number, in summer and again in winter. The first player only chooses a row first.
    .question = Who places a worker first?
    .rules = VT-24 VT-22 VT-76
answer-token-direction =
    To the right, which is counter-clockwise. The wake-up rows are still chosen clockwise.
    .question = Which way does the first-player token go?
    .rules = VT-76 VT-22
answer-workers-back =
    No. They come back at the year end, so winter is played with those that you kept.
    .question = Do my summer workers come back for winter?
    .rules = VT-32 VT-73
answer-after-pass =
    Not in that season. If you passed in summer, you play again in winter.
    .question = Can I come back in after passing?
    .rules = VT-31
answer-same-action =
    Yes, with another worker, while it has a free space. If it is full, only your grande can.
    .question = Can I take the same action twice in a year?
    .rules = VT-34 VT-37
answer-bonus-first =
    No. Take any free space that your number of players allows, the bonus space included.
    .question = Must spaces be filled from the left?
    .rules = VT-34 VT-35
answer-two-player-bonus =
    No. Bonuses are on the middle spaces, and two players use just the left ones.
    .question = Are there bonuses with two players?
    .rules = VT-35 VT-33
answer-just-block =
    No. You must really do the action. The bonus is the part that you may skip.
    .question = Can I place a worker only to block, or only for the bonus?
    .rules = VT-36
answer-grande-bonus =
    { $players ->
        [1] Yes, if you spend a bonus token, even on a blocked action.
       *[other] Yes, when it stands on the bonus space. On a full action it gets none.
    }
    .question = Does the grande get the bonus?
    .rules = VT-37 VT-35
answer-two-grandes =
    Yes. Nobody can keep a grande out of an action on the main board.
    .question = Can several grandes use one full action?
    .rules = VT-37
answer-trainee =
    No. It starts next year. Only the Governess’s worker starts at once.
    .question = Can I use a new worker in the year that I train it?
    .rules = VT-54 VT-91
answer-most-workers =
    Six: five regular workers and the grande. The temporary worker is extra.
    .question = How many workers can I have?
    .rules = VT-7
answer-one-trellis =
    No. One of each serves all your fields and vines, and is never used up.
    .question = Do I need a trellis or irrigation for each field?
    .rules = VT-44 VT-61 VT-62
answer-mixed-field =
    Yes. Mix colours and varieties freely, as long as all their values add up to no more than the field’s number.
    .question = Can red and white vines share a field?
    .rules = VT-45
answer-remove-vine =
    Use your yoke, which puts it back in your hand, or a visitor that uproots. You cannot plant over it.
    .question = How do I take a vine off a field?
    .rules = VT-49 VT-93
answer-sell-planted =
    No. It must be empty. It sells for its number, and costs the same to buy back.
    .question = Can I sell a field that has vines on it?
    .rules = VT-47
answer-sell-both =
    No. Choose one: sell grapes, sell one field, or buy one back.
    .question = Can one worker sell both grapes and a field?
    .rules = VT-47 VT-46
answer-vines-stay =
    No. They stay, and bear again every year.
    .question = Do I lose my vines when I harvest?
    .rules = VT-51
answer-grapes-per-field =
    Two at most: one red worth all the field’s red values, and one white worth all its white values.
    .question = How many grapes does a harvest give?
    .rules = VT-51
answer-harvest-twice =
    No, not even with the yoke or a visitor.
    .question = Can I harvest the same field twice in a year?
    .rules = VT-52
answer-harvest-new =
    Yes, if that field has not been harvested yet this year.
    .question = Can I harvest a vine in the year that I plant it?
    .rules = VT-52 VT-44
answer-slot-taken =
    It drops to the next free slot below. With none, a grape is lost and a wine cannot be made.
    .question = What if the slot for my grape or wine is taken?
    .rules = VT-53 VT-58 VT-6
answer-two-reds =
    No. A red or white wine is exactly one grape.
    .question = Can I combine two red grapes into a better red wine?
    .rules = VT-57
answer-blush =
    Use one red and one white grape that add up to 4 or more. You need the medium cellar.
    .question = How do I make blush wine?
    .rules = VT-57 VT-67 VT-58
answer-sparkling =
    Use { $sparkling_recipe ->
        [japanese_text] one red and two white grapes
       *[published] two red grapes and one white
    } that add up to 7 or more. You need the large cellar.
    .question = How do I make sparkling wine?
    .rules = VT-57 VT-68 VT-58
answer-good-grape =
    Yes, but the wine is worth only what the cellar allows: 3, 6 or 9.
    .question = Can I use a grape that is too good for my cellar?
    .rules = VT-58
answer-mixed-wines =
    No. Make one or two wines of any types, or three with the bonus.
    .question = Must the wines of one action be of the same type?
    .rules = VT-56
answer-better-wine =
    Yes, if it is the same type. You get nothing for the difference.
    .question = Can I fill an order with a better wine than it shows?
    .rules = VT-59
answer-part-order =
    No. Hand in all its wines at once, a separate one for each that it shows.
    .question = Can I deliver part of an order, or add two wines together?
    .rules = VT-59
answer-order-money =
    No. That number raises your residual payment, which you collect at the end of every year.
    .question = Do I get the lira on an order at once?
    .rules = VT-60 VT-74
answer-residual-reset =
    No. The bottle stays where it is, and pays every year, up to 5 lira.
    .question = Does the residual payment reset after it is paid?
    .rules = VT-5 VT-74
answer-grapes-age =
    No. Grapes age up to 9 on the crush pad. Only wines stop at 3 or 6.
    .question = Do grapes need a cellar to age?
    .rules = VT-72 VT-71
answer-skip-medium =
    No. The medium cellar comes first, even with a visitor.
    .question = Can I build the large cellar without the medium?
    .rules = VT-68
answer-visitor-worker =
    Yes. Place one on the visitor action of the card’s season. What the card then lets you do needs no other worker or space.
    .question = Does playing a visitor take a worker?
    .rules = VT-40 VT-55 VT-81
answer-cottage-cards =
    Yes, or one of each. Name both before you look at either.
    .question = With a cottage, can I draw two visitors of one kind?
    .rules = VT-26 VT-64
answer-windmill-each =
    No. It scores 1 VP a year at most, however you plant.
    .question = Does the windmill score for every vine?
    .rules = VT-65
answer-empty-deck =
    Shuffle its discards into a new deck when someone must draw. If there are none, no card is drawn.
    .question = What if a deck runs out?
    .rules = VT-8
answer-hidden-money =
    No. Only the faces of your cards are secret.
    .question = May I hide my money or the size of my hand?
    .rules = VT-353 VT-352 VT-351

## Edge cases

answer-no-room =
    Yes. The grapes are lost, and the field counts as harvested.
    .question = Can I harvest when the grapes have no room?
    .rules = VT-401 VT-53
    .case = VT-401
answer-overfull =
    You get one grape of value 9, or lower if that slot is taken.
    .question = What if a field adds up to 10 or more in one colour?
    .rules = VT-402 VT-127 VT-51
    .case = VT-402
answer-sell-harvested =
    Yes. It only has to be empty.
    .question = Can I sell a field that I harvested and emptied this year?
    .rules = VT-403 VT-47
    .case = VT-403
answer-plant-harvested =
    Yes, but you cannot harvest it again until next year.
    .question = Can I plant on a field that I have harvested this year?
    .rules = VT-404 VT-52
    .case = VT-404
answer-last-field =
    Yes, if it is empty.
    .question = Can I sell my last field?
    .rules = VT-405 VT-47
    .case = VT-405
answer-small-grapes =
    No. Each has its own price, so three grapes of value 1, 2 and 3 fetch 3 lira.
    .question = Do I add up the grapes that I sell together?
    .rules = VT-406 VT-46
    .case = VT-406
answer-lira-short =
    Yes. Take the bonus lira first, and then pay.
    .question = Can I build or train on the bonus space when I am 1 lira short?
    .rules = VT-407 VT-43 VT-54
    .case = VT-407
answer-deny-bonus =
    Yes, even just to keep others off it, as long as you do the action.
    .question = Can I take a bonus space when I cannot use its bonus?
    .rules = VT-408 VT-35
    .case = VT-408
answer-reward-only =
    No. The Planter needs a vine to plant or uproot, and the Harvester needs a field to harvest.
    .question = Can I play the Planter or Harvester just for the reward?
    .rules = VT-109 VT-212 VT-84
    .case = VT-409
answer-swap-structure =
    Yes. Only the two fields’ limits are checked.
    .question = Can the Landscaper swap a vine whose structure I lack?
    .rules = VT-111
    .case = VT-410
answer-both-cellars =
    Yes: the medium first, and then the large.
    .question = Can the Stonemason build both cellars?
    .rules = VT-136 VT-68
    .case = VT-411
answer-one-left =
    No. It must build two. This is our own ruling.
    .question = Can I play the Stonemason with one structure left to build?
    .rules = VT-136 VT-83
    .case = VT-412
answer-later-wines =
    No. Only the wines made with that card count.
    .question = Do wines that I make later score for the Bottler or Supervisor?
    .rules = VT-226 VT-222
    .case = VT-413
answer-five-and-temporary =
    No. You own five, so you may still train, and the Professor gives no VP.
    .question = Do five workers and the temporary worker make six?
    .rules = VT-414 VT-7 VT-213
    .case = VT-414
answer-own-six =
    No. Only opponents with six workers count.
    .question = Do my own six workers count for the Uncertified Teacher?
    .rules = VT-207
    .case = VT-415
answer-dry-tour =
    No, but it can still score on a later tour that year.
    .question = Does the tasting room score if I have no wine?
    .rules = VT-416 VT-66
    .case = VT-416
answer-late-windmill =
    No, but your next planting scores, even in the same year.
    .question = Does a new windmill score for a vine that I planted earlier?
    .rules = VT-417 VT-65
    .case = VT-417
answer-new-cottage =
    Yes. Built in summer, it works that fall.
    .question = Does a cottage work in the year that I build it?
    .rules = VT-418 VT-64
    .case = VT-418
answer-new-cellar =
    No. They age again from the next year end, one step at a time.
    .question = Do my wines move up when I build a cellar?
    .rules = VT-419 VT-72
    .case = VT-419
answer-no-visitors =
    Draw the other kind. If that is gone too, draw nothing.
    .question = What if a visitor deck and its discards are both empty in fall or on row 5?
    .rules = VT-420 VT-8
    .case = VT-420
answer-caravan-short =
    Reveal a card from each of the others, and keep up to two.
    .question = What does the Caravan do if a deck and its discards are empty?
    .rules = VT-237 VT-8
    .case = VT-421
answer-one-pile =
    No. It needs two piles.
    .question = Can I play the Innkeeper when only one discard pile has cards?
    .rules = VT-219
    .case = VT-422
answer-plan-fails =
    The action is lost, and the worker stays on its space.
    .question = What if my Planner’s worker cannot train when winter comes?
    .rules = VT-96 VT-129
    .case = VT-423
answer-passed-speaker =
    Yes. Players who have passed still take part in a visitor’s offer.
    .question = Can I train with the Guest Speaker after I have passed?
    .rules = VT-238 VT-90
    .case = VT-424
answer-motivator-empty =
    Yes, if no turn has come to you since your last worker. Until then you have not passed.
    .question = I have no workers left. Can I use a grande that the Motivator gives back?
    .rules = VT-99 VT-225 VT-31
    .case = VT-425
answer-queen-two =
    Your one opponent, who is the player on your right.
    .question = Whom does the Queen affect with two players?
    .rules = VT-211
    .case = VT-426
answer-early-twenty =
    { $players ->
        [1] { rule-VT-301 }
       *[other] No. That year is played out in full, so anyone can still overtake.
    }
    .question = Does the game stop as soon as someone reaches 20?
    .rules = VT-427 VT-1
    .case = VT-427
answer-no-twenty =
    { $players ->
        [1] { rule-VT-301 }
       *[other] The rules set no limit, so play on. Most games take six to ten years.
    }
    .question = How many years does a game last if nobody reaches 20?
    .rules = VT-428 VT-1
    .case = VT-428

## Playing alone

answer-automa-scores =
    No. Its workers only fill spaces, and your grande can still use those actions.
    .question = Does the Automa do the actions that it blocks?
    .rules = VT-306 VT-301
answer-solo-bonus =
    Spend a bonus token as you place a worker, one a turn at most. You gain one each spring, and may save them.
    .question = How do I get bonuses when I play alone?
    .rules = VT-307 VT-305

## Search words, which are never shown

words-VT-1 = win, winner, victory, goal, aim, object, game end, end trigger, finish, last round, final year, 20 points, twenty, VP, victory points, score, how long, final scoring, how to play, what ends the game
words-VT-2 = tie, tied, tiebreaker, tie-break, draw, same score, equal points, level, shared win, both finished on the same score, who wins
words-VT-3 = negative points, minus, below zero, lowest score, maximum score, cap, past 25, end of the score track, lose points, pay VP
words-VT-4 = money, coins, cash, lira, lire, bank, loan, borrow, debt, broke, trade, swap with a player, deal, negotiate, gift, run out of tokens
words-VT-428 = year limit, round limit, number of rounds, how many years, endless, nobody reaches 20
words-VT-10 = setup, set up, prepare, decks, card colours, card types, green, yellow, purple, blue, discard pile, game board, player mat
words-VT-11 = starting score, start with, beginning, cork, score marker, bottle marker, small cellar
words-VT-12 = three fields, field cards, land, plots, how many fields, extra field, vineyard
words-VT-13 = start player, starting player, first player, who starts, who begins, random rooster
words-VT-14 = mamas and papas, parents, inheritance, deal, mother and father, starting cards
words-VT-15 = mama, mamma, mother, mom, mum, pink card, starting hand, starting workers
words-VT-16 = papa, father, dad, starting money, starting coins, free building, gift or cash, papa's choice, gift or money
words-VT-18 = list of parents, papa’s gifts, which mamas, which papas
words-VT-17 = draft, choose parents, two mamas, two papas, pick one of two, variant
words-VT-21 = round, year, seasons, phases, sequence of play, flow, order of seasons, overview, order of the seasons, steps of a round
words-VT-22 = spring, wake up, wake-up chart, rooster, chicken, get up, choose a row, same row, pick turn order, alarm, two players want the same row, who picks first
words-VT-23 = wake-up bonus, wake-up reward, row bonus, sleep in, late riser, rooster reward, row 5, row 6, row 7
words-VT-24 = turn order, player order, play order, who goes first, who is next, initiative, row 7 goes last, early row goes first
words-VT-25 = temporary worker, temp, seasonal worker, grey worker, gray meeple, neutral worker, extra worker, row 7
words-VT-26 = fall, autumn, draw a visitor, get visitor cards, invite, guests, what happens in the fall, fall phase
words-VT-30 = turn, my turn, place a worker, meeple, worker placement, one at a time, what can I do
words-VT-31 = pass, passing, skip, drop out, rejoin, out of workers, season ends, stop placing
words-VT-32 = save workers, keep for winter, reuse a worker, both seasons, wrong season, summer action in winter, once a year, workers come back for winter, use a summer action in winter
words-VT-33 = spaces, spots, circles, slots available, player count, two players, three players, four players, five players, six players, occupied, share a space
words-VT-34 = same action twice, repeat an action, again, left to right, which space, second worker
words-VT-35 = bonus space, middle spot, extra, optional bonus, decline, before or after, no bonus with two
words-VT-36 = must do the action, compulsory, mandatory, block, blocking, do nothing, waste a worker, dummy placement, place without doing the action, just to block
words-VT-37 = grande, grande worker, big worker, large meeple, boss, foreman, full action, all spaces taken, blocked
words-VT-38 = grande on the yoke, yoke twice, big worker on my mat
words-VT-48 = gain 1 lira, one coin, cart, market, spare worker, leftover workers, unlimited space, nowhere to go, nothing useful to do, leftover worker
words-VT-49 = yoke action, uproot, remove a vine, dig up, pull out, replace a vine, replant, harvest in summer, private space
words-VT-19 = vine cards, green cards, varieties, grape types, vine requirements, Sangiovese, Malvasia, Pinot, Syrah, Trebbiano, Merlot, Sauvignon Blanc, Cabernet, Chardonnay
words-VT-40 = play a summer visitor, yellow card, use a guest, two visitors
words-VT-41 = draw a vine, get vines, buy vines, seedlings, green deck, more green cards
words-VT-42 = give a tour, tourists, sightseeing, earn money, get coins, 2 lira
words-VT-43 = build, construct, buildings, structures, improvements, upgrade, building cost, price, build twice, duplicate, build the same structure twice, two of the same building, second windmill
words-VT-44 = plant, planting, sow, grow, put a vine on a field, play a green card, prerequisites
words-VT-45 = field capacity, field limit, max vine value, how many vines, fit, stack vines, mix colours, number on the field, how many vines fit
words-VT-46 = sell grapes, grape price, cash in grapes, how much for a grape, sell wine, sell wine for money, turn wine into cash
words-VT-47 = sell a field, sell land, buy back, rebuy, mortgage, field price, flip a field
words-VT-20 = order cards, wine orders, purple cards, contracts, what an order shows
words-VT-50 = draw an order, get a contract, new orders, purple deck, take orders
words-VT-51 = harvest, pick grapes, reap, gather, yield, crop, get grapes, add up vines, grape value, how to harvest, what grapes do I get, red and white vines together, mixed field
words-VT-52 = harvest twice, harvest again, same field, once a year, already harvested
words-VT-6 = crush pad, storage, slots, glass beads, stack tokens, same value, two on one number, how many can I store
words-VT-53 = grape slot taken, crush pad full, already have that grape, duplicate grape, devalue, drop down
words-VT-54 = train, hire, recruit, new worker, more workers, buy a worker, worker cost, extra meeple
words-VT-7 = worker limit, maximum workers, most workers, six workers, seventh worker
words-VT-55 = play a winter visitor, blue card, use a guest, two visitors
words-VT-56 = make wine, winemaking, crush, ferment, brew, bottle, turn grapes into wine, how many wines
words-VT-57 = recipe, ingredients, blend, red wine, white wine, blush, rosé, rose, pink wine, sparkling, champagne, bubbly, fizz, prosecco, combine grapes, wine value, two red grapes into one wine, combine grapes of one colour
words-VT-58 = cellar limit, cellar full, wine slot taken, maximum wine value, cap, small cellar, duplicate wine, downgrade, grape is higher than my cellar, wine value capped
words-VT-59 = fill an order, fulfil, fulfill, deliver, ship, complete a contract, higher value, exact value, substitute, partial, better wine than needed, fill part of an order
words-VT-60 = order reward, points for an order, coin on the order, payout, filled order, reward for an order, money from contracts
words-VT-5 = residual, residuals, income track, royalties, maximum income, bottle marker, reset
words-VT-71 = age, ageing, aging, mature, get older, go up in value, advance tokens, spoil, rot, past 9, end of year, steps at the end of each year, what to do at year end
words-VT-72 = wine stuck, wine cannot age, age past 3, age past 6, cellar wall, ageing without a cellar, wine stuck at 3, stuck at 6, wine will not age
words-VT-73 = retrieve workers, take back workers, return, come home, clean up, reset the board, upkeep, end of round
words-VT-74 = collect income, residual payment, payday, yearly money, when am I paid, when do I get the money from orders, collect residuals
words-VT-75 = hand limit, hand size, maximum cards, too many cards, discard down, seven cards
words-VT-76 = first-player token, start player moves, rotate, next first player, counter-clockwise, anticlockwise, to the right, grape marker
words-VT-77 = last year end, final income, final ageing, after the last winter
words-VT-61 = trellis, lattice, fence, vine support
words-VT-62 = irrigation, water tower, water tank, watering
words-VT-63 = yoke, ox, horse, plough, plow
words-VT-64 = cottage, house, guest house, extra visitor, second visitor in autumn
words-VT-65 = windmill, mill, point for planting
words-VT-66 = tasting room, wine tasting, point for a tour
words-VT-67 = medium cellar, middle cellar, second cellar, cellar upgrade, cellar price, cost of a cellar
words-VT-68 = large cellar, big cellar, third cellar, skip the medium, cellar price, cost of a cellar
words-VT-69 = discount, cheaper, free building, refund, printed cost, list price
words-VT-81 = visitor effect, guest cards, when to play a visitor, needs a space, card action when the board is full, does a visitor ignore requirements, usual rules still apply
words-VT-82 = count itself, pay with itself, when is it discarded, used visitor
words-VT-83 = partial effect, cannot do all of it, play for no effect, unplayable, dump a visitor, only half of the card, do part of a visitor, play a card for no effect
words-VT-84 = up to, up to two, zero, at least one
words-VT-85 = order of effects, which part first, and, then, sequence
words-VT-86 = choose two, choose 2, same option twice, only one of them
words-VT-87 = do both, lose 1 VP to do both, both options
words-VT-88 = two visitors, second visitor, double visitor, play the card just drawn
words-VT-89 = nothing to count, zero of them, no wine to age
words-VT-90 = each player may, all players, opponents respond, already passed, who decides first
words-VT-91 = worker from a visitor, trained by a card, use at once
words-VT-92 = gain a grape, value 1 grape, buy a grape
words-VT-93 = uproot and discard, scrap a vine, discard a different vine
words-VT-94 = card terms, icons, symbols, discard a wine, any card, upgrade your cellar, pay a cost
words-VT-95 = Importer, offer cards face down, give three visitors
words-VT-96 = Planner, reserve a winter space, book ahead
words-VT-97 = Producer, retrieve workers, take workers back early
words-VT-98 = Organizer, Organiser, move my rooster, change turn order
words-VT-99 = Motivator, grande back, grande twice
words-VT-100 = Manager, summer action in winter, previous season
words-VT-8 = deck runs out, empty deck, no cards left, reshuffle, draw pile
words-VT-9 = hand size during the year, more than seven, draw over the limit
words-VT-351 = secret hand, hidden cards, show my cards, peek at the deck
words-VT-352 = card backs, count someone’s cards, how many cards they hold
words-VT-353 = open information, public, hide money, see an opponent’s lira
words-VT-354 = look through the discards, face up, search the pile
words-VT-355 = cards given, who sees, hand over secretly
words-VT-356 = decline an offer, bluff, reveal that I cannot
words-VT-401 = harvest with no room, full crush pad, lost grapes
words-VT-402 = harvest over 9, grape of 10, overfull field
words-VT-403 = sell a harvested field
words-VT-404 = plant after harvesting
words-VT-405 = sell all fields, last field, no fields
words-VT-406 = sell several grapes, total price, bulk
words-VT-407 = one coin short, cannot afford, bonus coin first
words-VT-408 = deny the bonus, hate placement, unused bonus
words-VT-414 = temp counts as a worker, sixth worker, seven with the temp
words-VT-416 = tour without wine, empty cellar
words-VT-417 = windmill after planting, retroactive
words-VT-418 = cottage in the same year, just built
words-VT-419 = wines jump, catch up, after upgrading the cellar
words-VT-420 = no visitors left, visitor deck empty
words-VT-427 = reach 20 early, ends at once, finish the round, overtake
words-VT-301 = solo, solitaire, alone, single player, one player, beat the Automa, seven years
words-VT-302 = solo setup, Automa setup
words-VT-303 = remove cards for solo, Automa as an opponent
words-VT-304 = solo spaces, spots when alone
words-VT-305 = solo wake-up, each row once, repeat a row
words-VT-306 = Automa turn, bot, AI, dummy player, Automa blocks, Automa workers
words-VT-307 = bonus token, solo bonus, save tokens
words-VT-308 = Organizer in solo
words-VT-309 = Planner in solo
words-VT-310 = Automa deck runs out, remove Automa workers
words-VT-311 = difficulty, levels, easier, harder, very easy, very hard
words-VT-312 = aggressive variant, yearly target, stay ahead
words-VT-313 = Automa cards, Automa deck list
words-VT-101 = Surveyor, points for planted fields, lira for empty fields
words-VT-102 = Broker, buy points, sell points
words-VT-103 = Wine Critic, reviewer, good wine for points
words-VT-104 = Blacksmith, smith, cheap building
words-VT-105 = Contractor, builder, build and plant
words-VT-106 = Tour Guide, guide, summer harvest
words-VT-107 = Novice Guide, beginner guide, make wine in summer
words-VT-108 = Uncertified Broker, unlicensed broker, buy points
words-VT-109 = Planter, plant two, uproot for points
words-VT-110 = Buyer, buy a grape, grape for a point
words-VT-111 = Landscaper, gardener, switch vines, move a vine
words-VT-112 = Architect, cheap building, points for buildings
words-VT-113 = Uncertified Architect, unlicensed architect, build for points
words-VT-114 = Patron, backer, money or cards
words-VT-115 = Auctioneer, auction, sell cards
words-VT-116 = Entertainer, performer, juggler
words-VT-117 = Vendor, stall, seller, everyone draws
words-VT-118 = Handyman, repairman, everyone builds
words-VT-119 = Horticulturist, plant without a trellis or irrigation
words-VT-120 = Peddler, pedlar, exchange cards
words-VT-121 = Banker, bank, everyone sells a point
words-VT-122 = Overseer, foreman, build and plant
words-VT-123 = Importer, import, three visitors
words-VT-124 = Sharecropper, tenant farmer, plant without a structure
words-VT-125 = Grower, six vines
words-VT-126 = Negotiator, raise the residual
words-VT-127 = Cultivator, exceed the field limit, overplant
words-VT-128 = Homesteader, settler, build and plant
words-VT-129 = Planner, winter space in summer, reserve
words-VT-130 = Agriculturist, agronomist, three varieties
words-VT-131 = Swindler, con man, cheat, steal money
words-VT-132 = Producer, get workers back
words-VT-133 = Organizer, Organiser, change row
words-VT-134 = Sponsor, vines or money
words-VT-135 = Artisan, craft worker, money or build or plant
words-VT-136 = Stonemason, mason, two buildings
words-VT-137 = Volunteer Crew, volunteers, everyone plants
words-VT-138 = Wedding Party, bride, marriage, pay opponents
words-VT-201 = Merchant, trader, buy grapes
words-VT-202 = Crusher, grape stomper
words-VT-203 = Judge, jury, wine for points
words-VT-204 = Oenologist, enologist, age twice
words-VT-205 = Marketer, marketing, advertiser
words-VT-206 = Crush Expert, press expert, three wines
words-VT-207 = Uncertified Teacher, unlicensed teacher, worker for a point
words-VT-208 = Teacher, cheap worker
words-VT-209 = Benefactor, donor, visitors for points
words-VT-210 = Assessor, appraiser, discard my whole hand
words-VT-211 = Queen, player on my right, attack card
words-VT-212 = Harvester, picker, harvest two
words-VT-213 = Professor, six workers for points
words-VT-214 = Master Vintner, master winemaker, age and fill
words-VT-215 = Uncertified Oenologist, uncertified enologist, unlicensed, age twice
words-VT-216 = Promoter, publicity, point and residual
words-VT-217 = Mentor, everyone makes wine
words-VT-218 = Harvest Expert, cheap yoke
words-VT-219 = Innkeeper, landlord, take from the discards
words-VT-220 = Jack-of-all-trades, jack of all trades, harvest and make and fill
words-VT-221 = Politician, negative score, below zero
words-VT-222 = Supervisor, points for sparkling
words-VT-223 = Scholar, student, orders or worker
words-VT-224 = Reaper, scythe, harvest three fields
words-VT-225 = Motivator, everyone’s grande returns
words-VT-226 = Bottler, points for types of wine
words-VT-227 = Craftsman, cooper, upgrade a cellar
words-VT-228 = Exporter, export, ship abroad
words-VT-229 = Laborer, Labourer, harvest and make wine
words-VT-230 = Designer, six structures, build in winter
words-VT-231 = Governess, nanny, worker at once
words-VT-232 = Manager, any summer action
words-VT-233 = Zymologist, fermentation, wine without the cellar
words-VT-234 = Noble, nobleman, aristocrat, residual for points
words-VT-235 = Governor, take yellow cards
words-VT-236 = Taster, sommelier, best wine
words-VT-237 = Caravan, wagon, reveal four cards
words-VT-238 = Guest Speaker, lecturer, everyone trains
