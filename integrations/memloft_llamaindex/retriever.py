"""A memory as a LlamaIndex retriever."""

import asyncio
from typing import Unpack

from llama_index.core.callbacks import CallbackManager
from llama_index.core.retrievers import BaseRetriever
from llama_index.core.schema import NodeWithScore, QueryBundle, TextNode

from memloft import Filters, Hit, Memory
from memloft_llamaindex.dialect import require_memory

# A model needs these to tell a current statement from an old one.
_SHOWN_TO_MODELS = ("at", "source", "current")


class MemloftRetriever(BaseRetriever):
    """Searches one memory. `min_score` and the filters are those of `Memory.retrieve`.

    Args:
        similarity_top_k: The most nodes to return.
        callback_manager: LlamaIndex's, as for any retriever.
    """

    def __init__(
        self,
        memory: Memory,
        *,
        similarity_top_k: int = 5,
        min_score: float | None = None,
        callback_manager: CallbackManager | None = None,
        **filters: Unpack[Filters],
    ) -> None:
        super().__init__(callback_manager=callback_manager)
        self.similarity_top_k = similarity_top_k
        self._memory = require_memory(memory)
        self._min_score = min_score
        self._filters = filters

    def _retrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        hits = self._memory.retrieve(
            query_bundle.query_str,
            limit=self.similarity_top_k,
            min_score=self._min_score,
            **self._filters,
        )
        return [_node(hit) for hit in hits]

    async def _aretrieve(self, query_bundle: QueryBundle) -> list[NodeWithScore]:
        return await asyncio.to_thread(self._retrieve, query_bundle)


def _node(hit: Hit) -> NodeWithScore:
    metadata = hit.entry.to_dict() | {"current": hit.current}
    del metadata["text"]
    node = TextNode(
        id_=hit.entry.id,
        text=hit.excerpt,
        metadata=metadata,
        excluded_llm_metadata_keys=[name for name in metadata if name not in _SHOWN_TO_MODELS],
        excluded_embed_metadata_keys=list(metadata),
    )
    return NodeWithScore(node=node, score=hit.score)
