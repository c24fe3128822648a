"""Viticulture as the kernel sees it. Each method hands over to the module whose job it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from insuto.games.viticulture.bot import move_ratings
from insuto.games.viticulture.bot.weights import USUAL
from insuto.games.viticulture.rules import hidden_cards, scoring, year
from insuto.games.viticulture.rules.audit import audit
from insuto.games.viticulture.rules.components import DECKS, PARENTS, deck_of
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.move_table import DRAW, REVEAL, in_order
from insuto.games.viticulture.rules.options import Options
from insuto.games.viticulture.rules.position import EMPTY, Position, Task
from insuto.games.viticulture.rules.setup import BEGIN, redeal
from insuto.games.viticulture.rules.steps import moves_and_steps
from insuto.games.viticulture.snapshots import saving
from insuto.games.viticulture.view import previews, table_view
from insuto.kernel.errors import IllegalMove
from insuto.kernel.events import Refusal
from insuto.kernel.game import Setup
from insuto.kernel.input.typed_text import plain
from insuto.kernel.rng import Rng
from insuto.kernel.state import NO_MOVE

if TYPE_CHECKING:
    from insuto.games.viticulture.view.types import Preview, View


class ViticultureState(Position):
    def clone(self) -> ViticultureState:
        copy = ViticultureState(
            self.setup,
            self.players,
            self.notation,
            self.steps,
            self.options,
            [estate.clone() for estate in self.estates],
            [deck.copy() for deck in self.decks],
            self.discards.copy(),
            self.task,
        )
        copy.actor = self.actor
        copy.step = self.step
        copy.card_history = self.card_history
        copy.year = self.year
        copy.season = self.season
        copy.first = self.first
        copy.last_year = self.last_year
        copy.temporary = self.temporary
        copy.taken = self.taken
        copy.placing = self.placing
        copy.plans = self.plans
        copy.visitor_seat = self.visitor_seat
        copy.outcome = self.outcome
        copy.offers_accepted = self.offers_accepted
        copy.checks_dead_ends = self.checks_dead_ends
        copy.shown = self.shown
        copy.pledges = self.pledges
        copy.automa_spots = self.automa_spots
        copy.automa_drawn = self.automa_drawn
        copy.rows_used = self.rows_used
        copy.bonus_tokens = self.bonus_tokens
        return copy

    def parse(self, text: str) -> int:
        return self.notation.parse(in_order(text))

    def _unknown(self, text: str) -> IllegalMove:
        """The Planner has moves for the winter actions only, but any space can be asked for."""
        verb, _, spot = plain(text).partition(" ")
        if verb == self.task.effect.step == "plan" and self.parse(f"place {spot}") != NO_MOVE:
            return self.illegal(Refusal("plan-winter-only", "VT-96", action=spot.split()[0]))
        return super()._unknown(text)

    def chance_source(self) -> str:
        effect = self.task.effect
        if effect.move_kind is DRAW or effect.move_kind is REVEAL:
            return f"{effect.step} {DECKS[deck_of(effect.bag(self, self.task)[0])]}"
        return effect.name

    def disclosed(self, move: int) -> bool:
        return any(
            self.move_text(move) in (f"keep {PARENTS[parent]}", f"deal {PARENTS[parent]}")
            for me in self.estates
            for parent in (me.mama, me.papa)
            if parent >= 0 and not me.offers
        )

    def plainly_forced(self) -> bool:
        if self.actor >= 0:
            me = self.estates[self.actor]
            if me.holding(self.task.effect.depends_on_decks) or (self.checks_dead_ends and me.hand):
                return False
        return len(self.legal_moves()) == 1

    def determinize(self, seat: int | None, rng: Rng) -> ViticultureState:
        world = self.clone()
        redeal(world, seat, rng)
        hidden_cards.redraw(world, seat, rng)
        return world

    def starts_turn(self) -> bool:
        """A worker's turn takes in its whole action, with any visitors."""
        return self.task.effect.step in ("inherit", "wake", "place", "invite", "planned")

    def show(self, seat: int | None) -> View:
        return table_view.view(self, seat)

    def preview(self, move: int) -> Preview:
        return previews.preview(self, move)

    def scores(self) -> list[int]:
        return [me.points for me in self.estates]

    def places(self) -> list[int]:
        return scoring.places(self)

    def ratings(self, moves: list[int]) -> list[float]:
        return [move_ratings.SCALE * rating for rating in move_ratings.rate(USUAL, self, moves)]

    def dump(self) -> dict[str, Any]:
        return saving.dump(self)

    def load(self, data: dict[str, Any]) -> None:
        saving.load(self, data)

    def audit(self) -> None:
        audit(self)


def start(setup: Setup) -> ViticultureState:
    """VT-10 to VT-12: four shuffled decks, and bare estates."""
    options = Options(setup)
    notation, steps = moves_and_steps(options)
    position = ViticultureState(
        setup,
        setup.players,
        notation,
        steps,
        options,
        [Estate(seat, []) for seat in range(setup.players)],
        [deck.copy() for deck in options.full_decks],
        [EMPTY] * len(DECKS),
        Task(year.END, 0, 0, 0, None),
    )
    position.push(year.YEAR, 0)
    position.push(BEGIN, 0)
    position.proceed()
    return position
