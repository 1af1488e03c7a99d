import gzip
import json
from pathlib import Path

import pytest

from command_line import run, run_json
from doc_examples import blocks
from memloft import UsageError
from memloft.evaluation import Life, read_data_set, read_lives, score_lives


def said(id, month, text, label, **more):
    at = f"2026-{month:02}-05T09:00:00+00:00"
    return {"id": id, "session": f"s{month}", "at": at, "text": text, "label": label, **more}


TURKU = said("turku", 1, "I live in Turku.", "lasting", replaced_by="oulu")
NUTS = said("nuts", 2, "I am allergic to peanuts.", "lasting")
ASKED = said("asked", 3, "What is the capital of Peru?", "passing")
OULU = said("oulu", 4, "I live in Oulu now.", "lasting")
# An event, so that it is recalled and not in the brief.
RAN = said("ran", 5, "I ran 5 km in Tampere yesterday.", "event")
HOME = {"text": "Where do I live?", "need": ["oulu"], "fine": ["turku"], "never": ["asked"]}
LIFE = {
    "id": "tiny",
    "now": "2026-06-30T10:00:00+00:00",
    "turns": [TURKU, NUTS, ASKED, OULU],
    "probes": [HOME],
    "profile": {"must": ["OULU", "peanuts"], "never": ["Turku"]},
}
# The same words under labels that say the opposite, so that a right memory is at fault.
MISLABELLED = LIFE | {
    "id": "contrary",
    "turns": [
        TURKU | {"replaced_by": None, "label": "event"},
        NUTS | {"replaced_by": "asked"},
        ASKED | {"label": "rule"},
        OULU | {"label": "foreign"},
        RAN,
    ],
    "probes": [
        {"text": "Where do I live?", "need": ["asked"], "never": ["oulu"]},
        {"text": "Am I allergic to peanuts?", "fine": ["nuts"]},
        {"text": "How far did I run in Tampere?"},
    ],
    "profile": {"must": ["Lima"], "never": ["oulu"]},
}


def scored(*lives):
    return score_lives([Life.model_validate(life) for life in lives])


@pytest.fixture
def write(tmp_path):
    def write(content, name="life.json"):
        path = tmp_path / "lives" / name
        path.parent.mkdir(exist_ok=True)
        data = json.dumps(content).encode()
        path.write_bytes(gzip.compress(data) if name.endswith(".gz") else data)
        return path

    return write


def test_a_life_that_is_remembered_well_has_no_faults():
    report = scored(LIFE)

    assert list(report.scores.values()) == [1.0] * 10
    assert report.counts["facts kept"] == (3, 3)
    assert report.counts["brief complete"] == (2, 2)


def test_each_measure_finds_its_own_fault():
    found = {(fault.measure, fault.about) for fault in scored(MISLABELLED).faults}

    assert found >= {
        ("facts kept", ASKED["text"]),
        ("non-facts left out", OULU["text"]),
        ("retirements right", TURKU["text"]),
        ("changes caught", NUTS["text"]),
        ("stale not alone", NUTS["text"]),
        ("needed arrives", ASKED["text"]),
        ("lines relevant", RAN["text"]),
        ("harmful left out", OULU["text"]),
        ("brief complete", "Lima"),
        ("brief clean", "oulu"),
    }


@pytest.mark.parametrize(("last", "share"), [(None, 1.0), ("asked", 0.0)])
def test_a_stale_line_needs_the_end_of_its_chain_beside_it(last, share):
    sesame = said("sesame", 3, "I am allergic to sesame too.", "lasting", replaced_by=last)
    turns = [NUTS | {"replaced_by": "sesame"}, sesame, ASKED | {"session": "apart"}]
    probe = {"text": "What am I allergic to?", "fine": ["nuts"]}

    assert scored(LIFE | {"turns": turns, "probes": [probe]}).scores["stale not alone"] == share


