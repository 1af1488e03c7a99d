import json
import tempfile
import webbrowser
from pathlib import Path
from queue import Queue
from urllib.parse import quote
from urllib.request import url2pathname

import pytest

from memloft import UsageError
from memloft_cli.browser import opened
from memloft_web import web_app
from serving import bearer, request, running
from stores import files_holding
from waiting import until


def post(url, path, key, headers=None, **options):
    return request("POST", url + path, headers=bearer(key) | (headers or {}), **options)


def test_every_call_needs_the_key_and_the_pages_own_origin(url, key, loft):
    paths = [r.path for r in web_app(loft, key=key).routes if "POST" in getattr(r, "methods", ())]

    assert {"/api/choices", "/v1/delete"} <= set(paths)
    for path in paths:
        assert post(url, path, "wrong", json={}).status_code == 401
        for origin in ("http://127.0.0.1:1", "null"):
            assert post(url, path, key, {"Origin": origin}, json={}).status_code == 403
        assert request("GET", url + path).status_code == 404


def test_the_key_opens_the_first_user_unless_a_call_names_another(url, key, loft):
    loft.memory("ana").add("I keep bees.")
    loft.memory("ben", space="shop").add("We open at nine.")

    def texts(**whose):
        return [each["text"] for each in post(url, "/v1/entries", key, json=whose).json()]

    assert texts() == ["I keep bees."]
    assert texts(user="ben", space=None) == ["We open at nine."]
    assert texts(user="ben", space="home") == []


def test_bad_input_gets_an_error_that_names_the_cause(url, key):
    for path, body, cause in [
        ("/v1/retrieve", {"query": "tea", "as_of": "soon"}, "as_of"),
        ("/v1/profile", {"user": ""}, "user"),
        ("/api/now", {"utc_offset_minutes": 1440}, "utc_offset_minutes"),
        ("/api/remove", {"ids": []}, "Give one of"),
        ("/api/export", {}, "Nothing is stored"),
        ("/api/import", {}, "name"),
    ]:
        response = post(url, path, key, json=body)
        assert (response.status_code, cause in response.json()["error"]) == (400, True)

    assert post(url, "/v1/profile", key, content=b" " * (8 * 2**20 + 1)).status_code == 413


@pytest.mark.parametrize("name", ["../../notes.md", "C:\\Users\\ana\\notes.md"])
def test_an_upload_is_imported_under_its_name_and_leaves_no_copy(
    url, key, memory, tmp_path, monkeypatch, name
):
    (scratch := tmp_path / "deep" / "scratch").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    about = {"Memloft-Upload": quote(json.dumps({"name": name, "user": "ana"}))}

    for added in ({"memories": 1}, {}):
        assert post(url, "/api/import", key, about, content=b"- I row.").status_code == 202
        until(lambda: not post(url, "/api/import_status", key).json()["running"])
        status = post(url, "/api/import_status", key).json()
        assert (status["name"], status["report"]["added"]) == ("notes.md", added)

    assert b"I row." in post(url, "/api/export", key).content
    until(lambda: list(scratch.parent.rglob("*")) == [scratch])
    assert post(url, "/api/import_status", key, json={"user": "ben"}).json() is None


def test_a_key_that_could_be_guessed_is_refused(loft):
    with pytest.raises(UsageError, match="random"):
        web_app(loft, key="")


def test_the_command_prints_a_working_link_and_leaves_no_deleted_text_when_stopped(memory, store):
    entry = memory.add("My locker code is zebra-quartz.")

    with running("ui", "--no-browser", "--user", "ana") as server:
        url, key = server.url.split("/#key=")
        response = post(url, "/v1/delete", key, json={"id": entry.id})

    assert response.json()["ids"] == [entry.id]
    assert response.headers["Cache-Control"] == "no-store"
    assert server.returncode == 0
    assert not files_holding(store, "zebra-quartz")


def test_the_browser_reaches_the_page_with_no_key_in_its_arguments(context, url, key, monkeypatch):
    launched = Queue()
    monkeypatch.setattr(webbrowser, "open", launched.put)

    with opened(f"{url}/#key={key}"):
        address, page = launched.get(timeout=60), context.new_page()
        file = Path(url2pathname(address.removeprefix("file://")))
        assert key not in address
        assert file.parent.stat().st_mode & 0o077 == 0
        with page.expect_response(lambda answer: answer.request.method == "POST") as first_call:
            page.goto(address)
        assert first_call.value.status == 200

    assert not file.exists()


def test_the_time_of_a_new_memory_is_on_the_browsers_day(url, key, clock):
    clock.advance(hours=18)

    now = post(url, "/api/now", key, json={"utc_offset_minutes": -480})

    assert now.json() == "2026-01-05T19:00:00-08:00"
