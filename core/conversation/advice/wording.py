"""Advice as people see it."""

from collections.abc import Iterator, Sequence

from core.conversation.reports.card import source_of
from core.experience.entry import Entry, Instruction, Origin
from core.experience.fixes import particulars_of
from core.experience.steps import Progress, fill
from core.wording import Phrase, Phrasebook, rewrite, verbatim

say = Phrasebook(__package__)

MOST_STEPS = 4
"""One phone screen. "Done, what next?" shows the rest."""


def lines_of(steps: Sequence[Instruction], progress: Progress, values: dict[str, str]) -> Iterator[Phrase]:
    unfilled: list[str] = []
    for number in progress.left[:MOST_STEPS]:
        step = steps[number - 1]
        filled = [fill(it, values) for it in step.commands]
        unfilled += [blank for _, blanks in filled for blank in blanks]
        commands = [line for command, _ in filled for line in command.splitlines() if line.strip()]
        if commands and not str(step.text):
            yield say("advice.bare_step", number=number, command=commands.pop(0))
        else:
            yield say("advice.step", number=number, step=rewrite(step.text, lambda it: fill(it, values)[0]))
        yield from (say("advice.command", command=line) for line in commands)
    if not progress.left:
        yield say("advice.exhausted")
    notes: dict[str, Sequence[str | Phrase]] = {
        "unfilled": list(dict.fromkeys(unfilled)),
        "tried": [_skipped(steps, it, values) for it in progress.tried],
        "forbidden": [_skipped(steps, it, values) for it in progress.forbidden],
        "more": list(map(str, progress.left[MOST_STEPS:])),
    }
    yield from (say(f"advice.{note}", items=items) for note, items in notes.items() if items)


def title_of(entry: Entry) -> Phrase:
    if entry.origin is Origin.THREAD:
        source = source_of(entry.source)
        return say(
            "advice.thread", cause=entry.cause, at=entry.happened_at, people=entry.confirmed_by, source=source
        )
    version = f" (v{entry.guide.version})" if entry.guide and entry.guide.version else ""
    return say(f"advice.{entry.origin}", cause=entry.cause, version=version)


def notes_on(followed: Entry | None, dated: Entry | None) -> Iterator[Phrase]:
    if dated:
        yield _done_then(dated)
    earlier = dated or followed
    if earlier and earlier.origin is Origin.THREAD and earlier.reuse.failed:
        yield say("advice.failed_since", count=earlier.reuse.failed)


def _done_then(entry: Entry) -> Phrase:
    return say(
        "advice.done_then",
        at=entry.happened_at,
        cause=entry.cause,
        fix=entry.fix,
        source=source_of(entry.source),
        particulars=particulars_of(entry),
    )


def _skipped(steps: Sequence[Instruction], number: int, values: dict[str, str]) -> Phrase:
    """By its words. A command stands in only for a step that has none."""
    step = steps[number - 1]
    words = step.text if str(step.text) else verbatim(" ".join(step.commands[:1]))
    return say(
        "advice.skipped", number=number, step=rewrite(words, lambda it: fill(it, values)[0].rstrip(":：.。"))
    )
