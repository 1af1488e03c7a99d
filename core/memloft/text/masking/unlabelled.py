"""Words that are made as only secrets are, where nothing near them says that they are public."""

import re
from collections.abc import Iterator

from memloft.text.masking.values import Span, Value, is_chosen, is_public, is_random

_RANDOM = re.compile(r"(?<![^\s\"'`(])[\w+/-]{28,120}+=?=?(?![^\s\"'`),.;?!]|\.\w)", re.ASCII)
# Ids with their type before them, which are shorter than keys, addresses of wallets and of content,
# and encoded public keys.
_PUBLIC_FORM = re.compile(
    r"[a-z]{2,12}[-_].{0,36}$|sha\d|[13]\w{25,34}$|1[\w-]{43}$|Qm|PL|UC|6L|AAAA|MI[GI]|iVBOR|/|[xyz]pub|pk"
)
_ENCODED_LINE = re.compile(r"^[\w+/]{40,}+=*$|^-----", re.MULTILINE)
_WITH_A_SIGN = re.compile(
    r"(?<![^\s\"'`:/])(?=[A-Za-z\d_-]{3,30}+[!@#$%&*])[\w!@#$%&*-]{9,40}+(?![^\s\"'`),.;?]|\.\w)",
    re.ASCII,
)
_OFFERED = re.compile(r"(?:\b(?:try|use|using|with|it['’]?s|is|was|and)|[:/,=]) ?[\"'`]?$", re.I)


def find(text: str) -> Iterator[Span]:
    for found in _RANDOM.finditer(text):
        word, (start, end) = found[0], found.span()
        if _PUBLIC_FORM.match(word) or not (_is_mixed(word) and is_random(word)):
            continue
        lines = _ENCODED_LINE.finditer(text, max(start - 100, 0), end + 100)
        is_in_a_block = any(line.start() != start for line in lines)
        if not (is_in_a_block or is_public(text, max(start - 60, 0), end + 40)):
            yield start, end
    for found in _WITH_A_SIGN.finditer(text):
        word, start = found[0], found.start()
        # Otherwise "I passed Calculus101!" or "Price2*Qty3" would be one.
        is_offered = _OFFERED.search(text, max(start - 10, 0), start)
        is_literal = Value(word, *found.span(), quoted=False).is_literal
        is_name = re.fullmatch(r"\w+(?:\*\w+|@\dx|@\d\d?)", word)
        if is_offered and is_literal and _is_mixed(word) and is_chosen(word) and not is_name:
            yield found.span()


def _is_mixed(word: str) -> bool:
    return all(re.search(kind, word) for kind in ("[a-z]", "[A-Z]", r"\d"))
