### Tokaido's player aid and set-up checklist.

aid-turn =
    Furthest behind moves: Even twice running.
    Go forward: To any open space, but never past an inn.
    Use the space: The ones that you pass do nothing.
    At the inn: Wait for everyone, and eat if you can.
    .title = The journey from { start-city } to { last-city }
    .layout = steps
    .wide = yes
aid-stops =
    Stop | Cost | You get
    {"[stop-farm]"} Farm | – | 3 coins
    {"[stop-hot_spring]"} Hot spring | – | A card worth 2 or 3 points
    {"[stop-temple]"} Temple | { $temple_minimum }–3 | 1 point for each coin given
    {"[stop-village]"} Village | 1–3 each | Any of 3 souvenirs, or none
    {"[stop-paddy]"} Paddy | – | 1, 2, 3 points, card by card
    {"[stop-mountain]"} Mountain | – | 1, 2, 3, 4 points
    {"[stop-sea]"} Sea | – | 1, 2, 3, 4, 5 points
    {"[stop-encounter]"} Encounter | – | The top encounter card
    {"[stop-inn]"} Inn | 1–3 | One meal, for 6 points
    .title = The stops
    .layout = grid
aid-sets =
    Cards in a set | 1 | 2 | 3 | 4
    That card scores | 1 | 3 | 5 | 7
    The set totals | 1 | 4 | 9 | 16
    {"[koma][manju][geta][ukiyoe]"} One of each kind, in any order
    .title =
        Souvenirs{ $souvenir_scoring ->
            [at_end] {" "}(scored at the end)
           *[immediate] {""}
        }
    .layout = grid
aid-encounters =
    {"[samurai]"} Samurai: 3 points.
    {"[noble]"} Noble (Kuge): 3 coins.
    {"[artisan]"} Artisan (Shokunin): the top souvenir, free.
    {"[shrine_maiden]"} Shrine maiden (Miko): the bank donates 1 coin for you, and you score 1.
    {"[guide_sea]"} Guide (Annaibito): your next card of that panorama, or of another if it is finished.
    .title = Encounters
aid-inn =
    The first to arrive draws { menu-size } meals in secret.
    On arriving, see what is left and buy one or none.
    { $inn_departure ->
        [arrival_order] When all have arrived, the first to arrive leaves first.
       *[last_first] When all have arrived, the last to arrive leaves first.
    }
    .title = At an inn
aid-neutral =
    { $players ->
        [2]
            {"[neutral]"} When it is furthest behind, the player who is further ahead moves it. It blocks a space.
            At a temple: the bank donates 1 coin for it, and it takes a place in the ranking.
            At an inn: 1 random meal is discarded, unseen.
       *[other] {""}
    }
    .title = The neutral traveller
aid-travellers =
    { $initiation ->
        [true] {""}
       *[false]
            {"[hiroshige]"} { traveller-hiroshige } (3): a panorama card at each middle inn.
            {"[chuubei]"} { traveller-chuubei } (4): an encounter at each middle inn.
            {"[kinko]"} { traveller-kinko } (7): meals cost 1 less.
            {"[yoshiyasu]"} { traveller-yoshiyasu } (9): picks one of two encounters.
            {"[satsuki]"} { traveller-satsuki } (2): may take a random meal free at each inn.
            {"[mitsukuni]"} { traveller-mitsukuni } (6): +1 point per hot spring and achievement.
            {"[sasayakko]"} { traveller-sasayakko } (5): of two or more souvenirs the cheapest is free, if she holds the full price.
            {"[hirotada]"} { traveller-hirotada } (8): the bank adds 1 coin to each temple gift.
            {"[umegae]"} { traveller-umegae } (5): 1 coin and 1 point at each encounter.
            {"[zenemon]"} { traveller-zenemon } (6): one souvenir per village costs 1.
    }
    .title = Travellers (starting coins)
aid-end =
    Award | For | Points
    Temple ranking | Most coins given | { $players ->
        [5] 10, 7, 4, 2, 2
        [4] 10, 7, 4, 2
       *[other] 10, 7, 4
    }
    Gourmet | { $gourmet_counts ->
        [paid] Most paid for meals
       *[printed] Dearest meals, as printed
    } | 3
    Collector | Most souvenirs | 3
    Bather | Most hot springs | 3
    Chatterbox | Most encounters | 3
    Each panorama | First to finish (at once) | 3
    .title = Scoring at { last-city }
    .layout = grid
aid-forgotten =
    With no coins you cannot stop at a village or a temple.
    You cannot stop for a panorama that you have finished.
    { $players ->
        [4] On a double space, the later arrival leaves first.
        [5] On a double space, the later arrival leaves first.
       *[other] Every space but an inn holds only one pawn.
    }
    Never the same dish twice. { last-city } serves a meal too.
    Tied donors all score in full, and no rank is skipped. No gift, no points.
    Everyone who ties for an achievement gets it. A tied game goes to more achievements.
    You may build several souvenir sets at once.
    Coins left at the end score nothing.
    .title = Often forgotten
    .layout = forgotten
    .wide = yes

## Setting up

setup-board = Lay out the board, with the coins and the 7 achievement cards beside it.
setup-piles = Shuffle four face-down piles (25 meals, 24 souvenirs, 14 encounters and 12 hot springs).
setup-panoramas = Sort the panorama cards by picture and number.
setup-colours = Each of the { $players } players takes a pawn, and puts its marker on 0 points.
setup-travellers =
    { $initiation ->
        [true] Leave the traveller tiles in the box. Everyone takes 7 coins.
       *[false]
            { $traveller_choice ->
                [free] In a random order, each player picks any traveller tile and takes the coins printed on it.
               *[deal_two] Deal 2 traveller tiles each. Keep one, show them together, and take the coins printed on it.
            }
    }
setup-neutral =
    { $players ->
        [2] Add a third pawn as the neutral traveller. It has no tile and no coins.
       *[other] {""}
    }
setup-queue = Queue the pawns at { start-city } in random order. The one at the back moves first.
setup-preparations =
    { $preparations ->
        [true]
            Adjust coins in order of departure, by { coin-adjustments }.{ $players ->
                [2] {" "}The neutral traveller’s share stays in the bank.
               *[other] {""}
            }
       *[false] {""}
    }
setup-doubles =
    { $players ->
        [4] Double spaces hold two pawns.
        [5] Double spaces hold two pawns.
       *[other] Double spaces hold only one pawn.
    } A menu has { menu-size } dishes.
