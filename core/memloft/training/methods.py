"""The methods by name, and the ways into the part of training that needs torch."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from memloft import checks
from memloft.errors import UsageError
from memloft.models.llm import LLM
from memloft.training.agemem.environment import AgeMem
from memloft.training.environment import Environment
from memloft.training.judges import Judge
from memloft.training.runs import Run, Watch
from memloft.training.salimory.environment import SaliMory
from memloft.training.settings import TrainingSettings
from memloft.training.sources import read_problems

if TYPE_CHECKING:
    from memloft.training.learning.trained import TrainedLLM

_ENVIRONMENTS: dict[str, type[Environment]] = {each.name: each for each in (AgeMem, SaliMory)}
_EXTRA = ("torch", "transformers", "peft", "accelerate", "matplotlib")


def environment_of(method: str) -> type[Environment]:
    return _ENVIRONMENTS[checks.choice(method, "The method", tuple(_ENVIRONMENTS))]


def train(
    method: str,
    model: str,
    data: str | os.PathLike[str] | None,
    out: str | os.PathLike[str],
    *,
    settings: TrainingSettings | None = None,
    judge: Judge | None = None,
    generator: LLM | None = None,
    resume: bool = False,
    split: str = "dev",
    watch: Watch | None = None,
) -> dict[str, Any] | None:
    """Trains a peft adapter into the folder `out`, and returns what `report.json` there holds.

    Under `accelerate launch`, every process but the first returns None.

    Args:
        method: `agemem` or `salimory`.
        model: A chat model's name on Hugging Face, or its folder.
        data: HotpotQA or labelled conversations. None means the lives that ship with Memloft.
        judge: Rates the rollouts. By default the labels do.
        generator: Answers from SaliMory's profiles. By default the model without its adapter.
        split: The held-out split to score at the end: `dev` or `test`.
    """
    environment, settings = environment_of(method), settings or TrainingSettings()
    run = Run(
        method=method,
        model=checks.name(model, "The model"),
        problems=read_problems(data, settings.episode),
        folder=Path(out),
        settings=settings,
        split=checks.choice(split, "The split", ("dev", "test")),
        judge=type(judge).__name__ if judge else None,
        generator=type(generator).__name__ if generator else None,
    )
    _require_extra()
    run.check(resume=resume)
    from memloft.training.learning.trainer import Trainer

    return Trainer(run, environment(settings.episode, judge=judge), generator, watch).train()


def load_adapter(folder: str | os.PathLike[str]) -> "TrainedLLM":
    """The model with the adapter that `train` left in a folder, as an `LLM` in this process."""
    if not (Path(folder) / "adapter_config.json").is_file():
        raise UsageError(f"{folder} holds no adapter. Give the --out folder of `memloft train`.")
    _require_extra()
    from memloft.training.learning.trained import TrainedLLM

    return TrainedLLM.load(Path(folder))


def _require_extra() -> None:
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise UsageError(f"Training needs {missing[0]}. Run: pip install 'memloft[train]'")
