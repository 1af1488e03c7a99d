"""What a session's model is given: the brief, and what bears on each prompt."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Unpack

from memloft import Entry, Filters, Loft, Memory, Settings
from memloft.spaces.joining import follow_origin
from memloft_cli.hooks.dialects import Event
from memloft_cli.hooks.options import Options
from memloft_cli.hooks.problems import only_warning
from memloft_cli.hooks.seen import Seen, drop_idle_sessions

_SETTINGS = {"store": {"lock_timeout": 0.3}, "capture": {"hurried": True}}
_PROMPT_BUDGET = 800
_CUE_CHARACTERS = 1_000
# With the brief, under the 10,000 characters at which clients cut a hook's output.
_CUES_AFTER_COMPACTION = 3
_BUDGET_PER_CUE = 400
_SUMMARY_MARK = b"<state_snapshot>"
_TRANSCRIPT_BYTES = 4 * 2**20


def open_loft(store: str | None) -> Loft:
    return Loft(store, settings=Settings.model_validate(_SETTINGS))


def context_for(loft: Loft, event: Event, space: str, options: Options) -> tuple[str, Seen]:
    """The text, and what the session will have seen if that reaches it."""
    memory = loft.memory(options.user, space=space, shared=options.shared)
    if options.captures and not options.space:
        with only_warning():
            follow_origin(loft.services.scope(options.user, space), event.folder)
    with only_warning():
        memory.submit([])
        if event.kind != "prompt":
            drop_idle_sessions(loft.local_folder)
    seen = Seen.read(loft.local_folder, options.user, event.session)
    session = _Session(memory, event.session, seen, options.brief)
    parts = session.at_prompt(event) if event.kind == "prompt" else session.at_start(event)
    return "\n".join(filter(None, parts)), seen


def answer_relayed(loft: Loft, request: list[Any]) -> tuple[str, dict[str, Any]]:
    """`context_for`, with its arguments and its result as JSON has them."""
    event, space, options = request
    text, seen = context_for(loft, Event(**event), space, Options(**options))
    return text, asdict(seen)


def check(options: Options) -> None:
    """Raises unless the store can be read."""
    with Loft(options.store) as loft:
        loft.memory(options.user, space=options.space, shared=options.shared).count()


@dataclass(frozen=True)
class _Session:
    memory: Memory
    id: str | None
    seen: Seen
    briefs: bool

    def at_start(self, event: Event) -> list[str]:
        # The model still has the brief, in a fork from the session that it was copied from.
        if event.kind == "forked" or (event.kind == "resumed" and self.seen.is_known):
            return []
        self._forget(the_brief=event.kind != "shortened")
        if event.kind == "shortened" or not event.takes_text:
            return []
        brief = self._brief()
        return [brief, self._what_was_in_hand()] if event.kind == "compacted" else [brief]

    def at_prompt(self, event: Event) -> list[str]:
        looks = event.transcript and not event.tells_of_compaction
        if looks and self._has_a_new_summary(Path(event.transcript)):
            self._forget(the_brief=True)
        brief = self._brief()
        said = self.memory.entries(session=self.id, since=self.seen.since) if self.id else []
        in_context = [name for entry in said for name in (entry.id, *entry.message_ids)]
        return [brief, self._recall([event.text], _PROMPT_BUDGET, in_context, event.text)]

    def _forget(self, *, the_brief: bool) -> None:
        self.seen.since, self.seen.recalled = datetime.now().astimezone().isoformat(), []
        if the_brief:
            self.seen.briefed, self.seen.is_owed_the_brief = [], True

    def _brief(self) -> str:
        if not (self.briefs and self.seen.is_owed_the_brief):
            return ""
        brief = self.memory.brief(personal=False)
        self.seen.briefed, self.seen.is_owed_the_brief = brief.references, False
        return brief.text

    def _has_a_new_summary(self, transcript: Path) -> bool:
        with suppress(OSError, ValueError):
            size = transcript.stat().st_size
            start, self.seen.transcript_bytes = self.seen.transcript_bytes, size
            if start < size:
                with transcript.open("rb") as file:
                    file.seek(max(start, size - _TRANSCRIPT_BYTES))
                    return _SUMMARY_MARK in file.read(_TRANSCRIPT_BYTES)
        return False

    def _what_was_in_hand(self) -> str:
        said = self._latest(kinds=["message"], session=self.id)
        cues = [entry for entry in said if entry.source == "user"]
        cues = cues or self._latest(kinds=["fact", "preference"])
        summaries = self.memory.entries(kinds=["summary"], session=self.id)
        texts = [entry.text for entry in cues[:_CUES_AFTER_COMPACTION]]
        return self._recall(texts, _BUDGET_PER_CUE, [each.id for each in summaries[-1:]])

    def _latest(self, **filters: Unpack[Filters]) -> list[Entry]:
        """Newest first."""
        skipped = max(0, self.memory.count(**filters) - 4 * _CUES_AFTER_COMPACTION)
        return self.memory.entries(offset=skipped, **filters)[::-1]

    def _recall(self, cues: Sequence[str], budget: int, known: list[str], prompt: str = "") -> str:
        new: list[str] = []
        for cue in map(_ends_of, cues):
            shown = [*self.seen.briefed, *self.seen.recalled, *new]
            found = self.memory.recall(cue, budget=budget, session=self.id, exclude=known + shown)
            # A message and a fact drawn from it are two entries with the same words.
            words = _flat(self.memory.render(shown) + _ends_of(prompt))
            pairs = zip(found.hits, found.references, strict=True)
            new += [reference for hit, reference in pairs if _flat(hit.excerpt) not in words]
        self.seen.recalled += new
        return self.memory.render(new)


def _ends_of(text: str) -> str:
    """Around a long paste, that is where the request is."""
    half = _CUE_CHARACTERS // 2
    return text if len(text) <= _CUE_CHARACTERS else f"{text[:half]}\n{text[-half:]}"


def _flat(text: str) -> str:
    return " ".join(text.split())
