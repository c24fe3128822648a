### What Southern China adds to the script, in English.

script-closed-rounds =
    { $players ->
        [3] 9 and 10
        [4] 7 and 8
       *[5] 6 and 7
    }
passage-story-china = We each run a private railway company in southern China. Here the railways are meant for the people, so a company may own only four stretches of line. Build more, and you must hand some to the state, which rewards you for them.
    .title = Southern China
    .note = The Japanese text covers only what this map changes, and stops before moving goods. The base rules come from the Deluxe rulebook. The map’s layout comes from a fan project, and has not been checked against the printed map.
passage-tour-china =
    In the north are Chongqing (chong-ching), Changsha and Ningbo. In the west are Guiyang (gway-yahng) and Nanning, with Haikou (high-koh) on the island. On the coast is Xiamen (shyah-men), and these three together are Guangzhou (gwahng-joe), Shenzhen (shen-jen) and Hong Kong.

    Changsha and Hong Kong start with three cubes, and the others with two.
    .title = Round the map
    .point = Point at each city as you name it.
passage-hong-kong =
    Hong Kong is special: it takes cubes of every colour, so any cube that enters it stops there. At the start it is the only place for black cubes.

    But it closes for the last two rounds. These two tokens on the round track are there to remind us.
    .title = Hong Kong
    .point = Point at Hong Kong, then at the two tokens on the round track.
    .note = { differs-SC-21 }
passage-town-names-china = The towns with hard names are Zhangjiajie (jahng-jyah-jyeh), Huaihua (hwy-hwah), Qianxinan (chyen-shee-nahn), Guilin (gway-lin), Ganzhou (gahn-joe), Wuzhou (woo-joe) and Fuzhou (foo-joe).
    .title = The towns’ names
    .later = If someone asks how to say a town’s name
passage-discs-china =
    The tiles are the same for everyone, so you mark your track with these ownership discs, which are little trains in some editions. Each link takes one, finished or not, so a line through a town takes two.

    You have just four. When you need a fifth, you take one back from an old link, and that link goes to the state.
    .title = Four ownership discs
    .point = Hold up one player’s four discs.
passage-tokens =
    These discs in the colour that nobody is playing are support tokens. You get them from an action, or by giving a link to the state.

    One buys an extra tile, or a longer reach, for one round. Each of those is allowed once a round. Spend a token as soon as you get it, or keep it for 3 points.
    .title = Support tokens
    .point = Point at the pile of support tokens.
    .note = { reconstructed-SC-3 }
passage-support =
    Support gives you one support token straight away. Its space is here on the map.

    The two covered spaces are not in this game, so there are six actions to choose from.
    .title = Support
    .point = Point at the Support space on the map.
    .note = The covered actions are Engineer and Locomotive.
passage-printed-prices =
    Three hexes have a price printed on them, which you pay instead of the terrain cost: $5 on each side of Shenzhen, and $4 for the strait, where ordinary track crosses to Haikou.

    { $printed_cost_first_tile ->
        [any] The first tile there may be of any kind.
       *[other] The first tile there must be a simple one.
    } Replacing it later costs the usual amount.
    .title = Hexes with a price
    .point = Point at the three hexes with a price.
    .note = { differs-SC-12 } The prices come from a fan project, so trust your printed map.
passage-special-links =
    Guangzhou, Shenzhen and Hong Kong are not linked just by being close, and no track crosses this black border.

    But three special links are printed here: one on land and two ferries. Pay $8, count it as one of your tiles, and put a disc on it. Each has one buyer, and scores 1 point. { $special_link_limit ->
        [player] Each of us may buy only one a round.
       *[other] Only one may be bought each round, by the whole table.
    }
    .title = Special links
    .point = Point at the black border, then at the three $8 links.
    .note =
        { $special_link_limit ->
            [player] One for each player follows the English rule sheet. The Japanese text allows one a round for the whole table.
           *[other] One for the whole table follows the Japanese text. The English rule sheet allows one for each player.
        }
passage-fourth-tile = Here is the first use for a support token. Hand one in on your build turn, and you may lay a fourth tile. You still pay for the tile.
    .title = A token for a fourth tile
    .later = When someone first gets a support token
passage-one-section = When you finish building, check your discs. Unfinished track must carry one, and you may keep only one unfinished stretch: the one that you added to last. Take your disc off any other. You get nothing for that, and anyone may take the track over.
    .title = Only one unfinished track
    .point = Move a disc from one unfinished track to another.
    .later = When someone first plans track that they cannot finish that turn
    .note = { reconstructed-SC-17 }
passage-nationalise =
    If four discs are still not enough, move discs from links of your choice. Those links are nationalised. You do this only when you must, and never to a link finished this round, so do not build more new ones than your discs can mark.

    For each, take a support token and $1 for each piece of track. That comes after building, too late to pay for this turn’s track.
    .title = Nationalising
    .point = Move a disc from an old link to a new one, and take a token.
    .later = Before building, once anyone could need a fifth disc
    .note = { differs-SC-18 } { differs-SC-19 } Refusing a build that needs a fifth disc for new track is our ruling.
passage-boost = Here is the second use for a support token. Hand one in on a move turn, and your engine counts as one higher for the rest of this round. That does not use up your turn, and spent on the first it serves for both. Your marker stays where it is, so it adds no expenses.
    .title = A token for a longer reach
    .later = When someone first gets a support token
    .note = That expenses use the real level follows a fan project. { reconstructed-SC-10 }
passage-state-track =
    Anyone may use a nationalised link. It counts against your engine, but pays nobody, and nobody can own it again. Income that it has already earned stays.

    Hong Kong takes every colour, but it refuses a cube that has used state track anywhere on the way. Think of that before you nationalise.
    .title = State track and Hong Kong
    .point = Trace a route to Hong Kong, and stop at a link with no disc.
    .later = Before building, once anyone could need a fifth disc
passage-closing = In rounds { script-closed-rounds }, Hong Kong takes nothing at all. Cubes may still leave it, and may now pass through it, and it still gains new goods.
    .title = Hong Kong closes
    .point = Point at the two tokens on the round track.
    .later = At the start of the round before Hong Kong closes
    .note = Passing through the closed city follows a fan project. The English rule sheet does not say.
passage-growth-china = Changsha and Hong Kong each have two numbers. They gain goods on both a five and a six.
    .title = Changsha and Hong Kong
    .point = Point at the numbers on Changsha and Hong Kong.
    .later = After the accounts of round 1
    .note = { reconstructed-SC-5 }
passage-score-china = Add 3 points for each support token that you have kept. Links that you gave to the state score nothing, so give up short links and finish holding long ones.
    .title = Tokens and state track
    .point = Hold up a support token.
