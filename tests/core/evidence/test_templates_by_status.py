import polars as pl
import pytest

from core.evidence.logs.templates import template_ids
from core.evidence.thresholds import Thresholds


@pytest.mark.parametrize(
    "line",
    [
        '10.0.0.7 - - "GET /shop/orders/{order}/invoice HTTP/1.1" {status} 512 "-" "the mobile client"',
        '{{"msg": "the request for order {order} of the shop has finished", "status": {status}}}',
        "the request for order {order} of the shop has finished with status_code={status}",
    ],
)
def test_200_and_503_never_share_a_template(line):
    lines = [line.format(order=order, status=status) for order, status in ((17, 200), (503, 200), (17, 503))]

    one, another, failed = template_ids(pl.Series(lines), Thresholds())

    assert one == another != failed
