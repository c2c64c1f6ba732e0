"""How much of a thread is kept at hand."""

from dataclasses import dataclass, field, replace
from datetime import timedelta


@dataclass(frozen=True, slots=True, kw_only=True)
class MemoryLimits:
    importance_threshold: float = 0.6
    """A message that scores this much is kept ahead of all that score less."""
    channel_thresholds: dict[str, float] = field(default_factory=dict)
    """Thresholds of their own, by channel id."""
    context_tokens: int = 8000
    """The language model's context, or what is assumed without one."""
    window_share: float = 0.3
    """The most that messages may take of the context."""
    prompt_share: float = 0.6
    """The window, pins, ledger, experience and question together. The rest is for findings and the answer."""
    ttl: timedelta = timedelta(hours=2)
    """How long an ordinary message stays in the window."""

    def __post_init__(self) -> None:
        if not all(0 <= it <= 1 for it in (self.importance_threshold, *self.channel_thresholds.values())):
            raise ValueError("a threshold must be from 0 to 1")
        if not 0 < self.window_share <= self.prompt_share <= 1:
            raise ValueError("window_share must be above 0 and at most prompt_share, which is at most 1")
        if self.context_tokens <= 0 or self.ttl <= timedelta(0):
            raise ValueError("context_tokens and ttl must be positive")

    @property
    def window_tokens(self) -> int:
        return int(self.context_tokens * self.window_share)

    @property
    def prompt_tokens(self) -> int:
        return int(self.context_tokens * self.prompt_share)

    def for_channel(self, channel: str) -> "MemoryLimits":
        # The names of environment variables reach us in lower case.
        own = {name.casefold(): it for name, it in self.channel_thresholds.items()}.get(channel.casefold())
        return self if own is None else replace(self, importance_threshold=own)
