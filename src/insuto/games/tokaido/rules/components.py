"""The road and the cards, with their figures. The travellers' tiles are in `travellers.py`.

The rules refer to a space or a card by its index in one of these lists.
"""

from __future__ import annotations

from typing import Final

# The three panoramas are also the first three kinds of space.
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
_SOUVENIR_GROUPS: Final = [
    (0, 1, "gofu hashi koma uchiwa washi yunomi"),
    (1, 1, "kamaboko konpeito manju"),
    (1, 2, "daifuku ocha sake"),
    (2, 2, "furoshiki geta haori kanzashi sandogasa yukata"),
    (3, 2, "jubako netsuke shikki"),
    (3, 3, "shamisen sumie ukiyoe"),
]
_SOUVENIRS: Final = sorted(
    [(name, kind, price) for kind, price, names in _SOUVENIR_GROUPS for name in names.split()]
)
SOUVENIRS: Final = [name for name, _, _ in _SOUVENIRS]
SOUVENIR_KIND: Final = [kind for _, kind, _ in _SOUVENIRS]
SOUVENIR_PRICE: Final = [price for _, _, price in _SOUVENIRS]
SOUVENIR_CARDS: Final = tuple(range(len(SOUVENIRS)))
WARES_SHOWN: Final = 3  # TK-33

# TK-7. A hot spring card is represented by the points printed on it.
SPRING_CARDS: Final = tuple([2] * 6 + [3] * 6)

# TK-7, TK-37: each encounter with its number of copies and its rule.
_ENCOUNTERS: Final = {
    "guide_paddy": (1, "TK-37a"),
    "guide_mountain": (2, "TK-37a"),
    "guide_sea": (3, "TK-37a"),
    "artisan": (2, "TK-37c"),
    "samurai": (2, "TK-37b"),
    "noble": (2, "TK-37e"),
    "shrine_maiden": (2, "TK-37d"),
}
ENCOUNTERS: Final = list(_ENCOUNTERS)
ENCOUNTER_RULE: Final = [rule for _, rule in _ENCOUNTERS.values()]
ENCOUNTER_CARDS: Final = tuple(
    [card for card, name in enumerate(ENCOUNTERS) for _ in range(_ENCOUNTERS[name][0])]
)
ARTISAN: Final[int] = ENCOUNTERS.index("artisan")
SAMURAI: Final[int] = ENCOUNTERS.index("samurai")
NOBLE: Final[int] = ENCOUNTERS.index("noble")
SHRINE_MAIDEN: Final[int] = ENCOUNTERS.index("shrine_maiden")
NOT_A_GUIDE: Final = -1
PANORAMA_OF_GUIDE: Final[list[int]] = [
    PANORAMAS.index(name.removeprefix("guide_")) if name.startswith("guide_") else NOT_A_GUIDE
    for name in ENCOUNTERS
]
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
