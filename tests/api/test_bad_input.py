import json
import re
import socket
from urllib.parse import urlsplit

import pytest

from api_requests import BEES, schemas, valid
from lived_in import opened
from memloft import StoreError
from serving import bearer, request

WRONG = {
    "array": [[""], ["?"]],
    "integer": [-1, 10**30],
    "number": [-1, 1e300],
    "object": [{"a": 1}],
    "string": ["", "x" * 4097],
}


@pytest.fixture
def loft(store, clock):
    with opened(store, clock=clock) as loft:
        yield loft


def test_a_wrong_value_in_any_field_is_named_and_changes_nothing(post, memory):
    def state():
        return memory.entries(), memory.pinned(), memory.documents.export()

    entry, unnamed, tried = memory.add(BEES), {}, set()
    for name, schema in schemas().items():
        for field, about in schema["properties"].items():
            # The filters, and whose memory it is, are the same in every operation.
            if (same := (field, about.get("description") or name)) in tried:
                continue
            tried.add(same)
            kinds = [each.get("type") for each in about.get("anyOf", [about])]
            for value in [0.5, *(each for kind in kinds for each in WRONG.get(kind, ()))]:
                if entry not in memory.entries():
                    entry = memory.add(BEES)
                before, body = state(), valid(name, entry.id)
                response = post(name, body | {field: value})
                assert response.status_code < 500, (name, field, value)
                if response.status_code != 200:
                    assert state() == before
                    reason = response.json()["error"]
                    if not re.search(rf"\b{field}\b", reason) and post(name, body).is_success:
                        unnamed[name, field] = reason

    assert unnamed == {}


@pytest.mark.parametrize(
    ("message", "place"),
    [
        ({"role": "narrator", "content": "Hi."}, r"messages\[1\].*role"),
        ({"content": "Hi."}, r"messages\[1\]\.role: Field required"),
        ({"role": "user", "parts": []}, r"messages\[1\].*content"),
        ({"role": "user", "content": 5}, r"messages\[1\]\.content: .*string or .*list"),
        ({"role": "user", "content": "Hi.", "at": "1 May"}, r"messages\[1\]\.at: .*ISO 8601"),
        ({"role": "user", "content": "Hi.", "at": 1740821400000}, r"messages\[1\]\.at"),
        ("Hi.", r"messages\[1\]"),
    ],
)
def test_a_bad_message_is_named_by_its_place_and_none_is_stored(post, memory, message, place):
    response = post("observe", {"messages": [{"role": "user", "content": BEES}, message]})

    assert response.status_code == 400
    assert re.search(place, response.json()["error"])
    assert memory.count() == 0


def test_an_unknown_field_is_never_ignored(post, memory):
    memory.add(BEES)

    response = post("forget", {"kinds": ["fact"], "user_id": "ben"})

    assert response.status_code == 400
    assert re.search("user_id: .* The fields are kinds, ", response.json()["error"])
    assert (post("forget").status_code, memory.count()) == (400, 1)


def test_a_body_that_is_no_json_object_is_refused(post):
    deep = b'{"where": ' + b'{"a": ' * 500 + b"1" + b"}" * 501
    huge = b'{"limit": ' + b"9" * 5000 + b"}"
    for body in (b"{", b"[]", b"\xff{}", b"[" * 100_000, b'{"limit": NaN}', deep, huge):
        response = post("entries", content=body)

        assert response.status_code == 400
        assert re.search("body|where", response.json()["error"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_body_from_a_file_as_any_editor_saves_it_is_read(post, encoding):
    body = '{\r\n"text": "Zoë keeps 蜂."\r\n}\r\n'.encode(encoding)

    assert post("add", content=body).json()["text"] == "Zoë keeps 蜂."


def test_half_an_emoji_fares_as_in_python(post):
    def send(name, **body):
        return post(name, content=json.dumps(body)).json()

    [stored] = send("observe", messages=[{"role": "user", "content": "Hello \ud83d"}])
    document = send("documents/put", namespace=[], key="k", value={"\ud83d": "\ud83d"})

    assert (stored["text"], document["value"]) == ("Hello \ufffd", {"\ud83d": "\ud83d"})
    assert "error" in send("count", **{"\ud83d": 1})


def test_a_large_body_is_refused_before_it_is_sent(url, ana, post):
    head = (
        f"POST /v1/observe HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {ana}\r\n"
        f"Content-Length: {8 * 2**20 + 1}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(100).startswith(b"HTTP/1.1 413")

    streamed = post("count", content=iter([b" " * 2**20] * 9))
    assert (streamed.status_code, "8 MiB" in streamed.json()["error"]) == (413, True)


def test_a_wrong_path_or_method_points_to_the_spec(url, ana, post):
    lost, got = post("memories"), request("GET", f"{url}/v1/recall", headers=bearer(ana))

    assert (lost.status_code, got.status_code, got.headers["Allow"]) == (404, 405, "POST")
    assert all("/openapi.json" in each.json()["error"] for each in (lost, got))


@pytest.mark.parametrize(("error", "status"), [(StoreError("Disk"), 503), (KeyError("Disk"), 500)])
def test_only_a_fault_of_the_store_is_passed_on(post, loft, monkeypatch, error, status):
    def fail(user):
        raise error

    monkeypatch.setattr(loft.services.users, "open", fail)

    response = post("count")

    assert (response.status_code, "Disk" in response.json()["error"]) == (status, status == 503)
