"""All that a run needs in order to go on. Seeds come from step numbers, so none is kept."""

import pickle
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import torch

from memloft.errors import UsageError
from memloft.storage.durable import replacing


@dataclass
class Checkpoint:
    """
    Attributes:
        reference: The adapter as the warm start left it.
        warm_start: Each finished step's figures. Likewise `rl`.
        scores: Held-out scores that have been worked out, so that none is worked out twice.
    """

    adapter: dict[str, torch.Tensor]
    reference: dict[str, torch.Tensor] | None = None
    optimizer: dict[str, Any] | None = None
    warm_start: list[dict[str, float]] = field(default_factory=list)
    rl: list[dict[str, float]] = field(default_factory=list)
    scores: dict[str, dict[str, Any]] = field(default_factory=dict)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            return cls(**torch.load(path, map_location="cpu", weights_only=True))
        except (OSError, EOFError, RuntimeError, TypeError, pickle.UnpicklingError) as error:
            raise UsageError(
                f"{path} is damaged, or is no checkpoint. Train again in another folder."
            ) from error

    def save(self, path: Path) -> None:
        with replacing(path, synced=False, temporary=path.with_suffix(".part")) as file:
            torch.save(vars(self), file)
