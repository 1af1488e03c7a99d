"""Trains the reader on the lives, and on the real messages of the files that it is given."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from transformers import AutoModel

from fitting import loop, packing
from fitting.labelled import LASTING, Span, Turn, read_lives
from fitting.reader.real import real_turns
from memloft.models import embedder
from memloft.models.hub import fetch
from memloft.salience.reader import OWN_WEIGHTS, Label, ReaderTokenizer

# The embedder's file is an int8 export of this.
_BASE = "sentence-transformers/all-MiniLM-L6-v2"
_REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
_LABELS = {
    "X": Label.FOREIGN,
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
# Real messages with nothing to keep are long and alike, so each epoch takes only a share of them.
_SHARE_OF_EMPTY = 0.25
_SHARE_JOINED = 0.35


class Example(NamedTuple):
    ids: list[int]
    segments: list[int]
    labels: list[int]
    opens: list[int]
    answers: list[int]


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
        self.head = nn.Linear(self.model.config.hidden_size, len(Label) + 2)

    def forward(self, words: Tensor, segments: Tensor, mask: Tensor | None = None) -> Tensor:
        states = self.model(inputs_embeds=words, token_type_ids=segments, attention_mask=mask)
        return self.head(states.last_hidden_state)

    def loss(self, batch: Sequence[Example]) -> Tensor:
        ids, segments, *targets = zip(*batch, strict=True)
        labels, opens, answers = (loop.padded(each, _UNKNOWN) for each in targets)
        logits = self(self.words(loop.padded(ids)), loop.padded(segments), loop.mask_of(batch))
        each = cross_entropy(logits[..., :-2].mT, labels, reduction="none", label_smoothing=0.01)
        for column, target, weight in ((-2, opens, 2), (-1, answers, 0.5)):
            wrong = binary_cross_entropy_with_logits(
                logits[..., column], target.float(), reduction="none"
            )
            each = each + weight * wrong * (target != _UNKNOWN)
        # A short message matters nearly as much as a long one.
        weights = (labels != _UNKNOWN).sum(1).clamp(min=1) ** -0.75
        return (each.sum(1) * weights).sum() / 64


def examples_of(
    tokenizer: ReaderTokenizer, turn: Turn, read: int | None = None
) -> Iterator[Example]:
    """Only words are labelled, since labels disagree on the marks at a span's edges."""
    tokens = tokenizer(turn.text, turn.before)
    targets: dict[int, tuple[int, int, int]] = {}
    last = None
    for token, (start, _) in enumerate(tokens.spans):
        if (
            tokens.opens_a_word[token]
            and turn.text[start].isalnum()
            and start < (read or start + 1)
        ):
            span = next((each for each in turn.spans if each.start <= start < each.end), None)
            targets[token] = (
                _COLUMNS[span.label] if span else 0,
                int(span is not last) if targets else _UNKNOWN,
                int(span.answers) if span and span.label in LASTING else _UNKNOWN,
            )
            last = span
    for ids, segments, first, covers in tokens.windows:
        own = {
            place: targets[token] for place, token in enumerate(covers, first) if token in targets
        }
        if own:
            rows = [own.get(place, (_UNKNOWN,) * 3) for place in range(len(ids))]
            yield Example(ids, segments, *map(list, zip(*rows, strict=True)))


def written_turns() -> list[Turn]:
    turns = []
    for life in (each for each in read_lives() if not each.held_out):
        if life.file.startswith("languages"):
            turns += [each._replace(spans=[Span(0, len(each.text), "L")]) for each in life.turns]
        else:
            turns += life.turns
    return turns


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
    parser = loop.arguments(__doc__, OWN_WEIGHTS, epochs=3, rate=1.5e-4)
    parser.add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    network, tokenizer = Network(), ReaderTokenizer()
    loop.prepare(network, options)
    written, real = written_turns(), real_turns("train", options.files)
    replies = [turn.before for turn in (*written, *(each.turn for each in real)) if turn.before]

    def epoch() -> Iterator[Example]:
        for turn in some_joined(written):
            # In use, nearly every message follows a reply.
            before = turn.before or (random.choice(replies) if random.random() < 0.3 else "")
            yield from examples_of(tokenizer, turn._replace(before=before))
        for turn, read in real:
            if any(span.label != "X" for span in turn.spans) or random.random() < _SHARE_OF_EMPTY:
                yield from examples_of(tokenizer, turn, read)

    loop.fit(network, [list(epoch()) for _ in range(options.epochs)], network.loss, options)
    probes = [tokenizer(turn.text).windows[0].ids for turn in written[::2000]]
    packing.pack(network, network.base, probes, options.output)


if __name__ == "__main__":
    main()
