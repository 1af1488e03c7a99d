"""Which documents and namespaces a call is about."""

import operator
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from memloft.errors import UsageError

Test: TypeAlias = Callable[[Any], bool]

_EQUALITIES = {"$eq": operator.eq, "$ne": operator.ne}
_ORDERS = {"$gt": operator.gt, "$gte": operator.ge, "$lt": operator.lt, "$lte": operator.le}


def has_fields(where: Mapping[str, Any]) -> Test:
    """A test of whether an object meets every condition. A missing field counts as None."""
    tests = {name: _meets(condition) for name, condition in where.items()}
    return lambda value: (
        isinstance(value, dict) and all(test(value.get(name)) for name, test in tests.items())
    )


def starts_with(namespace: Sequence[str], pattern: Sequence[str]) -> bool:
    """In the pattern, `*` stands for any one label."""
    pairs = zip(namespace, pattern, strict=False)
    return len(namespace) >= len(pattern) and all(wanted in ("*", got) for got, wanted in pairs)


def _meets(condition: Any) -> Test:
    if isinstance(condition, list):
        items = [_meets(each) for each in condition]
        return lambda value: (
            isinstance(value, list)
            and len(value) == len(items)
            and all(test(item) for test, item in zip(items, value, strict=True))
        )
    if not isinstance(condition, dict):
        return _compares("$eq", condition)
    if not any(name.startswith("$") for name in condition):
        return has_fields(condition)
    tests = [_compares(name, operand) for name, operand in condition.items()]
    return lambda value: all(test(value) for test in tests)


def _compares(name: str, operand: Any) -> Test:
    if name in _EQUALITIES:
        return lambda value: bool(_EQUALITIES[name](value, operand))
    if name not in _ORDERS:
        raise UsageError(
            f"A filter has no operator {name!r:.60}. Use {', '.join(_EQUALITIES | _ORDERS)}."
        )
    if not isinstance(operand, int | float | str):
        raise UsageError(f"{name} needs a number or a string, not {operand!r:.60}.")
    return lambda value: _in_order(_ORDERS[name], value, operand)


def _in_order(order: Callable[[Any, Any], Any], value: Any, operand: Any) -> bool:
    try:
        return bool(order(_number(value), _number(operand)))
    except (TypeError, ValueError):
        # Two strings that are not numbers, such as ISO dates, still have an order.
        return isinstance(value, str) and isinstance(operand, str) and order(value, operand)


def _number(value: Any) -> float:
    return value if isinstance(value, int) else float(value)
