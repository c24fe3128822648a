### Questions that Tokaido tables ask, and the words by which each rule is searched for.

## What the rules do not have

answer-hand-limit = No. You keep every card that you gain, however many there are, and never discard.
    .question = Is there a hand limit?
    .rules = TK-29 TK-3
answer-coin-limit = No. You may hold any number. If the box’s coins run out, use anything in their place.
    .question = Is there a limit to my coins? What if the bank runs out?
    .rules = TK-3
answer-trading = No. Nothing ever passes from one player to another.
    .question = Can we trade, give or steal cards or coins?
    .rules = TK-29 TK-3
answer-loans = No. You can spend only the coins that you hold.
    .question = Can I borrow money or go into debt?
    .rules = TK-3 TK-44 TK-30
answer-selling = No. Cards stay with you, and points cannot be spent.
    .question = Can I sell or return a souvenir, or turn points into coins?
    .rules = TK-29 TK-35
answer-leftover-coins = No. They score nothing and do not break ties, so spend them.
    .question = Are leftover coins worth points at the end?
    .rules = TK-3 TK-1
answer-race = No. The first to arrive only has the first pick of the last meal.
    .question = Is there a bonus for reaching the end first?
    .rules = TK-1 TK-63
answer-dice = There is no die, and moving is free. Go as far forward as you like, up to the next inn.
    .question = How far can I move? Do I roll a die?
    .rules = TK-21
answer-passing = No. On your turn you must move forward at least one space.
    .question = Can I pass my turn or stay where I am?
    .rules = TK-21 TK-20
answer-backwards = No. Pawns only move forward.
    .question = Can I go back to a space that I skipped?
    .rules = TK-21
answer-bumping = No. A full space is closed to you. Only an inn, or a double space with four or five players, holds more than one pawn.
    .question = Can I stop on an occupied space, or push someone off it?
    .rules = TK-23
answer-rounds = There is no fixed number. The road has four stretches, each ending at an inn, and players need not have equal turns.
    .question = How many rounds or turns does the game last?
    .rules = TK-63 TK-4 TK-20
answer-solo = Two to five can play, and there is no solo game. Two players add a neutral traveller.
    .question = How many can play? Is there a solo game?
    .rules = TK-70 TK-1
answer-unfinished = No. Every card keeps its points, and nothing in the game takes points away.
    .question = Do I lose points for an unfinished panorama or souvenir set?
    .rules = TK-36 TK-35
answer-secret = No. Coins, donations, scores and the cards that you have gained are open. The piles and the menu are hidden.
    .question = Are my coins and cards secret?
    .rules = TK-29 TK-41

## Moving

answer-whose-turn = Seating does not matter. The pawn furthest behind on the road always moves next.
    .question = Whose turn is it? Do we go clockwise?
    .rules = TK-20 TK-25
answer-twice = Yes. If you are still furthest behind after moving, you move again, as often as that happens.
    .question = Can I take two turns in a row?
    .rules = TK-20
answer-jumping = Yes. You may pass pawns and empty spaces, but you get only the space where you stop.
    .question = Can I jump over other pawns or skip spaces?
    .rules = TK-21
answer-skip-inn = No. Everyone stops at every inn, even with no wish to eat.
    .question = Can I walk past an inn?
    .rules = TK-22 TK-40
answer-first-player = Queue the pawns at the starting inn in random order. The one at the back moves first.
    .question = Who goes first?
    .rules = TK-14
answer-double-order = The one who came second. The first to arrive stands on the road, and the side slot counts as further behind.
    .question = Two of us share a double space. Who moves first?
    .rules = TK-25 TK-20
answer-double-effect = Both get the full effect. The first to arrive must take the slot on the road.
    .question = Do both pawns on a double space get its effect? May I pick my slot?
    .rules = TK-25 TK-23
answer-double-three = No. They hold one pawn, like any other space. The second slot is for four or five players.
    .question = Do we use double spaces with two or three players?
    .rules = TK-24 TK-70
answer-no-move = Go to the inn. It always has room, so you always have a move.
    .question = What if every space ahead is taken or closed to me?
    .rules = TK-40 TK-22 TK-21
    .case = E-1
