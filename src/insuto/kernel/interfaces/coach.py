"""What a game offers a learner: its lessons, the reasons for a move, and who is likely to win."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from pathlib import Path
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from insuto.kernel.events import Event
from insuto.kernel.game import Game
from insuto.kernel.interfaces.evaluator import WeightReader
from insuto.kernel.state import State

S = TypeVar("S", bound=State)

# A softmax whose temperature is this share of a standard deviation comes close to the odds that
# one normally distributed score beats the others.
TEMPERATURE = 0.8
POINTS = "points"
"""The key of the holding that is the score so far."""


class Measure(NamedTuple):
    """Something that a move leads to and that can be counted, such as the coins in hand.

    Two moves are compared measure by measure. A move that does not list one has 0 of it. The
    message `measure-KEY` words the two amounts, `$own` and `$other`.
    """

    key: str
    rule: str
    amount: float
    points_each: float
    """Roughly what one more is worth in this position, and negative if fewer is better.

    It sorts gains from losses and the large from the small. It is never shown.
    """


class Aspect(NamedTuple):
    """A part of a position whose worth to a seat can be told apart, such as its coins.

    The messages `aspect-KEY-better` and `aspect-KEY-worse` word a difference that no figure shows.
    The aspect called `POINTS` also takes in the score itself, so every coach's list needs it.
    """

    key: str
    holdings: tuple[str, ...]
    """The holdings whose figures may show a difference in it."""
    copy: Callable[[Any, Any, int], bool]
    """Given a scratch state, another state and a seat, makes this part of the first like that of
    the second. Returns whether they differed. The scratch state is only judged, never played on."""
    in_words: bool = True
    """If false, a difference that no figure shows is taken for noise, and is not told."""


class Coach(Generic[S]):
    """Subclass this and return it from `Game.coach`. docs/contribute/lessons.md is the guide."""

    folder: Path
    """Holds `en.ftl`, `ja.ftl` and a `NAME.toml` for each lesson."""
    lessons: tuple[str, ...]
    map_folders: Mapping[str, Path] = MappingProxyType({})
    """By map, a folder laid out like `folder` with what that map adds, and its `lesson.toml`."""
    expansion_folders: Mapping[str, Path] = MappingProxyType({})
    """The same for each expansion, by the name of the option that turns it on."""
    round_name = "round"
    """What a review calls a round: `round`, `year` or `day`."""
    positions = 1000
    """How many decisions the search makes for a hint: about a second's worth as plain Python."""
    aspects: tuple[Aspect, ...] = ()
    """With these, a hint asks the master what each difference between two trials is worth. With
    none, it fits a price to each holding."""
    trials_end_with_stage = False
    """Whether a hint's trials run to the end of the expert's stage, and not for a few turns."""

    def lesson_file(self, name: str) -> Path:
        """A map's or an expansion's own lesson has its name. Any other is named after its file."""
        others = {**self.map_folders, **self.expansion_folders}
        files = (folder / f"{name}.toml" for folder in (self.folder, *others.values()))
        return next(filter(Path.is_file, files), None) or others[name] / "lesson.toml"

    def reasons(self, state: S, move: int) -> list[Event]:
        """A legal move's name, and then facts about it. Only what the actor knows may go in."""
        raise NotImplementedError

    def measures(self, state: S, move: int) -> list[Measure]:
        """What a legal move leads to, by which a hint compares it with another."""
        return []

    def holdings(self, state: S, seat: int) -> list[Measure]:
        """What any seat holds at any decision, or at the end, with the same keys every time.

        A hint tells how they differ after the master has played two moves on. The message
        `holding-KEY` names each.
        """
        return []

    def context(self, state: S) -> list[Event]:
        """Facts about the decision that hold whatever is chosen, such as the time left."""
        return []

    def bids(self, state: S) -> dict[int, int]:
        """In an auction, the price of each legal move that is a bid."""
        return {}

    def outbid(self, state: S, price: int) -> S:
        """A copy of an auction in which the actor must bid at least `price` or drop out."""
        raise NotImplementedError

    def ceiling(self, state: S, price: int) -> list[Event]:
        """Says that an auction is worth bidding in up to a price, which may be 0."""
        raise NotImplementedError

    def opening(self, state: S, move: int, ceiling: int) -> tuple[list[Event], list[Measure]]:
        """The reasons and measures of a move that opens an auction whose ceiling is known."""
        reasons = [*self.reasons(state, move), *self.ceiling(state, ceiling)]
        return reasons, self.measures(state, move)

    def chances(self, state: S) -> list[float]:
        """Each seat's estimated chance of winning an unfinished game."""
        raise NotImplementedError

    def worth(self, state: S, moves: list[int]) -> list[float]:
        """What each legal move is roughly worth, in points, however poor. Only the gaps matter."""
        return state.ratings(moves) or [0.0] * len(moves)

    def judges_alone(self, state: S) -> bool:
        """Whether `worth` is fairer than the search in this decision, and so stands without it."""
        return False

    def judges_details(self, state: S) -> bool:
        """Whether the search orders only the ideas here, and `worth` the moves within each."""
        return False

    def rest(self, state: S, move: int) -> list[str]:
        """The moves that finish the gesture which a hinted move begins."""
        return []

    def plan(self, state: S, move: int) -> list[str]:
        """The later moves that a move's reasons count on, which the board may sketch."""
        return []

    def idea(self, state: S, move: int) -> Hashable:
        """What a move amounts to. A hint offers only the best of the moves that share this."""
        return move

    def round_of(self, state: S) -> int:
        """The round of a pending decision, from 1. With 0, a review's chart marks no rounds."""
        return 0

    def bankrupt(self, state: S) -> list[int]:
        """The seats that are out of the game."""
        return []

    def automa_points(self, state: S) -> int | None:
        """In a solo game, the score to beat."""
        return None

    def facts(self) -> dict[str, Any]:
        """The cards and figures that the rule reference lists, ready for JSON."""
        return {}


def copy_fields(target: object, source: object, *names: str) -> bool:
    """For `Aspect.copy`: set some attributes as another object has them. Returns if any changed."""
    changed = [name for name in names if getattr(target, name) != getattr(source, name)]
    for name in changed:
        setattr(target, name, getattr(source, name))
    return bool(changed)


def expert_weights(game: Game) -> WeightReader:
    """The weights that training gave a game, for advice that agrees with the expert's."""
    assert game.expert_file is not None
    return WeightReader(json.loads(game.expert_file.read_bytes())["weights"])


def reason(key: str, rule: str, **values: object) -> Event:
    """A fact for a hint, worded by the message `reason-KEY`."""
    return Event(key, rule, values)


def unexplained(state: State, move: int) -> list[Event]:
    """The reasons for a move at a step that the coach has no words for: its text in a record."""
    rule = state.rule()
    return [reason("unnamed", rule, notation=state.text(move)), reason("see-preview", rule)]


def shares(expected: Sequence[float], deviation: float) -> list[float]:
    """Turn expected final scores, with a standard `deviation`, into chances of winning."""
    best = max(expected)
    weights = [math.exp((score - best) / (TEMPERATURE * deviation)) for score in expected]
    return [weight / sum(weights) for weight in weights]
