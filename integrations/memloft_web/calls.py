"""What the page needs beyond the JSON API. Each call is served as `POST /api/NAME`."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from memloft import Loft, Memory, UsageError
from memloft_api.operations import Operation

PREFIX = "/api"

_MINUTES_IN_A_DAY = 24 * 60


@dataclass(frozen=True)
class Choices:
    """Whose memory is shown, and whose else could be."""

    user: str
    space: str | None
    users: list[str]
    spaces: list[str]


def page_calls(loft: Loft) -> list[Operation]:
    def choices(memory: Memory) -> Choices:
        return Choices(memory.user, memory.space, loft.users(), loft.memory(memory.user).spaces())

    def now(memory: Memory, utc_offset_minutes: int) -> datetime:
        """The store's time in the browser's zone: the user's day may not be the server's."""
        if abs(utc_offset_minutes) >= _MINUTES_IN_A_DAY:
            raise UsageError("utc_offset_minutes must be less than a day.")
        zone = timezone(timedelta(minutes=utc_offset_minutes))
        return loft.services.scope(memory.user).now().astimezone(zone)

    return [Operation.of(call.__name__, call) for call in (choices, now)]
