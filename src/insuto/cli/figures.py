"""`insuto figures`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from insuto.cli import matches
from insuto.cli.terminal import print_table, say
from insuto.kernel.errors import Problem, quote


def figures(
    game: matches.GameId,
    word: Annotated[
        str, typer.Argument(metavar="WORD", help="List only the names that hold this.")
    ] = "",
    option: matches.RuleOptions = None,
    as_json: matches.AsJson = False,
) -> None:
    """List the numbers in a game's components that a study can change."""
    from insuto.kernel import registry
    from insuto.kernel.figures import declared
    from insuto.lab.study.figures import key_of, list_figures

    chosen = registry.game(game)
    every = list_figures(game, **chosen.parse_options(option or (), paths=True))
    listed = [figure for figure in every if key_of(word) in key_of(figure.name)]
    others = [f for f in declared(chosen.id) if f not in every and key_of(word) in key_of(f.name)]
    if as_json:
        print(json.dumps({"game": chosen.id, "figures": [figure._asdict() for figure in listed]}))
        return
    if not listed and not others:
        raise Problem("figures-none" if word else "figures-undeclared", id=game, given=quote(word))
    if listed:
        print_table(
            say("cli-figures", id=chosen.id, count=len(listed)),
            ["cli-figure", "cli-usual", "cli-least", "cli-most"],
            ([each.name, str(each.usual), str(each.low), str(each.high)] for each in listed),
        )
    if others:
        print(say("cli-figures-more", needs=sorted({figure.needs for figure in others})))
