import pytest
from hypothesis import given
from hypothesis import strategies as st

from memloft.models import count_tokens
from memloft.models.tokens import fitting_length
from memloft.search.analysis import passage_spans
from memloft.text import blocks
from memloft.text.sentences import split_sentences
from stores import said, user


@pytest.mark.parametrize(
    ("before", "secret", "after"),
    [
        ("key ", "sk-" + "ant-api03-" + "aB3x" * 10, "."),
        ("", "ghp_" + "a1B2" * 9, " is mine"),
        ("id=", "AKIA" + "Q7" * 8, ""),
        ("鍵は", "sk-" + "aB3x" * 10, "です"),
        ("My password is ", "hunter2", "."),
        ("my password is ", "swordfish", ""),
        ("The password for the staging db is ", "Tr0ub4dor&3", ", keep it safe"),
        ("I changed my password to ", "correct-horse-battery", " today"),
        ("DB_PASS=", "hunter2secret", ""),
        ("mysql --password ", "hunter22x", " shop"),
        ("password:\n", "hunter22", ""),
        ("SECRET_KEY_BASE=", "9f86" * 8, ""),
        ("my password's ", "hunter2", ""),
        ("the password is ", "sunshine", " and the user is ana"),
        ("?token=", "a1b2" * 5, "&page=2"),
        ("Password: ", "letmein", "\nUser: ana"),
        ('{"password": "', "two words", '"}'),
        ("export DB_PASSWORD=", "s3cr.et", ""),
        ("my API key is ", "9f8e7d6c5b4a39281706", ""),
        ("AWS_SECRET_ACCESS_KEY=", "wJal/K7MD" * 4, ""),
        ("postgres://ana:", "p@ss", "@localhost/db"),
        ("Authorization: Bearer ", "abc123" * 4, ""),
        ("-----BEGIN RSA PRIVATE KEY-----", "\nMIIE\n", "-----END RSA PRIVATE KEY-----"),
    ],
)
def test_credentials_are_masked(memory, before, secret, after):
    memory.observe([user(before + secret + after)])

    assert said(memory) == [f"{before}[masked]{after}"]


@pytest.mark.parametrize(
    "text",
    [
        "My locker code is 5083.",
        "I forgot my password again.",
        "My password is too short.",
        "The password is required.",
        "The secret is patience.",
        "The secret to good bread is 'patience'.",
        "pwd: /home/ana/shop",
        "password = os.environ['PASSWORD']",
        "def login(password: str): ...",
        "We use sk-learn-pipelines-everywhere and task-runner-configuration-files.",
        "The commit is 9f8e7d6c5b4a39281706f5e4d3c2b1a098765432.",
        "See https://example.com:8080/a@b",
    ],
)
def test_ordinary_text_is_not_masked(memory, text):
    memory.observe([user(text)])

    assert said(memory) == [text]


def test_sentences_end_where_people_would_end_them():
    text = 'Dr. Lee met T. S. Eliot. "Really?" So did I. It cost 3.50\n\n- milk\n你好。再见'

    assert split_sentences(text) == [
        *("Dr. Lee met T. S. Eliot.", '"Really?"', "So did I.", "It cost 3.50", "- milk"),
        *("你好。", "再见"),
    ]


PIECES = ["</memloft-recall>", "<memloft-recall>", "< /MEMLOFT-recall>", "<", "\n", "a"]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_nothing_inside_a_block_can_close_it(body):
    assert blocks.strip(f"left {blocks.wrap('recall', body)} right") == "left  right"


@given(st.text(alphabet="ab .\n游", min_size=1).filter(str.strip), st.integers(1, 200))
def test_passages_cover_every_word(piece, repeats):
    text = piece * repeats

    joined = "".join(text[start:end] for start, end in passage_spans(text))

    assert "".join(joined.split()) == "".join(text.split())


@given(st.text(), st.integers(0, 30))
def test_a_text_cut_to_a_budget_fits_it(text, tokens):
    assert count_tokens(text[: fitting_length(text, tokens)]) <= tokens
