"""Drives two Lofts on one store at random, and compares them with a simple model after each step.

python trials/state_machine.py [--seed N] [--examples N] [--store LOCATION]
"""

import argparse
import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from memloft import Entry, Loft, Memory, Message, NotFoundError, Settings, UsageError
from memloft.formats import export, import_path
from memloft.models import OnnxEmbedder
from state_machine_model import ECHOES, SENTENCES, TOPICS, Filter, Item, Model, Telling, Version

USERS = ("ana", "Ana")
_STEPS = 40
# Fewer messages without ids may be one exchange, which is taken to have been said again.
_OPENING = [
    ("assistant", f"Tell me what is new {when}.")
    for when in ("here", "there", "now", "today", "with you")
]
_DAY, _PAUSE = timedelta(days=1), timedelta(minutes=5)
# The pair model's verdicts are no rule that a model could follow.
_SETTINGS = Settings.model_validate({"timeline": {"pair_model": False}})


class Caller(NamedTuple):
    loft: int
    user: str
    space: str | None


def _mostly(usual: Any, *others: Any) -> st.SearchStrategy[Any]:
    """Steps that share a user, space and topic are the ones that can go wrong together."""
    return st.sampled_from([usual] * 3 * len(others) + list(others))


_spaces = _mostly(None, "shop", "blog")
_callers = st.builds(Caller, st.integers(0, 1), _mostly(*USERS), _spaces)
_sentences = st.sampled_from(SENTENCES[:3] + SENTENCES)
_messages = st.lists(_sentences, min_size=1, max_size=2, unique_by=TOPICS.get).map(" ".join)
_days = st.integers(-6, 3)
_tags = _mostly((), ("a",), ("b",))
_choices = st.integers(0, 30)
_SESSIONS, _LIVE = ("with ids", "without ids"), "live"
_sessions = st.sampled_from(_SESSIONS)


class _CachedEmbedder:
    """The default embedder, asked once for each of the trial's few texts."""

    def __init__(self) -> None:
        real = OnnxEmbedder()
        self.name = real.name
        self._vector = cache(lambda text: real.embed([text])[0])

    def embed(self, texts: Sequence[str]) -> Any:
        return [self._vector(text) for text in texts]


