### Tokaido in English.

title = Tokaido
tagline = Stroll from Kyoto to Edo. The richest journey wins: views, meals, hot springs and souvenirs all count.
credit = by Antoine Bauza (Funforge)

## Options

preset-japanese-text-help = Travellers leave an inn in the order they came, starting coins follow the order of departure, Gourmet counts coins paid, souvenirs score at the end, and encounters are kept in hand.
option-crossroads = Crossroads expansion
option-crossroads-help = Every stop offers a second action to choose instead, and there are six more travellers. Learn the base game first.
option-initiation = Initiation journey
option-initiation-help = No traveller tiles or powers. Everyone starts with 7 coins. Good for a first game.
option-return_trip = Return trip
option-return_trip-help = Walk the road backwards, from Edo to Kyoto.
option-gastronomy = Gastronomy
option-gastronomy-help = One dish fewer on every menu, so arriving late at an inn is riskier.
option-preparations = Preparations
option-preparations-help = Those who set out first start with fewer coins, and those who set out last with more.
option-traveller_choice = Choosing a traveller
option-traveller_choice-help = The free pick is a house rule. Players pick one at a time, in a random order.
option-traveller_choice-deal_two = Keep one of two dealt tiles
option-traveller_choice-free = Pick freely from all the tiles
option-inn_departure = Leaving an inn
option-inn_departure-help = Who sets off first once everyone has had the chance to eat.
option-inn_departure-last_first = The last to arrive
option-inn_departure-arrival_order = The first to arrive
option-gourmet_counts = What Gourmet adds up
option-gourmet_counts-help = This matters only to Kinko and Satsuki, who pay less than the printed price.
option-gourmet_counts-printed = The prices on the cards
option-gourmet_counts-paid = The coins really paid
option-temple_minimum = Smallest donation
option-temple_minimum-help = Either way, you need a coin in hand to stop at a temple.
option-temple_minimum-1 = At least 1 coin
option-temple_minimum-0 = Giving nothing is allowed
option-souvenir_scoring = When souvenirs score
option-souvenir_scoring-help = The final totals are the same. Only the running score differs.
option-souvenir_scoring-immediate = As you gain them
option-souvenir_scoring-at_end = At the end
option-encounters_kept = Used encounter cards
option-encounters_kept-help = Everyone still sees what each card does when it is drawn.
option-encounters_kept-face_up = Lie face up
option-encounters_kept-in_hand = Stay in your hand
option-satsuki_meal = Satsuki’s free meal
option-satsuki_meal-help = Editions differ. A card from the menu leaves one fewer for the others if she takes it.
option-satsuki_meal-pile = Comes from the pile
option-satsuki_meal-menu = Comes from the menu

## The turn line, the dock and the moves

step-keep = picks a traveller
    .you = pick a traveller
step-go = picks a stop
    .you = pick a stop
step-neutral = moves the neutral
    .you = move the neutral
step-buy = picks souvenirs
    .you = pick souvenirs
step-donate = makes a donation
    .you = make a donation
step-meet = picks a card
    .you = pick a card
step-view = picks a panorama
    .you = pick a panorama
step-sketch = picks a panorama
    .you = pick a panorama
step-answer = is offered a meal
    .you = are offered a meal
step-eat = picks a meal
    .you = pick a meal
hint-keep = Pick your traveller. Each has a power and some starting coins.
hint-set-out = The pawn furthest behind moves: yours. Choose a glowing space. Short steps give you more turns.
hint-go = Choose a glowing space. Your coins: { $coins }.
hint-neutral = You are ahead, so you move the grey pawn. It can block a space that your rival wants.
hint-buy = Choose all the souvenirs you want. Different kinds make a set. Your coins: { $coins }.
hint-donate = Each coin scores 1 point and counts in the temple ranking. Your coins: { $coins }.
hint-meet = Keep one. The other goes under the pile unseen.
hint-view = You have finished this guide’s panorama, so you may take a card of another.
hint-sketch = Hiroshige takes the next card of any panorama he has not finished.
hint-answer = Take this dish for nothing, or turn it down and look at the menu.
hint-eat = Any dish scores 6 points, but never the same dish twice. Your coins: { $coins }.
move-go = { $place } ({ $steps } ahead)
move-neutral = Neutral pawn to { $place } ({ $steps } ahead)
move-keep = Travel as { $traveller }
move-buy = Buy { $souvenir }
move-buy-nothing = Buy nothing
move-donate =
    { $count ->
        [0] Give nothing
        [one] Give 1 coin
       *[other] Give { $count } coins
    }
