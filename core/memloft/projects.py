"""The one rule that picks a project's space, for hooks, servers and imports."""

import configparser
import hashlib
import os
import re
import sys
from itertools import takewhile
from pathlib import Path, PurePath, PureWindowsPath

_NAME_CHARACTERS = 60
_NO_FOLDER = "no-folder"
_URL_CHARACTERS = 2_000
_URL = re.compile(r"(?!file:)[\w+]+://(?P<host>(?:.*@)?[^/]+)/(?P<path>[^?#]*).*")
# One letter before the colon is a drive.
_SCP_FORM = re.compile(r"(?P<host>[^/:]{2,}):(?!//)(?P<path>.+)")


def project_space(folder: str | os.PathLike[str]) -> str | None:
    """The space of the git repository that holds `folder`, such as `shop-3fa91c07`.

    It is the repository's name and a digest of where it lies. So subfolders and worktrees share
    it, and commits, branches and remotes never change it. A folder in no repository, or only in
    one that holds the home folder, gives None.

    A folder that no longer exists, with no repository above it, is taken to have been one: its
    old conversations would otherwise show in every project.
    """
    path = _resolved(folder)
    if not isinstance(path, Path):
        return _named(path) if path else None
    home = real_path("~")
    if root := _repository_above(path):
        return None if root == home else _named(root)
    return None if os.path.lexists(path) or path == home else _named(path)


def chat_space(folder: str | os.PathLike[str]) -> str:
    """The space of a coding client's chat. Outside any repository it is the folder's own.

    With no space, what was said there would show in every project.
    """
    path = _resolved(folder)
    return project_space(folder) or (_named(path) if path else _NO_FOLDER)


def project_origin(folder: str | os.PathLike[str]) -> str | None:
    """Where the repository that holds `folder` was cloned from, such as `example.com/ana/shop`.

    It is the same for every protocol, port, login and letter case.
    """
    root = project_root(folder)
    if root is None:
        return None
    data = next((root / name for name in (".git", ".bare") if (root / name).is_dir()), root)
    url = _origin_in(data / "config")
    if remote := _URL.fullmatch(url) or _SCP_FORM.fullmatch(url):
        # What stands before the last "@" is a login, and may hold a password.
        host, path = remote["host"].rpartition("@")[2].partition(":")[0], remote["path"].strip("/")
        return f"{host}/{path}".lower().removesuffix(".git") if host and path else None
    is_path = url and ("://" not in url or url.startswith("file://"))
    return str(real_path(root / url.removeprefix("file://"))) if is_path else None


def project_root(folder: str | os.PathLike[str]) -> Path | None:
    """Where the repository that holds `folder` lies, which for a worktree is elsewhere."""
    path = _resolved(folder)
    root = _repository_above(path) if isinstance(path, Path) else None
    return None if root == real_path("~") else root


def _origin_in(file: Path) -> str:
    """Empty if there is none that can be read."""
    config = configparser.RawConfigParser(
        strict=False, allow_no_value=True, inline_comment_prefixes=("#", ";"), delimiters=("=",)
    )
    try:
        # Git's indentation means nothing, but here it would continue the line before.
        lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
        config.read_file(line.strip() for line in lines)
    except (OSError, configparser.Error):
        return ""
    url = (config.get('remote "origin"', "url", fallback="") or "").strip('"')
    return "" if "\0" in url or len(url) > _URL_CHARACTERS else url


def _resolved(folder: str | os.PathLike[str]) -> PurePath | None:
    """A `Path`, unless the folder is on another kind of system."""
    written = os.fspath(folder)
    if not written or "\0" in written:
        return None
    if PureWindowsPath(written).is_absolute() and not Path(written).is_absolute():
        return PureWindowsPath(written)
    return real_path(written)


def _repository_above(path: Path) -> Path | None:
    home = real_path("~")
    below_home = takewhile(lambda each: not home.is_relative_to(each), (path, *path.parents))
    return next(filter(None, map(_repository_at, below_home)), None)


def real_path(path: str | Path) -> Path:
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
    data = real_path(folder / pointer.removeprefix("gitdir: "))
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
