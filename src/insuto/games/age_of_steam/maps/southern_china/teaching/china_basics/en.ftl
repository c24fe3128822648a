### Age of Steam for a newcomer, on Southern China. What holds on any map is the other lessons' text.

lesson-china-basics = Your first railway: Southern China
    .about = The whole game from the beginning, on this map. You need no other lesson first.
china-basics-story =
    Goods are piling up in the cities of Southern China, and each of us founds a railway to carry them. Every rail is laid with borrowed cash, and a company that cannot pay its lenders goes bankrupt.

    Here the railways belong to the people. A company may hold just four lines, and whatever else it builds passes to the state.
    .title = { basics-story.title }
china-basics-aim = { basics-aim }
    .title = { basics-aim.title }
china-basics-cities =
    The coloured hexes are cities, and the small squares on them are cubes of goods. They belong to nobody. Each colour has its own shape too.

    Each cube wants to go to another city of its own colour. The blue cube in Nanning would be welcome in blue Guangzhou, if only there were a railway.
    .title = { basics-cities.title }
china-basics-towns = { basics-towns }
    .title = { basics-towns.title }
china-basics-round =
    Every round goes the same way. First we prepare: issue shares, bid for the player order, and each take one special action.

    Then we work: build track, and move goods. Last come the accounts, and new goods appear. Three players play ten rounds, four play eight and five play seven. We shall go into the third.
    .title = { basics-round.title }
china-basics-shares = { basics-shares }
    .title = { basics-shares.title }
    .task = { basics-shares.task }
    .done = { basics-shares.done }
china-basics-bid = { basics-bid }
    .title = { basics-bid.title }
    .task = { basics-bid.task }
    .done = { basics-bid.done }
china-basics-pay = { basics-pay }
    .title = { basics-pay.title }
    .task = { basics-pay.task }
    .done = { basics-pay.done }
china-basics-support =
    In the new order, each player takes one of six actions. It is free, and nobody else can have it this round.

    Support gives a support token. Spend it when you like, on an extra tile or a longer delivery, or keep it for 3 points. We shall meet the other actions as they come.
    .title = { basics-action.title }
    .task = Take Support.
    .done = You have a token. Player 2 takes First Move, to ship before the others, and player 3 takes Turn Order.
china-basics-tile =
    Now we build, up to three tiles each. A tile costs $2 on a plain, $3 on a river and $4 in the mountains. Your first must leave a city.

    Cities take no tile: track connects on any of their six sides. We shall run a line from Guangzhou through Wuzhou to Nanning.
    .title = { basics-tile.title }
    .task = Tap the outlined hex. Choose the gentle curve, rotate it to point at Wuzhou on the left, and confirm.
    .done = One river tile for $3. It is red and bears your number, because you own it.
china-basics-connect = { basics-connect }
    .title = { basics-connect.title }
    .task = { basics-connect.task }
    .done = { basics-connect.done }
china-basics-town = { basics-town }
    .title = { basics-town.title }
    .task = Tap Wuzhou. Choose the $3 tile that runs straight through, and confirm.
    .done = Guangzhou to Wuzhou is your first link. Its two pieces of track score 2 points.
china-basics-fourth = { southern-china-fourth }
    .title = { southern-china-fourth.title }
    .task = Nanning is two more tiles away, and you have one build left. Spend your token on a fourth build.
    .done = { southern-china-fourth.done }
china-basics-two-stops =
    Each of your lines is marked with a disc, and you have only four. A line through a town is two links, so it takes two.

    Rivals may build their own links between the same stops, but the short ways soon fill up, and the rarer tiles run out.
    .title = Four discs
    .task = Here is a quicker way to build: tap Wuzhou, then Nanning, and confirm the cheapest track.
    .done = Two links for $10 in all. With no builds left your turn ends. To stop sooner, tap Finish building.
china-basics-too-far = { basics-too-far }
    .title = { basics-too-far.title }
    .task = Try to ship the blue cube in Nanning to Guangzhou: tap it.
    .done = { basics-too-far.done }
