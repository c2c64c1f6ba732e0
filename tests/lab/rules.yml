# Only what customers feel at the gateway, so no alert names the service at fault.
groups:
  - name: shop
    rules:
      - alert: SlowRequests
        expr: >
          sum by (job) (rate(http_request_duration_seconds_sum{job="gateway"}[10s]))
          / sum by (job) (rate(http_request_duration_seconds_count{job="gateway"}[10s])) > 0.3
        for: 30s
        annotations: {summary: Requests take over 300 ms on average}
      - alert: FailingRequests
        expr: >
          sum by (job) (rate(http_requests_total{job="gateway", code=~"5.."}[10s]))
          / sum by (job) (rate(http_requests_total{job="gateway"}[10s])) > 0.1
        for: 30s
        annotations: {summary: Over 10% of requests fail}
