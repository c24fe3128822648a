"""Follows a partial record past its `?` marks, by guessing cards that fit all that came after.

The guesses are not what was played, so only a spectator's view of the result may be shown.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from insuto.kernel.errors import IllegalMove
from insuto.kernel.history import History
from insuto.kernel.records.record import UNSEEN, Line, Record
from insuto.kernel.records.replay import Replay
from insuto.kernel.state import OVER, State

MAX_MOVES_TRIED = 40_000
LINES_AHEAD = 4
"""A line may need a card that is named only just after it, as a worker sent to plant does."""


def followed(record: Record, replay: Replay) -> Replay:
    """The record as far as guesses can take it. `unseen_at` is where they fail, if they do."""
    if "snapshot" in record.headers:
        return replay
    attempt = _Search(record.lines, replay.history.origin).best()
    history = History(replay.history.origin)
    for move in attempt.moves:
        history.apply(move)
    rest = record.lines[attempt.reached :]
    return replace(replay, history=history, unseen_at=rest[0].line if rest else None)


@dataclass(frozen=True)
class _Guess:
    before: State
    move: int
    moves_before: int


@dataclass(frozen=True)
class _Attempt:
    moves: list[int]
    reached: int
    """How many lines were played."""
    guesses: dict[int, _Guess]
    settled: dict[int, int]
    """The guesses that a later line has called for, as moves by the index of their line."""


class _Search:
    """Plays until a line is refused, and then changes earlier guesses so as to get further."""

    def __init__(self, lines: Sequence[Line], origin: State) -> None:
        self._lines = lines
        self._origin = origin
        self._named = Counter(word for line in lines for word in _words(line.text))
        self._moves_left = MAX_MOVES_TRIED

    def best(self) -> _Attempt:
        attempt = self._play(self._origin, _Attempt([], 0, {}, {}))
        while attempt.reached < len(self._lines):
            if (better := self._further(attempt)) is None:
                break
            attempt = better
        return attempt

    def _further(self, stuck: _Attempt) -> _Attempt | None:
        """The first attempt to get further, with as few guesses changed as will do."""
        waiting = deque([stuck])
        while waiting:
            for changed in self._changes(waiting.popleft()):
                if changed.reached > stuck.reached:
                    return changed
                waiting.append(changed)
        return None

    def _changes(self, attempt: _Attempt) -> Iterator[_Attempt]:
        """First a guess becomes a card that is named next, and then one gives such a card up."""
        open_lines = [n for n in reversed(attempt.guesses) if n not in attempt.settled]
        for line in self._lines[attempt.reached : attempt.reached + LINES_AHEAD]:
            wanted = _words(line.text) - {UNSEEN}
            for giving_up in (False, True):
                for index in open_lines:
                    guess = attempt.guesses[index]
                    if self._moves_left <= 0:
                        return
                    if giving_up and not wanted & _words(guess.before.text(guess.move)):
                        continue
                    for move in self._candidates(guess.before, self._lines[index]):
                        if bool(wanted & _words(guess.before.text(move))) != giving_up:
                            yield self._with(attempt, index, move, settle=not giving_up)
                            break

    def _with(self, attempt: _Attempt, index: int, move: int, settle: bool) -> _Attempt:
        guess = attempt.guesses[index]
        earlier = {n: each for n, each in attempt.guesses.items() if n < index}
        settled = attempt.settled | {index: move}
        start = _Attempt(attempt.moves[: guess.moves_before], index, earlier, settled)
        played = self._play(guess.before, start)
        return played if settle else replace(played, settled=attempt.settled)

    def _play(self, origin: State, start: _Attempt) -> _Attempt:
        state, moves, guesses = origin.clone(), [*start.moves], {**start.guesses}
        index = start.reached
        while index < len(self._lines) and state.actor != OVER and self._moves_left > 0:
            self._moves_left -= 1
            if (move := self._move_for(state, index, start.settled)) is not None:
                if UNSEEN in _words(self._lines[index].text):
                    guesses[index] = _Guess(state.clone(), move, len(moves))
                index += 1
            elif state.actor != self._lines[index].actor and len(state.legal_moves()) == 1:
                move = state.legal_moves()[0]  # A typed record may leave a forced move out.
            else:
                break
            state.apply_unchecked(move)
            moves.append(move)
        return _Attempt(moves, index, guesses, start.settled)

    def _move_for(self, state: State, index: int, settled: dict[int, int]) -> int | None:
        line = self._lines[index]
        if state.actor != line.actor:
            return None
        if index in settled:
            return None if state.why_not(settled[index]) else settled[index]
        if UNSEEN in _words(line.text):
            return next(iter(self._candidates(state, line)), None)
        try:
            return state.read(line.text)
        except IllegalMove:
            return None

    def _candidates(self, state: State, line: Line) -> list[int]:
        """The moves that a `?` could stand for. Cards that the record needs least come first."""
        verb, odds = line.text.split()[0], dict(state.chances())
        texts = {move: state.text(move) for move in state.legal_moves()}
        self._moves_left -= 1

        def demand(move: int) -> float:
            return sum(self._named[word] for word in _words(texts[move])) / odds.get(move, 1.0)

        return sorted((move for move in texts if texts[move].split()[0] == verb), key=demand)


def _words(text: str) -> set[str]:
    """What a move names, after its verb."""
    return set(text.split()[1:])
