### Hints: the names of moves, the facts about them, and the measures that compare them.

reason-unnamed = { $notation }
reason-see-preview = Select it to see what it does.
reason-shares = { move-shares }
reason-bid = { move-bid }
reason-drop = { move-drop }
reason-pass = { move-pass }
reason-action = { $action }
reason-build = Build on a { $terrain } hex near { $line }
reason-build-from = Build from { $line } towards { $to }
reason-build-town = Build in { $line }
reason-tile = { $tile }, ${ $cost }
reason-town-tile =
    Town tile with { $count ->
        [one] 1 exit
       *[other] { $count } exits
    }, ${ $cost }
reason-done = { move-done }
reason-token-build = { move-token-build }
reason-token-engine = { move-token-engine }
reason-link = Special link { $line }
reason-urbanize = New city { $letter } ({ $colour }) on { $line }
reason-wait = { move-wait }
reason-engine = { move-engine }
reason-ship = Ship { $colour } from { $line }
reason-to = On to { $line } by your own link
reason-produce = { move-produce }
reason-produce-nothing = { move-produce-nothing }
reason-place = { move-place }
reason-keep = { move-keep }
reason-nationalise = Give up { $line }
reason-left = You would have ${ $cash } cash + ${ $income } income − ${ $expenses } expenses = ${ $left }.
reason-short = You would have ${ $cash } cash + ${ $income } income − ${ $expenses } expenses: ${ $short } short.
reason-affords = Track for { $line } would take ${ $cost }.
reason-debt = The loan costs ${ $each } a round (× { $rounds } = ${ $total }) and { $points } points at the end.
reason-place-in-order = Takes place { $rank } in the order, for ${ $cost }.
reason-stays-in =
    Stays in against { $count ->
        [one] 1 rival
       *[other] { $count } rivals
    } without raising your bid.
reason-first-pick =
    Wins first pick of the actions if { $count ->
        [one] your last rival drops
       *[other] your { $count } rivals drop
    } out.
reason-effect = { $does }
reason-first-to = You beat a rival to a { $colour } cube, { $line } (income +{ $gain }).
reason-site = { $line } would suit you best, as a { $colour } city.
reason-token-kept = Even unspent, it scores { $points } points.
reason-token-spent = The token would score { $points } points if kept.
reason-engine-level = Engine { $before } → { $after }, for $1 more each round.
reason-reaches = Brings a { $colour } cube within reach, { $line } (income +{ $gain }, needs engine { $engine }).
reason-opens = Opens a route for a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-leaves = Passes up a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-costs-route = Spoils the route of a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-special =
    { $order ->
        [0] Buys
       *[other] Then buys
    } the link { $line } for ${ $cost } and one build (score +{ $points }).
reason-links =
    { $order ->
        [0] Links
       *[other] Then links
    } { $line } with { $count ->
        [one] 1 tile
       *[other] { $count } tiles
    } for ${ $cost } (score +{ $points }).
reason-begins = Begins { $line } for ${ $cost }, to be finished next round for ${ $more } more.
reason-over-discs = That is too many links, so { $line } would go to the state, for ${ $cash }.
reason-aimless = Spends ${ $cost } on a tile that leads to no link worth finishing soon.
reason-lapses =
    Loses { $count ->
        [one] a section
       *[other] { $count } sections
    } that you have not extended.
reason-free-city = A free destination for { $colour } cubes.
reason-coming = The dice can bring it: { $colour }.
reason-earns = { $line }: your income +{ $gain }, worth { $points } points.
reason-pays-rival = Gives { $seat } +{ $gain }.
reason-empty-boxes = Empty boxes on the display: { $count }.
reason-no-city = That column feeds no city on the map.
reason-arrives =
    Reaches { $line } { $count ->
        [one] the next time that its number is rolled
       *[other] once its number has been rolled { $count } times
    }.
reason-section = Runs from { $line }. Pieces laid: { $count }.
reason-returns = Returns ${ $cash } and a token, and gives up { $points } in track points.
reason-unneeded = No delivery that you can make now needs it.
reason-could-earn = Deliveries could add ${ $gain } to that income.
reason-loan = Borrows ${ $loan }, so your ${ $before } becomes ${ $after }.
reason-no-loan = Borrows nothing, so you have your ${ $cash }.
reason-affords-nothing = That pays for no track worth laying.
reason-only-loan = This is the round’s only chance to raise cash for the auction, track and expenses. Each $1 short of expenses costs a step of income.
reason-last-round = This is the last round: income and track score, and cash does not.
reason-prize = An early place picks its action first, and { $action } looks best for you.
reason-spare = ${ $cash } cash − ${ $track } for your track − ${ $owed } of expenses beyond your likely income leaves ${ $spare }.
reason-no-spare = ${ $cash } cash − ${ $track } for your track − ${ $owed } of expenses beyond your likely income is ${ $spare } short.
reason-ceiling =
    { $bid ->
        [0] At a rough estimate, your ceiling is $0: no bid is worth it.
       *[other] At a rough estimate, it is worth bidding up to ${ $bid }.
    }
