"""A store that has something of every kind, and what a user can see of it."""

from datetime import timedelta
from uuid import uuid4

from import_files import SAMPLES
from lesson_tasks import admit, tasks
from memloft import Loft, Message, Settings
from memloft.branches.following import Branches
from memloft.conversations import titles
from memloft.formats import import_path
from memloft.models import ScriptedLLM
from memloft.spaces.joining import join
from memloft.tiers.notes import set_dismissed
from stores import assistant, user
from word_embedder import WordEmbedder

SETTINGS = Settings(
    tiers={"short_term_pages": 2, "promotion_heat": 1.5}, timeline={"pair_model": False}
)
CHAT = [
    user("I bake sourdough every Sunday."),
    assistant("I will keep your sourdough recipes short."),
    user("My sourdough starter is called Bruno. I love rye sourdough."),
    assistant("Feed the sourdough starter daily."),
    user("Is my locker code zebra5083?"),
    assistant("That is 100% of it?"),
    user("I work at Norrby Glass."),
    assistant("That is a fine trade."),
    user("I now work at Tessel Rail."),
]


def opened(location, **options):
    return Loft(location, **{"embedder": WordEmbedder(), "settings": SETTINGS} | options)


def live_in(location, clock):
    """Returns the secret of a token."""
    with opened(location, clock=clock, llm=ScriptedLLM(then="garbage")) as loft:
        memory = loft.memory("ana")
        memory.submit(CHAT, session="monday")
        memory.delete(memory.retrieve("locker code zebra5083?")[0].entry.id)
        tea = memory.add("I drink oolong.", kind="preference", at="2024-01-01", tags=["tea"])
        memory.update(tea.id, "I drink sencha 🍵.", at="2025-01-01")
        memory.documents.put(("notes",), "k", {"text": "Spare\0key"}, ttl=timedelta(days=9))
        import_path(loft, SAMPLES / "server-memory.jsonl", user="ana")
        memory.lessons.report([admit(memory, tasks=tasks()[:2]).id], 1 / 3)
        loft.memory("Ana/名前", space="shop").add("We deploy on Tuesdays.")
        join(loft.memory("Ana/名前").scope, "shop", "store")
        memory.pin(tea.id)
        titles.name(memory.scope, "monday", "Sourdough", ["sourdough"])
        set_dismissed(memory.scope, "cooking", is_dismissed=True)
        porto = memory.add("I live in Porto.", at="2020-01-01")
        memory.add("I live in Ghent.", at="2021-01-01")
        memory.reinstate(porto.id)
        thread = [Message("user", "Hello.", id=str(uuid4()))]
        loft.memory("Ana/名前").observe(thread, session="thread")
        Branches(loft.memory("Ana/名前").scope, "thread").follow(thread, 1, tuple)
        loft.reindex()
        loft.tokens.revoke(loft.tokens.issue("ana")[1])
        return loft.tokens.issue("ana", label="laptop")[1]


def seen(loft):
    memory = loft.memory("ana")
    return {
        "entries": {name: loft.memory(name).entries() for name in loft.users()},
        "history": [memory.history(entry.id) for entry in memory.entries()],
        "hits": [memory.retrieve(query) for query in ("sourdough", "Where do I work?")],
        "tiers": memory.tiers(),
        "profile": memory.profile(),
        "documents": memory.documents.export(),
        "lessons": (memory.lessons.export(), memory.lessons.verify()),
        "tokens": loft.tokens.list(),
    }
