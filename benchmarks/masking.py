"""How many secrets are masked, how many innocent look-alikes are damaged, and how the time grows.

python benchmarks/masking.py [--show]

A secret counts as masked if no four characters of it in a row are left. Any change to a look-alike
is damage. `--show` lists the failures.
"""

import random
import re
import string
import sys
import time
import uuid
from pathlib import Path

from memloft.text.masking import MASK, mask_secrets

DATA = Path(__file__).parent / "data"
ALNUM = string.ascii_letters + string.digits
ALPHABETS = {
    "alnum": ALNUM,
    "alpha": string.ascii_letters,
    "az": string.ascii_lowercase,
    "lower": string.ascii_lowercase + string.digits,
    "upper": string.ascii_uppercase + string.digits,
    "digit": string.digits,
    "hex": "0123456789abcdef",
    "HEX": "0123456789ABCDEF",
    "b32": string.ascii_uppercase + "234567",
    "b64": ALNUM + "+/",
    "url": ALNUM + "-_",
    "sym": ALNUM + "!@#$%^&*()-_=+",
}
WORDS = ("maple", "otter", "violet", "harbor", "tiger", "cobalt", "meadow", "falcon", "pepper")
FIELD = re.compile(rf"\{{(|pw|word|uuid|(?:spaced)?card|{'|'.join(ALPHABETS)})(?::(\d+))?\}}")
REPEATED = (
    *("a", "A1", " ", "\n", "|", "| token ", '"', "password", "password: ", 'pw="', "token=a1"),
    *("password for ", "://a:", "curl ", "mysql -p", "sk-", "eyJ", "4111 ", "login is ", "echo a"),
    *(
        "password a1 ",
        "pin ",
        "key, ",
        "cookie: ",
        "Bearer ",
        "-----BEGIN PRIVATE " + "KEY-----",
        "hooks.slack.com/services/",
    ),
)


def drawn(kind: str, size: int, chance: random.Random) -> str:
    if kind == "word":
        return chance.choice(WORDS)
    if kind == "uuid":
        return str(uuid.UUID(int=chance.getrandbits(128), version=4))
    if kind == "pw":
        word, number = chance.choice(WORDS), chance.randrange(10, 9999)
        forms = (f"{word}{number}", f"{word.title()}{number}!", f"{word.title()}#{number}x")
        return chance.choice([*forms, drawn("alnum", 12, chance)])
    if kind.endswith("card"):
        digits = [size, 1, *chance.choices(range(10), k=13)]
        total = sum(sum(divmod(2 * each, 10)) for each in digits[::2]) + sum(digits[1::2])
        number_text = "".join(map(str, [*digits, -total % 10]))
        return (" " if kind == "spacedcard" else "").join(re.findall("....", number_text))
    return "".join(chance.choices(ALPHABETS[kind], k=size)) if kind else ""


def examples(name: str) -> list[str]:
    chance = random.Random(0)
    lines = (DATA / name).read_text(encoding="utf-8").splitlines()
    return [
        FIELD.sub(lambda f: drawn(f[1], int(f[2] or 0), chance), line).replace("⏎", "\n")
        for line in lines
        if not line.startswith("# ")
    ]


def is_masked(example: str) -> bool:
    before, secret, after = re.split("[«»]", example)
    masked = mask_secrets(before + secret + after)
    pieces = {secret[i : i + 4] for i in range(max(len(secret) - 3, 1))}
    return MASK in masked and not any(
        p in masked and p not in before + MASK + after for p in pieces
    )


def seconds(piece: str, characters: int) -> float:
    text, started = piece * (characters // len(piece)), time.process_time()
    mask_secrets(text)
    return time.process_time() - started


def main() -> None:
    secrets, innocent = examples("secrets.txt"), examples("secret_lookalikes.txt")
    missed = [each for each in secrets if not is_masked(each)]
    damaged = [each for each in innocent if mask_secrets(each) != each]
    print(f"masked   {len(secrets) - len(missed)} of {len(secrets)} secrets")
    print(f"damaged  {len(damaged)} of {len(innocent)} look-alikes")
    if "--show" in sys.argv:
        for each in missed + damaged:
            print(f"{each!r:.150}\n    {mask_secrets(re.sub('[«»]', '', each))!r:.150}")
    ratio, piece = max((seconds(each, 100_000) / seconds(each, 10_000), each) for each in REPEATED)
    print(f"ten times the text takes at most {ratio:.1f} times as long (repeating {piece!r})")


if __name__ == "__main__":
    main()
