import asyncio
import socket
from urllib.parse import urlsplit

import pytest
from mcp import MCPError

from command_line import run
from memloft import UsageError
from memloft_cli import listening
from memloft_mcp import http_app
from memloft_mcp.access import RateLimit
from serving import bearer, client, request, served

BOTH_HANDSHAKES = pytest.mark.parametrize("mode", ["legacy", "auto"])
BEES = "I keep bees on the roof."


async def text(session, tool, **arguments):
    return (await session.call_tool(tool, arguments)).content[0].text


def post(url, secret=None, content=None, **headers):
    return request(
        "POST",
        f"{url}/mcp",
        content=content or b'{"jsonrpc": "2.0", "id": 1, "method": "tools/list"}',
        headers={
            "Content-Type": "application/json",
            "Accept": "application/json, text/event-stream",
            **bearer(secret),
            **headers,
        },
    )


@pytest.fixture
def url(loft):
    with served(http_app(loft)) as address:
        yield address


@pytest.fixture
def ana(loft):
    return loft.tokens.issue("ana")[1]


@pytest.fixture
def ben(loft):
    return loft.tokens.issue("ben")[1]


@BOTH_HANDSHAKES
async def test_one_users_token_can_never_read_or_change_anothers_memory(
    url, memory, ana, ben, mode
):
    async with client(url, ana, mode) as hers, client(url, ben, mode) as his:
        assert (hers.protocol_version >= "2026-07-28") == (mode == "auto")
        await text(hers, "add_memory", content=BEES)
        [entry] = memory.entries()

        seen = [
            await text(his, "retrieve_memory", query="bees on the roof"),
            await text(his, "retrieve_memory", query="bees", user="ana"),
            await text(his, "update_memory", id=entry.id, content="I keep wasps."),
            await text(his, "delete_memory", id=entry.id, confirm=True),
            (await his.read_resource("memloft://profile")).contents[0].text,
        ]

        assert BEES not in "".join(seen)
        assert memory.history(entry.id) == [entry]
        assert BEES in await text(hers, "retrieve_memory", query="bees")
        assert BEES in (await hers.read_resource("memloft://profile")).contents[0].text


@BOTH_HANDSHAKES
async def test_calls_made_at_once_each_reach_their_own_user(url, loft, ana, ben, mode):
    async with client(url, ana, mode) as hers, client(url, ben, mode) as his:
        await asyncio.gather(
            *(
                text(session, "add_memory", content=f"Parcel {number} is for {user}.")
                for number in range(10)
                for user, session in (("ana", hers), ("ben", his))
            )
        )

    for user in ("ana", "ben"):
        assert [each.text.split()[-1] for each in loft.memory(user).entries()] == [f"{user}."] * 10


def test_there_is_no_session_for_another_user_to_take_over(url, ana):
    hello = (
        b'{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {},'
        b'"protocolVersion": "2025-06-18", "clientInfo": {"name": "test", "version": "1"}}}'
    )

    response = post(url, ana, hello)

    assert response.json()["result"]["serverInfo"]["name"] == "memloft"
    assert "mcp-session-id" not in response.headers
    assert request("GET", f"{url}/mcp", headers=bearer(ana)).status_code == 405


async def test_a_token_may_name_a_space_and_shared_users_are_read_only(loft, memory):
    loft.memory("ana", space="garden").add(BEES)
    rule = loft.memory("handbook").add("Refunds take five days.")
    _, secret = loft.tokens.issue("ana", space="shop")

    with served(http_app(loft, shared=["handbook"])) as url:
        async with client(url, secret) as session:
            await text(session, "add_memory", content="The shop opens at nine.")

            assert BEES not in await text(session, "retrieve_memory", query="bees")
            assert rule.text in await text(session, "retrieve_memory", query="refunds")
            assert "read-only" in await text(session, "delete_memory", id=rule.id, confirm=True)
    assert memory.spaces() == ["garden", "shop"]


@BOTH_HANDSHAKES
async def test_revoking_refuses_the_next_request_of_a_connected_client(url, memory, ana, mode):
    async with client(url, ana, mode) as session:
        await session.list_tools()
        assert run("token", "revoke", ana).status == 0

        with pytest.raises(MCPError, match="memloft token issue"):
            await text(session, "add_memory", content=BEES)
    assert memory.count() == 0


def test_even_a_local_server_that_never_had_a_token_asks_for_one(url, loft):
    assert post(url).status_code == 401
    assert "memloft token issue" in post(url).text
    assert post(url, "a-token-of-another-store").status_code == 401
    assert post(url, **{"X-Forwarded-For": "127.0.0.1"}).status_code == 401

    token, secret = loft.tokens.issue("ana")
    assert (post(url).status_code, post(url, secret).status_code) == (401, 200)

    loft.tokens.revoke(token.id)
    assert post(url).status_code == 401
    with served(http_app(loft)) as restarted:
        assert post(restarted).status_code == 401


