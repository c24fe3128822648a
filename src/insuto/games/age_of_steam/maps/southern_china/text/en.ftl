### Southern China in English.

option-map-southern-china = Southern China
option-map-southern-china-help = You may hold only four lines, and the state takes the rest. Second-hand layout.

event-supported = { $seat } gains a support token.
event-boosted = { $seat } spends a token: the engine counts as { $engine } this round.
event-extra-build = { $seat } spends a token on a fourth build.
event-nationalised = { $seat } gives { $start }–{ $to } to the state for ${ $cash } and a token.
event-port-closed = Hong Kong closes. It accepts no more goods.

action-not-on-map = Engineer and Locomotive are not used on this map.
out-of-discs = This round’s new lines would need more than your { $discs } discs, and a new link cannot be nationalised.
no-token = You have no support token.
bought-already = A token buys each benefit only once in a round.
state-track-to-port = A cube may not reach Hong Kong, or pass through it, after using state track.
no-such-section = None of your new sections ends at that edge.
not-your-link = That link is not yours.
link-is-new = A link completed this round cannot be nationalised.

rule-AS-5 = The game lasts 10 rounds with 3 players, 8 with 4, and 7 with 5.
rule-AS-10 = { "" }
rule-AS-9 = Eight new cities, A to H, wait beside the map: one each of red, blue, yellow and purple, and four black. Black cubes go to a black one, or to Hong Kong while it is open.
rule-AS-23 = { "" }
rule-AS-24 = { "" }

heading-china = Southern China only
rule-SC-1 = Southern China is for 3 to 5 players. The base rules hold except where these differ.
rule-SC-4 = Hong Kong and Changsha start with three cubes, and the other cities with two.
rule-SC-5 = Hong Kong and Changsha each gain goods on both a 5 and a 6.
rule-SC-2 = You have four ownership discs. Each link, special link and unfinished section of yours takes one, so a line through a town takes two.
rule-SC-17 = If you end your build turn with more lines than discs, give links of your choice to the state until you have four. You may not give one up otherwise.
rule-SC-19 = Each link given up returns a support token and $1 for each piece. They come after you have finished building and paid.
rule-SC-20 = Anyone may ship over state track. It counts against the engine like any link, but pays nobody, scores nothing and never has an owner again.
rule-SC-18 = A link completed this round cannot be given up, so you may not build more new lines than you have discs.
rule-SC-16 = You may keep only one unfinished section: the one that you added to last. Any other becomes unowned, and returns no token or money.
rule-SC-6 = There is no Engineer or Locomotive action. You may still improve your engine in place of a delivery.
rule-SC-7 = The Support action gives a support token.
rule-SC-3 = Support tokens never run out. With the real box, use the discs of a spare colour.
rule-SC-8 = A token buys a fourth build or a stronger engine, each at most once a round. You may spend it at once or keep it.
rule-SC-9 = In your build turn, a token buys a fourth build. You still pay for the tile.
rule-SC-10 = In a move turn, a token makes your engine count as 1 higher for the rest of the round, at no extra expense.
rule-SC-11 = Plains, rivers and mountains cost $2, $3 and $4, as in the base game.
rule-SC-12 =
    Three hexes show a price, which replaces the usual cost of their first tile{ $printed_cost_first_tile ->
        [any] .
       *[other] . That tile must be simple.
    }
rule-SC-13 = Cities that touch are not linked by touching, and no track crosses the black border between Shenzhen and Hong Kong.
rule-SC-14 = Guangzhou, Shenzhen and Hong Kong can be joined by three special links. Each takes $8, a build and a disc, scores 1 point and is built only once.
rule-SC-15 =
    { $special_link_limit ->
        [player] Each player may build one special link in a round.
       *[other] Only one special link may be built in a round, among all the players.
    }
rule-SC-21 = Hong Kong takes cubes of every colour, so any cube that enters it stops there.
rule-SC-22 = A cube that has used state track anywhere on its route may not enter Hong Kong while it is open. A cube that leaves Hong Kong may use state track.
rule-SC-23 = For the last two rounds Hong Kong takes nothing, though cubes may leave it or pass through.
rule-SC-24 = At the end, each support token that you have kept scores 3 points.
