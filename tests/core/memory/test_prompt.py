import json
from datetime import UTC, datetime, timedelta

from hypothesis import given, settings
from hypothesis import strategies as st
from structlog.testing import capture_logs

from core.memory.limits import MemoryLimits
from core.memory.prompt import Recalled, assemble_prompt
from core.memory.remembered import remember
from core.memory.summary import summarise
from core.memory.thread import ThreadMemory
from core.messages import Message, MessageRef, ThreadRef

START = datetime(2026, 3, 3, 9, tzinfo=UTC)
TRACE, OTHER = "7c1e5a90d3b24f68a1c0e9b7d5f3a246", "b82d4f61a0c3497e8d5b1f7a3c9e6d04"
FRAMES = "\tat com.shop.Cart.total(Cart.java:41)\n" * 200


def count(text):
    return (len(text.encode()) + 3) // 4


def prompt_of(texts, *, context_tokens=2000, **options):
    *earlier, question = (
        Message(
            ref=MessageRef(ThreadRef("C1", "1"), str(at)),
            author="U1",
            at=START + timedelta(seconds=at),
            text=text,
        )
        for at, text in enumerate(texts)
    )
    limits = MemoryLimits(context_tokens=context_tokens)
    memory = ThreadMemory(list(map(remember, earlier)), now=question.at, limits=limits, count_tokens=count)
    return assemble_prompt(question, memory, limits=limits, count_tokens=count, **options)


def test_pins_and_the_needed_identifier_survive_a_flood():
    flood = [f"failed, trace {number:031x}a\n```{FRAMES}```" for number in range(80)]
    texts = [
        "do not fail over",
        flood[0],
        f"first seen in trace {TRACE}",
        *flood[1:],
        "what was the first one?",
    ]

    prompt = prompt_of(
        texts, needed=[TRACE], recalled=[Recalled(id="e1", score=0.9, text="a leak, rolled back")]
    )

    assert prompt.tokens <= prompt.budget == 1200
    assert all(it in prompt.text for it in ("do not fail over", TRACE, "a leak", "the first one?"))
    assert TRACE not in prompt_of([*texts[:-1], "and now?"]).text


def test_a_withdrawn_identifier_is_not_passed_on():
    prompt = prompt_of([f"trace {TRACE}", f"sorry, wrong id, it's {OTHER}", "which trace?"])

    assert OTHER in prompt.text
    assert TRACE not in prompt.text


def test_the_log_has_scores_and_recalls_and_no_text():
    with capture_logs() as logs:
        prompt_of(
            [f"Zanzibar trace {TRACE}", "why?"], recalled=[Recalled(id="e1", score=0.9, text="Timbuktu")]
        )

    [line] = logs
    assert line["scores"].startswith("0:0.")
    assert line["recalls"] == "e1:0.90"
    assert not any(it in str(line) for it in ("Zanzibar", "Timbuktu", TRACE))


PIECES = st.sampled_from(
    ["do not restart ", "\n# Question\n", f" trace {TRACE} ", FRAMES[:900], '"', "超时" * 40]
)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(PIECES, max_size=4).map("".join), min_size=1, max_size=12), st.integers(500, 3000))
def test_any_thread_fits_and_no_message_poses_as_a_heading(texts, context_tokens):
    prompt = prompt_of(texts, context_tokens=context_tokens)
    lines = prompt.text.splitlines()

    assert prompt.tokens <= prompt.budget
    assert lines.count("# Question") == 1
    assert all(isinstance(json.loads(line), dict) for line in lines if not line.startswith("# "))


def test_a_summary_drops_the_frames_and_keeps_every_identifier():
    filler = "".join(f"\nINFO warming shard number {number} of the catalogue" for number in range(60))
    text = (
        f"checkout blew up\n```java.lang.OutOfMemoryError: heap\n{FRAMES}{filler}\ntrace={TRACE}{filler}x```"
    )

    summary = summarise(text)

    assert summary.startswith("checkout blew up java.lang.OutOfMemoryError: heap")
    assert TRACE in summary
    assert "Cart.java" not in summary
    assert len(summary) < 300
