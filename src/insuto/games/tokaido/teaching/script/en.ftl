### Tokaido's explanation, to be said aloud over the real box.

script-part-moving = Turns and moving
script-part-stops = The stops
script-part-inns = The inns
script-part-neutral = Playing with two

passage-story =
    We are travellers in old Japan, walking the Tokaido [toh-kye-doh] road from { start-city } to { last-city }. On the way we admire views, soak in hot springs, eat well and buy souvenirs, and all of that scores points.

    Whoever has the most points at the end wins. It is not a race: getting there first earns nothing.
    .title = The journey

passage-road =
    There is just one road. We start here, at { start-city }, and finish there, at { last-city }. The picture on each space shows what you do if you stop on it.

    These three big stops in between are inns. They cut the road into four stretches, so think of it as a four-day walk.
    .title = The road
    .point = Trace the road from { start-city } to { last-city }, and touch each inn.

passage-return-trip = Today we are playing the Return trip, so we walk the board the other way round from usual. Whenever I say “behind”, I mean nearer to Edo.
    .title = The return trip

passage-pieces =
    You each have a pawn on the road and a marker on the score track, starting at zero. When you earn points, move your marker straight away.

    These four shuffled piles are souvenirs, hot springs, encounters and meals, and these sorted cards are the views. You keep every card that you get. There is no hand limit.
    .title = Pawns, points and cards
    .point = Point to the score track, then to each pile and its space on the road.

passage-coins = Coins pay for three things: meals, souvenirs and temple donations. Money is tight, and there is no borrowing or trading. You can hold as much as you like, but whatever is left at the end is worth nothing, so spend it.
    .title = Coins
    .point = Hold up a coin, and point to the bank.

passage-turn =
    This is the heart of the game. We do not take turns round the table. It is always the turn of whoever is furthest behind on the road.

    If you move and you are still last, you go again.
    .title = Whoever is last moves
    .point = Put two pawns a few spaces apart, and move the rear one twice.

passage-move =
    On your turn, move forward to any open space, as far as you like, and do what it offers. You must move, you can never go back, and the spaces that you jump do nothing. The one limit is the next inn, where everybody has to stop.

    Short steps give you more turns. A long step gets you the space that you want before someone else does.
    .title = Moving

passage-single =
    Apart from the inns, a space holds only one pawn. If someone is on it, you cannot stop there.

    Some spaces have a second slot beside the road. Those are for four or five players, so ignore them today.
    .title = One pawn to a space
    .point = Point to the side slot of a double space.

passage-double =
    An ordinary space holds one pawn, and nobody else can stop there. These double spaces hold two, and both get the full effect.

    The first to arrive must stand on the road, and the second stands beside it. The side slot counts as further behind, so the one who came second leaves first.
    .title = Single and double spaces
    .point = Put two pawns on a double space, and point to the one at the side.

passage-farm = Now the spaces. At a farm you take 3 coins from the bank. That is nearly all the income there is, so watch who else needs the next one.
    .title = The farm
    .point = Point to a farm.

passage-spring = At a hot spring, draw the top card and score what it says: 2 or 3 points. It costs nothing.
    .title = The hot spring
    .point = Point to a hot spring, and show one of its cards.

passage-panorama =
    There are three views, each painted one card at a time. Stop at one and take your next card of it: the first scores 1, the second 2, and so on. The paddy has three cards, the mountain four and the sea five.

    The first player to finish each view gets a 3-point achievement at once. Once you have finished a view, you cannot stop at its spaces again.
    .title = The panoramas
    .point = Lay the five sea cards side by side.

passage-village = At a village, turn over three souvenirs and buy as many as you like, at the printed price of 1 to 3 coins each. You may buy none, but you need at least one coin to stop here at all.
    .title = The village
    .point = Point to a village, and turn over three souvenirs.

passage-sets =
    Souvenirs come in four kinds: small objects, food, clothing and art. You want different kinds. The first card of a set scores 1, the second 3, the third 5 and the fourth 7, so a full set is 16.

    A kind that you already have goes into another set, and you can build several at once. { $souvenir_scoring ->
        [at_end] We add these points up at the end.
       *[immediate] Score each card as you get it.
    }
    .title = Souvenir sets
    .point = Lay out one souvenir of each kind, counting 1, 3, 5, 7.
    .note = { differs-TK-35 }

passage-unsold = Shuffle the souvenirs that you did not buy, and put them under the pile. The next visitor sees three new ones.
    .title = Unsold souvenirs
    .later = The first time someone leaves a souvenir unbought

passage-temple =
    At a temple you donate { $temple_minimum ->
        [0] up to 3 coins, or none if you prefer,
       *[1] 1, 2 or 3 coins,
    } and score a point for each. As at a village, you need a coin to stop here.

    Put your donations on your own colour, here. They add up over all the temples, and at the end the donors score again: 10 points for the most generous, then { $players ->
        [5] 7, 4, 2 and 2
        [4] 7, 4 and 2
       *[other] 7 and 4
    }. Give nothing all game, and you get nothing.
    .title = The temple
    .point = Point to a temple, then to where each colour’s donations go.
    .note = { differs-TK-32 }