move-meet = Meet the { $encounter }
move-view = Take a { $panorama } card
move-view-nothing = Take none
move-accept = Take the free meal
move-refuse = Decline and see the menu
move-eat = Eat { $meal }
move-eat-nothing = Go without
scored-at-end = (scored at the end)
with-achievement = You are the first to finish it, and its achievement is counted in.
coins-left = Coins left: { $coins }.
temple-rank-then = Your temple rank would be worth { $points } points, as things stand.
gives-up-rest-of-day = This passes every stop that is left today. You cannot come back.
gives-up-meal = You can afford a dish here. Going without gives up 6 points.
gives-up-free-meal = This gives up a free 6 points, and the menu may have nothing that you can buy.
gives-up-panorama = This gives up a free panorama card and its points.
gives-up-empty-handed = There is nothing left for this person to give you.
gives-up-last-coin = This spends your last coin. A meal, a village and a temple each need one.

## The board

road = The road
kyoto = Kyoto
edo = Edo
the-stop = the { $stop } at { $town }
stop-at = { $stop } at { $town }
new-card = New
standing-here = Here: { $pawns }
legs = Days of the journey
leg = Day { $number }
space = Space { $space }: { $place }
holds-two = holds two
barred = {" "}(not available)
neutral = Neutral traveller
cards = Cards to choose from
eaten = already eaten
given = Given
coin = coins
point = points
collection = Collected by { $seat }
panorama-progress = { $panorama } panorama: { $cards } of { $length } cards
souvenir-sets = Souvenir sets
spring-card = Hot spring ({ $points })
in-hand = In hand
temple-ranking = Temple ranking
temple-ranking-help = Coins given, and the points for that rank. They are scored at the end: 10, 7, 4, 2 and 2.
achievements-title = Achievements (3 points each)
won-by = Won by
leading = leading with { $best }
tie-break = Players level on points are placed by their number of achievements.
count-paddy = Paddy cards
count-mountain = Mountain cards
count-sea = Sea cards
count-village = Souvenirs
count-inn = Meals
count-hot_spring = Hot springs
count-encounter = Encounters
count-temple = Coins donated
source-panoramas = Panoramas
source-souvenirs = Souvenirs
source-meals = Meals
source-springs = Hot springs
source-encounters = Encounters
source-donations = Donations
source-temple = Temple rank
source-achievements = Achievements
does-start = The journey begins here. No meal is served.
does-inn = Everyone stops here. You may buy one meal for 6 points; the first to come has the widest choice.
does-village = See three souvenirs and buy any of them. A set of different kinds scores 1, 3, 5, then 7.
does-temple = Give up to 3 coins for a point each. The biggest donors score again at the end.
does-encounter = Meet someone, who brings points, coins, a souvenir or a panorama card.
does-hot_spring = Draw a hot spring card worth 2 or 3 points.
does-farm = Earn 3 coins.
does-paddy = Take your next paddy card. The three score 1, 2 and 3.
does-mountain = Take your next mountain card. The four score 1, 2, 3 and 4.
does-sea = Take your next sea card. The five score 1, 2, 3, 4 and 5.
last-wares =
    { $count ->
        [0] The souvenirs are sold out.
        [one] Only one souvenir is left to buy.
       *[other] Only { $count } souvenirs are left to buy.
    }
neutral-does =
    { $at ->
        [temple] It gives 1 coin from the bank and joins the ranking.
        [inn] One dish of the menu is discarded unseen.
       *[other] It gains nothing, but nobody else can stop here while it stays.
    }

## The log

event-chosen = { $seat } travels as { $traveller }
event-queued = { $seat } is number { $order } to set out
event-neutral-queued = The neutral traveller is number { $order } to set out
event-prepared = { $seat }’s starting coins are adjusted for the order of departure
event-walked = { $seat } walks to { $place }
event-led = { $seat } leads the neutral traveller to { $place }
event-farmed = { $seat } works on the farm
event-bathed = { $seat } soaks in the hot spring
event-viewed = { $seat } takes { $panorama } card { $card }
event-no-view = { $seat } declines the guide’s panorama card
event-donated =
    { $count ->
        [0] { $seat } gives nothing to the temple
        [one] { $seat } donates 1 coin
       *[other] { $seat } donates { $count } coins
    }
