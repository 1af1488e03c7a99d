"""Scores the shipped reader, message by message, on the held-out lives or on real messages."""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from fitting.labelled import LASTING, Turn, read_lives
from fitting.reader.real import real_turns
from memloft.salience.extraction import extract
from memloft.salience.reader import Reader
from memloft.settings.groups import SalienceSettings


def score(turns: Sequence[Turn], settings: SalienceSettings, *, faults: bool) -> str:
    """A message that holds only an event counts for neither measure."""
    reader, counts = Reader(), Counter[tuple[bool, bool]]()
    for turn in turns:
        labels = {span.label for span in turn.spans}
        holds_a_fact = not labels.isdisjoint(LASTING)
        if holds_a_fact or "E" not in labels:
            found = extract(reader, turn.text, turn.before, settings).facts
            counts[holds_a_fact, bool(found)] += 1
            if faults and holds_a_fact != bool(found):
                print(f"{turn.text[:200]!r} -> {[(each.reading, each.text) for each in found]}")
    return "; ".join(
        f"{name} {counts[right, right]} of {counts[right, True] + counts[right, False]}"
        for name, right in (("facts kept", True), ("non-facts left out", False))
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="*", help="Those that hold the real messages.")
    parser.add_argument("--threshold", type=float, default=SalienceSettings().threshold)
    parser.add_argument("--faults", action="store_true")
    options = parser.parse_args()
    if options.files:
        turns = [each.turn for each in real_turns("test", options.files)]
    else:
        turns = [turn for life in read_lives() if life.held_out for turn in life.turns]
    print(score(turns, SalienceSettings(threshold=options.threshold), faults=options.faults))


if __name__ == "__main__":
    main()
