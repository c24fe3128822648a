"""`insuto data`."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import Annotated

import typer

from insuto.kernel import registry
from insuto.kernel.errors import Problem

data = typer.Typer(help="Work with a game's map or data file.", no_args_is_help=True)


@data.command()
def export(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's id.")],
    file: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="A new file. Default: standard output.")
    ] = None,
    name: Annotated[
        str | None, typer.Option(help="Which built-in file, if it has several.")
    ] = None,
) -> None:
    """Write out a built-in map or data file, to correct it or to start your own from it."""
    content = registry.game(game).data_file(name).read_bytes()
    if file is None:
        sys.stdout.buffer.write(content)
        return
    try:
        with file.open("xb") as stream:  # An existing file may hold corrections, so it is kept.
            stream.write(content)
    except OSError as error:
        raise Problem("file-unwritable", path=str(file), cause=error.strerror) from error
