import sqlite3

import pytest


@pytest.mark.sqlite_files
def test_every_commit_asks_macos_for_a_full_sync(loft, monkeypatch):
    settings = {}

    class Watched(sqlite3.Connection):
        def close(self):
            if file := self.execute("PRAGMA database_list").fetchone()[2]:
                settings.setdefault(file, set()).update(self.execute("PRAGMA fullfsync").fetchone())
            super().close()

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connect(*a, **k, factory=Watched))

    loft.memory("ana").add("I keep bees.")
    loft.tokens.issue("ana")
    loft.close()

    assert list(settings.values()) == [{1}, {1}]
