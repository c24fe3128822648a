### Teaching Tokaido, in English.

## The lesson

lesson-basics = The first day’s walk
    .about = Walk from Kyoto to the first inn, and try every kind of stop on the way.
basics-story =
    It is the age of the shoguns. We are travellers leaving Kyoto for Edo by the great coast road, the Tokaido.

    Nobody is in a hurry. We are here to see the views, soak in hot springs, eat well and bring home presents.
    .title = A walk to Edo
basics-aim =
    Nearly everything you do on the way scores points. Whoever has the most in Edo wins. Arriving first is worth nothing.

    Coins pay for meals, souvenirs and donations. Any left over at the end are wasted.
    .title = The best journey wins
basics-road =
    The road is a line of spaces, and each space’s picture shows what you can do there.

    Inns cut the road into four days. Nobody may walk past an inn: each day, everyone gathers there before going on.
    .title = Four days on the road
basics-traveller =
    Each player is dealt two travellers and keeps one. A traveller has a small power of their own, and decides how many coins you start with.

    { $preparations ->
        [true] The order of setting out is then drawn at random, and those who leave later get a coin or two more.
       *[false] The order of setting out is then drawn at random.
    }
    .title = Who are you?
    .task = Tap Kinko to choose him, then tap Confirm.
    .done = You have 7 coins, and you are drawn to leave first. You are the red pawn, number 1.
basics-turn =
    Turns do not go round the table. It is always the turn of whoever is furthest behind.

    On your turn, move forward to any open space, near or far, and do what it offers. You can never go back, so every space that you pass is a chance given up.
    .title = The last in line moves
    .task = Tap the paddy field, the fourth space. You see what it brings before you confirm.
    .done = That is a whole turn: one move, one stop. You gained a panorama card and 1 point.
basics-taken =
    Nobody may stop on a space that is full. Here player 2 got to the hot spring first.

    That is the whole dilemma of Tokaido: short steps give you more turns, but a long step secures the space that you really want.
    .title = One traveller to a space
    .task = Try to stop at the hot spring where player 2 stands.
    .done = Whenever something is not allowed, you are told why, with a link to the rule.
basics-panorama =
    Paddy, mountain and sea are three pictures that you collect a card at a time. The first card of a picture scores 1, the second 2, and so on.

    The paddy has 3 cards, the mountain 4 and the sea 5. Once you have finished a picture you cannot stop for it again.
    .title = Panoramas
    .task = Walk to the mountain.
    .done = That begins a second picture, for 1 point. Staying with one picture pays more than dabbling in all three.
basics-farm =
    Lend a hand at a farm and take 3 coins. Farms are almost the only income, so everyone wants them.

    If you are still last after a move, you move again at once. Take every useful space that the others have left behind.
    .title = Farms
    .task = Walk to the farm.
    .done = Three more coins, and as you are still last it is your turn again.
basics-village =
    At a village, three souvenirs are turned up from the pile. Buy all, some or none of them at the prices shown.

    You need at least 1 coin to stop here.
    .title = Villages
    .task = Walk to the village.
    .done = Three souvenirs are on show. Which are worth buying?
basics-sets =
    There are four kinds of souvenir: small objects, food, clothing and art. A set holds one of each, and its cards score 1, 3, 5 and 7, so a full set is worth 16.

    A new card joins your biggest set that lacks its kind. If every set has that kind, it starts another, back at 1.
    .title = Different kinds make a set
    .task = These three are all of different kinds. Tap each of them, then Confirm.
    .done =
        1 + 3 + 5 = 9 points for 4 coins{ $souvenir_scoring ->
            [at_end] , to be added at the end
           *[immediate] {""}
        }. A piece of art would bring 7 more.
basics-temple =
    At a temple, give 1, 2 or 3 coins and score a point for each. You cannot stop here with an empty purse.

    Your gifts add up over the journey, and the most generous travellers score again at the end.
    .title = Temples
    .task = Walk to the temple and give what you like.
    .done = Even one coin in the whole game is worth giving: it puts you in the ranking.
