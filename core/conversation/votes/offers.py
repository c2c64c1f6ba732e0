"""Asks a thread whether a fix worked, and offers to save what someone typed."""

from dataclasses import replace

from core.conversation.events import Action
from core.conversation.records import FiledReport
from core.conversation.replies import Button, Reply
from core.conversation.turn import Turn, reply_to
from core.conversation.votes.announcements import say
from core.conversation.votes.told import contradicts, is_on_record
from core.experience.claims import Claim, claim_in
from core.experience.vocabulary import has
from core.experience.votes import tally
from core.wording import Phrase


async def offer_to_save(turn: Turn) -> bool:
    """Words alone confirm nothing: "fixed it by…" only fills in the form."""
    message, stores = turn.message, turn.context.stores
    claim = claim_in(message.text)
    if not (claim.fix or _is_meant_for_the_record(turn, claim)):
        return False
    reports = await stores.reports.in_thread(message.thread)
    confirmed = [it for it in reports if tally(await stores.experience.votes(it.id)).worked]
    if confirmed and claim.cause and contradicts(confirmed[0], claim, on_record=is_on_record(message)):
        filed, line = confirmed[0], say("offer.correction", cause=claim.cause)
    elif reports and reports[0] not in confirmed and (claim.fix or message.to_bot):
        wording = "both" if claim.cause and claim.fix else "fix" if claim.fix else "cause"
        filed, line = reports[0], say(f"offer.{wording}", cause=claim.cause, fix=claim.fix)
    else:
        return False
    offer = replace(reply_to(message, line), buttons=(tell_button(filed),))
    # Whoever asks gets an answer of their own. Otherwise the one offer is rewritten, which notifies nobody.
    await turn.context.chat.send(offer if message.to_bot else replace(offer, key=f"offer/{filed.id}"))
    return True


def _is_meant_for_the_record(turn: Turn, claim: Claim) -> bool:
    """A cause with no fix is often said in passing, or as a hint with a request."""
    asks_for_more = turn.is_question or has("asks_for_a_look", turn.message.text)
    return bool(claim.cause) and (turn.message.to_bot or claim.overrules) and not asks_for_more


def yes_or_no(filed: FiledReport, question: Phrase) -> Reply:
    answers = (
        Button(Action.WORKED, say("button.yes"), filed.id),
        Button(Action.FAILED, say("button.no"), filed.id),
    )
    return replace(what_fixed_it(filed, question), buttons=answers)


def what_fixed_it(filed: FiledReport, question: Phrase) -> Reply:
    """It has one key for the thread, so a later invitation rewrites it and notifies nobody."""
    return Reply(
        key=f"invitation/{filed.thread.key}",
        thread=filed.thread,
        language=filed.inquiry.language,
        lines=(question,),
        buttons=(tell_button(filed),),
    )


def tell_button(filed: FiledReport) -> Button:
    return Button(Action.EDIT, say("button.tell"), filed.id)
