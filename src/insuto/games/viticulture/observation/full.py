"""The full observation: the basic blocks, and then all else that a seat knows."""

from __future__ import annotations

from typing import Final, cast

from insuto.games.viticulture.observation.basic import SPOTS, BasicObserver
from insuto.games.viticulture.rules.components import (
    BASE_CARDS,
    CARDS,
    DECKS,
    GOAL,
    MAX_PLAYERS,
    SOURCES,
    VINE,
    VINES,
    WINE_SLOTS,
    deck_of,
)
from insuto.games.viticulture.rules.estate import NONE
from insuto.games.viticulture.rules.hidden_cards import RESHUFFLES_KEPT
from insuto.games.viticulture.rules.move_table import PLACEMENTS
from insuto.games.viticulture.rules.packing import (
    plan_placement,
    plan_seat,
    pledge_card,
    pledge_seat,
)
from insuto.games.viticulture.rules.position import EFFECTS, IN_DECK, Position, Task
from insuto.games.viticulture.variants.solo.automa import BLOCKS
from insuto.kernel.events import EVERYONE, sees
from insuto.kernel.interfaces.observer import Block, Layout, Rows
from insuto.kernel.state import State

DONE_BITS: Final = 8
DISCARDS_LISTED: Final = 42
"""The most cards that a pile of vines can hold."""


class PlayerBlocks:
    def __init__(self, layout: Layout, name: str, cards: int) -> None:
        self.grande: Final = layout.add(f"{name}.grande", SPOTS)
        self.planned: Final = layout.add(f"{name}.planned", SPOTS)
        self.sources: Final = layout.add(f"{name}.sources", len(SOURCES), GOAL)
        self.pledged: Final = layout.add(f"{name}.pledged", len(DECKS), 3)
        self.offered: Final = layout.add(f"{name}.offered", 1, 4)
        self.tasks: Final = layout.add(f"{name}.tasks", 1, 5)
        self.seen_cards: Final = layout.add(f"{name}.seen_cards", cards, 5)


class TaskBlocks:
    """The stack of things that are being carried out. An effect's place is by its name."""

    def __init__(self, layout: Layout, players: int) -> None:
        self.places: Final = {name: place for place, name in enumerate(sorted(EFFECTS))}
        self.effect: Final = layout.add("task.effect", len(EFFECTS))
        self.seat: Final = layout.add("task.seat", players)
        self.done: Final = layout.add("task.done", DONE_BITS)
        self.note: Final = layout.add("task.note", WINE_SLOTS)
        self.waiting: Final = layout.add("tasks.waiting", len(EFFECTS))
        self.progress: Final = layout.add("tasks.progress", len(EFFECTS), 4)

    def write(self, top: Task, players: list[PlayerBlocks], out: Rows) -> None:
        out.mark(self.effect, self.places[top.effect.name])
        out.mark_seat(self.seat, top.seat)
        out.mark_members(self.done, top.done)
        out.mark_members(self.note, top.note)
        task = top.below
        while task is not None:
            place = self.places[task.effect.name]
            out.count(self.waiting, place)
            out.put(self.progress, place, task.done)  # Of two of a kind, the lower one's stays.
            out.count(players[out.place_of(task.seat)].tasks, 0)
            task = task.below


class FullObserver(BasicObserver):
    def __init__(self, origin: Position) -> None:
        cards = len(CARDS) if origin.options.expansions else len(BASE_CARDS)
        super().__init__(origin, cards)
        layout, players = self.layout, origin.players
        self.cards: Final = cards
        self.tasks: Final = TaskBlocks(layout, players)
        self.placing: Final = layout.add("placing", SPOTS)
        self.placing_bonus: Final = layout.add("placing.bonus")
        self.plan_bonuses: Final = layout.add("plans.bonus", SPOTS)
        self.visitor_seat: Final = layout.add("visitor_seat", players)
        self.offers_accepted: Final = layout.add("offers_accepted", 1, MAX_PLAYERS)
        self.discard_depths: Final = layout.add("discards.depth", cards, DISCARDS_LISTED)
        self.discarded_vines: Final = layout.add("discards.vines", DISCARDS_LISTED, len(VINES))
        self.reshuffled: Final = layout.add("reshuffled", cards, 5)
        self.automa_drawn: Final[Block | None] = (
            layout.add("solo.drawn", len(BLOCKS)) if origin.options.solo else None
        )
        self.more: Final = [PlayerBlocks(layout, f"player{n}", cards) for n in range(players)]

    def write(self, state: State, seat: int | None, out: Rows) -> None:
        super().write(state, seat, out)
        position = cast(Position, state)
        self.tasks.write(position.task, self.more, out)
        if position.placing != NONE:
            out.mark(self.placing, PLACEMENTS[position.placing].spot)
            out.number(self.placing_bonus, PLACEMENTS[position.placing].bonus)
        for plan in position.plans:
            placement = PLACEMENTS[plan_placement(plan)]
            out.mark(self.more[out.place_of(plan_seat(plan))].planned, placement.spot)
            out.put(self.plan_bonuses, placement.spot, placement.bonus)
        out.mark_seat(self.visitor_seat, position.visitor_seat)
        out.number(self.offers_accepted, position.offers_accepted)
        for pile in position.discards:
            for index, card in enumerate(pile):
                out.put(self.discard_depths, card, len(pile) - index)
        for index, vine in enumerate(position.discards[VINE]):  # Only vines have copies.
            out.put(self.discarded_vines, len(position.discards[VINE]) - 1 - index, vine + 1)
        if self.automa_drawn is not None:
            out.mark_members(self.automa_drawn, position.automa_drawn)
        for pledge in position.pledges:
            blocks = self.more[out.place_of(pledge_seat(pledge))]
            out.count(blocks.pledged, deck_of(pledge_card(pledge)))
        for me in position.estates:
            blocks = self.more[out.place_of(me.seat)]
            out.mark(blocks.grande, me.grande)
            out.number(blocks.offered, len(me.offers))
            for source, points in enumerate(me.sources):
                out.put(blocks.sources, source, points)
        self._write_seen_cards(position, seat, out)

    def _write_seen_cards(self, position: Position, seat: int | None, out: Rows) -> None:
        """The cards that the seat saw enter a hand or a reshuffled deck, and has not seen leave.

        It looks back over as many reshuffles of the vines as a resample does.
        """
        departures = bytearray((IN_DECK + 1) * self.cards)
        reshuffles = [0] * len(DECKS)
        reshuffling = [False] * len(DECKS)
        move = position.card_history
        while move is not None:
            card, source, target, audience = move.card, move.source, move.target, move.audience
            move = move.before
            deck = deck_of(card)
            if target == IN_DECK and not reshuffling[deck]:
                reshuffles[deck] = reshuffles[deck] + 1
            reshuffling[deck] = target == IN_DECK
            forgotten = deck == VINE and reshuffles[deck] >= RESHUFFLES_KEPT
            if forgotten or not (audience == EVERYONE or sees(audience, seat)):
                continue
            if source < position.players or (source == IN_DECK and not reshuffles[deck]):
                departures[source * self.cards + card] += 1
            if target < position.players or (target == IN_DECK and reshuffles[deck] == 1):
                if departures[target * self.cards + card]:
                    departures[target * self.cards + card] -= 1
                elif target == IN_DECK:
                    out.count(self.reshuffled, card)
                else:
                    out.count(self.more[out.place_of(target)].seen_cards, card)