event-priest = The bank adds a coin to { $seat }’s donation
event-neutral-donated = The neutral traveller donates a coin
event-wares = The village offers { $souvenir }
    .folded = yes
event-sold-out = The village has nothing left to sell
event-bought = { $seat } buys { $souvenir }
event-bought-nothing = { $seat } buys no souvenirs
event-gift = { $seat } is given { $souvenir }
event-performed = { $seat } performs for the passer-by
event-weighing = { $seat } looks at two encounters: { $encounter }
    .folded = yes
event-weighing-unseen = { $seat } looks at two encounters
    .folded = yes
event-met = { $seat } meets the { $encounter }
event-menu = { $seat } reads the menu: { $meal }
    .folded = yes
event-menu-unseen =
    { $seat } reads the menu ({ $count ->
        [one] 1 dish
       *[other] { $count } dishes
    })
    .folded = yes
event-offered = { $seat } is offered { $meal } for nothing
event-offered-unseen = { $seat } is offered a free meal
event-accepted = { $seat } eats { $meal } for nothing
event-refused = { $seat } declines the free meal
event-ate = { $seat } eats { $meal }
event-fasted = { $seat } goes without a meal
event-neutral-ate = One dish is discarded for the neutral traveller
    .folded = yes
event-leaving = Morning comes. The last to arrive leaves first
event-leaving-in-order = Morning comes. Everyone leaves in the order they arrived
event-achieved = { $seat } gains an achievement: { $achievement }
event-ended = Everyone has arrived. The journey is over
event-souvenirs-scored = { $seat } scores their souvenirs
event-ranked = { $seat } scores the temple rank for donations of { $total } in all

## Refusals

tile-taken = { $traveller } has already been taken.
tile-not-dealt = { $traveller } is not one of your two tiles.
forward-only = Travellers only go forward.
past-the-inn = Nobody may walk past an inn. Everyone stops there first.
space-full = There is no room left on that space.
double-is-single = That space is taken. With three players or fewer, each space holds one pawn.
no-coins-to-stop = { $stop }: you need at least 1 coin to stop there.
view-finished = You have already finished the { $panorama } panorama.
must-sketch = Hiroshige must take a panorama card while he has one to finish.
must-donate = You must give at least 1 coin.
too-few-coins = Not enough coins: that takes { $need }, and you have { $have }.
must-hold-full-price = Sasayakko gets the cheapest free, but must hold the full price of { $need }. You have { $have }.
not-for-sale = { $souvenir } is not on sale here.
not-on-menu = { $meal } is not on the menu.
already-tasted = You have already had { $meal }. No dish may be eaten twice.
encounter-not-drawn = { $encounter } is not one of the two cards you drew.

## The rules in brief. Each is given the table's options as values.

heading-aim = The aim
rule-TK-1 =
    You are travellers on the road from { $return_trip ->
        [true] Edo to Kyoto
       *[false] Kyoto to Edo
    }. It is no race: whoever gathers the most points on the way wins. Coins buy meals, souvenirs and donations, and are worth nothing at the end.
rule-TK-3 =
    You may hold any number of coins, and the bank never runs out. Coins left at the end score nothing.{ $crossroads ->
        [true] {" "}With Crossroads, the calligraphy Foresight is the exception.
       *[false] {""}
    }
rule-TK-29 = Points are scored as they are earned, except those that wait for the end. You keep every card that you gain, and there is no hand limit.
heading-moving = Moving
rule-TK-20 = It is always the turn of the pawn furthest behind, even if it has just moved.
rule-TK-21 = Move forward to any open space, near or far, and do what it offers. Spaces that you pass do nothing.
rule-TK-22 = You cannot pass an inn. Everyone stops at each one.
rule-TK-23 = A single space holds one pawn, and a double space two. You cannot stop on a full space.
rule-TK-24 = With four or five players, some spaces hold two pawns. With fewer, every space holds one.
rule-TK-25 = Of two pawns on one space, the later arrival is further behind and moves first.
rule-TK-26 = You need at least 1 coin to stop at a village.
rule-TK-27 = You need at least 1 coin to stop at a temple.
rule-TK-28 =
    You cannot stop for a panorama that you have finished.{ $crossroads ->
        [true] {" "}With Crossroads you may, while a cherry tree is left.
       *[false] {""}
    }
