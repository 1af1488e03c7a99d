"""Secrets in free talk, where a sentence names one and holds a word that can be nothing else.

The tie is loose, so the value must be surer here than beside its label.
"""

import re
from collections.abc import Iterator

from memloft.text.masking import values
from memloft.text.masking.values import (
    FOREIGN_PASSWORDS,
    Span,
    Value,
    is_chosen,
    is_public,
    is_random,
)

_REACH = 70
_COMMIT_CHARACTERS = 40
# Before another noun, it only describes that: "password reset", "token bucket".
_AS_THE_HEAD = (
    r"(?=[.,;:!?)](?:\s|\Z)|['’]s|[ \t]*+(?:\n|\Z|[-–—(=]|[\"'`]|[^\s\d]{0,30}\d)"
    r"| (?:is|are|was|were|be|[wsc]h?ould|will|must|has|had|does|did|used|isn|doesn|didn|won|might"
    r"|for|to|of|on|at|in|by|from|as|and|but|or|so|if|it|i|we|you|they|he|she|that|which|with|now"
    r"|here|there|again|too|back|btw|just|still|always|like|the|a|my|got|changed|set|sent"
    r"|remains|stays|works|one|two|three|twice|then|last|this|today|yesterday)\b)"
)
_MENTION = re.compile(
    r"(?<![a-z\d_./-])(?=[a-zş密口パ비п])(?:"
    r"(?:(?P<password>pas+(?:wo?r?d?|phrase|code)s?|ps?wd?|community string"
    r"|(?:(?<=the )|(?<=my )|(?<=and )|(?<=, ))pass|pass(?= is |:)"
    r"|(?:shared|enable|client|\d) secret|psk|(?:wi-?fi|wpa2?|network) (?:key|code))"
    r"|(?P<pin>pin(?: code| number)?|puk|combination|otp|key safe|screen lock|lockbox(?: code)?"
    r"|(?:alarm|safe|unlock|2fa|mfa|sms|atm|card|verification|one-time|authenticator) code"
    r"|code (?:to unlock|(?:for|to) (?:the|my|our) (?:safe|alarm|phone))|disarm))"
    rf"{_AS_THE_HEAD}|(?P<foreign>{FOREIGN_PASSWORDS}|senha|clave)(?![a-z])"
    r"|(?P<key>(?:api[ _-]?)?keys?|api|tokens?|secret|credentials|bearer|cookie|salt|o?auth"
    r"|authorization|dsn|pat)(?![\w-])"
    r"|(?P<access>log(?:ged|ging)?[ -]?(?:in|on)(?:to)?|sign(?:ed)?[ -]?in|creds|ssh|wi-?fi"
    r"|(?:en|de)crypt(?:ed)?|(?:un)?lock(?:s|ed)?|opens with|password|admin|root)\b)",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s\"'`“”‘’«»()\[\]{}<>,;]{4,300}+")
_SENTENCE_END = re.compile(r"[.!?](?=\s+(?!It['’ ])[A-Z])|(?<![:\n])(?<! is)(?<!assword)\n")
_NAMES_THE_NEXT = re.compile(
    r"(?:\b(?:user(?:name)?|login|account|ssid|network|host|server|ticket|issue|error|code|model"
    r"|called|named|commit|branch|version|id|for|on|in|at|of|from|the|my|an?|our|with|by|via|using)"
    r"(?: is)?:? |[@#/])[\"'`]?$",
    re.IGNORECASE,
)
_OPENS = re.compile(
    r"(?:(?:opens|locked|encrypted|protected) with|unlock|\b(?:admin|root) ?[,/]|one is|master is)"
    r" [\"'`]?$",
    re.IGNORECASE,
)
_DIGITS = re.compile(r"\d{4,8}|\d\d?(?:-\d\d?){2,4}")
_NO_PIN = re.compile(
    r"\b(?:address|postal|delivery|area|zip|pincode|gpio|board|chip|connector|header|version|error"
    r"|year|since|costs?|pin (?:it|that|this|the|to|a|my)|combination (?:of|with))\b",
    re.IGNORECASE,
)
_IS_THE = re.compile(r" (?:is|as) (?:the|my|our|his|her) (?:\w+ ){0,2}")
_YEAR = re.compile(r"(?:19|20)\d\d")
_SETS = re.compile(
    r"(?:\b(?:is|was|to|now|like|pin|code|use|try|otp|with)|['’]s|[:=,-]) [\"'`]?$", re.I
)


