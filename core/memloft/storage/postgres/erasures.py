"""When each user was last erased, so that captures which wait on other machines go too.

The time is a row among the spool's receipts, where it sorts after them all and so never expires.
It is the server's, and is turned into each machine's own, so their clocks need not agree.
"""

import time

from memloft.storage.record import Transaction

_NOW = "(extract(epoch FROM clock_timestamp()) * 1000000)::bigint"
_MARK = "erased "
_MICROSECONDS_AGO = f"SELECT {_NOW} - substr(name, {len(_MARK) + 1})::bigint"
_IS_MARK = f"name > '{_MARK}'"


def note(transaction: Transaction) -> None:
    transaction.run(f"INSERT INTO spool_receipts (name) VALUES ('{_MARK}' || {_NOW})")


def last(transaction: Transaction, user_hash: str) -> int:
    """In nanoseconds by this machine's clock, or 0. It errs early, which keeps a capture."""
    now = time.time_ns()
    sql = f"{_MICROSECONDS_AGO} FROM all_spool_receipts WHERE user_key = ?::uuid AND {_IS_MARK}"
    ago = transaction.value(sql, user_hash[:32])
    return 0 if ago is None else now - 1000 * int(ago)
