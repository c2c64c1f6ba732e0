"""The Anomaly Sentinel says when. A cause comes before its effects."""

from datetime import timedelta

from core.diagnosis.experts.panelist import COMPARABLE, Objection, Panelist
from core.diagnosis.hypotheses import Hypothesis, say
from core.diagnosis.report import Expert
from core.diagnosis.symptoms import nature, weight
from core.evidence.findings import Finding, Signal
from core.wording import Phrase

LATE_DISCOUNT = 0.7
"""Order in time is weaker evidence: a rarely called service shows its fault late."""
EVENT_SLACK = timedelta(seconds=1)
"""Clocks of different machines differ by about this much."""
METRIC_SLACK = timedelta(seconds=30)
"""However often a metric is scraped, it is usually averaged over about this long."""


class Sentinel(Panelist):
    name = Expert.SENTINEL

    def weigh(self, hypothesis: Hypothesis) -> float:
        return weight(hypothesis.deciding)

    def propose(self, hypothesis: Hypothesis) -> Phrase:
        claim = say(
            "propose_when",
            since=hypothesis.since(self.evidence.period, "seconds"),
            statement=hypothesis.statement,
        )
        summary = self.evidence.summary
        return say("and_then", first=claim, second=summary) if summary else claim

    def object_to(self, hypothesis: Hypothesis) -> Objection | None:
        own = _first_sign(hypothesis)
        # A leak logs its first error long after it began.
        began = min(own.at, hypothesis.onset)
        earlier = [
            rival
            for rival in self.hypotheses
            if rival.service != hypothesis.service
            # What creeps for hours is earlier than everything, so its order says nothing.
            and not rival.deciding.is_slow
            and rival.support * rival.prior >= COMPARABLE * hypothesis.support * hypothesis.prior
            and self._may_touch(rival.service, hypothesis.service)
            and _first_sign(rival).at < began - _uncertainty(own)
        ]
        if not earlier:
            return None
        rival = min(earlier, key=lambda rival: _first_sign(rival).at)
        first = _first_sign(rival)
        claim = say(
            "object_late", service=hypothesis.service, at=began, rival=rival.service, earlier=first.at
        )
        kind = nature(first.symptom)
        explains = own.symptom in kind.spreads | kind.descends
        return Objection(claim, (own, first), LATE_DISCOUNT, rival if explains else None)

    def accept(self, hypothesis: Hypothesis) -> Phrase:
        return say("accept_when", service=hypothesis.service)

    def _may_touch(self, one: str, other: str) -> bool:
        """The order of two services that never meet says nothing."""
        return not {one, other} <= self._mapped or one in self._below(other) or other in self._below(one)


def _first_sign(hypothesis: Hypothesis) -> Finding:
    """The earliest sizeable finding of the deciding symptom."""
    deciding = hypothesis.deciding
    alike = (
        it
        for it in hypothesis.findings
        if it.symptom is deciding.symptom and it.size >= COMPARABLE * deciding.size
    )
    return min(alike, key=lambda finding: finding.at)


def _uncertainty(finding: Finding) -> timedelta:
    """A metric shows a change up to two samples late: one to be scraped, one to fill its averaging window."""
    if finding.signal is not Signal.METRICS or not finding.series or len(finding.series.times) < 2:
        return EVENT_SLACK
    times = finding.series.times
    return max(2 * (times[-1] - times[0]) / (len(times) - 1), METRIC_SLACK)
