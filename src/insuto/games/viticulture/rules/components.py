"""What is in the box, with every id turned into a number."""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.packing import SPACES_PER_ACTION
from insuto.kernel.figures import Figures

figure: Final = Figures("viticulture")

GOAL: Final = figure("goal.points", 20, 5, 60)
FEWEST_POINTS: Final = figure("player.fewest_points", -5, -20, -1)
MAX_RESIDUAL: Final = figure("player.most_residual", 5, 2, 15)
MAX_PLAYERS: Final = 6
MAX_WORKERS: Final = figure("player.most_workers", 6, 4, 8)
HAND_LIMIT: Final = figure("player.hand_limit", 7, 3, 15)
WAKE_UP_ROWS: Final = 7
MAX_YEARS: Final = 30
"""The rules set no limit (VT-428). A game that gets this far is scored as it stands."""

CAPACITIES: Final = (5, 6, 7)

# Structures (VT-61 to VT-68). An estate holds them as a bit set.
TRELLIS: Final = 0
IRRIGATION: Final = 1
YOKE: Final = 2
COTTAGE: Final = 3
WINDMILL: Final = 4
TASTING_ROOM: Final = 5
MEDIUM_CELLAR: Final = 6
LARGE_CELLAR: Final = 7
STRUCTURE_COUNT: Final = 8
STRUCTURES: Final = [
    "trellis",
    "irrigation",
    "yoke",
    "cottage",
    "windmill",
    "tasting_room",
    "medium_cellar",
    "large_cellar",
]
PRICES: Final = [
    figure(f"structure.{STRUCTURES[number]}.price", price, 0, 15)
    for number, price in enumerate([2, 3, 2, 4, 5, 6, 4, 6])
]
YEARLY_POINTS: Final = {
    WINDMILL: figure("structure.windmill.points", 1, 0, 5),
    TASTING_ROOM: figure("structure.tasting_room.points", 1, 0, 5),
}

# What the board pays and charges (VT-39). A bonus space gives a lira more, or asks a lira less.
TOUR_LIRA: Final = figure("action.tour.lira", 2, 0, 15)
TRAINING_PRICE: Final = figure("action.train.price", 4, 1, 15)
GRAPE_PRICES: Final = figure.each("action.sell.grape_price_{}", [1, 2, 3], 0, 15)

# The colours of grapes and wines. `TOKENS` names each slot, as `pack_token` numbers them (VT-6).
RED: Final = 0
WHITE: Final = 1
BLUSH: Final = 2
SPARKLING: Final = 3
COLOURS: Final = ["red", "white", "blush", "sparkling"]
LOWEST_WINE: Final = [1, 1, 4, 7]
TOKENS: Final = [f"{letter}{value}" for letter in "rwbs" for value in range(1, 10)]
GRAPE_SLOTS: Final = 18
WINE_SLOTS: Final = 36

# The decks. A set of decks is a bit set.
VINE: Final = 0
SUMMER: Final = 1
ORDER: Final = 2
WINTER: Final = 3
DECKS: Final = ["vine", "summer", "order", "winter"]
VISITOR_DECKS: Final = 1 << SUMMER | 1 << WINTER
ALL_DECKS: Final = 15


class Vine:
    def __init__(self, name: str, red: int, white: int, needs: int, copies: int) -> None:
        self.name: Final = name
        self.red: Final[int] = figure(f"vine.{name}.red", red, 1, 6) if red else 0
        self.white: Final[int] = figure(f"vine.{name}.white", white, 1, 6) if white else 0
        self.value: Final[int] = self.red + self.white
        self.needs: Final = needs
        self.copies: Final[int] = figure(f"vine.{name}.copies", copies, 1, 7)


