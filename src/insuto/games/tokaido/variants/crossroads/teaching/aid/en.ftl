### What Crossroads adds to the player aid and the checklist, and what it rewords.

aid-turn =
    Furthest behind moves: Fortune may come first.
    Go forward: Never past an inn. Friendship shares a space.
    Pick one action: Both with Health.
    If you lead: Vitality gives another turn.
aid-stops =
    Stop | Usual action | Or instead
    {"[stop-farm]"} Farm | 3 coins | Gamble 2 for 2 × roll
    {"[stop-hot_spring]"} Spring | 2 or 3 points | Bath, 4 points for 1
    {"[stop-temple]"} Temple | Give { $temple_minimum }–3 for points | An amulet for 1
    {"[stop-village]"} Village | Up to 3 souvenirs | A legendary object
    {"[stop-sea]"} Panorama | 1, 2, 3… points | Cherry, 2 and a coin
    {"[stop-encounter]"} Encounter | The top card | Calligraphy for 1
    {"[stop-inn]"} Inn | One meal for 1–3 coins scores 6
aid-sets =
    Cards in a set | 1 | 2 | 3 | 4 | 5
    That card scores | 1 | 3 | 5 | 7 | 9
    Scroll (1) | 1 per other item
    Offering (2) | The fifth kind
    Sword (3) | 8 points
aid-amulets =
    Fortune: before moving, roll for 0–4 coins.
    Friendship: join one pawn on a single space.
    Health: take both actions.
    Vitality: go again if you lead, not at an inn.
    Hospitality: a free dish from the menu.
    Devotion: one card’s price is your donation.
    .title = Amulets
    .after = aid-sets
aid-calligraphy =
    Foresight: 2 per coin.
    Contemplation: 3 per full panorama, 1 per cherry.
    Nostalgia: 2 per object, 1 per souvenir.
    Patience: 6 if last, 4 if last but one, else 2.
    Perfection: 2 per achievement, 1 per calligraphy.
    Fasting: 3 per meal missed.
    .title = Calligraphy (points at the end)
    .after = aid-amulets
aid-encounters =
    Samurai: 3 points.
    Noble: 3 coins.
    Artisan: a free souvenir.
    Shrine maiden: 1 coin donated, for 1 point.
    Guide: that panorama’s card, or another if finished.
aid-travellers =
    { $initiation ->
        [true] {""}
       *[false]
            { traveller-hiroshige } (3): a panorama card at each middle inn.
            { traveller-chuubei } (4): an encounter at each middle inn.
            { traveller-kinko } (7): meals cost 1 less.
            { traveller-yoshiyasu } (9): picks one of two encounters.
            { traveller-satsuki } (2): may take a random meal free at each inn.
            { traveller-mitsukuni } (6): +1 point per hot spring and achievement.
            { traveller-sasayakko } (5): of two or more souvenirs the cheapest is free, if she holds the full price.
            { traveller-hirotada } (8): the bank adds 1 coin to each temple gift.
            { traveller-umegae } (5): 1 coin and 1 point at each encounter.
            { traveller-zenemon } (6): one souvenir per village costs 1.
            { traveller-jirocho } (5): may stake 1 coin at each middle inn.
            { traveller-daigoro } (3): a souvenir at each middle inn.
            { traveller-nampo } (2): meals also score their price.
            { traveller-gotozaemon } (0): 1 coin at each panorama.
            { traveller-miyataka } (4): both actions at temples.
            { traveller-kita } (4): both actions at encounters.
    }
aid-forgotten =
    A finished panorama is open while a cherry tree is left. Villages and temples need a coin.
    Bathhouses count for Bather, objects for Collector and calligraphy for Chatterbox.
    No amulet in the turn of buying it. A used one goes back. Never the same dish twice.{ $players ->
        [4] {" "}Of two on a space, the later leaves first.
        [5] {" "}Of two on a space, the later leaves first.
       *[other] {" "}Every space holds one pawn.
    }
    Ties score in full, and no temple rank is skipped. Calligraphy scores last. The printed Crossroads rulebook was not seen.
setup-crossroads =
    Put the die and five stacks of six beside the board: cherry trees, bathhouses and legendary objects face up, amulets and calligraphy face down.{ $initiation ->
        [true] {""}
       *[false] {" "}Mix the 6 new traveller tiles with the others.
    }
    .after = setup-panoramas
