"""The two forms behind a report's buttons."""

from core.conversation.context import Context, say
from core.conversation.events import Action, ButtonPressed, FormSubmitted
from core.conversation.records import FiledReport
from core.conversation.replies import Field, Form
from core.experience.confirmation import cause_of
from core.experience.masking import masked_account
from core.experience.votes import Account, tally
from core.wording import Style


async def form_for(context: Context, pressed: ButtonPressed) -> Form | None:
    if pressed.action not in (Action.WORKED, Action.EDIT, Action.FAILED):
        return None
    report_id, _, typed_fix = pressed.value.partition(" ")
    filed = await context.stores.reports.get(report_id)
    if filed is None or filed.thread != pressed.thread or not await context.may_vote(pressed.user):
        return None
    if pressed.action is Action.FAILED:
        return _form(filed, Action.FAILED, Field(name="reason", label=say("field.reason")))

    account = tally(await context.stores.experience.votes(filed.id)).account
    report, proposed = filed.report, await _proposed_fix(context, filed, pressed.user)
    return _form(
        filed,
        Action.WORKED,
        Field(
            name="fix", label=say("field.fix"), prefill=account.fix or typed_fix or proposed, required=True
        ),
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


def subject_of(submitted: FormSubmitted) -> tuple[Action, str]:
    """Which form was filled in, and for which report."""
    action, report_id = submitted.form.split("/", 1)
    return Action(action), report_id


async def account_in(context: Context, filed: FiledReport, submitted: FormSubmitted) -> Account:
    answers = submitted.answers
    fix = answers.get("fix", "")
    # The card's own fix is kept as a phrase, which can be shown in either language and proposed again.
    is_unchanged = fix == await _proposed_fix(context, filed, submitted.user)
    account = Account(
        fix="" if is_unchanged else fix,
        cause_was_right=answers.get("cause_was_right") != "no",
        cause=answers.get("cause", ""),
        component=answers.get("component", ""),
    )
    return await masked_account(account, filed.services, context.names)


async def _proposed_fix(context: Context, filed: FiledReport, reader: str) -> str:
    style, fix = Style((await context.chat.person(reader)).zone), filed.report.mitigation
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
