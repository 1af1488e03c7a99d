import re
import runpy
from pathlib import Path

ROOT = Path(__file__).parents[2]


def test_the_recipe_keeps_one_lesson_and_replays_without_its_tool(capsys):
    runpy.run_path(str(ROOT / "cookbook" / "lessons.py"))

    printed = capsys.readouterr().out
    assert re.findall("Kept|Refused", printed) == ["Refused", "Refused", "Kept"]
    assert printed.count("service is asked") == 4
    assert "A new task: 8.25" in printed
    assert "<memloft-recall>" in printed


def test_the_first_example_of_the_page_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs" / "lessons.md").read_text("utf-8")

    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names := {})

    assert names["decision"].admitted
