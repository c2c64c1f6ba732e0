"""Incidents that begin with an alert."""
