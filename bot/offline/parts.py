"""The parts of a diagnosis that `replay` can switch off, to measure what each is worth."""

from enum import StrEnum


class Part(StrEnum):
    METRICS = "metrics"
    LOGS = "logs"
    SPANS = "spans"
    CALLS = "calls"
    CHANGES = "changes"
    REVIEW = "review"
    EXPERIENCE = "experience"
