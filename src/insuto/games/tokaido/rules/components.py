"""The road and the cards, with their figures. The travellers' tiles are in `travellers.py`.

The rules refer to a space or a card by its index in one of these lists.
"""

from __future__ import annotations

from typing import Final

from insuto.kernel.figures import Figures

figure: Final[Figures] = Figures("tokaido")

# The three panoramas are also the first three kinds of space.
PADDY: Final = 0
MOUNTAIN: Final = 1
SEA: Final = 2
PANORAMAS: Final = ["paddy", "mountain", "sea"]
PANORAMA_LENGTH: Final = [  # TK-36
    figure(f"panorama.{name}.cards", cards, 2, 9)
    for name, cards in zip(PANORAMAS, [3, 4, 5], strict=True)
]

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

INITIATION_COINS: Final = figure.needing("initiation=true")("initiation.coins", 7, 0, 30)  # TK-80

# TK-15: the change to starting coins by number of pawns, the first to leave first.
_PREPARATIONS: Final = {3: [0, 1, 2], 4: [-1, 0, 1, 2], 5: [-1, -1, 0, 1, 2]}
PREPARATIONS: Final = {
    pawns: figure.needing("preparations=true").each(
        f"preparations.{pawns}_pawns.{{}}", coins, -9, 9
    )
    for pawns, coins in _PREPARATIONS.items()
}

# TK-5: the dishes by price. There are three copies at 1 coin, two at 2 and one at 3.
_MEALS: Final = {
    1: "dango misoshiru nigirimeshi",
    2: "soba sushi tempura tofu yakitori",
    3: "donburi fugu sashimi tai_meshi udon unagi",
}
MEALS: Final = [dish for dishes in _MEALS.values() for dish in dishes.split()]
_USUAL_PRICES: Final = [price for price, dishes in _MEALS.items() for _ in dishes.split()]
MEAL_PRICE: Final = [figure(f"meal.{MEALS[m]}.price", p, 1, 9) for m, p in enumerate(_USUAL_PRICES)]
MEAL_CARDS: Final = tuple([m for m, p in enumerate(_USUAL_PRICES) for _ in range(4 - p)])
MEAL_POINTS: Final = figure("meal.points", 6, 0, 30)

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
SOUVENIR_PRICE: Final = [figure(f"souvenir.{name}.price", p, 1, 9) for name, _, p in _SOUVENIRS]
SOUVENIR_CARDS: Final = tuple(range(len(SOUVENIRS)))
SOUVENIR_POINTS: Final = figure("souvenir.points", 1, 0, 9)  # TK-35
SET_POINTS: Final = figure("souvenir.points_per_other_in_set", 2, 0, 9)
WARES_SHOWN: Final = figure("village.wares", 3, 1, 4)  # TK-33

# TK-7. A hot spring card is represented by the points printed on it.
LOW_SPRING: Final = figure("spring.low_points", 2, 0, 12)
HIGH_SPRING: Final = figure("spring.high_points", 3, 0, 12)
SPRING_CARDS: Final = tuple(sorted([LOW_SPRING] * 6 + [HIGH_SPRING] * 6))
SPRING_VALUES: Final = list(range(min(SPRING_CARDS), max(SPRING_CARDS) + 1))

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
# With fewer copies the pile could run out.
_COPIES: Final = [
    figure(f"encounter.{name}.copies", n, n, 6) for name, (n, _) in _ENCOUNTERS.items()
]
ENCOUNTER_CARDS: Final = tuple([card for card, copies in enumerate(_COPIES) for _ in range(copies)])
ARTISAN: Final[int] = ENCOUNTERS.index("artisan")
SAMURAI: Final[int] = ENCOUNTERS.index("samurai")
NOBLE: Final[int] = ENCOUNTERS.index("noble")
SHRINE_MAIDEN: Final[int] = ENCOUNTERS.index("shrine_maiden")
NOT_A_GUIDE: Final = -1
PANORAMA_OF_GUIDE: Final[list[int]] = [
    PANORAMAS.index(name.removeprefix("guide_")) if name.startswith("guide_") else NOT_A_GUIDE
    for name in ENCOUNTERS
]
SAMURAI_POINTS: Final = figure("encounter.samurai.points", 3, 0, 20)
NOBLE_COINS: Final = figure("encounter.noble.coins", 3, 0, 20)

FARM_COINS: Final = figure("farm.coins", 3, 0, 20)
MAX_DONATION: Final = figure("temple.most_coins", 3, 1, 9)
TEMPLE_RANK_POINTS: Final = figure.each("temple.rank_{}.points", [10, 7, 4, 2, 2], 0, 30)  # TK-64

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
ACHIEVEMENT_POINTS: Final = figure("achievement.points", 3, 0, 20)
