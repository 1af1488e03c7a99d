"""Which of a conversation's messages are live, given those that its host holds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from memloft.branches.sql import Node


class Trees:
    """One conversation's nodes. A session that was used afresh has a tree for each use."""

    def __init__(self, conversation: int, nodes: Mapping[int, Node]) -> None:
        self._conversation = conversation
        self.nodes = dict(nodes)
        self._tops: dict[int, int] = {}

    def top(self, number: int) -> int:
        """The negative number that names a node's tree."""
        walked = []
        for each in self._upwards(number):
            walked.append(each)
            if each in self._tops:
                break
        top = self._tops.get(walked[-1], walked[-1])
        self._tops.update(dict.fromkeys(walked, top))
        return top

    def link(self, path: Sequence[int], places: Mapping[int, int]) -> None:
        """Makes each message descend from the one before. A gap may be a compaction, and stays.

        Args:
            places: What each new message follows, if it takes the place of another.
        """
        for before, number in zip([0, *path], path, strict=False):
            if number not in self.nodes:
                follows = places.get(number) or before or -number
                self.nodes[number] = Node(number, self._conversation, follows)
            if before and not (self._leads_to(before, number) or self._leads_to(number, before)):
                self.nodes[number] = self.nodes[number]._replace(follows=before)
        self._tops.clear()

    def switch_to(self, path: Sequence[int]) -> None:
        """In the path's trees, only it and what led to it are live."""
        live: set[int] = set()
        for last in path:
            for number in self._upwards(last):
                if number in live:
                    break
                live.add(number)
        for number, node in self.nodes.items():
            if self.top(number) in live:
                is_live = (node.follows if node.attached else number) in live
                if is_live != node.live:
                    self.nodes[number] = node._replace(live=int(is_live))

    def tops(self, numbers: Iterable[int]) -> set[int]:
        return {self.top(number) for number in numbers if number in self.nodes}

    def _leads_to(self, earlier: int, later: int) -> bool:
        return earlier in self._upwards(later)

    def _upwards(self, number: int) -> Iterator[int]:
        # Bounded, because an edited export could hold a cycle.
        for _ in range(len(self.nodes) + 1):
            yield number
            if number not in self.nodes:
                return
            number = self.nodes[number].follows
