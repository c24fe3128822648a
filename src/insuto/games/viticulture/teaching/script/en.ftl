### Viticulture as it is explained over the real box, in English.

script-part-spring = Spring
script-part-workers = Placing workers
script-part-summer = Summer
script-part-fall = Fall
script-part-winter = Winter
script-part-year-end = The year end
# Two players have no bonuses.
script-bonus-card =
    { $players ->
        [2] {""}
       *[other] , or two with the bonus
    }
script-automa-hard = On this level, keep turning cards until it has placed at least two workers this season, but never more than six in a year.

passage-story =
    We are in old Tuscany, and { $players ->
        [1] you have
       *[other] each of us has
    } just inherited a run-down vineyard: three bare fields, a crush pad, a tiny cellar and a few workers. Over the years you will build it up into a winery that people travel to see.
    .title = The story

passage-goal =
    Most victory points wins. One round is one year, and the year in which anyone reaches 20 points is the last. We finish that year, so getting there first does not mean that you have won. A first game takes eight to ten years.
    .title = How to win
    .point = The score track along the edge of the board, at 20.

passage-solo-goal =
    You play against the Automa, a deck of cards that gets in your way. One round is one year, and you have { $automa ->
        [very_easy] eight
       *[other] seven
    } of them to score more than its { $automa ->
        [very_hard] 23
       *[other] 20
    } points. A tie is a loss, and reaching 20 does not end the game early.
    .title = How to win
    .point = The Automa’s deck of 24 cards.
    .note = The Japanese text has no solo game. These passages follow the published rules.

passage-solo-aggressive =
    This Automa also sets a target for every year: minus 1, then 0, 1, 4, 8, 13 and finally 20. You must be ahead of it at the end of each year. If you are only level, you lose on the spot.
    .title = The aggressive Automa

passage-chain =
    The big points come from filling wine orders, and that always takes four steps. Plant vines. Harvest grapes from them. Turn the grapes into wine. Deliver the wine. Remember those four, and everything else is there to help you do them.
    .title = From vine to order
    .point = Hold up a green card, a glass token and a purple card in turn.

passage-board =
    The board is the village, where you send workers to get things done. The yellow spaces on the left are summer jobs, and the blue ones on the right are winter jobs. A year runs spring, summer, fall, winter, and then a short year end. Workers go out only in summer and winter.
    .title = The board
    .point = The yellow half of the board, and then the blue half.
    .note = One line of the Japanese text has workers placed in summer and fall. The rest of it shows that winter is meant.

passage-decks =
    Green cards are vines, and purple cards are orders. Yellow and blue are summer and winter visitors, who each help you once. Every deck has its own face-up discard pile.

    Hold any number of cards, but keep only seven at the year end. { $players ->
        [1] The order of the decks is the only thing hidden from you.
       *[other] Their faces are secret, but anyone may count your cards of each colour. Everything else is open, money included.
    }
    .title = Four decks
    .point = The four decks along the top of the board.

passage-mat =
    This mat is your estate. At the top are your three fields. Grapes go on the crush pad, red or white, and wines go in the cellar, where you start with only the small section.

    Grapes and wines are the same glass tokens. The slot that a token sits on tells you what it is and its value, and a slot holds only one.
    .title = Your estate
    .point = On one mat: the fields, the crush pad, and the three sections of the cellar.

passage-tracks =
    The money is lira. It buys things but scores nothing. There are no loans{ $players ->
        [1] {""}
       *[other] , and no deals between players
    }.

    Your cork marks your points, starting at { $automa ->
        [easy] 3 on this level
        [aggressive_easy] 3 on this level
       *[other] zero
    }. Some cards let you spend points, down to minus five. Your bottle starts in the middle of the residual track. That is your yearly income, and for now it is nothing.
    .title = Money and points
    .point = The corks on the score track, and the bottles on the round residual track.

passage-first-player =
    Give me your roosters, and I will draw one without looking. Its owner is our first player, and takes the first-player token.
    .title = The first player
    .point = Shake the roosters in your hands, and draw one.

