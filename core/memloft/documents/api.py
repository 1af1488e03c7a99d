"""The object that `Memory.documents` returns."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from math import inf
from typing import Any

from memloft import checks
from memloft.documents import arguments
from memloft.documents import sql as documents
from memloft.documents.filters import has_fields, starts_with
from memloft.documents.ranking import DOCUMENTS_PER_STEP, features_of, fill_document_vectors, scores
from memloft.documents.sql import Document, Features, Namespace
from memloft.documents.upkeep import is_live
from memloft.errors import StoreError
from memloft.runtime.operations import operations
from memloft.runtime.scope import Scope
from memloft.search.query import Query
from memloft.storage import state
from memloft.storage.record import Transaction
from memloft.threads import in_thread


@operations("documents")
class Documents:
    """One user's JSON objects, each under a namespace and a key.

    They are apart from entries: recall does not draw on them, and spaces and `shared` do not apply.
    """

    def __init__(self, scope: Scope) -> None:
        self._scope = scope

    def put(
        self,
        namespace: Sequence[str],
        key: str,
        value: Mapping[str, Any],
        *,
        search_by: Sequence[str] | None = None,
        ttl: timedelta | None = None,
    ) -> Document:
        """Stores a value as it is, in place of any that was there.

        Args:
            value: A JSON object.
            search_by: The texts that queries are compared with, such as some of the value's
                fields. By default the whole value; if empty, nothing is embedded.
            ttl: How long it lives after it was last put or read. By default for ever.
        """
        now = self._scope.now()
        document = arguments.document(namespace, key, value, search_by, ttl, now)
        embedding = self._scope.embedding()
        (features,) = features_of(embedding, [document])
        with self._scope.write() as transaction:
            return self._store(transaction, document, features, embedding.name, keep_creation=True)

    def get(self, namespace: Sequence[str], key: str, *, refresh: bool = True) -> Document | None:
        """The document, or None. With `refresh`, its time to live starts again."""
        place, now = (
            (arguments.namespace(namespace), arguments.label(key, "key")),
            self._scope.now(),
        )
        with self._scope.read() as transaction:
            found = documents.find(transaction, *place)
        live = {number: each for number, each in found.items() if is_live(each, now)}
        return next(iter(self._refreshed(live) if refresh else live.values()), None)

    def delete(self, namespace: Sequence[str], key: str) -> bool:
        """Removes a document, and says whether there was one."""
        place = arguments.namespace(namespace), arguments.label(key, "key")
        with self._scope.read() as transaction:
            if not documents.find(transaction, *place):
                return False
        with self._scope.write() as transaction:
            found = documents.find(transaction, *place)
            documents.remove(transaction, found)
            state.owe_purge(transaction)
        return any(is_live(each, self._scope.now()) for each in found.values())

    def search(
        self,
        prefix: Sequence[str] = (),
        *,
        query: str | None = None,
        where: Mapping[str, Any] | None = None,
        limit: int | None = 10,
        offset: int = 0,
        refresh: bool = True,
    ) -> list[Document]:
        """The documents under a prefix: nearest to `query` first, or else as they were first put.

        Args:
            prefix: The labels that a namespace must start with.
            where: Fields that the value must have. A condition is a value, part of a nested
                object, or a dict of `$eq`, `$ne`, `$gt`, `$gte`, `$lt` and `$lte`.
            limit: The most documents.
            offset: How many to skip first.
            refresh: Start the time to live of the returned documents again.
        """
        labels, page = arguments.namespace(prefix, "prefix"), arguments.page(limit, offset)
        wanted = has_fields(arguments.json_object({} if where is None else where, "where"))
        analysed = self._analyse("" if query is None else checks.string(query, "query"))
        scored: dict[int, float] = {}
        with self._scope.read() as transaction:
            numbers = documents.under(transaction, labels, self._scope.now())
            if where:
                loaded = documents.by_numbers(transaction, numbers)
                numbers = [number for number in numbers if wanted(loaded[number].value)]
            if analysed:
                if analysed.vector is not None:
                    state.require_embedder(transaction, analysed.embedder)
                scored = scores(analysed, documents.features(transaction, numbers))
                numbers.sort(key=lambda number: -scored.get(number, -inf))
            loaded = documents.by_numbers(transaction, numbers[page])
        found = {number: replace(each, score=scored.get(number)) for number, each in loaded.items()}
        return self._refreshed(found) if refresh else list(found.values())

    def namespaces(
        self, *, prefix: Sequence[str] = (), suffix: Sequence[str] = ()
    ) -> list[Namespace]:
        """The namespaces that hold a document, sorted. In a pattern, `*` is any one label.

        Args:
            prefix: The labels that a namespace must start with.
            suffix: Those that it must end with.
        """
        start, end = arguments.namespace(prefix, "prefix"), arguments.namespace(suffix, "suffix")
        with self._scope.read() as transaction:
            held = documents.namespaces(transaction, self._scope.now())
        return sorted(
            each for each in held if starts_with(each, start) and starts_with(each[::-1], end[::-1])
        )

    def export(self) -> list[Document]:
        """Every document, whole, as `restore` takes them. No time to live starts again."""
        return self.search(limit=None, refresh=False)

    def restore(self, exported: Iterable[Document]) -> int:
        """Stores documents with their own times, all or none, and returns how many it stored.

        One that has expired is left out, and so is one whose place holds a later or equal version.

        Args:
            exported: What `export` returned.
        """
        now = self._scope.now()
        given = [each for each in map(arguments.exported, exported) if is_live(each, now)]
        if not given:
            return 0
        made: list[Features] = []
        embedding = self._scope.embedding()
        for start in range(0, len(given), DOCUMENTS_PER_STEP):
            made += features_of(embedding, given[start : start + DOCUMENTS_PER_STEP])
        stored = 0
        with self._scope.write() as transaction:
            for document, features in zip(given, made, strict=True):
                held = documents.find(transaction, document.namespace, document.key).values()
                if not any(is_live(d, now) and d.updated_at >= document.updated_at for d in held):
                    self._store(
                        transaction, document, features, embedding.name, keep_creation=False
                    )
                    stored += 1
        return stored

    def _store(
        self,
        transaction: Transaction,
        new: Document,
        features: Features,
        embedder: str,
        *,
        keep_creation: bool,
    ) -> Document:
        if features.vectors:
            state.adopt_embedder(transaction, embedder)
        place = None
        for number, old in documents.find(transaction, new.namespace, new.key).items():
            if (old.value, old.search_by) != (new.value, new.search_by):
                documents.owe_routine_purge(transaction, self._scope.now())
            if is_live(old, self._scope.now()):
                place = number
                new = replace(new, created_at=old.created_at) if keep_creation else new
            else:
                documents.remove(transaction, [number])
        documents.put(transaction, place or state.next_number(transaction), new, features)
        return new

    def _analyse(self, query: str) -> Query | None:
        if not query.strip():
            return None
        embedding = self._scope.embedding()
        analysed = Query.of(query, embedding, self._scope.settings.search, embedder=embedding.name)
        if analysed.vector is not None:
            # A store that cannot be written just now can still be searched.
            with suppress(StoreError):
                fill_document_vectors(self._scope, most=DOCUMENTS_PER_STEP)
        return analysed

    def _refreshed(self, found: Mapping[int, Document]) -> list[Document]:
        now = self._scope.now()
        if mortal := [number for number, each in found.items() if each.ttl]:
            with self._scope.write() as transaction:
                documents.refresh(transaction, mortal, now)
        return [replace(d, expires=now + d.ttl) if d.ttl else d for d in found.values()]

    aput = in_thread(put)
    aget = in_thread(get)
    adelete = in_thread(delete)
    asearch = in_thread(search)
    anamespaces = in_thread(namespaces)
    aexport = in_thread(export)
    arestore = in_thread(restore)
