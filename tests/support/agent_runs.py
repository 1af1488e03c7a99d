"""What the tests of both frameworks' agents share."""

import json

from conversations import assert_valid_request, bulk
from memloft.context.conversation import count_message_tokens
from memloft.models import ScriptedLLM, count_tokens

call = ScriptedLLM.tool_call

FACT = "My dog is called Biscuit."
QUESTION = "What is my dog called?"
PIXEL = (
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk"
    "+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)


def search(topic: str) -> str:
    """Look up the shipping log."""
    return bulk(90, topic)


def searching(request):
    """A model that searches once in each turn. Few topics mean few results to embed."""
    done = request.messages[-1].role == "tool"
    return "Nothing unusual." if done else call("search", topic=f"Lot{len(request.text) % 3}")


def long_run_words(turn):
    return FACT if turn == 3 else f"Check the shipping log for week {turn}."


def texts(memory):
    return [entry.text for entry in memory.entries(kinds=["message"])]


def request_tokens(request):
    return count_message_tokens(request.messages) + count_tokens(json.dumps(request.tools))


def assert_all_valid_within(budget, requests):
    for request in requests:
        assert_valid_request(request.messages)
        assert request_tokens(request) <= budget


def break_store(loft, monkeypatch):
    """Makes the store fail as an unreadable disk would."""

    def fail(*_):
        raise OSError("The disk is gone.")

    monkeypatch.setattr(loft.services.users, "open", fail)
