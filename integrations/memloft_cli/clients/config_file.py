"""A client's configuration file: read, edited in memory, then saved whole or not at all."""

import codecs
import difflib
import os
import shutil
from collections.abc import Sequence
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from memloft import UsageError
from memloft.storage.durable import replacing
from memloft_cli.clients import jsonc, toml

_SHAPE_NAMES: dict[type, str] = {dict: "an object", list: "a list"}


class ConfigFile:
    """A file that is missing reads as empty. One that cannot be parsed raises `UsageError`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._syntax = toml if path.suffix == ".toml" else jsonc
        self._saved = self._read()
        try:
            text = (self._saved or b"").decode("utf-8-sig")
            self._newline = "\r\n" if text.count("\r\n") == text.count("\n") > 0 else "\n"
            self._before = self._text = text.replace(self._newline, "\n")
            self._data = self._syntax.loads(self._text)
        except UnicodeDecodeError as error:
            raise self._refusal(f"it is not UTF-8 text ({error})") from error
        except (ValueError, RecursionError) as error:
            raise self._refusal(f"it cannot be parsed ({error})") from error

    @property
    def changed(self) -> bool:
        return self._text != self._before

    def get(self, keys: Sequence[str], shape: type) -> Any:
        """The object or list at these keys, or None if there is none."""
        value = self._data
        for depth, key in enumerate(keys):
            self._require(value, dict, keys[:depth])
            if key not in value:
                return None
            value = value[key]
        self._require(value, shape, keys)
        return value

    def assign(self, keys: Sequence[str | int], value: object) -> None:
        self._accept(self._syntax.assign(self._text, keys, value))

    def append(self, keys: Sequence[str], item: object) -> None:
        items = self.get(keys, list)
        if items is None:
            self.assign(keys, [item])
        elif self._syntax is toml:
            self.assign(keys, [*items, item])
        else:
            self.assign((*keys, len(items)), item)

    def remove(self, keys: Sequence[str | int]) -> None:
        self._accept(self._syntax.remove(self._text, keys))

    def diff(self) -> list[str]:
        old, new, name = self._before.splitlines(), self._text.splitlines(), str(self.path)
        return list(difflib.unified_diff(old, new, name, name, n=1, lineterm=""))

    def check_writable(self) -> None:
        # Replacing a file needs only its folder, which would get round a file made read-only.
        if self._saved is not None and not os.access(self.path, os.W_OK):
            raise self._refusal("it is read-only")

    def save(self) -> Path | None:
        """Returns the backup, if there was a file to back up."""
        if self._read() != self._saved:
            raise UsageError(f"Another program has just changed {self.path}. Try again.")
        mark = codecs.BOM_UTF8 if (self._saved or b"").startswith(codecs.BOM_UTF8) else b""
        content = mark + self._text.replace("\n", self._newline).encode()
        backup = None
        try:
            if self._saved is not None:
                backup = self._backup_path()
                self._write(backup, self._saved)
            # A link into someone's dotfiles must stay a link.
            self._write(self.path.resolve(), content)
        except OSError as error:
            raise UsageError(f"Could not write {self.path}: {error}.") from error
        return backup

    def _require(self, value: object, shape: type, keys: Sequence[str]) -> None:
        if not isinstance(value, shape):
            place = ".".join(keys) or "its content"
            raise self._refusal(f"{place} should be {_SHAPE_NAMES[shape]}")

    def _accept(self, text: str) -> None:
        try:
            self._text, self._data = text, self._syntax.loads(text)
        except ValueError as error:
            raise self._refusal(f"its layout cannot be edited safely ({error})") from error

    def _read(self) -> bytes | None:
        try:
            return self.path.read_bytes()
        except FileNotFoundError:
            return None
        except OSError as error:
            raise UsageError(f"Could not read {self.path}: {error}.") from error

    def _backup_path(self) -> Path:
        stem = f"{self.path.name}.{datetime.now().astimezone():%Y%m%d-%H%M%S}"
        paths = (self.path.with_name(f"{stem}-{number}.bak") for number in count(1))
        return next(path for path in paths if not path.exists())

    def _write(self, target: Path, content: bytes) -> None:
        target.parent.mkdir(parents=True, exist_ok=True)
        # A file may hold keys, so its copy is private until it has the file's own permissions.
        permissions = 0o666 if self._saved is None else 0o600
        with replacing(target, synced=True, permissions=permissions) as file:
            file.write(content)
            if self._saved is not None:
                shutil.copymode(self.path, file.name)

    def _refusal(self, reason: str) -> UsageError:
        return UsageError(f"{self.path} was left as it is: {reason}. Correct it and try again.")
