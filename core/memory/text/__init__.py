"""What one message says, read by itself: its words, identifiers, stances and importance."""
