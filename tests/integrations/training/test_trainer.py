import json

import pytest
import torch
from peft import AutoPeftModelForCausalLM
from transformers import AutoTokenizer

from core.counsel.model import ChatMessage
from integrations.training import policy as policies
from integrations.training.policy import Policy
from integrations.training.trainer import Trainer
from tests.fakes.tiny_model import write_tiny_model

ASKED = [ChatMessage("system", "Pick one."), ChatMessage("user", "Which service?")]
PICK = {"type": "array", "items": {"enum": ["cart", "web", "stock"]}, "minItems": 1, "maxItems": 2}


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    torch.set_num_threads(1)
    return write_tiny_model(tmp_path_factory.mktemp("model"))


@pytest.fixture
def policy(base, monkeypatch):
    monkeypatch.setattr(policies, "best_device", lambda: ("cpu", torch.float32))
    return Policy(str(base), seed=0)


def rewarding_stock(policy, steps, kl_weight=0.0):
    trainer, shares = Trainer(policy, learning_rate=0.005, kl_weight=kl_weight, epochs=2), []
    for _ in range(steps):
        draft = policy.write(ASKED, PICK, 32)
        right = [json.loads(it) == ["stock"] for it in draft.texts]
        strayed = trainer.learn([draft], [[5.0 * it for it in right]])
        shares.append(sum(right) / len(right))
    return shares, strayed, draft


def test_rewarded_answers_become_likely_and_the_value_head_expects_it(policy):
    shares, _, draft = rewarding_stock(policy, 20)

    assert shares[0] < 0.4 < 0.8 < shares[-1]
    assert draft.values.mean() > 1


def test_the_penalty_keeps_the_adapter_near_the_base(base):
    free, held = (rewarding_stock(Policy(str(base), seed=0), 15, weight)[1] for weight in (0, 20))

    assert held < free / 3


def test_the_base_stays_frozen(policy):
    draft = policy.write(ASKED, PICK, 4)

    rewarding_stock(policy, 3)

    with policy.untrained():
        assert torch.allclose(policy.weigh(draft)[0], draft.log_probs, atol=1e-4)
    assert not torch.allclose(policy.weigh(draft)[0], draft.log_probs, atol=1e-2)


def test_peft_loads_the_adapter_and_gives_the_same_odds_without_any_cache(policy, base, tmp_path):
    rewarding_stock(policy, 3)
    draft = policy.write(ASKED, PICK, 6)
    policy.save_adapter(tmp_path)

    loaded = AutoPeftModelForCausalLM.from_pretrained(tmp_path)
    whole = torch.cat([draft.prompt.expand(6, -1), draft.tokens], dim=1)
    logits = loaded(whole).logits[:, draft.prompt.shape[1] - 1 : -1][draft.is_choice]
    odds = logits.masked_fill(~draft.allowed, -torch.inf).log_softmax(-1)
    expected = odds[range(len(odds)), draft.tokens[draft.is_choice]]

    prompt = AutoTokenizer.from_pretrained(base).decode(draft.prompt[0])
    assert prompt == "system: Pick one.<end>user: Which service?<end>assistant: "
    assert torch.allclose(draft.log_probs, expected, atol=1e-4)
    assert torch.allclose(policy.weigh(draft)[0], expected, atol=1e-4)
