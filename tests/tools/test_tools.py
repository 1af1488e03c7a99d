import json

import pytest

from conversations import SYSTEM, assert_valid_request, assistant, bulk, tool_round, user
from memloft import StoreError
from memloft.context.conversation import MEMORY_TOOLS
from memloft.entries import write
from memloft.models import count_tokens
from memloft.retrieval import retrieve
from memloft.tools import tool_specs


@pytest.fixture
def tools(memory):
    return memory.tools()


@pytest.mark.parametrize("on_text", [False, True])
def test_the_six_definitions_are_small_flat_and_need_no_store(memory, on_text):
    specs = tool_specs(on_text=on_text)
    definitions = [spec.definition() for spec in specs]

    assert definitions == memory.tools(on_text=on_text).definitions()
    assert tuple(spec.name for spec in specs) == MEMORY_TOOLS
    assert len(json.dumps(definitions)) <= 4800
    assert [spec.name for spec in specs if spec.read_only] == ["retrieve_memory"]
    for spec in specs:
        for argument in spec.parameters["properties"].values():
            assert argument["type"] in ("string", "integer", "boolean", "array")
            assert argument.keys() <= {"type", "description", "enum", "items"}


async def test_a_model_saves_finds_corrects_and_deletes_a_memory(memory, tools):
    saved = await tools.acall("add_memory", '{"content": "Ana lives in Porto.", "tags": ["home"]}')
    [entry] = memory.entries()
    assert entry.id in saved.text
    assert (entry.source, entry.tags) == ("assistant", ("home",))

    tools.call("update_memory", {"id": entry.id, "content": "Ana lives in Ghent."})
    found = tools.call("retrieve_memory", {"query": "Where does Ana live?"}).text
    assert all(part in found for part in (entry.id, "Ghent", "2026-01-05", "assistant"))

    assert not tools.call("delete_memory", {"id": entry.id, "confirm": True}).is_error
    assert tools.call("retrieve_memory", {"query": "Ana"}).text == "No memory matches."


def test_null_means_the_default(memory, tools):
    tools.call("add_memory", {"content": "Ana rows.", "kind": None, "tags": None})

    assert [entry.kind for entry in memory.entries()] == ["fact"]


def test_a_fact_can_be_marked_as_true_in_every_space(loft):
    tools = loft.memory("ana", space="shop").tools()
    tools.call("add_memory", {"content": "Ana writes British English.", "everywhere": True})
    tools.call("add_memory", {"content": "The shop runs on port 8000."})

    seen = [entry.text for entry in loft.memory("ana", space="blog").entries()]

    assert seen == ["Ana writes British English."]


@pytest.mark.parametrize(
    ("name", "arguments", "advice"),
    [
        ("remember", {}, "Call one of: add_memory"),
        ("add_memory", {}, "content is missing"),
        ("add_memory", {"content": None}, "content is missing"),
        ("add_memory", {"content": " "}, "empty"),
        ("add_memory", {"content": 7}, "content: Input should be a valid string"),
        ("add_memory", {"content": "Hi", "user": "ben"}, "no argument 'user'"),
        ("add_memory", {"content": "Hi", "kind": "lesson"}, "'fact' or 'preference'"),
        ("add_memory", '{"content": "Hi', "not valid JSON"),
        ("add_memory", '["Hi"]', "one JSON object"),
        ("update_memory", {"id": "nothing", "content": "Hi"}, "retrieve_memory shows the ids"),
        ("delete_memory", {"id": "nothing", "confirm": True}, "retrieve_memory shows the ids"),
        ("retrieve_memory", {"query": ""}, "query is empty"),
        ("retrieve_memory", {"query": "tea", "limit": 0}, "limit: Input should be greater"),
        ("summarize_context", "", "passed no messages"),
    ],
)
def test_a_bad_call_says_how_to_correct_it_and_changes_nothing(memory, name, arguments, advice):
    result = memory.tools().call(name, arguments)

    assert result.is_error
    assert advice in result.text
    assert memory.entries() == []


def test_deleting_needs_confirmation(memory, tools):
    entry = memory.add("Ana rows.")

    result = tools.call("delete_memory", {"id": entry.id, "confirm": False})

    assert result.is_error
    assert "confirm=true" in result.text
    assert memory.entries() == [entry]


def test_the_live_question_takes_no_answers_place_but_can_be_found(memory, tools):
    memory.observe([user("My beagle answers to Biscuit.")], session="monday")
    memory.observe([user("What is my dog called?")], session="friday")

    text = tools.call(
        "retrieve_memory", {"query": "What is my dog called?", "limit": 1}, session="friday"
    ).text

    assert text.index("Biscuit") < text.index("What is my dog called?")
    assert text.endswith("</memloft-recall>")


