"""What a note's lines become."""

from datetime import UTC, datetime

import pytest

from import_files import save, zipped
from memloft.formats import import_path, outline
from stores import files_holding, statements, texts, user

CLIPPED = "I live in Toronto.\n\nI am allergic to peanuts.\n\n- Always answer in French."


@pytest.fixture
def imported(loft, memory, tmp_path):
    def lines(name, content):
        import_path(loft, save(tmp_path / "vault" / name, content), user="ana")
        return texts(memory.entries())

    return lines


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_each_line_opens_with_its_title_headings_and_parents(imported, memory, end):
    note = (
        "--- \ntitle: Home\ndate: 2024-05-01\n---\n# Dog\n\nRex is a <b>beagle</b>,\n"
        "and is six.\n\n"
        "- Eats twice\n  - Never grapes\n\n## Shed\n1. Start it with\n   ```\n   mow --go\n   ```\n"
    )

    assert imported("x1.MD", note.replace("\n", end)) == [
        "Home > Dog: Rex is a <b>beagle</b>,\nand is six.",
        "Home > Dog > Eats twice: Never grapes",
        "Home > Dog > Shed: Start it with\n```\nmow --go\n```",
    ]
    assert [entry.metadata["heading"] for entry in memory.entries()] == ["Dog", "Dog", "Shed"]
    assert {entry.at for entry in memory.entries()} == {datetime(2024, 5, 1, tzinfo=UTC)}


@pytest.mark.parametrize("name", ["notes.md", "notes.txt"])
@pytest.mark.parametrize(
    "note",
    [
        "Never do this:\n- Force-push to main\n- Skip the tests\n\nUse pnpm.",
        "Never do this:\n\n* Force-push to main\n\n* Skip the tests\n\nUse pnpm.",
        "Never do this:\n-\xa0Force-push\xa0to main\n-\xa0Skip the tests\n\nUse pnpm.",
        "Never do this:\n- Force-push to main\n* Skip the tests\n\nUse pnpm.",
        "Never do this:\n1. Force-push to main\n2) Skip the tests\n\nUse pnpm.",
        "Never do this\n\n1. Force-push to main\n2. Skip the tests\n\nUse pnpm.",
        "- Never do this:\n\t- Force-push to main\n\t- Skip the tests\n- Use pnpm.",
        "Use pnpm.\n\n## Never do this\n- Force-push to main\n- Skip the tests",
        "Use pnpm.\n\nNever do this\n---\n\nForce-push to main\n\nSkip the tests",
        "Use pnpm.\n\n**Never do this:**\n- Force-push to main\n- Skip the tests",
    ],
)
def test_a_prohibition_stays_one(imported, name, note):
    assert sorted(imported(name, note)) == [
        *("Never do this: Force-push to main", "Never do this: Skip the tests", "Use pnpm."),
    ]


def test_the_same_line_under_two_headings_is_two_memories(imported, memory):
    imported("people.md", "## Anna\n- Likes tea\n- Allergic to nuts\n## Bob\n- Likes tea\n- Vegan")

    assert memory.count() == 4
    assert texts(memory.retrieve("What is Anna allergic to?"))[0].endswith("Anna: Allergic to nuts")
    assert "Bob: Vegan" in memory.recall("Is Bob vegan?").text


def test_a_value_under_each_of_two_headings_stays_current(imported, memory):
    imported("ops.md", "## Staging\n- The port is 8080\n## Production\n- The port is 443")
    memory.consolidate()

    assert not any(e.replaced_by or e.perhaps_replaced_by for e in memory.entries())
    assert texts(memory.retrieve("production port"))[0] == "ops > Production: The port is 443"
    assert "Staging: The port is 8080" in memory.recall("Which port does staging use?").text


def test_a_change_replaces_only_the_line_under_its_own_heading(imported, memory):
    imported("people.md", "## Anna\n- Works at Acme\n## Bob\n- Works at Acme")

    memory.observe([user("Anna works at Tessel now.")])
    memory.consolidate()

    outdated = [e.text for e in statements(memory) if e.replaced_by or e.perhaps_replaced_by]
    assert outdated == ["people > Anna: Works at Acme"]


@pytest.mark.parametrize(
    ("name", "note", "lines"),
    [
        ("Anna Berg.md", "Rows.", ["Anna Berg: Rows."]),
        ("anna_berg.md", "# Anna Berg\nRows.", ["Anna Berg: Rows."]),
        (f"Anna {'0a' * 16}.md", "# Sport\nRows.", ["Anna > Sport: Rows."]),
        ("x1.md", '---\nTitle: "Anna: a life"\ndue date: x\n---\nRows.', ["Anna: a life: Rows."]),
        ("CLAUDE.md", "Use pnpm.", ["Use pnpm."]),
        ("Lisbon trams.md", "---\ntags: [a]\n---\n![[tram.png]]\n", ["Lisbon trams"]),
    ],
)
def test_a_title_goes_with_each_line_once(imported, name, note, lines):
    assert imported(name, note) == lines


