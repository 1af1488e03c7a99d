"""Many HTTP clients on two servers with one store: no error, no leak between users, flat memory.

Each client is a user with a token of its own. It writes through either server, and reads that
back at once through the other. Every text carries a marker that names its user, and every reply
and both logs are searched for markers that do not belong there. With --api they call /v1 in
place of /mcp, and every second one goes through a service token that they share.

Give --store one that you can spare. The trial erases only its own users.
"""

import argparse
import asyncio
import random
import re
import secrets
import sys
import tempfile
import time
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median

import httpx2
import psutil
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from http_server import SECONDS_TO_WAIT, Server, serving
from memloft import Loft, MemloftError
from pgbouncer import pgbouncer
from postgres_server import PostgresServer
from two_servers_clients import ApiSession, McpSession, Session, WrongReply

# Few enough for one reply. With the data bounded, whatever grows is the server.
MOST_NOTES = 6
MOST_GROWTH = 0.05
# In a shorter run the servers are still loading their models.
LEAST_SECONDS_FOR_MEMORY = 120
MARKER = re.compile(r"\bmark(\d+)n\d+\b")
THINGS = ("parcel", "invoice", "bicycle", "ticket", "recipe", "locker", "drawing", "kettle")
PLACES = ("Ghent", "Porto", "Turku", "Osaka", "Quito", "Accra", "Perth", "Tartu")


