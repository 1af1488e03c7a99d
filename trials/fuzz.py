"""Feeds bad input to the importers, the date parser and the write path.

python trials/fuzz.py [--seed N] [--files N] [--dates N] [--texts N] [--store LOCATION]

Only Memloft's own errors may come back, in bounded time and memory. Time is the CPU time of this
process, so that a busy machine fails nothing. The limits use signals, which Windows lacks.
"""

import argparse
import heapq
import os
import resource
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zlib import crc32

import numpy as np

from fuzz_files import damaged, sound_files
from fuzz_texts import Repetition, date_like_text, mixed_text
from memloft import Loft, Message, Settings, UsageError, checks
from memloft.formats import IncompleteImportError, export, import_path
from memloft.formats.outline import of_markdown
from memloft.replacement.rules import settle
from memloft.replacement.statement import Statement
from memloft.salience.extraction import extract
from memloft.salience.reader import Reader
from memloft.search.terms import terms
from memloft.text import blocks
from memloft.text.dates import find_dates
from memloft.text.masking import mask_secrets
from memloft.text.typed import typed_text

_MOST_SECONDS = 5
_MOST_GROWTH_MIB = 200
# At this length, a pattern that takes quadratic time runs far past the limit.
_LONG_TEXT = 100_000
_SHORT_TEXT = 2_000
_TRIED_PER_LONG_TEXT = 60
_TIMES = [datetime(*day, tzinfo=UTC) for day in ((1, 1, 1), (9999, 12, 31), (2024, 2, 29))]
_SETTINGS = Settings.model_validate({"timeline": {"pair_model": False}})


class _HashEmbedder:
    """Costs nothing, so that the time measured is that of Memloft's own code."""

    name = "hash"

    def embed(self, texts: Sequence[str]) -> list[list[float]]:
        vectors: list[list[float]] = np.eye(8)[[crc32(t.encode()) % 8 for t in texts]].tolist()
        return vectors


class _TooSlow(BaseException):
    """Not an `Exception`, so that no handler in the code under trial can catch it."""


@dataclass
class Result:
    cases: int = 0
    slowest: float = 0.0
    most_growth_mib: float = 0.0
    failures: list[str] = field(default_factory=list)

    @contextmanager
    def case(self, name: str) -> Iterator[None]:
        """Notes an error that escapes, and the time and memory taken."""
        started, peak = time.process_time(), _peak_mib()
        handler = signal.signal(signal.SIGVTALRM, _interrupt)
        signal.setitimer(signal.ITIMER_VIRTUAL, _MOST_SECONDS)
        try:
            yield
        except (Exception, _TooSlow) as error:  # noqa: BLE001
            self.failures.append(f"{name}: {error!r:.200} at {_origin(error)}")
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            signal.signal(signal.SIGVTALRM, handler)
        growth = _peak_mib() - peak
        if growth > _MOST_GROWTH_MIB:
            self.failures.append(f"{name}: took {growth:.0f} MiB more")
        self.cases += 1
        self.slowest = max(self.slowest, time.process_time() - started)
        self.most_growth_mib = max(self.most_growth_mib, growth)


def run(store: str | os.PathLike[str], *, seed: int, files: int, dates: int, texts: int) -> Result:
    result = Result()
    loft = Loft(store, embedder=_HashEmbedder(), settings=_SETTINGS)
    with loft, TemporaryDirectory() as folder:
        if loft.users():
            raise SystemExit(f"{loft.location} is in use, and this trial erases its store.")
        _fuzz_files(loft, Path(folder), Random(seed), files, result)
        _fuzz_dates(loft, Random(seed), dates, result)
        _fuzz_texts(loft, Random(seed), texts, result)
        _erase_everyone(loft)
    return result


def _fuzz_files(loft: Loft, folder: Path, random: Random, count: int, result: Result) -> None:
    sound = sound_files(loft, folder)
    # Memloft's own format has the most fields, and is trusted with the most.
    sound += [file for file in sound if file.name == "own.jsonl"] * 4
    for number in range(count):
        file = damaged(sound[number % len(sound)], random)
        path = folder / file.name
        path.write_bytes(file.content)
        with result.case(f"file {number} ({file.name})"):
            with suppress(UsageError, IncompleteImportError):
                import_path(loft, path, user="ana", all_users=True)
            _use_what_was_stored(loft, folder)
        # Half of the files meet an empty store, and half what the one before left.
        if random.random() < 0.5:
            _erase_everyone(loft)


