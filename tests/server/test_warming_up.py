"""A server that is filling up starts its workers before they are needed."""

import asyncio
import multiprocessing

from insuto.server import warming_up
from insuto.server.limits import Limits
from insuto.server.live.bot_pool import BotPool
from insuto.server.work.jobs import Jobs
from insuto.server.work.stopping import Stopping
from insuto.server.work.traffic import Traffic


def test_workers_are_started_early_only_once_the_server_is_filling(monkeypatch):
    monkeypatch.setattr(warming_up, "CHECK_SECONDS", 0)
    limits, others = Limits({"bot-workers": 2}), set(multiprocessing.active_children())
    loads, counts = [0, warming_up.FILLING - 1, warming_up.FILLING], []

    def count_workers():
        counts.append(len(set(multiprocessing.active_children()) - others))

    def load():
        count_workers()
        return loads.pop(0)

    async def serve():
        bots, jobs = BotPool(limits), Jobs(limits, Stopping(), Traffic())
        try:
            await warming_up.warm_up(load, bots, jobs)
            count_workers()
        finally:
            bots.stop()
            jobs.stop()

    asyncio.run(serve())
    assert counts == [1, 1, 1, 3]
