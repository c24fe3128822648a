"""What each move is worth to a learner, who is likely to win, and the tiles for the reference."""

from __future__ import annotations

from collections.abc import Hashable
from pathlib import Path
from typing import Any

from insuto.games.age_of_steam.bot import move_ratings
from insuto.games.age_of_steam.bot.position_value import Valuation
from insuto.games.age_of_steam.bot.weights import USUAL
from insuto.games.age_of_steam.maps.folders import map_files
from insuto.games.age_of_steam.rules import components as box
from insuto.games.age_of_steam.rules.auction import BIDS, PASS, high_bid
from insuto.games.age_of_steam.rules.building import first_urbanizing, urbanizing
from insuto.games.age_of_steam.rules.position import (
    BID,
    BUILD,
    CHOOSE,
    LAY,
    MAP_STEPS,
    PLACE,
    PRODUCE,
    ROLL,
)
from insuto.games.age_of_steam.rules.tiles import EDGES, LAYOUTS, TILES, TOWN_DISCS
from insuto.games.age_of_steam.state import AgeOfSteamState
from insuto.games.age_of_steam.teaching.builds import builds
from insuto.games.age_of_steam.teaching.holdings import holdings
from insuto.games.age_of_steam.teaching.measures import measures
from insuto.games.age_of_steam.teaching.played_turns import turn_after
from insuto.games.age_of_steam.teaching.reasons import ceiling, context, reasons
from insuto.games.age_of_steam.teaching.turns import links_of
from insuto.games.age_of_steam.view.types import Facts
from insuto.kernel.events import Event
from insuto.kernel.interfaces.coach import Coach, Measure, shares

FOLDER = Path(__file__).parent
MAP_FOLDERS = {id: file.with_name("teaching") for id, file in map_files().items()}
MAP_LESSONS = [file for folder in MAP_FOLDERS.values() for file in sorted(folder.glob("*.toml"))]
KINDS = ["simple", "coexisting", "crossing", "town"]
FREE_PASS = 0.5
WORST_ACTION = -3.0
CHEAPEST_DOLLAR = 0.1
DEAREST_DOLLAR = 0.5
"""Points beyond its usual price that a dollar lost in an auction can cost."""

# Fitted to the winners of 120 games between `easy` and `normal` bots, half on each map.
PROMISE, CASH = 0.67, 0.11
SURE_DOUBT, ROUND_DOUBT = 3.0, 3.3


