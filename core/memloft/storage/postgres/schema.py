"""Makes PostgreSQL's tables from the migrations that SQLite runs.

A table `entries` becomes `all_entries`, with `user_key` first in every key and index. The view
`entries` shows and takes only the rows of the transaction's user, so no query can forget the user.
"""

import re
from itertools import groupby

from memloft.errors import StoreError
from memloft.storage import migrations, tokens
from memloft.storage.encoding import digest
from memloft.storage.postgres.connection import Connection
from memloft.storage.postgres.transaction import PostgresTransaction
from memloft.storage.record import Transaction

_USER = "current_setting('memloft.user_key')::uuid"
_STORE_TABLES = (
    "CREATE TABLE memloft_store (format INTEGER PRIMARY KEY, embedder TEXT,"
    " ever_had_tokens BOOLEAN NOT NULL)",
    "INSERT INTO memloft_store VALUES (0, NULL, false)",
    tokens.SCHEMA,
)
_TRANSLATIONS = (
    (r"(\w+) (\w+) PRIMARY KEY", r"\1 \2, PRIMARY KEY (\1)"),
    # A table with no key has one row for each user.
    (r"^(?!.*PRIMARY KEY)(CREATE TABLE .*)\)$", r"\1, PRIMARY KEY (user_key))"),
    (r"(PRIMARY KEY|UNIQUE) \((?!user_key)", r"\1 (user_key, "),
    (r"^(CREATE TABLE \w+) \(", rf"\1 (user_key UUID NOT NULL DEFAULT {_USER}, "),
    (r"^(CREATE (?:UNIQUE )?INDEX \w+ ON) (\w+) \(", r"\1 all_\2 (user_key, "),
    (r"\b(TABLE|RENAME TO) (\w+)", r"\1 all_\2"),
    (r"\bINTEGER\b", "BIGINT"),
    (r"\bBLOB\b", "BYTEA"),
    # Sorted by code point, as in SQLite, whatever the database's language.
    (r"\bTEXT\b", 'TEXT COLLATE "C"'),
)
_SAMPLED_TEXT = ("id", "kind", "source", "relation")


def prepare(connection: Connection, schema: str, location: str) -> None:
    """Brings the schema to this release's format. Any number of servers may do so at once."""
    encoding = connection.info.parameter_status("server_encoding")
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(f"{location} holds only {encoding} text. Use a database in UTF8.")
    transaction = PostgresTransaction(connection, "")
    transaction.run("BEGIN ISOLATION LEVEL READ COMMITTED")
    transaction.rows("SELECT pg_advisory_xact_lock(?)", digest("schema", schema))
    transaction.run(f'SET LOCAL search_path = "{schema}"')
    current = _format(transaction, schema, location)
    if current < migrations.FORMAT:
        # Every transaction reads this table first, so none is left running on the old format.
        transaction.run("LOCK TABLE memloft_store")
        for number in range(current + 1, migrations.FORMAT + 1):
            _apply(transaction, schema, migrations.statements(number))
        transaction.run("UPDATE memloft_store SET format = ?", migrations.FORMAT)
    connection.commit()


def _format(transaction: Transaction, schema: str, location: str) -> int:
    """The schema's format number. A missing or empty schema is given the tables of format 0."""
    found = transaction.column(
        "SELECT relname FROM pg_namespace n LEFT JOIN pg_class ON relnamespace = n.oid"
        " WHERE nspname = ?",
        schema,
    )
    if not found:
        transaction.run(f'CREATE SCHEMA "{schema}"')
    if not any(found):
        for statement in _STORE_TABLES:
            transaction.run(statement)
    elif "memloft_store" not in found:
        raise StoreError(
            f"The schema {schema} in {location} is another program's, not a Memloft store. "
            "Name an empty one, by adding ?schema=NAME to the URL."
        )
    number = int(transaction.value("SELECT format FROM memloft_store"))
    migrations.refuse_newer(number, location)
    return number


def _apply(transaction: Transaction, schema: str, statements: list[str]) -> None:
    for defines, run in groupby(statements, lambda s: s.startswith(("CREATE", "ALTER", "DROP"))):
        if defines:
            for table in _tables(transaction, schema):
                transaction.run(f"DROP VIEW {table}")
            for statement in run:
                transaction.run(_translated(statement))
            for table, columns in _tables(transaction, schema).items():
                _finish(transaction, table, columns)
        else:
            _run_for_each_user(transaction, list(run))


def _translated(statement: str) -> str:
    for pattern, replacement in _TRANSLATIONS:
        statement = re.sub(pattern, replacement, statement)
    return statement


def _run_for_each_user(transaction: Transaction, statements: list[str]) -> None:
    for key in transaction.column("SELECT user_key::text FROM all_state"):
        transaction.rows("SELECT set_config('memloft.user_key', ?, true)", key)
        for statement in statements:
            transaction.run(statement)


def _tables(transaction: Transaction, schema: str) -> dict[str, dict[str, bool]]:
    """The columns of each user table, and whether each holds text or bytes."""
    rows = transaction.rows(
        "SELECT substr(relname, 5), attname, atttypid IN ('text'::regtype, 'bytea'::regtype)"
        " FROM pg_class c JOIN pg_namespace n ON n.oid = relnamespace"
        " JOIN pg_attribute ON attrelid = c.oid"
        " WHERE nspname = ? AND relkind = 'r' AND starts_with(relname, 'all_')"
        " AND attnum > 0 AND NOT attisdropped AND attname != 'user_key' ORDER BY 1, attnum",
        schema,
    )
    return {table: dict(row[1:] for row in own) for table, own in groupby(rows, lambda r: r[0])}


def _finish(transaction: Transaction, table: str, columns: dict[str, bool]) -> None:
    transaction.run(
        f"CREATE VIEW {table} AS SELECT {', '.join(columns)} FROM all_{table}"
        f" WHERE user_key = (SELECT {_USER})"
    )
    # The planner's samples would keep a text after it has been deleted.
    private = [name for name, is_text in columns.items() if is_text and name not in _SAMPLED_TEXT]
    unsampled = "".join(f", ALTER {name} SET STATISTICS 0" for name in private)
    # Planned for a small user, a query scans all of a large one's rows. The view's subquery and
    # n_distinct make the planner assume the largest, and frequent samples soon show it a new one.
    transaction.run(
        f"ALTER TABLE all_{table} SET (autovacuum_analyze_scale_factor = 0.005),"
        f" ALTER user_key SET (n_distinct = 1){unsampled}"
    )
