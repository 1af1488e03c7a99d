"""A Hugging Face hub on loopback."""

import hashlib
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

REVISION = "1" * 40


class MockHub(ThreadingHTTPServer):
    """Serves `files` by name, for any model. `starts` has the offset of each download."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.starts, self.paths = {}, [], []
        self.stall_after = None
        self.go_on = threading.Event()


class _Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self._send_headers()

    def do_GET(self):
        hub, body = self.server, self._send_headers()
        if body:
            hub.starts.append(self._start)
        if hub.stall_after:
            self.wfile.write(body[: hub.stall_after])
            hub.go_on.wait()
        else:
            self.wfile.write(body)

    @property
    def _start(self):
        return int(self.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))

    def _send_headers(self):
        self.server.paths.append(self.path)
        whole = self.server.files.get(self.path.split("/", 5)[-1], b"")
        body = whole[self._start :]
        self.send_response(404 if not whole else 206 if self._start else 200)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", hashlib.sha256(whole).hexdigest())
        self.send_header("X-Repo-Commit", REVISION)
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@contextmanager
def running():
    with MockHub() as hub:
        threading.Thread(target=hub.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield hub
        finally:
            hub.go_on.set()
            hub.shutdown()
