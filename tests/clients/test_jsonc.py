import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from memloft_cli.clients import jsonc

words = st.text('a/*,]}"\\ é', max_size=4)
values = st.recursive(
    st.none() | st.integers(0, 9) | words,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(words, inner, max_size=2),
    max_leaves=5,
)
GAPS = ["", "", " ", "\n", "\n\t", ' // note "a", }\n', "/* note, ] */"]


def scattered(value, random):
    """The value as JSON, with space, comments and trailing commas wherever they may stand."""

    def pad(text):
        return random.choice(GAPS) + text + random.choice(GAPS)

    if isinstance(value, dict):
        marks = "{}"
        parts = [f"{pad(json.dumps(k))}:{scattered(v, random)}" for k, v in value.items()]
    elif isinstance(value, list):
        marks, parts = "[]", [scattered(item, random) for item in value]
    else:
        return pad(json.dumps(value))
    ending = random.choice(["", ","]) if parts else ""
    return pad(marks[0] + ",".join(parts) + pad(ending) + marks[1])


@settings(max_examples=150)
@given(st.dictionaries(words, values, max_size=3), values, st.randoms())
def test_an_edit_changes_one_value_and_no_comment(servers, entry, random):
    data = {"servers": servers, "theme": "dark"}
    text = scattered(data, random)

    added = jsonc.assign(text, ["servers", "new"], entry)
    removed = jsonc.remove(added, ["servers", "new"])

    assert jsonc.loads(text) == data
    assert jsonc.loads(added) == data | {"servers": servers | {"new": entry}}
    assert {"servers": {}} | jsonc.loads(removed) == data
    assert added.count("note") == removed.count("note") == text.count("note")


@settings(max_examples=100)
@given(st.lists(st.integers(), min_size=2, max_size=4), st.integers(0, 3), st.randoms())
def test_any_item_of_a_list_can_go(items, index, random):
    text = scattered({"a": items}, random)
    index %= len(items)

    removed = jsonc.remove(text, ["a", index])

    assert jsonc.loads(removed) == {"a": items[:index] + items[index + 1 :]}
    assert removed.count("note") == text.count("note")


def test_of_two_equal_keys_the_last_is_set_and_both_are_removed():
    text = '{"a": 1, "b": 2, "a": 3}'

    assert jsonc.assign(text, ["a"], 4) == '{"a": 1, "b": 2, "a": 4}'
    assert jsonc.loads(jsonc.remove(text, ["a"])) == {"b": 2}


@pytest.mark.parametrize("text", ["{,}", "[1,,]", '{"a": 1} /* open', "{'a': 1}", '{"a": "b}'])
def test_what_no_client_reads_is_refused(text):
    with pytest.raises(ValueError, match="line 1"):
        jsonc.loads(text)
