"""Arbitrary text, with enough of the words that the bot listens for to get past its first tests."""

from hypothesis import strategies as st

_WORDS = (
    *("what next?", "fixed it by", "do not", "restarted", "roll back", "step 2", "done,", "but", "after"),
    *("recovered", "cart-api", "502", "P1", "trace", "5d1f7c3e9a2b4c6d8e0f1a3b5c7d9e2f", "sorry, wrong id"),
    *("handover", "write the postmortem", "forget", "pin", "what was that", "what broke", "since", "25:61"),
    *(
        "下一步",
        "回滚",
        "就好了",
        "别",
        "{host}",
        "{0.x}",
        "<pod>",
        "```",
        "...",
        "\n",
        "\0",
        "<!here>",
        "&lt;",
    ),
)
TYPED = st.lists(st.sampled_from(_WORDS) | st.text(max_size=8), max_size=8).map(" ".join)
