"""The dates that an English text mentions, resolved against the day on which it was said."""

import calendar
import re
from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import NamedTuple, TypeAlias

from memloft.types import UNDATED

_Days: TypeAlias = tuple[date, date]
_Resolve: TypeAlias = Callable[[dict[str, str], date], _Days]

# Spelt out, because the calendar module's names follow the locale.
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NAMED_DAYS = {
    "the day before yesterday": -2,
    "yesterday": -1,
    "last night": -1,
    "today": 0,
    "tonight": 0,
    "this morning": 0,
    "this afternoon": 0,
    "this evening": 0,
    "tomorrow": 1,
    "the day after tomorrow": 2,
}
_DIRECTIONS = {"last": -1, "this past": -1, "this": 0, "next": 1}

_MONTH = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b"
)
_DAY = r"(?P<day>[0-3]?[0-9])(?:st|nd|rd|th)?"
_YEAR = r"(?P<year>(?:19|20)[0-9]{2})"
_COUNT = rf"(?P<count>[0-9]{{1,3}}|an?|a couple(?: of)?|{'|'.join(_COUNTS)})"
_UNIT = r"(?P<unit>day|weekend|week|fortnight|month|year)s?"
# "The last week of May" and "my next year there" count from something other than today.
_DIRECTION = rf"(?<!the )(?<!my )(?<!our )(?<!her )(?<!his )(?P<direction>{'|'.join(_DIRECTIONS)})"
_WEEKDAY = r"(?P<weekday>(?:mon|tues|wednes|thurs|fri|satur|sun)day|tues?|thurs?|fri)"


class DateMention(NamedTuple):
    """Words at `start:end` of a text that mean the days from `first` to `last`."""

    start: int
    end: int
    first: date
    last: date
    relative: bool

    @property
    def label(self) -> str:
        """The days in ISO 8601: `2024-03-11`, `2024-03`, `2024` or `2024-03-04/2024-03-10`."""
        days = (self.first, self.last)
        if self.first == self.last:
            return str(self.first)
        if days == _month(self.first.year, self.first.month):
            return str(self.first)[:7]
        return str(self.first.year) if days == _year(self.first.year) else "/".join(map(str, days))


class _Form(NamedTuple):
    """One way to write a date. `hint` is far quicker to look for, in the text in lower case."""

    hint: re.Pattern[str]
    pattern: re.Pattern[str]
    resolve: _Resolve
    relative: bool


def find_dates(text: str, said_at: datetime) -> list[DateMention]:
    """Each mention, in order. Ambiguous forms, such as 03/04/2024 or "on Friday", are left out."""
    if said_at == UNDATED:
        return []
    return _mentions(text, said_at, _hinted(text.lower(), _ABSOLUTE_FORMS + _RELATIVE_FORMS))


def relative_dates(text: str, said_at: datetime) -> dict[str, str]:
    """What each expression like "yesterday" meant when it was said."""
    lower = text.lower()
    # Most texts have none, and then the other forms need not be looked for.
    if said_at == UNDATED or not (forms := _hinted(lower, _RELATIVE_FORMS)):
        return {}
    mentions = _mentions(text, said_at, _hinted(lower, _ABSOLUTE_FORMS) + forms)
    return {text[each.start : each.end]: each.label for each in mentions if each.relative}


def _hinted(lower: str, forms: list[_Form]) -> list[_Form]:
    return [form for form in forms if form.hint.search(lower)]


def _mentions(text: str, said_at: datetime, forms: list[_Form]) -> list[DateMention]:
    candidates = []
    for _, pattern, resolve, relative in forms:
        for found in pattern.finditer(text):
            parts = {name: part.lower() for name, part in found.groupdict().items() if part}
            try:
                days = resolve(parts, said_at.date())
            except (ValueError, OverflowError):
                continue  # No such day, as in "31 February".
            candidates.append(DateMention(*found.span(), *days, relative))
    mentions: list[DateMention] = []
    for mention in sorted(candidates, key=lambda each: (each.start, -each.end)):
        if not mentions or mention.start >= mentions[-1].end:
            mentions.append(mention)
    return mentions


def _month(year: int, month: int) -> _Days:
    year, month_index = divmod(year * 12 + month - 1, 12)
    first = date(year, month_index + 1, 1)
    return first, first.replace(day=calendar.monthrange(year, first.month)[1])


def _year(year: int) -> _Days:
    return date(year, 1, 1), date(year, 12, 31)


def _shifted(today: date, unit: str, steps: int) -> _Days:
    """The calendar day, week, month or year that is `steps` away."""
    if unit == "year":
        return _year(today.year + steps)
    if unit == "month":
        return _month(today.year, today.month + steps)
    if unit == "day":
        return (today + timedelta(steps),) * 2
    weeks = steps * 2 if unit == "fortnight" else steps
    monday = today + timedelta(7 * weeks - today.weekday())
    return monday + timedelta(5 if unit == "weekend" else 0), monday + timedelta(6)


