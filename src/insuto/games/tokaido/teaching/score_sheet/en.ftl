### The score sheet.

score-intro = Enter the cards in front of each player. Everything is counted afresh, so the score track does not matter.
breaker-achievements = the number of achievements
score-traveller = Traveller
    .help = Only Mitsukuni, Umegae, Kinko and Satsuki change the sums.
    .twice = The box has only one { $traveller }.
score-paddy = Paddy panorama cards
score-mountain = Mountain panorama cards
score-sea = Sea panorama cards
score-first_paddy = Who finished the paddy first?
score-first_mountain = Who finished the mountain first?
score-first_sea = Who finished the sea first?
score-souvenirs = Souvenirs
    .help = Tap each card's kind. The sets are worked out for you.
    .box = { $kind }: { $count } cards are entered, but the box holds { $most }.
score-meals = Meals
    .help = Tap the price printed on each card.
    .price-1 = 1 coin
    .price-2 = 2 coins
    .price-3 = 3 coins
    .too-many = Meals are served at { $most } inns, one at each.
    .same = Only { $most } dishes have a price of { $price }, and nobody eats the same dish twice.
    .box = Price { $price }: { $count } cards are entered, but the box holds { $most }.
score-paid = Coins paid for meals
    .help = These rules give Gourmet for what was paid. Leave out any meal that was free.
    .wrong = With these meals the total can only be one of { $sums }.
score-springs = Hot springs
    .help = Tap the points printed on each card.
    .points-2 = 2 points
    .points-3 = 3 points
    .box = Worth { $points }: { $count } cards are entered, but the box holds { $most }.
score-encounters = Encounters
    .help = Tap once for each card. What the other cards gave is counted under panoramas, souvenirs and donations.
    .samurai = Samurai
    .other = Any other
    .box =
        { $sort ->
            [samurai] Samurai
           *[other] Other encounters
        }: { $count } cards are entered, but the box holds { $most }.
score-road = { $count } cards are entered, but with this many players the road gives at most { $most }. Check the count.
score-donations = Coins at the temple
    .help = Count the coins that the bank added, too.
    .too-many = Every temple and shrine maiden together comes to { $most } coins at most.
score-neutral = The neutral traveller's coins at the temple
    .help = It takes a place in the temple ranking.
score-achieved = { $seat }: { $achievement }.
