### Teaching Viticulture, in English.

## The lesson

lesson-basics = From vine to first order
    .about = Run a vineyard for two years: plant, harvest, make wine and deliver it.
basics-story =
    We are in old Tuscany. Each of us has inherited three bare fields, a crush pad, a tiny cellar and a few workers.

    Year by year we will plant vines, put up buildings, welcome visitors and fill the cellar, until one of us runs the finest winery in the valley.
    .title = A vineyard of your own
basics-aim =
    The winner is whoever has the most victory points, or VP. When anyone reaches 20, we finish that year and stop. That takes about seven years.

    Money is counted in lira. It pays for things, but it is not points.
    .title = A race to 20 points
basics-chain =
    Big scores come from purple order cards, which ask for certain wines. This one wants a red, a white and a blush, and pays 5 VP.

    The way there is always the same: plant vines, harvest grapes, make wine, fill the order. We will do all four.
    .title = Vine, grape, wine, order
basics-parents =
    Everyone starts differently. Your mama gives you two workers and some cards. Your papa gives you some lira and a big worker in a hat, called the grande.

    Papa also offers a choice: his gift, or a few more lira.
    .title = Mama and papa
    .task = You are player 1, in red. Tap “One more worker”, then Confirm.
    .done = Now you have three workers, the grande and 3 lira.
basics-cards =
    There are four kinds of card. Green vines are for planting, and purple orders for scoring. Yellow summer visitors and blue winter visitors each help you once.

    Your hand is secret. Others see only how many of each colour you hold.
    .title = Your hand
basics-estate =
    This is your estate. Vines grow on the three fields at the top. Below them are eight structures that you can build.

    Harvested grapes wait on the crush pad, and wines in the cellar. The number of a slot is the value of what lies in it: higher is better. On screen, tap a player’s name to see their estate.
    .title = Your estate
basics-year =
    In spring we settle the turn order. In summer we place workers to build and plant. In the fall a visitor arrives. In winter we place workers again, to harvest, make wine and deliver it.

    Here is the catch: each worker works only once a year. Those who work in summer are gone for the winter.
    .title = Four seasons, one job each
basics-spring =
    Starting with the first player, which this year is you, everyone clockwise takes a different row of the wake-up chart and gets its gift at once.

    Low numbers play first all year, and so get the best spaces. High numbers play late but get better gifts, such as 1 VP at row 6, or an extra worker for the year at row 7.
    .title = Spring: when to get up
    .task = Sleep in: tap row 7, then Confirm.
    .done = You will play last, but you have the temporary worker: a fifth pair of hands for this year only.
basics-tour =
    On your turn, put one worker on a free space of this season, and do its action: a tour, for one, pays 2 lira. Then the next player goes. We keep going round until everyone has passed.

    A space holds one worker until the year ends. Each action has one space with two players, two with three or four, and three with five or six.
    .title = Summer: placing a worker
    .task = Tap the left space of “Give a tour”, then Confirm.
    .done = Tourists pay 2 lira. Nobody else can use that space this year.
basics-must =
    You may place a worker only where you can really do the action.

    Look at your vines: Syrah and Trebbiano both need a trellis. Better vines need irrigation, and the best need both.
    .title = Only what you can do
    .task = Try the free space of “Plant” anyway.
    .done = Whenever something is not allowed, you are told why. Spaces that you can use glow.
basics-build =
    Building buys one structure, which is yours for the rest of the game.

    The second space of every action, with the double ring, adds the bonus written on it. This one is 1 lira off. A two-player game has no bonus spaces.
    .title = Building, and the bonus
    .task = Take the “+1 lira” space of “Build” and confirm. Then choose the trellis.
    .done = The trellis cost you 1 lira, not 2. It serves all your vines from now on.
basics-plant =
    Planting moves one vine from your hand to a field, where it stays and bears fruit every year. The bonus plants a second.

    The values of the vines on a field may add up to no more than the field’s number: 5, 6 or 7. Red and white can share a field.
    .title = Planting
    .task = Take the “+1 vine” space of “Plant”. Put both vines on field 5, confirming each.
    .done = Red 2 and white 2 use 4 of the field’s 5. A vine of value 1 would still fit.
basics-pass =
    When you have done enough for the season, pass. You get no more turns until the next one, but your unused workers wait for you.

    A worker with nothing better to do can always gain 1 lira. That space is open in both seasons, and never full.
    .title = Save workers for winter
    .task = You have a worker and the grande left. Keep them: tap Pass, then Confirm.
    .done = Everyone has passed, so summer is over.
