"""The basic observation. Trained agents depend on its layout and values, so they never change."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.viticulture.rules.choices_left import choices_left
from insuto.games.viticulture.rules.components import (
    ACTIONS,
    BASE_CARDS,
    DECKS,
    FEWEST_POINTS,
    GRAPE_SLOTS,
    LIRA_SPOT,
    MAX_RESIDUAL,
    MAX_WORKERS,
    MAX_YEARS,
    ORDERS,
    PARENTS,
    SPACES,
    STRUCTURE_COUNT,
    VINES,
    WAKE_UP_ROWS,
    WINE_SLOTS,
    deck_of,
)
from insuto.games.viticulture.rules.effects.cellar import DELIVERY
from insuto.games.viticulture.rules.estate import NONE, Estate, copies, red_yield, white_yield
from insuto.games.viticulture.rules.packing import (
    FIELD_COUNT,
    delivery_order,
    pledge_card,
    pledge_seat,
)
from insuto.games.viticulture.rules.position import QUESTIONS, SEASONS, Position, Task
from insuto.games.viticulture.variants.solo.automa import automa_points
from insuto.kernel.interfaces.observer import Layout, Observer, Rows, places_in
from insuto.kernel.state import State

STEPS: Final = """keep inherit wake place invite pick play choose answer discard give pledge take
build plant uproot lift swap harvest sell grape make spend age fill deliver name shift plan planned
recall""".split()
SPOTS: Final = len(ACTIONS) * len(SPACES)
PLAYER_SCALES: Final = {
    "lira": 50,
    "residual": MAX_RESIDUAL,
    "row": WAKE_UP_ROWS,
    "passed": 1,
    "workers": MAX_WORKERS,
    "idle": MAX_WORKERS,
    "grande_idle": 1,
    "trainees": MAX_WORKERS,
    "temporary": 1,
}


class SoloBlocks:
    def __init__(self, layout: Layout) -> None:
        self.automa_points: Final = layout.add("solo.automa_points", 1, 40)
        self.tokens: Final = layout.add("solo.tokens", 1, 8)
        self.rows_used: Final = layout.add("solo.rows_used", WAKE_UP_ROWS)
        self.spots: Final = layout.add("solo.spots", SPOTS)

    def write(self, position: Position, out: Rows) -> None:
        out.number(self.automa_points, automa_points(position))
        out.number(self.tokens, position.bonus_tokens)
        out.mark_members(self.rows_used, position.rows_used)
        out.mark_members(self.spots, position.automa_spots)


class FieldBlocks:
    def __init__(self, layout: Layout, name: str) -> None:
        self.vines: Final = layout.add(f"{name}.vines", len(VINES), 4)
        self.yields: Final = layout.add(f"{name}.yield", 2, 9)
        self.sold_harvested: Final = layout.add(f"{name}.sold_harvested", 2)

    def write(self, me: Estate, number: int, out: Rows) -> None:
        field = me.fields[number]
        if field:
            for vine in range(len(VINES)):
                out.put(self.vines, vine, copies(field, vine))
            out.put(self.yields, 0, red_yield(field))
            out.put(self.yields, 1, white_yield(field))
        out.put(self.sold_harvested, 0, me.sold >> number & 1)
        out.put(self.sold_harvested, 1, me.harvested >> number & 1)


class EstateBlocks:
    def __init__(self, layout: Layout, name: str) -> None:
        self.spots: Final = layout.add(f"{name}.spots", SPOTS, 3)
        self.points: Final = layout.add(f"{name}.points", 1, 50)
        self.parents: Final = layout.add(f"{name}.parents", len(PARENTS))
        self.structures: Final = layout.add(f"{name}.structures", STRUCTURE_COUNT)
        self.used: Final = layout.add(f"{name}.used", STRUCTURE_COUNT)
        self.grapes: Final = layout.add(f"{name}.grapes", GRAPE_SLOTS)
        self.wines: Final = layout.add(f"{name}.wines", WINE_SLOTS)
        self.cards: Final = layout.add(f"{name}.cards", len(DECKS), 12)
        self.fields: Final = [FieldBlocks(layout, f"{name}.field{n}") for n in range(FIELD_COUNT)]

    def write(self, me: Estate, own: bool, out: Rows) -> None:
        out.mark_members(self.spots, me.spots)
        for _ in range(me.earning):
            out.count(self.spots, LIRA_SPOT)
        out.count(self.spots, me.grande)
        out.number(self.points, me.points - FEWEST_POINTS)
        if own or not me.offers:
            out.mark(self.parents, me.mama)
            out.mark(self.parents, me.papa)
        out.mark_members(self.structures, me.built)
        out.mark_members(self.used, me.used)
        out.mark_members(self.grapes, me.grapes)
        out.mark_members(self.wines, me.wines)
        for card in me.hand:
            out.count(self.cards, deck_of(card))
        for number, field in enumerate(self.fields):
            field.write(me, number, out)


class BasicObserver(Observer):
    """By default only the base game's cards have columns, so an expansion changes no layout."""

    def __init__(self, origin: Position, cards: int = len(BASE_CARDS)) -> None:
        super().__init__(origin)
        layout, seats = self.layout, range(origin.players)
        self.step_places: Final = places_in([effect.step for effect in QUESTIONS], STEPS)
        self.step: Final = layout.add("step", len(STEPS))
        self.year: Final = layout.add("year", 1, MAX_YEARS)
        self.season: Final = layout.add("season", len(SEASONS))
        self.last_year: Final = layout.add("last_year")
        self.first: Final = layout.add("first", origin.players)
        self.left: Final = layout.add("decision.left", 1, 7)
        self.wanted: Final = layout.add("decision.wanted", WINE_SLOTS)
        self.decks: Final = layout.add("decks", len(DECKS), 42)
        self.discards: Final = layout.add("discards", cards, 5)
        self.in_play: Final = layout.add("in_play", cards)
        self.shown: Final = layout.add("shown", cards, 4)
        self.hand: Final = layout.add("hand", cards, 5)
        self.pledged: Final = layout.add("pledged", cards)
        self.offers: Final = layout.add("offers", len(PARENTS))
        self.solo: Final = SoloBlocks(layout) if origin.options.solo else None
        self.players: Final = [layout.add_numbers(f"player{n}", PLAYER_SCALES) for n in seats]
        self.estates: Final = [EstateBlocks(layout, f"player{n}") for n in seats]

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        position = cast(Position, state)
        out.number(self.year, position.year)
        out.mark(self.season, position.season)
        out.number(self.last_year, position.last_year)
        out.mark_seat(self.first, position.first)
        self._write_decision(position, out)
        for deck, cards in enumerate(position.decks):
            out.put(self.decks, deck, len(cards))
            out.count_tuple(self.discards, position.discards[deck])
        out.count_tuple(self.shown, position.shown)
        if seat is not None:
            self._write_secrets(position, position.estates[seat], out)
        if self.solo is not None:
            self.solo.write(position, out)
        for me in position.estates:
            place = out.place_of(me.seat)
            figures = [
                me.lira,
                me.residual,
                me.row,
                me.passed,
                me.workers,
                me.idle,
                me.grande == NONE,
                me.trainees,
                position.temporary == me.seat,
            ]
            out.numbers(self.players[place], figures)
            self.estates[place].write(me, me.seat == seat, out)

    def _write_decision(self, position: Position, out: Rows) -> None:
        top = position.task
        out.mark(self.step, self.step_places[position.step])
        out.number(self.left, choices_left(position) or 0)
        if top.effect is DELIVERY:
            out.mark(self.wanted, ORDERS[delivery_order(top.note)].wines[top.done])
        task: Task | None = top
        while task is not None:
            out.count(self.in_play, task.effect.card_in_play(task))
            task = task.below

    def _write_secrets(self, position: Position, me: Estate, out: Rows) -> None:
        out.count_list(self.hand, me.hand)
        out.count_tuple(self.offers, me.offers)
        for pledge in position.pledges:
            if pledge_seat(pledge) == me.seat:
                out.count(self.pledged, pledge_card(pledge))