passage-solo-setup =
    Put a glass token on each of the seven rows of the wake-up chart, and shuffle the Automa’s cards. Take four visitors out of the game: the Swindler, the Wedding Party, the Queen and the Governor. When any other card mentions opponents, the Automa does not count.
    .title = Setting up for the Automa
    .point = The wake-up chart and the Automa’s deck.
    .note = The rulebook says to remove visitors that need an opponent. The list of four follows Board Game Arena, and not counting the Automa is our own ruling.

passage-parents =
    { $parents_draft ->
        [true] You will start with one mama and one papa.
       *[false] Here are your mama and papa, dealt at random.
    } Mama gives you two workers, the cards that she shows, and sometimes money. Papa gives you money and your big worker, the grande (GRAHN-day).

    Papa also offers a choice: a structure, a worker or a point, as he shows, or else more money. Leave that until you have heard the rules.
    .title = Mama and papa
    .point = A mama card and a papa card, and a worker beside a grande.
    .note = The Japanese text names a structure or a worker as the gift. Two papas offer a point.

passage-parents-draft =
    Today you get two mamas and two papas, and keep one of each. Look them over as I explain, and choose at the end.{ $players ->
        [1] {""}
       *[other] {" "}We show them once everyone has chosen.
    }
    .title = Choosing your parents

passage-spring =
    In spring we settle the turn order. Starting with the first player and going clockwise, put your rooster on an empty row of this chart. For the rest of the year we play from the lowest number to the highest, wherever we are sitting. Early risers get first pick of the jobs.
    .title = When will you wake up?
    .point = The wake-up chart, at the left of the board.

passage-solo-spring =
    In spring, put your rooster on a row of this chart that still has its glass token, and take the token. It is a bonus token, for later. So you use each of the seven rows once.{ $automa ->
        [very_easy] {" "}In the eighth year, choose any row, and take a token as well.
       *[other] {""}
    }
    .title = Each row once
    .point = The wake-up chart, at the left of the board.

passage-wake-up-gifts =
    You take your row’s gift straight away. Row one has nothing. Two is a vine, three an order, four a lira, five a visitor of either colour, and six a point. Seven is the grey temporary worker, who works for you this year only, in summer or winter.
    .title = A gift for sleeping in
    .point = Run down the rows, and hold up the grey worker.

passage-turn =
    On your turn, put one worker on a free space and do that action. You must really do it: you cannot go somewhere just to { $players ->
        [1] take its bonus
       *[other] block it
    }.

    Or pass, and you are out for the season. With no workers left, you have to pass. { $players ->
        [1] That ends the season.
       *[other] We keep going round until everyone has passed.
    }
    .title = Your turn
    .point = Put a worker on “Give tour”, and take 2 lira.

passage-once-a-year =
    Here is the thing that catches everyone out. A worker works once a year. Those you send out in summer do not come back for winter, and winter is when you harvest, make wine and deliver. So it is often right to pass in summer with workers still at home.
    .title = Keep some for winter

passage-spaces-solo =
    Each action shows three spaces, but you use only the left one, and it holds one worker.

    The middle space shows the action’s bonus. You get that by spending a bonus token as you place a worker, and may take it before or after the action. Spend one a turn at most. The rest keep from year to year.
    .title = Spaces and bonus tokens
    .point = The left space of an action, and the bonus printed on the middle one.

passage-spaces-two =
    Each action shows three spaces, but with two players we use only the dark one on the left. It holds one worker, so once either of us takes an action, it is full for the year. Ignore the bonuses printed on the middle spaces.
    .title = One space for each action
    .point = The left space of any action.

passage-spaces =
    With { $players } players we use { $players ->
        [3] the left and middle spaces
        [4] the left and middle spaces
       *[other] all three spaces
    } of each action. A space holds one worker. Take any that is free, even on an action that you have already used.

    The middle space gives the bonus printed on it. Take it before or after the action, or skip it. The action itself is never optional.
    .title = Spaces and bonuses
    .point = The spaces of one action, ending on the middle one.
    .note = The Japanese text has the bonus taken at once. The publisher allows it before or after the action.

