"""Ids that come out the same when work is repeated."""

from hashlib import sha256


def derived_id(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:16]
