"""People's names stay out of experience, whenever the model that finds them arrives."""

import re

import pytest

from core.evidence.supplements import Change
from core.experience.indexing import catch_up

TYPED = {
    "fix": "Marta capped the cache, with @jonas",
    "cause": "a cache that Marta left unbounded",
    "component": "the laptop of Marta, marta@example.com",
    "cause_was_right": "no",
}


@pytest.fixture
def names(workspace, monkeypatch):
    finder = workspace.app.context.names

    async def find(text):
        return [it.span() for it in re.finditer("Marta", text)] if finder.loaded else None

    monkeypatch.setattr(finder, "find", find)
    return finder


class Embedder:
    def __init__(self):
        self.texts = []

    async def embed(self, texts):
        self.texts += texts
        return [[1.0, 0.0] for _ in texts]


async def index(workspace):
    """Returns the texts that were embedded."""
    context, embedder = workspace.app.context, Embedder()
    await catch_up(context.stores.experience, context.index, embedder, context.names)
    return embedder.texts


async def confirm(thread, **answers):
    card = await thread.diagnose()
    await thread.submit("U1", await thread.form("U1", card, "Fix worked"), **answers)
    return card


def names_in(stored):
    return set(re.findall("marta|jonas", str(stored).casefold()))


async def test_with_the_model_no_field_of_the_form_is_stored_with_a_name(workspace, thread, names):
    names.loaded = True

    await confirm(thread, **TYPED)

    [entry] = await workspace.entries()
    assert str(entry.fix) == "[name] capped the cache, with [name]"
    assert entry.component == "the laptop of [name], [email]"
    assert names_in([entry, await workspace.app.context.stores.experience.votes(entry.id)]) == set()


async def test_names_typed_before_the_model_arrives_are_masked_then_and_never_indexed(
    workspace, thread, names, shop
):
    await confirm(thread, **TYPED | {"component": "cart-api"})
    [entry] = await workspace.entries()
    assert names_in([entry]) == {"marta"}
    assert await index(workspace) == []

    names.loaded = True
    indexed = await index(workspace)

    workspace.now = shop.second_at
    later = await workspace.thread("C2").diagnose()
    assert "What worked: [name] capped the cache" in later.text
    assert any("[name] capped the cache" in it for it in indexed)
    assert names_in([await workspace.entries(), indexed, later.text]) == set()


@pytest.mark.both_databases
async def test_the_vote_is_masked_too_so_a_recovery_check_brings_no_name_back(workspace, thread, names):
    await confirm(thread, **TYPED)
    names.loaded = True
    await index(workspace)

    await workspace.wait(minutes=6)

    [entry] = await workspace.entries()
    assert names_in([entry, await workspace.app.context.stores.experience.votes(entry.id)]) == set()


async def test_masking_later_does_not_bring_back_what_was_undone(workspace, thread, names):
    await thread.react("U1", await confirm(thread, **TYPED), added=False)

    names.loaded = True
    await index(workspace)

    [entry] = await workspace.entries()
    assert (entry.state, names_in([entry])) == ("withdrawn", set())


async def test_the_name_in_a_deploys_description_is_masked(workspace, thread, names, shop):
    deploy = Change(service="cart-api", at=shop.first.onset, description="hotfix by Marta")
    await workspace.app.context.stores.changes.add(deploy)
    card = await thread.diagnose()
    await thread.react("U1", card)
    assert names_in(await workspace.entries()) == {"marta"}

    names.loaded = True
    await index(workspace)

    assert names_in(await workspace.entries()) == set()
