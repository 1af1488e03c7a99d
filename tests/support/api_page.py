"""Writes docs/reference/api.md: python tests/support/api_page.py > docs/reference/api.md"""

import ast
import inspect
import re
import sys
from importlib import import_module
from inspect import Parameter

from memloft_api.shapes import described
from public_api import MODULES, literal, names_of, syntax_of

_INTRODUCTION = """\
# Python reference

<!-- Generated: uv run python tests/support/api_page.py > docs/reference/api.md -->

What is public:

- the names on this page, imported from the module that they stand under;
- the [settings](settings.md), the [commands](cli.md) and the `MEMLOFT_…` variables;
- the [tools](tools.md) with their arguments, the [JSON API](json-api.md), the routes `/mcp` and
  `/health`, the [page](../guide/web.md)'s `/`, and
  [`train serve`](../internals/training.md)'s `/v1/chat/completions`.

Anything else may change: other modules, the page's other routes, the wording of messages and
prompts, the defaults of settings, and the ranking's scores.

Two promises hold from the first release on:

1. **A program that follows the manual keeps working.** Where users gain from a break, the
   [changelog](../../CHANGELOG.md) gives the step to take. `tests/test_public_surface.py` catches
   any other.
2. **A store opens in every later release.** See [store formats](../architecture.md#store-formats).

A † marks a call with an async twin, such as `aobserve` for `observe`. Values such as `Entry` have a
field for each parameter. A class that extends a framework's also has that one's methods.

## Common parameters

These mean the same wherever a call does not say otherwise.

"""
COMMON = {
    "loft": "An open `Loft`.",
    "memory": "One user's `Memory`, from `loft.memory(user)`.",
    "user": "A user's name: any string that is not empty. Letter case counts.",
    "space": "A project or an agent, by any name. It sees its own entries and those with no space.",
    "shared": "Other users whose entries are searched too, read-only.",
    "id": "The `id` of an entry or, under `Lessons`, of a lesson or a run.",
    "messages": "A list of `Message`s, or of dicts in OpenAI's form, oldest first.",
    "texts": "The strings to embed.",
    "tags": "Labels of your own, which the filter `tags` finds.",
    "metadata": "A JSON object of your own, which the filter `where` finds.",
    "filters": "Any of the fields of `Filters`, as keyword arguments.",
    "min_score": "Leaves out the hits that score less, from 0 to 1.",
    "progress": "A function that is called with the steps done and the steps in all.",
    "namespace": "Where a document lies, as a tuple of labels.",
    "key": "A document's name within its namespace.",
    "solve": "Your agent: a function of a prompt and the lessons' texts, which returns its output.",
    "score": "A function of a `Task` and an output, which returns a number from 0 to 1.",
    "timeout": "Seconds after which a run has failed. By default `lessons.timeout`.",
    "state": "The graph's state, as LangGraph gives it to a node.",
    "runtime": "The framework's runtime, as it gives it to a node.",
}
_MOST_ROWS_INLINE = 4
_LONGEST_DEFINITION = 70
_CONVERSIONS = ("to_dict", "from_dict")


def page():
    common = "".join(f"- `{name}`: {meaning}\n" for name, meaning in COMMON.items())
    parts = (part for each in MODULES for part in _module(each))
    return _INTRODUCTION + common + "".join(f"\n{part}\n" for part in parts)


def undescribed(name):
    """The parameters of a call that the page says nothing of."""
    words, parameters = _described(name.value)
    known = {*COMMON, *parameters, *re.findall(r"`(\w+)`", " ".join([words, *parameters.values()]))}
    return [each.name for each in name.parameters or () if each.name not in known]


def _module(module):
    names = names_of(module)
    for each in names:
        if each.kind == "value":
            each.value = _definition(module, each.name)
    large = [each for each in names if len(_rows(each.members)) > _MOST_ROWS_INLINE]
    yield f"## `{module}`"
    yield _list(_rows([each for each in names if each not in large]))
    for each in large:
        yield f"### `{each.name}`\n\n{_about(each)}"
        constructor = [(_call(each), "", each)] if each.parameters is not None else []
        yield _list(constructor + _rows(each.members))


