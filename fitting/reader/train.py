"""Trains the reader on the lives, and on the real messages of the files that it is given."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, nll_loss
from transformers import AutoModel

from fitting import loop, packing
from fitting.labelled import LASTING, Life, Span, Turn, read_lives
from fitting.reader.real import real_turns
from memloft.models import embedder
from memloft.models.hub import fetch
from memloft.salience.reader import OUTPUTS, OWN_WEIGHTS, Label, ReaderTokenizer

# The embedder's file is an int8 export of this.
_BASE = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_LABELS = {
    "X": Label.FOREIGN,
    "C": Label.COMMAND,
    "L": Label.OTHER_LANGUAGE,
    "E": Label.EVENT,
    "I": Label.IDENTITY,
    "S": Label.SAFETY,
    "F": Label.FACT,
    "T": Label.TASTE,
    "R": Label.RULE,
    "G": Label.RULE,
}
_COLUMNS = {letter: list(Label).index(label) for letter, label in _LABELS.items()}
_UNKNOWN = -100
_PASSING_OR_COMMAND = len(Label)
# Of `opens`, `answers`, `everywhere` and `personal`.
_MARK_WEIGHTS = (2, 0.5, 0.7, 0.25)
# Real messages with nothing to keep are long and alike, so each epoch takes only a share of them.
_SHARE_OF_EMPTY = 0.25
_SHARE_JOINED = 0.35
_SMOOTHING = 0.01
# Else it learns the nouns of these lives, and not the way in which a fact is told.
_SHARE_HIDDEN, _MASK = 0.06, 103
_CODING = ("coding", "repos")


class Source(NamedTuple):
    """A turn, and what its file says about it.

    Attributes:
        read: Only so many characters were labelled.
    """

    turn: Turn
    marks_commands: bool
    personal: int = _UNKNOWN
    read: int | None = None


class Example(NamedTuple):
    ids: list[int]
    segments: list[int]
    labels: list[int]
    opens: list[int]
    answers: list[int]
    everywhere: list[int]
    personal: list[int]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(
            _BASE, revision=_REVISION, add_pooling_layer=False, attention_probs_dropout_prob=0.0
        )
        self.words = self.model.embeddings.word_embeddings.requires_grad_(False)
        self.base = packing.onnx_base(fetch(embedder.WEIGHTS))
        self.words.weight.data = torch.from_numpy(self.base.word_vectors())
        self.model.embeddings.position_embeddings.requires_grad_(False)
        self.head = nn.Linear(self.model.config.hidden_size, OUTPUTS)

    def forward(self, words: Tensor, segments: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.model(inputs_embeds=words, token_type_ids=segments, attention_mask=mask)
        return self.head(states.last_hidden_state)

    def loss(self, batch: Sequence[Example]) -> Tensor:
        ids, segments, *targets = zip(*batch, strict=True)
        labels, *marks = (loop.padded(each, _UNKNOWN) for each in targets)
        tokens = loop.padded(ids)
        tokens[(torch.rand(tokens.shape) < _SHARE_HIDDEN) & (tokens > _MASK)] = _MASK
        logits = self(self.words(tokens), loop.padded(segments), loop.mask_of(batch))
        logs = logits[..., : len(Label)].float().log_softmax(-1)
        either = logs[..., [0, _COLUMNS["C"]]].logsumexp(-1, keepdim=True)
        each = nll_loss(torch.cat([logs, either], -1).mT, labels, reduction="none")
        each = each - _SMOOTHING * logs.mean(-1) * (labels != _UNKNOWN)
        for column, (target, weight) in enumerate(
            zip(marks, _MARK_WEIGHTS, strict=True), len(Label)
        ):
            wrong = binary_cross_entropy_with_logits(
                logits[..., column], target.float(), reduction="none"
            )
            each = each + weight * wrong * (target != _UNKNOWN)
        # A short message matters nearly as much as a long one.
        weights = (labels != _UNKNOWN).sum(1).clamp(min=1) ** -0.75
        return (each.sum(1) * weights).sum() / 64


def examples_of(tokenizer: ReaderTokenizer, source: Source) -> Iterator[Example]:
    """Only words are labelled, since labels disagree on the marks at a span's edges."""
    turn, marks_commands, personal, read = source
    tokens = tokenizer(turn.text, turn.before)
    targets: dict[int, tuple[int, ...]] = {}
    last = None
    for token, (start, _) in enumerate(tokens.spans):
        if (
            tokens.opens_a_word[token]
            and turn.text[start].isalnum()
            and start < (read or start + 1)
        ):
            span = next((each for each in turn.spans if each.start <= start < each.end), None)
            unmarked = 0 if marks_commands else _PASSING_OR_COMMAND
            targets[token] = (
                _COLUMNS[span.label] if span else unmarked,
                int(span is not last) if targets else _UNKNOWN,
                int(span.answers) if span and span.label in LASTING else _UNKNOWN,
                int(span.label == "G") if span and span.label in "RG" else _UNKNOWN,
                personal if span and span.label in f"E{LASTING}" else _UNKNOWN,
            )
            last = span
    for ids, segments, first, covers in tokens.windows:
        own = {
            place: targets[token] for place, token in enumerate(covers, first) if token in targets
        }
        if own:
            rows = [own.get(place, (_UNKNOWN,) * 5) for place in range(len(ids))]
            yield Example(ids, segments, *map(list, zip(*rows, strict=True)))


