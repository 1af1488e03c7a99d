"""Consolidation's running numbers."""

from typing import Literal, TypeAlias

from memloft.storage.record import Transaction

Name: TypeAlias = Literal["paged_through", "llm_calls_earned"]


def read(transaction: Transaction, name: Name) -> int:
    return int(transaction.value("SELECT value FROM counters WHERE name = ?", name) or 0)


def add(transaction: Transaction, name: Name, amount: int) -> None:
    transaction.run("INSERT INTO counters (name, value) VALUES (?, 0) ON CONFLICT DO NOTHING", name)
    transaction.run("UPDATE counters SET value = value + ? WHERE name = ?", amount, name)
