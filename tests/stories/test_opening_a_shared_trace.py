import json
from datetime import timedelta

from tests.stories.test_what_stays_private import share

TRACE = "5d0c7a91e3b24f68a1c9d2e7b4f60853"


async def test_a_trace_that_is_only_in_a_shared_file_is_opened(workspace, thread):
    start = int((workspace.now - timedelta(minutes=2)).timestamp() * 1_000_000)
    span = {
        "traceID": TRACE,
        "spanID": "a1c9d2e7b4f60853",
        "operationName": "print labels",
        "references": [],
        "startTime": start,
        "duration": 9_000_000,
        "tags": [],
        "processID": "p1",
    }
    trace = {"traceID": TRACE, "spans": [span], "processes": {"p1": {"serviceName": "label-printer"}}}
    await share(thread, "trace.json", json.dumps({"data": [trace]}))

    [reply] = await thread.say("U1", f"<@UBOT> open {TRACE}")

    assert "label-printer" in reply.text
