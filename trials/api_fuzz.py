"""Schemathesis calls every operation of a real server, with valid and invalid requests.

No answer may be a 5xx, differ from /openapi.json, or accept a request that the spec forbids.
Most requests are steered to a user who has memories, and to real ids, to get past the refusals.
"""

import argparse
import random
import secrets
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from schemathesis import Case, GenerationMode
from schemathesis.core.failures import FailureGroup

from http_server import serving
from memloft import Loft, Memory, Message

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
    "negative_data_rejection",
)
TALK = [Message("user", "I keep bees on the roof."), Message("assistant", "Mind the wind.")]


@dataclass
class Fuzzer:
    memory: Memory
    session: requests.Session
    chance: random.Random
    statuses: Counter[int] = field(default_factory=Counter)
    failures: dict[str, str] = field(default_factory=dict)

    def call(self, case: Case[Any]) -> None:
        if isinstance(case.body, dict):
            self._steer(case.body)
        response = case.call(session=self.session, timeout=120)
        self.statuses[response.status_code] += 1
        checks: Any = schemathesis.checks.CHECKS.get_by_names(CHECKS)
        try:
            case.validate_response(response, checks=checks)
        except FailureGroup as group:
            told = f"{group.exceptions[0].title} for {case.body!a:.300}: {response.text!a:.300}"
            self.failures.setdefault(case.path, told)

    def _steer(self, body: dict[str, Any]) -> None:
        """A value of the wrong type stays, since it is what makes a request invalid."""
        if isinstance(body.get("user"), str | None):
            body["user"] = self.memory.user
        if self.chance.random() < 0.25:
            return
        if isinstance(body.get("space"), str):
            del body["space"]
        if isinstance(body.get("id"), str):
            entries = self.memory.entries() or self.memory.observe(TALK, session=_new_name())
            body["id"] = self.chance.choice(entries).id


def run(store: str, log: Path, examples: int, chosen_seed: int) -> tuple[int, Fuzzer]:
    with (
        Loft(store) as loft,
        serving(store, log, "--set=timeline.pair_model=false") as server,
        requests.Session() as session,
    ):
        fuzzer = Fuzzer(loft.memory(_new_name()), session, random.Random(chosen_seed))
        fuzzer.memory.observe(TALK)
        _, secret = loft.tokens.issue_service(label="trial")
        session.trust_env, session.headers["Authorization"] = False, f"Bearer {secret}"
        try:
            schema = schemathesis.openapi.from_url(f"{server.url()}/openapi.json")
            operations = [each.ok() for each in schema.get_all_operations()]  # type: ignore[union-attr]
            for operation in operations:
                for mode in GenerationMode:
                    cases = operation.as_strategy(generation_mode=mode)
                    _each(cases, fuzzer, examples, chosen_seed)
        finally:
            loft.tokens.revoke(secret)
            loft.erase(fuzzer.memory.user)
    return len(operations), fuzzer


def _each(cases: Any, fuzzer: Fuzzer, examples: int, chosen_seed: int) -> None:
    @seed(chosen_seed)
    @settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases)
    def call(case: Case[Any]) -> None:
        fuzzer.call(case)

    call()


def _new_name() -> str:
    return f"trial-{secrets.token_hex(8)}"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--store", metavar="LOCATION", help="By default a temporary folder.")
    parser.add_argument("--examples", metavar="N", type=int, default=50, help="Of each kind.")
    parser.add_argument("--seed", metavar="N", type=int, default=0)
    chosen = parser.parse_args(arguments)
    with tempfile.TemporaryDirectory() as folder:
        store = chosen.store or f"{folder}/store"
        operations, fuzzer = run(store, Path(folder, "log"), chosen.examples, chosen.seed)
    passed = fuzzer.statuses[200] > 0 and not fuzzer.failures
    print(
        f"{'passed' if passed else 'FAILED'}: {fuzzer.statuses.total():,} requests to {operations} "
        f"operations, answered {dict(sorted(fuzzer.statuses.items()))}",
        *(f"{path}: {failure}" for path, failure in fuzzer.failures.items()),
        sep="\n",
    )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