reason-past-spare = Paying ${ $bid } would take ${ $spare } of spare cash + ${ $more } meant for track or expenses.
reason-jumps = ${ $least } would be enough to stay in.
reason-if-outbid = If you are outbid and are the next to drop, you pay ${ $cost }.
reason-will-open = Finished, it opens a route for a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-no-race = No rival can take a cube from you on today’s track.
reason-free-engine = Engine { $before } → { $after } without giving up a delivery, for $1 more each round.
reason-no-longer-haul = No cube on your lines needs it this round.
reason-fourth-build = With four you can lay { $line } for ${ $cost }.
reason-three-builds = With three you would lay { $line }.
reason-no-fourth-build = With ${ $cash }, your best track needs no fourth build.
reason-nothing-to-build = With ${ $cash }, you have no track worth laying.
reason-builds-first =
    { $count ->
        [0] You are already first to build { $line }, unless a rival takes this action.
        [one] You lay { $line } before the rival who could otherwise block it.
       *[other] You lay { $line } before the { $count } rivals who could otherwise block it.
    }
reason-no-site = No town lies on your lines or on the track that you plan.
reason-too-late = It would help only in a round that will not be played.
reason-could-feed = Empty boxes feed your { $line }, if the dice agree.
reason-feeds-nothing = No empty box feeds a city on your lines.
reason-free-pass = It does nothing on the map, but may win a better place next round for free.
reason-wanted = A rival could ship this cube if you leave it.
reason-will-keep = No rival can take it from you with their next delivery.
reason-to-by-rival = On to { $line } by the link of { $seat }
reason-to-by-nobody = On to { $line } by a link that pays nobody
reason-tile-for = { $tile } for { $line }
reason-long-runs = With { $count } rounds to follow, a longer run of links or a better engine pays again and again.

## What two moves are compared by

measure-income = Income that you can gain this round: { $own } against { $other }
measure-waiting = Income in the cubes on your lines, with one more engine level: { $own } against { $other }
measure-chain = Your longest run of links, for long deliveries: { $own } against { $other }
measure-track = Points for track: { $own } against { $other }
measure-engine = Engine, for the rounds to come: { $own } against { $other }
measure-tokens = Support tokens: { $own } against { $other }
measure-cash = Cash after expenses, before deliveries: ${ $own } against ${ $other }
measure-short = Income lost to expenses that deliveries cannot cover: { $own } against { $other }
measure-share-points = Points lost to the new shares: { $own } against { $other }
measure-interest = Interest on them until the end: ${ $own } against ${ $other }
measure-place = Best place in the order still open to you: { $own } against { $other }
measure-paid = The most that you would pay: ${ $own } against ${ $other }
measure-from-track = Taken from the money for track and expenses: ${ $own } against ${ $other }
measure-builds = Place in the building order: { $own } against { $other }
measure-ships = Place in the shipping order: { $own } against { $other }
measure-rivals = Income handed to rivals: { $own } against { $other }
measure-exposed = Your best delivery left open to a rival: { $own } against { $other }
measure-produces =
    { $own ->
        [0] Adds no cubes
       *[other] Adds cubes where you choose
    }
measure-rolls = Rolls until it arrives: { $own } against { $other }
measure-begun-income = Income in the cubes that a begun line will open: { $own } against { $other }
measure-begun-chain = Links that a begun line will add to your longest run: { $own } against { $other }
measure-begun-track = Points for a begun line, once it is finished: { $own } against { $other }
measure-begun-cost = Still to pay for a begun line: ${ $own } against ${ $other }

## What a seat holds, as the trials tell it

holding-income = Income
holding-shares = Shares to pay for
holding-track = Points for track
holding-cash = Cash ($)
holding-short = Short of the expenses ($)
holding-engine = Engine
holding-promise = Deliveries in prospect, by the bot’s index
holding-chain = Longest run of links
holding-begun = Track laid towards a link
holding-tokens = Support tokens
holding-order = Place in the player order
