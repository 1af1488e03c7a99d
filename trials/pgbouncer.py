"""A real, throwaway PgBouncer in transaction mode, in front of a throwaway PostgreSQL."""

import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from postgres_server import ROLE, PostgresServer


def find_pgbouncer() -> str | None:
    """Debian keeps it off the path of all but root."""
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


@contextmanager
def pgbouncer(server: PostgresServer, **settings: object) -> Iterator[str]:
    """Yields the URL that reaches the server's database through it. Other settings are its own."""
    if (program := find_pgbouncer()) is None:
        raise RuntimeError("PgBouncer is not installed.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    users, config = server.folder / f"users-{port}", server.folder / f"pgbouncer-{port}.ini"
    users.write_text(f'"{ROLE}" "{server.password}"\n')
    chosen = {
        "listen_addr": "127.0.0.1",
        "listen_port": port,
        "unix_socket_dir": "",
        "auth_type": "scram-sha-256",
        "auth_file": users,
        "pool_mode": "transaction",
        # Nobody reads its log once it is up, so it must not fill the pipe.
        "log_connections": 0,
        "log_disconnections": 0,
        "log_stats": 0,
        **settings,
    }
    config.write_text(
        f"[databases]\nmemloft = host=127.0.0.1 port={server.port}\n[pgbouncer]\n"
        + "".join(f"{name} = {value}\n" for name, value in chosen.items())
    )
    with subprocess.Popen(
        [program, config], user=server.account, stderr=subprocess.PIPE, text=True
    ) as process:
        try:
            log = ""
            while "process up" not in log:
                if not (process.stderr and (line := process.stderr.readline())):
                    raise RuntimeError(f"PgBouncer did not start: {log}")
                log += line
            yield server.url.replace(f":{server.port}/", f":{port}/")
        finally:
            process.kill()
