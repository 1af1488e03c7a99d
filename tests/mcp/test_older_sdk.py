"""`.ci/install` repeats this beside the real thing."""

import os
import subprocess

from command_line import MEMLOFT


def test_beside_an_older_sdk_serve_names_the_conflict_and_other_commands_work(tmp_path):
    (info := tmp_path / "site/mcp-1.30.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Name: mcp\nVersion: 1.30.0\n")
    (tmp_path / "site/mcp.py").touch()

    def run(*arguments):
        environment = os.environ | {"PYTHONPATH": str(info.parent)}
        return subprocess.run(
            [*MEMLOFT, *arguments], env=environment, input="", capture_output=True, text=True
        )

    served = run("serve")

    assert (served.returncode, served.stdout) == (1, "")
    assert "needs mcp 2.4 or later, and this environment has 1.30.0" in served.stderr
    assert "Traceback" not in served.stderr
    assert [run(command).returncode for command in ("--help", "list")] == [0, 0]
