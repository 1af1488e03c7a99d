"""A process that does the work which hooks leave, if no server will, and then ends."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memloft.entries.waiting import Waiting
    from memloft.storage.local import LocalFiles

# The client is busy with the turn just now, and a reply may follow its prompt at once.
_SECONDS_TO_GATHER = 1
_NICENESS = 10


def see_to(store: str | None, user: str, local: "LocalFiles", changes: Sequence[str] = ()) -> None:
    """Starts the process if work has been requested and nobody has the duty.

    Args:
        changes: Settings, as `--set` takes them.
    """
    from memloft.background.duty import Duty

    duty = Duty(local, user)
    if duty.is_requested() and not duty.is_taken():
        start({"store": store, "user": user, "changes": list(changes)})


def hand_over(store: str | None, user: str, waiting: "Waiting", name: str) -> None:
    """For a text too long to mask while a prompt waits. Unmasked, it goes only through a pipe.

    Args:
        name: Its place in the spool.
    """
    [message] = waiting.messages
    capture = vars(waiting) | {"at": waiting.at.isoformat(), "messages": [message.to_dict()]}
    start({"store": store, "user": user, "changes": [], "capture": capture, "name": name})


def start(job: dict[str, Any]) -> None:
    # A client waits for every process that holds a hook's output, and kills those in its group.
    apart: dict[str, Any] = {"start_new_session": True}
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NO_WINDOW | subprocess.CREATE_NEW_PROCESS_GROUP}
    process = subprocess.Popen(
        [sys.executable, "-P", "-m", __spec__.name],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        **apart,
    )
    # The system reaps it once this process has ended, so Python need not warn that nobody did.
    process.returncode = 0
    if process.stdin:
        with process.stdin as pipe:
            pipe.write(json.dumps(job).encode())


def work(job: dict[str, Any]) -> None:
    from memloft.background.duty import Duty
    from memloft.storage.location import local_files

    local = local_files(job["store"])
    duty = Duty(local, job["user"])
    if "capture" in job:
        _keep(job["capture"], job["name"], local, job["user"])
        duty.request()
    # Looked at again after each release: a hook that found the duty taken has started nobody.
    while duty.is_requested() and duty.take():
        try:
            time.sleep(_SECONDS_TO_GATHER)
            if not duty.accept_request():
                return
            _consolidate(job)
        finally:
            duty.release()


def _keep(capture: dict[str, Any], name: str, local: "LocalFiles", user: str) -> None:
    from memloft.entries.policy import Policy
    from memloft.entries.waiting import Waiting, within_limit
    from memloft.messages import as_messages

    [message] = as_messages(capture["messages"])
    fields: dict[str, Any] = {
        "at": datetime.fromisoformat(capture["at"]),
        "messages": within_limit(message, masks=True, policy=Policy.from_environment(user)),
    }
    Waiting(**capture | fields).put(local.spool(user), name)


def _consolidate(job: dict[str, Any]) -> None:
    from memloft import Loft
    from memloft_cli.options import settings_with

    changes = job["changes"] or os.environ.get("MEMLOFT_SET", "").split()
    with Loft(job["store"], settings=settings_with(changes)) as loft:
        loft.memory(job["user"]).consolidate()


if __name__ == "__main__":
    # Read before anything slow is imported, as the hook waits until a long text has been taken.
    given = json.load(sys.stdin.buffer)
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    work(given)
