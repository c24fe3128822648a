### Age of Steam's strategy lesson, and the names of the habits that a study compares.

lesson-strategy = How to win
    .about = The five things that most set winners apart in bots’ games, played from a winner’s seat.
strategy-study =
    We counted eleven habits in four-player games between bots, on both Rust Belt and Southern China. These five made the widest gaps. This is round 6 of one of those games, and you have the winner’s seat.

    { strategy-caution }
    .title = What do winners do?
strategy-shares = A share costs 3 points and $1 a round. Winners borrow less in the second half of the game, when their income pays their way.
    .title = 1. Stop borrowing
    .task = You have $14, and an income of 22 against expenses of $15. Issue no shares.
    .done = The $14 will cover this round’s bid and track.
strategy-auction = Cash scores nothing, and going first buys the best action, hexes and cubes. Work out what your track needs, and bid from the rest. Part of this gap is that leaders can afford to.
    .title = 2. Pay to go first
    .task = The track that you want costs $7, and player 3 has bid $5. Bid $6.
    .done = You are first, with $8 left.
strategy-action = Most actions last one round. Locomotive lasts all game, and unlike an ordinary improvement it costs you no delivery.
    .title = 3. Take the action that lasts
    .task = Take Locomotive.
    .done = Your engine is 5, and you still have both deliveries.
strategy-tolls = Your links earn on your rivals’ turns too. Build where cubes are waiting, and where a rival’s network is one link short of them.
    .title = 4. Build what rivals need
    .task = Chicago has cubes, and player 4’s lines begin at Rock Island. Tap the outlined hex, and join your track to Rock Island with a sharp curve.
    .done = Chicago to Rock Island is yours, for $2. Watch who uses it.
strategy-length = Everyone gets two deliveries a round, so what counts is how many of your own links each one uses. The long way round is the right one.
    .title = 5. Ship the long way
    .task = Terre Haute is one link from Chicago. Tap a yellow cube in Chicago, and choose the route that earns you 5.
    .done = By Rock Island, Des Moines, St. Louis and Springfield: 5 income where the direct link gave 1.
strategy-paid = Player 4 wanted the black cube in Chicago, and shipped it out over your new link. That is 1 more income, or 3 points, on somebody else’s turn.
    .title = The new link pays
strategy-support = Southern China has no Locomotive. There the action that lasts is Support: its token is 3 points, or a longer delivery when you need one.
    .title = On Southern China
    .task = You are first in round 1. Take Support.
    .done = A token, worth 3 points if you never spend it.
strategy-play =
    Stop borrowing by mid-game, pay to go first, take the action that lasts, build what rivals need and ship the long way.

    Building more links than the others made little difference by itself. Here is a new game, on Southern China.
    .title = Try it out

sample-rust-belt = Rust Belt, { $games } bot games
sample-southern-china = Southern China, { $games } bot games

habit-action = Locomotive or Support taken
habit-auction = Money paid in auctions
habit-length = Own links in each delivery
habit-tolls = Income from rivals’ deliveries
habit-late-shares = Shares issued after round 4
habit-early-shares = Shares issued in rounds 1 to 4
habit-engine = Engine levels gained in rounds 1 to 4
habit-deliveries = Deliveries made
habit-links = Links completed with track
habit-cities = Cities founded
habit-shortfalls = Rounds with expenses unpaid
