### Teaching New England, in English.

## The lesson

lesson-new-england = New England
    .about = For those who know the base game: two players, a fixed order, whole links and three deliveries.
new-england-story =
    John Bohrer’s New England is for exactly two players, and lasts eight rounds. Every city starts with three cubes.

    The base rules hold unless we say otherwise. The rules and the layout here are second-hand: they are as choochoo.games plays them.
    .title = A game for two
new-england-order =
    There is no auction, and so no Turn Order action. Chance picks who is first in rounds 1, 3, 6 and 8, and the other is first in rounds 2, 4, 5 and 7. The round track shows it in your colours.

    The order holds from the start of the round, shares included.
    .title = No auction
    .task = You are first, and go straight from shares to actions. Take First Move.
    .done = You will ship first on all three turns.
new-england-begin = Every link must be finished in the turn that begins it. You are offered only tiles that your builds and cash could finish.
    .title = Whole links only
    .task = Tap the outlined hex south of Manchester, choose the straight that runs north and south, and confirm.
    .done = That is an unfinished section, which is allowed in mid-turn.
new-england-unfinished = You may not end your turn with an unfinished section. A spare exit on a town tile counts as one too.
    .title = No loose ends
    .task = Try “Finish building”.
    .done = The link has to be finished first.
new-england-finish = So a link is at most three tiles long, or four with Engineer. Towns and new cities are the stepping stones to anything further away.
    .title = Finish the link
    .task = Tap the outlined hex, choose the straight that leads to Providence, and confirm.
    .done = Manchester and Providence are linked.
new-england-three =
    You have also linked Providence to Boston. Each of you now has three move turns, not two.

    You spent the first on your engine. That is still allowed only once a round.
    .title = Three move turns
    .task = On your second turn, ship the red cube from Manchester to Boston.
    .done = Two income, and you have a turn left.
new-england-score =
    The score is as usual, plus 1 point for each full $20 of cash. With three deliveries a round, incomes climb past 50, and late in the game cash piles up.

    If either of you goes bankrupt, the other wins at once.
    .title = Cash scores
new-england-play =
    Look at the round track before you plan: it tells you who will have first pick of the actions, the land and the goods.

    Here is a new game to try it in.
    .title = Plan ahead

## Questions

question-fifth-round = You are first in round 1. Who is first in round 5?
    .why = You are first in rounds 1, 3, 6 and 8. Your rival has rounds 2, 4, 5 and 7.
question-third-turn = You improved your engine on your first move turn, and shipped on your second. May you improve it again on your third?
    .why = There are three turns, but only one of them may improve the engine.
question-cash-points = You hold $35. How many points would that score?
    .why = Only each full $20 counts, so $35 scores { $answer }.

## What is second-hand or reconstructed

reconstructed-NE-1 = The rules and the layout are as choochoo.games plays them, and have not been checked against the printed map.
reconstructed-NE-5 = A tile is refused as soon as the builds, cash and tiles that are left could not finish the link.

## The glossary

term-round =
    .meaning = Shares, actions, building, moving goods, accounts and new goods, in that order.
term-points =
    .meaning = 3 for each step of income, −3 for each share, 1 for each piece of track in your links, and 1 for each full $20.
    .rule = NE-7
term-cash =
    .meaning = Pays for track and expenses. It comes from shares and income, and each full $20 scores a point.
term-order =
    .meaning = The order of every phase. It is fixed for all eight rounds.
    .rule = NE-3
term-auction = { "" }
term-section =
    .meaning = Track that has not reached a second stop. You must finish it before your turn ends.
    .rule = NE-5
term-unowned = { "" }

## The score sheet

score-intro = Play the last round through its expenses and income reduction.
score-final-cash = Cash
    .help = Enter it in dollars. Each full $20 scores 1 point.
