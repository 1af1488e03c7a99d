"""Finds the echoes of an entry. It runs models, so it must end before the delete takes the lock."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from memloft.entries import facts
from memloft.entries.echoes import requests, wording
from memloft.entries.echoes.judge import ALL, GIST, NAMED, SOME, Claim, Judge
from memloft.entries.echoes.sources import Source, sources_of
from memloft.entries.read import fare_alike, repeats
from memloft.models.cores import one_blas_thread
from memloft.runtime.scope import Scope
from memloft.salience import sql as readings
from memloft.salience.joining import LONGEST_STATEMENT
from memloft.salience.spoken import answer_in
from memloft.search.noise import is_noise
from memloft.search.terms import terms
from memloft.storage import aliases, citations, entries
from memloft.storage.entries import Row
from memloft.storage.fingerprints import fingerprint
from memloft.storage.record import Transaction
from memloft.text.sentences import split_clauses, split_sentences
from memloft.types import STATEMENT_KINDS, Entry

_ROWS_SEARCHED, _ROWS_WITH_SOME_WORDS, _NEAREST_STATEMENTS = 20_000, 500, 5
_ROWS_ASKING = 500
_OPENING_SENTENCES = 3
# The model reads no more than this, so a longer sentence is judged and cut by its clauses.
_LONGEST_SENTENCE = 300
_SAVED_AT_ONCE = timedelta(minutes=10)


@dataclass
class Echoes:
    """What must go with an entry.

    Attributes:
        sources: What the entry says.
        rows: The statements that say the same.
        phrases: The sentences or clauses to cut, by the id of their entry.
    """

    sources: list[Source] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)
    phrases: defaultdict[str, set[str]] = field(default_factory=lambda: defaultdict(set))


class _Doubt(NamedTuple):
    """A phrase, or with none a whole statement, that only the model can decide on."""

    likeness: float
    row: Row
    phrase: str | None
    is_echo: Callable[[], bool]


def find(scope: Scope, row: Row) -> Echoes:
    with scope.read() as transaction:
        going = repeats(scope, transaction, row)
        going += entries.drawn_from(transaction, [each.number for each in going])
        sources = sources_of(transaction, row)
    search = _Search(scope, going)
    with one_blas_thread():
        doubts = [doubt for source in sources for doubt in search.sift(source)]
        search.settle(doubts)
    return replace(search.echoes, sources=sources)


def in_what_followed(
    scope: Scope, sources: Sequence[Source], rows: Sequence[Row], confirming: set[int]
) -> Mapping[str, set[str]]:
    """The phrases to cut from later replies and requests. What the user says anew stays.

    Args:
        confirming: The replies of the turn that deleted it, which tend to open by naming it.
    """
    search = _Search(scope, [])
    with one_blas_thread():
        for source in sources:
            search.settle(list(search.sift_later(source, rows, confirming)))
    return search.echoes.phrases


class _Search:
    def __init__(self, scope: Scope, going: Sequence[Row]) -> None:
        self._scope = scope
        self._judge = Judge(scope)
        self._going = {row.entry.id for row in going}
        self._messages = {row.parent or row.number for row in going}
        self.echoes = Echoes()

    def sift(self, source: Source) -> list[_Doubt]:
        """Takes what is said word for word, and returns what else comes close."""
        scope, claim = self._scope, self._claim(source)
        if not claim.weights:
            return []
        if source.alone:
            self.echoes.rows.append(source.row)
        numbers, nearest = self._candidates(source, claim)
        with scope.read() as transaction:
            rows = entries.by_numbers(transaction, [*numbers, *nearest])
            rows |= {row.number: row for row in entries.following(transaction, self._messages)}
            reached = self._reached(transaction, source, list(rows.values()))
            said = [row for row in reached if row.entry.kind in STATEMENT_KINDS and not row.until]
            said = [row for row in said if source.alone or _was_saved_from(source, row)]
            alike = fare_alike(scope, transaction, source.row, said) if said else []
            # Even passing talk may be asked to be forgotten in another session.
            anywhere = self._reached(transaction, source._replace(lasts=True), list(rows.values()))
            stated = self._stated(transaction, anywhere)
            messages = entries.by_numbers(transaction, self._messages).values()
        said_alone = {
            m.number for m in messages if set(terms(m.entry.text)) <= claim.weights.keys()
        }
        doubts = [self._restatement(source, claim, row, row.number in nearest) for row in alike]
        asking: dict[int | None, list[_Doubt]] = {}
        for row in filter(_is_the_users, anywhere):
            asking[row.number] = list(self._requests(claim, row, stated.get(row.entry.id, [])))
            doubts += asking[row.number]
        for row in filter(_is_the_users, reached):
            doubts += self._in_own_words(claim, source, row, stated.get(row.entry.id))

        def acknowledges(reply: Row) -> bool:
            asked = asking.get(reply.previous, [])
            return reply.previous in said_alone or any(each.is_echo() for each in asked)

        for row in reached:
            if row.entry.kind in ("message", "summary") and not _is_the_users(row):
                doubts += self._said_back(claim, row, acknowledges)
        return doubts

    def sift_later(
        self, source: Source, rows: Sequence[Row], confirming: set[int]
    ) -> Iterator[_Doubt]:
        texts = [row for row in rows if row.entry.kind in ("message", "summary")]
        if not texts:
            return
        with self._scope.read() as transaction:
            reached = self._reached(transaction, source, texts)
            stated = self._stated(transaction, reached)
        claim = self._claim(source)
        for row in reached:
            if _is_the_users(row):
                yield from self._requests(claim, row, stated.get(row.entry.id, []))
            else:
                yield from self._said_back(claim, row, lambda reply: reply.number in confirming)

    def settle(self, doubts: Sequence[_Doubt]) -> None:
        close = [doubt for doubt in doubts if doubt.likeness >= SOME]
        for _, row, phrase, is_echo in sorted(close, key=lambda each: -each.likeness):
            if phrase not in self.echoes.phrases.get(row.entry.id, ()) and is_echo():
                if phrase:
                    self.echoes.phrases[row.entry.id].add(phrase)
                else:
                    self.echoes.rows.append(row)

    def _claim(self, source: Source) -> Claim:
        if source.row.parent and (answer := answer_in(source.text)):
            question = source.text.removesuffix(answer)
            asked = wording.as_the_user(question, self._scope.user, voice="reply")
            return self._judge.claim(asked + answer)
        return self._judge.claim(self._voiced(source.row.entry, source.text))

    def _candidates(self, source: Source, claim: Claim) -> tuple[list[int], list[int]]:
        """The rows that have its words or a request's, and the statements nearest in meaning."""
        index, number = self._scope.index(), source.row.number
        shares = index.sharing_keywords(claim.text, claim.weights, _ROWS_SEARCHED)
        some = sorted((n for n in shares if SOME <= shares[n] < GIST), key=lambda n: -shares[n])
        numbers = [*(n for n in shares if shares[n] >= GIST), *some[:_ROWS_WITH_SOME_WORDS]]
        # A request may name it by another form of its word.
        numbers += index.sharing_keywords(requests.usual_words(), {}, _ROWS_ASKING)
        if not source.alone:
            return numbers, []
        similar = index.similar_statements([number], self._scope.view(), _NEAREST_STATEMENTS)
        return numbers, list(similar.get(number, ()))

    def _reached(self, transaction: Transaction, source: Source, rows: list[Row]) -> list[Row]:
        """Those that could have it from this entry, and not from a twin in their own space."""
        entry, view = source.row.entry, self._scope.view()
        same = entries.with_fingerprint(transaction, fingerprint(source.text), view)
        twins = [row for row in same if row.entry.kind in STATEMENT_KINDS]
        have_their_own = {row.entry.space for row in twins if row.entry.id not in self._going}
        own_spaces = {entry.space, *aliases.joined_to(transaction, entry.space)}

        def reaches(other: Entry) -> bool:
            saw_it = entry.space is None or (other.space is None and view.space is None)
            elsewhere = saw_it and view.sees(other.space) and other.space not in have_their_own
            return (
                other.id not in self._going
                and (other.space in own_spaces or elsewhere)
                and (source.lasts or other.session == entry.session)
                and (other.source != "user" or other.speaker == entry.speaker)
            )

        return [row for row in rows if reaches(row.entry)]

    def _stated(self, transaction: Transaction, rows: Sequence[Row]) -> dict[str, list[str]]:
        """By id, for each user's message that has been read, the words of its statements."""
        said = [
            row.entry.id
            for row in rows
            if row.entry.kind == "message" and facts.yields_facts(self._scope, row.entry.source)
        ]
        ids = {r.number: r.entry.id for r in entries.versions(transaction, said) if not r.until}
        unread = {number for number, each in readings.of(transaction, ids).items() if not each}
        stated: dict[str, list[str]] = {ids[number]: [] for number in ids.keys() - unread}
        for citation in citations.of_sources(transaction, ids.keys() - unread):
            stated[ids[citation.source]] += filter(None, [citation.quote])
        return stated

    def _restatement(self, source: Source, claim: Claim, row: Row, is_near: bool) -> _Doubt:
        text, saved = self._voiced(row.entry, row.entry.text), _was_saved_from(source, row)
        same = partial(self._judge.says_the_same, claim, text, or_less=saved)
        likeness = max(claim.share_in(text), ALL * is_near) * (len(text) <= LONGEST_STATEMENT)
        return _Doubt(likeness, row, None, same)

    def _said_back(
        self, claim: Claim, row: Row, acknowledges: Callable[[Row], bool]
    ) -> Iterator[_Doubt]:
        """In a reply or a summary.

        Args:
            acknowledges: Whether a reply opens by answering the statement, or a request to
                forget it. Asking may run the model.
        """

        def says_back(text: str, is_first: bool) -> bool:
            return self._judge.says_back(claim, text, acknowledges=is_first and acknowledges(row))

        place = 0
        for phrase in _phrases(row.entry.text, [], claim):
            opens = row.previous in self._messages and place < _OPENING_SENTENCES
            if is_noise(phrase) or not (opens or claim.share_in(phrase)):
                continue
            text = self._voiced(row.entry, phrase)
            # A short answer is stored with its question, which alone gives nothing away.
            if answer_in(claim.text) and claim.text.startswith(text) and text.endswith("?"):
                continue
            share = claim.share_in(text)
            if share >= ALL and (claim.stands_in(text) or claim.stands_in(phrase)):
                self.echoes.phrases[row.entry.id].add(phrase)
            # A tool's result or a clipping speaks to any reader, and can only quote the user.
            elif row.entry.source != "tool":
                is_echo = partial(says_back, text, place == 0)
                # What speaks of the user comes before what only speaks of the thing.
                yield _Doubt(opens + share * (1 + wording.is_personal(text)), row, phrase, is_echo)
            place += 1

    def _in_own_words(
        self, claim: Claim, source: Source, row: Row, stated: list[str] | None
    ) -> Iterator[_Doubt]:
        """In a user's message. The statements drawn from it are judged by themselves."""
        judge = self._judge
        for phrase in _phrases(row.entry.text, stated or [], claim):
            doubt = partial(_Doubt, claim.share_in(phrase), row, phrase)
            if stated is None:
                if source.alone:
                    yield doubt(partial(judge.says_the_same, claim, phrase, or_less=False))
            elif any(quote in phrase or phrase in quote for quote in stated):
                continue
            elif claim.stands_in(phrase):
                self.echoes.phrases[row.entry.id].add(phrase)
            else:
                yield doubt(partial(judge.mentions, claim, phrase))

    def _requests(self, claim: Claim, row: Row, stated: list[str]) -> Iterator[_Doubt]:
        def is_request(phrase: str, following: str) -> bool:
            asks = partial(self._judge.asks_to_forget, claim)
            # "I told you about Zorblaxin. Delete that."
            refers_back = bool(following) and requests.is_all_frame(following)
            return asks(phrase) or (refers_back and asks(f"{phrase} {following}"))

        for phrase, following in pairwise([*_phrases(row.entry.text, stated, claim), ""]):
            if (share := claim.share_named_in(phrase)) >= NAMED:
                yield _Doubt(max(share, SOME), row, phrase, partial(is_request, phrase, following))

    def _voiced(self, entry: Entry, text: str) -> str:
        if entry.kind == "summary":
            return wording.as_the_user(text, self._scope.user, voice="summary")
        if entry.kind != "message":
            return wording.as_the_user(text, self._scope.user, voice="note")
        is_reply = entry.source == "assistant"
        return wording.as_the_user(text, self._scope.user, voice="reply") if is_reply else text


def _was_saved_from(source: Source, row: Row) -> bool:
    """What a model saved on hearing it came from it, even if that leaves something out."""
    delay = row.entry.at - source.row.entry.at
    return source.lasts and row.entry.source != "user" and timedelta() <= delay <= _SAVED_AT_ONCE


def _is_the_users(row: Row) -> bool:
    return (row.entry.kind, row.entry.source) == ("message", "user")


def _phrases(text: str, stated: Sequence[str], claim: Claim) -> Iterator[str]:
    """Sentences; or clauses, of a sentence that is very long or also holds another statement."""
    others = [quote for quote in stated if claim.share_in(quote) < SOME]
    for sentence in split_sentences(text):
        if len(sentence) > _LONGEST_SENTENCE or any(quote in sentence for quote in others):
            yield from split_clauses(sentence)
        else:
            yield sentence