heading-stops = The stops
rule-TK-30 = Farm: take 3 coins.
rule-TK-31 = Hot spring: draw a card worth 2 or 3 points.
rule-TK-32 =
    Temple: give { $temple_minimum ->
        [0] up to 3
       *[1] 1 to 3
    } coins and score a point for each. Your gifts add up over the whole journey.
rule-TK-33 = Village: three souvenirs are shown, and you may buy any or none of them.
rule-TK-34 = Souvenirs that are not bought are shuffled and put under the pile. The pile itself is not shuffled.
rule-TK-35 =
    A set of souvenirs holds one card of each of the four kinds. Its cards score 1, 3, 5 and 7, so a full set is worth 16. You may build several sets at once. { $souvenir_scoring ->
        [at_end] The points are added at the end.
       *[immediate] The points are scored at once.
    }
rule-TK-36 = Panorama: take your next card of that picture. The first scores 1, the second 2, and so on. The paddy has 3 cards, the mountain 4 and the sea 5, and you build each only once.
rule-TK-37 = Encounter: draw a card, take what it brings and keep it.
rule-TK-37a = A guide gives your next card of the panorama shown. If you have finished that one, you may choose another.
rule-TK-37b = A samurai gives 3 points.
rule-TK-37c = An artisan gives the top souvenir of the pile, if any is left.
rule-TK-37d = A shrine maiden donates 1 coin from the bank in your name, which scores 1 point.
rule-TK-37e = A noble gives 3 coins.
heading-inns = Inns
rule-TK-40 = An inn has room for everyone. Pawns queue in order of arrival, and nobody leaves until all have arrived and had the chance to eat.
rule-TK-41 =
    The first to reach an inn draws the menu in secret: { $gastronomy ->
        [true] one dish for each pawn
       *[false] one dish more than there are pawns
    }.
rule-TK-42 = As you arrive you see what is left of the menu and may buy one meal. Every meal scores 6 points, whatever it costs.
rule-TK-43 = You cannot take a dish that you have had before.
rule-TK-44 = You must be able to pay for your meal. You may go without, at no penalty.
rule-TK-45 = When everyone has had the chance to eat, the rest of the menu goes under the meal pile in random order.
rule-TK-46 =
    Once everyone has arrived, the journey goes on. { $inn_departure ->
        [arrival_order] Travellers leave in the order they came.
       *[last_first] The last to arrive leaves first.
    }
rule-TK-47 = Meals are served at the three middle inns and the last inn, but not where you start.
heading-end = The end
rule-TK-63 = The game ends when everyone has reached the last inn and had the chance to eat there.
rule-TK-60 = Each achievement is worth 3 points. Players who tie for one all get it in full.
rule-TK-61 = The first to finish each panorama gains its achievement, worth 3 points, at once.
rule-TK-62 =
    Four achievements of 3 points are given at the end, to all who tie for them: for the most souvenirs, hot springs and encounters, and for the dearest meals, going by { $gourmet_counts ->
        [paid] the coins paid
       *[printed] their printed prices
    }.
rule-TK-62a =
    Gourmet goes to the highest total for meals, counting { $gourmet_counts ->
        [paid] the coins paid
       *[printed] their printed prices
    }.
rule-TK-62b = Collector goes to the most souvenir cards.
rule-TK-62c = Bather goes to the most hot spring cards.
rule-TK-62d = Chatterbox goes to the most encounter cards.
rule-TK-64 = Donors score 10, 7, 4, 2 and 2 points, the most generous first. Giving nothing scores nothing.
rule-TK-65 = Players with equal donations all score their rank in full, and no rank is skipped: donations of 6, 6 and 3 score 10, 10 and 7.
rule-TK-66 = The most points win. A tie goes to whoever has more achievements, and is shared if that is level too.
heading-setting-out = Setting out
rule-TK-10 = Meals, souvenirs, encounters and hot springs are shuffled into four face-down piles. Everyone starts on 0 points.
rule-TK-11 = You are dealt two traveller tiles and keep one in secret. All are then shown together.
rule-TK-12 = With the free pick, players instead take turns, in a random order, to choose any tile that is left.
rule-TK-13 =
    { $initiation ->
        [true] This is the Initiation journey: there are no tiles, and everyone starts with 7 coins.
       *[false] You start with the coins shown on your tile.
    }
