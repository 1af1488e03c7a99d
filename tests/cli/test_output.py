import json
import os
import subprocess
import unicodedata

from hypothesis import given
from hypothesis import strategies as st

from command_line import MEMLOFT, run, run_json
from memloft import ModelError
from memloft_cli.output import plain


def test_stored_text_is_never_markup_or_a_terminal_escape():
    text = "[bold]tea[/nope] :smile: \x1b]0;title\x07 \x9b2J"
    entry_id = run_json("add", text, "--tag", "[red]\x1b[2J")["id"]

    for arguments in (["list"], ["search", "tea"], ["show", entry_id]):
        printed = run(*arguments).out
        assert r"[bold]tea[/nope] :smile: \x1b]0;title\x07 \x9b2J" in printed
        assert "\x1b" not in printed
    assert run_json("show", entry_id)["text"] == text


@given(st.text())
def test_no_control_character_is_printed_but_tab_and_newline(text):
    controls = {each for each in plain(text).plain if unicodedata.category(each) == "Cc"}

    assert controls <= {"\t", "\n"}


def test_cp1252_output_escapes_what_it_cannot_show_and_json_loses_nothing():
    run("add", "Đặng thích phở")
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}

    listed, as_json = (
        subprocess.check_output([*MEMLOFT, "list", *flags], env=environment).decode("cp1252")
        for flags in ([], ["--json"])
    )

    assert r"thích ph\u1edf" in listed
    assert json.loads(as_json)[0]["text"] == "Đặng thích phở"


def test_a_closed_pipe_ends_the_command_quietly():
    run("add", "I keep bees.")
    reading, writing = os.pipe()
    os.close(reading)

    for flags in ([], ["--json"]):
        ran = subprocess.run([*MEMLOFT, "list", *flags], stdout=writing, stderr=subprocess.PIPE)
        assert (ran.returncode, ran.stderr) == (1, b"")
    os.close(writing)


def test_a_warning_is_one_line_on_stderr_and_the_command_succeeds(monkeypatch):
    def offline(self, texts):
        raise ModelError("The hub is\nout of reach.")

    monkeypatch.setattr("memloft.models.embedder.OnnxEmbedder.embed", offline)

    ran = run("add", "I keep bees.", "--json")

    assert (ran.status, json.loads(ran.out)["text"]) == (0, "I keep bees.")
    [line] = ran.err.splitlines()
    assert line.startswith("warning: ")
    assert "The hub is out of reach." in line
