"""Builders for OpenAI-style conversations, and the check that a model would accept one."""

from memloft import Message

SYSTEM = {"role": "system", "content": "You are a careful assistant."}


def user(content):
    return {"role": "user", "content": content}


def assistant(content):
    return {"role": "assistant", "content": content}


def tool_round(prefix, *results, tool="search"):
    """An assistant message that makes one call per result, and then the results."""
    ids = [f"{prefix}-{number}" for number in range(len(results))]
    function = {"name": tool, "arguments": "{}"}
    calls = [{"id": id, "type": "function", "function": function} for id in ids]
    return [
        {"role": "assistant", "content": None, "tool_calls": calls},
        *(
            {"role": "tool", "tool_call_id": id, "content": result}
            for id, result in zip(ids, results, strict=True)
        ),
    ]


def bulk(rows, label="Shipment"):
    return " ".join(f"{label} {n} left depot {n % 7} with {n * 3} crates." for n in range(rows))


def assert_valid_request(messages):
    """The user speaks first, and every call is followed at once by its results and no others."""
    messages = [each if isinstance(each, Message) else Message.from_dict(each) for each in messages]
    assert next(each.role for each in messages if each.role != "system") == "user"
    awaited = set()
    for message in messages:
        if message.role == "tool":
            assert message.tool_call_id in awaited
            awaited.remove(message.tool_call_id)
        else:
            assert not awaited
            awaited = {call.id for call in message.tool_calls}
    assert not awaited
