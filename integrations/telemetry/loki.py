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
from integrations.telemetry.live.mapping import CONVENTIONS, Role
from integrations.telemetry.live.selectors import literally, place_matchers, quoted, service_matcher
from integrations.telemetry.live.server import say
from integrations.telemetry.live.traces import parts_of

PAGE = 5000
"""Loki's default `max_entries_limit_per_query`."""
FIRST_PAGE = 1000
PAGE_BYTES = 2 * 2**20
"""Half of what Loki's parts pass each other by default. A larger answer is dropped, and the query hangs."""
SAMPLED_PARTS = 56
"""Loki cannot sample, so a sample is the same share of each of this many stretches of time."""
TRACE_LOOKBACK = timedelta(hours=24)
"""Without its spans, finding a trace means scanning every line."""

_RANGE = "/loki/api/v1/query_range"
_GRAVE = quoted(f"(?i){'|'.join(CONVENTIONS['grave_words'])}")
_GRAVE_LEVEL = quoted(f"(?i)({'|'.join(filter(str.isascii, CONVENTIONS['grave_words']))}).*")
# Loki 3 gives every stream this label, with this value where it finds no name.
_GUESSED, _UNNAMED = "service_name", "unknown_service"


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
        present = self._names("labels", period)
        if not present:
            return None

        def labels_for(role: Role) -> list[str]:
            return [label for label in self.mapping.label_names(role) if label in present]

        labels = labels_for("service")
        if labels == [_GUESSED] and self._names(f"label/{_GUESSED}/values", period) == {_UNNAMED}:
            labels = []
        if not labels:
            raise self.client.error("no_label", role="service")
        place = place_matchers(self.mapping, labels_for)
        # LogQL has no "or" between labels. Each stream falls to the first service label that it has.
        self._selectors = {
            label: _selector([_named_by(label), *map(_not_named_by, labels[:index]), *place])
            for index, label in enumerate(labels)
        }
        self._empty: set[tuple[str, str]] = set()
        self._referrer = LokiReferrer(self.client.server.link_url, place, {})
        return self._referrer

    def count(self, period: Period, lines: Lines) -> int:
        seconds = math.ceil(period.length.total_seconds())

        def count(label: str, only: str) -> int:
            query = f"sum(count_over_time({self._selectors[label]}{only} [{seconds}s]))"
            shape = {"data": {"result": [{"value": [pl.String]}]}}
            answer = self.client.get("/loki/api/v1/query", shape, query=query, time=_nanoseconds(period)[1])
            return int(unfold(answer, "data", "result")["value"].list.last().cast(pl.Float64).sum())

        searches = self._searches(lines)
        counts = self.client.each(lambda it: count(*it), searches)
        self._empty.update(search for search, found in zip(searches, counts, strict=True) if not found)
        return sum(counts)

    def fetch(self, period: Period, lines: Lines, share: float) -> list[pl.DataFrame]:
        parts = parts_of(period, SAMPLED_PARTS)
        stretches = [period] if share == 1 else [Period(it.end - it.length * share, it.end) for it in parts]
        # A burst can fill a stretch far beyond its share. Past this, the cut is stated.
        most = self.client.budget.log_lines if share == 1 else PAGE
        searches = [(label, only, stretch) for label, only in self._searches(lines) for stretch in stretches]
        found = self.client.each(lambda it: self._pages(*it, most), searches)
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

    def _names(self, path: str, period: Period) -> set[str]:
        start, end = _nanoseconds(period)
        shape = {"status": pl.String, "data": [pl.String]}
        answer = self.client.get(f"/loki/api/v1/{path}", shape, start=start, end=end)
        return set(unfold(answer, "data")["data"])

    def _searches(self, lines: Lines) -> list[tuple[str, str]]:
        """Service labels with filters, leaving out what is known to hold nothing."""
        # OpenTelemetry sends the level beside the line, and no one filter can look at both.
        levels = self.mapping.label_names("level")
        grave = " or ".join(f"{level}=~{_GRAVE_LEVEL}" for level in levels)
        calm = " | ".join(f"{level}!~{_GRAVE_LEVEL}" for level in levels)
        filters = {
            Lines.ALL: [""],
            Lines.GRAVE: [f" |~ {_GRAVE}", f" !~ {_GRAVE} | {grave}"],
            Lines.CALM: [f" !~ {_GRAVE} | {calm}"],
        }
        labels = (label for label in self._selectors if (label, "") not in self._empty)
        return [(it, only) for it in labels for only in filters[lines] if (it, only) not in self._empty]

    def _pages(self, label: str, only: str, period: Period, most: int) -> list[pl.DataFrame]:
        """Newest first. A page may end among lines of one timestamp, so that timestamp is asked for again."""
        (start, end), largest = _nanoseconds(period), min(PAGE, most + 1)
        limit = min(FIRST_PAGE, largest)
        pages: list[pl.DataFrame] = []
        while True:
            page, size = self._page(label, only, start, end, limit)
            if len(page) < limit:
                break
            oldest = page["nanoseconds"].sort()[0]
            whole = page.filter(pl.col("nanoseconds") > oldest)
            if whole.is_empty() and limit < largest:
                limit = largest
                continue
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
            limit = min(max(PAGE_BYTES * len(page) // size, 2), largest)
        return [page.sort("nanoseconds") for page in reversed([*pages, page])]

    def _page(self, label: str, only: str, start: int, end: int, limit: int) -> tuple[pl.DataFrame, int]:
        """The lines, and the bytes that they took."""
        names = {role: self.mapping.label_names(role) for role in ROLES}
        names["service"] = [label]
        stream = {name: pl.String for labels in names.values() for name in labels}
        shape = {"data": {"result": [{"stream": stream, "values": [[pl.String]]}]}}
        query = self._selectors[label] + only
        params = {"query": query, "start": start, "end": end, "limit": limit, "direction": "backward"}
        answer = self.client.parse(body := self.client.request("GET", _RANGE, params=params), shape)
        streams = unfold(answer, "data", "result", "stream").select("values", *by_role(names))
        self._referrer.labels.update(dict.fromkeys(streams["service"].unique(), label))
        nanoseconds = pl.col("values").list.first().cast(pl.Int64)
        lines = unfold(streams, "values").select(
            *ROLES,
            nanoseconds=nanoseconds,
            time=at_microseconds(nanoseconds // 1000),
            message=pl.col("values").list.get(1),
        )
        return lines, len(body)


def _named_by(label: str) -> str:
    return f'{label}=~".+"' + (f', {label}!="{_UNNAMED}"' if label == _GUESSED else "")


def _not_named_by(label: str) -> str:
    return f'{label}=~"{_UNNAMED}|"' if label == _GUESSED else f'{label}=""'


def _selector(matchers: list[str]) -> str:
    return "{" + ", ".join(matchers) + "}"


def _nanoseconds(period: Period) -> tuple[int, int]:
    """Loki leaves the end out, where a period includes it."""
    start, end = (round(moment.timestamp() * 1e6) * 1000 for moment in (period.start, period.end))
    return start, end + 1
