"""Titles, and the messages of each conversation summed up."""

import json
from collections.abc import Iterable
from typing import NamedTuple

from memloft.storage.filters import Selection, View, condition
from memloft.storage.record import Transaction

_SHOWN = "until IS NULL AND noise < 2"


class Title(NamedTuple):
    conversation: int
    text: str
    keywords: tuple[str, ...]


class Group(NamedTuple):
    """`opening` is the number of the user's first message that says something, if there is one."""

    space: str | None
    session: str | None
    messages: int
    first: int
    opening: int | None
    last_at: int


def put(transaction: Transaction, title: Title) -> None:
    remove(transaction, title.conversation)
    sql = "INSERT INTO titles (conversation, title, keywords) VALUES (?, ?, ?)"
    transaction.run(sql, title.conversation, title.text, json.dumps(title.keywords))


def remove(transaction: Transaction, conversation: int) -> None:
    transaction.run("DELETE FROM titles WHERE conversation = ?", conversation)


def every(transaction: Transaction) -> list[Title]:
    sql = "SELECT conversation, title, keywords FROM titles ORDER BY conversation"
    return [_title(*row) for row in transaction.rows(sql)]


def over(transaction: Transaction, numbers: Iterable[int]) -> set[Title]:
    """The titles of the conversations that these entries are messages of."""
    sql = "SELECT conversation, title, keywords FROM turns JOIN titles USING (conversation)"
    return {
        _title(*row) for row in transaction.rows_among(f"{sql} WHERE number IN ({{}})", numbers)
    }


def wordings(transaction: Transaction, conversation: int) -> list[tuple[int, str]]:
    """The text of every version of its messages, each with the message's number."""
    sql = (
        "SELECT turns.number, wording.text FROM turns"
        " JOIN entries AS latest ON latest.number = turns.number"
        " JOIN entries AS wording ON wording.id = latest.id WHERE conversation = ?"
    )
    return [(number, text) for number, text in transaction.rows(sql, conversation)]


def place(transaction: Transaction, conversation: int) -> tuple[str | None, str | None]:
    """The space and session of a conversation that still has a message."""
    sql = "SELECT space, session FROM turns JOIN entries USING (number) WHERE conversation = ?"
    ((space, session),) = transaction.rows(f"{sql} LIMIT 1", conversation)
    return space, session


def groups(transaction: Transaction, view: View, session: str | None = None) -> list[Group]:
    """The one that went on most lately is first."""
    where, parameters = condition(view, Selection(kinds=("message",), session=session))
    sql = (
        "SELECT space, session, count(*), min(number),"
        " min(CASE WHEN source = 'user' AND noise = 0 THEN number END), max(at)"
        f" FROM entries WHERE {_SHOWN} AND {where} GROUP BY space, session"
        " ORDER BY max(at) DESC, min(number) DESC"
    )
    return [Group(*row) for row in transaction.rows(sql, *parameters)]


def _title(conversation: int, text: str, keywords: str) -> Title:
    return Title(conversation, text, tuple(json.loads(keywords)))
