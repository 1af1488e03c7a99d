import json

import pytest

from client_events import event, hook, process, prompt
from client_homes import repository
from command_line import run
from locks import locked
from memloft import project_space
from stores import files_holding, local_folder, said

ALLERGY = "I am allergic to walnuts."


def test_what_one_session_says_another_recalls_once(memory, store):
    assert prompt(f"Plan my week. {ALLERGY} I work late on Mondays.") == ""
    assert hook("Stop", last_assistant_message="Noted.") == ""
    assert prompt("What am I allergic to?") == ""

    assert prompt("Which nuts am I allergic to?", session_id="two").count("walnuts") == 1
    for again in ("Which nuts am I allergic to?", "Can I eat walnuts?", "My allergy, again?"):
        assert ALLERGY not in prompt(again, session_id="two")
    assert [entry.source for entry in memory.entries(kinds=["message"], session="one")] == [
        "user",
        "assistant",
        "user",
    ]
    assert files_holding(local_folder(store) / "hooks", "allerg") == []


def test_no_hook_stores_private_text(memory, store):
    hook("Stop", last_assistant_message="Noted. <PRIVATE>You take Zorblax.")
    prompt("I row. <private>I take Zorblax.</private>")
    # With no transcript, nothing tells what this reply must lose, so it is not stored.
    hook("Stop", last_assistant_message="You take Zorblax, then.")
    hook("PostCompact", compact_summary="<summary>Rows. <private>Zorblax</private></summary>")
    prompt('<private>See <pasted_content id="a1">Zorblax</pasted_content id="a1"></private>')

    assert files_holding(store, "Zorblax") == []
    memory.submit([])
    assert said(memory) == ["Noted. [private]", "I row. [private]"]
    assert files_holding(store, "Zorblax") == []


def test_a_corrected_memory_is_recalled_again(memory):
    entry = memory.add(ALLERGY)
    assert "walnuts" in prompt("What am I allergic to?")

    memory.update(entry.id, "I am allergic to cashews.")

    assert "cashews" in prompt("Remind me what I am allergic to.")


def test_compaction_brings_back_what_the_context_lost(memory):
    memory.add(ALLERGY)
    prompt("The staging database listens on port 5544.")
    for filler in ("Rename the logger.", "Sort the imports.", "What am I allergic to?"):
        prompt(filler)

    assert hook("PreCompact", trigger="auto") == ""
    restored = hook("SessionStart", source="compact")
    summary = "<analysis>Hmm.</analysis><summary>We tidied the logger.</summary>"
    assert [hook("PostCompact", compact_summary=summary) for _ in range(2)] == ["", ""]

    assert ALLERGY in restored
    assert ALLERGY not in prompt("Which nuts am I allergic to?")
    assert (restored + prompt("Which port does the staging database use?")).count("5544") == 1
    assert [entry.text for entry in memory.entries(kinds=["summary"])] == ["We tidied the logger."]


def test_compaction_of_a_session_that_was_not_captured_recalls_the_latest_facts(memory):
    memory.add(ALLERGY)

    assert ALLERGY not in hook("SessionStart", source="startup")
    assert ALLERGY in hook("SessionStart", source="compact")


def test_only_what_a_person_typed_is_captured(memory):
    prompt("<system-reminder>Be brief.</system-reminder>Fix the <b> tag.")
    prompt("<task-notification>Done.</task-notification>")
    prompt("Check the build.", source="schedule_wakeup")
    prompt("/review")
    hook("Stop")

    assert said(memory) == ["Fix the <b> tag."]


def test_a_project_keeps_its_memory_to_itself(memory, tmp_path):
    shop, blog = (str(repository(tmp_path / name)) for name in ("shop", "blog"))
    prompt("The staging database listens on port 5544.", cwd=shop)
    question = "Which port does the staging database use?"

    assert prompt(question, cwd=blog, session_id="two") == ""
    assert "5544" in prompt(question, cwd=f"{shop}/src", session_id="three")
    assert memory.entries()[0].space == project_space(shop)


def test_importing_the_transcript_adds_only_what_the_hooks_never_saw(memory, tmp_path):
    shop = str(repository(tmp_path / "shop"))
    turns = []
    for number in range(3):
        asked, answered = f"Please fix bug {number}.", f"Bug {number} is fixed."
        prompt(asked, cwd=shop)
        hook("Stop", last_assistant_message=answered, cwd=shop)
        turns += [("user", asked), ("assistant", f"Reading {number}."), ("assistant", answered)]
    rows = [
        {
            "type": role,
            "uuid": f"row-{index}",
            "parentUuid": None,
            "sessionId": "one",
            "timestamp": f"2026-01-05T09:00:0{index}Z",
            "cwd": shop,
            "message": {"role": role, "content": text},
        }
        for index, (role, text) in enumerate(turns)
    ]
    (tmp_path / "one.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))

    assert run("import", tmp_path / "one.jsonl").status == 0

    assert sorted(said(memory)) == sorted(text for _, text in turns)


def test_a_locked_store_traps_nobody_and_loses_nothing(memory, store):
    memory.add("Đặng is allergic to phở.")

    with locked(store):
        assert process(event("PreCompact", trigger="auto")) == ("", "")
        asked = event("UserPromptSubmit", prompt="What is Đặng allergic to?")
        out, err = process(asked, PYTHONIOENCODING="cp1252")
    memory.add("My car is red.")

    assert "Đặng is allergic to phở." in out
    assert "Kept for the next writer" in err
    assert said(memory) == ["What is Đặng allergic to?"]


@pytest.mark.parametrize(
    ("stdin", "arguments"),
    [
        (b"", ["claude-code"]),
        (b"\xff{", ["claude-code"]),
        (b"[]", ["claude-code"]),
        (b"{}", []),
        (b"{}", ["emacs"]),
        (b"{}", ["claude-code", "--nonsense"]),
        (event("Stop"), ["claude-code", "--store", __file__]),
    ],
)
def test_whatever_is_wrong_it_says_so_on_stderr_and_exits_with_0(stdin, arguments):
    out, err = process(stdin, arguments)

    assert out == ""
    assert "memloft hook" in err


def test_without_the_embedder_it_downloads_nothing_and_recalls_by_keywords(memory, tmp_path):
    memory.add(ALLERGY)
    asked = event("UserPromptSubmit", prompt="Am I allergic to walnuts?")

    out, err = process(asked, HF_HUB_CACHE=str(tmp_path / "hub"), PYTHONPROFILEIMPORTTIME="1")

    assert ALLERGY in out
    assert list((tmp_path / "hub").rglob("*.json")) == []
    imported = {line.rpartition("|")[2].strip() for line in err.splitlines()}
    assert "memloft" in imported
    assert imported.isdisjoint({"typer", "rich", "mcp", "openai"})