@dataclass
class Outcome:
    """`resident` has, for each server, its bytes in memory at even steps through the run."""

    seconds: float
    calls: int = 0
    read_back: int = 0
    leaks: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    resident: list[list[int]] = field(default_factory=list)

    def memory(self) -> list[tuple[float, float]]:
        """Each server's median in the second quarter of the run, and in the last."""
        return [
            (median(each[len(each) // 4 : len(each) // 2]), median(each[-len(each) // 4 :]))
            for each in self.resident
            if len(each) >= 4
        ]

    @property
    def passed(self) -> bool:
        grew = any(late > early * (1 + MOST_GROWTH) for early, late in self.memory())
        is_flat = not grew or self.seconds < LEAST_SECONDS_FOR_MEMORY
        return self.read_back > 0 and not self.errors and not self.leaks and is_flat

    def __str__(self) -> str:
        memory = " and ".join(f"{a / 2**20:.0f} to {b / 2**20:.0f} MiB" for a, b in self.memory())
        judged = " (too short a run to judge)" * (self.seconds < LEAST_SECONDS_FOR_MEMORY)
        reasons = "".join(f"; {count} x {what}" for what, count in self.errors.most_common(3))
        return (
            f"{'passed' if self.passed else 'FAILED'}: {self.calls:,} calls in {self.seconds:g} s, "
            f"{self.read_back:,} writes seen at once through the other server, "
            f"{self.errors.total()} errors, {self.leaks} leaks, memory {memory}{judged}{reasons}"
        )


@dataclass
class User:
    """One client. `notes` has the marker of each of its memories, by id.

    Attributes:
        name: Whom it acts for, if `secret` is a service's.
    """

    number: int
    secret: str
    chance: random.Random
    outcome: Outcome
    over_api: bool = False
    name: str | None = None
    notes: dict[str, str] = field(default_factory=dict)
    written: int = 0

    async def work(self, urls: Sequence[str], until: float, users: int) -> None:
        """Its first fault ends its work, since it no longer knows what is stored."""
        try:
            async with self._sessions(urls) as sessions:
                while True:
                    one, other = self.chance.sample(sessions, 2)
                    await self._change(one, other)
                    await self._look_around(other, self.chance.randrange(users))
                    if time.monotonic() >= until:
                        return
        except* Exception as faults:  # noqa: BLE001 - whatever goes wrong is the trial's result
            self.outcome.errors[_first(faults)] += 1

    @asynccontextmanager
    async def _sessions(self, urls: Sequence[str]) -> AsyncIterator[Sequence[Session]]:
        # Plain HTTP needs no certificates, and loading them is slow.
        http = httpx2.AsyncClient(
            headers={"Authorization": f"Bearer {self.secret}"},
            timeout=SECONDS_TO_WAIT,
            trust_env=False,
            verify=False,
        )
        mode = "legacy" if self.number % 2 else "auto"
        async with http, AsyncExitStack() as stack:
            if self.over_api:
                yield [ApiSession(http, url, self.name, self._note) for url in urls]
                return
            ways = [streamable_http_client(f"{url}/mcp", http_client=http) for url in urls]
            clients = [await stack.enter_async_context(Client(way, mode=mode)) for way in ways]
            yield [McpSession(client, self._note) for client in clients]

    async def _change(self, one: Session, other: Session) -> None:
        old = self.chance.choice(list(self.notes)) if self.notes else ""
        if len(self.notes) >= MOST_NOTES:
            await one.delete(old)
            if await _finds(other, self.notes.pop(old)):
                raise WrongReply("a deleted memory was still found")
        else:
            self.written += 1
            marker = f"mark{self.number}n{self.written}"
            text = f"The {self.chance.choice(THINGS)} {marker} is in {self.chance.choice(PLACES)}."
            if old and self.chance.random() < 0.25:
                await one.update(old, text)
                self.notes[old] = marker
            else:
                self.notes[await one.add(text)] = marker
            if not await _finds(other, marker):
                raise WrongReply("an acknowledged write was not found")
        self.outcome.read_back += 1

    async def _look_around(self, session: Session, neighbour: int) -> None:
        """Asks in words that fit everyone's memories, and another user's best of all."""
        if self.chance.random() < 0.2:
            await session.look_at_profile()
        else:
            await session.search(f"{self.chance.choice(THINGS)} mark{neighbour}n{self.written}", 5)

    def _note(self, reply: str) -> None:
        self.outcome.calls += 1
        self.outcome.leaks += sum(int(owner) != self.number for owner in MARKER.findall(reply))


async def _finds(session: Session, marker: str) -> bool:
    return f"{marker} " in await session.search(marker, MOST_NOTES)


def run(store: str, *, clients: int, seconds: float, seed: int, over_api: bool) -> Outcome:
    outcome = Outcome(seconds)
    with _tokens(store, clients, over_api) as tokens, tempfile.TemporaryDirectory() as logs:
        users = [
            User(number, secret, random.Random(f"{seed} {number}"), outcome, over_api, name)
            for number, (secret, name) in enumerate(tokens)
        ]
        with ExitStack() as stack:
            servers = [stack.enter_context(serving(store, Path(logs, name))) for name in "ab"]
            asyncio.run(_load(servers, users, outcome))
        for log in (server.logged() for server in servers):
            outcome.leaks += len(MARKER.findall(log)) + sum(user.secret in log for user in users)
            outcome.errors.update(re.findall(r"^\S+ \S+ (ERROR .*)", log, re.MULTILINE))
    return outcome


async def _load(servers: Sequence[Server], users: Sequence[User], outcome: Outcome) -> None:
    urls = [server.url() for server in servers]
    until = time.monotonic() + outcome.seconds
    working = asyncio.gather(*(user.work(urls, until, len(users)) for user in users))
    outcome.resident = [[] for _ in servers]
    while not working.done():
        for server, samples in zip(servers, outcome.resident, strict=True):
            if server.process.poll() is None:
                samples.append(psutil.Process(server.process.pid).memory_info().rss)
        await asyncio.wait([working], timeout=outcome.seconds / 100)
    await working


@contextmanager
def _tokens(store: str, count: int, with_service: bool) -> Iterator[list[tuple[str, str | None]]]:
    """For each of so many new users a secret, and their name if it is the service's."""
    names = [f"trial-{secrets.token_hex(8)}" for _ in range(count)]
    with Loft(store) as loft:
        _, service = loft.tokens.issue_service(label="trial")
        try:
            yield [
                (service, name) if with_service and n % 2 else (loft.tokens.issue(name)[1], None)
                for n, name in enumerate(names)
            ]
        finally:
            loft.tokens.revoke(service)
            for name in names:
                loft.erase(name)


def _first(error: BaseException) -> str:
    if isinstance(error, BaseExceptionGroup):
        return _first(error.exceptions[0])
    return " ".join(f"{type(error).__name__}: {error}".split())[:200]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--store", metavar="LOCATION", help="By default a temporary folder.")
    where.add_argument("--pgbouncer", action="store_true", help="Start a PostgreSQL behind one.")
    parser.add_argument("--api", action="store_true", help="Call /v1 in place of /mcp.")
    parser.add_argument("--clients", metavar="N", type=int, default=50)
    parser.add_argument("--seconds", metavar="N", type=int, default=300)
    parser.add_argument("--seed", metavar="N", type=int, default=0)
    given = parser.parse_args(arguments)
    if given.clients < 2 or given.seconds < 1:
        parser.error("It takes at least 2 clients and 1 second.")
    with ExitStack() as stack:
        if given.pgbouncer:
            store = stack.enter_context(pgbouncer(stack.enter_context(PostgresServer())))
        else:
            store = given.store or stack.enter_context(tempfile.TemporaryDirectory())
        try:
            outcome = run(
                store,
                clients=given.clients,
                seconds=given.seconds,
                seed=given.seed,
                over_api=given.api,
            )
        except MemloftError as error:
            raise SystemExit(f"FAILED: {error}") from error
    print(outcome)
    return 0 if outcome.passed else 1


if __name__ == "__main__":
    sys.exit(main())
