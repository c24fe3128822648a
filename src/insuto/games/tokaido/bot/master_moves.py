"""Tokaido's moves as the master's networks see them."""

from __future__ import annotations

from typing import Final

from insuto.games.tokaido.bot.move_ratings import Stops
from insuto.games.tokaido.bot.weights import Weights
from insuto.games.tokaido.rules import scoring
from insuto.games.tokaido.rules.components import (
    ENCOUNTERS,
    INN,
    MEAL_PRICE,
    ROAD,
    SOUVENIR_KIND,
)
from insuto.games.tokaido.rules.move_table import NO_MEAL, PURCHASES
from insuto.games.tokaido.rules.position import (
    BUY_SOUVENIRS,
    DONATE,
    EAT,
    GUIDE_PANORAMA,
    INN_PANORAMA,
    KEEP_TILE,
    PICK_ENCOUNTER,
    WALK,
    Pawn,
    Position,
)
from insuto.games.tokaido.rules.road import OPEN, capacity, next_inn, obstacle
from insuto.games.tokaido.rules.setup import traveller_kept
from insuto.games.tokaido.rules.travellers import BASE_TRAVELLERS, NO_TRAVELLER, Traveller
from insuto.games.tokaido.rules.village import purchase_points
from insuto.kernel.interfaces.encoder import Choices, Inputs, best_rated

MAX_WALKS: Final = 6
MARGIN: Final = 7.0
"""A move that is rated this many points below the best is not shortlisted."""
MAX_WORTH: Final = 8.0
KNOWN_WITH_CROSSROADS: Final = 16
KINDS_OF_STEP: Final = {
    BUY_SOUVENIRS: "buy",
    DONATE: "donate",
    EAT: "eat",
    KEEP_TILE: "keep",
    PICK_ENCOUNTER: "pick",
    GUIDE_PANORAMA: "pick",
    INN_PANORAMA: "pick",
}


class Walks(Choices):
    """Where a pawn may stop, with what each space is worth to it and to the next two to move."""

    def __init__(
        self,
        weights: Weights,
        stops: Stops,
        position: Position,
        moves: list[int],
        ratings: list[float],
    ) -> None:
        super().__init__("walk" if position.step == WALK else "neutral", moves, ratings)
        self.position: Final = position
        self.weights: Final = weights
        self.stops: Final = stops
        pawn, direction = position.pawn, position.options.direction
        self.road: Final = list(
            range(pawn.space + direction, next_inn(pawn.space, direction) + direction, direction)
        )
        self.room: Final = [
            max(0, capacity(position, at) - position.pawns_on(at)) for at in self.road
        ]
        walker = position.pawns[position.actor]
        rivals = [other for other in position.player_pawns() if other is not walker]
        self.follower: Final = _last_of(position, rivals)
        self.second: Final = _last_of(
            position, [p for p in rivals if p is not self.follower] or rivals
        )
        self.own: Final = self._worths(walker)
        self.followers: Final = self._worths(self.follower)
        self.seconds: Final = self._worths(self.second)

    def _worths(self, pawn: Pawn) -> list[float]:
        """By place on the `road`, what a stop is worth to a pawn. It is 0 where it cannot stop."""
        position, direction = self.position, self.position.options.direction
        return [
            max(0.1, self.stops.worth(self.weights, position, pawn, space))
            if (space - pawn.space) * direction > 0
            and ROAD[space] != INN
            and obstacle(position, pawn, space) == OPEN
            else 0.0
            for space in self.road
        ]

    def shortlist(self) -> list[int]:
        return best_rated(self.ratings, list(range(len(self.moves))), MAX_WALKS, MARGIN, 0.0)

    def write(self, index: int, out: Inputs) -> None:
        self.write_space(self.moves[index] - self.position.pending().first, out)

    def write_space(self, space: int, out: Inputs) -> None:
        position = self.position
        place = abs(space - position.pawn.space) - 1
        passed = level = 0
        for other in position.pawns:
            if other is not position.pawn:
                lag = (space - other.space) * position.options.direction
                passed += int(lag > 0)
                level += int(lag == 0)
        out.kind(ROAD[space], INN + 1)
        out.amount(self.own[place], 0.0, MAX_WORTH)
        out.count(place, 9)
        out.count(passed, 4)
        out.count(level, 4)
        out.count(self.room[place] - 1, 1)
        out.count(sum(self.room[:place]), 9)
        out.count(sum(self.room[place + 1 : -1]), 14)
        out.amount(_best(self.own, 0, place), 0.0, MAX_WORTH, 8)
        self._write_ahead(place, out)
        for worths in (self.followers, self.seconds):
            out.amount(worths[place], 0.0, MAX_WORTH, 8)
            out.amount(_best(worths, 0, place), 0.0, MAX_WORTH, 8)
            out.count(len([worth for worth in worths[:place] if worth]), 4)
            out.amount(_best(worths, place + 1, place + 4), 0.0, MAX_WORTH, 8)

    def _write_ahead(self, place: int, out: Inputs) -> None:
        """The next three stops that are open, and whether a rival wants each."""
        for number in range(3):
            place += 1
            while place < len(self.road) and not self.room[place]:
                place += 1
            there = place < len(self.road)
            if number < 2:
                out.kind(ROAD[self.road[place]] if there else INN, INN + 1)
            out.amount(self.own[place] if there else 0.0, 0.0, MAX_WORTH, 8)
            wanted = max(self.followers[place], self.seconds[place]) if there else 0.0
            out.amount(wanted, 0.0, MAX_WORTH, 4)
            out.flag(there and self.room[place] > 1)


