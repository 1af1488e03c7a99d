"""Each numbered folder holds the SQL that makes that store format from the one before.

Never edit a released folder. Add the next one, and raise `FORMAT`. Write it for one user's SQLite
file, with keywords in capitals and no `;` or `--` inside a string: `postgres.schema` translates
what creates, alters or drops, and runs the rest once for each user.
"""

import re
from pathlib import Path

from memloft.errors import StoreError

FORMAT = 2

_FOLDER = Path(__file__).parent


def script(format_number: int) -> str:
    files = sorted((_FOLDER / f"{format_number:03}").glob("*.sql"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


def statements(format_number: int) -> list[str]:
    """Each on one line, without comments."""
    bare = re.sub("--.*", "", script(format_number))
    return [" ".join(each.split()) for each in bare.split(";") if each.strip()]


def refuse_newer(format_number: int, where: object) -> None:
    if format_number > FORMAT:
        raise StoreError(
            f"{where} was written by a newer release of Memloft (store format {format_number}; "
            f"this release reads up to {FORMAT}). Upgrade Memloft."
        )
