"""A service's metrics, spans and log lines. None of them knows of the switches."""

import json
import logging
import time
from datetime import UTC, datetime

from aiohttp import web
from opentelemetry import propagate, trace
from opentelemetry.exporter.zipkin.json import ZipkinExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor
from prometheus_client import Counter, Histogram, Info, generate_latest

REQUESTS = Counter("http_requests", "Requests answered.", ["route", "code"])
DURATION = Histogram("http_request_duration_seconds", "Time taken to answer.", ["route"])

log = logging.getLogger("shop")
tracer = trace.get_tracer("shop")


class JsonLines(logging.Formatter):
    def __init__(self, service):
        super().__init__()
        self._service = service

    def format(self, record):
        span = trace.get_current_span().get_span_context()
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(),
            "service": self._service,
            "level": record.levelname,
            "message": record.getMessage(),
        }
        ids = {"trace_id": f"{span.trace_id:032x}", "span_id": f"{span.span_id:016x}"}
        return json.dumps(line | ids if span.is_valid else line)


def instrument(plan, service, version):
    Info("app", "The running release.").info({"version": version})
    provider = TracerProvider(resource=Resource({"service.name": service}))
    exporter = ZipkinExporter(endpoint=plan.zipkin_url)
    provider.add_span_processor(BatchSpanProcessor(exporter, schedule_delay_millis=2000))
    trace.set_tracer_provider(provider)
    handler = logging.FileHandler(plan.telemetry / "logs.jsonl")
    handler.setFormatter(JsonLines(service))
    log.addHandler(handler)
    log.setLevel(logging.INFO)


def observed(handler):
    async def handle(request):
        name, began = f"{request.method} {request.path}", time.monotonic()
        parent = propagate.extract(request.headers)
        with tracer.start_as_current_span(name, parent, trace.SpanKind.SERVER) as span:
            status = await handler()
            seconds = time.monotonic() - began
            if status >= 500:
                span.set_status(trace.StatusCode.ERROR)
            log.info("%s %d in %d ms", name, status, seconds * 1000)
        REQUESTS.labels(request.path, status).inc()
        DURATION.labels(request.path).observe(seconds)
        return web.Response(status=status)

    return handle


async def metrics(_request):
    return web.Response(body=generate_latest(), content_type="text/plain")
