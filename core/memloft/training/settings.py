"""What a training run can be told. The defaults suit a very small model on a CPU."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from memloft.errors import UsageError
from memloft.settings.groups import SettingsGroup


class _Group(SettingsGroup):
    model_config = ConfigDict(allow_inf_nan=False)


class EpisodeSettings(_Group):
    evidence_words: int | None = Field(
        default=None, ge=1, description="Leave out questions whose evidence is longer."
    )
    message_words: int = Field(
        default=40, ge=5, description="Longer turns of a conversation lose sentences."
    )
    facts: int = Field(
        default=1, ge=0, le=100, description="Facts to store that the question does not need."
    )
    noise: int = Field(default=1, ge=0, le=100, description="Remarks that hold nothing to store.")
    corrections: float = Field(
        default=0.25, ge=0, le=1, description="The share with a statement that is taken back."
    )
    unanswerable: float = Field(
        default=0.12, ge=0, le=1, description="In AgeMem, the share whose evidence is never said."
    )
    false_claim_cost: float = Field(
        default=0.1, ge=0, description="In AgeMem's reward, where a right answer earns a third."
    )
    distractors: int = Field(default=3, ge=0, le=100, description="The most distractors.")
    fewest_distractors: int = Field(
        default=0, ge=0, description="Above 0, no question ever opens a conversation."
    )
    rounds: int = Field(default=4, ge=3, description="Model calls allowed for each message.")
    context_tokens: int = Field(default=600, ge=100, description="A longer context overflows.")
    reply_tokens: int = Field(
        default=128, ge=1, description="The longest reply. A review gets this for each message."
    )

    @model_validator(mode="after")
    def _distractors_are_a_range(self) -> Self:
        if self.fewest_distractors > self.distractors:
            raise ValueError("fewest_distractors is more than distractors")
        return self


class ModelSettings(_Group):
    precision: Literal["float32", "bfloat16"] = Field(
        default="float32", description="Of the frozen weights."
    )
    lora_rank: int = Field(default=16, ge=1, description="The adapter's rank.")
    lora_alpha: int = Field(default=32, ge=1, description="The adapter's scale, times its rank.")
    lora_layers: float = Field(
        default=0.5, gt=0, le=1, description="The share of layers that it covers, from the top."
    )
    gradient_checkpointing: bool = Field(default=False, description="Spend time to save memory.")
    pack_tokens: int = Field(default=2400, ge=1, description="Tokens in one training pass.")
    parallel_rollouts: int = Field(default=50, ge=1, description="Rollouts generated together.")


class WarmStartSettings(_Group):
    steps: int = Field(default=300, ge=0, description="Supervised updates.")
    episodes: int = Field(default=2, ge=1, description="Demonstrations in each.")
    learning_rate: float = Field(default=2e-3, gt=0, description="The peak. It falls to zero.")


class RLSettings(_Group):
    steps: int = Field(default=6, ge=0, description="Rounds of sampling and updating.")
    episodes: int = Field(default=8, ge=1, description="Episodes in each.")
    rollouts: int = Field(default=6, ge=2, description="The most rollouts of each episode.")
    credit: Literal["forks", "rollouts"] = Field(
        default="forks", description="What learns: the tokens in doubt, or all of sampled rollouts."
    )
    updates: int = Field(default=1, ge=1, description="Updates from the same rollouts.")
    learning_rate: float = Field(default=5e-5, gt=0, description="It stays constant.")
    temperature: float = Field(default=0.8, gt=0, description="For `rollouts`: of sampling.")
    clip: float = Field(
        default=0.2, gt=0, lt=1, description="For `rollouts`: how far a ratio counts from 1."
    )
    kl: float = Field(
        default=0.1, ge=0, description="For `rollouts`: the pull towards the warm start."
    )
    pair_weight: float = Field(default=0.1, ge=0, description="Of SaliMory's pair loss.")
    pair_beta: float = Field(default=0.1, gt=0, description="The scale inside that loss.")


class RunSettings(_Group):
    seed: int = Field(default=0, ge=0, lt=2**32, description="Decides everything random.")
    checkpoint_every: int = Field(default=1, ge=1, description="Steps between checkpoints.")
    scored_episodes: int = Field(default=150, ge=0, description="Held-out episodes to score.")


class TrainingSettings(_Group):
    """Give a group as a dict of what differs: `TrainingSettings(rl={"rollouts": 8})`."""

    episode: EpisodeSettings = Field(default_factory=EpisodeSettings)
    model: ModelSettings = Field(default_factory=ModelSettings)
    warm_start: WarmStartSettings = Field(default_factory=WarmStartSettings)
    rl: RLSettings = Field(default_factory=RLSettings)
    run: RunSettings = Field(default_factory=RunSettings)

    def changed(self, changes: Mapping[str, Any]) -> "TrainingSettings":
        """A copy with other values, each named like `rl.steps`."""
        groups = self.model_dump()
        for path, value in changes.items():
            group, _, name = path.partition(".")
            groups.setdefault(group, {})[name] = value
        return TrainingSettings(**groups)

    def bounded(self, steps: int) -> "TrainingSettings":
        """A copy with so many RL steps, and no more warm start or scoring than is in proportion."""
        return self.changed(
            {
                "rl.steps": steps,
                "warm_start.steps": min(self.warm_start.steps, 4 * max(steps, 1)),
                "run.scored_episodes": min(self.run.scored_episodes, 2 * max(steps, 1) ** 2),
            }
        )


def read_settings(path: str | os.PathLike[str]) -> TrainingSettings:
    """Reads a TOML file that has a table for each group."""
    try:
        return TrainingSettings(**tomllib.loads(Path(path).read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, RecursionError) as error:
        raise UsageError(f"Cannot read {path} as TOML in UTF-8: {error}.") from error
