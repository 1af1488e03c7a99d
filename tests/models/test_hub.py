import hashlib
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

import mock_hub
from memloft.models import embedder
from memloft.models.hub import HubFile, fetch
from waiting import until

WEIGHTS = random.Random(0).randbytes(12 * 2**20)
FILE = HubFile("acme/tiny", mock_hub.REVISION, "onnx/w.bin", hashlib.sha256(WEIGHTS).hexdigest())
FETCH = f"from memloft.models.hub import *; fetch({FILE!r})"
EMBED = (
    "from memloft.models import OnnxEmbedder; print(OnnxEmbedder('acme/own').embed(['a']).shape)"
)


@pytest.fixture
def hub():
    with mock_hub.running() as running:
        running.files[FILE.name] = WEIGHTS
        yield running


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "hf/hub/models--acme--tiny"


@pytest.fixture
def copy(folder):
    return folder / "snapshots" / FILE.revision / FILE.name


@pytest.fixture
def start(hub, tmp_path):
    """The hub's library reads its settings once, so each use is a process."""

    def start(code=FETCH, **variables):
        inherited = {name: value for name, value in os.environ.items() if name[:3] != "HF_"}
        own = {"HF_HOME": str(tmp_path / "hf"), "HF_ENDPOINT": hub.url, "no_proxy": "127.0.0.1"}
        return subprocess.Popen(
            [sys.executable, "-c", code],
            env=inherited | own | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    return start


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


def test_the_pinned_revision_is_downloaded_once_with_progress_on_stderr(start, hub, folder, copy):
    # With this setting the hub draws its bar as it does in a terminal.
    processes = [start(TQDM_POSITION="-1") for _ in range(2)]
    out, err = map("".join, zip(*(each.communicate() for each in processes), strict=True))

    assert [each.returncode for each in processes] == [0, 0]
    assert out == ""
    assert "Downloading acme/tiny/onnx/w.bin (12.6 MB)" in err
    assert "100%" in err
    assert hub.starts == [0]
    assert f"/acme/tiny/resolve/{FILE.revision}/onnx/w.bin" in hub.paths
    assert files_in(folder) == [copy]


def test_a_killed_download_is_continued_and_leaves_no_litter(start, hub, folder, copy):
    hub.stall_after = 11 * 2**20
    with start() as first:
        deadline = time.monotonic() + 60
        while not any(each.stat().st_size for each in files_in(folder)):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        first.kill()
    hub.stall_after = None
    (folder / "blobs" / f"{FILE.sha256}.0a1b2c3d.incomplete").write_bytes(b"The hub's own part")

    start().communicate()

    assert hub.starts[1] > 0
    assert files_in(folder) == [copy]
    assert copy.read_bytes() == WEIGHTS


def test_a_stalled_download_is_given_up_by_its_process_and_by_one_that_waits(start, hub, copy):
    hasty = (
        "from memloft.models import download as d, hub as h;"
        f"d.SECONDS_WITHOUT_PROGRESS = h.SECONDS_WITHOUT_PROGRESS = 1; {FETCH}"
    )
    hub.stall_after = 1000
    with start(HF_HUB_DOWNLOAD_TIMEOUT="600") as patient:
        try:
            until(lambda: hub.starts)
            assert "Another process holds" in start(hasty).communicate()[1]
        finally:
            patient.kill()
    assert "has stalled" in start(hasty, HF_HUB_DOWNLOAD_TIMEOUT="600").communicate()[1]

    hub.stall_after = None
    start().communicate()
    assert copy.read_bytes() == WEIGHTS


@pytest.mark.parametrize("size", [100, len(WEIGHTS), len(WEIGHTS) + 1])
def test_a_damaged_part_is_started_again(start, folder, copy, size):
    (folder / "blobs").mkdir(parents=True)
    (folder / "blobs" / f"{FILE.sha256}.incomplete").write_bytes(bytes(size))

    start().communicate()

    assert copy.read_bytes() == WEIGHTS


def test_a_damaged_file_is_named_offline_and_repaired_online(start, hub, folder, copy):
    by_the_hub = f"hf_hub_download({FILE.model!r}, {FILE.name!r})"
    start(f"from huggingface_hub import hf_hub_download; {by_the_hub}").communicate()
    copy.write_bytes(bytes(len(WEIGHTS)))

    assert f"{copy} is damaged" in start(HF_HUB_OFFLINE="1").communicate()[1]
    assert hub.starts == [0]
    start().communicate()

    assert (folder / "blobs" / FILE.sha256).read_bytes() == copy.read_bytes() == WEIGHTS


@pytest.mark.parametrize(
    ("served", "complaint"), [(b"<html>", "is not the published file"), (b"", "download failed")]
)
def test_a_wrong_reply_is_refused_and_not_kept(start, hub, folder, served, complaint):
    hub.files[FILE.name] = served

    assert complaint in start().communicate()[1]
    assert files_in(folder) == []


def test_offline_it_finds_its_revision_after_main_has_moved(start, folder):
    start().communicate()
    (folder / "refs").mkdir()
    (folder / "refs/main").write_text("2" * 40)

    offline = start(HF_HUB_OFFLINE="1")

    assert offline.communicate() == ("", "")
    assert offline.returncode == 0


def test_a_users_own_model_needs_no_pin_and_its_damage_is_named(start, hub, tmp_path):
    for file in (embedder.TOKENIZER, embedder.WEIGHTS):
        hub.files[file.name] = Path(fetch(file)).read_bytes()

    assert start(EMBED).communicate()[0] == "(1, 384)\n"

    [tokenizer] = tmp_path.glob("hf/hub/models--acme--own/snapshots/*/tokenizer.json")
    tokenizer.write_text("{")
    assert str(tokenizer) in start(EMBED).communicate()[1]