def find(text: str) -> Iterator[Span]:
    for mention in _MENTION.finditer(text):
        start, end = _sentence(text, mention)
        if mention["pin"] and _NO_PIN.search(text, start, end):
            continue
        for found in _WORD.finditer(text, start, end + 300):
            if found.start() >= end:
                break
            word = found[0].rstrip(".:?").removesuffix("**").removeprefix("**")
            at = found.start() + found[0].index(word)
            value = Value(word, at, at + len(word), quoted=False)
            is_whole = not (found.start() == start and text[start - 1 : start].strip())
            is_apart = found.end() <= mention.start() or found.start() >= mention.end()
            if is_whole and is_apart and _fits(text, mention, value) and value.is_literal:
                yield values.whole(text, value)


def _sentence(text: str, mention: re.Match[str]) -> Span:
    start, end = max(mention.start() - _REACH, 0), mention.end() + _REACH
    for stop in _SENTENCE_END.finditer(text, start, end + 2):
        if stop.start() >= mention.end():
            return start, stop.start()
        start = stop.end()
    return start, end


def _fits(text: str, mention: re.Match[str], value: Value) -> bool:
    word, before = value.text, (max(value.start - 20, 0), value.start)
    if mention["key"]:
        is_uuid = re.fullmatch(r"\w{8}(?:-\w{4}){3}-\w{12}", word)
        is_token = re.fullmatch(r"(?=.*\d)[\w+-]+(?:[/.][\w+-]{12,})*=*", word) and not is_uuid
        is_thought_up = "secret" in mention[0].lower() and _has_sign(word) and is_chosen(word)
        # "The public key is …", "the key check came with commit …"
        near = min(mention.start(), value.start), max(mention.end(), value.start)
        is_other = is_public(text, max(near[0] - 16, 0), near[1])
        is_other |= (
            len(word) == _COMMIT_CHARACTERS and "commit" in text[slice(*_sentence(text, mention))]
        )
        is_other |= mention[0].lower() == "api" and bool(re.match("[a-z]+_", word))
        return is_thought_up or bool(is_token and is_random(word, 24) and not is_other)
    if mention["access"]:
        is_sure = _has_sign(word) or _OPENS.search(text, max(value.start - 40, 0), value.start)
        return value.start > mention.end() and bool(is_sure) and is_chosen(word)
    if mention["pin"] or (mention[0].lower() == "passcode" and word.isdigit()):
        is_said = value.start > mention.start() and _SETS.search(text, *before)
        is_said = is_said or _IS_THE.fullmatch(text, value.end, max(mention.start(), value.end))
        is_loose_year = _YEAR.fullmatch(word) and not text.endswith(" is ", *before)
        return bool(_DIGITS.fullmatch(word) and is_said and not is_loose_year)
    if re.fullmatch(r"[a-z]{3,}(?:[-_.][a-z]{3,})+[-_.]?\d+", word):
        return bool(re.search(r"\b(?:is|be|was|to|now) $", text[slice(*before)]))
    if re.fullmatch(r"\d{6,}", word):
        return text[mention.end() : value.start] == " "
    return is_chosen(word) and (_has_sign(word) or not _NAMES_THE_NEXT.search(text, *before))


def _has_sign(word: str) -> bool:
    return bool(re.search(r"\d", word) and re.search(r".[!$%^&*#@]", word))
