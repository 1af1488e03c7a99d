"""Expired documents, and the purge that they and overwritten ones owe."""

from datetime import datetime, timedelta

from memloft.documents import sql as documents
from memloft.documents.sql import Document
from memloft.runtime.scope import Scope

_LONGEST_PURGE_WAIT = timedelta(minutes=10)


def is_live(document: Document, now: datetime) -> bool:
    return document.expires is None or document.expires > now


def remove_expired(scope: Scope) -> None:
    """Deletes the documents whose time is up. Reads already pass over them."""
    with scope.read() as transaction:
        if not documents.expired(transaction, scope.now()):
            return
    with scope.write() as transaction:
        documents.remove(transaction, documents.expired(transaction, scope.now()))
        documents.owe_routine_purge(transaction, scope.now())


def purge_can_wait(scope: Scope) -> bool:
    """Whether the purge owed is only for documents overwritten or expired a short while ago.

    An agent may overwrite a document on every turn, and a purge rewrites the user's whole file.
    """
    with scope.read() as transaction:
        since = documents.routine_purge_since(transaction)
    return since is not None and scope.now() < since + _LONGEST_PURGE_WAIT
