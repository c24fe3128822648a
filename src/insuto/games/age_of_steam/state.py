"""Age of Steam as the kernel sees it. Each method hands over to the module whose job it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.age_of_steam.bot import move_ratings
from insuto.games.age_of_steam.bot.weights import USUAL
from insuto.games.age_of_steam.rules import audit, scoring
from insuto.games.age_of_steam.rules.company import Company
from insuto.games.age_of_steam.rules.components import CUBES, NONE
from insuto.games.age_of_steam.rules.map_rules import BOOST, EXTRA_BUILD
from insuto.games.age_of_steam.rules.network import Network
from insuto.games.age_of_steam.rules.options import Options
from insuto.games.age_of_steam.rules.position import (
    BID,
    BUILD,
    CHOOSE,
    ISSUE,
    MOVE,
    PRODUCE,
    PlayableMap,
    Position,
)
from insuto.games.age_of_steam.rules.shorthand import in_full
from insuto.games.age_of_steam.rules.tiles import STOCK
from insuto.games.age_of_steam.snapshots import saving
from insuto.games.age_of_steam.view import previews, table_view
from insuto.kernel.game import Setup
from insuto.kernel.state import NO_MOVE

if TYPE_CHECKING:
    from insuto.games.age_of_steam.view import types


class AgeOfSteamState(Position):
    def parse(self, text: str) -> int:
        move = self.notation.parse(text)
        return self.notation.parse(in_full(self, text)) if move == NO_MOVE else move

    def clone(self) -> AgeOfSteamState:
        copy = AgeOfSteamState(
            self.setup,
            self.options,
            self.playable,
            self.map_state.clone(),
            [company.clone() for company in self.companies],
            self.network.clone(),
            self.cubes.copy(),
            self.display.copy(),
            self.bag.copy(),
        )
        copy.actor = self.actor
        copy.step = self.step
        copy.round = self.round
        copy.order = self.order
        copy.queue = self.queue
        copy.dropped = self.dropped
        copy.count = self.count
        copy.urbanized = self.urbanized
        copy.site = self.site
        copy.held = self.held
        copy.route = self.route
        copy.carriers = self.carriers
        return copy

    def starts_turn(self) -> bool:
        """A turn is a seat's go in a phase: all its builds, or one delivery with its route."""
        if self.step == BUILD:
            begun = self.count > 0 or self.urbanized
            return not (begun or self.map_rules.has_spent_token(self, self.company(), EXTRA_BUILD))
        if self.step == MOVE:
            return not self.map_rules.has_spent_token(self, self.company(), BOOST)
        return self.step in (ISSUE, BID, CHOOSE, PRODUCE)

    def show(self, seat: int | None) -> types.View:
        return table_view.view(self)

    def preview(self, move: int) -> types.Preview:
        return previews.preview(self, move - self.pending().first)

    def scores(self) -> list[int]:
        return scoring.scores(self)

    def places(self) -> list[int]:
        return scoring.places(self)

    def ratings(self, moves: list[int]) -> list[float]:
        return move_ratings.rate_moves(USUAL, self, moves)

    def dump(self) -> dict[str, Any]:
        return saving.dump(self)

    def load(self, data: dict[str, Any]) -> None:
        saving.load(self, data)

    def audit(self) -> None:
        audit.audit(self)


def start(setup: Setup, playable: PlayableMap) -> AgeOfSteamState:
    """An empty map, with every cube in the bag."""
    map, map_rules = playable.map, playable.map_rules
    tiles, stops = [NONE] * len(map.places), len(map.stops)
    position = AgeOfSteamState(
        setup,
        Options(setup, map_rules.rounds(setup.players)),
        playable,
        map_rules.new_state(map, setup.players),
        [Company(seat) for seat in range(setup.players)],
        Network(playable.starting_cities, tiles, STOCK.copy(), [], [], [0] * stops, [0] * stops),
        [0] * len(map.cube_stop),
        [NONE] * map.boxes,
        CUBES.copy(),
    )
    map_rules.set_up(position)
    return position
