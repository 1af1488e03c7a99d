import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from import_files import save
from lived_in import live_in, opened, seen
from memloft import StoreError
from memloft.formats import import_path
from memloft.storage import tables
from postgres_schemas import run_sql
from stores import record_of, texts, user


def test_servers_that_start_at_once_make_the_tables_once(store):
    def start(number):
        with opened(store) as loft:
            loft.memory("ana").add(f"Server {number} is up.")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(start, range(6)))

    with opened(store) as loft:
        assert (loft.memory("ana").count(), loft.check()) == (6, [])


def test_every_index_of_every_user_table_starts_with_the_user(loft, store):
    loft.ping()

    found = run_sql(
        store,
        "SELECT tablename, indexdef FROM pg_indexes"
        " WHERE schemaname = current_schema AND tablename LIKE 'all%'",
    )

    assert {table for table, _ in found} == {f"all_{table}" for table in tables.columns()}
    assert [sql for _, sql in found if "btree (user_key" not in sql] == []


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        ("UPDATE memloft_store SET format = 99", "newer release"),
        ("ALTER TABLE memloft_store RENAME TO recipes", "another program's"),
        ("DROP TABLE all_entries CASCADE", '"entries" does not exist'),
    ],
)
def test_a_schema_that_is_not_ours_to_use_is_refused(loft, store, spoil, cause):
    loft.ping()
    run_sql(store, spoil)

    with opened(store) as later:
        with pytest.raises(StoreError, match=cause):
            later.memory("ana").add("I sail.")
        assert cause in later.check()[0]


def test_a_role_needs_only_a_schema_of_its_own(server):
    run_sql(server.superuser_url, f"CREATE ROLE guest LOGIN PASSWORD '{server.password}'")
    url = server.url.replace("//memloft:", "//guest:") + "?schema=guests"

    with opened(url) as loft:
        with pytest.raises(StoreError, match="CREATE SCHEMA guests AUTHORIZATION"):
            loft.ping()
        run_sql(server.superuser_url, "CREATE SCHEMA guests AUTHORIZATION guest")

        assert loft.memory("ana").add("I sail.").text == "I sail."


def test_a_database_that_cannot_hold_every_script_is_refused(server):
    sql = "CREATE DATABASE western OWNER memloft ENCODING LATIN1 TEMPLATE template0"
    run_sql(server.superuser_url, sql)
    url = server.url.removesuffix("memloft") + "western"

    with opened(url) as loft, pytest.raises(StoreError, match="Use a database in UTF8"):
        loft.ping()


def test_a_database_with_no_encoding_holds_every_script(server):
    sql = "CREATE DATABASE bare OWNER memloft ENCODING SQL_ASCII TEMPLATE template0"
    run_sql(server.superuser_url, sql)

    with opened(server.url.removesuffix("memloft") + "bare") as loft:
        loft.memory("名前").add("Я пью чай 🍵.")

        assert (loft.users(), texts(loft.memory("名前").entries())) == (["名前"], ["Я пью чай 🍵."])


def test_the_longest_names_fit_every_index(store, tmp_path):
    name = secrets.token_hex(2048)
    memories = {"results": [{"id": name, "memory": "Likes tea."}]}

    with opened(store) as loft:
        memory = loft.memory(name, space=name)
        chat = [user(f"Is parcel {n} here?", id=f"{name[1:]}{n}") for n in range(5)]
        for _ in range(2):
            memory.observe(chat, session=name, tags=[name])
            import_path(loft, save(tmp_path / "mem0.json", memories), user=name, space=name)
        memory.consolidate()

        assert memory.count() == 6


def test_a_nul_that_no_check_has_met_is_stored_as_in_sqlite(store, tmp_path):
    for location in (store, tmp_path / "folder"):
        with opened(location) as loft:
            loft.memory("ana").add("I sail.")
            with record_of(location) as record, record.write() as transaction:
                transaction.run("UPDATE entries SET text = ? || '%s'", "a\0\ud800?")

            assert texts(loft.memory("ana").entries()) == ["a\ufffd\ufffd?%s"]


def test_a_read_sees_one_moment(store):
    with opened(store) as loft, record_of(store) as record, record.read() as transaction:
        loft.memory("ana").add("I sail.")

        assert transaction.rows("SELECT 1 FROM entries") == []


def test_a_store_goes_to_postgresql_and_back_unchanged(store, clock, tmp_path):
    first, last = tmp_path / "first", tmp_path / "last"
    secret = live_in(first, clock)

    with opened(first, clock=clock) as original, opened(store, clock=clock) as moved:
        there, back = original.migrate(store), moved.migrate(last)
        with opened(last, clock=clock) as returned:
            assert seen(original) == seen(moved) == seen(returned)
        assert moved.tokens.verify(secret).label == "laptop"
        assert moved.memory("ana").add("I sail.") in moved.memory("ana").entries()

    assert there.rows == back.rows
    unused = {"staged_vectors", "routine_purge", "sayings", "repeat_times"}
    assert {table for table, rows in there.rows.items() if not rows} <= unused


def test_deleted_text_leaves_the_servers_tables_with_a_full_vacuum(server, store):
    def files_holding_it():
        run_sql(server.superuser_url, "CHECKPOINT")
        files = (server.data / "base").glob("*/*")
        return [file for file in files if secret.encode() in file.read_bytes()]

    secret = secrets.token_hex(8)
    with opened(store) as loft:
        entries = [loft.memory("ana").add(f"Code {n} is {secret}.") for n in range(3)]
        run_sql(store, "ANALYZE all_entries")
        for entry in entries:
            loft.memory("ana").delete(entry.id)
    assert files_holding_it()

    run_sql(store, f"VACUUM FULL {', '.join(f'all_{table}' for table in tables.columns())}")

    assert files_holding_it() == []
