import gzip
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memloft import UsageError
from memloft.training import (
    TrainingSettings,
    held_out_episodes,
    make_episode,
    read_problems,
    read_settings,
)
from memloft.training.hotpotqa import HotpotQuestion
from memloft.training.runs import Run
from training_data import BAKERY, NOISE, TOWNS, conversation, hotpot, write

ROOT = Path(__file__).parents[2]
DEV = read_problems()["dev"]


def answers(splits):
    return {name: [each.answer for each in problems] for name, problems in splits.items()}


def test_hotpotqa_gives_supporting_sentences_that_name_their_subject(tmp_path):
    (problem,) = read_problems(write(tmp_path, [hotpot()]))["train"]

    assert [each.text for each in problem.evidence] == [
        BAKERY,
        "Ines Duarte: She was born in Porto.",
    ]
    assert [each.text for each in problem.facts] == [NOISE]
    assert len(problem.others) > 500


def test_both_layouts_of_hotpotqa_read_alike_however_they_are_saved(tmp_path):
    rows = hotpot()
    for key in ("supporting_facts", "context"):
        rows[key] = list(zip(*rows[key].values(), strict=True))
    saved = json.dumps([{key.upper(): value for key, value in rows.items()}], indent=1)
    path = tmp_path / "rows.json.gz"
    path.write_bytes(gzip.compress(saved.replace("\n", "\r\n").encode("utf-8-sig")))

    assert read_problems(path) == read_problems(write(tmp_path, [hotpot()]))


def test_a_file_keeps_its_own_splits(tmp_path):
    path = write(tmp_path, {"train": [hotpot("Lund")], "Test": [conversation("Cork")]})

    assert answers(read_problems(path)) == {"train": ["Lund"], "dev": [], "test": ["Cork"]}


def test_whole_conversations_are_held_out(tmp_path):
    conversations = [conversation(town) for town in TOWNS[:3]]
    for each in conversations:
        each["questions"] *= 2

    assert answers(read_problems(write(tmp_path, conversations))) == {
        "train": ["Porto"] * 2,
        "dev": ["Ghent"] * 2,
        "test": ["Tartu"] * 2,
    }


def test_a_long_turn_keeps_the_sentence_that_answers(tmp_path):
    talk = conversation()
    talk["turns"][0]["text"] = "What a week it has been. " * 20 + "I live in Porto."

    splits = read_problems(
        write(tmp_path, talk), TrainingSettings(episode={"message_words": 5}).episode
    )

    assert splits["train"][0].evidence[0].text == "I live in Porto."


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ([], "No question"),
        ([conversation() | {"questions": [{"text": "Why?"}]}], "both an answer and evidence"),
        ([hotpot(), 7], "item 2 is in no format"),
        ({"dev": [hotpot() | {"answer": " "}]}, "dev, item 1: answer: It is empty"),
        ([hotpot() | {"supporting_facts": [["Mars", 0]]}], "'Mars', which no paragraph has"),
        ([hotpot() | {"context": {"title": ["A"], "sentences": []}}], "equal lists"),
        ({"statements": ["x"], "questions": []}, "no format to train on"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, content, message):
    with pytest.raises(UsageError, match=message):
        read_problems(write(tmp_path, content))


@given(st.text(max_size=5), st.integers(0, 3), st.floats(0, 1))
def test_an_episode_holds_all_its_evidence_and_takes_back_each_mistake(seed, noise, corrections):
    problem = HotpotQuestion.model_validate(hotpot()).to_problem(DEV[0].others)
    settings = TrainingSettings(episode={"noise": noise, "corrections": corrections}).episode

    episode = make_episode(problem, settings, ascii(seed))

    labels = [each.label for each in episode.remarks]
    after_mistakes = {labels[at + 1] for at, label in enumerate(labels) if label == "mistake"}
    assert episode == make_episode(problem, settings, ascii(seed))
    assert episode.evidence == [each.text for each in problem.evidence]
    assert after_mistakes <= {"correction", "retraction"}
    assert set(episode.mistakes).isdisjoint(episode.evidence)
    assert len(episode.distractors) <= settings.distractors


def test_the_lives_that_ship_hold_out_whole_people_and_answer_their_questions():
    splits = read_problems()

    said = {name: {p.evidence[0].text for p in problems} for name, problems in splits.items()}
    assert {name: len(each) for name, each in splits.items()} == {
        "train": 1165,
        "dev": 270,
        "test": 360,
    }
    assert said["train"].isdisjoint(said["dev"] | said["test"])
    assert all(p.answer in p.evidence[0].text for each in splits.values() for p in each)


@given(st.integers(0, 269), st.text())
def test_an_episode_labels_as_noise_only_what_no_question_needs(number, seed):
    problem = DEV[number]

    episode = make_episode(problem, TrainingSettings().episode, ascii(seed))

    talk = [*(r.line for r in episode.remarks if r.label == "noise"), *episode.distractors]
    assert len(set(talk)) == len(talk)
    assert set(talk) <= {each.line for each in problem.others}
    assert set(talk).isdisjoint(each.evidence[0].line for each in DEV)
    assert len(set(episode.lasting)) == 2
    assert set(episode.mistakes).isdisjoint(each.line for each in problem.others)


def test_some_questions_open_their_conversation_as_they_do_in_production():
    problem = DEV[0]

    episodes = [make_episode(problem, TrainingSettings().episode, str(seed)) for seed in range(40)]

    assert {len(each.distractors) for each in episodes} == {0, 1, 2, 3}


def test_held_out_episodes_are_spread_over_the_split(tmp_path):
    problems = read_problems(write(tmp_path, {"dev": list(map(conversation, TOWNS))}))["dev"]

    chosen = held_out_episodes(problems, TrainingSettings().episode, 3)

    assert [each.answer for each in chosen] == ["Porto", "Tartu", "Lund"]


@pytest.mark.parametrize(
    "path", sorted(ROOT.glob("cookbook/training/*.toml")), ids=lambda p: p.name
)
def test_each_config_in_the_cookbook_is_valid(path):
    assert read_settings(path) != TrainingSettings()


def test_a_config_may_be_saved_on_windows(tmp_path):
    path = tmp_path / "settings.toml"
    path.write_bytes("[rl]\r\nrollouts = 8\r\n".encode("utf-8-sig"))

    assert read_settings(path).rl.rollouts == 8


def test_the_docs_list_every_setting():
    page = (ROOT / "docs" / "internals" / "training.md").read_text("utf-8")
    groups = TrainingSettings().model_dump()

    rows = [f"| `{g}.{name}` | {value} |" for g in groups for name, value in groups[g].items()]

    assert [row for row in rows if row not in page] == []


def test_rl_begins_with_the_questions_that_the_warm_start_left_out(tmp_path):
    run = Run("agemem", "any", {"train": DEV}, tmp_path, TrainingSettings())

    def asked(phase, count):
        return {(each.question, each.evidence[0]) for each in run.episodes(phase, 0, count)}

    assert len(asked("warm start", 200) | asked("rl", 70)) == len(asked("warm start", 270)) > 260
