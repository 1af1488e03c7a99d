import warnings
from datetime import date

import pytest
from langchain.agents import create_agent
from langchain_openai import ChatOpenAI
from langgraph.store.base import GetOp, PutOp

from memloft import Loft, UsageError
from memloft.models import ScriptedLLM
from memloft_langgraph import MemloftStore
from scripted_endpoint import ScriptedEndpoint
from stores import files_holding


def second_label(namespace):
    return namespace[1]


def keys(items):
    return [item.key for item in items]


@pytest.fixture
def items(loft):
    items = MemloftStore(loft, user=second_label, across_users=True)
    items.put(("memories", "ana"), "car", {"text": "I drive a blue van"}, ttl=60)
    items.put(("memories", "bo"), "pet", {"text": "I have two poodles"}, ttl=60)
    return items


def test_each_users_items_are_erased_with_them(loft, store, items):
    assert loft.users() == ["ana", "bo"]
    loft.erase("bo")

    assert keys(items.search(("memories",))) == ["car"]
    assert files_holding(store, "poodles") == []


def test_a_prefix_that_names_a_user_finds_only_theirs(items):
    assert keys(items.search(("memories", "ana"), query="dog")) == ["car"]
    assert items.list_namespaces(prefix=("*", "ana")) == [("memories", "ana")]


def test_a_shorter_prefix_ranks_across_users_and_refreshes_what_it_returns(items, clock):
    clock.advance(minutes=40)
    assert keys(items.search(("memories",), query="dog", limit=1)) == ["pet"]
    clock.advance(minutes=40)
    assert items.list_namespaces() == [("memories", "bo")]


def test_crossing_users_is_refused_by_default(loft, items):
    strict = MemloftStore(loft, user=second_label)

    assert keys(strict.search(("memories", "bo"))) == ["pet"]
    with pytest.raises(UsageError, match="does not name one user"):
        strict.search(("memories",))
    with pytest.raises(UsageError, match="does not name one user"):
        strict.list_namespaces(prefix=("memories", "*"))


def test_a_store_reaches_only_what_its_user_function_leads_to(loft, items):
    MemloftStore(loft, user="cy").put(("memories", "private"), "diary", {})

    assert keys(items.search(())) == ["car", "pet"]
    assert items.list_namespaces(suffix=("private",)) == []
    assert keys(MemloftStore(loft, user="cy").search(())) == ["diary"]
    assert MemloftStore(loft, user=lambda namespace: None, across_users=True).search(()) == []


def test_a_missing_user_is_an_error_that_says_what_to_do(loft, items):
    with pytest.raises(UsageError, match='Pass user="ana"'):
        MemloftStore(loft)
    with pytest.raises(UsageError, match="finds no user"):
        items.put(("memories",), "k", {})


def test_an_embedder_in_the_index_is_not_silently_ignored(loft):
    with pytest.raises(UsageError, match="LangChainEmbedder"):
        MemloftStore(loft, user="ana", index={"embed": "openai:small", "dims": 3})


def test_fields_are_chosen_by_the_store_or_by_the_put(loft):
    items = MemloftStore(loft, user="ana", index={"fields": ["title"]})
    value = {"title": "Tax forms", "parts": [{"text": "invoices"}, {"text": "poodles"}]}
    items.put(("a",), "none", value, index=False)
    items.put(("a",), "title", value)
    items.put(("a",), "parts", value, index=["parts[*].text"])

    assert keys(items.search(("a",), query="dog")) == ["parts", "title", "none"]
    assert keys(items.search(("a",), query="tax")) == ["title", "parts", "none"]


async def test_ttl_is_in_minutes_and_follows_the_configuration(loft, clock):
    items = MemloftStore(loft, user="ana", ttl={"default_ttl": 1.5, "refresh_on_read": False})
    await items.aput(("a",), "default", {})
    await items.aput(("a",), "refreshed", {})
    await items.aput(("a",), "kept", {}, ttl=None)
    clock.advance(seconds=80)
    assert await items.aget(("a",), "default")
    assert await items.aget(("a",), "refreshed", refresh_ttl=True)
    clock.advance(seconds=20)

    assert keys(await items.asearch(("a",))) == ["refreshed", "kept"]


def test_a_batch_runs_in_order_and_dates_become_json(items):
    place = ("memories", "ana@example.com"), "k"
    ops = [GetOp(*place), PutOp(*place, {"day": date(2025, 3, 1)}), GetOp(*place)]

    before, _, after = items.batch(ops)

    assert (before, after.value) == (None, {"day": "2025-03-01"})
    with pytest.raises(UsageError, match="JSON"):
        items.put(("memories", "ana"), "k", {"what": object()})


async def test_langmem_tools_run_in_an_agent_and_outlive_it(store):
    # LangMem's dependencies import names that LangGraph has deprecated.
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        from langmem import create_manage_memory_tool, create_search_memory_tool

    namespace = ("memories", "{user}")
    tools = [create_manage_memory_tool(namespace), create_search_memory_tool(namespace)]

    async def call(user, tool, **arguments):
        steps = ScriptedLLM.tool_call(tool, **arguments), "Done."
        with ScriptedEndpoint(*steps) as endpoint, Loft(store) as loft:
            model = ChatOpenAI(base_url=endpoint.url, api_key="none", model="scripted")
            agent = create_agent(model, tools, store=MemloftStore(loft, user=second_label))
            result = await agent.ainvoke({"messages": ["Hi"]}, {"configurable": {"user": user}})
        return result["messages"][-2].text

    key = (await call("ana", "manage_memory", content="Has two poodles")).split()[-1]
    await call("ana", "manage_memory", content="Drives a van")
    assert "poodles" in await call("ana", "search_memory", query="dog", limit=1)
    assert await call("bo", "search_memory", query="dog") == "[]"
    await call("ana", "manage_memory", action="update", id=key, content="Has a beagle")
    assert "beagle" in await call("ana", "search_memory", query="dog", limit=1)
    await call("ana", "manage_memory", action="delete", id=key)
    assert files_holding(store, "poodles") == files_holding(store, "beagle") == []
