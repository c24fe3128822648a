"""`insuto study`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from insuto.cli import matches
from insuto.cli.terminal import complain, language, print_table, say
from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import typed_path

if TYPE_CHECKING:
    from insuto.lab.study.question import Answer

MAX_LISTED_SKIPS = 10


def study(
    game: matches.GameId,
    bots: Annotated[
        list[str] | None,
        typer.Argument(metavar="BOT", help="One for all seats, or one each. Default: normal."),
    ] = None,
    players: Annotated[int | None, typer.Option(min=1, help="How many seats.")] = None,
    games: matches.Games = 400,
    option: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="A rule option, a figure, or preset=NAME."),
    ] = None,
    versus: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE", help="Play again with this changed, and compare."),
    ] = None,
    arm: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=VALUE,...", help="One more set of changes to compare."),
    ] = None,
    sweep: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=VALUES", help="An arm for each value: 4,6,9 or 4..8 or 0..20:5."
        ),
    ] = None,
    records: Annotated[
        list[Path] | None, typer.Option(metavar="FOLDER", help="Study these records too, or alone.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The report. Default: GAME-study.html.")
    ] = None,
    seed: matches.Seed = 0,
    workers: matches.Workers = None,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
    timeout: matches.Timeout = 10.0,
    cluster: matches.ClusterAddress = None,
    as_json: matches.AsJson = False,
) -> None:
    """Find what wins a game, or what a rule changes, and write an HTML report."""
    from insuto.kernel import registry
    from insuto.lab.matches.parallel import core_count
    from insuto.lab.matches.record_writer import FORFEITS_FOLDER
    from insuto.lab.matches.results_file import report_write_errors
    from insuto.lab.study.question import Question
    from insuto.lab.study.report import page

    path = typed_path(out or f"{registry.game(game).id}-study.html")
    _check_writable(path)
    question = Question(
        game,
        bots or (),
        players,
        option or (),
        versus or (),
        records or (),
        games,
        seed,
        seconds=seconds,
        iterations=iterations,
        timeout=timeout,
        arms=arm or (),
        sweeps=sweep or (),
    )
    with matches.progress_bar(games if question.needs_bots else None) as progress:
        answer = question.answer(workers or core_count(), cluster, progress)
    report = page(answer, language())
    with report_write_errors(path):
        path.write_text(report, encoding="utf-8", errors="replace")
    for file, problem in answer.skipped[:MAX_LISTED_SKIPS]:
        complain(f"{quote(file)}: {problem.explain(language())}")
    if answer.skipped:
        complain(say("cli-study-skipped", count=len(answer.skipped)))
    if lost := answer.samples[0].forfeits:
        complain(say("cli-study-forfeits", count=lost, path=str(FORFEITS_FOLDER)))
    if not as_json:
        _print_arms(answer)
    print(json.dumps(answer.as_json()) if as_json else say("cli-study-written", path=str(path)))


def _print_arms(answer: Answer) -> None:
    from insuto.lab.study import overview
    from insuto.lab.study.wording import letter

    if lines := overview.lines(answer):
        games = answer.samples[0].games
        measures = [f"cli-arm-{table.rows[row].value}" for table, row in overview.measures(answer)]
        rows = [
            [
                f"{letter(line.number)} {quote(line.changes, 200) or say('cli-baseline')}",
                *line.values,
                str(line.clear) if line.number else "",
            ]
            for line in lines
        ]
        title = say("cli-study-arms", id=answer.game.id, games=games, count=len(lines) - 1)
        print_table(title, ["cli-arm", *measures, "cli-arm-clear"], rows)


def _check_writable(path: Path) -> None:
    """Find out now, and not after the games are played."""
    from insuto.lab.matches.results_file import report_write_errors

    if path.suffix.lower() not in (".html", ".htm"):
        raise Problem("study-not-html", given=quote(path.name))
    with report_write_errors(path):
        was_there = path.exists()
        path.open("a").close()
        if not was_there:
            path.unlink()
