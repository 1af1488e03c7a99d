"""Writes docs/reference/api.md: python tests/support/api_page.py > docs/reference/api.md"""

import ast
import inspect
import sys
from importlib import import_module
from inspect import Parameter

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
field for each parameter, and `help()` explains them. A class that extends a framework's also has
that one's methods.
"""
_MOST_ROWS_INLINE = 4
_LONGEST_DEFINITION = 70
_CONVERSIONS = ("to_dict", "from_dict")


def page():
    return _INTRODUCTION + "".join(f"\n{part}\n" for each in MODULES for part in _module(each))


def _module(module):
    names = names_of(module)
    for each in names:
        if each.kind == "value":
            each.value = _definition(module, each.name)
    large = [each for each in names if len(_rows(each.members)) > _MOST_ROWS_INLINE]
    yield f"## `{module}`"
    yield _table(_rows([each for each in names if each not in large]))
    for each in large:
        yield f"### `{each.name}`\n\n{_about(each)}"
        constructor = [(_call(each), "")] if each.parameters is not None else []
        yield _table(constructor + _rows(each.members))


def _rows(names, owner=""):
    """A row for each name, but for async twins and what the owner's row mentions."""
    called = {each.name for each in names if each.parameters is not None}
    twins = {f"a{name}" for name in called} & {e.name for e in names if e.kind.startswith("async")}
    rows = []
    for each in names:
        if each.name in twins or each.name.startswith("__") or _is_mentioned(each):
            continue
        has_twin = f"a{each.name}" in twins
        rows.append((_call(each, owner) + " †" * has_twin, _about(each)))
        rows += _rows(each.members, f"{each.name}.")
    return rows


def _table(rows):
    cells = (" | ".join(cell.replace("|", r"\|") for cell in row) for row in rows)
    return "\n".join(["| Name | Meaning |", "|---|---|", *(f"| {each} |" for each in cells)])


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
    text = value.__doc__ if value else None
    # A dataclass without a docstring is given its signature as one.
    if not text or text.startswith(f"{value.__name__}("):
        return ""
    return " ".join(inspect.cleandoc(text).partition("\n\n")[0].split())


if __name__ == "__main__":
    sys.stdout.buffer.write(page().encode())
