"""Everything that a conversation works with."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from datetime import datetime, tzinfo

from core.conversation.investigation import Investigator
from core.evidence.findings import Series
from core.experience.schedule import Schedule
from core.memory.limits import MemoryLimits
from core.ports import Chat, Clock, CountTokens, Embedder, Index, NameFinder, Work, Workers
from core.stores import Stores
from core.wording import Phrasebook

say = Phrasebook(__package__)


@dataclass(frozen=True, slots=True, kw_only=True)
class Policy:
    worked_emoji: str
    failed_emoji: str
    responders: tuple[str, ...] = ()
    """If any are named, only their votes count."""
    shared_channels: tuple[str, ...] = ()
    """Channels shared with another organisation that may see telemetry all the same."""
    schedule: Schedule = field(default_factory=Schedule)


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    chat: Chat
    stores: Stores
    work: Work
    workers: Workers
    investigator: Investigator
    embedder: Embedder
    index: Index
    names: NameFinder
    count_tokens: CountTokens
    clock: Clock
    policy: Policy
    memory_limits: MemoryLimits
    draw_chart: Callable[[Series, datetime | None, tzinfo], bytes] | None
    """None where the medium cannot show one."""
    update_history: Callable[[], Awaitable[None]] | None = None
    """Called before history is searched, where no background job keeps it up to date."""

    async def may_see_telemetry(self, channel: str) -> bool:
        return channel in self.policy.shared_channels or not (await self.chat.channel(channel)).shared

    async def may_vote(self, user: str) -> bool:
        named = not self.policy.responders or user in self.policy.responders
        return named and (await self.chat.person(user)).is_member
