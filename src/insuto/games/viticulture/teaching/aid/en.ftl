### Viticulture’s player aid and set-up checklist, in English.

## The player aid

aid-year =
    {"[wake-up]"} Spring: { $players ->
        [1] Take a wake-up row that still has its token, with its gift and the token.
       *[other] Clockwise from the first player, take a wake-up row. Low rows play first.
    }
    {"[season-summer]"} Summer: { $players ->
        [1] An Automa card blocks actions. Place workers, and then pass.
       *[other] In wake-up order, place one worker a turn until all have passed.
    }
    {"[summer_visitor]"} Fall: Draw a summer or a winter visitor. A cottage adds one.
    {"[season-winter]"} Winter: { $players ->
        [1] Another Automa card blocks. Place the workers that you kept.
       *[other] As in summer, with the workers that you kept.
    }
    {"[money]"} Year end: Age tokens, take back workers, collect residuals, discard to 7{ $players ->
        [1] {"."}
       *[other] , pass the first-player token right.
    }
    .title = A year
    .layout = steps
    .wide = yes
aid-summer =
    { $players ->
        [2]
            Action | Does
            {"[draw_vine]"} Draw a vine | Draw 1
            {"[plant]"} Plant | 1 vine, up to the field’s number
            {"[build]"} Build | 1 structure
            {"[tour]"} Give a tour | Gain 2 lira
            {"[sell]"} Sell or buy | Grapes of 1–3, 4–6, 7–9 for 1, 2, 3 lira, or 1 empty field for its number
            {"[summer_visitor]"} Visitor | Play 1 yellow card
       *[other]
            Action | Does | Bonus
            {"[draw_vine]"} Draw a vine | Draw 1 | +1 card
            {"[plant]"} Plant | 1 vine, up to the field’s number | +1 vine
            {"[build]"} Build | 1 structure | +1 lira
            {"[tour]"} Give a tour | Gain 2 lira | +1 lira
            {"[sell]"} Sell or buy | Grapes of 1–3, 4–6, 7–9 for 1, 2, 3 lira, or 1 empty field for its number | +1 VP
            {"[summer_visitor]"} Visitor | Play 1 yellow card | +1 card
    }
    .title = Summer actions
    .layout = grid
aid-winter =
    { $players ->
        [2]
            Action | Does
            {"[draw_order]"} Draw an order | Draw 1
            {"[harvest]"} Harvest | 1 field. Each colour adds up to one grape
            {"[make_wine]"} Make wine | Up to 2
            {"[fill_order]"} Fill an order | Wines of that value or more, for VP and residual (5 at most)
            {"[train]"} Train | 4 lira. Starts next year. 6 workers at most
            {"[winter_visitor]"} Visitor | Play 1 blue card
       *[other]
            Action | Does | Bonus
            {"[draw_order]"} Draw an order | Draw 1 | +1 card
            {"[harvest]"} Harvest | 1 field. Each colour adds up to one grape | +1 field
            {"[make_wine]"} Make wine | Up to 2 | +1 wine
            {"[fill_order]"} Fill an order | Wines of that value or more, for VP and residual (5 at most) | +1 VP
            {"[train]"} Train | 4 lira. Starts next year. 6 workers at most | +1 lira
            {"[winter_visitor]"} Visitor | Play 1 blue card | +1 card
    }
    .title = Winter actions
    .layout = grid
aid-workers =
    {"[worker]"} Spaces: { $players ->
        [1] only the left one. A token buys the bonus, one a turn
        [2] only the left one, so there are no bonuses
        [3] left and middle. The middle has the bonus
        [4] left and middle. The middle has the bonus
       *[other] all three. The middle has the bonus
    }.
    {"[grande]"} Grande: may use a full action{ $players ->
        [1] , even a blocked one
        [2] {""}
       *[other] , with no bonus
    }.
    {"[money]"} Gain 1 lira: either season, and never full.
    .title = Placing workers
aid-end =
    { $players ->
        [1]
            Goal: more than the Automa’s { $automa ->
                [very_hard] 23
               *[other] 20
            } VP after { $automa ->
                [very_easy] 8
               *[other] 7
            } years. A tie loses.
            { $automa ->
                [hard] { automa-blocks-more }
                [very_hard] { automa-blocks-more }
                [aggressive_hard] { automa-blocks-more }
               *[other] {""}
            }
            { $automa ->
                [aggressive_easy] { automa-yearly-scores }
                [aggressive_normal] { automa-yearly-scores }
                [aggressive_hard] { automa-yearly-scores }
               *[other] {""}
            }
       *[other]
            End: when anyone reaches 20 VP, finish the year. Most VP wins.
            Ties: lira, then wines’ value, then grapes’ value.
    }
    .title = Winning
