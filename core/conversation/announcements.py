"""Tells a thread what is saved from it, and invites it to say whether a fix worked."""

from core.conversation.context import Context, say
from core.conversation.events import Action
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply
from core.experience.entry import Entry, State
from core.experience.votes import Ballot, tally


async def announce(context: Context, filed: FiledReport, entry: Entry | None) -> None:
    """One message for each report, which always shows what is saved now."""
    if entry is None:
        return
    notes = []
    if entry.state is State.CONFIRMED:
        unchecked = tally(await context.stores.experience.votes(entry.id)).check is Ballot.NOT_CHECKED
        notes += [say("entry.unverified")] if unchecked else []
    if entry.recallable and entry.scope.private:
        notes.append(say("entry.private"))
    actions = (Action.EDIT, Action.UNDO) if entry.confirmed_by else ()
    saved = say(f"entry.{entry.state}", cause=entry.cause, fix=entry.fix, people=entry.confirmed_by)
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


def invitation(filed: FiledReport, key: str, wording: str) -> Reply:
    return Reply(
        key=key,
        thread=filed.thread,
        language=filed.inquiry.language,
        lines=(say(wording, fix=filed.report.mitigation or say("nothing_proposed")),),
        buttons=(
            Button(Action.WORKED, say("button.yes"), filed.id),
            Button(Action.FAILED, say("button.no"), filed.id),
        ),
    )
