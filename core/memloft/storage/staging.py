"""Another embedder's vectors, kept beside those in use until one transaction swaps them."""

from collections.abc import Mapping

from memloft.storage import state
from memloft.storage.record import Transaction

_STAGED = "FROM staged_vectors AS s WHERE s.number = analyses.number AND s.embedder = ?"


def waiting(transaction: Transaction, embedder: str) -> list[int]:
    """The rows that have no vectors from this embedder yet."""
    if state.read(transaction).embedder in (None, embedder):
        return []
    sql = f"SELECT number FROM analyses WHERE NOT EXISTS (SELECT 1 {_STAGED}) ORDER BY number"
    return transaction.column(sql, embedder)


def put(transaction: Transaction, embedder: str, vectors: Mapping[int, bytes]) -> None:
    transaction.run_many("DELETE FROM staged_vectors WHERE number = ?", zip(vectors))
    transaction.run_many(
        "INSERT INTO staged_vectors (number, embedder, vectors) VALUES (?, ?, ?)",
        [(number, embedder, each) for number, each in vectors.items()],
    )


def switch(transaction: Transaction, embedder: str) -> bool:
    """Whether there were others' vectors to swap. Those not staged are left to be filled in."""
    if is_other := state.read(transaction).embedder not in (None, embedder):
        transaction.run(f"UPDATE analyses SET vectors = (SELECT s.vectors {_STAGED})", embedder)
        state.change_embedder(transaction, embedder)
    transaction.run("DELETE FROM staged_vectors")
    return is_other
