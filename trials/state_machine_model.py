"""What one user's memory should hold, as plain lists. It imports nothing from Memloft.

It needs no grammar: it knows the few sentences that the trial says, and their topics.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from itertools import count
from typing import NamedTuple

# Of the sentences on one topic, only the one said last holds.
TOPICS = {
    **{f"I live in {city}.": "home" for city in ("Paris", "Porto", "Oslo")},
    **{f"The server port is {port}.": "port" for port in (80, 81)},
}
SENTENCES = (*TOPICS, "I have a nut allergy.")

# How an assistant says each of them back.
ECHOES = {each: f"So {each.replace('I ', 'you ').replace('The ', 'the ')}" for each in SENTENCES}

_arrivals = count()


class Saying(NamedTuple):
    at: datetime
    arrival: int

    @classmethod
    def dated(cls, at: datetime) -> "Saying":
        return cls(at, next(_arrivals))


class Telling(NamedTuple):
    """A saying with its labels. Only the `first` of an entry can come from a message."""

    at: datetime
    tags: frozenset[str]
    expires: datetime | None = None
    first: bool = False


class Filter(NamedTuple):
    tag: str | None = None
    session: str | None = None
    since: datetime | None = None
    until: datetime | None = None

    def holds(self, at: datetime) -> bool:
        return (self.since or at) <= at <= (self.until or at)

    def covers(self, item: "Item", telling: Telling) -> bool:
        in_session = self.session is None or (telling.first and item.session == self.session)
        return in_session and self.holds(telling.at) and self.tag in (None, *telling.tags)

    def lists(self, item: "Item") -> bool:
        labelled = self.tag in (None, *item.tags) and self.session in (None, item.session)
        return labelled and any(self.holds(each.at) for each in item.tellings)


class Version(NamedTuple):
    text: str
    at: datetime


@dataclass(eq=False)
class Item:
    """An entry. Its `id` is None until the store has shown it."""

    kind: str
    versions: list[Version]
    space: str | None
    source: str = "user"
    session: str | None = None
    message: "Item | None" = None
    id: str | None = None
    sayings: list[Saying] = field(default_factory=list)
    tellings: list[Telling] = field(default_factory=list)

    @property
    def tags(self) -> frozenset[str]:
        return frozenset().union(*(each.tags for each in self.tellings))

    @property
    def expires(self) -> datetime | None:
        ends = [each.expires for each in self.tellings if each.expires]
        return max(ends) if len(ends) == len(self.tellings) else None

    @property
    def text(self) -> str:
        return self.versions[-1].text

    @property
    def at(self) -> datetime:
        return self.versions[-1].at

    def text_at(self, time: datetime) -> str | None:
        ends = [*(version.at for version in self.versions[1:]), None]
        for version, end in zip(self.versions, ends, strict=True):
            if version.at <= time and (end is None or time < end):
                return version.text
        return None


class Model:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self.deleted_ids: list[str] = []
        # Earlier wordings take no part in replacement, so a past that has one is not judged.
        self.reworded: set[tuple[str | None, str | None]] = set()

    def seen_from(self, space: str | None) -> list[Item]:
        return [item for item in self.items if space is None or item.space in (None, space)]

    def facts_of(self, message: Item) -> list[Item]:
        return [item for item in self.items if item.message is message]

    def statuses(self, item: Item, time: datetime) -> set[bool]:
        """Whether it is replaced at that time. Both are right if only its own repeats follow it."""
        if item.kind == "message":
            facts = self.facts_of(item)
            if any(len(fact.versions) > 1 and fact.text not in item.text for fact in facts):
                return {True}
            each = [self.statuses(fact, time) for fact in facts]
            return {True} if {True} in each else {False}.union(*each)
        said = max((each for each in item.sayings if each.at <= time), default=None)
        later = {
            other.text
            for other in self._on_the_topic_of(item)
            if said and any(said < each and each.at <= time for each in other.sayings)
        }
        return {True} if later - {item.text} else {False, True} if later else {False}

    def store(self, item: Item, tags: Iterable[str] = (), expires: datetime | None = None) -> None:
        item.tellings = [Telling(item.at, frozenset(tags), expires, first=True)]
        self.items.append(item)
        if item.kind == "message":
            self._draw_facts(item)
        else:
            self.say(item, item.at)

    def say(self, item: Item, at: datetime) -> None:
        if item.sayings and at < item.sayings[-1].at and any(e.at == at for e in item.sayings):
            return
        item.sayings = sorted([*(e for e in item.sayings if e.at != at), Saying.dated(at)])
        self._separate_repeats()

    def reword(self, item: Item, text: str, now: datetime, *, replaced: bool) -> None:
        self.reworded |= {(item.space, TOPICS.get(each)) for each in (item.text, text)}
        item.versions.append(Version(text, item.at if replaced else now))
        if item.kind == "message":
            item.tellings = [each._replace(at=item.at) for each in item.tellings]
            self._drop([], [e for e in self.facts_of(item) if self._quote(e) not in text], now)
            self._draw_facts(item)
            self._pass_on_tags(item)
        elif replaced:
            self._separate_repeats()
        else:
            item.sayings, item.tellings = [], [each._replace(at=now) for each in item.tellings]
            self.say(item, now)

    def retag(self, item: Item, tag: str) -> None:
        if (had := item.tags) != {tag}:
            item.versions.append(item.versions[-1])
            item.tellings = [
                each._replace(tags=each.tags & {tag} if tag in had else frozenset([tag]))
                for each in item.tellings
            ]
            self._pass_on_tags(item)

    def delete(
        self, item: Item, space: str | None, stale: Mapping[str | None, bool], now: datetime
    ) -> set[str | None]:
        """With its repeats and its echoes, from a memory of that space. Returns the ids that go."""

        def repeats(one: Item) -> list[Item]:
            return [
                other
                for other in self.items
                if (other.text, other.space) == (one.text, one.space)
                and stale[other.id] == stale[one.id]
                and (
                    other.kind == "statement" or (one.kind, one.source) == ("message", other.source)
                )
            ]

        doomed = repeats(item)
        going = {*doomed, *(fact for each in doomed for fact in self.facts_of(each))}
        stated = [item] if item.kind == "statement" else self.facts_of(item)
        doomed += repeats(stated[0]) if len(stated) == 1 else []
        versions = [text for each in stated for text, _ in each.versions]
        versions += [text for text, _ in item.versions[:-1]] if item.source == "user" else []
        echoes = [
            (message, sentence)
            for sentence in SENTENCES
            if any(sentence in text for text in versions)
            for message in self._within_reach(item, sentence, space, going)
            if sentence not in map(self._quote, self.facts_of(message))
        ]
        for message, sentence in echoes:
            said_back = [ECHOES[sentence]] if message.source == "assistant" else []
            doomed += self._cut(message, [*said_back, sentence])
        return self._remove(doomed, now)

    def forget(self, space: str | None, by: Filter, now: datetime) -> set[str | None]:
        doomed = []
        for item in [each for each in self.items if space in (None, each.space)]:
            left = [each for each in item.tellings if not by.covers(item, each)]
            if not self._lasts(left, now):
                doomed.append(item)
            elif left != item.tellings:
                if item.message and not any(each.first for each in left):
                    doomed += self._cut(item.message, [self._quote(item)])
                self._narrow(item, left)
        return self._remove(doomed, now)

    def expire(self, now: datetime) -> None:
        self._remove([item for item in self.items if not self._lasts(item.tellings, now)], now)

    def _within_reach(
        self, item: Item, sentence: str, space: str | None, going: set[Item]
    ) -> list[Item]:
        """The messages that can have it from this entry, and not from a twin in their space."""
        seen = [each for each in self.seen_from(space) if each not in going]
        own = {each.space for each in seen if (each.kind, each.text) == ("statement", sentence)}

        def saw_it(message: Item) -> bool:
            return item.space is None or (message.space is None and space is None)

        return [
            each
            for each in seen
            if each.kind == "message"
            and (each.space == item.space or (saw_it(each) and each.space not in own))
        ]

    def _remove(self, items: Iterable[Item], now: datetime) -> set[str | None]:
        """A fact takes its sentence out of its message. Returns the ids of all that went."""
        doomed = set(items)
        for fact in list(doomed):
            if fact.message:
                doomed.update(self._cut(fact.message, [self._quote(fact)]))
        return self._drop(doomed, [item for item in self.items if item.message in doomed], now)

    def _cut(self, message: Item, sentences: Iterable[str]) -> list[Item]:
        """Returns the message if nothing is left of it."""
        for sentence in sentences:
            message.versions = [
                Version(text.replace(sentence, "").strip() or "…", at)
                for text, at in message.versions
            ]
        return [message] if message.text == "…" else []

    def _drop(self, items: Iterable[Item], orphans: list[Item], now: datetime) -> set[str | None]:
        """An orphan has lost its message, and stays if it was also added."""
        gone = set(items)
        for fact in (each for each in orphans if each not in gone):
            if self._lasts(added := [each for each in fact.tellings if not each.first], now):
                self._narrow(fact, added)
            else:
                gone.add(fact)
        self.deleted_ids += [item.id for item in self.items if item in gone and item.id]
        self.items = [item for item in self.items if item not in gone]
        return {item.id for item in gone}

    def _narrow(self, item: Item, left: list[Telling]) -> None:
        times, was = {each.at for each in left}, item.at
        item.tellings = left
        item.sayings = [each for each in item.sayings if each.at in times]
        item.versions = [e._replace(at=min(times)) if e.at == was else e for e in item.versions]
        if not any(each.first for each in left):
            item.message = item.session = None

    def _lasts(self, tellings: Iterable[Telling], now: datetime) -> bool:
        return any(each.expires is None or each.expires > now for each in tellings)

    def _pass_on_tags(self, message: Item) -> None:
        for fact in self.facts_of(message):
            fact.tellings[0] = fact.tellings[0]._replace(tags=message.tags)

    def _quote(self, fact: Item) -> str:
        return fact.versions[0].text

    def _draw_facts(self, message: Item) -> None:
        drawn = [self._quote(fact) for fact in self.facts_of(message)]
        for sentence in sorted(SENTENCES, key=message.text.find):
            if message.source == "user" and sentence in message.text and sentence not in drawn:
                versions = [Version(sentence, message.at)]
                fact = Item("statement", versions, message.space, message=message)
                fact.session = message.session
                self.store(fact, message.tags)

    def _on_the_topic_of(self, item: Item) -> list[Item]:
        topic = TOPICS.get(item.text)
        return [
            other
            for other in self.items
            if other.kind == "statement"
            and other is not item
            and (other.space, TOPICS.get(other.text, "")) == (item.space, topic)
            and (item.message is None or other.message is not item.message)
        ]

    def _separate_repeats(self) -> None:
        """What was said both before and after a rival is two entries."""
        for item in self.items:
            for other in self._on_the_topic_of(item) if item.sayings else ():
                for between in other.sayings if other.text != item.text else ():
                    before = [each for each in item.sayings if each < between]
                    if before and (after := item.sayings[len(before) :]):
                        item.sayings = before
                        repeat = Item("statement", [Version(item.text, after[0].at)], item.space)
                        repeat.sayings = after
                        repeat.tellings = [e for e in item.tellings if e.at > between.at]
                        item.tellings = [e for e in item.tellings if e.at <= between.at]
                        self.items.append(repeat)
