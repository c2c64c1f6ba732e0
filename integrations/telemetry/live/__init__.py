"""Telemetry servers as one source, and what their readers share."""