def written_sources(lives: Sequence[Life]) -> Iterator[Source]:
    """Neighbours are joined at random, so each call gives a somewhat different set."""
    marked = {life.file for life in lives for t in life.turns for e in t.spans if e.label == "C"}
    for life in lives:
        kind = life.file.partition("-")[0]
        for turn in some_joined(life.turns):
            if kind == "languages":
                turn = turn._replace(spans=[Span(0, len(turn.text), "L")])
            personal = (
                0 if kind in _CODING else 1 if life.is_history and not turn.space else _UNKNOWN
            )
            yield Source(
                turn,
                life.file in marked or kind in ("friends", "oblique"),
                personal if kind != "notes" else _UNKNOWN,
            )


def some_joined(turns: Sequence[Turn]) -> Iterator[Turn]:
    """Runs some neighbours together, or the reader learns that a fact opens its message."""
    waiting = list(reversed(turns))
    while waiting:
        turn = waiting.pop()
        if waiting and _may_join(turn, waiting[-1]) and random.random() < _SHARE_JOINED:
            after = waiting.pop()
            text = turn.text + (
                " " if turn.text[-1] in ".?!" else random.choice([". ", ". ", ", "])
            )
            moved = [
                e._replace(start=e.start + len(text), end=e.end + len(text)) for e in after.spans
            ]
            turn = turn._replace(text=text + after.text, spans=turn.spans + moved)
        yield turn


def _may_join(one: Turn, other: Turn) -> bool:
    stand_alone = all(e.label not in "XL" and not e.answers for e in one.spans + other.spans)
    return stand_alone and bool(other.spans) and len(one.text + other.text) < 220


def main() -> None:
    parser = loop.arguments(__doc__, OWN_WEIGHTS, epochs=4, rate=2e-4)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    network, tokenizer = Network(), ReaderTokenizer()
    loop.prepare(network, options)
    lives = [life for life in read_lives() if not life.held_out]
    # Commands are not labelled in real messages, and only the coding ones have any.
    real = [
        Source(turn, not is_coding, int(not is_coding), read)
        for turn, read, is_coding in real_turns("train", options.files)
    ]
    turns = [*(turn for life in lives for turn in life.turns), *(each.turn for each in real)]
    replies = [turn.before for turn in turns if turn.before]

    def epoch() -> Iterator[Example]:
        for source in written_sources(lives):
            # In use, nearly every message follows a reply.
            if not source.turn.before and random.random() < 0.3:
                source = source._replace(turn=source.turn._replace(before=random.choice(replies)))
            yield from examples_of(tokenizer, source)
        for source in real:
            holds_any = any(span.label != "X" for span in source.turn.spans)
            if holds_any or random.random() < _SHARE_OF_EMPTY:
                yield from examples_of(tokenizer, source)

    loop.fit(network, [list(epoch()) for _ in range(options.epochs)], network.loss, options)
    probes = [tokenizer(turn.text).windows[0].ids for turn in turns[:14_000:1000]]
    packing.pack(network, network.base, probes, options.output)


if __name__ == "__main__":
    main()
