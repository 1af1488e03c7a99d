"""A hook's problems go to stderr, which the client does not show the model."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from memloft.errors import MemloftError, MemloftWarning
from memloft_cli.passwords import without_passwords


def complain(problem: object) -> None:
    with suppress(OSError):
        line = f"memloft hook: {without_passwords(problem)}\n"
        os.write(2, line.encode(errors="backslashreplace"))


@contextmanager
def only_warning() -> Iterator[None]:
    try:
        yield
    except (MemloftError, OSError) as error:
        warnings.warn(str(error), MemloftWarning, stacklevel=1)
