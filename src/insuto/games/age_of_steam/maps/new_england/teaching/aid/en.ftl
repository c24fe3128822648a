### What New England adds to the aid and the checklist, in English.

aid-round =
    Issue shares: Take $5 for each.
    Actions: One each, different.
    Build track: Up to three tiles.
    Move goods: Three turns each.
    Accounts: Income, expenses, then reduction.
    New goods: Production, then the dice.
aid-new-england =
    Round | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8
    First | A | B | A | B | B | A | B | A
    .title = Who goes first (A wins the opening roll)
    .layout = grid
    .after = aid-round
aid-money =
    Shares: $5 each. 15 at most, counting your first two. This round’s first player issues first.
    .title = Shares
aid-actions =
    First Move: Ship first, on all three turns.
    First Build: Build first.
    Engineer: Lay up to four tiles.
    Locomotive: Your engine goes up 1, and stays there.
    Urbanization: Put a new city on a town, free, { $urbanize_timing ->
        [any_time] during your build turn
       *[other] before you build
    }.
    Production: Draw two cubes for gaps in the display.
aid-building =
    Start from: Any city, or a town where you have an exit.
    Never: Join your rival’s track, point off the map, or loop back to the same stop.
    {"[link]"} Whole links only: Finish all that you begin in the same turn, town exits included.
aid-moving =
    On each of three turns, deliver one cube. Once a round, you may raise your engine by 1 instead (up to 6).
    {"[link]"} Use anyone’s links, up to your engine level. Each raises its owner’s income by 1.
    No city or town twice. The cube stops at the first city that takes its colour.
aid-score =
    Income: 3 points a step.
    Shares: −3 points each.
    Track: 1 point a piece or town exit in your links.
    Cash: 1 point for each full $20.
    The higher score wins. A tie is shared.
aid-forgotten =
    You cannot borrow in mid-round. Keep cash for expenses.
    The same player is first in rounds 4 and 5.
    Only one of your three turns may raise the engine.
    Income reduction comes every round, the last one too.
setup-cities = Draw 3 cubes for each of the nine cities. 17 stay in the bag.
setup-order = Both roll three dice. The higher total is first in rounds 1, 3, 6 and 8, and the other in rounds 2, 4, 5 and 7. Cover the Turn Order action.
