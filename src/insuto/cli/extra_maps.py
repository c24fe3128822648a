"""`insuto extra-maps`."""

from __future__ import annotations

from typing import Annotated

import typer

from insuto.cli.terminal import language


def extra_maps(
    folder: Annotated[
        str, typer.Argument(metavar="FOLDER", help="One map's folder, or a folder of them.")
    ] = "extra-maps",
) -> None:
    """Check the scripts and aids of maps that cannot be played, and list what each changes."""
    from insuto.teach.extra_maps import folders
    from insuto.teach.extra_maps.text_file import BadExtraMap

    found = folders.extra_maps(folder)
    if not found:
        raise BadExtraMap("extra-no-file", path=folder)
    for each in found:
        print(each.summary[language()])
