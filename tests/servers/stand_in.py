"""Serves a function on loopback, for fakes of HTTP APIs."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    path: str
    params: dict
    headers: dict


@dataclass
class Answer:
    status: int
    body: object = ""
    headers: dict = field(default_factory=dict)


@contextmanager
def serving(answer, *, tls=None):
    """`answer` takes a Request, and returns an Answer or the JSON of a success."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            url = urlsplit(self.path)
            headers = {name.lower(): value for name, value in self.headers.items()}
            given = answer(Request(url.path, dict(parse_qsl(url.query)), headers))
            given = given if isinstance(given, Answer) else Answer(200, given)
            body = (given.body if isinstance(given.body, str) else json.dumps(given.body)).encode()
            with suppress(ConnectionError):
                self.send_response(given.status)
                for name, value in (given.headers | {"Content-Length": len(body)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
