"""LangGraph's `BaseStore`, on each user's keyed documents."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from itertools import takewhile
from math import inf
from typing import Any, TypeAlias

from langgraph.store.base import (
    BaseStore,
    GetOp,
    IndexConfig,
    Item,
    ListNamespacesOp,
    Op,
    PutOp,
    Result,
    SearchItem,
    SearchOp,
    TTLConfig,
    get_text_at_path,
)
from pydantic_core import to_jsonable_python

from memloft import Document, Documents, Loft, UsageError

Namespace: TypeAlias = tuple[str, ...]

# Labels put after a prefix, to learn whether the user depends on what follows it.
_CONTINUATIONS = (("?",), ("?",) * 8)


class MemloftStore(BaseStore):
    """A persistent LangGraph store with semantic search, filters and TTL.

    Args:
        user: Whose memory holds the items: a name, or a function from a namespace to a name.
        index: The `fields` that queries are compared with; by default the whole value.
        ttl: LangGraph's `default_ttl`, in minutes, and `refresh_on_read`.
        across_users: Let a search or listing whose prefix names no user cover every user, as in
            any LangGraph store. By default it is refused.
    """

    supports_ttl = True

    def __init__(
        self,
        loft: Loft,
        *,
        user: str | Callable[[Namespace], str | None] | None = None,
        index: IndexConfig | None = None,
        ttl: TTLConfig | None = None,
        across_users: bool = False,
    ) -> None:
        if not isinstance(loft, Loft):
            raise UsageError(f"MemloftStore takes a Loft, not {type(loft).__name__}.")
        if user is None:
            raise UsageError(
                'MemloftStore needs to know whose items these are. Pass user="ana", or a function '
                "of the namespace, such as user=lambda namespace: namespace[1]."
            )
        if index and "embed" in index:
            raise UsageError(
                'MemloftStore searches with its Loft\'s embedder. Take "embed" out of index, and '
                "to keep that model open the Loft with embedder=LangChainEmbedder(embeddings)."
            )
        self._loft = loft
        self._user = user if callable(user) else loft.memory(user).user
        self._fields = index.get("fields") or None if index else None
        self._across_users = across_users
        self.ttl_config = ttl

    def batch(self, ops: Iterable[Op]) -> list[Result]:
        """Runs the operations in order. Each write is durable by itself."""
        return [self._run(op) for op in ops]

    async def abatch(self, ops: Iterable[Op]) -> list[Result]:
        return await asyncio.to_thread(self.batch, list(ops))

    def _run(self, op: Op) -> Result:
        match op:
            case GetOp(namespace, key, refresh):
                found = self._holding(namespace).get(namespace, key, refresh=refresh)
                return None if found is None else Item(**_item_fields(found))
            case PutOp():
                self._put(op)
                return None
            case SearchOp():
                return [SearchItem(**_item_fields(d), score=d.score) for d in self._search(op)]
            case ListNamespacesOp():
                return self._list(op)
        raise UsageError(f"A store has no operation {type(op).__name__}.")

    def _put(self, op: PutOp) -> None:
        documents = self._holding(op.namespace)
        if op.value is None:
            documents.delete(op.namespace, op.key)
            return
        value = _as_json(op.value, "value")
        paths = self._fields if op.index is None else op.index or []
        texts = None if paths is None else [t for p in paths for t in get_text_at_path(value, p)]
        documents.put(op.namespace, op.key, value, search_by=texts, ttl=_duration(op.ttl))

    def _search(self, op: SearchOp) -> list[Document]:
        prefix, page = tuple(op.namespace_prefix), _page(op)
        terms = {"query": op.query, "where": _as_json(op.filter, "filter")}
        if user := self._only_user_under(prefix):
            return self._documents(user).search(
                prefix, **terms, limit=op.limit, offset=op.offset, refresh=op.refresh_ttl
            )
        found = [
            document
            for user in self._loft.users()
            if self._documents(user).namespaces(prefix=prefix)
            for document in self._documents(user).search(prefix, **terms, limit=None, refresh=False)
            if self._owner(document.namespace) == user
        ]
        found.sort(key=lambda document: inf if document.score is None else -document.score)
        for document in found[page]:
            if op.refresh_ttl and document.ttl:
                self._holding(document.namespace).get(document.namespace, document.key)
        return found[page]

    def _list(self, op: ListNamespacesOp) -> list[Namespace]:
        conditions = op.match_conditions or ()
        if unknown := {each.match_type for each in conditions} - {"prefix", "suffix"}:
            raise UsageError(f"A namespace is matched by prefix or suffix, not {unknown.pop()!r}.")
        prefix = next((each.path for each in conditions if each.match_type == "prefix"), ())
        only = self._only_user_under(tuple(takewhile(lambda label: label != "*", prefix)))
        found: set[Namespace] = set()
        for user in [only] if only else self._loft.users():
            documents = self._documents(user)
            matches = [documents.namespaces(**{kind: path}) for kind, path in conditions]
            held = set(matches[0] if matches else documents.namespaces()).intersection(*matches)
            found |= {each[: op.max_depth] for each in held if self._owner(each) == user}
        return sorted(found)[_page(op)]

    def _only_user_under(self, prefix: Namespace) -> str | None:
        """The user who holds everything under a prefix, or None if it may be any of them."""
        user = self._owner(prefix)
        if user and all(self._owner(prefix + more) == user for more in _CONTINUATIONS):
            return user
        if not self._across_users:
            raise UsageError(
                f"The prefix {prefix} does not name one user. Give a longer one or, to cover every "
                "user, make the store with across_users=True."
            )
        return None

    def _owner(self, namespace: Namespace) -> str | None:
        if not callable(self._user):
            return self._user
        try:
            return self._user(namespace)
        except (LookupError, ValueError):  # As from indexing or unpacking too short a tuple.
            return None

    def _holding(self, namespace: Namespace) -> Documents:
        if not (user := self._owner(tuple(namespace))):
            raise UsageError(
                f"MemloftStore's user function finds no user in the namespace {namespace}. Put the "
                "user in the namespace, or have the function return a name for shared items."
            )
        return self._documents(user)

    def _documents(self, user: str) -> Documents:
        return self._loft.memory(user).documents


def _item_fields(document: Document) -> dict[str, Any]:
    names = ("namespace", "key", "value", "created_at", "updated_at")
    return {name: getattr(document, name) for name in names}


def _as_json(value: object, what: str) -> Any:
    """Times, UUIDs and models become JSON, as they do in LangGraph's database stores."""
    try:
        return to_jsonable_python(dict(value) if isinstance(value, Mapping) else value)
    except ValueError as error:
        raise UsageError(f"{what} cannot be stored as JSON: {error}.") from error


def _duration(minutes: float | None) -> timedelta | None:
    try:
        return None if minutes is None else timedelta(minutes=minutes)
    except (TypeError, ValueError, OverflowError) as error:
        raise UsageError(f"ttl must be a number of minutes, not {minutes!r:.60}.") from error


def _page(op: SearchOp | ListNamespacesOp) -> slice:
    if not all(isinstance(each, int) and each >= 0 for each in (op.limit, op.offset)):
        raise UsageError(
            f"limit and offset must be whole numbers from 0 up, not {op.limit!r} and {op.offset!r}."
        )
    return slice(op.offset, op.offset + op.limit)
