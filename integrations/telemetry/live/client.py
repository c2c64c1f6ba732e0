"""Requests to one server, under one deadline. Every way to fail becomes a `SourceError`."""

import io
import math
import ssl
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from http import HTTPStatus
from pathlib import Path
from typing import Any, TypeVar

import httpx
import polars as pl

from core.masking.redaction import redact
from core.wording import Phrase, Value
from integrations.telemetry.live.frames import parsed
from integrations.telemetry.live.server import Budget, Server, say

Item = TypeVar("Item")
Result = TypeVar("Result")

CONNECT_SECONDS = 5
"""A host that is silent for this long is down, and the report should not wait for it."""
MOST_OVERLOADS = 3
"""One may be a single heavy query. After this many, asking on only adds to the server's trouble."""
_OVERLOADED = (429, 502, 503, 504)
_CAUSE_CHARACTERS = 200


class SourceError(Exception):
    def __init__(self, reason: Phrase, status: int | None = None) -> None:
        super().__init__(reason)
        self.reason, self.status = reason, status


@cache
def _trust(ca_file: Path | None) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=ca_file)


class Client:
    """Redirects are never followed, so credentials reach no other address."""

    def __init__(self, server: Server, budget: Budget, deadline: float) -> None:
        self.server, self.budget, self._deadline = server, budget, deadline
        self._http = httpx.Client(
            headers={"Accept": "application/json"} | server.headers, verify=_trust(server.ca_file)
        )
        self._overloads: list[int] = []
        self._pace = 0.0

    def close(self) -> None:
        self._http.close()

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()

    @property
    def is_overloaded(self) -> bool:
        return len(self._overloads) >= MOST_OVERLOADS

    @property
    def affordable(self) -> float:
        """How many more items `each` could ask in half the time that is left, at the pace of the last."""
        return self.seconds_left / 2 / self._pace if self._pace else math.inf

    def error(self, problem: str, status: int | None = None, **values: Value) -> SourceError:
        kind = self.server.kind
        known: dict[str, Value] = {
            "url": self.server.link_url,
            "setting": kind.setting,
            "seconds": self.budget.seconds,
        }
        said = say(problem, status=status or "", **(known | values))
        return SourceError(say("trouble", server=kind.value, problem=said), status)

    def each(self, ask: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """In order, a few at a time. After an error, the rest are not asked."""
        started = time.monotonic()
        with ThreadPoolExecutor(self.budget.requests_at_once) as pool:
            answers = list(pool.map(ask, items))
        self._pace = (time.monotonic() - started) / max(len(answers), self.budget.requests_at_once)
        return answers

    def attempts(self, ask: Callable[[Item], Result], items: Iterable[Item]) -> list[Result | SourceError]:
        def attempt(item: Item) -> Result | SourceError:
            try:
                return ask(item)
            except SourceError as error:
                return error

        return self.each(attempt, items)

    def get(self, path: str, shape: dict[str, Any], **params: Any) -> pl.DataFrame:
        return self.parse(self.request("GET", path, params=params), shape)

    def parse(self, body: bytes, shape: dict[str, Any]) -> pl.DataFrame:
        """Always one row."""
        try:
            answer = parsed(body, shape)
        except pl.exceptions.PolarsError:
            raise self.error("not_the_api") from None
        # Any other JSON would read as an answer with no data.
        if answer.height != 1 or not any(f'"{key}"'.encode() in body for key in shape):
            raise self.error("not_the_api")
        return answer

    def request(self, method: str, path: str, **options: Any) -> bytes:
        if self.is_overloaded:
            raise self.error("overloaded", self._overloads[0])
        if (left := self.seconds_left) <= 0:
            raise self.error("slow")
        timeout = httpx.Timeout(left, connect=min(left, CONNECT_SECONDS))
        try:
            with self._http.stream(method, self.server.url + path, timeout=timeout, **options) as response:
                body = self._body(response)
        except (httpx.ReadTimeout, httpx.WriteTimeout):
            raise self.error("slow") from None
        except httpx.HTTPError as error:
            problem = "untrusted" if "CERTIFICATE_VERIFY_FAILED" in str(error) else "unreachable"
            raise self.error(problem, cause=self._safe(str(error))) from None
        if not response.is_success:
            raise self._refusal(response, body)
        return body

    def find(self, path: str, **params: Any) -> bytes | None:
        """None for a 404, which is how some APIs say that nothing matches."""
        try:
            return self.request("GET", path, params=params)
        except SourceError as error:
            if error.status != HTTPStatus.NOT_FOUND:
                raise
            return None

    def _body(self, response: httpx.Response) -> bytes:
        body = io.BytesIO()
        for chunk in response.iter_bytes():
            body.write(chunk)
            if body.tell() > self.budget.answer_megabytes * 1e6:
                raise self.error("too_large", megabytes=self.budget.answer_megabytes)
            if self.seconds_left <= 0:
                raise self.error("slow")
        return body.getvalue()

    def _refusal(self, response: httpx.Response, body: bytes) -> SourceError:
        status = response.status_code
        if response.next_request:
            target = response.next_request.url.copy_with(userinfo=b"", query=None, fragment=None)
            return self.error("redirected", status, url=self._safe(str(target)))
        if status in (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN):
            return self.error("forbidden", status)
        if status == HTTPStatus.NOT_FOUND:
            return self.error("not_the_api", status)
        if status in _OVERLOADED:
            self._overloads.append(status)
            return self.error("overloaded", status)
        return self.error("refused", status, cause=self._safe(body.decode(errors="replace")))

    def _safe(self, text: str) -> str:
        for secret in self.server.secrets:
            text = text.replace(secret, "…")
        return " ".join(redact(text[: 10 * _CAUSE_CHARACTERS]).split())[:_CAUSE_CHARACTERS]
