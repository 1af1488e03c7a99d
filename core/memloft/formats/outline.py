"""Markdown and plain text as lines, each with the headings and parents that give it its meaning."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from memloft.private import GAP
from memloft.text.sentences import split_sentences

LABEL_CHARACTERS = 200

_DEEPEST_LIST = 100
_BOLD_LINE = re.compile(r"(\*\*|__)(?P<text>[^*\n]{0,80}[^*\n.!?])\1:?")
_LEADS_IN = re.compile(r"[:：][*_]{0,2}\Z")
_ENDS_A_SENTENCE = re.compile(r"[.!?。！？][*_\"'”’)]{0,3}\Z")
_QUOTE_MARKS = re.compile(r"^(?:> ?)+", re.MULTILINE)
_CALLOUT = re.compile(r"\[!(?P<kind>[\w-]{1,30})\][+-]?\s*")
_MARKUP = re.compile(
    r"(?P<code>`[^`\n]{1,1000}+`)"
    r"|!\[\[[^\[\]\n]{1,500}+\]\]|!\[[^\[\]\n]{0,500}+\]\([^()\n]{0,2000}+\)|(?<= )\^[\w-]{4,40}$"
    r"|\[\[(?! )(?P<page>[^\[\]|\n]{1,500}+)(?:\|(?P<alias>[^\[\]\n]{1,500}+))?\]\]",
    re.MULTILINE,
)
_COMMENT_OR_CODE = re.compile(r"<!--|(?<!\S)%%|^[ \t]*+(?:```|~~~)|`[^`\n]{1,1000}+`", re.MULTILINE)
# Obsidian runs these to list other notes.
_QUERIES = ("dataview", "dataviewjs", "query", "tasks", "base")
_BULLET = re.compile(r"[ \t]*+(?:[-*+•]|\d{1,3}[.)])[ \t]++")
_HASHES = re.compile(r"(?P<hashes>#{1,6}) ++(?P<text>.+)")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_WRAPPED_WIDTHS = range(50, 101)


class Line(NamedTuple):
    """A paragraph, bullet, table row or quotation. Its headings and parents are outermost first."""

    text: str
    headings: tuple[str, ...] = ()
    parents: tuple[str, ...] = ()
    is_quoted: bool = False


@dataclass
class _Block:
    """`level` is a heading's, and 0 for anything else."""

    text: str
    level: int = 0
    is_quoted: bool = False
    children: list["_Block"] = field(default_factory=list)


def of_markdown(markdown: str) -> list[Line]:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": _DEEPEST_LIST}).enable("table")
    # The rule for quotations can take quadratic time, so a quotation is read as one paragraph.
    parser.disable(["inline", "reference", "code", "blockquote"])
    return list(_lines(_blocks(SyntaxTreeNode(parser.parse(_uncommented(markdown))).children)))


def of_plain_text(text: str) -> list[Line]:
    """Each line stands alone, unless it is indented, follows a colon, or was merely wrapped."""
    if re.search("^```", text, re.MULTILINE):
        return of_markdown(text)
    paragraphs = [_unwrapped(each.split("\n")) for each in re.split(r"\n(?:[ \t]*+\n)+", text)]
    rows = [(row, not at) for own in paragraphs for at, row in enumerate(own) if row.strip()]
    root = _Block("")
    open_blocks: list[tuple[tuple[int, int], _Block]] = []
    for (row, opens), (following, _) in pairwise([*rows, ("", False)]):
        bullet = _BULLET.match(row)
        if level := _heading_level(row, following):
            root.children.append(_Block(row.lstrip("# ").strip(), level))
            open_blocks.clear()
        elif not _UNDERLINE.fullmatch(row.strip()):
            block = _Block(row[bullet.end() if bullet else 0 :].strip())
            indent = len(row.expandtabs(4)) - len(row.expandtabs(4).lstrip())
            is_label = not bullet and _introduces(block.text, _BULLET.match(following) is not None)
            depth = (indent, 0 if is_label else 1)
            if opens and not (bullet or indent) and open_blocks and open_blocks[0][1].children:
                open_blocks.clear()
            while open_blocks and (open_blocks[-1][0] >= depth or len(open_blocks) > _DEEPEST_LIST):
                open_blocks.pop()
            (open_blocks[-1][1] if open_blocks else root).children.append(block)
            open_blocks.append((depth, block))
    return list(_lines(root.children))


def _heading_level(row: str, following: str) -> int:
    """In plain text, "# of guests: 12" is a line like any other."""
    if _UNDERLINE.fullmatch(following.strip()) and _introduces(row, before_a_list=True):
        return 0 if _BULLET.match(row) else 1 + following.strip().startswith("-")
    found = _HASHES.match(row)
    if found and (found["hashes"] != "#" or _BULLET.match(following) or following[:2] == "##"):
        return len(found["hashes"])
    return 0


def _unwrapped(rows: list[str]) -> list[str]:
    width = max(map(len, rows))
    is_wrapped = (
        width in _WRAPPED_WIDTHS
        and all(len(row) + len(after.partition(" ")[0]) >= width for row, after in pairwise(rows))
        and not all(_ENDS_A_SENTENCE.search(row.rstrip()) for row in rows)
        and _ENDS_A_SENTENCE.search(rows[-1].rstrip())
        and not any(map(_BULLET.match, rows))
    )
    return ["\n".join(rows)] if is_wrapped else rows


def _uncommented(markdown: str) -> str:
    """What is commented out is not asserted. A comment that never closes is none."""
    kept, start, position, in_fence = [], 0, 0, False
    closings = {"<!--": "-->", "%%": "%%"}
    while found := _COMMENT_OR_CODE.search(markdown, position):
        position = found.end()
        in_fence ^= found[0].lstrip() in ("```", "~~~")
        if not in_fence and (closing := closings.get(found[0])):
            if (end := markdown.find(closing, position)) < 0:
                del closings[found[0]]
                continue
            kept.append(markdown[start : found.start()])
            start = position = end + len(closing)
    return "".join(kept) + markdown[start:]


