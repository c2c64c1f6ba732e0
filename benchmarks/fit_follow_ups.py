"""Fits core/memory/references/weights.yml to labelled threads.

    python -m benchmarks.fit_follow_ups THREADS.jsonl...

The threads are as for `chat --transcript`. A question also has `expect`, the values of its answer (none if
the thread has no answer), and `reject`, values that must not be given.
"""

import asyncio
import json
import re
import sys
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from bot.settings import Settings
from bot.slack.markup import read_message
from core.memory.limits import MemoryLimits
from core.memory.questions.reading import read_question
from core.memory.questions.topics import Sort, Topic
from core.memory.references import weights
from core.memory.references.matching import Contest
from core.memory.references.request import signs_of_a_request
from core.memory.references.signs import signs_by_words
from core.memory.remembered import remember
from core.memory.text.entities import Kind
from core.memory.thread import ThreadMemory
from core.memory.transcript import Transcript
from core.messages import MessageRef, ThreadRef
from integrations.models.embedder import SentenceEmbedder

HEADER = "# Log odds, written by benchmarks/fit_follow_ups.py. A sign that is not here counts for nothing.\n"
# What a case counts for. Threads seldom ask for what they lack, or in words that the vocabulary lacks,
# so such cases are made from the others.
ANSWER_REMOVED, VOCABULARY_REMOVED, UNDESCRIBED, REQUEST = 0.15, 0.5, 0.2, 1.5
# How hard weights are pulled to zero, and the least that is kept.
MATCH_PENALTY, REQUEST_PENALTY = (0.3, 0.05), (2.0, 0.15)
# Cosines are small numbers, and the rest are rare but plain. All are pulled less.
FREER = re.compile(
    "meaning|synonym|always|the kind|questioned|fragment|completes|elliptic|denied|given way|failing, for"
    "|lacks (name|subject)$|fits quality|latest, for|lacks owner in|latest trace, undescribed"
)
AGAINST = re.compile("lacks|fits nothing |denied|given way|healthy|former|aside|from elsewhere|failing, for")
IN_FAVOUR = re.compile("fits|meaning|synonym|labelled|latest|corrected|failing")


def examples():
    written = yaml.safe_load(Path(__file__).with_name("follow_up_examples.yml").read_text())
    thread = [{"user": user, "text": text, "context": True} for user, text in written["thread"]]
    endings = [{"text": text} for text in written["chatter"]]
    endings += [{"text": f"<@UBOT> {text}"} for text in written["for_the_bot"]]
    for text, answer in written["lookups"].items():
        asked = "<@UBOT> " + re.sub(r"@U\d", r"<\g<0>>", text)
        endings.append({"text": asked, "expect": [answer] if answer else [], "reject": []})
    return [{"id": "example", "messages": [*thread, {"user": "U9", **it}]} for it in endings]


def turns(thread):
    transcript = Transcript()
    for number, said in enumerate(thread["messages"]):
        now = datetime(2026, 1, 1, tzinfo=UTC) + timedelta(seconds=number)
        ref = MessageRef(ThreadRef("C1", "1"), f"{number:04}")
        message = read_message(said["text"], ref=ref, author=said["user"], at=now, bot="UBOT")
        if "context" not in said:
            yield said, message, ThreadMemory(transcript, now=now, limits=MemoryLimits(), count_tokens=len)
        transcript = transcript.changed({ref.id: remember(message)})


def is_right(said, values):
    given = "\n".join(values)
    found = said["expect"] and all(it in given for it in said["expect"])
    return bool(found) and not any(it in given for it in said["reject"])


def without_vocabulary(question):
    def plain(topic):
        literal = frozenset(it for it in topic.readings[0] if not it.startswith("#"))
        return Topic(topic.word, Sort.WORD, (literal or frozenset("?"),))

    return replace(
        question, topics=tuple(plain(it) if it.sort is Sort.SYMPTOM else it for it in question.topics)
    )


