### Age of Steam in two minutes, for someone who has played before.

lesson-refresher = { refresher-name }
    .about = { refresher-name.about }
refresher-money =
    Each round: shares, auction, actions, build, move, accounts, new goods. A share brings $5, and you cannot borrow later in the round.

    In the auction, the top two pay in full, the last pays nothing, and the rest pay half.
    .title = Borrow and bid
refresher-build =
    Lay up to three tiles: $2 on a plain, $3 on a river, $4 in the mountains. A town costs $1, plus $1 an exit.

    Extend unfinished track every round, or lose it.
    .title = Build
refresher-ship =
    You have two turns, and may spend one on +1 engine. A cube travels at most that many links, and stops at the first city of its colour.

    Each link raises its owner’s income by 1.
    .title = Move goods
refresher-accounts =
    Collect income, then pay $1 for each share and engine level. A shortfall comes off your income, and below 0 you are out. An income of 11 or more falls back.

    Score 3 for each income, −3 a share, and 1 for each piece of finished track.
    .title = Accounts and score
refresher-china =
    You own only four lines. A link given to the state brings $1 a piece and a token: a fourth build, +1 engine for a round, or 3 points.

    Hong Kong takes any colour, but never over state track, and not in the last two rounds.
    .title = On Southern China
refresher-play = Before you issue shares, add up your bid, your track and your expenses. Here is a new game on Southern China.
    .title = Ready
