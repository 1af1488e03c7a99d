"""One rollout of the three roles, asked with the very prompts that a `Loft` uses."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from memloft.errors import UsageError
from memloft.messages import Message
from memloft.models.llm import LLM, reply_limit
from memloft.models.replies import without_thinking
from memloft.salience import roles
from memloft.training.environment import Recorder
from memloft.training.episodes import Episode, Remark
from memloft.training.sandbox import Sandbox
from memloft.types import Entry

_ANSWER_TOKENS = 32
_ANSWER = "Answer the question from the notes, in one short sentence."


class Session:
    """Stores the model's notes alone: facts drawn by rule would hide its mistakes.

    Attributes:
        batch: The remarks under review, and `stored` the entries that the review is shown.
    """

    def __init__(self, episode: Episode, box: Sandbox) -> None:
        self.episode, self._box = episode, box
        self._memory, self._settings = box.memory, box.loft.settings
        self._batches = list(_batches(episode.remarks, self._settings.queue.pages_per_call))
        self.largest_batch = max(map(len, self._batches))
        self.batch: Sequence[Remark] = ()
        self.stored: Sequence[Entry] = ()
        self._kept: dict[str, Entry] = {}

    @property
    def memories(self) -> tuple[str, ...]:
        return tuple(entry.text for entry in self._memory.entries())

    def write(self, llm: Recorder) -> None:
        """The filter and the booster. As in a `Loft`, an unusable reply changes nothing."""
        topic = ""
        for batch in self._batches:
            self.batch = batch
            self._box.let_time_pass()
            said = [self._as_entry(remark) for remark in self.batch]
            cue = " ".join(each.text for each in said)
            hits = self._memory.retrieve(cue, limit=self._settings.salience.neighbours)
            self.stored = [hit.entry for hit in hits]
            reviews = {}
            with llm.forgiving():
                reviews = roles.review(llm, [[each] for each in said], self.stored, topic)
            for number, message in enumerate(said):
                if review := reviews.get(number):
                    topic = review.summary
                    self._apply(review, message)

    def profile(self, llm: Recorder) -> str:
        """The utilizer. With nothing known it is not asked."""
        question, settings = self.episode.question, self._settings.salience
        relevant = [
            hit.entry
            for kind in ("fact", "preference")
            for hit in self._memory.retrieve(question, limit=settings.neighbours, kinds=[kind])
        ]
        working = list(dict.fromkeys(reversed(self._kept.values())))[: settings.working_memory]
        if relevant:
            with llm.forgiving():
                known = relevant + working
                return roles.tailored_profile(llm, question, known, settings.profile_tokens)
        return ""

    def answer(self, generator: LLM, profile: str) -> str:
        asked = f"Notes: {profile or 'none'}\n\nQuestion: {self.episode.question}"
        messages = [Message("system", _ANSWER), Message("user", asked)]
        limit = reply_limit(generator, _ANSWER_TOKENS)
        return without_thinking(generator.complete(messages, max_tokens=limit).text)

    def _apply(self, review: roles.ExchangeReview, message: Entry) -> None:
        if not review.salience >= self._settings.salience.threshold:
            return
        for note in review.memories:
            for number, old in enumerate(self.stored, 1):
                if number in note.replaces and old.id in self._kept:
                    del self._kept[old.id]
                    self._memory.delete(old.id)
            with suppress(UsageError):  # An empty note is no memory.
                self._kept[self._memory.add(note.text, kind=note.kind).id] = message

    def _as_entry(self, remark: Remark) -> Entry:
        speaker, user = remark.statement.speaker, self._memory.user
        return Entry("", remark.text, "message", self._box.now, "user", user, speaker=speaker)


def _batches(remarks: Sequence[Remark], size: int) -> Iterator[list[Remark]]:
    """A correction opens a new batch, so that the mistake is in the store by then."""
    batch: list[Remark] = []
    for remark in remarks:
        if len(batch) == size or (batch and remark.label == "correction"):
            yield batch
            batch = []
        batch.append(remark)
    yield batch
