"""Keeps people's names and internal addresses out of experience.

A confirmation cannot wait for the model that finds names. So it is saved with what patterns can mask,
and is masked again, with its entry, before that is indexed.
"""

from collections.abc import Collection
from dataclasses import replace

from core.evidence.findings import Symptom
from core.experience.entry import Entry, Origin
from core.experience.signature import services_in
from core.experience.store import ExperienceStore
from core.experience.votes import Account, with_record
from core.masking.personal_names import mask_names
from core.masking.redaction import redact_for_long_term
from core.ports import NameFinder, Span


class _PatternsOnly:
    """Stands in for the model, which leaves `@` mentions and most Chinese names to patterns anyway."""

    loaded = True

    async def find(self, text: str) -> list[Span]:
        return []


async def masked_account(account: Account, services: Collection[str], names: NameFinder) -> Account:
    """One of `services` is left as it is, even if it is called like a person or a host."""

    async def masked(text: str) -> str:
        text = redact_for_long_term(text)
        return text and (await mask_names(text, names) or await mask_names(text, _PatternsOnly()) or "")

    is_service = account.component.casefold() in map(str.casefold, services)
    return replace(
        account,
        fix=await masked(account.fix),
        cause=await masked(account.cause),
        component=account.component if is_service else await masked(account.component),
    )


async def mask_entry(store: ExperienceStore, entry: Entry, names: NameFinder) -> Entry | None:
    """The entry as it is now stored. None if it needs the model, and that is not available."""
    # A team imports its documents on purpose, and a runbook may say whom to call.
    if entry.origin is not Origin.THREAD:
        return entry
    services = {*services_in(entry.signature), *(it.service for it in entry.findings)}
    votes = await store.votes(entry.id)
    # The next vote or check derives the entry from these again.
    for vote in votes:
        if vote.account:
            account = await masked_account(vote.account, services, names)
            if not names.loaded:
                return None
            await store.amend_vote(replace(vote, account=account))
    masks = {}
    for text in _written_by_people(entry, services):
        if (masked := await mask_names(text, names)) is None:
            return None
        masks[text] = masked
    nameless = replace(
        entry.rewritten(lambda text: masks.get(text, text)),
        component=masks.get(entry.component, entry.component),
    )
    if nameless != entry:
        # It keeps the revision that was read, so that it cannot overwrite a later vote's entry.
        await store.save(replace(with_record(nameless, votes), revision=entry.revision))
    return nameless


def _written_by_people(entry: Entry, services: set[str]) -> set[str]:
    """The form's answers, and the descriptions of changes."""
    texts = [
        entry.cause.values.get("text"),
        entry.fix.values.get("text"),
        *(it.sentence.values.get("description") for it in entry.findings if it.symptom is Symptom.CHANGE),
    ]
    if entry.component not in services:
        texts.append(entry.component)
    return {it for it in texts if it and isinstance(it, str)}
