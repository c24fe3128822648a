"""The `insuto` command. Each subcommand imports its heavy parts only when it runs."""

from __future__ import annotations

import io
import sys
import warnings
from typing import Annotated, Any

import typer

import insuto
from insuto.cli.arena import arena
from insuto.cli.bench import bench
from insuto.cli.data import data
from insuto.cli.database import backup, check, restore, tables
from insuto.cli.extra_maps import extra_maps
from insuto.cli.figures import figures
from insuto.cli.replay import replay
from insuto.cli.serve import serve
from insuto.cli.study import study
from insuto.cli.terminal import complain, engine, language
from insuto.cli.train import train
from insuto.kernel.errors import DataWarning, Problem

app = typer.Typer(
    help="Learn and play board games. With no command, serves the table.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, tables, backup, restore, check, replay, arena, study, bench, train):
    app.command()(command)
app.command()(figures)
app.command()(extra_maps)
app.add_typer(data, name="data")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version and build.")] = False,
) -> None:
    if version:
        print(f"insuto {insuto.__version__} ({engine()})")
        raise typer.Exit
    if context.invoked_subcommand is None:
        app(["serve"], prog_name="insuto")  # Parsed, so that its environment variables count.


def _word_data_warnings() -> None:
    """Say them as the command's other messages are said, with no file and line of Python."""
    usual = warnings.showwarning

    def show(message: Warning | str, *where: Any, **more: Any) -> None:
        if isinstance(message, DataWarning):
            complain(f"insuto: {message.problem.explain(language())}")
        else:
            usual(message, *where, **more)

    warnings.showwarning = show


def main() -> None:
    _word_data_warnings()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A file's name may not fit the terminal.
            stream.reconfigure(errors="backslashreplace")
    try:
        app(prog_name="insuto")
    except Problem as problem:
        complain(f"insuto: {problem.explain(language())}")
        sys.exit(1)
