"""Alerts, and which of them are one incident."""
