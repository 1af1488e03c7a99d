"""A real `memloft serve --http` on a free port of loopback."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

SECONDS_TO_WAIT = 120


@dataclass(frozen=True)
class Server:
    process: subprocess.Popen[bytes]
    log: Path

    def url(self) -> str:
        """Waits until it accepts connections."""
        deadline = time.monotonic() + SECONDS_TO_WAIT
        while not (found := re.search(r"http://\S+(?=/mcp)", self.logged())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                raise SystemExit(f"FAILED: a server did not start. {self.logged()}")
            time.sleep(0.05)
        return found[0]

    def logged(self) -> str:
        return self.log.read_text("utf-8", "replace")


@contextmanager
def serving(store: str, log: Path, *options: str) -> Iterator[Server]:
    command = [sys.executable, "-m", "memloft_cli", "serve", "--http", "--port", "0"]
    # No client pauses, so a few of them would reach the usual limit.
    command += ["--rate-limit", "1000000", *options]
    environment = {k: v for k, v in os.environ.items() if not k.startswith("MEMLOFT_")}
    # On PostgreSQL they share no file, like servers on two machines.
    environment |= {"MEMLOFT_STORE": store, "MEMLOFT_LOCAL_FOLDER": str(log.with_suffix(".local"))}
    with log.open("wb") as file, subprocess.Popen(command, env=environment, stderr=file) as process:
        try:
            yield Server(process, log)
        finally:
            process.terminate()
