"""Reads and writes a team's runbooks and past incidents as files."""
