"""Makes calls to a model, and refuses one that a budget of tokens cannot pay for."""

from collections.abc import Sequence

from core.counsel.counsel import Counsel
from core.counsel.model import ChatMessage, ModelError, Shape, Trouble
from core.diagnosis.report import Expert
from core.ports import CountTokens


class Meter:
    def __init__(self, counsel: Counsel, count_tokens: CountTokens, earlier: int = 0) -> None:
        """`earlier` is what the incident has used before."""
        self.counsel, self.count_tokens, self.earlier = counsel, count_tokens, earlier
        self._limit = min(counsel.diagnosis_tokens, counsel.incident_tokens - earlier)
        self.spent = 0

    async def ask(
        self,
        messages: Sequence[ChatMessage],
        shape: type[Shape],
        most_tokens: int,
        expert: Expert | None = None,
    ) -> Shape:
        estimate = most_tokens + sum(self.count_tokens(it.content) for it in messages)
        if self.spent + estimate > self._limit:
            self.counsel.on_call(0, Trouble.OVER_BUDGET)
            raise ModelError(Trouble.OVER_BUDGET)
        model = self.counsel.experts.get(expert, self.counsel.model) if expert else self.counsel.model
        # Held while the call runs, so that calls side by side cannot overspend together.
        self.spent += estimate
        try:
            answered = await model.ask(messages, shape, most_tokens)
        except ModelError as error:
            self._settle(estimate, error.tokens, error.trouble)
            raise
        self._settle(estimate, answered.tokens or estimate, None)
        return answered.value

    def _settle(self, estimate: int, tokens: int, trouble: Trouble | None) -> None:
        self.spent += tokens - estimate
        self.counsel.on_call(tokens, trouble)
