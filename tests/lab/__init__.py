"""A small shop that really runs, and breaks on request. docs/lab.md describes it."""
