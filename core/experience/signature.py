"""Compares incidents by their symptoms: signed deviations keyed `service|symptom`."""

from math import hypot
from typing import TypeAlias
from zlib import crc32

from core.ports import Vector

Signature: TypeAlias = dict[str, float]

DIMENSIONS = 256
"""Hashing blurs a cosine by about one over its root. The index only shortlists, so that is enough."""
MOST_NAMED = 2
LEADING = 0.5
"""Of the largest deviation."""
HARDLY = 0.25
"""Of the size that a symptom has in the other incident."""


def similarity(first: Signature, second: Signature) -> float:
    lengths = hypot(*first.values()) * hypot(*second.values())
    return sum(first[key] * second[key] for key in first.keys() & second.keys()) / lengths if lengths else 0.0


def as_vector(signature: Signature) -> Vector:
    vector = [0.0] * DIMENSIONS
    for key, deviation in signature.items():
        sign, slot = divmod(crc32(key.encode()), DIMENSIONS)
        vector[slot] += deviation if sign % 2 else -deviation
    return vector


def services_in(signature: Signature) -> set[str]:
    return {key.partition("|")[0] for key in signature}


def shared(then: Signature, now: Signature) -> list[str]:
    agreement = {key: then[key] * now[key] for key in then.keys() & now.keys()}
    return _strongest({key: size for key, size in agreement.items() if size > 0})


def only_in(one: Signature, other: Signature) -> list[str]:
    """Leading symptoms of `one` that `other` hardly shows."""
    floor = LEADING * max(map(abs, one.values()), default=0)
    leading = {key: it for key, it in one.items() if it and abs(it) >= floor}
    return _strongest({key: abs(it) for key, it in leading.items() if other.get(key, 0) / it < HARDLY})


def _strongest(sizes: dict[str, float]) -> list[str]:
    return [
        key.replace("|", " ", 1) for key in sorted(sizes, key=lambda key: (-sizes[key], key))[:MOST_NAMED]
    ]
