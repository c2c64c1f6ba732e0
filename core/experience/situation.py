"""Matches what is known of an incident, in words, against runbooks and confirmed fixes."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import TypeGuard

from core.diagnosis.remarks import named, without_services
from core.diagnosis.report import FailureType
from core.evidence.findings import Finding
from core.experience.entry import Entry, Guide, Origin
from core.experience.starters import starter_runbooks
from core.experience.vocabulary import says, severity_in
from core.memory.text.entities import Kind, find_entities

# A code or a listed symptom is specific; a failure type is shared by many faults.
CODE, SYMPTOM, FAILURE_TYPE = 3.0, 2.0, 1.5
OWN_SERVICE = 5.0
"""With TEAMS_OWN, more than any signs: what is known of this very service comes first."""
SAME_SETTING = 0.5
ELSEWHERE_IN_THREAD = 0.4
"""The share that a sign counts for when it is not in the message being followed up."""
TEAMS_OWN = 3.0
"""What the team wrote or confirmed comes before a generic runbook that fits as well."""
MOST_SYMPTOMS = 2
_QUOTED = re.compile(r"`([^`\n]+)`")
_HTTP_STATUS = re.compile(r"(?<![\w.:/-])[45]\d\d(?=s?(?![\w-]|\.\d| ?ms|%))", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class Situation:
    focus: str
    """The message or report being followed up."""
    thread: str = ""
    services: frozenset[str] = frozenset()
    """Those that the focus names, or else the thread."""
    failure_type: FailureType | None = None

    @cached_property
    def severity(self) -> str | None:
        return severity_in(self.focus) or severity_in(self.thread)

    @cached_property
    def _signs(self) -> tuple["_Signs", ...]:
        focus, thread = (without_services(text, self.services) for text in (self.focus, self.thread))
        diagnosed = {self.failure_type} if self.failure_type else set()
        return (
            _Signs(1, focus, codes_in(focus), named("types", focus) | diagnosed),
            _Signs(ELSEWHERE_IN_THREAD, thread, codes_in(thread), named("types", thread)),
        )

    def best_of(
        self, entries: Iterable[Entry], passing_over: Callable[[Entry], bool] = lambda _: False
    ) -> Entry | None:
        """One that is passed over is still the best if nothing else fits."""
        scored = [(fit, entry) for entry in entries if (fit := self.fit(entry))]
        scored.sort(key=lambda it: (it[0], it[1].trust, it[1].happened_at), reverse=True)
        ranked = [entry for _, entry in scored]
        return next((it for it in ranked if not passing_over(it)), ranked[0] if ranked else None)

    def fit(self, entry: Entry) -> float:
        """Zero unless some sign of the fault matches. The service alone is no match."""
        guide = entry.guide or Guide(name=entry.id)
        if entry.component and entry.component not in self.services:
            return 0
        if self.severity and guide.severities and self.severity not in guide.severities:
            return 0
        codes = {code.casefold() for code in guide.error_codes} or codes_in(_told(entry))
        seen = self._signs[0].codes or self._signs[1].codes
        # The runbook for 504s is not the one for 502s, however alike their symptoms read.
        if _statuses(guide.error_codes) and _statuses(seen) and not codes & seen:
            return 0
        symptoms = guide.symptoms
        if entry.origin in (Origin.RUNBOOK, Origin.PAST_INCIDENT):
            symptoms = _symptoms_in(str(entry.cause), symptoms)
        fits = [it.fit(codes, symptoms, entry.failure_type) for it in self._signs]
        signs = max(it.share * fit for it, fit in zip(self._signs, fits, strict=True))
        if not signs:
            return 0
        in_focus = fits[0] > 0
        return signs + self._preference(entry, guide) * (1 if in_focus else ELSEWHERE_IN_THREAD)

    def _preference(self, entry: Entry, guide: Guide) -> float:
        """For an entry that is more the team's own, or written for this setting."""
        preference = SAME_SETTING if entry.scope.environment else 0
        if guide.severities:
            preference += SAME_SETTING if self.severity else -SAME_SETTING
        if entry.origin is not Origin.STARTER:
            preference += (TEAMS_OWN + OWN_SERVICE * bool(entry.component)) * min(entry.trust, 1)
        return preference


@dataclass(frozen=True)
class _Signs:
    share: float
    text: str
    codes: set[str]
    types: set[str]

    def fit(self, codes: set[str], symptoms: tuple[str, ...], failure_type: FailureType | None) -> float:
        listed = sum(says(symptom, self.text) for symptom in symptoms)
        coded = bool(codes & self.codes) or any(says(code, self.text) for code in codes if not code.isdigit())
        return (
            CODE * coded + SYMPTOM * min(listed, MOST_SYMPTOMS) + FAILURE_TYPE * (failure_type in self.types)
        )


@lru_cache(maxsize=4096)
def _symptoms_in(title: str, listed: tuple[str, ...]) -> tuple[str, ...]:
    """Nobody repeats a runbook's sentences whole, only what they quote and their usual terms."""
    written = "\n".join((title, *listed))
    usual = (it for starter in starter_runbooks() if starter.guide for it in starter.guide.symptoms)
    found = (title, *listed, *_QUOTED.findall(written), *(it for it in usual if says(it, written)))
    return tuple(dict.fromkeys(it.casefold() for it in found))


def codes_in(text: str) -> set[str]:
    labelled = {entity.value.casefold() for entity in find_entities(text) if entity.kind is Kind.ERROR}
    return labelled | set(_HTTP_STATUS.findall(text))


def _statuses(codes: Iterable[str]) -> bool:
    return any(_HTTP_STATUS.fullmatch(code) for code in codes)


def quoted_in(findings: Iterable[Finding]) -> str:
    """The log lines and metric names. A finding's figures could pass for status codes."""
    sentences = (finding.sentence for finding in findings)
    return "\n".join(text for it in sentences for text in it.values.values() if _is_words(text))


def _is_words(value: object) -> TypeGuard[str]:
    return isinstance(value, str) and sum(map(str.isalpha, value)) > 2


def _told(entry: Entry) -> str:
    symptoms = entry.guide.symptoms if entry.guide else ()
    return "\n".join([str(entry.cause), *symptoms, quoted_in(entry.findings[:MOST_SYMPTOMS])])
