"""What each sign counts for. The figures are fitted by benchmarks/fit_follow_ups.py."""

from collections.abc import Mapping

from core.datafiles import read_data

Signs = Mapping[str, float]


def weights() -> dict[str, Signs]:
    fitted: dict[str, Signs] = read_data(__package__, "weights.yml")
    return fitted


def log_odds(judgement: str, signs: Signs) -> float:
    each = weights()[judgement]
    return sum(each.get(name, 0) * value for name, value in signs.items())
