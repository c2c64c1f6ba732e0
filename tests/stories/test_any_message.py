"""Any text, through a whole turn of the conversation."""

import asyncio

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.fakes.typed import TYPED


@pytest.fixture
def started(running, tmp_path):
    with asyncio.Runner() as runner:
        starting = running(telemetry_dir=None, embedding_model=str(tmp_path))
        yield runner, runner.run(starting.__aenter__())
        runner.run(starting.__aexit__(None, None, None))


@settings(derandomize=True, deadline=None, max_examples=30, suppress_health_check=list(HealthCheck))
@given(said=TYPED, asked=st.lists(TYPED, min_size=1, max_size=2), edited=TYPED)
def test_a_mention_is_always_answered(started, said, asked, edited):
    runner, workspace = started

    async def talk():
        thread = workspace.thread()
        await thread.say("U1", said)
        first = thread.last
        for text in asked:
            assert (await thread.ask("U2", text)).text
            await thread.edit(first, edited)

    runner.run(talk())