def _blocks(nodes: Sequence[SyntaxTreeNode]) -> list[_Block]:
    blocks: list[_Block] = []
    siblings = blocks
    lead: _Block | None = None
    for before, node in pairwise([None, *nodes]):
        assert node is not None
        if node.type == "fence" and lead and node.info.strip() not in _QUERIES:
            lead.text += f"\n```\n{node.content}```"
            lead = None
            continue
        found, is_list = _read(node), node.type.endswith("_list")
        is_attached = bool(before and before.map and node.map and before.map[1] == node.map[0])
        is_label = bool(found and (found[0].level or _LEADS_IN.search(found[0].text)))
        is_led = lead and (is_list or not is_label) and _introduces(lead.text, is_list)
        if lead and (is_led or (is_list and is_attached)):
            siblings = lead.children
        elif not (is_list and before and _runs_on(before)):
            siblings = blocks
        siblings += found
        lead = found[-1] if node.type == "paragraph" and found and not found[-1].level else None
    return blocks


def _runs_on(node: SyntaxTreeNode) -> bool:
    """Whether it is a list that only another bullet sign has ended, with no empty line."""
    ends = (each.map[1] for each in node.walk() if each.type == "inline" and each.map)
    return node.type.endswith("_list") and bool(node.map and max(ends, default=0) == node.map[1])


def _introduces(text: str, before_a_list: bool) -> bool:
    is_phrase = len(text) <= LABEL_CHARACTERS and not _ENDS_A_SENTENCE.search(text)
    return bool(_LEADS_IN.search(text)) or (before_a_list and is_phrase)


def _read(node: SyntaxTreeNode) -> list[_Block]:
    if node.type.endswith("_list"):
        return [block for item in node.children for block in _item(item)]
    if node.type == "table":
        names, *rows = (
            [_plain(cell.children[0].content) for cell in row.children]
            for part in node.children
            for row in part.children
        )
        named = ([cell for cell in zip(names, row, strict=True) if cell[1]] for row in rows)
        cells = [[": ".join(filter(None, cell)) for cell in row] for row in named]
        return [_Block("; ".join(own)) for own in cells or [names]]
    if node.type == "fence":
        return [] if node.info.strip() in _QUERIES else [_Block(node.content.strip())]
    if not node.children:
        return []
    text = node.children[0].content
    if node.type == "heading":
        return [_Block(_plain(text), int(node.tag[1]))]
    if node.level == 0 and (bold := _BOLD_LINE.fullmatch(text)):
        # Below every real heading.
        return [_Block(_plain(bold["text"]), level=7)]
    own, mark, quoted = f"\n{text}".partition("\n>")
    blocks = [_Block(_plain(own)), _quotation(mark[1:] + quoted)]
    if _introduces(blocks[0].text, before_a_list=False):
        blocks[0].children.append(blocks.pop())
    return [block for block in blocks if block.text]


def _item(item: SyntaxTreeNode) -> list[_Block]:
    first, *rest = _blocks(item.children) or [_Block("")]
    first.level = 0
    first.children += rest
    return [first]


def _quotation(text: str) -> _Block:
    """A callout, or a quotation that opens with a label in bold, is the writer's own remark."""
    text = _QUOTE_MARKS.sub("", text).strip()
    if callout := _CALLOUT.match(text):
        is_quoted = callout["kind"].lower() in ("quote", "cite")
        return _Block(_plain(text[callout.end() :]), is_quoted=is_quoted)
    return _Block(_plain(text), is_quoted=not text.startswith("**"))


def _plain(text: str) -> str:
    """Embeds go, and a link to a note leaves its name."""

    def shown(found: re.Match[str]) -> str:
        page = (found["page"] or "").partition("#^")[0].rpartition("/")[2]
        return found["code"] or found["alias"] or page.replace("#", " ").strip()

    return "\n".join(row.rstrip() for row in _MARKUP.sub(shown, text).split("\n")).strip()


def _lines(blocks: Sequence[_Block]) -> Iterator[Line]:
    above: list[_Block] = []
    is_bare = False
    for block in [*blocks, _Block("", level=1)]:
        headings = tuple(_label(each.text) for each in above if each.text)
        if not block.level:
            for line in _below(block, Line("", headings)):
                is_bare = False
                yield line
            continue
        # A heading with nothing under it is all that its writer had to say.
        if is_bare and block.level <= above[-1].level:
            yield Line(_label(above[-1].text), headings[:-1])
        above = [*(each for each in above if each.level < block.level), block]
        is_bare = bool(block.text)


def _below(block: _Block, place: Line) -> list[Line]:
    """A parent is not a line itself, as deleting it would leave its words in its children."""
    place = place._replace(is_quoted=place.is_quoted or block.is_quoted)
    says_something = any(map(str.isalnum, block.text.replace(GAP, "")))
    own = [place._replace(text=block.text)] if says_something else []
    if not block.children:
        return own
    fits = len(block.text) <= LABEL_CHARACTERS
    label = _label(block.text if fits else split_sentences(block.text[-2_000:])[-1])
    inside = place._replace(parents=(*place.parents, label)) if label else place
    lines = [line for child in block.children for line in _below(child, inside)]
    return lines if lines and fits else own + lines


def _label(text: str) -> str:
    words = " ".join(text[: 2 * LABEL_CHARACTERS].replace("**", "").split())
    return words[:LABEL_CHARACTERS].rstrip(":：.")
