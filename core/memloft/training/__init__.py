"""Teaches a model to drive its memory. docs/internals/training.md gives the methods.

Only `train` and `load_adapter` need the `train` extra, and they import it when they are called.
"""

from memloft.training.agemem.environment import AgeMem
from memloft.training.agemem.session import AGEMEM_PROMPT
from memloft.training.environment import Environment, Pair, Rollout, Step
from memloft.training.episodes import Episode, held_out_episodes, make_episode
from memloft.training.judges import Judge, LabelJudge, LLMJudge
from memloft.training.methods import load_adapter, train
from memloft.training.problems import Problem
from memloft.training.salimory.environment import SaliMory
from memloft.training.scoring import Estimate, Scores, score_llm
from memloft.training.serving import chat_app
from memloft.training.settings import TrainingSettings, read_settings
from memloft.training.sources import read_problems

__all__ = [
    "AGEMEM_PROMPT",
    "AgeMem",
    "Environment",
    "Episode",
    "Estimate",
    "Judge",
    "LLMJudge",
    "LabelJudge",
    "Pair",
    "Problem",
    "Rollout",
    "SaliMory",
    "Scores",
    "Step",
    "TrainingSettings",
    "chat_app",
    "held_out_episodes",
    "load_adapter",
    "make_episode",
    "read_problems",
    "read_settings",
    "score_llm",
    "train",
]
