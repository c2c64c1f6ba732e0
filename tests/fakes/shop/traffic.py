"""The simulated shop's sampled requests, as spans and the log lines that they leave."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from tests.fakes.shop.metrics import CULPRIT, Numbers, Shop

_REQUESTS = 1_800
_TIMEOUT_MS = 2_000
_SLOW_PAUSE_MS = 250

# Name: the parent, the service and the operation.
_SPANS = {
    "gateway": (None, "gateway", "POST /checkout"),
    "to checkout": ("gateway", "gateway", "call checkout"),
    "checkout": ("to checkout", "checkout", "PlaceOrder"),
    "to pricing": ("checkout", "checkout", "call pricing"),
    "pricing": ("to pricing", "pricing", "Quote"),
    "to cart": ("checkout", "checkout", "call cart-api"),
    "cart": ("to cart", CULPRIT, "GetCart"),
    "to database": ("cart", CULPRIT, "call shop-db"),
    "database": ("to database", "shop-db", "SELECT cart_items"),
}
_FAIL_TOGETHER = ("cart", "to cart", "checkout", "to checkout", "gateway")

_FAILED, _TOOK = pl.col("error"), (pl.col("duration_us") / 1000).cast(pl.Int64)
_PAUSE = pl.col("pause").cast(pl.Int64)
# The span at whose end a line is written, when it is, its level and its text.
_LINES = [
    ("gateway", ~_FAILED, "INFO", pl.format("POST /checkout 200 in {} ms", _TOOK)),
    ("gateway", _FAILED, "ERROR", pl.format("POST /checkout 504 in {} ms: upstream timed out", _TOOK)),
    ("checkout", ~_FAILED, "INFO", pl.format("order {} placed", "order")),
    ("to cart", _FAILED, "ERROR", pl.lit(f"call to {CULPRIT} timed out after {_TIMEOUT_MS} ms")),
    ("pricing", pl.col("order") % 40 == 0, "WARN", pl.format("coupon on order {} has expired", "order")),
    ("cart", ~_FAILED, "INFO", pl.format("loaded a cart of {} items", pl.col("order") % 7 + 1)),
    (
        "cart",
        _PAUSE > _SLOW_PAUSE_MS,
        "WARN",
        pl.format("full GC paused for {} ms, heap nearly full", _PAUSE),
    ),
    ("cart", _FAILED, "ERROR", pl.lit("java.lang.OutOfMemoryError: Java heap space in CartCache.put")),
]


@dataclass(frozen=True, slots=True)
class Traffic:
    spans: pl.DataFrame
    logs: pl.DataFrame
    slow_trace: str


def simulate_traffic(shop: Shop) -> Traffic:
    arrivals = np.sort(shop.random.uniform(0, shop.seconds - 5, _REQUESTS))
    pause = shop.stalling(arrivals) * shop.random.uniform(100, 1.25 * _TIMEOUT_MS, _REQUESTS)
    timings = _timings(shop, pause)
    requests = pl.DataFrame(
        {
            "trace_id": shop.ids(_REQUESTS, 16),
            "order": np.arange(_REQUESTS) + shop.random.integers(100_000, 900_000),
            "pause": pause,
            "failed": timings["to cart"][1] >= _TIMEOUT_MS,
        }
    )
    ids = {name: shop.ids(_REQUESTS, 8) for name in _SPANS}
    spans = {
        name: requests.with_columns(
            time=shop.times(arrivals + timings[name][0] / 1000),
            service=pl.lit(service),
            instance=pl.lit(shop.instances[service]),
            span_id=ids[name],
            parent_id=ids[parent] if parent else pl.lit(None, pl.String),
            operation=pl.lit(operation),
            duration_us=(timings[name][1] * 1000).round(),
            error=pl.col("failed") & (name in _FAIL_TOGETHER),
        )
        for name, (parent, service, operation) in _SPANS.items()
    }
    ended = pl.col("time") + pl.duration(microseconds=pl.col("duration_us"))
    logs = [
        spans[name]
        .filter(when)
        .select(ended, "service", "instance", "trace_id", "span_id", level=pl.lit(level), message=text)
        for name, when, level, text in _LINES
    ]
    slow_trace = requests.filter("failed")["trace_id"][0]
    return Traffic(pl.concat(spans.values()).drop("order", "pause", "failed"), pl.concat(logs), slow_trace)


def _timings(shop: Shop, pause: Numbers) -> dict[str, tuple[Numbers, Numbers]]:
    """Each span's start and duration, in ms from the request's arrival."""

    def about(milliseconds: float) -> Numbers:
        return shop.noisy(np.full(_REQUESTS, milliseconds), 0.25)

    took = {"database": about(5), "pricing": about(15)}
    took["to database"] = took["database"] + about(0.8)
    took["to pricing"] = took["pricing"] + about(1.5)
    took["cart"] = took["to database"] + about(22) + pause
    took["to cart"] = np.minimum(took["cart"] + about(1.5), _TIMEOUT_MS)
    # Checkout asks for the cart and the prices at once.
    took["checkout"] = np.maximum(took["to cart"], took["to pricing"]) + about(25)
    took["to checkout"] = took["checkout"] + about(1.5)
    took["gateway"] = took["to checkout"] + about(6)
    starts: dict[str, Numbers] = {}
    for name, (parent, _, _) in _SPANS.items():
        starts[name] = starts[parent] + about(0.3) if parent else np.zeros(_REQUESTS)
    return {name: (starts[name], took[name]) for name in _SPANS}
