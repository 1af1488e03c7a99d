"""Stores for tests, each a schema of its own in one database."""

import secrets
from contextlib import contextmanager

import psycopg

from memloft import Settings
from memloft.storage import tables
from memloft.storage.location import open_store


def run_sql(url, sql):
    """Runs it in the store's schema, and returns the last statement's rows."""
    server, _, schema = url.partition("schema=")
    with psycopg.connect(server.rstrip("?&"), autocommit=True) as connection:
        connection.execute(f"SET search_path = {schema or 'memloft'}")
        cursor = connection.execute(sql).set_result(-1)
        return cursor.fetchall() if cursor.description else []


@contextmanager
def new_schema(url):
    """The URL of a store that does not exist yet, and is dropped afterwards."""
    name = f"test_{secrets.token_hex(6)}"
    try:
        yield f"{url}{'&' if '?' in url else '?'}schema={name}"
    finally:
        run_sql(url, f"DROP SCHEMA IF EXISTS {name} CASCADE")


def create(url):
    store = open_store(url, Settings().store)
    store.ping()
    store.close()


def empty(url):
    """Many times quicker than making the tables again."""
    deletes = "".join(f"DELETE FROM all_{table};" for table in tables.columns())
    reset = "UPDATE memloft_store SET embedder = NULL, ever_had_tokens = false"
    run_sql(url, f"{deletes} DELETE FROM tokens; {reset}")


def tables_holding(url, text):
    """Looks at every user's rows, in which bytes are shown as hex."""
    names = [*(f"all_{table}" for table in tables.columns()), "tokens"]
    shown = " UNION ALL ".join(f"SELECT '{name}', to_jsonb(t) FROM {name} t" for name in names)
    values = [(name, str(value)) for name, row in run_sql(url, shown) for value in row.values()]
    return sorted({name for name, value in values if text in value or text.encode().hex() in value})
