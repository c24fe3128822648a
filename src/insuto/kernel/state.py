"""A game in progress. Every game's state subclasses `State`."""

from __future__ import annotations

import operator
import random
from collections.abc import Mapping
from typing import Any, Final, SupportsIndex, cast

from mypy_extensions import mypyc_attr

from insuto import compat
from insuto.kernel import figures
from insuto.kernel.display import notebook
from insuto.kernel.errors import IllegalMove, Problem, quote
from insuto.kernel.events import EVERYONE, Event, Refusal
from insuto.kernel.game import Setup
from insuto.kernel.input.typed_text import plain
from insuto.kernel.rng import Rng

CHANCE: Final = -1
OVER: Final = -2
NO_MOVE: Final = -1


def is_compiled() -> bool:
    return not __file__.endswith(".py")


def require(holds: bool, what: str) -> None:
    """One check of an audit. Unlike `assert`, it survives `python -O`."""
    if not holds:
        raise AssertionError(what)


def _index(number: SupportsIndex) -> int:
    """A plain int from any integer, NumPy's included."""
    return number if isinstance(number, int) else operator.index(number)


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """The first half of this class is what callers use; the second is what a game fills in."""

    def __init__(self, setup: Setup, players: int, move_count: int) -> None:
        self.setup = setup
        self.players = players
        self.move_count = move_count
        self.actor: int = CHANCE
        self.narrating = False
        """True only inside `narrate`. Rules test it before they build an event."""
        self._events: list[Event] | None = None

    @classmethod
    def __init_subclass__(cls) -> None:
        compat.alias_methods(cls, compat.STATE_METHODS)

    # For callers

    def apply(self, move: SupportsIndex) -> None:
        """Make a listed move, in place. Any other raises `IllegalMove` and changes nothing."""
        self.apply_unchecked(self._checked(_index(move)))

    def play(self, text: str) -> None:
        """Make the move that `text` names, as `apply` does."""
        self.apply_unchecked(self.read(text))

    def read(self, text: str) -> int:
        """The legal move that `text` names. Raises `IllegalMove` if there is none."""
        move = self.parse(plain(text))
        if move == NO_MOVE:
            raise self._unknown(text)
        return self._checked(move)

    def text(self, move: SupportsIndex) -> str:
        """A move as records write it."""
        number = _index(move)
        if not 0 <= number < self.move_count:
            raise self._unknown(str(number))
        return self.move_text(number)

    def narrate(self, move: SupportsIndex) -> list[Event]:
        """Make a move as `apply` does, and return the events that it caused."""
        number = self._checked(_index(move))
        events: list[Event] = []
        self._events = events
        self.narrating = True
        try:
            self.apply_unchecked(number)
        finally:
            self._events = None
            self.narrating = False
        return events

    def view(self, seat: SupportsIndex | None) -> dict[str, Any]:
        """What a seat knows, ready for JSON. `None` is a spectator."""
        return cast("dict[str, Any]", self.show(self._seat(seat)))

    def resample(self, seat: SupportsIndex | None, rng: random.Random) -> State:
        """A state that `seat` cannot tell from this one, with all that it has not seen redrawn."""
        return self.determinize(self._seat(seat), Rng(rng))

    def playout(self, rng: random.Random) -> int:
        """Play random moves to the end, chance by its odds. Returns how many were made."""
        return self.play_out(Rng(rng))

    def play_out(self, rng: Rng) -> int:
        made = 0
        while self.actor != OVER:
            self.apply_unchecked(self.random_move(rng))
            made += 1
        return made

    def snapshot(self) -> dict[str, Any]:
        """The whole state, secrets included, ready for JSON. `Game.restore` reads it."""
        game = self.setup.game
        snapshot: dict[str, Any] = {
            "game": game.id,
            "version": game.snapshot_version,
            "rules": game.rules_version,
            "players": self.players,
            "options": self.setup.changed_options(),
            "state": self.dump(),
        }
        if figures.changed(game.id):  # So that it is never restored as the usual game.
            snapshot["figures"] = dict(figures.changed(game.id))
        return snapshot

    def illegal(self, refusal: Refusal) -> IllegalMove:
        return IllegalMove(refusal.key, refusal.rule, refusal.values, self.setup.game.text_folder)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.setup.game.restore, (self.snapshot(),)

    def __deepcopy__(self, memo: object) -> State:
        return self.clone()

    def __copy__(self) -> State:
        return self.clone()

    def __repr__(self) -> str:
        turn = {CHANCE: "chance to move", OVER: "over"}.get(
            self.actor, f"seat {self.actor} to move"
        )
        return f"<{self.setup.game.id}: {turn}, scores {self.scores()}>"

    def __str__(self) -> str:
        return notebook.as_text(self)

    def _repr_html_(self) -> str:
        return notebook.as_html(self)

    def _checked(self, move: int) -> int:
        if self.actor == OVER or not 0 <= move < self.move_count:
            raise self._unknown(str(move))
        refusal = self.why_not(move)
        if refusal is not None:
            raise self.illegal(refusal)
        return move

    def _unknown(self, text: str) -> IllegalMove:
        if self.actor == OVER:
            return self.illegal(Refusal("game-over", self.rule()))
        return self.illegal(Refusal("unknown-move", self.rule(), given=quote(text)))

    def _seat(self, seat: SupportsIndex | None) -> int | None:
        if seat is None:
            return None
        number = _index(seat)
        if not 0 <= number < self.players:
            raise Problem("unknown-seat", given=str(number), last=self.players - 1)
        return number

    # For the rules, while `narrating`

    def emit(self, key: str, rule: str, **values: object) -> None:
        """Report a public event."""
        if self._events is not None:
            self._events.append(Event(key, rule, values))

    def emit_private(
        self, audience: int, secret: dict[str, object], key: str, rule: str, **values: object
    ) -> None:
        """Report an event whose `secret` values only `audience` learns."""
        if self._events is not None:
            self._events.append(Event(key, rule, values, audience, secret))

    # What every game fills in

    def legal_moves(self) -> list[int]:
        """The moves open to the actor, or the outcomes of a chance step: sorted, no repeats."""
        raise NotImplementedError

    def why_not(self, move: int) -> Refusal | None:
        """Why a move below `move_count` is refused, or `None` if it is legal."""
        raise NotImplementedError

    def apply_unchecked(self, move: int) -> None:
        """Make a move that is known to be legal, and set `actor`."""
        raise NotImplementedError

    def move_text(self, move: int) -> str:
        """The text of a move below `move_count`. Its first word names the decision."""
        raise NotImplementedError

    def parse(self, text: str) -> int:
        """The move, legal or not, that a lower-case, single-spaced text names, or `NO_MOVE`."""
        raise NotImplementedError

    def rule(self) -> str:
        """The id of the rule that calls for the pending decision, or that ended the game."""
        raise NotImplementedError

    def clone(self) -> State:
        """An independent copy."""
        raise NotImplementedError

    def show(self, seat: int | None) -> Mapping[str, Any]:
        """Build a seat's view from nothing."""
        raise NotImplementedError

    def scores(self) -> list[int]:
        """Points by seat. Before the end, the public points so far."""
        raise NotImplementedError

    def dump(self) -> dict[str, Any]:
        """Everything that changes in play, ready for JSON."""
        raise NotImplementedError

    def load(self, data: dict[str, Any]) -> None:
        """Turn a newly started state into the one that `dump` described."""
        raise NotImplementedError

    def audit(self) -> None:
        """Account for every piece and card with `require`."""
        raise NotImplementedError

    # What a game fills in where the default does not fit

    def chances(self) -> list[tuple[int, float]]:
        """The outcomes of a chance step with their odds, and nothing at any other step."""
        moves = self.legal_moves() if self.actor == CHANCE else []
        return [(move, 1.0 / len(moves)) for move in moves]

    def chance_source(self) -> str:
        """Names the pile or die behind this chance step, so an undone outcome can come again."""
        return self.move_text(self.legal_moves()[0]).partition(" ")[0]

    def random_move(self, rng: Rng) -> int:
        if self.actor != CHANCE:
            return rng.choice(self.legal_moves())
        left = rng.fraction()
        outcomes = self.chances()
        for move, odds in outcomes:
            left -= odds
            if left < 0.0:
                return move
        return outcomes[-1][0]

    def places(self) -> list[int]:
        """Places by seat: 1 is best, and ties share a place."""
        return places_by(self.scores())

    def determinize(self, seat: int | None, rng: Rng) -> State:
        """Do the work of `resample`. The default suits a game with no secrets."""
        return self.clone()

    def audience(self) -> int:
        """Who will see which move is made at the pending step."""
        return EVERYONE

    def disclosed(self, move: int) -> bool:
        """Whether a move made in secret has been shown to everyone since."""
        return False

    def shows_last_draw(self, move: int) -> bool:
        """Whether a move turns face up the card that was drawn in secret just before it."""
        return False

    def is_private(self) -> bool:
        """Whether the actor is deciding with something in view that the others cannot see."""
        return False

    def plainly_forced(self) -> bool:
        """Whether everyone can see that the actor has just one move."""
        return not self.is_private() and len(self.legal_moves()) == 1

    def starts_turn(self) -> bool:
        """Whether the pending decision begins a turn, even if the same seat made the last move.

        A turn always ends when another seat is to act. By default it ends only then.
        """
        return False

    def preview(self, move: int) -> Mapping[str, Any]:
        """What a legal move would cost and bring, from what the actor knows."""
        return {}

    def ratings(self, moves: list[int]) -> list[float] | None:
        """How good each legal move looks to the actor, in points. `None` leaves it to search."""
        return None


compat.alias_methods(State, compat.STATE_METHODS)


def places_by(standings: list[int]) -> list[int]:
    """Places from standings where higher is better. Two firsts are followed by a third."""
    return [1 + sum(1 for other in standings if other > standing) for standing in standings]
