"""Decides which end of a slow link is at fault."""

from collections.abc import Iterator
from statistics import fmean

from core.evidence.findings import Link

LONE_CALLER = 1.5
"""A single slow caller is thin proof, so it counts as one of this many."""


def blame_links(slow: dict[Link, float], watched: set[Link]) -> Iterator[tuple[str, list[Link], float]]:
    """Yields the fewest services that explain the slow links, with their links and the share that is slow.

    A service with a bad network is slow on every link, while its neighbours are slow only on the one to it.
    """
    unexplained = dict(slow)

    def share(service: str) -> float:
        touching = [link in slow for link in watched if service in link]
        incoming = [link in slow for link in watched if link[1] == service]
        # A fault at its port or proxy slows every caller, and none of its own calls.
        return max(fmean(touching), sum(incoming) / max(len(incoming), LONE_CALLER))

    def fit(service: str) -> tuple[float, bool, str]:
        explained = sum(size for link, size in unexplained.items() if service in link)
        return explained * share(service), any(service == callee for _, callee in unexplained), service

    while unexplained:
        service = max({end for link in unexplained for end in link}, key=fit)
        links = [link for link in unexplained if service in link]
        yield service, links, share(service)
        unexplained = {link: size for link, size in unexplained.items() if service not in link}
