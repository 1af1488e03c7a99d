"""Takes the markers of ChatGPT's display out of its text."""

import json
import re

# A widget is U+E200, its kind, arguments after U+E202 each, and U+E201.
_WIDGET = re.compile("\ue200([^\ue200\ue201\ue202]*+)\ue202?([^\ue200\ue201]*+)\ue201")
_OLD_CITATION = re.compile(r"【[\w:]{1,40}†[^【】\n]{0,200}】")
# These enclose cited words, which stay.
_HIGHLIGHT = re.compile("[\ue203-\ue206]")


def plain_text(text: str) -> str:
    """The name or label that a marker shows stays in its place."""
    return _HIGHLIGHT.sub("", _OLD_CITATION.sub("", _WIDGET.sub(_shown, text)))


def _shown(widget: re.Match[str]) -> str:
    kind, first = widget[1], widget[2].partition("\ue202")[0]
    if kind in ("url", "video", "link_title"):
        return first
    if not kind.endswith("entity"):
        return ""
    try:
        match json.loads(first):
            case [_, str(name), *_]:
                return name
    except (ValueError, RecursionError):
        pass
    return ""