passage-solo-blocks =
    Before you place anything in summer, turn over an Automa card, and do the same in winter. Put one of its workers on each action listed for that season. They do nothing but fill the space.{ $automa ->
        [hard] {" "}{ script-automa-hard }
        [very_hard] {" "}{ script-automa-hard }
        [aggressive_hard] {" "}{ script-automa-hard }
       *[other] {""}
    }
    .title = The Automa blocks
    .point = An Automa card, and workers of a spare colour.

passage-grande =
    Your grande works like any other worker, with one privilege: it can take an action that is already full. Stand it on the picture beside the spaces{ $players ->
        [1] , and spend a token for the bonus if you wish
        [2] {""}
       *[other] , where it gets no bonus
    }. So once a year, nothing can stop you. Save it for the action that you cannot do without.
    .title = The grande
    .point = Fill an action with workers, and then add a grande.

passage-market =
    If a worker has nothing better to do, send it to the cart for one lira. That is open in summer and winter, and it never fills up.
    .title = One lira, any time
    .point = The “Gain 1” cart at the bottom of the board.

passage-draw-vine =
    Summer has six actions. Here you draw a vine card{ script-bonus-card }. A vine shows how much red or white it yields. The ones worth 1 grow anywhere. Those worth 2 need a trellis, 3 need irrigation, and 4 need both, as the corner of the card shows.
    .title = Draw a vine
    .point = The draw-a-vine action. Hold up a vine that needs a structure.

passage-plant =
    Here you plant one vine from your hand{ script-bonus-card }. You must already own the structures that it needs.

    A field can take several vines, red and white together, as long as their values add up to no more than its number: five, six or seven.
    .title = Plant
    .point = Lay two vines on a field, and add them up.
    .note = The Japanese text does not mention the structures that vines need.

passage-build =
    Pay the price on your mat and build one structure, which works at once.{ $players ->
        [2] {""}
       *[other] {" "}The bonus is a lira, which you can put towards it.
    } There are eight, and you can have one of each.

    The trellis costs two and irrigation three, and one of each serves all your fields. The medium cellar costs four, and after it the large costs six. They let you make better wine.
    .title = Build
    .point = The structures and their prices on a mat.

passage-tour =
    When you need money, show some tourists round and take two lira{ $players ->
        [2] {""}
       *[other] , or three with the bonus
    }.
    .title = Give a tour
    .point = The “Give tour” action.

passage-point-structures =
    The cottage costs four, and brings an extra visitor every fall.

    The windmill costs five, and scores a point when you plant a vine, by any means. The tasting room costs six, and scores a point when you give a tour with a wine in your cellar. You keep the wine. Each scores only once a year.
    .title = Cottage, windmill and tasting room
    .point = Hold up the three pieces in turn.

passage-yoke =
    The yoke costs two, and is an action space of your own. Once a year, in summer or winter, put a worker on it to harvest a field, or to pull a vine back into your hand. Not even the grande can go there while it is occupied.
    .title = The yoke
    .point = The yoke’s space on a mat.

passage-sell =
    Here you do one of three things. Sell any number of grapes, each for the one, two or three lira printed by its row. Or sell an empty field for its number. Or buy a field back at that price.{ $players ->
        [2] {""}
       *[other] {" "}The bonus is a point.
    }

    You cannot plant a sold field, but selling one is a good way to get started. Wine can never be sold.
    .title = Sell grapes or a field
    .point = The prices beside the crush pad. Turn a field card over.
    .note = The Japanese text lists grapes and fields side by side. In the published game one worker does only one of them.

passage-summer-visitor =
    Put a worker here to play one yellow card{ script-bonus-card }. Read it out, do what it says, and discard it. You must be able to do the part that you choose in full.

    If it lets you build or plant, you need no other worker and no free space, but the usual limits hold unless the card lifts them.
    .title = Play a summer visitor
    .point = The summer visitor action. Hold up a yellow card.