def test_memories_that_are_only_the_nearest_are_called_so(memory, tools):
    memory.add("I am vegetarian.")

    assert "only the nearest" in tools.call("retrieve_memory", {"query": "Kubernetes"}).text
    assert "only the nearest" not in tools.call("retrieve_memory", {"query": "vegetarian"}).text


def test_a_deletion_says_so_while_the_conversation_still_holds_it(memory, tools):
    memory.add("Ana is vegetarian.", source="assistant")
    chat = [user("I'm interviewing at Revolut next week. My contact at Revolut is Jo.")]
    memory.observe(chat)
    saved = memory.add("Ana is interviewing at Revolut for a data job.", source="assistant")
    copies = [saved, *memory.entries(kinds=["message"])]

    said = [tools.call("delete_memory", {"id": each.id, "confirm": True}).text for each in copies]

    assert ["may still say it" in text for text in said] == [True, False]
    assert "Revolut" not in "".join(said)


def test_a_deletion_is_no_error_when_the_search_after_it_fails(memory, tools, monkeypatch):
    def locked(*_, **__):
        raise StoreError("The store is locked.")

    entry = memory.add("Ana rows.")
    monkeypatch.setattr(retrieve, "retrieve", locked)

    result = tools.call("delete_memory", {"id": entry.id, "confirm": True})

    assert not result.is_error
    assert result.text == f"Deleted for good: {entry.id}. Do not repeat it in your reply."


def test_a_failed_write_is_reported_to_the_model(tools, monkeypatch):
    def full(*_, **__):
        raise StoreError("The disk is full.")

    monkeypatch.setattr(write, "add", full)
    result = tools.call("add_memory", {"content": "Ana rows."})

    assert (result.is_error, result.text) == (True, "Error: The disk is full.")


@pytest.mark.once
def test_one_read_cannot_flood_the_context(memory, tools):
    memory.observe([user(f"Project Heron note {n}: {bulk(2)}") for n in range(1000)])

    for arguments in ({"query": "Heron"}, {"query": "Heron", "limit": 50}):
        text = tools.call("retrieve_memory", arguments).text

        assert count_tokens(text) <= 1000
        assert "Project Heron note" in text
        assert "More memories match" in text


def test_what_retrieve_returns_is_not_captured_again(memory, tools):
    entry = memory.add("I play the oboe.")

    memory.observe([user(tools.call("retrieve_memory", {"query": "oboe"}).text)])

    assert memory.entries() == [entry]


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("summarize_context", {}),
        ("summarize_context", {"last": 0}),  # A model in strict mode cannot leave it out.
        ("filter_context", {"drop": "shipments"}),
    ],
)
def test_a_context_tool_returns_an_edit_that_keeps_its_own_call(tools, name, arguments):
    call, result = tool_round("own", "Done.", tool=name)
    messages = [SYSTEM, user("List the shipments."), assistant(bulk(60)), user("Tidy up."), call]

    edit = tools.call(name, arguments, messages=messages).edit

    assert edit.removed == (1, 2)
    assert_valid_request(edit.apply([*messages, result]))


def test_on_text_the_context_tools_shorten_the_text_and_store_the_original(memory):
    tools = memory.tools(on_text=True)
    text = f"Heavy rain and storms are forecast for Friday.\n\n{bulk(30)}"

    summary = tools.call("summarize_context", {"text": text})
    kept = tools.call("filter_context", {"text": text, "keep": "the weather"})

    assert len(summary.text) < len(text) * 0.7
    assert kept.text.startswith("Heavy rain and storms are forecast for Friday.\n\nThe full text")
    assert summary.edit is kept.edit is None
    assert [(entry.text, entry.source) for entry in memory.entries()] == [(text, "assistant")]


@pytest.mark.parametrize(
    ("sent", "tags"),
    [
        ('["studio"]', ("studio",)),
        (' ["studio", "rent"] ', ("studio", "rent")),
        ('"[\\"studio\\"]"', ("studio",)),
        ("studio", ("studio",)),
        ("[]", ()),
        ("", ()),
    ],
)
def test_a_list_may_arrive_as_json_text(memory, tools, sent, tags):
    tools.call("add_memory", {"content": "Ana paints.", "tags": sent, "everywhere": "false"})
    found = tools.call("retrieve_memory", {"query": "paints", "tags": sent, "limit": "3"})

    assert [entry.tags for entry in memory.entries()] == [tags]
    assert "Ana paints." in found.text


@pytest.mark.parametrize("sent", ['["studio"', "[1]", "[" * 5_000], ids=len)
def test_json_text_that_is_no_list_of_names_is_refused(memory, tools, sent):
    assert "tags" in tools.call("add_memory", {"content": "Ana paints.", "tags": sent}).text
    assert memory.entries() == []
