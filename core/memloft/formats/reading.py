"""Streams the records of a JSON or JSON Lines file."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timezone, tzinfo
from decimal import InvalidOperation
from typing import IO, Any

import ijson

from memloft import checks, limits
from memloft.errors import UsageError
from memloft.formats.fields import Record, as_list
from memloft.formats.sources import UnreadableError
from memloft.private import without_private
from memloft.runtime.tally import BROKEN, Tally
from memloft.types import UNDATED

_CHUNK_BYTES = limits.MIB
_LONGEST_ESCAPE = len(rb"\ud83d\ude00")
_ESCAPES = re.compile(rb"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)
_LONG_DIGITS = re.compile(rb"(?<!\d)(\d{%d})(\d)" % limits.NUMBER_DIGITS)
_DIGITS_TO_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_LAST_EPOCH_SECOND = 10**11
_IN_UTC = re.compile(r"(?:[Zz]|[+-]00:?00)\s*$")


@dataclass
class Reading:
    """One file being read.

    Attributes:
        now: Decides what has expired, and whose time zone is the user's.
        on_read: Told how many bytes have been read so far.
        screen: Takes private text and secrets out of a text.
        folder: As for a `Source`.
    """

    name: str
    stream: IO[bytes]
    tally: Tally
    now: datetime
    on_read: Callable[[int], None] = lambda position: None
    screen: Callable[[str], str] = without_private
    folder: str = ""
    _position: int = 0
    _record_start: int = 0
    _met_long_digits: bool = False

    def lines(self) -> Iterator[Record]:
        """The objects of a JSON Lines file. One may also be spread over indented lines."""
        while line := self._line():
            if line.strip() == b"{":
                line = self._spread(line)
            self._record_start = self._position
            if not line.strip():
                continue
            try:
                record = json.loads(line.decode())
            except (ValueError, RecursionError):
                self.tally.skip(BROKEN if line.endswith(b"\n") else "unfinished last line")
            else:
                yield from self.objects([record])

    def records(self, *wrappers: str, beside: Record | None = None) -> Iterator[Record]:
        """The objects of an array that is the file, or is in a field of `wrappers`; else its own.

        Args:
            beside: Receives the file's other fields.
        """
        fields: Record = {} if beside is None else beside
        wrapped = False
        events = self.events()
        if next(events)[0] == "start_array":
            yield from self._items(events)
            wrapped = True
        for event, key in events:
            if event == "map_key":
                first = next(events)
                if key in wrappers and first[0] == "start_array":
                    yield from self._items(events)
                    wrapped = True
                else:
                    fields[key] = self._value(first, events)
        if not wrapped:
            yield fields

    def events(self) -> Iterator[tuple[str, Any]]:
        """The tokens of a JSON file, as `ijson.basic_parse` names them."""
        try:
            yield from ijson.basic_parse(self, buf_size=_CHUNK_BYTES)
        except (ijson.JSONError, ValueError, InvalidOperation) as error:
            cause = str(error).partition("\n")[0].partition("\\n")[0].removeprefix("b'")
            if self._met_long_digits:
                cause += f" A number may have at most {limits.NUMBER_DIGITS:,} digits."
            raise UnreadableError(
                f"{self.name} is cut short or is not valid JSON in UTF-8 ({cause}). "
                "Export or download it again."
            ) from error

    def text(self) -> str:
        content = self._took(self.stream.read(limits.NOTES_BYTES + 1))
        if self._position > limits.NOTES_BYTES:
            raise UnreadableError(
                f"{self.name} is larger than the limit of {limits.NOTES_BYTES // limits.MIB} MiB "
                "for notes. Split it."
            )
        try:
            return content.decode()
        except UnicodeDecodeError as error:
            raise UnreadableError(f"{self.name} is not UTF-8 text. Save it as UTF-8.") from error

    def objects(self, values: object) -> list[Record]:
        """The objects in a list. Anything else in it is counted as broken."""
        listed = as_list(values)
        found = [each for each in listed if isinstance(each, dict)]
        self.tally.skip(BROKEN, len(listed) - len(found))
        return found

    def time(self, value: object) -> datetime | None:
        """A time in ISO 8601, or in seconds or milliseconds since 1970.

        Exports stamp in UTC wherever the user was, but "tomorrow" counts from the user's own day.
        So such a stamp is moved to the local zone.
        """
        if not value:
            return None
        try:
            if isinstance(value, str) and not re.fullmatch(r"\d{9,}(\.\d+)?", value):
                time = checks.time(value, "A time")
                is_stamp = bool(_IN_UTC.search(value))
            else:
                seconds = float(str(value))
                scale = 1_000 if seconds > _LAST_EPOCH_SECOND else 1
                time = datetime.fromtimestamp(seconds / scale, UTC)
                is_stamp = True
            time.astimezone(UTC)  # Overflows if it could not be stored.
            if is_stamp and time.year > UNDATED.year:
                time = time.astimezone(self._zone())
        except (UsageError, ValueError, OverflowError, OSError):
            self.tally.warn(
                f"{self.name} has dates that are not in ISO 8601 (2025-03-01). They were ignored."
            )
            return None
        return time

    def read(self, size: int) -> bytes:
        """For ijson, which would give up on the whole file at half an emoji."""
        chunk = bytearray(self._took(self.stream.read(size)))
        while b"\\" in chunk[-_LONGEST_ESCAPE:] and (more := self.stream.read(_LONGEST_ESCAPE)):
            chunk += self._took(more)
        content = _ESCAPES.sub(lambda found: found[1] or rb"\ufffd", bytes(chunk))
        if b"0" * (limits.NUMBER_DIGITS + 1) in content.translate(_DIGITS_TO_ZERO):
            self._met_long_digits = True
            # An integer too long for Python crashes ijson's C parser. An escaped digit reads the
            # same in a string, and is a plain syntax error in a number.
            return _LONG_DIGITS.sub(rb"\1\\u003\2", content)
        return content

    def _zone(self) -> tzinfo | None:
        """The clock's. None is the system's, which knows its summer time, unlike a bare offset."""
        is_local = self.now.utcoffset() == self.now.astimezone().utcoffset()
        return None if is_local and isinstance(self.now.tzinfo, timezone) else self.now.tzinfo

    def _items(self, events: Iterator[tuple[str, Any]]) -> Iterator[Record]:
        while (first := next(events))[0] != "end_array":
            value = self._value(first, events)
            self._record_start = self._position
            yield from self.objects([value])

    def _value(self, first: tuple[str, Any], events: Iterator[tuple[str, Any]]) -> Any:
        builder, depth = ijson.ObjectBuilder(), 0
        event, value = first
        while True:
            # ijson gives fractions as `Decimal`s; its own conversion refuses long integers.
            is_fraction = event == "number" and not isinstance(value, int)
            builder.event(event, float(value) if is_fraction else value)
            depth += event.startswith("start_") - event.startswith("end_")
            if depth == 0:
                return builder.value
            if depth > limits.JSON_DEPTH:
                raise UnreadableError(
                    f"{self.name} is nested deeper than the limit of {limits.JSON_DEPTH}."
                )
            event, value = next(events)

    def _line(self) -> bytes:
        return self._took(self.stream.readline(limits.RECORD_BYTES + 1))

    def _spread(self, opening: bytes) -> bytes:
        closing, lines = opening.rstrip().replace(b"{", b"}"), [opening]
        while lines[-1].rstrip() != closing and (line := self._line()):
            lines.append(line)
        return b"".join(lines)

    def _took(self, content: bytes) -> bytes:
        at_start = self._position == 0
        self._position += len(content)
        if self._position - self._record_start > limits.RECORD_BYTES:
            raise UnreadableError(
                f"{self.name} has a conversation or a line larger than the limit of "
                f"{limits.RECORD_BYTES // limits.MIB} MiB."
            )
        self.on_read(self._position)
        return content.removeprefix(BOM_UTF8) if at_start else content
