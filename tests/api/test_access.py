import pytest

from api_requests import BEES, schemas, valid
from lived_in import opened
from serving import bearer, request


@pytest.fixture
def loft(store, clock):
    with opened(store, clock=clock) as loft:
        yield loft


@pytest.fixture
def service(loft):
    return loft.tokens.issue_service()[1]


def test_no_operation_reaches_another_users_memory(post, loft, memory, service):
    entry = memory.add(BEES)
    document = memory.documents.put(["notes"], "hive", {"text": BEES})

    for name in schemas():
        _, ben = loft.tokens.issue("ben")
        body = valid(name, entry.id)
        assert post(name, body, None).status_code == 401
        assert post(name, body | {"user": "ana"}, ben).status_code == 403
        assert post(name, body | {"shared": ["ana"]}, ben).status_code == 400
        assert "user is missing" in post(name, body, service).json()["error"]
        for answer in (post(name, body, ben), post(name, body | {"user": "Ana"}, service)):
            assert answer.status_code in (200, 400, 404)
            assert "roof" not in answer.text

    assert (memory.history(entry.id), memory.entries(), memory.pinned()) == ([entry], [entry], [])
    assert memory.documents.export() == [document]


def test_a_service_token_acts_for_the_user_that_it_names_until_revoked(post, loft, service, url):
    for user in ("ana", "Ben/名前"):
        post("add", {"user": user, "space": "shop", "text": f"{user} keeps bees."}, service)

    assert loft.users() == ["Ben/名前", "ana"]
    [hers] = post("entries", {"user": "ana"}).json()
    assert (hers["text"], hers["space"]) == ("ana keeps bees.", "shop")
    over_mcp = request("POST", f"{url}/mcp", json={}, headers=bearer(service))
    assert (over_mcp.status_code, "/v1" in over_mcp.json()["error"]["message"]) == (403, True)

    loft.tokens.revoke(service)
    assert post("count", {"user": "ana"}, service).status_code == 401


@pytest.mark.parametrize(
    ("server_options", "issued"), [({}, {"space": "shop"}), ({"space": "shop"}, {})]
)
def test_a_token_in_one_space_stays_there(post, loft, issued):
    entry = loft.memory("ana", space="garden").add(BEES)
    loft.memory("ana").documents.put(["notes"], "hive", {"text": BEES})

    for _, secret in (loft.tokens.issue("ana", **issued), loft.tokens.issue_service(**issued)):
        for name in schemas():
            body = valid(name, entry.id) | {"user": "ana"}
            assert post(name, body | {"space": "garden"}, secret).status_code == 403
            assert "roof" not in post(name, body | {"space": None}, secret).text

    assert loft.memory("ana").history(entry.id) == [entry]


@pytest.mark.parametrize("server_options", [{"shared": ["handbook"]}])
def test_shared_users_are_searched_and_read_only(call, post, loft):
    rule = loft.memory("handbook").add("Refunds take five days.")

    assert call("retrieve", query="refunds")[0]["entry"]["user"] == "handbook"
    assert "read-only" in post("delete", {"id": rule.id}).json()["error"]


@pytest.mark.parametrize("server_options", [{"rate_limit": 3}])
def test_the_rate_limit_is_each_users_whoever_calls_and_wherever(post, url, ana, service):
    request("POST", f"{url}/mcp", json={}, headers=bearer(ana))
    answers = [post("count"), *(post("count", {"user": "ana"}, service) for _ in range(2))]
    answers += [post("count"), post("count", {"user": "ben"}, service)]

    assert [each.status_code for each in answers] == [200, 200, 429, 429, 200]
    for refused in answers[2:4]:
        assert 0 < int(refused.headers["Retry-After"]) <= 60
        assert "3 requests a minute" in refused.json()["error"]


def test_host_and_origin_are_checked_and_only_the_spec_needs_no_token(post, url):
    assert post("count", headers={"Host": "other.test"}).status_code == 421
    assert post("count", headers={"Origin": "https://other.test"}).status_code == 403
    assert request("GET", f"{url}/openapi.json").status_code == 200
    assert request("GET", f"{url}/openapi.json", headers={"Host": "other.test"}).status_code == 421
    assert request("GET", f"{url}/.well-known/oauth-protected-resource").status_code == 404
    assert request("POST", f"{url}/.well-known/%2e%2e/v1/count").status_code == 404


@pytest.mark.parametrize("is_service", [False, True])
def test_erase_takes_one_users_spaces_documents_and_tokens(post, loft, ana, service, is_service):
    loft.memory("ana", space="garden").add(BEES)
    loft.memory("ana").documents.put(["notes"], "hive", {"text": BEES})
    loft.memory("ben").add(BEES)
    token = service if is_service else ana

    for unconfirmed in ({}, {"confirm": False}):
        assert post("erase", {"user": "ana"} | unconfirmed, token).status_code == 400
    assert post("erase", {"user": "ana", "space": "a", "confirm": True}, token).status_code == 400
    assert loft.users() == ["ana", "ben"]
    assert post("erase", {"user": "ana", "confirm": True}, token).status_code == 200

    assert loft.users() == ["ben"]
    assert loft.memory("ana").documents.export() == []
    assert post("count", {}, ana).status_code == 401
