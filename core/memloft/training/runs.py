"""What a run is to do, and its folder. All of it is checked before any model loads."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from tempfile import TemporaryFile
from typing import Any, TypeAlias

from memloft.errors import UsageError
from memloft.evaluation.reader import read_json
from memloft.storage.durable import replacing
from memloft.training.episodes import Episode, held_out_episodes, make_episode
from memloft.training.problems import Problem
from memloft.training.settings import TrainingSettings

Watch: TypeAlias = Callable[[str, int, int, dict[str, float]], None]
"""Called with the phase, the steps done, the steps in all, and the last step's figures."""

CHECKPOINT = "checkpoint.pt"
_DESCRIPTION = "run.json"
_MAY_CHANGE: tuple[str, ...] = (
    "rl.steps",
    "run.scored_episodes",
    "run.checkpoint_every",
    "model.pack_tokens",
    "model.parallel_rollouts",
    "model.gradient_checkpointing",
)
_ONLY_FOR_RL = ("rl.", "episode.false_claim_cost", "judge", "generator")


@dataclass(frozen=True)
class Run:
    """One training run.

    Attributes:
        split: The one that it scores when it has trained.
        judge: What rates its rollouts, if not the labels. `generator` is the like for answers.
    """

    method: str
    model: str
    problems: Mapping[str, Sequence[Problem]]
    folder: Path
    settings: TrainingSettings
    split: str = "dev"
    judge: str | None = None
    generator: str | None = None

    def episodes(self, phase: str, step: int, count: int) -> list[Episode]:
        """A step's episodes. Each pass over the problems has a new order, noise and distractors.

        RL goes through the warm start's order backwards: a model errs on what it has not imitated.
        """
        problems, seed = self.problems["train"], self.settings.run.seed
        episodes = []
        for number in range(step * count, (step + 1) * count):
            epoch, place = divmod(number, len(problems))
            order = Random(f"{seed} epoch {epoch}").sample(range(len(problems)), len(problems))
            problem = problems[order[-1 - place if phase == "rl" else place]]
            name = f"{seed} {phase} {number}"
            episodes.append(make_episode(problem, self.settings.episode, name))
        return episodes

    def held_out(self) -> list[Episode]:
        settings = self.settings
        problems = self.problems.get(self.split, ())
        return held_out_episodes(problems, settings.episode, settings.run.scored_episodes)

    def check(self, *, resume: bool) -> None:
        """Refuses to overwrite a run, or to go on with another one than was started."""
        if not self.problems.get("train"):
            raise UsageError('The "train" split has no question with an answer and evidence.')
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            TemporaryFile(dir=self.folder).close()
        except OSError as error:
            raise UsageError(f"Cannot write to the folder {self.folder}: {error}.") from error
        if not (self.folder / CHECKPOINT).exists():
            if (self.folder / "adapter_config.json").exists():
                raise UsageError(f"{self.folder} holds an adapter already. Choose another folder.")
            return
        if not resume:
            raise UsageError(
                f"{self.folder} holds a run already. Add --resume, or choose another folder."
            )
        earlier = read_json(self.folder / _DESCRIPTION)
        # What has no bearing on the steps taken may change, so one warm start serves many tries.
        free = (*_MAY_CHANGE, "warm_start.steps") if earlier.get("warm") else _MAY_CHANGE
        free += () if earlier.get("rl_has_begun") else _ONLY_FOR_RL
        for name, value in self._description().items():
            if earlier.get(name) != value and not name.startswith(free):
                raise UsageError(
                    f"The run in {self.folder} has {name} = {earlier.get(name)}, not {value}. "
                    "Resume it as it was started, or choose another folder."
                )

    def describe(self, *, warm: bool, rl_has_begun: bool) -> None:
        progress = {"warm": warm, "rl_has_begun": rl_has_begun}
        self.write_json(_DESCRIPTION, self._description() | progress)

    def write_json(self, name: str, content: object) -> None:
        with replacing(self.folder / name, synced=False) as file:
            file.write(json.dumps(content, indent=2).encode() + b"\n")

    def _description(self) -> dict[str, Any]:
        settings = {
            f"{group}.{name}": value
            for group, values in self.settings.model_dump().items()
            for name, value in values.items()
        }
        names = {name: getattr(self, name) for name in ("method", "model", "judge", "generator")}
        return {**names, **settings, "data": self._digest}

    @cached_property
    def _digest(self) -> str:
        digest = hashlib.sha256()
        for name, problems in self.problems.items():
            for each in problems:
                fields = (name, each.question, each.answer, each.evidence, len(each.others))
                digest.update(ascii(fields).encode())
        return digest.hexdigest()[:16]
