### Hints: the names of moves, the facts about them, and the measures that compare them.

reason-unnamed = { $notation }
reason-see-preview = Select it to see what it does.
reason-shares = { move-shares }
reason-bid = { move-bid }
reason-drop = { move-drop }
reason-pass = { move-pass }
reason-action = { $action }
reason-build = Build on a { $terrain } hex near { $line }
reason-build-from = Build from { $line }, on a { $terrain } hex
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
reason-to = On to { $line }
reason-produce = { move-produce }
reason-produce-nothing = { move-produce-nothing }
reason-place = { move-place }
reason-keep = { move-keep }
reason-nationalise = Give up { $line }
reason-left = Leaves ${ $left } after expenses, before any new income.
reason-short = Leaves you ${ $short } short of expenses, unless deliveries make it up.
reason-funds = You would hold ${ $cash }, against expenses of ${ $expenses }.
reason-affords = That pays for track on { $line } (${ $cost }).
reason-debt = Costs { $points } points at the end.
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
reason-first-to = You get first go at a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-site = { $line } would suit you best, as a { $colour } city.
reason-token-kept = Even unspent, it scores { $points } points.
reason-token-spent = The token would score { $points } points if kept.
reason-engine-level = Engine { $before } → { $after }, for $1 more each round.
reason-reaches = Brings a { $colour } cube within reach, { $line } (income +{ $gain }, needs engine { $engine }).
reason-opens = Opens a route for a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-leaves = Passes up a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-costs-route = Spoils the route of a { $colour } cube, { $line } (income +{ $gain }, needs engine { $engine }).
reason-special = A whole link for ${ $cost } and one build. Score +{ $points }.
reason-links =
    Links { $line } with { $count ->
        [one] 1 tile
       *[other] { $count } tiles, laid one by one,
    } for ${ $cost }. Score +{ $points }.
reason-begins = Heads for { $line }: { $count } tiles and ${ $cost }, to be finished next round.
reason-over-discs = That makes more than { $discs } links, so an old one goes to the state.
reason-aimless = Leads to no link worth finishing soon.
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