passage-encounter =
    At an encounter, draw a card to see whom you meet. It is always good news: points, coins, a souvenir or a view. Take the effect at once, and { $encounters_kept ->
        [in_hand] keep the card in your hand
       *[face_up] keep the card face up in front of you
    }, because we count them at the end.
    .title = Encounters
    .point = Point to an encounter space.
    .note = { differs-TK-37 }

passage-people =
    The samurai gives 3 points, and the noble 3 coins. The artisan gives you the top souvenir for free. The shrine maiden donates a coin from the bank in your name, and you score its point.

    A guide gives you your next card of the view shown. If you have finished that view, you may pick another.
    .title = Whom you can meet
    .point = Show one card of each, as you name it.
    .later = The first time someone draws an encounter

passage-meals =
    At each inn on the way, and at { last-city }, you may buy one meal. Meals cost 1 to 3 coins, and every one scores 6 points. That is the best bargain in the game, so keep some money for supper.

    You can never have the same dish twice. If you cannot pay, or would rather not, you go without, and there is no penalty.
    .title = Supper
    .point = Show a 1-coin meal and a 3-coin meal, both worth 6.

passage-menu =
    { $gastronomy ->
        [true] We are playing Gastronomy, so meals are scarce. The
       *[false] The
    } first to reach an inn draws { menu-size } meal cards, looks at them in secret and may buy one. The rest wait face down for the next to arrive, and nothing is added.

    So an early arrival has the choice of the cheap dishes, and a late one takes what is left.
    .title = The menu
    .point = Draw { menu-size } meal cards, and put them face down beside their pile.
    .later = Before anyone moves to the first inn

passage-leaving =
    An inn has room for everyone. Queue up in the order you arrive, and wait until all are in and have had the chance to eat.

    { $inn_departure ->
        [arrival_order] Then we set off in the order we came, so the first to arrive also leaves first.
       *[last_first] The last to arrive is at the back of the queue, and so leaves first. You get the worst pick of the meals, but the first pick of the road.
    }
    .title = Leaving the inn
    .point = Queue the pawns at an inn, and point to the one that leaves first.
    .later = Before anyone moves to the first inn
    .note = { differs-TK-46 }

passage-leftovers = The meals that nobody bought go under the pile, in random order. The next inn has a fresh menu.
    .title = Leftover meals
    .later = When everyone has reached the first inn

passage-neutral =
    As there are two of us, this third pawn comes along: the neutral traveller. When it is furthest behind, whichever of us is further ahead moves it, by the usual rules.

    It can stop on any open space, and it collects nothing, but while it stands there nobody else can. So use it to take the space that your opponent wants.
    .title = The neutral traveller
    .point = Put the third pawn behind the other two, and point to the player in front.
    .note = The Japanese text has no rules for two players. Letting the neutral traveller stop anywhere is our ruling.

passage-neutral-temple = Whenever the neutral traveller stops at a temple, put one coin from the bank on its colour. At the end it is ranked with the two of us, so if it has given more than you, it pushes you down.
    .title = The neutral traveller at a temple
    .point = Move a coin from the bank to the third colour’s donations.

passage-neutral-inn =
    The neutral traveller queues at every inn, and counts as a third diner. When it arrives, put one random card of the menu under the pile, and nobody looks at it. If it gets there first, draw the { menu-size } cards face down and then remove one.

    It walks all the way to { last-city }, but it gets no achievements and cannot win.
    .title = The neutral traveller at an inn
    .point = Slide one face-down meal under the pile.
    .later = Before anyone moves to the first inn
    .note = The size of the menu comes from players’ summaries. Drawing it unseen, and the neutral traveller’s place at inns and at the end, are our rulings.

passage-initiation = We are playing the Initiation journey, so the traveller tiles stay in the box. Nobody has a special power, and everyone starts with 7 coins.
    .title = Starting coins
    .point = Give everyone 7 coins.

passage-deal =
    Each of you plays a traveller with a special power. When I have finished, I will deal you two tiles. Keep one, and we all show them together. The other goes back in the box.

    The number on the tile is the coins that you start with, anything from { least-coins } to 9.
    .title = Your traveller
    .point = Hold up a traveller tile, and point to its coins.

passage-pick =
    Each of you plays a traveller with a special power. When I have finished, we will draw lots for an order, and each pick any tile that is still there.

    The number on the tile is the coins that you start with, anything from { least-coins } to 9.
    .title = Your traveller
    .point = Lay out all ten traveller tiles.
    .note = { differs-TK-12 } { reconstructed-TK-12 }

