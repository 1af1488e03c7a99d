"""Each numbered folder holds the SQL that makes that store format from the one before.

Never edit a released folder. Add the next one, and raise `FORMAT`.
"""

from pathlib import Path

FORMAT = 1


def script(format_number: int) -> str:
    files = sorted((Path(__file__).parent / f"{format_number:03}").glob("*.sql"))
    return "\n".join(file.read_text(encoding="utf-8") for file in files)
