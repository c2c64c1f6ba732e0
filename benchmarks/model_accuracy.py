"""What a weak model does to accuracy: `python -m benchmarks.model_accuracy CASES [LABELS]`.

It uses the model that is set, or else starts llama.cpp with SmolLM2-135M-Instruct, at about a minute a case.
"""

import statistics
from collections import Counter
from contextlib import ExitStack
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.labelled import print_header, print_row, run
from bot.offline.ablation import diagnose_case
from bot.offline.labels import Answer
from bot.offline.replay import scratch_library
from bot.settings import Settings, load_settings
from core.conversation.reports.card import card_of
from core.conversation.reports.trail import trail_of
from core.memory.text.entities import find_entities
from core.wording import Style
from integrations.telemetry.folder import FolderSource
from tests.servers.llama import MODEL, llama

CASES = 20
# One slow core answers the calls of a round in turn.
TIMEOUT_SECONDS = 600


def in_turns(labelled):
    """The first faulty cases of each system, one system after another."""
    systems = {}
    for it in labelled:
        if not it.label.healthy:
            systems.setdefault(it.system, []).append(it)
    return [it for turn in zip_longest(*systems.values()) for it in turn if it][:CASES]


def shown(filed):
    card = card_of(filed, None)
    phrases = (card.title, *card.lines, *card.footnotes, *trail_of(filed))
    return "\n".join(Style().render(it, card.language) for it in phrases)


def invented(built_in, reviewed, case):
    """Identifiers on the card or in the trail that neither the built-in text nor the raw telemetry holds."""
    known = f"{shown(built_in)} {case.question} {reviewed.opinion.model if reviewed.opinion else ''}"
    new = {it.value for it in find_entities(shown(reviewed)) if it.value not in known}
    if new:
        tables = FolderSource(case.folder).read(built_in.report.period).tables.values()
        known = "\n".join(
            [*(it.write_csv() for it in tables), *(f"{it.sentence} {it.query}" for it in reviewed.cited)]
        )
    return sorted(it for it in new if it not in known)


async def compare(labelled, settings):
    without = Settings(llm_url=None, llm_model=None, llm_provider=None)
    totals, tokens = Counter(), []
    print_header("System", "Case", "Built-in", "With the model", "Tokens", "Invented", "The model's line")
    async with scratch_library(without) as plain, scratch_library(settings) as advised:
        for it in in_turns(labelled):
            before, after = [(await diagnose_case(library, it.case)).filed for library in (plain, advised)]
            right = [it.label.judge(Answer.of(filed.report))["correct"] for filed in (before, after)]
            names, opinion = invented(before, after, it.case), after.opinion
            tokens += [opinion.tokens] if opinion else []
            totals.update(cases=1, built_in=right[0], with_model=right[1], invented=len(names))
            totals.update(new_reports=before.report.headline != after.report.headline)
            print_row(
                it.system, it.case.name, *right, opinion and opinion.tokens, names, opinion and opinion.line
            )
    print(f"\n{dict(totals)}\ntokens: median {statistics.median(tokens):,.0f}, most {max(tokens):,}")


async def main(labelled):
    settings = load_settings()
    with ExitStack() as stack:
        if not settings.llm_model:
            url = stack.enter_context(llama(Path(stack.enter_context(TemporaryDirectory()))))
            settings = Settings(llm_url=url, llm_model=MODEL, llm_timeout_seconds=TIMEOUT_SECONDS)
        await compare(labelled, settings)


if __name__ == "__main__":
    run(main, __doc__)