passage-powers-inn = These two get something at each of the three middle inns, before they look at the meals, and whether they eat or not. Hiroshige [hee-roh-shee-geh], the artist, takes his next card of any view. Chuubei [choo-bay], the messenger, draws an encounter.
    .title = Hiroshige and Chuubei
    .point = Hold up the two tiles.
    .later = While the travellers are being chosen
    .note = The Japanese text does not list the travellers’ powers. They are those of the published rulebook.

passage-powers-meals =
    Kinko, the ronin, pays 1 coin less for every meal, so the cheapest are free.

    Satsuki [sats-kee], the orphan, is offered a free meal whenever meals are served: { $satsuki_meal ->
        [menu] one of the dishes still on the menu, drawn blind. She must answer without seeing the others. If she declines, it goes back on the menu
       *[pile] the top card of the meal pile. She decides before she sees the menu. If she declines, it goes under the pile
    } and she may buy as usual.
    .title = Kinko and Satsuki
    .point = Hold up the two tiles.
    .later = While the travellers are being chosen
    .note = Editions differ on where Satsuki’s meal comes from. What becomes of a declined card is our ruling.

passage-powers-encounters = These two like encounters. Yoshiyasu [yoh-shee-yah-soo], the official, draws two cards and uses the one that he prefers. The other goes face down under the pile. Umegae [oo-meh-gah-eh], the street entertainer, gets 1 coin and 1 point at every encounter, and then the card as well.
    .title = Yoshiyasu and Umegae
    .point = Hold up the two tiles.
    .later = While the travellers are being chosen

passage-powers-village = These two are shoppers. When Sasayakko [sah-sah-yak-koh], the geisha, buys two or more souvenirs at a village, the cheapest is free, though she must have enough coins for them all. Zen-emon, the merchant, gets one souvenir at each village for just 1 coin, whatever its price.
    .title = Sasayakko and Zen-emon
    .point = Hold up the two tiles.
    .later = While the travellers are being chosen

passage-powers-points = Mitsukuni [mee-tsoo-koo-nee], the old man, gets a point more from every hot spring and every achievement. Whenever Hirotada [hee-roh-tah-dah], the priest, stops at a temple, the bank adds a coin to his donation, and he scores for that one too.
    .title = Mitsukuni and Hirotada
    .point = Hold up the two tiles.
    .later = While the travellers are being chosen

passage-queue =
    { $initiation ->
        [true] We
       *[false] Once the travellers are chosen, we
    } line up { $players ->
        [2] all three pawns
       *[other] the pawns
    } at { start-city } in random order. The one at the back of the queue is furthest behind, so it moves first.
    .title = Who starts
    .point = Point to the queue at { start-city }.

passage-preparations =
    Leaving early is an advantage, so we adjust the starting coins, just this once. { $players ->
        [5] The first two to leave each pay 1 coin, the third stays as is, the fourth takes 1 extra and the fifth takes 2.
        [4] The first to leave pays 1 coin, the second stays as is, the third takes 1 extra and the fourth takes 2.
        [2] The first pawn to leave gets nothing, the second 1 extra coin and the third 2. The neutral traveller’s share stays in the bank.
       *[other] The first to leave gets nothing, the second 1 extra coin and the third 2.
    }
    .title = Coins by order of departure
    .note =
        { differs-TK-15 }{ $players ->
            [2] {" "}{ reconstructed-TK-15 }
           *[other] {""}
        }

passage-end =
    The game ends when everyone has reached { last-city } and had the chance of a last meal. Then we add { $souvenir_scoring ->
        [at_end] three things: your souvenir sets,{" "}
       *[immediate] two things:{" "}
    }the points for the temple ranking, and four more achievements.
    .title = The end of the journey
    .point = Point to { last-city }, then to the donations.

passage-temple-ties = If donations are equal, everyone tied gets the full points for that rank, and no rank is skipped. So if two tie for the most, they score 10 each, and the next donor still scores 7.
    .title = Equal donations
    .later = The first time someone stops at a temple
    .note = The Japanese text does not cover ties at the temple. That no rank is skipped comes from the game’s FAQ.

passage-achievements =
    Each of these is worth 3 points. Collector is for the most souvenirs, Bather for the most hot springs, and Chatterbox for the most encounters. Gourmet is for { $gourmet_counts ->
        [paid] whoever paid the most for meals
       *[printed] the dearest meals, adding up their printed prices
    }.

    If you tie for one, you all get the 3 points.
    .title = The four achievements
    .point = Show the four achievement cards in turn.
    .note = { differs-TK-62 }

passage-winner =
    The most points wins. If you are level, count achievements, and if those are level too, you share the win.

    That is all. Take short steps, keep money for supper, and donate at least once. Any questions? Then { $initiation ->
        [true] let us line up the pawns
       *[false] let us choose our travellers
    } and set off.
    .title = The winner