basics-fall =
    No workers are placed in the fall. In turn order, everyone draws one visitor.

    You choose the kind. A winter visitor could help this very year. A summer visitor must wait for next summer.
    .title = Fall: a visitor arrives
    .task = Draw a summer visitor.
    .done = The Artisan joins your hand. We will put him to work next year.
basics-grande =
    Winter is played like summer, with six other actions. You want to harvest, but the early risers have taken both spaces.

    That is what the grande is for. He can stand on any free space like the others, and he can also use an action that is full, though without its bonus.
    .title = Winter, and the grande
    .task = Tap the “Grande” circle at “Harvest”, then Confirm.
    .done = You have only one planted field, so that is the one harvested. To put the grande on a free space, choose “Grande” before you confirm.
basics-grapes =
    A harvest picks one field. All its red vines add up to one red grape, and all its white vines to one white grape. Here that is a red 2 and a white 2.

    The vines stay. Each slot holds one grape: if it is taken, the new grape drops to the next free slot below.
    .title = What a harvest gives
basics-train =
    More workers mean more turns. For 4 lira you train one, who starts next year.

    You can own six, counting the grande. Train early, while there are years left to profit.
    .title = Training a worker
    .task = Take the left space of “Train”.
    .done = That was your last worker. With none left, you pass automatically.
basics-ageing =
    When everyone has passed in winter, the year ends. Every grape and wine ages by one slot, for free: your 2s are now 3s. Nothing ever spoils.

    All workers come home. Anyone with more than seven cards discards down to seven. Then the first-player token passes anticlockwise, to the right.
    .title = The year ends
basics-draw =
    You will need more cards. “Draw a vine” in summer and “Draw an order” in winter each bring one, or two with the bonus.

    Rows 2, 3 and 5 of the wake-up chart bring a vine, an order or a visitor without using a worker.
    .title = Getting more cards
    .task = It is spring again. Get up early this time: take row 2.
    .done = You draw Merlot, a red 3 that needs irrigation, and you will play first.
basics-sell =
    Short of lira? Sell an empty field for its number. You can buy it back later with the same action, at the same price.

    Or sell any number of grapes instead: 1 lira each at values 1 to 3, 2 lira at 4 to 6, and 3 lira above that. Wine cannot be sold.
    .title = Selling
    .task = Take the “+1 VP” space of “Sell or buy”, then sell field 7.
    .done = That is 7 lira, and your first point from the bonus. Two fields are enough for most games.
basics-visitor =
    To play a visitor, put a worker on “Summer visitor” for a yellow card, or in winter on “Winter visitor” for a blue one. Do what the card says, and discard it.

    Visitors often beat the board’s actions, and it does not matter if the matching spaces are full. Many score points, and some make an offer to every player.
    .title = Playing a visitor
    .task = Take the left space of “Summer visitor” and play the Artisan. Choose to build, and build the medium cellar.
    .done = The medium cellar cost 3 lira, not 4. You need it for the blush in your order.
basics-structures =
    You have met the trellis, irrigation and the medium cellar. The large cellar comes after the medium one. The cottage draws a second visitor each fall. On screen, tap a picture to read what it does.

    The windmill scores 1 VP a year when you plant. The tasting room scores 1 VP a year when you give a tour with wine in your cellar. The yoke is a space of your own, in either season, to harvest or to take a planted vine back.
    .title = The eight structures
basics-harvest =
    On to the second winter. You kept two workers and the grande, and you have three jobs for them: harvest, make wine, fill the order.

    Each planted field can be harvested once every year, with no need to plant again.
    .title = The vines bear again
    .task = Take the left space of “Harvest”.
    .done = Two new 2s join last year’s 3s. You have four grapes.
basics-wine =
    Making wine turns grapes into one or two bottles, or three with the bonus. The grapes are used up.

    One red grape makes a red wine of the same value, and one white grape a white wine. Two grapes of one colour cannot be added together.
    .title = Red and white wine
    .task = Take the “+1 wine” space of “Make wine”. Tap the red 2 grape and confirm, then do the same with the white 2.
    .done = A red 2 and a white 2 are in your cellar. You may make one more.
basics-blush =
    Finer wines are blends, worth their grapes added up. One red and one white grape make blush, which must come to 4 or more and needs the medium cellar.

    { $sparkling_recipe ->
        [japanese_text] One red and two white grapes
       *[published] Two red grapes and one white
    } make sparkling wine, which must come to 7 or more and needs the large cellar.
    .title = Blush and sparkling
    .task = Tap both grapes, then Confirm.
    .done = 3 and 3 make a blush of value 6.
