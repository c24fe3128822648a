### Crossroads in English.

option-crossroads = Crossroads expansion
option-crossroads-help = Every stop offers a second action to choose instead, and there are six more travellers. Learn the base game first.

## The turn line, the dock and the moves

step-choose = picks an action
    .you = pick an action
step-amulet = picks an amulet
    .you = pick an amulet
step-legend = picks an object
    .you = pick an object
step-calligraphy = picks calligraphy
    .you = pick calligraphy
step-vitality = may use an amulet
    .you = may use an amulet
step-wager = may stake a coin
    .you = may stake a coin
hint-choose = Pick one of this stop’s two actions. Your coins: { $coins }.
hint-choose-first = You may take both actions. Pick the first. Your coins: { $coins }.
hint-choose-second = You may take the other action too. Your coins: { $coins }.
hint-amulet = Each costs 1 coin, stays secret and works once, from your next turn. Your coins: { $coins }.
hint-legend = Buy one object, or none. Each counts for Collector. Your coins: { $coins }.
hint-calligraphy = Each costs 1 coin, stays secret and scores at the end. Your coins: { $coins }.
hint-vitality = You lead, so Vitality would give you another turn. Any leader with an amulet is asked, which keeps it secret.
hint-wager = Jirocho may stake 1 coin before he sees the menu. Your coins: { $coins }.
hint-devotion = Now buy. What you pay for one card goes to the temple. Your coins: { $coins }.
hint-hospitality = Take any dish that you have not had. It costs nothing.
move-choose = { $action }
move-choose-nothing = No second action
move-wager = Stake 1 coin
move-wager-nothing = Stake nothing
move-take = Buy { $card }
move-take-nothing = Buy nothing
move-use = Use the { $amulet } amulet
move-use-nothing = End the turn
brings-panorama = Your next card.
brings-cherry = 2 points and 1 coin.
brings-spring = Draw 2 or 3 points.
brings-bathhouse = Pay 1 coin for 4 points.
brings-farm = 3 coins.
brings-gamble = Stake 2 coins and roll for 0 to 8 back.
brings-donation = Give up to 3 coins, for a point each.
brings-amulet = 1 coin for a power to use once.
brings-souvenirs = See three and buy any.
brings-legend = Buy one for 1 to 3 coins.
brings-encounter = Draw a card for a gift.
brings-calligraphy = 1 coin for points at the end.
brings-wager = Roll the die for 0 to 4 coins back.
cards-left = {" "}Left:{"\u00A0"}{ $count }.
action-done = Already done.
closed-coins = You have too few coins.
closed-empty = None is left.
closed-finished = You have finished it.
spends-amulet = This uses your { $amulet } amulet.
devotion-buys-bathhouse = You take the bathhouse, and its price is your donation.
calligraphy-so-far = Its points as things stand: { $points }.
gives-up-second-action = The other action is open to you. This gives it up.
gives-up-last-coins-staked = This stakes your last coins. A roll of 0 leaves you with none.
gives-up-free-dish = Your Hospitality amulet would bring you a dish here. Going without gives up 6 points.

## The board

your-amulets = Your amulets
friendship-ready = { $amulet }: you may join a lone pawn
amulet-shown = Using { $amulet }
hidden-amulet = Amulet (face down)
hidden-calligraphy = Calligraphy (face down)
count-amulet = Amulets
stacks = The stacks and the die
stack-cherry = Cherry
stack-bathhouse = Baths
stack-amulet = Amulets
stack-legend = Objects
stack-calligraphy = Calligraphy
last-roll = Last roll
or-action = or { $action }

## The log

event-pile-empty = The pile has run out, so { $seat } draws nothing
event-cherry = { $seat } rests under a cherry tree
event-bathhouse = { $seat } visits the bathhouse
event-staked =
    { $count ->
        [one] { $seat } stakes 1 coin
       *[other] { $seat } stakes { $count } coins
    }
event-no-stake = { $seat } stakes nothing
event-rolled = { $seat } rolls a { $face }
event-saw-amulets = { $seat } looks through the amulets: { $amulet }
    .folded = yes
