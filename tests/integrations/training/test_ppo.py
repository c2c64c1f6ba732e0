"""Every expected value is worked out by hand from the definition, in the comment or expression beside it."""

from math import log

import pytest
from torch import tensor

from integrations.training import ppo


def test_each_token_pays_for_its_divergence_and_the_last_earns_the_score():
    rewards = ppo.token_rewards(5, tensor([-1.0, -2.0, -0.5]), tensor([-1.5, -1.0, -0.75]), kl_weight=0.5)

    assert rewards.tolist() == [-0.25, 0.5, 4.875]


@pytest.mark.parametrize(
    ("gae_lambda", "expected"),
    [
        # The one-step errors are 0 + 2 - 1, -1 + 0.5 - 2 and 4 + 0 - 0.5.
        (0, [1, -2.5, 3.5]),
        # From the end: 3.5, then -2.5 + 3.5 / 2, then 1 - 0.75 / 2.
        (0.5, [0.625, -0.75, 3.5]),
        # The rewards still to come (3, 3 and 4), less the value.
        (1, [2, 1, 3.5]),
    ],
)
def test_advantages(gae_lambda, expected):
    assert ppo.advantages(tensor([0.0, -1, 4]), tensor([1, 2, 0.5]), gae_lambda).tolist() == expected


def test_advantages_are_centred_on_each_incident_and_scaled_together():
    # Centred, they are ±1 and ±7, whose root mean square is 5.
    easy, hard = ppo.whitened([tensor([4.0, 6]), tensor([-7.0, 7])])

    assert [*easy.tolist(), *hard.tolist()] == pytest.approx([-0.2, 0.2, -1.4, 1.4])


def test_answers_that_barely_differ_teach_barely_anything():
    [same], [close] = ppo.whitened([tensor([3.0, 3])]), ppo.whitened([tensor([-0.001, 0.001])])

    assert (same.tolist(), close.tolist()) == ([0, 0], pytest.approx([-0.01, 0.01]))


@pytest.mark.parametrize(
    ("ratio", "advantage", "loss", "slope"),
    [
        (1.1, 2, -2.2, -2.2),
        (0.9, -2, 1.8, 1.8),
        # Past the clip in the wanted direction, there is no more to gain.
        (1.5, 2, -2.4, 0),
        (0.5, -2, 1.6, 0),
        # In the wrong direction, it is never clipped.
        (0.5, 2, -1, -1),
        (1.5, -2, 3, 3),
    ],
)
def test_the_clipped_objective(ratio, advantage, loss, slope):
    new = tensor([log(0.4 * ratio)], requires_grad=True)

    found = ppo.policy_loss(new, tensor([log(0.4)]), tensor([float(advantage)]))
    found.backward()

    assert (found.item(), new.grad.item()) == pytest.approx((loss, slope))


def test_losses_are_means_over_tokens():
    unchanged = tensor([-1.0, -2])

    assert ppo.policy_loss(unchanged, unchanged, tensor([3.0, -1])).item() == -1
    # Half the mean of 1 and 9.
    assert ppo.value_loss(tensor([1.0, 2]), tensor([0.0, 5])).item() == 2.5
