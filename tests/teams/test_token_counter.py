import pytest
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from memloft import Loft, MemloftWarning, UsageError
from memloft.context.quoting import quote
from memloft.hosting import Host, HostOptions
from memloft.models import count_tokens
from memloft.models.embedder import TOKENIZER
from memloft.models.hub import fetch
from memloft.models.tokens import counting_with, fitting_length
from memloft_langgraph.dialect import DIALECT
from stores import user

CHAT = [user(f"Hive {n} swarmed in May, and gave {n}4 jars of honey.") for n in range(12)]


def in_bytes(text):
    return len(text.encode())


def in_words(text):
    return len(text.split())


def in_word_pieces():
    tokenizer = Tokenizer.from_file(fetch(TOKENIZER))
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return lambda text: len(tokenizer.encode(text).ids)


@pytest.mark.parametrize("make", [lambda: in_bytes, lambda: in_words, in_word_pieces])
async def test_every_budget_is_in_the_callers_tokens(store, make):
    count = make()
    with Loft(store, count_tokens=count) as loft:
        memory = loft.memory("ana")
        memory.observe(CHAT)
        memory.pin(memory.add("I keep bees.").id)
        budget = count(memory.recall("honey", budget=10_000).text) * 2 // 3

        for block in (await memory.arecall("honey", budget=budget), memory.brief(budget=budget)):
            assert 0 < block.tokens == count(block.text) <= budget
        edit = memory.tools().call("summarize_context", {}, messages=CHAT).edit
        assert edit.tokens_before == sum(count(each.content) + 4 for each in CHAT)


def test_an_agents_budget_is_too(store):
    from langchain_core.messages import HumanMessage

    chat = [HumanMessage(each.content, id=f"m{n}") for n, each in enumerate(CHAT)]
    options = HostOptions(capture=False, recall=False, token_budget=600)
    sizes = []
    for count in (None, in_bytes):
        with Loft(store, count_tokens=count) as loft:
            prompt = Host(loft.memory("ana"), DIALECT, options=options).prepare(chat).prompt
            sizes.append(sum(in_bytes(each.text) + 4 for each in prompt))

    assert sizes[0] > 600 >= sizes[1]


@given(st.text("ab é語\n<>", max_size=400), st.integers(0, 250))
def test_cuts_fit_by_any_count(text, tokens):
    for count in (in_bytes, in_words):
        with counting_with(count):
            length = fitting_length(text, tokens)
            block = quote("summary", lambda room: text, tokens)
        assert count(text[:length]) <= tokens
        assert length == len(text) or count(text[: length + 1]) > tokens
        assert count(block or "") <= tokens


def test_a_counter_may_build_on_the_estimate_and_stays_with_its_loft(store):
    with Loft(store, count_tokens=lambda text: 2 * count_tokens(text)) as loft:
        loft.memory("ana").add("I keep bees.")
        block = loft.memory("ana").recall("bees")

        assert block.tokens == 2 * count_tokens(block.text) > 0


def test_a_text_that_the_counter_refuses_is_estimated(store):
    with Loft(store, count_tokens=lambda text: 1 // ("bees" not in text)) as loft:
        loft.memory("ana").add("I keep bees.")
        with pytest.warns(MemloftWarning, match="ZeroDivisionError"):
            block = loft.memory("ana").recall("bees")

    assert block.tokens == count_tokens(block.text) > 0


def test_a_counter_that_returns_the_tokens_themselves_is_refused(store):
    with pytest.raises(UsageError, match="whole number"):
        Loft(store, count_tokens=str.split)
