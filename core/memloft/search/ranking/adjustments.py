"""What is settled by rule once the network has given each candidate its merit."""

import numpy as np

from memloft.search.ranking.model import Floats
from memloft.search.ranking.signals import Signals

_CROWDING = 0.3
_EXACT, _LOOKED_UP = 6.0, 3.0
_ONE_SERIES = 0.78
# In a series, these must be no lower than the best candidate's.
_ASKED_FOR = ("keywords: coverage", "exact", "date", "speaker: subject")


def adjusted(merits: Floats, signals: Signals) -> Floats:
    merits = _spread_out(merits, signals) + _EXACT * signals.columns["exact"].astype(np.float32)
    # Who searches for one word wants that word, before what it brings to mind.
    if signals.terms <= 1:
        merits += _LOOKED_UP * signals.columns["keywords: coverage"]
    return merits if signals.overall["query: when"] else _latest_first(merits, signals)


def _spread_out(merits: Floats, signals: Signals) -> Floats:
    """Lowers each for the better ones of its session and day, as evidence is often in several."""
    days = signals.session_days
    order = np.lexsort((-merits, days))
    better = np.empty_like(merits)
    better[order] = np.arange(len(order)) - days[order].searchsorted(days[order])
    return np.asarray(merits - _CROWDING * np.log1p(better))


def _latest_first(merits: Floats, signals: Signals) -> Floats:
    """Readings that differ in little but their numbers, such as weigh-ins, go by their time."""
    best, columns = int(merits.argmax()), signals.columns
    series = (columns["wording: numbers"] > 0) & ~columns["source: reply"]
    if not series[best]:
        return merits
    series &= np.vecdot(signals.vectors, signals.vectors[best]) >= _ONE_SERIES
    for name in _ASKED_FOR:
        series &= columns[name] >= columns[name][best] - 0.01
    places = np.flatnonzero(series)
    merits[places[np.lexsort((merits[places], signals.times[places]))]] = np.sort(merits[places])
    return merits
