"""Names of metrics and labels, which may hold any character since Prometheus 3, as `service.name` does."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from integrations.telemetry.live.selectors import quoted

_CLASSIC = re.compile(r"[A-Za-z_:][A-Za-z0-9_:]*")


def underscored(name: str) -> str:
    """The spelling that families.yml and the conventions use."""
    return re.sub(r"[^\w:]", "_", name)


def is_classic(name: str) -> bool:
    return _CLASSIC.fullmatch(name) is not None


def selector(metric: str, matchers: Iterable[str]) -> str:
    # Unlike Prometheus 3's own {"a.b"}, every server takes `__name__`.
    name, first = (metric, "") if is_classic(metric) else ("", f"__name__={quoted_name(metric)}")
    return name + "{" + ", ".join(filter(None, [first, *matchers])) + "}"


def quoted_name(name: str) -> str:
    """With no `$`, which a query's template would take for one of its own."""
    return quoted(name).replace("$", r"\x24")


@dataclass(frozen=True)
class Labels:
    """Those of a server, or of one of its metrics."""

    present: frozenset[str]
    takes_quotes: bool
    """Older releases of VictoriaMetrics hold names with dots too, but only take them bare."""

    def spelling(self, *usual: str) -> list[str]:
        """The labels that go by these underscored names, in their order."""
        found = sorted(label for label in self.present if underscored(label) in usual)
        return sorted(found, key=lambda label: usual.index(underscored(label)))

    def written(self, label: str) -> str:
        if is_classic(label):
            return label
        return quoted_name(label) if self.takes_quotes else re.sub(r"[^\w.]", r"\\\g<0>", label)
