"""Finds the answer in what a model wrote, which may open with its thinking."""

import json
import re
from collections.abc import Iterator

_OPENING = re.compile(r"<(?:think|thinking|thought|reasoning)>|\[THINK\]")
_CLOSING = r"</(?:think|thinking|thought|reasoning)>|\[/THINK\]"
# Thinking may quote a tag, but seldom at the edge of a line.
_CLOSING_AT_AN_EDGE = re.compile(rf"^(?:{_CLOSING})|(?:{_CLOSING})\r?$", re.MULTILINE)
# Some chat templates write the opening tag themselves, so that the reply has only this one.
_CLOSING_ALONE = re.compile(rf"(?:{_CLOSING})\r?$", re.MULTILINE)
_OBJECT_START = re.compile(r'\{\s*"')


def without_thinking(text: str) -> str:
    """Empty if the thinking never ends. Tags further into an answer are part of that answer."""
    text = text.strip()
    if _OPENING.match(text):
        end = _CLOSING_AT_AN_EDGE.search(text) or re.search(_CLOSING, text)
        return text[end.end() :].strip() if end else ""
    end = _CLOSING_ALONE.search(text)
    if end and not _OPENING.search(text, 0, end.start()):
        return text[end.end() :].strip()
    return text


def json_objects(text: str) -> Iterator[str]:
    """The outermost objects in a text, such as one in a code fence or after a sentence."""
    decoder, position = json.JSONDecoder(), 0
    while found := _OBJECT_START.search(text, position):
        try:
            _, position = decoder.raw_decode(text, found.start())
        except json.JSONDecodeError as error:
            position = max(error.pos, found.end())
        except (ValueError, RecursionError):
            return
        else:
            yield text[found.start() : position]