answer-penniless = Anywhere but a village or a temple. You may not stop at those even to block someone.
    .question = Where can I stop if I have no coins?
    .rules = TK-26 TK-27
answer-earning = A farm gives 3 coins, and so does meeting a noble. There is no regular income.
    .question = How do I get more money?
    .rules = TK-30 TK-37e

## The stops

answer-spring-free = It is free. Draw the top card and score the 2 or 3 points on it.
    .question = Does a hot spring cost anything, and what does it score?
    .rules = TK-31
answer-donate-nothing =
    { $temple_minimum ->
        [0] Yes, under the rule that you have chosen, but you need a coin in hand to stop.
       *[1] No. You must give at least 1 coin.
    }
    .question = Can I stop at a temple and give nothing?
    .rules = TK-32 TK-27
answer-donate-most = At most 3 coins at each stop, for 1 point each. There is no limit over the whole game.
    .question = How much can I donate at a temple?
    .rules = TK-32
answer-temples-together = No. All your donations go into one total for the final ranking, and you never get them back.
    .question = Is each temple counted separately? Do I get my donations back?
    .rules = TK-32 TK-64
answer-buy-nothing = No. With a coin in hand you may stop, and you may buy nothing, by choice or because all three are too dear.
    .question = Must I buy at a village? What if I can afford nothing there?
    .rules = TK-33 TK-26
    .case = E-5
answer-buy-several = Yes. Choose any of the three and pay for them together. They score the same in any order.
    .question = Can I buy several souvenirs at once, and does the order matter?
    .rules = TK-33 TK-35
    .case = E-22
answer-unsold = Shuffle them and put them under the pile. The next visitor draws three new ones.
    .question = What happens to souvenirs that I do not buy?
    .rules = TK-34
answer-few-souvenirs = Show those that there are. You may still stop at a village with none left, if you hold a coin.
    .question = What if the souvenir pile has fewer than three cards, or runs out?
    .rules = TK-33 TK-26
    .case = E-2
answer-same-kind = It goes into another set: the largest that lacks its kind, or a new one for 1 point. You may build any number of sets at once.
    .question = How does a second souvenir of the same kind score?
    .rules = TK-35
answer-set-points = One, two, three and four different kinds total 1, 4, 9 and 16 points. Prices and the order of the kinds do not matter.
    .question = What is a set of souvenirs worth?
    .rules = TK-35 TK-6
answer-when-souvenirs =
    { $souvenir_scoring ->
        [at_end] At the end of the game. The total is the same as if you scored as you went.
       *[immediate] As soon as you gain them. They do not score again at the end.
    }
    .question = When do I score my souvenirs?
    .rules = TK-29 TK-35
answer-panorama-points = The paddy totals 6 points in 3 cards, the mountain 10 in 4, and the sea 15 in 5. You take the cards in number order, and may work on all three at once.
    .question = What is a whole panorama worth?
    .rules = TK-36
answer-panorama-again = No. You build each panorama once, and may not stop there even to block.
    .question = Can I stop at a panorama that I have finished, or start it again?
    .rules = TK-28 TK-36
answer-panorama-shared = Yes. There are cards for everyone. Only the achievement goes to the first alone.
    .question = Can I still collect a panorama that someone else has finished?
    .rules = TK-36 TK-61
answer-keep-encounter = Its effect happens at once, and only once. Keep the card, since it counts for Chatterbox.
    .question = Do I keep an encounter card, and can I save it for later?
    .rules = TK-37 TK-62d
answer-guide-finished = Your next card of another panorama of your choice, even one that you have not begun.
    .question = I met a guide for a panorama that I have finished. What do I get?
    .rules = TK-37a
answer-all-finished = Nothing. Keep the guide anyway, as one of your encounters for Chatterbox.
    .question = What does a guide or Hiroshige give if all three panoramas are finished?
    .rules = TK-37a TK-50 TK-62d
    .case = E-6
answer-refuse-panorama = Not the one that the guide shows, though you may decline the substitute for a finished one. We rule that Hiroshige may never refuse his.
    .question = May I refuse a free panorama card?
    .rules = TK-37a TK-50
    .case = E-7
