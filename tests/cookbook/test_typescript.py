import os
import shutil
import subprocess
from pathlib import Path

import pytest

from command_line import run_json
from scripted_endpoint import ScriptedEndpoint
from serving import running

RECIPE = Path(__file__).parents[2] / "cookbook" / "typescript"
MISTAKES = """
memloft.POST("/v1/recall", { body: { cue: "dog", budget: "small" } });
(await result(memloft.POST("/v1/retrieve", { body: { query: "dog" } })))[0].entry.words;
"""


@pytest.mark.skipif(not (shutil.which("npm") or os.environ.get("CI")), reason="It needs npm.")
def test_a_service_on_the_generated_client_remembers_each_of_its_users(tmp_path):
    folder = shutil.copytree(RECIPE, tmp_path / "app", ignore=shutil.ignore_patterns("node_*"))
    token = run_json("token", "issue", "--service")["token"]

    def npm(*arguments, status=0, **changes):
        environment = os.environ | endpoint.environment | changes
        environment = {"MEMLOFT_URL": server.url.removesuffix("/mcp")} | environment
        ran = subprocess.run(
            ["npm", "--loglevel=error", *arguments],
            cwd=folder,
            env={"MEMLOFT_TOKEN": token} | environment,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stdout + ran.stderr

    with (
        running("serve", "--http", "--set", "timeline.pair_model=false") as server,
        ScriptedEndpoint(then="Noted.") as endpoint,
    ):
        npm("install", "--prefer-offline", "--no-audit", "--no-fund", "--ignore-scripts")
        npm("run", "generate")
        # The types must know the fields. The compiler still writes the rest.
        (folder / "mistakes.ts").write_text((folder / "assistant.ts").read_text() + MISTAKES)
        complaints = [
            each for each in npm("run", "build", status=2).splitlines() if "error TS" in each
        ]
        assert [each.partition("(")[0] for each in complaints] == ["mistakes.ts"] * 2

        said = npm("start", "--", "ana", "My dog is called Biscuit.", "What is my dog called?")
        for user in ("ana", "ben"):
            npm("start", "--", user, "What is my dog called?")
        assert "401: Send a token" in npm("start", "--", "ana", "Hi.", status=1, MEMLOFT_TOKEN="x")

    assert said.endswith("Noted.\nNoted.\n")
    _, same_talk, later, bens = (str(body["messages"]) for body in endpoint.bodies)
    assert (same_talk.count("Biscuit"), "Biscuit" in later, "Biscuit" in bens) == (1, True, False)
