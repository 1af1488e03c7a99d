import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from peft import AutoPeftModelForCausalLM
from safetensors.torch import load_file

import tiny_run
from command_line import run
from memloft import Message, UsageError
from memloft.models import OpenAILLM
from memloft.training import chat_app, load_adapter
from serving import served
from training_data import hotpot, write

CREDITS = ("forks", "rollouts")


class Interrupted(Exception):
    pass


def weights(folder):
    return load_file(folder / "adapter_model.safetensors")


def report(folder):
    content = json.loads((folder / "report.json").read_text())
    for rows in content["history"].values():
        for row in rows:
            del row["seconds"]
    return content


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return write(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="module")
def finished_by(tiny_model, data, tmp_path_factory):
    folders = {credit: tmp_path_factory.mktemp(credit) for credit in CREDITS}
    for credit, folder in folders.items():
        tiny_run.train(tiny_model, data, folder, {"rl.credit": credit})
    return folders


@pytest.fixture(scope="module")
def finished(finished_by):
    return finished_by["forks"]


@pytest.mark.parametrize("credit", CREDITS)
def test_a_resumed_run_equals_an_uninterrupted_one(tiny_model, data, finished_by, tmp_path, credit):
    def stop(phase, done, total, figures):
        if done == 1 and phase in ("warm start", "RL"):
            raise Interrupted

    whole, resumed, changes = finished_by[credit], tmp_path, {"rl.credit": credit}
    for _ in range(2):
        with pytest.raises(Interrupted):
            tiny_run.train(tiny_model, data, resumed, changes, resume=True, watch=stop)
    tiny_run.train(tiny_model, data, resumed, changes, resume=True)

    torch.testing.assert_close(weights(resumed), weights(whole), atol=0, rtol=0)
    assert report(resumed) == report(whole)
    first, second = report(whole)["history"]["RL"]
    assert first["gradient_norm"] > 0
    assert (second["kl"] > 0) == (credit == "rollouts")


def test_a_warm_start_can_be_made_longer_until_rl_begins(tiny_model, data, finished, tmp_path):
    def steps(folder, changes):
        history = tiny_run.train(tiny_model, data, folder, changes, resume=True)["history"]
        return len(history["warm start"])

    only = {"rl.steps": 0, "run.scored_episodes": 0}
    longer = {"warm_start.steps": 3}

    assert steps(tmp_path, only) == 2
    assert steps(tmp_path, only | longer) == 3
    assert steps(shutil.copytree(finished, tmp_path / "after RL"), longer) == 2


def test_another_seed_gives_another_run(tiny_model, data, finished, tmp_path):
    changes = {"run.seed": 1, "rl.steps": 0, "run.scored_episodes": 0}

    other = tiny_run.train(tiny_model, data, tmp_path, changes)["history"]["warm start"]

    assert other[1]["loss"] != report(finished)["history"]["warm start"][1]["loss"]


def test_a_run_is_neither_overwritten_nor_resumed_as_another(tiny_model, data, finished, tmp_path):
    with pytest.raises(UsageError, match="--resume"):
        tiny_run.train(tiny_model, data, finished)
    with pytest.raises(UsageError, match=r"rl\.kl = 0\.1, not 0\.5"):
        tiny_run.train(tiny_model, data, finished, {"rl.kl": 0.5}, resume=True)
    with pytest.raises(UsageError, match="has data ="):
        tiny_run.train(tiny_model, write(tmp_path, [hotpot()]), finished, resume=True)


@pytest.mark.parametrize("credit", CREDITS)
def test_two_processes_train_what_one_does(tiny_model, data, finished_by, tmp_path, credit):
    finished = finished_by[credit]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        port = listener.getsockname()[1]
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--multi_gpu"]
    launch += ["--num_processes=2", "--main_process_ip=127.0.0.1", f"--main_process_port={port}"]
    loopback = next(name for _, name in socket.if_nameindex() if name.startswith("lo"))

    subprocess.run(
        [*launch, Path(tiny_run.__file__), tiny_model, data, tmp_path, credit],
        env=os.environ | {"ACCELERATE_USE_CPU": "true", "GLOO_SOCKET_IFNAME": loopback},
        check=True,
        timeout=600,
    )

    assert report(tmp_path)["processes"] == 2
    for phase, rows in report(finished)["history"].items():
        for one, two in zip(rows, report(tmp_path)["history"][phase], strict=True):
            assert two == pytest.approx(one, rel=1e-2, abs=1e-4)
    torch.testing.assert_close(weights(tmp_path), weights(finished), atol=2e-4, rtol=0)


@pytest.mark.parametrize("method", ["agemem", "salimory"])
def test_the_command_leaves_an_adapter_that_peft_loads(tiny_model, tmp_path, method):
    out = tmp_path / "out"
    flags = ["--model", tiny_model, "--out", out, "--steps", 1]

    ran = run("train", method, *flags, "--set=episode.reply_tokens=4", "--set=warm_start.steps=1")

    assert ran.status == 0, ran.err
    assert "RL 1/1  reward" in ran.err
    assert "RL's gain" in ran.out
    assert (out / "rewards.png").read_bytes().startswith(b"\x89PNG")
    loaded = AutoPeftModelForCausalLM.from_pretrained(out)
    assert any(p.any() for name, p in loaded.named_parameters() if "lora_B" in name)


def test_a_served_adapter_replies_as_it_does_in_the_process(finished):
    llm, messages = load_adapter(finished), [Message("user", "Hello")]

    with served(chat_app({"trained": llm})) as url:
        reply = OpenAILLM(f"{url}/v1", "trained").complete(messages, max_tokens=20)

    assert (
        reply == llm.complete(messages, max_tokens=20) != llm.base.complete(messages, max_tokens=20)
    )
    with pytest.raises(UsageError, match="the model takes 2,048"):
        llm.complete(messages, max_tokens=3000)
