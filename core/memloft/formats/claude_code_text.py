"""Tells what a person typed from what Claude Code inserted around it."""

import re

_INSERTED = r"system-reminder|task-notification|(?:command-|local-command-|bash-|ide_)[\w-]{1,60}"
_TAG = re.compile(rf"<(?P<name>{_INSERTED})(?P<rest>\s[^<>]{{0,1000}}|/)?>")
_INTERRUPTION = re.compile(r"\[Request interrupted by user[^\]\n]{0,100}\]")


def typed_text(text: str) -> str:
    """The text without the client's elements and notices. Other markup stays.

    So does a tag that is never closed, since someone is then writing about it.
    """
    kept: list[str] = []
    unclosed: set[str] = set()
    position = 0
    while tag := _TAG.search(text, position):
        end = _end_of_element(text, tag, unclosed)
        kept.append(text[position : tag.start() if end else tag.end()])
        position = end or tag.end()
    return _INTERRUPTION.sub("", "".join(kept) + text[position:]).strip()


def _end_of_element(text: str, tag: re.Match[str], unclosed: set[str]) -> int | None:
    if (tag["rest"] or "").endswith("/"):
        return tag.end()
    closing = f"</{tag['name']}>"
    start = -1 if closing in unclosed else text.find(closing, tag.end())
    if start < 0:
        unclosed.add(closing)
        return None
    return start + len(closing)