def test_a_folder_names_a_note_that_has_no_name_of_its_own(loft, memory, tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({"Anna/notes.md": "Rows.", "Bob/notes.md": "Rows."}))

    import_path(loft, tmp_path / "a.zip", user="ana")

    assert texts(memory.entries()) == ["Anna: Rows.", "Bob: Rows."]


def test_a_day_in_a_name_or_a_heading_dates_its_lines(imported, memory):
    imported("2024-05-01.md", "Rowed.\n\n## 2024-05-03 Friday\nSwam.\n\n## 2024-13-45\nRan.")

    assert [entry.day for entry in memory.entries()] == ["2024-05-01", "2024-05-01", "2024-05-03"]


@pytest.mark.parametrize(
    ("note", "lines"),
    [
        ("![[a.png]]\n\n- ![[Other#Part|300]]\n- ![a](b.png)\n\nSee ![[a.pdf]]", ["See"]),
        ("Ask [[People/Anna]] or [[Bob Ek|Bob]]. ^a1b2c3", ["Ask Anna or Bob."]),
        ("Use `[[x]]` and [[ -f a ]].", ["Use `[[x]]` and [[ -f a ]]."]),
        ("%%\n\n- Use npm\n%%\nUse pnpm. <!-- or\n\nyarn -->", ["Use pnpm."]),
        ("Write `<!--`, then\n```\n<!-- a -->\n```", ["Write `<!--`, then\n```\n<!-- a -->\n```"]),
        ("It is 5 %% 2 <!-- here.", ["It is 5 %% 2 <!-- here."]),
        ("```dataview\nLIST FROM #a\n```\n\n***\n\n- [ ] Row", ["[ ] Row"]),
        ("| Env | Port |\n|-|-|\n| ci | 80 |\n| qa | |", ["Env: ci; Port: 80", "Env: qa"]),
        ("# Sold the van\n# Plans\n## Row", ["Sold the van", "Plans: Row"]),
        ("> [!warning] Mind\n> the step", ["Mind\nthe step"]),
        ("- <private>a</private>\n- b", ["b"]),
        (f"- {'Long. ' * 40}Never:\n  - a", [f"{'Long. ' * 40}Never:", "Never: a"]),
    ],
)
def test_markup_goes_and_words_stay(note, lines):
    found = outline.of_markdown(note.replace("<private>a</private>", "[private]"))

    assert [": ".join((*each.headings, *each.parents, each.text)) for each in found] == lines


@pytest.mark.parametrize("gap", ["\n", "\n\n", "\r\n"])
def test_no_line_of_a_text_file_is_lost(imported, gap):
    lines = ["# of hives is 3", "I keep bees", "#1 goal: row", "# Locker 12", "i use vim", "> 5 kg"]

    assert imported("facts.txt", gap.join(lines)) == lines


def test_a_wrapped_paragraph_in_a_text_file_stays_whole(imported):
    wrapped = (
        "When the hives are opened in spring, wait for a day that is warm\n"
        "and still, and never lift the brood frames out for longer than it\n"
        "takes to find the queen."
    )

    assert imported("notes.txt", f"{wrapped}\n\nI row.\nI swim.") == [wrapped, "I row.", "I swim."]


def test_a_secret_that_spans_lines_is_masked(imported, store):
    body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASC"
    key = "PRIVATE " + "KEY-----"

    imported("notes.txt", f"-----BEGIN {key}\n{body}\n{body}x\n-----END {key}\n\nPW:\n- Wren58x")

    assert files_holding(store, body) == files_holding(store, "Wren58x") == []


@pytest.mark.parametrize(
    ("name", "note"),
    [
        ("Moving.md", f'---\nsource: "https://a.test/b"\ntitle: Moving: a tale\n---\n{CLIPPED}'),
        ("Moving.md", f"---\ntags:\n  - read\n  - clippings\n---\n{CLIPPED}"),
        ("Moving.md", f"---\nurl: https://a.test/b\nauthor: Jo\n---\n{CLIPPED}"),
        ("Moving.md", f"**Source:** [Moving](https://a.test/b)\n\n{CLIPPED}"),
        ("Clippings/Moving.md", CLIPPED),
        ("Moving.md", "> I live in Toronto.\n\n> [!quote] Jo\n> I am allergic to peanuts."),
    ],
)
def test_a_clipping_is_found_but_is_not_about_the_user(imported, loft, memory, name, note):
    memory.add("I live in Ghent.", at="1969-01-01")

    imported(name, note)
    memory.consolidate()

    found = memory.retrieve("Toronto")[0].entry
    assert (found.source, found.text.endswith(": I live in Toronto.")) == ("tool", True)
    assert [(each.text, each.replaced_by) for each in statements(memory)] == [
        ("I live in Ghent.", None)
    ]
    assert "peanuts" not in str(memory.profile().to_dict())


def test_a_note_is_the_users_word_and_names_its_file(imported, memory, tmp_path):
    imported("Shop.md", "---\nurl: https://shop.test\n---\nUse pnpm.\n\n> **Note:** never npm.")

    file = str((tmp_path / "vault" / "Shop.md").resolve())
    assert [(e.kind, e.source, e.tags) for e in memory.entries(where={"file": file})] == [
        ("fact", "user", ("imported:notes",))
    ] * 2
