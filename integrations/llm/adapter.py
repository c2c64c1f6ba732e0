"""One structured call to a language model. Import this only for a model: pydantic-ai loads slowly."""

import asyncio
from collections.abc import Sequence

import pydantic_ai
from openai import AsyncOpenAI, DefaultAsyncHttpxClient
from pydantic_ai import Agent, NativeOutput
from pydantic_ai.exceptions import (
    AgentRunError,
    ModelQuotaExceededError,
    ModelRateLimitError,
    ModelRequestRejectedError,
    ModelTimeoutError,
    UnexpectedModelBehavior,
    UserError,
)
from pydantic_ai.models import Model, infer_model
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_ai.usage import RunUsage

from core.counsel.model import Answered, ChatMessage, ModelError, Shape, Trouble
from core.errors import InputError

pydantic_ai.BANNER_ENABLED = False

_TROUBLES = (
    (UnexpectedModelBehavior, Trouble.NONSENSE),
    (ModelRateLimitError | ModelQuotaExceededError, Trouble.RATE_LIMITED),
    (ModelTimeoutError | TimeoutError, Trouble.SLOW),
    (ModelRequestRejectedError | UserError, Trouble.REFUSED),
)
# Ollama reads only `max_tokens`, and every server of the kind reads that.
_COMPATIBLE = OpenAIModelProfile(
    supports_json_schema_output=True, openai_chat_supports_max_completion_tokens=False
)


class ServedModel:
    def __init__(self, model: Model, temperature: float, timeout_seconds: float) -> None:
        self.name = model.model_name
        self._model, self._temperature, self._timeout = model, temperature, timeout_seconds

    @classmethod
    def at(
        cls, url: str, name: str, *, api_key: str | None, temperature: float, timeout_seconds: float
    ) -> "ServedModel":
        """On any OpenAI-compatible server."""
        client = AsyncOpenAI(
            base_url=url,
            # Without one, the client would send OPENAI_API_KEY.
            api_key=api_key or "none",
            max_retries=0,
            # A redirect would carry the prompt elsewhere. With no idle connections, nothing needs closing.
            http_client=DefaultAsyncHttpxClient(follow_redirects=False, headers={"Connection": "close"}),
        )
        provider = OpenAICompatibleProvider("compatible", openai_client=client, profile=_COMPATIBLE)
        return cls(OpenAIChatModel(name, provider=provider), temperature, timeout_seconds)

    @classmethod
    def of_provider(
        cls, provider: str, name: str, *, temperature: float, timeout_seconds: float
    ) -> "ServedModel":
        """Of another provider that pydantic-ai knows, which reads its key from its own variable."""
        try:
            return cls(infer_model(f"{provider}:{name}"), temperature, timeout_seconds)
        except (ImportError, UserError, ValueError) as error:
            reason = " ".join(str(error).split())
            raise InputError(f"FIRSTLIGHT_LLM_PROVIDER={provider} cannot be used: {reason}") from None

    async def ask(
        self, messages: Sequence[ChatMessage], shape: type[Shape], most_tokens: int
    ) -> Answered[Shape]:
        native = self._model.profile.get("supports_json_schema_output")
        agent: Agent[None, Shape] = Agent(
            self._model,
            # Small models manage a constrained answer, and fail at a tool call.
            output_type=NativeOutput(shape, template=False) if native else shape,
            system_prompt=[it.content for it in messages if it.role == "system"],
            retries=0,
            model_settings={"temperature": self._temperature, "max_tokens": most_tokens},
        )
        usage = RunUsage()
        try:
            async with asyncio.timeout(self._timeout):
                result = await agent.run(
                    "\n".join(it.content for it in messages if it.role == "user"), usage=usage
                )
        except (AgentRunError, UserError, TimeoutError) as error:
            trouble = next((it for kind, it in _TROUBLES if isinstance(error, kind)), Trouble.DOWN)
            # A server's own words may quote the key or the prompt.
            status = getattr(error, "status_code", None)
            raise ModelError(trouble, f"HTTP {status}" if status else "", usage.total_tokens) from None
        return Answered(result.output, usage.total_tokens)
