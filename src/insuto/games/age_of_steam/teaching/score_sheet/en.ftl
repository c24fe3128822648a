### The score sheet.

score-intro = Play the last round through its expenses and income reduction. Cash scores nothing.
score-bankrupt = Bankrupt companies
    .placed = Bankrupt, so with no points and below every solvent company: { $seat }.
    .all = Every company is bankrupt, so nobody wins.
score-income = Income
    .help = Take the level after the last income reduction.
    .range = Enter an income from 0 to { $most }. A company whose income falls below 0 is bankrupt.
score-shares = Shares issued
    .help = The two that everyone starts with count too.
    .range = Everyone starts with { $least } shares, and nobody may have more than { $most }.
score-track = Pieces of track in your links
    .help = Count 1 for each tile that your link crosses, and for each of its town exits. Unfinished track scores nothing.
    .box = That makes { $count } pieces, but all the track in the box comes to { $most } at most.

## How many shares do I need?

score-calculator-shares = How many shares do I need?
    .about = Enter where you stand at the start of the round, and what you plan to do.
score-cash = Cash in hand
score-income-now = Income
score-shares-now = Shares issued so far
score-engine = Engine level
score-bid = Planned bid
    .help = It is counted in full, as the first two places pay it.
score-building = Planned cost of building
score-engine-steps = Engine levels that you will gain
    .help = Each one adds to this round's expenses.
    .limit = An engine never goes above { $most }.
score-deliveries = Income that deliveries will add
    .help = Count only cubes that nobody can ship before you.
score-plan-issue =
    { $count ->
        [0] You need no new shares.
        [one] Issue 1 share.
       *[other] Issue { $count } shares.
    }
score-plan-limit = The limit of { $most } shares leaves you { $count } to issue, and that is not enough.
score-plan-cannot-build =
    { $count ->
        [0] With no new shares
        [one] With 1 new share
       *[other] With { $count } new shares
    }, you are ${ $short } short for the bid and the building, which are paid before any income.
score-plan-loses-income =
    { $count ->
        [0] With no new shares
        [one] With 1 new share
       *[other] With { $count } new shares
    }, you are ${ $short } short for expenses, and your income falls by as much.
score-plan-bankrupt =
    { $count ->
        [0] With no new shares
        [one] With 1 new share
       *[other] With { $count } new shares
    }, you are ${ $short } short for expenses, and go bankrupt.
score-term-cash = Cash in hand
score-term-shares = New shares: { $count } × ${ $price }
score-term-bid = Bid
score-term-building = Building
score-term-income = Income: { $level } + { $gain } from deliveries
score-term-expenses = Expenses: { $held } shares + engine { $level }
score-term-left = Cash at the end of the round
score-term-balance = Balance