event-saw-amulets-unseen = { $seat } looks through the amulets
    .folded = yes
event-saw-calligraphy = { $seat } looks through the calligraphy: { $calligraphy }
    .folded = yes
event-saw-calligraphy-unseen = { $seat } looks through the calligraphy
    .folded = yes
event-took-amulet = { $seat } buys the { $amulet } amulet
event-took-amulet-unseen = { $seat } buys an amulet
event-took-calligraphy = { $seat } buys the calligraphy { $calligraphy }
event-took-calligraphy-unseen = { $seat } buys a calligraphy card
event-took-legend = { $seat } buys the legendary { $legend }
event-took-nothing = { $seat } buys no card
event-used = { $seat } uses the { $amulet } amulet
event-devoted =
    { $count ->
        [one] { $seat } donates the coin paid
       *[other] { $seat } donates { $count } coins paid
    }
event-peddled = { $seat } sells a keepsake to the sightseers
event-savoured = { $seat } scores the price of { $meal } too
event-calligraphy-scored = { $seat } shows the calligraphy { $calligraphy }

## Refusals

must-act = You must take one of this stop’s two actions.
action-not-here = { $action } is not an action of this stop ({ $stop }).
action-twice = { $action }: you have already done that at this stop.
stack-empty = { $action }: no card is left in that stack.
not-in-stack = That card is not in this stack.
no-view-or-cherry = You have finished the { $panorama } panorama, and no cherry tree is left.
no-third-pawn = That space holds two pawns already. Even Friendship makes no room for a third.
amulet-not-held = You do not have the { $amulet } amulet.
amulet-too-new = You bought the { $amulet } amulet in this turn. It can be used from your next.
amulet-not-now = The { $amulet } amulet cannot be used at this moment.
amulet-in-use = You are using the { $amulet } amulet. Take the card for it first.
both-actions-anyway = You may take both actions here without Health.
nothing-to-devote = Devotion needs a card that you can pay at least 1 coin for, and there is none here.
devotion-needs-payment = You have shown Devotion, so you must now buy a card that costs you at least 1 coin.
no-new-dish = You have had every dish on this menu, so Hospitality can bring you none.
hospitality-needs-dish = You have shown Hospitality, so you must now take a dish.

## The rules in brief. They are empty in a game without the expansion.

heading-crossroads = Crossroads: two actions at every stop
rule-TX-1 =
    { $crossroads ->
        [true] Crossroads adds six travellers, the fortune die and five stacks of six cards: cherry trees, bathhouses, amulets, legendary objects and calligraphy.
       *[false] {""}
    }
rule-TX-2 =
    { $crossroads ->
        [true] All 30 cards are used at any player count. A stack is never drawn from: a buyer picks any card in it. Only amulets ever go back.
       *[false] {""}
    }
rule-TX-3 =
    { $crossroads ->
        [true] The six new travellers are mixed with the ten old ones. The road and the rest of the set-up stay the same.
       *[false] {""}
    }
rule-TX-10 =
    { $crossroads ->
        [true] Every stop but an inn has two actions. After moving you must pick one, before you draw or look at any card, and you cannot change your mind.
       *[false] {""}
    }
rule-TX-11 =
    { $crossroads ->
        [true] The new actions are a cherry tree at a panorama, a bathhouse at a hot spring, the gaming room at a farm, an amulet at a temple, a legendary object at a village and calligraphy at an encounter. The gaming room needs 2 coins in hand, a cherry tree none and the others 1. An empty stack closes its action.
       *[false] {""}
    }
rule-TX-12 =
    { $crossroads ->
        [true] You may stop only where one of the two actions is open to you. So a village or temple still needs a coin, but you may stop at a panorama that you have finished while a cherry tree is left, and must then take one.
       *[false] {""}
    }
rule-TX-13 =
    { $crossroads ->
        [true] The Health amulet, Miyataka and Kita allow both actions of a stop, once each and in either order. Coins from the first can pay for the second, and you may skip the second.
       *[false] {""}
    }
