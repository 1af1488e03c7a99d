"""A memory as a LangChain retriever."""

import asyncio
from typing import Any

from langchain_core.callbacks import (
    AsyncCallbackManagerForRetrieverRun,
    CallbackManagerForRetrieverRun,
)
from langchain_core.documents import Document
from langchain_core.retrievers import BaseRetriever
from pydantic import ConfigDict, Field

from memloft import Hit, Memory


class MemloftRetriever(BaseRetriever):
    """Searches one memory: `MemloftRetriever(memory=loft.memory("ana"), k=5)`.

    Attributes:
        k: The most documents to return. `invoke(query, k=…)` overrides it.
        filters: As `Memory.retrieve` takes them, such as `{"kinds": ["fact"]}`.
    """

    model_config = ConfigDict(extra="forbid")

    memory: Memory
    k: int = 5
    min_score: float | None = None
    filters: dict[str, Any] = Field(default_factory=dict)

    def _get_relevant_documents(
        self, query: str, *, run_manager: CallbackManagerForRetrieverRun, k: int | None = None
    ) -> list[Document]:
        limit = self.k if k is None else k
        hits = self.memory.retrieve(query, limit=limit, min_score=self.min_score, **self.filters)
        return [_document(hit) for hit in hits]

    async def _aget_relevant_documents(
        self, query: str, *, run_manager: AsyncCallbackManagerForRetrieverRun, k: int | None = None
    ) -> list[Document]:
        return await asyncio.to_thread(
            self._get_relevant_documents, query, run_manager=run_manager.get_sync(), k=k
        )


def _document(hit: Hit) -> Document:
    metadata = hit.entry.to_dict() | {"score": hit.score, "current": hit.current}
    del metadata["text"]
    return Document(hit.excerpt, id=hit.entry.id, metadata=metadata)
