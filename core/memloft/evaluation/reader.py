"""Reads a data set from a file, and says where a bad one is wrong."""

import gzip
import json
import os
import zlib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from memloft.errors import UsageError, describe
from memloft.evaluation import locomo
from memloft.evaluation.data import ChangingFacts, Conversation, DataSet

MOST_BYTES = 256 * 2**20


def read_data_set(path: str | os.PathLike[str]) -> DataSet:
    """Reads conversations, LoCoMo samples or changing facts from JSON, gzipped if named `.gz`."""
    path = Path(path)
    content = read_json(path)
    if "statements" in keys_of(content):
        try:
            return ChangingFacts.model_validate(content)
        except ValidationError as error:
            raise UsageError(f"{path}: {describe(error)}.") from None
    return [
        read_conversation(item, f"{path}, conversation {number}")
        for number, item in enumerate(content if isinstance(content, list) else [content], 1)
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
        'LoCoMo\'s "conversation" and "qa", or "statements" and "questions".'
    )


def keys_of(item: object) -> set[str]:
    return {key.strip().lower() for key in item} if isinstance(item, dict) else set()
