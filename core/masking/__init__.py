"""Masks secrets on arrival, and personal details on the way to long-term memory."""
