"""`retrieve_memory` results as a host keeps them: references, which hold none of the text."""

from collections.abc import Callable, Sequence

from memloft.models.tokens import count_tokens
from memloft.text import blocks

Render = Callable[[Sequence[str]], str]

_LABEL = "references"
_NOTHING = "These memories are no longer available here."


def pack(references: Sequence[str], rest: str = "") -> str:
    return f"{blocks.wrap(_LABEL, ' '.join(references))}\n{rest}".strip()


def unpack(text: str) -> tuple[tuple[str, ...], str] | None:
    """The references and the rest of a packed result, or None for any other text."""
    rest = blocks.strip(text)
    body = blocks.unwrap(_LABEL, text.removesuffix(rest))
    return None if body is None else (tuple(body.split()), rest)


def show(references: Sequence[str], rest: str, render: Render) -> str:
    return f"{render(references) or _NOTHING}\n{rest}".strip()


def within(references: Sequence[str], tokens: int, render: Render) -> Sequence[str]:
    """The first references whose block fits in `tokens`."""
    while references and count_tokens(render(references)) > tokens:
        references = references[:-1]
    return references
