"""A frozen base model with one LoRA adapter and a value head."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, cast

import torch
from jinja2 import TemplateError
from llguidance.hf import from_tokenizer
from peft import LoraConfig, get_peft_model
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer

from core.counsel.model import ChatMessage
from core.counsel.panel import ANSWER_TOKENS
from core.errors import InputError
from integrations.training.cache import make_room
from integrations.training.grammar import Grammar

LORA_RANK = 8
"""Within what vLLM serves by default."""


@dataclass(frozen=True)
class Draft:
    """Several answers to one prompt. A choice is a token at which the schema left more than one open."""

    prompt: Tensor
    texts: list[str]
    tokens: Tensor
    """Answers by positions, as is `is_choice`."""
    is_choice: Tensor
    allowed: Tensor
    """Choices by vocabulary. Here and below, one answer's choices follow another's."""
    log_probs: Tensor
    values: Tensor

    def by_answer(self, of_choices: Tensor) -> list[Tensor]:
        return list(of_choices.split(self.is_choice.sum(dim=1).tolist()))


def best_device() -> tuple[str, torch.dtype]:
    """bfloat16 only where the hardware has it: emulated, it is slower than float32."""
    if torch.cuda.is_available():
        device, halves = "cuda", torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        device, halves = "cpu", torch.cpu.get_capabilities().get("avx512_bf16")
    return device, torch.bfloat16 if halves else torch.float32


class Policy:
    def __init__(self, base: str, seed: int) -> None:
        self.device, dtype = best_device()
        torch.manual_seed(seed)
        try:
            self._tokenizer = cast(Any, AutoTokenizer.from_pretrained(base, trust_remote_code=False))
            # Fails without a chat template, before the weights are fetched.
            self._encode([ChatMessage("system", "a"), ChatMessage("user", "b")])
            model: Any = AutoModelForCausalLM.from_pretrained(
                base, dtype=dtype, device_map=self.device, trust_remote_code=False
            )
            lora = LoraConfig(task_type="CAUSAL_LM", r=LORA_RANK, lora_alpha=2 * LORA_RANK)
            self._model = get_peft_model(model, lora).eval()
            vocabulary_size, width = model.get_output_embeddings().weight.shape
            self._vocabulary = from_tokenizer(self._tokenizer, n_vocab=vocabulary_size)
        except (OSError, ValueError, TemplateError) as error:
            reason = str(error).strip().partition("\n")[0]
            raise InputError(
                f"Cannot train {base}. Name a chat model on the hub, or its folder. ({reason})"
            ) from None
        self._value_head = torch.nn.Linear(width, 1, device=self.device)
        for weights in self._value_head.parameters():
            torch.nn.init.zeros_(weights)

    def trainable(self) -> dict[str, Tensor]:
        adapter = {name: it for name, it in self._model.named_parameters() if it.requires_grad}
        return adapter | dict(self._value_head.named_parameters(prefix="value_head"))

    def untrained(self) -> Any:
        """A context in which the adapter is switched off."""
        return self._model.disable_adapter()

    def save_adapter(self, folder: Path) -> None:
        self._model.save_pretrained(folder, save_embedding_layers=False)

    def write(
        self, messages: Sequence[ChatMessage], schema: dict[str, Any], answers: int, *, greedy: bool = False
    ) -> Draft:
        prompt, grammar = self._encode(messages), Grammar(self._vocabulary, schema, answers)
        steps: list[tuple[Tensor, ...]] = []
        with torch.no_grad():
            cache, tokens = self._read(prompt, answers)
            make_room(cache, ANSWER_TOKENS)
            while not all(grammar.finished) and len(steps) < ANSWER_TOKENS:
                allowed = grammar.allowed().to(self.device)
                logits, values = self._continue(cache, tokens)
                odds = _log_odds(logits[:, 0], allowed)
                tokens = odds.argmax(dim=1, keepdim=True) if greedy else odds.exp().multinomial(1)
                grammar.take(tokens[:, 0].tolist())
                steps.append((tokens[:, 0], allowed, odds.gather(1, tokens)[:, 0], values[:, 0]))
        tokens, allowed, log_probs, values = (torch.stack(it, dim=1) for it in zip(*steps, strict=True))
        is_choice = allowed.sum(dim=2) > 1
        texts = self._tokenizer.batch_decode(
            tokens, skip_special_tokens=True, clean_up_tokenization_spaces=False
        )
        return Draft(
            prompt, texts, tokens, is_choice, allowed[is_choice], log_probs[is_choice], values[is_choice]
        )

    def weigh(self, draft: Draft) -> tuple[Tensor, Tensor]:
        """The log probability and the value of each choice, under the weights as they are now."""
        cache, first = self._read(draft.prompt, len(draft.texts))
        logits, values = self._continue(cache, torch.cat([first, draft.tokens[:, :-1]], dim=1))
        odds = _log_odds(logits[draft.is_choice], draft.allowed)
        return odds.gather(1, draft.tokens[draft.is_choice][:, None])[:, 0], values[draft.is_choice]

    def _encode(self, messages: Sequence[ChatMessage]) -> Tensor:
        encoded = self._tokenizer.apply_chat_template(
            [asdict(it) for it in messages],
            add_generation_prompt=True,
            enable_thinking=False,
            return_tensors="pt",
        )
        return encoded["input_ids"].to(self.device)

    def _read(self, prompt: Tensor, answers: int) -> tuple[Any, Tensor]:
        """Reads the prompt once for all its answers, bar its last token. Gradients flow through the cache."""
        cache = self._model(input_ids=prompt[:, :-1], use_cache=True, logits_to_keep=1).cache
        cache.batch_repeat_interleave(answers)
        return cache, prompt[:, -1:].expand(answers, 1)

    def _continue(self, cache: Any, tokens: Tensor) -> tuple[Tensor, Tensor]:
        out = self._model(input_ids=tokens, cache=cache, use_cache=True, output_hidden_states=True)
        # Detached, or an untrained value head's errors would steer the adapter. Of unit length, so that
        # one learning rate suits every model.
        state = torch.nn.functional.normalize(out.hidden_states[-1].detach().float(), dim=-1)
        return out.logits, self._value_head(state)[..., 0]


def _log_odds(logits: Tensor, allowed: Tensor) -> Tensor:
    return logits.float().masked_fill(~allowed, -torch.inf).log_softmax(dim=-1)
