"""Everything that a conversation works with."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo
from typing import TypeAlias

from core.conversation.reports.investigation import Investigator
from core.counsel.counsel import Counsel
from core.evidence.findings import Series
from core.evidence.supplements import Supplemented, Supplements
from core.experience.schedule import Schedule
from core.memory.limits import MemoryLimits
from core.ports import Chat, Clock, CountTokens, Embedder, Index, NameFinder, TelemetrySource, Work, Workers
from core.stores import Stores
from core.wording import Phrasebook

say = Phrasebook(__package__)

Place: TypeAlias = tuple[str | None, str | None]


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    worked_emoji: str
    failed_emoji: str
    responders: tuple[str, ...] = ()
    """If any are named, only their votes count."""
    shared_channels: tuple[str, ...] = ()
    """Channels shared with another organisation that may see telemetry all the same."""
    places: Mapping[str, Place] = field(default_factory=dict)
    """The environment and cluster that a channel is tied to."""
    diagnoses_at_once: int = 1
    schedule: Schedule = field(default_factory=Schedule)


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    chat: Chat
    stores: Stores
    work: Work
    workers: Workers
    investigator: Investigator
    source_in: Callable[[str | None, str | None], TelemetrySource]
    """The telemetry of one environment and cluster."""
    supplement: Callable[[TelemetrySource, Supplements], Supplemented]
    embedder: Embedder
    index: Index
    names: NameFinder
    count_tokens: CountTokens
    clock: Clock
    policy: Policy
    memory_limits: MemoryLimits
    draw_chart: Callable[[Series, datetime | None, tzinfo], bytes] | None
    """None where the medium cannot show one."""
    counsel: Counsel | None = None
    """None without a language model."""
    update_history: Callable[[], Awaitable[None]] | None = None
    """Called before history is searched, where no background job keeps it up to date."""

    def place_of(self, channel: str, environment: str | None, cluster: str | None) -> Place:
        """What was said, or else what the channel is tied to."""
        tied_environment, tied_cluster = self.policy.places.get(channel, (None, None))
        # The channel's cluster belongs to the channel's environment.
        elsewhere = None not in (environment, tied_environment) and environment != tied_environment
        return environment or tied_environment, cluster or (None if elsewhere else tied_cluster)

    def investigator_in(self, channel: str, environment: str | None, cluster: str | None) -> Investigator:
        return replace(
            self.investigator, source=self.source_in(*self.place_of(channel, environment, cluster))
        )

    async def may_see_telemetry(self, channel: str) -> bool:
        return channel in self.policy.shared_channels or not (await self.chat.channel(channel)).shared

    async def may_vote(self, user: str) -> bool:
        named = not self.policy.responders or user in self.policy.responders
        return named and (await self.chat.person(user)).is_member
