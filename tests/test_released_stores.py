"""What a release stored opens whole. Never change tests/released/format-*: add a migration."""

import json
import os
import shutil
import subprocess

import pytest

from memloft.formats import import_path
from memloft.storage import migrations
from postgres_server import PostgresServer, find_programs
from released_store import CHAT, RELEASED, WAITING, opened, seen
from stores import texts


@pytest.fixture(params=range(1, migrations.FORMAT + 1))
def released(request):
    return RELEASED / f"format-{request.param}"


@pytest.fixture
def expected(released):
    return json.loads((released / "expected.json").read_text("utf-8"))


@pytest.fixture
def folder(released, tmp_path):
    return shutil.copytree(released / "store", tmp_path / "released")


@pytest.fixture
def database(released):
    if find_programs() is None and not os.environ.get("CI"):
        pytest.skip("PostgreSQL is not installed.")
    with PostgresServer(fsync="off") as server:
        psql = [find_programs() / "psql", "--no-psqlrc", "--quiet", "--set", "ON_ERROR_STOP=1"]
        subprocess.run([*psql, "--file", released / "postgres.sql", server.url], check=True)
        yield server.url


def known_then(now, then):
    """`now`, without the fields that later releases have added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_then, now, then))
    return now


def assert_whole(loft, expected):
    assert known_then(seen(loft), expected["seen"]) == expected["seen"]
    memory = loft.memory("ana")
    assert texts(memory.retrieve("Who is my employer?"))[0] == "I now work at Tessel Rail."
    assert texts(memory.retrieve("What do I drink?", as_of="2024-06-01"))[0] == "I drink oolong."
    assert memory.documents.search(query="Where is the key?")[0].key == "key"
    assert texts(memory.lessons.retrieve("Print a shelf tag for: plum")) != []
    # Its deleted message stays deleted.
    assert memory.observe(CHAT, session="monday") == []
    moved = memory.add("I live in Ghent.")
    assert [entry.text for entry in memory.history(moved.id)] == ["I live in Porto.", moved.text]
    # Porto was said in 2020 and again in 2024.
    assert memory.forget(since="2020-01-01", until="2020-12-31") == 0
    assert [entry.day for entry in memory.history(moved.id)] == ["2024-06-01", moved.day]


@pytest.mark.parametrize("location", ["folder", "database"])
def test_a_released_store_opens_whole(location, expected, request):
    with opened(request.getfixturevalue(location)) as loft:
        assert loft.check() == []
        assert_whole(loft, expected)
        assert loft.tokens.verify(expected["token"]).label == "laptop"
        assert loft.tokens.verify(expected["revoked token"]) is None
        assert loft.memory("ana").consolidate().waiting > 0


def test_a_released_export_is_imported_whole(released, expected, store):
    # An import numbers chains anew, and adds a line to the audit log.
    ana = expected["seen"]["ana"]
    del ana["audit"]["lines"], ana["audit"]["head"]
    for page in (page for pages in ana["pages"] for page in pages):
        del page["chain"]

    with opened(store) as loft:
        import_path(loft, released / "export.jsonl", user="ana", all_users=True)

        assert_whole(loft, expected)


def test_a_capture_that_a_release_left_waiting_is_stored(folder):
    with opened(folder) as loft:
        loft.memory("ana").consolidate()

        assert loft.memory("ana").entries(session="tuesday")[0].text == WAITING
