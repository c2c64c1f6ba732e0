"""Who a person is and what kind of channel this is. What cannot be learnt is taken at its strictest."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import tzinfo
from functools import partial
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

import structlog
from cachetools import TTLCache
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse

from bot.slack.api import FAILURES, Identity, Payload, persist, reason
from bot.slack.inbound import is_direct
from core.ports import Channel, Person

log = structlog.get_logger()

# Short, because a channel can turn private and a member can become a guest.
_CACHE_SECONDS = 60
_CACHE_SIZE = 2000
_LOOKUP_SECONDS = 3  # Someone is waiting for an answer.
_NOT_MEMBER_FLAGS = ("is_bot", "is_restricted", "is_ultra_restricted", "is_stranger", "deleted")
_PRIVATE_FLAGS = ("is_im", "is_mpim")
_SHARED_FLAGS = ("is_ext_shared", "is_pending_ext_shared")


class Directory:
    def __init__(self, client: AsyncWebClient, me: Identity, zone: tzinfo) -> None:
        self._client = client
        self._me = me
        self._zone = zone
        self._known: TTLCache[str, Payload] = TTLCache(_CACHE_SIZE, _CACHE_SECONDS)
        self._seen_shared: set[str] = set()

    def note_shared(self, channel: str) -> None:
        """Events say so too, which spares us a scope for asking about direct messages."""
        self._seen_shared.add(channel)

    async def person(self, user: str) -> Person:
        if not user:
            return Person(zone=self._zone, is_member=False)
        info = await self._look_up(user, "user", partial(self._client.users_info, user=user))
        enterprise = (info.get("enterprise_user") or {}).get("enterprise_id")
        ours = info.get("team_id") == self._me.team or (
            bool(enterprise) and enterprise == self._me.enterprise
        )
        return Person(zone=self._zone_of(info), is_member=ours and not any(map(info.get, _NOT_MEMBER_FLAGS)))

    async def channel(self, channel: str) -> Channel:
        if is_direct(channel):
            return Channel(private=True, shared=channel in self._seen_shared)
        ask = partial(self._client.conversations_info, channel=channel)
        if not (info := await self._look_up(channel, "channel", ask)):
            return Channel(private=True, shared=True)
        return Channel(
            private=info.get("is_private", True) or any(map(info.get, _PRIVATE_FLAGS)),
            shared=any(map(info.get, _SHARED_FLAGS)),
        )

    async def _look_up(
        self, key: str, field: str, ask: Callable[[], Awaitable[AsyncSlackResponse]]
    ) -> Payload:
        if (info := self._known.get(key)) is None:
            try:
                async with asyncio.timeout(_LOOKUP_SECONDS):
                    info = self._known[key] = dict((await persist(ask, tries=2))[field])
            except FAILURES as error:
                log.warning("Slack would not describe this", kind=field, id=key, reason=reason(error))
                return {}
        return info

    def _zone_of(self, info: Payload) -> tzinfo:
        try:
            return ZoneInfo(info.get("tz") or "")
        except (ZoneInfoNotFoundError, ValueError):
            return self._zone
