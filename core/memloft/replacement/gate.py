"""Which pairs are worth the pair model's time. A pair costs it several embeddings."""

import re
from functools import lru_cache
from typing import NamedTuple

from memloft.replacement.mood import asserts, is_hedged
from memloft.replacement.statement import Statement


def _any_of(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{alternatives})\b", re.IGNORECASE | re.VERBOSE)


_CHANGE = _any_of(
    r"""now(?:adays)?|anymore|any\s+more|no\s+(?:longer|more)|instead|these\s+days|from\s+here
    | going\s+forward|as\s+of|turn(?:s|ed)\s+out|correction|after\s+all|for\s+good|decided
    | switch(?:ed)?|changed|moved|swapped|replac(?:ed|es)|traded|migrated|renamed|relocated
    | (?:up|down)graded|rescheduled|postponed|pushed|bumped|raised|lowered|reduced|increased
    | extended|cut|quit|stopped|dropped|ditched|cancell?ed|scrap(?:ped)?|sold|left|retired
    | resigned|closed|ended|removed|deleted|reverted|fixed|promoted|graduated|divorced|died
    | passed\s+away|(?:gave|given)\s+(?:up|away)|(?:gone|went|came|come|called)\s+off
    | (?:broke|broken|split)\s+up|(?:took|taken|takes)\s+over|got\s+rid|paid\s+off
    | first\s+(?:day|week)|my\s+(?:old|ex|former)|skip|at\s+last|again|no\s+need
    | forget\s+(?:the|about|what)|scratch\s+that|never\s+mind|laid\s+(?:me\s+)?off"""
)
_FIRST_PERSON = _any_of("I|me|my|we|us|our")
# Talk about the conversation, or a feeling of the moment.
_SMALL_TALK = _any_of(
    r"""^(?:here|let's|thanks?|wow|oh|hey|yeah|yep|yup|sure)|speaking\s+of|another\s+(?:note|topic)
    | sounds|sure|curious|excit\w+|glad|grateful|thankful|lucky|proud|thrilled|stoked|keen|joy
    | amazing|awesome|great|cool|super|fun|inspir\w+|motivat\w+|passion\w*|important|journey
    | can't\s+wait|ideas?|definitely|dreams?|difference|impact|together|helpful|worried|stuck
    | I\s+(?:think|guess|feel|felt|believe|know|appreciate|find)|(?:I|we)'(?:ll|d)|kinda
    | gonna|gotta|wanna|trying|tried|looking\s+(?:for|into|forward)|interested
    | been\s+\w+ing|I've\s+found|struggling|lately
    | a\s+(?:bit|lot)|so\s+(?:much|far)|like\s+this|the\s+following
    | (?:makes?|made|helps?|helped|gives|keeps|reminds|reminded|brings?)\s+(?:me|us)"""
)
# People hold many tastes and tell of many events, and each is replaced only by its like.
_ONE_OF_MANY = _any_of(
    r"""love[ds]?|enjoy(?:ed)?|tend\s+to|usually\s+(?:prefer|avoid)|really|always|also|too|some
    | yesterday|recently|ago|last\s+\w+|I\s+need\s+to|I'm\s+(?:working\s+on|planning)
    | (?:I|we|I've)\s+(?:just|already|went|had|did|made|took|saw|met|was|were|\w+[^e]ed)"""
)
_POINTS_OUTSIDE = _any_of(
    "^(?:it|that|they|he|she|those|these|so|even|and|but)|you|your|them|this(?=\\W*$)"
)
# With no change word, these tell of no change, though the model often takes them for one: a tool
# named with no purpose is one of several, and "I've never" disputes the past.
_NO_NEWS = _any_of(
    r"""^(?:I'm|we're|(?:I|we)'ve\s+been)\s+(?:currently\s+)?using(?!.*\b(?:for|as|to)\b)
    | ^(?:I've|we've|nope,?)\s+never"""
)
_FIGURE = re.compile(r"\d+")

# How much each sign says that a statement is only chat.
_SIGNS = ((_SMALL_TALK, 0.3), (_ONE_OF_MANY, 0.15), (_POINTS_OUTSIDE, 0.15))
_FOR_A_HEDGE = 0.2
_FOR_AN_EXCLAMATION = 0.15
_FOR_EACH_WORD = 0.02
_PLAIN_WORDS = 9
_MOST_FOR_LENGTH = 0.2

# Two plain statements need only a low cosine, since a change is often told in quite other words.
# Each sign of chat adds to it.
_LEAST_COSINE = 0.12
_FOR_TWO_ABOUT_ONESELF = 0.1
# News is told at more length, and more warmly, than a fact is stated.
_LATER_SHARE = 0.6
_LATER_SHARE_WITH_A_CHANGE_WORD = 0.2
# Unless the earlier is plain, a chatty pair needs a much closer match, and past the most chat it
# needs a change word or a new figure.
_SOME_CHAT = 0.25
_MOST_CHAT = 0.45
_LEAST_COSINE_IN_CHAT = 0.25
_CLOSE_COSINE = 0.65


class _Signs(NamedTuple):
    asserts: bool
    first_person: bool
    change: bool
    no_news: bool
    figures: frozenset[str]
    chat: float


def worth_judging(earlier: Statement, later: Statement, cosine: float) -> bool:
    """Ask this of pairs that `settle` calls `UNSURE` or `RIVALS`. `cosine` is the embedder's."""
    old, new = _signs(earlier.text), _signs(later.text)
    personal = old.first_person and new.first_person
    if not new.asserts or (personal and earlier.speaker != later.speaker):
        return False
    if new.change:
        chat = old.chat + _LATER_SHARE_WITH_A_CHANGE_WORD * new.chat
        return cosine >= min(_LEAST_COSINE + chat, _CLOSE_COSINE)
    if new.no_news:
        return False
    chat = old.chat + _LATER_SHARE * new.chat
    if chat > _SOME_CHAT and old.chat > 0:
        if chat <= _MOST_CHAT and cosine >= _LEAST_COSINE_IN_CHAT + chat:
            return True
        other_figures = bool(old.figures - new.figures and new.figures - old.figures)
        return other_figures and cosine >= _CLOSE_COSINE
    return cosine >= _LEAST_COSINE + chat + _FOR_TWO_ABOUT_ONESELF * personal


@lru_cache(maxsize=20_000)
def _signs(text: str) -> _Signs:
    text = text.replace("’", "'")
    extra_words = max(0, len(text.split()) - _PLAIN_WORDS)
    return _Signs(
        asserts=asserts(text),
        first_person=bool(_FIRST_PERSON.search(text)),
        change=bool(_CHANGE.search(text)),
        no_news=bool(_NO_NEWS.search(text)),
        figures=frozenset(_FIGURE.findall(text)),
        chat=sum(weight for sign, weight in _SIGNS if sign.search(text))
        + _FOR_A_HEDGE * is_hedged(text)
        + _FOR_AN_EXCLAMATION * text.endswith("!")
        + min(_FOR_EACH_WORD * extra_words, _MOST_FOR_LENGTH),
    )