basics-cellar =
    Your cellar limits every wine: to 3 at first, to 6 with the medium cellar, and to 9 with the large. A better grape only makes a wine at the limit, and ageing stops there too.

    As with grapes, a slot holds one bottle. If it is taken, the new wine drops to the next free slot below.
    .title = The cellar’s limit
basics-order =
    To fill an order, hand in one wine for each bottle shown: the same colour, and that value or higher. Each must be good enough by itself, and you deliver them all at once.

    Your order wants red 2, white 2 and blush 5. Your blush 6 is good enough.
    .title = Filling an order
    .task = Take the “+1 VP” space of “Fill an order” with your grande, then choose your order.
    .done = That is 5 VP and 1 more from the bonus. You have gone all the way from vine to order.
basics-residual =
    A filled order also wins you a regular customer. This one raised your residual payment by 2.

    You collect that many lira at the end of every year from now on. It can grow to 5.
    .title = Income every year
basics-finish =
    Here the bots have played our game to its end. Once someone reached 20 VP, the year was played out and the highest score won, so the first to 20 can still be overtaken.

    Ties go to the most lira. Unused wines, grapes and cards score nothing. Notice how much comes from visitors too. Some of them cost VP, and you may go as low as −5.
    .title = The end of the game
basics-play =
    Here is a new game. A good plan: plant in the first two years, train a worker or two, and build the medium cellar. Draw orders early, and make the wines that they ask for.

    Keep workers for winter, and save the grande for the action that you cannot do without. Most points come late, so do not worry about a slow start. If you are stuck, ask for a hint, or tap “?” and then any piece.
    .title = Your own vineyard
lesson-solo = Playing alone
    .about = For those who know the basics: seven years against the Automa.
solo-aim =
    Alone, you have exactly seven years to score more than the Automa’s 20 VP. A tie loses.

    The Automa has no estate. It only gets in your way, and visitors never count it as an opponent.
    .title = Beat 20 points
solo-spring =
    You may take each wake-up row only once in the game, so save each gift for the year that needs it.

    Every spring also gives you a bonus token.
    .title = Each row once
    .task = Take row 4.
    .done = You have 1 more lira and a token. Then summer opens, and the Automa moves.
solo-blocked =
    Each action has just one space. As summer and winter open, a card sends the Automa’s workers to up to three of them.

    Your grande can still use a blocked action.
    .title = The Automa blocks
    .task = Tap the “Grande” circle at “Plant”, and plant Sangiovese on field 5.
    .done = You can do that once a year, so choose the moment well.
solo-token =
    There are no bonus spaces. Instead, spend a token as you place a worker to get that action’s bonus.

    You may spend one a turn. Any that you do not spend are kept, and each spring adds another.
    .title = Bonus tokens
    .task = It is winter. Tap “Draw an order”, tick “Token”, then Confirm.
    .done = The token drew a second order.
solo-play =
    This game is at the normal level. A new table also offers easier ones, with an eighth year or a head start, and harder ones that block more.

    Against an aggressive Automa you must be ahead at the end of every year.
    .title = Your seven years

## Questions

question-first = You, player 1, were first this year, and seats go 1, 2, 3 clockwise. Who chooses a wake-up row first next spring?
    .why = The first-player token goes to the right, against the direction in which rows are chosen.
    .choice = { $seat }
question-grande = Both tour spaces are taken, and the bonus there is 1 lira. How many lira does your grande get for a tour?
    .why = The grande can use a full action, but gets a bonus only by standing on the bonus space itself.
question-trainee = You have just trained a worker, and your others are all placed, except for the grande. May the new worker go and harvest?
    .why = A trained worker starts next year. Only the grande can still harvest.
question-harvest = Field 5 has Merlot (red 3) and Sangiovese (red 1). What is the value of the best grape that its harvest gives?
    .why = Vines of one colour add up to a single grape: one red 4, not a 3 and a 1.
question-cap = You have a red grape of value 4, and have built no cellar. What is the value of the wine that it makes?
    .why = The small cellar limits wine to 3, and the rest of the grape’s value is lost. The medium cellar would have kept the 4.
question-wall = You have a red wine of value 3 and a white grape of value 3, and have built no cellar. What is the wine’s value once the year has ended?
    .why = A wine cannot age past 3 without the medium cellar. Grapes have no such limit: the white one became a 4.
    .choice =
        { $value ->
            [r4] 4
           *[r3] 3
        }
question-sparkling = You have the large cellar. May you make sparkling wine from red 2, red 3 and white 2?
    .why =
        { $sparkling_recipe ->
            [japanese_text] By the Japanese text, sparkling takes one red grape and two white. Red 2, white 2 and white 3 would do.
           *[published] Two red grapes and one white are the recipe, and they add up to the 7 that it needs.
        }
