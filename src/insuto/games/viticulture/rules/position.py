"""The state that the rules work on, and the stack of tasks that says what happens next.

An `Effect` is a fixed piece of the rules, and a `Task` is one being carried out for a seat. Tasks
run from the top of the stack until one of them asks for a move. `steps.py` presents that one to the
kernel as the pending step.
"""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import mypyc_attr

from insuto.games.viticulture.rules.components import (
    CARDS,
    DECKS,
    GOAL,
    MAX_PLAYERS,
    WAKE_UP_ROWS,
    deck_of,
)
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.move_table import NOTHING, MoveKind
from insuto.games.viticulture.rules.options import Options
from insuto.kernel.cards.pile import insert, remove
from insuto.kernel.events import EVERYONE, Refusal
from insuto.kernel.game import Setup
from insuto.kernel.notation import Notation
from insuto.kernel.state import CHANCE, OVER
from insuto.kernel.steps import Decision, SteppedState

SETUP: Final = 0
SPRING: Final = 1
SUMMER_SEASON: Final = 2
FALL: Final = 3
WINTER_SEASON: Final = 4
YEAR_END: Final = 5
SEASONS: Final = ["setup", "spring", "summer", "fall", "winter", "year_end"]

# Where a card can be. A hand has the number of its seat, and a pledge that plus `PLEDGED`.
PLEDGED: Final = MAX_PLAYERS
IN_DECK: Final = PLEDGED + MAX_PLAYERS
FACE_UP: Final = IN_DECK + 1

EMPTY: Final[tuple[int, ...]] = ()
DEAD_END: Final = Refusal("dead-end", "VT-85")


