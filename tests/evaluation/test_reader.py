import gzip
import json
from datetime import UTC, datetime

import pytest

from memloft import UsageError
from memloft.evaluation import read_data_set

TURN = {"id": "1", "session": "s1", "role": "user", "text": "I keep bées.", "at": "2025-01-06"}
QUESTION = {"text": "What do I keep?", "answer": "bees", "kind": "fact", "evidence": ["1"]}
CLEAN = [{"id": "c1", "turns": [TURN], "questions": [QUESTION]}]


@pytest.fixture
def read(tmp_path):
    def read(content, name="set.json"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        return read_data_set(path)

    return read


def with_turns(*turns):
    return [{**CLEAN[0], "turns": turns}]


def locomo(*qa, second_session_at="12:05 am on 1 February, 2023"):
    conversation = {
        "speaker_a": "Ida",
        "session_10_date_time": second_session_at,
        "session_10": [{"speaker": "Tom", "dia_id": "D10:5", "text": "Nice hive."}],
        "session_2_date_time": "4:04 pm on 20 January, 2023",
        "session_2": [{"speaker": "Ida", "dia_id": "D2:1", "text": "Hi!", "blip_caption": "a bee"}],
        "session_11_date_time": "1:00 pm on 2 February, 2023",
    }
    return [{"sample_id": "s", "conversation": conversation, "qa": qa}]


def test_a_conversation_is_read_with_its_turns_and_questions(read):
    [conversation] = read(CLEAN)

    assert conversation.turns[0].to_message().content == "I keep bées."
    assert conversation.turns[0].at == datetime(2025, 1, 6, tzinfo=UTC)
    assert conversation.questions[0].model_dump() == QUESTION | {"at": None, "sessions": []}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(read, encoding):
    saved = json.dumps(CLEAN, indent=4, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)

    assert read(saved) == read(gzip.compress(saved), "SET.JSON.GZ") == read(CLEAN)


def test_a_file_typed_by_hand_reads_the_same(read):
    turn = {"ID": 1, "Session": "s1", "Text": "I keep bées.", "At": "2025-01-06 00:00Z"}

    typed = {"Id": "c1", "Turns": [turn], "Questions": [{**QUESTION, "evidence": 1}]}

    assert read(typed) == read(CLEAN)


def test_locomo_sessions_are_ordered_and_dated_and_keep_their_captions(read):
    [conversation] = read(locomo())

    assert [(turn.speaker, turn.text, turn.at) for turn in conversation.turns] == [
        ("Ida", "Hi! [shares a bee]", datetime(2023, 1, 20, 16, 4, tzinfo=UTC)),
        ("Tom", "Nice hive.", datetime(2023, 2, 1, 0, 5, tzinfo=UTC)),
    ]


@pytest.mark.parametrize(
    "written",
    [["D2:1; D10:5"], ["D2:1 D10:5"], ["D:2:1", "D10:05"], ["D2:1", "D", "D9:9", "D10:5", "D2:1"]],
)
def test_locomo_evidence_is_read_through_its_slips(read, written):
    asked = {"question": "When?", "answer": 2022, "evidence": written, "category": 2}

    [question] = read(locomo(asked))[0].questions

    assert (question.evidence, question.answer, question.kind) == (["D2:1", "D10:5"], "2022", "2")


def test_locomo_adversarial_questions_have_no_evidence_to_recall(read):
    asked = {"question": "Why?", "adversarial_answer": "No", "evidence": ["D2:1"], "category": 5}

    assert read(locomo(asked))[0].questions[0].evidence == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not valid JSON"),
        (b'[\n{"turns": }]', "line 2"),
        (b'["b\xe9es"]', "Save it as UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        ([{"messages": []}], "no known format"),
        (7, "no known format"),
        (with_turns({"id": "1"}), r"conversation 1: turns\[0\].text: Field required"),
        (with_turns({**TURN, "at": "01/02/2024"}), r"turns\[0\].at: .*'01/02/2024'.*ISO 8601"),
        (with_turns({**TURN, "role": "robot"}), r"turns\[0\]: .*'robot'"),
        (with_turns(TURN, TURN), "Several turns have the id '1'"),
        (with_turns({**TURN, "id": "2"}), "names '1', but no turn has that id"),
        ({"statements": ["Tea.", " "], "questions": []}, r"statements\[1\]: It is empty"),
        (locomo(second_session_at="soon"), "session_10_date_time is 'soon'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_the_place_and_the_cause(read, content, cause):
    with pytest.raises(UsageError, match=cause):
        read(content)


def test_a_cut_off_archive_is_refused(read):
    with pytest.raises(UsageError, match="Cannot read"):
        read(gzip.compress(json.dumps(CLEAN).encode())[:-20], "set.json.gz")


def test_the_size_limit_counts_unpacked_bytes(read, monkeypatch):
    monkeypatch.setattr("memloft.evaluation.reader.MOST_BYTES", 1000)

    with pytest.raises(UsageError, match="limit of 1,000 bytes"):
        read(gzip.compress(b" " * 1001), "set.json.gz")
