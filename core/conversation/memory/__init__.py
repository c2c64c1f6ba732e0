"""Filling a thread's memory, and requests that it answers."""
