"""Edits JSON that may have comments and trailing commas, leaving all other text as it is.

The standard parser does the reading, from a copy in which those two are blanked out.
"""

import json
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENT = re.compile(rf"({_STRING})|//[^\r\n]*|/\*.*?\*/|(/\*.*)", re.DOTALL)
_TRAILING_COMMA = re.compile(rf"({_STRING})|([\[{{]\s*+,)|,(?=\s*+[\]}}])")
_SEPARATORS = re.compile(r"[\s,:]*")
_INDENT = re.compile(r"^[ \t]+(?=\S)", re.MULTILINE)
_DECODER = json.JSONDecoder()

Keys = Sequence[str | int]


class _Member(NamedTuple):
    key: str | int
    start: int
    value: int
    end: int


def loads(text: str) -> Any:
    """Raises `ValueError`, with the line. A text that has no value is an empty object."""
    plain = _plain(text)
    return json.loads(plain) if plain.strip() else {}


def assign(text: str, keys: Keys, value: object) -> str:
    """Sets a value, making the objects above it. An index past a list's end appends."""
    if not _plain(text).strip():
        text = f"{text.rstrip()}\n{{}}\n".lstrip()
    plain = _plain(text)
    opening = _skip(plain, 0)
    for depth, key in enumerate(keys):
        member = _find(plain, opening, key)
        if member is None:
            for inner in reversed(keys[depth + 1 :]):
                value = {inner: value} if isinstance(inner, str) else [value]
            return _insert(text, plain, opening, key, value)
        opening, end = member.value, member.end
    return text[:opening] + _written(value, plain, _margin(plain, opening)) + text[end:]


def remove(text: str, keys: Keys) -> str:
    """Removes a value that is there, and the containers that this leaves with nothing in them."""
    plain = _plain(text)
    opening = _opening(plain, keys[:-1])
    members, closing = _members(plain, opening)
    matching = [index for index, member in enumerate(members) if member.key == keys[-1]]
    index = matching[-1]
    start, end = members[index].start, members[index].end
    uncommented = _blank(_COMMENT, text)
    following = members[index + 1].start if members[index + 1 :] else closing
    comma = uncommented.find(",", end, following)
    if comma < 0 and index:
        comma = uncommented.find(",", members[index - 1].end, start)
    before, after = (
        text[low:comma] + text[comma + 1 : high] if low <= comma < high else text[low:high]
        for low, high in ((0, start), (end, len(text)))
    )
    # The line break before it may be all that ends a comment.
    if after.lstrip(" \t").startswith(("\n", "\r")) or before.rstrip(" \t")[-1] != "\n":
        before = before.rstrip()
    text = before + after
    if len(matching) > 1:
        return remove(text, keys)
    if before.rstrip() == text[: opening + 1] and after.lstrip()[0] in "]}":
        text = before.rstrip() + after.lstrip()
        # Some clients refuse a file without their top key, so the only one stays.
        if len(keys) > 2 or (len(keys) == 2 and len(loads(text)) > 1):
            pruned = remove(text, keys[:-1])
            return pruned if _comments(pruned) == _comments(text) else text
    return text


def _comments(text: str) -> list[str]:
    return [match[0] for match in _COMMENT.finditer(text) if not match.lastindex]


def _plain(text: str) -> str:
    return _blank(_TRAILING_COMMA, _blank(_COMMENT, text))


def _blank(pattern: re.Pattern[str], text: str) -> str:
    """Turns matches into spaces, except those of a group. Every position stays the same."""
    return pattern.sub(lambda m: m[0] if m.lastindex else re.sub("[^\n]", " ", m[0]), text)


def _skip(plain: str, position: int) -> int:
    separators = _SEPARATORS.match(plain, position)
    return separators.end() if separators else position


def _members(plain: str, opening: int) -> tuple[list[_Member], int]:
    """The members of the object or list that opens here, and where it closes."""
    members: list[_Member] = []
    start = _skip(plain, opening + 1)
    while plain[start] not in "]}":
        key, value = len(members), start
        if plain[opening] == "{":
            key, key_end = _DECODER.raw_decode(plain, start)
            value = _skip(plain, key_end)
        members.append(_Member(key, start, value, _DECODER.raw_decode(plain, value)[1]))
        start = _skip(plain, members[-1].end)
    return members, start


def _find(plain: str, opening: int, key: str | int) -> _Member | None:
    # Of two equal keys, parsers take the last.
    return {member.key: member for member in _members(plain, opening)[0]}.get(key)


def _opening(plain: str, keys: Keys) -> int:
    opening = _skip(plain, 0)
    for key in keys:
        member = _find(plain, opening, key)
        if member is None:
            raise KeyError(key)
        opening = member.value
    return opening


def _insert(text: str, plain: str, opening: int, key: str | int, value: object) -> str:
    members, closing = _members(plain, opening)
    label = f"{json.dumps(key)}: " if isinstance(key, str) else ""
    last = members[-1].end if members else opening + 1
    trailing_comma = "," in _blank(_COMMENT, text)[last:closing]
    # After any comment, which belongs to the member before.
    place = len(text[:closing].rstrip())
    tail = text[place:]
    if members and "\n" not in text[opening:closing]:
        added = f" {label}{json.dumps(value)}"
    else:
        outer = _margin(plain, opening)
        margin = _margin(plain, members[-1].start) if members else outer + _unit(plain)
        added = f"\n{margin}{label}{_written(value, plain, margin)}"
        if not members and "\n" not in text[place:closing]:
            tail = f"\n{outer}{text[closing:]}"
    if trailing_comma:
        return f"{text[:place]}{added},{tail}"
    return f"{text[:last]}{',' if members else ''}{text[last:place]}{added}{tail}"


def _written(value: object, plain: str, margin: str) -> str:
    return json.dumps(value, indent=_unit(plain)).replace("\n", f"\n{margin}")


def _unit(plain: str) -> str:
    indent = _INDENT.search(plain)
    return indent[0] if indent else "  "


def _margin(plain: str, position: int) -> str:
    line = plain[plain.rfind("\n", 0, position) + 1 : position]
    return line[: len(line) - len(line.lstrip(" \t"))]
