"""Tells a thread what is saved from it."""

from dataclasses import replace

from core.conversation.context import Context
from core.conversation.events import Action
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply
from core.experience.confirmation import record_vote
from core.experience.entry import Entry, State
from core.experience.votes import Ballot, Vote, tally
from core.wording import Phrase, Phrasebook

say = Phrasebook(__package__)

MOST_RIVALS_NAMED = 2


async def record_and_announce(context: Context, filed: FiledReport, vote: Vote) -> None:
    # Each vote derives the entry anew, and the channel may have been made private since the report.
    if (await context.chat.channel(filed.thread.channel)).private:
        filed = replace(filed, scope=replace(filed.scope, private=True))
    if entry := await record_vote(context.investigator.recall, filed, vote):
        await _announce(context, filed, entry)


async def _announce(context: Context, filed: FiledReport, entry: Entry) -> None:
    """One message for each report, which always shows what is saved now."""
    notes = []
    if entry.state is State.CONFIRMED:
        unchecked = tally(await context.stores.experience.votes(entry.id)).check is Ballot.NOT_CHECKED
        if unchecked:
            notes.append(say("entry.unverified"))
    if entry.recallable and entry.scope.private:
        notes.append(say("entry.private"))
    actions = (Action.EDIT, Action.UNDO) if entry.confirmed_by else ()
    lines = [say("entry.unshown")]
    if await context.may_see_telemetry(filed.thread.channel):
        saved = say(f"entry.{entry.state}", cause=entry.cause, fix=entry.fix, people=entry.confirmed_by)
        lines = [saved, *(await _replaced_by(context, entry) if entry.recallable else ())]
    await context.chat.send(
        Reply(
            key=f"entry/{entry.id}",
            thread=filed.thread,
            language=filed.inquiry.language,
            lines=tuple(lines),
            footnotes=tuple(notes),
            buttons=tuple(Button(action, say(f"button.{action}"), filed.id) for action in actions),
        )
    )


async def _replaced_by(context: Context, entry: Entry) -> list[Phrase]:
    """Names the earlier entries that this one supersedes."""
    recall = context.investigator.recall
    older = [
        it
        for it in sorted(await recall.rivals(entry), key=lambda it: it.age_order)
        if it.stands and it.age_order < entry.age_order and await recall.still_open(it, entry.scope)
    ]
    causes = list({it.family: it for it in older}.values())
    return [say("entry.replaces", at=it.happened_at, cause=it.cause) for it in causes[-MOST_RIVALS_NAMED:]]