rule-TK-14 = The order of leaving the first inn is random.
rule-TK-15 = With Preparations, coins are adjusted in order of departure: 0, +1, +2 with three pawns; −1, 0, +1, +2 with four; −1, −1, 0, +1, +2 with five.
heading-travellers = The travellers
rule-TK-50 = { traveller-hiroshige } the artist (3 coins): { power-hiroshige }
rule-TK-51 = { traveller-chuubei } the messenger (4 coins): { power-chuubei }
rule-TK-52 = { traveller-kinko } the ronin (7 coins): { power-kinko }
rule-TK-53 = { traveller-yoshiyasu } the functionary (9 coins): { power-yoshiyasu }
rule-TK-54 =
    { traveller-satsuki } the orphan (2 coins): { power-satsuki } It comes from { $satsuki_meal ->
        [menu] the menu
       *[pile] the pile
    }. She decides before she sees the menu, and if she declines she may buy as usual.
rule-TK-54a =
    { $satsuki_meal ->
        [menu] {""}
       *[pile] Satsuki’s free meal is the top card of the meal pile, so the menu stays as it is. If she declines, the card goes under the pile.
    }
rule-TK-54b =
    { $satsuki_meal ->
        [menu] Satsuki’s free meal is a random card of what is left of the menu. If she declines, it stays on the menu at its usual price.
       *[pile] {""}
    }
rule-TK-55 = { traveller-mitsukuni } the old man (6 coins): { power-mitsukuni }
rule-TK-56 = { traveller-sasayakko } the geisha (5 coins): { power-sasayakko }
rule-TK-57 = { traveller-hirotada } the priest (8 coins): { power-hirotada }
rule-TK-58 = { traveller-umegae } the street entertainer (5 coins): { power-umegae }
rule-TK-59 = { traveller-zenemon } the merchant (6 coins): { power-zenemon }
heading-two = Two players
rule-TK-70 = A third pawn, the neutral traveller, walks with you. It takes up a space but collects nothing.
rule-TK-71 = When the neutral traveller is furthest behind, the player who is further ahead moves it.
rule-TK-72 = The neutral traveller moves forward to an open space and stops at every inn, as a player does. It has no tile, coins, cards or score, and may stop at any village, temple or panorama.
rule-TK-73 = At a temple the neutral traveller gives 1 coin from the bank, and it takes a place in the ranking.
rule-TK-74 = At an inn, one dish of the menu is discarded at random for the neutral traveller, unseen.
rule-TK-75 =
    With two players the menu has { $gastronomy ->
        [true] 3
       *[false] 4
    } dishes, as with three.
rule-TK-76 = The neutral traveller joins the queue at each inn, and must reach the last one before the game ends. It gains no achievements and cannot win.
heading-variants = Variants
rule-TK-80 = Initiation journey: no traveller tiles are used, and everyone starts with 7 coins.
rule-TK-81 = Return trip: you walk from Edo to Kyoto, and nothing else changes.
rule-TK-82 = Gastronomy: the menu has one dish fewer, so there are as many dishes as pawns.
rule-TK-83 = Preparations: starting coins are adjusted by order of departure. Two players use the figures for three pawns, and ignore the neutral traveller’s.
rule-TK-84 = The variants may be combined freely, with any number of players.
heading-box = What is in the box
rule-TK-2 = There are 10 traveller tiles, 25 meals, 24 souvenirs, 12 hot springs, 14 encounters, 60 panorama cards, 7 achievements and 50 coins.
rule-TK-4 = The road has 55 spaces. Five are inns: Kyoto, three middle inns and Edo. Of the other 50, 24 are double spaces.
rule-TK-5 = There are 14 dishes: three that cost 1 (three cards each), five that cost 2 (two cards each) and six that cost 3 (one card each).
rule-TK-6 = There are four kinds of souvenir, with six cards of each. Small objects cost 1, food and drink 1 or 2, clothing 2, and art 2 or 3.
rule-TK-7 = Six hot springs are worth 2 points and six are worth 3. The encounters are 2 samurai, 2 nobles, 2 artisans, 2 shrine maidens and 6 guides (1 paddy, 2 mountain, 3 sea).

## Names

