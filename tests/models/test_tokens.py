import base64
import random
import uuid

import pytest
from huggingface_hub import hf_hub_download
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from memloft.models import count_tokens

chance = random.Random(7)
COSTLY = {
    "base64": base64.b64encode(chance.randbytes(600)).decode(),
    "base64 for URLs": base64.urlsafe_b64encode(chance.randbytes(600)).decode(),
    "base64 of words": base64.b64encode(b"The boiler was serviced on Monday. " * 9).decode(),
    "hashes": " ".join(chance.randbytes(20).hex() for _ in range(10)),
    "a UUID in words": f"The order is {uuid.UUID(int=chance.getrandbits(128))}, unfortunately.",
    "numbers": " ".join(str(chance.randrange(10 ** chance.randint(1, 9))) for _ in range(100)),
    "a table": "\n".join(f"2026-03-{day:02},{chance.random():.4f}" for day in range(1, 29)),
    "Japanese": "先月、大阪から札幌に引っ越しました。毎朝コーヒーを飲んでから通勤しています。",
    "Chinese": "我上個月從臺北搬到高雄，新的辦公室離捷運站很近，每天早上喝完咖啡就騎腳踏車上班。",
    "Korean": "저는 지난달에 부산에서 서울로 이사했습니다. 매일 아침 지하철로 출근합니다.",
    "Thai": "ฉันย้ายจากเชียงใหม่มากรุงเทพเมื่อเดือนที่แล้วและนั่งรถไฟฟ้าไปทำงานทุกวัน",
    "emoji": "🎉🚀😀👍🏽❤️🧑‍💻" * 3,
}


@pytest.fixture(scope="module")
def real():
    """A small vocabulary, which needs more tokens than most."""
    path = hf_hub_download("HuggingFaceTB/SmolLM2-135M-Instruct", "tokenizer.json")
    tokenizer = Tokenizer.from_file(path)
    return lambda text: len(tokenizer.encode(text))


@pytest.mark.parametrize("text", COSTLY.values(), ids=COSTLY)
def test_the_estimate_errs_high_but_not_wildly(real, text):
    assert real(text) <= count_tokens(text) <= 1.5 * real(text)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("I moved to Ghent last spring, and I’m glad — it’s lovely…", 18),
        ("UNFORTUNATELY, internationalization is hard.", 11),
        ("getUserAccountSettings(currentSession)", 10),
    ],
)
def test_words_and_punctuation_do_not_count_as_costly(text, tokens):
    assert count_tokens(text) == tokens


@given(st.lists(st.text() | st.sampled_from(list(COSTLY.values()))))
def test_lines_that_fit_one_by_one_fit_together(lines):
    each = [f"{line}\n" for line in lines]

    assert count_tokens("".join(each)) <= sum(map(count_tokens, each))
