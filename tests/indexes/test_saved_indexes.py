import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from filelock import FileLock

from command_line import run
from memloft import Loft, MemloftWarning, Settings, UsageError
from memloft.search.analysis import STORED_FLOAT, encode_vectors, term_hashes
from memloft.search.index import user_index
from memloft.search.lancedb import extra
from memloft.search.vectors import VectorIndex, quantise
from memloft.storage.local import LocalFiles
from stores import local_folder, texts, user
from word_embedder import WordEmbedder

SECRET = "The vault opens with xylophone."


@pytest.fixture(params=["exact", "lancedb"])
def open_loft(request, store, monkeypatch):
    """Opens Lofts on one kind of index, which every read saves."""
    monkeypatch.setattr(user_index, "_unsaved_rows_allowed", lambda kind, rows: 0)
    return lambda: opened(store, request.param)


def opened(store, kind):
    settings = Settings(search={"index": kind}, salience={"facts": False})
    return Loft(store, embedder=WordEmbedder(), settings=settings)


def fill(loft, count=30):
    memory = loft.memory("ana")
    memory.observe([user(f"Is parcel p{n} on shelf s{n % 7}?") for n in range(count)], session="s")
    return memory


def first(loft, query):
    return texts(loft.memory("ana").retrieve(query, limit=1))


def index_folder(store):
    return LocalFiles(local_folder(store)).index_folder("ana")


def index_files(store):
    return [p for p in index_folder(store).rglob("*") if p.is_file() and p.name != "lock"]


def traces_of_secret(store):
    """The index files that hold its vector, or the hash of its rarest word."""
    vector = WordEmbedder().embed([SECRET])[0]
    word = term_hashes("xylophone").tobytes()
    stored = vector.astype(STORED_FLOAT)
    codes, _ = quantise(stored[None].astype(np.float32))
    wide = stored.astype(np.float32).tobytes()
    forms = [stored.tobytes(), wide, codes.tobytes(), word, word.hex().encode()]
    return [p for p in index_files(store) if any(form in p.read_bytes() for form in forms)]


def test_a_new_loft_reads_the_saved_index_and_what_came_after(open_loft, store):
    with open_loft() as loft:
        before = fill(loft).retrieve("parcel p7 shelf s0")
        loft.memory("ana").add("The boat is called Wren.")
    assert index_files(store)

    with open_loft() as loft:
        assert first(loft, "parcel p7 shelf s0") == texts(before[:1])
        assert first(loft, "boat") == ["The boat is called Wren."]


def garble(path):
    path.write_bytes(bytes(255 - byte for byte in path.read_bytes()))


