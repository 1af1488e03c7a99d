import platform
import sqlite3
from collections.abc import Callable
from dataclasses import asdict, dataclass
from functools import partial
from importlib.metadata import version
from pathlib import Path

import typer

from memloft import Loft, MemloftError, ModelError, StoreError
from memloft.background import llm_queue
from memloft.salience import roles
from memloft.salience.feature import Salience
from memloft.search.lancedb import extra as lancedb_extra
from memloft.storage.switches import Switches
from memloft_cli import capture_is_off, options, output
from memloft_cli.clients import checkup

app = typer.Typer()


@dataclass(frozen=True)
class _Finding:
    name: str
    ok: bool
    detail: str


@app.command()
def doctor(
    store: options.Store = None,
    in_project: options.InProject = False,
    changes: options.ServerSettings = None,
    as_json: options.AsJson = False,
) -> None:
    """Check the store, the models and each installed client.

    It downloads the models if need be, and exits with 1 if anything is wrong.
    """
    try:
        with Loft(store, settings=options.settings_with(changes)) as loft:
            findings = [_run(name, partial(check, loft)) for name, check in _CHECKS.items()]
    except MemloftError as error:
        findings = [_Finding("set-up", False, str(error))]
    # A project's files can come from anyone, so their commands run only when asked for.
    clients = checkup.checks(Path.cwd() if in_project else None)
    findings += [_run(name, check) for name, check in clients]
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
            output.say(mark, f"{finding.name:<14}", finding.detail)
    if not ok:
        raise typer.Exit(1)


def _run(name: str, check: Callable[[], str]) -> _Finding:
    try:
        return _Finding(name, True, check())
    except MemloftError as error:
        return _Finding(name, False, str(error))


def _check_store(loft: Loft) -> str:
    if problems := loft.check():
        raise StoreError(" ".join(problems))
    return f"{loft.location} is sound, with {output.counted(len(loft.users()), 'user', 'users')}."


def _check_index(loft: Loft) -> str:
    if loft.settings.search.index == "exact":
        return "It is set to exact."
    if lancedb_extra.is_installed():
        return "LanceDB is installed."
    most = max((loft.memory(user).count() for user in loft.users()), default=0)
    if most < lancedb_extra.LARGE_MEMORY:
        return "It is exact, which suits memories of this size."
    return f"With {most:,} entries, LanceDB would search faster. {lancedb_extra.REMEDY}"


def _check_embedder(loft: Loft) -> str:
    [vector] = loft.embedder.embed(["Is the embedder within reach?"])
    return f"{loft.embedder.name} gives vectors of {len(vector)} dimensions."


def _check_reader(loft: Loft) -> str:
    if not loft.settings.salience.facts:
        return "It is turned off."
    Salience.of(loft.services).reader.words("Is the reader within reach?")
    return "It loads."


def _check_capture(loft: Loft) -> str:
    switches = Switches.read(loft.local_folder)
    state = "It is on."
    if switches.paused or capture_is_off():
        state = (
            "It is paused until `memloft resume`." if switches.paused else "MEMLOFT_CAPTURE is off."
        )
    return f"{state} Excluded: {', '.join(switches.excluded)}." if switches.excluded else state


def _check_pair_model(loft: Loft) -> str:
    if not loft.settings.timeline.pair_model:
        return "It is turned off."
    try:
        loft.load_pair_model()
    except ModelError as error:
        raise ModelError(f"Until it loads, only rules find replaced statements. {error}") from error
    return "It loads."


def _check_llm(loft: Loft) -> str:
    if loft.llm is None:
        return "None is set, and none is needed."
    roles.try_out(loft.llm, loft.settings.salience.instructions)
    given_up = {user: llm_queue.depth(loft.services.scope(user))[1] for user in loft.users()}
    if users := [user for user, count in given_up.items() if count]:
        jobs = output.counted(sum(given_up.values()), "job was", "jobs were")
        named = ", ".join(users[:5]) + (f" and {len(users) - 5} more" if users[5:] else "")
        raise ModelError(f"It works now, but {jobs} given up, of {named}. {llm_queue.REMEDY}")
    return "It reviews an exchange, in the form that is asked for."


_CHECKS = {
    "store": _check_store,
    "index": _check_index,
    "embedder": _check_embedder,
    "reader": _check_reader,
    "pair model": _check_pair_model,
    "llm": _check_llm,
    "capture": _check_capture,
}
