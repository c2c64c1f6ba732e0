"""Disk and memory that fill over hours, which is too slowly to stand out in a question's window."""
