"""Finds the identifier that a question means, and words the answer."""
