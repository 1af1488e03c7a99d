"""Markdown and plain text: each line is a memory, which opens with its title and headings."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime
from pathlib import PurePath
from typing import NamedTuple

from memloft import checks
from memloft.formats import outline
from memloft.formats.outline import Line
from memloft.formats.reading import Reading
from memloft.formats.restore.incoming import ImportedStatement, ImportedStatements, Incoming

SUFFIXES = (".md", ".markdown", ".txt", ".text")

_FRONT_MATTER = re.compile(
    r"--- *\n(?P<properties>(?:[\w-][\w -]*+:.*\n(?>(?:[\w-][\w -]*+:|[ \t#-]).*\n|\n)*?)?)"
    r"--- *(?:\n|\Z)"
)
# Not a YAML parser: one unquoted colon in a title would hide that the note is a clipping.
_PROPERTY = re.compile(r"^([\w-][\w -]*+):(.*(?:\n[ \t-].*)*+)", re.MULTILINE)
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
# Names that say what a file or folder is for, and nothing of its subject.
_NO_SUBJECT = re.compile(
    r"(?:my[ _-]?)?(?:notes?|memory|memories|facts|readme|_?index|untitled|claude(?:\.local)?"
    r"|agents|gemini|me|[a-z])?[\d\W_]*",
    re.IGNORECASE,
)
_NOTION_ID = re.compile(r" [0-9a-f]{32}$")
_CLIPPINGS = re.compile(r"(?:web[ _-]?)?clip(?:ping)?s?|readwise|omnivore", re.IGNORECASE)
_SOURCE_LINE = re.compile(
    r"^[-*_> ]{0,6}(?:source|(?:clipped|saved) from)[*_: ]{1,6}(?:\[.{0,300}?\]\()?<?https?://",
    re.IGNORECASE | re.MULTILINE,
)
_OPENING_CHARACTERS = 400
_MOST_LABELS = 8


class _Note(NamedTuple):
    title: str = ""
    at: datetime | None = None
    source: str = "user"


def read(reading: Reading) -> Iterator[Incoming]:
    path = PurePath(checks.string(reading.name, "A path"))
    properties, body = _parts(reading, reading.text())
    is_plain = path.suffix.lower() in (".txt", ".text")
    lines = outline.of_plain_text(body) if is_plain else outline.of_markdown(body)
    day = properties.get("date") or properties.get("created")
    note = _Note(
        properties.get("title") or _title(path.stem) or _title(reading.folder),
        (reading.time(day) if day else None) or _day_in(path.stem),
        "tool" if _is_clipping(path, properties, body) else "user",
    )
    if not lines and note.title and (properties or body.strip()):
        lines, note = [Line(note.title)], note._replace(title="")
    yield ImportedStatements([_statement(line, note) for line in lines], is_editable=True)


def statements(reading: Reading, markdown: str, source: str) -> list[ImportedStatement]:
    """The lines of a text that has no file of its own."""
    lines = outline.of_markdown(_parts(reading, markdown)[1])
    return [_statement(line, _Note(source=source)) for line in lines]


def _parts(reading: Reading, text: str) -> tuple[dict[str, str], str]:
    """The front matter's properties, and the rest."""
    # While it is whole, as a key or a private passage can span lines.
    text = reading.screen(re.sub(r"\r\n?", "\n", text).replace("\N{NO-BREAK SPACE}", " "))
    text = text.lstrip()
    if not (front := _FRONT_MATTER.match(text)):
        return {}, text
    found = _PROPERTY.findall(front["properties"])
    values = {name.lower().strip(): " ".join(value.split()).strip("\"'") for name, value in found}
    return values, text[front.end() :]


def _title(name: str) -> str:
    return "" if _NO_SUBJECT.fullmatch(name) else _NOTION_ID.sub("", name).replace("_", " ")


def _day_in(name: str) -> datetime | None:
    try:
        return checks.time(date.fromisoformat(day[0]), "") if (day := _DAY.match(name)) else None
    except ValueError:
        return None


def _is_clipping(path: PurePath, properties: dict[str, str], body: str) -> bool:
    linked = {name for name, value in properties.items() if re.search("https?://", value)}
    is_published = any(map(properties.get, ("author", "authors", "published", "site", "clipped")))
    labels = [*re.findall(r"[\w-]+", properties.get("tags", "")), *path.parent.parts[-3:]]
    return bool(
        "source" in linked
        or (linked and is_published)
        or any(map(_CLIPPINGS.fullmatch, labels))
        or _SOURCE_LINE.search(body[:_OPENING_CHARACTERS])
    )


def _statement(line: Line, note: _Note) -> ImportedStatement:
    labels = [*_titled(note.title[: outline.LABEL_CHARACTERS], line), *line.parents]
    del labels[_MOST_LABELS // 2 : -_MOST_LABELS // 2]
    context = " > ".join(labels)
    metadata = {"heading": line.headings[-1] if line.headings else "", "context": context}
    return ImportedStatement(
        f"{context}: {line.text}" if context else line.text,
        source="tool" if line.is_quoted else note.source,
        at=next(filter(None, map(_day_in, reversed(line.headings))), note.at),
        metadata={key: value for key, value in metadata.items() if value},
    )


def _titled(title: str, line: Line) -> Sequence[str]:
    """The headings, after the title unless the first of them repeats it."""
    first = line.headings[0] if line.headings else ""
    words, repeated = (set(re.findall(r"[^\W_]+", each.casefold())) for each in (title, first))
    is_the_line = not first and title.casefold() == line.text.casefold()
    return line.headings if words <= repeated or is_the_line else (title, *line.headings)
