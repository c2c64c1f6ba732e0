"""Findings from the spans of many traces."""
