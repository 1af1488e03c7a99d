import inspect
import json

import pytest
from jsonschema import Draft202012Validator

from api_requests import BEES, schemas
from lived_in import live_in, opened
from memloft_api.operations import methods, operations
from serving import request

CHAT = [
    {"role": "system", "content": "Be brief."},
    {"role": "user", "content": [{"type": "text", "text": BEES}], "id": 1, "at": "2025-03-01"},
    {"role": "assistant", "content": "Mind the wind.", "id": "2", "refusal": None},
]


def test_observe_and_recall_take_pythons_names_and_return_its_fields(call, memory):
    stored = call("observe", messages=CHAT, session="s1", tags=["roof"], metadata={"n": 1})

    assert stored == [entry.to_dict() for entry in memory.entries(kinds=["message"])]
    assert [each["text"] for each in stored] == [BEES, "Mind the wind."]
    assert call("observe", messages=CHAT, session="s1") == []

    recalled = call("recall", cue="Where are my bees?", budget=300, source="user", tags=["roof"])
    same = memory.recall("Where are my bees?", budget=300, source="user", tags=["roof"])
    assert BEES in recalled["text"]
    assert recalled | {"hits": None} == vars(same) | {"hits": None}
    assert [hit["entry"] for hit in recalled["hits"]] == [h.entry.to_dict() for h in same.hits]
    assert recalled["hits"][0].keys() == same.hits[0].to_dict().keys() | vars(same.hits[0]).keys()
    assert call("render", references=recalled["references"]) == same.text
    assert call("recall", cue="Where are my bees?", tags=["cellar"])["text"] == ""


def test_a_memory_can_be_corrected_pinned_read_around_and_deleted(call):
    [said, reply] = call("observe", messages=CHAT, session="s1")
    porto = call("add", text="I live in Porto.", at="2020-01-01")
    ghent = call("add", text="I live in Ghent.", replaces=[porto["id"]])

    assert call("get", id=porto["id"])["replaced_by"] == ghent["id"]
    assert call("reinstate", id=porto["id"])["replaced_by"] is None
    assert call("around", id=said["id"], before=0) == [said, reply]

    call("pin", id=reply["id"])
    assert (call("pinned"), "Mind the wind." in call("brief")["text"]) == ([reply], True)
    call("unpin", id=reply["id"])
    assert (call("pinned"), "Mind the wind." in call("brief")["text"]) == ([], False)

    assert call("update", id=ghent["id"], tags=["home"])["text"] == ghent["text"]
    assert ghent["id"] in call("delete", id=ghent["id"])["ids"]
    assert call("forget", source="assistant") == 1
    assert call("count", source="assistant") == 0


def test_a_model_in_any_language_can_have_the_tools(call, memory):
    assert call("tools/definitions") == memory.tools().definitions()

    saved = call("tools/call", name="add_memory", arguments=json.dumps({"content": BEES}))

    assert saved["text"].startswith(f"Saved as memory {memory.entries()[0].id}")


def test_every_method_and_argument_is_served_unless_json_cannot_carry_it():
    served = {each.name: each for each in operations()}
    parameters = {n: list(inspect.signature(o.function).parameters)[1:] for n, o in served.items()}
    sent = {name: schema["properties"] for name, schema in schemas().items()}

    assert methods().keys() - served.keys() == {
        *("tools", "documents/restore"),
        *("lessons/learn", "lessons/record", "lessons/admit", "lessons/transfer"),
    }
    left_out = {each for name in served for each in parameters[name] if each not in sent[name]}
    assert left_out == {"progress", "filters"}
    assert not any({"user", "space"} & set(each) for each in parameters.values())


class TestOnAStoreOfEveryKind:
    @pytest.fixture
    def loft(self, store, clock):
        live_in(store, clock)
        with opened(store, clock=clock) as loft:
            loft.memory("ana").consolidate()
            yield loft

    def test_every_result_is_as_the_spec_says(self, url, post, memory):
        spec = request("GET", f"{url}/openapi.json").json()
        lesson = memory.lessons.list()[0].id
        talk = [{"role": "user", "content": f"Hive {n} was counted today."} for n in range(60)]

        for name, body in {
            "tiers": {},
            "pages": {"segment": memory.tiers().segments[0].number},
            "profile": {"cue": "sourdough"},
            "retrieve": {"query": "sourdough"},
            "summarize": {"messages": talk},
            "consolidate": {},
            "documents/put": {"namespace": [], "key": "k", "value": {"a": [1]}, "ttl": 60},
            "documents/search": {"query": "key"},
            "documents/namespaces": {},
            "lessons/list": {"status": None},
            "lessons/explain": {"id": lesson},
            "lessons/verify": {},
            "lessons/delete": {"id": lesson},
        }.items():
            answer = spec["paths"][f"/v1/{name}"]["post"]["responses"]["200"]
            schema = answer["content"]["application/json"]["schema"]
            response = post(name, body)

            assert response.status_code == 200, response.text
            Draft202012Validator(schema | {"components": spec["components"]}).validate(
                response.json()
            )

    def test_evidence_that_does_not_verify_is_a_conflict_and_no_outage(self, post):
        assert post("lessons/verify", {"head": "0" * 64}).status_code == 409
