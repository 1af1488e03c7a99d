import asyncio
import base64
import time
from contextlib import contextmanager

import httpx2
import jwt
import pytest
from mcp import Client
from mcp.client.oauth import BrowserAuth
from mcp.client.streamable_http import streamable_http_client
from starlette.exceptions import HTTPException

from memloft import UsageError
from memloft_mcp import OAuth, http_app
from memloft_mcp.issuer_keys import IssuerKeys
from oauth_issuer import SCOPE, Key, MockIssuer
from serving import bearer, request, running, served, served_knowing_url

RESOURCE = "https://memory.example.com/mcp"
BEES = "I keep bees on the roof."


@pytest.fixture
def issuer():
    with MockIssuer().served() as running:
        yield running


@contextmanager
def serving(loft, issuer, shared=(), **options):
    """Yields a function that posts to the server with a token."""
    oauth = OAuth(issuer.url, RESOURCE, **{"scopes": [SCOPE]} | options)
    with served(http_app(loft, oauth=oauth, shared=shared)) as url:
        yield lambda token, path="/v1/entries", **body: request(
            "POST", url + path, json=body, headers=bearer(token)
        )


def plain_client(**options):
    return httpx2.AsyncClient(trust_env=False, verify=False, timeout=60, **options)


async def test_the_official_client_signs_each_user_in_and_opens_only_their_memory(loft, issuer):
    async def call_as(subject, tool, **arguments):
        issuer.subject = subject
        async with plain_client(follow_redirects=True) as browser, asyncio.TaskGroup() as tabs:

            async def open_url(address):
                tabs.create_task(browser.get(address))

            auth = BrowserAuth("Test", open_url=open_url, http_client_factory=plain_client)
            async with (
                plain_client(auth=auth) as http,
                Client(streamable_http_client(f"{url}/mcp", http_client=http)) as session,
            ):
                return (await session.call_tool(tool, arguments)).content[0].text

    with served_knowing_url(
        lambda url: http_app(loft, oauth=OAuth(issuer.url, url, scopes=[SCOPE]))
    ) as url:
        await call_as("ana", "add_memory", content=BEES)

        assert BEES in await call_as("ana", "retrieve_memory", query="bees")
        assert BEES not in await call_as("ben", "retrieve_memory", query="bees")
    assert [entry.text for entry in loft.memory("oauth:ana").entries()] == [BEES]


def test_the_command_tells_a_client_without_a_token_where_to_get_one(issuer):
    options = ["--oauth-issuer", issuer.url, "--oauth-resource", "https://Memory.example.com/"]
    with running("serve", "--http", *options, "--oauth-scope", SCOPE) as server:
        root, host = server.url.removesuffix("/mcp"), {"Host": "memory.example.com"}
        refused = request("POST", server.url, json={}, headers=host)
        found = [
            request("GET", f"{root}/.well-known/oauth-protected-resource{path}", headers=host)
            for path in ("/mcp", "")
        ]
        token = issuer.token(RESOURCE)
        admitted = request("POST", f"{root}/v1/count", headers=host | bearer(token))

    assert (refused.status_code, admitted.status_code) == (401, 200)
    assert refused.headers["WWW-Authenticate"] == (
        'Bearer realm="memloft", resource_metadata='
        f'"https://memory.example.com/.well-known/oauth-protected-resource/mcp", scope="{SCOPE}"'
    )
    wanted = {"resource": RESOURCE, "authorization_servers": [issuer.url]}
    assert all(each.json().items() >= wanted.items() for each in found)
    assert token not in server.log


def test_a_token_that_is_not_in_force_is_refused_everywhere_with_its_reason(loft, issuer):
    [key], stranger, claims = issuer.keys, Key(), issuer.claims(RESOURCE)
    stranger.id = key.id
    head, _, signature = issuer.token(RESOURCE, sub="ben").split(".")
    nested = base64.urlsafe_b64encode(b"[" * 9_000).decode()
    wrong = [
        ("has expired", issuer.token(RESOURCE, exp=time.time() - 1)),
        ("not valid yet", issuer.token(RESOURCE, nbf=time.time() + 600)),
        ("another audience", issuer.token("https://mail.example.com/mcp")),
        ("another audience", issuer.token([f"{RESOURCE}2", "a-client-id"])),
        ("another issuer", issuer.token(RESOURCE, iss=issuer.url[:-1])),
        *(("lacks one", issuer.token(RESOURCE, **{each: None})) for each in ("iss", "aud", "exp")),
        *(("names no user", issuer.token(RESOURCE, sub=each)) for each in (None, "", "a\0")),
        ("not signed", jwt.encode(claims, None, "none", {"kid": key.id})),
        ("not signed", jwt.encode(claims, key.published()["x"], "HS256", {"kid": key.id})),
        ("not signed", stranger.sign(claims)),
        ("not signed", Key().sign(claims)),
        ("not signed", f"{head}.{key.sign(claims).split('.')[1]}.{signature}"),
        *(("not signed", each) for each in ("a.b", "..", f"{nested}.e30.e30")),
    ]

    with serving(loft, issuer) as post:
        for reason, token in wrong:
            for path in ("/v1/add", "/mcp"):
                refused = post(token, path, text=BEES)
                assert (refused.status_code, reason in refused.text) == (401, True), reason
                assert 'error="invalid_token"' in refused.headers["WWW-Authenticate"]
        assert post(key.sign(claims)).status_code == 200
    assert loft.users() == []


