"""Durable queues and worker processes."""
