"""A bot's turn as a piece of work, and what its move does to the table."""

from __future__ import annotations

from dataclasses import dataclass

from insuto.bots import bot
from insuto.bots.levels import Casual
from insuto.kernel.state import State
from insuto.service.actions import Action, no_reply
from insuto.service.environment import Environment
from insuto.tables.table import Table

MAX_FAILURES = 3
"""A bot gets two tries, and then `easy` gets one. After that the move is random."""


@dataclass(frozen=True)
class BotTurn:
    """It can be pickled and holds no secret from the bot's seat, so it may run anywhere."""

    table_id: str
    version: int
    seated_level: str
    level: str
    """The level that is to choose. It differs from `seated_level` once that one has failed."""
    world: State
    """A resample of the position, never the real one."""
    seed: int

    def choose(self, seconds: float) -> int:
        """The move of one of the built-in levels, after at most this much CPU time."""
        player = bot(self.level, self.seed, seconds)
        if isinstance(
            player, Casual
        ):  # A new bot makes each move, so the seat keeps the character.
            player.character = f"{self.table_id}/{self.world.actor}"
        return player.choose(self.world)


def next_turn(env: Environment, table: Table, failures: int = 0) -> BotTurn | None:
    """The turn that a bot owes, if there is one. `failures` counts the tries that gave no move."""
    if (seated := table.bot_to_move) is None:
        return None
    level = (seated, seated, "easy", "random")[min(failures, MAX_FAILURES)]
    world = table.state.resample(table.actor, env.rng)
    return BotTurn(table.id, table.version, seated, level, world, env.rng.getrandbits(64))


def finish(env: Environment, turn: BotTurn, move: int) -> Action[None]:
    """Make the move, unless the turn was undone, taken back or played elsewhere meanwhile."""

    def decide(table: Table) -> Table:
        if (table.version, table.bot_to_move) != (turn.version, turn.seated_level):
            return table
        if turn.level != turn.seated_level:
            table = table.with_note("bot-replaced", seat=table.actor, level=turn.level)
        return table.after_bots_move(move, env.rng)

    return no_reply(decide)
