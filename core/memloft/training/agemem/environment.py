"""AgeMem's three stages, played and rewarded."""

from collections.abc import Callable

from memloft.models.llm import LLM
from memloft.training.agemem import rewards
from memloft.training.agemem.script import Script
from memloft.training.agemem.session import Session
from memloft.training.environment import Environment, Recorder, Rollout
from memloft.training.episodes import Episode
from memloft.training.judges import Judge, LabelJudge
from memloft.training.sandbox import sandbox


class AgeMem(Environment):
    """Facts arrive; the context is wiped and distractors arrive; then the question does."""

    name = "agemem"

    def play(self, episode: Episode, llm: LLM, generator: LLM | None = None) -> Rollout:
        return self._play(episode, lambda session: llm, self.judge)

    def demonstrate(self, episode: Episode) -> Rollout:
        return self._play(episode, Script, LabelJudge())

    def _play(self, episode: Episode, player: Callable[[Session], LLM], judge: Judge) -> Rollout:
        if episode.withheld:
            episode = episode.without_evidence()
        with sandbox(self.embedder) as box:
            session = Session(episode, box, self.settings)
            recorder = Recorder(player(session), self.settings.reply_tokens)
            session.play(recorder)
        scores = rewards.score(session.log, episode, judge, self.settings)
        return Rollout(recorder.steps, scores)
