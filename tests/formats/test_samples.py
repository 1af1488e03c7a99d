import json
from codecs import BOM_UTF8
from datetime import UTC, date, datetime

import pytest

from import_files import SAMPLES, imported, zipped
from memloft.formats import aimport_path, import_path

YIELDS = {
    "chatgpt-conversations.json": {
        "ana": [
            ("M", "I am a ferry mechanic."),
            ("M", "Use metric units."),
            ("U", "I grow chillies."),
            ("M", "Grows chillies."),
            ("A", "Chillies like warmth."),
            ("U", "This is my rocoto."),
            ("A", "Repot it."),
            ("U", "I cycle to the harbour."),
        ]
    },
    "claude-conversations.json": {
        "ana": [
            ("U", "My beagle is Fennel."),
            ("A", "Beagles need walks."),
            ("U", "I sing baritone."),
            ("A", "One moment.\n\nTry folk songs."),
            ("U", "We rehearse on Mondays."),
        ]
    },
    "claude-code.jsonl": {
        "ana": [
            ("U", "We deploy on Tuesdays."),
            ("A", "Checking the settings."),
            ("U", "Log in Celsius."),
            ("U", "Never edit the vendor folder."),
        ]
    },
    "mem0.json": {
        "odile": [("M", "Prefers window seats"), ("M", "Lives in Port Averil")],
        "ravi": [("M", "Prefers window seats")],
    },
    "server-memory.jsonl": {
        "ana": [
            ("M", "Odile Varga: Speaks Hungarian"),
            ("M", "Odile Varga: Dislikes early calls"),
            ("M", "Odile Varga: Owns a kayak"),
            ("M", "Averil Ferries: organization"),
            ("M", "Odile Varga works at Averil Ferries"),
            ("M", "Odile Varga knows Ravi"),
        ]
    },
}


def indented(content):
    def again(text):
        try:
            return json.dumps(json.loads(text), indent="\t").encode()
        except ValueError:
            return None

    return again(content) or b"\n".join(again(line) or line for line in content.split(b"\n"))


SAVED = {
    "clean": lambda content: content,
    "on-windows": lambda content: BOM_UTF8 + (b"\n" + content).replace(b"\n", b"\r\n\r\n"),
    "indented": indented,
    "zipped": lambda content: zipped({"export/data": content}),
}


def everyone(loft):
    return {user: imported(loft.memory(user)) for user in loft.users()}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("sample", YIELDS)
def test_a_sample_yields_exactly_its_words_however_it_was_saved(loft, tmp_path, sample, saved):
    file = tmp_path / "download"
    file.write_bytes(SAVED[saved]((SAMPLES / sample).read_bytes()))

    import_path(loft, file, user="ana", all_users=True)

    assert everyone(loft) == YIELDS[sample]
    assert import_path(loft, SAMPLES / sample, user="ana", all_users=True).added == {}
    assert everyone(loft) == YIELDS[sample]


async def test_a_folder_is_imported_with_progress_and_a_report(loft):
    steps = []

    report = await aimport_path(
        loft, SAMPLES, user="ana", all_users=True, progress=lambda *s: steps.append(s)
    )

    assert report.added == {"conversations": 5, "messages": 14, "memories": 12}
    assert report.users == {"ana": 23, "odile": 2, "ravi": 1}
    assert report.skipped["expired"] == report.skipped["unfinished last line"] == 1
    assert report.skipped['conversation marked "do not remember"'] == 1
    size = sum(file.stat().st_size for file in SAMPLES.iterdir())
    assert steps == sorted(steps)
    assert steps[0][0] < steps[-1][0] == steps[-1][1] == size


def test_times_sources_and_metadata_are_the_original_ones(loft):
    import_path(loft, SAMPLES, user="ana", all_users=True)

    said = {entry.text: entry for entry in loft.memory("ana").entries()}
    assert said["I grow chillies."].at == datetime(2025, 3, 4, 9, 0, 30, 250_000, UTC)
    assert said["This is my rocoto."].at == said["Chillies like warmth."].at
    assert said["Grows chillies."].source == "assistant"
    assert said["Log in Celsius."].session == "9c94594b-eef2-4d07-a759-54d761b8deac"
    seats, home = loft.memory("odile").entries()
    assert seats.metadata == {"topic": "travel"}
    assert home.at.date() == date(2026, 4, 9)
    assert home.metadata == {"agent_id": "planner", "run_id": "r-17"}


def test_importing_again_brings_back_nothing_that_was_deleted(loft):
    import_path(loft, SAMPLES, user="ana", all_users=True)
    for user in loft.users():
        loft.memory(user).forget(kinds=["message", "fact", "preference"])

    report = import_path(loft, SAMPLES, user="ana", all_users=True)

    assert report.added == {}
    assert everyone(loft) == {"ana": [], "odile": [], "ravi": []}


def test_importing_again_undoes_no_update(loft, clock):
    import_path(loft, SAMPLES, user="ana", all_users=True)
    for user in loft.users():
        memory = loft.memory(user)
        own = [e for e in memory.entries() if e.kind == "message" or not e.message_ids]
        for index, entry in enumerate(own):
            memory.update(entry.id, f"Correction {index}")
    before = everyone(loft)

    assert import_path(loft, SAMPLES, user="ana", all_users=True).added == {}
    assert everyone(loft) == before