answer-guide-finishes = Yes, if you are the first to finish it.
    .question = Do I get the achievement if a guide or Hiroshige finishes my panorama?
    .rules = TK-61 TK-37a TK-50
    .case = E-8
answer-artisan-empty = Nothing. You still keep the encounter card.
    .question = What does the artisan give when no souvenirs are left?
    .rules = TK-37c
    .case = E-3
answer-maiden-donor = Yes. It comes from the bank, and makes you a donor even if you never gave a coin of your own.
    .question = Does the shrine maiden’s coin count in the temple ranking?
    .rules = TK-37d TK-64
    .case = E-17
answer-piles-run-out = It cannot. The road has too few spaces to use up those piles, so nothing is ever reshuffled.
    .question = What if the hot spring, encounter or meal pile runs out?
    .rules = TK-7 TK-2 TK-45
    .case = E-4

## Inns

answer-menu-size =
    { $gastronomy ->
        [true] As many as there are players, with Gastronomy. Two players draw 3.
       *[false] One more than there are players. Two players draw 4.
    }
    .question = How many meal cards are drawn at an inn?
    .rules = TK-41 TK-82 TK-75
answer-menu-secret = No to both. Only the player who has just arrived looks, and sees what the others have left.
    .question = May I see the menu before I arrive? Is it refilled?
    .rules = TK-42 TK-41
answer-must-eat = No. You may go without, and lose nothing but the chance of 6 points. No card leaves the menu.
    .question = Must I eat at an inn? Is there a penalty if I cannot pay?
    .rules = TK-44 TK-42
answer-two-meals = No. One meal at each inn is the most.
    .question = Can I buy two meals at one inn?
    .rules = TK-44 TK-42
answer-same-dish = No. If nothing new is left that you can pay for, you go without. A dish that another player has had is fine.
    .question = Can I eat the same dish twice? What if only dishes that I have had are left?
    .rules = TK-43
answer-dear-meal = No. Every meal scores 6. The price matters only for Gourmet.
    .question = Does an expensive meal score more?
    .rules = TK-42 TK-62a
answer-leftover-meals = Shuffle them and slide them under the meal pile. The next inn has a new menu.
    .question = What happens to meals that nobody bought?
    .rules = TK-45
answer-leaving =
    { $inn_departure ->
        [arrival_order] The first to arrive, once everyone is there. In the published rules it is the last to arrive.
       *[last_first] The last to arrive, once everyone is there. In the Japanese text it is the first to arrive.
    }
    .question = Who leaves the inn first?
    .rules = TK-46 TK-40
answer-arrival-order = Nothing. Reverse the queue once everyone has had the chance to eat, and go by the reversed queue, also for who moves the neutral traveller. The start and double spaces are as usual.
    .question = If we leave inns in order of arrival, what else changes?
    .rules = TK-46 TK-20 TK-71
    .case = E-23
answer-last-meal = You eat at the last inn, even if you arrive last, but not at the one where you start. That makes four meals at most.
    .question = Do we eat at Edo and at Kyoto?
    .rules = TK-47 TK-63

## The travellers

answer-starting-coins = The number on your traveller tile, from 2 to 9, or 7 in the Initiation journey. Preparations adjusts it by order of departure.
    .question = How much money do I start with?
    .rules = TK-13 TK-15 TK-80
answer-middle-inns = Not at the first or last inn. They work at each of the three middle inns, with or without a meal.
    .question = Do Hiroshige and Chuubei use their powers at Kyoto or Edo, or without eating?
    .rules = TK-50 TK-51
    .case = E-10
answer-before-menu = No. The power, and any choice that it brings, comes first.
    .question = May Hiroshige or Chuubei look at the menu before using his power?
    .rules = TK-50 TK-51
    .case = E-11
answer-chuubei-noble = Yes. The encounter comes before the meal.
    .question = Can Chuubei pay for his meal with coins from a noble met at that inn?
    .rules = TK-51 TK-37e
    .case = E-9
answer-kinko-free = Yes, a 1-coin dish, which costs him nothing.
    .question = Can Kinko eat with no coins?
    .rules = TK-52
    .case = E-13
