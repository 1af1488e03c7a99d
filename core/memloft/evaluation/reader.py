"""Reads a data set from a file, and says where a bad one is wrong."""

import gzip
import json
import os
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from memloft.errors import UsageError, describe
from memloft.evaluation import locomo
from memloft.evaluation.data import ChangingFacts, Conversation, DataSet
from memloft.evaluation.life_data import Life

MOST_BYTES = 256 * 2**20
_LIFE_KEYS = '"id", "now", "turns", "probes" and "profile"'


def read_data_set(path: str | os.PathLike[str]) -> DataSet:
    """Reads conversations, LoCoMo samples or changing facts from JSON, gzipped if named `.gz`."""
    path = Path(path)
    return _data_set(read_json(path), path)


def read_lives(*paths: str | os.PathLike[str]) -> tuple[Life, ...]:
    """Reads files of one life or a list of lives, and folders of such `.json` or `.json.gz`."""
    files = [file for path in paths for file in _files_at(Path(path))]
    return tuple(life for file in files for life in _lives(read_json(file), file))


def read_by_content(paths: Sequence[Path]) -> DataSet | tuple[Life, ...]:
    """A data set or lives. Only lives come as several files."""
    if len(paths) > 1 or paths[0].is_dir():
        return read_lives(*paths)
    content = read_json(paths[0])
    read = _lives if any(map(_is_life, _items(content))) else _data_set
    return read(content, paths[0])


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    visible = path.glob("[!.]*")
    if files := sorted(f for f in visible if f.name.lower().endswith((".json", ".json.gz"))):
        return files
    raise UsageError(f"{path} has no .json or .json.gz file. Name the folder that holds the lives.")


def _items(content: object) -> list[object]:
    return content if isinstance(content, list) else [content]


def _is_life(item: object) -> bool:
    keys = keys_of(item)
    return bool(keys & {"now", "probes", "profile"}) and not keys & {"questions", "qa"}


def _lives(content: object, path: Path) -> tuple[Life, ...]:
    if content == []:
        raise UsageError(f"{path} is an empty list. Put a life in it, or leave it out.")
    return tuple(
        _life(item, f"{path}, life {number}") for number, item in enumerate(_items(content), 1)
    )


def _life(item: object, place: str) -> Life:
    if not _is_life(item):
        raise UsageError(
            f"{place} is not a life. Expected an object with {_LIFE_KEYS}. "
            "Measure other data one file at a time."
        )
    try:
        return Life.model_validate(item)
    except ValidationError as error:
        raise UsageError(f"{place}: {describe(error)}.") from None


def _data_set(content: object, path: Path) -> DataSet:
    if any(map(_is_life, _items(content))):
        raise UsageError(f"{path} holds lives, which have no questions. Use read_lives.")
    if "statements" in keys_of(content):
        try:
            return ChangingFacts.model_validate(content)
        except ValidationError as error:
            raise UsageError(f"{path}: {describe(error)}.") from None
    return [
        read_conversation(item, f"{path}, conversation {number}")
        for number, item in enumerate(_items(content), 1)
    ]


def read_json(path: Path) -> Any:
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise UsageError(f"Cannot read {path}: {error}.") from error
    if len(content) > MOST_BYTES:
        raise UsageError(f"{path} holds more than the limit of {MOST_BYTES:,} bytes. Split it.")
    try:
        return json.loads(content)
    except UnicodeDecodeError as error:
        raise UsageError(f"{path} is not UTF-8 text: {error}. Save it as UTF-8.") from error
    except ValueError as error:
        raise UsageError(f"{path} is not valid JSON: {error}.") from error
    except RecursionError:
        raise UsageError(f"{path} is nested too deeply to be a data set.") from None


def read_conversation(item: object, place: str) -> Conversation:
    keys = keys_of(item)
    try:
        if "turns" in keys:
            return Conversation.model_validate(item)
        if "qa" in keys:
            return locomo.Sample.model_validate(item).to_conversation()
    except ValidationError as error:
        raise UsageError(f"{place}: {describe(error)}.") from None
    except ValueError as error:
        raise UsageError(f"{place}: {error}") from None
    raise UsageError(
        f'{place} is in no known format. Expected an object with "turns" and "questions", '
        'LoCoMo\'s "conversation" and "qa", "statements" and "questions", '
        f"or a life's {_LIFE_KEYS}."
    )


def keys_of(item: object) -> set[str]:
    return {key.strip().lower() for key in item} if isinstance(item, dict) else set()
