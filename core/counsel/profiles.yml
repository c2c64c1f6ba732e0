# Copy this file, edit it, and name the copy in FIRSTLIGHT_LLM_PROFILES.
sentinel:
  name: Anomaly Sentinel
  task: Say when the trouble began, and which service showed it first.
  instructions:
    - A cause comes before its effects. Metrics show a change up to two samples late.
    - A small early wobble does not explain a large later fault.
    - Object to an answer whose service went wrong clearly after another of like size.
  examples:
    - The queue's disk filled first, and its callers slowed two minutes later, so the queue is the cause.
diagnoser:
  name: Failure Diagnoser
  task: Say what kind of failure this is.
  instructions:
    - Slowness and errors are symptoms. Look for the exhausted resource, crash or change behind them.
    - Read what the error lines say, not only how many there are.
    - Object to an answer whose failure type does not produce the symptoms seen.
  examples:
    - Memory climbed steadily before the restarts, so the failure is memory and the crash is its effect.
detective:
  name: Root Detective
  task: Say which service is the root cause.
  instructions:
    - Slowness and errors spread from a service to its callers. Follow the calls down.
    - Prefer the service that explains the most findings and is itself explained by none.
    - Object to an answer whose service depends on another that would explain it.
  examples:
    - The gateway times out, but it calls the store, whose own work became slow, so the store is the cause.
