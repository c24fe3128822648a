### Viticulture's strategy lesson, and the names of the habits that a study compares.

lesson-strategy = How to win
    .about = The five things that most set winners apart in bots’ games, played through two winters.
strategy-study =
    We counted eleven habits in four-player games between bots. These five made the widest gaps.

    { strategy-caution }
    .title = What do winners do?
strategy-harvest = Grapes gain 1 in value every year, for free. A small harvest now is a good wine later, and a year without one is lost for good.
    .title = 1. Harvest early
    .task = It is the first winter, and one harvest space is left. Take it before you think of training.
    .done = Two 2s, which will be 3s next winter and 4s the year after. Your grande is still free.
strategy-winter = Summer only prepares. Harvesting, making wine and filling orders all happen in winter, and each takes a worker.
    .title = 2. Keep workers for winter
    .task = It is the second summer, and there are free spaces. Pass, with two workers and the grande in hand.
    .done = You gave up a few lira, and have three turns this winter.
strategy-visitor = A visitor often does two actions for one worker, and it does not care which spaces are full.
    .title = 3. Play your visitors
    .task = Both harvest spaces are taken. Take the left space of “Winter visitor”, play the Jack-of-all-trades, harvest field 5 with him, and then choose to make wine.
    .done = One worker has harvested, and now makes wine too. The grande is saved for the order.
strategy-blend = A blend adds its grapes’ values together. Young grapes then make a wine that would take a single grape years to reach.
    .title = 4. Blend your grapes
    .task = You have drawn an order for a blush 6. Make one blush from the two 3s, and another from the two 2s.
    .done = A blush 6 for today. The blush 4 will be a 5 next year, as your other order asks.
strategy-order = Nothing set winners apart more. An order scores, and then pays every year. Wine that is left in the cellar scores nothing.
    .title = 5. Fill orders
    .task = Take the “+1 VP” space of “Fill an order” with your grande, and choose the order for a blush 6.
    .done = 4 VP with the bonus, and 1 lira every year from now on.
strategy-play =
    Harvest early, keep workers for winter, play your visitors, blend your grapes and fill orders.

    Building more structures than the others did not go with winning. Here is a new game to try it in.
    .title = Try it out

habit-orders = Orders filled
habit-blends = Blush and sparkling wines made
habit-harvests = Harvests in the first three years
habit-winter = Workers placed in winter
habit-bonuses = Bonuses taken
habit-unsold = Wines left at the end
habit-visitors = Visitors played
habit-training = Workers trained in the first three years
habit-structures = Structures built
habit-fields-sold = Fields sold
habit-waking = Lateness in waking
