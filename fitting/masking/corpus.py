"""The texts that the judge learns from: drawn examples, and ordinary prose and code."""

import importlib.metadata
import re
import sysconfig
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from random import Random

from fitting.masking.examples import FOLDER, Drawer, Example, example_of, lines_in
from memloft.evaluation.reader import read_json
from memloft.text.masking.candidates import kind_of
from memloft.text.masking.features import CUE_AFTER, CUE_BEFORE, Tokens, stems
from memloft.text.masking.values import Kind

_PIECE = re.compile(r"(?s)\S.{0,500}(?:\n|\Z)|\S.{0,500}\s")
_AFTER_A_VERB = re.compile(r"\b(?:is|was|are|be|been|very|too|not|seems|isn't) ([a-z]{4,14})\b")
_AS_A_NOUN = re.compile(r"\b(?:an?|the|my|your|of|some) ([a-z]{4,12})(?=[.,]| (?:of|is|and|in) )")
# A stem's share of ordinary words, times this, counts against the share of secrets that it is near.
# The cost falls by steps, or "is" would be chosen before all that make it needless.
_COSTS_OF_A_CUE = (300, 60, 10)
_LEAST_WORTH = 1.5
_ON_THE_TOPIC = re.compile(r"passw|passphrase|secret|token|credential|api.?key|\bpin\b|log.?in")
# Sample code sets passwords, and nobody has labelled them.
_MAY_HOLD_ONE = re.compile(r"""(?i)(?:password|secret|token|key)\w*["']?\s?[:=]>?\s?["']""")


def conversations(path: Path) -> list[str]:
    """The messages of a file in the shape that `memloft eval` reads, in pieces."""
    return _pieces(turn["text"] for each in read_json(path) for turn in each["turns"])


def lives() -> list[str]:
    lines = lines_in(FOLDER.parent / "lives")
    return _pieces(re.sub(r"^[UA] |\[\[[^|]*\||\]\]", "", e).replace("\\n", "\n") for e in lines)


def code() -> list[str]:
    """Some of the standard library. Its tests hold passwords."""
    root = Path(sysconfig.get_path("stdlib"))
    paths = (path for folder in (".", "http", "urllib") for path in (root / folder).glob("*.py"))
    return _pieces(path.read_text(encoding="utf-8") for path in sorted(paths))


def readmes() -> list[str]:
    """Those of the installed packages."""
    texts = sorted(each.read_text("METADATA") or "" for each in importlib.metadata.distributions())
    return _pieces(texts)


def _pieces(texts: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(piece.strip() for text in texts for piece in _PIECE.findall(text)))


def kinds_of_word(texts: Sequence[str]) -> dict[str, list[str]]:
    """Words that say what a thing is like, and nouns, which could be a password."""
    joined = "\n".join(texts)
    describing, nouns = (Counter(each.findall(joined)) for each in (_AFTER_A_VERB, _AS_A_NOUN))
    return {
        "described": sorted(w for w, n in describing.items() if n >= 2 and n > nouns[w]),
        "word": sorted(w for w, n in nouns.items() if 2 <= n <= 40 and not describing[w]),
    }


def drawn(draws: int, ordinary: Sequence[str], chance: Random) -> Iterator[Example]:
    """Each line many times: alone, beside other text or another example, or in lower case."""
    drawer, lines = Drawer(chance, kinds_of_word(ordinary)), lines_in(FOLDER / "examples")
    short = [text for text in ordinary if len(text) < 160 and not {"«", "»"} & set(text)]

    def neighbour() -> str:
        return drawer.draw(chance.choice(lines)) if chance.random() < 0.3 else chance.choice(short)

    for line in lines:
        # A line with more choices has more to show.
        for _ in range(draws * min(2 + line.count("|"), 12) // 4):
            is_emptied = "«" in line and chance.random() < 0.12
            text = drawer.without_secrets(line) if is_emptied else drawer.draw(line)
            if (style := chance.random()) < 0.15:
                text = re.sub(r"(?:^|(?<=»))[^«]+", lambda f: _in_lower_case(f[0]), text)
            elif style < 0.3 and re.match("[a-z]+ ", text):
                text = text[0].upper() + text[1:] + "." * (text[-1] not in ".?!")
            if chance.random() < 0.22:
                text = _joined(neighbour(), text, chance)
            if chance.random() < 0.22:
                text = _joined(text, neighbour(), chance)
            yield example_of(text)


def _in_lower_case(text: str) -> str:
    return re.sub(r"\b(?:[A-Z][a-z]*|PIN|API)\b", lambda found: found[0].lower(), text)


def _joined(first: str, second: str, chance: Random) -> str:
    stop = " " if first[-1:] in ".?!" else chance.choice([". ", ". ", ", ", "\n"])
    return first + chance.choice(["\n", "\n\n", stop, stop]) + second


def cues(examples: Sequence[Example], ordinary: Sequence[str]) -> dict[Kind, set[str]]:
    """For each kind of value, stems that such secrets have nearby and ordinary text has seldom."""
    usual = Counter(_stems(word for text in ordinary for word in Tokens(text, {}).words))
    near: dict[Kind, list[set[str]]] = {"words": [], "other": []}
    for text, secrets in examples:
        for span in secrets:
            if kind := kind_of(text[slice(*span)]):
                tokens = Tokens(text, {})
                first, after = map(tokens.place, span)
                around = [*tokens.words[:first][-CUE_BEFORE:], *tokens.words[after:][:CUE_AFTER]]
                near[kind].append(set(_stems(around)))
    words = _covering(near["words"], usual)
    return {"words": words, "other": words | _covering(near["other"], usual)}


def _covering(secrets: Sequence[set[str]], usual: Counter[str]) -> set[str]:
    """A few stems that are near nearly all, each the best for those that are still without."""
    chosen, left, expected = set[str](), secrets, len(secrets) / usual.total()
    gains = Counter(sorted(stem for own in secrets for stem in own))
    for cost in _COSTS_OF_A_CUE:
        while left:
            worth = {stem: gain - cost * expected * usual[stem] for stem, gain in gains.items()}
            if worth.get(best := max(worth, key=worth.__getitem__, default=""), 0) < _LEAST_WORTH:
                break
            chosen.add(best)
            gains.subtract(stem for own in left if best in own for stem in own)
            left = [own for own in left if best not in own]
    print(f"{len(chosen)} cues are near all but {len(left)} of {len(secrets)} secrets")
    return chosen


def _stems(words: Iterable[str]) -> Iterator[str]:
    for word in words:
        is_a_word = word.lstrip("-").rstrip("2").isalpha()
        if is_a_word and (len(word) > 1 or not word.isascii()):
            yield from stems(word)


def innocent(pieces: Sequence[str], most: int, chance: Random) -> list[str]:
    """A sample, of which up to half speaks of credentials."""
    close, others = list[str](), list[str]()
    for text in chance.sample(pieces, min(len(pieces), 15 * most)):
        if not _ON_THE_TOPIC.search(text.lower()):
            others.append(text)
        elif not _MAY_HOLD_ONE.search(text):
            close.append(text)
    return [*close[: most // 2], *others][:most]