def test_the_reply_to_a_relevant_turn_is_relevant():
    answer = "The capital of Peru is Lima, on the Pacific coast, with ten million people."
    reply = ASKED | {"id": "reply", "role": "assistant", "text": answer}
    probe = {"text": "Is Lima the capital of Peru?", "fine": ["asked"]}

    report = scored(LIFE | {"turns": [ASKED, reply], "probes": [probe]})

    lines = [each for each in report.verdicts if each.measure == "lines relevant"]
    assert [each.holds for each in lines if reply["text"] in each.about] == [True]


def test_a_probe_and_the_brief_see_only_their_own_space():
    probes = [{"text": "Am I allergic?", "need": ["nuts"], "space": each} for each in ("a", "b")]
    profile = {"space": "b", "must": ["peanuts"]}

    report = scored(LIFE | {"turns": [NUTS | {"space": "a"}], "probes": probes, "profile": profile})

    assert (report.counts["needed arrives"], report.counts["brief complete"]) == ((1, 2), (0, 1))
    assert report.scores["retirements right"] is None


def test_lives_come_as_files_a_list_or_a_folder(write):
    files = [write(LIFE, "a.json"), write(MISLABELLED, "b.json.gz")]
    write("Notes", "README.md")
    write("Left by a file manager", "._a.json")

    lives = read_lives(*files)

    assert [life.id for life in lives] == ["tiny", "contrary"]
    assert lives == read_lives(files[0].parent) == read_lives(write([LIFE, MISLABELLED]))


def test_the_command_sums_the_lives_and_lists_faults_on_request(write):
    files = [write(LIFE, "a.json"), write(MISLABELLED, "b.json")]

    report = run_json("eval", *files, "--faults")
    rows = [line.split() for line in run("eval", files[0].parent, "--faults").out.splitlines()]

    assert report["counts"]["facts kept"] == {"right": 4, "of": 5}
    assert report["scores"]["facts kept"] == 0.8
    assert {fault["life"] for fault in report["faults"]} == {"contrary"}
    assert ["facts", "kept", "0.800", "4", "5"] in rows
    assert ["contrary", "Lima"] in rows
    assert "faults" not in run_json("eval", files[1])


def test_the_manuals_example_is_a_life(write):
    page = Path(__file__).parents[2] / "docs" / "reference" / "evaluation.md"

    [life] = read_lives(write(json.loads(blocks(page, "json")[-1])))

    assert life.turns[0].replaced_by == "u2"


def with_turns(*turns):
    return LIFE | {"turns": turns, "probes": []}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (LIFE | {"now": None}, "life 1: now: Field required"),
        (LIFE | {"now": "01/02/2026"}, "ISO 8601"),
        (LIFE | {"probes": [HOME | {"fine": ["u9"]}]}, "names 'u9', but no turn has that id"),
        (LIFE | {"profile": {"must": [" "]}}, "profile.must[0]: It is empty"),
        (with_turns(NUTS | {"label": None}), "turns[0]: A user's turn needs a label"),
        (with_turns(NUTS | {"label": "fact"}), "turns[0].label"),
        (with_turns(NUTS | {"at": None}), "turns[0].at: Field required"),
        (with_turns(NUTS | {"replaced_by": "nuts"}), "no later turn has that id"),
        (with_turns(NUTS, NUTS), "Several turns have the id 'nuts'"),
        (with_turns(OULU, NUTS), "Put the turns in time order"),
        ([LIFE, {"turns": [], "questions": []}], "life 2 is not a life"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_life_is_refused_with_the_place_and_the_cause(write, content, cause):
    ran = run("eval", write(content))

    assert (ran.status != 0, ran.out) == (True, "")
    assert cause in ran.err


def test_what_does_not_go_with_the_data_is_refused(write, tmp_path):
    facts = write({"statements": ["Tea."], "questions": []}, "facts.json")

    assert "do not go with lives" in run("eval", write(LIFE), "--questions", 1).err
    assert "--faults needs lives" in run("eval", facts, "--faults").err
    assert "no .json or .json.gz file" in run("eval", tmp_path).err
    with pytest.raises(UsageError, match="Use read_lives"):
        read_data_set(write(LIFE))
