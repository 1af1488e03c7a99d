"""All that programs may rely on. To pin what was added: python tests/support/public_surface.py

A surface maps each name to its promises. "OWNER PART" names a parameter, flag or field of OWNER.
"""

import ast
import asyncio
import json
import os
import re
import sys
import tempfile
from importlib import import_module
from inspect import Parameter
from pathlib import Path
from unittest import mock

import typer

from memloft import Loft, Settings
from memloft.models import llm_from_environment
from memloft.tools import tool_specs
from memloft.training import TrainingSettings, chat_app
from memloft_cli.app import build_app
from memloft_mcp import MemloftServer, http_app
from memloft_web import web_app
from public_api import MODULES, literal, names_of

SNAPSHOT = Path(__file__).parents[1] / "released" / "surface.json"
# The one demand among the promises: it may be dropped, and never added.
REQUIRED = "required"


def current():
    with tempfile.TemporaryDirectory() as folder, Loft(folder) as loft:
        found = [
            *(pair for m in MODULES for name in names_of(m) for pair in _python(m, name)),
            *_settings(),
            *_variables(),
            *_command("command memloft", typer.main.get_command(build_app())),
            *_routes(loft),
            *_tools(loft),
        ]
    return {name: sorted(filter(None, promises)) for name, promises in sorted(found)}


def released():
    return json.loads(SNAPSHOT.read_text("utf-8"))


def breaks(before, now):
    """The changes that would stop a program that was written against `before`."""
    found = [f"{name} is gone" for name in before if name not in now]
    for name, promises in now.items():
        earlier = before.get(name, [])
        found += [f"{name} lost: {each}" for each in earlier if each not in [*promises, REQUIRED]]
        if REQUIRED in promises and REQUIRED not in earlier and name.rpartition(" ")[0] in before:
            found.append(f"{name} is newly required")
    return found


def _python(owner, name):
    path = f"{owner}.{name.name}"
    yield path, [name.kind, *(f"extends {base}" for base in name.bases)]
    if name.is_demanded:
        yield f"{owner} .{name.name}", [REQUIRED]
    for position, each in enumerate(name.parameters or (), 1):
        stars = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}.get(each.kind)
        has_default = each.default is not Parameter.empty
        promises = [
            each.kind <= Parameter.VAR_POSITIONAL and f"position {position}",
            each.kind in (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY) and "keyword",
            has_default and f"default {literal(each.default)}",
            # Users' own implementations would lack even an optional new parameter.
            (name.is_demanded or not (has_default or stars)) and REQUIRED,
        ]
        yield f"{path} {stars or each.name}", promises
    for member in name.members:
        yield from _python(path, member)


def _settings():
    for label, settings in (("setting", Settings()), ("training setting", TrainingSettings())):
        for group, values in settings:
            for name, about in values.model_json_schema()["properties"].items():
                yield f"{label} {group}.{name}", _choices(about)


def _variables():
    """Those that the source spells out as a whole string, and those of the LLM."""
    packages = {module.partition(".")[0] for module in (*MODULES, "memloft_cli")}
    sources = (
        path.read_text("utf-8")
        for package in packages
        for path in Path(import_module(package).__file__).parent.rglob("*.py")
    )
    names = {
        node.value
        for source in sources
        if "MEMLOFT_" in source
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.Constant) and re.fullmatch(r"MEMLOFT(_[A-Z]+)+", str(node.value))
    }
    with mock.patch.object(os.environ, "get", return_value="") as read:
        llm_from_environment()
    return [(f"variable {name}", []) for name in names | {c.args[0] for c in read.call_args_list}]


def _command(path, command):
    yield path, []
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        promises = [
            each.required and REQUIRED,
            (each.multiple or each.nargs == -1) and "repeats",
            each.envvar and f"from {each.envvar}",
            each.default not in (None, False) and f"default {literal(each.default)}",
        ]
        if each in arguments:
            yield (
                f"{path} {each.name.upper()}",
                [*promises, f"position {arguments.index(each) + 1}"],
            )
            continue
        for flag in (*each.opts, *each.secondary_opts):
            yield f"{path} {flag}", [*promises, "switch" if each.is_flag else "takes a value"]
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command(f"{path} {name}", inner)


def _routes(loft):
    apps = {"serve": http_app(loft), "ui": web_app(loft, key="k" * 32), "train serve": chat_app({})}
    for label, app in apps.items():
        for route in app.routes:
            if not (label == "ui" and route.path.startswith(("/api/", "/v1/"))):
                yield f"route of {label} {route.path or '/'}", getattr(route, "methods", None) or []


def _tools(loft):
    server = MemloftServer(lambda: loft.memory("ana"))
    schemas = {f"tool {spec.name}": spec.parameters for spec in tool_specs()}
    schemas |= {f"MCP tool {t.name}": t.input_schema for t in asyncio.run(server.list_tools())}
    for tool, schema in schemas.items():
        yield tool, []
        for name, about in schema["properties"].items():
            kind = " of ".join(each["type"] for each in (about, about.get("items")) if each)
            required = name in schema.get("required", ()) and REQUIRED
            yield f"{tool} {name}", [kind, required, *_choices(about)]
    for resource in asyncio.run(server.list_resources()):
        yield f"MCP resource {resource.uri}", [resource.mime_type]


def _choices(schema):
    options = [schema, *schema.get("anyOf", ())]
    return [f"may be {value}" for each in options for value in each.get("enum", ())]


def extend():
    now = current()
    if SNAPSHOT.exists() and (found := breaks(released(), now)):
        sys.exit("\n".join(["Nothing was pinned. These changes break released programs:", *found]))
    lines = (f"{json.dumps(n)}: {json.dumps(p, ensure_ascii=False)}" for n, p in now.items())
    SNAPSHOT.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    extend()
