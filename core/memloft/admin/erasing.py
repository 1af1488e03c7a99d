"""Erasing a user: their memory, and the tokens that open it."""

from memloft import checks, telemetry
from memloft.admin.tokens import Tokens
from memloft.entries import delete
from memloft.runtime.scope import Scope, Services


def erase(services: Services, user: str) -> None:
    Tokens(services.store.tokens, services.clock).revoke_all(user)
    delete.erase(Scope(services, checks.name(user, "user")))
    telemetry.note_queue(services.store.location, user, 0, 0)