answer-yoshiyasu-other = It goes under the pile without being shown, and has no effect.
    .question = What happens to the encounter that Yoshiyasu does not choose?
    .rules = TK-53
answer-satsuki-repeat = Then she has no free meal at that inn, and no other card is drawn. She orders from the menu like anyone else.
    .question = What if Satsuki’s free meal is a dish that she has had?
    .rules = TK-54 TK-43
    .case = E-12
answer-satsuki-both = No. She decides before seeing the menu, and the free dish is her one meal at that inn.
    .question = Can Satsuki take her free meal and buy another, or see the menu first?
    .rules = TK-54 TK-54a TK-54b TK-44
answer-mitsukuni-shared = He scores 4 and the others 3. It counts as one achievement in a tie-break.
    .question = What does Mitsukuni score for a shared achievement?
    .rules = TK-55 TK-60 TK-66
    .case = E-20
answer-sasayakko-equal = Only one is free. She must still hold enough coins for all the printed prices.
    .question = What if Sasayakko’s cheapest souvenirs cost the same, or she buys three?
    .rules = TK-56
    .case = E-21
answer-hirotada-penniless = No. His extra coin comes on top of a gift, and cannot be the gift. Even where giving nothing is allowed he needs a coin to stop, and then gets the bank’s coin regardless.
    .question = Can Hirotada stop at a temple with no coins?
    .rules = TK-57 TK-27
    .case = E-14
answer-hirotada-maiden = No. She donates one coin only, since an encounter is not a temple stop.
    .question = Does Hirotada get his extra coin from a shrine maiden?
    .rules = TK-57 TK-37d
    .case = E-15
answer-hirotada-always = It never hurts him, so always add it. It comes on top of his own coins, so giving 3 counts as 4 and scores 4.
    .question = Is Hirotada’s extra coin optional, and can it make a donation of 4?
    .rules = TK-57 TK-32
    .case = E-16
answer-umegae-order = Yes. She takes 1 coin and 1 point, and then the card has its usual effect.
    .question = Does Umegae get her bonus as well as the encounter card?
    .rules = TK-58
answer-zenemon-one = The dearest that he buys, once at each village stop. He does not have to hold the full price.
    .question = Which souvenir does Zen-emon get for 1 coin?
    .rules = TK-59

## The end

answer-final-scoring =
    The temple ranking and four achievements: Gourmet, Collector, Bather and Chatterbox.{ $souvenir_scoring ->
        [at_end] {" "}Add your souvenir sets too.
       *[immediate] {""}
    }
    .question = What is scored at the end of the game?
    .rules = TK-63 TK-62 TK-64
answer-temple-tie = You all score that rank in full, and no rank is skipped. Two who tie for first score 10 each, and the next donor scores 7.
    .question = What if we donated the same amount?
    .rules = TK-65 TK-64
answer-no-donation = No. Only donors are ranked, but one coin is enough.
    .question = Do I get the 2 points for last place if I never donated?
    .rules = TK-64
answer-donations-twice = No. They scored when you gave them. The end adds only the points for your rank.
    .question = Do donated coins score 1 point each again at the end?
    .rules = TK-64 TK-32
    .case = E-24
answer-achievement-tie = Each of you gets the full 3 points.
    .question = What if we tie for an achievement?
    .rules = TK-60 TK-62
answer-achievement-none = No. Where Gourmet counts the coins paid, a total of 0 cannot win it either.
    .question = Is an achievement given if nobody has a card of its sort?
    .rules = TK-62 TK-62a
    .case = E-19
answer-free-cards = Yes. Souvenirs from an artisan or Sasayakko’s power count, and so do Chuubei’s encounters at inns. The cards that Yoshiyasu turns down do not.
    .question = Do free cards count for Collector and Chatterbox?
    .rules = TK-62 TK-62b TK-62d TK-51 TK-53 TK-56
    .case = E-18
answer-gourmet =
    { $gourmet_counts ->
        [paid] The coins that you paid, so Kinko’s discount and Satsuki’s free meals lower their totals.
       *[printed] The printed prices, even for Kinko’s cheap meals and Satsuki’s free ones.
    }
    .question = Does Gourmet count printed prices or what I paid?
    .rules = TK-62a TK-52 TK-54
