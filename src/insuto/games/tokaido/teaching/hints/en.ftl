### Hints: the names of moves, the facts about them, and the measures that compare them.

reason-unnamed = { $notation }
reason-see-preview = Select it to see what it does.
reason-keep = { move-keep }
reason-power = { $power } Starts with { $coins } coins.
reason-go = { $stop }, { $steps } ahead
reason-lead = Neutral traveller: { $stop }, { $steps } ahead
reason-buy = { move-buy }
reason-buy-nothing = { move-buy-nothing }
reason-donate = Give { $count }
reason-meet = { move-meet }
reason-view = { move-view }
reason-view-nothing = { move-view-nothing }
reason-accept = { move-accept }
reason-refuse = { move-refuse }
reason-eat = { move-eat }
reason-eat-nothing = { move-eat-nothing }
reason-farm = Your coins go from { $before } to { $after }.
reason-spring = Scores { $least } or { $most } points, for nothing.
reason-village = One souvenir of the right kind would score { $points }. Your coins: { $coins }.
reason-encounter = A free card, worth about 3 points.
reason-inn = You would be guest number { $order } to choose from the menu. Your coins: { $coins }.
reason-leaves = You would leave as number { $order } of { $count }.
reason-again = You stay last, so you move again.
reason-skips =
    Gives up { $count ->
        [one] 1 open space
       *[other] { $count } open spaces
    }.
reason-lead-inn = One dish of the menu is discarded.
reason-lead-temple = Its donations rise to { $total }.
reason-blocks = Keeps { $seat } from stopping there.
reason-denies-panorama = Blocks { $seat }, who would score { $points } there.
reason-denies-farm = Blocks { $seat }, whose coins are down to { $coins }.
reason-blocks-nobody = { $seat } could not have stopped there anyway.
reason-saves = Keeps your coins ({ $coins }) for later.
reason-effect = { $effect }
reason-no-points = Costs nothing and scores nothing.
reason-must-pay = Any other dish must be paid for. Your coins: { $coins }.
reason-bargain = Scores { $points } at a price of { $cost }, which leaves you { $left }.
reason-finishes-first = Finishes the { $panorama } panorama first: { $points } + { $bonus } points.
reason-panorama = Card { $points } of { $length } in the { $panorama } panorama, so it scores { $points }.
reason-climbs = Giving { $count } lifts your temple ranking from { $before } to { $after } points, as things stand.
reason-holds = After giving { $count }, your temple ranking stays at { $before } points.
reason-leads = Leads or ties for { $achievement }, { $own } to { $best }.
reason-temple = Each coin given scores 1. Your coins: { $coins }.
reason-panorama-ahead = Later cards score more, and the road has { $count } more of these stops.

## What coins are still good for

reason-coins-buy = With { $meals } meals and { $shops } villages and temples ahead, a coin is worth about 2 points, and your last two about 3 each.
reason-first-in-first-out = The first into an inn leaves first, with first pick of the road.
reason-last-in-first-out = The last into an inn leaves first, and each place sooner is worth about 2 points.
reason-coins-last-leg = Coins kept to the end score nothing. Ahead are the last meal (6 points for 1 to 3 coins) and { $shops } of the villages and temples.
reason-coins-worthless = The road ends here, and coins left over score nothing.

## What two moves are compared by

measure-spaces-left = Open spaces left before the inn: { $own } against { $other }
measure-ranking = Temple ranking points, if no rival passes you by the end: { $own } against { $other }
measure-awards = Achievements (3 points) that you lead for so far: { $own } against { $other }
measure-points = Points now: { $own } against { $other }
measure-coins = Coins left: { $own } against { $other }
measure-souvenirs = Souvenirs towards sets and the Collector: { $own } against { $other }
measure-gourmet = Meal total for the Gourmet: { $own } against { $other }
measure-starting-coins = Starting coins: { $own } against { $other }
measure-mean-score = Mean score in ranked online games: { $own } against { $other }
measure-panoramas = Points in the next two cards of your begun panoramas: { $own } against { $other }

## What a seat holds, as the trials tell it

holding-points = Points
holding-coins = Coins
holding-order = Place in the order of leaving the inn
holding-panoramas = Points in the next cards of begun panoramas
holding-souvenirs = Souvenirs towards sets
holding-ranking = Temple ranking points
holding-awards = Achievements in the lead for
holding-power = Likely points from the traveller’s power
holding-secret-cards = Likely points from amulets and calligraphy
at-stage-end = Once all are at an inn, in the bot’s trials on average (weightiest first):

## Differences that no figure shows

aspect-power-better = A power that suits this table better
aspect-power-worse = A power that suits this table less
aspect-coins-better = Less risk of running out of coins
aspect-coins-worse = More risk of running out of coins
aspect-panoramas-better = More panorama points still to come
aspect-panoramas-worse = Fewer panorama points still to come
aspect-souvenirs-better = Better prospects for souvenir sets
aspect-souvenirs-worse = Poorer prospects for souvenir sets
aspect-ranking-better = A stronger place in the temple ranking
aspect-ranking-worse = A weaker place in the temple ranking
aspect-awards-better = A better chance of the end’s achievements
aspect-awards-worse = A poorer chance of the end’s achievements
aspect-secret-cards-better = More useful amulets and calligraphy
aspect-secret-cards-worse = Less useful amulets and calligraphy
aspect-order-better = A better order of leaving the inn
aspect-order-worse = A worse order of leaving the inn
aspect-points-better = Slightly more points
aspect-points-worse = Slightly fewer points
