import threading

import pytest

from memloft import Loft
from memloft.hosting import health
from memloft_mcp import http_app
from memloft_web import web_app
from serving import request, served

OK, UNAVAILABLE = (200, {"status": "ok"}), (503, {"status": "unavailable"})


@pytest.fixture(params=[http_app, lambda loft: web_app(loft, key="k" * 16)], ids=["serve", "ui"])
def app(request):
    return request.param


def ask(url):
    response = request("GET", f"{url}/health")
    return response.status_code, response.json()


def test_health_follows_the_store_and_only_the_log_says_why(app, tmp_path, caplog):
    folder = tmp_path / "private-place"
    with Loft(folder) as loft, served(app(loft)) as url:
        assert ask(url) == OK

        folder.write_text("A file now stands where the store was.")
        assert ask(url) == UNAVAILABLE
        assert "private-place" in caplog.text

        folder.unlink()
        assert ask(url) == OK


def test_a_database_that_is_down_is_unavailable(app, tmp_path, caplog):
    pytest.importorskip("psycopg")

    # No server has its socket in this folder.
    with Loft(f"postgresql://ana:sesame@/notes?host={tmp_path}") as loft, served(app(loft)) as url:
        assert ask(url) == UNAVAILABLE

    assert "The store" in caplog.text
    assert "sesame" not in caplog.text


def test_a_store_that_hangs_is_asked_once_and_counts_as_unavailable(app, loft, monkeypatch):
    asked, given_up = [], threading.Event()

    def hang():
        asked.append(given_up.wait(60))

    monkeypatch.setattr(health, "_SECONDS_TO_ANSWER", 0.05)
    monkeypatch.setattr(loft, "ping", hang)
    with served(app(loft)) as url:
        answers = [ask(url) for _ in range(3)]
        given_up.set()
        monkeypatch.setattr(health, "_SECONDS_TO_ANSWER", 60)
        assert ask(url) == OK

    assert answers == [UNAVAILABLE] * 3
    assert len(asked) <= 2