def _use_what_was_stored(loft: Loft, folder: Path) -> None:
    """A bad file must not leave anything behind that fails later."""
    for user in loft.users():
        memory = loft.memory(user)
        memory.consolidate()
        memory.recall("Where did I live last year?")
        memory.profile()
        memory.tiers()
        for entry in memory.entries(limit=3):
            memory.history(entry.id)
    export(loft, folder / "again.jsonl")


def _fuzz_dates(loft: Loft, random: Random, count: int, result: Result) -> None:
    memory = loft.memory("ana")
    for _ in range(count):
        text, said_at = date_like_text(random), random.choice(_TIMES)
        with result.case(f"date {text!r} said at {said_at}"):
            end = 0
            for mention in find_dates(text, said_at):
                assert end <= mention.start < mention.end <= len(text)
                assert mention.label
                assert mention.first <= mention.last
                end = mention.end
            with suppress(UsageError):
                memory.count(since=text)


def _fuzz_texts(loft: Loft, random: Random, count: int, result: Result) -> None:
    """Tries many short repetitions, and stores the slowest of them again at length."""
    seconds: dict[Repetition, float] = {}
    for _ in range(count * _TRIED_PER_LONG_TEXT):
        repetition, opening = Repetition.drawn(random), mixed_text(random)
        statements = [Statement(opening + mixed_text(random)) for _ in range(2)]
        with result.case(f"{statements}"):
            settle(*statements)
        with result.case(f"short {repetition}"):
            seconds[repetition] = _slowest_reading(repetition.text(_SHORT_TEXT))
    memory = loft.memory("ana")
    for repetition in heapq.nlargest(count, seconds, key=seconds.__getitem__):
        text = repetition.text(_LONG_TEXT)
        with result.case(f"long {repetition}"):
            _slowest_reading(text)
        with result.case(f"stored {repetition}"), suppress(UsageError):
            memory.observe([Message("user", text)])
            memory.add(repetition.text(250))
            memory.recall(repetition.text(250))
        _erase_everyone(loft)


def _slowest_reading(text: str) -> float:
    """Reads a text with each of the patterns that meet users' words. Gives the longest time."""
    storable = checks.string(text, "text")
    readers: list[Callable[[str], object]] = [
        lambda text: find_dates(text, _TIMES[-1]),
        lambda _: extract(Reader(), storable, storable, _SETTINGS.salience),
        lambda text: blocks.strip(blocks.wrap("recall", text) + text),
        mask_secrets,
        terms,
        typed_text,
        # The Markdown parser is linear but slow. This much shows anything worse than linear.
        lambda text: of_markdown(text[:100_000]),
    ]
    longest = 0.0
    for read in readers:
        started = time.process_time()
        read(text)
        longest = max(longest, time.process_time() - started)
    return longest


def _erase_everyone(loft: Loft) -> None:
    for user in loft.users():
        loft.erase(user)


def _interrupt(*_: object) -> None:
    raise _TooSlow(f"more than {_MOST_SECONDS} s")


def _peak_mib() -> float:
    per_mib = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / per_mib


def _origin(error: BaseException) -> str:
    """The last line of Memloft that the error passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "memloft" in Path(frame.filename).parts] or frames
    return f"{Path(own[-1].filename).name}:{own[-1].lineno}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--files", type=int, default=2_000)
    parser.add_argument("--dates", type=int, default=50_000)
    parser.add_argument("--texts", type=int, default=30)
    parser.add_argument("--store", help="An empty store. By default a temporary folder.")
    options = vars(parser.parse_args())
    with TemporaryDirectory() as folder:
        result = run(options.pop("store") or folder, **options)
    for failure in result.failures:
        print(failure, file=sys.stderr)
    print(
        f"{'FAILED' if result.failures else 'ok'} fuzz: {options['files']} files, "
        f"{options['dates']} dates, {options['texts']} long texts, "
        f"{len(result.failures)} failures, slowest {result.slowest:.2f} s, "
        f"most growth {result.most_growth_mib:.0f} MiB"
    )
    sys.exit(bool(result.failures))


if __name__ == "__main__":
    main()
