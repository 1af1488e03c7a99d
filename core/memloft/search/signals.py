"""The named signals of each candidate. Several indexes are measured as if they were one."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from memloft.search.backend import Numbers
from memloft.search.candidates import Candidates
from memloft.search.keywords import rarity, saturated
from memloft.search.traits import TRAITS

Values: TypeAlias = NDArray[np.float32]
Columns: TypeAlias = dict[str, NDArray[np.generic]]

_TRAIT_BITS = np.arange(len(TRAITS))[:, None]
_ASKS = 1 << list(TRAITS).index("asks")
_LEADERS = 5


class Signals(NamedTuple):
    """For each candidate: its index, the row that stands for it, and a value in each column.

    Attributes:
        overall: Signals of the query, and of how well the memory as a whole meets it.
    """

    origins: Numbers
    numbers: Numbers
    columns: Columns
    overall: dict[str, float]

    def table(self, names: Sequence[str]) -> Values:
        """A row for each candidate, and a column for each of these signals."""
        table = np.empty((len(names), len(self.numbers)), np.float32)
        for line, name in zip(table, names, strict=True):
            line[:] = (
                self.columns[name]
                if name in self.columns
                else self.overall[name.removeprefix("query: ")]
            )
        return table.T


def reason(signal: str) -> str | None:
    """The heading under which `Hit.why` counts a signal. A query's own signals have none."""
    heading = signal.partition(":")[0]
    return None if heading == "query" else heading


# Some BLAS builds raise this flag on small products of finite numbers.
@np.errstate(invalid="ignore")
def measure(found: Sequence[Candidates]) -> Signals | None:
    """None if there are no candidates."""
    origins = [origin for origin, each in enumerate(found) if len(each.places)]
    if not origins:
        return None
    query = found[0].query
    rows = sum(each.rows for each in found)
    rows_with_term = np.sum([each.rows_with_term for each in found], axis=0)
    weights = rarity(rows_with_term, rows)
    weights /= max(float(weights @ np.where(query.is_name, 0.2, 1)), 1e-6)
    average_length = max(sum(each.terms for each in found) / rows, 1.0)

    parts = [_own(found[origin], weights, average_length) for origin in origins]
    c = parts[0]
    if len(parts) > 1:
        c = {name: np.concatenate([part[name] for part in parts]) for name in c}
    numbers = c.pop("number")
    vectors = np.concatenate([found[origin].vectors for origin in origins])
    c |= _relative(c, vectors)
    c |= _asked_for(c, query)
    foreign = _foreign(query.text)
    best = int(np.argmax(c["meaning"] + c["keywords"]))
    size = min(float(np.log(rows)) / 7, 1.0)
    meaning = float(c["meaning"].max())
    overall = {
        **query.intents,
        "size": size,
        "terms": float(np.log1p(len(query.terms))) / 3,
        "named": bool(query.speakers),
        "known terms": float(weights @ (rows_with_term > 0)),
        "foreign": foreign,
        "constant": 1.0,
        "best meaning": meaning,
        "best meaning, large memory": meaning * size,
        "best meaning, foreign": meaning * foreign,
        "best meaning of the user's": float((c["meaning"] * ~c["source: reply"]).max()),
        "best keywords": float(c["keywords"].max()),
        "best coverage": float(c["keywords: coverage"].max()),
        "best coverage, foreign": float(c["keywords: coverage"].max()) * foreign,
        "best of both": float(c["meaning"][best] + c["keywords"][best]),
    }
    counts = [len(found[origin].places) for origin in origins]
    return Signals(np.repeat(origins, counts), numbers, c, overall)


def _foreign(text):
    letters = [ch for ch in text[:200] if ch.isalpha()]
    return sum(ch > "\u024f" for ch in letters) > len(letters) / 3