def halve(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize("spoil", [Path.unlink, garble, halve])
@pytest.mark.parametrize("part", [".snapshot", ".lance", ".manifest"])
def test_a_lost_or_damaged_index_is_made_again(open_loft, store, spoil, part):
    with open_loft() as loft:
        expected = texts(fill(loft).retrieve("parcel p7", limit=1))
    # Under another name, so that LanceDB's cache cannot stand in for the files.
    folder = local_folder(store)
    for path in index_files(folder.rename(folder.with_name("moved"))):
        if path.suffix == part:
            spoil(path)
    folder.symlink_to("moved")

    with open_loft() as loft:
        assert first(loft, "parcel p7") == expected
        loft.memory("ana").add("The boat is called Wren.")
        assert first(loft, "boat") == ["The boat is called Wren."]


def test_an_index_that_is_lost_while_open_is_made_again(open_loft, store):
    with open_loft() as loft:
        expected = texts(fill(loft).retrieve("parcel p7", limit=1))
        shutil.rmtree(index_folder(store))

        assert first(loft, "parcel p7") == expected


@pytest.mark.parametrize("way", ["compact", "close", "erase", "another Loft"])
def test_what_is_deleted_leaves_the_index_files(open_loft, store, way):
    with open_loft() as loft:
        memory = fill(loft)
        secret = memory.add(SECRET)
        assert first(loft, "vault") == [SECRET]
        assert traces_of_secret(store)

        if way == "erase":
            loft.erase("ana")
        elif way == "another Loft":
            with Loft(store, embedder=WordEmbedder()) as other:
                other.memory("ana").delete(secret.id)
        else:
            memory.delete(secret.id)
            assert first(loft, "vault") != [SECRET]
            loft.compact() if way == "compact" else loft.close()
        assert traces_of_secret(store) == []

        if way != "close":
            memory.add("The boat is called Wren.")
            assert first(loft, "boat") == ["The boat is called Wren."]
            assert traces_of_secret(store) == []


@pytest.mark.sqlite_files
def test_a_record_put_back_from_a_backup_does_not_use_the_later_index(open_loft, store, tmp_path):
    with open_loft() as loft:
        fill(loft)
    record = next(store.glob("users/*.sqlite"))
    shutil.copy(record, tmp_path / "backup")
    with open_loft() as loft:
        loft.memory("ana").add("The boat is called Wren.")
        first(loft, "boat")
    shutil.copy(tmp_path / "backup", record)

    with open_loft() as loft:
        loft.memory("ana").add("The hive is on the roof.")

        assert first(loft, "hive roof") == ["The hive is on the roof."]
        assert loft.memory("ana").retrieve("hive roof")[0].score > 0.5


def test_a_folder_that_cannot_hold_the_index_is_still_searched(store):
    with opened(store, "lancedb") as loft:
        memory = fill(loft)
        index_folder(store).parent.mkdir(parents=True, exist_ok=True)
        index_folder(store).write_text("in the way")

        with pytest.warns(MemloftWarning, match="index could not be saved"):
            assert texts(memory.retrieve("p7", limit=1)) == ["Is parcel p7 on shelf s0?"]


def test_a_small_memory_does_not_wait_for_another_writer_of_the_index(store, monkeypatch):
    monkeypatch.setattr(user_index, "_unsaved_rows_allowed", lambda kind, rows: 0)
    with opened(store, "exact") as loft:
        memory = fill(loft)
        with FileLock(index_folder(store) / "lock"):
            assert texts(memory.retrieve("p7", limit=1)) == ["Is parcel p7 on shelf s0?"]


def test_a_memory_moves_to_lancedb_when_it_grows_large(store, monkeypatch):
    monkeypatch.setattr(extra, "LARGE_MEMORY", 40)
    monkeypatch.setattr(user_index, "_ROWS_SAVED_AT_ONCE", 10)
    with opened(store, "auto") as loft:
        fill(loft, 30).retrieve("parcel")
        assert not list(index_folder(store).rglob("*.lance"))

        assert texts(fill(loft, 50).retrieve("p44", limit=1)) == ["Is parcel p44 on shelf s2?"]
        assert list(index_folder(store).rglob("*.lance"))


def test_the_quantised_index_agrees_with_the_exact_one_under_any_filter(store, monkeypatch):
    monkeypatch.setattr(user_index, "_MOST_ROWS_BESIDE_LANCEDB", 100)
    chance = np.random.default_rng(0)
    said = [" ".join(f"w{n}" for n in chance.zipf(1.3, 8) % 900) + "?" for _ in range(2_500)]
    with opened(store, "exact") as exact, opened(store, "lancedb") as lance:
        for start, end, tag in [(0, 2_100, "most"), (2_100, 2_480, "some"), (2_480, 2_500, "few")]:
            exact.memory("ana").observe(map(user, said[start:end]), session=tag, tags=[tag])
            # The second part is appended to the tables, and the third stays beside them.
            lance.memory("ana").retrieve("w1")
        for tags in ([], ["some"], ["few"]):
            found = [
                [texts(loft.memory("ana").retrieve(q, limit=10, tags=tags)) for q in said[::200]]
                for loft in (exact, lance)
            ]
            shares = [len({*a} & {*b}) / len(a) for a, b in zip(*found, strict=True)]
            assert np.mean(shares) >= 0.9, tags


READER = """
import sys
sys.path.insert(0, sys.argv[3])
from memloft import Loft, Settings
from word_embedder import WordEmbedder
settings = Settings(search={"index": "lancedb"})
with Loft(sys.argv[1], embedder=WordEmbedder(), settings=settings) as loft:
    memory = loft.memory("ana")
    for n in range(6):
        added = memory.add(f"Crate c{sys.argv[2]}x{n} came.")
        assert memory.retrieve(f"c{sys.argv[2]}x{n}")[0].entry.id == added.id
        if n % 2:
            memory.delete(added.id)
            loft.compact()
"""


def test_processes_write_search_and_purge_one_lancedb_index_at_once(store):
    trials = Path(__file__).parents[2] / "trials"
    runs = [subprocess.Popen([sys.executable, "-c", READER, store, n, trials]) for n in "12"]

    assert [run.wait() for run in runs] == [0, 0]
    with opened(store, "lancedb") as loft:
        assert len(loft.memory("ana").retrieve("crate", limit=50)) == 6


@pytest.mark.skipif(sys.platform == "win32", reason="It counts /dev/fd.")
def test_open_files_stay_bounded_however_many_users_are_served(open_loft, store):
    def serve(users):
        for name in map(str, users):
            loft.memory(name).add("The boat is called Wren.")
            assert loft.memory(name).retrieve("boat")
        return len(list(Path("/dev/fd").iterdir()))

    kind = open_loft().settings.search.index
    settings = Settings(search={"index": kind}, store={"open_users": 4})
    with Loft(store, embedder=WordEmbedder(), settings=settings) as loft:
        with_few = serve(range(6))

        assert serve(range(6, 36)) <= with_few + 4


def test_vectors_in_eight_bits_keep_their_cosines():
    vectors = np.random.default_rng(0).normal(size=(200, 384)).astype(np.float32)
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    vectors[-1] = 0
    user_index = VectorIndex()
    user_index.extend([encode_vectors(each) for each in vectors], [1] * len(vectors))

    cosines, *_ = user_index.nearest(vectors[0])

    assert cosines == pytest.approx(np.maximum(vectors @ vectors[0], 0), abs=0.002)


@pytest.fixture
def uninstall_lancedb(monkeypatch):
    def uninstall():
        for module in ("lancedb", "memloft.search.lancedb.backend"):
            monkeypatch.setitem(sys.modules, module, None)
        extra.is_installed.cache_clear()

    yield uninstall
    extra.is_installed.cache_clear()


def test_without_the_extra_asking_for_lancedb_names_it(store, uninstall_lancedb):
    uninstall_lancedb()

    with pytest.raises(UsageError, match=r"memloft\[lancedb\]"):
        opened(store, "lancedb")


def test_without_the_extra_a_large_memory_stays_exact_and_doctor_names_it(
    store, monkeypatch, uninstall_lancedb
):
    def doctor_names_it():
        ran = run("doctor", "--set", "timeline.pair_model=false")
        return "memloft[lancedb]" in ran.out

    monkeypatch.setattr(extra, "LARGE_MEMORY", 40)
    uninstall_lancedb()
    with opened(store, "auto") as loft:
        memory = fill(loft)
        assert not doctor_names_it()
        memory.observe([user(f"Is crate c{n} sealed?") for n in range(20)], session="t")

        assert first(loft, "c7") == ["Is crate c7 sealed?"]
        assert not list(index_folder(store).rglob("*.lance"))
        assert doctor_names_it()


def test_without_the_extra_a_lancedb_store_opens_and_loses_what_is_deleted(
    store, monkeypatch, uninstall_lancedb
):
    monkeypatch.setattr(extra, "LARGE_MEMORY", 1)
    with opened(store, "auto") as loft:
        secret = fill(loft).add(SECRET)
        first(loft, "vault")
    assert any(".lance" in str(path) for path in traces_of_secret(store))
    uninstall_lancedb()

    with opened(store, "auto") as loft:
        assert first(loft, "vault") == [SECRET]
        loft.memory("ana").delete(secret.id)

    assert traces_of_secret(store) == []