power-hiroshige = At each of the three middle inns, takes a panorama card of his choice.
power-chuubei = At each of the three middle inns, draws an encounter.
power-kinko = Pays 1 coin less for every meal.
power-yoshiyasu = At each encounter, draws two cards and picks one.
power-satsuki = At every inn, is offered a random meal for nothing.
power-mitsukuni = Scores 1 more point for each hot spring and each achievement.
power-sasayakko = When she buys two or more souvenirs, the cheapest is free. She must still hold the full price.
power-hirotada = At each temple, the bank adds 1 coin to his gift, which scores too.
power-umegae = Gains 1 coin and 1 point at each encounter.
power-zenemon = In each village, the dearest souvenir he buys costs only 1 coin.
effect-guide_paddy = Your next paddy card, or another if it is finished.
effect-guide_mountain = Your next mountain card, or another if it is finished.
effect-guide_sea = Your next sea card, or another if it is finished.
effect-artisan = A free souvenir from the pile.
effect-samurai = 3 points.
effect-noble = 3 coins.
effect-shrine_maiden = 1 coin donated in your name, and 1 point.
goal-first_paddy = first to finish
goal-first_mountain = first to finish
goal-first_sea = first to finish
goal-gourmet = dearest meals
goal-collector = most souvenirs
goal-bather = most hot springs
goal-chatterbox = most encounters
kind-small_object = Small object
kind-food = Food, drink
kind-clothing = Clothing
kind-art = Art
kind-short-small_object = Small
kind-short-food = Food
kind-short-clothing = Cloth
kind-short-art = Art

stop-inn = Inn
stop-village = Village
stop-temple = Temple
stop-encounter = Encounter
stop-hot_spring = Hot spring
stop-farm = Farm
stop-paddy = Paddy panorama
stop-mountain = Mountain panorama
stop-sea = Sea panorama

panorama-paddy = Paddy
panorama-mountain = Mountain
panorama-sea = Sea

traveller-hiroshige = Hiroshige
traveller-chuubei = Chuubei
traveller-kinko = Kinko
traveller-yoshiyasu = Yoshiyasu
traveller-satsuki = Satsuki
traveller-mitsukuni = Mitsukuni
traveller-sasayakko = Sasayakko
traveller-hirotada = Hirotada
traveller-umegae = Umegae
traveller-zenemon = Zen-emon

encounter-artisan = Artisan
encounter-guide_paddy = Guide (paddy)
encounter-guide_mountain = Guide (mountain)
encounter-guide_sea = Guide (sea)
encounter-samurai = Samurai
encounter-noble = Noble
encounter-shrine_maiden = Shrine maiden

achievement-first_paddy = Paddy panorama
achievement-first_mountain = Mountain panorama
achievement-first_sea = Sea panorama
achievement-gourmet = Gourmet
achievement-collector = Collector
achievement-bather = Bather
achievement-chatterbox = Chatterbox

meal-dango = Dango
meal-misoshiru = Misoshiru
meal-nigirimeshi = Nigirimeshi
meal-soba = Soba
meal-sushi = Sushi
meal-tempura = Tempura
meal-tofu = Tofu
meal-yakitori = Yakitori
meal-donburi = Donburi
meal-fugu = Fugu
meal-sashimi = Sashimi
meal-tai_meshi = Tai Meshi
meal-udon = Udon
meal-unagi = Unagi

souvenir-gofu = Gofu
souvenir-hashi = Hashi
souvenir-koma = Koma
souvenir-uchiwa = Uchiwa
souvenir-washi = Washi
souvenir-yunomi = Yunomi
souvenir-kamaboko = Kamaboko
souvenir-konpeito = Konpeito
souvenir-manju = Manju
souvenir-daifuku = Daifuku
souvenir-ocha = Ocha
souvenir-sake = Sake
souvenir-furoshiki = Furoshiki
souvenir-geta = Geta
souvenir-haori = Haori
souvenir-kanzashi = Kanzashi
souvenir-sandogasa = Sandogasa
souvenir-yukata = Yukata
souvenir-jubako = Jubako
souvenir-netsuke = Netsuke
souvenir-shikki = Shikki
souvenir-shamisen = Shamisen
souvenir-sumie = Sumie
souvenir-ukiyoe = Ukiyoe

## The 53 post stations of the real road, by space. The names are our own labels and change no rule.

