"""Whether the prompt of a very long thread fits its budget, and holds the pins and the identifier asked for.

python -m benchmarks.prompt_coverage THREADS.jsonl...

A question in a thread is a message with `expect`, the identifiers that answer it. Before each one, the
thread is padded past 20,000 tokens with stack traces and with pins of its own.
"""

import asyncio
import json
import random
import sys
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import structlog

from bot.settings import Settings
from bot.terminal.transcript import Script, messages_of
from core.conversation.memory.prompting import prompt_for
from core.memory.pins import PINNED
from core.memory.remembered import remember
from core.memory.thread import ThreadMemory
from integrations.models.embedder import SentenceEmbedder
from integrations.models.tokenizer import Tokenizer

THREAD_TOKENS = 20_000
PINS = ("pin: the vendor call is at half past", "do not purge the dead letters", "禁止删除审计日志")
WORDS = ("Ledger", "Route", "Batch", "Quota", "Shard", "Codec", "Lease", "Audit")


def stack_trace(rng, with_ids):
    def word():
        return rng.choice(WORDS)

    head = f"java.lang.Illegal{word()}Exception: {word().lower()} was closed"
    frames = [
        f"\tat com.acme.{word()}{word()}.apply({word()}.java:{rng.randrange(600, 999)})" for _ in range(30)
    ]
    if with_ids:
        head += "".join(f"\nWARN retry span_id={rng.getrandbits(60):015x}a" for _ in range(8))
    return "```" + "\n".join([head, *frames]) + "```"


def padded(lines, rng, count):
    """At three places. Half of the pastes hold identifiers, which compete for room in the prompt."""
    padding = list(PINS)
    while sum(map(count, padding)) <= THREAD_TOKENS:
        padding.append(stack_trace(rng, with_ids=len(padding) % 2))
    lines = list(lines)
    for part in range(3):
        at = rng.randrange(len(lines))
        lines[at:at] = [{"user": "UPASTE", "text": text} for text in padding[part::3]]
    return lines


async def measure(path, context):
    tally, rng = Counter(), random.Random(0)
    limits, count = context.memory_limits, context.count_tokens
    for thread in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        for at, line in enumerate(thread["messages"]):
            if not line.get("expect"):
                continue
            script = Script(id=thread["id"], messages=padded(thread["messages"][: at + 1], rng, count))
            *earlier, question = messages_of(script)
            memory = ThreadMemory(
                list(map(remember, earlier)), now=question.at, limits=limits, count_tokens=count
            )
            prompt = await prompt_for(context, question, memory)
            pins = {it.message.ref for it in memory.messages if it.stances & PINNED}
            held = {
                "fits": prompt.tokens <= prompt.budget,
                "pins": pins == {it.message.ref for it in prompt.pins}
                and all(it in prompt.text for it in PINS),
                "identifier": all(it in prompt.text for it in line["expect"]),
            }
            tally.update(
                questions=1, all=int(all(held.values())), **{key: int(it) for key, it in held.items()}
            )
    total = tally.pop("questions")
    print(
        f"{path.name}: {total} questions;", ", ".join(f"{key} {it / total:.1%}" for key, it in tally.items())
    )


async def main(paths):
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    settings = Settings()
    tokenizer, embedder = Tokenizer(settings.tokenizer_model), SentenceEmbedder(settings.embedding_model)
    tokenizer.load()
    try:
        if not await embedder.load():
            sys.exit(embedder.problem)
        context = SimpleNamespace(
            embedder=embedder, memory_limits=settings.memory, count_tokens=tokenizer.count
        )
        for path in paths:
            await measure(Path(path), context)
    finally:
        embedder.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:] or sys.exit(__doc__)))
