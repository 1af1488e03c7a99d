"""A command that starts Memloft from any folder, with any PATH, and will go on doing so."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from memloft import UsageError


def launcher() -> list[str]:
    if _runs_from_a_cache():
        script_name = "memloft.exe" if os.name == "nt" else "memloft"
        return [os.path.normpath(Path(_uv("tool", "dir", "--bin"), script_name))]
    # Links are not followed: installers keep the link, and move its target with each upgrade.
    called = shutil.which(sys.argv[0]) if Path(sys.argv[0]).stem == "memloft" else None
    if script := called or shutil.which("memloft", path=sysconfig.get_path("scripts")):
        return [os.path.abspath(script)]  # noqa: PTH100
    # -P keeps a project's own modules from standing in for Memloft's.
    return [sys.executable, "-P", "-m", "memloft_cli"]


def make_lasting() -> bool:
    """Puts Memloft where `launcher` says, if it is not there. Returns whether it had to.

    A client could run `uvx` itself, but that may want the network on any start.
    """
    if cached := _runs_from_a_cache():
        _uv("tool", "install", _requirement())
    return cached


def _runs_from_a_cache() -> bool:
    """True under `uvx` and `pipx run`, whose environments may be cleared at any time."""
    return any((folder / "CACHEDIR.TAG").is_file() for folder in Path(sys.prefix).parents)


def _uv(*arguments: str) -> str:
    advice = "Install it for good, with `pipx install memloft` or `uv tool install memloft`."
    uv = os.environ.get("UV") or shutil.which("uv")
    if uv is None:
        raise UsageError(f"This Memloft runs from a cache that may be cleared. {advice}")
    command = [uv, *arguments, "--color", "never"]
    ran = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    if ran.returncode:
        raise UsageError(f"uv could not install Memloft: {ran.stderr.strip()} {advice}")
    return ran.stdout.strip()


def _requirement() -> str:
    """Memloft, from where this one came."""
    package = distribution("memloft")
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    if control := origin.get("vcs_info"):
        return f"memloft @ {control['vcs']}+{origin['url']}@{control['commit_id']}"
    return f"memloft @ {origin['url']}" if origin else f"memloft>={package.version}"
