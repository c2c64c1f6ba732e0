"""Grafana Loki."""

import math
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from urllib.parse import urlencode

import polars as pl

from core.evidence.findings import Gap, GapKind, Signal
from core.evidence.telemetry import Reference, Telemetry
from core.period import Period
from integrations.telemetry.live.frames import at_microseconds, unfold
from integrations.telemetry.live.logs import LINES_OF_A_TRACE, ROLES, Lines, LogReader, by_role
from integrations.telemetry.live.mapping import CONVENTIONS
from integrations.telemetry.live.selectors import literally, place_matchers, quoted, service_matcher
from integrations.telemetry.live.server import say
from integrations.telemetry.live.traces import parts_of

PAGE = 5000
"""Loki's default `max_entries_limit_per_query`."""
SAMPLED_PARTS = 56
"""Loki cannot sample, so a sample is the same share of each of this many stretches of time."""
TRACE_LOOKBACK = timedelta(hours=24)
"""Without its spans, finding a trace means scanning every line."""

_RANGE = "/loki/api/v1/query_range"
_GRAVE = quoted(f"(?i){'|'.join(CONVENTIONS['grave_words'])}")
_FILTERS = {Lines.ALL: "", Lines.GRAVE: f" |~ {_GRAVE}", Lines.CALM: f" !~ {_GRAVE}"}


@dataclass(frozen=True)
class LokiReferrer:
    url: str
    place: list[str]
    labels: dict[str, str]
    """The label that names each service. It fills as lines are read."""

    def __call__(self, signal: Signal, service: str, subject: str | None, period: Period) -> Reference | None:
        if signal is not Signal.LOGS or service not in self.labels:
            return None
        query = _selector([service_matcher(self.labels[service], service), *self.place])
        start, end = _nanoseconds(period)
        return Reference(
            f"{self.url}{_RANGE}?{urlencode({'query': query, 'start': start, 'end': end})}", query
        )


class LokiReader(LogReader):
    def discover(self, period: Period) -> LokiReferrer | None:
        start, end = _nanoseconds(period)
        shape = {"status": pl.String, "data": [pl.String]}
        answer = self.client.get("/loki/api/v1/labels", shape, start=start, end=end)
        present = set(unfold(answer, "data")["data"])
        if not present:
            return None
        labels = [label for label in self.mapping.label_names("service") if label in present]
        if not labels:
            raise self.client.error("no_label", role="service")
        place = place_matchers(self.mapping, present)
        # LogQL has no "or" between labels. Each stream falls to the first service label that it has.
        self._selectors = {
            label: _selector([f'{label}=~".+"', *(f'{earlier}=""' for earlier in labels[:index]), *place])
            for index, label in enumerate(labels)
        }
        self._referrer = LokiReferrer(self.client.server.link_url, place, {})
        return self._referrer

    def count(self, period: Period, lines: Lines) -> int:
        seconds = math.ceil(period.length.total_seconds())

        def count(selector: str) -> int:
            query = f"sum(count_over_time({selector}{_FILTERS[lines]} [{seconds}s]))"
            shape = {"data": {"result": [{"value": [pl.String]}]}}
            answer = self.client.get("/loki/api/v1/query", shape, query=query, time=_nanoseconds(period)[1])
            return int(unfold(answer, "data", "result")["value"].list.last().cast(pl.Float64).sum())

        counts = dict(zip(self._selectors, self.client.each(count, self._selectors.values()), strict=True))
        if lines is Lines.ALL:
            self._selectors = {label: it for label, it in self._selectors.items() if counts[label]}
        return sum(counts.values())

    def fetch(self, period: Period, lines: Lines, share: float) -> list[pl.DataFrame]:
        parts = parts_of(period, SAMPLED_PARTS)
        stretches = [period] if share == 1 else [Period(it.end - it.length * share, it.end) for it in parts]
        # A burst can fill a stretch far beyond its share. Past this, the cut is stated.
        most = self.client.budget.log_lines if share == 1 else PAGE
        searches = [(label, stretch) for label in self._selectors for stretch in stretches]
        found = self.client.each(lambda it: self._pages(it[0], _FILTERS[lines], it[1], most), searches)
        return [page for pages in found for page in pages]

    def read_trace(self, trace_id: str, around: Period | None) -> Telemetry:
        now = datetime.now(UTC)
        period = around or Period(now - TRACE_LOOKBACK, now)
        if not (bare := trace_id.strip().lstrip("0")) or not (referrer := self.discover(period)):
            return Telemetry({})
        # The id is in the line, or beside it as structured metadata.
        in_line, beside = quoted(f"(?i){literally(bare)}"), quoted(f"(?i)0*{literally(bare)}")
        labelled = " or ".join(f"{label}=~{beside}" for label in self.mapping.label_names("trace_id"))
        filters = (f" |~ {in_line}", f" !~ {in_line} | {labelled}")
        searches = [(label, only) for label in self._selectors for only in filters]
        found = self.client.each(lambda it: self._pages(*it, period, LINES_OF_A_TRACE), searches)
        return self.telemetry([page for pages in found for page in pages], referrer)

    def _pages(self, label: str, only: str, period: Period, most: int) -> list[pl.DataFrame]:
        """Newest first. A page may end among lines of one timestamp, so that timestamp is asked for again."""
        (start, end), limit = _nanoseconds(period), min(PAGE, most + 1)
        pages: list[pl.DataFrame] = []
        while len(page := self._page(label, only, start, end, limit)) >= limit:
            oldest = page["nanoseconds"].sort()[0]
            whole = page.filter(pl.col("nanoseconds") > oldest)
            spent = sum(map(len, pages)) + len(page) > most
            if spent or whole.is_empty():
                at = datetime.fromtimestamp(oldest / 1e9, UTC)
                self.gaps.append(
                    Gap(Signal.LOGS, GapKind.CUT_SHORT, say("lines_skipped", server="Loki", at=at))
                )
            if spent or (whole.is_empty() and oldest == start):
                break
            pages.append(page if whole.is_empty() else whole)
            end = oldest if whole.is_empty() else oldest + 1
        return [page.sort("nanoseconds") for page in reversed([*pages, page])]

    def _page(self, label: str, only: str, start: int, end: int, limit: int) -> pl.DataFrame:
        names = {role: self.mapping.label_names(role) for role in ROLES}
        names["service"] = [label]
        stream = {name: pl.String for labels in names.values() for name in labels}
        shape = {"data": {"result": [{"stream": stream, "values": [[pl.String]]}]}}
        query = self._selectors[label] + only
        answer = self.client.get(
            _RANGE, shape, query=query, start=start, end=end, limit=limit, direction="backward"
        )
        streams = unfold(answer, "data", "result", "stream").select("values", *by_role(names))
        self._referrer.labels.update(dict.fromkeys(streams["service"].unique(), label))
        nanoseconds = pl.col("values").list.first().cast(pl.Int64)
        return unfold(streams, "values").select(
            *ROLES,
            nanoseconds=nanoseconds,
            time=at_microseconds(nanoseconds // 1000),
            message=pl.col("values").list.get(1),
        )


def _selector(matchers: list[str]) -> str:
    return "{" + ", ".join(matchers) + "}"


def _nanoseconds(period: Period) -> tuple[int, int]:
    """Loki leaves the end out, where a period includes it."""
    start, end = (round(moment.timestamp() * 1e6) * 1000 for moment in (period.start, period.end))
    return start, end + 1
