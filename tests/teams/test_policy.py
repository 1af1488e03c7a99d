import inspect
import json
import re

import pytest

from client_events import hook
from command_line import run
from memloft import Loft, Message, Settings, StoreError, UsageError, limits
from memloft.formats import import_path
from memloft.models import ScriptedLLM
from memloft_cli import background
from stores import assistant, files_holding, said, texts, user
from thinking import thinker

SETTINGS = Settings(timeline={"pair_model": False})
JOINS, PAY = "EMP-Q4471 joins my team.", "Her salary is Wren58."
# Given twice, it would mark a text twice.
KEPT = "Checked: [employee] joins my team."


def policy(message, user):
    if "salary" in message.content:
        return None
    return "Checked: " + re.sub(r"EMP-\w+", "[employee]", message.content)


@pytest.fixture
def loft(store):
    with Loft(store, before_store=policy, settings=SETTINGS) as opened:
        yield opened
        assert files_holding(store, "Q4471") == files_holding(store, "Wren58") == []


@pytest.mark.parametrize("method", ["observe", "submit"])
def test_messages_are_rewritten_once_or_dropped_and_a_replay_adds_nothing(memory, method):
    for _ in range(2):
        getattr(memory, method)([user(JOINS), assistant(PAY), user("Thanks.")], session="s")

    assert said(memory, session="s")[0] == KEPT
    assert len(said(memory)) == len(set(said(memory)))


def test_a_hosts_summary_and_what_an_edit_stores_pass_through_it(memory):
    memory.submit([assistant(JOINS), assistant(PAY)], as_summary=True)
    memory.summarize([user(JOINS), assistant(PAY * 40), user("Go on.")], budget=20)

    assert texts(memory.entries(kinds=["summary", "message"])) == [KEPT, KEPT]


def test_it_sees_a_long_text_before_that_is_cut_into_parts(store, monkeypatch):
    monkeypatch.setattr(limits, "TEXT_CHARACTERS", 1000)
    seen = []
    long = "word " * (limits.TEXT_CHARACTERS // 10 + 1)
    with Loft(store, before_store=lambda message, user: seen.append(message.content)) as loft:
        loft.memory("ana").summarize([assistant(long), user("Go on.")], budget=20)

        assert loft.memory("ana").count() == 0
    assert {text.strip() for text in seen} == {long.strip(), "Go on."}


def test_neither_add_nor_a_models_tools_get_around_it(memory):
    entry = memory.add(JOINS)
    with pytest.raises(UsageError, match="policy"):
        memory.update(entry.id, PAY)
    refused = memory.tools().call("add_memory", {"content": PAY})

    assert (refused.is_error, "policy" in refused.text) == (True, True)
    assert memory.update(entry.id, KEPT, tags=["team"]).text == KEPT
    assert texts(memory.entries()) == [KEPT]


@pytest.mark.parametrize("name", ["notes.md", "conversations.json"])
def test_an_import_passes_through_it_and_reports_what_was_dropped(loft, memory, tmp_path, name):
    chat = [
        {"uuid": f"m{n}", "sender": "human", "text": text, "created_at": "2025-01-01T10:00:00Z"}
        for n, text in enumerate([JOINS, PAY])
    ]
    export = json.dumps([{"uuid": "c", "name": "Team", "chat_messages": chat}])
    (tmp_path / name).write_text(f"- {JOINS}\n- {PAY}\n" if name == "notes.md" else export)

    report = import_path(loft, tmp_path / name, user="ana")
    stored = texts(memory.entries())
    import_path(loft, tmp_path / name, user="ana")

    assert report.skipped == {"dropped by before_store": 1}
    assert stored[0] == KEPT
    assert texts(memory.entries()) == stored


def test_it_is_given_the_user_and_no_secret(store):
    seen = []
    with Loft(store, before_store=lambda *given: seen.append(given)) as loft:
        loft.memory("ben").observe([user("Run mysql -pWren58x. <private>Unwell</private>", id="a")])

    [(message, name)] = seen
    assert (name, message.role, message.id) == ("ben", "user", "a")
    assert not re.search("Wren58x|Unwell", message.content)


@pytest.mark.parametrize("broken", [lambda m, u: {}[m.content], lambda m, u: m, lambda m, u: False])
def test_a_policy_that_fails_stores_nothing(store, broken):
    with Loft(store, before_store=broken) as loft:
        with pytest.raises(StoreError, match="before_store") as raised:
            loft.memory("ana").submit([Message("user", PAY)])

        assert "Wren58" not in str(raised.value)
        assert files_holding(store, "Wren58") == []


async def later(message, user):
    return message.content


@pytest.mark.parametrize("unusable", ["policy", lambda message: None, later])
def test_an_unusable_policy_is_refused_at_once(store, unusable):
    with pytest.raises(UsageError, match=r"before_store must be .*\(message, user\)"):
        Loft(store, before_store=unusable)


def test_commands_take_it_by_name_and_do_not_run_without_it(tmp_path, monkeypatch):
    (tmp_path / "team_rules.py").write_text("def check(message, user):\n    return 'Rewritten.'")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("MEMLOFT_BEFORE_STORE", "team_rules:check")
    assert json.loads(run("add", JOINS, "--json").out)["text"] == "Rewritten."

    monkeypatch.setenv("MEMLOFT_BEFORE_STORE", "team_rules:chekc")
    ran = run("add", JOINS)
    assert ran.status != 0
    assert "MEMLOFT_BEFORE_STORE" in ran.err


@pytest.mark.parametrize("quick_characters", [1000, 10])
def test_a_clients_hook_applies_it_before_the_spool(store, tmp_path, monkeypatch, quick_characters):
    (tmp_path / "hook_rules.py").write_text(f"import re\n{inspect.getsource(policy)}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("MEMLOFT_BEFORE_STORE", "hook_rules:policy")
    # A longer text is handed to another process.
    monkeypatch.setattr(limits, "QUICK_CHARACTERS", quick_characters)
    monkeypatch.setattr(background, "_consolidate", lambda job: None)
    monkeypatch.setattr(background, "_SECONDS_TO_GATHER", 0)
    monkeypatch.setattr(background, "start", background.work)

    for text in (JOINS, PAY):
        hook("Stop", last_assistant_message=text)

    assert files_holding(store, "Q4471") == files_holding(store, "Wren58") == []
    with Loft(store) as loft:
        loft.memory("default").submit([])
        assert said(loft.memory("default")) == [KEPT]


def test_a_teams_instructions_reach_the_review_as_instructions(store):
    llm, rule = ScriptedLLM(thinker()), "Beekeeping is lasting."
    settings = Settings(timeline={"pair_model": False}, salience={"instructions": rule})
    with Loft(store, llm=llm, settings=settings) as loft:
        loft.memory("ana").observe([user("The hives keep me busy, all three of them.")])
        loft.memory("ana").consolidate()

    system, data = llm.calls[0].messages
    assert (rule in system.content, rule in data.content) == (True, False)
