"""With the real embedding model, which takes a while to load, so the stories are long."""

from collections import Counter

from core.conversation import paraphrases
from core.conversation.replies import ReplyKind
from core.datafiles import read_data
from core.memory.text.sentences import is_question

REQUESTS = read_data("core.conversation", "example_requests.yml")["requests"]


async def test_other_words_get_the_answer_to_what_was_meant(workspace, thread):
    assert await workspace.app.library.embedder.load()
    await thread.diagnose()
    meant = {
        "fixed?": ("is it recovering?", "cart-api has not recovered"),
        "did someone touch the config of pricing": ("pricing: what got deployed?", "refresh the tax tables"),
        "现在没事了吧": ("恢复了吗？", "还没有恢复"),
        "whats your theory": ("what was the root cause?", "That is from my last report"),
        "when did things start going wrong?": ("when did it start?", "It began at"),
        "handof notes": ("handover", "Known"),
    }
    for typed, (wording, words) in meant.items():
        [reply] = await thread.say("U2", f"<@UBOT> {typed}")
        assert words in reply.text, typed
        assert sum(str(it).endswith(wording) for it in reply.footnotes) == 1, typed
    kept = await workspace.app.context.stores.messages.transcript(thread.ref)
    assert set(meant) <= {it.message.text for it in kept.messages}

    refused = {
        "who owns the pricing service": "I can't answer that",
        "page the database team pls": "I can't do that",
        "timeline is in the doc": "Noted.",
        "nice work": "Noted.",
    }
    for typed, words in refused.items():
        assert (await thread.ask("U2", typed)).text.startswith(words), typed
    assert await thread.say("U2", "fixed?") == []
    for typed in (
        "what broke?",
        "why are we seeing 500s",
        "can you find the root cause",
        "帮忙看看为什么超时",
    ):
        assert (await thread.say("U2", f"<@UBOT> {typed}"))[-1].kind is ReplyKind.REPORT, typed


async def test_each_wording_that_is_guessed_at_is_answered_and_changes_nothing(
    workspace, thread, monkeypatch
):
    card = await thread.diagnose()
    await thread.say("U1", "it is not the deploy")
    for wording in (it[language] for it in REQUESTS.values() for language in ("en", "zh")):

        async def guess(turn, besides, wording=wording):
            return wording

        monkeypatch.setattr(paraphrases, "wording_for", guess)
        [reply] = await thread.say("U2", "<@UBOT> hmm?")

        assert reply.kind is not ReplyKind.REPORT
        assert f"Taking that as: {wording}" in map(str, reply.footnotes), reply.text
    [filed] = await workspace.app.context.stores.reports.in_thread(thread.ref)
    assert filed.message_id == card.id
    assert not await workspace.app.context.stores.experience.votes(filed.id)


async def test_examples_that_are_held_out_are_mostly_understood_and_seldom_mistaken(workspace):
    embedder = workspace.app.library.embedder
    assert await embedder.load()
    labelled = paraphrases.labelled_examples()
    rows = list(zip(labelled, labelled.values(), await embedder.embed(list(labelled)), strict=True))
    outcomes = Counter()
    for fold in range(10):
        _, labels, vectors = zip(*(it for at, it in enumerate(rows) if at % 10 != fold), strict=True)
        examples = paraphrases.Examples.of(labels, vectors)
        for text, kind, vector in rows[fold::10]:
            guess = examples.clearly_nearest(vector, asks=is_question(text))
            outcome = "refused" if guess not in REQUESTS else "right" if guess == kind else "wrong"
            outcomes["request" if kind in REQUESTS else "rival", outcome] += 1

    print(outcomes)
    assert outcomes["request", "right"] >= 0.45 * sum(it in REQUESTS for it in labelled.values())
    assert outcomes["request", "wrong"] + outcomes["rival", "wrong"] <= 0.04 * len(rows)