def _own(found: Candidates, weights: Values, average_length: float) -> Columns:
    places, around, head, size = found.places, found.around, found.head, len(found.pool)
    uses = found.occurrences
    counts = np.bincount(uses.row * len(weights) + uses.term, minlength=size * len(weights))
    counts = counts.reshape(size, len(weights)).astype(np.float32)
    is_name = found.query.is_name
    mentions = counts[places] @ is_name > 0
    # A speaker's name in a chat is a form of address. Elsewhere it says whom the entry is about.
    counts[np.ix_(found.is_message[head], is_name)] = 0
    strength = saturated(counts, (found.length / np.float32(average_length))[:, None])
    present = counts > 0
    keywords, cosines = strength @ weights, found.cosines

    def best_of_group(values):
        best = np.zeros(size, np.float32)
        np.maximum.at(best, head, values.astype(np.float32))
        return best[places]

    match = np.where(found.eligible, cosines + keywords, -1)
    order = np.lexsort((match, head))
    member = order[head[order].searchsorted(places, side="right") - 1]

    order = np.argsort(uses.row << 32 | uses.position)
    row, term, position = (column[order] for column in uses)
    pair = (row[1:] == row[:-1]) & (np.diff(position) <= 2) & (term[1:] != term[:-1])
    phrases = np.bincount(row[1:][pair], (weights[term[1:]] + weights[term[:-1]])[pair], size)

    said = found.is_message[places]
    own_cos, own_kw = cosines[places], keywords[places]
    near_cos, near_kw = cosines[around], keywords[around]
    before_asks = found.traits[around[1]] & _ASKS > 0
    sittings = found.sitting.max() + 1
    sitting = found.sitting[places]
    in_sitting = np.zeros((sittings, len(weights)), np.float32)
    r, t = np.nonzero(present)
    np.add.at(in_sitting, (found.sitting[r], t), 1)
    top_cos, top_kw = np.zeros(sittings, np.float32), np.zeros(sittings, np.float32)
    np.maximum.at(top_cos, found.sitting, cosines)
    np.maximum.at(top_kw, found.sitting, keywords)
    window = np.maximum(strength[places], strength[around].max(axis=0))
    traits = found.traits[places] >> _TRAIT_BITS & 1
    meaning = best_of_group(cosines)
    return {
        "number": found.pool[member],
        "meaning": meaning,
        "meaning: whole": own_cos,
        "meaning: statement": best_of_group(cosines * ~found.is_message),
        "meaning: preference": best_of_group(cosines * found.is_preference),
        "keywords": own_kw,
        "keywords: best part": best_of_group(keywords),
        "keywords: coverage": present[places] @ weights,
        "keywords: rarest": (present[places] * weights).max(axis=1, initial=0),
        "keywords: phrases": np.tanh(phrases[places]),
        "context: meaning two before": near_cos[0],
        "context: meaning before": near_cos[1],
        "context: meaning after": near_cos[2],
        "context: meaning two after": near_cos[3],
        "context: keywords two before": near_kw[0],
        "context: keywords before": near_kw[1],
        "context: keywords after": near_kw[2],
        "context: keywords two after": near_kw[3],
        "context: meaning of question": near_cos[1] * before_asks,
        "context: keywords of question": near_kw[1] * before_asks,
        "context: follows question": before_asks,
        "context: meaning": np.maximum(near_cos.max(axis=0), meaning),
        "context: keywords": window @ weights,
        "context: coverage": (window > 0) @ weights,
        "context: pair coverage": (present[places] | present[around[1]]) @ weights,
        "session: meaning": top_cos[sitting],
        "session: best keywords": top_kw[sitting],
        "session: keywords": (in_sitting / (in_sitting + 1) @ weights)[sitting],
        "session: opens": found.opens,
        "speaker: subject": found.by_subject,
        "speaker: named": found.by_named,
        "speaker: another": found.has_speaker & ~found.by_named & bool(found.query.speakers),
        "speaker: mentioned": mentions,
        "date": found.in_period,
        "source: reply": found.is_reply,
        "source: tool": found.is_tool,
        "source: note": ~said,
        "preference": best_of_group(found.is_preference),
        "wording: statement": best_of_group(~found.is_message),
        "wording: length": np.log1p(found.length[places]) / 4,
        **{f"wording: {name}": values for name, values in zip(TRAITS, traits, strict=True)},
    }


def _relative(c, vectors):
    out = {}
    for name in (
        "meaning",
        "keywords",
        "context: keywords",
        "session: keywords",
        "session: meaning",
    ):
        out[f"{name}, share" if ":" in name else f"{name}: share"] = c[name] / (
            c[name].max() + 0.05
        )
    match = c["meaning"] + c["keywords"]
    order = np.argsort(-match)
    place = np.empty(len(order))
    place[order] = np.arange(len(order))
    out["meaning: place"] = 1 / np.sqrt(1 + place)
    out["topic: leaders"] = vectors @ vectors[order[:_LEADERS]].mean(axis=0)
    out["topic: typical"] = vectors @ vectors.mean(axis=0)
    return out


def _asked_for(c, query):
    i = query.intents
    return {
        "wording: time asked for": c["wording: time words"] * i["when"],
        "wording: amount asked for": c["wording: numbers"] * i["amount"],
        "source: reply asked for": c["source: reply"] * i["reply"],
        "source: reply in overview": c["source: reply"] * i["overview"],
        "preference: taste for advice": c["wording: taste"] * i["advice"],
        "preference: meaning for advice": c["meaning: preference"] * i["advice"],
        "preference: meaning of rule": c["wording: standing rule"] * c["meaning"],
        "meaning: note": c["meaning"] * c["source: note"],
        "keywords: note": c["keywords"] * c["source: note"],
        "keywords: foreign": c["keywords"] * _foreign(query.text),
    }
