"""A hint as a piece of work, and the note that tells the table of it."""

from __future__ import annotations

import math
from dataclasses import dataclass

from insuto.kernel.state import State
from insuto.service.actions import Action
from insuto.service.environment import Environment
from insuto.service.types import HintReply
from insuto.tables import commands
from insuto.tables.table import Table
from insuto.teach.hints import advise
from insuto.teach.types import Hint


@dataclass(frozen=True)
class HintJob:
    """It can be pickled and holds no secret from the seat that asked, so it may run anywhere."""

    table_id: str
    version: int
    world: State
    """A resample of the position, never the real one."""

    def run(self, seconds: float = math.inf) -> list[Hint]:
        return advise(self.world, seconds)


def start(env: Environment, table: Table, token: str | None) -> HintJob:
    """Raises a `Problem` unless the caller may have a hint now."""
    world = table.state.resample(commands.hint_seat(table, token), env.rng)
    return HintJob(table.id, table.version, world)


def finish(job: HintJob, token: str | None, hints: list[Hint]) -> Action[HintReply]:
    """The hints are given only if the table is still at the position that they are for."""
    return Action(
        lambda table: commands.note_hint(table, token, job.version),
        lambda _: {"version": job.version, "hints": hints},
    )
