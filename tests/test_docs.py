import re
from pathlib import Path

import pytest

from memloft.settings.reference import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "cookbook" / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("page", ["README.md", "docs/concepts.md", "docs/tiers.md"])
def test_the_first_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    example = re.search(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)[1]

    exec(example, {})

    assert list(tmp_path.rglob("*.sqlite"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text("utf-8"))

    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")

    assert [page.name for page in PAGES[2:] if f"docs/{page.name}" not in readme] == []


def test_the_settings_page_is_up_to_date():
    page = (ROOT / "docs" / "settings.md").read_text("utf-8")

    assert page == reference(), "Regenerate it: see its first lines."
