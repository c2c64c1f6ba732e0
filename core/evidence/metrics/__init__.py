"""Findings from metrics."""