class Order:
    """Its name lists the least wines that it takes. Within a colour the highest comes first."""

    def __init__(self, name: str, points: int, residual: int) -> None:
        self.name: Final = name
        self.wines: Final = [TOKENS.index(name[at : at + 2]) for at in range(0, len(name), 2)]
        self.points: Final[int] = figure(f"order.{name}.points", points, 0, 20)
        self.residual: Final[int] = figure(f"order.{name}.residual", residual, 0, 5)


VINES: Final = [
    Vine("sangiovese", 1, 0, 0, 4),
    Vine("malvasia", 0, 1, 0, 4),
    Vine("pinot", 1, 1, 1 << TRELLIS, 6),
    Vine("syrah", 2, 0, 1 << TRELLIS, 5),
    Vine("trebbiano", 0, 2, 1 << TRELLIS, 5),
    Vine("merlot", 3, 0, 1 << IRRIGATION, 5),
    Vine("sauvignon_blanc", 0, 3, 1 << IRRIGATION, 5),
    Vine("cabernet_sauvignon", 4, 0, 1 << TRELLIS | 1 << IRRIGATION, 4),
    Vine("chardonnay", 0, 4, 1 << TRELLIS | 1 << IRRIGATION, 4),
]

_ORDERS_BY_REWARD: Final = [
    (2, 1, "r5 r2w2 r3w1 r1w3 w5 b4"),
    (3, 1, "r6 r2w4 r4w2 r3w3 r4r3 w6 w4w3 b6"),
    (4, 1, "r8 r5w3 r3w5 r4b4 r4r3r2 w8 w4b4 w4w3w2 b8 s7"),
    (5, 2, "r2w2b5 r7r6 r6w6 r3b7 w3b7 w7w6 s9"),
    (6, 2, "b6b5 w4s7 w3s7 w3s8 w2s8"),
]
ORDERS: Final = [
    Order(name, points, residual)
    for points, residual, names in _ORDERS_BY_REWARD
    for name in names.split()
]

# Each visitor's id, with the rule that describes it.
SUMMER_VISITORS: Final = {
    "surveyor": "VT-101",
    "broker": "VT-102",
    "wine_critic": "VT-103",
    "blacksmith": "VT-104",
    "contractor": "VT-105",
    "tour_guide": "VT-106",
    "novice_guide": "VT-107",
    "uncertified_broker": "VT-108",
    "planter": "VT-109",
    "buyer": "VT-110",
    "landscaper": "VT-111",
    "architect": "VT-112",
    "uncertified_architect": "VT-113",
    "patron": "VT-114",
    "auctioneer": "VT-115",
    "entertainer": "VT-116",
    "vendor": "VT-117",
    "handyman": "VT-118",
    "horticulturist": "VT-119",
    "peddler": "VT-120",
    "banker": "VT-121",
    "overseer": "VT-122",
    "importer": "VT-123",
    "sharecropper": "VT-124",
    "grower": "VT-125",
    "negotiator": "VT-126",
    "cultivator": "VT-127",
    "homesteader": "VT-128",
    "planner": "VT-129",
    "agriculturist": "VT-130",
    "swindler": "VT-131",
    "producer": "VT-132",
    "organizer": "VT-133",
    "sponsor": "VT-134",
    "artisan": "VT-135",
    "stonemason": "VT-136",
    "volunteer_crew": "VT-137",
    "wedding_party": "VT-138",
}
WINTER_VISITORS: Final = {
    "merchant": "VT-201",
    "crusher": "VT-202",
    "judge": "VT-203",
    "oenologist": "VT-204",
    "marketer": "VT-205",
    "crush_expert": "VT-206",
    "uncertified_teacher": "VT-207",
    "teacher": "VT-208",
    "benefactor": "VT-209",
    "assessor": "VT-210",
    "queen": "VT-211",
    "harvester": "VT-212",
    "professor": "VT-213",
    "master_vintner": "VT-214",
    "uncertified_oenologist": "VT-215",
    "promoter": "VT-216",
    "mentor": "VT-217",
    "harvest_expert": "VT-218",
    "innkeeper": "VT-219",
    "jack_of_all_trades": "VT-220",
    "politician": "VT-221",
    "supervisor": "VT-222",
    "scholar": "VT-223",
    "reaper": "VT-224",
    "motivator": "VT-225",
    "bottler": "VT-226",
    "craftsman": "VT-227",
    "exporter": "VT-228",
    "laborer": "VT-229",
    "designer": "VT-230",
    "governess": "VT-231",
    "manager": "VT-232",
    "zymologist": "VT-233",
    "noble": "VT-234",
    "governor": "VT-235",
    "taster": "VT-236",
    "caravan": "VT-237",
    "guest_speaker": "VT-238",
}


