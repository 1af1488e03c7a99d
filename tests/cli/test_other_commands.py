import json
from importlib.metadata import version
from pathlib import Path

from command_line import run, run_json
from memloft_cli.reference import reference
from stores import is_untouched


def test_the_reference_page_matches_the_commands():
    page = Path(__file__).parents[2] / "docs" / "reference" / "cli.md"

    assert page.read_text(encoding="utf-8") == reference(), (
        "Run: uv run python -m memloft_cli.reference > docs/reference/cli.md"
    )


def test_it_prints_its_version():
    assert run("--version").out == f"memloft {version('memloft')}\n"


def test_a_mistyped_command_gets_a_suggestion():
    ran = run("serach", "tea")

    assert ran.status == 2
    assert "Did you mean 'search'" in ran.err


def test_each_scene_of_the_demo_shows_what_its_title_says(store):
    lines = run_json("demo")

    def texts(kind):
        return [line["text"] for line in lines if line["kind"] == kind]

    assert texts("kept") == [
        "I run a small bakery in Leeds.",
        "I'm allergic to sesame.",
        "Whenever you write to a supplier, sign it Noor at Crumb & Co.",
        "The shop opens at 7.",
        "The shop opens at 8 now.",
    ]
    assert texts("replaced") == ["The shop opens at 7."]
    [masked], [recall, brief] = texts("masked"), texts("prompt")
    assert "My password is [masked]" in masked
    assert "sign it Noor" in recall
    assert all(each in brief for each in ("sign it Noor", "sesame", "opens at 8"))
    assert not any(each in brief + recall for each in ("opens at 7", "peanuts", "2291"))
    assert is_untouched(store)


def test_the_demo_prints_a_transcript():
    ran = run("demo")

    assert (ran.status, ran.err) == (0, "")
    assert "keeps  I'm allergic to sesame." in ran.out


def test_eval_reports_recall_by_kind_and_leaves_the_store_alone(tmp_path, store):
    turns = [{"id": "1", "text": "I keep bees."}, {"id": "2", "text": "My car is red."}]
    questions = [{"text": "What do I keep?", "kind": "[both]", "evidence": ["1", "2"]}]
    file = tmp_path / "set.json"
    file.write_text(json.dumps([{"turns": turns, "questions": questions}]))

    rows = [line.split() for line in run("eval", file, "--k", 1).out.splitlines()]

    assert rows[-2:] == [["[both]", "1", "0.500"], ["all", "1", "0.500"]]
    assert run_json("eval", file, "--k", 1)["scores"] == {"recall@1": 0.5}
    assert is_untouched(store)
