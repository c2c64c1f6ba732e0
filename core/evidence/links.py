"""Decides which end of a slow link is at fault."""

from collections.abc import Iterator
from typing import TypeAlias

Link: TypeAlias = tuple[str, str]
"""A caller and its callee."""


def blame_links(slow: dict[Link, float], watched: set[Link]) -> Iterator[tuple[str, list[Link], float]]:
    """Yields the fewest services that explain the slow links, with their links and the share that is slow.

    A service with a bad network is slow on every link, while its neighbours are slow only on the one to it.
    """
    unexplained = dict(slow)

    def share(service: str) -> float:
        return sum(service in link for link in slow) / sum(service in link for link in watched)

    def fit(service: str) -> tuple[float, bool, str]:
        explained = sum(size for link, size in unexplained.items() if service in link)
        return explained * share(service), any(service == callee for _, callee in unexplained), service

    while unexplained:
        service = max({end for link in unexplained for end in link}, key=fit)
        links = [link for link in unexplained if service in link]
        yield service, links, share(service)
        unexplained = {link: size for link, size in unexplained.items() if service not in link}
