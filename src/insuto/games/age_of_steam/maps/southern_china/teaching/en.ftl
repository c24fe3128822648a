### Teaching Southern China, in English.

## The lesson

lesson-southern-china = Southern China
    .about = For those who know the base game: four discs, support tokens and Hong Kong.
southern-china-story =
    In Southern China the railways belong to the people. A private company may hold just four lines, and whatever else it builds passes to the state.

    Each link or unfinished section takes one of your four discs. The map is for three to five players, and the base rules hold unless we say otherwise. Its layout here is second-hand.
    .title = Four lines each
southern-china-support =
    Engineer and Locomotive are gone. Your engine rises only when you give up a delivery for it.

    In their place is Support, which gives a support token. A token buys a fourth build or a stronger engine for one round, and you may spend it at once. One that you keep scores 3 points.
    .title = Support tokens
    .task = You have borrowed heavily and won the auction. Take Support.
    .done = You have one token, and it is your turn to build.
southern-china-ferry =
    Guangzhou, Shenzhen and Hong Kong touch, but that does not link them, and no track crosses the black border.

    Three special links are printed between them: one on land and two ferries. Each takes $8, a build and a disc, needs no tile, and scores 1 point. Each can be bought only once.
    .title = Special links
    .task = Tap the outlined $8 marker, the ferry from Shenzhen to Hong Kong, and confirm.
    .done = The ferry is yours: one link, one disc.
southern-china-one-a-round =
    { $special_link_limit ->
        [player] Each player may buy only one special link in a round.
       *[other] Only one special link may be bought in a round, by the whole table. Once someone has, everyone else must wait.
    } So building first is worth a bid.
    .title = One a round
    .task = Try to buy the link between Guangzhou and Shenzhen as well.
    .done = It must wait for another round. But there is a way round by land.
southern-china-price =
    Three hexes show a price, which you pay instead of the terrain cost: $5 on each side of Shenzhen, and $4 for the strait to Haikou.

    { $printed_cost_first_tile ->
        [any] The first tile there may be of any kind.
       *[other] The first tile there must be a simple one.
    } Replacing it later costs the usual amount.
    .title = Printed prices
    .task = Tap Guangzhou, then Shenzhen, and confirm the $5 curve.
    .done = A link of one tile. You have one build left.
southern-china-fourth =
    The first use of a token: spend it in your build turn, and you have four builds instead of three. You still pay for the tile.

    Each use of a token is allowed once a round, so there is never a fifth build.
    .title = A fourth build
    .task = Haikou is two tiles from Nanning. Spend your token on a fourth build.
    .done = Now you have two builds left.
southern-china-island =
    Try to finish what you begin. An unfinished section needs a disc too, and you may keep only one: the one that you added to last.

    Any other becomes unowned, with no compensation. A line through a town is two links, and takes two discs.
    .title = Count your discs
    .task = Tap Haikou, then Nanning, and confirm.
    .done = $4 for the strait and $2 for the plain. Three of your four discs are in use.
southern-china-hong-kong =
    Hong Kong takes cubes of every colour, even black. That makes it the best destination on the map.

    It also means that no cube can pass through: any that enters stops there.
    .title = Hong Kong takes everything
    .task = Ship the black cube from Shenzhen to Hong Kong.
    .done = One link, one income.
southern-china-fifth =
    We skip to round 3. Player 1 has linked Nanning to Guangzhou, and all four discs are in use.

    That does not stop you building. Lay your track and pay for it as usual. The discs are counted only when your turn ends.
    .title = A fifth line
    .task = Tap Shenzhen, then Xiamen, and confirm.
    .done = Five links and four discs. One link must go.
southern-china-nationalise =
    When you are short of discs, choose an old link to nationalise. It cannot be one that was completed this round.

    In return you get a support token and $1 for each piece of its track, too late to spend on this turn’s building. You keep the income that it earned, but its track no longer scores.
    .title = Nationalisation
    .task = Give up the link between Haikou and Nanning.
    .done = It turns grey and bears the state’s star. You gain $2 and a token.
southern-china-boost =
    The second use of a token: spend it on a move turn, and your engine counts as 1 higher for the rest of the round.

    This does not use up the turn or raise your expenses. Spent on your first turn, it serves for both deliveries.
    .title = A stronger engine
    .task = Spend the token on your engine.
    .done = Your engine of 3 now reaches four links, and it is still your turn.
southern-china-barred =
    Hong Kong has one condition. It refuses any cube that has used state track, anywhere along the route.

    So think before you nationalise, and keep your way to Hong Kong private. Cubes that leave Hong Kong may use state track freely.
    .title = No state track to Hong Kong
    .task = Hong Kong is four links from Haikou. Try to ship the purple cube there.
    .done = The first of those links is the state’s, so the cube cannot go.
