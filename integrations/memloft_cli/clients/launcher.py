"""A command that starts Memloft from any folder, with any PATH, and will go on doing so."""

import json
import os
import shutil
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from memloft import UsageError


def launcher() -> list[str]:
    if _runs_from_a_cache():
        return [_uv(), "tool", "run", "--from", _requirement(), "memloft"]
    # Links are not followed: installers keep the link, and move its target with each upgrade.
    called = shutil.which(sys.argv[0]) if Path(sys.argv[0]).stem == "memloft" else None
    if script := called or shutil.which("memloft", path=sysconfig.get_path("scripts")):
        return [os.path.abspath(script)]  # noqa: PTH100
    # -P keeps a project's own modules from standing in for Memloft's.
    return [sys.executable, "-P", "-m", "memloft_cli"]


def _runs_from_a_cache() -> bool:
    """True under `uvx` and `pipx run`, whose environments may be cleared at any time."""
    return any((folder / "CACHEDIR.TAG").is_file() for folder in Path(sys.prefix).parents)


def _uv() -> str:
    # uv names its own file in UV, but the one on the PATH outlives upgrades.
    if found := shutil.which("uv") or os.environ.get("UV"):
        return str(Path(found).absolute())
    raise UsageError(
        "This Memloft runs from a cache that may be cleared. Install it for good, with "
        "`pipx install memloft` or `uv tool install memloft`, and try again."
    )


def _requirement() -> str:
    """This very release, from where it came."""
    package = distribution("memloft")
    origin = json.loads(package.read_text("direct_url.json") or "{}")
    if control := origin.get("vcs_info"):
        return f"memloft @ {control['vcs']}+{origin['url']}@{control['commit_id']}"
    return f"memloft @ {origin['url']}" if origin else f"memloft=={package.version}"
