"""How many rewordings of private text a reply loses, and how many other sentences it keeps.

python benchmarks/paraphrases.py [--half tuning|test] [--show]

Each message is answered with all its sentences: directly, and again after another message. A
rewording counts as left out only if the whole sentence is, and any other as kept only if whole.
"""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from memloft import Loft, Message

DATA = Path(__file__).parent / "data" / "paraphrases.txt"
BETWEEN = {"in the answer": [], "in a later reply": [Message("user", "Go on, please.")]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--half", choices=["tuning", "test"], default="test")
    parser.add_argument("--show", action="store_true", help="List the failures.")
    options = parser.parse_args()
    cases = DATA.read_text(encoding="utf-8").split("\n= ")[1:][options.half == "test" :: 2]
    right: Counter[tuple[str, str]] = Counter()
    total: Counter[tuple[str, str]] = Counter()
    with TemporaryDirectory() as folder, Loft(folder) as loft:
        for asked, *lines in (case.strip().splitlines() for case in cases):
            reply = Message("assistant", "\n".join(line[2:] for line in lines))
            for place, between in BETWEEN.items():
                chat = [Message("user", asked), *between, reply]
                stored = loft.memory("ana").observe(chat, session=f"{place}: {total.total()}")
                for line, kept in zip(lines, stored[-1].text.splitlines(), strict=True):
                    is_right = kept == ("[private]" if line[0] == "+" else line[2:])
                    total[place, line[0]] += 1
                    right[place, line[0]] += is_right
                    if options.show and not is_right:
                        print(f"{place}: {line[0]} {kept}  |  {line[2:]}")
    for (place, sign), count in total.items():
        what = "rewordings left out" if sign == "+" else "other sentences kept"
        print(f"{right[place, sign]} of {count} {what} {place}")


if __name__ == "__main__":
    main()
