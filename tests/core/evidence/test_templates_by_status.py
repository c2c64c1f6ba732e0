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
        "the request for order {order} of the shop has finished with HTTP {status}",
        "the request for order {order} of the shop has finished and the upstream returned {status}",
        "the shop has served GET /orders/{order} {status} in 12 ms to the mobile client",
        "the request for order {order} of the shop has finished with STATUS={status}",
    ],
)
def test_200_and_503_never_share_a_template_however_the_status_is_written(line):
    lines = [line.format(order=order, status=status) for order, status in ((17, 200), (503, 200), (17, 503))]

    one, another, failed = template_ids(pl.Series(lines), Thresholds())

    assert one == another != failed


def test_a_count_of_rows_is_no_status():
    lines = [f"the query for the orders of the shop returned {rows} rows" for rows in (200, 503)]

    assert template_ids(pl.Series(lines), Thresholds()).n_unique() == 1
