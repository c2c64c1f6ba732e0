"""Joins what several servers returned, with one name for each service."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.evidence.findings import Signal
from core.evidence.telemetry import Gauge, LookBack, Reference, Referrer, Telemetry
from core.period import Period
from integrations.telemetry.live.frames import table

_NAMES = pl.selectors.by_name("service", "caller", "callee", require_all=False)


@dataclass(frozen=True)
class _Renamed:
    """Asks a server's referrer under the name that the server knows."""

    refer: Referrer
    spellings: dict[str, str]

    def __call__(self, signal: Signal, service: str, subject: str | None, period: Period) -> Reference | None:
        return self.refer(signal, self.spellings.get(service, service), subject, period)


def merge(parts: Sequence[Telemetry], aliases: dict[str, str]) -> Telemetry:
    spelled = [_services(part) for part in parts]
    names = common_names(spelled, aliases)
    tables = {
        signal: table(signal, (part[signal] for part in parts)).with_columns(_NAMES.replace(names))
        for signal in Signal
    }
    tables[Signal.CALLS] = tables[Signal.CALLS].filter(pl.col("caller") != pl.col("callee")).unique()
    referrers = tuple(
        _Renamed(refer, {names[name]: name for name in sorted(own) if name in names})
        for part, own in zip(parts, spelled, strict=True)
        for refer in part.referrers
    )
    look_backs = tuple(
        partial(_look_back_renamed, look_back, {name: names.get(name, name) for name in own})
        for part, own in zip(parts, spelled, strict=True)
        for look_back in part.look_backs
    )
    return Telemetry(tables, tuple(gap for part in parts for gap in part.gaps), referrers, look_backs)


def _look_back_renamed(
    look_back: LookBack, names: dict[str, str], gauges: Collection[Gauge], period: Period
) -> pl.DataFrame:
    """`names` has the common name of each service that this source knows."""
    own = [(name, metric) for service, metric in gauges for name in names if names[name] == service]
    rows = look_back(own, period) if own else table(Signal.METRICS, [])
    return rows.with_columns(_NAMES.replace(names))


def common_names(spelled: Sequence[set[str]], aliases: dict[str, str]) -> dict[str, str]:
    """New names, given each server's own. The earliest server's spelling wins.

    Two names that one server uses side by side are two services, however alike.
    """
    alike: dict[str, list[tuple[int, str]]] = defaultdict(list)
    for server, names in enumerate(spelled):
        for name in {aliases.get(name, name) for name in names}:
            alike[_stem(name)].append((server, name))
    renamed = {
        name: group[0][1]
        for group in alike.values()
        if len({server for server, _ in group}) == len(group)
        for _, name in group
    }
    renamed |= {name: renamed.get(alias, alias) for name, alias in aliases.items()}
    return {name: common for name, common in renamed.items() if name != common}


def _stem(name: str) -> str:
    """`cart`, `CartService`, `cart-svc`, and a mesh's `cart.shop` or `cart.shop.svc.cluster.local`."""
    bare = re.sub(r"^([a-z][\w-]*)\.[a-z][\w-]*(\.svc\b.*)?$", r"\1", name.lower())
    return re.sub(r"(?<=.)(service|svc)$", "", re.sub(r"[-_ ]", "", bare))


def _services(part: Telemetry) -> set[str]:
    columns = (column for rows in part.tables.values() for column in rows.select(_NAMES))
    return {name for column in columns for name in column.unique()}