china-basics-engine = { basics-engine }
    .title = { basics-engine.title }
    .task = { basics-engine.task }
    .done = Your engine is 2. Your rivals take their turns, and your second comes.
china-basics-deliver =
    Now the blue cube can travel from Nanning through Wuzhou to Guangzhou. Each link that it uses raises the owner’s income by 1.

    You get no cash yet. Income is a level, paid out in this round and in every later one. The cube goes back in the bag.
    .title = { basics-deliver.title }
    .task = Tap the blue cube in Nanning, look at its route, and confirm.
    .done = { basics-deliver.done }
china-basics-accounts =
    After the second turns come the accounts. Everyone collects their income in cash, then pays expenses: $1 for each share and $1 for each engine level.

    Player 1 had $7, collected $2, and paid $6 for four shares and an engine of 2. That leaves $3. Every company runs at a loss at first.
    .title = { basics-accounts.title }
china-basics-growth =
    The round ends with new goods. We roll one die per player for the light half of the goods display, and again for the dark half. Each die sends the top cube of its column to the city with that number.

    So the display shows what is coming, though not when. A 1 has just brought Nanning another black cube. Changsha and Hong Kong have both a 5 and a 6.
    .title = { basics-growth.title }
china-basics-budget =
    If you cannot pay your expenses, each missing dollar costs a step of income. If that takes your income below 0, you are bankrupt and out of the game.

    You cannot borrow in mid-round, so add up first. In round 2, player 1 has $3, income 2 and expenses of $6: a dollar short before laying any track.
    .title = { basics-budget.title }
    .task = Tap +2, and see the outlined forecast change to $7 left. Then confirm.
    .done = { basics-budget.done }
china-basics-drop = { basics-drop }
    .title = { basics-drop.title }
    .task = { basics-drop.task }
    .done = Player 2 bids $1. Player 3 passes, is asked again, and drops. They take Support and Production.
china-basics-other-actions = { basics-other-actions }
    .title = { basics-other-actions.title }
    .task = { basics-other-actions.task }
    .done = Your rivals have had their build turns first this time. Now it is yours.
china-basics-new-city =
    With Urbanization, put one of the eight new cities on any town, { $urbanize_timing ->
        [any_time] at any point in your build turn
       *[other] before you lay any track
    }. It is free and is not one of your builds.

    This lets you create a destination. Guangzhou has a purple cube, and there is no purple city nearby. Your links still join the new city, though the town’s own tile is taken away.
    .title = { basics-new-city.title }
    .task = Tap Urbanize, then Wuzhou, then the purple city F, and confirm.
    .done = Wuzhou is now a purple city. Its own goods will come from column F of the display, on a dark 2.
china-basics-ferry = { southern-china-ferry }
    .title = { southern-china-ferry.title }
    .task = Tap the outlined $8 marker, the ferry from Guangzhou to Hong Kong, and confirm.
    .done =
        The ferry is yours, with your third disc. { $special_link_limit ->
            [player] You may not buy another special link this round.
           *[other] Nobody may buy another special link this round.
        }
china-basics-longer = { basics-longer }
    .title = { basics-longer.title }
    .task = Building is over. Hong Kong is now three links from Nanning. Improve your engine to 3.
    .done = The forecast shows you $2 short, but the next delivery will put that right.
china-basics-hong-kong = { southern-china-hong-kong }
    .title = { southern-china-hong-kong.title }
    .task = Ship a black cube from Nanning to Hong Kong.
    .done = Three links, so your income is 5. After the accounts you have $1 left.
china-basics-production =
    Just before the dice, the holder of Production may draw two cubes from the bag and put them in any empty boxes of the display.

    Nothing else refills the display, so goods grow scarce late in the game. Player 3 has refilled the columns of Shenzhen and Xiamen.
    .title = { basics-production.title }
