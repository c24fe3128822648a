"""The state that the rules work on, and the stack of tasks that says what happens next.

An `Effect` is a fixed piece of the rules, and a `Task` is one being carried out for a seat. Tasks
run from the top of the stack until one of them asks for a move.
"""

from __future__ import annotations

from typing import Final

from insuto.games.viticulture.rules.components import CARDS, DECKS, GOAL, deck_of
from insuto.games.viticulture.rules.estate import NONE, Estate
from insuto.games.viticulture.rules.notation import NOTATION, NOTHING
from insuto.kernel.events import EVERYONE, Refusal
from insuto.kernel.game import Setup
from insuto.kernel.notation import Verb
from insuto.kernel.state import CHANCE, State

SETUP: Final = 0
SPRING: Final = 1
SUMMERTIME: Final = 2
FALL: Final = 3
WINTERTIME: Final = 4
YEAR_END: Final = 5
SEASONS: Final = ["setup", "spring", "summer", "fall", "winter", "year_end"]

# Where a card can be. A hand has the number of its seat, and a pledge that plus `PLEDGED`.
PLEDGED: Final = 6
IN_DECK: Final = 12
FACE_UP: Final = 13

EMPTY: Final[tuple[int, ...]] = ()
DEAD_END: Final = Refusal("dead-end", "VT-85")


class Rules:
    """The options, as the rules read them."""

    def __init__(self, setup: Setup) -> None:
        level = str(setup.options["automa"])
        self.solo: Final = setup.players == 1
        self.spaces: Final = (setup.players + 1) // 2
        self.sparkling_reds: Final = 2 if setup.options["sparkling_recipe"] == "published" else 1
        self.draft: Final = setup.options["parents_draft"] is True
        self.aggressive: Final = level.startswith("aggressive")
        self.solo_years: Final = 8 if level == "very_easy" else 7
        self.head_start: Final = 3 if level in ("easy", "aggressive_easy") else 0
        self.busy_automa: Final = level.endswith("hard")
        self.automa_points: Final = 23 if level == "very_hard" else GOAL


class Effect:
    """Something that happens to a seat. One that asks nothing needs only `run`."""

    def __init__(self, rule: str = "", parts: tuple[Effect, ...] = ()) -> None:
        self.name = ""
        """Its key in `EFFECTS`, by which a snapshot names it."""
        self.rule = rule
        self.parts: Final = parts
        self.step = ""
        self.verb: Verb = NOTHING
        self.by_chance = False
        self.reads = 0
        """The decks whose cards in hand decide what it allows."""
        for part in parts:
            self.reads |= part.reads

    def register(self, name: str, rule: str, label: str) -> None:
        """Name this effect and its parts. Those with no rule of their own take `rule`."""
        self.name = name
        self.rule = self.rule or rule
        EFFECTS[name] = self
        for number, part in enumerate(self.parts):
            if not part.name:
                part.register(f"{name}.{number}", rule, label)

    def blocked(self, state: Position, me: Estate, playing: int) -> Refusal | None:
        """Why it could not be done in full, if `playing` visitors were to leave the hand first."""
        return None

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        """Whether a move is needed now. It never depends on the face of a card in a hand."""
        return False

    def run(self, state: Position, me: Estate, task: Task) -> None:
        """What happens when no move is needed."""

    def candidates(self, state: Position, me: Estate, task: Task) -> list[int]:
        """A new sorted list with every legal choice. A choice is a move less the verb's first."""
        return list(range(self.verb.count))

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        return None

    def choices(self, state: Position, me: Estate, task: Task) -> list[int]:
        return [
            choice
            for choice in self.candidates(state, me, task)
            if self.refuse(state, me, task, choice) is None
        ]

    def make(self, state: Position, me: Estate, task: Task, choice: int) -> None:
        raise NotImplementedError

    def bag(self, state: Position, task: Task) -> list[int]:
        """What chance could pick, sorted, with a repeat for each copy. Not to be changed."""
        raise NotImplementedError

    def audience(self, state: Position, task: Task) -> int:
        return EVERYONE


class Question(Effect):
    """An effect that waits for one of a verb's moves."""

    def __init__(self, step: str, verb: Verb, rule: str = "", parts: tuple[Effect, ...] = ()):
        super().__init__(rule, parts)
        self.step = step
        self.verb = verb

    def asks(self, state: Position, me: Estate, task: Task) -> bool:
        return True


class Luck(Question):
    """An effect that waits for chance to pick from its `bag`."""

    def __init__(self, step: str, verb: Verb, rule: str = "") -> None:
        super().__init__(step, verb, rule)
        self.by_chance = True

    def choices(self, state: Position, me: Estate, task: Task) -> list[int]:
        kinds: list[int] = []
        last = NONE
        for card in self.bag(state, task):
            if card != last:
                kinds.append(card)
                last = card
        return kinds

    def refuse(self, state: Position, me: Estate, task: Task, choice: int) -> Refusal | None:
        for card in self.bag(state, task):
            if card == choice:
                return None
        return Refusal("cannot-be-drawn", self.rule)


EFFECTS: Final[dict[str, Effect]] = {}