answer-tiebreak = The one with more achievements, counting panoramas and shared ones. If that is level too, they share the win.
    .question = Who wins if the final scores are tied?
    .rules = TK-66

## Two players and variants

answer-two-players = A neutral traveller joins you, moved by whoever is further ahead. It blocks spaces, donates at temples and removes a meal at inns. Double spaces hold one pawn.
    .question = What changes with two players?
    .rules = TK-70 TK-71 TK-24 TK-73 TK-74 TK-75
answer-neutral-mover = The player who is further ahead, whenever the neutral pawn is furthest behind. If you are both at an inn, the queue says who is ahead.
    .question = Who moves the neutral pawn?
    .rules = TK-71 TK-40
answer-neutral-gains = No. Nobody takes cards, coins or points for it, and it cannot win an achievement or the game.
    .question = Does the neutral pawn, or the player who moves it, get anything from a space?
    .rules = TK-72 TK-76
answer-neutral-temple = Yes. The bank gives 1 coin for it at each temple where it stops. If it has given 3 and you 2, you are second and score 7.
    .question = Does the neutral traveller count in the temple ranking?
    .rules = TK-73 TK-64
answer-neutral-inn = Take a dish from the menu at random, and put it under the pile unseen. If it arrives first, draw the menu face down before that.
    .question = What happens when the neutral traveller reaches an inn?
    .rules = TK-74 TK-75
answer-combining = Yes, any of them. With those two, the adjustment applies to the 7 coins.
    .question = Can we combine variants, such as the Initiation journey with Preparations?
    .rules = TK-84 TK-80 TK-83 TK-15
    .case = E-25

## Search words, which are never shown

