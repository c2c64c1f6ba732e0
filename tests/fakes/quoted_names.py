"""Prometheus 3's syntax for names with dots, in front of a real VictoriaMetrics that holds such names."""

import re

import httpx

from tests.servers.stand_in import Answer

_STRING = r'"(?:[^"\\]|\\.)*"'
_BARE_NAME_WITH_A_DOT = r"\b[A-Za-z_]\w*\.\w"


def quoting_names(victoria_url):
    def answer(request):
        params = dict(request.params)
        for key in params.keys() & {"query", "match[]"}:
            if re.search(_BARE_NAME_WITH_A_DOT, re.sub(_STRING, "", params[key])):
                return Answer(400, "parse error: unexpected character: '.'")
            params[key] = _bare(params[key])
        real = httpx.get(victoria_url + request.path, params=params)
        return Answer(real.status_code, real.text)

    return answer


def _bare(query):
    """A label may be quoted in a matcher and in a grouping."""

    def unquoted(match):
        is_grouping = match[0].startswith("by")
        return match[0].replace('"', "") if is_grouping or match["operator"] else match[0]

    return re.sub(rf"by \([^)]*\)|{_STRING}(?P<operator>=|!=|!~)?", unquoted, query)
