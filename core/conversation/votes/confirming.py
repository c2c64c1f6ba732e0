"""Responses to a report. Emoji, buttons and forms all become votes by one path."""

from dataclasses import replace
from typing import TypeAlias

from core.conversation.context import Context
from core.conversation.context import say as say_common
from core.conversation.events import Action, ButtonPressed, FormSubmitted, Reacted
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport
from core.conversation.replies import Reply
from core.conversation.reports import reporting
from core.conversation.reports.trail import trail_of
from core.conversation.votes.aftercare import plan_recovery_checks
from core.conversation.votes.announcements import record_and_announce, say
from core.conversation.votes.forms import account_in, subject_of, typed_account
from core.conversation.votes.offers import tell_button, what_fixed_it
from core.conversation.votes.told import is_over
from core.experience.fixes import fix_of
from core.experience.votes import Ballot, Vote, tally
from core.wording import Phrase

Response: TypeAlias = Reacted | ButtonPressed | FormSubmitted

_BALLOTS = {Action.WORKED: Ballot.WORKED, Action.FAILED: Ballot.FAILED, Action.UNDO: Ballot.UNDO}
_WITHDRAWALS = {Action.WORKED: Ballot.WORKED_WITHDRAWN, Action.FAILED: Ballot.FAILED_WITHDRAWN}


async def respond(context: Context, response: Response) -> None:
    action, filed = await _subject(context, response)
    if filed is None:
        if not isinstance(response, Reacted):
            gone = Reply(key=response.id, thread=response.thread, language="en", lines=(say("gone"),))
            await context.chat.send(replace(gone, only_for=response.user))
    elif action is Action.TRAIL:
        await _show_trail(context, filed, response)
    elif isinstance(response, Reacted) and not response.added:
        await _vote(context, filed, response, _WITHDRAWALS[action])
    elif not await context.may_vote(response.user):
        await context.chat.send(_privately(filed, response, say("not_a_responder")))
    elif action is Action.WORKED and not fix_of(filed.report) and not isinstance(response, FormSubmitted):
        # There is no fix to confirm. The button has opened the form; an emoji cannot, so it is offered.
        if isinstance(response, Reacted):
            offer = _privately(filed, response, say("no_fix"))
            await context.chat.send(replace(offer, buttons=(tell_button(filed),)))
    elif action in _BALLOTS:
        await _vote(context, filed, response, _BALLOTS[action])


async def _subject(context: Context, response: Response) -> tuple[Action, FiledReport | None]:
    reports = context.stores.reports
    if isinstance(response, Reacted):
        action = Action.WORKED if response.worked else Action.FAILED
        return action, await reports.posted_as(response.channel, response.message_id)
    # An older button has more words after its report's id.
    action, report_id = (
        subject_of(response)
        if isinstance(response, FormSubmitted)
        else (response.action, response.value.partition(" ")[0])
    )
    filed = await reports.get(report_id)
    return action, filed if filed and filed.thread == response.thread else None


async def _show_trail(context: Context, filed: FiledReport, response: Response) -> None:
    if not await context.may_see_telemetry(filed.thread.channel):
        await context.chat.send(_privately(filed, response, say_common("shared")))
        return
    title = say_common("trail.title", headline=filed.report.headline)
    await context.chat.send(replace(_privately(filed, response, *trail_of(filed)), title=title))


async def _vote(context: Context, filed: FiledReport, response: Response, ballot: Ballot) -> None:
    form = response if isinstance(response, FormSubmitted) else None
    account = None
    if ballot is Ballot.WORKED:
        account = await (
            account_in(context, filed, form) if form else typed_account(context, filed, response)
        )
    vote = Vote(
        id=response.id,
        report_id=filed.id,
        user=response.user,
        at=response.at,
        ballot=ballot,
        account=account,
    )
    await record_and_announce(context, filed, vote)
    if ballot is Ballot.WORKED:
        await plan_recovery_checks(context, filed, response.at)
    if ballot is Ballot.FAILED:
        await _after_a_failure(context, filed, response, form.answers.get("reason", "") if form else "")


async def _after_a_failure(context: Context, filed: FiledReport, response: Response, reason: str) -> None:
    if not await is_over(context, filed, await memory_at(context, filed.thread, response.at)):
        await reporting.begin_next_round(context, filed, at=response.at, reason=reason)
    elif not tally(await context.stores.experience.votes(filed.id)).worked:
        question = what_fixed_it(filed, say("resolved.otherwise"))
        await context.chat.send(replace(question, key=f"otherwise/{filed.thread.key}"))


def _privately(filed: FiledReport, response: Response, *lines: Phrase) -> Reply:
    language = filed.inquiry.language
    return Reply(key=response.id, thread=filed.thread, language=language, lines=lines, only_for=response.user)
