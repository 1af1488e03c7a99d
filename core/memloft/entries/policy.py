"""A team's own last word on a text, before it is stored."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from memloft import checks, own_functions
from memloft.errors import StoreError, UsageError
from memloft.messages import BeforeStore, Message
from memloft.private import without_private

if TYPE_CHECKING:
    from memloft.runtime.scope import Scope

DROPPED = "dropped by before_store"


@dataclass(frozen=True)
class Policy:
    """`before_store`, for one user. It must get each text once, or it would rewrite it twice."""

    hook: BeforeStore | None
    user: str

    @classmethod
    def of(cls, scope: "Scope") -> "Policy":
        return cls(scope.services.before_store, scope.user)

    @classmethod
    def from_environment(cls, user: str) -> "Policy":
        """For a client's hook, which captures without a `Loft`."""
        return cls(own_functions.before_store(None), user)

    def text(self, message: Message) -> str:
        """What may be stored of a message, which is empty if it is dropped."""
        if self.hook is None or not message.content.strip():
            return message.content
        try:
            text: object = self.hook(message, self.user)
        except Exception as error:  # A team's hook may raise anything, and quote the message.
            raise StoreError(
                f"before_store raised {type(error).__name__}, so the text was not stored."
            ) from error
        if not isinstance(text, str | None):
            raise StoreError(
                f"before_store must return the text to store or None, not {type(text).__name__}."
            )
        return without_private(checks.string(text or "", "What before_store returns"))

    def messages(self, messages: list[Message]) -> list[Message]:
        if self.hook is None:
            return messages
        return [
            replace(message, content=checks.text(text, "A message"))
            for message in messages
            if (text := self.text(message)).strip()
        ]

    def statement(self, text: str, source: str) -> str:
        """Its caller is promised an entry, so a dropped statement is an error."""
        text = checks.statement(text)
        if self.hook is None:
            return text
        if not (text := self.text(Message(source, text))).strip():
            raise UsageError("The policy of this memory does not allow storing that text.")
        return checks.text(text)