southern-china-state-track =
    For every other city, state track is open to all. It counts against your engine like any link, but raises nobody’s income.

    With four discs, no delivery can earn you more than 4.
    .title = Over state track
    .task = Ship the red cube from Haikou to Xiamen.
    .done = Four links, of which three are yours: 3 income.
southern-china-closing =
    For the last two rounds, underlined in red, Hong Kong closes and accepts nothing. Cubes may still leave it or pass through. Use it while you can: it and Changsha gain goods on both a 5 and a 6.

    The final score is as usual, plus 3 points for each unspent token.
    .title = Hong Kong closes
southern-china-play =
    Do not fear nationalisation. Every link that you give up returns a token worth 3 points and some cash, so keep building towards fresh goods.

    Give up short links, and finish the game holding long ones. Here is a new game to try it in.
    .title = Build for the nation

## Questions

question-hong-kong = Your engine is 3. Guangzhou–Shenzhen is state track, and the ferry from Shenzhen is yours. May the black cube in Guangzhou go to Hong Kong?
    .why = One state link anywhere on the route bars Hong Kong, even if the last link is your own.
question-leaving = The ferry is now the state’s. May the blue cube in Hong Kong go by it to Shenzhen, and on to Guangzhou?
    .why = Only deliveries to Hong Kong must avoid state track. This one is allowed, and earns 1 for your link.
question-compensation = You nationalise Nanning–Guangzhou, three tiles that cost you $7. Besides the token, how much do you get?
    .why = The state pays $1 for each piece of track, whatever it cost: ${ $answer }.
    .choice = ${ $value }
question-new-link = You have just built Shenzhen–Xiamen, your fifth link. May that be the one that you nationalise?
    .why = A link completed this round cannot be nationalised. One of the older four must go.

## Where the Japanese text differs

differs-SC-12 = The English rule sheet allows only a simple tile as the first on a priced hex. The Japanese text sets no such limit.
differs-SC-15 = The Japanese text allows one special link a round for the whole table, which is our default. The English rule sheet allows one for each player.
differs-SC-18 = The Japanese text protects only links with a tile laid this round. We follow the English rule sheet, which also protects a link that a new city completed.
differs-SC-19 = The Japanese text pays for each tile and the English rule sheet for each piece, so we count a town’s exit too.
differs-SC-21 = The Japanese text stops before moving goods. Hong Kong’s rules and the points for tokens come from the English rule sheet.

## What is reconstructed

reconstructed-SC-1 = The layout comes from a fan project, and has not been checked against the printed map.
reconstructed-SC-3 = No source says what happens when the tokens run out, so they do not.
reconstructed-SC-5 = Each of the two cities has two whole columns. Guangzhou’s column, dark 2, is inferred too.
reconstructed-SC-10 = An engine of 6 counts as 7.
reconstructed-SC-14 = A special link needs no other track of yours, and may be your first build.
reconstructed-SC-16 = If your last build made several sections, you choose among them.
reconstructed-SC-17 = Discs are counted only when your turn ends: first sections lapse, then one is kept, then links are nationalised.
reconstructed-SC-18 = A build is refused if this round’s links and one section would need a fifth disc.
reconstructed-SC-20 = State track can be crossed like any other. A nationalised town exit is no longer yours to build from.
reconstructed-SC-22 = A bankrupt player’s links are not state track.

## The glossary

term-disc =
    .meaning = Marks a link or section as yours. In some editions it is a little train. You have only four.
    .rule = SC-2
term-token = Support token
    .meaning = Buys a fourth build or +1 engine for a round, or scores 3 points.
    .rule = SC-8
    .also = own
    .after = term-disc
term-state = State track
    .meaning = A nationalised link. Anyone may use it, but it pays nobody and bars the way to Hong Kong.
    .rule = SC-20
    .also = own
    .after = term-token
term-special = Special link
    .meaning = A link printed between two cities, such as a ferry, which is bought whole.
    .rule = SC-14
    .also = own
    .after = term-state
term-price = Printed price
    .meaning = What the first tile on this hex costs, whatever the terrain.
    .rule = SC-12
    .also = own
    .after = term-special
term-port = Hong Kong
    .meaning = Takes every colour, but nothing that came over state track. It closes for the last two rounds.
    .rule = SC-21
    .also = own
    .after = term-price

## The score sheet and the shares calculator

score-track =
    .help = Count 1 for each tile that your link crosses, each of its town exits and each special link. Unfinished and nationalised track scores nothing.
score-tokens = Unspent support tokens
    .range = Enter 0 to { $most }. Support and nationalising cannot bring more in one game.
score-nationalised = Pieces of track that you will nationalise
    .help = The money comes after building, so it pays only for expenses.
score-plan-boost = An engine boost from a support token adds nothing to expenses.
score-term-compensation = Compensation for nationalised track
