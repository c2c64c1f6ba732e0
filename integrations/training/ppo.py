"""PPO's arithmetic. Each tensor has one number for each choice of a token, in the order of choosing."""

from collections.abc import Sequence

import torch
from torch import Tensor

CLIP = 0.2
"""The usual bound on how far one batch may move a token's probability."""
VALUE_WEIGHT = 0.5
GAE_LAMBDA = 0.99
"""The service is chosen dozens of tokens before the reward comes, and the usual 0.95 would fade it out."""
_LEAST_SPREAD = 0.1
"""Of rewards from 0 to 5. Answers that differ by less differ by noise, which scaling would magnify."""


def token_rewards(score: float, log_probs: Tensor, base_log_probs: Tensor, kl_weight: float) -> Tensor:
    """Every token pays for straying from the frozen base, and the last one earns the answer's score."""
    rewards = -kl_weight * (log_probs - base_log_probs)
    rewards[-1] += score
    return rewards


def advantages(rewards: Tensor, values: Tensor, gae_lambda: float = GAE_LAMBDA) -> Tensor:
    """Generalised advantage estimation. Nothing is discounted: a short answer is no better for it."""
    surprises = rewards + torch.cat([values[1:], values.new_zeros(1)]) - values
    position = torch.arange(len(rewards), dtype=rewards.dtype, device=rewards.device)
    return torch.triu(gae_lambda ** (position[None, :] - position[:, None]).clamp(min=0)) @ surprises


def whitened(by_incident: Sequence[Tensor]) -> list[Tensor]:
    """Centred on each incident, so that an easy one does not flatter its answers, and scaled together."""
    centred = [it - it.mean() for it in by_incident]
    spread = torch.cat(centred).square().mean().sqrt().clamp(min=_LEAST_SPREAD)
    return [it / spread for it in centred]


def policy_loss(log_probs: Tensor, old_log_probs: Tensor, advantages: Tensor) -> Tensor:
    ratio = (log_probs - old_log_probs).exp()
    return -torch.minimum(ratio * advantages, ratio.clamp(1 - CLIP, 1 + CLIP) * advantages).mean()


def value_loss(values: Tensor, returns: Tensor) -> Tensor:
    return VALUE_WEIGHT * (values - returns).square().mean()
