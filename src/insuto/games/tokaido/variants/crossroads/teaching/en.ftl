### Teaching Crossroads: its lesson, its glossary, and what had to be guessed.

## The lesson

lesson-crossroads = Crossroads
    .about = For those who know Tokaido: try the second action of every stop, and use an amulet.
crossroads-actions =
    The road and the order of turns are as you know them. What is new is that every stop but an inn has a second action, shown by the small picture on its space.

    After each move you pick one of the two, before you draw or see any card.
    .title = Two actions at every stop
crossroads-cherry =
    At any panorama you may take a cherry tree instead: 2 points and 1 coin. There are only six, so they soon go.

    While one is left, you may even stop at a panorama that you have finished, and must then take the tree.
    .title = Cherry trees
    .task = Walk to the paddy field, then pick the cherry tree.
    .done = 2 points and a coin, where a first paddy card would have scored 1.
crossroads-bathhouse = At a hot spring you may pay 1 coin for the bathhouse instead, and score a sure 4 points. It counts as a hot spring for Bather.
    .title = Bathhouses
    .task = Walk to the hot spring and pick the bathhouse.
    .done = 4 points for a coin. Like every new stack, this one has six cards and closes when they are gone.
crossroads-gamble =
    At a farm you may go to the gaming room instead. Pay a stake of 2 coins, roll the die, and get back 2 coins for each pip.

    The faces are 0, 1, 2, 3, 3 and 4. On average the farm’s 3 coins are better, but the die can bring 6.
    .title = The gaming room
    .task = Walk to the farm and try the gaming room.
    .done = A 3! You staked 2 coins and got 6 back.
crossroads-legend =
    At a village you may buy one legendary object instead of drawing souvenirs. Each counts for Collector.

    A scroll costs 1 and scores 1 for every other souvenir and object that you ever own. An offering costs 2 and is a fifth kind for your sets. A sword costs 3 and scores 8.
    .title = Legendary objects
    .task = Walk to the village, pick the legendary object and buy a sword.
    .done = 8 points for 3 coins. Only one sword is left for the others.
crossroads-amulet =
    At a temple you may buy an amulet for 1 coin instead of donating. Only you see the stack, and you pick any card.

    An amulet stays face down until you use its power, once. You cannot use it in the turn in which you buy it.
    .title = Amulets
    .task = Walk to the temple, pick the amulet, read all six and buy Health.
    .done = The others know that you hold an amulet, but not which. That coin was no donation.
crossroads-calligraphy =
    At an encounter you may buy calligraphy for 1 coin. It too is picked in secret, and it scores at the end for what you have done on the way.

    Each card counts as an encounter for Chatterbox.
    .title = Calligraphy
    .task = Walk to the encounter, pick calligraphy and buy any card.
    .done = Now you have a secret aim for the rest of the journey.
crossroads-both = You travel as Kita, one of six new travellers. At an encounter she may take both actions, in either order.
    .title = Kita takes both
    .task = Pick the encounter too.
    .done = A samurai, for 3 points. Miyataka can do the same at temples.
crossroads-health = An amulet that you can use glows beneath the cards. Health is used after moving, and lets anyone take both actions of a stop.
    .title = Using an amulet
    .task = Walk to the hot spring, use Health, then take both actions.
    .done = 7 points from one stop. The amulet is back in the stack, for anyone to buy again.
crossroads-play =
    Inns are as before. Your rivals are new too: Daigoro is given a souvenir at each middle inn, and Nampo scores the price of his meals. Jirocho may gamble at inns, and Gotozaemon earns a coin at each panorama.

    Supper is waiting, and three days of the journey are ahead.
    .title = On you go

## Questions

question-wager = You have 7 coins. If you pick the gaming room and roll a 3, how many will you have?
    .why = You pay the stake of 2, and get back 2 for each pip: 7 − 2 + 6.
question-new-amulet = You have just bought Vitality, and you are ahead of everyone. May you use it now for another turn?
    .why = No amulet can be used in the turn in which it was bought.
question-scroll = You own three souvenirs, two of them of one kind. How many points would the scroll Shodo bring now?
    .why = A scroll scores 1 for each other souvenir or object, of any kind, and 1 more for each that you gain later.
question-finished-view = You have finished the mountain panorama, and no cherry tree has been taken. May you stop at the next mountain?
    .why = While a cherry tree is left, you may stop there to take it.

## What we had to decide

reconstructed-TX-1 = We have not seen the printed Crossroads rulebook. These rules follow games recorded on Board Game Arena and players’ summaries, so the box may differ. The Japanese names of the expansion, its travellers, amulets and calligraphy are our own.
reconstructed-TX-2 = That all 30 cards are used at every player count is our guess. The recorded games all had four players.
reconstructed-TX-11 = If the souvenirs, hot springs or encounters run out, we guess that their action stays open and gives nothing.
reconstructed-TX-23 = We have not seen the printed die. The second 3 is inferred from 1,534 recorded rolls, and one players’ summary gives a second 0 instead.
reconstructed-TX-32 = This follows players’ summaries, though Board Game Arena has allowed it. That Vitality’s extra turn counts as a new turn is our guess.
reconstructed-TX-35 = This follows players’ summaries. Board Game Arena has also allowed it after moving.
reconstructed-TX-36 = The ban for Miyataka and Kita is our guess.
reconstructed-TX-39 = That it cannot be used on a free card is our guess.
reconstructed-TX-39b = The limit, which matters only to Zen-emon, is our guess. Board Game Arena once gave more.
reconstructed-TX-61 = That he gains nothing once the pile is empty is our guess.
reconstructed-TX-70 = That he has it only once with Health, and even if he takes no amulet, is our guess.
reconstructed-TX-80 = This is our guess. No recorded game had two players.
reconstructed-TX-81 = This is our guess. No recorded game had two players.
reconstructed-TX-82 = This is our guess. Of the variants, the recorded games had only Gastronomy.
reconstructed-TX-83 = This is our guess. No recorded game had these options.

## The glossary

term-cherry = { action-cherry }
    .meaning = The second action of a panorama: 2 points and 1 coin.
    .rule = TX-20
term-bathhouse = { action-bathhouse }
    .meaning = The second action of a hot spring: pay 1 coin for 4 points.
    .rule = TX-21
term-gamble = { action-gamble }
    .meaning = The second action of a farm: stake 2 coins on the fortune die.
    .rule = TX-22
term-die = Fortune die
    .meaning = It is rolled in the gaming room, by Jirocho and for the Fortune amulet.
    .rule = TX-23
term-amulet = { action-amulet }
    .meaning = The second action of a temple: 1 coin for a secret power that works once.
    .rule = TX-30
term-legend = { action-legend }
    .meaning = The second action of a village: buy a scroll, an offering or a sword.
    .rule = TX-40
term-calligraphy = { action-calligraphy }
    .meaning = The second action of an encounter: 1 coin for a secret card that scores at the end.
    .rule = TX-50

## The lists of cards

cards-crossroads-travellers = Crossroads travellers
cards-crossroads-amulets = Amulets
cards-crossroads-legends = Legendary objects
cards-crossroads-calligraphy = Calligraphy
card-crossroads-traveller = { $power } Starting coins: { $coins }.
card-legend = { $sort } · price { $price } · { $effect }

## The base game's messages that Crossroads rewords

least-coins = 0
