"""Drafts a postmortem from the thread and its reports. It names no authors, and invents nothing."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import chain
from typing import TypeAlias

from core.conversation.advice.wording import say
from core.conversation.memory.handover_parts import Part, sort_for_handover
from core.conversation.memory.quoting import said_before
from core.conversation.records import FiledReport
from core.conversation.replies import Attachment
from core.conversation.reports.trail import trail_of
from core.conversation.turn import Turn, reply_to
from core.diagnosis.hypotheses import cited
from core.evidence.findings import Symptom
from core.experience.confirmation import conclusion_of
from core.experience.entry import Entry
from core.experience.steps import deeds_in
from core.experience.votes import Tally, tally
from core.memory.remembered import Remembered
from core.memory.summary import excerpt, with_corrections
from core.messages import Speaker
from core.wording import Phrase, Style, language_of

Round: TypeAlias = tuple[FiledReport, Tally]

_MARKUP = re.compile(r"[\\`*\[\]<>|]|(?<!\w)_|_(?!\w)")


class MarkdownStyle(Style):
    def text(self, text: str) -> str:
        return _MARKUP.sub(r"\\\g<0>", " ".join(text.splitlines()))

    def code(self, text: str) -> str:
        return "`" + " ".join(text.replace("`", "'").splitlines()) + "`"


async def write(turn: Turn) -> None:
    context, message = turn.context, turn.message
    visible = await context.may_see_telemetry(message.thread.channel)
    newest_first = await context.stores.reports.in_thread(message.thread) if visible else []
    rounds = [(it, tally(await context.stores.experience.votes(it.id))) for it in reversed(newest_first)]
    entries = await context.stores.experience.get([it.id for it in newest_first])
    entry = max((it for it in entries if it.confirmed_by), key=lambda it: it.recallable, default=None)
    final = next((it for it in newest_first if not entry or it.id == entry.id), None)
    said = await said_before(turn)

    subject = entry.cause if entry else final.report.headline if final else say("untitled")
    title, zone = say("title", subject=subject), (await context.chat.person(message.author)).zone
    began = said[0].message.at if said else message.at
    text = _markdown(
        title,
        say("preamble", at=began, zone=str(zone)),
        _sections(turn, said, rounds, entry, final),
        partial(MarkdownStyle(zone).render, language=language_of(message.text)),
    )
    draft = Attachment(f"postmortem-{began.astimezone(zone):%Y-%m-%d}.md", title, text.encode())
    await context.chat.send(replace(reply_to(message, say("here")), attachment=draft))


def _sections(
    turn: Turn, said: list[Remembered], rounds: list[Round], entry: Entry | None, final: FiledReport | None
) -> dict[str, list[Phrase]]:
    """`final` is the report that was confirmed, or else the latest."""
    limits = turn.context.memory_limits.for_channel(turn.message.thread.channel)
    parts = sort_for_handover(said, limits.importance_threshold)
    deeds = [it for it in said if it.message.speaker is Speaker.PERSON and deeds_in([it.message.text])]
    telling = {it.message.ref: it for it in chain(deeds, *parts.values())}
    timeline = [*_quotes(turn, telling.values()), *_changes(rounds), *_milestones(rounds, final)]
    findings = final.report.findings if final else ()

    def quoted(messages: Iterable[Remembered]) -> list[Phrase]:
        return [line for _, line in _quotes(turn, messages)]

    return {
        "impact": quoted(parts[Part.IMPACT]),
        "cause": list(_cause(entry, final)),
        "timeline": [line for _, line in sorted(timeline, key=lambda it: it[0])],
        "evidence": [say("finding", id=it.id, sentence=cited(it)) for it in findings],
        "ruled_out": quoted(parts[Part.RULED_OUT]),
        "tried": [*quoted(deeds), *{str(it): it for it in _fixes(rounds)}.values()],
        "undo": quoted(parts[Part.TEMPORARY]),
        "trail": list(trail_of(final, with_evidence=False)) if final else [],
        "next": quoted(parts[Part.NEXT]),
    }


def _markdown(
    title: Phrase, preamble: Phrase, sections: dict[str, list[Phrase]], render: Callable[[Phrase], str]
) -> str:
    lines = [f"# {render(title)}", "", render(preamble)]
    for name, items in sections.items():
        lines += ["", f"## {render(say(name))}", ""]
        for item in map(render, items or [say("nothing")]):
            # The trail has bullets of its own, under each step.
            lines.append(f"  - {item[2:]}" if item.startswith("• ") else f"- {item}")
    return "\n".join([*lines, ""])


def _quotes(turn: Turn, messages: Iterable[Remembered]) -> Iterator[tuple[datetime, Phrase]]:
    for message in (it.message for it in messages):
        text = with_corrections(excerpt(message.text), turn.memory.ledger)
        yield message.at, say("said", at=message.at, text=text)


def _changes(rounds: list[Round]) -> Iterator[tuple[datetime, Phrase]]:
    findings = (it for filed, _ in rounds for it in filed.report.findings if it.symptom is Symptom.CHANGE)
    for it in {(it.at, it.service): it for it in findings}.values():
        yield (
            it.at,
            say("changed", at=it.at, service=it.service, description=it.sentence.values["description"]),
        )


def _milestones(rounds: list[Round], final: FiledReport | None) -> Iterator[tuple[datetime, Phrase]]:
    if final and (onset := final.report.onset):
        yield onset, say("onset", at=onset)
    concluded = []
    for filed, votes in rounds:
        # A card that says again what an earlier one said is no event.
        if (conclusion := (filed.inquiry.round, conclusion_of(filed.report))) not in concluded:
            concluded.append(conclusion)
            at = filed.filed_at or filed.inquiry.asked_at
            yield at, say("reported", at=at, headline=filed.report.headline, round=filed.inquiry.round)
        proposed = filed.report.mitigation
        if failed := votes.failed + votes.overtaken:
            at = min(vote.at for vote in failed)
            yield at, say("said_failed", at=at, fix=proposed) if proposed else say("rejected", at=at)
        if votes.worked and (fix := votes.account.fix or proposed):
            at = min(vote.at for vote in votes.worked)
            yield at, say("said_worked", at=at, fix=fix)


def _cause(entry: Entry | None, final: FiledReport | None) -> Iterator[Phrase]:
    if entry:
        yield say("confirmed" if entry.recallable else "doubted", cause=entry.cause, fix=entry.fix)
    elif final:
        yield say("unconfirmed", headline=final.report.headline)
    if final:
        yield from (say("against", claim=claim) for claim in final.report.against)
        yield from (say("not_checked", gap=gap) for gap in final.report.not_checked)


def _fixes(rounds: list[Round]) -> Iterator[Phrase]:
    for filed, votes in rounds:
        if votes.overtaken and filed.report.mitigation:
            yield say("failed", fix=filed.report.mitigation)
        if votes.fix_worked is not None and (fix := votes.account.fix or filed.report.mitigation):
            yield say("worked" if votes.fix_worked else "failed", fix=fix)
