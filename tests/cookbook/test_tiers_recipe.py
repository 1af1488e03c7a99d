import runpy
from pathlib import Path


def test_the_remark_passes_through_all_three_tiers(capsys):
    runpy.run_path(str(Path(__file__).parents[2] / "cookbook" / "tiers.py"))

    first, second, third = capsys.readouterr().out.splitlines()
    assert "short-term memory" in first
    assert "the topic" in second
    assert "the persona (outdoors: high)" in third