class Machine(RuleBasedStateMachine):
    def __init__(self, store: str, embedder: _CachedEmbedder, totals: Counter[str]) -> None:
        super().__init__()
        self._store, self._embedder, self._totals = store, embedder, totals
        self._now = datetime(2025, 6, 1, tzinfo=UTC)
        self._lofts = [self._open(), self._open()]
        self._models = {user: Model() for user in USERS}
        self._chats: dict[tuple[str, str | None, str], list[Message]] = defaultdict(list)
        self._folder = TemporaryDirectory()
        totals["examples"] += 1

    def teardown(self) -> None:
        self._folder.cleanup()
        for user in self._lofts[0].users():
            self._lofts[0].erase(user)
        for loft in self._lofts:
            loft.close()

    @initialize(past=st.lists(st.tuples(_spaces, _sessions, _messages, _days, _tags), max_size=3))
    def begin(self, past: list[tuple[str | None, str, str, int, tuple[str, ...]]]) -> None:
        """Echoes and repeats, which random steps alone seldom line up."""
        for space, session, text, day, tags in past:
            caller, first = Caller(0, USERS[0], space), next(e for e in SENTENCES if e in text)
            self.observe(caller, session, [("user", text), ("assistant", first)], day)
            self._compare(caller)
            self.add(caller, [(first, day + 1)], tags, None)

    @rule(
        caller=_callers,
        said=st.lists(st.tuples(_sentences, st.none() | _days), min_size=1, max_size=3),
        tags=_tags,
        life=_mostly(None, 1, 3),
    )
    def add(
        self,
        caller: Caller,
        said: list[tuple[str, int | None]],
        tags: tuple[str, ...],
        life: int | None,
    ) -> None:
        for text, day in said:
            at = None if day is None else self._now + day * _DAY
            self._add(caller, text, at, tags, self._now + life * _DAY if life else None)
            self._compare(caller)

    @rule(
        caller=_callers,
        session=_sessions,
        said=st.lists(st.tuples(_mostly("user", "assistant"), _messages), max_size=2),
        day=st.none() | _days,
    )
    def observe(
        self, caller: Caller, session: str, said: list[tuple[str, str]], day: int | None
    ) -> None:
        """Sends the whole conversation so far, as most hosts do, with a new end or none."""
        chat = self._chats[caller.user, caller.space, session]
        known, at = len(chat), None if day is None else self._now + day * _DAY
        for role, text in said if chat else [*_OPENING, *said]:
            if role == "assistant" and len(chat) % 3:
                text = f"{ECHOES.get(text, text)} Go on."
            chat.append(
                Message(role, text, str(len(chat)) if session == "with ids" else None, at=at)
            )

        stored = self._memory(caller).observe(chat, session=session)

        assert [entry.text for entry in stored] == [each.content for each in chat[known:]]
        self._note(caller, session, stored, at or self._now)

    @rule(caller=_callers, text=_sentences, times=st.integers(1, 3), retries=st.booleans())
    def repeat_an_exchange(self, caller: Caller, text: str, times: int, retries: bool) -> None:
        """Sends only what is new, with no ids or times. After a pause it has been said again."""
        exchange = [Message("user", text), Message("assistant", ECHOES[text])]
        for _ in range(times):
            self._pass(_PAUSE)

            stored = self._memory(caller).observe(exchange, session=_LIVE)

            assert [entry.text for entry in stored] == [each.content for each in exchange]
            self._note(caller, _LIVE, stored, self._now)
            self._totals["exchanges"] += 1
            if retries:
                other = caller._replace(loft=1 - caller.loft)
                assert self._memory(other).observe(exchange, session=_LIVE) == []

    @rule(caller=_callers, choice=_choices, day=st.none() | _days, tags=st.sampled_from("ab"))
    def say_again(self, caller: Caller, choice: int, day: int | None, tags: str) -> None:
        if (item := self._pick(caller, choice)) and item.text in SENTENCES:
            at = None if day is None else item.at + abs(day) * _DAY
            self._add(caller._replace(space=item.space), item.text, at, (tags,), None)

    @rule(caller=_callers, session=_sessions, length=_choices)
    def replay_a_beginning(self, caller: Caller, session: str, length: int) -> None:
        chat = self._chats[caller.user, caller.space, session]
        if session == "with ids" or length >= len(_OPENING):
            assert self._memory(caller).observe(chat[:length], session=session) == []

    @rule(caller=_callers, choice=_choices, text=_sentences)
    def reword(self, caller: Caller, choice: int, text: str) -> None:
        if (item := self._pick(caller, choice)) and item.id and item.text != text:
            memory = self._memory(caller)
            replaced = bool(memory.get(item.id).replaced_by)
            assert memory.update(item.id, text).id == item.id
            self._models[caller.user].reword(item, text, self._now, replaced=replaced)

    @rule(caller=_callers, choice=_choices, tag=st.sampled_from("ab"))
    def retag(self, caller: Caller, choice: int, tag: str) -> None:
        if (item := self._pick(caller, choice)) and item.id:
            self._memory(caller).update(item.id, tags=[tag])
            self._models[caller.user].retag(item, tag)

    @rule(caller=_callers, choice=_choices)
    def delete(self, caller: Caller, choice: int) -> None:
        if not ((item := self._pick(caller, choice)) and item.id):
            return
        memory, model = self._memory(caller), self._models[caller.user]
        stale: dict[str | None, bool] = {e.id: bool(e.replaced_by) for e in memory.entries()}
        planned = memory.preview_delete(item.id)
        self._compare(caller)

        done = memory.delete(item.id)

        assert set(done.ids) == model.delete(item, caller.space, stale, self._now)
        assert (done.entries, done.cuts) == (planned.entries, planned.cuts)
        self._totals["deletes"] += 1

    @rule(
        caller=_callers,
        tag=st.sampled_from([None, "a", "b"]),
        session=_mostly(None, _LIVE, *_SESSIONS),
        days=st.tuples(_mostly(None, -3, 0, 1), _mostly(None, -3, 0, 1)),
    )
    def forget(
        self, caller: Caller, tag: str | None, session: str | None, days: tuple[int | None, ...]
    ) -> None:
        since, until = (None if day is None else self._now + day * _DAY for day in days)
        self._forget(caller, Filter(tag, session, since, until))

    @rule(caller=_callers, choice=_choices, by=st.sampled_from(["time", "tag", "session"]))
    def forget_a_saying(self, caller: Caller, choice: int, by: str) -> None:
        seen = self._models[caller.user].seen_from(caller.space)
        said = [(item, each) for item in seen if item.tellings[1:] for each in item.tellings]
        if said:
            item, (at, tags, *_) = said[choice % len(said)]
            filters = {
                "tag": Filter(min(tags, default=None)),
                "session": Filter(None, item.session),
            }
            self._forget(caller, filters.get(by, Filter(since=at, until=at)))

    @rule(days=st.integers(1, 2))
    def wait(self, days: int) -> None:
        self._pass(days * _DAY)

    @rule(index=st.integers(0, 1))
    def compact(self, index: int) -> None:
        self._lofts[index].compact()

    # Mostly the other user, so that the usual one's history can grow long.
    @rule(index=st.integers(0, 1), user=_mostly(*reversed(USERS)))
    def erase(self, index: int, user: str) -> None:
        self._lofts[index].erase(user)
        self._models[user] = Model()
        for key in [key for key in self._chats if key[0] == user]:
            del self._chats[key]

    @rule(caller=_callers)
    def consolidate(self, caller: Caller) -> None:
        self._memory(caller).consolidate()

    @rule(index=st.integers(0, 1))
    def reopen(self, index: int) -> None:
        self._lofts[index].close()
        self._lofts[index] = self._open()

    @rule(caller=_callers, erase_first=st.booleans())
    def export_and_import(self, caller: Caller, erase_first: bool) -> None:
        loft, other = self._lofts[caller.loft], self._lofts[1 - caller.loft]
        if caller.user not in loft.users():
            return
        file = Path(self._folder.name, "export.jsonl")
        export(loft, file, users=[caller.user])
        if erase_first:
            loft.erase(caller.user)
        report = import_path(other, file, user=caller.user)
        assert erase_first or not report.added

    @rule(caller=_callers, choice=_choices)
    def history(self, caller: Caller, choice: int) -> None:
        memory, model = self._memory(caller), self._models[caller.user]
        if (item := self._pick(caller, choice)) and item.id:
            listed = memory.history(item.id)
            assert [(e.text, e.at) for e in listed if e.id == item.id] == item.versions
            assert {entry.id for entry in listed} <= {e.id for e in model.seen_from(caller.space)}
        hidden = [e.id or "" for e in model.items if e not in model.seen_from(caller.space)]
        for entry_id in (*model.deleted_ids[-3:], *hidden[:3]):
            try:
                found = memory.history(entry_id)
            except NotFoundError:
                continue
            raise AssertionError(f"{caller} should not see {found}")

    @rule(caller=_callers)
    def retrieve(self, caller: Caller) -> None:
        times = sorted({each.at for e in self._models[caller.user].items for each in e.sayings})
        for as_of in (None, *times):
            self._retrieve(caller, as_of)

    @invariant()
    def every_caller_sees_the_model(self) -> None:
        self._totals["steps"] += 1
        for user in USERS:
            self._compare(Caller(0, user, None))
            self._compare(Caller(1, user, "shop"))

    def _open(self) -> Loft:
        return Loft(self._store, embedder=self._embedder, settings=_SETTINGS, clock=self._clock)

    def _clock(self) -> datetime:
        return self._now

    def _memory(self, caller: Caller) -> Memory:
        return self._lofts[caller.loft].memory(caller.user, space=caller.space)

    def _pass(self, time: timedelta) -> None:
        self._now += time
        for model in self._models.values():
            model.expire(self._now)

    def _note(self, caller: Caller, session: str, stored: list[Entry], at: datetime) -> None:
        for entry in stored:
            versions = [Version(entry.text, at)]
            item = Item("message", versions, caller.space, entry.source, session, id=entry.id)
            self._models[caller.user].store(item)

    def _pick(self, caller: Caller, choice: int) -> Item | None:
        seen = self._models[caller.user].seen_from(caller.space)
        return seen[choice % len(seen)] if seen else None

    def _add(
        self,
        caller: Caller,
        text: str,
        at: datetime | None,
        tags: tuple[str, ...],
        expires: datetime | None,
    ) -> None:
        model, said_at = self._models[caller.user], at or self._now
        same = {
            item: model.statuses(item, max(said_at, self._now))
            for item in model.seen_from(caller.space)
            if (item.kind, item.text) == ("statement", text) and item.at <= said_at
        }

        entry = self._memory(caller).add(text, at=at, tags=tags, expires=expires)

        item = next((each for each in model.items if each.id == entry.id), None)
        if item is None:
            assert all(True in same[each] for each in same if each.space == caller.space)
            item = Item("statement", [Version(text, said_at)], caller.space, id=entry.id)
            model.store(item, tags, expires)
            return
        assert item.space == caller.space
        assert False in same[item] or item.at == at
        item.tellings.append(Telling(said_at, frozenset(tags), expires))
        if item.at != at or False in model.statuses(item, said_at):
            model.say(item, said_at)

    def _forget(self, caller: Caller, by: Filter) -> None:
        memory, model = self._memory(caller), self._models[caller.user]
        tag, session, since, until = by
        every: Any = {"tags": tag and [tag], "session": session, "since": since, "until": until}
        given = {name: value for name, value in every.items() if value}
        if given != every:
            with suppress(UsageError):
                raise AssertionError(f"Empty filters removed {memory.forget(**every)} entries.")
        if not given:
            return
        listed = {entry.id for entry in memory.entries(**given)}
        assert listed == {item.id for item in model.seen_from(caller.space) if by.lists(item)}
        planned = memory.preview_forget(**given)

        gone = memory.forget(**given)

        assert set(planned.ids) == model.forget(caller.space, by, self._now)
        assert gone == len(planned.ids)
        self._totals["sayings"] += len(planned.kept)

    def _compare(self, caller: Caller) -> None:
        # Parting the sayings of an entry can leave one part with none that lasts.
        self._models[caller.user].expire(self._now)
        model, listed = self._models[caller.user], self._memory(caller).entries()
        expected = model.seen_from(caller.space)
        got, wanted = Counter(map(_outline, listed)), Counter(map(_outline, expected))
        assert got == wanted, f"only stored: {got - wanted}; only in the model: {wanted - got}"
        assert [entry.at for entry in listed] == sorted(entry.at for entry in listed)
        known = {item.id for item in expected}
        unknown = [entry for entry in listed if entry.id not in known]
        for item in (each for each in expected if each.id is None):
            entry = next(each for each in unknown if _outline(each) == _outline(item))
            item.id = unknown.pop(unknown.index(entry)).id
        by_id = {entry.id: entry for entry in listed}
        for item in expected:
            entry = by_id[item.id or ""]
            assert (entry.user, _outline(entry)) == (caller.user, _outline(item))
            assert bool(entry.replaced_by) in model.statuses(item, self._now), entry

    def _retrieve(self, caller: Caller, as_of: datetime | None) -> None:
        model, time = self._models[caller.user], as_of or self._now
        texts = {
            item: text
            for item in model.seen_from(caller.space)
            if item.kind == "statement" and (text := item.text_at(as_of) if as_of else item.text)
        }
        query = "Where do I live, what is my allergy, and which port is it?"

        hits = self._memory(caller).retrieve(
            query, limit=100, as_of=as_of, kinds=["fact", "preference"]
        )

        by_id = {item.id: item for item in texts}
        for hit in hits:
            item = by_id.get(hit.entry.id)
            assert item, (as_of, hit)
            assert hit.entry.text == texts[item], (as_of, hit)
            if time >= self._now or (item.space, TOPICS.get(texts[item])) not in model.reworded:
                settled = texts[item] == item.text
                assert not settled or (not hit.current) in model.statuses(item, time), (as_of, hit)
        # Repeats make one hit, and so do the facts of one message.
        shown = {hit.entry.text for hit in hits}
        for item, text in texts.items():
            has_siblings = item.message and len(model.facts_of(item.message)) > 1
            assert text in shown or has_siblings, (as_of, text)


