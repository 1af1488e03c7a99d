"""Edits TOML, keeping its comments and layout. The functions are those of `jsonc`."""

import tomllib
from collections.abc import Sequence
from typing import Any

import tomlkit
from tomlkit.items import InlineTable, Table

_STAND_IN = "memloft-removed"
_DEPTH_OF_AN_ENTRY = 2


def loads(text: str) -> Any:
    return tomllib.loads(text)


def assign(text: str, keys: Sequence[str | int], value: object) -> str:
    document = tomlkit.parse(text)
    table = _table(document, keys[:-1])
    if isinstance(value, dict) and len(keys) > _DEPTH_OF_AN_ENTRY:
        value = _inline(value)
    elif isinstance(value, dict) and not isinstance(table, InlineTable) and keys[-1] not in table:
        # At the end, a new table comes between no comment and what that comment is about.
        tables: dict[str, Any] = value
        for key in reversed(keys):
            tables = {str(key): tables}
        return (text.rstrip("\n") + "\n\n" if text else "") + tomlkit.dumps(tables)
    table[keys[-1]] = value
    return tomlkit.dumps(document)


def remove(text: str, keys: Sequence[str | int]) -> str:
    document = tomlkit.parse(text)
    table = _table(document, keys[:-1])
    removed = table[keys[-1]]
    if isinstance(removed, Table) and (comments := _comment_lines(removed.as_string())):
        # tomlkit counts the comments above the next table as part of this one, and has no
        # way to put them between tables. A stand-in marks their place in the text.
        table[keys[-1]] = {_STAND_IN: 0}
        before, _, after = tomlkit.dumps(document).partition(f"\n{_STAND_IN} = 0\n")
        return before[: before.rfind("\n") + 1] + comments + after.lstrip("\n")
    del table[keys[-1]]
    rest = tomlkit.dumps(document).rstrip("\n")
    return rest and rest + "\n"


def _inline(value: object) -> object:
    """As a table of its own, it would come after the comment that is about the next one."""
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(each) for key, each in value.items()})
    return table


def _table(table: Any, keys: Sequence[str | int]) -> Any:
    for key in keys:
        table = table.get(key, {})
    return table


def _comment_lines(table: str) -> str:
    return "".join(line for line in table.splitlines(True) if line.lstrip().startswith("#"))
