"""Whether a folder is on another machine's disk."""

import os
from pathlib import Path

_OVER_A_NETWORK = frozenset(
    """nfs nfs4 cifs smb3 smbfs afpfs webdav davfs afs ceph ceph-fuse glusterfs lustre gpfs beegfs
    sshfs rclone s3fs gcsfuse mountpoint-s3 blobfuse2 gvfsd-fuse""".split()  # noqa: SIM905
)


def network_file_system(folder: Path) -> str | None:
    """Its name, or None for a local disk. The folder need not exist yet."""
    import psutil

    place = Path(os.path.realpath(folder))
    # Windows resolves a mapped drive to its share. A local device's path opens with \\? or \\.
    if place.drive.startswith("\\\\") and place.drive[2] not in "?.":
        return "SMB"
    try:
        mounts = psutil.disk_partitions(all=True)
    except OSError:
        return None
    # Of several that are mounted at one place, the last hides the others.
    kinds = {Path(mount.mountpoint): mount.fstype.removeprefix("fuse.") for mount in mounts}
    kind = next((kinds[each] for each in (place, *place.parents) if each in kinds), None)
    return kind if kind in _OVER_A_NETWORK else None
