"""Decides what goes when one topic is dropped, or only one is kept."""

from collections.abc import Sequence
from typing import NamedTuple

from memloft.context.conversation import SortedConversation, Step
from memloft.context.edit import ContextEdit
from memloft.context.quoting import shorten_latest, step_lines
from memloft.context.topics import Embed, Topics
from memloft.settings.groups import ContextSettings
from memloft.text.sentences import sentence_spans

# A text beside one that is clearly on a topic needs only this share of the usual score.
_NEIGHBOUR_SHARE = 0.5
# Removing what was wanted is the worse mistake, so `keep` is satisfied sooner than `drop`.
_KEEP_SHARE = 0.8


class _Match(NamedTuple):
    """A text's scores for the two topics, as multiples of the score that counts as a match."""

    drop: float
    keep: float

    @property
    def wanted(self) -> bool:
        return self.keep >= max(_KEEP_SHARE, self.drop)

    def unwanted(self, least: float = 1) -> bool:
        return self.drop >= least and not self.wanted


def filter_messages(
    conversation: SortedConversation,
    settings: ContextSettings,
    embed: Embed,
    *,
    drop: str | None = None,
    keep: str | None = None,
) -> ContextEdit:
    """Removes what is about `drop` but not `keep`; with `keep` alone, all that is not about it."""
    history = conversation.history
    texts = [" ".join(line.text for line in step_lines(conversation, step)) for step in history]
    matches = dict(zip(history, _matches(texts, drop, keep, settings, embed), strict=True))
    removed: list[Step] = []
    for turn in _turns(conversation):
        if drop is None:
            removed += [] if any(matches[step].wanted for step in turn) else turn
            continue
        unwanted = [step for step in turn if matches[step].unwanted()]
        # Replies go with the message that they answer, though "Sure!" has no topic of its own.
        opens = conversation.role(turn[0]) == "user" and matches[turn[0]].unwanted(_NEIGHBOUR_SHARE)
        if unwanted and opens and not any(matches[step].wanted for step in turn):
            unwanted = turn
        elif any(matches[step].wanted for step in turn):
            unwanted = [step for step in unwanted if conversation.role(step) != "user"]
        removed += unwanted
    return conversation.edit(removed, shorten_latest(conversation, settings.result_tokens))


def filter_text(
    text: str,
    settings: ContextSettings,
    embed: Embed,
    *,
    drop: str | None = None,
    keep: str | None = None,
) -> str:
    """The same choice among the sentences of a text. Those that stay keep their layout."""
    spans = sentence_spans(text)
    matches = _matches([text[start:end] for start, end in spans], drop, keep, settings, embed)
    kept = []
    previous_end, previous_on_topic = 0, False
    gap = ""
    for (start, end), match in zip(spans, matches, strict=True):
        before = text[previous_end:start]
        least = _NEIGHBOUR_SHARE if previous_on_topic and "\n" not in before else 1
        on_topic = match.unwanted(least) if drop else match.keep >= least * _KEEP_SHARE
        gap = max(before, gap, key=lambda space: space.count("\n"))
        if on_topic == (drop is None):
            kept.append(gap + text[start:end])
            gap = ""
        previous_end, previous_on_topic = end, on_topic
    return "".join(kept).strip()


def _matches(
    texts: Sequence[str],
    drop: str | None,
    keep: str | None,
    settings: ContextSettings,
    embed: Embed,
) -> list[_Match]:
    topics = Topics(texts, embed)
    scores = (topics.scores(topic) if topic else [0.0] * len(texts) for topic in (drop, keep))
    return [
        _Match(dropped / settings.topic_match, kept / settings.topic_match)
        for dropped, kept in zip(*scores, strict=True)
    ]


def _turns(conversation: SortedConversation) -> list[list[Step]]:
    """The history as user messages with their replies. In the live turn, each step is alone."""
    turns: list[list[Step]] = []
    for step in conversation.history:
        if turns and conversation.role(step) != "user" and step.start < conversation.question_at:
            turns[-1].append(step)
        else:
            turns.append([step])
    return turns
