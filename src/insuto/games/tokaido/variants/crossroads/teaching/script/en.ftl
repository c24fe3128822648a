### What Crossroads adds to the explanation over the real box.

script-part-crossroads = Crossroads

passage-two-actions =
    Today we add Crossroads. Every stop but an inn now has two actions: the one that I have told you, and a new one. When you stop, pick one, before you draw or look at anything.

    The new cards lie in five stacks of six. When a stack is empty, its action is gone. Encounter cards never give you any of them.
    .title = Two actions at every stop
    .point = Point to the five stacks and the die.
    .note = We have not seen the printed Crossroads rulebook. If yours differs, follow it.
passage-cherry =
    At any panorama you may take a cherry tree instead. It gives 2 points and 1 coin, and belongs to no view.

    This eases one rule: while a tree is left, you may stop at a view that you have finished, and take the tree.
    .title = Cherry trees
passage-bathhouse = At a hot spring you may pay 1 coin for a bathhouse instead. It scores 4 points, and counts as a hot spring when we see who has the most.
    .title = Bathhouses
passage-gamble = At a farm you may gamble instead of working. Pay a stake of 2 coins and roll this die. You get back 2 coins times the roll. The faces are 0, 1, 2, 3, 3 and 4, so you may lose the stake or end 6 coins up.
    .title = The gaming room
    .point = Hold up the die.
    .note = The faces are inferred from recorded rolls. Check them against your die.
passage-legends =
    At a village you may skip the souvenirs and buy one legendary object, whichever you like. Each counts as a souvenir when we see who has the most.

    There are three sorts, two of each. The swords are simplest: pay 3 coins and score 8 points.
    .title = Legendary objects
    .point = Spread out the six objects.
passage-scrolls =
    A scroll costs 1 coin. It scores 1 point for each of your other souvenirs and objects, and 1 more whenever you gain another.

    An offering costs 2 coins and is a fifth kind of souvenir. The fifth card of a set scores 9, which makes 25 in all.
    .title = Scrolls and offerings
passage-calligraphy = At an encounter you may look through the calligraphy instead, and buy one card for 1 coin, or none. Keep it face down. It scores at the end for something that you have done, and it counts as an encounter when we see who has the most.
    .title = Calligraphy
passage-calligraphy-cards =
    Foresight scores 2 for each coin left. Contemplation scores 3 for each finished view and 1 for each cherry tree. Nostalgia scores 2 for each legendary object and 1 for each souvenir.

    Patience scores 6 if you finish last, 4 if last but one, and otherwise 2. Perfection scores 2 for each achievement and 1 for each calligraphy card. Fasting scores 3 for each meal missed.
    .title = The six calligraphy cards
    .later = Before anyone first looks at the calligraphy
passage-amulets =
    At a temple you may look through the amulets instead of donating, and buy one for 1 coin, or none. That coin is no donation.

    Keep it face down. From your next turn on, you may show it to use its power once, and it then goes back to the stack. An unused amulet scores nothing.
    .title = Amulets
passage-amulets-road =
    Four amulets help on the road, in this order. Before you move, Fortune rolls the die for that many coins. As you move, Friendship lets you join one pawn on a single space, and you leave first.

    After you move, Health lets you take both actions, in either order. After that, if you lead alone and are not at an inn, Vitality gives you another turn.
    .title = Amulets for the road
    .later = Before anyone first looks at the amulets
passage-amulets-paying =
    The other two are for paying. At an inn, Hospitality gives you a dish from the menu for nothing.

    Devotion works when you buy any card. The coins that you really pay for it go to the temple as your donation, and score a point each. Of several souvenirs, it covers the dearest.
    .title = Amulets for paying
    .later = Before anyone first looks at the amulets
passage-neutral-crossroads = The neutral traveller takes neither action, and you cannot use an amulet while you move it. It does count as a pawn for Vitality, Friendship and Patience.
    .title = The neutral traveller and Crossroads
    .note = This is our guess.
passage-powers-crossroads-inn = Crossroads adds six travellers. At each middle inn, before the meal, Jirocho [jee-roh-choh] may stake 1 coin and get back what he rolls, and Daigoro [dye-goh-roh] takes a free souvenir. Nampo, the gourmet, scores the printed price of every meal on top of its 6 points.
    .title = Jirocho, Daigoro and Nampo
    .point = Hold up the three tiles.
    .later = While the travellers are being chosen
passage-powers-crossroads-road = Gotozaemon [goh-toh-zah-eh-mon] starts with no money, but takes 1 coin whenever he stops at a panorama. Miyataka [mee-yah-tah-kah] may take both actions at every temple, and Kita both at every encounter.
    .title = Gotozaemon, Miyataka and Kita
    .point = Hold up the three tiles.
    .later = While the travellers are being chosen
passage-powers-crossroads-old =
    Hirotada and Umegae get their bonus once for stopping, whichever action they pick. Mitsukuni gets his extra point for a bathhouse too.

    Nobody has a discount on a legendary object, and what Chuubei and Hiroshige get at an inn cannot be swapped for a new action.
    .title = The old travellers at the new actions
    .later = While the travellers are being chosen
passage-calligraphy-end = Last of all, after the achievements, everyone turns up their calligraphy and scores it.
    .title = Showing the calligraphy
