"""Few file handles, and no right to write. Each needs a process of its own."""

import os
import subprocess
import sys

import pytest

from lived_in import live_in, opened, seen
from memloft.storage import migrations

pytestmark = pytest.mark.skipif(os.name != "posix", reason="It sets POSIX limits and rights.")

CROWD = """
import resource, sys
from concurrent.futures import ThreadPoolExecutor
from lived_in import opened
from memloft import Settings

store, handles, lofts = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
resource.setrlimit(resource.RLIMIT_NOFILE, (handles, handles))
settings = Settings(store={"background_interval": 0.2}, timeline={"pair_model": False})
lofts = [opened(store, settings=settings) for _ in range(lofts)]

def use(number):
    memory = lofts[number % len(lofts)].memory(f"user {number // 4}")
    memory.add(f"Parcel {number} is here.")
    assert memory.retrieve("parcel")

lofts[0].start()
with ThreadPoolExecutor(4) as pool:
    list(pool.map(use, range(400)))
assert sum(lofts[0].memory(name).count() for name in lofts[0].users()) == 400
for loft in lofts:
    loft.close()
"""
AS_A_USER = """
import os, sys
from faults_disk import _bind_root_by_permissions
from lived_in import opened
from memloft.storage import migrations

if os.geteuid() == 0:
    _bind_root_by_permissions()
"""


def run(code, *arguments):
    ran = subprocess.run(
        [sys.executable, "-c", code, *map(str, arguments)],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
        text=True,
    )
    assert (ran.returncode, ran.stderr) == (0, "")
    return ran.stdout


@pytest.mark.parametrize(("handles", "lofts"), [(256, 1), (128, 2)])
def test_many_users_need_few_handles(store, handles, lofts):
    run(CROWD, store, handles, lofts)


@pytest.fixture
def backup(tmp_path, clock):
    live_in(tmp_path / "live", clock)
    with opened(tmp_path / "live", clock=clock) as loft:
        loft.backup(tmp_path / "backup #1?")
    yield tmp_path / "backup #1?"
    subprocess.run(["chmod", "-R", "u+w", tmp_path], check=True)


def seal(folder, files=True, folders=True):
    for path in (folder, *folder.rglob("*")):
        if folders if path.is_dir() else files:
            path.chmod(path.stat().st_mode & ~0o222)
    return contents(folder)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(("files", "folders"), [(True, True), (True, False), (False, True)])
def test_a_read_only_backup_is_restored_searched_and_exported(
    store, backup, tmp_path, clock, files, folders
):
    before = seal(backup, files, folders)
    restore = """
from memloft.formats import export
with opened(sys.argv[1]) as loft:
    loft.migrate(sys.argv[2])
    assert loft.check() == []
    assert "sencha" in loft.memory("ana").retrieve("drink sencha")[0].entry.text
    export(loft, sys.argv[3])
"""

    run(AS_A_USER + restore, backup, store, tmp_path / "all.jsonl")

    assert contents(backup) == before
    assert "sencha" in (tmp_path / "all.jsonl").read_text(encoding="utf-8")
    with opened(store, clock=clock) as restored, opened(tmp_path / "live", clock=clock) as live:
        assert seen(restored) == seen(live)
        restored.memory("ana").add("I sail.")


def test_a_read_only_backup_of_an_earlier_format_is_restored(backup, tmp_path):
    before = seal(backup)
    restore = f"""
script, statements, newer = migrations.script, migrations.statements, {migrations.FORMAT + 1}
table = "CREATE TABLE novelties (name TEXT)"
migrations.script = lambda number: table + ";" if number == newer else script(number)
migrations.statements = lambda number: [table] if number == newer else statements(number)
migrations.FORMAT = newer
with opened(sys.argv[1]) as loft:
    report = loft.migrate(sys.argv[2])
print(report.rows["novelties"], len(report.users))
"""

    assert run(AS_A_USER + restore, backup, tmp_path / "restored") == "0 2\n"
    assert contents(backup) == before
