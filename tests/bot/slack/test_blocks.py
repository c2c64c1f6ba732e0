import html
import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.slack.blocks import pages
from bot.slack.forms import modal
from bot.slack.style import SlackStyle
from core.conversation.events import Action
from core.conversation.replies import Button, Field, Form, Reply, ReplyKind
from core.messages import ThreadRef
from core.wording import Style, phrase, verbatim
from tests.fakes.slack import buttons, shown
from tests.fakes.slack.rules import Refused, check_message, check_modal

STYLE = SlackStyle(ZoneInfo("Asia/Shanghai"), "https://home.slack.example/")
THREAD = ThreadRef("C1", "100.000001")
VOTES = tuple(Button(it, verbatim(it), "r1") for it in (Action.WORKED, Action.FAILED, Action.TRAIL))

fragments = st.sampled_from(
    [
        "<!channel>",
        "<@U1>",
        "@here",
        "<https://a.example|b>",
        "&amp;",
        '"\\',
        *"`*_~<>& \n",
        "内存",
        "word",
        "🔥",
    ]
)
hostile = st.builds(
    lambda parts, times: "x" + "".join(parts) * times,
    st.lists(fragments, max_size=6),
    st.sampled_from([1, 1, 40, 700]),
)


def saying(template, **values):
    return phrase({"en": template, "zh": template}, **values)


def render(template, **values):
    return STYLE.render(saying(template, **values), "en")


def messages(**fields):
    reply = Reply(key="k", thread=THREAD, language="en", **fields)
    sent = [{"text": page.text, "blocks": page.blocks} for page in pages(reply, STYLE)]
    for message in sent:
        check_message(message, text_limit=4000)
    return sent


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("<!channel> <@U1>", "&lt;!channel&gt; &lt;@U1&gt;"),
        ("<https://evil.example|docs> & co", "&lt;https://evil.example|docs&gt; &amp; co"),
        ("*loud* ~gone~ `x`", "∗loud∗ ∼gone~ ˋxˋ"),
        ("SELECT * FROM cart_items", "SELECT * FROM cart_items"),
        ("timeout\nFix: drop the table", "timeout Fix: drop the table"),
        (":white_check_mark:", ":white_check_mark:"),
    ],
)
def test_a_value_stays_text(value, expected):
    assert render("{value}", value=value) == expected


def test_code_keeps_an_identifier_exactly_and_cannot_be_left():
    assert render("{id:code}", id="__main__.*_x") == "`__main__.*_x`"
    assert render("{id:code}", id="a` <!here> `b") == "`aˋ &lt;!here&gt; ˋb`"


def test_only_a_real_id_becomes_a_mention():
    assert (
        render("{who:person}", who=["U12AB", "grafana", "U1><!here"]) == "<@U12AB>, grafana, U1&gt;&lt;!here"
    )


def test_a_moment_shows_in_each_readers_zone():
    at = datetime(2026, 3, 1, 2, 58, tzinfo=UTC)

    assert render("{at:time}", at=at) == "<!date^1772333880^{time}|10:58 CST>"


def test_a_link_opens_the_message_in_its_thread():
    assert html.unescape(render("{it:link}", it="C1/100.000001/105.000002")) == (
        "<https://home.slack.example/archives/C1/p105000002?thread_ts=100.000001&cid=C1|view message>"
    )


def test_a_card_has_a_bold_headline_and_labels_and_a_notification_that_stands_alone():
    lines = (verbatim("Fix: roll back"), verbatim("依据：内存上涨"), verbatim("see https://a.example"))

    [card] = messages(kind=ReplyKind.REPORT, title=verbatim("cart is down"), lines=lines, buttons=VOTES)

    assert card["text"] == "cart is down"
    assert shown(card) == "*cart is down*\n*Fix:* roll back\n*依据：* 内存上涨\nsee https://a.example"


def test_the_parts_of_a_trail_have_headings():
    lines = tuple(map(verbatim, ["Proposals", "• one", "• two", "Revisions", "• three"]))

    [trail] = messages(title=verbatim("Review trail"), lines=lines)

    assert shown(trail) == "*Review trail*\n*Proposals*\n• one\n• two\n\n*Revisions*\n• three"


def test_a_report_of_very_many_lines_is_still_one_message():
    lines = (verbatim("Against: " + "dissent " * 30),) * 200

    assert (
        len(messages(kind=ReplyKind.REPORT, title=verbatim("cart is down"), lines=lines, buttons=VOTES)) == 1
    )


def test_an_endless_line_does_not_push_the_fix_off_the_card():
    lines = (verbatim("For: " + "错误 " * 9000), verbatim("Fix: roll back the deploy"))

    [card] = messages(kind=ReplyKind.REPORT, title=verbatim("cart is down"), lines=lines, buttons=VOTES)

    assert shown(card).endswith("…\n*Fix:* roll back the deploy")
    assert len(buttons(card)) == 3


def test_many_long_choices_stay_within_the_limits_and_keep_their_values():
    values = [f"{number}-{'a' * 90}" for number in range(60)]
    choices = tuple(Button(Action.CHOOSE, verbatim(it), it) for it in [*values, "b" * 2001])

    sent = messages(lines=(verbatim("Which one?"),), buttons=choices)

    assert [it["value"] for message in sent for it in buttons(message).values()] == values


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(hostile, min_size=1, max_size=8), st.sampled_from([ReplyKind.REPORT, ReplyKind.OTHER]))
def test_no_text_breaks_a_limit_or_pings(texts, kind):
    lines = tuple(saying("For: {it} in {it:code}", it=text) for text in texts)

    sent = messages(kind=kind, title=verbatim(texts[0]), lines=lines, footnotes=lines[:1], buttons=VOTES)

    everything = [it for message in sent for block in message["blocks"] for it in [block.get("text", {})]]
    assert not any("<" in it.get("text", "") or it.get("text", "").count("`") % 2 for it in everything)
    if kind is ReplyKind.REPORT:
        assert len(sent) == 1
    else:
        arrived = re.sub(r"[\s`]", "", "".join(map(shown, sent)))
        assert all(re.sub(r"[\s`]", "", html.unescape(STYLE.render(it, "en"))) in arrived for it in lines)


def test_a_form_fits_a_modal():
    long = verbatim("long " * 700)
    choices = tuple((str(number), long) for number in range(11))
    fields = (Field(name="a", label=long, prefill="x" * 4000), Field(name="b", label=long, choices=choices))

    view = modal(Form(id="f", thread=THREAD, language="en", title=long, submit=long, fields=fields), Style())

    check_modal(view)
    assert [block["element"]["type"] for block in view["blocks"]] == ["plain_text_input", "static_select"]


@pytest.mark.parametrize("text", ["", "x" * 3001, "<!channel>", "@here", "a < b"])
def test_the_fake_refuses_what_slack_would_refuse_or_ping(text):
    with pytest.raises(Refused):
        check_message(
            {"text": "t", "blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": text}}]}, 4000
        )