class Effect:
    """Something that happens to a seat. One that asks nothing needs only `run`."""

    kind = ""
    """What it is called as a part of another effect. Snapshots hold it, so it must not change."""
    done_holds = "count"
    """What the `done` of its tasks holds. `snapshots/tasks.py` has the possible meanings."""
    note_holds = ""
    """What the `note` of its tasks holds, if anything."""

    def __init__(self, rule: str = "", parts: tuple[Effect, ...] = ()) -> None:
        self.name = ""
        """Its key in `EFFECTS`, by which a snapshot names it."""
        self.rule = rule
        self.parts: Final = parts
        self.step = ""
        """The name of the decision, as a view gives it."""
        self.move_kind = NOTHING
        self.step_number = NONE
        """Its index in `QUESTIONS`, if it can wait for a move."""
        self.by_chance = False
        self.depends_on_decks = 0
        """The bit set of the decks whose cards in hand decide what it allows."""
        for part in parts:
            self.depends_on_decks |= part.depends_on_decks

    def register(self, name: str, rule: str, label: str) -> None:
        """Name this effect and its parts. Those with no rule of their own take `rule`."""
        if name in EFFECTS or name.endswith("."):
            raise ValueError(f"the effect {name!r} needs a `kind` that its neighbours do not have")
        self.name = name
        self.rule = self.rule or rule
        EFFECTS[name] = self
        for number, part in enumerate(self.parts):
            if not part.name:
                part.register(f"{name}.{self.part_name(number)}", rule, label)

    def part_name(self, number: int) -> str:
        return self.parts[number].kind

    def blocked(self, position: Position, me: Estate, playing: int) -> Refusal | None:
        """Why it could not be done in full, if `playing` visitors were to leave the hand first."""
        return None

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        """Whether a move is needed now. It never depends on the face of a card in a hand."""
        return False

    def run(self, position: Position, me: Estate, task: Task) -> None:
        """What happens when no move is needed."""

    def candidates(self, position: Position, me: Estate, task: Task) -> list[int]:
        """A new sorted list with every legal choice. A choice indexes its kind's objects."""
        return [choice for choice in range(self.move_kind.count)]  # noqa: C416  Faster compiled.

    def refuse(self, position: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None

    def choices(self, position: Position, me: Estate, task: Task) -> list[int]:
        return [
            choice
            for choice in self.candidates(position, me, task)
            if self.refuse(position, me, task, choice) is None
        ]

    def make(self, position: Position, me: Estate, task: Task, choice: int) -> None:
        raise NotImplementedError

    def bag(self, position: Position, task: Task) -> list[int]:
        """What chance could pick, sorted, with a repeat for each copy. Not to be changed."""
        raise NotImplementedError

    def audience(self, position: Position, task: Task) -> int:
        return EVERYONE

    def card_in_play(self, task: Task) -> int:
        """The card that lies on the table until this task is over, or `NONE`."""
        return NONE


class Question(Effect):
    """An effect that waits for a move of one kind."""

    def __init__(
        self, step: str, move_kind: MoveKind, rule: str = "", parts: tuple[Effect, ...] = ()
    ):
        super().__init__(rule, parts)
        self.step = step
        self.kind = step
        self.move_kind = move_kind

    def register(self, name: str, rule: str, label: str) -> None:
        self.step_number = len(QUESTIONS)
        QUESTIONS.append(self)
        super().register(name, rule, label)

    def asks(self, position: Position, me: Estate, task: Task) -> bool:
        return True


class ChanceEffect(Question):
    """An effect that waits for chance to pick from its `bag`."""

    def __init__(self, step: str, move_kind: MoveKind, rule: str = "") -> None:
        super().__init__(step, move_kind, rule)
        self.by_chance = True


EFFECTS: Final[dict[str, Effect]] = {}
QUESTIONS: Final[list[Effect]] = []


def named(name: str, rule: str, effect: Effect) -> Effect:
    effect.register(name, rule, name)
    return effect


@mypyc_attr(free_list_len=1)
class Task:
    """One level of the stack. It never changes, so clones share it.

    `done` is how far the effect has got, and `note` is anything else that it must remember.
    """

    def __init__(self, effect: Effect, seat: int, done: int, note: int, below: Task | None) -> None:
        self.effect: Final = effect
        self.seat: Final = seat
        self.done: Final = done
        self.note: Final = note
        self.below: Final = below


class CardMove:
    """A card going into or out of a face-down place, and who saw its face. It never changes."""

    def __init__(
        self, card: int, source: int, target: int, audience: int, before: CardMove | None
    ) -> None:
        self.card: Final = card
        self.source: Final = source
        self.target: Final = target
        self.audience: Final = audience
        self.before: Final = before


class Position(SteppedState):
    def __init__(
        self,
        setup: Setup,
        players: int,
        notation: Notation,
        steps: list[Decision[Any]],
        options: Options,
        estates: list[Estate],
        decks: list[list[int]],
        discards: list[tuple[int, ...]],
        task: Task,
    ) -> None:
        super().__init__(setup, players, notation, steps)
        self.options: Final = options
        self.estates: Final = estates
        self.decks: Final = decks
        self.discards: Final = discards
        """Each with its top card last."""
        self.task = task
        self.card_history: CardMove | None = None
        """The latest of a chain of card moves, from which a resample learns who saw what."""
        self.year = 0
        self.season = SETUP
        self.first = 0
        self.last_year = False
        self.temporary = NONE
        """The seat that has the temporary worker."""
        self.taken = 0
        """The occupied spaces of the main actions."""
        self.placing = NONE
        """The placement that is being resolved."""
        self.plans = EMPTY
        """The Planner's workers, each made by `pack_plan`."""
        self.visitor_seat = 0
        """The seat that played the latest visitor."""
        self.outcome = 0
        """What the latest effect did, for an `Extra` that follows it with no move between."""
        self.offers_accepted = 0
        """How many opponents took up the latest offer."""
        self.checks_dead_ends = False
        """Whether a choice could leave the card unfinishable, so that each must be tried out."""
        self.shown = EMPTY
        self.pledges = EMPTY
        """Cards put forward for the Importer, each made by `pack_pledge`."""
        self.automa_spots = 0
        self.automa_drawn = 0
        self.rows_used = 0
        self.bonus_tokens = 0

    def clone(self) -> Position:
        raise NotImplementedError

    # The stack

    def push(self, effect: Effect, seat: int, done: int = 0, note: int = 0) -> None:
        self.task = Task(effect, seat, done, note, self.task)

    def pop(self) -> None:
        below = self.task.below
        assert below is not None
        self.task = below

    def tasks(self) -> list[Task]:
        """The stack, top first."""
        tasks: list[Task] = []
        task: Task | None = self.task
        while task is not None:
            tasks.append(task)
            task = task.below
        return tasks

    def proceed(self) -> None:
        """Run tasks until one asks for a move. The bottom one is the end of the game."""
        while True:
            task = self.task
            effect = task.effect
            me = self.estates[task.seat]
            if effect.asks(self, me, task):
                self.wait_for_move()
                return
            self.pop()
            effect.run(self, me, task)

    def wait_for_move(self) -> None:
        """Make the top task the pending step."""
        task = self.task
        self.step = task.effect.step_number
        if task.below is None:
            self.actor = OVER
        else:
            self.actor = CHANCE if task.effect.by_chance else task.seat

    def answer(self, choice: int) -> None:
        """Make a choice in the top task, and run on to the next one that asks for a move."""
        task = self.task
        self.pop()
        task.effect.make(self, self.estates[task.seat], task, choice)
        self.proceed()

    def can_go_on(self) -> bool:
        """Whether the pending decision has a move after which its card can be finished."""
        task = self.task
        for choice in task.effect.choices(self, self.estates[task.seat], task):
            if not self.checks_dead_ends or self.can_finish_after(choice):
                return True
        return False

    def can_finish_after(self, choice: int) -> bool:
        trial = self.clone()
        trial.answer(choice)
        return trial.can_go_on()

    def begin_season(self, season: int) -> None:
        self.season = season
        if self.narrating:
            self.emit("season", "VT-21", season=SEASONS[season], year=self.year)

    # Seats

    def clockwise(self, start: int) -> list[int]:
        return [(start + step) % self.players for step in range(self.players)]

    def turn_order(self) -> list[int]:
        """VT-24: by wake-up row."""
        return [
            each.seat
            for row in range(1, WAKE_UP_ROWS + 1)
            for each in self.estates
            if each.row == row
        ]

    def push_each(self, effect: Effect, seats: list[int]) -> None:
        for seat in reversed(seats):
            self.push(effect, seat)

    # Lira and points

    def earn(self, me: Estate, lira: int, rule: str) -> None:
        """Gain lira, or pay them if the number is negative."""
        me.lira += lira
        if self.narrating and lira > 0:
            self.emit("earns", rule, seat=me.seat, lira=lira)
        elif self.narrating and lira < 0:
            self.emit("pays", rule, seat=me.seat, lira=-lira)

    def score(self, me: Estate, points: int, source: int, rule: str) -> None:
        me.points += points
        sources = list(me.sources)
        sources[source] += points
        me.sources = tuple(sources)
        if self.narrating and points > 0:
            self.emit("scores", rule, seat=me.seat, points=points)
        elif self.narrating and points < 0:
            self.emit("loses", rule, seat=me.seat, points=-points)
        if me.points >= GOAL and not self.last_year and not self.options.solo:
            self.last_year = True
            if self.narrating:
                self.emit("last-year", "VT-1", seat=me.seat)

    # Cards

    def cards_in_play(self) -> list[int]:
        """The visitors and the order that are being resolved, the earliest first."""
        cards = [task.effect.card_in_play(task) for task in reversed(self.tasks())]
        return [card for card in cards if card != NONE]

    def card_moves(self) -> list[CardMove]:
        """Every move of a card into or out of a face-down place, oldest first."""
        moves: list[CardMove] = []
        move = self.card_history
        while move is not None:
            moves.append(move)
            move = move.before
        moves.reverse()
        return moves

    def record_card_move(self, card: int, source: int, target: int, audience: int) -> None:
        self.card_history = CardMove(card, source, target, audience, self.card_history)

    def into_hand(self, me: Estate, card: int, source: int, audience: int) -> None:
        insert(me.hand, card)
        self.record_card_move(card, source, me.seat, audience)

    def show_from_hand(self, me: Estate, card: int) -> None:
        remove(me.hand, card)
        self.record_card_move(card, me.seat, FACE_UP, EVERYONE)

    def discard(self, card: int) -> None:
        deck = deck_of(card)
        self.discards[deck] = self.discards[deck] + (card,)  # Compiled, unpacking is slower.

    def drawable(self, deck: int) -> int:
        return len(self.decks[deck]) + len(self.discards[deck])

    def restock(self, deck: int) -> bool:
        """VT-8: shuffle the discards into an empty deck. Returns whether a card can be drawn."""
        if not self.decks[deck] and self.discards[deck]:
            self.decks[deck] = sorted(self.discards[deck])
            self.discards[deck] = EMPTY
            for card in self.decks[deck]:
                self.record_card_move(card, FACE_UP, IN_DECK, EVERYONE)
            if self.narrating:
                self.emit("reshuffle", "VT-8", deck=DECKS[deck])
        return len(self.decks[deck]) > 0

    def emit_hidden_card(self, audience: int, key: str, rule: str, seat: int, card: int) -> None:
        """Report a card whose back everyone sees, and whose face only `audience` does."""
        self.emit_private(
            audience, {"card": CARDS[card]}, key, rule, seat=seat, deck=DECKS[deck_of(card)]
        )

    def emit_shown_card(self, key: str, rule: str, seat: int, card: int) -> None:
        self.emit(key, rule, seat=seat, card=CARDS[card], deck=DECKS[deck_of(card)])