def _rows(names, owner=""):
    """A row for each name, but for async twins and what the owner's row mentions."""
    called = {each.name for each in names if each.parameters is not None}
    twins = {f"a{name}" for name in called} & {e.name for e in names if e.kind.startswith("async")}
    rows = []
    for each in names:
        if each.name in twins or each.name.startswith("__") or _is_mentioned(each):
            continue
        has_twin = f"a{each.name}" in twins
        rows.append((_call(each, owner) + " †" * has_twin, _about(each), each))
        rows += _rows(each.members, f"{each.name}.")
    return rows


def _list(rows):
    lines = []
    for call, about, name in rows:
        lines.append(f"- {call}<br>{about}" if about else f"- {call}")
        parameters = _described(name.value)[1] if name.kind != "value" else {}
        lines += [f"  - `{each}`: {meaning}" for each, meaning in parameters.items()]
    return "\n".join(lines)


def _is_mentioned(member):
    """Whether its name says all that there is to say."""
    is_plain = member.kind == "attribute" and not _summary(member.value)
    is_repeat = member.kind == "method" and not (_summary(member.value) or member.is_demanded)
    return is_plain or is_repeat or member.name in _CONVERSIONS


def _definition(package, name):
    """What a constant or a type alias is set to, as its source has it."""
    imports = ast.walk(ast.parse(inspect.getsource(import_module(package))))
    home = next(
        node.module
        for node in imports
        if isinstance(node, ast.ImportFrom) and name in [each.name for each in node.names]
    )
    for node in ast.parse(inspect.getsource(import_module(home))).body:
        targets = getattr(node, "targets", [getattr(node, "target", None)])
        if name in [getattr(target, "id", None) for target in targets]:
            text = ast.unparse(node.value).replace("'", '"')
            return f"`{text}`" if len(text) <= _LONGEST_DEFINITION else "A constant."
    raise LookupError(f"{home} does not define {name}.")


def _call(name, owner=""):
    text = "async " * name.kind.startswith("async") + owner + name.name
    if name.parameters is not None:
        text += f"({', '.join(_parameters(name.parameters))})"
    if inspect.isfunction(name.value):
        returned = (
            ast.unparse(syntax_of(name.value).returns).replace("'", "").replace("builtins.", "")
        )
        text += "" if returned == "None" else f" -> {returned}"
    return f"`{text}`"


def _parameters(parameters):
    starred = False
    for each in parameters:
        if each.kind is Parameter.KEYWORD_ONLY and not starred:
            yield "*"
        starred = each.kind >= Parameter.VAR_POSITIONAL
        stars = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}.get(each.kind, "")
        default = "" if each.default is Parameter.empty else f"={literal(each.default)}"
        yield stars + each.name + default


def _about(name):
    """Its summary, what it extends, and the attributes that its constructor does not show."""
    given = {each.name for each in name.parameters or ()}
    mentioned = [each for each in name.members if _is_mentioned(each)]
    fields = [
        each.name + "()" * (each.parameters is not None)
        for each in mentioned
        if (each.value or each.name not in given) and not each.name.startswith("__")
    ]
    parts = [
        name.value if name.kind == "value" else _summary(name.value),
        "A protocol." * (name.kind == "protocol"),
        f"Extends {name.bases[0]}." if name.bases else "",
        f"Has {', '.join(f'`{each}`' for each in fields)}." if fields else "",
    ]
    return " ".join(filter(None, parts))


def _summary(value):
    return _described(value)[0]


def _described(value):
    text = value.__doc__ if value else None
    # A dataclass without a docstring is given its signature as one.
    if not text or text.startswith(f"{value.__name__}("):
        return "", {}
    words, parameters = described(value)
    return " ".join(words.split()), parameters


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
