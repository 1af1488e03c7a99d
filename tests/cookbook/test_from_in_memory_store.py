import runpy
from pathlib import Path

RECIPE = Path(__file__).parents[2] / "cookbook" / "from_in_memory_store.py"


def test_copied_items_outlive_a_restart_and_are_erased_by_user(capsys):
    runpy.run_path(str(RECIPE))

    assert capsys.readouterr().out.splitlines() == ["['Has two poodles']", "[]", "['Has a beagle']"]
