"""Slack's Web API: the client, who we are, and which failures are worth another try."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any, TypeAlias, TypeVar

import aiohttp
from slack_sdk.errors import SlackApiError, SlackClientError
from slack_sdk.web.async_client import AsyncWebClient
from slack_sdk.web.async_slack_response import AsyncSlackResponse
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from bot.settings import Settings
from core.errors import InputError
from core.messages import ThreadRef

Payload: TypeAlias = dict[str, Any]
Result = TypeVar("Result")

FAILURES = (SlackClientError, aiohttp.ClientError, TimeoutError)
RATE_LIMITED = "ratelimited"
UNAVAILABLE = "unavailable"
"""No verdict came back, so the call may or may not have taken effect."""

_SERVER_FAULTS = {"fatal_error", "internal_error", "request_timeout", "service_unavailable"}
_CALL_TIMEOUT_SECONDS = 15
# Pauses double from a quarter of a second, so seven tries outlast an outage of about 15 seconds.
_TRIES = 7
_FIRST_PAUSE_SECONDS = 0.25
_PAGE_SIZE = 200  # The most that Slack recommends.


@dataclass(frozen=True, slots=True, kw_only=True)
class Identity:
    """The bot and its workspace."""

    user: str
    bot: str
    team: str
    enterprise: str | None
    url: str
    scopes: frozenset[str]

    def wrote(self, message: Payload) -> bool:
        return message.get("user") == self.user or message.get("bot_id") == self.bot


@asynccontextmanager
async def open_client(settings: Settings) -> AsyncIterator[AsyncWebClient]:
    if settings.slack_bot_token is None:
        raise InputError(
            "SLACK_BOT_TOKEN is not set. Create the app from manifest.yml, install it, "
            "and set its Bot User OAuth Token (xoxb-...)."
        )
    async with aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(_CALL_TIMEOUT_SECONDS)) as session:
        # The SDK's own retries are off: they would post again without looking first.
        yield AsyncWebClient(
            settings.slack_bot_token.get_secret_value(),
            base_url=settings.slack_api_url,
            session=session,
            retry_handlers=[],
        )


async def identify(client: AsyncWebClient) -> Identity:
    fix = "Copy the Bot User OAuth Token (xoxb-...) from the app's OAuth & Permissions page."
    answer = await try_token(client.auth_test, setting="SLACK_BOT_TOKEN", fix=fix)
    if not answer.get("bot_id"):
        raise InputError(f"SLACK_BOT_TOKEN is not a bot's token. {fix}")
    return Identity(
        user=answer["user_id"],
        bot=answer["bot_id"],
        team=answer["team_id"],
        enterprise=answer.get("enterprise_id"),
        url=answer.get("url", "https://slack.com/"),
        scopes=frozenset(answer.headers.get("x-oauth-scopes", "").replace(",", " ").split()),
    )


async def try_token(
    call: Callable[[], Awaitable[AsyncSlackResponse]], *, setting: str, fix: str
) -> AsyncSlackResponse:
    try:
        return await persist(call, tries=3)
    except FAILURES as error:
        if is_passing(error):
            raise InputError("Slack's API did not answer. Check the network and SLACK_API_URL.") from None
        raise InputError(f"Slack rejected {setting} ({reason(error)}). {fix}") from None


def reason(error: BaseException) -> str:
    """Slack's error code. Unlike the exception's text, it holds nothing that anyone wrote."""
    if not (isinstance(error, SlackApiError) and isinstance(error.response, AsyncSlackResponse)):
        return UNAVAILABLE
    code = error.response.data.get("error") if isinstance(error.response.data, dict) else None
    if error.response.status_code == 429 or code == "rate_limited":
        return RATE_LIMITED
    return UNAVAILABLE if not code or code in _SERVER_FAULTS or error.response.status_code >= 500 else code


def is_passing(error: BaseException) -> bool:
    return isinstance(error, FAILURES) and reason(error) in (RATE_LIMITED, UNAVAILABLE)


async def persist(call: Callable[[], Awaitable[Result]], *, tries: int = _TRIES) -> Result:
    """Repeats a call through rate limits and outages, so it must be safe to repeat."""
    retrying = AsyncRetrying(
        retry=retry_if_exception(is_passing), wait=_pause, stop=stop_after_attempt(tries), reraise=True
    )

    async def attempt() -> Result:
        return await call()

    return await retrying(attempt)


def retry_after(error: SlackApiError) -> float:
    return float(error.response.headers.get("Retry-After", 1))


def _pause(state: RetryCallState) -> float:
    error = state.outcome and state.outcome.exception()
    if isinstance(error, SlackApiError) and reason(error) == RATE_LIMITED:
        return retry_after(error)
    return _FIRST_PAUSE_SECONDS * 2.0 ** (state.attempt_number - 1)


async def thread_messages(client: AsyncWebClient, thread: ThreadRef) -> AsyncIterator[Payload]:
    """For the top of a channel, its latest messages."""
    if not thread.id:
        latest = await client.conversations_history(
            channel=thread.channel, limit=_PAGE_SIZE, include_all_metadata=True
        )
        for message in latest["messages"]:
            yield message
        return
    cursor = None
    while True:
        page = await client.conversations_replies(
            channel=thread.channel, ts=thread.id, cursor=cursor, limit=_PAGE_SIZE, include_all_metadata=True
        )
        for message in page["messages"]:
            yield message
        if not (cursor := (page["response_metadata"] or {}).get("next_cursor")):
            return
