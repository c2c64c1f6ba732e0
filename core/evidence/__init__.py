"""Metrics, logs, traces and changes, turned into findings."""
