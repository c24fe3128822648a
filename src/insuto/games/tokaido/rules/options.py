"""What the player count and the options mean for the rules. `game.py` declares the options."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.rules.components import EDO, KYOTO
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS, TRAVELLERS, Traveller
from insuto.games.tokaido.variants.crossroads.rules.travellers import CROSSROADS_TRAVELLERS
from insuto.kernel.game import Setup


class Options:
    """A game's options in the form that the rules ask about. Clones share it."""

    def __init__(self, setup: Setup) -> None:
        options = setup.options
        self.players: Final[int] = setup.players
        self.pawns: Final[int] = max(setup.players, 3)  # TK-70
        self.doubles: Final[bool] = setup.players >= 4  # TK-24
        self.menu_size: Final[int] = self.pawns + (0 if options["gastronomy"] else 1)  # TK-82
        self.start: Final[int] = EDO if options["return_trip"] else KYOTO  # TK-81
        self.goal: Final[int] = EDO - self.start
        self.direction: Final[int] = -1 if options["return_trip"] else 1
        """What a step along the road adds to the number of a pawn's space."""
        self.crossroads: Final[bool] = bool(options["crossroads"])
        self.initiation: Final[bool] = bool(options["initiation"])
        self.preparations: Final[bool] = bool(options["preparations"])
        self.free_choice: Final[bool] = options["traveller_choice"] == "free"
        self.leave_in_arrival_order: Final[bool] = options["inn_departure"] == "arrival_order"
        self.gourmet_by_paid: Final[bool] = options["gourmet_counts"] == "paid"
        self.min_donation: Final[int] = int(options["temple_minimum"])
        self.souvenirs_at_end: Final[bool] = options["souvenir_scoring"] == "at_end"
        self.encounters_in_hand: Final[bool] = options["encounters_kept"] == "in_hand"
        self.offer_from_menu: Final[bool] = options["satsuki_meal"] == "menu"
        self.extra_travellers: Final[list[Traveller]] = [
            each
            for each in TRAVELLERS + CROSSROADS_TRAVELLERS
            if each.option is not None and options[each.option]
        ]
        """The travellers that options bring."""
        self.travellers: Final[list[Traveller]] = BASE_TRAVELLERS + self.extra_travellers
        """The travellers of this game. The rules refer to a tile by its index here."""