def named(name: str, rule: str, effect: Effect) -> Effect:
    effect.register(name, rule, name)
    return effect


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


class Passage:
    """A card going into or out of a face-down place, and who saw its face. It never changes."""

    def __init__(
        self, card: int, source: int, target: int, audience: int, before: Passage | None
    ) -> None:
        self.card: Final = card
        self.source: Final = source
        self.target: Final = target
        self.audience: Final = audience
        self.before: Final = before


class Position(State):
    def __init__(
        self,
        setup: Setup,
        players: int,
        rules: Rules,
        estates: list[Estate],
        decks: list[list[int]],
        discards: list[tuple[int, ...]],
        task: Task,
    ) -> None:
        super().__init__(setup, players, len(NOTATION.texts))
        self.rules: Final = rules
        self.estates: Final = estates
        self.decks: Final = decks
        self.discards: Final = discards
        """Each with its top card last."""
        self.task = task
        self.trail: Passage | None = None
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
        """The Planner's workers, as 8 * placement + seat."""
        self.host = 0
        """Who played the latest visitor."""
        self.outcome = 0
        """What the latest effect did, for a hook that follows it."""
        self.takers = 0
        """How many opponents took up the latest offer."""
        self.careful = False
        """Whether a choice could leave the card unfinishable, so that each must be tried out."""
        self.shown = EMPTY
        self.pledges = EMPTY
        """Cards put forward for the Importer, as 8 * card + seat."""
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
                if task.below is not None:
                    self.actor = CHANCE if effect.by_chance else task.seat
                return
            self.pop()
            effect.run(self, me, task)

    def apply_unchecked(self, move: int) -> None:
        task = self.task
        self.pop()
        task.effect.make(self, self.estates[task.seat], task, move - task.effect.verb.first)
        self.proceed()

    def legal_moves(self) -> list[int]:
        task = self.task
        moves = task.effect.choices(self, self.estates[task.seat], task)
        first = task.effect.verb.first
        for index in range(len(moves)):
            moves[index] += first
        return [move for move in moves if self._leads_on(move)] if self.careful else moves

    def why_not(self, move: int) -> Refusal | None:
        task = self.task
        effect = task.effect
        if not effect.verb.has(move):
            return Refusal("not-now", effect.rule, given=self.move_text(move))
        refusal = effect.refuse(self, self.estates[task.seat], task, move - effect.verb.first)
        if refusal is None and self.careful and not self._leads_on(move):
            return DEAD_END
        return refusal

    def can_go_on(self) -> bool:
        """Whether the pending decision has a move after which its card can be finished."""
        task = self.task
        for choice in task.effect.choices(self, self.estates[task.seat], task):
            if not self.careful or self._leads_on(task.effect.verb.first + choice):
                return True
        return False

    def _leads_on(self, move: int) -> bool:
        trial = self.clone()
        trial.apply_unchecked(move)
        return trial.can_go_on()

    # Seats

    def clockwise(self, start: int) -> list[int]:
        return [(start + step) % self.players for step in range(self.players)]

    def turn_order(self) -> list[int]:
        """VT-24: by wake-up row."""
        return [each.seat for row in range(1, 8) for each in self.estates if each.row == row]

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
        if me.points >= GOAL and not self.last_year and not self.rules.solo:
            self.last_year = True
            if self.narrating:
                self.emit("last-year", "VT-1", seat=me.seat)

    # Cards

    def track(self, card: int, source: int, target: int, audience: int) -> None:
        self.trail = Passage(card, source, target, audience, self.trail)

    def into_hand(self, me: Estate, card: int, source: int, audience: int) -> None:
        at = len(me.hand)
        while at and me.hand[at - 1] > card:
            at -= 1
        me.hand.insert(at, card)
        self.track(card, source, me.seat, audience)

    def show_from_hand(self, me: Estate, card: int) -> None:
        me.hand.remove(card)
        self.track(card, me.seat, FACE_UP, EVERYONE)

    def discard(self, card: int) -> None:
        deck = deck_of(card)
        self.discards[deck] = (*self.discards[deck], card)

    def drawable(self, deck: int) -> int:
        return len(self.decks[deck]) + len(self.discards[deck])

    def restock(self, deck: int) -> bool:
        """VT-8: shuffle the discards into an empty deck. Returns whether a card can be drawn."""
        if not self.decks[deck] and self.discards[deck]:
            self.decks[deck] = sorted(self.discards[deck])
            self.discards[deck] = EMPTY
            for card in self.decks[deck]:
                self.track(card, FACE_UP, IN_DECK, EVERYONE)
            if self.narrating:
                self.emit("reshuffle", "VT-8", deck=DECKS[deck])
        return len(self.decks[deck]) > 0

    def tell_card(self, audience: int, key: str, rule: str, seat: int, card: int) -> None:
        """Report a card whose back everyone sees, and whose face only `audience` does."""
        self.emit_private(
            audience, {"card": CARDS[card]}, key, rule, seat=seat, deck=DECKS[deck_of(card)]
        )

    def tell_face_up(self, key: str, rule: str, seat: int, card: int) -> None:
        self.emit(key, rule, seat=seat, card=CARDS[card], deck=DECKS[deck_of(card)])
