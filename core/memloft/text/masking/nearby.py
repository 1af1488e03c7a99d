"""Secrets in free talk, where a sentence names one and holds a word that can be nothing else.

The tie is loose, so the value must be surer here than beside its label.
"""

import re
from collections.abc import Iterator

from memloft.text.masking import values
from memloft.text.masking.values import FOREIGN_PASSWORDS, Span, Value, is_random

_REACH = 70
# Before another noun, it only describes that: "password reset", "token bucket".
_AS_THE_HEAD = (
    r"(?=[.,;:!?)](?:\s|\Z)|['’]s|[ \t]*+(?:\n|\Z|[-–—(=]|[\"'`]|[^\s\d]{0,30}\d)"
    r"| (?:is|are|was|were|be|[wsc]h?ould|will|must|has|had|does|did|used|isn|doesn|didn|won|might"
    r"|for|to|of|on|at|in|by|from|as|and|but|or|so|if|it|i|we|you|they|he|she|that|which|with|now"
    r"|here|there|again|too|back|btw|just|still|always|like|the|a|my|got|changed|set|sent"
    r"|remains|stays|works|one|two|three|twice|then|last|this|today|yesterday)\b)"
)
_MENTION = re.compile(
    r"(?<![\w./-])(?=[a-z密口パ비п])(?:"
    r"(?:(?P<password>pass(?:word|phrase|code)s?|passwd|pwd?|community string"
    r"|(?:(?<=the )|(?<=my )|(?<=and )|(?<=, ))pass|pass(?= is |:)"
    r"|(?:shared|enable|client) secret|psk|(?:wi-?fi|wpa2?|network) (?:key|code))"
    r"|(?P<key>(?:api[ _-]?)?keys?|tokens?|secret|credentials|bearer|cookie|salt|(?-i:AUTH))"
    r"|(?P<pin>pin(?: code| number)?|puk|combination|otp"
    r"|(?:alarm|safe|unlock|2fa|mfa|verification|one-time|authenticator) code|key safe"
    r"|code to unlock))"
    rf"{_AS_THE_HEAD}|(?P<foreign>{FOREIGN_PASSWORDS}|senha|clave)\b"
    r"|(?P<access>log(?:ged|ging)?[ -]?(?:in|on)(?:to)?|sign(?:ed)?[ -]?in|creds|ssh|wi-?fi"
    r"|(?:en|de)crypt(?:ed)?|unlocks?)\b)",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s\"'`“”‘’«»()\[\]{}<>,;]{4,300}+")
_SENTENCE_END = re.compile(r"[.!?](?=\s+[A-Z])|(?<![:\n])(?<! is)(?<!assword)\n")
# Their values are public, though they look the same.
_NAMES_NO_SECRET = re.compile(
    r"\b(?:pub(?:lic|lishable)?|host|gpg|pgp|kms|cache|primary|foreign|idempotency|object|redis|s3"
    r"|page|next|continuation|site|ids?|uuid|commit|sha\w*|hash(?:ed)?|checksum|fingerprint|digest"
    r"|request|trace|contract|address|mint|wallet|etag|revision|build|version|branch|ssh-\w+)\b",
    re.IGNORECASE,
)
_NAMES_THE_NEXT = re.compile(
    r"(?:\b(?:user(?:name)?|login|account|ssid|network|host|server|ticket|issue|error|code|model"
    r"|called|named|commit|branch|version|id|for|on|in|at|of|from|the|my|an?|our|with|by|via|using)"
    r"(?: is)?:? |[@#/])[\"'`]?$",
    re.IGNORECASE,
)
_NAME = re.compile(
    r"[A-Z]+(?:[-_][A-Z\d]+)*+\d*|[a-z\d_.-]+@[a-z\d-]+|[a-z-]+#\d+|[a-z]+\d{0,3}(?:[-_][a-z]+\d{0,3}|[-_]\d+)++|[\da-f]+|v?[\d.]+\w*"
    r"|.*(?:\w[./:=]\w|//).*|.*\d(?:px|ms|[kmg]b|[ap]m|bit|chars?)|[A-Za-z]+\d?"
    r"|(?:[A-Z][a-z]++){2,}+V?\d(?:[A-Z][a-z]++)+"
    r"|(?i:(?:ios|ipados|macos|android|windows|win|ubuntu|python|java|node|postgres|mysql|office"
    r"|iphone|pixel|galaxy|argon|pbkdf|wpa|sha|aes|rsa|base|log4j|auth0|fido|ed255).*)"
)
_DIGITS = re.compile(r"\d{4,8}|\d\d?(?:-\d\d?){2,4}")
_NO_PIN = re.compile(
    r"\b(?:address|postal|delivery|area|zip|pincode|gpio|board|chip|connector|header|version|error"
    r"|year|since|costs?|pin (?:it|that|this|the|to|a|my)|combination (?:of|with))\b",
    re.IGNORECASE,
)
_YEAR = re.compile(r"(?:19|20)\d\d")
_SETS = re.compile(r"(?:\b(?:is|was|to|now|like|pin|code|use|try)|['’]s|[:=,-]) [\"'`]?$", re.I)


def find(text: str) -> Iterator[Span]:
    for mention in _MENTION.finditer(text):
        start, end = _sentence(text, mention)
        if mention["key"] and _NAMES_NO_SECRET.search(text, start, end):
            continue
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
        is_chosen = "secret" in mention[0].lower() and _has_sign(word) and _is_chosen(word)
        return is_chosen or (bool(is_token) and is_random(word, 24))
    if mention["access"]:
        return value.start > mention.end() and _has_sign(word) and _is_chosen(word)
    if mention["pin"] or (mention[0].lower() == "passcode" and word.isdigit()):
        is_said = value.start > mention.start() and _SETS.search(text, *before)
        is_loose_year = _YEAR.fullmatch(word) and not text.endswith(" is ", *before)
        return bool(_DIGITS.fullmatch(word) and is_said and not is_loose_year)
    if re.fullmatch(r"\d{6,}", word):
        return text[mention.end() : value.start] == " "
    return _is_chosen(word) and (_has_sign(word) or not _NAMES_THE_NEXT.search(text, *before))


def _has_sign(word: str) -> bool:
    return bool(re.search(r"\d", word) and re.search(r".[!$%^&*#@]", word))


def _is_chosen(word: str) -> bool:
    """Whether it is made as people make passwords, and not as they name things."""
    bare = word.rstrip("!")
    is_mixed = re.search(r"\d|.[@#$%^&*+].", word) and len(re.findall("[A-Za-z]", word)) >= 3
    if len(word) < 8 or not (is_mixed and word.isascii()) or re.search(r"@\w+\.\w", word):
        return False
    return not _NAME.fullmatch(bare)
