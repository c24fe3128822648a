"""`insuto serve`."""

from __future__ import annotations

import logging
import sys
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer

from insuto.cli.terminal import complain, note_if_interpreted, say
from insuto.kernel.errors import Problem

USUAL_PORT = 8053

Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="INSUTO_DB",
        help="A SQLite file or postgresql://... Default: a file in your data folder.",
    ),
]
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="INSUTO_PUBLIC_URL", help="The address of a proxy or tunnel in front."
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on. 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="0 takes any free port.")
    ] = USUAL_PORT,
    db: Database = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    public_url: PublicUrl = None,
    friends_address: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="This machine's address, for links and the QR code."),
    ] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Another name to answer to.")
    ] = None,
    proxy: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ADDRESS", help="A proxy on another machine, whose headers are trusted."
        ),
    ] = None,
    password: Annotated[
        str | None, typer.Option(envvar="INSUTO_PASSWORD", help="Needed to create a table.")
    ] = None,
    webhook_host: Annotated[
        list[str] | None,
        typer.Option(metavar="HOST", help="Allow turn notices to it, such as discord.com."),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Change one of the limits.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=FILE.py:CLASS", help="Offer your own bot for seats."),
    ] = None,
    extra_maps: Annotated[
        str | None,
        typer.Option(
            metavar="FOLDER",
            envvar="INSUTO_EXTRA_MAPS",
            help="Scripts and aids for more maps. Default: extra-maps, if it is here.",
        ),
    ] = None,
) -> None:
    """Serve the table and open it in a browser."""
    from insuto.bots import registry
    from insuto.server import run
    from insuto.server.addresses import chosen_address
    from insuto.server.app import STATIC
    from insuto.server.config import ServerConfig, clean_url, is_loopback
    from insuto.server.limits import Limits
    from insuto.server.live.webhooks import origin_of
    from insuto.storage.database import default_path, shown
    from insuto.teach.extra_maps import folders

    if password == "":
        raise Problem("password-empty")
    registry.add(bot or ())
    database = db or str(default_path())
    config = ServerConfig(
        limits=Limits.parse(limit or ()),
        webhook_origins=frozenset(map(origin_of, webhook_host or ())),
        public_url=public_url and clean_url(public_url),
        other_names=frozenset(allow_host or ()),
        friends_address=friends_address and chosen_address(friends_address),
        password=password,
        extra_maps=folders.extra_maps(extra_maps),
    )

    def announce(address: str, for_friends: list[str]) -> None:
        print(say("cli-serving", address=address, path=shown(database)), flush=True)
        if for_friends:
            print(say("cli-for-friends", address=for_friends[0]), flush=True)
            if for_friends[1:]:
                print(say("cli-other-addresses", addresses=for_friends[1:]), flush=True)
            _print_qr_code(for_friends[0])
        elif not is_loopback(host):
            complain(say("cli-no-network"))
        note_if_interpreted()
        if not STATIC.is_dir():
            complain(say("cli-no-table"))
        elif not no_browser:  # In a thread, since opening some browsers waits for them to close.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    logging.basicConfig(format="%(asctime)s %(message)s")
    with suppress(KeyboardInterrupt):
        run.serve(host, port, database, config, proxy or (), announce)


def _print_qr_code(address: str) -> None:
    import segno

    blocks_fit = "utf" in sys.stdout.encoding.lower()
    segno.make_qr(address).terminal(out=sys.stdout, border=2, compact=blocks_fit)
    sys.stdout.flush()
