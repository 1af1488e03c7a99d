"""Serves an app, or runs a serving command, on a free port of 127.0.0.1."""

import re
import socket
import subprocess
import threading
from contextlib import contextmanager

import uvicorn

from command_line import MEMLOFT


@contextmanager
def served(app):
    """Yields the app's URL."""
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False, ws="none"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield url
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def running(*arguments, program=MEMLOFT):
    """Yields the process, with the `url` that it printed. Afterwards it has its `log` too."""
    command = [*program, *arguments, "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as process:
        try:
            first = process.stdout.readline()
            found = re.search(r"http://127\.0\.0\.1:\S+", first)
            assert found, first
            process.url = found[0]
            yield process
        finally:
            process.terminate()
            process.log = process.stdout.read()
