### Age of Steam's player aid and set-up checklist, in English.

## The player aid

aid-round =
    Issue shares: Take $5 for each.
    Auction: Bid for the player order.
    Actions: One each, all different.
    Build track: Up to three tiles.
    Move goods: Two turns each.
    Accounts: Income, expenses, then reduction.
    New goods: Production, then the dice.
    .title = Each of the { script-rounds } rounds
    .layout = steps
    .wide = yes
aid-money =
    Shares: $5 each. 15 at most, counting your first two.
    Auction: Raise or drop out. The first to drop plays last.
    Pay your last bid: 1st and 2nd in full, { $players ->
        [3] 3rd nothing.
        [4] 3rd half (round up), 4th nothing.
        [5] 3rd and 4th half (round up), 5th nothing.
        [6] 3rd to 5th half (round up), 6th nothing.
       *[other] but last place nothing, and those between half (round up).
    }
    .title = Shares and the auction
aid-actions =
    First Move: Ship first, on both turns.
    First Build: Build first.
    Engineer: Lay up to four tiles.
    Locomotive: Your engine goes up 1, and stays there.
    Urbanization: Put a new city on a town, free, { $urbanize_timing ->
        [any_time] during your build turn
       *[other] before you build
    }.
    Production: Draw two cubes for gaps in the display.
    Turn Order: Pass once in the next auction, and stay in.
    .title = Actions
aid-costs =
    Tile | [plain] Plain | [river] River | [mountain] Mountain
    {"[simple]"} Simple | $2 | $3 | $4
    {"[coexisting]"} Side by side | $3 | $4 | $5
    {"[crossing]"} Crossing | $4 | $5 | $6
    {"[town-tile]"} Town | $2, $3, $4 or $5 for 1 to 4 exits
    {"[replace]"} Replace | $3 in a town or from simple to crossing. Otherwise $2
    .title = Track costs
    .layout = grid
aid-building =
    Start from: Any city, your own open end, or a town where you have an exit.
    Never: Join a rival’s track, point at water or off the map, or loop back to the same stop.
    {"[section]"} Unfinished: Extend it every round or lose it. Extend unowned track to claim it.
    .title = Building
aid-moving =
    Each turn, deliver one cube. Once a round, you may raise your engine by 1 instead (up to 6).
    {"[link]"} Use anyone’s links, up to your engine level. Each raises its owner’s income by 1.
    No city or town twice. The cube stops at the first city that takes its colour.
    .title = Moving goods
aid-accounts =
    Income: Take your income level in cash.
    Expenses: $1 a share and $1 an engine level.
    Short: Income −1 for each missing dollar. Below 0, you are bankrupt and out.
    New goods: Roll { $players } dice for the light half and { $players } for the dark. Each sends its column’s top cube to the city.
    .title = Accounts and new goods
aid-reduction =
    Income | 11–20 | 21–30 | 31–40 | 41–49 | 50+
    Falls by | 2 | 4 | 6 | 8 | 10
    .title = Income reduction
    .layout = grid
aid-score =
    Income: 3 points a step.
    Shares: −3 points each.
    Track: 1 point a piece or town exit in your finished links.
    The highest score wins. Tied players share the win.
    .title = The score
aid-forgotten =
    You cannot borrow in mid-round. Keep cash for expenses.
    Second place in the auction pays in full too.
    Redirecting track does not count as extending it.
    Income reduction comes every round, the last one too.
    .title = Often forgotten
    .layout = forgotten
    .wide = yes

## Setting up

setup-board = Lay out the map and the display boards, with the money, the track tiles, the 8 town discs and the 8 new cities beside them.
setup-bag = Fill the bag with all 96 cubes: 16 black, and 20 of each other colour.
setup-display = Fill all 52 boxes of the goods display from the bag.
setup-cities = Draw each city’s starting cubes from the bag.
setup-companies = Each of the { $players } players takes a colour and $10, and marks 2 shares, income 0 and engine 1. Keep markers for the player order and the action too.
setup-rounds =
    Put the round marker on round 1. The game lasts { script-rounds } rounds.
setup-dice = Keep { $players } dice at hand for new goods.
setup-order = Everyone rolls three dice. The first player order runs from the highest total down.