def _count(words: str) -> int:
    if words.isdigit():
        return int(words)
    return _COUNTS.index(words) + 1 if words in _COUNTS else 2 if "couple" in words else 1


def _calendar_date(parts: dict[str, str], today: date) -> _Days:
    if "month" not in parts:
        return _year(int(parts["year"]))
    name = parts["month"]
    month = int(name) if name.isdigit() else _MONTHS.index(name[:3]) + 1
    # With no year, the one that is meant is more often behind than far ahead.
    year = int(parts.get("year") or today.year - (month - today.month > 3))
    return (date(year, month, int(parts["day"])),) * 2 if "day" in parts else _month(year, month)


def _named_day(parts: dict[str, str], today: date) -> _Days:
    return _shifted(today, "day", _NAMED_DAYS[parts["name"]])


def _ago(parts: dict[str, str], today: date) -> _Days:
    return _shifted(today, parts["unit"], -_count(parts["count"]))


def _from_now(parts: dict[str, str], today: date) -> _Days:
    return _shifted(today, parts["unit"], _count(parts["count"]))


def _neighbouring_period(parts: dict[str, str], today: date) -> _Days:
    return _shifted(today, parts["unit"], _DIRECTIONS[parts["direction"]])


def _neighbouring_weekday(parts: dict[str, str], today: date) -> _Days:
    ahead = _WEEKDAYS.index(parts["weekday"][:3]) - today.weekday()
    return _shifted(today, "day", _steps(ahead, 7, parts["direction"]))


def _neighbouring_month(parts: dict[str, str], today: date) -> _Days:
    ahead = _MONTHS.index(parts["month"][:3]) + 1 - today.month
    return _shifted(today, "month", _steps(ahead, 12, parts["direction"]))


def _steps(ahead: int, cycle: int, direction: str) -> int:
    """The distance to the last, this or the next turn of a weekday or month."""
    sign = _DIRECTIONS[direction]
    return sign * (sign * ahead % cycle or cycle) if sign else ahead


def _forms(*listed: tuple[str, str, _Resolve], relative: bool) -> list[_Form]:
    flags = re.IGNORECASE | re.ASCII
    return [
        _Form(re.compile(hint), re.compile(rf"\b{pattern}(?!\w)", flags), resolve, relative)
        for hint, pattern, resolve in listed
    ]


_ANY_MONTH, _ANY_YEAR = f"(?:{'|'.join(_MONTHS)})", "(?:19|20)[0-9][0-9]"
# Each hint opens with a literal where it can, which the engine finds without trying each place.
_AFTER_A_DIRECTION = " (?<=last |past |this |next )"

_ABSOLUTE_FORMS = _forms(
    ("-[01][0-9]-", rf"{_YEAR}-(?P<month>[01][0-9])-(?P<day>[0-3][0-9])", _calendar_date),
    (
        f"[0-9][a-z]* (?:of )?{_ANY_MONTH}",
        rf"{_DAY} (?:of )?{_MONTH}(?:,? ?{_YEAR})?",
        _calendar_date,
    ),
    (" [0-9]", rf"{_MONTH} (?:the )?{_DAY}(?:,? ?{_YEAR})?", _calendar_date),
    (f" {_ANY_YEAR}", rf"{_MONTH},? (?:of )?{_YEAR}", _calendar_date),
    (
        f"in(?:g|ce)? (?:{_ANY_MONTH}|{_ANY_YEAR})",
        rf"(?:(?<=\bin )|(?<=during )|(?<=since ))(?:{_MONTH}|{_YEAR})",
        _calendar_date,
    ),
    relative=False,
)
_RELATIVE_FORMS = _forms(
    (
        "t(?:erday|oday|onight|omorrow| night|his (?:morning|afternoon|evening))",
        rf"(?P<name>{'|'.join(_NAMED_DAYS)})",
        _named_day,
    ),
    (" ago", rf"{_COUNT} {_UNIT} ago", _ago),
    (
        " (?:from now|time(?<=[ykdhrs'] time)|time(?<=night time))",
        rf"{_COUNT} {_UNIT}(?: from now|'?s?'? time)",
        _from_now,
    ),
    (
        f"{_AFTER_A_DIRECTION}(?:week|month|year)",
        rf"{_DIRECTION} (?P<unit>weekend|week|month|year)",
        _neighbouring_period,
    ),
    (
        f"{_AFTER_A_DIRECTION}(?:{'|'.join(_WEEKDAYS)})",
        rf"{_DIRECTION} {_WEEKDAY}",
        _neighbouring_weekday,
    ),
    (
        f"{_AFTER_A_DIRECTION}{_ANY_MONTH}",
        rf"{_DIRECTION} (?-i:(?=[A-Z])){_MONTH}",
        _neighbouring_month,
    ),
    relative=True,
)
