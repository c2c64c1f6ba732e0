from dataclasses import replace
from datetime import timedelta

import pytest

from core.conversation.events import Action
from integrations.storage.retention import delete_expired
from tests.fakes.workspace import Posted


@pytest.mark.parametrize("action", Action)
async def test_every_button_gets_a_visible_answer_once_its_thread_is_deleted(workspace, thread, action):
    card = await thread.diagnose()
    button = replace(card.buttons[0], action=action)
    stale = Posted(card.id, replace(card.reply, buttons=(button,)))
    workspace.now += timedelta(days=31)
    await delete_expired(workspace.app.library.database, workspace.now, timedelta(days=30))

    assert await thread.form("U1", stale, str(button.label)) is None
    [reply] = await thread.press("U1", stale, str(button.label))

    assert "no longer" in reply.text
    assert (reply.thread, await workspace.entries()) == (thread.ref, [])
