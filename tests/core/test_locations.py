import subprocess
import sys
from pathlib import Path

import pytest

from memloft import Loft, StoreError, UsageError


@pytest.mark.parametrize(
    ("url", "shown"),
    [
        ("postgresql://ana:hunter2@localhost:1/db", "postgresql://ana@localhost:1/db"),
        (" Postgres://ana:hunter%402@[::1]/db\n", "postgresql://ana@[::1]/db"),
        ("postgresql+psycopg://:hunter2@localhost", "postgresql://localhost"),
        (
            "postgresql:///db?password=hunter2&schema=mine&sslpassword=hunter2&sslmode=require",
            "postgresql:///db?schema=mine&sslmode=require",
        ),
    ],
)
def test_a_url_is_shown_without_its_password(url, shown):
    with Loft(url) as loft, Loft(shown) as same:
        assert loft.location == shown
        assert loft.local_folder == same.local_folder
        assert "hunter" not in repr(vars(loft.services.store._database))


@pytest.mark.parametrize(
    "location",
    [
        "postgresql://ana:p@hunter2@localhost/db",
        "postgresql://ana:hunter/2@localhost/db",
        "postgresql://ana:hunter?2@localhost/db",
        "postgresql://ana:hunter%zz@localhost/db",
        "postgresql://ana:hunter%ff@localhost/db",
        "postgresql://ana:hunter2/db",
        "postgresql://ana:hunter2@localhost/db\0",
        "postgresql://localhost/db?password=a&hunter2",
        "postgresql://ana:hunter2@localhost/db?schema=My Schema",
        Path("postgresql://ana:hunter2@localhost/db"),
        b"postgresql://ana:hunter2@localhost/db",
        "host=localhost password=hunter2",
        "mysql://ana:hunter2@localhost/db",
        "",
    ],
)
def test_a_location_that_cannot_be_meant_is_refused_and_not_repeated(location):
    with pytest.raises(UsageError, match="URL") as refusal:
        Loft(location)

    assert "hunter" not in str(refusal.value)
    assert refusal.value.__cause__ is None


def test_each_schema_has_a_local_folder_of_its_own():
    with Loft("postgresql:///db") as one, Loft("postgresql:///db?schema=other") as other:
        assert one.local_folder != other.local_folder


def test_only_a_url_needs_the_extra_and_its_absence_gives_the_install_line(tmp_path):
    script = (
        "import sys; sys.modules['psycopg'] = None; from memloft import Loft;"
        "print(Loft(sys.argv[1]).users()); Loft('postgresql:///db')"
    )

    ran = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True)

    assert ran.stdout == "[]\n"
    assert 'pip install "memloft[postgres]"' in ran.stderr


def test_a_ping_passes_a_new_folder_but_not_one_that_cannot_be_made(tmp_path):
    with Loft(tmp_path / "new" / "store") as loft:
        loft.ping()
        (tmp_path / "new").write_text("in the way")

        with pytest.raises(StoreError, match="not a folder"):
            loft.ping()
