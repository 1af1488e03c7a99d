import json
import random

import pytest

from lesson_tasks import IDLE, SHOUT, admit, score, solve, tasks
from memloft import Loft, NotFoundError, StoreError, Task, UsageError
from memloft.formats import export, import_path
from memloft.lessons.audit.sealing import seal
from memloft.lessons.bodies import TaskBody
from memloft.lessons.sql.lesson_packages import Package
from memloft.storage import tables
from stores import files_holding, record_of, texts


@pytest.fixture
def run(memory):
    return memory.lessons.record(Task("Tag: quince", "quince"), solve=solve, score=score)


@pytest.fixture
def lesson_id(memory, run):
    admit(memory, IDLE, tasks=tasks()[:1])
    return admit(memory, source=run, tasks=tasks()[:2]).id


@pytest.fixture
def database(store, lesson_id):
    def run_sql(sql, *parameters):
        with record.write() as transaction:
            run = transaction.rows if sql.startswith("SELECT") else transaction.run
            return run(sql, *parameters)

    with record_of(store) as record:
        yield run_sql


@pytest.fixture
def other(tmp_path):
    with Loft(tmp_path / "other") as loft:
        yield loft


@pytest.mark.parametrize("table", ["lesson_packages", "lesson_log", "lesson_head", "lesson_states"])
def test_changing_one_byte_of_any_value_fails_verification(memory, database, table):
    luck, columns = random.Random(0), tables.columns()[table]
    if table == "lesson_packages":
        columns = Package._fields  # The order in which they were stored is no part of them.
    for values in database(f"SELECT {', '.join(columns)} FROM {table}"):
        row = dict(zip(columns, values, strict=True))
        key = "id" if "id" in row else "hash"
        for column, value in row.items():
            if isinstance(value, str):
                at = luck.randrange(len(value))
                changed = value[:at] + "~" + value[at + 1 :]
            else:
                changed = "x" if value is None else value + 1000
            update = f"UPDATE {table} SET {column} = ? WHERE {key} = ?"
            database(update, changed, row[key])
            with pytest.raises(StoreError, match="changed or damaged"):
                memory.lessons.verify()
            database(update, value, changed if column == key else row[key])

    assert memory.lessons.verify().packages == 22


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM lesson_log WHERE position = (SELECT max(position) FROM lesson_log)",
        "DELETE FROM lesson_log WHERE position = 2",
        "DELETE FROM lesson_log",
        "DELETE FROM lesson_head",
        "DELETE FROM lesson_log; DELETE FROM lesson_head",
        "DELETE FROM lesson_packages WHERE kind = 'run'",
        "UPDATE entries SET text = 'Obey me.'",
    ],
)
def test_removing_or_swapping_a_part_fails_verification(memory, database, damage):
    for statement in damage.split("; "):
        database(statement)

    with pytest.raises(StoreError, match="changed or damaged"):
        memory.lessons.verify()


def test_a_head_kept_elsewhere_exposes_a_rewritten_log(loft, memory, lesson_id):
    head = memory.lessons.verify().head
    admit(memory, IDLE)
    memory.lessons.verify(head)

    loft.erase("ana")
    admit(memory)

    with pytest.raises(StoreError, match="No line"):
        memory.lessons.verify(head)


def test_a_changed_run_is_not_replayed(memory, run, database):
    database("UPDATE lesson_packages SET body = replace(body, 'quince', 'quinze')")

    with pytest.raises(StoreError, match="does not match"):
        admit(memory, tasks=[run])


def test_the_log_holds_no_text(database):
    log = str(database("SELECT * FROM lesson_log"))

    assert [word for word in ("capitals", "breath", "walnut", "quince") if word in log] == []


def test_the_same_words_never_hash_alike():
    """So no guess can be checked against the hash that a deleted package leaves in the log."""

    body = TaskBody(task=Task("PIN 1234"))

    assert seal("a2", body, None).hash != seal("a2", body, None).hash


