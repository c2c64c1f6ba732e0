"""A report as `diagnose` and `replay` print it with `--json`. docs/commands.md describes the fields."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from bot.offline.diagnosis import Diagnosed
from core.diagnosis.report import TrailEntry


def report_line(diagnosed: Diagnosed) -> dict[str, Any]:
    filed, text = diagnosed.filed, diagnosed.text
    report, precedent, opinion = filed.report, filed.precedent, filed.opinion

    def iso(moment: datetime) -> str:
        return moment.astimezone(diagnosed.zone).isoformat()

    def steps(trail: Sequence[TrailEntry]) -> list[dict[str, Any]]:
        return [
            {"expert": it.expert, "step": it.step, "about": it.about}
            | {"claim": text(it.claim), "evidence": it.evidence}
            for it in trail
        ]

    model = opinion and {
        "name": opinion.model,
        "says": text(opinion.line),
        "tokens": opinion.tokens,
        "trouble": opinion.trouble,
        "trail": steps(opinion.trail),
    }
    return {
        "verdict": report.verdict,
        "candidates": report.candidates,
        "failure_type": report.failure_type,
        "onset": report.onset and iso(report.onset),
        "headline": text(report.headline),
        "mitigation": report.mitigation and text(report.mitigation),
        "not_checked": [text(gap) for gap in report.not_checked],
        "files": [text(line) for line in filed.file_summary],
        "window": [iso(report.period.start), iso(report.period.end)],
        "precedent": precedent and text(precedent.cause),
        "trail": steps(report.trail),
        "model": model,
        "findings": [
            {"id": it.id, "service": it.service, "signal": it.signal, "at": iso(it.at)}
            | {"sentence": text(it.sentence), "query": it.query, "url": it.url}
            for it in filed.cited
        ],
        "seconds": round(diagnosed.seconds, 3),
    }
