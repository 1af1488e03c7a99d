"""The guide's starts, run as they are written."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from doc_examples import blocks
from memloft_mcp import http_app
from scripted_endpoint import ScriptedEndpoint
from serving import served

GUIDE = Path(__file__).parents[1] / "docs" / "guide"


@pytest.mark.parametrize("framework", ["langgraph", "llamaindex"])
def test_an_agent_is_told_what_an_earlier_process_heard(framework, tmp_path):
    [program] = blocks(GUIDE / f"{framework}.md", "python file")
    (tmp_path / "agent.py").write_text(program, "utf-8")

    with ScriptedEndpoint("Noted.", "Biscuit.") as endpoint:
        model = {"OPENAI_BASE_URL": endpoint.url, "OPENAI_API_KEY": "none", "MODEL": "scripted"}
        printed = [
            subprocess.check_output(
                [sys.executable, "agent.py", words], cwd=tmp_path, env=os.environ | model, text=True
            )
            for words in ("My dog is called Biscuit.", "What is my dog called?")
        ]

    assert printed == ["Noted.\n", "Biscuit.\n"]
    assert "My dog is called Biscuit." in json.dumps(endpoint.bodies[1]["messages"])


@pytest.mark.skipif(not shutil.which("curl"), reason="It needs curl.")
def test_the_calls_over_http_give_the_brief_and_the_recall(loft):
    script = "".join(blocks(GUIDE / "http.md", "sh session"))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    with served(http_app(loft)) as url:
        printed = subprocess.check_output(
            ["sh", "-ec", script.replace("http://127.0.0.1:8765", url)],
            env=os.environ | {"PATH": path, "no_proxy": "127.0.0.1"},
            text=True,
        )

    stored, brief, recall = map(json.loads, printed.splitlines())
    assert [entry["source"] for entry in stored] == ["user", "assistant"]
    assert "walnuts" in brief["text"]
    assert "90 minutes" in recall["text"]