question-stand-in = Your order wants red 2, white 2 and blush 5, which is 9 in all. You have red 3, white 3 and blush 4, which is 10. May you fill it?
    .why = Each wine must be good enough by itself. The red and white are, but the blush must age a year first.
question-row-again = You are playing alone, and took row 4 last year. May you take it again this spring?
    .why = Each row can be taken only once in a solo game, so seven years use all seven.
question-token-kept = You did not spend last year’s bonus token. How many do you have once you have woken this spring?
    .why = A token that is not spent is kept, and every spring brings another.

## Where the sources differ, and what we had to decide

differs-VT-21 = The Japanese text once says that workers are placed in summer and fall. That is a slip for winter, as the rest of it shows.
differs-VT-47 = The Japanese text lists selling grapes and trading fields side by side. As published, one worker does only one of them.
differs-VT-53 = The Japanese text says “one slot lower”. As published, the grape keeps dropping until a slot is free.
differs-VT-57 = As published, sparkling takes two red grapes and one white. The Japanese text has one red and two white.
differs-VT-59 = The Japanese text asks for the wines on the card. As published, a higher value does too.
differs-VT-301 = The Japanese text does not cover the solo game.
reconstructed-VT-2 = That players who are still level share the win is our ruling.
reconstructed-VT-4 = That nothing may be traded or given away is our ruling.
reconstructed-VT-8 = When to reshuffle, and what happens with no discards, are our rulings.
reconstructed-VT-17 = Choosing in turn order, and showing the cards together, is our ruling.
reconstructed-VT-36 = That a draw action needs a card to draw is our ruling.
reconstructed-VT-52 = That the field counts as harvested, and not its vines, is our ruling.
reconstructed-VT-53 = That you choose the order of several fields is our ruling.
reconstructed-VT-58 = That you may not choose a lower slot on purpose is our ruling.
reconstructed-VT-75 = Discarding in turn order is our ruling.
reconstructed-VT-81 = Most notes on single visitors are our rulings from these general rules. The visitors’ Japanese names are our own translations.
reconstructed-VT-82 = The moment at which it is discarded is our ruling.
reconstructed-VT-83 = That a draw which comes up short counts as done is our ruling.
reconstructed-VT-85 = That no choice may leave the card unfinished is our ruling.
reconstructed-VT-89 = For the Surveyor and the Architect this is our ruling.
reconstructed-VT-90 = The order of answering is our ruling.
reconstructed-VT-95 = Offering the cards in turn and face down is our ruling.
reconstructed-VT-96 = That the action need not be possible yet, and may be lost, is our ruling.
reconstructed-VT-97 = That a worker in training cannot be taken back is our ruling.
reconstructed-VT-98 = That a second visitor from the bonus may still be played is our ruling.
reconstructed-VT-99 = That you may take back the very grande who played the card is our ruling.
reconstructed-VT-100 = Leaving out the yoke and the 1-lira space is our ruling.
reconstructed-VT-136 = That it cannot be played with one structure left is our ruling.
reconstructed-VT-237 = Skipping an empty deck is our ruling.
reconstructed-VT-303 = That the Automa is never an opponent is our ruling.
reconstructed-VT-307 = That a grande on a blocked action may spend a token is our ruling.
reconstructed-VT-308 = That it takes no token is our ruling.
reconstructed-VT-309 = That the Automa skips the space is our ruling.
reconstructed-VT-311 = Which actions are blocked when the sixth worker falls in mid-card is our ruling.
reconstructed-VT-354 = That the whole pile may be read is our ruling.
reconstructed-VT-355 = This is our ruling.
reconstructed-VT-356 = This is our ruling.
reconstructed-VT-404 = This is our ruling.
reconstructed-VT-405 = This is our ruling.
reconstructed-VT-416 = This is our ruling.
reconstructed-VT-420 = This is our ruling.
reconstructed-VT-428 = The limit is our own safeguard.

## Glossary

term-vp = Victory point (VP)
    .meaning = What wins the game. Reaching 20 makes this year the last.
    .rule = VT-1
term-money = Lira
    .meaning = Money, for structures, workers and some visitors. It breaks ties.
    .rule = VT-4
term-year = Year
    .meaning = One round: spring, summer, fall, winter and the year end.
    .rule = VT-21
term-first-player = First player
    .meaning = Chooses a wake-up row first. The role moves to the right each year.
    .rule = VT-76
term-wake-up = Wake-up chart
    .meaning = Seven rows that set the year’s turn order. Later rows give better gifts.
    .rule = VT-23
term-worker = Worker
    .meaning = Does one action a year, in summer or in winter.
    .rule = VT-30
