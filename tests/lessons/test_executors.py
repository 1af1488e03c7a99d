import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import replace
from itertools import count

import pytest
from distributed import Client, LocalCluster

from lesson_tasks import IDLE, MIRROR, SHOUT, admit, solve, tasks
from memloft import MemloftError


def comparable(decision):
    return replace(decision, id="", lesson_id=None, seconds=0)


def dying_once(marker):
    """A solver whose process is killed in the middle of the first admission."""

    def solver(prompt, lessons):
        if "harbour" in prompt and lessons and not marker.exists():
            marker.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return solve(prompt, lessons)

    return solver


def test_an_interrupted_admission_resumes_and_counts_no_replay_twice(memory):
    calls, finished = count(1), []

    def solver(prompt, lessons):
        if next(calls) == 12:
            raise KeyboardInterrupt
        finished.append(prompt)
        return solve(prompt, lessons)

    with ThreadPoolExecutor(2) as pool, pytest.raises(KeyboardInterrupt):
        admit(memory, solve=solver, executor=pool)
    (pending,) = memory.lessons.list(status="pending")
    assert memory.lessons.retrieve(SHOUT) == []
    memory.lessons.verify()

    decision = admit(memory, solve=solver)

    assert (decision.id, decision.admitted) == (pending.id, True)
    assert decision.replays == len(finished) == 16


def test_two_admissions_at_once_make_one_lesson(memory):
    with ThreadPoolExecutor(2) as pool:
        decisions = list(pool.map(lambda _: admit(memory), range(2)))

    assert [(each.admitted, each.replays) for each in decisions] == [(True, 16)] * 2
    assert memory.count() == 1
    memory.lessons.verify()


def test_a_broken_process_pool_loses_no_finished_replay(memory, tmp_path):
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    with pool, pytest.raises(MemloftError, match="Finished replays are kept"):
        admit(memory, solve=dying_once(tmp_path / "killed"), executor=pool)
    calls = []

    decision = admit(memory, solve=lambda *given: calls.append(given) or solve(*given))

    assert (decision.admitted, decision.replays, len(calls)) == (True, 16, 16 - 6)


def test_dask_decides_as_threads_do_though_a_worker_is_killed(loft, tmp_path):
    def decide(user, **how):
        return [
            comparable(admit(loft.memory(user), text, tasks=tasks(rule), **how))
            for text, rule in [(SHOUT, str.upper), (IDLE, str.upper), (MIRROR, str)]
        ]

    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=2,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
        local_directory=tmp_path,
    )
    with cluster, Client(cluster) as client:
        on_dask = decide("a", solve=dying_once(tmp_path / "killed"), executor=client.get_executor())

    assert (tmp_path / "killed").exists()
    assert on_dask == decide("b")
    assert [each.admitted for each in on_dask] == [True, False, False]
