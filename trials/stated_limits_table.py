"""Each stated limit, and a call of any size that it applies to."""

import gzip
import json
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone
from functools import partial, reduce
from io import BytesIO
from pathlib import Path
from typing import Any, TypeAlias
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.testclient import TestClient

from harness import Site
from memloft import Loft, Memory, Message, Settings, Task, UsageError
from memloft.evaluation import read_data_set
from memloft.formats import import_path
from memloft.models import ScriptedLLM
from memloft.training.serving import chat_app
from memloft_mcp import http_app
from memloft_web import web_app

Call: TypeAlias = Callable[[], object]
MIB = 2**20


@dataclass(frozen=True)
class Bench:
    site: Site
    loft: Loft
    memory: Memory
    stack: ExitStack

    def file(self, name: str, content: bytes) -> Path:
        path = self.site.scratch / name
        path.write_bytes(content)
        self.stack.callback(path.unlink, missing_ok=True)
        return path

    def importing(self, name: str, content: bytes) -> Call:
        return partial(import_path, self.loft, self.file(name, content), user=self.memory.user)


@dataclass(frozen=True)
class Limit:
    """`call` prepares a call of the given size. `refusal` is what the error must say."""

    name: str
    most: int
    refusal: str
    call: Callable[[Bench, int], Call]
    is_large: bool = False


def _direct(call: Callable[[Memory, int], object]) -> Callable[[Bench, int], Call]:
    return lambda bench, size: partial(call, bench.memory, size)


def _text(size: int) -> str:
    return "I keep bees.".ljust(size - 1) + "!"


