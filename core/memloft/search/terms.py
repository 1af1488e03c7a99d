"""The keywords of a text."""

import re
from functools import lru_cache

import Stemmer

from memloft.forks import Lock
from memloft.text.forms import normalized

# Scripts written without spaces: Thai, Lao, Burmese, Khmer, kana and Chinese characters; and
# Korean, whose particles join the word.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Indic vowel signs are part of a word, though Python's \w leaves them out.
_TOKEN = re.compile(rf"([{_UNSPACED}]+)|((?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])+)")
_ACCENT = re.compile("[\u0300-\u036f]")

STOP_WORDS = frozenset(
    """a about am an and any are as at be been being but by can could d did do does doing for from
    had has have having he her hers him his how i if in into is it its just ll m me my of on or our
    re s she should so some such t than that the their them then there these they this those to too
    us ve very was we were what when where which while who whom whose why will with would you your
    """.split()  # noqa: SIM905
)

# The stemmer cannot tell that "When did I buy it?" asks about "I bought it".
_IRREGULAR = dict(
    pair.split(":")
    for pair in """ate:eat eaten:eat became:become began:begin begun:begin bought:buy broke:break
    broken:break brought:bring built:build came:come caught:catch children:child chose:choose
    chosen:choose drank:drink drawn:draw drew:draw driven:drive drove:drive felt:feel flew:fly
    flown:fly forgot:forget found:find gave:give given:give goes:go gone:go got:get gotten:get
    grew:grow grown:grow heard:hear held:hold kept:keep knew:know known:know learnt:learn lost:lose
    made:make met:meet paid:pay ran:run rode:ride said:say sang:sing saw:see seen:see sent:send
    slept:sleep sold:sell spent:spend spoke:speak swam:swim taken:take taught:teach thought:think
    threw:throw told:tell took:take went:go wore:wear written:write wrote:write""".split()  # noqa: SIM905
)

_stemmer = Stemmer.Stemmer("english")
_stemmer_lock = Lock()


def terms(text: str) -> list[str]:
    """Stems without stop words; for unspaced scripts, single characters and pairs of them."""
    text = text.casefold()
    if not text.isascii():
        text = normalized("NFC", _ACCENT.sub("", normalized("NFKD", text)))
    found: list[str] = []
    for unspaced, word in _TOKEN.findall(text):
        if unspaced:
            found += [*unspaced, *(unspaced[i : i + 2] for i in range(len(unspaced) - 1))]
        elif word not in STOP_WORDS:
            found.append(_stem(word[:64]))
    return found


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    with _stemmer_lock:
        return str(_stemmer.stemWord(_IRREGULAR.get(word, word)))
