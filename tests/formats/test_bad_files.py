import json
import zipfile

import pytest

from import_files import chatgpt_chat, save, save_lines, zipped
from memloft import UsageError, limits
from memloft.formats import IncompleteImportError, import_path
from stores import said

NOTE = {"a.md": "I keep bees."}


def nested(depth):
    return zipped(NOTE if depth == 1 else {**NOTE, "inner.zip": nested(depth - 1)})


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.json", b'{"name": "package"}', "not recognised"),
        ("a.json", b"", "is empty"),
        ("a.png", b"\x89PNG\0\0", "not recognised"),
        ("a.txt", "I keep bees.".encode("utf-16-le"), "UTF-16.*Save it as UTF-8"),
        ("a.txt", "Café".encode("cp1252"), "not UTF-8"),
        ("a.json", b'[{"mapping": {"a": ', "cut short"),
        ("a.json", b'[{"mapping": ' + b"[" * 100_000, "nested deeper than the limit of 200"),
        ("a.json", b'[{"mapping": ' + b"9" * 5_000 + b"}]", "not valid JSON"),
        ("a.json", b'[{"mapping": 1e' + b"9" * 30 + b"}]", "not valid JSON"),
        ("a.jsonl", b'{"type": "memloft-export", "version": 3}\n', "Upgrade Memloft"),
        ("a.zip", zipped(NOTE)[:-10], "damaged zip"),
        ("a.zip", zipped({"é.md": "a"}).replace("é".encode(), b"\xff\xff"), "damaged zip"),
        ("a.zip", zipped(NOTE, zipfile.ZIP_BZIP2), "Deflate"),
        ("a.zip", nested(4), "deeper than the limit of 3 zips"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(loft, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)

    with pytest.raises(UsageError, match=cause):
        import_path(loft, tmp_path / name, user="ana")
    assert loft.users() == []


def test_digits_too_many_for_a_number_stay_as_they_are_in_a_text(loft, memory, tmp_path):
    pi = "Is it 3." + "1415926535" * 500 + "?"

    import_path(loft, save(tmp_path / "a.json", [chatgpt_chat("a", pi)]), user="ana")

    assert said(memory) == [pi]


def test_notes_that_only_begin_like_front_matter_are_read_with_their_quotations(loft, tmp_path):
    notes = "---\na: b\n" + "-a:\n" * 100 + "\n> I keep bees.\n> > Three hives.\n"

    import_path(loft, save(tmp_path / "a.md", notes), user="ana")

    assert loft.memory("ana").entries()[-1].text == "-a: I keep bees.\nThree hives."


def test_a_missing_path_is_named(loft, tmp_path):
    with pytest.raises(UsageError, match=r"no file or folder at .*nowhere"):
        import_path(loft, tmp_path / "nowhere", user="ana")


def test_a_zip_that_expands_too_far_is_refused_before_anything_is_imported(loft, tmp_path):
    (tmp_path / "a.zip").write_bytes(zipped({**NOTE, "z.json": b" " * 65 * limits.MIB}))

    with pytest.raises(UsageError, match="expand to 65 MiB, and the limit is 200 times"):
        import_path(loft, tmp_path / "a.zip", user="ana")
    assert loft.users() == []


@pytest.mark.parametrize(
    ("limit", "member", "cause"),
    [
        ("FILES", "b.md", "limit of 1 files"),
        ("EXPANDED_BYTES", "b.md", "would expand"),
        ("NOTES_BYTES", "b.md", "for notes"),
    ],
)
def test_each_limit_is_named_when_passed(loft, tmp_path, monkeypatch, limit, member, cause):
    monkeypatch.setattr(limits, limit, 1)
    (tmp_path / "a.zip").write_bytes(zipped({**NOTE, member: "I sing."}))

    with pytest.raises(UsageError, match=cause):
        import_path(loft, tmp_path / "a.zip", user="ana")


def test_the_limit_on_records_is_not_one_on_files(loft, memory, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_BYTES", 17 * limits.MIB)
    row = {"type": "progress", "sessionId": "s"}
    many = save_lines(tmp_path / "many.jsonl", [row | {"data": "x" * limits.MIB}] * 20)
    large = save_lines(tmp_path / "large.jsonl", [row, row | {"data": "x" * 20 * limits.MIB}])

    assert sum(import_path(loft, many, user="ana").skipped.values()) == 20
    with pytest.raises(UsageError, match="larger than the limit of 17 MiB"):
        import_path(loft, large, user="ana")


def test_a_cut_download_keeps_what_it_held_and_still_fails(loft, memory, tmp_path):
    whole = json.dumps([chatgpt_chat("a", "First?"), chatgpt_chat("b", "Second?")])
    save(tmp_path / "in" / "a.json", whole[:-40])
    save(tmp_path / "in" / "b.json", [chatgpt_chat("c", "Third?")])

    with pytest.raises(IncompleteImportError, match=r"a\.json is cut short") as failed:
        import_path(loft, tmp_path / "in", user="ana")

    assert said(memory) == ["First?", "Third?"]
    assert failed.value.report.added["messages"] == 2