def without_answer(contest, right, memory):
    """None unless what is left is plainly not what the question describes."""
    question = contest.question
    rest = [entry for entry, it in zip(contest.rivals, right, strict=True) if not it]
    if not (rest and question.topics) or question.counted or question.narrowed:
        return None
    firm = [it for it in question.topics if it.sort not in (Sort.WORD, Sort.QUALITY)]
    unfit = any(all(topic.fit(it.terms) <= 0.5 for it in rest) for topic in firm)
    if not (unfit or (not firm and rest[0].kind is Kind.TRACE)):
        return None
    gone = {it.message.ref for it in contest.rivals if it not in rest}
    others = [it for it in memory.ledger.entries if it.message.ref not in gone]
    return Contest(question, rest, rest, signs_by_words(question, rest, others))


def contests(said, question, memory):
    """Each with whether each rival is right, then whether none is, and what the case counts for."""
    for asked, weight in ({without_vocabulary(question): VOCABULARY_REMOVED} | {question: 1}).items():
        contest = Contest.of(asked, memory)
        answers = [[it.value for it in contest.meant_with(rival)] for rival in contest.rivals]
        right = [is_right(said, it) for it in answers]
        if any(right if said["expect"] else answers):
            yield contest, [*right, not said["expect"]], weight
        if any(right) and asked is question and (absent := without_answer(contest, right, memory)):
            yield absent, [False] * len(absent.rivals) + [True], ANSWER_REMOVED


async def cases_in(threads, embedder):
    cases = {"by_words": [], "by_meaning": [], "request": []}
    for said, message, memory in (turn for thread in threads for turn in turns(thread)):
        question = read_question(message)
        if question is None or question.explain or question.hedged:
            continue
        cases["request"].append((Contest.of(question, memory), "expect" in said))
        if "expect" in said and not (question.via or question.step):
            for contest, right, weight in contests(said, question, memory):
                meant = await contest.with_meaning(memory, embedder)
                cases["by_words"].append((contest.signs, right, weight))
                cases["by_meaning"].append(
                    (meant.signs, right, weight * (UNDESCRIBED if meant is contest else 1))
                )
    return cases


def fit(cases, penalty, least):
    """A conditional logit, in which each case's last rival has no signs."""
    rivals = [signs for each, _, _ in cases for signs in (*each, {})]
    names = sorted({name for signs in rivals for name, value in signs.items() if value})
    scale = np.array([3.5 if FREER.match(name) else 1 for name in names])
    table = csr_matrix(np.array([[signs.get(name, 0) for name in names] for signs in rivals]) * scale)
    right = np.concatenate([it for _, it, _ in cases])
    case = np.repeat(np.arange(len(cases)), [len(it) for _, it, _ in cases])
    counts = np.array([it for *_, it in cases])

    def loss(values):
        odds = np.exp(np.clip(table @ values, -40, 40))
        total, good = np.bincount(case, odds), np.bincount(case, odds * right)
        slope = table.T @ (counts[case] * odds * (1 / total[case] - right / good[case]))
        return counts @ np.log(total / good) + penalty * values @ values / 2, slope + penalty * values

    found = minimize(loss, np.zeros(len(names)), jac=True, bounds=list(map(bounds, names))).x
    return {
        n: round(float(it * s), 2) for n, it, s in zip(names, found, scale, strict=True) if abs(it) >= least
    }


def bounds(sign):
    """Whatever a few hundred cases suggest, a word that fits never counts against an entry."""
    if AGAINST.match(sign):
        return None, 0
    return (0, None) if IN_FAVOUR.match(sign) else (None, None)


def fit_in_place(cases):
    """What a question finds is a sign that it is one, so that judgement is fitted last."""
    fitted = weights.weights()
    for judgement in ("by_words", "by_meaning"):
        fitted[judgement] = fit(cases[judgement], *MATCH_PENALTY)
    requests = [
        ([signs_of_a_request(contest.question, contest.outcome())], [asks, not asks], REQUEST if asks else 1)
        for contest, asks in cases["request"]
    ]
    fitted["request"] = fit(requests, *REQUEST_PENALTY)
    return fitted


def write(fitted):
    Path(weights.__file__).with_suffix(".yml").write_text(HEADER + yaml.safe_dump(fitted))


async def main(paths):
    threads = [json.loads(line) for path in paths for line in Path(path).read_text().splitlines()]
    embedder = SentenceEmbedder(Settings().embedding_model)
    try:
        if not (threads and await embedder.load()):
            sys.exit(embedder.problem or __doc__)
        write(fit_in_place(await cases_in(examples() * 2 + threads, embedder)))
    finally:
        embedder.close()


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1:]))
