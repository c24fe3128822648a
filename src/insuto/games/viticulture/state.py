"""Viticulture as the kernel sees it. Each method hands over to the module whose job it is."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from insuto.games.viticulture.bot import move_ratings
from insuto.games.viticulture.bot.weights import USUAL
from insuto.games.viticulture.rules import hidden_cards, parents, year
from insuto.games.viticulture.rules.components import DECKS, deck_of, full_deck
from insuto.games.viticulture.rules.effects.cards import visitor
from insuto.games.viticulture.rules.estate import Estate
from insuto.games.viticulture.rules.notation import DEAL, DRAW, KEEP, NOTATION, REVEAL, in_order
from insuto.games.viticulture.rules.position import EMPTY, Position, Rules, Task
from insuto.games.viticulture.rules.visitors.summer import SUMMER_VISITS
from insuto.games.viticulture.rules.visitors.winter import WINTER_VISITS
from insuto.games.viticulture.snapshots import saving
from insuto.games.viticulture.view import table_view
from insuto.kernel.game import Setup
from insuto.kernel.rng import Rng
from insuto.kernel.state import CHANCE

if TYPE_CHECKING:
    from insuto.games.viticulture.view.types import Preview, View

for _name, _effect in (SUMMER_VISITS | WINTER_VISITS).items():
    visitor(_name, _effect)

_FULL_DECKS: Final = [[full_deck(deck, solo) for deck in range(4)] for solo in (False, True)]


class ViticultureState(Position):
    def clone(self) -> ViticultureState:
        copy = ViticultureState(
            self.setup,
            self.players,
            self.rules,
            [estate.clone() for estate in self.estates],
            [deck.copy() for deck in self.decks],
            self.discards.copy(),
            self.task,
        )
        copy.actor = self.actor
        copy.trail = self.trail
        copy.year = self.year
        copy.season = self.season
        copy.first = self.first
        copy.last_year = self.last_year
        copy.temporary = self.temporary
        copy.taken = self.taken
        copy.placing = self.placing
        copy.plans = self.plans
        copy.host = self.host
        copy.outcome = self.outcome
        copy.takers = self.takers
        copy.careful = self.careful
        copy.shown = self.shown
        copy.pledges = self.pledges
        copy.automa_spots = self.automa_spots
        copy.automa_drawn = self.automa_drawn
        copy.rows_used = self.rows_used
        copy.bonus_tokens = self.bonus_tokens
        return copy

    def move_text(self, move: int) -> str:
        return NOTATION.texts[move]

    def parse(self, text: str) -> int:
        return NOTATION.parse(in_order(text))

    def rule(self) -> str:
        return self.task.effect.rule

    def chances(self) -> list[tuple[int, float]]:
        if self.actor != CHANCE:
            return []
        effect = self.task.effect
        bag = effect.bag(self, self.task)
        outcomes: list[tuple[int, float]] = []
        start = 0
        for end in range(1, len(bag) + 1):
            if end == len(bag) or bag[end] != bag[start]:
                outcomes.append((effect.verb.first + bag[start], float(end - start) / len(bag)))
                start = end
        return outcomes

    def chance_source(self) -> str:
        effect = self.task.effect
        if effect.verb is DRAW or effect.verb is REVEAL:
            return f"{effect.step} {DECKS[deck_of(effect.bag(self, self.task)[0])]}"
        return effect.name

    def random_move(self, rng: Rng) -> int:
        task = self.task
        if self.careful:
            return rng.choice(self.legal_moves())
        if self.actor == CHANCE:
            among = task.effect.bag(self, task)
        else:
            among = task.effect.choices(self, self.estates[task.seat], task)
        return task.effect.verb.first + rng.choice(among)

    def audience(self) -> int:
        return self.task.effect.audience(self, self.task)

    def disclosed(self, move: int) -> bool:
        return any(
            move in (KEEP.first + parent, DEAL.first + parent)
            for me in self.estates
            for parent in (me.mama, me.papa)
            if parent >= 0 and not me.offers
        )

    def is_private(self) -> bool:
        """Any choice may turn on the cards in hand, so whoever holds some gets to see them."""
        if self.actor < 0:
            return False
        me = self.estates[self.actor]
        return len(me.hand) + len(me.offers) > 0

    def plainly_forced(self) -> bool:
        if self.actor >= 0:
            me = self.estates[self.actor]
            if me.holding(self.task.effect.reads) or (self.careful and me.hand):
                return False
        return len(self.legal_moves()) == 1

    def determinize(self, seat: int | None, rng: Rng) -> ViticultureState:
        world = self.clone()
        parents.redeal(world, seat, rng)
        hidden_cards.redraw(world, seat, rng)
        return world

    def show(self, seat: int | None) -> View:
        return table_view.view(self, seat)

    def preview(self, move: int) -> Preview:
        return table_view.preview(self, move)

    def scores(self) -> list[int]:
        return [me.points for me in self.estates]

    def places(self) -> list[int]:
        return year.places(self)

    def ratings(self, moves: list[int]) -> list[float]:
        return [move_ratings.SCALE * rating for rating in move_ratings.rate(USUAL, self, moves)]

    def dump(self) -> dict[str, Any]:
        return saving.dump(self)

    def load(self, data: dict[str, Any]) -> None:
        saving.load(self, data)

    def audit(self) -> None:
        saving.audit(self)


def start(setup: Setup) -> ViticultureState:
    """VT-10 to VT-12: four shuffled decks, and bare estates."""
    rules = Rules(setup)
    state = ViticultureState(
        setup,
        setup.players,
        rules,
        [Estate(seat, []) for seat in range(setup.players)],
        [deck.copy() for deck in _FULL_DECKS[rules.solo]],
        [EMPTY] * 4,
        Task(year.END, 0, 0, 0, None),
    )
    state.push(year.YEAR, 0)
    state.push(parents.BEGIN, 0)
    state.proceed()
    return state
