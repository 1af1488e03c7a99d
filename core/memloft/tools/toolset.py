"""Runs the six tools for one user, and words their results for a model."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from memloft import checks, telemetry
from memloft.context import api
from memloft.context.edit import ContextEdit
from memloft.entries import delete, read, write
from memloft.entries.withheld import Withheld
from memloft.errors import MemloftError, NotFoundError, UsageError
from memloft.messages import MessageLike, as_messages
from memloft.private import GAP
from memloft.runtime.operations import operations
from memloft.runtime.scope import Scope
from memloft.threads import in_thread
from memloft.tools import lookup, specs
from memloft.tools.specs import ToolSpec, tool_specs

_COPIES_REMAIN = (
    "Other memories may still say it. If the user wants it forgotten, find them with "
    "retrieve_memory and delete those that do."
)
_MAY_BE_OUTDATED = (
    "If it makes any of the earlier memories above untrue, call add_memory again with the same "
    "content and their ids in replaces. Otherwise do nothing."
)
_SAVED_IN_FULL = "The full text is in memory."


@dataclass(frozen=True)
class ToolResult:
    """The outcome of a tool call.

    Attributes:
        text: What to send to the model as the call's result.
        is_error: The call failed and changed nothing. The text says how to correct it.
        edit: From the context tools: apply it to the messages before the next model call.
        references: If it shows memories: what `Memory.render` takes to show that block again.
        saved: From `add_memory` and `update_memory`: the id of the memory.
    """

    text: str
    is_error: bool = False
    edit: ContextEdit | None = None
    references: tuple[str, ...] = ()
    saved: str | None = None


@operations("tools")
class Toolset:
    """The six tools, bound to one user's memory. `Memory.tools()` makes one.

    Attributes:
        specs: Each tool's name, description, arguments and hints.
    """

    def __init__(self, scope: Scope, *, on_text: bool = False) -> None:
        self._scope = scope
        self.specs = tool_specs(on_text=on_text)

    def definitions(self) -> list[dict[str, Any]]:
        """The tools in OpenAI's function format."""
        return [spec.definition() for spec in self.specs]

    def call(
        self,
        name: str,
        arguments: Mapping[str, Any] | str | None = None,
        *,
        messages: Iterable[MessageLike] = (),
        session: str | None = None,
    ) -> ToolResult:
        """Runs a model's call. A bad call or a failing store gives an error result.

        Args:
            name: The tool that the model called.
            arguments: A dict, or JSON text as the model wrote it.
            messages: The conversation so far, which the context tools work on.
            session: The session in which they store what they remove.
        """
        try:
            spec = self._spec(name)
            with telemetry.measured(f"tools.{spec.name}"):
                return self._run(spec.read(arguments), messages, session)
        except NotFoundError as error:
            return ToolResult(f"Error: {error} retrieve_memory shows the ids.", is_error=True)
        except MemloftError as error:
            return ToolResult(f"Error: {error}", is_error=True)

    acall = in_thread(call)

    def _spec(self, name: str) -> ToolSpec:
        for spec in self.specs:
            if spec.name == name:
                return spec
        names = ", ".join(spec.name for spec in self.specs)
        raise UsageError(f"There is no tool {name!r:.60}. Call one of: {names}.")

    def _run(
        self, call: specs.Arguments, messages: Iterable[MessageLike], session: str | None
    ) -> ToolResult:
        # No result repeats a memory outside a recall block: that copy would outlive a deletion.
        scope = self._scope
        match call:
            case specs.AddMemory():
                return self._add(call, session)
            case specs.UpdateMemory():
                text = self._masked(call.content, session)
                entry = write.update(scope, call.id, text, source="assistant")
                return ToolResult(f"Updated memory {entry.id}.", saved=entry.id)
            case specs.DeleteMemory():
                return ToolResult(self._delete(call))
            case specs.RetrieveMemory():
                return self._retrieve(call, session)
            case specs.SummarizeText():
                summary = api.summarize_text(scope, call.text, session=session)
                return ToolResult(f"{summary or call.text}\n\n{_SAVED_IN_FULL}")
            case specs.FilterText():
                kept = api.filter_text(
                    scope, call.text, drop=call.drop, keep=call.keep, session=session
                )
                return ToolResult(f"{kept or 'No sentence is left.'}\n\n{_SAVED_IN_FULL}")
            case specs.SummarizeContext():
                last = call.last or None
                edit = api.summarize(scope, _given(messages), last=last, session=session)
                return _edited(edit, "There is too little to summarize.")
            case specs.FilterContext():
                edit = api.filter_messages(
                    scope, _given(messages), drop=call.drop, keep=call.keep, session=session
                )
                return _edited(edit, "No earlier message had to go for that topic.")
        raise TypeError(f"No tool takes {type(call).__name__}.")

    def _add(self, call: specs.AddMemory, session: str | None) -> ToolResult:
        tags = [self._masked(tag, session) for tag in checks.tags(call.tags)]
        entry = write.add(
            self._scope,
            self._masked(call.content, session),
            kind=call.kind,
            tags=[tag for tag in tags if GAP not in tag],
            source="assistant",
            replaces=call.replaces,
            everywhere=call.everywhere,
        )
        saved = f"Saved as memory {entry.id}."
        # It is saved, so a search that fails must not make this an error.
        with suppress(MemloftError):
            if block := lookup.may_be_outdated(self._scope, entry):
                text = f"{block.text}\n{saved} {_MAY_BE_OUTDATED}"
                return ToolResult(text, references=tuple(block.references), saved=entry.id)
        return ToolResult(saved, saved=entry.id)

    def _masked(self, text: str, session: str | None) -> str:
        scope = self._scope
        hidden = Withheld.of(scope.services).get(scope.user, session)
        return hidden.taken_from(checks.statement(text), masks=scope.settings.capture.mask_secrets)

    def _delete(self, call: specs.DeleteMemory) -> str:
        text = read.get(self._scope, call.id).text
        if not call.confirm:
            raise UsageError("Nothing was deleted. To delete it, call again with confirm=true.")
        deletion = delete.delete(self._scope, call.id, in_a_turn=True)
        said = [f"Deleted for good: {', '.join(deletion.ids)}."]
        if cuts := ", ".join(cut.entry.id for cut in deletion.cuts):
            said.append(f"The sentences that repeated it were cut from: {cuts}.")
        if revived := ", ".join(entry.id for entry in deletion.revived):
            said.append(f"What it had replaced is current again: {revived}.")
        # It is deleted, so a search that fails must not make this an error.
        with suppress(MemloftError):
            if lookup.has_copies(self._scope, text, deletion):
                said.append(_COPIES_REMAIN)
        return " ".join([*said, "Do not repeat it in your reply."])

    def _retrieve(self, call: specs.RetrieveMemory, session: str | None) -> ToolResult:
        if call.around.strip():
            block = lookup.read_on(self._scope, call)
            return ToolResult(block.text, references=tuple(block.references))
        if not call.query.strip():
            raise UsageError("query is empty. Say what to look for.")
        text, references = lookup.look_up(self._scope, call, session)
        return ToolResult(text, references=references)


def _given(messages: Iterable[MessageLike]) -> list[MessageLike]:
    if checked := as_messages(messages):
        return list(checked)
    raise UsageError(
        "The application passed no messages, so this tool cannot edit the conversation. "
        "Carry on without it."
    )


def _edited(edit: ContextEdit, why_not: str) -> ToolResult:
    if not edit:
        return ToolResult(f"Nothing changed. {why_not}", edit=edit)
    return ToolResult(
        f"The conversation went from about {edit.tokens_before} to {edit.tokens_after} tokens. "
        "retrieve_memory finds what was taken out.",
        edit=edit,
    )
