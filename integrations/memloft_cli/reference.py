"""Prints docs/reference/cli.md, from the commands."""

from collections.abc import Iterator
from typing import Any

import typer

from memloft_cli.app import build_app

_INTRODUCTION = """\
# The command line

<!-- Generated. To refresh: uv run python -m memloft_cli.reference > docs/reference/cli.md -->

```sh
memloft add "I keep bees." --tag hobbies --meta since=2019
memloft search "What are my hobbies?" --json
memloft list --tag hobbies --since 2025-01-01
```

| Topic | Rule |
|---|---|
| Whose memory | `--store`, `--user` and `--space` override `MEMLOFT_STORE`, `MEMLOFT_USER` and \
`MEMLOFT_SPACE`. |
| `TIME` | ISO 8601, such as `2025-03-01` or `2025-03-01T09:30+01:00`. UTC if it has no offset. |
| `KEY=VALUE` | The value is JSON if it can be, else text: `n=3` is a number, `'n="3"'` a string. |
| Text | Put `--` before a text that starts with a dash. Standard input is read as UTF-8. |
| Output | Data goes to stdout. Errors, warnings and progress bars go to stderr. `list` and \
`search` print one line for each entry, and cut long texts; `show` and `--json` give all of it. |
| Control characters | Those in stored text are printed as escapes, such as `\\x1b`. |
| Passwords | Errors and warnings show one in a URL as `[masked]`. |
| Exit status | 0 for success, 1 for a failure, 2 for a mistyped command. |
"""


def reference() -> str:
    return _INTRODUCTION + "".join(_sections(typer.main.get_command(build_app()), "memloft"))


def _sections(group: Any, path: str) -> Iterator[str]:
    # Built from the parameters, because the layout of `--help` changes between typer's releases.
    for name, command in group.commands.items():
        if hasattr(command, "commands"):
            yield from _sections(command, f"{path} {name}")
            continue
        yield f"\n## {path} {name}\n\n{command.help}\n\n"
        yield "| Argument | Meaning | Default |\n|---|---|---|\n"
        for parameter in command.params:
            yield f"| `{_usage(parameter)}` | {parameter.help} | {_default(parameter)} |\n"


def _usage(parameter: Any) -> str:
    value: str = parameter.metavar or parameter.name.upper()
    if parameter.param_type_name == "argument":
        return value if parameter.required or value.startswith("[") else f"[{value}]"
    return ", ".join([*parameter.opts, *parameter.secondary_opts]) + (
        "" if parameter.is_flag else f" {value}"
    )


def _default(parameter: Any) -> str:
    sources = (parameter.envvar and f"${parameter.envvar}", parameter.default)
    return ", else ".join(f"`{source}`" for source in sources if source)


if __name__ == "__main__":
    print(reference(), end="")
