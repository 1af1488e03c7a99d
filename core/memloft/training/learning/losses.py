"""The objectives, as pure functions of log-probabilities."""

import torch


def divergence(new: torch.Tensor, reference: torch.Tensor) -> torch.Tensor:
    """Estimates one step's KL(policy ‖ reference) from its sampled tokens. Never negative."""
    gap = reference - new
    return (gap.exp() - gap - 1).sum()


def step_loss(
    new: torch.Tensor,
    old: torch.Tensor,
    reference: torch.Tensor,
    advantage: float,
    *,
    clip: float,
    kl: float,
) -> torch.Tensor:
    """GRPO's loss for one step, summed over its tokens.

    A mean would let the choice between a short reply and a long tool call count for more on the
    side of the short one.
    """
    ratio = (new - old).exp()
    gain = torch.minimum(ratio * advantage, ratio.clamp(1 - clip, 1 + clip) * advantage)
    return kl * divergence(new, reference) - gain.sum()


def pair_loss(better: torch.Tensor, worse: torch.Tensor, gap: float, beta: float) -> torch.Tensor:
    """Prefers one side to the other, as strongly as their rewards are apart."""
    return -gap * torch.nn.functional.logsigmoid(beta * (better - worse))
