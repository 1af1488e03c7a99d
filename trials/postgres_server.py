"""A real, throwaway PostgreSQL on loopback.

Run as a script, it starts one, runs a command with `{}` standing for its URL, and removes it:

    python trials/postgres_server.py pytest --postgres {}
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

ROLE = "memloft"


def find_programs() -> Path | None:
    """The folder that holds the server's programs, or None. Debian keeps them off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True)
    found = shutil.which("initdb") or next(iter(debian), None)
    return Path(found).resolve().parent if found else None


class PostgresServer:
    """A context manager. `url` opens an empty database as its owner, who is no superuser.

    Args:
        settings: For postgresql.conf, such as `fsync="off"`.
    """

    def __init__(self, **settings: object) -> None:
        if (programs := find_programs()) is None:
            raise RuntimeError("PostgreSQL is not installed: there is no initdb.")
        self._programs = programs
        # PostgreSQL refuses to run as root.
        self.account = "nobody" if os.name == "posix" and os.geteuid() == 0 else None
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            **settings,
        }
        self.password = secrets.token_hex(12)
        self.url = f"postgresql://{ROLE}:{self.password}@127.0.0.1:{self.port}/memloft"
        self.superuser_url = f"postgresql://postgres:{self.password}@127.0.0.1:{self.port}/memloft"

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="memloft-postgres-"))
        self.data, self.log = self.folder / "data", self.folder / "log"
        try:
            self._create()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *exception: object) -> None:
        try:
            self.stop("immediate")
        finally:
            shutil.rmtree(self.folder)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "--pgdata", self.data, "--log", self.log)

    def stop(self, mode: str = "fast") -> None:
        """`immediate` is a crash: the next start recovers from the write-ahead log."""
        if (self.data / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--pgdata", self.data, "--mode", mode)

    def restart(self, mode: str = "fast") -> None:
        self.stop(mode)
        self.start()

    def run_sql(self, *statements: str, database: str = "memloft") -> None:
        """As the superuser, each in a transaction of its own."""
        self._run(
            *("psql", "--no-psqlrc", "--set", "ON_ERROR_STOP=1"),
            *("--dbname", self.superuser_url.replace("/memloft", f"/{database}")),
            *(f"--command={statement}" for statement in statements),
        )

    def _create(self) -> None:
        password = self.folder / "password"
        password.write_text(self.password)
        if self.account:
            for path in (self.folder, password):
                shutil.chown(path, self.account)
        self._run(
            *("initdb", "--pgdata", self.data, "--username", "postgres", "--pwfile", password),
            *("--auth", "scram-sha-256", "--encoding", "UTF8", "--no-locale", "--no-sync"),
        )
        with (self.data / "postgresql.conf").open("a") as file:
            file.writelines(f"{name} = '{value}'\n" for name, value in self._settings.items())
        self.start()
        self.run_sql(
            f"CREATE ROLE {ROLE} LOGIN PASSWORD '{self.password}'",
            f"CREATE DATABASE memloft OWNER {ROLE}",
            database="postgres",
        )

    def _run(self, program: str, *arguments: str | Path) -> None:
        command = [self._programs / program, *arguments]
        ran = subprocess.run(
            command, user=self.account, cwd=self.folder, capture_output=True, text=True
        )
        if ran.returncode:
            log = self.log.read_text() if self.log.exists() else ""
            raise RuntimeError(f"{program} failed: {ran.stderr}{log[-2000:]}")


if __name__ == "__main__":
    with PostgresServer(fsync="off") as server:
        status = subprocess.call([server.url if word == "{}" else word for word in sys.argv[1:]])
    sys.exit(status)
