"""A review's mistakes as positions to try again, once a second, longer search has agreed."""

from __future__ import annotations

import math
import random
import statistics
import time
from collections.abc import Mapping

from insuto.bots.master_model import model_of
from insuto.bots.tree_search import TreeSearch
from insuto.kernel.records.replay import Replay
from insuto.kernel.rng import Rng
from insuto.kernel.state import State
from insuto.teach.errors import NotTaught, coach_of
from insuto.teach.hints import contrast
from insuto.teach.move_values import MoveValue, weigh
from insuto.teach.positions import position
from insuto.teach.replays import seating
from insuto.teach.review import best_of, decision, finished, has_choice, is_mistake
from insuto.teach.types import Answer, ComparedAnswers, Mistake, PracticePosition

SECOND_SEED = 1
SECOND_SIZE = 4
"""The second search is this many times as long as the review's."""
MAX_SECONDS = 15.0
"""Where the searches need longer, as in plain Python, they share this time in that proportion."""
THEN = "; "
"""What stands between the moves of one answer, such as a hex and its tile."""


def confirmed(record: bytes, at: int, seconds: float = MAX_SECONDS) -> Mistake | None:
    """The move at a place in the log as a mistake to practise, if both searches find it one.

    The second must also find the first's choice as good as its own, so that the answer is clear.
    """
    deadline = time.process_time() + seconds
    replayed, state = _decision_at(record, at)
    if at in replayed.unchosen:
        return None
    played = replayed.history.entries[at].move
    first = weigh(state, seconds=seconds / (1 + SECOND_SIZE))
    if not is_mistake(first[played]):
        return None
    left = deadline - time.process_time()
    second = weigh(state, seconds=left, seed=SECOND_SEED, size=SECOND_SIZE)
    if not is_mistake(second[played]) or is_mistake(second[best_of(first)]):
        return None
    world = state.resample(state.actor, random.Random(SECOND_SEED))
    unsearched = coach_of(state.setup.game).judges_alone(world)
    if unsearched and not _trials_agree(world, best_of(second), played, deadline):
        return None
    return {**decision(replayed.history, at, state, second), "answers": _answers(world, second)}


def practice_position(record: bytes, at: int) -> PracticePosition:
    """The position before a move, with only what the seat that made it knew then."""
    replayed, state = _decision_at(record, at)
    log = replayed.history.entries[:at]
    return {**seating(replayed), "position": position(state, state.actor, log)}


def comparison(record: bytes, at: int, answer: str, other: str) -> ComparedAnswers:
    """Two answers, explained where they part. An illegal one raises a table's refusal."""
    _, state = _decision_at(record, at)
    seat = state.actor
    world = state.resample(seat, random.Random(0))
    (move, *rest), (other_move, *other_rest) = answer.split(THEN, 1), other.split(THEN, 1)
    if move == other_move and rest and other_rest:
        world.play(move)
        (move,), (other_move,) = rest, other_rest
    if world.actor != seat:
        raise NotTaught("not-a-decision", at=at)
    explained, other_explained = contrast(world, world.read(move), world.read(other_move))
    return {"answer": explained, "other": other_explained}


def _decision_at(record: bytes, at: int) -> tuple[Replay, State]:
    replayed, _ = finished(record)
    history = replayed.history
    if at in range(len(history.entries)):
        state = history.rewound(at).state
        if has_choice(state, state.actor):
            return replayed, state
    raise NotTaught("not-a-decision", at=at)


def _answers(world: State, values: Mapping[int, MoveValue]) -> dict[str, Answer]:
    """Each legal move's value, and each way to finish a right move that only begins a gesture."""
    coach = coach_of(world.setup.game)
    answers: dict[str, Answer] = {}
    for move, value in values.items():
        text = world.text(move)
        answers[text] = _answer(value)
        if not is_mistake(value) and coach.rest(world, move):
            begun = world.clone()
            begun.apply(move)
            if has_choice(begun, world.actor):
                for last, more in weigh(begun, searching=False).items():
                    whole = MoveValue(value.behind + more.behind, max(value.noise, more.noise))
                    answers[text + THEN + begun.text(last)] = _answer(whole)
    return answers


def _answer(value: MoveValue) -> Answer:
    return {"behind": round(value.behind, 1), "right": not is_mistake(value)}


def _trials_agree(world: State, better: int, played: int, deadline: float) -> bool:
    """Whether playing both moves out favours the better by more than the standard error.

    Where a coach judges with no search, another seed would only repeat its opinion.
    """
    game = world.setup.game
    if (model := model_of(world.setup)) is None:
        return False
    positions, rng = SECOND_SIZE * coach_of(game).positions, Rng(random.Random(SECOND_SEED))
    search = TreeSearch(model, rng, positions, deadline - time.process_time())
    gaps = []
    while len(leads := search.round(world, [better, played])) == 2:
        gaps.append(leads[0] - leads[1])
    return len(gaps) > 1 and statistics.fmean(gaps) > statistics.stdev(gaps) / math.sqrt(len(gaps))
