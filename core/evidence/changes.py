"""Deploys and other changes that came shortly before a service's trouble."""

from datetime import timedelta

import polars as pl

from core.evidence.findings import Finding, Signal, Symptom, say, shared_onset
from core.evidence.quoting import quote
from core.evidence.thresholds import Thresholds

RECORDING_DELAY = timedelta(minutes=1)
"""A rollout is often recorded when it ends, just after its first effects."""


def change_findings(table: pl.DataFrame, symptoms: list[Finding], limits: Thresholds) -> list[Finding]:
    """A change counts only for a service that has symptoms, and never for more than they do."""
    findings = []
    for service in sorted({finding.service for finding in symptoms} & set(table["service"])):
        own = [finding for finding in symptoms if finding.service == service]
        # A disk that has room, or has always been full, must not lend its age to other trouble.
        own = [it for it in own if not (it.has_room or it.began_earlier)] or own
        onset = shared_onset(own)
        # A leak hurts long after it began.
        earliest = min([onset, *(finding.at for finding in own if finding.is_gradual)])
        lead = pl.col("time").is_between(
            earliest - timedelta(minutes=limits.change_lead_minutes), onset + RECORDING_DELAY
        )
        for change in table.filter(lead, service=service).sort("time").tail(1).to_dicts():
            findings.append(
                Finding(
                    service=service,
                    signal=Signal.CHANGES,
                    symptom=Symptom.CHANGE,
                    at=change["time"],
                    size=max(finding.size for finding in own),
                    sentence=say(
                        "changed",
                        at=change["time"],
                        description=quote(change["description"] or ""),
                    ),
                    query=f'changes service="{service}"',
                )
            )
    return findings
