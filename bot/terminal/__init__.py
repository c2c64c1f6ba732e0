"""The conversation, held in a terminal."""
