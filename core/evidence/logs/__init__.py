"""Findings from log lines."""