basics-encounter =
    Draw a card to see whom you meet. It is always good news.

    A samurai gives 3 points, a noble 3 coins and an artisan a souvenir. A shrine maiden donates a coin in your name, and a guide gives you a panorama card.
    .title = Encounters
    .task = Walk to the encounter.
    .done = A guide! You get your second paddy card, for 2 points.
basics-spring = The simplest stop of all: draw a hot spring card, which is worth 2 or 3 points. It costs nothing.
    .title = Hot springs
    .task = Walk past the other two travellers to the hot spring.
    .done = 3 points. Now you are in front, so the others move.
basics-inn =
    At an inn you may buy one meal. Every dish scores 6 points, whether it costs 1 coin or 3, but you may never eat the same dish twice.

    The menu has just one dish more than there are travellers, and it is not refilled. Early guests take the cheap dishes, so arrive early or keep 3 coins.
    .title = Supper at the inn
    .task = The inn was the only place left to go, and the others have eaten. Buy one of the last two dishes.
    .done = 6 points, the best bargain in the game. Kinko’s power took 1 coin off the price.
basics-morning =
    When everyone has had the chance to eat, the next day begins.

    { $inn_departure ->
        [arrival_order] Travellers leave in the order they came, so the first to arrive gets both the pick of the menu and the pick of the road.
       *[last_first] The last to arrive leaves first. That makes up for the poor choice at supper.
    }
    .title = The next morning
basics-ranking =
    In Edo, everyone’s donations are compared, a shrine maiden’s coins included. The most generous scores 10, the next 7, then 4, 2 and 2.

    Equal gifts score the same, and no rank is skipped: if two tie for first, both score 10 and the next scores 7. Someone who gave nothing scores nothing.
    .title = The temple ranking
basics-achievements =
    Seven achievements are worth 3 points each. Three go at once to the first to finish each panorama.

    The other four are given at the end: for the most souvenirs, the most hot springs, the most encounters, and the dearest meals. All who tie get the points.
    .title = Achievements
basics-edo =
    The game ends when everyone has reached Edo and had a last supper there. The most points win, and a tie goes to whoever has more achievements.

    Here is how this journey might end. About 75 points is a good score.
    .title = Edo
basics-company =
    With four or five players, spaces with two stones hold two travellers. The later of the two counts as further behind, and leaves first.

    With two players, a grey neutral traveller comes along and takes up spaces. When it is last, the player in front moves it.
    .title = Other numbers of players
basics-play =
    That is every rule. Take short steps, keep coins for supper, and give something at a temple.

    Three days of this journey are still ahead.
    .title = On you go

## Questions

question-double = Player 2 stopped at the mountain, and then player 3 joined them. Now you walk far ahead to the sea. Who moves next?
    .why = On a double space, the later arrival is further behind.
    .choice = { $seat }
question-leaving = Player 2 reached the inn first, then player 3, and you last. Once you have eaten, who sets off first?
    .why =
        { $inn_departure ->
            [arrival_order] By the Japanese text, travellers leave in the order they came.
           *[last_first] The last to arrive stands at the back of the queue, and so leaves first.
        }
    .choice = { $seat }
question-set = You own two small objects and one piece of clothing. How many points would the sake bring?
    .why = A souvenir joins your largest set that lacks its kind. The sake is the third card of that set.
question-penniless = You have spent every coin. May you stop at the village, just to keep the space from others?
    .why = You need not buy anything at a village, but you must have a coin to stop there.
question-twice = You had dango last night, and it is on the menu again. May you buy it?
    .why = Each of your meals must be a different dish. That is why it pays to keep more than 1 coin.
question-tie = Players 2 and 3 have each given 3 coins. If a shrine maiden now gives 1 for you, and nobody gives more, what do you score in the temple ranking?
    .why = The two who tie both score 10. No rank is skipped, so you are second.

## Where the sources differ, and what we had to decide

