### Hints: the names of moves, the facts about them, and the measures that compare them.

reason-unnamed = { $notation }
reason-see-preview = Select it to see what it does.
reason-move-place = { move-place-anywhere }
reason-move-bonus = { move-place-anywhere }, with the bonus
reason-move-choose = { $choice }
reason-move-make-one = Make wine from the { grape-named }
reason-move-make-blush = Make blush from red { $red } and white { $white }
reason-move-make-sparkling = Make sparkling from { $red } in red and { $white } in white
reason-move-spend-grape = Give up the { grape-named }
reason-move-spend-wine = Give up the { wine-named }
reason-move-sell = Sell the { grape-named }
reason-move-grape = Take a { grape-named }
reason-move-age = Age the { wine-named }
reason-move-deliver = Deliver the { wine-named }
reason-move-keep = { move-keep }
reason-move-inherit-gift = { move-inherit-gift }
reason-move-inherit-lira = { move-inherit-lira }
reason-move-wake = { move-wake }
reason-move-pass = { move-pass }
reason-move-draw = { move-draw }
reason-move-play = { move-play }
reason-move-discard = { move-discard }
reason-move-give = { move-give }
reason-move-pledge = { move-pledge }
reason-move-take = { move-take }
reason-move-build = { move-build }
reason-move-plant = { move-plant }
reason-move-uproot = { move-uproot }
reason-move-swap = { move-swap }
reason-move-harvest = { move-harvest }
reason-move-sell-field = { move-sell-field }
reason-move-buy-field = { move-buy-field }
reason-move-fill = { move-fill }
reason-move-name = { move-name }
reason-move-planned-act = { move-planned-act }
reason-move-planned-lapse = { move-planned-lapse }
reason-move-recall = { move-recall }
reason-move-recall-grande = { move-recall-grande }
reason-move-done = { move-done }
reason-move-decline = { move-decline }
reason-mama =
    Cards: { $deck }.{ $lira ->
        [0] {""}
       *[other] {" "}Also { $lira } lira.
    }
reason-papa = { $lira } lira, and a choice: { papa-offers }.
reason-visitor = { $card }: { $text }
reason-chooses = { $card }: { $choice }
reason-order-lost =
    It is worth { $points } VP, and { $count ->
        [0] you have all its wines
       *[other] you lack { $count } of its wines
    }.
reason-vine-needs = You cannot plant it yet. It needs: { $structure }.
reason-vine-lost = Its value is { $value }. Vines that you have planted already: { $count }.
reason-builds = { $structure }: { $use }.
reason-builds-for-vines = { $structure }: lets you plant { $card } from your hand.
reason-builds-for-orders = { $structure }: needed for { $count } of your orders.
reason-plants = Plants { $card }.
reason-yields =
    Field { $field } then yields { $red ->
        [0] white { $white }
       *[other]
            red { $red }{ $white ->
                [0] {""}
               *[other] {" "}and white { $white }
            }
    } at each harvest.
reason-emptied = Leaves field { $field } empty.
reason-grape = Brings { outcome-grape }.
reason-grape-lost = There is { outcome-grape-lost }.
reason-makes = Makes { outcome-makes }.
reason-ages = Ages a { $wine } wine to { $value }.
reason-ages-twice = Your wines age by up to two slots.
reason-trains = Brings you to { $count } workers from next year on.
reason-hires = One more worker this year.
reason-takes = Takes { $card } into your hand.
reason-sells-field = Sells the empty field { $field }.
reason-last-year = Reaches 20 VP, which makes this year the last.
reason-fills = Fills the order for { $card }, worth { $points } VP.
reason-order-nearer =
    { $count ->
        [0] You then have all the wines for the order { $card } ({ $points } VP).
       *[other] The order { $card } ({ $points } VP) then lacks only { $count } more.
    }
reason-draws = { $deck }: draws { $count }. You hold { $held } now.
reason-points = Your VP go from { $before } to { $after }.
reason-lira = Your lira go from { $before } to { $after }.
reason-affords-worker = That is enough to train a worker.
reason-affords-structure = That is enough for what your cards need: { $structure }.
reason-residual = Your yearly income goes from { $before } to { $after } lira.
reason-token-gained = Brings your bonus tokens to { $count }.
reason-token-spent = Spends a bonus token, leaving { $count }.
reason-turn-order =
    { $count ->
        [0] You are number { $least } in this year’s turn order.
       *[other] You are between number { $least } and { $most } in this year’s turn order.
    }
