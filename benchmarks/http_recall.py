"""What a recall over /v1 costs beside the same one in process. It should be at most 1.5 times.

python benchmarks/http_recall.py locomo.json [--messages N] [--store LOCATION]

The file holds conversations as `memloft eval` takes them, and their questions are the cues. A real
`memloft serve --http` answers on loopback, over one connection. Reading the JSON counts too.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from performance import corpus
from performance.timing import against, in_turns

from memloft import Loft, Settings

USER = "http-recall-benchmark"
CUES = 300


@contextmanager
def server(store: str) -> Iterator[HTTPConnection]:
    command = [sys.executable, "-m", "memloft_cli", "serve", "--http", "--port", "0"]
    # Background work would only add noise.
    command += ["--store", store, "--rate-limit=1000000", "--set=store.background_interval=3600"]
    with (
        tempfile.NamedTemporaryFile("w+") as log,
        subprocess.Popen(command, stderr=log) as process,
    ):
        try:
            while not (port := re.search(r":(\d+)/mcp", said := Path(log.name).read_text())):
                if process.poll() is not None:
                    sys.exit(said)
                time.sleep(0.1)
            with closing(HTTPConnection("127.0.0.1", int(port[1]))) as connection:
                yield connection
        finally:
            process.terminate()


def measure(loft: Loft, store: str, talk: corpus.Corpus) -> str:
    memory = loft.memory(USER)
    for session, messages in talk.sessions.items():
        memory.observe(messages, session=session)
    memory.consolidate()
    headers = {"Authorization": f"Bearer {loft.tokens.issue(USER)[1]}"}

    with server(store) as connection:

        def over_http(cue: str) -> Any:
            connection.request("POST", "/v1/recall", json.dumps({"cue": cue}).encode(), headers)
            return json.load(connection.getresponse())["text"]

        if over_http("What happened?") != memory.recall("What happened?").text:
            sys.exit("The two recalls differ.")
        times = in_turns({"http": over_http, "own": memory.recall}, talk.questions[:CUES])
    return (
        f"{times['http'] / times['own']:.2f} ({against(times['http'], times['own'])}) "
        f"with {memory.count():,} entries, at a load of {os.getloadavg()[0]:.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--messages", metavar="N", type=int, default=1_000)
    parser.add_argument("--store", metavar="LOCATION", help="By default a temporary folder.")
    given = parser.parse_args()
    talk = corpus.read(given.files, given.messages)
    with tempfile.TemporaryDirectory() as folder:
        store = given.store or folder
        with Loft(store, settings=Settings(timeline={"pair_model": False})) as loft:
            try:
                print(measure(loft, store, talk))
            finally:
                loft.erase(USER)


if __name__ == "__main__":
    main()
