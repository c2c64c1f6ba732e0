"""Logs in OpenSearch, through the part of its API that Elasticsearch shares."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args
from urllib.parse import urlencode

import polars as pl

from core.evidence.findings import Signal
from core.evidence.telemetry import Reference, Telemetry
from core.period import Period
from integrations.telemetry.live.client import SourceError
from integrations.telemetry.live.frames import unfold
from integrations.telemetry.live.logs import LINES_OF_A_TRACE, Lines, LogReader, by_role
from integrations.telemetry.live.mapping import CONVENTIONS, Role
from integrations.telemetry.live.selectors import quoted

PAGE = 5000
"""Half the default `index.max_result_window`."""

_ROLES: tuple[Role, ...] = get_args(Role)
_TEXT = {
    kind: {"type": pl.String}
    for kind in ("keyword", "constant_keyword", "wildcard", "text", "match_only_text")
}
_DATES = {kind: {"type": pl.String} for kind in ("date", "date_nanos")}
_HEALTH = {"timed_out": pl.Boolean, "_shards": {"failed": pl.Int64}}
_KEEP_SCROLL = "30s"


@dataclass(frozen=True)
class OpenSearchReferrer:
    url: str
    fields: dict[Role, list[str]]

    def __call__(self, signal: Signal, service: str, subject: str | None, period: Period) -> Reference | None:
        if signal is not Signal.LOGS:
            return None
        terms = (f"{field}:{quoted(service)}" for field in self.fields["service"])
        named = " OR ".join(terms).replace("/", r"\/")
        start, end = (quoted(moment.isoformat()) for moment in (period.start, period.end))
        query = f"({named}) AND {self.fields['time'][0]}:[{start} TO {end}]"
        return Reference(f"{self.url}?{urlencode({'q': query, 'size': 100})}", query)


class OpenSearchReader(LogReader):
    def discover(self, period: Period | None) -> OpenSearchReferrer | None:
        self._index = f"/{self.mapping.log_index}"
        wanted = {
            name: _DATES if role == "time" else _TEXT for role in _ROLES for name in self.mapping.fields(role)
        }
        shape = {"indices": [pl.String], "fields": wanted}
        answer = self.client.get(
            f"{self._index}/_field_caps", shape, fields=",".join(wanted), ignore_unavailable=True
        )
        indices, types = answer.row(0)
        if not indices:
            return None
        present = {name for name, kinds in (types or {}).items() if kinds and any(kinds.values())}
        self._fields = {
            role: [name for name in self.mapping.fields(role) if name in present] for role in _ROLES
        }
        for role in ("time", "message", "service"):
            if not self._fields[role]:
                raise self.client.error("no_label", role=role)
        return OpenSearchReferrer(f"{self.client.server.link_url}{self._index}/_search", self._fields)

    def count(self, period: Period, lines: Lines) -> int:
        body = {"query": self._query(period, lines), "size": 0, "track_total_hits": True}
        answer = self._search(f"{self._index}/_search", body, {"hits": {"total": {"value": pl.Int64}}})
        return int(unfold(answer, "hits", "total")["value"].sum())

    def fetch(self, period: Period, lines: Lines, share: float) -> list[pl.DataFrame]:
        """Scrolls, since no sort order is both cheap and free of ties across shards."""
        query = self._query(period, lines)
        if share < 1:
            chance = {"random_score": {"seed": 1, "field": "_seq_no"}, "boost_mode": "replace"}
            query = {"function_score": {"query": query, "min_score": 1 - share} | chance}
        page, scroll = self._hits(f"{self._index}/_search?scroll={_KEEP_SCROLL}", self._asking(query, PAGE))
        pages = [page]
        try:
            while len(page) == PAGE:
                page, scroll = self._hits("/_search/scroll", {"scroll": _KEEP_SCROLL, "scroll_id": scroll})
                pages.append(page)
        finally:
            # It expires anyway.
            with suppress(SourceError):
                self.client.request("DELETE", "/_search/scroll", json={"scroll_id": [scroll]})
        return pages

    def read_trace(self, trace_id: str, around: Period | None) -> Telemetry:
        if not (bare := trace_id.strip()).strip("0") or not (referrer := self.discover(around)):
            return Telemetry({})
        spellings = {bare, bare.lower(), bare.lower().replace("-", "").zfill(32)}
        fields = self._fields["trace_id"] + self._fields["message"]
        named = _any([{"match_phrase": {field: it}} for field in fields for it in sorted(spellings)])
        query = {"bool": {"filter": [named, self._query(around, Lines.ALL)]}}
        page, _ = self._hits(f"{self._index}/_search", self._asking(query, LINES_OF_A_TRACE))
        return self.telemetry([page], referrer)

    def _query(self, period: Period | None, lines: Lines) -> dict[str, Any]:
        required = [_has(self._fields["service"]), _has(self._fields["message"])]
        if period:
            start, end = (round(moment.timestamp() * 1000) for moment in (period.start, period.end))
            bounds = {"gte": start, "lte": end, "format": "epoch_millis"}
            required.append(_any([{"range": {field: bounds}} for field in self._fields["time"]]))
        for role, value in self.mapping.place.items():
            if fields := self._fields[role]:
                unlabelled = {"bool": {"must_not": _has(fields)}}
                required.append(_any([unlabelled, *({"match_phrase": {field: value}} for field in fields)]))
        words = [
            f"{word}* {word.upper()}" if word.isascii() else quoted(word)
            for word in CONVENTIONS["grave_words"]
        ]
        grave = {
            "simple_query_string": {
                "query": " ".join(words),
                "fields": self._fields["message"] + self._fields["level"],
            }
        }
        return {
            "bool": {
                "filter": required + ([grave] if lines is Lines.GRAVE else []),
                "must_not": [grave] if lines is Lines.CALM else [],
            }
        }

    def _asking(self, query: dict[str, Any], size: int) -> dict[str, Any]:
        """`fields` flattens nested and dotted keys alike, and writes every time in one format."""
        times = [
            {"field": name, "format": "strict_date_optional_time_nanos"} for name in self._fields["time"]
        ]
        others = [name for role, names in self._fields.items() if role != "time" for name in names]
        return {
            "query": query,
            "size": size,
            "sort": ["_doc"],
            "_source": self._fields["time"],
            "fields": times + others,
        }

    def _hits(self, path: str, body: dict[str, Any]) -> tuple[pl.DataFrame, str | None]:
        fields = {name: [pl.String] for names in self._fields.values() for name in names}
        hit = {"fields": fields, "_source": dict.fromkeys(self._fields["time"], pl.String)}
        answer = self._search(path, body, {"_scroll_id": pl.String, "hits": {"hits": [hit]}})
        hits = unfold(answer.select("hits"), "hits", "hits", "fields")
        rows = hits.with_columns(pl.exclude("_source").list.first()).with_columns(by_role(self._fields))
        # The index keeps milliseconds, which is too coarse for the order of one request's lines.
        written = pl.coalesce(pl.col("_source").struct.unnest())
        times = (
            it.str.to_datetime("%+", time_unit="us", time_zone="UTC", strict=False)
            for it in (written, pl.col("time"))
        )
        return rows.with_columns(time=pl.coalesce(times)), answer["_scroll_id"].item()

    def _search(self, path: str, body: dict[str, Any], shape: dict[str, Any]) -> pl.DataFrame:
        if path.startswith(self._index):
            body = body | {"timeout": f"{max(round(self.client.seconds_left * 1000), 1)}ms"}
        answer = self.client.parse(self.client.request("POST", path, json=body), shape | _HEALTH)
        if answer["timed_out"].item() or answer["_shards"].struct["failed"].item():
            raise self.client.error("partial")
        return answer


def _any(queries: list[dict[str, Any]]) -> dict[str, Any]:
    return {"bool": {"should": queries, "minimum_should_match": 1}}


def _has(fields: list[str]) -> dict[str, Any]:
    return _any([{"exists": {"field": field}} for field in fields])
