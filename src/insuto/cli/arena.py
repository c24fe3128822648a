"""`insuto arena`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from insuto.bots.levels import LEVELS
from insuto.cli import matches
from insuto.cli.terminal import complain, note_if_interpreted, print_table, say
from insuto.kernel import registry
from insuto.kernel.errors import quote

HEADINGS = ("cli-bot", "cli-wins", "cli-interval", "cli-score", "cli-rating", "cli-slowest")
INTERRUPTED = 130


def arena(
    game: matches.GameId,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT", help=f"One for each seat: {', '.join(LEVELS)} or path.py:Class."
        ),
    ],
    games: matches.Games = 100,
    seed: matches.Seed = 0,
    workers: matches.Workers = None,
    option: matches.RuleOptions = None,
    seconds: matches.Seconds = None,
    iterations: matches.Iterations = None,
    timeout: matches.Timeout = 10.0,
    out: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write each game to .csv or .jsonl, and resume from it."),
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep every game's record here.")
    ] = None,
    cluster: matches.ClusterAddress = None,
    as_json: matches.AsJson = False,
) -> None:
    """Play bots against each other, rotating the seats."""
    from insuto.lab.arena import Match, run
    from insuto.lab.matches.parallel import core_count

    options = registry.game(game).parse_options(option or [], paths=True)
    match = Match(
        game, bots, options, seed, seconds=seconds, iterations=iterations, timeout=timeout
    )
    try:
        with matches.progress_bar(games) as progress:
            report = run(
                match,
                games,
                workers or core_count(),
                cluster=cluster,
                out=out,
                records=records,
                progress=progress,
            )
    except KeyboardInterrupt:
        complain(say("cli-stopped-kept", path=str(out)) if out else say("cli-stopped"))
        raise typer.Exit(INTERRUPTED) from None
    if report["resumed"]:
        complain(say("cli-resumed", games=report["resumed"], path=str(out)))
    if as_json:
        print(json.dumps(report))
    else:
        rows = map(_row, report["results"], report["timings"]["slowest_move"])
        print_table(say("cli-arena", id=game, games=games, seed=str(seed)), HEADINGS, rows)
        note_if_interpreted()
    for result in report["results"]:
        if lost := result["forfeits"]:
            name, path = quote(result["bot"]), report["forfeit_records"]
            complain(say("cli-forfeits", name=name, count=lost, games=games, path=path))


def _row(result: dict[str, Any], slowest: float) -> list[str]:
    score, interval = result["mean_score"], result["mean_score_95"]
    return [
        quote(Path(result["bot"]).name),
        f"{result['win_rate']:.1%}",
        "{:.1%} - {:.1%}".format(*result["win_rate_95"]),
        f"{score:.1f} ± {interval[1] - score:.1f}" if interval else f"{score:.1f}",
        "{mu:.1f} σ {sigma:.1f}".format(**result["rating"]) if result["rating"] else "-",
        f"{slowest * 1000:.1f} ms",
    ]
