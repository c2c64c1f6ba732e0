"""One step of PPO, and the state that carries a run from one step to the next."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from integrations.training import ppo
from integrations.training.policy import Draft, Policy

MOST_GRADIENT_NORM = 1.0
VALUE_LEARNING_RATE = 0.01
"""The head starts at zero and must reach rewards of up to 5 within a short run."""


class Trainer:
    def __init__(self, policy: Policy, *, learning_rate: float, kl_weight: float, epochs: int) -> None:
        self._policy, self._kl_weight, self._epochs = policy, kl_weight, epochs
        self._weights = policy.trainable()
        self._adapter = [it for name, it in self._weights.items() if "lora_" in name]
        head = [it for name, it in self._weights.items() if "lora_" not in name]
        self._optimiser = torch.optim.Adam(
            [{"params": self._adapter, "lr": learning_rate}, {"params": head, "lr": VALUE_LEARNING_RATE}]
        )

    def learn(self, drafts: Sequence[Draft], scores: Sequence[Sequence[float]]) -> float:
        """From a score for each answer. Returns the answers' mean KL divergence from the base, in nats."""
        with torch.no_grad(), self._policy.untrained():
            bases = [self._policy.weigh(draft)[0] for draft in drafts]
        gains = [self._advantages(*it) for it in zip(drafts, scores, bases, strict=True)]
        batches = list(zip(drafts, gains, ppo.whitened(gains), strict=True))
        for draft, gain, whitened in batches * self._epochs:
            log_probs, values = self._policy.weigh(draft)
            loss = ppo.policy_loss(log_probs, draft.log_probs, whitened)
            self._optimiser.zero_grad()
            (loss + ppo.value_loss(values, draft.values + gain)).backward()
            torch.nn.utils.clip_grad_norm_(self._adapter, MOST_GRADIENT_NORM)
            self._optimiser.step()
        strayed = sum(float((it.log_probs - base).sum()) for it, base in zip(drafts, bases, strict=True))
        return strayed / sum(len(it.texts) for it in drafts)

    def state(self) -> dict[str, Any]:
        return {"weights": self._weights, "optimiser": self._optimiser.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        with torch.no_grad():
            for name, weights in self._weights.items():
                weights.copy_(state["weights"][name])
        self._optimiser.load_state_dict(state["optimiser"])

    def _advantages(self, draft: Draft, scores: Sequence[float], base: Tensor) -> Tensor:
        answers = zip(scores, *map(draft.by_answer, (draft.log_probs, base, draft.values)), strict=True)
        return torch.cat(
            [
                ppo.advantages(ppo.token_rewards(score, own, frozen, self._kl_weight), values)
                for score, own, frozen, values in answers
            ]
        )
