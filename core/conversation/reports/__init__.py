"""Asking for a report, posting it, and questions about it."""
