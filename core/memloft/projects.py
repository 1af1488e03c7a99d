"""The one rule that picks a project's space, for hooks, servers and imports."""

import hashlib
import os
import re
import sys
from pathlib import Path, PurePath, PureWindowsPath

_NAME_CHARACTERS = 60


def project_space(folder: str | os.PathLike[str]) -> str | None:
    """The space of the git repository that holds `folder`, such as `shop-3fa91c07`.

    It is the repository's name and a digest of where it lies. So subfolders and worktrees share
    it, and commits, branches and remotes never change it. A folder in no repository, or only in
    one that holds the home folder, gives None.

    A folder that no longer exists, with no repository above it, is taken to have been one: its
    old conversations would otherwise show in every project.
    """
    written = os.fspath(folder)
    if not written or "\0" in written:
        return None
    if PureWindowsPath(written).is_absolute() and not Path(written).is_absolute():
        return _named(PureWindowsPath(written))
    path, home = _real(written), _real("~")
    for candidate in (path, *path.parents):
        if home.is_relative_to(candidate):
            break
        if root := _repository_at(candidate):
            return None if root == home else _named(root)
    return None if os.path.lexists(path) or path == home else _named(path)


def _real(path: str | Path) -> Path:
    # Unlike `Path`'s methods, these raise for neither an unknown user nor a loop of links.
    return Path(os.path.realpath(os.path.expanduser(path)))  # noqa: PTH111


def _repository_at(folder: Path) -> Path | None:
    """Where the repository that is checked out in `folder` lies. Git itself need not be there."""
    marker = folder / ".git"
    try:
        if marker.is_dir():
            return folder if (marker / "HEAD").exists() else None
        pointer = os.fsdecode(marker.read_bytes()).strip() if marker.is_file() else ""
    except OSError:
        return None
    if not pointer.startswith("gitdir: ") or "\0" in pointer:
        return None
    data = _real(folder / pointer.removeprefix("gitdir: "))
    if data.parent.name == "worktrees":
        data = data.parent.parent
    return data.parent if data.name in (".git", ".bare") else data


def _named(root: PurePath) -> str:
    # Clients on Windows and macOS spell one folder in different letter cases.
    ignores_case = isinstance(root, PureWindowsPath) or sys.platform == "darwin"
    place = str(root).lower() if ignores_case else str(root)
    name = re.sub(r"[^\w.-]+", "-", root.name.lower().removesuffix(".git")).strip("-.")
    digest = hashlib.sha256(place.encode(errors="backslashreplace")).hexdigest()
    return f"{name[:_NAME_CHARACTERS] or 'project'}-{digest[:8]}"
