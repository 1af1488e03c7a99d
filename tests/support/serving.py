"""Serves an app, or runs a serving command, on a free port of 127.0.0.1, and calls it."""

import re
import socket
import subprocess
import threading
from contextlib import asynccontextmanager, contextmanager

import httpx2
import uvicorn
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from command_line import MEMLOFT


def served(app):
    """Yields the app's URL."""
    return served_knowing_url(lambda url: app)


@contextmanager
def served_knowing_url(make_app):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        config = uvicorn.Config(make_app(url), log_config=None, access_log=False, ws="none")
        server = uvicorn.Server(config)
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


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"} if secret else {}


@asynccontextmanager
async def client(url, secret=None, mode="auto", **headers):
    async with (
        httpx2.AsyncClient(headers=bearer(secret) | headers, timeout=60, trust_env=False) as http,
        Client(streamable_http_client(f"{url}/mcp", http_client=http), mode=mode) as session,
    ):
        yield session


def request(method, url, **options):
    # Plain HTTP needs no certificates, and loading them is slow.
    return httpx2.request(method, url, trust_env=False, verify=False, timeout=60, **options)
