"""A report with the model's opinion of it. Slack and the commands share this."""

from dataclasses import dataclass, replace

from core.conversation.records import FiledReport
from core.conversation.reports.investigation import Investigator
from core.counsel.dossier import Dossier
from core.counsel.meter import Meter
from core.counsel.opinion import Opinion, say
from core.counsel.verdict import second_opinion
from core.diagnosis.report import Report
from core.experience.reuse import with_confirmed_fix
from core.ids import derived_id


@dataclass(frozen=True, slots=True)
class Reviewed:
    opinion: Opinion
    """As it reads on the built-in card."""
    overruling: Report | None

    def successor_of(self, filed: FiledReport) -> FiledReport | None:
        if self.overruling is None:
            return None
        return replace(
            filed,
            inquiry=replace(filed.inquiry, report_id=derived_id(f"{filed.id}/model")),
            report=self.overruling,
            opinion=replace(
                self.opinion, line=say("overrules", headline=filed.report.headline), differs=True
            ),
            message_id=None,
        )


async def review(filed: FiledReport, dossier: Dossier, meter: Meter, investigator: Investigator) -> Reviewed:
    opinion, overruling = await second_opinion(filed.report, dossier, meter, investigator.explain_trace)
    if overruling and filed.precedent:
        overruling = with_confirmed_fix(overruling, filed.precedent, dossier.briefing)
    return Reviewed(opinion, overruling)
