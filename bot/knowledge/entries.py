"""Turns a document's fields into an entry, and an entry back into fields."""

import re
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.knowledge.dates import Calendar
from bot.knowledge.records import Record
from bot.knowledge.steps import steps_of
from core.conversation.intake import masked_text
from core.diagnosis.report import FailureType
from core.experience.confirmation import failure_type_in
from core.experience.entry import Entry, Guide, Origin, State
from core.experience.signature import Signature
from core.experience.vocabulary import severity_in
from core.ids import derived_id
from core.places import usual_environment
from core.ports import Scope
from core.wording import Style, verbatim

_ITEMS = re.compile(r"[,;|\n，；、]")
_KIND_IN_TITLE = re.compile(r"^(?:runbook|playbook|sop|预案) ?[:：] ?", re.IGNORECASE)
_RUNBOOK = re.compile("runbook|playbook|sop|procedure|guide|预案|手册")
_ANY = ("*", "any", "all", "-", "n/a", "none", "never")
_KEYS = ("id", "series")
_KEPT_OUT = set(State) - {State.CONFIRMED, State.VERIFIED, State.EXPIRED}


def entries_of(record: Record, now: datetime, calendar: Calendar) -> list[Entry]:
    """One for each service that the document is about."""
    services = _items(record, "service") or ("",)
    return [
        _entry(record, service, several=len(services) > 1, now=now, calendar=calendar) for service in services
    ]


def fields_of(entry: Entry, style: Style) -> dict[str, Any]:
    """What `entries_of` reads back."""
    guide = entry.guide or Guide(name=entry.id, dated=True)
    return {
        "id": entry.id,
        "type": Origin.RUNBOOK if entry.origin is Origin.RUNBOOK else Origin.PAST_INCIDENT,
        "series": guide.name,
        "version": guide.version,
        "state": State.CONFIRMED if guide.replaced and entry.state is State.SUPERSEDED else entry.state,
        "component": entry.component,
        "cause": style.render(entry.cause, "en"),
        "fix": style.render(entry.fix, "en"),
        "failure_type": entry.failure_type,
        "symptoms": guide.symptoms,
        "error_codes": guide.error_codes,
        "severity": guide.severities,
        "steps": [{"text": str(step.text), "commands": step.commands} for step in guide.steps],
        "environment": entry.scope.environment,
        "cluster": entry.scope.cluster,
        "private_to": entry.scope.channel if entry.scope.private else None,
        "date": entry.happened_at.isoformat() if guide.dated else None,
        "expires": guide.expires_at and guide.expires_at.isoformat(),
        "signature": entry.signature,
    }


def _entry(record: Record, service: str, *, several: bool, now: datetime, calendar: Calendar) -> Entry:
    title, cause, fix = (_text(record, name) for name in ("title", "cause", "fix"))
    title = _KIND_IN_TITLE.sub("", title) or _text(record, "name")
    steps = steps_of(record, "steps")
    if not (title or cause):
        raise record.fault("has no title or cause")
    if not (fix or steps):
        raise record.fault("has no fix or steps")
    kind = _text(record, "type").casefold()
    is_incident = "incident" in kind or "故障" in kind or (bool(cause) and not _RUNBOOK.search(kind))
    cause = (cause or title) if is_incident else (title or cause)
    version, date = _text(record, "version").lstrip("vV"), _date(record, "date", calendar)
    if version and not any(map(str.isdigit, version)):
        raise record.fault(f"version {version!r} has no number to order it by")
    scope, symptoms = _scope(record), _items(record, "symptoms")

    # Untitled incidents are told apart by all that they say; a runbook keeps its name as it is revised.
    own_name = (
        _text(record, "id")
        or _text(record, "name")
        or (f"{cause}|{fix}|{date}" if is_incident and not version else title or cause)
    )
    name = derived_id(f"{own_name}|{service}|{scope.environment}|{scope.cluster}".casefold())
    exported = "series" in record.fields and not several
    return Entry(
        id=_text(record, "id") if exported else derived_id(f"{name}|{version}"),
        state=State.RETIRED if _text(record, "state") in _KEPT_OUT and exported else State.CONFIRMED,
        origin=Origin.PAST_INCIDENT if is_incident else Origin.RUNBOOK,
        scope=scope,
        happened_at=date or now,
        component=service,
        failure_type=_failure_type(record, " ".join([title, cause, *symptoms]), service),
        cause=verbatim(cause),
        fix=verbatim(fix or "; ".join(" ".join([str(it.text), *it.commands]).strip() for it in steps)),
        signature=_signature(record),
        guide=Guide(
            name=_text(record, "series") if exported else name,
            version=version,
            dated=date is not None,
            expires_at=_date(record, "expires", calendar),
            symptoms=symptoms,
            error_codes=_items(record, "error_codes"),
            severities=tuple(
                severity_in(it) or severity_in(f"severity: {it}") or it for it in _items(record, "severity")
            ),
            steps=steps or steps_of(record, "fix"),
        ),
    )


def _scope(record: Record) -> Scope:
    places = {}
    for name in ("environment", "cluster"):
        if len(values := _items(record, name)) > 1:
            raise record.fault(f"names more than one {name}; give one, or none for all")
        places[name] = next(iter(values), None)
    environment, channel = places["environment"], _text(record, "private_to")
    environment = environment and usual_environment(environment)
    return Scope(channel=channel, private=bool(channel), environment=environment, cluster=places["cluster"])


def _text(record: Record, name: str) -> str:
    value = record.fields.get(name, "")
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise record.fault(f"{name} must be text")
    text = "\n".join(parts).strip()
    # An id that looks like a card number must still tell its row from the next.
    return text if name in _KEYS and text.isascii() and text.isalnum() else masked_text(text)


def _items(record: Record, name: str) -> tuple[str, ...]:
    items = (item.strip() for item in _ITEMS.split(_text(record, name)))
    return tuple(item for item in items if item and item.casefold() not in _ANY)


def _date(record: Record, name: str, calendar: Calendar) -> datetime | None:
    text = _text(record, name)
    if not text or text.casefold() in _ANY:
        return None
    try:
        return calendar.read(text, end_of_day=name == "expires")
    except ValueError as error:
        raise record.fault(f"{name} {text!r} {error}; write it like 2027-03-31") from None


def _failure_type(record: Record, words: str, service: str) -> FailureType | None:
    given = _text(record, "failure_type").casefold()
    if given and given not in set(FailureType):
        raise record.fault(f"failure type {given!r} is not one of {', '.join(FailureType)}")
    if given:
        return FailureType(given)
    # An export that gives none had none.
    return None if "series" in record.fields else failure_type_in(words, service)


def _signature(record: Record) -> Signature:
    try:
        return TypeAdapter(Signature).validate_python(record.fields.get("signature", {}))
    except ValidationError:
        raise record.fault("signature must be as `experience export` wrote it") from None
