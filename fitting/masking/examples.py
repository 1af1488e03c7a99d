"""Draws texts from the model-written examples, in which «…» marks a secret.

`{a|b}` is a choice, `{name}` a field of fields.txt in the letter case of its name, `{hex:8-12}`
random characters, `{}` nothing, and ⏎ a line break.
"""

import re
import string
import uuid
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from memloft.text.masking.values import Span

FOLDER = Path(__file__).parent
_ALNUM = string.ascii_letters + string.digits
_ALPHABETS = {
    **{"alnum": _ALNUM, "alpha": string.ascii_letters, "digit": string.digits},
    **{"az": string.ascii_lowercase, "lower": string.ascii_lowercase + string.digits},
    **{"AZ": string.ascii_uppercase, "upper": string.ascii_uppercase + string.digits},
    **{"hex": "0123456789abcdef", "HEX": "0123456789ABCDEF"},
    **{"b32": string.ascii_uppercase + "234567", "b64": _ALNUM + "+/", "url": _ALNUM + "-_"},
    "sym": _ALNUM + "!@#$%^&*()-_=+" + "!@#$%&*",
}
_LEET = {"a": "4@", "e": "3", "i": "1!", "o": "0", "s": "5$", "t": "7"}
_INNERMOST = re.compile(r"\{([^{}]*)\}")
_RANDOM = re.compile(r"(\w+):(\d+)(?:-(\d+))?")
# Braces and bars that are text stand as these until the drawing is done.
_HIDE, _SHOW = str.maketrans("{}|", "\x01\x02\x03"), str.maketrans("\x01\x02\x03⏎", "{}|\n")
_SECRET = re.compile("«([^«»]*)»")


class Example(NamedTuple):
    text: str
    secrets: list[Span]


def lines_in(folder: Path) -> list[str]:
    texts = (path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.txt")))
    return [line for text in texts for line in text.splitlines() if line]


def example_of(marked: str) -> Example:
    found = enumerate(_SECRET.finditer(marked))
    secrets = [(each.start() - 2 * n, each.end() - 2 * n - 2) for n, each in found]
    return Example(_SECRET.sub(r"\1", marked), secrets)


class Drawer:
    """Args: `more` has further choices for some fields, which are drawn half of the time."""

    def __init__(self, chance: Random, more: Mapping[str, Sequence[str]]) -> None:
        self._chance, self._more, self._fields = chance, more, dict(_fields())

    def draw(self, line: str) -> str:
        return self._filled(line).translate(_SHOW)

    def without_secrets(self, line: str) -> str:
        """The same words around a placeholder, so that they alone do not make a secret."""
        return self.draw(_SECRET.sub("{ref}", line))

    def _filled(self, line: str) -> str:
        while "{" in line and (filled := _INNERMOST.sub(self._field, line)) != line:
            line = filled
        return line

    def _field(self, found: re.Match[str]) -> str:
        name, chance = found[1], self._chance
        if "|" in name:
            return chance.choice(name.split("|"))
        if (size := _RANDOM.fullmatch(name)) and size[1] in _ALPHABETS:
            length = chance.randint(int(size[2]), int(size[3] or size[2]))
            return "".join(chance.choices(_ALPHABETS[size[1]], k=length))
        field = name if name in self._fields else name.lower()
        if (value := self._value(field)) is None:
            return found[0].translate(_HIDE) if name else ""
        if name != field:
            value = value.upper() if name.isupper() else value[:1].upper() + value[1:]
        return value.translate(_HIDE)

    def _value(self, field: str) -> str | None:
        chance = self._chance
        if field == "uuid":
            return str(uuid.UUID(int=chance.getrandbits(128), version=4))
        if field == "leet":
            return "".join(chance.choice(_LEET.get(c, c) * 2 + c) for c in self._filled("{word}"))
        if self._more.get(field) and chance.random() < 0.5:
            return chance.choice(self._more[field])
        return self._filled(chance.choice(self._fields[field])) if field in self._fields else None


def _fields() -> Iterator[tuple[str, list[str]]]:
    for line in (FOLDER / "fields.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, _, choices = line.partition(": ")
            yield name, choices.split(" | " if " | " in choices else " ")
