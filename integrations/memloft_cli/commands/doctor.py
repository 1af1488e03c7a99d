import platform
import sqlite3
from collections.abc import Callable
from dataclasses import asdict, dataclass
from importlib.metadata import version

import typer

from memloft import Loft, MemloftError, Message, StoreError
from memloft_cli import options, output

app = typer.Typer()


@dataclass(frozen=True)
class _Finding:
    name: str
    ok: bool
    detail: str


@app.command()
def doctor(store: options.Store = None, as_json: options.AsJson = False) -> None:
    """Check the store, the embedder and the LLM.

    It downloads the embedder if need be, and exits with 1 if anything is wrong.
    """
    try:
        with Loft(store) as loft:
            findings = [_run(name, check, loft) for name, check in _CHECKS.items()]
    except MemloftError as error:
        findings = [_Finding("set-up", False, str(error))]
    versions = {
        "memloft": version("memloft"),
        "python": platform.python_version(),
        "sqlite": sqlite3.sqlite_version,
    }
    ok = all(finding.ok for finding in findings)
    if as_json:
        output.print_json({"ok": ok, "versions": versions, "checks": list(map(asdict, findings))})
    else:
        output.say(", ".join(f"{name} {number}" for name, number in versions.items()))
        for finding in findings:
            mark = output.plain("ok  ", "green") if finding.ok else output.plain("FAIL", "bold red")
            output.say(mark, f"{finding.name:<8}", finding.detail)
    if not ok:
        raise typer.Exit(1)


def _run(name: str, check: Callable[[Loft], str], loft: Loft) -> _Finding:
    try:
        return _Finding(name, True, check(loft))
    except MemloftError as error:
        return _Finding(name, False, str(error))


def _check_store(loft: Loft) -> str:
    if problems := loft.check():
        raise StoreError(" ".join(problems))
    return f"{loft.location} is sound, with {output.counted(len(loft.users()), 'user', 'users')}."


def _check_embedder(loft: Loft) -> str:
    [vector] = loft.embedder.embed(["Is the embedder within reach?"])
    return f"{loft.embedder.name} gives vectors of {len(vector)} dimensions."


def _check_llm(loft: Loft) -> str:
    if loft.llm is None:
        return "None is set, and none is needed."
    loft.llm.complete([Message("user", "Say OK.")], max_tokens=16)
    return "It answers."


_CHECKS = {"store": _check_store, "embedder": _check_embedder, "llm": _check_llm}