passage-visitor-choices =
    “Up to” means at least one, except on the Landscaper, and a card that counts things needs at least one to count. “Choose two” means two different parts. Do the parts in any order, unless the card says “then”. If you may pay a point to do both, decide after the first.

    A card cannot count or pay for itself. Finish one visitor before you play another.
    .title = Reading a visitor
    .later = The first time someone wants to play a visitor
    .note = Some of these fine points come from the publisher’s answers and from Board Game Arena, and some are our own rulings. The reference says which.

passage-visitor-costs =
    Pay a card’s cost in full. A discount stops at free, and a card that asks what a structure costs means the printed price.

    A worker from a visitor still waits until next year, unless the card says otherwise. A grape from a visitor needs its number-one slot free. If you uproot and discard a vine, you may discard a different one from your hand.
    .title = What visitors cost and give
    .later = The first time someone wants to play a visitor

passage-visitor-others =
    Some visitors make an offer to the whole table. Whoever played the card decides first, and then we go clockwise. You can join in even if you have passed. A card that changes hands is seen only by the two players concerned.
    .title = Visitors for everyone
    .later = The first time a visitor involves other players
    .note = The order of answering, and who sees a card that is handed over, are our own rulings.

passage-solo-visitors =
    Two visitors work differently alone. The Organizer can move you to any row but seven, and takes no token from it. The Planner’s worker takes its winter space before the Automa can, and you spend any token as you place it.
    .title = The Organizer and the Planner
    .later = When you draw the Organizer or the Planner

passage-fall =
    Fall is quick, and takes no workers. { $players ->
        [1] Draw
       *[other] In wake-up order, everyone draws
    } one visitor, yellow or blue. A blue one can be played this winter, and a yellow one next summer. With a cottage you may draw two, in any mix, but name both colours before you look.
    .title = A visitor arrives
    .point = The yellow and blue decks.
    .later = When the first summer is over

passage-empty-deck =
    When you must draw from an empty deck, shuffle its discards to make a new one. If there are none, you get no card, though where you may choose a visitor’s colour you take the other.
    .title = When a deck runs out
    .later = When a deck runs out

passage-winter =
    Winter works just like summer, with the workers that you kept and the six blue actions. Two are simple. Here you play a blue visitor, and here you draw a purple order.{ $players ->
        [2] {""}
       *[other] {" "}For each, the bonus is a second card.
    }
    .title = Visitors and orders
    .point = The winter visitor action, and then the draw-an-order action.

passage-winter-outline =
    Three more turn vines into points. You harvest a field, for one grape of each colour on it. You make wine: red or white from one grape, or blush and sparkling from both colours, which need bigger cellars. And you fill an order, for points and a yearly income.

    Grapes and wines gain value every year, so start early.
    .title = From grapes to points
    .point = The harvest, make-wine and fill-an-order actions in turn.
passage-harvest =
    To harvest, choose one field{ script-bonus-card }. Add up all its red to make one red grape, and all its white to make one white grape. So red three, red one and white one give you a red four and a white one.

    The vines stay, and bear again next year. Each field can be harvested only once a year.
    .title = Harvest
    .point = Add up a planted field, and put the tokens on the crush pad.
    .later = When someone is first about to get grapes
    .note = The Japanese text does not mention the limit of once a year.

passage-slot-taken =
    If you already have a grape on that number, the new one slides down to the next free slot. If there is none below, it is lost, though you may still harvest.
    .title = If the slot is taken
    .point = Slide a token down past a taken slot.
    .later = When someone is first about to get grapes
    .note = The Japanese text says one slot lower. In the published game it goes on down to a free one.

passage-make-wine =
    Turn grapes into one or two wines{ $players ->
        [2] {""}
       *[other] , or three with the bonus
    }. One grape makes a red or white wine of the same value. You cannot add two reds to make a bigger red.

    One red and one white make a blush, worth their total, at least four. { $sparkling_recipe ->
        [japanese_text] One red and two whites
       *[published] Two reds and one white
    } make a sparkling, at least seven. The grapes are used up.
    .title = Make wine
    .point = Move a token from the crush pad to the cellar.
    .later = When someone is first about to get grapes
    .note = Sparkling wine is two red grapes and one white in the published game, and one red and two white in the Japanese text.

