"""The named signals of each candidate. Several indexes are measured as if they were one.

A name is "reason" or "reason: detail", and `Hit.why` adds signals up by their reason.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from memloft.search.backend import Numbers
from memloft.search.keywords import rarity, saturated
from memloft.search.query import Query
from memloft.search.ranking.candidates import Candidates, best_members
from memloft.search.ranking.model import Floats
from memloft.search.traits import TRAITS

Columns: TypeAlias = dict[str, NDArray[Any]]

OF_THE_QUERY = "query: "
_TRAIT_NAMES = [f"wording: {name}" for name in TRAITS]
_TRAIT_BITS = np.arange(len(TRAITS))[:, None]
_ASKS = 1 << list(TRAITS).index("asks")
_NEIGHBOURS = ("two before", "before", "after", "two after")
_LEADERS = 5
_ASSOCIATION_PER_COSINE = np.float32(0.7)
_FEW_ROWS = 4
_LARGE_MEMORY = 1_000


class Signals(NamedTuple):
    """For each candidate: its index, the row that stands for it, and a value in each column.

    Attributes:
        session_days: Equal for candidates from one day of one session.
        overall: Signals of the query, and of how well the memory as a whole meets it.
        terms: How many keywords the query has.
    """

    origins: Numbers
    numbers: Numbers
    session_days: Numbers
    times: Numbers
    vectors: Floats
    columns: Columns
    overall: dict[str, float]
    terms: int

    def table(self, names: Sequence[str]) -> Floats:
        """A row for each candidate, and a column for each of these signals."""
        table = np.empty((len(names), len(self.numbers)), np.float32)
        for i, name in enumerate(names):
            table[i] = self.columns[name] if name in self.columns else self.overall[name]
        return table.T


def measure(found: Sequence[Candidates]) -> Signals | None:
    """None if there are no candidates."""
    origins = [origin for origin, each in enumerate(found) if len(each.places)]
    if not origins:
        return None
    query, filled = found[0].query, [found[origin] for origin in origins]
    rows = sum(each.rows for each in found)
    rows_with_term = np.sum([each.rows_with_term for each in found], axis=0)
    weights = rarity(rows_with_term, rows) * query.emphasis
    weights /= max(float(weights.sum()), 1e-6)
    average_length = max(sum(each.terms for each in found) / rows, 1.0)

    parts = [_alone(each, weights, average_length) for each in filled]
    columns = parts[0]
    if len(parts) > 1:
        columns = {name: np.concatenate([part[name] for part in parts]) for name in columns}
    numbers, present, vectors, times = map(columns.pop, ("numbers", "present", "vectors", "times"))
    columns |= _among_rivals(columns, present, weights, vectors)
    columns |= _exact(columns.pop("identifiers"), columns.pop("identifiers before"))
    columns |= _as_asked(columns, query)
    overall = _overall(columns, query, rows, known=float(weights @ (rows_with_term > 0)))
    origin = np.repeat(origins, [len(each.places) for each in filled])
    session_days = (
        np.concatenate([each.session_day[each.places] for each in filled]) * len(found) + origin
    )
    return Signals(
        origin, numbers, session_days, times, vectors, columns, overall, len(query.terms)
    )


def _alone(found: Candidates, weights: Floats, average_length: float) -> Columns:
    """The signals that owe nothing to the other candidates, and what comparing them needs."""
    places, is_name = found.places, found.query.is_name
    # A speaker's name in a chat is a form of address. Elsewhere it says whom the entry is about.
    counts = found.counts * ~np.outer(found.is_message[found.head], is_name)
    strength = saturated(counts, (found.length / average_length).astype(np.float32)[:, None])
    keywords, cosines, present = strength @ weights, found.cosines, counts[places] > 0
    is_statement = ~found.is_message
    # With another embedder, the cosine stands in, so that the same weights serve.
    associations = (
        cosines * _ASSOCIATION_PER_COSINE if found.query.associate is None else found.associations
    )

    def best_member(values: NDArray[Any]) -> Floats:
        return _highest(values, found.head)[places]

    members = best_members(np.where(found.eligible, cosines + keywords, -1), found.head, places)
    return {
        "numbers": found.pool[members],
        "present": present,
        "vectors": found.vectors,
        "times": found.times,
        "identifiers": found.identifiers[places],
        "identifiers before": found.identifiers[found.around[1]],
        "association": best_member(associations),
        "association: statement": best_member(associations * is_statement),
        "meaning": best_member(cosines),
        "meaning: whole": cosines[places],
        "meaning: statement": best_member(cosines * is_statement),
        "keywords": keywords[places],
        "keywords: best part": best_member(keywords),
        "keywords: coverage": present @ weights,
        "keywords: rarest": (present * weights).max(axis=1, initial=0),
        **_context(found, strength, keywords, weights),
        "speaker: subject": found.by_subject,
        "speaker: named": found.by_named,
        "speaker: another": found.has_speaker & ~found.by_named & bool(found.query.speakers),
        "speaker: mentioned": found.counts[places] @ is_name > 0,
        "date": found.in_period,
        "source: reply": found.is_reply,
        "source: tool": found.is_tool,
        "source: note": is_statement[places],
        "preference": best_member(found.is_preference),
        "preference: meaning": best_member(cosines * found.is_preference),
        "wording: statement": best_member(is_statement),
        "wording: length": np.log1p(found.length[places]) / 4,
        **dict(zip(_TRAIT_NAMES, found.traits[places] >> _TRAIT_BITS & 1, strict=True)),
    }


def _context(found: Candidates, strength: Floats, keywords: Floats, weights: Floats) -> Columns:
    """An answer often lacks the words of the question that came before it, or of its topic."""
    places, around, cosines = found.places, found.around, found.cosines
    meanings, words = cosines[around], keywords[around]
    follows_question = found.traits[around[1]] & _ASKS > 0
    window = np.maximum(strength[places], strength[around].max(axis=0))
    session_day, session_days = found.session_day[places], found.session_day.max() + 1
    rows, terms = np.nonzero(strength)
    uses = np.bincount(
        found.session_day[rows] * len(weights) + terms, None, session_days * len(weights)
    )
    uses = uses.reshape(session_days, len(weights))
    return {
        **{f"context: meaning {name}": meanings[i] for i, name in enumerate(_NEIGHBOURS)},
        **{f"context: keywords {name}": words[i] for i, name in enumerate(_NEIGHBOURS)},
        "context: follows question": follows_question,
        "context: meaning of question": meanings[1] * follows_question,
        "context: keywords of question": words[1] * follows_question,
        "context: meaning": np.maximum(meanings.max(axis=0), cosines[places]),
        "context: keywords": window @ weights,
        "context: coverage": (window > 0) @ weights,
        "context: coverage of exchange": (strength[places] + strength[around[1]] > 0) @ weights,
        "session: meaning": _highest(cosines, found.session_day)[session_day],
        "session: best keywords": _highest(keywords, found.session_day)[session_day],
        "session: keywords": (uses / (uses + 1) @ weights)[session_day],
        "session: opens": found.opens,
    }


def _exact(own: NDArray[np.bool_], before: NDArray[np.bool_]) -> Columns:
    """An identifier that many entries have says little."""
    weights = np.minimum(_FEW_ROWS / np.maximum(own.sum(axis=0), 1), 1) / max(
        own.any(axis=0).sum(), 1
    )
    return {"exact": own @ weights, "exact: before": before @ weights}


def _among_rivals(
    columns: Columns, present: NDArray[np.bool_], weights: Floats, vectors: Floats
) -> Columns:
    meaning, keywords = columns["meaning"], columns["keywords"]
    order = np.argsort(-(meaning + keywords))
    places = np.empty(len(order))
    places[order] = np.arange(len(order))
    # Replies repeat what the user said. They count when they hold something that the user did not.
    by_machine = columns["source: reply"] | columns["source: tool"]
    unsaid = ~present[~by_machine].any(axis=0)
    lead = meaning - meaning[~by_machine].max(initial=0)
    shared = (
        "association",
        "meaning",
        "keywords",
        "context: keywords",
        "session: meaning",
        "session: keywords",
    )
    return {
        **{
            f"{name}{',' if ':' in name else ':'} share of best": columns[name]
            / (columns[name].max() + 0.05)
            for name in shared
        },
        "meaning: place": (1 + places) ** -0.5,
        "meaning: beyond the user's": np.maximum(lead, 0),
        "keywords: beyond the user's": present @ (weights * unsaid),
        "topic: of the leaders": np.vecdot(vectors, vectors[order[:_LEADERS]].mean(axis=0)),
        "topic: of all": np.vecdot(vectors, vectors.sum(axis=0)) / len(vectors),
    }


def _as_asked(columns: Columns, query: Query) -> Columns:
    """Signals that count only for some queries, or some entries."""
    asks, note = query.intents, columns["source: note"]
    is_remark = not asks["question"]
    taste, kept = columns["wording: taste"] * asks["advice"], columns["preference"] * asks["advice"]
    bearing = taste * (columns["association"] + columns["meaning"])
    return {
        "wording: time asked for": columns["wording: time words"] * asks["when"],
        "wording: amount asked for": columns["wording: numbers"] * asks["amount"],
        "source: reply asked for": columns["source: reply"] * asks["reply"],
        "source: reply in overview": columns["source: reply"] * asks["overview"],
        "preference: taste for advice": taste,
        "preference: association of taste": taste * columns["association"],
        "preference: meaning of taste": taste * columns["meaning"],
        "preference: taste, share of best": bearing / (bearing.max(initial=0) + 0.05),
        "preference: for advice": kept,
        "preference: association of statement": kept * columns["association: statement"],
        "preference: meaning of statement": kept * columns["meaning: statement"],
        "preference: meaning for advice": columns["preference: meaning"] * asks["advice"],
        "preference: meaning of rule": columns["wording: standing rule"] * columns["meaning"],
        "meaning: of note": columns["meaning"] * note,
        "keywords: of note": columns["keywords"] * note,
        "association: of note": columns["association"] * note,
        "association: for a remark": columns["association"] * is_remark,
        "association: for advice": columns["association"] * asks["advice"],
        "association: of a reply": columns["association"] * columns["source: reply"],
        "meaning: for a remark": columns["meaning"] * is_remark,
        "keywords: for a remark": columns["keywords"] * is_remark,
        "session: for a remark": (columns["session: meaning"] + columns["session: keywords"])
        * is_remark,
        "wording: statement for a remark": columns["wording: statement"] * is_remark,
        "exact: in a reply": np.maximum(columns["exact"], columns["exact: before"])
        * columns["source: reply"],
        "keywords: in other script": columns["keywords"] * asks["other script"],
    }


def _overall(columns: Columns, query: Query, rows: int, known: float) -> dict[str, float]:
    size = min(float(np.log(rows) / np.log(_LARGE_MEMORY)), 1.0)
    of_query = {
        **query.intents,
        "size": size,
        "terms": float(np.log1p(len(query.terms))) / 3,
        "names a speaker": bool(query.speakers),
        "known terms": known,
    }
    meaning = float(columns["meaning"].max())
    coverage = float(columns["keywords: coverage"].max())
    return {
        "constant": 1.0,
        **{OF_THE_QUERY + name: value for name, value in of_query.items()},
        "best meaning": meaning,
        "best meaning, large memory": meaning * size,
        "best meaning of the user's": float((columns["meaning"] * ~columns["source: reply"]).max()),
        "best coverage": coverage,
        "best coverage, other script": coverage * query.intents["other script"],
        "best of both": float((columns["meaning"] + columns["keywords"]).max()),
        "best association": float(columns["association"].max()),
        "best association of a statement": float(columns["association: statement"].max()),
        "best exact": float(columns["exact"].max()),
        "best date": float(columns["date"].max()),
    }


def _highest(values: NDArray[Any], groups: Numbers) -> Floats:
    """The highest of each group's values, by the group's number."""
    highest = np.zeros(len(groups), np.float32)
    np.maximum.at(highest, groups, values.astype(np.float32))
    return highest
