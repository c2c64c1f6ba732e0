"""Drafts a postmortem from the thread and its reports. It names no people, and invents nothing."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime

from core.conversation.card import trail_of
from core.conversation.quoting import said_before
from core.conversation.records import FiledReport
from core.conversation.replies import Attachment
from core.conversation.turn import Turn, reply_to
from core.diagnosis.hypotheses import cited
from core.experience.entry import Entry
from core.experience.steps import deeds_in
from core.experience.votes import tally
from core.memory.handover import Part, sort_for_handover
from core.memory.remembered import Remembered
from core.memory.summary import excerpt, with_corrections
from core.messages import Speaker
from core.wording import Phrase, Phrasebook, Style, language_of

say = Phrasebook("core.conversation", "postmortem_phrases.yml")

_MARKUP = re.compile(r"[\\`*\[\]<>|]|(?<!\w)_|_(?!\w)")


class MarkdownStyle(Style):
    def text(self, text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", " ".join(text.splitlines()))

    def code(self, text: str) -> str:
        return "`" + " ".join(text.replace("`", "'").splitlines()) + "`"


async def write(turn: Turn) -> None:
    context, message = turn.context, turn.message
    visible = await context.may_see_telemetry(message.thread.channel)
    reports = (await context.stores.reports.in_thread(message.thread))[::-1] if visible else []
    entries = [it for it in await context.stores.experience.get([it.id for it in reports]) if it.confirmed_by]
    entry = max(entries, key=lambda it: it.recallable, default=None)
    final = next((it for it in reports[::-1] if not entry or it.id == entry.id), None)
    said = await said_before(turn)
    parts = sort_for_handover(
        said, context.memory_limits.for_channel(message.thread.channel).importance_threshold
    )
    deeds = [it for it in said if it.message.speaker is Speaker.PERSON and deeds_in([it.message.text])]
    telling = {it.message.ref: it for it in (*deeds, *(it for part in parts.values() for it in part))}

    def quoted(messages: Iterable[Remembered]) -> list[Phrase]:
        return [line for _, line in _quotes(turn, messages)]

    timeline = [*_quotes(turn, telling.values()), *_milestones(reports, final)]
    sections = {
        "impact": quoted(parts[Part.IMPACT]),
        "cause": list(_cause(entry, final)),
        "timeline": [line for _, line in sorted(timeline, key=lambda it: it[0])],
        "evidence": [say("finding", id=it.id, sentence=cited(it)) for it in final.report.findings]
        if final
        else [],
        "ruled_out": quoted(parts[Part.RULED_OUT]),
        "tried": [*quoted(deeds), *await _fixes(turn, reports)],
        "undo": quoted(parts[Part.TEMPORARY]),
        "trail": list(trail_of(final, with_evidence=False)) if final else [],
        "next": quoted(parts[Part.NEXT]),
    }
    zone, language = (await context.chat.person(message.author)).zone, language_of(message.text)
    style = MarkdownStyle(zone)
    title = say(
        "title", subject=entry.cause if entry else final.report.headline if final else say("untitled")
    )
    began = said[0].message.at if said else message.at
    lines = [
        f"# {style.render(title, language)}",
        "",
        style.render(say("preamble", at=began, zone=str(zone)), language),
    ]
    for name, items in sections.items():
        lines += ["", f"## {style.render(say(name), language)}", ""]
        rendered = [style.render(item, language) for item in items or [say("nothing")]]
        lines += [f"  - {it[2:]}" if it.startswith("• ") else f"- {it}" for it in rendered]
    draft = Attachment(
        f"postmortem-{began.astimezone(zone):%Y-%m-%d}.md", title, "\n".join([*lines, ""]).encode()
    )
    await context.chat.send(replace(reply_to(message, say("here")), attachment=draft))


def _quotes(turn: Turn, messages: Iterable[Remembered]) -> Iterator[tuple[datetime, Phrase]]:
    for message in (it.message for it in messages):
        text = with_corrections(excerpt(message.text), turn.memory.ledger)
        yield message.at, say("said", at=message.at, text=text)


def _milestones(reports: list[FiledReport], final: FiledReport | None) -> Iterator[tuple[datetime, Phrase]]:
    if final and (onset := final.report.onset):
        yield onset, say("onset", at=onset)
    for filed in reports:
        at = filed.filed_at or filed.inquiry.asked_at
        yield at, say("reported", at=at, headline=filed.report.headline, round=filed.inquiry.round)


def _cause(entry: Entry | None, final: FiledReport | None) -> Iterator[Phrase]:
    if entry:
        yield say("confirmed" if entry.recallable else "doubted", cause=entry.cause, fix=entry.fix)
    elif final:
        yield say("unconfirmed", headline=final.report.headline)
    if final:
        yield from (say("against", claim=claim) for claim in final.report.against)
        yield from (say("not_checked", gap=gap) for gap in final.report.not_checked)


async def _fixes(turn: Turn, reports: list[FiledReport]) -> list[Phrase]:
    lines = []
    for filed in reports:
        votes = tally(await turn.context.stores.experience.votes(filed.id))
        if votes.fix_worked is not None and (fix := votes.account.fix or filed.report.mitigation):
            lines.append(say("worked" if votes.fix_worked else "failed", fix=fix))
    return lines
