import pytest
from pydantic import BaseModel

from memloft import Message, ModelError, Reply, UsageError
from memloft.models import ScriptedLLM
from memloft.models.llm import ask_json, ask_text

ASK = [Message("user", "Where does Ana live?")]


class Home(BaseModel):
    city: str


@pytest.mark.parametrize("step", [{"city": "Ghent"}, '```json\n{"city": "Ghent"}\n```'])
def test_a_json_answer_is_asked_for_by_schema_and_validated(step):
    llm = ScriptedLLM(step)

    assert ask_json(llm, ASK, Home, max_tokens=50) == Home(city="Ghent")
    assert (llm.calls[0].schema, llm.calls[0].max_tokens) == (Home.model_json_schema(), 8050)
    assert '{"city": <string>}' in llm.calls[0].text


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("Ghent, I think.", "not a valid Home"),
        ({"town": "Ghent"}, "city: Field required"),
        (Reply('{"city": "Ghent"}', truncated=True), "ran out of tokens"),
        (" ", "empty"),
        (KeyError("quota"), "quota"),
    ],
)
def test_every_unusable_answer_is_a_model_error(step, cause):
    with pytest.raises(ModelError, match=cause):
        ask_json(ScriptedLLM(step), ASK, Home)


def test_an_llm_that_returns_a_bare_string_is_told_what_to_return():
    class Bare:
        def complete(self, messages, **_):
            return "Ghent"

    with pytest.raises(ModelError, match=r"must return a memloft\.Reply"):
        ask_text(Bare(), ASK)


def test_a_script_plays_in_order_records_calls_and_reports_leftovers():
    search = ScriptedLLM.tool_call("search", name="Ana")
    llm = ScriptedLLM([search, search], lambda request: request.text.upper(), "unused")

    calls = llm.complete(ASK).message.tool_calls

    assert [(call.id, call.arguments) for call in calls] == [
        ("call_1", '{"name": "Ana"}'),
        ("call_2", '{"name": "Ana"}'),
    ]
    assert llm.complete(ASK).text == "WHERE DOES ANA LIVE?"
    assert [call.messages for call in llm.calls] == [ASK, ASK]
    assert llm.leftovers == ["unused"]


def test_a_finished_script_fails_unless_it_has_a_standing_answer():
    assert ask_text(ScriptedLLM(then="Again."), ASK) == "Again."
    with pytest.raises(ModelError, match="no step for call 1"):
        ScriptedLLM().complete(ASK)


def test_steps_given_as_one_list_are_explained():
    with pytest.raises(UsageError, match="argument of its own"):
        ScriptedLLM(["One.", "Two."]).complete(ASK)