def _last_of(position: Position, pawns: list[Pawn]) -> Pawn:
    last = pawns[0]
    for pawn in pawns:
        if position.is_behind(pawn, last):
            last = pawn
    return last


def _best(worths: list[float], start: int, end: int) -> float:
    best = 0.0
    for place in range(start, min(end, len(worths))):
        best = max(best, worths[place])
    return best


class StopChoices(Choices):
    """What to do at a stop, or which traveller to keep."""

    def __init__(self, position: Position, moves: list[int], ratings: list[float]) -> None:
        super().__init__(KINDS_OF_STEP.get(position.step, "other"), moves, ratings)
        self.position: Final = position

    def shortlist(self) -> list[int]:
        return best_rated(self.ratings, list(range(len(self.moves))), 5, MARGIN, 0.0)

    def write(self, index: int, out: Inputs) -> None:
        self.write_choice(self.moves[index] - self.position.pending().first, out)

    def write_choice(self, choice: int, out: Inputs) -> None:
        position, pawn, step = self.position, self.position.pawn, self.position.step
        if step == BUY_SOUVENIRS:
            purchase = PURCHASES[choice]
            out.count(len(purchase), 3)
            out.count(purchase_points(pawn, purchase), 15)
            out.count(len({SOUVENIR_KIND[card] for card in pawn.souvenirs + purchase}), 4)
            _write_cost(pawn, pawn.traveller.purchase_cost(purchase), out)
        elif step == DONATE:
            donated = pawn.donated + choice + pawn.traveller.temple_coins
            rivals = [other.donated for other in position.pawns if other is not pawn]
            out.count(scoring.temple_points(position, donated), 10)
            out.lead(donated - max(rivals), 4)
            out.count(rivals.count(donated), 2)
            out.count(len([each for each in rivals if each < donated]), 4)
            _write_cost(pawn, choice, out)
        elif step == EAT:
            out.kind(-1 if choice == NO_MEAL else MEAL_PRICE[choice] - 1, 3)
            _write_cost(pawn, 0 if choice == NO_MEAL else pawn.traveller.meal_cost(choice), out)
        elif step == KEEP_TILE:
            write_traveller(position, traveller_kept(position, choice), out)
        elif self.kind == "pick":
            out.kind(choice if step == PICK_ENCOUNTER else len(ENCOUNTERS) + choice, 11)


def write_traveller(position: Position, traveller: Traveller, out: Inputs) -> None:
    """The networks know the base game's tiles, and with Crossroads the six that follow them."""
    known = KNOWN_WITH_CROSSROADS if position.options.crossroads else len(BASE_TRAVELLERS)
    out.kind(
        position.options.travellers.index(traveller) if traveller is not NO_TRAVELLER else -1, known
    )


def _write_cost(pawn: Pawn, coins: int, out: Inputs) -> None:
    out.count(coins, 7)
    out.count(pawn.coins - coins, 12)