term-grande = Grande
    .meaning = Your big worker, who can also use an action that is full.
    .rule = VT-37
term-temporary = Temporary worker
    .meaning = An extra worker for one year, from wake-up row 7.
    .rule = VT-25
term-bonus = Bonus space
    .meaning = An action’s middle space, which gives a little more. It is used with three or more players.
    .rule = VT-35
term-pass = Pass
    .meaning = To take no more turns this season. Workers left from summer can work in winter.
    .rule = VT-31
term-parents = Mama and papa
    .meaning = The two cards that give you your first workers, cards and lira.
    .rule = VT-14
term-hand = Hand
    .meaning = Your secret cards. Keep no more than seven at the year end.
    .rule = VT-75
term-vine = Vine
    .meaning = A green card. Once planted, it adds its value to every harvest of its field.
    .rule = VT-19
term-field = Field
    .meaning = Holds vines whose values add up to no more than its number.
    .rule = VT-45
term-uproot = Uproot
    .meaning = To take a planted vine back into your hand, with the yoke or a visitor.
    .rule = VT-49
term-grape = Grape
    .meaning = Red or white, with a value from 1 to 9. It comes from a harvest and becomes wine.
    .rule = VT-51
term-crush-pad = Crush pad
    .meaning = Where grapes wait and age, one to a slot.
    .rule = VT-53
term-wine = Red and white wine
    .meaning = Each is made from one grape of its colour, and has that grape’s value.
    .rule = VT-57
term-blush = Blush
    .meaning = Wine from one red and one white grape, worth 4 or more. It needs the medium cellar.
    .rule = VT-57
term-sparkling = Sparkling wine
    .meaning = Wine from three grapes, worth 7 or more. It needs the large cellar.
    .rule = VT-57
term-cellar = Cellar
    .meaning = Where wines wait and age, one to a slot. Its size limits them to 3, 6 or 9.
    .rule = VT-58
term-ageing = Ageing
    .meaning = Every grape and wine gains 1 in value at the year end, if it has room.
    .rule = VT-71
term-order = Order
    .meaning = A purple card. Hand in its wines for VP and a higher residual payment.
    .rule = VT-59
term-residual = Residual payment
    .meaning = The lira that you collect at every year end, up to 5. Filling orders raises it.
    .rule = VT-5
term-summer = Summer visitor
    .meaning = A yellow card, played once with the summer action of that name.
    .rule = VT-40
term-winter = Winter visitor
    .meaning = A blue card, played once with the winter action of that name.
    .rule = VT-55
term-structure = Structure
    .meaning = One of eight lasting improvements. You can build each once.
    .rule = VT-43
term-trellis = { structure-trellis }
    .meaning = Lets you plant vines of value 2, and with irrigation those of value 4.
    .rule = VT-61
term-irrigation = { structure-irrigation }
    .meaning = Lets you plant vines of value 3, and with the trellis those of value 4.
    .rule = VT-62
term-yoke = { structure-yoke }
    .meaning = { use-of-yoke }.
    .rule = VT-63
term-cottage = { structure-cottage }
    .meaning = { use-of-cottage }.
    .rule = VT-64
term-windmill = { structure-windmill }
    .meaning = { use-of-windmill }.
    .rule = VT-65
term-tasting_room = { structure-tasting_room }
    .meaning = { use-of-tasting_room }.
    .rule = VT-66
term-medium_cellar = { structure-medium_cellar }
    .meaning = { use-of-medium_cellar }.
    .rule = VT-67
term-large_cellar = { structure-large_cellar }
    .meaning = { use-of-large_cellar }.
    .rule = VT-68
term-automa = { automa }
    .meaning = The solo opponent: a deck of cards that blocks actions, and a score to beat.
    .rule = VT-306
term-token = Bonus token
    .meaning = In a solo game, buys the bonus of one action. You gain one each spring.
    .rule = VT-307

## The lists of cards

guide-automa = The Automa’s cards
guide-vine = Gives { $token }. Needs: { $structure }. { $count } copies.
guide-plain-vine = Gives { $token }. Needs no structure. { $count } copies.
guide-order = Scores { $points } VP, and raises your residual payment by { $residual }.
guide-mama = Two workers. { reason-mama }
guide-papa = The grande. { reason-papa }
guide-automa-card = Automa card { $number }
guide-blocks = Blocks: { $action }.

## The labels of diagrams

guide-mama-name = Mama
guide-papa-name = Papa
guide-from-players =
    { $count ->
        [1] Always
       *[other] { $count }+ players
    }
guide-new-grape = A new 4
guide-slot-taken = Taken
guide-on-the-right = On their right
