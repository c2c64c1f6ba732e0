"""Builds the telemetry source that the settings describe."""

from base64 import b64encode
from urllib.parse import unquote

from pydantic import HttpUrl

from bot.source_settings import Access, SourceSettings
from integrations.telemetry.folder import FolderSource
from integrations.telemetry.live.mapping import load_mapping
from integrations.telemetry.live.server import Kind, Server
from integrations.telemetry.live.source import LiveSource
from integrations.telemetry.unconfigured import NoSource


def telemetry_source(settings: SourceSettings) -> LiveSource | FolderSource | NoSource:
    folder = FolderSource(settings.telemetry_dir) if settings.telemetry_dir else None
    servers = tuple(
        _server(kind, url.get_secret_value(), getattr(settings, kind.lower()))
        for kind in Kind
        if (url := getattr(settings, f"{kind.lower()}_url"))
    )
    if not servers:
        return folder or NoSource()
    mapping = load_mapping(settings.mapping_file)
    return LiveSource(servers=servers, mapping=mapping, budget=settings.budget, folder=folder)


def channel_places(settings: SourceSettings) -> dict[str, tuple[str | None, str | None]]:
    """The environment and cluster that each channel is tied to, by channel id."""
    channels = load_mapping(settings.mapping_file).channels
    return {channel: (place.environment, place.cluster) for channel, place in channels.items()}


def _server(kind: Kind, url: HttpUrl, access: Access) -> Server:
    username = access.username or unquote(url.username or "")
    password = access.password.get_secret_value() if access.password else unquote(url.password or "")
    headers = {name.title(): value.get_secret_value() for name, value in access.headers.items()}
    if access.token:
        headers["Authorization"] = f"Bearer {access.token.get_secret_value()}"
    elif username or password:
        headers["Authorization"] = f"Basic {b64encode(f'{username}:{password}'.encode()).decode()}"
    secrets = tuple(filter(None, [*(value.split()[-1] for value in headers.values()), password]))
    if access.tenant:
        headers["X-Scope-OrgID"] = access.tenant
    return Server(
        kind=kind,
        url=_bare(url),
        link_url=_bare(access.link_url or url),
        headers=headers,
        secrets=secrets,
        ca_file=access.ca_file,
    )


def _bare(url: HttpUrl) -> str:
    """Without its credentials."""
    scheme, _, rest = str(url).partition("://")
    authority, _, path = rest.partition("/")
    return f"{scheme}://{authority.rpartition('@')[2]}/{path}".rstrip("/")
