from types import SimpleNamespace

import psutil
import pytest

from memloft import Loft, StoreError
from stores import texts


@pytest.fixture
def mount(monkeypatch):
    """Adds a line to this machine's own table of mounts."""
    table = psutil.disk_partitions(all=True)
    monkeypatch.setattr(psutil, "disk_partitions", lambda **_: table)
    return lambda place, kind: table.append(SimpleNamespace(mountpoint=str(place), fstype=kind))


@pytest.mark.parametrize("kind", ["nfs4", "cifs", "smbfs", "fuse.sshfs"])
def test_a_store_on_a_network_disk_is_read_but_not_written(tmp_path, mount, kind):
    share = tmp_path / "share"
    with Loft(share / "memories") as loft:
        loft.memory("ana").add("I row.")
    (tmp_path / "link").symlink_to(share)
    mount(share, kind)

    with Loft(tmp_path / "link" / "memories") as loft:
        for call in (lambda: loft.memory("ana").add("I swim."), loft.ping):
            with pytest.raises(StoreError, match="network disk"):
                call()
        assert "network disk" in loft.check()[0]
        assert loft.memory("ana").retrieve("row")[0].entry.text == "I row."
        loft.migrate(tmp_path / "local")

    with Loft(tmp_path / "local") as loft:
        loft.memory("ana").add("I swim.")
        assert sorted(texts(loft.memory("ana").entries())) == ["I row.", "I swim."]


def test_it_takes_a_backup_but_no_migration(tmp_path, mount):
    mount(tmp_path / "share", "nfs")
    with Loft(tmp_path / "shared-not") as loft:
        loft.memory("ana").add("I row.")

        loft.backup(tmp_path / "share" / "monday")
        with pytest.raises(StoreError, match="network disk"):
            loft.migrate(tmp_path / "share" / "live")

    with Loft(tmp_path / "share" / "monday") as backup:
        assert texts(backup.memory("ana").entries()) == ["I row."]


@pytest.mark.parametrize("why", ["one machine", "a local disk inside it"])
def test_where_it_is_safe_it_is_written(tmp_path, mount, why):
    mount(tmp_path, "nfs")
    (folder := tmp_path / "memories").mkdir()
    if why == "one machine":
        (folder / "one-machine").touch()
    else:
        mount(folder, "ext4")

    with Loft(folder) as loft:
        assert loft.memory("ana").add("I row.").text == "I row."
