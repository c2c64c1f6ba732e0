"""`POST /alerts`, which takes Alertmanager's webhook, and `POST /changes`, for deploy pipelines."""

import hmac
from collections.abc import Awaitable, Callable
from typing import Literal, TypeVar

from aiohttp import web
from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from bot.app import App
from bot.jsonfiles import first_fault
from bot.settings import Settings
from core.alerts.alert import Alert
from core.conversation.alerts import alerting
from core.evidence.supplements import Change
from core.ids import derived_id
from core.masking.redaction import redact
from core.period import EARLIEST, LATEST
from core.places import usual_environment

Payload = TypeVar("Payload", bound=BaseModel)

LARGEST_BODY = 16 * 2**20
"""About 20,000 alerts in one notification."""
LONGEST_TEXT = 300


class PostedAlert(BaseModel):
    status: Literal["firing", "resolved"] = "firing"
    labels: dict[str, str]
    annotations: dict[str, str] | None = None
    starts_at: AwareDatetime = Field(alias="startsAt")
    ends_at: AwareDatetime | None = Field(None, alias="endsAt")
    fingerprint: str = ""


class Notification(BaseModel):
    group_key: str = Field("", alias="groupKey")
    alerts: list[PostedAlert]


class PostedChange(BaseModel, str_strip_whitespace=True):
    service: str = Field(min_length=1, max_length=LONGEST_TEXT)
    description: str = "deploy"
    time: AwareDatetime | None = Field(None, ge=EARLIEST, le=LATEST)
    environment: str | None = None
    cluster: str | None = None


def webhook_routes(app: App) -> list[web.RouteDef]:
    settings = app.library.settings

    async def take_alerts(notification: Notification) -> None:
        if not settings.alert_channel:
            raise web.HTTPServiceUnavailable(text="FIRSTLIGHT_ALERT_CHANNEL is not set.")
        alerts = [_alert(it, notification.group_key) for it in notification.alerts]
        await alerting.receive(app.context, settings.alert_channel, alerts)

    async def take_change(posted: PostedChange) -> None:
        change = Change(
            at=posted.time or app.context.clock(),
            service=posted.service,
            description=redact(posted.description[:LONGEST_TEXT]),
            environment=posted.environment and usual_environment(posted.environment),
            cluster=posted.cluster,
        )
        await app.context.stores.changes.add(change)

    return [
        _guarded("/alerts", settings, Notification, take_alerts),
        _guarded("/changes", settings, PostedChange, take_change),
    ]


def _guarded(
    path: str, settings: Settings, shape: type[Payload], take: Callable[[Payload], Awaitable[None]]
) -> web.RouteDef:
    """Answers 200 only once `take` has stored the payload, so the sender retries anything else."""

    async def handle(request: web.Request) -> web.Response:
        scheme, _, given = request.headers.get("Authorization", "").partition(" ")
        token = settings.alert_token.get_secret_value() if settings.alert_token else ""
        matches = hmac.compare_digest(given.strip().encode(errors="replace"), token.encode())
        if not (token and matches and scheme.lower() == "bearer"):
            raise web.HTTPUnauthorized(headers={"WWW-Authenticate": "Bearer"})
        try:
            payload = shape.model_validate_json(await request.clone(client_max_size=LARGEST_BODY).read())
        except ValidationError as error:
            raise web.HTTPBadRequest(text=first_fault(error)) from None
        await take(payload)
        return web.Response(text="ok")

    return web.post(path, handle)


def _alert(posted: PostedAlert, group_key: str) -> Alert:
    notes = posted.annotations or {}
    summary = next(filter(None, (notes.get(it) for it in ("summary", "description", "message"))), "")
    return Alert(
        fingerprint=derived_id(posted.fingerprint or repr(sorted(posted.labels.items()))),
        started_at=posted.starts_at,
        # A firing alert's end is a guess, or the year 1.
        ended_at=max(posted.ends_at or posted.starts_at, posted.starts_at)
        if posted.status == "resolved"
        else None,
        labels={name: value[:LONGEST_TEXT] for name, value in posted.labels.items()},
        summary=summary[:LONGEST_TEXT],
        group=group_key and derived_id(group_key),
    )
