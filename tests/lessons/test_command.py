import json

import pytest

from command_line import run, run_json
from lesson_tasks import IDLE, SHOUT, admit
from memloft.evaluation.lesson_report import wilson
from scripted_endpoint import ScriptedEndpoint


@pytest.fixture
def lesson_id(loft):
    admit(loft.memory("default"), IDLE)
    return admit(loft.memory("default")).id


def test_it_lists_explains_verifies_and_deletes(lesson_id):
    assert SHOUT in run("lessons").out
    assert IDLE not in run("lessons").out
    assert [each["status"] for each in run_json("lessons", "list", "--all")] == [
        "active",
        "rejected",
    ]
    assert run_json("lessons", "--user", "bo", "list") == []
    assert "helped on 4 of 4 tasks" in run("lessons", "explain", lesson_id).out
    assert len(run_json("lessons", "explain", lesson_id)["replays"]) == 16
    assert run_json("lessons", "verify")["packages"] == 36
    assert run("lessons", "verify", "--head", "abc").status != 0
    assert lesson_id in run_json("lessons", "delete", lesson_id)["ids"]
    assert run_json("lessons") == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_lessons_move_through_a_file(lesson_id, tmp_path, encoding):
    file = tmp_path / "lessons.json"
    file.write_text(run("lessons", "export").out, encoding, newline="\r\n")

    assert "1 new lesson" in run("lessons", "adopt", file, "--user", "bo").out
    assert run_json("lessons", "adopt", file, "--user", "bo") == {"adopted": 0}
    assert [each["id"] for each in run_json("lessons", "--user", "bo")] == [lesson_id]


def test_compare_measures_every_arm_and_asks_nothing_twice(tmp_path, monkeypatch):
    claims = [{"claim": f"Claim {n}", "evidence": "None.", "label": "REFUTES"} for n in range(6)]
    questions = [
        {
            "question": f"Where is town {n}?",
            "answer": "Peru",
            "context": {"title": ["A"], "sentences": [["Noise.", "It is in Peru."]]},
            "supporting_facts": {"title": ["A"], "sent_id": [1]},
        }
        for n in range(6)
    ]
    claims[::2] = [each | {"label": "SUPPORTS"} for each in claims[::2]]
    files = {tmp_path / "fever.json": claims, tmp_path / "hotpotqa.json": questions}
    for file, items in files.items():
        file.write_text(json.dumps({"dev": items, "test": items}))

    def model(request):
        if len(request.messages) > 2:
            return "looking twice" if "Claim" in request.text else "Be vague."
        if "town" in request.text:
            return "Somewhere" if "vague" in request.text else "Peru."
        odd = any(f"Claim {n}" in request.text for n in (1, 3, 5))
        return "False" if odd and "twice" in request.text else "It is true."

    arguments = [*files, "--runs", 3, "--held-out", 3, "--tests", 6, "--cache", tmp_path / "kept"]
    with ScriptedEndpoint(then=model) as endpoint:
        monkeypatch.setenv("MEMLOFT_LLM_URL", endpoint.url)
        monkeypatch.setenv("MEMLOFT_LLM_MODEL", "scripted")
        results = run_json("lessons", "compare", *arguments)

    assert [(each["arm"], each["accuracy"]) for each in results] == [
        *[("no memory", 0.5), ("keep everything", 1), ("nearest of everything", 1)],
        *[("verified", 1), ("from hotpotqa", 0.5)],
        *[("no memory", 1), ("keep everything", 0), ("nearest of everything", 0)],
        *[("verified", 1), ("from fever", 1)],
    ]
    assert "keep everything" in run("lessons", "compare", *arguments).out


def test_the_interval_is_wilsons():
    assert wilson([1] * 8 + [0] * 2) == pytest.approx((0.490, 0.943), abs=1e-3)