rule-TX-14 =
    { $crossroads ->
        [true] A turn goes in this order: Fortune; the move, with Friendship; what your traveller gains for stopping; Health; the action or actions; Vitality. At an inn, your traveller’s power comes before the meal.
       *[false] {""}
    }
rule-TX-15 =
    { $crossroads ->
        [true] Encounter cards do not change. A guide gives no cherry tree, an artisan no legendary object and a shrine maiden no amulet.
       *[false] {""}
    }
rule-TX-20 =
    { $crossroads ->
        [true] Cherry tree: score 2 points and take 1 coin. The card is part of no panorama and counts for no achievement.
       *[false] {""}
    }
rule-TX-21 =
    { $crossroads ->
        [true] Bathhouse: pay 1 coin and score 4 points. The card counts as a hot spring for Bather.
       *[false] {""}
    }
rule-TX-22 =
    { $crossroads ->
        [true] Gaming room: stake 2 coins and roll the fortune die. You get back 2 coins times the roll, so a 0 loses the stake and a 1 only returns it.
       *[false] {""}
    }
rule-TX-23 =
    { $crossroads ->
        [true] The fortune die has the faces 0, 1, 2, 3, 3 and 4.
       *[false] {""}
    }
heading-amulets = Crossroads: amulets
rule-TX-30 =
    { $crossroads ->
        [true] Amulet: look through the stack in secret, and buy one card for 1 coin or none. That coin is no donation and scores nothing.
       *[false] {""}
    }
rule-TX-31 =
    { $crossroads ->
        [true] Keep your amulets face down. You may hold several and use several in a turn, and you never have to use one. An unused amulet scores nothing.
       *[false] {""}
    }
rule-TX-32 =
    { $crossroads ->
        [true] You cannot use an amulet in the turn in which you bought it.
       *[false] {""}
    }
rule-TX-33 =
    { $crossroads ->
        [true] A used amulet is shown and goes back to the stack, where anyone may buy it, even at the same stop. Devotion goes back only after its purchase.
       *[false] {""}
    }
rule-TX-34 =
    { $crossroads ->
        [true] Vitality: after your stop, if you are ahead of every other pawn, take another whole turn at once. It cannot be used at an inn or from a shared space.
       *[false] {""}
    }
rule-TX-35 =
    { $crossroads ->
        [true] Fortune: before you move, roll the fortune die and take that many coins. You stake nothing.
       *[false] {""}
    }
rule-TX-36 =
    { $crossroads ->
        [true] Health: use it after moving and before your first action, and you may take both actions of the stop. Miyataka and Kita cannot use it where they have both anyway.
       *[false] {""}
    }
rule-TX-37 =
    { $crossroads ->
        [true] Friendship: stop on a single space that holds one other pawn. You count as further behind and leave first. It never makes room for a third pawn. With two or three players it works on every space.
       *[false] {""}
    }
rule-TX-38 =
    { $crossroads ->
        [true] Hospitality: after seeing the menu at any inn, take a dish for nothing. It is your meal there, scores 6 points and must be new to you.
       *[false] {""}
    }
rule-TX-39 =
    { $crossroads ->
        [true] Devotion: as you buy a card, the coins that you pay for it become your donation, for 1 point each. It works on a meal, souvenir, legendary object, bathhouse, amulet or calligraphy, but not on a stake or a free card.
       *[false] {""}
    }
rule-TX-39a =
    { $crossroads ->
        [true] With Devotion on a meal, you donate what you really paid, so Kinko donates 1 coin less.
       *[false] {""}
    }
rule-TX-39b =
    { $crossroads ->
        [true] With Devotion on souvenirs, you donate the highest printed price among them, but no more than you paid in all.
       *[false] {""}
    }
heading-legends = Crossroads: legendary objects
rule-TX-40 =
    { $crossroads ->
        [true] Legendary object: instead of drawing souvenirs, buy one object from the stack at its printed price, or none. Objects lie face up, and you may own both of a sort.
       *[false] {""}
    }
rule-TX-41 =
    { $crossroads ->
        [true] The scrolls, Shodo and Emaki, cost 1. Each scores 1 point for every other souvenir and legendary object that you have or gain later.
       *[false] {""}
    }
