"""Presents each effect that waits for a move as one of the kernel's steps.

Importing this module also registers every visitor.
"""

from __future__ import annotations

from typing import Any, Final

from insuto.games.viticulture.rules.actions import PLAIN
from insuto.games.viticulture.rules.components import BASE_GAME, CARDS, YOKE_ACTION, expansion_of
from insuto.games.viticulture.rules.effects.cards import VISITOR_EFFECTS, register_visitor
from insuto.games.viticulture.rules.effects.choices import Either
from insuto.games.viticulture.rules.move_table import MoveKind, MoveTable
from insuto.games.viticulture.rules.options import Options
from insuto.games.viticulture.rules.position import DEAD_END, QUESTIONS, Effect, Position
from insuto.games.viticulture.rules.visitors.figures import declare_figures
from insuto.games.viticulture.rules.visitors.summer import SUMMER_EFFECTS
from insuto.games.viticulture.rules.visitors.winter import WINTER_EFFECTS
from insuto.games.viticulture.rules.year import END
from insuto.kernel.events import Refusal
from insuto.kernel.notation import Notation, Verb
from insuto.kernel.rng import Rng
from insuto.kernel.steps import Decision, Draw, Ended

for _name, _effect in (SUMMER_EFFECTS | WINTER_EFFECTS).items():
    declare_figures(_name, _effect)
    register_visitor(_name, _effect)


class EffectDecision(Decision[Position]):
    """A player's decision, in the task at the top of the stack."""

    def __init__(self, effect: Effect, verb: Verb) -> None:
        super().__init__(effect.name, verb, effect.rule)
        self.effect: Final = effect

    def choices(self, position: Position, /) -> list[int]:
        task = position.task
        choices = self.effect.choices(position, position.estates[task.seat], task)
        if position.checks_dead_ends:
            return [choice for choice in choices if position.can_finish_after(choice)]
        return choices

    def why_not(self, position: Position, choice: int, /) -> Refusal | None:
        task = position.task
        refusal = self.effect.refuse(position, position.estates[task.seat], task, choice)
        if refusal is None and position.checks_dead_ends and not position.can_finish_after(choice):
            return DEAD_END
        return refusal

    def make(self, position: Position, choice: int, /) -> None:
        position.answer(choice)

    def pick(self, position: Position, rng: Rng, /) -> int:
        return rng.choice(self.choices(position))

    def audience(self, position: Position, /) -> int:
        return self.effect.audience(position, position.task)

    def is_private(self, position: Position, /) -> bool:
        """Any choice may depend on the cards in hand, so whoever holds some gets to see them."""
        me = position.estates[position.actor]
        return len(me.hand) + len(me.offers) > 0


class EffectDraw(Draw[Position]):
    """A pick by chance, in the task at the top of the stack."""

    def __init__(self, effect: Effect, verb: Verb) -> None:
        super().__init__(effect.name, verb, effect.rule)
        self.effect: Final = effect

    def bag(self, position: Position, /) -> list[int]:
        return self.effect.bag(position, position.task)

    def make(self, position: Position, choice: int, /) -> None:
        position.answer(choice)

    def audience(self, position: Position, /) -> int:
        return self.effect.audience(position, position.task)


class ExtendedDecision(EffectDecision):
    """A decision whose moves are not one run of numbers, because an expansion appends some.

    It spans the whole table, and `moves` has the move for each of the effect's choices.
    """

    def __init__(self, effect: Effect, whole_table: Verb, moves: list[int]) -> None:
        super().__init__(effect, whole_table)
        self.moves: Final = moves

    def choices(self, position: Position, /) -> list[int]:
        choices = super().choices(position)
        return sorted([self.moves[choice] for choice in choices])

    def why_not(self, position: Position, move: int, /) -> Refusal | None:
        if move not in self.moves:
            return Refusal("not-now", self.rule, given=position.move_text(move))
        return super().why_not(position, self.moves.index(move))

    def make(self, position: Position, move: int, /) -> None:
        position.answer(self.moves.index(move))


class ExtendedDraw(EffectDraw):
    """As `ExtendedDecision`, for a pick by chance."""

    def __init__(self, effect: Effect, whole_table: Verb, moves: list[int]) -> None:
        super().__init__(effect, whole_table)
        self.moves: Final = moves

    def bag(self, position: Position, /) -> list[int]:
        return sorted([self.moves[choice] for choice in self.effect.bag(position, position.task)])

    def make(self, position: Position, move: int, /) -> None:
        position.answer(self.moves.index(move))


def _choose_moves(effect: Effect, expansion: str) -> list[tuple[MoveKind, str]]:
    """The `choose` moves of an effect and of its parts, each with the expansion that brings it."""
    found: list[tuple[MoveKind, str]] = []
    if isinstance(effect, Either):
        found.append((effect.move_kind, expansion))
    for part in effect.parts:
        found += _choose_moves(part, expansion)
    return found


def _step(effect: Effect, table: MoveTable) -> Decision[Any]:
    moves = table.scattered.get(effect.move_kind)
    if moves is not None:
        whole_table = Verb(0, len(table.notation.texts))
        if effect.by_chance:
            return ExtendedDraw(effect, whole_table, moves)
        return ExtendedDecision(effect, whole_table, moves)
    verb = table.verbs[effect.move_kind]
    if effect is END:
        return Ended(effect.name, verb, effect.rule)
    if effect.by_chance:
        return EffectDraw(effect, verb)
    return EffectDecision(effect, verb)


_BUILT: Final[dict[tuple[str, ...], tuple[Notation, list[Decision[Any]]]]] = {}


def moves_and_steps(options: Options) -> tuple[Notation, list[Decision[Any]]]:
    """The move table, and a step for each of `QUESTIONS`. Games with like options share them."""
    if options.expansions not in _BUILT:
        choose_moves = _choose_moves(PLAIN[YOKE_ACTION], BASE_GAME)
        for name, visit in zip(CARDS, VISITOR_EFFECTS, strict=True):
            choose_moves += _choose_moves(visit, expansion_of(name))
        table = MoveTable(options, choose_moves)
        # mypyc frees `table` too early if the steps are listed inside the tuple below.
        steps = [_step(each, table) for each in QUESTIONS]
        _BUILT[options.expansions] = (table.notation, steps)
    return _BUILT[options.expansions]