def _outline(entry: Entry | Item) -> tuple[object, ...]:
    version = entry.version if isinstance(entry, Entry) else len(entry.versions)
    where = (entry.space, entry.session, entry.source, entry.kind == "message")
    return entry.text, entry.at, version, frozenset(entry.tags), entry.expires, *where


def run(store: str | os.PathLike[str], *, seed: int, examples: int) -> Counter[str]:
    """Counts `examples`, `steps`, and some kinds of step. A difference raises, with its steps."""
    embedder = _CachedEmbedder()
    with Loft(store, embedder=embedder) as loft:
        if loft.users():
            raise SystemExit(f"{loft.location} is in use, and this trial erases its store.")
    totals: Counter[str] = Counter()
    settings = hypothesis.settings(
        max_examples=examples,
        stateful_step_count=_STEPS,
        deadline=None,
        database=None,
        derandomize=False,
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        # Shrinking replays hundreds of stores, and the seed repeats a failure as it is.
        phases=[hypothesis.Phase.generate],
    )
    machine = hypothesis.seed(seed)(lambda: Machine(os.fspath(store), embedder, totals))
    run_state_machine_as_test(machine, settings=settings)  # type: ignore[arg-type]
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--examples", type=int, default=250)
    parser.add_argument("--store", help="An empty store. By default a temporary folder.")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        try:
            totals = run(options.store or folder, seed=options.seed, examples=options.examples)
        except AssertionError:
            print(f"FAILED state machine: seed {options.seed} differs from the model")
            raise
    done = f"{totals['examples']} runs, {totals['steps']} steps"
    among = (
        f"{totals['exchanges']} exchanges without ids, {totals['deletes']} deletes, "
        f"{totals['sayings']} entries that lost a saying"
    )
    print(f"ok state machine: {done} ({among}), no difference")


if __name__ == "__main__":
    main()
