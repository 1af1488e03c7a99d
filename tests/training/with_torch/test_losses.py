"""The expected values were worked out on paper, from the formulas in docs/internals/training.md."""

import math

import pytest
import torch

from memloft.training import Pair, TrainingSettings
from memloft.training.learning import credit, losses
from memloft.training.learning.objectives import Group, GroupObjective
from memloft.training.learning.policy import Sample


def logs(*probabilities):
    return torch.tensor(probabilities).log().requires_grad_()


def test_advantages_use_the_sample_standard_deviation():
    # The mean is 3, and the squares 4, 1 and 9 give a deviation of √7.
    rollouts = [[Sample((0,), (number,))] for number in range(3)]

    advantages = [each for _, each in credit.to_rollouts(rollouts, [1, 2, 6])]

    assert advantages == pytest.approx([-0.755929, -0.377964, 1.133893], abs=1e-5)
    assert credit.to_rollouts(rollouts, [0.1, 0.1, 0.1]) == []


def test_only_a_fork_that_changes_the_reward_gets_credit():
    shared, store, skip = Sample((0,), (9,)), Sample((1,), (1,)), Sample((1,), (2,))
    right, wrong, alone = Sample((2,), (1,)), Sample((2,), (2,)), Sample((3,), (1,))
    rollouts = [[shared, store, right], [shared, store, wrong], [shared, skip, alone]]

    assert credit.to_forks(rollouts, [1, 0.5, 0]) == [
        *((store, 0.5), (store, 0), (skip, -0.5)),
        *((right, 0.25), (wrong, -0.25)),
    ]
    assert credit.to_forks(rollouts, [0.51, 0.5, 0.5]) == []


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
    group = Group(rollouts, credit.to_rollouts(rollouts, [1, 0]), [pair])
    scored = {step: logs(0.5) for step in steps}
    reference = {step: each.detach() for step, each in scored.items()}

    objective = GroupObjective(TrainingSettings().rl, reference, steps=4, pairs=1)
    sum(term.loss(scored) for term in objective.terms([group])).backward()

    # Advantages are ±1/√2 however many steps there are. At equal shifts the sigmoid's slope is ½.
    step, pair = 2**-0.5 / 4, 0.1 * 0.5 * 0.1 / 2
    gradients = [each.grad.item() for each in scored.values()]
    assert gradients == pytest.approx([-step, -step, -step - pair, step + pair], abs=1e-6)