passage-cellar =
    Your small cellar holds wines only up to three, however good the grape was. The medium cellar goes up to six and opens blush. The large goes up to nine and opens sparkling.

    If a wine’s slot is taken, it slides down to the next free one. If there is none, you cannot make that wine.
    .title = The cellar is the limit
    .point = The three sections of the cellar, from small to large.
    .later = When someone is first about to get grapes

passage-fill-order =
    This is where it pays off. Play one order, and hand in a wine for each one that it shows: the same type, and that value or better. It must all go at once, and two small wines cannot stand in for a big one. Score the points on the card{ $players ->
        [2] {""}
       *[other] , plus one with the bonus
    }, and discard it.
    .title = Fill an order
    .point = Hold up an order, and point at its wines and its points.
    .later = When someone is first about to get grapes
    .note = The Japanese text says only to pay the wines on the card. The published game accepts better ones.

passage-residual =
    The coin on an order is not cash in hand. It moves your bottle that many steps along the residual track, and you collect that much at the end of every year from then on. The track stops at five.
    .title = Residual payments
    .point = The coin on an order, and then the residual track.
    .later = When someone is first about to get grapes

passage-train =
    The last winter action is training. Pay four lira for a new worker, who starts next year.{ $players ->
        [2] {""}
       *[other] {" "}The bonus is a lira, which you can put towards it.
    } You can have six in all, counting your grande but not the temporary worker. The sooner you train them, the more years they work.
    .title = Train a worker
    .point = The train action, and a player’s spare workers.

passage-ageing =
    When winter is over, all your grapes and wines move up one, to nine at most. Start with the highest, and leave a token where it is if the next slot stays full. Nothing ever spoils.

    Grapes age freely, but a wine stops at three until you have the medium cellar, and at six until you have the large.
    .title = Everything ages
    .point = Move each token on a mat up one slot.
    .later = When someone is first about to get grapes

passage-tidy-up =
    Take back your workers and your rooster, and return the temporary worker. Collect your residual payment. Then, if you hold more than seven cards, of all colours together, choose which to discard until you have seven.
    .title = Workers, income and cards
    .later = At the end of the first year

passage-pass-token =
    Last, the first-player token goes to the player on the right. Yes, that is the opposite way from choosing rows, so whoever chose last this spring chooses first next spring.
    .title = The first player moves right
    .point = Hand the token to the right.
    .later = At the end of the first year

passage-solo-tidy-up =
    Take the Automa’s workers off the board too. If its deck ever runs out, shuffle it and carry on.
    .title = The Automa’s workers
    .later = At the end of the first year

passage-end =
    Once anyone touches 20 points, that year is the last, even if they slip back. We play on through winter, age everything and collect our residuals. Then most points wins, and you can go past the 25 on the track.

    There is no final scoring: leftover money, wine and cards are worth no points.
    .title = The last year
    .later = When someone reaches 15 points

passage-ties =
    A tie goes to whoever has the most lira, then the highest total of wine in the cellar, and then the highest total of grapes. If all three are level, you share the win.
    .title = Ties
    .later = When someone reaches 15 points
    .note = The Japanese text has no tie-breaks. Sharing the win after all three is our own ruling.

passage-solo-end =
    The game ends after the { $automa ->
        [very_easy] eighth
       *[other] seventh
    } year. You win with { $automa ->
        [very_hard] 24
       *[other] 21
    } points or more. There is no final scoring: leftover money, wine and cards are worth nothing, so use them up.
    .title = The last year

passage-begin =
    Plant early, train a worker or two, and draw orders before you make wine. Most points come late, so do not worry about a slow start.

    { $parents_draft ->
        [true] Now choose your parents. Then
       *[false] Now
    }{ $players ->
        [1] {""}
       *[other] , clockwise from the first player,
    } take what your mama gives you, and then settle with your papa: the gift or the money? After that, it is spring.
    .title = Let’s begin