differs-TK-15 = The Japanese text always adjusts starting coins by order of departure. As published, that is the optional Preparations variant.
differs-TK-12 = Only the Japanese text offers the free pick, as a house rule.
differs-TK-32 = The Japanese text states no smallest gift. The published rules ask for at least 1 coin, and so do both of our presets.
differs-TK-35 = The Japanese text adds up souvenirs at the end. As published they score at once. The totals are the same.
differs-TK-37 = The Japanese text keeps used encounters in hand. As published they lie face up.
differs-TK-46 = In the Japanese text the first to reach an inn leaves first. As published, the last to arrive leaves first.
differs-TK-62 = For Gourmet, the Japanese text counts the coins spent and the published rules the printed prices. It matters only to Kinko and Satsuki.
reconstructed-TK-3 = That the bank never runs out is our ruling.
reconstructed-TK-12 = The random order of picking is our ruling.
reconstructed-TK-15 = With two players we use the figures for three pawns.
reconstructed-TK-50 = That he must take a card when he can is our ruling.
reconstructed-TK-54 = That a refused dish goes under the pile, unseen by the others, is our ruling.
reconstructed-TK-72 = That it may stop anywhere, having no coins or panoramas to bar it, is our ruling.
reconstructed-TK-74 = That it draws the menu unseen when it arrives first is our ruling.
reconstructed-TK-76 = The rulebook does not settle these points, so they are our rulings.
reconstructed-TK-82 = A menu of 3 dishes for two players is our ruling.
reconstructed-TK-83 = The figures for two players are our ruling.

## The glossary

term-traveller = Traveller
    .meaning = Your character and pawn. Each has a power and some starting coins.
    .rule = TK-13
term-point = Journey points
    .meaning = The score. Whoever has the most at the end wins.
    .rule = TK-1
term-coin = Coin
    .meaning = Money for meals, souvenirs and donations. Worth nothing at the end.
    .rule = TK-1
term-double = Double space
    .meaning = A space with a second slot. With four or five players it holds two pawns.
    .rule = TK-24
term-inn = Inn
    .meaning = { does-inn }
    .rule = TK-42
term-menu = Menu
    .meaning = The dishes drawn at an inn. You see what is left of it when you arrive.
    .rule = TK-41
term-village = Village
    .meaning = { does-village }
    .rule = TK-33
term-set = Souvenir set
    .meaning = Up to four souvenirs, all of different kinds.
    .rule = TK-35
term-temple = Temple
    .meaning = { does-temple }
    .rule = TK-32
term-encounter = Encounter
    .meaning = { does-encounter }
    .rule = TK-37
term-hot_spring = Hot spring
    .meaning = { does-hot_spring }
    .rule = TK-31
term-farm = Farm
    .meaning = { does-farm }
    .rule = TK-30
term-panorama = Panorama
    .meaning = A picture collected card by card: the paddy, the mountain or the sea.
    .rule = TK-36
term-achievement = Achievement
    .meaning = A prize of 3 points for being first at something, or for having the most of it.
    .rule = TK-62
term-neutral = Neutral traveller
    .meaning = The third pawn of a two-player game.
    .rule = TK-70

## The lists of cards

cards-travellers = Travellers
cards-meals = Meals
cards-souvenirs = Souvenirs
cards-encounters = Encounters
cards-springs = Hot springs
cards-panoramas = Panoramas
cards-achievements = Achievements
card-traveller = { $power } Starts with { $coins } coins.
card-meal = { $gloss } · price { $price } · 6 points · { $copies } in the pile
card-souvenir = { $gloss } · { $kind } · price { $price }
card-encounter = { $effect } There are { $copies }.
card-spring = { $points } points. There are { $copies }.
card-achievement = 3 points: { $goal }.

## Phrases that the script, the aid and the answers share

start-city =
    { $return_trip ->
        [true] Edo
       *[false] Kyoto
    }
last-city =
    { $return_trip ->
        [true] Kyoto
       *[false] Edo
    }
menu-size =
    { $gastronomy ->
        [true]
            { $players ->
                [5] 5
                [4] 4
               *[other] 3
            }
       *[false]
            { $players ->
                [5] 6
                [4] 5
               *[other] 4
            }
    }
coin-adjustments =
    { $players ->
        [5] −1, −1, 0, +1, +2
        [4] −1, 0, +1, +2
       *[other] 0, +1, +2
    }
least-coins = 2