words-TK-1 = aim, goal, object of the game, objective, how to win, victory points, VP, journey points, score, theme, story, overview, race, Kyoto, Edo, Tokyo, how to play, basic idea, first to arrive wins, bonus for reaching Edo first
words-TK-3 = money, cash, gold, coins, yen, bank, supply, coin limit, maximum money, leftover money, unspent, remaining coins, spare change, run out of coins, loan, borrow
words-TK-29 = hand limit, hand size, maximum cards, discard, face up, open information, public, hidden, collection, when to score, score immediately, score track, scoring marker, trade, swap, show what I bought, are my cards public
words-TK-20 = turn order, whose turn, who goes next, who plays next, next player, last player, last place, furthest back, trailing, rearmost, clockwise, extra turn, go again, consecutive turns, twice in a row, still last after moving, same player again, whose go
words-TK-21 = move, movement, walk, advance, travel, steps, distance, how far, how many spaces, range, jump, skip, leapfrog, overtake, pass over, backwards, go back, stay put, pass, dice, roll, meeple, pawn, spaces I walk past, effect of passed spaces, stand still, move one space
words-TK-22 = must stop, mandatory stop, compulsory, forced stop, skip the inn, go past the inn, bypass, hotel, hostel, tavern, ryokan, checkpoint
words-TK-23 = occupied, taken, full, blocked, blocking, same space, same spot, share a space, capacity, single space, double space, slot, bump, push, someone is standing there, space already has a pawn, land on another player
words-TK-24 = double space, second slot, side spot, extra spot, branch, off-road spot, three players, 3 players, four players, 4 players, 5 players, player count, side space with three players, second slot closed
words-TK-25 = same space order, sharing a space, who is behind, who is ahead, double space order, second slot, side slot, outer spot, off the road, arrived second, which slot, both on the same space, who leaves first, which of two is behind
words-TK-26 = no money village, broke, penniless, zero coins, out of money, enter a shop, window shopping, village requirement, no coins, spaces I cannot visit when broke, block the village
words-TK-27 = no money temple, broke, penniless, zero coins, out of money, enter a shrine, temple requirement, no coins, spaces I cannot visit when broke, block the temple
words-TK-28 = completed panorama, finished picture, already complete, full panorama, stop again, second panorama, landscape done
words-TK-30 = farm, field, farmer, work, job, earn, income, get money, gain coins, make money, more cash, bank space, yellow space, get more money, earn coins
words-TK-31 = hot spring, onsen, spa, bath, bathe, bathhouse, soak, monkey, hot tub, springs, look at the top card, peek at the deck
words-TK-32 = temple, shrine, torii, red gate, donate, donation, offering, give, gift, tithe, pray, contribute, minimum donation, maximum donation, how much can I give, give nothing
words-TK-33 = village, shop, store, market, stall, town, shopping, buy, purchase, souvenir, gift, trinket, item, goods, draw three, reveal
words-TK-34 = unbought, unsold, leftover souvenirs, remaining souvenirs, not purchased, put back, bottom of the deck, discard, reshuffle
words-TK-35 = souvenir scoring, souvenir points, set, set collection, different types, same type, duplicates, category, complete set, second set, multiple sets, 1 3 5 7, 16 points, gifts, shopping points, duplicate kind, two of the same type
words-TK-36 = panorama, view, vista, landscape, scenery, painting, paint, picture, section, piece, rice paddy, rice field, mountain, Fuji, sea, ocean, wave, how many cards, panorama points
words-TK-37 = encounter, meet, meeting, people, person, stranger, passer-by, event card, character card, pink space, purple space
words-TK-37a = guide, Annaibito, tour guide, free panorama, panorama from an encounter
words-TK-37b = samurai, warrior, swordsman, three points encounter
words-TK-37c = artisan, Shokunin, craftsman, travelling merchant, peddler, free souvenir
words-TK-37d = shrine maiden, Miko, priestess, Shinto priest, free donation
words-TK-37e = noble, Kuge, aristocrat, courtier, lord, coins from an encounter
words-TK-40 = inn, hotel, hostel, tavern, ryokan, lodging, overnight, wait for everyone, inn capacity, queue, line up, arrival order, where to stand, stuck, nowhere to go, no legal move, inn is full
words-TK-41 = menu, how many meals, number of meal cards, food cards, draw meals, deal meals, players plus one, first to arrive, first at the inn, how many meal cards, anything left to eat for the last to arrive
words-TK-42 = meal, food, dish, dinner, supper, eat, restaurant, buy a meal, meal points, meal cost, six points, look at the meals, peek, pass the cards, see the menu before arriving, look at the food, expensive meal worth more, points for each dish, what a meal scores
words-TK-43 = same meal, same dish, same food, duplicate meal, repeat, eat twice, already eaten, had before, identical
words-TK-44 = skip a meal, go hungry, starve, fast, not eating, cannot afford food, no money for dinner, optional meal, penalty, two meals, more than one meal
words-TK-45 = leftover meals, remaining food, uneaten, unsold meals, extra meal card, bottom of the deck, discard meals
words-TK-46 = leave the inn, depart, departure order, exit, set off, resume, restart, after the inn, after dinner, next day, next leg, last in first out
words-TK-47 = meal at Edo, meal at Kyoto, final inn, last inn, starting inn, last meal, how many times do we eat, number of inns, eat at the first inn, meal at the start
words-TK-63 = game end, end of the game, game over, finish, when does it end, end trigger, final scoring, reach Edo, arrive, finish line, length
words-TK-60 = achievement, award, bonus card, trophy, title, majority, tied achievement, tie for most, shared, split, tie for an award, both have the most
words-TK-61 = first to complete, first to finish, panorama bonus, panorama achievement, completion bonus, landscape award
words-TK-62 = end game bonus, final achievements, awards, majorities, most cards, bonus points, bonus cards, end of game bonuses, both have the most, who gets the award
words-TK-62a = Gourmet, foodie, most expensive meals, spent most on food, meal total, food award, meal bonus
words-TK-62b = Collector, most souvenirs, shopper, souvenir award, souvenir bonus
words-TK-62c = Bather, most hot springs, most baths, onsen award, spa bonus
words-TK-62d = Chatterbox, most encounters, met the most people, talkative, encounter award
words-TK-64 = temple ranking, temple bonus, temple scoring, temple majority, biggest donor, most generous, donated most, donation points, offerings, shrine bonus, 10 7 4 2, never donated
words-TK-65 = temple tie, tied donations, equal donations, same amount, joint first, second place, skip a rank, split the points, shrine tie, donated the same, what the next player gets, shared rank
words-TK-66 = winner, who wins, tie, tiebreak, tiebreaker, tie-break, draw, same score, level, equal points, shared victory, highest score
words-TK-10 = setup, set up, prepare, before the game, decks, piles, shuffle, starting score, layout
words-TK-11 = choose a character, pick a traveller, traveler, role, deal two, character selection, character tile, unused tile, draft
words-TK-12 = house rule, free choice, pick any character, favourite traveller, choose freely, same character
words-TK-13 = starting money, starting coins, initial cash, begin with, opening funds, number on the tile
words-TK-14 = first player, start player, starting player, who starts, who begins, starting order, initial order, starting position, who goes first
words-TK-15 = coin adjustment, starting order bonus, compensation, handicap, extra coins for going last, first player pays, balance
words-TK-50 = Hiroshige, artist, painter, character power, special ability, panorama at the inn
words-TK-51 = Chuubei, Chubei, messenger, courier, postman, character power, special ability, encounter at the inn
words-TK-52 = Kinko, ronin, character power, special ability, meal discount, cheaper food
words-TK-53 = Yoshiyasu, functionary, official, bureaucrat, character power, special ability, draw two encounters
words-TK-54 = Satsuki, orphan, girl, child, character power, special ability, free meal, free food
words-TK-54a = Satsuki, orphan, free meal from the deck, top of the pile, refuse the free meal
words-TK-54b = Satsuki, orphan, free meal from the menu, random available meal, refuse the free meal
words-TK-55 = Mitsukuni, old man, elder, grandfather, character power, special ability, extra point for baths
words-TK-56 = Sasayakko, geisha, character power, special ability, cheapest souvenir free, buy two get one free
words-TK-57 = Hirotada, priest, monk, character power, special ability, extra donation, bonus temple coin
words-TK-58 = Umegae, street entertainer, performer, busker, character power, special ability, encounter bonus
words-TK-59 = Zen-emon, Zenemon, merchant, trader, character power, special ability, souvenir discount, souvenir for one coin
words-TK-70 = two players, 2 players, 2p, two-player game, just two of us, couple, neutral traveller, neutral traveler, dummy, ghost, third pawn, NPC, grey pawn
words-TK-71 = who moves the neutral, who controls the dummy, ghost turn, third pawn moves, leader, lead player
words-TK-72 = neutral effects, dummy takes cards, dummy coins, dummy score, where can the neutral stop, block with the dummy
words-TK-73 = neutral at a temple, dummy donation, ghost donates, third pawn shrine, two-player temple ranking
words-TK-74 = neutral at an inn, dummy meal, ghost eats, third pawn food, discard a meal, remove a meal card, neutral reaches the inn, dummy eats a meal
words-TK-75 = two-player menu, meal cards with two players, how many meals for 2
words-TK-76 = can the neutral win, dummy achievements, neutral reaches Edo, wait for the dummy
words-TK-80 = Initiation journey, first game, beginners, easy version, simple rules, children, without characters, no powers, introductory variant
words-TK-81 = Return trip, reverse, opposite direction, the other way, Edo to Kyoto, play backwards, variant
words-TK-82 = Gastronomy, fewer meals, one less meal, harder inns, tighter food, variant
words-TK-83 = Preparations, starting order variant, adjust starting coins, turn order compensation
words-TK-84 = combine variants, mix variants, optional rules, several variants, advanced rules
words-TK-2 = components, contents, what is in the box, card counts, how many cards, missing pieces, inventory, how many of each card
words-TK-4 = board, road, track, map, route, how many spaces, how many inns, middle inns, intermediate inns, legs, stretches, days
words-TK-5 = meal prices, list of dishes, food cost, cheapest meal, meal deck, copies, distribution
words-TK-6 = souvenir types, kinds, categories, souvenir prices, small objects, clothing, clothes, art, food and drink, distribution
words-TK-7 = hot spring deck, encounter deck, distribution, odds, chance, how many guides, how many samurai
