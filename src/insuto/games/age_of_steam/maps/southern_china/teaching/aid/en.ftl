### What Southern China adds to the aid and the checklist, in English.

aid-actions =
    First Move: Ship first, on both turns.
    First Build: Build first.
    Support: Take a support token.
    Urbanization: Put a new city on a town, free, { $urbanize_timing ->
        [any_time] during your build turn
       *[other] before you build
    }.
    Production: Draw two cubes for gaps in the display.
    Turn Order: Pass once in the next auction, and stay in.
aid-china =
    {"[disc]"} Four discs: One for each link, and for your one unfinished track.
    Nationalising: Short of discs after building, give up an older link for a token and $1 a piece. It then pays nobody.
    {"[token]"} Token: A fourth tile, or engine +1 for this round. Each once a round.
    Special link: $8, a build and a disc. One a round { $special_link_limit ->
        [player] for each player
       *[other] for the whole table
    }.
    {"[price]"} Printed price: The cost of the first tile{ $printed_cost_first_tile ->
        [any] , of any kind.
       *[other] , which must be simple.
    }
    {"[port]"} Hong Kong: Takes any colour, but never over state track. Closed in rounds { script-closed-rounds }.
    .title = Southern China
    .after = aid-reduction
aid-score =
    Income: 3 points a step.
    Shares: −3 points each.
    Track: 1 point a piece or town exit in your finished links.
    Support tokens: 3 points each.
    The highest score wins. Tied players share the win.
aid-forgotten =
    You cannot borrow in mid-round. Keep cash for expenses.
    Second place in the auction pays in full too.
    Redirecting track does not count as extending it.
    Income reduction comes every round, the last one too.
    A line through a town takes two discs.
    Nationalising pays too late for this turn’s tiles.
setup-cities = Draw 3 cubes each for Hong Kong and Changsha, and 2 for every other city. 22 stay in the bag.
setup-discs = Each player keeps just 4 more discs, for owning track. The discs of an unused colour are the support tokens.
    .after = setup-companies
setup-closing = Mark rounds { script-closed-rounds } with a token each: Hong Kong is closed then. Cover the Engineer and Locomotive actions.
    .after = setup-rounds
