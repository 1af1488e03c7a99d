import socket
import threading
import time
from contextlib import ExitStack, contextmanager, suppress

import pytest

from lived_in import opened
from memloft import MemloftWarning, ModelError, Settings
from memloft.models import OpenAILLM, embedder, llm
from stores import assistant, files_holding, record_of, texts, user
from waiting import until
from word_embedder import WordEmbedder

QUICK = Settings(
    store={"background_interval": 0.01, "lock_timeout": 600},
    queue={"gathering_seconds": 0},
    timeline={"pair_model": False},
)
HEAD = b"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\n"


@contextmanager
def trickling(start, drop):
    """Yields its URL, and an event for the client's hanging up."""
    hung_up, done = threading.Event(), threading.Event()

    def serve():
        with suppress(OSError), listener.accept()[0] as connection:
            connection.recv(65536)
            connection.sendall(start)
            while not done.wait(0.01):
                connection.sendall(drop)
        hung_up.set()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/v1", hung_up
        finally:
            done.set()


@pytest.mark.parametrize(
    ("start", "drop"),
    [
        (HEAD + b"Content-Length: 9999999\r\n\r\n", b" "),
        (HEAD + b"Transfer-Encoding: chunked\r\n\r\n", b"1\r\n \r\n"),
        (HEAD + b"X-Padding: ", b"x"),
    ],
    ids=["body", "chunks", "header"],
)
def test_an_llm_that_trickles_is_given_up_on(start, drop):
    with trickling(start, drop) as (url, hung_up):
        with pytest.raises(ModelError, match="no whole answer in 2 s"):
            OpenAILLM(url, "small", timeout=2).complete([user("Hello?")])
        if start.endswith(b"\r\n\r\n"):
            assert hung_up.wait(60)


class Hanging(WordEmbedder):
    """An LLM and an embedder, which do not return from a text about a kraken."""

    def __init__(self):
        self.released, self.hung, self.answered = threading.Event(), [], []

    def complete(self, messages, **options):
        self._maybe_hang(str(messages))
        self.answered.append(str(messages))
        raise ModelError("No.")

    def embed(self, texts):
        self._maybe_hang(str(texts))
        return super().embed(texts)

    def _maybe_hang(self, text):
        if "kraken" in text:
            self.hung.append(text)
            self.released.wait()


@pytest.fixture
def hanging():
    model = Hanging()
    yield model
    model.released.set()


def talk(memory, about):
    memory.observe([user(f"I once saw a {about} at sea."), assistant("What a sight.")])


@pytest.mark.parametrize("own_timeout", [False, True])
def test_any_llm_has_a_deadline_and_its_job_is_kept(store, hanging, monkeypatch, own_timeout):
    if own_timeout:
        hanging.timeout = 0.05
    else:
        monkeypatch.setattr(llm, "_SECONDS_TO_ANSWER", 0.05)
    with opened(store, llm=hanging) as loft:
        talk(loft.memory("ana"), "kraken")
        with pytest.warns(MemloftWarning, match="no whole answer"):
            assert loft.memory("ana").consolidate().waiting


def test_a_hung_embedder_leaves_keywords(store, hanging, monkeypatch):
    monkeypatch.setattr(embedder, "_SECONDS_TO_EMBED", 0.05)
    with opened(store, embedder=hanging) as loft:
        with pytest.warns(MemloftWarning, match="no answer"):
            entry = loft.memory("ana").add("I fear the kraken.")
        with pytest.warns(MemloftWarning, match="no answer"):
            assert texts(loft.memory("ana").retrieve("kraken")) == [entry.text]


@pytest.mark.filterwarnings("ignore:Some LLM work failed")
@pytest.mark.parametrize("stuck", [1, 5])
def test_hung_llm_calls_hold_up_no_other_user_and_no_purge(store, hanging, stuck):
    with opened(store, llm=hanging, settings=QUICK) as loft, ExitStack() as cleanup:
        cleanup.callback(hanging.released.set)
        for number in range(stuck):
            talk(loft.memory(f"stuck {number}"), "kraken")
        loft.start()
        until(lambda: len(hanging.hung) == stuck)

        talk(loft.memory("bo"), "whale")
        until(lambda: any("whale" in each for each in hanging.answered))
        same = loft.memory("stuck 0")
        same.observe([user("Is the ferry late today?")], session="later")
        until(lambda: len(same.tiers().short_term) == 2)
        for memory in (loft.memory("bo"), same):
            memory.delete(memory.add("The code is 5083-zebra.").id)
        until(lambda: not files_holding(store, "5083-zebra"))


def test_a_locked_user_holds_up_no_others_work(store):
    with opened(store, settings=QUICK) as loft:
        ana, bo = loft.memory("ana"), loft.memory("bo")
        talk(ana, "seal")
        with record_of(store) as record, record.write():
            loft.start()
            time.sleep(0.1)
            talk(bo, "whale")
            until(lambda: bo.tiers().short_term)
        until(lambda: ana.tiers().short_term)
