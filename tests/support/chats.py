"""A small history with titles, as ChatGPT exports it, and a doubt that needs no model."""

import json
from datetime import UTC, datetime
from itertools import cycle

from memloft import Message
from memloft.entries.read import own_row
from memloft.formats import import_path
from memloft.replacement.sql import links
from memloft.storage.encoding import to_micros

MOVING = [
    "Which boxes suit books?",
    "Small ones, since books are heavy.",
    "I live in Porto. Where can I buy boxes?",
    "Try a supermarket.",
]
HOBBY = [
    *("I love baking sourdough bread.", "I recommend a rye starter for sourdough bread."),
    *("Does sourdough bread rise?", "Yes, sourdough bread does."),
    *("Does sourdough bread freeze?", "Yes, sourdough bread does."),
    *("Does sourdough bread keep?", "Yes, sourdough bread does."),
    *("Does sourdough bread toast?", "Yes, sourdough bread does."),
]
BAKING = ["I am allergic to walnuts. Suggest a cake.", "A lemon drizzle cake."]


def chat(title, day, texts):
    start = datetime.fromisoformat(day).replace(hour=12, tzinfo=UTC).timestamp()
    nodes = {
        f"{day}-{i}": {
            "parent": f"{day}-{i - 1}" if i else None,
            "message": {
                "author": {"role": ("user", "assistant")[i % 2]},
                "create_time": start + i,
                "content": {"content_type": "text", "parts": [text]},
            },
        }
        for i, text in enumerate(texts)
    }
    return {"id": f"chat-{day}", "title": title, "mapping": nodes}


def history():
    """Newest first, as in a real export."""
    return [chat("Cake ideas", "2025-05-01", BAKING), chat("Packing boxes", "2025-03-01", MOVING)]


def written(folder, chats):
    path = folder / "conversations.json"
    path.write_text(json.dumps(chats), encoding="utf-8")
    return path


def imported(loft, folder, chats=None):
    return import_path(loft, written(folder, chats or history()), user="ana")


def talk_of_a_hobby(memory, session):
    """With `lived_in`'s settings, it makes a topic, a trait and a stance of the assistant's."""
    roles = cycle(("user", "assistant"))
    memory.observe([Message(next(roles), text) for text in HOBBY], session=session)
    memory.consolidate()


def doubt(memory, earlier, later):
    """Marks one statement as perhaps outdated by another, as the pair model would."""
    numbers = [own_row(memory.scope, each.id).number for each in (earlier, later)]
    with memory.scope.write() as transaction:
        links.put(transaction, [links.Link(*numbers, "perhaps", to_micros(later.at), "model")])
