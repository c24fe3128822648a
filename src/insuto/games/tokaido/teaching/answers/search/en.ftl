### What only the search reads. A line of `synonyms` has the phrases for one meaning.

synonyms =
    inn, hotel, hostel, tavern, restaurant, lodge, lodging, ryokan, hatago, rest stop, checkpoint, pub, motel, guesthouse
    meal, food, dish, dinner, eat, ate, eaten, lunch, supper, dine, cuisine, snack
    menu, meal cards, food cards, dishes on offer
    go without, hungry, starve, not eat, dont eat, skip dinner, skip a meal, skip the meal, no meal, fasting
    village, shop, store, market, souvenir shop, gift shop, stall, town
    souvenir, trinket, gift, item, goods, knick knack, memento, keepsake, present
    temple, shrine, church, torii, altar, pray
    donate, donation, donor, offering, tithe, contribute, contribution, charity, generous, gift
    hot spring, hotspring, onsen, bath, spa, bathe, hot tub, springs, monkey, soak, bathhouse
    farm, farmer, farmhouse, money space, coin space
    panorama, painting, paint, picture, view, vista, landscape, scenery, scene, pano, scenic
    paddy, rice field, rice paddy, rice, green
    sea, ocean, seaside, beach, coast, blue
    mountain, fuji, hill
    encounter, meet, met, meeting, stranger, event, npc, pink
    achievement, award, trophy, medal, title, accomplishment, bonus card, prize
    traveller, traveler, character, hero, role, persona
    neutral, dummy, ghost, third pawn, grey, gray, fake player, bot, third traveller, extra pawn, phantom
    behind, last, rear, furthest back, farthest back, at the back, trailing, last place, hindmost
    ahead, front, leader, leading, in the lead, furthest along
    double space, second slot, second spot, two pawns, same space, same spot, share a space, side space, off road, double spot, extra spot, two slots, two spots
    pass, skip, jump, overtake, leapfrog, bypass, go past, walk past, hop
    stop, land, visit, stay, enter
    arrive, arrival, reach, get to, got to, get there
    leave, depart, departure, exit, set off, set out, resume, left the
    how far, distance, how many spaces, far
    road, path, track, route, trail, journey, trip
    edo, tokyo, last inn, final inn, finish line, end of the road, destination
    guide, annaibito
    artisan, shokunin, craftsman, traveling merchant, travelling merchant
    shrine maiden, miko, priestess, shinto priest
    noble, kuge, aristocrat, nobleman
    hiroshige, artist, painter
    chuubei, chubei, messenger, courier
    kinko, ronin
    yoshiyasu, functionary, official, bureaucrat
    satsuki, orphan, little girl
    mitsukuni, old man, elder, grandpa, old guy
    sasayakko, geisha
    hirotada, priest, monk
    umegae, entertainer, performer, busker, dancer
    zen emon, zenemon, merchant, trader
    gourmet, foodie, glutton
    chatterbox, talker, chatty, socialite
