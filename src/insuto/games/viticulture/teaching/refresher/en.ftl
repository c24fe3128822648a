### Viticulture in two minutes, for someone who has played before.

lesson-refresher = { refresher-name }
    .about = { refresher-name.about }
refresher-year =
    When anyone reaches 20 VP, finish the year. Spring sets the turn order, and in the fall everyone draws a visitor.

    Each worker works once a year, in summer or in winter. Only the grande can use a full action.
    .title = Four seasons
refresher-vines =
    Plant in summer, up to the field’s number. Vines of value 2 need the trellis, 3 irrigation, and 4 both.

    In winter, a harvest adds up one field’s vines into one red grape and one white. The vines stay.
    .title = Vines and grapes
refresher-wine =
    One grape makes red or white. One of each makes blush, at 4 or more. { $sparkling_recipe ->
        [japanese_text] One red and two white
       *[published] Two red and one white
    } make sparkling, at 7 or more.

    Cellars limit wine to 3, 6 and 9. An order takes wines of its values or higher.
    .title = Wine and orders
refresher-year-end =
    Grapes and wines age by 1, workers come home, and you collect the residual payments from your orders, up to 5 lira.

    Discard down to seven cards. The first-player token passes to the right.
    .title = The year’s end
refresher-play =
    Bonus spaces need three players or more. Training costs 4 lira, and the worker starts next year. An empty field can be sold for its number.

    Plant early, and keep workers for winter.
    .title = Ready
