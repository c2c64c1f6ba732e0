"""Compares incidents by their symptoms."""

from collections.abc import Iterable
from math import hypot

from core.evidence.findings import Finding

# The embedding model reads about 128 tokens, and findings come with the deciding ones first.
FINDINGS_DESCRIBED = 4


def similarity(first: dict[str, float], second: dict[str, float]) -> float:
    """The cosine of two signatures."""
    lengths = hypot(*first.values()) * hypot(*second.values())
    return sum(first[key] * second[key] for key in first.keys() & second.keys()) / lengths if lengths else 0.0


def describe(findings: Iterable[Finding]) -> str:
    return ". ".join(f"{it.service}: {it.sentence}" for it in list(findings)[:FINDINGS_DESCRIBED])
