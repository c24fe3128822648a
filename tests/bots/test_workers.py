"""The pool of worker processes: time-outs, deaths and what a job may raise."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from contextlib import closing

import pytest

from insuto.bots.workers import WorkerDied, WorkerPool
from tests.support.running import eventually


@pytest.fixture
def pool():
    with closing(WorkerPool(1)) as pool:
        yield pool


def test_a_job_that_hangs_or_exits_costs_only_its_worker(pool):
    first = pool.submit(os.getpid).result()
    with pytest.raises(TimeoutError):
        pool.submit(time.sleep, 600, timeout=0.1).result()
    with pytest.raises(WorkerDied):
        asyncio.run(pool.submit(sys.exit).result_async())
    assert pool.submit(os.getpid).result() not in (first, os.getpid())


def test_what_a_job_raises_is_raised_again_and_the_worker_is_kept(pool):
    first = pool.submit(os.getpid).result()
    with pytest.raises(ZeroDivisionError):
        pool.submit(divmod, 1, 0).result()
    with pytest.raises(RuntimeError, match="StopIteration"):  # An asyncio future cannot hold one.
        asyncio.run(pool.submit(next, iter(())).result_async())
    assert pool.submit(os.getpid).result() == first


def test_a_worker_that_is_killed_while_idle_is_replaced(pool):
    job = pool.submit(os.getpid)
    os.kill(job.result(), signal.SIGTERM)
    eventually(lambda: not job.pool.active)
    assert pool.submit(os.getpid).result() != job.result()


def test_a_busy_worker_ends_when_its_parent_is_killed():
    script = (
        "from insuto.bots.workers import WorkerPool\n"
        "job = 'import time; print(\"busy\", flush=True); time.sleep(600)'\n"
        "WorkerPool(1).submit(exec, job).result()"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        try:
            assert parent.stdout.readline().strip() == b"busy"
        finally:
            parent.kill()
        assert parent.communicate(timeout=60)[0] == b""  # The pipe closes once the worker has gone.