class AgeOfSteamCoach(Coach[AgeOfSteamState]):
    folder = FOLDER
    map_folders = MAP_FOLDERS
    lessons = (
        "basics",
        *[file.stem for file in MAP_LESSONS if file.stem != "lesson"],
        "strategy",
        "refresher",
        *[id for id, folder in MAP_FOLDERS.items() if (folder / "lesson.toml").exists()],
    )
    positions = 200

    def reasons(self, state: AgeOfSteamState, move: int) -> list[Event]:
        return reasons(state, move)

    def measures(self, state: AgeOfSteamState, move: int) -> list[Measure]:
        return measures(state, move)

    def holdings(self, state: AgeOfSteamState, seat: int) -> list[Measure]:
        return holdings(state, seat)

    def context(self, state: AgeOfSteamState) -> list[Event]:
        return context(state)

    def bids(self, state: AgeOfSteamState) -> dict[int, int]:
        if state.step != BID:
            return {}
        nothing = state.pending().first + BIDS
        return {move: move - nothing for move in state.legal_moves() if move > nothing}

    def outbid(self, state: AgeOfSteamState, price: int) -> AgeOfSteamState:
        """The highest of the rivals who are still in is taken to have made the bid."""
        copy = state.clone()
        assert isinstance(copy, AgeOfSteamState)
        rivals = [copy.companies[seat] for seat in reversed(copy.queue[1:])]
        highest = max(rivals, key=lambda company: company.bid)
        for company in copy.companies:
            company.bid = min(company.bid, max(0, price - 2))
        highest.bid, copy.company().may_pass = price - 1, False
        return copy

    def ceiling(self, state: AgeOfSteamState, price: int) -> list[Event]:
        return ceiling(state, price)

    def worth(self, state: AgeOfSteamState, moves: list[int]) -> list[float]:
        """The bots' ratings, less the penalties that serve only to keep a bot from a move."""
        choices = [move - state.pending().first for move in moves]
        if state.step in (BUILD, LAY):
            known = builds(state)
            return [known[choice].worth for choice in choices]
        ratings = move_ratings.rate(USUAL, state, choices)
        if state.step == CHOOSE:
            return [max(WORST_ACTION, rating) for rating in ratings]
        return _bids(state, choices, ratings) if state.step == BID else ratings

    def judges_alone(self, state: AgeOfSteamState) -> bool:
        """A tile follows from its line.

        The search may nationalise the way to a port to keep a long line, against the lesson.
        """
        return state.step == LAY or state.step >= MAP_STEPS

    def judges_details(self, state: AgeOfSteamState) -> bool:
        """The master rates a line from one end only, and would fault a start from the other."""
        return state.step == BUILD

    def rest(self, state: AgeOfSteamState, move: int) -> list[str]:
        """The tile for a hex."""
        choice = move - state.pending().first
        if state.step != BUILD or choice >= len(state.map.places):
            return []
        plan, laying = builds(state)[choice].plans[0], state.clone()
        laying.apply(move)
        return [laying.text(laying.pending().first + plan.layouts[0])]

    def plan(self, state: AgeOfSteamState, move: int) -> list[str]:
        """Each hex and tile of the build turn that the reasons speak of."""
        turn = turn_after(state, move - state.pending().first)
        return [
            text
            for line in (turn.lines if turn else [])
            for hex, layout in zip(line.plan.hexes, line.plan.layouts, strict=True)
            for text in (f"build {state.map.name(hex)}", LAYOUTS[layout].text())
        ]

    def idea(self, state: AgeOfSteamState, move: int) -> Hashable:
        """The same lines in any order are one idea. So is a town with any new city, and any bid."""
        choice = move - state.pending().first
        if state.step == BUILD and choice >= first_urbanizing(state.map):
            return "urbanize", urbanizing(state.map, choice)[0]
        if state.step in (BUILD, LAY):
            known = builds(state)
            if plans := known[choice].plans:
                return links_of(*plans) or "aimless"  # A wasted tile before a line is that line.
            best = max(known, key=lambda each: known[each].worth)
            if state.text(move) == "token build" and best != choice:  # It would buy nothing.
                return self.idea(state, move - choice + best)
        if state.step == BID and choice >= BIDS:
            return "bid"
        return (
            (choice // box.BOXES, box.BOX_COLUMN[choice % box.BOXES])
            if state.step == PLACE
            else move
        )

    def chances(self, state: AgeOfSteamState) -> list[float]:
        solvent = [company.seat for company in state.companies if not company.bankrupt]
        each = [Valuation(state, seat) for seat in solvent]
        for valuation in each:
            if PRODUCE <= state.step <= ROLL:
                valuation.turns = 0
        rounds_left = (
            each[0].rounds_left
            + max(valuation.turns for valuation in each) / state.map_rules.move_turns
        )
        scores = state.scores()
        outlook = [scores[valuation.company.seat] + _to_come(valuation) for valuation in each]
        odds = dict(
            zip(solvent, shares(outlook, SURE_DOUBT + ROUND_DOUBT * rounds_left), strict=True)
        )
        return [odds.get(seat, 0.0) for seat in range(state.players)]

    def round_of(self, state: AgeOfSteamState) -> int:
        return max(1, state.round)

    def bankrupt(self, state: AgeOfSteamState) -> list[int]:
        return [company.seat for company in state.companies if company.bankrupt]

    def facts(self) -> dict[str, Any]:
        first = {layout.tile: layout for layout in reversed(LAYOUTS) if not layout.disc}
        facts: Facts = {
            "tiles": [
                {
                    "id": name,
                    "kind": KINDS[kind],
                    "copies": copies,
                    "pieces": [EDGES[edges] for edges in first[number].pieces],
                }
                for number, (name, kind, copies, _) in enumerate(TILES)
            ],
            "town_discs": TOWN_DISCS,
            "new_cities": [
                {
                    "letter": letter,
                    "colour": box.COLOURS[box.NEW_CITY_COLOUR[number]],
                    "column": box.COLUMNS[box.FIRST_LETTERED + number],
                }
                for number, letter in enumerate(box.NEW_CITIES)
            ],
        }
        return dict(facts)


def _bids(state: AgeOfSteamState, choices: list[int], ratings: list[float]) -> list[float]:
    """A jump costs its extra dollars beside the least raise."""
    dollar, least = Valuation(state).dollar_prices[1], BIDS + high_bid(state) + 1
    rated = dict(zip(choices, ratings, strict=True))
    raising = max(rated.get(least, 0.0), -(dollar + DEAREST_DOLLAR) * (least - BIDS))
    worth = {
        choice: raising - max(dollar, CHEAPEST_DOLLAR) * (choice - least)
        if choice >= BIDS
        else max(rating, 0.0)
        for choice, rating in rated.items()
        if choice != PASS
    }
    return [worth.get(choice, max(worth.values()) + FREE_PASS) for choice in choices]


def _to_come(valuation: Valuation) -> float:
    """The points that a company's links, cash and balance of income against shares will add."""
    company = valuation.company
    return (
        PROMISE * valuation.worth(valuation.links)
        + CASH * company.cash * valuation.dollar_prices[1]
        + (company.income - company.shares) * valuation.recurring_prices[1]
    )
