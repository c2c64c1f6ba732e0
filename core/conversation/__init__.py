"""Routes each event to what it asks for, and replies."""
