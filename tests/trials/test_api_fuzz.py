import subprocess
import sys
from pathlib import Path

TRIAL = Path(__file__).parents[2] / "trials" / "api_fuzz.py"


def test_schemathesis_finds_no_server_error_and_no_answer_outside_the_spec(store):
    command = [sys.executable, TRIAL, "--store", store, "--examples=4"]

    ran = subprocess.run(command, capture_output=True, text=True, timeout=900)

    assert (ran.returncode, ran.stdout[:7]) == (0, "passed:"), ran.stdout + ran.stderr
