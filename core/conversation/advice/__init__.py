"""Requests that draw on experience: next steps and postmortems."""
