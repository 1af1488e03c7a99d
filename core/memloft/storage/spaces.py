"""The spaces that a record's entries are in."""

from memloft.storage.filters import Selection, View, condition
from memloft.storage.record import Transaction


def names(transaction: Transaction, view: View) -> list[str]:
    where, parameters = condition(view, Selection())
    sql = f"SELECT DISTINCT space FROM entries WHERE space IS NOT NULL AND {where}"
    return transaction.column(sql, *parameters)
