"""What only a thread's checkpoints can tell: that a run has forked before its first message."""

from collections.abc import Iterator
from contextlib import suppress

from langchain_core.messages import BaseMessage
from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.config import get_config

# No public call leads from a node to its checkpointer.
_CHECKPOINTER = "__pregel_checkpointer"


def abandoned() -> set[str]:
    """The ids of the thread's messages, unless the running node descends from an answer.

    A thread that was deleted and begun again has none, and one that was cleared has answers.
    """
    config = get_config()
    run = config.get("configurable", {})
    saver = run.get(_CHECKPOINTER)
    if not isinstance(saver, BaseCheckpointSaver):
        return set()
    thread = {"thread_id": run["thread_id"], "checkpoint_ns": ""}
    # The running checkpoint may not be saved yet. A run that names none starts from the newest.
    start = config.get("metadata", {}).get("checkpoint_id")
    at: RunnableConfig | None = {"configurable": {**thread, "checkpoint_id": start}}
    with suppress(NotImplementedError):
        while at and (saved := saver.get_tuple(at)):
            if any(message.type == "ai" for message in _messages(saved)):
                return set()
            at = saved.parent_config
        every = saver.list({"configurable": thread})
        return {message.id for saved in every for message in _messages(saved) if message.id}
    return set()


def _messages(saved: CheckpointTuple) -> Iterator[BaseMessage]:
    held = saved.checkpoint["channel_values"].get("messages")
    return (e for e in (held if isinstance(held, list) else ()) if isinstance(e, BaseMessage))
