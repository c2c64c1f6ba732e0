"""Reads a question about an identifier as a kind, constraints and a description."""
