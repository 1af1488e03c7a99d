"""The expected values were worked out on paper, from the formulas in docs/internals/training.md."""

import math

import pytest
import torch

from memloft.training import Pair, TrainingSettings
from memloft.training.learning import losses
from memloft.training.learning.forks import Fork
from memloft.training.learning.groups import Group, advantages
from memloft.training.learning.objectives import GroupObjective
from memloft.training.learning.policy import Sample


def logs(*probabilities):
    return torch.tensor(probabilities).log().requires_grad_()


def test_advantages_use_the_sample_standard_deviation():
    # The mean is 3, and the squares 4, 1 and 9 give a deviation of √7.
    rollouts = [[Sample((0,), (number,))] for number in range(3)]

    found = [each for _, each in advantages(rollouts, [1, 2, 6])]

    assert found == pytest.approx([-0.755929, -0.377964, 1.133893], abs=1e-5)
    assert advantages(rollouts, [0.1, 0.1, 0.1]) == []


def test_a_fork_pulls_by_its_gap_and_by_how_far_the_better_token_is_behind():
    better, worse = Sample((0,), (1,)), Sample((0,), (2,))
    scored = {better: logs(0.2), worse: logs(0.6)}
    objective = GroupObjective(TrainingSettings(rl={"episodes": 2}).rl, {}, steps=0, pairs=0)

    (term,) = objective.terms([Group([], forks=[Fork(better, worse, gap=0.4)])])
    found = term.loss(scored)
    found.backward()

    # Between the two, the better token has a chance of ¼.
    assert found.item() == pytest.approx(0.4 * math.log(4) / 2)
    assert [each.grad.item() for each in scored.values()] == pytest.approx([-0.15, 0.15])


@pytest.mark.parametrize(
    ("advantage", "loss", "gradient"),
    [(2, -2 * (1.2 + 0.5 + 1.1), [0, -1, -2.2]), (-2, 2 * (1.5 + 0.8 + 1.1), [3, 0, 2.2])],
)
def test_a_ratio_is_clipped_only_where_it_would_gain(advantage, loss, gradient):
    new, old = logs(0.6, 0.2, 0.44), logs(0.4, 0.4, 0.4)

    found = losses.step_loss(new, old, new.detach(), advantage, clip=0.2, kl=0.1)
    found.backward()

    assert found.item() == pytest.approx(loss)
    assert new.grad.tolist() == pytest.approx(gradient)


def test_the_kl_term_pulls_towards_the_reference():
    new = logs(0.5)

    found = losses.step_loss(new, new.detach(), logs(0.25), 0, clip=0.2, kl=0.1)
    found.backward()

    assert found.item() == pytest.approx(0.1 * (0.5 + math.log(2) - 1))
    assert new.grad.item() == pytest.approx(0.1 * 0.5)


def test_the_pair_loss_is_weighted_by_the_gap():
    found = losses.pair_loss(torch.tensor(3.0), torch.tensor(-2.0), gap=0.8, beta=0.1)

    assert found.item() == pytest.approx(0.8 * 0.474077, abs=1e-6)


def test_every_step_gets_its_rollouts_advantage_and_a_pair_only_its_roles():
    steps = [Sample((number,), (number,)) for number in range(4)]
    rollouts, pair = [steps[:3], steps[3:]], Pair(0, range(2, 3), 1, range(1), gap=0.5)
    group = Group(rollouts, advantages(rollouts, [1, 0]), [pair])
    scored = {step: logs(0.5) for step in steps}
    reference = {step: each.detach() for step, each in scored.items()}

    objective = GroupObjective(TrainingSettings().rl, reference, steps=4, pairs=1)
    sum(term.loss(scored) for term in objective.terms([group])).backward()

    # Advantages are ±1/√2 however many steps there are. At equal shifts the sigmoid's slope is ½.
    step, pair = 2**-0.5 / 4, 0.1 * 0.5 * 0.1 / 2
    gradients = [each.grad.item() for each in scored.values()]
    assert gradients == pytest.approx([-step, -step, -step - pair, step + pair], abs=1e-6)
