import json

import openai
import pytest
from pydantic import BaseModel, ConfigDict

from memloft import Message, ModelError, Reply, UsageError
from memloft.models import OpenAILLM, ScriptedLLM, llm_from_environment
from memloft.models.llm import ask_json, ask_text
from memloft.tools import tool_specs
from scripted_endpoint import RawResponse, ScriptedEndpoint

ASK = [Message("user", "Đặng thích gì?")]


def test_text_tool_calls_and_token_counts_make_the_round_trip():
    call = ScriptedLLM.tool_call("retrieve_memory", query="phở")
    tools = [spec.definition() for spec in tool_specs()]
    with ScriptedEndpoint(call, Reply("Phở.", prompt_tokens=31, completion_tokens=2)) as endpoint:
        llm = OpenAILLM(endpoint.url, "small", options={"temperature": 0})
        first = llm.complete(ASK, tools=tools)
        history = [*ASK, first.message, Message("tool", "phở", tool_call_id="call_1")]
        second = llm.complete(history)

    assert first.tool_calls[0].arguments == '{"query": "phở"}'
    assert second == Reply("Phở.", prompt_tokens=31, completion_tokens=2)
    assert (endpoint.llm.calls[0].tools, endpoint.llm.calls[1].messages) == (tools, history)
    assert endpoint.bodies[0]["temperature"] == 0


@pytest.mark.parametrize("name", ["max_tokens", "max_completion_tokens"])
def test_the_limit_goes_by_the_configured_name_and_truncation_is_reported(name):
    with ScriptedEndpoint(Reply("Ph", truncated=True)) as endpoint:
        reply = OpenAILLM(endpoint.url, "small", max_tokens_name=name).complete(ASK, max_tokens=1)

    assert reply.truncated
    assert endpoint.bodies[0][name] == 1


@pytest.mark.parametrize(("extra", "strict"), [("forbid", True), ("ignore", False)])
def test_strict_mode_is_asked_for_only_where_the_schema_allows_it(extra, strict):
    class Dish(BaseModel):
        model_config = ConfigDict(extra=extra)
        name: str

    with ScriptedEndpoint({"name": "phở"}) as endpoint:
        assert ask_json(OpenAILLM(endpoint.url, "small"), ASK, Dish).name == "phở"

    assert endpoint.bodies[0]["response_format"]["json_schema"]["strict"] is strict


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (RawResponse(401), "Check the key"),
        (RawResponse(404), "usually ends in /v1"),
        (RawResponse(200), "not answer with a chat completion"),
        (RawResponse(200, '{"choi'), "not answer with a chat completion"),
        (RawResponse(200, "<h1>Sign in</h1>", "text/html"), "not answer with a chat completion"),
    ],
)
def test_a_failure_names_its_cause_and_is_not_retried(response, cause):
    with ScriptedEndpoint(then=response) as endpoint, pytest.raises(ModelError, match=cause):
        OpenAILLM(endpoint.url, "small").complete(ASK)

    assert len(endpoint.bodies) == 1


def test_a_busy_server_is_tried_again():
    with ScriptedEndpoint(RawResponse(429), RawResponse(503), "Phở.") as endpoint:
        assert OpenAILLM(endpoint.url, "small").complete(ASK).text == "Phở."


def test_a_server_that_never_answers_is_out_of_reach():
    silent = ScriptedEndpoint()
    with silent.socket, pytest.raises(ModelError, match="out of reach"):
        OpenAILLM(silent.url, "small", timeout=0.05, retries=0).complete(ASK)


@pytest.mark.parametrize(("key", "sent"), [("own-key", "own-key"), ("", "none")])
def test_the_environment_names_the_llm_and_only_its_own_key_is_sent(monkeypatch, key, sent):
    with ScriptedEndpoint("Phở.") as endpoint:
        keys = {
            "MEMLOFT_LLM_KEY": key,
            "OPENAI_API_KEY": "for-another-host",
            "OPENAI_ORG_ID": "for-another-host",
            "OPENAI_PROJECT_ID": "for-another-host",
            "OPENAI_CUSTOM_HEADERS": "authorization: Bearer for-another-host\n"
            "X-Gateway-Key : for-another-host",
        }
        for name, value in (endpoint.environment | keys).items():
            monkeypatch.setenv(name, value)
        llm_from_environment().complete(ASK)

    assert endpoint.headers[0]["Authorization"] == f"Bearer {sent}"
    assert "for-another-host" not in str(endpoint.headers[0])


def test_custom_headers_go_to_the_gateway_that_they_were_set_for(monkeypatch):
    with ScriptedEndpoint("Phở.") as endpoint:
        monkeypatch.setenv("OPENAI_BASE_URL", endpoint.url)
        monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gateway-Key: ours")
        OpenAILLM(endpoint.url, "small").complete(ASK)

    assert endpoint.headers[0]["X-Gateway-Key"] == "ours"