rule-TX-42 =
    { $crossroads ->
        [true] The offerings, Buppatsu and Ema, cost 2. They are a fifth kind of souvenir, so a set can have a fifth card, which scores 9 and makes 25 in all. The two go in different sets.
       *[false] {""}
    }
rule-TX-43 =
    { $crossroads ->
        [true] The swords, Murasame and Masamune, cost 3. Each scores 8 points.
       *[false] {""}
    }
rule-TX-44 =
    { $crossroads ->
        [true] Each legendary object counts as one card for Collector. Scrolls and swords are in no set.
       *[false] {""}
    }
heading-calligraphy = Crossroads: calligraphy
rule-TX-50 =
    { $crossroads ->
        [true] Calligraphy: look through the stack in secret, and buy one card for 1 coin or none. Keep it face down until the end. Each counts as an encounter for Chatterbox.
       *[false] {""}
    }
rule-TX-51 =
    { $crossroads ->
        [true] Calligraphy is shown and scored last, after the achievements and the temple ranking. It is no achievement for the tie-break.
       *[false] {""}
    }
rule-TX-52 =
    { $crossroads ->
        [true] Foresight scores 2 points for each coin that you have left.
       *[false] {""}
    }
rule-TX-53 =
    { $crossroads ->
        [true] Contemplation scores 3 points for each panorama that you have finished, first or not, and 1 for each of your cherry trees.
       *[false] {""}
    }
rule-TX-54 =
    { $crossroads ->
        [true] Nostalgia scores 2 points for each of your legendary objects and 1 for each souvenir. An offering counts only as an object.
       *[false] {""}
    }
rule-TX-55 =
    { $crossroads ->
        [true] Patience scores 6 points if you reach the last inn last, 4 if last but one, and otherwise 2.
       *[false] {""}
    }
rule-TX-56 =
    { $crossroads ->
        [true] Perfection scores 2 points for each of your achievements, shared ones too, and 1 for each of your calligraphy cards, itself included.
       *[false] {""}
    }
rule-TX-57 =
    { $crossroads ->
        [true] Fasting scores 3 points for each of the four inns at which you had no meal, before or after buying it. A free meal is a meal.
       *[false] {""}
    }
heading-crossroads-travellers = Crossroads: the travellers
rule-TX-60 =
    { $crossroads ->
        [true] { traveller-jirocho } the yakuza (5 coins): { power-jirocho } He decides before he sees the menu, and gets back as many coins as he rolls.
       *[false] {""}
    }
rule-TX-61 =
    { $crossroads ->
        [true] { traveller-daigoro } the kid (3 coins): { power-daigoro }
       *[false] {""}
    }
rule-TX-62 =
    { $crossroads ->
        [true] { traveller-nampo } the gourmet (2 coins): { power-nampo } The last inn’s meal counts too.
       *[false] {""}
    }
rule-TX-63 =
    { $crossroads ->
        [true] { traveller-gotozaemon } the souvenir seller (no coins): { power-gotozaemon } It comes once a stop, with either action, and never from a guide.
       *[false] {""}
    }
rule-TX-64 =
    { $crossroads ->
        [true] { traveller-miyataka } the superstitious woman (4 coins): { power-miyataka }
       *[false] {""}
    }
rule-TX-65 =
    { $crossroads ->
        [true] { traveller-kita } the old woman (4 coins): { power-kita }
       *[false] {""}
    }
rule-TX-70 =
    { $crossroads ->
        [true] Hirotada has the bank’s coin and its point once at every temple stop, even if he only looks at the amulets.
       *[false] {""}
    }
rule-TX-71 =
    { $crossroads ->
        [true] Umegae gains her coin and point once as she stops at an encounter, before she picks an action. So the coin can pay for calligraphy.
       *[false] {""}
    }
rule-TX-72 =
    { $crossroads ->
        [true] Mitsukuni scores 5 points for a bathhouse.
       *[false] {""}
    }
rule-TX-73 =
    { $crossroads ->
        [true] Zen-emon and Sasayakko pay the full price for a legendary object.
       *[false] {""}
    }
