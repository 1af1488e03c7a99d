"""Move a LangGraph app from InMemoryStore to Memloft, and keep what it has stored.

    pip install ".[langgraph]"
    python cookbook/from_in_memory_store.py

The graph stays as it is. Its items now outlive the process, are searched by meaning with no key
or server, and can be erased user by user. They are kept in MEMLOFT_STORE, or your data folder.
"""

from typing import TypedDict

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.memory import InMemoryStore

from memloft import Loft
from memloft_langgraph import MemloftStore


class State(TypedDict, total=False):
    user: str
    question: str
    found: list[str]


def look_up(state: State, runtime: Runtime) -> State:
    items = runtime.store.search(("memories", state["user"]), query=state["question"], limit=1)
    return {"found": [item.value["text"] for item in items]}


builder = StateGraph(State).add_node(look_up).add_edge(START, "look_up")

old = InMemoryStore()
old.put(("memories", "example-ana"), "car", {"text": "Drives a blue van"})
old.put(("memories", "example-ana"), "pet", {"text": "Has two poodles"})
old.put(("memories", "example-bo"), "pet", {"text": "Has a beagle"})

with Loft() as loft:
    # The line that changes. The function says which label of a namespace is the user.
    store = MemloftStore(loft, user=lambda namespace: namespace[1], index={"fields": ["text"]})

    copied = 0
    while page := old.search((), limit=100, offset=copied):
        for item in page:
            store.put(item.namespace, item.key, item.value)
        copied += len(page)

with Loft() as loft:  # As after a restart.
    graph = builder.compile(store=MemloftStore(loft, user=lambda namespace: namespace[1]))
    print(graph.invoke({"user": "example-ana", "question": "Any dogs?"})["found"])

    loft.erase("example-ana")
    print(graph.invoke({"user": "example-ana", "question": "Any dogs?"})["found"])
    print(graph.invoke({"user": "example-bo", "question": "Any dogs?"})["found"])
