"""Fetches a file that someone shared. The bot's token goes only to Slack."""

from functools import partial
from pathlib import Path

import aiohttp
from slack_sdk.web.async_client import AsyncWebClient
from yarl import URL

from bot.slack.api import FAILURES, persist, reason
from core.errors import InputError
from core.messages import SharedFile
from core.wording import Phrasebook
from integrations.telemetry.uploads import LARGEST_UNPACKED

say = Phrasebook("bot.slack")

_TIMEOUT = aiohttp.ClientTimeout(total=120, sock_read=15)


async def download(client: AsyncWebClient, file: SharedFile, path: Path) -> None:
    too_large = InputError(say("file.too_large", name=file.name, megabytes=LARGEST_UNPACKED // 10**6))
    if file.size > LARGEST_UNPACKED:
        raise too_large
    try:
        # A file from another organisation arrives as a stub.
        address = file.url or (await persist(partial(client.files_info, file=file.id), tries=3))["file"].get(
            "url_private", ""
        )
        if not _is_slacks(URL(address), URL(client.base_url)):
            raise InputError(say("file.elsewhere", name=file.name))
        headers = {"Authorization": f"Bearer {client.token}"}
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT) as session,
            session.get(address, headers=headers, allow_redirects=False, proxy=client.proxy) as response,
        ):
            # Without the scope, Slack answers with its login page.
            if response.status != 200 or response.content_type == "text/html":
                raise InputError(say("file.refused", name=file.name))
            with path.open("wb") as saved:
                async for chunk in response.content.iter_any():
                    if saved.write(chunk) and saved.tell() > LARGEST_UNPACKED:
                        raise too_large
    except FAILURES as error:
        raise InputError(say("file.failed", name=file.name, reason=reason(error))) from None


def _is_slacks(file: URL, api: URL) -> bool:
    """Slack's own file hosts, or the API's host where that is a proxy."""
    at_slack = file.scheme == "https" and file.host in ("files.slack.com", "files.slack-gov.com")
    return at_slack or (file.absolute and file.origin() == api.origin())