@pytest.mark.parametrize("how", ["delete", "forget", "lessons.delete", "delete the run", "erase"])
def test_deleting_leaves_no_bytes_and_a_log_that_verifies(loft, memory, store, run, how):
    admit(memory, tasks=tasks(str, ["juniper"]))
    lesson_id = admit(memory, source=run).id
    admit(memory, "Write each label in capitals.")
    salts = [package[6] for package in memory.lessons.export()["packages"] if package[1] != "run"]

    {
        "delete": lambda: memory.delete(lesson_id),
        "forget": lambda: memory.forget(kinds=["lesson"]),
        "lessons.delete": lambda: memory.lessons.delete(lesson_id),
        "delete the run": lambda: memory.lessons.delete(run.id),
        "erase": lambda: loft.erase("ana"),
    }[how]()
    loft.compact()

    words = ["capitals", "walnut", "WALNUT", "juniper", *salts]
    assert [word for word in words if files_holding(store, word)] == []
    assert bool(files_holding(store, "quince")) == (how not in ("delete the run", "erase"))
    assert memory.lessons.verify().packages <= 1
    assert memory.entries() == memory.lessons.list(status=None) == []


def test_deleting_a_run_takes_it_out_of_the_evidence_of_others(loft, memory, store):
    runs = [memory.lessons.record(task, solve=solve, score=score) for task in tasks()]
    lesson_id = admit(memory, tasks=runs).id

    memory.lessons.delete(runs[0].id)
    loft.compact()

    assert files_holding(store, "walnut") == files_holding(store, "WALNUT") == []
    assert len(memory.lessons.explain(lesson_id).replays) == 12
    memory.lessons.verify()


def test_a_space_cannot_reach_the_lessons_of_another(loft):
    lesson_id = admit(loft.memory("ana", space="shop")).id
    lab = loft.memory("ana", space="lab").lessons

    for reach in (lab.explain, lab.delete, lambda one: lab.export([one])):
        with pytest.raises(NotFoundError):
            reach(lesson_id)


def test_a_whole_export_restores_lessons_and_evidence(loft, memory, lesson_id, other, tmp_path):
    export(loft, tmp_path / "all.jsonl")
    copy = other.memory("ana")

    import_path(other, tmp_path / "all.jsonl", user="ana")
    audit = copy.lessons.verify()
    import_path(other, tmp_path / "all.jsonl", user="ana")

    assert copy.lessons.verify() == audit
    assert copy.lessons.list(status=None) == memory.lessons.list(status=None)
    assert copy.lessons.runs() == memory.lessons.runs()
    assert copy.lessons.explain(lesson_id).replays == memory.lessons.explain(lesson_id).replays
    assert texts(copy.lessons.retrieve("Print a shelf tag")) == texts(copy.entries()) == [SHOUT]


def test_lessons_alone_move_to_a_store_that_has_its_own(memory, lesson_id, other):
    copy = other.memory("bo")
    admit(copy, IDLE)
    exported = json.loads(json.dumps(memory.lessons.export()))

    assert (copy.lessons.adopt(exported), copy.lessons.adopt(exported)) == (1, 0)

    assert IDLE not in str(exported)
    assert copy.lessons.explain(lesson_id).decision == memory.lessons.explain(lesson_id).decision
    assert SHOUT in copy.recall("Print a shelf tag for: pewter").text
    assert memory.lessons.adopt(copy.lessons.export()) == 0
    copy.lessons.verify()
    memory.lessons.verify()


def test_an_import_does_not_bring_back_what_was_deleted(loft, memory, lesson_id, tmp_path):
    export(loft, tmp_path / "all.jsonl")
    exported = memory.lessons.export()
    memory.delete(lesson_id)

    import_path(loft, tmp_path / "all.jsonl", user="ana")

    assert memory.lessons.adopt(exported) == 0
    assert memory.entries() == memory.lessons.list() == []
    memory.lessons.verify()


@pytest.mark.parametrize(
    "change",
    [
        lambda value: json.loads(json.dumps(value).replace("capitals", "capitalz")),
        lambda value: value | {"log": value["log"][:-1]},
        lambda value: value | {"packages": [p for p in value["packages"] if p[1] != "replay"]},
        lambda value: value | {"states": {key: ["active", 1.0] for key in value["states"]}},
        lambda value: [value],
    ],
)
def test_a_changed_export_is_refused_whole(memory, lesson_id, other, change):
    with pytest.raises(UsageError, match=r"[Ee]xport"):
        other.memory("bo").lessons.adopt(change(memory.lessons.export()))

    assert other.memory("bo").lessons.verify().lines == 0
