"""The quick forms of the trials that hold a store to its promises. See docs/internals/trials.md."""

import re
from random import Random

import pytest

import erasure
import faults
import kills
import stated_limits
import writers
from harness import Failure
from workload import Ledger, Workload


@pytest.fixture
def passed(store, capsys):
    """Runs a trial's command, and returns its line."""

    def run(trial, *flags):
        where = [] if "--postgres" in flags else ["--store", str(store)]
        status = trial.main([*where, "--seed=1", *flags])
        line = capsys.readouterr().out
        assert (status, line[:7]) == (0, "passed:"), line
        return line

    return run


def test_processes_that_write_at_once_lose_nothing(passed):
    assert "40 writes acknowledged" in passed(writers, "--processes=4", "--writes=10")


def test_a_kill_in_any_kind_of_work_loses_nothing(passed):
    assert re.findall(r"1 kills in (\w+)", passed(kills, "--kills=4")) == list(kills.KINDS)


@pytest.mark.parametrize("fault", ["full disk", "read-only", "damaged index", "LLM", "embedder"])
def test_a_fault_is_clear_and_passes_without_loss(passed, fault):
    passed(faults, "--rounds=2", f"--only={fault}")


def test_a_restart_under_a_busy_writer_loses_nothing(passed, pytestconfig):
    if not pytestconfig.getoption("--postgres"):
        pytest.skip("It is about PostgreSQL.")

    assert "1 clean restarts" in passed(faults, "--postgres", "--rounds=2", "--only=restart")


def test_no_file_holds_what_was_deleted_or_erased(passed):
    assert "22 secrets gone after erase" in passed(erasure, "--entries=10")


def test_each_limit_can_be_met_and_not_passed(passed):
    passed(stated_limits, "--skip-large")


@pytest.mark.parametrize(
    ("tamper", "problem"),
    [
        (lambda memory: memory.delete(memory.entries()[0].id), "1 acknowledged writes are lost"),
        (lambda memory: memory.add("Parcel mark1x is back."), "1 acknowledged deletes are undone"),
        (lambda memory: memory.add("Parcel mark9x is new."), "1 refused or unfinished writes"),
        (lambda memory: memory.add("Parcel mark2x again."), "1 writes are doubled"),
    ],
)
def test_the_ledger_notices_each_difference(loft, memory, tmp_path, tamper, problem):
    work = Workload(loft, Ledger("ana"), Random(0), tmp_path)
    for step in (work.add, work.delete, work.add, work.check_record):
        step()

    tamper(memory)

    with pytest.raises(Failure, match=problem):
        work.check_record()