station-1 = Otsu
station-2 = Kusatsu
station-3 = Ishibe
station-4 = Minakuchi
station-5 = Tsuchiyama
station-6 = Sakashita
station-7 = Seki
station-8 = Kameyama
station-9 = Shono
station-10 = Ishiyakushi
station-11 = Yokkaichi
station-12 = Kuwana
station-13 = Miya
station-14 = Narumi
station-15 = Chiryu
station-16 = Okazaki
station-17 = Fujikawa
station-18 = Akasaka
station-19 = Goyu
station-20 = Yoshida
station-21 = Futagawa
station-22 = Shirasuka
station-23 = Arai
station-24 = Maisaka
station-25 = Hamamatsu
station-26 = Mitsuke
station-27 = Fukuroi
station-28 = Kakegawa
station-29 = Nissaka
station-30 = Kanaya
station-31 = Shimada
station-32 = Fujieda
station-33 = Okabe
station-34 = Mariko
station-35 = Fuchu
station-36 = Ejiri
station-37 = Okitsu
station-38 = Yui
station-39 = Kanbara
station-40 = Yoshiwara
station-41 = Hara
station-42 = Numazu
station-43 = Mishima
station-44 = Hakone
station-45 = Odawara
station-46 = Oiso
station-47 = Hiratsuka
station-48 = Fujisawa
station-49 = Totsuka
station-50 = Hodogaya
station-51 = Kanagawa
station-52 = Kawasaki
station-53 = Shinagawa

## What each dish and souvenir is

gloss-dango = rice dumplings
gloss-misoshiru = miso soup
gloss-nigirimeshi = rice balls
gloss-soba = buckwheat noodles
gloss-sushi = rice and fish
gloss-tempura = fried in batter
gloss-tofu = bean curd
gloss-yakitori = chicken skewers
gloss-donburi = rice bowl
gloss-fugu = pufferfish
gloss-sashimi = sliced raw fish
gloss-tai_meshi = sea bream rice
gloss-udon = wheat noodles
gloss-unagi = eel
gloss-gofu = charm
gloss-hashi = chopsticks
gloss-koma = spinning top
gloss-uchiwa = fan
gloss-washi = paper
gloss-yunomi = teacup
gloss-kamaboko = fish cake
gloss-konpeito = sugar candy
gloss-manju = sweet bun
gloss-daifuku = filled rice cake
gloss-ocha = tea
gloss-sake = rice wine
gloss-furoshiki = wrapping cloth
gloss-geta = clogs
gloss-haori = jacket
gloss-kanzashi = hairpin
gloss-sandogasa = travelling hat
gloss-yukata = light kimono
gloss-jubako = tiered box
gloss-netsuke = carved toggle
gloss-shikki = lacquerware
gloss-shamisen = three-stringed lute
gloss-sumie = ink painting
gloss-ukiyoe = woodblock print

## Crossroads: the turn line, the dock and the moves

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
brings-panorama = Your next card of it.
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
cards-left = {" "}Left: { $count }.
action-done = Already done.
closed-coins = You have too few coins.
closed-empty = None is left.
closed-finished = You have finished it.
spends-amulet = This uses your { $amulet } amulet.
calligraphy-so-far = Its points as things stand: { $points }.
gives-up-second-action = The other action is open to you. This gives it up.
gives-up-last-coins-staked = This stakes your last coins. A roll of 0 leaves you with none.
gives-up-free-dish = Your Hospitality amulet would bring you a dish here. Going without gives up 6 points.

## Crossroads: the board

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

## Crossroads: the log

event-pile-empty = The pile has run out, so { $seat } draws nothing
event-cherry = { $seat } rests under a cherry tree
event-bathhouse = { $seat } visits the bathhouse
event-staked =
    { $count ->
        [one] { $seat } stakes 1 coin on the die
       *[other] { $seat } stakes { $count } coins on the die
    }
event-no-stake = { $seat } stakes nothing
event-rolled = { $seat } rolls { $face } on the fortune die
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
        [one] The coin that { $seat } paid goes to the temple
       *[other] { $count } coins that { $seat } paid go to the temple
    }
event-peddled = { $seat } sells a keepsake to the sightseers
event-savoured = { $seat } scores the price of { $meal } too
event-calligraphy-scored = { $seat } shows the calligraphy { $calligraphy }

## Crossroads: refusals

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

## Crossroads: the rules in brief. They are empty in a game without the expansion.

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

## Crossroads: names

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
