"""Adapters for the core's ports."""
