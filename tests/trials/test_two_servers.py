import random

import pytest

import two_servers
from memloft_mcp import http_app
from serving import served
from two_servers import Outcome, User


def test_two_servers_on_one_store_show_each_others_writes_and_keep_users_apart(store, loft, capsys):
    status = two_servers.main(["--store", str(store), "--clients=4", "--seconds=2", "--api"])

    line = capsys.readouterr().out
    assert (status, line[:7]) == (0, "passed:"), line
    assert loft.tokens.list() == []


BOTH_WAYS = pytest.mark.parametrize("over_api", [False, True], ids=["mcp", "api"])


async def one_round(loft, over_api, first, second):
    """What one client makes of two servers with these arguments."""
    user = User(0, loft.tokens.issue("ana")[1], random.Random(1), Outcome(seconds=0), over_api)
    with served(http_app(loft, **first)) as one, served(http_app(loft, **second)) as other:
        await user.work([one, other], until=0, users=2)
    return user.outcome


@BOTH_WAYS
async def test_it_notices_another_users_memory_in_a_reply(loft, over_api):
    loft.memory("ben").add("The parcel mark1n1 is in Ghent.")

    outcome = await one_round(loft, over_api, {"shared": ["ben"]}, {"shared": ["ben"]})

    assert (outcome.leaks > 0, outcome.errors, outcome.passed) == (True, {}, False)


@BOTH_WAYS
async def test_it_notices_a_write_that_the_other_server_does_not_show(loft, over_api):
    outcome = await one_round(loft, over_api, {"space": "shop"}, {"space": "garden"})

    assert str(outcome).startswith("FAILED")
    assert "an acknowledged write was not found" in str(outcome)


@pytest.mark.parametrize(
    ("resident", "passed"),
    [([100, 300, 500, 500, 500, 510, 505, 510], True), (list(range(500, 580, 10)), False)],
    ids=["warming up", "growing"],
)
def test_it_tells_growing_memory_from_warming_up(resident, passed):
    outcome = Outcome(seconds=300, read_back=1, resident=[[500] * 8, resident])

    assert outcome.passed == passed
