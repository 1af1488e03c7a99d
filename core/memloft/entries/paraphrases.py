"""Finds the sentences in which a model says private text in other words.

`benchmarks/paraphrases.py` measures it.
"""

import re
from collections import OrderedDict
from functools import cache

from memloft import forks
from memloft.errors import ModelError
from memloft.models.embedder import OnnxEmbedder, embed
from memloft.private import GAP
from memloft.search.terms import terms
from memloft.storage.encoding import digest
from memloft.text.masking import MASK
from memloft.text.masking.values import Span
from memloft.text.sentences import sentence_spans

# Cosines. The answer to a private text is likely to speak of it, and a later reply is not.
_CLOSE_IN_AN_ANSWER, _CLOSE_LATER = 0.24, 0.4
_MARK = re.compile(f"{re.escape(GAP)}|{re.escape(MASK)}")
_MOST_REPLIES = 20_000

# A caller may send its whole history with each turn. This holds no text.
_judged: OrderedDict[int, list[Span]] = OrderedDict()
_lock = forks.Lock()


def without(text: str, passages: tuple[str, ...], asked: str, *, is_answer: bool) -> str:
    """Leaves a gap for each such sentence.

    Args:
        asked: What the user last said openly. A later reply may well be about that instead.
        is_answer: The user's last message had private text.
    """
    if not passages:
        return text
    key = digest(text, passages, asked, is_answer)
    if (spans := _judged.get(key)) is None:
        try:
            spans = _close_sentences(text, passages, asked, is_answer)
        except ModelError:
            return GAP if is_answer else text
        with _lock:
            _judged[key] = spans
            if len(_judged) > _MOST_REPLIES:
                _judged.popitem(last=False)
    for start, end in reversed(spans):
        text = text[:start] + GAP + text[end:]
    return text


def _close_sentences(
    text: str, passages: tuple[str, ...], asked: str, is_answer: bool
) -> list[Span]:
    sentences = {span: _MARK.sub("", text[slice(*span)]) for span in sentence_spans(text)}
    # What is left of a passage's own words has been said openly, and rewords nothing.
    own = set(terms(" ".join(passages)))
    sentences = {span: words for span, words in sentences.items() if set(terms(words)) - own}
    if not sentences:
        return []
    vectors = embed(_embedder(), [*sentences.values(), *passages, _MARK.sub("", asked)])
    said, private, openly = vectors[: len(sentences)], vectors[len(sentences) : -1], vectors[-1]
    bars = _CLOSE_IN_AN_ANSWER if is_answer else (said @ openly).clip(min=_CLOSE_LATER)
    are_close = (said @ private.T).max(axis=1) > bars
    return [span for span, is_close in zip(sentences, are_close, strict=True) if is_close]


@cache
def _embedder() -> OnnxEmbedder:
    """Never the memory's own, which may be a service that must not be sent private text."""
    return OnnxEmbedder()
