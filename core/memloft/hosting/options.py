"""What an adapter lets its user choose."""

from dataclasses import dataclass

from memloft import checks


@dataclass(frozen=True)
class HostOptions:
    """Which parts are on, and their budgets.

    Attributes:
        capture: Store what the user and the assistant say.
        recall: Put what bears on each question before it.
        recall_budget: The most tokens that one recall takes.
        token_budget: The most tokens in a request. None turns compaction off.
        attachment_tokens: What one image, sound or file is taken to cost.
        brief: Give the brief once a conversation, and after compaction. None is as `recall`.
        brief_budget: The most tokens that the brief takes.
        subagent: Another agent writes the questions and reads the answers, so none is stored.
    """

    capture: bool = True
    recall: bool = True
    recall_budget: int = 800
    token_budget: int | None = 30_000
    attachment_tokens: int = 1000
    brief: bool | None = None
    brief_budget: int = 800
    subagent: bool = False

    @property
    def briefs(self) -> bool:
        return self.recall if self.brief is None else self.brief

    @property
    def preface_budget(self) -> int:
        """The most that goes before one question."""
        return self.recall_budget * self.recall + self.brief_budget * self.briefs

    def __post_init__(self) -> None:
        checks.count(self.recall_budget, "recall_budget")
        checks.count(self.brief_budget, "brief_budget")
        checks.count(self.attachment_tokens, "attachment_tokens")
        if self.token_budget is not None:
            checks.count(self.token_budget, "The token budget", least=1)