class ExpansionVisitor:
    """A visitor that is in the game only when the option named by `expansion` is on."""

    def __init__(self, expansion: str, name: str, deck: int, rule: str) -> None:
        self.expansion: Final = expansion
        self.name: Final = name
        self.deck: Final = deck
        self.rule: Final = rule


BASE_GAME: Final = ""
EXPANSION_VISITORS: Final[list[ExpansionVisitor]] = []

# A card is its index in `CARDS`. The base game's come deck by deck, and any others follow them.
FIRST_SUMMER: Final = len(VINES)
FIRST_ORDER: Final = FIRST_SUMMER + len(SUMMER_VISITORS)
FIRST_WINTER: Final = FIRST_ORDER + len(ORDERS)
BASE_CARDS: Final = [
    *[vine.name for vine in VINES],
    *SUMMER_VISITORS,
    *[order.name for order in ORDERS],
    *WINTER_VISITORS,
]
CARDS: Final = [*BASE_CARDS, *[each.name for each in EXPANSION_VISITORS]]
NEED_OPPONENTS: Final = ["swindler", "wedding_party", "queen", "governor"]

_CARD_DECKS: Final = bytes(
    [VINE] * len(VINES)
    + [SUMMER] * len(SUMMER_VISITORS)
    + [ORDER] * len(ORDERS)
    + [WINTER] * len(WINTER_VISITORS)
    + [each.deck for each in EXPANSION_VISITORS]
)
_EXPANSIONS: Final = {each.name: each.expansion for each in EXPANSION_VISITORS}
_VISITOR_RULES: Final = (
    SUMMER_VISITORS | WINTER_VISITORS | {each.name: each.rule for each in EXPANSION_VISITORS}
)


def deck_of(card: int) -> int:
    return _CARD_DECKS[card]


def expansion_of(name: str) -> str:
    """The option that brings the component with this id, or `BASE_GAME`."""
    return _EXPANSIONS.get(name, BASE_GAME)


def rule_of(visitor: int) -> str:
    return _VISITOR_RULES[CARDS[visitor]]


def full_deck(deck: int, solo: bool, expansions: tuple[str, ...]) -> list[int]:
    """A deck's cards, sorted, with a repeat for each copy (VT-19, VT-20, VT-303)."""
    if deck == VINE:
        return [card for card, vine in enumerate(VINES) for _ in range(vine.copies)]
    included = [BASE_GAME, *expansions]
    return [
        card
        for card, name in enumerate(CARDS)
        if deck_of(card) == deck
        and expansion_of(name) in included
        and not (solo and name in NEED_OPPONENTS)
    ]


class Mama:
    def __init__(self, name: str, draws: tuple[int, ...], lira: int = 0) -> None:
        self.name: Final = name
        self.draws: Final = draws
        self.lira: Final[int] = figure(f"mama.{name}.lira", lira, 0, 20)


class Papa:
    def __init__(self, name: str, lira: int, gift: int, instead: int) -> None:
        self.name: Final = name
        self.lira: Final[int] = figure(f"papa.{name}.lira", lira, 0, 20)
        self.gift: Final = gift
        self.instead: Final[int] = figure(f"papa.{name}.lira_instead", instead, 0, 20)