@pytest.mark.parametrize("algorithm", ["RS256", "EdDSA"])
def test_tokens_as_issuers_write_them_are_accepted_if_they_have_the_scope(loft, issuer, algorithm):
    issuer.keys.append(Key(algorithm))

    with serving(loft, issuer) as post:
        for token in (
            issuer.token([f"{RESOURCE}/", "account"], scope=f"openid {SCOPE}"),
            issuer.token(RESOURCE, scope=None, scp=[SCOPE], iat=time.time() + 20),
        ):
            assert post(token).status_code == 200
        refused = post(issuer.token(RESOURCE, scope=f"{SCOPE}d"))

    assert refused.status_code == 403
    assert 'error="insufficient_scope"' in refused.headers["WWW-Authenticate"]


def test_an_account_at_the_issuer_opens_no_other_memory(loft, issuer):
    for user in ("ana", "oauth:ben"):
        loft.memory(user).add(BEES)
    token = issuer.token(RESOURCE, sub="ana")

    with serving(loft, issuer) as post:
        assert post(token).json() == post(issuer.token(RESOURCE, sub="Ben")).json() == []
        assert [post(token, user=user).status_code for user in ("ana", "oauth:ben")] == [403, 403]
        assert BEES in post(loft.tokens.issue("ana")[1]).text


def test_the_operator_can_name_users_by_a_verified_email(loft, issuer):
    loft.memory("ana@example.com").add(BEES)
    options = {"user_claim": "email", "user_prefix": "", "audience": "memloft"}

    def status(audience="memloft", email="ana@example.com", **claims):
        return post(issuer.token(audience, email=email, **claims)).status_code

    with serving(loft, issuer, ["handbook"], **options) as post:
        verified = issuer.token("memloft", email="ana@example.com", email_verified=True)
        assert BEES in post(verified).text
        assert [status(email_verified=each) for each in (None, False, "false")] == [401] * 3
        assert status(RESOURCE, email_verified=True) == 401
        assert status(email="handbook", email_verified=True) == 403


def test_an_issuer_that_is_down_does_not_stop_the_stores_own_tokens(loft, issuer):
    issuer.status = 503

    with serving(loft, issuer) as post:
        assert post(issuer.token(RESOURCE)).status_code == 503
        assert post(loft.tokens.issue("ana")[1]).status_code == 200


class TestKeys:
    @pytest.fixture
    def keys(self, issuer, clock):
        return IssuerKeys(issuer.url, lambda: clock().timestamp())

    async def test_a_new_key_works_at_once_and_a_withdrawn_one_stops(self, issuer, keys, clock):
        issuer.keys.append(new := Key())
        assert await keys.find(new.id)

        issuer.keys.remove(new)
        clock.advance(minutes=5)
        assert await keys.find(new.id) is None

    async def test_unknown_keys_neither_flood_the_issuer_nor_hold_up_others(self, issuer, keys):
        issuer.answering.clear()
        unknown = asyncio.gather(*(keys.find(f"key {number}") for number in range(50)))
        await asyncio.sleep(0)

        assert await keys.find(issuer.keys[0].id)
        assert not unknown.done()
        issuer.answering.set()
        assert (await unknown, issuer.fetches) == ([None] * 50, 2)

    async def test_old_keys_are_not_trusted_while_the_issuer_is_down(self, issuer, keys, clock):
        issuer.status = 503
        clock.advance(minutes=5)
        with pytest.raises(HTTPException, match="503"):
            await keys.find(issuer.keys[0].id)

        issuer.status = 200
        clock.advance(seconds=5)
        assert await keys.find(issuer.keys[0].id)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"issuer": "http://login.example.com"}, "issuer must start with https"),
        ({"issuer": "login.example.com"}, "issuer is not a URL"),
        ({"resource": "http://memory.example.com"}, "resource must start with https"),
        ({"resource": f"{RESOURCE}?a=1"}, "Leave out"),
        ({"scopes": ['a"b']}, "not an OAuth scope"),
    ],
)
def test_options_that_cannot_be_safe_are_refused(changes, reason):
    with pytest.raises(UsageError, match=reason):
        OAuth(**{"issuer": "https://login.example.com", "resource": RESOURCE} | changes)


@pytest.mark.parametrize(("ending", "reason"), [("/", "calls itself"), ("/a", "publishes no")])
def test_a_mistyped_issuer_is_refused_at_the_start(loft, issuer, ending, reason):
    with pytest.raises(UsageError, match=reason):
        http_app(loft, oauth=OAuth(issuer.url + ending, RESOURCE))
