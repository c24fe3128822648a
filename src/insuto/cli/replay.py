"""`insuto replay`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from insuto.cli.terminal import complain, language, say
from insuto.kernel.errors import Problem, RecordError
from insuto.kernel.input.typed_text import read_file
from insuto.kernel.records.replay import Replay
from insuto.kernel.records.replay import replay as replay_record
from insuto.kernel.state import OVER


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE", help="Records (.insuto).")],
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a file.")] = False,
) -> None:
    """Check records against the rules. Exits with 1 if any fails."""
    failed = False
    for file in files:
        try:
            result = replay_record(read_file(file))
        except Problem as problem:
            failed = True
            complain(f"{file}: {problem.explain(language())}")
            if as_json:
                line = problem.line if isinstance(problem, RecordError) else None
                error = {"error": str(problem), "line": line, "rule": problem.rule}
                print(json.dumps({"file": file, **error}))
        else:
            print(_as_json(file, result) if as_json else f"{file}: {_in_words(result)}")
    if failed:
        raise typer.Exit(1)


def _as_json(file: str, result: Replay) -> str:
    state = result.history.state
    return json.dumps(
        {
            "file": file,
            "over": state.actor == OVER,
            "scores": state.scores(),
            "places": state.places(),
            "partial": result.unseen_at is not None,
        }
    )


def _in_words(result: Replay) -> str:
    state = result.history.state
    if result.unseen_at is not None:
        return say("cli-partial", line=str(result.unseen_at))
    key = "cli-finished" if state.actor == OVER else "cli-unfinished"
    return say(key, scores=state.scores(), places=state.places())
