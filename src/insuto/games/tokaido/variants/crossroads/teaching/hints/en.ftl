### Hints for the moves of Crossroads.

reason-choose = { move-choose }
reason-choose-nothing = { move-choose-nothing }
reason-take-nothing = { move-take-nothing }
reason-take-amulet = Buy { $amulet }
reason-take-legend = Buy { $legend }
reason-take-calligraphy = Buy { $calligraphy }
reason-use = { move-use }
reason-use-nothing = { move-use-nothing }
reason-wager = { move-wager }
reason-wager-nothing = { move-wager-nothing }
reason-best-action = The action to take there: { $action }.
reason-spends-friendship = The space is taken, so this uses your Friendship amulet.
reason-cherry = Scores 2, and your coins rise to { $coins }. Cherry trees left: { $count }.
reason-gamble = Gains 2.3 coins on average, where the farm gives 3. One roll in six loses the stake.
reason-amulets-left = For 1 coin you pick any amulet in the stack, which holds { $count }.
reason-calligraphy-left = For 1 coin you pick any calligraphy card in the stack, which holds { $count }.
reason-best-legend = { $legend } would score { $points } at once, at a price of { $cost }.
reason-no-legend = Every object left costs more than your coins ({ $coins }).
reason-calligraphy-points = It would score { $points } as things stand, and about { $likely } by the end.
reason-devoted = By Devotion, { $count } of the price is donated and scores as much.
reason-fasting = Your Fasting card scores 3 for this inn.
reason-wager-odds = Gains 1.2 coins on average. One roll in six loses the stake, which would leave you { $coins } for the meal.
reason-keeps-amulets = You keep your amulets for later.
reason-amulet-returns = It goes back to the stack, where anyone may buy it.
reason-coins-foresight = Your Foresight card scores 2 for each coin that you keep to the end.
measure-secret-cards = Likely points from your amulets and calligraphy: { $own } against { $other }
