### Tokaido in two minutes, for someone who has played before.

lesson-refresher = { refresher-name }
    .about = { refresher-name.about }
refresher-turn =
    The most points in Edo wins. Whoever is furthest behind moves, any distance forward to an open space, but never past an inn.

    Double spaces hold two only with four or five players, and the later arrival leaves first.
    .title = The last in line moves
refresher-stops =
    A farm pays 3 coins, a hot spring scores 2 or 3, and an encounter gives a card. Panorama cards score 1, 2, 3 and so on.

    Souvenirs of different kinds score 1, 3, 5 and 7. A temple scores 1 a coin, up to 3. You need a coin to stop at a village or a temple.
    .title = The stops
refresher-inn =
    The menu has one dish more than there are travellers. Any meal scores 6, but never the same dish twice.

    { $inn_departure ->
        [arrival_order] Travellers leave in the order they came.
       *[last_first] The last to arrive leaves first.
    }
    .title = The inns
refresher-end =
    Donations rank for 10, 7, 4, 2 and 2. A tie skips no rank, and giving nothing scores nothing.

    Achievements are 3 each: first to finish each panorama, most souvenirs, springs and encounters, and dearest meals.
    .title = In Edo
refresher-play =
    Keep one of two travellers, and remember its power. With two players, whoever is in front moves the neutral pawn.

    Keep 3 coins for supper, and give at least once at a temple.
    .title = Ready
