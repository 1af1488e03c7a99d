import httpx2
import pytest

from memloft import UsageError
from memloft_web import web_app
from memloft_web.api import CALLS
from serving import running
from stores import files_holding


def post(url, name, key, **options):
    headers = {"Authorization": f"Bearer {key}", **options.pop("headers", {})}
    # Plain HTTP needs no certificates, and loading them is slow.
    plain = {"trust_env": False, "verify": False, "timeout": 60}
    return httpx2.post(f"{url}/api/{name}", headers=headers, **plain, **options)


def test_every_call_needs_the_key_and_the_pages_own_origin(url, key):
    for name in ("choices", *(call.__name__ for call in CALLS)):
        assert post(url, name, "wrong", json={}).status_code == 401
        for origin in ("http://127.0.0.1:1", "null"):
            assert post(url, name, key, json={}, headers={"Origin": origin}).status_code == 403
        read = httpx2.get(f"{url}/api/{name}", trust_env=False, verify=False)
        assert read.status_code == 404


def test_bad_input_gets_an_error_that_names_the_cause(url, key):
    for name, arguments, status, cause in [
        ("search", {}, 400, "query"),
        ("search", {"query": 5}, 400, "query"),
        ("search", {"query": "tea", "as_of": "soon"}, 400, "ISO 8601"),
        ("search", {"query": "tea", "filters": {"limit": 1}}, 400, "not a filter"),
        ("browse", {"skip": -1}, 400, "skip"),
        ("browse", {"filters": {"kinds": ["poem"]}}, 400, "poem"),
        ("add", {"text": " ", "kind": "fact", "tags": []}, 400, "empty"),
        ("delete", {"id": "nosuch"}, 404, "nosuch"),
        ("pages", {"segment": 10**30}, 404, "No segment"),
        ("profile", {"memory": "ben"}, 400, "memory"),
    ]:
        response = post(url, name, key, json={"arguments": arguments})
        assert response.status_code == status, arguments
        assert cause in response.json()["error"]

    for content in (b"", b"[]", b"\xff", b"[" * 100_000, b'{"user": ""}'):
        assert post(url, "profile", key, content=content).status_code == 400
    assert post(url, "profile", key, content=b" " * (8 * 2**20 + 1)).status_code == 413


def test_a_key_that_could_be_guessed_is_refused(loft):
    with pytest.raises(UsageError, match="random"):
        web_app(loft, key="")


def test_the_command_prints_a_working_link_and_leaves_no_deleted_text_when_stopped(memory, store):
    entry = memory.add("My locker code is zebra-quartz.")

    with running("ui", "--no-browser", "--user", "ana") as server:
        url, key = server.url.split("/#key=")
        response = post(url, "delete", key, json={"arguments": {"id": entry.id}})

    assert response.json()["ids"] == [entry.id]
    assert response.headers["Cache-Control"] == "no-store"
    assert server.returncode == 0
    assert not files_holding(store, "zebra-quartz")


def test_a_memory_is_added_on_the_browsers_day(url, key, clock):
    clock.advance(hours=18)
    body = {"arguments": {"text": "I start tomorrow.", "kind": "fact", "tags": []}}

    added = post(url, "add", key, json=body | {"utc_offset_minutes": -480})

    assert added.json()["at"] == "2026-01-05T19:00:00-08:00"
    assert post(url, "add", key, json=body | {"utc_offset_minutes": 1440}).status_code == 400
