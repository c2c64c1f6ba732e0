"""The telemetry that a thread's questions are answered from: its place's sources, its files, and changes."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from core.conversation.context import Context
from core.conversation.reports.investigation import Investigator
from core.errors import InputError
from core.evidence.supplements import Supplements
from core.messages import SharedFile, ThreadRef
from core.period import Period
from core.ports import Scope

MOST_FILES = 5
"""The newest. Each is fetched again for every diagnosis, so that no unmasked copy is kept."""
CHANGES_REACH = timedelta(days=32)
"""Past the longest window that can be asked about."""


async def files_in(context: Context, thread: ThreadRef) -> list[tuple[str, SharedFile]]:
    """Each with the person who shared it."""
    messages = (it.message for it in (await context.stores.messages.transcript(thread)).messages)
    return [(message.author, file) for message in messages for file in message.files][-MOST_FILES:]


@asynccontextmanager
async def investigating(
    context: Context, thread: ThreadRef, scope: Scope, now: datetime
) -> AsyncIterator[Investigator]:
    investigator = context.investigator_in(thread.channel, scope.environment, scope.cluster)
    shared = await files_in(context, thread)
    changes = await context.stores.changes.within(
        Period(now - CHANGES_REACH, now), scope.environment, scope.cluster
    )
    if not (shared or changes):
        yield investigator
        return
    with TemporaryDirectory(prefix="firstlight-files-") as scratch:
        files, unread = [], []
        for number, (_, file) in enumerate(shared):
            try:
                await context.chat.download(file, path := Path(scratch, str(number)))
                files.append((file.name, path))
            except InputError as error:
                unread.append(error.phrase)
        zone = (await context.chat.person(shared[-1][0] if shared else "")).zone
        supplements = Supplements(
            files=tuple(files), unread=tuple(unread), changes=tuple(changes), zone=zone, now=now
        )
        yield replace(investigator, source=context.supplement(investigator.source, supplements))
