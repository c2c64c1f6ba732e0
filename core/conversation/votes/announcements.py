"""Tells a thread what is saved from it, and invites it to say whether a fix worked."""

from dataclasses import replace

from core.conversation.context import Context, say
from core.conversation.events import Action
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply
from core.experience.confirmation import record_vote
from core.experience.entry import Entry, State
from core.experience.votes import Ballot, Vote, tally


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
    saved = say(f"entry.{entry.state}", cause=entry.cause, fix=entry.fix, people=entry.confirmed_by)
    if not await context.may_see_telemetry(filed.thread.channel):
        saved = say("entry.unshown")
    await context.chat.send(
        Reply(
            key=f"entry/{entry.id}",
            thread=filed.thread,
            language=filed.inquiry.language,
            lines=(saved,),
            footnotes=tuple(notes),
            buttons=tuple(Button(action, say(f"button.{action}"), filed.id) for action in actions),
        )
    )


def invitation(filed: FiledReport, wording: str) -> Reply:
    """It has one key for the thread, so a later invitation rewrites it and notifies nobody."""
    reply = Reply(key=f"invitation/{filed.thread.key}", thread=filed.thread, language=filed.inquiry.language)
    if fix := filed.report.mitigation:
        answers = (
            Button(Action.WORKED, say("button.yes"), filed.id),
            Button(Action.FAILED, say("button.no"), filed.id),
        )
        return replace(reply, lines=(say(wording, fix=fix),), buttons=answers)
    tell = Button(Action.EDIT, say("button.tell"), filed.id)
    return replace(reply, lines=(say(f"{wording}.tell"),), buttons=(tell,))
