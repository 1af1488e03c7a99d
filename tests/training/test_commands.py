import os
import subprocess
import sys
from pathlib import Path

import pytest

from command_line import run, run_json
from memloft import Reply, training
from memloft.models import OpenAILLM, ScriptedLLM
from memloft.training import Scores, chat_app, methods
from memloft_cli import listening
from scripted_endpoint import ScriptedEndpoint
from serving import request, served
from training_data import BAKERY, conversation, write

RECIPE = Path(__file__).parents[2] / "cookbook" / "trained_agent.py"


def train(folder, *more, data=None):
    data = data or write(folder)
    return run("train", "agemem", "--model", "none", "--data", data, "--out", folder / "out", *more)


def test_the_environments_import_no_torch():
    code = "import sys; sys.modules['torch'] = None; import memloft.training"

    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_missing_extra_prints_its_install_line(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)

    ran = train(tmp_path)

    assert ran.status == 1
    assert "pip install 'memloft[train]'" in ran.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--set", "rl.rollouts=1"], "rollouts"),
        (["--set", "rl.learning_rate=inf"], "learning_rate"),
        (["--set", "rl.speed=1"], "speed"),
        (["--set", "episode.fewest_distractors=9"], "more than distractors"),
        (["--seed", "-1"], "seed"),
        (["--config", "missing.toml"], "Cannot read missing.toml"),
        (["--set", "episode.evidence_words=1"], "episode.evidence_words"),
        (["--llm-judge"], "MEMLOFT_LLM_URL"),
    ],
)
def test_a_bad_setting_is_refused_before_any_model_is_looked_for(tmp_path, more, message):
    ran = train(tmp_path, *more)

    assert ran.status == 1
    assert message in ran.err


def test_a_folder_or_split_that_cannot_be_used_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(methods, "_EXTRA", ())

    assert '"train" split' in train(tmp_path, data=write(tmp_path, {"dev": [conversation()]})).err
    (tmp_path / "out").write_text("a file")
    assert "Cannot write" in train(tmp_path).err
    assert "holds no adapter" in run("train", "serve", tmp_path).err


def test_eval_scores_an_endpoint_on_agemem(tmp_path, monkeypatch):
    with ScriptedEndpoint(then="Lund") as endpoint:
        for name, value in endpoint.environment.items():
            monkeypatch.setenv(name, value)
        dev = run_json("eval", write(tmp_path), "--environment", "agemem")
        test = run("eval", write(tmp_path), "--environment", "agemem", "--test")

    assert (dev["episodes"], dev["scores"]["success"]["mean"]) == (1, 1)
    assert dev["scores"]["storage"]["mean"] == 0
    assert ["success", "0.000"] in [line.split() for line in test.out.splitlines()]


def test_eval_gives_each_model_of_an_endpoint_its_part(tmp_path, monkeypatch):
    models = {
        "player": ScriptedLLM(then="Not JSON."),
        "reader": ScriptedLLM(then="No idea."),
        "rater": ScriptedLLM(then={"score": 0.25}),
    }
    with served(chat_app(models)) as url:
        monkeypatch.setenv("MEMLOFT_LLM_URL", f"{url}/v1")
        monkeypatch.setenv("MEMLOFT_LLM_MODEL", "player")
        flags = ["--environment", "salimory", "--generator", "reader", "--judge", "rater"]
        report = run_json("eval", write(tmp_path), *flags)

    assert report["failures"] == {"writing": 1}
    assert report["scores"]["response"]["mean"] == 0.25 * (1 + 0.5 * 0.25)
    assert "Where do I live?" in models["reader"].calls[0].text


def test_intervals_match_known_values():
    def scores(rewards):
        rows = [{"reward": each, "success": float(each >= 80)} for each in rewards]
        return Scores(rows, [None] * len(rows))

    estimates = scores(range(100)).estimates

    assert estimates["success"] == pytest.approx((0.2, 0.1334, 0.2888), abs=1e-4)
    assert estimates["reward"] == pytest.approx((49.5, 49.5 - 5.66, 49.5 + 5.66), abs=0.3)
    assert scores(range(1, 101)).minus(scores(range(100)))["reward"] == (1, 1, 1)


def test_the_recipe_saves_in_one_process_and_answers_in_another():
    llm = ScriptedLLM(
        ScriptedLLM.tool_call("add_memory", content=BAKERY),
        "OK.",
        ScriptedLLM.tool_call("retrieve_memory", query="founder"),
        lambda asked: asked.messages[-1].content,
    )
    with served(chat_app({"trained": llm})) as url:
        names = os.environ | {"MEMLOFT_LLM_URL": f"{url}/v1", "MEMLOFT_LLM_MODEL": "trained"}
        said = [
            subprocess.check_output([sys.executable, RECIPE, words], env=names, text=True)
            for words in (BAKERY, "Who founded it?")
        ]

    assert said[0] == "OK.\n"
    assert BAKERY in said[1]


def test_the_server_says_when_a_reply_was_cut_off():
    with served(chat_app({"m": ScriptedLLM(Reply("Well,", truncated=True))})) as url:
        reply = OpenAILLM(f"{url}/v1", "m").complete([{"role": "user", "content": "Hi"}])

    assert (reply.text, reply.truncated) == ("Well,", True)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"model": "other"}, "one of: m"),
        ({"messages": []}, "messages"),
        ({"messages": [{"role": "pilot", "content": ""}]}, "role"),
        ({"tools": [{}]}, "tools[0].function"),
        ({"stream": True}, "does not stream"),
        ({"padding": "x" * 2**20}, "over the limit"),
    ],
)
def test_the_server_refuses_a_bad_request_with_its_cause(changes, message):
    body = {"model": "m", "messages": [{"role": "user", "content": "Hi"}]} | changes
    with served(chat_app({"m": ScriptedLLM()})) as url:
        response = request("POST", f"{url}/v1/chat/completions", json=body)

    assert response.status_code == 400
    assert message in response.json()["error"]["message"]


@pytest.mark.parametrize("own_key", [None, "chosen-by-the-user"])
def test_train_serve_answers_only_with_its_key(tmp_path, monkeypatch, own_key):
    llm, statuses = ScriptedLLM(then="Hello."), []
    llm.base = llm
    body = {"model": "trained", "messages": [{"role": "user", "content": "Hi"}]}
    apps = []
    monkeypatch.setattr(training, "load_adapter", lambda _: llm)
    monkeypatch.setattr(listening, "run", lambda app, _, __, tell: (apps.append(app), tell("URL")))
    if own_key:
        monkeypatch.setenv("MEMLOFT_LLM_KEY", own_key)

    printed = run("train", "serve", tmp_path).out
    key = own_key or printed.split("MEMLOFT_LLM_KEY=")[1].strip()

    with served(*apps) as url:
        for headers in ({}, {"Authorization": "Bearer other"}, {"Authorization": "Bearer"}):
            statuses.append(
                request("POST", f"{url}/v1/chat/completions", json=body, headers=headers)
            )
        reply = OpenAILLM(f"{url}/v1", "trained", key=key).complete(body["messages"])
    assert [each.status_code for each in statuses] == [401] * 3
    assert (reply.text, len(llm.calls)) == ("Hello.", 1)
    assert ("MEMLOFT_LLM_KEY" in printed) == (own_key is None)
