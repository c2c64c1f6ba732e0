"""Prometheus, and the servers that speak its query API, such as VictoriaMetrics."""
