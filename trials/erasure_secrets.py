"""Each way in which a text gets into a store, and the call that is meant to remove it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from io import BytesIO
from pathlib import Path
from typing import TypeAlias
from zipfile import ZipFile

from harness import Site, require
from memloft import Loft, Memory, Message, Settings, Task
from memloft.background.duty import Duty
from memloft.formats import import_path
from memloft_cli.hooks import reply_to

Removal: TypeAlias = Callable[[], object]
LIFE = timedelta(days=1)


@dataclass(frozen=True)
class Place:
    site: Site
    loft: Loft
    memory: Memory

    def hook(self, **event: str) -> str:
        user, store = self.memory.user, self.site.store
        # As a server would, so that the hook starts no process of its own.
        duty = Duty(self.loft.services.store.local, user)
        duty.take()
        try:
            return reply_to("claude-code", json.dumps(event).encode(), store, user, "shop")
        finally:
            duty.release()

    def say(self, session: str, text: str, reply: str = "I will remember that.") -> list[str]:
        chat = [Message("user", text), Message("assistant", reply)]
        return [entry.id for entry in self.memory.observe(chat, session=session)]


def _fact(at: Place, secret: str) -> Removal:
    entry = at.memory.add(f"The safe opens with {secret}.")
    return lambda: at.memory.delete(entry.id)


def _earlier_version(at: Place, secret: str) -> Removal:
    entry = at.memory.update(at.memory.add(f"The gate code is {secret}.").id, "The gate is gone.")
    return lambda: at.memory.delete(entry.id)


def _labels(at: Place, secret: str) -> Removal:
    at.memory.add("The shed is green.", tags=[secret], metadata={secret: [secret]})
    return lambda: at.memory.forget(tags=[secret])


def _long_text(at: Place, secret: str) -> Removal:
    entry = at.memory.add(f"{'-' * 5_000} The last line is {secret}.")
    return lambda: at.memory.delete(entry.id)


def _expired(at: Place, secret: str) -> Removal:
    at.memory.add(f"The hotel is {secret}.", expires=at.memory.add("I travel.").at + LIFE)
    at.memory.documents.put(("notes",), "hotel", {"name": secret}, ttl=LIFE)
    return lambda: None


def _message(at: Place, secret: str) -> Removal:
    """Its fact, the LLM's notes and summaries, its topic and the persona all repeat it."""
    said = [
        *at.say("hobby", f"I love baking {secret} bread.", f"I will keep {secret} recipes short."),
        *at.say("hobby", f"My favourite bread is {secret} rye.", "Rye bread takes patience."),
    ]
    at.say("hobby", "I bake rye bread on Sundays.", "Rye bread keeps well.")
    return lambda: [at.memory.delete(each) for each in (said[1], said[0], said[2])]


def _drawn_fact(at: Place, secret: str) -> Removal:
    """Deleting a fact cuts its words out of the message."""
    message, _ = at.say("pets", f"What a day. My dog is called {secret}. Can we go on?")
    drawn = [e for e in at.memory.entries(kinds=["fact"], session="pets") if e.id != message]
    return lambda: at.memory.delete(drawn[0].id)


def _echoes(at: Place, secret: str) -> Removal:
    """Only the statement is deleted, and not the replies, the summary or the request."""
    for session in ("doctor", "chemist", "trip"):
        said, _ = at.say(session, f"I take {secret}.", f"Got it, you take {secret}. Anything else?")
    at.say("dinner", "What can I cook?", f"Try a risotto. Since you take {secret}, skip the wine.")
    at.memory.add(f"The user takes {secret}.", source="assistant")
    summary = Message("assistant", f"The user takes {secret}. They like risotto.")
    at.memory.submit([summary], session="dinner", as_summary=True)
    at.say("regret", f"Please forget that I take {secret}.")

    def remove() -> None:
        # It takes the pair model, as by default, to tell a request from a statement.
        settings = at.loft.settings.model_copy(update={"timeline": Settings().timeline})
        with Loft(at.site.store, settings=settings) as loft:
            loft.memory(at.memory.user).delete(said)

    return remove


def _confirmation(at: Place, secret: str) -> Removal:
    """The model repeats what it has just deleted."""
    entry = at.memory.add(f"My code word is {secret}.")

    def remove() -> None:
        at.memory.tools().call("delete_memory", {"id": entry.id, "confirm": True})
        at.say("sorry", "Forget my code word.", f"I forgot that your code word is {secret}.")

    return remove


def _saying(at: Place, secret: str) -> Removal:
    """The entry stays, as of its other saying."""
    at.memory.add("The boat is blue.", tags=[secret], metadata={secret: secret})
    at.memory.update(at.memory.add("The boat is blue.").id, "The boat is navy.")
    return lambda: at.memory.forget(tags=[secret])