WORKER_GIFT: Final = 8
POINT_GIFT: Final = 9
GIFTS: Final = [*STRUCTURES, "worker", "point"]

MAMAS: Final = [
    Mama("alaena", (VINE, SUMMER, ORDER)),
    Mama("alyssa", (VINE, SUMMER, WINTER)),
    Mama("deann", (VINE, ORDER, WINTER)),
    Mama("margot", (SUMMER, ORDER, WINTER)),
    Mama("margaret", (VINE, VINE, SUMMER)),
    Mama("nici", (VINE, VINE, ORDER)),
    Mama("teruyo", (VINE, VINE, WINTER)),
    Mama("emily", (VINE, SUMMER, SUMMER)),
    Mama("rebecca", (SUMMER, SUMMER, ORDER)),
    Mama("danyel", (SUMMER, SUMMER, WINTER)),
    Mama("laura", (VINE, ORDER, ORDER)),
    Mama("jess", (SUMMER, ORDER, ORDER)),
    Mama("casey", (ORDER, ORDER, WINTER)),
    Mama("christine", (VINE, WINTER, WINTER)),
    Mama("naja", (SUMMER, WINTER, WINTER)),
    Mama("falon", (ORDER, WINTER, WINTER)),
    Mama("nicole", (VINE, WINTER), lira=2),
    Mama("ariel", (SUMMER, ORDER), lira=2),
]
PAPAS: Final = [
    Papa("andrew", 4, TRELLIS, 2),
    Papa("christian", 3, IRRIGATION, 3),
    Papa("jay", 5, YOKE, 2),
    Papa("josh", 3, MEDIUM_CELLAR, 4),
    Papa("kozi", 2, COTTAGE, 4),
    Papa("matthew", 1, WINDMILL, 5),
    Papa("matt", 0, TASTING_ROOM, 6),
    Papa("paul", 5, TRELLIS, 1),
    Papa("stephan", 4, IRRIGATION, 2),
    Papa("steven", 6, YOKE, 1),
    Papa("joel", 4, MEDIUM_CELLAR, 3),
    Papa("raymond", 3, COTTAGE, 3),
    Papa("jerry", 2, WINDMILL, 4),
    Papa("trevor", 1, TASTING_ROOM, 5),
    Papa("rafael", 2, WORKER_GIFT, 4),
    Papa("gary", 3, WORKER_GIFT, 3),
    Papa("morten", 4, POINT_GIFT, 3),
    Papa("alan", 5, POINT_GIFT, 2),
]
FIRST_PAPA: Final = len(MAMAS)
PARENTS: Final = [*[mama.name for mama in MAMAS], *[papa.name for papa in PAPAS]]

# The six summer actions, the six winter ones, and the two of either season (VT-39).
ACTIONS: Final = [
    "summer_visitor",
    "draw_vine",
    "tour",
    "build",
    "plant",
    "sell",
    "draw_order",
    "harvest",
    "train",
    "winter_visitor",
    "make_wine",
    "fill_order",
    "lira",
    "yoke",
]
ACTIONS_PER_SEASON: Final = 6
FIRST_WINTER_ACTION: Final = 6
LIRA_ACTION: Final = 12
YOKE_ACTION: Final = 13

# The spaces of an action. A grande stands beside an action that has no free space.
SPACES: Final = ["left", "middle", "right", "beside"]
LEFT: Final = 0
MIDDLE: Final = 1
BESIDE: Final = 3
LIRA_SPOT: Final = SPACES_PER_ACTION * LIRA_ACTION
YOKE_SPOT: Final = SPACES_PER_ACTION * YOKE_ACTION

# Where points come from.
FROM_ORDERS: Final = 0
FROM_VISITORS: Final = 1
FROM_BOARD: Final = 2
FROM_STRUCTURES: Final = 3
FROM_START: Final = 4
SOURCES: Final = ["orders", "visitors", "board", "structures", "start"]
