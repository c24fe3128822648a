"""The bots that this process seats at tables: the levels, and any that the operator has added."""

from __future__ import annotations

import re
from collections.abc import Iterable

from insuto.bots.custom.loader import OwnBot
from insuto.bots.custom.process import audition
from insuto.bots.levels import LEVELS
from insuto.kernel.errors import Problem, quote
from insuto.kernel.input.typed_text import plain

added: dict[str, OwnBot] = {}


def add(pairs: Iterable[str]) -> None:
    """Add a bot for each typed `NAME=path.py:Class`."""
    for pair in pairs:
        written, *rest = re.split("[=＝]", pair, maxsplit=1)
        name = plain(written)
        if not rest or not re.fullmatch(r"[\w-]{1,24}", name):
            raise Problem("own-bot-pair", given=quote(pair))
        if name in names():
            raise Problem("own-bot-twice", name=name)
        bot = OwnBot.read(rest[0])
        audition(bot)
        added[name] = bot


def names() -> list[str]:
    return [*LEVELS, *added]
