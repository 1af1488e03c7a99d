import os
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import settings

from memloft import Loft
from memloft.search import index

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--lancedb", action="store_true", help="Search every memory with LanceDB.")


@pytest.fixture(autouse=True)
def _chosen_index(request, monkeypatch):
    if request.config.getoption("--lancedb"):
        monkeypatch.setattr(index, "_ROWS_FOR_LANCEDB", 1)
        # Else the newest rows, which in a test are most, would never reach LanceDB.
        monkeypatch.setattr(index, "_MOST_ROWS_BESIDE_LANCEDB", 0)


class Clock:
    """A clock that moves only when told to."""

    def __init__(self):
        self.now = datetime(2026, 1, 5, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


@pytest.fixture(autouse=True)
def _own_environment(tmp_path, monkeypatch):
    """No test may reach the developer's own store or LLM."""
    for name in [name for name in os.environ if name.startswith("MEMLOFT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MEMLOFT_STORE", str(tmp_path / "store"))


@pytest.fixture
def store(tmp_path):
    return tmp_path / "store"


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def loft(store, clock):
    with Loft(store, clock=clock) as opened:
        yield opened


@pytest.fixture
def memory(loft):
    return loft.memory("ana")
