import os
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import settings

import postgres_schemas
from memloft import Loft
from memloft.search.index import user_index
from memloft.search.lancedb import extra

settings.register_profile("quick", max_examples=40, deadline=None, derandomize=True, database=None)
settings.load_profile("quick")


def pytest_addoption(parser):
    parser.addoption("--lancedb", action="store_true", help="Search every memory with LanceDB.")
    parser.addoption(
        "--postgres", metavar="URL", help="Keep each test's store in a schema of this database."
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_files: it is about a folder store's own files")
    config.addinivalue_line("markers", "once: it is slow, and tells no more on another store")


def pytest_collection_modifyitems(items):
    """The longest go first, so that no worker is left with them at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("trials", "web"))


def pytest_runtest_setup(item):
    is_rerun = item.config.getoption("--postgres") or item.config.getoption("--lancedb")
    if is_rerun and item.get_closest_marker("once"):
        pytest.skip("The default store is enough for it.")
    if item.config.getoption("--postgres") and item.get_closest_marker("sqlite_files"):
        pytest.skip("It is about SQLite's files.")


@pytest.fixture(autouse=True)
def _chosen_index(request, monkeypatch):
    if request.config.getoption("--lancedb"):
        monkeypatch.setattr(extra, "LARGE_MEMORY", 1)
        # Else the newest rows, which in a test are most, would never reach LanceDB.
        monkeypatch.setattr(user_index, "_MOST_ROWS_BESIDE_LANCEDB", 0)


class Clock:
    """A clock that moves only when told to."""

    def __init__(self):
        self.now = datetime(2026, 1, 5, 9, tzinfo=UTC)

    def __call__(self):
        return self.now

    def advance(self, **duration):
        self.now += timedelta(**duration)


@pytest.fixture(autouse=True)
def _own_environment(store, tmp_path, monkeypatch):
    """No test may reach the developer's own store or LLM."""
    for name in [name for name in os.environ if name.startswith("MEMLOFT_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MEMLOFT_STORE", str(store))
    monkeypatch.setenv("MEMLOFT_LOCAL_FOLDER", str(tmp_path / "store"))


@pytest.fixture(scope="session")
def _schema(pytestconfig):
    """One for each process, so that tests may run in parallel."""
    with postgres_schemas.new_schema(pytestconfig.getoption("--postgres")) as url:
        postgres_schemas.create(url)
        yield url


@pytest.fixture
def store(request, tmp_path):
    """An empty store's location: a folder, or with --postgres a URL."""
    if not request.config.getoption("--postgres"):
        return tmp_path / "store"
    url = request.getfixturevalue("_schema")
    postgres_schemas.empty(url)
    return url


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


@pytest.fixture
def no_logged_failure(caplog):
    """An adapter logs its failures and goes on, so a test could pass without its memory."""
    yield
    logged = [each for each in caplog.get_records("call") if each.name == "memloft"]
    assert not [each.exc_text for each in logged if each.exc_info]
