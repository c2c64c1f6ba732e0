"""A thread's identifiers, with who gave each, what was said about it, and what corrected it."""
