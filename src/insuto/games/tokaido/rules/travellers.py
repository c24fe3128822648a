"""The travellers' tiles. Each entry of `TRAVELLERS` holds all that sets one traveller apart.

The other rules never ask who a traveller is. They read the fields and call the methods of
`Traveller`. For a new kind of power, add a field or a method whose default changes nothing.
"""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import MEAL_PRICE, SOUVENIR_PRICE, figure

# What a traveller can be given on reaching a middle inn, before the meal.
NOTHING: Final = 0
PANORAMA_CARD: Final = 1
ENCOUNTER_CARD: Final = 2
SOUVENIR_CARD: Final = 3
WAGER: Final = 4

NO_STOP: Final = -1


def _printed(id: str, option: str | None, name: str, usual: int, low: int, high: int) -> int:
    """A number on a tile. A power that the tile lacks has no figure."""
    if not id or (usual == 0 and name != "coins"):
        return usual
    declare = figure.needing(f"{option}=true") if option else figure
    return declare(f"traveller.{id}.{name}", usual, low, high)


class Traveller:
    """A tile. With the defaults, it has no power."""

    def __init__(
        self,
        id: str,
        coins: int,
        rule: str,
        *,
        option: str | None = None,
        at_middle_inn: int = NOTHING,
        meal_discount: int = 0,
        is_offered_a_meal: bool = False,
        encounters_drawn: int = 1,
        encounter_coins: int = 0,
        encounter_points: int = 0,
        spring_points: int = 0,
        achievement_points: int = 0,
        temple_coins: int = 0,
        panorama_coins: int = 0,
        scores_meal_prices: bool = False,
        both_actions_at: int = NO_STOP,
    ) -> None:
        self.id: Final = id
        self.coins: Final[int] = _printed(id, option, "coins", coins, 0, 30)
        """The coins that the traveller starts with (TK-13)."""
        self.rule: Final = rule
        self.option: Final = option
        """The option that brings this tile into a game. The base game's tiles need none."""
        self.at_middle_inn: Final = at_middle_inn
        self.meal_discount: Final[int] = _printed(id, option, "meal_discount", meal_discount, 0, 9)
        self.is_offered_a_meal: Final = is_offered_a_meal
        """Whether every inn offers a random meal for nothing, before the menu is seen."""
        self.encounters_drawn: Final = encounters_drawn
        """How many cards are drawn at an encounter. One is kept."""
        self.encounter_coins: Final[int] = _printed(
            id, option, "encounter_coins", encounter_coins, 0, 9
        )
        """Coins gained at each encounter, before the card is drawn."""
        self.encounter_points: Final[int] = _printed(
            id, option, "encounter_points", encounter_points, 0, 9
        )
        """Points scored at each encounter, before the card is drawn."""
        self.spring_points: Final[int] = _printed(id, option, "spring_points", spring_points, 0, 9)
        """Extra points for each hot spring card."""
        self.achievement_points: Final[int] = _printed(
            id, option, "achievement_points", achievement_points, 0, 9
        )
        """Extra points for each achievement."""
        self.temple_coins: Final[int] = _printed(id, option, "temple_coins", temple_coins, 0, 9)
        """Coins that the bank adds to the donation at each temple stop."""
        self.panorama_coins: Final[int] = _printed(
            id, option, "panorama_coins", panorama_coins, 0, 9
        )
        """With Crossroads, coins gained at each panorama stop."""
        self.scores_meal_prices: Final = scores_meal_prices
        """With Crossroads, whether each meal also scores its printed price."""
        self.both_actions_at: Final = both_actions_at
        """With Crossroads, the kind of stop at which both actions may be taken."""

    def meal_cost(self, meal: int) -> int:
        return max(0, MEAL_PRICE[meal] - self.meal_discount)

    def coins_needed(self, purchase: tuple[int, ...]) -> int:
        """The coins that must be in hand to buy some souvenirs together."""
        total = 0
        for card in purchase:
            total += SOUVENIR_PRICE[card]
        return total

    def purchase_cost(self, purchase: tuple[int, ...]) -> int:
        """The coins that are paid for some souvenirs bought together."""
        return self.coins_needed(purchase)

    def has_souvenir_discount(self) -> bool:
        return False


class Sasayakko(Traveller):
    """Of two or more souvenirs the cheapest is free, but she must hold the full price."""

    def purchase_cost(self, purchase: tuple[int, ...]) -> int:
        free = min([SOUVENIR_PRICE[card] for card in purchase]) if len(purchase) > 1 else 0
        return self.coins_needed(purchase) - free

    def has_souvenir_discount(self) -> bool:
        return True


class Zenemon(Traveller):
    """The dearest souvenir of a purchase costs 1 coin."""

    def coins_needed(self, purchase: tuple[int, ...]) -> int:
        total = dearest = 0
        for card in purchase:
            total += SOUVENIR_PRICE[card]
            dearest = max(dearest, SOUVENIR_PRICE[card])
        return total - dearest + 1 if purchase else 0

    def has_souvenir_discount(self) -> bool:
        return True


TRAVELLERS: Final[list[Traveller]] = [
    Traveller("hiroshige", 3, "TK-50", at_middle_inn=PANORAMA_CARD),
    Traveller("chuubei", 4, "TK-51", at_middle_inn=ENCOUNTER_CARD),
    Traveller("kinko", 7, "TK-52", meal_discount=1),
    Traveller("yoshiyasu", 9, "TK-53", encounters_drawn=2),
    Traveller("satsuki", 2, "TK-54", is_offered_a_meal=True),
    Traveller("mitsukuni", 6, "TK-55", spring_points=1, achievement_points=1),
    Sasayakko("sasayakko", 5, "TK-56"),
    Traveller("hirotada", 8, "TK-57", temple_coins=1),
    Traveller("umegae", 5, "TK-58", encounter_coins=1, encounter_points=1),
    Zenemon("zenemon", 6, "TK-59"),
]
BASE_TRAVELLERS: Final = [traveller for traveller in TRAVELLERS if traveller.option is None]

NO_TRAVELLER: Final = Traveller("", 0, "")
"""What a pawn has before the tiles are chosen, in a game without tiles, or if it is neutral."""


def traveller_named(id: str) -> Traveller:
    return {traveller.id: traveller for traveller in TRAVELLERS}[id]
