"""What masking for long-term history misses, and what it wrongly masks.

python -m benchmarks.masking [MODEL]
"""

import asyncio
import re
import sys
from pathlib import Path

import yaml

from bot.settings import Settings
from core.masking.personal_names import mask_names
from core.masking.redaction import redact_for_long_term
from integrations.models.names import ModelNameFinder
from integrations.work.processes import ProcessWorkers

FILL = "Hq4nT8zLw2Rb6YcV0mKd5XsP"
MARKED = re.compile("«(.*?)»")


async def measure(names):
    for group, examples in yaml.safe_load(
        Path(__file__).with_name("masking_examples.yml").read_bytes()
    ).items():
        missed, overdone = [], []
        for example in (it.replace("{fill}", FILL) for it in examples):
            masked = await mask_names(redact_for_long_term(MARKED.sub(r"\1", example)), names)
            pieces = MARKED.split(example)
            if any(word in masked for secret in pieces[1::2] for word in secret.split()):
                missed.append(masked)
            if not all(kept in masked for kept in pieces[::2]):
                overdone.append(masked)
        print(f"{group}: {len(examples)} examples, {len(missed)} missed, {len(overdone)} masked too much")
        print(
            *(f"  missed: {it}\n" for it in missed),
            *(f"  too much: {it}\n" for it in overdone),
            sep="",
            end="",
        )


async def main(model=None):
    worker = ProcessWorkers(1)
    names = ModelNameFinder(model or Settings().names_model, worker)
    try:
        if not await names.load():
            sys.exit(names.problem)
        await measure(names)
    finally:
        worker.close()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
