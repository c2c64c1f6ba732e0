from datetime import timedelta

import pytest

from core.diagnosis.briefing import Briefing
from core.diagnosis.pasted import pasted_errors
from core.diagnosis.playbooks import forbids
from core.evidence.findings import Signal
from core.experience.confirmation import cause_of
from tests.fakes.estate import ONSET, Estate

SERVICES = frozenset({"cart", "search", "tv-gateway"})


@pytest.mark.parametrize(
    ("order", "holds"),
    [
        ("dont touch the beta flag", False),
        ("dont touch the beta flag in prod, the launch depends on it", False),
        ("the beta flag must not be touched", False),
        ("nobody touch the primary", False),
        ("don't touch cart's config", False),
        ("no changes to the dns records", False),
        ("beta 开关别动", False),
        ("don't touch search", False),
        ("hands off", True),
        ("don't touch it", True),
        ("don't touch anything except the flag", True),
        ("don't touch prod during the migration", True),
        ("don't touch the cluster", True),
        ("don't touch the cart", True),
        ("don't touch vault", True),
        ("don't touch the billing-api", True),
        ("don't touch the flag or the pods", True),
        ("don't touch the flag, and do not restart", True),
        ("no changes until the migration is done", True),
        ("先别动 我在查数据库", True),
        ("线上别动", True),
    ],
)
def test_hands_off_covers_its_object_and_in_doubt_the_service(order, holds):
    assert forbids(order, "restart cart", {"restart"}, "cart", SERVICES) is holds


@pytest.mark.parametrize(
    ("fix", "holds"),
    [("renew the certificate that fails for cart", False), ("switch off the feature in cart", True)],
)
def test_a_flag_is_not_all_configuration(fix, holds):
    assert forbids("dont touch the beta flag", fix, {"configure"}, "cart", SERVICES) is holds


@pytest.mark.parametrize(
    ("text", "is_pasted"),
    [
        ("证书啥时候过期的", False),
        ("which certificate has expired", False),
        ("is it out of memory", False),
        ("证书过期了 怎么办", True),
        ("what is this: x509: certificate has expired", True),
        ("why does cart throw OutOfMemoryError?", True),
    ],
)
def test_a_question_is_no_pasted_error_unless_it_quotes_one(text, is_pasted):
    assert bool(list(pasted_errors(Briefing(remarks=(text,)), SERVICES))) is is_pasted


def test_an_exhausted_pool_is_saved_as_that():
    line = "Timed out fetching a new connection from the connection pool"
    report = Estate().with_metrics().with_logs().log("cart", line, since=ONSET, level="error").report()

    assert str(cause_of(report)) == "cart ran out of pooled connections"


@pytest.mark.parametrize(("flag", "fix"), [("beta", "take a heap dump"), ("legacy", "roll back")])
def test_hands_off_a_flag_covers_undoing_the_change_that_set_it(flag, fix):
    estate = Estate().with_metrics().fault("cart", "memory_bytes", 6).change("cart", timedelta(minutes=3))
    estate.rows[Signal.CHANGES][0]["description"] = "config push: enable new_beta_cache"

    report = estate.report(prohibitions=(f"nobody touch the {flag} flag",))

    assert str(report.mitigation).startswith(fix)
