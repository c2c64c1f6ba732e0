"""What `doctor` asks of Slack."""

from slack_sdk.web.async_client import AsyncWebClient

from bot.checks import Check
from bot.settings import Settings
from bot.slack.api import Identity, identify, open_client
from bot.slack.delivery import choose_delivery
from core.errors import InputError

# The same as in manifest.yml, which an installed package does not carry.
SCOPES = frozenset(
    {
        "app_mentions:read",
        "channels:history",
        "channels:read",
        "chat:write",
        "files:read",
        "files:write",
        "groups:history",
        "groups:read",
        "im:history",
        "reactions:read",
        "users:read",
    }
)


async def slack_checks(settings: Settings) -> list[Check]:
    try:
        async with open_client(settings) as client:
            me = await identify(client)
            return [
                Check("Slack bot token", True, f"{me.user} in {me.url}"),
                check_scopes(me),
                await _check_delivery(settings, client),
            ]
    except InputError as error:
        return [_failed("Slack bot token", error)]


def check_scopes(me: Identity) -> Check:
    if missing := sorted(SCOPES - me.scopes):
        fix = "Add them under OAuth & Permissions, then reinstall the app."
        return Check("Slack scopes", False, f"The app lacks scopes: {', '.join(missing)}.", fix)
    return Check("Slack scopes", True, f"All {len(SCOPES)} are granted")


async def _check_delivery(settings: Settings, client: AsyncWebClient) -> Check:
    try:
        return Check("Slack events", True, (await choose_delivery(settings, client)).name)
    except InputError as error:
        return _failed("Slack events", error)


def _failed(name: str, error: InputError) -> Check:
    """Each of these errors gives its cause in the first sentence, and then the fix."""
    cause, _, fix = str(error).partition(". ")
    return Check(name, False, f"{cause}.", fix)
