"""The road, tiles and cards. In the rules each is its index in one of these tables."""

from __future__ import annotations

from typing import Final

# The three panoramas are also the first three kinds of space, and of encounter (their guides).
PADDY: Final = 0
MOUNTAIN: Final = 1
SEA: Final = 2
PANORAMAS: Final = ["paddy", "mountain", "sea"]
PANORAMA_LENGTH: Final = [3, 4, 5]  # TK-36

VILLAGE: Final = 3
TEMPLE: Final = 4
ENCOUNTER: Final = 5
HOT_SPRING: Final = 6
FARM: Final = 7
INN: Final = 8
STOPS: Final = [*PANORAMAS, "village", "temple", "encounter", "hot_spring", "farm", "inn"]

# TK-4. A star marks a double space.
_ROAD: Final = """
    inn village* temple encounter paddy hot_spring* mountain* farm* village temple* encounter
        sea* mountain hot_spring
    inn sea temple farm* paddy* mountain* encounter* temple hot_spring* mountain sea* village farm
    inn paddy village encounter* farm mountain* hot_spring sea* paddy temple* farm* encounter sea
        village*
    inn hot_spring temple* encounter village* sea farm* hot_spring* encounter mountain paddy* sea*
        village
    inn
"""
ROAD: Final = [STOPS.index(word.rstrip("*")) for word in _ROAD.split()]
DOUBLE: Final = [word.endswith("*") for word in _ROAD.split()]
KYOTO: Final = 0
EDO: Final = 54

# TK-50 to TK-59, in that order.
NO_TRAVELLER: Final = -1
HIROSHIGE: Final = 0
CHUUBEI: Final = 1
KINKO: Final = 2
YOSHIYASU: Final = 3
SATSUKI: Final = 4
MITSUKUNI: Final = 5
SASAYAKKO: Final = 6
HIROTADA: Final = 7
UMEGAE: Final = 8
ZENEMON: Final = 9
_TRAVELLERS: Final = {
    "hiroshige": 3,
    "chuubei": 4,
    "kinko": 7,
    "yoshiyasu": 9,
    "satsuki": 2,
    "mitsukuni": 6,
    "sasayakko": 5,
    "hirotada": 8,
    "umegae": 5,
    "zenemon": 6,
}
TRAVELLERS: Final = list(_TRAVELLERS)
STARTING_COINS: Final = list(_TRAVELLERS.values())
INITIATION_COINS: Final = 7  # TK-80

# TK-15: the change to starting coins by number of pawns, the first to leave first.
PREPARATIONS: Final = {3: [0, 1, 2], 4: [-1, 0, 1, 2], 5: [-1, -1, 0, 1, 2]}

# TK-5: the dishes by price. There are three copies at 1 coin, two at 2 and one at 3.
_MEALS: Final = {
    1: "dango misoshiru nigirimeshi",
    2: "soba sushi tempura tofu yakitori",
    3: "donburi fugu sashimi tai_meshi udon unagi",
}
MEALS: Final = [dish for dishes in _MEALS.values() for dish in dishes.split()]
MEAL_PRICE: Final = [price for price, dishes in _MEALS.items() for _ in dishes.split()]
MEAL_CARDS: Final = tuple([m for m, price in enumerate(MEAL_PRICE) for _ in range(4 - price)])
MEAL_POINTS: Final = 6

# TK-6: kind, price and cards. They are numbered alphabetically, as `buy` lists them.
KINDS: Final = ["small_object", "food", "clothing", "art"]
_SHELVES: Final = [
    (0, 1, "gofu hashi koma uchiwa washi yunomi"),
    (1, 1, "kamaboko konpeito manju"),
    (1, 2, "daifuku ocha sake"),
    (2, 2, "furoshiki geta haori kanzashi sandogasa yukata"),
    (3, 2, "jubako netsuke shikki"),
    (3, 3, "shamisen sumie ukiyoe"),
]
_SOUVENIRS: Final = sorted(
    [(name, kind, price) for kind, price, names in _SHELVES for name in names.split()]
)
SOUVENIRS: Final = [name for name, _, _ in _SOUVENIRS]
SOUVENIR_KIND: Final = [kind for _, kind, _ in _SOUVENIRS]
SOUVENIR_PRICE: Final = [price for _, _, price in _SOUVENIRS]
SOUVENIR_CARDS: Final = tuple(range(len(SOUVENIRS)))
WARES_SHOWN: Final = 3  # TK-33

# TK-7. A hot spring card is its points.
SPRING_CARDS: Final = tuple([2] * 6 + [3] * 6)

ARTISAN: Final = 3
SAMURAI: Final = 4
NOBLE: Final = 5
SHRINE_MAIDEN: Final = 6
_ENCOUNTERS: Final = {
    "guide_paddy": 1,
    "guide_mountain": 2,
    "guide_sea": 3,
    "artisan": 2,
    "samurai": 2,
    "noble": 2,
    "shrine_maiden": 2,
}
ENCOUNTERS: Final = list(_ENCOUNTERS)
ENCOUNTER_CARDS: Final = tuple([e for e, n in enumerate(_ENCOUNTERS.values()) for _ in range(n)])
SAMURAI_POINTS: Final = 3
NOBLE_COINS: Final = 3

FARM_COINS: Final = 3
MAX_DONATION: Final = 3
TEMPLE_RANK_POINTS: Final = [10, 7, 4, 2, 2]  # TK-64

# TK-61, TK-62. The first three are for finishing each panorama first.
GOURMET: Final = 3
COLLECTOR: Final = 4
BATHER: Final = 5
CHATTERBOX: Final = 6
ACHIEVEMENTS: Final = [
    "first_paddy",
    "first_mountain",
    "first_sea",
    "gourmet",
    "collector",
    "bather",
    "chatterbox",
]
ACHIEVEMENT_POINTS: Final = 3
