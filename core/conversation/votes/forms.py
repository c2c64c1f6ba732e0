"""The two forms behind a report's buttons."""

from dataclasses import replace

from core.conversation.context import Context
from core.conversation.events import Action, ButtonPressed, FormSubmitted, Reacted
from core.conversation.memory.remembering import memory_at
from core.conversation.records import FiledReport
from core.conversation.replies import Field, Form
from core.conversation.votes import told
from core.conversation.votes.announcements import say
from core.diagnosis.remarks import actions_in
from core.experience.confirmation import cause_of
from core.experience.fixes import fix_of
from core.experience.masking import masked_account
from core.experience.votes import Account, Tally, tally
from core.memory.thread import ThreadMemory
from core.wording import Style


async def form_for(context: Context, pressed: ButtonPressed) -> Form | None:
    if pressed.action not in (Action.WORKED, Action.EDIT, Action.FAILED):
        return None
    filed = await context.stores.reports.get(pressed.value.partition(" ")[0])
    if filed is None or filed.thread != pressed.thread or not await context.may_vote(pressed.user):
        return None
    memory = await memory_at(context, filed.thread, pressed.at)
    votes = tally(await context.stores.experience.votes(filed.id))
    # Once the incident is over, what matters is what did fix it.
    if pressed.action is Action.FAILED and (votes.worked or not await told.is_over(context, filed, memory)):
        return _form(filed, Action.FAILED, Field(name="reason", label=say("field.reason")))

    report, account = filed.report, _cause_so_far(filed, votes, memory)
    fix = await _fix_so_far(context, filed, pressed, votes, memory)
    return _form(
        filed,
        Action.WORKED,
        Field(name="fix", label=say("field.fix"), prefill=fix, required=True),
        Field(
            name="cause_was_right",
            label=say("field.cause_was_right", cause=cause_of(report)),
            prefill="yes" if account.cause_was_right and report.candidates else "no",
            choices=(("yes", say("field.yes")), ("no", say("field.no"))),
            required=True,
        ),
        Field(name="cause", label=say("field.cause"), prefill=account.cause),
        Field(
            name="component",
            label=say("field.component"),
            prefill=account.component or next(iter(report.candidates), ""),
            required=True,
        ),
    )


def _cause_so_far(filed: FiledReport, votes: Tally, memory: ThreadMemory) -> Account:
    """The latest word on it, whether that was typed in the thread or in the form."""
    claim = told.claimed(told.people_in(memory, votes.accounted_at))
    if votes.accounted_at and not claim.cause:
        return votes.account
    account = told.cause_as_told(filed, claim, memory)
    return replace(account, component=account.component or votes.account.component)


async def _fix_so_far(
    context: Context, filed: FiledReport, pressed: ButtonPressed, votes: Tally, memory: ThreadMemory
) -> str:
    typed = told.claimed_fix(memory, max((it.at for it in votes.worked), default=None))
    proposed = await _proposed_fix(context, filed, pressed.user)
    other = told.other_deed(filed, memory)
    if pressed.action is Action.WORKED and proposed:
        return votes.account.fix or "; ".join(filter(None, (proposed, other)))
    if votes.worked:
        return typed or votes.account.fix or proposed
    stands = pressed.action is not Action.FAILED and told.standing_fix(filed, votes, memory)
    return typed or (other or proposed if stands else told.last_deed(memory))


def subject_of(submitted: FormSubmitted) -> tuple[Action, str]:
    """Which form was filled in, and for which report."""
    action, report_id = submitted.form.split("/", 1)
    return Action(action), report_id


async def account_in(context: Context, filed: FiledReport, submitted: FormSubmitted) -> Account:
    answers = submitted.answers
    fix = answers.get("fix", "")
    # The card's own fix is kept as a phrase, which can be shown in either language and proposed again.
    proposed = await _proposed_fix(context, filed, submitted.user)
    is_unchanged = fix == proposed
    cause_was_right = answers.get("cause_was_right") != "no"
    # Words that name no known action may only reword the card's fix.
    does_otherwise = actions_in(fix).isdisjoint(actions_in(proposed)) and (
        bool(actions_in(fix)) or not cause_was_right
    )
    account = Account(
        fix="" if is_unchanged else fix,
        cause_was_right=cause_was_right,
        cause=answers.get("cause", ""),
        component=answers.get("component", ""),
        is_another_fix=not is_unchanged and does_otherwise,
    )
    return await masked_account(account, filed.known_services, context.names)


async def typed_account(
    context: Context, filed: FiledReport, vote: Reacted | ButtonPressed | FormSubmitted
) -> Account | None:
    """A bare ✅ confirms the card's fix. It does not confirm a cause that the voter has contradicted."""
    if tally(await context.stores.experience.votes(filed.id)).accounted_at:
        return None
    memory = await memory_at(context, filed.thread, vote.at)
    own = [it for it in told.people_in(memory, filed.inquiry.asked_at) if it.author == vote.user]
    claim = told.claimed(own)
    on_record = claim.cause == told.claimed(list(filter(told.is_on_record, own))).cause
    if not (claim.is_explicit and told.contradicts(filed, claim, on_record=on_record)):
        return None
    return await masked_account(told.cause_as_told(filed, claim, memory), filed.known_services, context.names)


async def _proposed_fix(context: Context, filed: FiledReport, reader: str) -> str:
    style, fix = Style((await context.chat.person(reader)).zone), fix_of(filed.report)
    return style.render(fix, filed.inquiry.language) if fix else ""


def _form(filed: FiledReport, action: Action, *fields: Field) -> Form:
    return Form(
        id=f"{action}/{filed.id}",
        thread=filed.thread,
        language=filed.inquiry.language,
        title=say(f"form.{action}"),
        submit=say("form.save"),
        fields=fields,
    )
