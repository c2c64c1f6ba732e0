"""Whatever the order of votes, removals, redeliveries and restarts, the rules decide what is recallable."""

import random
from contextlib import AsyncExitStack
from datetime import timedelta

import pytest

from core.conversation.events import Action, ButtonPressed, Reacted
from core.experience.confirmation import record_ruling
from core.experience.votes import Ballot, Vote
from core.ports import Scope

PEOPLE = ["U1", "U2", "UGUEST"]
RULINGS = [Ballot.RECOVERED, Ballot.STILL_FAILING, Ballot.NOT_CHECKED, Ballot.RETIRED, Ballot.RESTORED]


def by_the_rules(history):
    stances, failing, retired = {person: [] for person in PEOPLE}, False, False
    for person, deed in history:
        if deed in RULINGS:
            failing = {Ballot.RECOVERED: False, Ballot.STILL_FAILING: True}.get(deed, failing)
            retired = {Ballot.RESTORED: False, Ballot.RETIRED: True}.get(deed, retired)
        elif person == "UGUEST":
            continue
        elif deed == "undo":
            stances = {who: [it for it in said if it != "yes"] for who, said in stances.items()}
        elif deed.startswith("remove"):
            stances[person] = [it for it in stances[person] if it != deed.split()[1]]
        else:
            stances[person].append(deed)
    last_words = {said[-1] for said in stances.values() if said}
    return last_words == {"yes"} and not failing and not retired


@pytest.mark.parametrize("seed", range(25))
async def test_an_entry_is_recallable_exactly_when_the_rules_say_so(running, seed, shop):
    chance = random.Random(seed)
    deeds = ["yes"] * 5 + ["no", "undo", "remove yes", "remove no", "remove no", *RULINGS]
    history = [(chance.choice(PEOPLE), chance.choice(deeds)) for _ in range(chance.randint(2, 8))]
    deliveries = [*range(len(history)), *chance.choices(range(len(history)), k=3)]
    chance.shuffle(deliveries)

    async with AsyncExitStack() as bot:
        workspace = await bot.enter_async_context(running())
        workspace.guests = {"UGUEST"}
        thread = workspace.thread()
        card = await thread.diagnose()
        report_id, delivered = card.buttons[0].value, set()
        for number in deliveries:
            if chance.random() < 0.15:
                await bot.aclose()
                await bot.enter_async_context(running())
            store = workspace.app.context.stores.experience
            (person, deed), stamp = (
                history[number],
                {"id": f"e{number}", "at": shop.first_at + timedelta(seconds=number + 1)},
            )
            if deed in RULINGS:
                await record_ruling(store, Vote(**stamp, report_id=report_id, ballot=deed))
            elif deed == "undo":
                press = {"action": Action.UNDO, "value": report_id}
                await workspace.deliver(ButtonPressed(**stamp, thread=thread.ref, user=person, **press))
            else:
                emoji = {"worked": deed.endswith("yes"), "added": not deed.startswith("remove")}
                await workspace.deliver(
                    Reacted(**stamp, channel="C1", message_id=card.id, user=person, **emoji)
                )

            delivered.add(number)
            offered = await store.recallable(Scope(channel="C2"), [shop.first.service], 5)
            assert len(offered) == by_the_rules([history[it] for it in sorted(delivered)])