reason-keeps-workers =
    { $count ->
        [0] Leaves no worker for winter.
        [one] Leaves 1 worker for winter.
       *[other] Leaves { $count } workers for winter.
    }
reason-idle-workers = Ends your year. Workers left unused: { $count }.
reason-plans = As winter opens: { $does }.
reason-grande-only = The action is full, so only the grande can use it.
reason-rival = { $seat } has { $points } VP. Summer visitors in their hand: { $count }.
reason-workers-free = Workers free to place again this year: { $count }.
reason-unchanged = Leaves you with { $lira } lira and { $points } VP.
reason-last-space = It is the last free space there.
reason-last-worker = It is your last worker this year.

## What the estate needs, and the time left

reason-final-year = This is the last year, so only VP scored before it ends count.
reason-years-left =
    The game should last about { $count ->
        [one] 1 more year
       *[other] { $count } more years
    }.
reason-need-to-fill = You have the wines for an order.
reason-need-to-plant = You have no vine planted, and hold one that can be.
reason-need-structure = You have no vine planted, and cannot yet plant those in your hand.
reason-need-vine = You have no vine, planted or in hand.
reason-need-order = You hold no order to make wine for.
reason-need-cellar = Your orders all need a larger cellar: yours stops at { $most }.
reason-need-wine = Your orders are waiting for wine, and you have grapes.
reason-need-grapes = Your orders are waiting for wine, and you have no grapes.
reason-winter-work = Worth a worker this winter: { $action }.
reason-no-winter-work = As things stand, winter has little for a worker to do.
reason-early-row =
    Each action has only { $count ->
        [one] 1 space
       *[other] { $count } spaces
    }, so each place earlier is worth about half a VP, usually more than a card or a lira.

## What two moves are compared by

measure-points = VP: { $own } against { $other }
measure-lira = Lira: { $own } against { $other }
measure-residual = Yearly income: { $own } against { $other }
measure-workers = Workers for the years to come: { $own } against { $other }
measure-structures = Structures: { $own } against { $other }
measure-fields = Size of the fields that you own: { $own } against { $other }
measure-yield = Value of the vines planted: { $own } against { $other }
measure-plantable = Vines in hand that you can plant: { $own } against { $other }
measure-grapes = Value of your grapes: { $own } against { $other }
measure-wines = Value of your wines: { $own } against { $other }
measure-ready = VP of an order that you can fill next: { $own } against { $other }
measure-vine-cards = Vine cards: { $own } against { $other }
measure-summer-cards = Summer visitors in hand: { $own } against { $other }
measure-order-cards = Orders in hand: { $own } against { $other }
measure-winter-cards = Winter visitors in hand: { $own } against { $other }
measure-order = Likely place in the turn order: { $own } against { $other }
measure-winter-undone = Winter jobs left without a worker: { $own } against { $other }
measure-free-workers = Workers still to place this year: { $own } against { $other }
measure-uses-grande =
    { $own ->
        [0] Keeps the grande for a full action
       *[other] Uses up the grande
    }
measure-uses-token =
    { $own ->
        [0] Keeps a bonus token
       *[other] Spends a bonus token
    }
measure-grape-count = Grapes to make wine from: { $own } against { $other }
measure-rivals = VP for your rivals: { $own } against { $other }

## What a seat holds, as the trials tell it

holding-points = VP
holding-lira = Lira
holding-residual = Yearly income
holding-workers = Workers for the years to come
holding-structures = Structures
holding-vineyard = Likely VP from vines and fields
holding-stock = Likely VP from grapes, wines and orders
holding-visitors = Visitors in hand
holding-free-workers = Workers still to place
holding-grande = Grande still to place
holding-order = Place in the turn order

## Differences that no figure shows

aspect-tokens-better = More bonus tokens for later
aspect-tokens-worse = Fewer bonus tokens for later
aspect-vineyard-better = Vines and fields of more use to you
aspect-vineyard-worse = Vines and fields of less use to you
aspect-visitors-better = Visitors of more use to you
aspect-visitors-worse = Visitors of less use to you
aspect-spending-better = Lira put to better use
aspect-spending-worse = Lira put to poorer use
aspect-points-better = Better placed to score from orders
aspect-points-worse = Worse placed to score from orders
