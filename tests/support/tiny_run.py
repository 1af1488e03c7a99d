"""A whole training run that a random model can learn from. `accelerate launch` can start it."""

import sys
import zlib
from unittest.mock import patch

from memloft import training
from memloft.training import Rollout, methods

SETTINGS = {
    "episode.reply_tokens": 4,
    "warm_start.steps": 2,
    "rl.steps": 2,
    "rl.episodes": 3,
    "rl.rollouts": 2,
    "rl.updates": 2,
    "run.scored_episodes": 1,
    # With some seeds, rounding flips one sampled token between one process and two.
    "run.seed": 7,
}


class Lottery(training.AgeMem):
    """AgeMem would give all of a random model's rollouts one reward, and so no gradient."""

    def play(self, episode, llm, generator=None):
        played = super().play(episode, llm)
        luck = zlib.crc32(played.steps[0].reply.text.encode()) / 2**32
        return Rollout(played.steps, played.scores | {"reward": luck})


def train(model, data, out, changes=None, **options):
    settings = training.TrainingSettings().changed(SETTINGS | (changes or {}))
    with patch.dict(methods._ENVIRONMENTS, agemem=Lottery):
        return training.train("agemem", model, data, out, settings=settings, **options)


if __name__ == "__main__":
    model, data, out, credit = sys.argv[1:]
    train(model, data, out, {"rl.credit": credit})
