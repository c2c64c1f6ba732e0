"""Spans joined to their parents and children. Only durations are compared, never two machines' clocks."""

import polars as pl

_duration, _service, _up = pl.col("duration_us"), pl.col("service"), pl.col("up")


def span_key(span_id: str) -> pl.Expr:
    return pl.struct("trace_id", id=span_id).hash()


def link_spans(table: pl.DataFrame) -> pl.DataFrame:
    """In time order, with these columns added.

    `row`, and the parent's row as `up`; the parent's service as `caller`; the count of `children`; `value`,
    the milliseconds that they do not account for; the `callee`, if the only child is in another service;
    `child_failed`; and `group`, which is the same for spans of one operation under one parent operation.
    """
    spans = (
        table.with_columns(
            pl.col("operation").fill_null(""), key=span_key("span_id"), up=span_key("parent_id")
        )
        .drop("span_id", "parent_id")
        .filter(pl.col("key").is_first_distinct())
        .sort("time", maintain_order=True)
        .with_row_index("row")
    )
    parents = spans.select("up").join(
        spans.select("row", up="key"), on="up", how="left", maintain_order="left"
    )
    start = pl.col("time").to_physical()
    spans = spans.with_columns(up=parents["row"], start=start, end=start + _duration)
    children = (
        spans.drop_nulls("up")
        .group_by(row="up")
        .agg(
            children=pl.len(),
            child=pl.col("row").first(),
            summed=_duration.sum(),
            elapsed=pl.col("end").max() - pl.col("start").min(),
            child_failed=pl.col("error").any(),
        )
    )
    # Calls that run at once take less than their sum.
    waited = pl.min_horizontal("summed", "elapsed").fill_null(0)
    callee, operation = _service.gather("child"), pl.col("operation")
    return (
        spans.join(children, on="row", how="left", maintain_order="left")
        .with_columns(
            pl.col("children").fill_null(0),
            pl.col("error", "child_failed").fill_null(False),
            caller=_service.gather(_up),
            callee=pl.when(pl.col("children") == 1, callee != _service).then(callee),
            value=(_duration - waited).clip(0) / 1000,
            group=pl.struct("service", "operation", under=operation.gather(_up)).hash(),
        )
        .drop("child", "summed", "elapsed", "start")
    )


def path_to(spans: pl.DataFrame, row: int, hops: int) -> tuple[str, ...]:
    """The last services that a request went through to reach a span."""
    path: list[str] = []
    seen: set[int | None] = {None}
    while row not in seen and len(path) < hops:
        seen.add(row)
        if spans["service"][row] not in path:
            path.insert(0, spans["service"][row])
        row = spans["up"][row]
    return tuple(path)
