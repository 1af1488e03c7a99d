import os
from concurrent.futures import ThreadPoolExecutor

import pytest

import two_servers
from lived_in import live_in, opened, seen
from pgbouncer import find_pgbouncer, pgbouncer
from stores import texts


@pytest.fixture
def pooled(server, store):
    """The store's URL through a pooler that hands each transaction another of two connections."""
    if find_pgbouncer() is None and not os.environ.get("CI"):
        pytest.skip("PgBouncer is not installed.")
    with pgbouncer(server, default_pool_size=2, server_round_robin=1) as url:
        yield store.replace(server.url, url)


def test_many_threads_work_through_a_pooler_in_transaction_mode(pooled):
    def work(user):
        memory = loft.memory(user)
        for number in range(8):
            memory.add(f"Parcel {number} is for {user}.")
        return texts(memory.entries())

    users = ["ana", "ben", "cem", "dee"]
    with opened(pooled) as loft, ThreadPoolExecutor(len(users)) as threads:
        stored = list(threads.map(work, users))

    assert stored == [[f"Parcel {n} is for {user}." for n in range(8)] for user in users]


def test_a_store_of_every_kind_is_made_through_a_pooler_and_reads_the_same(pooled, store, clock):
    live_in(pooled, clock)

    with opened(pooled, clock=clock) as through, opened(store, clock=clock) as direct:
        assert through.check() == []
        assert seen(through)["history"] == seen(direct)["history"] != []


def test_two_servers_serve_mcp_through_a_pooler(pooled, capsys):
    status = two_servers.main(["--store", pooled, "--clients=4", "--seconds=2"])

    assert status == 0, capsys.readouterr().out


def test_a_direct_connection_still_prepares_its_statements(store):
    with opened(store) as loft:
        for _ in range(20):
            loft.ping()
        with loft.services.scope("ana").read() as transaction:
            assert transaction.value("SELECT count(*) FROM pg_prepared_statements") > 0
