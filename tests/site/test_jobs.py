import asyncio
from contextlib import closing

import pytest

from parlour.site import jobs
from parlour.site.clocks.uptime import Uptime
from parlour.site.jobs import Jobs, TryLater
from parlour.store import time, users
from parlour.store.database import Database
from parlour.store.errors import Conflict
from parlour.store.places import locate


@pytest.fixture
def database(tmp_path, cluster):
    with closing(Database(locate(tmp_path, cluster and cluster.database_for(tmp_path)))) as opened:
        yield opened


@pytest.fixture
def clock(monkeypatch):
    """Set `clock[0]` to the milliseconds."""
    now = [0]
    monkeypatch.setattr(time, "source", lambda: now[0] * 1_000_000)
    return now


def runner(database, seen, effect=None):
    async def handle(job):
        seen.append((job.key, job.payload))
        return await effect(job) if effect else None

    work = Jobs(database)
    work.handle("chore", handle)
    return work


def test_a_job_runs_once_when_due_though_two_look_for_it(database, clock):
    async def run():
        seen = []
        both = [runner(database, seen), runner(database, seen)]
        await database.commit(*jobs.at(50, "chore", "a", "old"), *jobs.at(50, "chore", "b"))
        await database.commit(*jobs.at(100, "chore", "a", "new"), jobs.cancel("chore", "b"))
        for clock[0], expected in ((99, []), (100, [("a", "new")]), (time.DAY, [("a", "new")])):
            await asyncio.gather(*(work.settle() for work in both))
            assert seen == expected

    asyncio.run(run())


def test_a_job_goes_with_the_commit_that_failed(database, clock):
    async def run():
        seen, twice = [], users.add(users.User("same", "Host"))
        with pytest.raises(Conflict):
            await database.commit(*jobs.at(0, "chore", "a"), twice, twice)
        await runner(database, seen).settle()
        assert seen == []

    asyncio.run(run())


def test_a_failing_job_is_retried_ever_later_and_then_given_up(database, clock):
    async def fail(job):
        raise TryLater("not now")

    async def run():
        seen = []
        work = runner(database, seen, fail)
        await database.commit(*jobs.at(0, "chore", "a"))
        for tries, wait in enumerate(jobs.RETRY_AFTER, 1):
            await work.settle()
            clock[0] += wait - 1
            await work.settle()
            assert len(seen) == tries
            clock[0] += 1
        for _ in range(2):
            await work.settle()
            clock[0] += time.DAY
        assert len(seen) == len(jobs.RETRY_AFTER) + 1

    asyncio.run(run())


def test_a_job_that_was_cut_short_runs_at_the_next_start(database, clock):
    async def run():
        seen, begun = [], asyncio.Event()

        async def hang(job):
            begun.set()
            await asyncio.Future()

        await database.commit(*jobs.at(0, "chore", "a"))
        first, second = runner(database, [], hang), runner(database, seen)
        await first.start()
        await begun.wait()
        await first.stop()
        if database.peers.possible:  # The first may be a node that is still at work.
            await second.settle()
            assert seen == []
            clock[0] = jobs.LEASE
        await second.start()
        await second.settle()
        await second.stop()
        assert seen == [("a", None)]

    asyncio.run(run())


def test_a_machine_that_slept_was_down(database, clock):
    async def run():
        uptime = Uptime(database)
        await uptime.beat()
        clock[0] = 1000
        await uptime.beat()
        assert uptime.outages(1) == []
        clock[0] = time.HOUR
        assert uptime.outages(1) == [(1000, time.HOUR)]
        await uptime.beat()
        assert uptime.outages(1) == [(1000, time.HOUR)]
        restarted = Uptime(database)
        await restarted.beat()
        assert restarted.outages(1)[0] == (1000, time.HOUR)

    asyncio.run(run())
