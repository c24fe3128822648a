"""`insuto serve`."""

from __future__ import annotations

import logging
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from insuto.cli.terminal import complain, note_if_interpreted, say


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8053,
    db: Annotated[
        str | None,
        typer.Option(metavar="PATH_OR_URL", help="A SQLite file. Default: in your data folder."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
) -> None:
    """Serve the table and open it in a browser."""
    from insuto.server import serving
    from insuto.server.app import STATIC
    from insuto.tables.database import default_path

    database = db or str(default_path())

    def announce(address: str) -> None:
        print(say("cli-serving", address=address, path=database), flush=True)
        note_if_interpreted()
        if not STATIC.is_dir():
            complain(say("cli-no-table"))
        elif not no_browser:  # In a thread, since opening some browsers waits for them to close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    logging.basicConfig(format="%(asctime)s %(message)s")
    with suppress(KeyboardInterrupt):
        serving.serve(host, port, database, announce)
