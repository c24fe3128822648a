"""Checks a record against the rules."""

from __future__ import annotations

from dataclasses import dataclass

from insuto.kernel import registry
from insuto.kernel.errors import IllegalMove, Problem, RecordError, quote
from insuto.kernel.events import Refusal
from insuto.kernel.game import Game, Setup
from insuto.kernel.history import History
from insuto.kernel.records.record import FORMAT, UNSEEN, Header, Line, Record, at_line, parse, who
from insuto.kernel.records.snapshot_check import check_values, rehearse
from insuto.kernel.records.unchosen import places_in
from insuto.kernel.state import CHANCE, OVER, State

# Refusals that say only that a line is about some other decision.
ELSEWHERE = frozenset({"not-now", "record-wrong-seat", "record-needs-chance", "game-over"})


@dataclass(frozen=True)
class Replay:
    history: History
    names: list[str]
    unseen_at: int | None
    """In a partial record, the first line with a `?`. The history stops before it."""
    unchosen: frozenset[int] = frozenset()
    """The places in the log of the moves that the seat's player did not choose."""


def replay(content: bytes, game: Game | None = None) -> Replay:
    """Play a record through. Raises `Problem`, with the line where there is one.

    `game` is for one that is not installed. Otherwise the record names it.
    """
    return replay_parsed(parse(content), game)


def replay_parsed(record: Record, game: Game | None = None) -> Replay:
    setup = _setup(record, game)
    names = _names(record, setup.players)
    snapshot = record.headers.get("snapshot")
    if not snapshot:
        return _follow(record, setup.start(), names)
    if snapshot.value == UNSEEN:
        return Replay(History(setup.start()), names, snapshot.line)
    try:
        result = _follow(record, _restore(setup, snapshot), names)
        if result.history.entries:
            rehearse(result.history.state)
    except RecordError:
        raise
    except Exception as error:  # Damaged data can trip any line of a game's rules.
        cause = quote(error if isinstance(error, Problem) else repr(error))
        raise RecordError(snapshot.line, Problem("bad-snapshot", cause=cause)) from error
    return result


def _follow(record: Record, origin: State, names: list[str]) -> Replay:
    history = History(origin)
    for line in record.lines:
        if UNSEEN in line.text.split()[1:]:
            return Replay(history, names, line.line)
        with at_line(line.line):
            play_line(history, line)
    history = _with_forced_ending(history)
    _check_claims(record, history.state)
    return Replay(history, names, None, places_in(record.unchosen, len(history.entries)))


def _setup(record: Record, game: Game | None) -> Setup:
    headers = record.headers
    if not headers and not record.lines:
        raise Problem("file-empty")
    if version := headers.get("format"):
        with at_line(version.line):
            if version.number() != FORMAT:
                raise Problem("record-format", given=version.value, known=FORMAT)
    for name in ("game", "players"):
        if name not in headers:
            first_move = record.lines[0].line if record.lines else 1
            raise RecordError(first_move, Problem("record-missing-header", name=name))
    with at_line(headers["game"].line):
        game = game or registry.game(headers["game"].value)
    if rules := headers.get("rules"):
        with at_line(rules.line):
            if rules.number() > game.rules_version:
                raise Problem("newer-rules", given=rules.value)
    listed = headers.get("options", Header(0, ""))
    with at_line(listed.line):
        options = game.parse_options(listed.items())
    if data := headers.get("data"):
        with at_line(data.line):
            option = game.need_data_option()
            options[option.name] = option.check(data.json())
    with at_line(headers["players"].line):
        return game.setup(headers["players"].number(), options)


def _names(record: Record, players: int) -> list[str]:
    header = record.headers.get("names")
    if not header:
        return [""] * players
    with at_line(header.line):
        names = header.json()
        if not isinstance(names, list) or [type(name) for name in names] != [str] * players:
            raise Problem("record-bad-names", players=players)
    return [quote(name) for name in names]


def _restore(setup: Setup, header: Header) -> State:
    with at_line(header.line):
        snapshot = header.json()
        if isinstance(snapshot, dict) and snapshot.get("game") == setup.game.id:
            check_values(snapshot.get("state"), None)  # An upgrade must meet no huge number.
            check_values(setup.game.read_snapshot(snapshot)[1], setup.start().dump())
        state = setup.game.restore(snapshot)
        if state.setup != setup:
            raise Problem("snapshot-mismatch")
    rehearse(state)
    return state


def play_line(history: History, line: Line) -> None:
    """Try a line on the pending decision, and fill in a forced move only if that fails."""
    state = history.state
    telling: IllegalMove | None = None
    while True:
        try:
            _check_actor(state, line)
            history.play(line.text)
        except IllegalMove as refusal:
            if telling is None and refusal.key not in ELSEWHERE:
                telling = refusal
            moves = state.legal_moves()
            if len(moves) != 1:
                raise telling or refusal from None
            history.apply(moves[0])
        else:
            return


def _check_actor(state: State, line: Line) -> None:
    if state.actor in (line.actor, OVER):
        return
    if state.actor == CHANCE:
        example = state.text(state.legal_moves()[0])
        raise state.illegal(Refusal("record-needs-chance", state.rule(), example=example))
    due, given = who(state.actor), who(line.actor)
    raise state.illegal(Refusal("record-wrong-seat", state.rule(), due=due, given=given))


def _with_forced_ending(history: History) -> History:
    """Finish a game of which only forced moves were left out. Leave any other where it stops."""
    ended = history.copy()
    while len(moves := ended.state.legal_moves()) == 1:
        ended.apply(moves[0])
    return ended if ended.state.actor == OVER else history


def _check_claims(record: Record, state: State) -> None:
    for name, actual in (("scores", state.scores()), ("places", state.places())):
        if header := record.headers.get(name):
            with at_line(header.line):
                if (claimed := header.numbers()) != actual:
                    key = "record-wrong-claim" if state.actor == OVER else "record-stops-early"
                    given = quote(", ".join(map(str, claimed)))
                    refusal = Refusal(key, state.rule(), name=name, given=given, actual=actual)
                    raise state.illegal(refusal)
