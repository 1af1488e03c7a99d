"""What a model is told about each tool, and the check on what it sends."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from memloft.errors import UsageError

MOST_RESULTS = 50


def _flatten(schema: dict[str, Any]) -> None:
    """Leaves only what every provider accepts. The bounds are still checked on each call."""
    for key in ("title", "description", "additionalProperties"):
        schema.pop(key, None)
    for argument in schema["properties"].values():
        for key in ("title", "default", "minimum", "maximum"):
            argument.pop(key, None)


def _listed(given: object) -> object:
    """Some models and clients send a list as JSON text, or its only item by itself."""
    if not isinstance(given, str):
        return given
    if not given.lstrip().startswith(("[", '"')):
        return [] if given.strip() in ("", "null") else [given]
    try:
        read = json.loads(given)
    except (ValueError, RecursionError):
        return given
    return _listed(read)


_Texts = Annotated[list[str], BeforeValidator(_listed)]


class Arguments(BaseModel):
    """A tool's arguments. Null stands for the default, as models in strict mode send it."""

    model_config = ConfigDict(extra="forbid", json_schema_extra=_flatten, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        known = cls.model_fields
        return {key: value for key, value in given.items() if value is not None or key not in known}


class AddMemory(Arguments):
    content: str = Field(description="The fact, as one full sentence.")
    kind: Literal["fact", "preference"] = "fact"
    tags: _Texts = Field(default=[], description="Optional labels.")
    replaces: _Texts = Field(
        default=[], description="Rarely needed: ids of memories that this fact makes untrue."
    )
    # Told only what it does, a small model sets it on every fact.
    everywhere: bool = Field(
        default=False,
        description="Leave it out, or false, unless the user asks to remember it in every project.",
    )


class UpdateMemory(Arguments):
    id: str = Field(description="The memory's id, from retrieve_memory.")
    content: str = Field(description="The whole new text.")


class DeleteMemory(Arguments):
    id: str = Field(description="The memory's id, from retrieve_memory.")
    confirm: bool = Field(description="Must be true.")


class RetrieveMemory(Arguments):
    # The user's own words do not hold their name, which matches whatever else does.
    query: str = Field(description="The question, or what to look for. Do not name the user.")
    limit: int = Field(default=5, ge=1, le=MOST_RESULTS, description="Most results. Default 5.")
    tags: _Texts = Field(default=[], description="Rarely needed: only memories with these tags.")
    around: str = Field(
        default="", description="A memory's id, to read the talk around it instead."
    )

    @model_validator(mode="before")
    @classmethod
    def _around_needs_no_query(cls, given: Any) -> Any:
        if isinstance(given, Mapping) and given.get("around") and given.get("query") is None:
            return {**given, "query": ""}
        return given


class SummarizeContext(Arguments):
    # In strict mode every argument is required, so a number has to stand for the default.
    last: int = Field(default=0, ge=0, description="Only this many recent messages, or 0 for all.")


class FilterContext(Arguments):
    drop: str = Field(default="", description="The topic to leave out.")
    keep: str = Field(default="", description="The topic to keep. Alone, all else is left out.")


class SummarizeText(Arguments):
    text: str = Field(description="The text to shorten.")


class FilterText(FilterContext):
    text: str = Field(description="The text to filter.")


@dataclass(frozen=True)
class ToolSpec:
    """One tool, apart from any store or user.

    Attributes:
        arguments: The pydantic model of its arguments.
        read_only: It changes nothing.
        destructive: It can overwrite or delete a memory.
    """

    name: str
    description: str
    arguments: type[Arguments]
    read_only: bool = False
    destructive: bool = False

    @property
    def parameters(self) -> dict[str, Any]:
        """The flat JSON Schema of its arguments."""
        return self.arguments.model_json_schema()

    def definition(self) -> dict[str, Any]:
        """The tool in OpenAI's function format."""
        tool = {"name": self.name, "description": self.description, "parameters": self.parameters}
        return {"type": "function", "function": tool}

    def read(self, arguments: object) -> Arguments:
        """Checks a dict or JSON text. The `UsageError` tells a model how to correct its call.

        Args:
            arguments: What the model wrote for this tool.
        """
        if isinstance(arguments, str):
            try:
                arguments = json.loads(arguments.strip() or "{}")
            except (ValueError, RecursionError) as error:
                raise self._mistake(f"The arguments are not valid JSON ({error}).") from None
        if not isinstance(arguments, Mapping | None):
            raise self._mistake("The arguments must be one JSON object.")
        try:
            return self.arguments.model_validate(arguments or {})
        except ValidationError as error:
            raise self._mistake(" ".join(map(_explain, error.errors()[:5]))) from None

    def _mistake(self, problem: str) -> UsageError:
        schema = self.parameters
        usage = ", ".join(
            f"{name} ({about['type']}{'' if name in schema.get('required', ()) else ', optional'})"
            for name, about in schema["properties"].items()
        )
        return UsageError(f"{problem} Call {self.name} again with: {usage}.")


def _explain(problem: Mapping[str, Any]) -> str:
    name = ".".join(map(str, problem["loc"]))
    if problem["type"] == "extra_forbidden":
        return f"There is no argument {name!r:.60}."
    if problem["type"] == "missing":
        return f"{name} is missing."
    return f"{name}: {problem['msg']}."


_ON_MEMORY = (
    ToolSpec(
        "add_memory",
        "Save a fact to long-term memory. Use it when the user tells you something about "
        "themselves or their work, or asks you to remember something.",
        AddMemory,
    ),
    ToolSpec(
        "update_memory",
        "Correct a saved memory by its id. The earlier version stays in its history.",
        UpdateMemory,
        destructive=True,
    ),
    ToolSpec(
        "delete_memory",
        "Delete a saved memory for good by its id. Use it when the user asks you to forget it.",
        DeleteMemory,
        destructive=True,
    ),
    ToolSpec(
        "retrieve_memory",
        "Search long-term memory. Use it to answer any question about the user, their work or "
        "earlier conversations. Returns dated memories with their ids.",
        RetrieveMemory,
        read_only=True,
    ),
)
_ON_CONTEXT = (
    ToolSpec(
        "summarize_context",
        "Replace earlier messages of this conversation by a short summary, when it has grown "
        "long. The originals stay searchable.",
        SummarizeContext,
    ),
    ToolSpec(
        "filter_context",
        "Remove off-topic messages from this conversation. Give drop, keep or both. The originals "
        "stay searchable.",
        FilterContext,
    ),
)
_ON_TEXT = (
    ToolSpec(
        "summarize_context",
        "Return a short summary of the text you pass, and save the full text so that it can be "
        "searched later. Your own context stays as it is.",
        SummarizeText,
    ),
    ToolSpec(
        "filter_context",
        "Return the text you pass without its off-topic sentences, and save the full text so that "
        "it can be searched later. Give drop, keep or both. Your own context stays as it is.",
        FilterText,
    ),
)


def tool_specs(*, on_text: bool = False) -> tuple[ToolSpec, ...]:
    """The six tools. With `on_text`, the last two work on a text that the model passes."""
    return _ON_MEMORY + (_ON_TEXT if on_text else _ON_CONTEXT)