china-basics-price = { southern-china-price }
    .title = { southern-china-price.title }
    .task = It is round 3, and you have borrowed again. Tap Guangzhou, then Shenzhen, and confirm the $5 curve.
    .done = A link of one tile. All four of your discs are now in use.
china-basics-cross =
    A build may replace a tile, if the new one keeps all the old track. That is how a town gains exits, for $3.

    You may never join a rival’s track, but you may cross it this way for $3, or run alongside for $2, whatever the terrain. They keep their path, and the new one is yours.
    .title = { basics-cross.title }
    .task = Tap the outlined hex. Choose the $3 tile on which your track runs from Wuzhou straight across the blue line, and confirm.
    .done = You have begun a fifth line, to the south. Discs are counted only when your turn ends.
china-basics-section =
    Track that has not reached a stop is an unfinished section. It carries nothing and scores nothing, but it needs a disc, and you may keep only one.

    Add a tile to it in every build turn, or it becomes unowned, and whoever builds on to it takes it. You may redirect its last tile for $2, but that does not count as adding.
    .title = { basics-section.title }
    .task = Tap Finish building, and confirm.
    .done = Five lines and four discs. One link must go.
china-basics-nationalise = { southern-china-nationalise }
    .title = { southern-china-nationalise.title }
    .task = Give up the link between Nanning and Wuzhou.
    .done = { southern-china-nationalise.done }
china-basics-barred = { southern-china-barred }
    .title = { southern-china-barred.title }
    .task = Try to ship the other black cube from Nanning to Hong Kong.
    .done = The first link is now the state’s, so the cube cannot go. That was a costly link to give up.
china-basics-boost = { southern-china-boost }
    .title = { southern-china-boost.title }
    .task = { southern-china-boost.task }
    .done = { southern-china-boost.done }
china-basics-toll =
    A cube may travel over anyone’s links, with no need to ask. But each link pays its owner, whoever moved the cube, so rivals who use yours raise your income.

    State track is open to all. It counts against your engine like any link, but pays nobody.
    .title = Other people’s links
    .task = Tap the red cube in Nanning, choose the route to Xiamen, and confirm.
    .done = Of the four links, the state’s pays nobody, two pay you and the last pays player 3.
china-basics-reduction = { basics-reduction }
    .title = { basics-reduction.title }
china-basics-final =
    For the last two rounds, underlined in red, Hong Kong closes and accepts nothing. Cubes may still leave it or pass through.

    After the last accounts, count 3 points for each step of income and each unspent token, take off 3 for each share, and add 1 for each piece of track in your own links. Cash is worth nothing. Tied players share the win.
    .title = The end of the game
china-basics-play =
    Those are all the rules. Before you issue shares, pick the track that you want, and borrow enough for it and your expenses. Build where two cubes are waiting.

    Do not fear nationalisation, since each link given up returns a token. But keep your way to Hong Kong private. Here is a new game.
    .title = Run your railway

## Questions

question-china-half-price = { question-half-price }
    .why = { question-half-price.why }
    .choice = { question-half-price.choice }
question-china-far-city = All your track is near Guangzhou. May you lay your next tile beside Xiamen, far from any of it?
    .why = { question-far-city.why }
question-china-short = You have $2, an income of 2, four shares and an engine of 2. You deliver nothing more. What is your income after the accounts?
    .why = You have $2 + $2 against expenses of $6. The two missing dollars take your income to 0. You would be bankrupt only below 0.
    .choice = { question-short.choice }
question-china-new-link = You built Guangzhou–Shenzhen this round, and are a disc short. May that be the link that you nationalise?
    .why = One of the older three must go.
question-china-compensation = You nationalise Guangzhou–Wuzhou, one river tile that cost you $3. Besides the token, how much do you get?
    .why = { question-compensation.why }
    .choice = { question-compensation.choice }
question-china-leaving = The ferry is now the state’s. May the yellow cube in Hong Kong go by it to Guangzhou, and on to Shenzhen?
    .why = { question-leaving.why }
