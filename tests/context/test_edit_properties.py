from hypothesis import given, settings
from hypothesis import strategies as st

from conversations import SYSTEM, assert_valid_request, assistant, bulk, tool_round, user
from memloft import Settings
from memloft.context.conversation import SortedConversation, count_message_tokens
from memloft.context.filter import filter_messages
from memloft.context.summarize import summarize
from memloft.messages import as_messages
from memloft.text import blocks

SETTINGS = Settings().context
QUESTION = user("Which depot was busiest?")
TEXTS = st.one_of(
    st.integers(0, 80).map(bulk),
    st.text(min_size=1, max_size=20),
    st.sampled_from(["Rain is due.", "游泳" * 300, "x" * 3000, blocks.wrap("summary", "Hi.") * 9]),
)
ROUNDS = st.lists(st.lists(TEXTS, min_size=1, max_size=3), max_size=3)


@st.composite
def conversations(draw):
    messages = [SYSTEM]

    def add_rounds():
        for results in draw(ROUNDS):
            messages.extend(tool_round(len(messages), *results))

    for _ in range(draw(st.integers(0, 3))):
        messages.append(user(f"Look: {draw(TEXTS)}"))
        add_rounds()
        messages.append(assistant(draw(TEXTS)))
    messages.append(QUESTION)
    add_rounds()
    return messages


def size(messages):
    return count_message_tokens(as_messages(messages))


def checked(edit, messages):
    edited = edit.apply(messages)
    assert_valid_request(edited)
    assert edited[0] is SYSTEM
    assert QUESTION in edited
    assert edit.tokens_after == size(edited)
    assert size(edited) < size(messages) if edit else edited == messages
    return edited


@settings(max_examples=150)
@given(
    conversations(),
    st.lists(st.none() | st.integers(0, 150) | st.integers(0, 2500), min_size=2, max_size=2),
    st.none() | st.integers(1, 6),
)
def test_repeated_summaries_are_valid_requests_within_budget(messages, spares, last):
    for spare in spares:
        budget = None if spare is None else size([SYSTEM, QUESTION]) + spare
        edit = summarize(
            SortedConversation(as_messages(messages)), SETTINGS, last=last, budget=budget
        )
        messages = checked(edit, messages)

        assert budget is None or size(messages) <= budget
        assert len(SortedConversation(as_messages(messages)).summaries) <= 1


@given(conversations(), st.sampled_from([None, "rain", "crates"]), st.sampled_from([None, "look"]))
def test_every_filtered_conversation_is_a_valid_request(messages, drop, keep):
    conversation = SortedConversation(as_messages(messages))

    checked(filter_messages(conversation, SETTINGS, lambda _: None, drop=drop, keep=keep), messages)


@given(conversations(), st.integers(1, 500))
def test_a_call_that_awaits_results_is_never_removed(messages, budget):
    call, first, second = tool_round("open", bulk(60), "Done.")
    messages = [*messages, call, first]

    edit = summarize(SortedConversation(as_messages(messages)), SETTINGS, budget=budget)

    assert_valid_request(edit.apply([*messages, second]))
