"""Keeps the record in step with the branch that a host is on. In doubt, nothing is hidden."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from memloft.branches import hiding, sql
from memloft.branches.holders import Holders, is_unique
from memloft.branches.sql import Node
from memloft.branches.tree import Trees
from memloft.entries import replays
from memloft.messages import Aside, Message
from memloft.runtime.scope import Scope
from memloft.storage import entries, transfer, turns
from memloft.storage.record import Transaction

Abandoned = Callable[[], Iterable[str]]
"""Gives the ids of the messages that a history replaces, if it shares none with them."""


@dataclass(frozen=True)
class Branches:
    """The branches of one session."""

    scope: Scope
    session: str

    @property
    def _conversation(self) -> int:
        return turns.conversation_key(self.scope.space, self.session)

    def sort(self, messages: Sequence[Message]) -> tuple[list[Message], list[Message]]:
        """Those whose ids were stored with other words, and those that are stored as they are."""
        with self.scope.read() as transaction:
            holders = Holders(self.scope, transaction, self._conversation, messages)
            reworded = [message for message in messages if holders.is_reworded(message)]
        held = (each for each in messages if holders.with_id(each) and each not in reworded)
        return reworded, list(held)

    def make_way(self, history: Sequence[Message], settled: int) -> None:
        """Before its last message is stored, so that this is read after what it really follows."""
        *before, last = history
        with self.scope.read() as transaction:
            holders = Holders(self.scope, transaction, self._conversation, [last])
            is_new = not holders.with_id(last) or holders.is_reworded(last)
        if is_new and any(map(_is_anchor, before)):
            self.follow(before, min(settled, len(before)), tuple)

    def follow(self, history: Sequence[Message], settled: int, abandoned: Abandoned) -> None:
        """Makes a stored history the live branch.

        Args:
            settled: So many of its first messages are as they were in an earlier call.
        """
        anchor = next((at for at in reversed(range(settled)) if _is_anchor(history[at])), None)
        if anchor is not None and self._extends(_spoken(history[anchor:])):
            return
        said = _spoken(history)
        with self.scope.read() as transaction:
            holders = Holders(self.scope, transaction, self._conversation, said)
            is_placed = sql.by_numbers(transaction, _sure(holders, said))
            asks = not is_placed and sql.newest_live(transaction, self._conversation)
        # The host may read its own database, so no lock is held meanwhile.
        left = [Message("user", id=each) for each in abandoned()] if asks else []
        with self.scope.write() as transaction:
            self._switch(transaction, said, left)

    def attach_entry(self, entry_id: str) -> None:
        """What the model has just saved or reworded goes with the message that it answers."""
        with self.scope.write() as transaction:
            last = sql.newest_live(transaction, self._conversation)
            versions = entries.versions(transaction, [entry_id], self.scope.view())
            if not (last and versions):
                return
            # An entry keeps its number, and the version that an edit ends gets a new one.
            row, source = versions[-2:][0], versions[-1].entry.source
            is_the_models = source == "assistant" if row.until else not row.parent
            if row.number > last.number and is_the_models:
                sql.put(transaction, [Node(row.number, self._conversation, last.number, 1)])

    def attach_results(self, history: Sequence[Message]) -> None:
        """Each stored tool result goes with the last message before it."""
        asked: dict[str, Message] = {}
        last = None
        for message in history:
            last = message if _is_anchor(message) else last
            if last and message.role == "tool" and (own := replays.turn_of(message).message_id):
                asked[own] = last
        if not asked:
            return
        of_tools = turns.conversation_key(self.scope.space, self.session, of_tools=True)
        with self.scope.write() as transaction:
            holders = Holders(self.scope, transaction, self._conversation, list(asked.values()))
            for held_in, turn in transfer.turns_with_ids(transaction, asked):
                (before,) = holders.of([asked[turn.message_id or ""]])
                if held_in == of_tools and before and sql.by_numbers(transaction, before[-1:]):
                    sql.put(transaction, [Node(turn.number, self._conversation, before[-1], 1)])

    def _extends(self, tail: Sequence[Message]) -> bool:
        """An ordinary turn only adds to the live branch, and need not read the rest of it."""
        with self.scope.read() as transaction:
            found = self._additions(transaction, tail)
        if found:
            with self.scope.write() as transaction:
                found = self._additions(transaction, tail)
                sql.put(transaction, found or ())
        return found is not None

    def _additions(self, transaction: Transaction, tail: Sequence[Message]) -> list[Node] | None:
        held = Holders(self.scope, transaction, self._conversation, tail).of(tail)
        if not held[0] or any(len(each) > 1 for each in held):
            return None
        path = [each[0] for each in held if each]
        known = sql.by_numbers(transaction, path)
        if not known or known.keys() != set(path[: len(known)]):
            return None
        if not sql.ends_live_branch(transaction, known[path[len(known) - 1]]):
            return None
        steps = list(zip(path[1:], path, strict=False))
        if any(known[number].follows != before for number, before in steps if number in known):
            return None
        return [Node(n, self._conversation, before) for n, before in steps if n not in known]

    def _switch(
        self, transaction: Transaction, said: Sequence[Message], left: Sequence[Message]
    ) -> None:
        stored = sql.of_conversation(transaction, self._conversation)
        trees = Trees(self._conversation, stored)
        holders = Holders(self.scope, transaction, self._conversation, [*said, *left])
        replaced = (turn.number for each in left for turn in holders.with_id(each)[-1:])
        tops = trees.tops([*_sure(holders, said), *replaced])
        path: list[int] = []
        places: dict[int, int] = {}
        for message, held in zip(said, holders.of(said), strict=True):
            before = path[-1] if path else 0
            own = [n for n in held if n not in stored or trees.top(n) in tops]
            if not holders.with_id(message):
                own = [number for number in own if number > before][:1]
                own = [n for n in held if n in stored and stored[n].follows == before] or own
            if own:
                path.append(max(own, key=lambda n: (n in stored and stored[n].live, n)))
                versions = [stored.get(turn.number) for turn in holders.with_id(message)]
                for node in (e for e in versions if e and trees.top(e.number) in tops):
                    places[path[-1]] = node.follows
        if path and left and tops:
            places.setdefault(path[0], min(tops))
        trees.link(path, places)
        trees.switch_to(path)
        changed = (node for number, node in trees.nodes.items() if stored.get(number) != node)
        hiding.save(self.scope, transaction, changed)


def _is_spoken(message: Message) -> bool:
    is_said = message.role in ("user", "assistant") and not isinstance(message, Aside)
    return is_said and bool(message.content)


def _spoken(history: Sequence[Message]) -> list[Message]:
    return list(filter(_is_spoken, history))


def _is_anchor(message: Message) -> bool:
    return _is_spoken(message) and is_unique(message)


def _sure(holders: Holders, said: Sequence[Message]) -> list[int]:
    return [turn.number for each in said if is_unique(each) for turn in holders.with_id(each)]
