"""Tells what a person typed into a coding client from what reached the prompt in other ways."""

import re
from collections.abc import Iterator

from memloft.private import GAP, private_passages, without_private

_CLIENTS_OWN = (
    # Claude Code's
    r"system-reminder|task-notification|(?:command-|local-command-|bash-|ide_)[\w-]{1,60}"
    # Codex's
    r"|environment_context|user_instructions|user_shell_command|turn_aborted|hook_prompt"
    r"|subagent_notification|codex_internal_context|recommended_plugins"
    # Gemini CLI's
    r"|hook_context|session_context"
)
_OTHER_SENDERS = (
    r"agent-message|teammate-message|cross-session-message|channel|scheduled-task"
    r"|codex_delegation|heartbeat|state_snapshot"
)
_ATTRIBUTES = r"(?P<rest>\s[^<>]{0,1000}|/)?>"
_NOTICE = re.compile(rf"<(?P<name>{_CLIENTS_OWN}){_ATTRIBUTES}")
_PASTE = re.compile(rf"<(?P<name>pasted_content|stdin|{_OTHER_SENDERS}){_ATTRIBUTES}")
_PASTE_TAG = re.compile(r"</?pasted_content\b[^<>]{0,1000}>")
_MOVED = "[pasted text, given below]"
_INTERRUPTION = re.compile(r"\[Request interrupted by user[^\]\n]{0,100}\]")
# How a prompt opens that no person wrote. The client's advice to the model may follow the message.
_NOT_A_PERSONS = re.compile(
    rf"<(?P<name>{_OTHER_SENDERS})(?:\s[^<>]{{0,1000}}>|>(?:\s*\n|\S|.*</(?P=name)>))"
    r"|(?:Another Claude|A peer) session sent a message|A message arrived from .{1,200} while you"
    r"|Activity was observed in the bound conversation|# Autonomous loop|Stop hook feedback:"
    r"|This session is being continued from a previous conversation"
    r"|# AGENTS\.md instructions|Automation: .*\nAutomation ID:|PLEASE IMPLEMENT THIS PLAN:"
    r"|System: Potential loop detected|I ran the following shell command:\n```"
)
_BEFORE_A_REQUEST = re.compile(r"^## My request for Codex:", re.MULTILINE)
_FILES_START, _FILES_END = "--- Content from referenced files ---", "--- End of content ---"


def typed_text(prompt: str) -> str:
    """A prompt as it is stored. Empty if another agent, a schedule or the client sent it.

    What was pasted comes last, in `<pasted_content>`: it can be searched, and yields no fact.
    Private text is still in its tags, so that storing can leave it out of the replies too.
    """
    # Private text goes first, or a paste would be moved out of its tags.
    whole = without_notices(_without_files(prompt))
    text = without_private(whole) or (GAP if whole else "")
    if _NOT_A_PERSONS.match(text):
        return ""
    typed, pasted = [], []
    for inside, part in _parts(_BEFORE_A_REQUEST.split(text, maxsplit=1)[-1], _PASTE):
        if not inside:
            typed.append(part.strip())
        elif part := _PASTE_TAG.sub(" ", part).strip():
            typed.append(_MOVED)
            pasted.append(f"<pasted_content>\n{part}\n</pasted_content>")
    # Only between typed words is the place worth marking. First, it makes them read as the paste.
    for end in (0, -1):
        while typed and typed[end] in ("", _MOVED):
            typed.pop(end)
    text = "\n".join(filter(None, [*typed, *pasted]))
    if passages := private_passages(whole):
        return text.replace(GAP, f"<private>{'. '.join(passages)}</private>", 1)
    return text


def without_notices(text: str) -> str:
    """The text without the client's own elements. Other markup stays."""
    kept = "".join(part for inside, part in _parts(text, _NOTICE) if not inside)
    return _INTERRUPTION.sub("", kept).strip()


def words_of(stored: str) -> tuple[str, ...]:
    """The same for a message from a hook and from a transcript, which may mark pastes or not."""
    return tuple(sorted(_PASTE_TAG.sub(" ", stored).replace(_MOVED, " ").split()))


def _without_files(prompt: str) -> str:
    """Gemini CLI puts the files that a prompt names into it."""
    before, _, files = prompt.partition(_FILES_START)
    return before + (files.rpartition(_FILES_END)[2] if _FILES_END in files else "")


def _parts(text: str, opening: re.Pattern[str]) -> Iterator[tuple[bool, str]]:
    """The text around these elements and inside them, in turn.

    A tag that is never closed is text, since someone is then writing about it.
    """
    unclosed: set[str] = set()
    start = position = 0
    while tag := opening.search(text, position):
        position = tag.end()
        if closing := _closing(text, tag, unclosed):
            yield False, text[start : tag.start()]
            yield True, text[tag.end() : closing[0]]
            start = position = closing[1]
    yield False, text[start:]


def _closing(text: str, tag: re.Match[str], unclosed: set[str]) -> tuple[int, int] | None:
    name, rest = tag["name"], tag["rest"] or ""
    if rest.endswith("/"):
        return tag.end(), tag.end()
    # Claude Code repeats a paste's id in its closing tag, so that the paste cannot close itself.
    numbered = name == "pasted_content" and rest
    for closing in [f"</{name}{rest}>", f"</{name}>"] if numbered else [f"</{name}>"]:
        start = -1 if closing in unclosed else text.find(closing, tag.end())
        if start >= 0:
            return start, start + len(closing)
        unclosed.add(closing)
    return (len(text), len(text)) if numbered else None
