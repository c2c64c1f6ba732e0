"""What the language model adds to a conversation."""
