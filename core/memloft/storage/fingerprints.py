"""Tells when two texts are certainly the same."""

import re
from typing import NamedTuple

from memloft.storage.encoding import digest
from memloft.text.forms import normalized

_COPULA = re.compile(r" (?:is|are) ")
# Not indentation, and not the inside of "' '".
_GAP = re.compile(r"(?<=[\w.,;:!?])[ \t\xa0]+(?=\w)")
# Not the dots of "git add ." or "cd ..".
_FULL_STOP = re.compile(r"""(?<=[\w%)"'”’])[.。]\Z""")
_OPENING_WORD = re.compile(r"(?:I|A|[^\W\d_]{2,})(?:['’][a-z]+)?(?=,? )")


class Fingerprint(NamedTuple):
    """Equal for texts that differ only in spacing, the opening capital and the full stop.

    Attributes:
        key: What the record finds them by. Look-alikes such as "5 mW" and "5 MW" share it.
    """

    key: int
    exact: int


def fingerprint(text: str) -> Fingerprint:
    return Fingerprint(key_of(text), digest(_plain(text)))


def key_of(text: str) -> int:
    """Stores hold it, so it must never change."""
    loose = " ".join(normalized("NFKC", text).casefold().split()).rstrip(".!。 ")
    return digest(*sorted(_COPULA.split(loose, maxsplit=1)))


def _plain(text: str) -> str:
    lines = (line.rstrip() for line in normalized("NFC", text).strip().split("\n"))
    plain = _FULL_STOP.sub("", _GAP.sub(" ", "\n".join(lines)))
    opening = _OPENING_WORD.match(plain)
    is_capitalised = opening and opening[0] == opening[0].capitalize()
    return plain[0].lower() + plain[1:] if is_capitalised else plain