automa-blocks-more = Blocks: 2 or more a season, 6 at most a year.
automa-yearly-scores = Each year: beat −1, 0, 1, 4, 8, 13, 20, or lose.
aid-structures =
    Structure | Lira | Gives
    {"[trellis]"} Trellis | 2 | Vines of value 2 and 4 need it
    {"[irrigation]"} Irrigation | 3 | Vines of value 3 and 4 need it
    {"[yoke]"} Yoke | 2 | Your own space, in either season, to harvest or uproot
    {"[cottage]"} Cottage | 4 | A second visitor each fall
    {"[windmill]"} Windmill | 5 | 1 VP a year for planting
    {"[tasting_room]"} Tasting room | 6 | 1 VP a year for a tour, if you have a wine
    {"[medium_cellar]"} Medium cellar | 4 | Wines up to 6
    {"[large_cellar]"} Large cellar | 6 | Wines up to 9. Needs the medium
    .title = Structures
    .layout = grid
aid-wine =
    Wine | Grapes | Needs
    Red, white | [recipe-red] 1 grape | Small cellar stops at 3
    Blush | [recipe-blush] 1 red, 1 white | Total 4+, medium cellar
    Sparkling | [recipe-sparkling] { $sparkling_recipe ->
        [japanese_text] 1 red, 2 white
       *[published] 2 red, 1 white
    } | Total 7+, large cellar
    .title = Wine
    .layout = grid
aid-wake-up =
    Row | Gift | Row | Gift
    1 | Nothing | 5 | [summer_visitor] Either visitor
    2 | [draw_vine] Vine | 6 | [vp] 1 VP
    3 | [draw_order] Order | 7 | [temporary] Temporary worker
    4 | [money] 1 lira
    .title = Wake-up gifts
    .layout = grid
aid-forgotten =
    A worker works once a year. Keep some for winter.
    You must do the action where you place a worker.
    Each field is harvested once a year. Its vines stay.
    A grape or wine whose slot is taken drops to the next free one.
    Grapes age too. Wines stop at 3 or 6 without the next cellar.
    You may spend VP down to −5. Leftovers score nothing.
    .title = Often forgotten
    .layout = forgotten
    .wide = yes

## Setting up the box

setup-board = Lay out the board, with the lira, the glass tokens and the temporary worker beside it.
setup-solo-cards =
    { $players ->
        [1] Take out the Swindler, Wedding Party, Queen and Governor.
       *[other] {""}
    }
setup-decks = Shuffle four decks and put each on its space: 42 vines, 36 orders, and the summer and winter visitors.
setup-mats = Everyone picks a colour, and takes its pieces and a mat. Keep workers and structures off the mat for now.
setup-fields = Put the field cards 5, 6 and 7 on each mat, unsold side up.
setup-markers =
    Put each VP marker on { $automa ->
        [easy] 3
        [aggressive_easy] 3
       *[other] 0
    }, and each bottle in the middle of the residual track.
setup-first =
    { $players ->
        [1] Give all seven wake-up rows a glass token. Make a face-down deck of the Automa’s 24 cards, and mark the Automa’s score in another colour.
       *[other] Draw a rooster at random. Its owner takes the first-player token.
    }
setup-parents =
    { $parents_draft ->
        [true] Deal 2 mamas and 2 papas each. Everyone keeps one of each.
       *[false] Deal a mama and a papa to each player.
    }
setup-mamas =
    { $players ->
        [1] Take 2 workers and the cards and lira on your mama.
       *[other] Clockwise from the first player, take 2 workers and the cards and lira on your mama.
    }
setup-papas =
    { $players ->
        [1] Take the grande and your papa’s lira, and choose his gift or the extra lira.
       *[other] In the same order, take the grande and your papa’s lira, and choose his gift or the extra lira.
    }
setup-spaces =
    { $players ->
        [1] Use only the left space of each action. Tokens buy the bonuses.
        [2] Use only the left space of each action, so there are no bonuses.
        [3] Use the left and middle spaces of each action.
        [4] Use the left and middle spaces of each action.
       *[other] Use all three spaces of each action.
    }
