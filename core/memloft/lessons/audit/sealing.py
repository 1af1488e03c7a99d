"""Hashing packages, and checking them before use."""

import json
import secrets
from hashlib import sha256
from typing import TypeVar

from pydantic import ValidationError

from memloft.errors import TamperedError
from memloft.lessons.bodies import Body
from memloft.lessons.sql.lesson_packages import Package

_Body = TypeVar("_Body", bound=Body)


def canonical(value: object) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def hash_of(*parts: object) -> str:
    # `repr` stands in for a column that was changed to bytes, which then fails to match.
    return sha256(json.dumps(parts, separators=(",", ":"), default=repr).encode()).hexdigest()


def seal(package_id: str, body: Body, space: str | None, source: str | None = None) -> Package:
    """A package. The parts of a candidate have its id, a full stop, and their own name."""
    owner = package_id.partition(".")[0]
    text, salt = canonical(body.model_dump(mode="json")), secrets.token_hex(16)
    fields = (package_id, body.kind, owner, source, space, text, salt)
    return Package(*fields, hash_of(*fields))


def unseal(package: Package, shape: type[_Body]) -> _Body:
    if hash_of(*package[:-1]) != package.hash:
        raise tampered(f"The package {package.id} does not match its hash")
    try:
        return shape.model_validate_json(package.body)
    except ValidationError:
        raise tampered(f"The package {package.id} does not hold a {shape.kind}") from None


def tampered(finding: str) -> TamperedError:
    return TamperedError(
        f"{finding}: the lessons' evidence was changed or damaged. Restore it from a backup."
    )
