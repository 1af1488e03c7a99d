"""What goes before a question: its recall, and once a conversation the brief."""

from dataclasses import dataclass

from memloft.hosting.dialect import Native
from memloft.hosting.failures import surviving
from memloft.hosting.options import HostOptions
from memloft.hosting.transcript import Transcript
from memloft.memory import Memory
from memloft.models.tokens import count_tokens
from memloft.text import blocks
from memloft.types import Recall


@dataclass(frozen=True)
class Prefaces:
    """Each leaves out what the model can already read in the transcript."""

    memory: Memory
    session: str | None
    options: HostOptions

    def added(self, transcript: Transcript[Native], budget: int) -> Transcript[Native]:
        """The transcript with what its live question lacks. What has been sent stays as it was."""
        at, briefs = transcript.question_at, self._briefs(transcript)
        if at in transcript.recalls:
            # An edit has taken the brief away in the middle of a turn.
            brief = self._brief(transcript, budget) if briefs else None
            return transcript if brief is None else transcript.with_brief(brief)
        if at < 0 or not (briefs or self.options.recall):
            return transcript
        brief, recalled = self._choose(transcript.readings[at].message.content, transcript, budget)
        return transcript.with_recall([*(brief or ()), *recalled], briefed=brief is not None)

    def text(self, question: str, transcript: Transcript[Native], budget: int) -> str:
        brief, recalled = self._choose(question, transcript, budget)
        return transcript.render([*(brief or ()), *recalled])

    def recall(
        self, cue: str, transcript: Transcript[Native], budget: int, brief: list[str]
    ) -> Recall:
        said = [m for m in transcript.messages if blocks.strip(m.content).strip()]
        known = [*brief, *transcript.visible_references, *(m.id for m in said if m.id)]
        words = {cue.strip(), *(message.content.strip() for message in said)}
        if cue.strip() and budget > 0:
            with surviving("recall"):
                while True:
                    found = self.memory.recall(
                        cue, budget=budget, session=self.session, exclude=known
                    )
                    # Messages that came without ids are known only by their words.
                    repeats = [
                        hit.entry.id for hit in found.hits if hit.entry.text.strip() in words
                    ]
                    if set(repeats) <= set(known):
                        return found
                    known += repeats
        return Recall()

    def _briefs(self, transcript: Transcript[Native]) -> bool:
        return self.options.briefs and not transcript.briefed

    def _choose(
        self, question: str, transcript: Transcript[Native], budget: int
    ) -> tuple[list[str] | None, list[str]]:
        brief = self._brief(transcript, budget) if self._briefs(transcript) else None
        if not self.options.recall:
            return brief, []
        budget -= count_tokens(transcript.render(brief)) + 1 if brief else 0
        budget = min(budget, self.options.recall_budget)
        return brief, self.recall(question, transcript, budget, brief or []).references

    def _brief(self, transcript: Transcript[Native], budget: int) -> list[str] | None:
        """None if it could not be had, so that the next question tries again."""
        options = self.options
        share = options.brief_budget * budget // max(options.preface_budget, 1)
        asked = [m.content for m in transcript.messages if m.role == "user"]
        asked = [text for text in asked if blocks.unwrap("summary", text) is None]
        with surviving("give its brief"):
            found = self.memory.brief(budget=max(min(share, options.brief_budget), 0))
            return [
                reference
                for hit, reference in zip(found.hits, found.references, strict=True)
                if hit.entry.session != self.session
                or not (hit.entry.message_ids and any(hit.excerpt in text for text in asked))
            ]
        return None
