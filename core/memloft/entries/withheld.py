"""Keeps a model from bringing back the private words and secrets that a user's message lost."""

import re
import warnings
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from memloft import forks
from memloft.entries import paraphrases
from memloft.errors import MemloftWarning
from memloft.messages import Message
from memloft.private import GAP, private_passages, without_private
from memloft.runtime.feature import Feature
from memloft.runtime.scope import Scope
from memloft.search.terms import terms
from memloft.text import blocks
from memloft.text.masking import MASK, secret_spans
from memloft.text.masking.values import is_no_word
from memloft.text.screening import screened
from memloft.text.sentences import split_sentences

_MOST_SESSIONS = _MOST_SECRETS = _MOST_PASSAGES = 1_000
# No hash has this value, so no history brings back what was lost.
_FOR_GOOD = -1
_SHORTEST_SECRET = 4
_WORD = re.compile(r"[^\W_]+")
# Inside a sentence, or alone, a word with a capital is a name.
_NAME_OR_FIGURE = re.compile(r"(?<=[\w,] )[A-Z]\w++|\A[A-Z]\w++\Z|\b(?=[^\W\d]*+\d)\w{3,}+")
_MARKS = frozenset(terms(f"{GAP} {MASK}"))


@dataclass(frozen=True)
class Hidden:
    """What one conversation has withheld so far.

    Attributes:
        names: The keywords of private names and figures, which count for the whole conversation.
        words: The other private keywords, too common to count past the user's next message.
        passages: The private sentences themselves, by which to know them in other words.
        asked: What the user last said openly.
        lost: The `mark` of what there was no room to hold. No text of a model's is then safe.
    """

    secrets: tuple[str, ...] = ()
    names: frozenset[str] = frozenset()
    words: frozenset[str] = frozenset()
    passages: tuple[str, ...] = ()
    asked: str = ""
    lost: int | None = None

    def __bool__(self) -> bool:
        return bool(self.secrets or self.names or self.words or self.passages or self.lost)

    @property
    def mark(self) -> int:
        """Holds no text, and tells when a history that is sent again has shown it all anew."""
        return hash((frozenset(self.secrets), self.names, frozenset(self.passages)))

    def after(self, text: str, earlier: Sequence[Message], *, masks: bool) -> "Hidden":
        """Takes in a user's message. What has been said openly is not private."""
        public, passages = without_private(text), private_passages(text)
        secrets = tuple(dict.fromkeys([*self.secrets, *_secrets(public)])) if masks else ()
        words = _keywords(" ".join(passages))
        if words:
            words -= _keywords(" ".join(without_private(each.content) for each in earlier))
        elif GAP in public:
            # It has been here before, on its way to the spool or through an import.
            words = self.words
        named = _keywords(" ".join(n for each in passages for n in _NAME_OR_FIGURE.findall(each)))
        names = self.names | (named & words)
        private = dict.fromkeys([*self.passages, *_private_sentences(text)])
        spoken = _keywords(public) if names or words or private else frozenset()
        still_private = tuple(each for each in private if not _keywords(each) <= spoken)
        if len(secrets) > _MOST_SECRETS or len(still_private) > _MOST_PASSAGES:
            return Hidden(lost=_FOR_GOOD)
        asked = public if still_private else ""
        hidden = Hidden(secrets, names - spoken, words - spoken, still_private, asked)
        return hidden if self.lost == hidden.mark else replace(hidden, lost=self.lost)

    def __or__(self, other: "Hidden") -> "Hidden":
        return Hidden(
            (*self.secrets, *other.secrets),
            self.names | other.names,
            self.words | other.words,
            (*self.passages, *other.passages),
            other.asked or self.asked,
            other.lost or self.lost,
        )

    def taken_from(self, text: str, *, masks: bool) -> str:
        """Screens a model's text as any other, and then takes out what it repeats or rewords."""
        text = self.without_its_words(text, masks=masks)
        return paraphrases.without(text, self.passages, self.asked, is_answer=bool(self.words))

    def without_its_words(self, text: str, *, masks: bool) -> str:
        if self.lost:
            return GAP
        # In this order, or a label or a tag could go, and leave what it marks.
        text = screened(text, masks=masks)
        for secret in sorted(self.secrets, key=len, reverse=True):
            if secret in text:
                text = re.sub(rf"(?<![A-Za-z\d]){re.escape(secret)}(?![A-Za-z\d])", MASK, text)
        if not (private := self.names | self.words):
            return text
        return _WORD.sub(lambda word: word[0] if private.isdisjoint(terms(word[0])) else GAP, text)


