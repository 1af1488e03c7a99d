import pytest
from mcp import Client, MCPError

from memloft import StoreError
from memloft_mcp import MemloftServer


async def profile(session):
    [contents] = (await session.read_resource("memloft://profile")).contents
    return contents.text


@pytest.mark.parametrize("mode", ["legacy", "auto"])
async def test_the_profile_is_a_resource_that_follows_the_memory(memory, mode):
    async with Client(MemloftServer(lambda: memory), mode=mode) as session:
        [listed] = (await session.list_resources()).resources
        assert (str(listed.uri), listed.mime_type) == ("memloft://profile", "text/plain")
        assert await profile(session) == "Nothing is known about the user yet."

        memory.add("I keep bees.")

        assert "I keep bees." in await profile(session)
        assert await profile(session) == memory.profile().text


async def test_each_request_reads_its_own_users_profile_and_no_cache_may_share_it(loft):
    loft.memory("ana").add("I keep bees.")
    loft.memory("ben").add("I row on Sundays.")
    user = "ana"
    async with Client(MemloftServer(lambda: loft.memory(user))) as session:
        result = await session.read_resource("memloft://profile")
        user = "ben"

        assert await profile(session) == loft.memory("ben").profile().text
        assert (result.cache_scope, result.ttl_ms) == ("private", 0)


@pytest.mark.parametrize(
    ("failure", "is_told"), [(StoreError("The disk is full."), True), (KeyError("a secret"), False)]
)
async def test_the_client_is_told_of_a_failure_but_not_its_internals(failure, is_told):
    def fail():
        raise failure

    async with Client(MemloftServer(fail)) as session:
        with pytest.raises(MCPError) as raised:
            await profile(session)

    assert (failure.args[0] in str(raised.value)) == is_told
