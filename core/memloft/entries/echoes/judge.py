"""Whether a sentence restates a statement. `benchmarks/echoes.py` measures it."""

import warnings
from collections import Counter
from dataclasses import dataclass

from memloft.entries.echoes import requests, wording
from memloft.errors import MemloftWarning, ModelError
from memloft.models.embedder import embed
from memloft.replacement.feature import Replacement
from memloft.runtime.scope import Scope
from memloft.search.terms import terms
from memloft.text.sentences import split_clauses

# Shares of a statement's weight that a sentence has: some of it, its gist, most, and all.
SOME, GIST, _MOST, ALL = 0.3, 0.5, 0.75, 0.99
# A request names a long statement by one word of it, as in "my salary".
NAMED = 0.2
_SURE, _LIKELY, _POSSIBLE = 0.9, 0.75, 0.3
_MOST_WORDS_WEIGHED = 48
_LONG_IDENTIFIER = 6
# "Pregnant" and "pregnancy" have different stems, which start alike.
_SAME_ROOT = 6


@dataclass(frozen=True)
class Claim:
    """A statement in the user's voice, with the share of its meaning that each keyword carries."""

    text: str
    weights: dict[str, float]

    def share_in(self, text: str) -> float:
        return sum(self.weights.get(term, 0) for term in set(terms(text)))

    def share_named_in(self, text: str) -> float:
        """As `share_in`, but a word may have become another part of speech."""
        roots = {_root(term) for term in terms(text)}
        return sum(weight for term, weight in self.weights.items() if _root(term) in roots)

    def stands_in(self, sentence: str) -> bool:
        return wording.holds_word_for_word(sentence, self.text) and not self.is_varied_in(sentence)

    def is_varied_in(self, text: str) -> bool:
        spells = wording.spells_a_value_otherwise
        return spells(self.text, text) or spells(text, self.text)