def test_serve_says_how_to_get_a_first_token(monkeypatch):
    monkeypatch.setattr(listening, "run", lambda app, host, port, announce: announce("here"))

    assert "`memloft token issue ana`" in run("serve", "--http", "--user", "ana").err


def test_only_a_bearer_header_carries_a_token(url, ana):
    assert post(url, Authorization=f"bearer {ana}").status_code == 200
    for wrong in (ana, f"Basic {ana}", "Bearer", f"Bearer {ana}x"):
        response = post(url, Authorization=wrong)
        assert response.status_code == 401
        assert response.headers["WWW-Authenticate"].startswith("Bearer")


@pytest.mark.sqlite_files
def test_damaged_tokens_shut_the_server(url, store, ana):
    (store / "tokens.sqlite").write_bytes(b"not a database" * 100)

    assert (post(url, ana).status_code, post(url).status_code) == (503, 401)


@pytest.mark.parametrize(
    "arguments",
    [["--host", "0.0.0.0"], ["--host", "::"], ["--host", ""], ["--allow-host", "memory.test"]],
)
def test_a_server_that_others_could_reach_does_not_start_without_tokens(
    loft, monkeypatch, arguments
):
    started = []
    monkeypatch.setattr(listening, "run", lambda *given: started.append(given))

    refused = run("serve", "--http", *arguments)
    assert (refused.status, started) == (1, [])
    assert "memloft token issue" in refused.err

    loft.tokens.issue("ana")
    assert (run("serve", "--http", *arguments).status, len(started)) == (0, 1)


@pytest.mark.parametrize("meant_for", ["127.0.0.1", "0.0.0.0"])
def test_host_and_origin_are_checked_whatever_the_address(loft, ana, meant_for):
    app = http_app(
        loft, host=meant_for, allowed_hosts=["Memory.test"], allowed_origins=["https://app.test/"]
    )
    with served(app) as url:
        for host in ("localhost:1", "[::1]:1", "memory.test", "MEMORY.test:443"):
            assert post(url, ana, Host=host).status_code == 200
        for host in ("other.test", "localhost.other.test", "memory.test.other.test:80"):
            assert post(url, ana, Host=host).status_code == 421
        for origin in ("https://other.test", "http://127.0.0.1:1", "http://app.test", "null"):
            assert post(url, ana, Origin=origin).status_code == 403

        allowed = post(url, ana, Origin="https://app.test")
        assert allowed.status_code == 200
        assert allowed.headers["Access-Control-Allow-Origin"] == "https://app.test"


@pytest.mark.parametrize(
    "given",
    [{"allowed_hosts": ["*"]}, {"allowed_hosts": ["https://a.test"]}, {"allowed_origins": ["a"]}],
)
def test_a_name_that_could_never_match_is_refused_at_the_start(loft, ana, given):
    with pytest.raises(UsageError, match="Write it like"):
        http_app(loft, **given)


def test_a_large_request_is_refused_before_it_is_sent(url, ana):
    head = (
        f"POST /mcp HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {ana}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {8 * 2**20 + 1}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")

    assert post(url, ana, iter([b" " * 2**20] * 9)).status_code == 413
    assert post(url, ana, b"[" * 100_000).status_code == 400


def test_a_user_past_the_rate_limit_waits_and_others_do_not(loft, ana, ben):
    _, her_other = loft.tokens.issue("ana")

    with served(http_app(loft, rate_limit=2)) as url:
        responses = [post(url, secret) for secret in (ana, ana, her_other, ben)]

    assert [each.status_code for each in responses] == [200, 200, 429, 200]
    assert 0 < int(responses[2].headers["Retry-After"]) <= 60


def test_the_rate_limit_starts_afresh_each_minute():
    times = iter([0, 1, 20.5, 60])
    limit = RateLimit(2, clock=lambda: next(times))

    assert [limit.wait("ana") for _ in range(4)] == [0, 0, 40, 0]


def test_health_needs_no_token(url, ana):
    response = request("GET", f"{url}/health", headers={"Host": "pod-7.test"})

    assert (response.status_code, response.json()) == (200, {"status": "ok"})


def test_a_port_in_use_is_named(url):
    ran = run("serve", "--http", "--port", urlsplit(url).port)

    assert ran.status == 1
    assert "choose another with --port" in ran.err


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (["--port", "0"], "--port only works with --http"),
        (["--http", "--port", "0", "--project", "."], "--project only works without --http"),
    ],
)
def test_an_option_of_the_other_transport_is_refused(arguments, told):
    ran = run("serve", *arguments)

    assert ran.status == 1
    assert told in ran.err
