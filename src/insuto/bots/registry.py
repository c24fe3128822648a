"""The bots that this process seats at tables: the levels, and any that the operator has added."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING

from insuto.bots.levels import LEVELS
from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import plain

if TYPE_CHECKING:
    from insuto.bots.custom.loader import CustomBot

RESERVED = ("random", "easy", "normal", "expert")
"""An added bot may take any other level's name, since it may have had that name first."""

added: dict[str, CustomBot] = {}


def add(pairs: Iterable[str]) -> None:
    """Add a bot for each typed `NAME=path.py:Class`."""
    for pair in pairs:
        # These need processes and threads, which a browser's Python does not have.
        from insuto.bots.custom.loader import CustomBot
        from insuto.bots.custom.process import check_loads

        written, *rest = re.split("[=＝]", pair, maxsplit=1)
        name = plain(written)
        if not rest or not re.fullmatch(r"[\w-]{1,24}", name):
            raise Problem("own-bot-pair", given=quote(pair))
        if name in RESERVED or name in added:
            raise Problem("own-bot-twice", name=name)
        bot = CustomBot.read(rest[0])
        check_loads(bot)
        added[name] = bot


def names() -> list[str]:
    return list(dict.fromkeys([*LEVELS, *added]))