class Judge:
    """With the pair model off or out of reach, it knows only what is said word for word."""

    def __init__(self, scope: Scope) -> None:
        self._entailment = Replacement.of(scope.services).entailment
        # Whatever embeds the memory: the bars were set for this one, and the reader needs it too.
        self._embedder = scope.services.embeddings.embedders.find("english")
        self._has_models = scope.settings.timeline.pair_model
        self._known: dict[tuple[str, str], float] = {}

    def claim(self, text: str) -> Claim:
        """A word weighs as much as the statement's vector moves without it."""
        words = text.split()
        places = [place for place, word in enumerate(words) if terms(word)]
        moved = [1.0] * len(places)
        if self._has_models and 1 < len(places) <= _MOST_WORDS_WEIGHED:
            shorter = [" ".join(words[:place] + words[place + 1 :]) for place in places]
            try:
                whole, *others = embed(self._embedder, [text, *shorter])
                moved = [max(1 - float(whole @ each), 1e-3) for each in others]
            except ModelError as error:
                self._do_without_models(error)
        weights: Counter[str] = Counter()
        for place, weight in zip(places, moved, strict=True):
            own = terms(words[place])
            weights.update(dict.fromkeys(own, weight / sum(moved) / len(set(own))))
        return Claim(text, dict(weights))

    def says_back(self, claim: Claim, sentence: str, *, acknowledges: bool) -> bool:
        """For a sentence of a reply or a summary, in the user's voice.

        Args:
            acknowledges: It answers nothing but the statement, or the request to forget it.
        """
        if claim.is_varied_in(sentence):
            return False
        share, follows = claim.share_in(sentence), self._follows(sentence, claim.text)
        own, theirs = wording.values(claim.text), wording.values(sentence)
        has_other_values = bool(own and theirs) and own.isdisjoint(theirs)
        if follows >= _SURE or (acknowledges and share >= GIST and not has_other_values):
            return True
        if share < GIST:
            return False
        is_about_the_user = wording.is_personal(sentence) or not wording.is_personal(claim.text)
        if follows >= _POSSIBLE and is_about_the_user:
            return True
        if share >= _MOST and is_about_the_user and _has_its_identifier(claim, sentence):
            return True
        return self._says_its_start(claim, sentence) or any(
            claim.share_in(clause) >= GIST and self._follows(claim.text, clause) >= _SURE
            for clause in wording.bare_clauses(sentence)
        )

    def says_the_same(self, claim: Claim, other: str, *, or_less: bool) -> bool:
        """For another statement, which must not go if it adds or changes anything."""
        own, theirs = wording.values(claim.text), wording.values(other)
        if claim.is_varied_in(other) or not (theirs == own or (or_less and theirs < own)):
            return False
        # In lines of code or data, the layout is part of the meaning.
        if "\n" in claim.text + other:
            return False
        if claim.stands_in(other) and wording.holds_word_for_word(claim.text, other):
            return True
        return self._follows(claim.text, other) >= _SURE and (
            self._follows(other, claim.text) >= _SURE or (or_less and claim.share_in(other) >= GIST)
        )

    def asks_to_forget(self, claim: Claim, sentence: str) -> bool:
        """Its frame is that of such a request, and its topic is this statement and no other."""
        if claim.share_named_in(sentence) < NAMED or claim.is_varied_in(sentence):
            return False
        texts = dict.fromkeys([sentence, *split_clauses(sentence)])
        named = (text for text in texts if claim.share_named_in(text) >= NAMED)
        split = (requests.parts(e, lambda word: claim.share_named_in(word) > 0) for e in named)
        return any(
            self._is_request(frame) and self._is_about(claim, topic)
            for frame, topic in filter(None, split)
        )

    def mentions(self, claim: Claim, sentence: str) -> bool:
        """For the user's passing talk, such as a question that takes the statement as given."""
        has_it_all = claim.share_in(sentence) >= ALL and not claim.is_varied_in(sentence)
        return has_it_all and self._follows(sentence, claim.text) >= _SURE

    def _is_request(self, frame: str) -> bool:
        try:
            return self._has_models and requests.is_request(frame, *embed(self._embedder, [frame]))
        except ModelError as error:
            self._do_without_models(error)
            return False

    def _is_about(self, claim: Claim, topic: str) -> bool:
        """A topic may only name the statement, but not say something else of the same thing."""
        is_a_name = not wording.has_a_subject(topic)
        if is_a_name and all(map(claim.share_named_in, filter(terms, topic.split()))):
            return True
        either = ((claim.text, topic), (topic, claim.text))
        return any(self._follows(*pair) >= _LIKELY for pair in either)

    def _says_its_start(self, claim: Claim, sentence: str) -> bool:
        """An echo often drops the details at the end, such as "last year", but not a value."""
        words, said = claim.text.split(), set(terms(sentence))
        shared = [place for place, word in enumerate(words) if said.intersection(terms(word))]
        start, end = (" ".join(each) for each in (words[: shared[-1] + 1], words[shared[-1] + 1 :]))
        drops_details = terms(end) and not wording.values(end)
        return bool(drops_details) and self._follows(sentence, start) >= _LIKELY

    def _follows(self, premise: str, hypothesis: str) -> float:
        if self._has_models and (premise, hypothesis) not in self._known:
            try:
                self._known[premise, hypothesis] = self._entailment(premise, hypothesis)
            except ModelError as error:
                self._do_without_models(error)
        return self._known.get((premise, hypothesis), 0.0)

    def _do_without_models(self, error: ModelError) -> None:
        self._has_models = False
        message = f"This delete reaches only what repeats the statement word for word. {error}"
        warnings.warn(message, MemloftWarning, stacklevel=1)


def _has_its_identifier(claim: Claim, sentence: str) -> bool:
    """A long code or number is no coincidence, however the sentence puts it."""
    own = wording.values(claim.text)
    return sum(map(len, own)) >= _LONG_IDENTIFIER and own <= wording.values(sentence)


def _root(term: str) -> str:
    return term[:_SAME_ROOT] if term.isalpha() else term
