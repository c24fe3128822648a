"""`insuto tables`, `backup`, `restore` and `check`."""

from __future__ import annotations

import json
from datetime import UTC
from pathlib import Path
from typing import Annotated, Any

import typer

from insuto.cli.serve import USUAL_PORT, Database, PublicUrl
from insuto.cli.terminal import language, say
from insuto.kernel.input.typed_text import typed_path


def tables(
    db: Database = None,
    reissue: Annotated[
        str | None, typer.Option(metavar="TABLE", help="Void the host's link and print a new one.")
    ] = None,
    delete: Annotated[
        str | None, typer.Option(metavar="TABLE", help="Delete a table for good.")
    ] = None,
    public_url: PublicUrl = None,
    as_json: Annotated[bool, typer.Option("--json", help="One line of JSON a table.")] = False,
) -> None:
    """List the stored tables, delete one, or reissue a host's link."""
    from insuto.server.config import clean_url, url_of
    from insuto.storage import maintenance

    address = clean_url(public_url) if public_url else url_of("127.0.0.1", USUAL_PORT)
    with maintenance.opened(_location(db)) as store:
        if reissue:
            token = maintenance.reissue_host(store, reissue)
            print(say("cli-host-link", link=f"{address}#/table/{reissue}/{token}"))
        elif delete:
            store.delete(delete)
            print(say("cli-deleted", id=delete))
        else:
            listing = store.listing()
            for row in listing:
                changed = row["updated_at"]
                row["updated_at"] = changed.replace(tzinfo=changed.tzinfo or UTC).astimezone()
                print(json.dumps(row, default=lambda at: at.isoformat()) if as_json else _line(row))
            if not (listing or as_json):
                print(say("cli-no-tables"))


def backup(
    file: Annotated[Path, typer.Argument(help="A new file, itself a SQLite database.")],
    db: Database = None,
) -> None:
    """Save a copy of the database. Servers may go on running."""
    from insuto.storage import maintenance

    maintenance.backup(_location(db), typed_path(file))
    print(say("cli-backed-up", path=str(file)))


def restore(
    file: Annotated[Path, typer.Argument(help="A file that `insuto backup` wrote.")],
    db: Database = None,
) -> None:
    """Fill a new database, of either kind, from a backup."""
    from insuto.storage import maintenance
    from insuto.storage.database import shown

    count = maintenance.restore(file, _location(db))
    print(say("cli-restored", count=count, path=shown(_location(db))))


def check(db: Database = None) -> None:
    """Report whether every stored table opens. Changes nothing."""
    from insuto.storage import maintenance

    sound = count = 0
    for table_id, result in maintenance.check(_location(db)):
        count += 1
        if isinstance(result, bool):
            sound += 1
            print(f"{table_id}: {say('cli-opens' if result else 'cli-opens-from-snapshot')}")
        else:
            print(f"{table_id}: {result.explain(language())}")
    print(say("cli-checked", sound=sound, count=count))
    raise typer.Exit(0 if sound == count else 1)


def _location(db: str | None) -> str:
    from insuto.storage.database import default_path

    return db or str(default_path())


def _line(row: dict[str, Any]) -> str:
    names = ", ".join(
        seat["name"] or (f"bot:{seat['bot']}" if seat["bot"] else "-") for seat in row["seats"]
    )
    status = say(f"cli-{row['status']}")
    return f"{row['id']}  {row['updated_at']:%Y-%m-%d %H:%M}  {row['game']:13}  {status}  {names}"
