"""One conversation in a chat store, which a turn reads several times."""

from collections.abc import Sequence

from llama_index.core.base.llms.types import ChatMessage
from llama_index.core.storage.chat_store.base_db import AsyncDBChatStore, MessageStatus

from memloft.hosting import Reading
from memloft_llamaindex.dialect import LlamaIndexDialect

_ACTIVE = MessageStatus.ACTIVE


class History(LlamaIndexDialect):
    """It loads and reads its messages again only when another writer has changed them."""

    def __init__(self, store: AsyncDBChatStore, key: str) -> None:
        self.key, self._store = key, store
        self._messages: list[ChatMessage] = []
        self._readings: dict[int, Reading] = {}

    def read(self, message: ChatMessage) -> Reading:
        return self._readings.get(id(message)) or super().read(message)

    async def get(self) -> list[ChatMessage]:
        """They are shared, and must not be changed."""
        if await self._end() != self._messages[-1:]:
            self._hold(await self._store.get_messages(self.key, status=_ACTIVE))
        return list(self._messages)

    async def add(self, messages: Sequence[ChatMessage]) -> None:
        start = len(self._messages)
        await self._store.add_messages(self.key, list(messages))
        added = await self._store.get_messages(self.key, status=_ACTIVE, offset=start)
        self._hold([*self._messages[:start], *added])

    async def set(self, messages: Sequence[ChatMessage]) -> None:
        await self._store.set_messages(self.key, list(messages), status=_ACTIVE)
        self._hold([])

    async def _end(self) -> list[ChatMessage]:
        """The stored messages from where the last one that is held here should be."""
        offset = max(len(self._messages) - 1, 0)
        return await self._store.get_messages(self.key, status=_ACTIVE, offset=offset, limit=2)

    def _hold(self, messages: list[ChatMessage]) -> None:
        self._messages, self._readings = messages, {id(each): self.read(each) for each in messages}
