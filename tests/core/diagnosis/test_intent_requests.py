import pytest

from core.diagnosis.intent import asks_for_diagnosis


@pytest.mark.parametrize(
    "text",
    [
        "what broke", "any idea why checkout is slow?", "take a look", "can you check the gateway?", "again",
        "again for the last hour", "what about the last 2 hours?", "since 14:05", "since 25:99",
        "what’s going on", "checkout is slow again, what is going on?",
        "thanks! can you investigate payments too?", "seeing lots of 502s", "is anything wrong?",
        "why are orders not going through?", "when did it start?", "which service is to blame?",
        "what broke again?", "who is causing the timeouts?", "help, the site is down",
        "thanks, but it is still slow", "what is the root cause of the error code 503?", "排查一下",
        "帮忙看看", "下单为什么这么慢", "支付挂了", "再查一次最近一小时", "哪个服务有问题？",
    ],
)  # fmt: skip
def test_these_ask_for_an_investigation(text):
    assert asks_for_diagnosis(text)


@pytest.mark.parametrize(
    "text",
    [
        "", "thanks!", "thanks for looking into it", "good morning", "lol", "the errors are gone now",
        "what was that trace again?", "which pod was it that crashed?", "who said the database is slow?",
        "what was the error code?", "what did Ana say about the timeouts?", "summarise the outage so far",
        "I'll take a look", "no need to investigate", "fixed it at 14:05, thanks", "see you tomorrow",
        "what's the IP of the failing node?", "do not restart the failing pods", "which host did we drain?",
        "谢谢", "收到", "刚才那个 trace 是多少", "我来排查", "已经恢复了", "之前说的报错是哪个来着",
    ],
)  # fmt: skip
def test_these_do_not(text):
    assert not asks_for_diagnosis(text)
