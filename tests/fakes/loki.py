"""Loki's query API, from its documentation and source. It refuses any LogQL that it does not know."""

import json
import re
from collections import defaultdict

from tests.servers.stand_in import Answer

MOST_ENTRIES = 5000
MOST_BYTES = 4 * 2**20
_STATS = {"summary": {"execTime": 0.01, "totalEntriesReturned": 1}, "querier": {"store": {"chunk": {}}}}
_STRING = r'"(?:[^"\\]|\\.)*"'
_MATCHER = rf"[A-Za-z_]\w*(?:=~|!~|!=|=){_STRING}"
_QUERY = (
    rf"\{{(?P<stream>{_MATCHER}(?:, {_MATCHER})*)\}}(?: (?P<sense>\|~|!~) (?P<pattern>{_STRING}))?"
    rf"(?P<stages>(?: \| {_MATCHER}(?: or {_MATCHER})*)*)"
)


class FakeLoki:
    def __init__(self, version=2):
        self.entries, self.version = [], version

    def push(self, time, line, *, metadata=None, **labels):
        if self.version >= 3:
            named = (labels.get(it) for it in ("service_name", "service", "app", "container", "job"))
            labels["service_name"] = next(filter(None, named), "unknown_service")
            metadata = {"detected_level": "unknown"} | (metadata or {})
        self.entries.append((round(time.timestamp() * 1e6) * 1000, line, labels, labels | (metadata or {})))

    def __call__(self, request):
        routes = {"labels": self._labels, "query": self._count, "query_range": self._range}
        routes["label/service_name/values"] = self._service_names
        if not (route := routes.get(request.path.removeprefix("/loki/api/v1/"))):
            return Answer(404, "404 page not found")
        try:
            answer = json.dumps({"status": "success"} | route(request.params))
        except ValueError as error:
            return Answer(400, str(error))
        # Loki itself says nothing, until a gateway gives up.
        return Answer(200, answer) if len(answer) <= MOST_BYTES else Answer(504, "Gateway Timeout")

    def _service_names(self, params):
        return {"data": sorted({labels["service_name"] for _, _, labels, _ in self.entries})}

    def _labels(self, params):
        start, end = int(params["start"]), int(params["end"])
        names = {name for at, _, labels, _ in self.entries if start <= at <= end for name in labels}
        return {"data": sorted(names)} if names else {}

    def _count(self, params):
        if not (parts := re.fullmatch(r"sum\(count_over_time\((.*) \[(\d+)s\]\)\)", params["query"])):
            raise ValueError("parse error")
        end = int(params["time"]) + 1
        count = len(self._select(parts[1], end - int(parts[2]) * 10**9, end))
        result = [{"metric": {}, "value": [end / 1e9, str(count)]}] if count else []
        return {"data": {"resultType": "vector", "result": result, "stats": _STATS}}

    def _range(self, params):
        if (limit := int(params.get("limit", 100))) > MOST_ENTRIES:
            raise ValueError("max entries limit per query exceeded")
        found = self._select(params["query"], int(params["start"]), int(params["end"]))
        found.sort(key=lambda entry: entry[0], reverse=params.get("direction") != "forward")
        streams = defaultdict(list)
        for at, line, _, labels in found[:limit]:
            streams[tuple(labels.items())].append([str(at), line])
        result = [{"stream": dict(labels), "values": values} for labels, values in streams.items()]
        return {"data": {"resultType": "streams", "result": result, "stats": _STATS}}

    def _select(self, query, start, end):
        """The start is included, and the end is not."""
        if end < start:
            raise ValueError("end timestamp must not be before start time")
        if not (parts := re.fullmatch(_QUERY, query)):
            raise ValueError("parse error")
        stream = _matchers(parts["stream"])
        stages = [_matchers(it) for it in re.findall(rf"{_MATCHER}(?: or {_MATCHER})*", parts["stages"])]
        if all(matches({}) for matches in stream):
            raise ValueError("queries require at least one matcher that does not match the empty value")
        pattern = re.compile(json.loads(parts["pattern"] or '""'))
        return [
            (at, line, labels, beside)
            for at, line, labels, beside in self.entries
            if start <= at < end
            and all(matches(labels) for matches in stream)
            and bool(pattern.search(line)) == (parts["sense"] != "!~")
            and all(any(matches(beside) for matches in stage) for stage in stages)
        ]


def _matchers(text):
    def matcher(name, operator, value):
        pattern = re.compile(json.loads(value) if "~" in operator else re.escape(json.loads(value)))
        return lambda labels: bool(pattern.fullmatch(labels.get(name, ""))) != ("!" in operator)

    return [matcher(*parts) for parts in re.findall(rf"(\w+)(=~|!~|!=|=)({_STRING})", text)]
