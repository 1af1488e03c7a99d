"""Lets ordinary, blocking play wait for replies that are generated in a batch."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from queue import SimpleQueue
from threading import Thread
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from memloft.messages import Message
from memloft.models.llm import LLM, Reply

Result = TypeVar("Result")
Play: TypeAlias = Callable[[LLM, LLM], Result]
"""Is given the model in training, and the same model without its adapter."""


@dataclass(frozen=True)
class Request:
    messages: Sequence[Message]
    tools: Sequence[Mapping[str, Any]]
    wants_json: bool
    max_tokens: int | None
    frozen: bool


class _Abandoned(BaseException):
    """Unwinds a play, so that its store is closed. No handler of model errors may catch it."""


class Player(Generic[Result]):
    """A play in a thread that runs only while its caller waits, so the order is fixed."""

    result: Result

    def __init__(self, play: Play[Result]) -> None:
        self._requests: SimpleQueue[Request | BaseException | None] = SimpleQueue()
        self._replies: SimpleQueue[Reply | None] = SimpleQueue()
        self._thread = Thread(target=self._run, args=(play,), daemon=True)

    def resume(self, reply: Reply | None = None) -> Request | None:
        """Starts the play or hands it a reply. Returns its next request, or None at its end."""
        if reply is None:
            self._thread.start()
        else:
            self._replies.put(reply)
        request = self._requests.get()
        if isinstance(request, BaseException):
            raise request
        return request

    def close(self) -> None:
        if self._thread.is_alive():
            self._replies.put(None)
            self._thread.join()

    def ask(self, request: Request) -> Reply:
        self._requests.put(request)
        if (reply := self._replies.get()) is None:
            raise _Abandoned
        return reply

    def _run(self, play: Play[Result]) -> None:
        try:
            self.result = play(_Proxy(self.ask, frozen=False), _Proxy(self.ask, frozen=True))
        except BaseException as error:  # noqa: BLE001 (`resume` raises it again)
            self._requests.put(error)
        else:
            self._requests.put(None)


@dataclass(frozen=True)
class _Proxy:
    ask: Callable[[Request], Reply]
    frozen: bool
    reasoning_tokens: ClassVar[int] = 0

    def complete(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Mapping[str, Any]] = (),
        schema: Mapping[str, Any] | None = None,
        max_tokens: int | None = None,
    ) -> Reply:
        return self.ask(Request(messages, tools, schema is not None, max_tokens, self.frozen))
