"""What earlier threads said: keeping it, and searching it."""