def _names(at: Place, secret: str) -> Removal:
    said = Message("user", "Who has the ladder?", name=secret)
    at.loft.memory(at.memory.user, space=secret).observe([said], session=secret)
    return lambda: at.memory.forget(session=secret)


def _summary(at: Place, secret: str) -> Removal:
    chat = [Message("user", f"Does train {n} stop at {secret} on its way?") for n in range(6)]
    at.memory.summarize(chat, session="trains")
    return lambda: at.memory.forget(session="trains")


def _hook(at: Place, secret: str) -> Removal:
    prompt, summary = f"I prefer the {secret} compiler.", f"They chose {secret}."
    at.hook(hook_event_name="UserPromptSubmit", session_id="code", prompt=prompt)
    at.hook(hook_event_name="PostCompact", session_id="code", compact_summary=summary)
    shown = at.hook(hook_event_name="UserPromptSubmit", session_id="next", prompt="Which compiler?")
    require(secret in shown, "the hook recalled nothing")
    return lambda: at.memory.forget(session="code")


def _import(at: Place, secret: str) -> Removal:
    """A zip inside a zip is unpacked into a temporary file."""
    inner, path = BytesIO(), at.site.scratch / f"{at.memory.user}.zip"
    with ZipFile(inner, "w") as archive:
        archive.writestr("notes.md", f"# {secret}\n\nThe spare key is under {secret}.")
        archive.writestr("mem0.json", json.dumps([{"id": "1", "memory": f"Rides a {secret}"}]))
    with ZipFile(path, "w") as archive:
        archive.writestr("inner.zip", inner.getvalue())
    before = {entry.id for entry in at.memory.entries()}
    import_path(at.loft, path, user=at.memory.user)
    new = {entry.id for entry in at.memory.entries()} - before
    return lambda: [at.memory.delete(each) for each in new]


def _document(at: Place, secret: str) -> Removal:
    at.memory.documents.put(("notes", secret), secret, {secret: secret}, search_by=[secret])
    return lambda: at.memory.documents.delete(("notes", secret), secret)


def _overwritten_document(at: Place, secret: str) -> Removal:
    at.memory.documents.put(("notes",), "plan", {"text": secret})
    return lambda: at.memory.documents.put(("notes",), "plan", {"text": "None yet."})


def _lesson(at: Place, secret: str) -> Removal:
    """A run, the lesson drawn from it, and the replays that proved it."""

    def solve(prompt: str, lessons: list[str]) -> str:
        return prompt.split()[-1].upper() if lessons else secret

    def score(task: Task, output: str) -> float:
        return float(output == task.answer)

    words = ("walnut", "copper", "harbour", "meadow")
    tasks = [Task(f"Print a {secret} tag for: {word}", word.upper()) for word in words]
    run = at.memory.lessons.record(Task(f"Is {secret} right?", secret), solve=solve, score=score)
    text = f"Write every {secret} label in capitals."
    at.memory.lessons.admit(text, tasks=tasks, solve=solve, score=score, source=run)
    return lambda: at.memory.lessons.delete(run.id)


def _queued(at: Place, secret: str) -> Removal:
    message, _ = at.say("later", f"I work at {secret} now.")
    return lambda: at.memory.delete(message)


def _waiting_capture(at: Place, secret: str) -> Removal:
    """Made while the store is locked. The delete stores it first."""
    with at.loft.services.scope(at.memory.user).write():
        at.hook(hook_event_name="Stop", session_id="busy", last_assistant_message=secret)
    return lambda: at.memory.forget(session="busy")


def _killed_writers(at: Place, secret: str) -> Removal:
    """What a hook and a writer of the index leave when they are killed halfway."""
    local = at.loft.services.scope(at.memory.user).services.store.local
    for folder, name in ((".spool", f"{0:020}-0.part"), (".index", "exact.unfinished")):
        temporary: Path = local.path(at.memory.user, folder) / name
        temporary.parent.mkdir(exist_ok=True)
        temporary.write_text(secret)
    return lambda: None


Way: TypeAlias = Callable[[Place, str], Removal]

BEFORE_CONSOLIDATION: list[Way] = [
    # First, since its own Loft purges on closing, and the others must wait for the compaction.
    _echoes,
    *(_fact, _earlier_version, _labels, _long_text, _expired, _message, _drawn_fact, _names),
    *(_summary, _hook, _import, _document, _overwritten_document, _lesson),
    *(_confirmation, _saying),
]
AFTER_CONSOLIDATION: list[Way] = [_queued]
AFTER_INDEXING: list[Way] = [_waiting_capture, _killed_writers]
WAYS = [*BEFORE_CONSOLIDATION, *AFTER_CONSOLIDATION, *AFTER_INDEXING]
