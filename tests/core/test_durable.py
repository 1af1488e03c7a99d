import errno
import os
import sys
from types import SimpleNamespace

import pytest

from memloft.storage import durable


@pytest.fixture
def save_on_macos(tmp_path, monkeypatch):
    """Replaces a file on a disk whose full sync fails with an error number, and lists the syncs."""

    def save(failure):
        syncs = []

        def fcntl(descriptor, command):
            syncs.append(command)
            if failure:
                raise OSError(failure, os.strerror(failure))

        monkeypatch.setattr(durable, "sys", SimpleNamespace(platform="darwin"))
        monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        monkeypatch.setattr(os, "fsync", lambda descriptor: syncs.append("plain"))
        with durable.replacing(tmp_path / "file", synced=True) as file:
            file.write(b"new")
        return syncs

    (tmp_path / "file").write_bytes(b"old")
    return save


@pytest.mark.parametrize(("failure", "syncs"), [(0, ["full"]), (errno.ENOTSUP, ["full", "plain"])])
def test_macos_syncs_as_fully_as_the_disk_can(save_on_macos, tmp_path, failure, syncs):
    assert save_on_macos(failure) == syncs
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_failed_sync_leaves_the_old_file_and_no_other(save_on_macos, tmp_path):
    with pytest.raises(OSError, match=os.strerror(errno.EIO)):
        save_on_macos(errno.EIO)

    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]
