"""Runs the `memloft` command for tests."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass

import pytest

from memloft_cli import main

MEMLOFT = [sys.executable, "-m", "memloft_cli"]


@dataclass
class Ran:
    status: int
    out: str
    err: str


def run(*arguments):
    """Runs it in this process."""
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as stopped:
        main([str(argument) for argument in arguments])
    return Ran(stopped.value.code, out.getvalue(), err.getvalue())


def run_json(*arguments):
    ran = run(*arguments, "--json")
    assert (ran.status, ran.err) == (0, "")
    return json.loads(ran.out)
