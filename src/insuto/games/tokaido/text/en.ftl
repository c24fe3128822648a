### Tokaido in English.

title = Tokaido
tagline = Stroll from Kyoto to Edo. The richest journey wins: views, meals, hot springs and souvenirs all count.
credit = by Antoine Bauza (Funforge)

## Options

preset-japanese-text-help = Travellers leave an inn in the order they came, starting coins follow the order of departure, Gourmet counts coins paid, souvenirs score at the end, and encounters are kept in hand.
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
