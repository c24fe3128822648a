"""Does a filling server's one-off work early, while it has time to spare.

Later, the first refusal in a language or the start of a worker would hold up every table. A small
server does none of this, and so starts quickly and stays small.
"""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from insuto.kernel import i18n, registry
from insuto.kernel.game import Game
from insuto.server.live.bot_pool import BotPool
from insuto.server.work.jobs import Jobs

FILLING = 200
"""This many sockets and tables show that the server may get busy."""
CHECK_SECONDS = 1.0


async def warm_up(load: Callable[[], int], bots: BotPool, jobs: Jobs) -> None:
    """`load` gives the number of sockets and tables that the server holds."""
    while load() < FILLING:
        await asyncio.sleep(CHECK_SECONDS)
    await asyncio.to_thread(_read_messages)
    await bots.prepare(_load_games)
    await jobs.prepare(_load_games)


def _games() -> list[Game]:
    return [registry.game(game_id) for game_id in registry.game_ids()]


def _load_games() -> None:
    for game in _games():
        game.start(game.player_counts[-1])


def _read_messages() -> None:
    for folder in (None, *(game.text_folder for game in _games())):
        for language in i18n.LANGUAGES:
            i18n.say(language, "separator", {}, folder)