rule-TX-74 =
    { $crossroads ->
        [true] At an inn, Chuubei cannot take calligraphy instead of his encounter, nor Hiroshige a cherry tree. Yoshiyasu draws his two cards only after picking the encounter.
       *[false] {""}
    }
heading-crossroads-options = Crossroads: two players and the variants
rule-TX-80 =
    { $crossroads ->
        [true] The neutral traveller picks no action and takes no card. You cannot use an amulet while you move it.
       *[false] {""}
    }
rule-TX-81 =
    { $crossroads ->
        [true] The neutral traveller counts as a pawn for Vitality, Friendship and Patience.
       *[false] {""}
    }
rule-TX-82 =
    { $crossroads ->
        [true] Crossroads combines with every variant. On the return trip, ahead means nearer Kyoto, and Kyoto is the last inn. Preparations cannot take Gotozaemon below 0 coins.
       *[false] {""}
    }
rule-TX-83 =
    { $crossroads ->
        [true] If Gourmet counts coins paid, a Hospitality meal counts 0 and a Devotion meal what you paid. If souvenirs score at the end, so do legendary objects. Even where giving nothing is allowed, picking the donation needs a coin in hand.
       *[false] {""}
    }
rule-TX-84 =
    { $crossroads ->
        [true] Players have reported two variants, smaller stacks and an amulet on offer at set-up. Neither is played here.
       *[false] {""}
    }

## Names

action-panorama = Panorama
action-cherry = Cherry tree
action-spring = Hot spring
action-bathhouse = Bathhouse
action-farm = Farm
action-gamble = Gaming room
action-donation = Donation
action-amulet = Amulet
action-souvenirs = Souvenirs
action-legend = Legendary object
action-encounter = Encounter
action-calligraphy = Calligraphy
facet-amulet = Amulet used
facet-legend = Legendary object
facet-calligraphy = Calligraphy
source-cherry_trees = Cherry trees
source-bathhouses = Bathhouses
source-legends = Legendary objects
source-calligraphy = Calligraphy

traveller-jirocho = Jirocho
traveller-daigoro = Daigoro
traveller-nampo = Nampo
traveller-gotozaemon = Gotozaemon
traveller-miyataka = Miyataka
traveller-kita = Kita
power-jirocho = At each of the three middle inns, may stake 1 coin on the fortune die.
power-daigoro = At each of the three middle inns, is given a souvenir from the pile.
power-nampo = Each meal also scores its printed price.
power-gotozaemon = Gains 1 coin at each panorama stop.
power-miyataka = At a temple, may both donate and buy an amulet.
power-kita = At an encounter, may both draw a card and buy calligraphy.

amulet-vitality = Vitality
amulet-fortune = Fortune
amulet-health = Health
amulet-friendship = Friendship
amulet-hospitality = Hospitality
amulet-devotion = Devotion
effect-vitality = When you lead, take another turn.
effect-fortune = Before moving, roll the die for 0 to 4 coins.
effect-health = Take both actions of a stop.
effect-friendship = Join a pawn on a single space.
effect-hospitality = Take a dish for nothing.
effect-devotion = One card’s price is also your donation.

legend-shodo = Shodo
legend-emaki = Emaki
legend-buppatsu = Buppatsu
legend-ema = Ema
legend-murasame = Murasame
legend-masamune = Masamune
sort-scroll = Scroll
sort-offering = Offering
sort-sword = Sword
effect-scroll = 1 point for each other souvenir or object.
effect-offering = A fifth kind for your souvenir sets.
effect-sword = 8 points.

calligraphy-foresight = Foresight
calligraphy-contemplation = Contemplation
calligraphy-nostalgia = Nostalgia
calligraphy-patience = Patience
calligraphy-perfection = Perfection
calligraphy-fasting = Fasting
effect-foresight = 2 points for each coin left.
effect-contemplation = 3 for each finished panorama, 1 for each cherry tree.
effect-nostalgia = 2 for each legendary object, 1 for each souvenir.
effect-patience = 6 for finishing last, 4 for last but one, else 2.
effect-perfection = 2 for each achievement, 1 for each calligraphy card.
effect-fasting = 3 for each inn without a meal.
