"""What the wording of an entry or a query says about it, apart from its topic."""

import re
from collections.abc import Mapping

_MONTHS = "january|february|march|april|june|july|august|september|october|november|december"
_CHARACTERS_READ = 2_000


def _words(alternatives: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{alternatives})\b")


# The record stores these as bits, so their order is part of its format.
TRAITS = {
    "asks": re.compile(r"[?？]"),
    "ends by asking": re.compile(r"[?？]\s*(?:\[[^\]]*\]\s*)?$"),
    "first person": _words("i|my|we|our|user"),
    "second person": _words("you|your"),
    "time words": _words(
        r"yesterday|today|tonight|tomorrow|ago|recently|lately|since|(?:mon|tues|wednes|thurs|fri"
        r"|satur|sun)day|(?:last|next|this|past) (?:\w+ )?(?:night|week|weekend|month|year|summer"
        rf"|winter|spring|fall)|the other day|weeks|months|years|(?:19|20)\d\d|{_MONTHS}"
    ),
    "numbers": re.compile(
        r"\d|\b(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|twice|dozen|hundred"
        r"|thousand|million|twenty|(?:thir|four|for|fif|six|seven|eigh|nine)(?:teen|ty))\b"
    ),
    "own past": _words(
        r"(?:i|we)(?:'ve| have)? (?:just |also |recently |finally |even |actually )?(?:\w+ed|went"
        r"|got|had|made|took|saw|met|bought|found|won|lost|did|been|was|were|ran|read|wrote|began"
        r"|gave)"
    ),
    "taste": _words(
        r"prefer\w*|favou?rites?|avoids?|dislikes?|hates?|allergic|can't stand|(?:i|user)"
        r" (?:\w+ )?(?:loves?|likes?|enjoys?|tends? to|only|refuses?)|not a fan|steer clear"
    ),
    "standing rule": re.compile(
        r"(?:^|[.!] )(?:please )?(?:always|never)\b|\b(?:from now on|when(?:ever)? i ask)\b"
    ),
    "denial": _words(r"never|no longer|not any ?more"),
}

INTENTS = {
    "when": _words(
        r"when|how long|(?:what|which) (?:year|month|date|day|time)"
        r"|how many (?:days|weeks|months|years)"
    ),
    "amount": _words("how (?:many|much|old|often)|total|number|percentage"),
    "advice": _words(
        r"(?:can|could|would) you (?:\w+ )?(?:suggest|recommend|help)|^(?:please )?(?:suggest"
        r"|recommend|plan|find|book|help|order|pick)|(?:should|can|could) i|(?:what are|any) some"
        r"|you (?:would )?(?:suggest|recommend)(?! to)|best|ideas|tips|suggestions|recommendations"
    ),
    "reply": _words(
        r"you (?:\w+ )?(?:said|told|gave|mentioned|suggested|recommended|wrote|listed|provided"
        r"|explained|showed|shared|proposed|found)|did you|remind me|assistant|tool|your"
        r" (?:\w+ )?(?:answer|advice|suggestions?|recommendations?|list|reply)"
    ),
    "overview": _words(r"summar\w+|overview|recap|in order|over time|conversations"),
    "oneself": _words("i|my|me|we|our|user"),
    "several": _words(
        r"(?:what|which) (?:\w+ ){0,3}(?:\w+s (?:has|have|does|do|did|are)|are)|both"
    ),
    "question": re.compile(r"[?？]|^\W*(?:wh(?:at|en|ere|ich|o|y)|how)"),
    # The default embedder reads little but the Latin script.
    "other script": re.compile(r"[^\W\d\x00-\u036f\u1e00-\u1eff]"),
}


def traits(text: str) -> int:
    """A bit for each of `TRAITS` that the text has."""
    return sum(found << bit for bit, found in enumerate(_found(TRAITS, text).values()))


def intents(query: str) -> dict[str, bool]:
    return _found(INTENTS, query)


def _found(patterns: Mapping[str, re.Pattern[str]], text: str) -> dict[str, bool]:
    if len(text) > _CHARACTERS_READ:
        text = f"{text[: _CHARACTERS_READ // 2]}\n{text[-_CHARACTERS_READ // 2 :]}"
    plain = text.lower().replace("’", "'")
    return {name: bool(pattern.search(plain)) for name, pattern in patterns.items()}