def test_half_a_configuration_is_an_error_and_none_is_no_llm(monkeypatch):
    assert llm_from_environment() is None
    monkeypatch.setenv("MEMLOFT_LLM_MODEL", "small")
    with pytest.raises(UsageError, match="MEMLOFT_LLM_URL is not"):
        llm_from_environment()
    with pytest.raises(UsageError, match="must start with http"):
        OpenAILLM("small", "small")


def test_the_scripted_endpoint_streams_to_the_official_client():
    step = Reply("Let me look.", tool_calls=(ScriptedLLM.tool_call("search", query="tea"),))
    with (
        ScriptedEndpoint(step) as endpoint,
        openai.OpenAI(base_url=endpoint.url, api_key="none") as client,
        client.chat.completions.stream(model="small", messages=[ASK[0].to_dict()]) as stream,
    ):
        message = stream.get_final_completion().choices[0].message

    assert message.content == "Let me look."
    assert message.tool_calls[0].function.arguments == '{"query": "tea"}'


def completion(content=None, ending="stop", **more):
    choice = {"message": {"role": "assistant", "content": content, **more}, "finish_reason": ending}
    return RawResponse(200, json.dumps({"choices": [choice]}))


def refused(message):
    return RawResponse(400, json.dumps({"error": {"message": message}}))


@pytest.mark.parametrize(
    ("response", "cause"),
    [
        (RawResponse(200, '{"choices": []}'), "no choices"),
        (RawResponse(200, '{"error": {"message": "No credit.", "code": 402}}'), "No credit"),
        (RawResponse(200, '{"error": "model is loading"}'), "model is loading"),
        (RawResponse(200, '{"choices": [{"error": {"message": "Upstream."}}]}'), "Upstream"),
        (completion(refusal="I cannot help with that."), "declined"),
        (completion("Ph", "content_filter"), "content filter"),
        (refused("No such field."), "No such field"),
    ],
)
def test_a_reply_without_an_answer_says_why(response, cause):
    with ScriptedEndpoint(response) as endpoint, pytest.raises(ModelError, match=cause):
        OpenAILLM(endpoint.url, "small").complete(ASK, max_tokens=9)


def test_of_a_list_of_parts_the_text_is_the_answer():
    thought = {"type": "thinking", "thinking": [{"type": "text", "text": "Hm."}]}
    parts = [thought, {"type": "text", "text": "Ph"}, {"type": "text", "text": "ở."}]
    with ScriptedEndpoint(completion(parts)) as endpoint:
        assert OpenAILLM(endpoint.url, "small").complete(ASK).text == "Phở."


def limits(endpoint):
    return [{k: v for k, v in body.items() if "tokens" in k} for body in endpoint.bodies]


def test_the_name_of_the_limit_that_an_endpoint_takes_is_found_once():
    wrong = refused("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    with ScriptedEndpoint(wrong, "Phở.", "Phở.") as endpoint:
        llm = OpenAILLM(endpoint.url, "small")
        assert [llm.complete(ASK, max_tokens=9).text for _ in range(2)] == ["Phở.", "Phở."]

    assert limits(endpoint) == [{"max_tokens": 9}, *[{"max_completion_tokens": 9}] * 2]


def test_a_model_too_small_for_the_room_to_think_is_asked_without_a_limit():
    def small(request):
        return refused("The context is 4096 tokens.") if request.max_tokens else "Phở."

    with ScriptedEndpoint(then=small) as endpoint:
        assert ask_text(OpenAILLM(endpoint.url, "small"), ASK, max_tokens=30) == "Phở."


@pytest.mark.parametrize(
    ("variables", "sent"),
    [
        ({}, {"max_tokens": 8030}),
        ({"REASONING_TOKENS": "0", "TIMEOUT": "600"}, {"max_tokens": 30}),
        ({"OPTIONS": '{"max_completion_tokens": 50000}'}, {"max_completion_tokens": 50000}),
    ],
)
def test_the_user_has_the_last_word_on_the_limit(monkeypatch, variables, sent):
    with ScriptedEndpoint("Phở.") as endpoint:
        named = {f"MEMLOFT_LLM_{name}": value for name, value in variables.items()}
        for name, value in (endpoint.environment | named).items():
            monkeypatch.setenv(name, value)
        ask_text(llm := llm_from_environment(), ASK, max_tokens=30)

    assert limits(endpoint) == [sent]
    assert llm.timeout == int(variables.get("TIMEOUT", 120))


@pytest.mark.parametrize("end", ["", "/", "/chat/completions"])
def test_a_urls_query_goes_after_the_whole_path(end):
    with ScriptedEndpoint("Phở.") as endpoint:
        OpenAILLM(f"{endpoint.url}{end}?api-version=2025-04-01-preview", "small").complete(ASK)

    assert endpoint.paths == ["/v1/chat/completions?api-version=2025-04-01-preview"]