class Withheld(Feature):
    """A reply often comes in a later call, and the store must not hold what to look for."""

    tables = ()

    def __init__(self) -> None:
        self._lock = forks.Lock()
        self._sessions: OrderedDict[tuple[str, str | None], Hidden] = OrderedDict()
        self._lost: dict[tuple[str, str | None], int] = {}

    def get(self, user: str, session: str | None) -> Hidden:
        with self._lock:
            key = (user, session)
            return self._sessions.get(key) or Hidden(lost=self._lost.get(key))

    def put(self, user: str, session: str | None, hidden: Hidden) -> None:
        with self._lock:
            self._sessions.pop((user, session), None)
            self._lost.pop((user, session), None)
            if hidden.lost and not replace(hidden, lost=None):
                self._lost[user, session] = hidden.lost
            elif hidden:
                self._sessions[user, session] = hidden
            if len(self._sessions) > _MOST_SESSIONS:
                key, oldest = self._sessions.popitem(last=False)
                self._lost[key] = _FOR_GOOD if oldest.lost else oldest.mark

    def erase(self, user: str) -> None:
        with self._lock:
            self._sessions = OrderedDict(e for e in self._sessions.items() if e[0][0] != user)
            self._lost = {key: mark for key, mark in self._lost.items() if key[0] != user}


def without_repeats(
    scope: Scope, messages: Sequence[Message], session: str | None, *, judged: bool = False
) -> list[Message]:
    """A session's next messages. The user's stay as they are, and say what the others lose.

    Args:
        judged: They have been here before, and have lost their paraphrases.
    """
    withheld, masks = Withheld.of(scope.services), scope.settings.capture.mask_secrets
    hidden, kept = follow(withheld.get(scope.user, session), messages, masks=masks, judged=judged)
    withheld.put(scope.user, session, hidden)
    if hidden.lost and any(each.role == "assistant" for each in messages):
        warnings.warn(
            "This session's replies are not stored: they may repeat private text or a secret that "
            "this process had no room to hold. Go on in a new session.",
            MemloftWarning,
            stacklevel=1,
        )
    return kept


def follow(
    hidden: Hidden, messages: Sequence[Message], *, masks: bool, judged: bool
) -> tuple[Hidden, list[Message]]:
    """What is withheld after these messages, and the messages without it."""
    if hidden.passages:
        # In a history that is sent again, a reply cannot reword what is said only later.
        later = {e for m in messages if m.role == "user" for e in _private_sentences(m.content)}
        hidden = replace(hidden, passages=tuple(e for e in hidden.passages if e not in later))
    kept: list[Message] = []
    for message in messages:
        if message.role == "user" and blocks.unwrap("summary", message.content) is None:
            hidden = hidden.after(blocks.strip(message.content), kept, masks=masks)
        if hidden and message.role in ("assistant", "tool"):
            may_reword = message.role == "assistant" and not judged
            take = hidden.taken_from if may_reword else hidden.without_its_words
            kept.append(replace(message, content=take(blocks.strip(message.content), masks=masks)))
        else:
            kept.append(message)
    return hidden, kept


def _private_sentences(text: str) -> list[str]:
    return [each for passage in private_passages(text) for each in split_sentences(passage)]


def _keywords(text: str) -> frozenset[str]:
    return frozenset(term for term in terms(text) if len(term) > 1) - _MARKS


def _secrets(text: str) -> list[str]:
    values = (text[start:end].strip() for start, end in secret_spans(text))
    # "swordfish" may be a password here, but elsewhere it is a word.
    return [v for v in values if len(v) >= _SHORTEST_SECRET and (is_no_word(v) or " " in v)]
