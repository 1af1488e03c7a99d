"""The days that a query names, and how near an entry's time is to them."""

from datetime import date, datetime

import numpy as np
from numpy.typing import NDArray

from memloft.text.dates import find_dates

DAY = 86_400_000_000
_FIRST_DAY = date(1970, 1, 1)
_MOST_PERIODS = 4
# People tell of a thing in the days after it happens. The day before allows for time zones.
_DAYS_BEFORE, _DAYS_AFTER = 2, 10


def named_periods(text: str, now: datetime) -> list[tuple[int, int]]:
    """The first and last day of each, counted from 1970."""
    found = find_dates(text, now)[:_MOST_PERIODS]
    return [((each.first - _FIRST_DAY).days, (each.last - _FIRST_DAY).days) for each in found]


def nearness(times: NDArray[np.int64], periods: list[tuple[int, int]]) -> NDArray[np.float32]:
    """1 within a period, falling to 0 on either side."""
    days, near = times // DAY, np.zeros(len(times), np.float32)
    for first, last in periods:
        outside = np.maximum((first - days) / _DAYS_BEFORE, (days - last) / _DAYS_AFTER)
        np.maximum(near, 1 - np.maximum(outside, 0), out=near)
    return near


def is_near(times: NDArray[np.int64], periods: list[tuple[int, int]]) -> NDArray[np.bool_]:
    """Where `nearness` is above 0, at a fraction of its cost."""
    near = np.zeros(len(times), np.bool_)
    for first, last in periods:
        near |= (times >= (first - _DAYS_BEFORE + 1) * DAY) & (times < (last + _DAYS_AFTER) * DAY)
    return near