def _prose(memory: Memory, size: int) -> object:
    """`_text` is mostly spaces, which are quick to store."""
    sentences = "".join(f"I love parcel {n}, which went to Ghent. " for n in range(size // 30))
    return _say(memory, sentences[: size - 1] + "!")


def _object(characters: int) -> dict[str, Any]:
    return {"k": "x" * (characters - len('{"k": ""}'))}


def _nested(depth: int) -> dict[str, Any]:
    innermost: dict[str, Any] = {}
    return reduce(lambda inner, _: {"k": inner}, range(depth - 1), innermost)


def _update(bench: Bench, size: int) -> Call:
    return partial(bench.memory.update, bench.memory.add("I row.").id, _text(size))


def _user(bench: Bench, size: int) -> Call:
    name = bench.memory.user.ljust(size, "x")

    def write() -> None:
        bench.loft.memory(name).add("I row.")
        bench.loft.erase(name)

    return write


def _space(bench: Bench, size: int) -> Call:
    return lambda: bench.loft.memory(bench.memory.user, space="x" * size).add("I row.")


def _run(memory: Memory, task: Task) -> object:
    return memory.lessons.record(task, solve=lambda *_: "Done.", score=lambda *_: 1.0)


def _latest_time(memory: Memory, minutes_past: int) -> object:
    zone = timezone(-timedelta(minutes=minutes_past)) if minutes_past else UTC
    return memory.add("I row.", at=datetime.max.replace(tzinfo=zone))


def _results(memory: Memory, count: int) -> None:
    result = memory.tools().call("retrieve_memory", {"query": "bees", "limit": count})
    if result.is_error:
        raise UsageError(result.text)


def _lock(bench: Bench, is_held: int) -> Call:
    settings = Settings.model_validate({"store": {"lock_timeout": 0.05}})
    other = Loft(bench.site.store, settings=settings, embedder=bench.loft.embedder)
    memory = bench.stack.enter_context(other).memory(bench.memory.user)

    def write() -> None:
        with ExitStack() as held:
            if is_held:
                held.enter_context(bench.loft.services.scope(memory.user).write())
            memory.add(f"I have {is_held} boats.")

    return write


def _zipped(members: dict[str, bytes], claim: int = 0) -> bytes:
    """With `claim`, its last member, which is no export, claims to fill it up to that size."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, member in members.items():
            archive.writestr(name, member)
        if claim:
            archive.writestr("photo.raw", bytes(8192), ZIP_DEFLATED)
            archive.infolist()[-1].file_size = claim - sum(map(len, members.values()))
    return content.getvalue()


_NOTE = {"note.md": b"I keep bees."}


def _files(bench: Bench, count: int) -> Call:
    return bench.importing("a.zip", _zipped(_NOTE | {f".{n}": b"" for n in range(count - 1)}))


def _unpacked(padding: int) -> Callable[[Bench, int], Call]:
    return lambda bench, size: bench.importing(
        "a.zip", _zipped(_NOTE | {".padding": bytes(padding)}, claim=size)
    )


def _ratio(bench: Bench, past: int) -> Call:
    members = _NOTE | {".padding": bytes(MIB)}
    size = len(_zipped(members, claim=200 * MIB))
    return bench.importing("a.zip", _zipped(members, claim=200 * size + past))


def _zips_in_zips(bench: Bench, depth: int) -> Call:
    content = reduce(lambda inner, _: _zipped({"a.zip": inner}), range(depth - 1), _zipped(_NOTE))
    return bench.importing("a.zip", content)


def _line(bench: Bench, size: int) -> Call:
    first = b'{"type": "progress", "sessionId": "s"}\n'
    return bench.importing("a.jsonl", first + first[:-2].ljust(size - 2) + b"}\n")


def _conversation(bench: Bench, mebibytes: int) -> Call:
    """Measured in whole MiB, which is how a JSON file is read."""
    head = b'[{"chat_messages": [{"sender": "human", "text": "I keep bees."}]'
    return bench.importing("a.json", head.ljust(mebibytes * MIB - 2) + b"}]")


def _json_depth(bench: Bench, depth: int) -> Call:
    row = {"id": "1", "memory": "Keeps bees", "other": _nested(depth - 1)}
    return bench.importing("a.json", json.dumps([row]).encode())


def _number(bench: Bench, digits: int) -> Call:
    return bench.importing("a.json", b'[{"memory": "Keeps bees", "other": %s}]' % (b"1" * digits))


def _notes(bench: Bench, size: int) -> Call:
    return bench.importing("a.md", b"I keep bees.\n\n# ".ljust(size, b"x"))


def _data_set(bench: Bench, size: int) -> Call:
    turns = [{"id": "1", "speaker": "Ana", "text": "I keep bees.", "at": "2025-01-01"}]
    questions = [{"text": "What does Ana keep?", "answer": "bees", "evidence": ["1"]}]
    content = json.dumps({"turns": turns, "questions": questions}).encode().ljust(size)
    return partial(read_data_set, bench.file("data.json.gz", gzip.compress(content, 1)))


def _poster(bench: Bench, server: str) -> Callable[[bytes], None]:
    """Calls the app in this process. A refusal is raised with its status."""
    secret = bench.loft.tokens.issue(bench.memory.user)[1]
    app, path = {
        "serve": (http_app(bench.loft), "/mcp"),
        "api": (http_app(bench.loft), "/v1/count"),
        "ui": (web_app(bench.loft, key=secret), "/api/choices"),
        "train serve": (chat_app({"m": ScriptedLLM(then="Hi.")}), "/v1/chat/completions"),
    }[server]
    client = bench.stack.enter_context(TestClient(app, base_url="http://127.0.0.1"))
    headers = {
        "Authorization": f"Bearer {secret}",
        "Content-Type": "application/json",
        "Accept": "application/json",
    }

    def post(body: bytes) -> None:
        response = client.post(path, content=body, headers=headers)
        if response.status_code != 200:
            raise UsageError(f"HTTP {response.status_code}: {response.text}")

    return post


_CHAT = b'{"model": "m", "messages": [{"role": "user", "content": "Hello."}]}'
_PING = b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}'


def _request(server: str, body: bytes) -> Callable[[Bench, int], Call]:
    return lambda bench, size: partial(_poster(bench, server), body.ljust(size))


def _rate(bench: Bench, requests: int) -> Call:
    post = _poster(bench, "serve")
    for _ in range(requests - 1):
        post(_PING)
    return partial(post, _PING)


def _put(memory: Memory, namespace: Any = ("n",), key: str = "k", **options: Any) -> object:
    return memory.documents.put(namespace, key, options.pop("value", {}), **options)


def _say(memory: Memory, text: str = "Is it here?", **fields: Any) -> object:
    return memory.observe([Message("user", text, **fields)])


_Calls: TypeAlias = dict[str, Callable[[Memory, int], object]]

_TEXTS: _Calls = {
    "a text": lambda m, n: m.add(_text(n)),
    "a message": lambda m, n: _say(m, _text(n)),
    "a hook's message": lambda m, n: m.submit([Message("user", _text(n))]),
    "a task's prompt": lambda m, n: _run(m, Task(_text(n), "Done.")),
    "a task's answer": lambda m, n: _run(m, Task("Go.", _text(n))),
    "a document": lambda m, n: _put(m, value=_object(n), search_by=[]),
    "a document's search_by": lambda m, n: _put(m, search_by=[_text(n)]),
}
_NAMES: _Calls = {
    "a session": lambda m, n: m.observe([Message("user", "Is it here?")], session="x" * n),
    "a tag": lambda m, n: m.add("I row.", tags=["x" * n]),
    "a message's id": lambda m, n: _say(m, id="x" * n),
    "a speaker": lambda m, n: _say(m, name="x" * n),
    "a document's key": lambda m, n: _put(m, key="x" * n),
    "a document's label": lambda m, n: _put(m, ("x" * n,)),
}
_DEPTHS: _Calls = {
    "nested metadata": lambda m, n: m.add("I row.", metadata=_nested(n)),
    "a nested document": lambda m, n: _put(m, value=_nested(n)),
    "a namespace": lambda m, n: _put(m, ("n",) * n),
}
_TAGS: _Calls = {"tags": lambda m, n: m.add("I row.", tags=map(str, range(n)))}
_METADATA: _Calls = {"metadata": lambda m, n: m.add("I row.", metadata=_object(n))}
_LIFE: _Calls = {"a time to live": lambda m, n: _put(m, ttl=timedelta(days=365 * n))}


def _each(calls: _Calls, most: int) -> list[Limit]:
    return [Limit(name, most, f"{most:,}", _direct(call)) for name, call in calls.items()]


LIMITS = [
    *_each(_TEXTS, 1_000_000),
    Limit("an update", 1_000_000, "1,000,000", _update),
    *_each(_NAMES, 4_096),
    Limit("a user", 4_096, "4,096", _user),
    Limit("a space", 4_096, "4,096", _space),
    *_each(_DEPTHS, 32),
    *_each(_TAGS, 100),
    *_each(_METADATA, 100_000),
    *_each(_LIFE, 1_000),
    *_each({"results of retrieve_memory": _results}, 50),
    Limit("the latest time", 0, "9999", _direct(_latest_time)),
    Limit("the wait for a lock", 0, "locked", _lock),
    Limit("a zip of any ratio", 64 * MIB, "200 times", _unpacked(padding=0)),
    Limit("a zip's ratio", 0, "200 times", _ratio),
    Limit("zips inside zips", 3, "3 zips", _zips_in_zips),
    Limit("nested JSON", 200, "200", _json_depth),
    Limit("a number in JSON", 2_000, "2,000 digits", _number),
    Limit("a request to serve", 8 * MIB, "413", _request("serve", _PING)),
    Limit("a request to the JSON API", 8 * MIB, "413", _request("api", b"{}")),
    Limit("a request to ui", 8 * MIB, "413", _request("ui", b"{}")),
    Limit("a request to train serve", MIB, "1,048,576", _request("train serve", _CHAT)),
    Limit("a message of prose", 1_000_000, "1,000,000", _direct(_prose), is_large=True),
    Limit("the rate of requests", 1_200, "1,200", _rate, is_large=True),
    Limit("files", 200_000, "200,000", _files, is_large=True),
    Limit("a zip, unpacked", 32 * 1024 * MIB, "32 GiB", _unpacked(170 * MIB), is_large=True),
    Limit("a line", 128 * MIB, "128 MiB", _line, is_large=True),
    Limit("a conversation", 128, "128 MiB", _conversation, is_large=True),
    Limit("notes", 16 * MIB, "16 MiB", _notes, is_large=True),
    Limit("a data set", 256 * MIB, "268,435,456", _data_set, is_large=True),
]
