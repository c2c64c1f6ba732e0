"""From a table of metrics, long or wide, to one row for each sample."""

import polars as pl

from core.errors import InputError
from core.evidence.quoting import quote
from integrations.csv_text import header_key
from integrations.telemetry.folder.values import KINDS, is_blank
from integrations.telemetry.uploads.fields import FIELDS
from integrations.telemetry.uploads.origin import SPELLINGS, Origin
from integrations.telemetry.uploads.series import identify
from integrations.telemetry.uploads.unpacking import say

_AMOUNT = (
    r"^\s*[$€£¥]?(?<number>[-+−]?[.,]?\d(?:[\d.,'’\s]*\d)?(?:[eE][-+]?\d+)?)"
    r"\s*(?<unit>[\p{L}%°/][\p{L}%°/ ]*)?\s*$"
)
_UNITS = {
    unit: (float(scale), base) for base, units in SPELLINGS["units"].items() for unit, scale in units.items()
}
_LABEL_COLUMNS = (
    SPELLINGS["label_columns"] + SPELLINGS["metric_columns"] + FIELDS["service"] + FIELDS["instance"]
)
_ROWS_TRIED = 200


def read_metrics(cells: pl.DataFrame, origin: Origin) -> pl.DataFrame:
    """The schema's columns, and the `unit` that each value was brought to."""
    times = origin.times(cells["time"])
    if times.has_nulls():
        raise origin.bad_time(cells["time"].filter(times.is_null())[0])
    cells = cells.drop("time")
    # A column with no name numbers the rows, and one with no values says nothing.
    used = [column for column in cells if column.name and not is_blank(column).all()]
    measures = [column for column in used if _is_measure(column)]
    if not measures:
        raise InputError(say("no_numbers", file=origin.name))
    labels = _labels([it for it in used if it.name not in {measure.name for measure in measures}], times)
    keys = [f"label {place}" for place in range(len(labels))]
    wide = pl.DataFrame([times.alias("time"), *(it.alias(key) for it, key in zip(labels, keys, strict=True))])
    samples = pl.concat(wide.with_columns(legend=pl.lit(it.name), cell=it) for it in measures).rechunk()
    samples = samples.filter(~is_blank(samples["cell"]))
    series = samples.select("legend", *keys).unique()
    names = pl.DataFrame(
        [
            _identity(legend, dict(zip((it.name for it in labels), values, strict=True)), origin)
            for legend, *values in series.iter_rows()
        ],
        schema=dict.fromkeys(["service", "instance", "metric"], pl.String),
        orient="row",
    )
    samples = samples.join(series.hstack(names), on=series.columns, nulls_equal=True, maintain_order="left")
    return samples.select("time", *names.columns).hstack(_amounts(samples["cell"], origin))


def _is_one_of(header: str, *names: str) -> bool:
    return header_key(header) in map(header_key, names)


def _is_measure(column: pl.Series) -> bool:
    if _is_one_of(column.name, *_LABEL_COLUMNS):
        return False
    tried = column.filter(~is_blank(column)).head(_ROWS_TRIED)
    return tried.str.contains(_AMOUNT).sum() * 2 > len(tried)


def _labels(columns: list[pl.Series], times: pl.Series) -> list[pl.Series]:
    """Notes would split a series, so unknown columns count only if rows need them to differ."""
    known = [column for column in columns if _is_one_of(column.name, *_LABEL_COLUMNS)]
    enough = pl.DataFrame([times.alias("time"), *known]).n_unique() == len(times)
    return [column.str.normalize("NFC") for column in (known if enough else columns)]


def _identity(legend: str, cells: dict[str, str | None], origin: Origin) -> tuple[str, str | None, str]:
    labels = {name: cell.strip() for name, cell in cells.items() if cell}
    if column := next((name for name in labels if _is_one_of(name, *SPELLINGS["metric_columns"])), None):
        named = labels.pop(column)
        legend = named if _is_one_of(legend, *SPELLINGS["value_columns"]) else f"{named} {legend}"
    return identify(legend, labels, origin.title)


def _amounts(cells: pl.Series, origin: Origin) -> pl.DataFrame:
    distinct = cells.unique(maintain_order=True)
    parts = distinct.str.extract_groups(_AMOUNT).struct.unnest()
    numbers = KINDS["value"].read(parts["number"])
    if numbers.has_nulls():
        value = quote(distinct.filter(numbers.is_null())[0])
        raise InputError(say("bad_number", file=origin.name, value=value))
    written = parts["unit"].fill_null("").str.strip_chars()
    units = {unit: _base_unit(unit) for unit in written.unique()}
    scales = written.replace_strict({unit: scale for unit, (scale, _) in units.items()})
    bases = written.replace_strict({unit: base for unit, (_, base) in units.items()})
    amounts = pl.DataFrame({"cell": distinct, "value": numbers * scales, "unit": bases})
    return cells.to_frame("cell").join(amounts, on="cell", maintain_order="left").drop("cell")


def _base_unit(unit: str) -> tuple[float, str]:
    """Grafana picks a unit for each cell, so that one series holds both `900 ms` and `1.2 s`."""
    word = unit.replace("/", " ").partition(" ")[0]
    scale, base = _UNITS.get(word, (1.0, word))
    return scale, (base + unit.removeprefix(word)).strip()
